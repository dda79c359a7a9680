"""Finding the roll that a second thought is about, and the judge's say over any result."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field

from app.rules.core.command import Amend
from app.rules.core.dice import Purpose
from app.rules.core.entry import Entry, Reading, Roll
from app.rules.core.play import Play, Tweak
from app.rules.core.refusal import Refusal

Thing = TypeVar("Thing", Roll, Reading)
Index = Annotated[int, Field(ge=0, le=10_000)]


def chosen_roll(named: Entry, latest: Entry, index: int | None) -> Roll:
    """The roll with this index, or else the first attack or check."""
    rolls = named.rolls
    if index is None:
        rolls = [roll for roll in rolls if roll.purpose in (Purpose.ATTACK, Purpose.CHECK)]
        if not rolls:
            cards = " A flipped card stands." if named.cards else ""
            raise Refusal(f"That entry has no attack or check to change.{cards}")
    if (index or 0) >= len(rolls):
        raise Refusal(f"That entry has no roll number {index}.")
    return _latest_version(rolls[index or 0], latest.rolls)


def _latest_version(old: Thing, latest: list[Thing]) -> Thing:
    for thing in latest:
        if thing.key == old.key:
            return thing
    raise Refusal("That part of the entry has since been amended away.")


def _reading(named: Entry, latest: Entry, index: int) -> Reading:
    if index >= len(named.charts):
        raise Refusal("That entry has no such chart result.")
    return _latest_version(named.charts[index], latest.charts)


def note_ruling(play: Play, tweak: Tweak) -> None:
    """Log the judge's overrule or reroll, which costs nobody anything."""
    play.note("The judge overrules the roll" if tweak.face else "The judge rolls it again")


class RerollChart(Amend):
    """Roll a chart result again, as when it does not fit what happened."""

    type: Literal["reroll_chart"] = "reroll_chart"
    chart: Index = 0

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        reading = _reading(named, latest, self.chart)
        if reading.roll is None:
            raise Refusal(f"{reading.name} is looked up, not rolled. Move it a row instead.")
        return Tweak(reading.roll, reroll=True)


class MoveRow(Amend):
    """Move a chart result one row up or down."""

    type: Literal["move_row"] = "move_row"
    chart: Index = 0
    rows: Annotated[int, Field(ge=-1, le=1)]

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        reading = _reading(named, latest, self.chart)
        if not self.rows or (reading.high if self.rows > 0 else reading.low) is None:
            raise Refusal(f"The {reading.name} chart has no row beyond that one.")
        return Tweak(reading.key, rows=self.rows)


class Overrule(Amend):
    """Set the face of a roll's dice."""

    type: Literal["overrule"] = "overrule"
    face: Annotated[int, Field(ge=1, le=1000)]
    roll: Index | None = None

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        roll = chosen_roll(named, latest, self.roll)
        if not roll.dice or self.face > roll.die.sides:
            raise Refusal(f"That roll’s dice have no {self.face}.")
        return Tweak(roll.key, face=self.face)
