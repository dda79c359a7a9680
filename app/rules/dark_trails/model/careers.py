"""The classes (pp. 20-55): content that supplies modifiers and actions. A career is a class."""

from collections.abc import Iterator, Mapping, Set
from enum import StrEnum, auto
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, SerializerFunctionWrapHandler, model_serializer

from app.rules.core.content import Frozen, load
from app.rules.core.dice import CHAIN
from app.rules.core.notation import Amount
from app.rules.dark_trails.model.book import CONTENT, ConditionId, Weapon
from app.rules.dark_trails.model.effects import Effects
from app.rules.dark_trails.model.facts import Fact, Modifier, Test


def _on_the_chain(sides: int) -> int:
    if sides not in CHAIN:
        raise ValueError(f"a d{sides} is not on the dice chain")
    return sides


OnTheChain = Annotated[int, AfterValidator(_on_the_chain)]
Sides = Annotated[int, Field(ge=2, le=100)]
ActionDice = Annotated[tuple[OnTheChain, ...], Field(min_length=1, max_length=3)]


class Gift(StrEnum):
    """What a class does that a modifier cannot say."""

    MOJO = auto()  # each point of Luck buys a class die, can be lent, and grows back
    FANS = auto()
    BODY_ONLY = auto()  # no signature weapons, and −1d with any weapon
    EXOTIC_WEAPONS = auto()
    GUN_FILLS_BOTH = auto()  # a gun counts as two signature weapons
    BALANCE = auto()  # at Path 0: +2 to social checks, and Luck at the night's end
    FROM_THE_DEAD = auto()
    DEAD_HEAD = auto()  # cheats death and poison, and mends only by stitching


class Bond(StrEnum):
    """A class's own magical weapon."""

    GHOST_IRON = auto()
    SOUL_AEGIS = auto()


class ClassModifier(Modifier):
    times: Literal["luck", "level"] | None = None
    label: str = ""


class ClassDie(Frozen):
    """Rolled once a round, for attacks that have all the facts in `when`."""

    name: str
    when: frozenset[Fact] = frozenset()
    adds_to: frozenset[Fact] = frozenset()
    enchants: bool = False  # those attacks count as magical
    stunt: str = ""  # what the class calls a declared move, which comes off on a 3 or more
    stunts: dict[str, Effects] = Field(default={})


class Feat(Frozen):
    """One button on the sheet: a cost, a check, a condition, in any mix."""

    name: str
    text: str
    test: Test | None = None
    topic: Fact | None = None
    dc: int | None = None
    against: Test | None = None  # what its target rolls to resist
    contested: bool = False  # it always needs a target
    cost: int = 0  # in Personality
    passengers: bool = False  # each adds 1 to the cost and the DC
    gains: ConditionId | None = None  # gained whether or not the check succeeds
    rounds: int | None = None
    each_level: bool = False  # `rounds` is for each level
    toggles: ConditionId | None = None  # on a success
    ends: ConditionId | None = None
    special: Literal["tinker", "fame", "stitch", "last_rites"] | None = None


CARRIED = ("die", "fame", "powers", "mundane", "action_dice")


class Level(Frozen):
    title: str
    attack: int = 0
    die: Sides | None = None  # the class die
    crit_die: Sides
    fumble_die: Sides
    ref: int
    fort: int
    will: int
    fame: int = 0
    xp: int | None = None  # needed past level 2, where the book's table ends
    powers: int = 0  # how many are known
    mundane: int = 0  # recipes or contraptions
    action_dice: ActionDice = (20,)
    house: Annotated[bool, Field(title="A house rule")] = False  # made from the class's pattern

    @model_serializer(mode="wrap")
    def _with_attack(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """An attack of 0 is written too, since one that is left out carries over."""
        return {"attack": self.attack, **write(self)}


def carried_over(levels: Mapping[int, Level]) -> dict[int, Level]:
    """The rows in order, each with whatever it leaves out taken from the one before."""
    whole: dict[int, Level] = {}
    before = None
    for level, row in sorted(levels.items()):
        left_out = [one for one in CARRIED if getattr(row, one) == Level.model_fields[one].default]
        left_out += {"attack"} - row.model_fields_set
        taken = {name: getattr(before or row, name) for name in left_out}
        before = whole[level] = row.model_copy(update=taken)
    return whole


class Career(Frozen):
    name: str
    page: int = 0
    pitch: str = ""
    hit_die: Sides
    money: Amount  # dollars a level
    luck: str = ""  # what the Luck modifier adds to, in words
    gifts: frozenset[Gift] = frozenset()
    bond: Bond | None = None
    powers: Literal["spells", "miracles", "recipes", "contraptions"] | None = None
    immune: frozenset[ConditionId] = frozenset()
    unarmed: Weapon | None = None
    class_die: ClassDie | None = None
    modifiers: tuple[ClassModifier, ...] = ()
    feats: dict[str, Feat] = Field(default={})
    levels: Annotated[dict[int, Level], Field(min_length=1), AfterValidator(carried_over)]

    def at(self, level: int) -> Level:
        """The judge can set any level, so this is the nearest row of the table at or under it."""
        return self.levels[max((n for n in self.levels if n <= level), default=min(self.levels))]

    def applying(self, facts: Set[Fact]) -> Iterator[ClassModifier]:
        return (modifier for modifier in self.modifiers if modifier.applies(facts))


CAREERS = load(CONTENT / "classes.yaml", dict[str, Career])
