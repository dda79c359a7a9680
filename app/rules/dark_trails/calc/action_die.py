"""What every roll of the action die shares: naturals, Boons' steps and the Mojo die (pp. 8, 66)."""

from typing import Literal

from app.rules.core.entry import Die, Roll
from app.rules.core.modifiers import Term
from app.rules.core.words import counted
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.pieces.fighters import Fighter

Chip = Literal["boons", "hexes"]


def is_top(die: Die) -> bool:
    """A die under the d20 has no natural success."""
    return die.sides >= 20 and die.face == die.sides


def is_botch(roll: Roll) -> bool:
    return roll.die.face == (20 if roll.under else 1)


def chips_words(chip: Chip, count: int) -> str:
    return counted(count, "Boon") if chip == "boons" else counted(count, "Hex", "Hexes")


def boon_steps(count: int) -> list[Term]:
    return [Term("Boon", steps=count, rule="boon")] if count else []


def luck_die(who: Fighter) -> int:
    """The Mojo die that each point of their Luck buys, or 0 where a point is just +1."""
    row = who.attainment
    return row.die or 0 if row and who.gifted(Gift.MOJO) else 0
