"""One piece of harm on its way to somebody. `engine/harm.py` deals it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from app.rules.core.entry import Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces.fighters import Fighter


class Kind(StrEnum):
    BLOW = auto()  # a hit with a weapon or a conjured bolt
    AFTERMATH = auto()  # what a blow adds once it is past the armour, such as a crit's dice
    IMPACT = auto()  # like a blow, but with no hit: splash, a ricochet, a crush, hooves
    BLAST = auto()
    FALL = auto()
    FIRE = auto()
    LIGHTNING = auto()
    ACID = auto()
    POISON = auto()
    SUFFOCATION = auto()
    EXPOSURE = auto()  # cold and thirst
    BLEEDING = auto()
    EFFECT = auto()  # anything else from a chart, power or condition
    PRICE = auto()  # paid for magic, or for cheating death
    JUDGE = auto()


@dataclass(slots=True)
class Harm:
    kind: Kind
    cause: str  # what the log blames for a death
    points: int = 1  # a protection that leaves none stops the harm, even an outright death
    source: Fighter | None = None
    magic: bool = False
    # "dying", "dead" and "gone" are outright. The last leaves no body to recover.
    takes: Literal["hp", "max_hp", "dying", "dead", "gone"] | Ability = "hp"
    lasts: Literal["until rest", "for good", "with a condition"] = "until rest"  # an ability's loss
    wound: Wound | None = None
    subdual: bool = False
    ranged: bool = False
    crit: bool = False
    aimed: bool = False  # an attack that is no blow, such as a foe's ability
    feet: int = 0  # of a fall
    roll: Roll | None = None  # the damage roll, which lists what protections take off
    passed_on: list[tuple[Fighter, "Harm"]] = field(default_factory=list)  # by a protection
    by: str = ""  # who is owed the kill, though it may come rounds later

    def cut(self, play: Play, who: Fighter, name: str, points: int) -> None:
        """Take points off, and log the name of the protection that did it."""
        if not (points := min(points, self.points)):
            return
        self.points -= points
        if self.roll:
            self.roll.modifiers.append(Term(name, -points, rule="chart-result"))
            self.roll.total -= points
        else:
            play.note(f"{name} spares {who.called} {points}", secret=who.secret)
