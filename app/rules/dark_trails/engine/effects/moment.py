"""Who and what a chart's row is about, and what its amounts come to."""

from dataclasses import dataclass, field
from typing import get_args

from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term, bonus
from app.rules.core.play import Play
from app.rules.dark_trails.calc import durations, sheet
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.harms import Kind
from app.rules.dark_trails.model import effects as fx
from app.rules.dark_trails.model.effects import Who
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.magic import Casting
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.dark_trails.model.pieces.scene import DAY, HOUR, Scene

SUNRISE = 6 * HOUR


@dataclass
class Moment:
    """Who and what a row is about."""

    bearer: Fighter
    other: Fighter | None
    cause: str  # what the log blames for a death
    wielder: Fighter | None = None
    aim: Aim | None = None
    dc: int = 0  # the attack's total, or the failed check's DC
    depth: int = 0
    versus: str | None = None  # stands in for `other` when that is a whole gang
    short_of_full: int = 0  # what the damage roll lacked of its maximum
    subdual: bool = False
    tally: int = 0
    picked: dict[Who, list[Fighter]] = field(default_factory=dict)
    shortfalls: dict[str, int] = field(default_factory=dict)  # `short_of_full` by victim
    casting: Casting | None = None
    condition: str = ""  # the key of the one whose own effects these are
    steps: int = 0  # for its damage dice
    kind: Kind = Kind.EFFECT  # of any harm
    aimed: bool = False  # its harm is an attack on the bearer
    foes_magic: bool = False  # a foe's magic is at work
    by: str = ""  # who brought on the condition whose effects these are

    @property
    def doer(self) -> str:
        """The id of whoever its harm is owed to, if anybody."""
        return self.casting.caster if self.casting else self.wielder.id if self.wielder else self.by

    @property
    def magic(self) -> bool:
        return self.foes_magic or (self.casting is not None and not self.casting.mundane)

    @property
    def raised(self) -> list[Term]:
        """The steps that a casting gives to all of its dice."""
        steps = self.casting.steps if self.casting else 0
        return [Term("Mercurial magic", steps=steps, rule="mercurial")] if steps else []


def number(play: Play, moment: Moment, who: Fighter, amount: str, label: str) -> int:
    """The value of an effect's `Number`, rolled if it is dice."""
    match amount:
        case "tally":
            return moment.tally
        case "level":
            return max(1, who.level)
        case "stamina":
            return who.stamina
        case "will":
            return max(0, bonus(sheet.save_terms(who, Test.WILL)))
        case "missing":
            return who.max_hp - who.hp
        case "power":
            ends = moment.casting.ends if moment.casting else None
            return max(1, (ends or 0) - play.one(Scene).clock)
        case "sunrise":
            return (SUNRISE - play.one(Scene).clock) % DAY or DAY
    dice, terms = scaled(moment, amount)
    if dice.isdigit():
        return int(dice) + bonus(terms)
    return play.roll(Purpose.EFFECT, who, label, dice, terms + moment.raised).total


def scaled(moment: Moment, amount: str) -> tuple[str, list[Term]]:
    """The plain dice of an amount, and the caster's level if it is added."""
    dice, levels = fx.without_levels(amount)
    level = moment.casting.level if moment.casting else 1
    return dice, [Term("Level", levels * level, rule="casting")] if levels else []


def duration(play: Play, moment: Moment, who: Fighter, lasting: object) -> int | None:
    """In rounds: all the `rounds`, `turns`, `hours` and `days` that a thing has, if it has any."""
    spans = [
        durations.in_rounds(play, number(play, moment, who, amount, unit.capitalize()), unit)
        for unit in get_args(durations.Unit)
        if (amount := getattr(lasting, unit, None))
    ]
    return sum(spans) if spans else None


def chance(play: Play, who: Fighter, percent: int = 50, of: str = "Chance") -> bool:
    return play.roll(Purpose.EFFECT, who, f"{of}, on {percent} or less", "d100").total <= percent
