"""Passing a change to a creature on to its foes at the table."""

from typing import Any, Literal

from app.rules.adventures.shelf import shelf_of
from app.rules.common.pieces import BaseFoe
from app.rules.core.command import Command, Key
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import counted


class UpdateFoes(Command):
    type: Literal["update_foes"] = "update_foes"
    foe: Key

    def update(self, play: Play, creature: Any, foes: list[Any]) -> None:
        raise NotImplementedError

    def resolve(self, play: Play) -> None:
        known = shelf_of(play)
        if not (creature := known.all("creatures").get(self.foe)):
            raise Missing(f"There is no creature “{self.foe}” in this campaign.")
        keys = {it.id: it.key for it in known.things}

        def is_one(foe: Any) -> bool:
            if foe.prepared in keys:
                return foe.standing and keys[foe.prepared] == self.foe
            renamed = creature.stat_block and getattr(foe, "stat_block", "") == creature.stat_block
            return foe.standing and bool(foe.kind == creature.name or renamed)

        if not (foes := play.all(BaseFoe, is_one)):
            raise Refusal(f"No {creature.name} is standing at the table.")
        play.begin(f"{creature.name}: {counted(len(foes), 'foe')} updated", secret=True)
        play.deed = f"updating {creature.name}"
        self.update(play, creature, foes)
