"""Bringing foes from the bestiary, and adding to it."""

from typing import Literal

from pydantic import AliasChoices, Field

from app.rules.adventures import updating
from app.rules.core.command import Command, Key
from app.rules.core.notation import Amount
from app.rules.core.play import Play
from app.rules.core.words import counted
from app.rules.dark_trails.calc.printed_blocks import MOST_BLOCKS, CreatureOrBlock
from app.rules.dark_trails.commands.judge import own_content
from app.rules.dark_trails.engine.creatures import bring, update
from app.rules.dark_trails.model.creatures import Creature
from app.rules.dark_trails.model.encounters import Entrance
from app.rules.dark_trails.model.library import library, named
from app.rules.dark_trails.model.pieces.fighters import Foe


class BringFoes(Command):
    """Put foes from the bestiary on the table."""

    type: Literal["bring_foes"] = "bring_foes"
    foe: Key
    count: Amount | None = None  # left out: as many as its stat block says
    hidden: bool = False
    veiled: bool = False

    def resolve(self, play: Play) -> None:
        entrance = Entrance(foe=self.foe, count=self.count, hidden=self.hidden, veiled=self.veiled)
        gang = bring(play, named(library(play).foes, self.foe, "foe"), entrance)
        play.subject = gang[0].id
        play.put_open_first()


class UpdateFoes(updating.UpdateFoes):
    """Give the foes at the table their creature's changed stat block. They keep their wounds."""

    def update(self, play: Play, creature: Creature, foes: list[Foe]) -> None:
        update(play, creature, foes)


class AddCreatures(Command):
    """Put stat blocks on the table, keep them in the campaign's bestiary, or both."""

    type: Literal["add_creatures"] = "add_creatures"
    creatures: tuple[CreatureOrBlock, ...] = Field(
        min_length=1, max_length=MOST_BLOCKS, validation_alias=AliasChoices("creatures", "items")
    )
    to: Literal["table", "bestiary", "both"] = "both"
    hidden: bool = False

    def resolve(self, play: Play) -> None:
        own_content.require_sound(self, library(play))
        for creature in self.creatures if self.to != "bestiary" else ():
            gang = bring(play, creature, Entrance(foe="pasted", hidden=self.hidden))
            play.subject = play.subject or gang[0].id
        if self.to != "table":
            kept: dict[str, Creature] = {}
            known = library(play).foes
            for creature in self.creatures:
                keys = own_content.keys_for(play, "foes", creature.name)
                free = (key for key in keys if kept.get(key, known.get(key)) in (None, creature))
                kept[next(free)] = creature
            own_content.keep(play, "foes", {**kept})
            play.begin(f"{counted(len(kept), 'stat block')} kept in the bestiary", secret=True)
        play.deed = f"adding {counted(len(self.creatures), 'stat block')}"
        play.put_open_first()
