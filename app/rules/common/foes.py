"""Foes coming and going. Players are told nothing of one that is hidden."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from app.rules.common.pieces import BaseFoe
from app.rules.core.command import Command, Ids, Text
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import plural


class NewFoes(Command):
    notes: Text = ""
    hidden: bool = False
    veiled: bool = False


def require_room(play: Play, more: int, most: int) -> None:
    if len(play.all(BaseFoe)) + more > most:
        raise Refusal(f"A campaign holds {most} foes at most. Clear some away first.")


def numbered(kind: str, number: int) -> str:
    """A foe's name. One on its own has the number 0."""
    return f"{kind} {number}" if number else kind


def number_in_name(name: str, kind: str) -> int:
    """7 for Zombie 7, and 0 for any other name."""
    tail = name.removeprefix(f"{kind} ")
    return int(tail) if tail != name and tail.isdecimal() else 0


def gang_name(kind: str, gang: str, like: Iterable[str]) -> str:
    """Bandits, or Bandits (gang 2). `like` has the gang of each such foe alive and in sight."""
    place = [*dict.fromkeys([*like, gang])].index(gang) + 1
    return plural(kind) if place == 1 else f"{plural(kind)} (gang {place})"


def announce(play: Play, foes: Sequence[BaseFoe]) -> None:
    name = f"{len(foes)} {plural(foes[0].kind)}" if len(foes) > 1 else foes[0].name
    play.begin(f"{name} {'appear' if len(foes) > 1 else 'appears'}", foes[0])
    play.deed = f"the coming of {name}"


class ClearFoes(Command):
    """Take these foes off the table, or else all the dead."""

    type: Literal["clear_foes"] = "clear_foes"
    subjects: Ids = ()

    def cleared_by_default(self, foe: Any) -> bool:
        """Whether it goes when the command names no `subjects`."""
        return not foe.alive

    def resolve(self, play: Play) -> None:
        self.clear(play)

    def clear(self, play: Play) -> set[str]:
        foes = [play.find(BaseFoe, subject) for subject in self.subjects]
        foes = foes or play.all(BaseFoe, self.cleared_by_default)
        if not foes:
            raise Refusal("There are no such foes to clear away.")
        play.begin("The judge clears foes away", secret=all(foe.hidden for foe in foes))
        play.deed = "clearing foes"
        for foe in foes:
            play.put(foe.id, None)
        return {foe.id for foe in foes}
