"""The book's tables, read from `content/` at start-up."""

import re
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from app.rules.adventures.pieces import Item
from app.rules.core.charts import Chart
from app.rules.core.content import Frozen, load
from app.rules.core.notation import Amount
from app.rules.dark_trails.model.effects import Damage, Effect, Effects, Gain, Shake, Until, nested
from app.rules.dark_trails.model.facts import Modifier
from app.rules.dark_trails.model.flags import Flag, Immunity, OneOffFlag

CONTENT = Path(__file__).parents[1] / "content"


class Wound(StrEnum):
    """A type of damage. Each has a crit chart."""

    BLUNT = auto()
    FIREARMS = auto()
    PIERCING = auto()
    SLASHING = auto()
    WRESTLING = auto()


class Size(StrEnum):
    """Each is about twice the one before. Characters are man-sized."""

    TINY = auto()
    SMALL = auto()
    MAN_SIZED = "man-sized"
    LARGE = auto()
    HUGE = auto()

    def steps_over(self, other: "Size") -> int:
        return max(0, list(Size).index(self) - list(Size).index(other))


class Trait(StrEnum):
    DEFENSIVE = auto()
    DISARM = auto()
    PAIRED = auto()
    SLOW = auto()
    STUN = auto()
    THROWN = auto()
    TRIP = auto()
    TWO_HANDED = auto()
    # The book gives these in prose, not as named traits.
    LONG = auto()  # a rifle, shotgun or bow, which takes both hands
    SINGLE_ACTION = auto()
    DOUBLE_BARREL = auto()
    MISSILE = auto()  # ranged only
    NATURAL = auto()  # fist, claw or fang, which cannot be dropped
    OWN = auto()  # of the bearer's own making, so always a signature weapon
    METAL = auto()  # a magnet draws it, as it does every bullet
    HEAVY = auto()  # artillery
    RETURNING = auto()  # thrown, and back in the hand afterwards
    BURSTS = auto()  # what is thrown or shot cannot be picked up again


# The sides of a die that is added to each attack roll, as a DCC warrior's is.
DeedDie = Annotated[int, Field(ge=1, le=99)] | None


class Calibre(StrEnum):
    """The three kinds of round that the store sells (p. 147)."""

    PISTOL = auto()
    RIFLE = auto()
    SHOTGUN = auto()

    @property
    def round(self) -> str:
        return "shotgun shell" if self is Calibre.SHOTGUN else f"{self} round"


IRONWARE = re.compile(r"(?i)knife|dagger|sword|saber|sabre|blade|axe\b|hatchet|cleaver|\btool")


def _consumes(effect: Effect) -> bool:
    if isinstance(effect, Gain):
        return effect.gain in ("alight", "on-fire")
    return isinstance(effect, Damage) and effect.kind in ("fire", "acid", "blast")


class Weapon(Frozen):
    name: str
    damage: dict[Wound, Amount]  # the first is the usual choice
    short_name: str = ""
    traits: frozenset[Trait] = frozenset()
    ranges: tuple[int, int, int] | None = None  # feet, each an inclusive maximum
    spread: tuple[Amount, Amount, Amount] | None = None  # a shotgun's damage by range
    load: int = 0
    rate_of_fire: int = 1
    reload: int = 0  # rounds
    conceal: int = 0
    conceal_steps: int = 0
    as_club: Amount | None = None  # a gun's damage as a melee weapon
    cents: int | None = None
    sold: bool = False  # a prepared one is in the store only if this says so
    plus: Annotated[int, Field(ge=-10, le=10)] = 0  # to attack and damage. With one it is magical
    exotic: bool = False
    knack: int | None = None  # the Intelligence DC to work it, at each attack
    deed_die: DeedDie = None
    on_hit: Effects = ()  # about the target. With damage 0, these are all that a hit does
    on_crit: Effects = ()
    on_miss: Effects = ()  # about the wielder

    @property
    def gun(self) -> bool:
        return Wound.FIREARMS in self.damage

    @property
    def counted(self) -> bool:
        """Whether it is its own ammunition, as a shuriken is. Its `spare` is how many there are."""
        return self.traits >= {Trait.THROWN, Trait.MISSILE} and not self.load

    @property
    def bursts(self) -> bool:
        """Whether what flies is spent. A flaming axe has a die of its own, and lasts."""
        if Trait.BURSTS in self.traits:
            return True
        vessel = Trait.MISSILE in self.traits or all(map(str.isdecimal, self.damage.values()))
        return vessel and any(map(_consumes, nested(self.on_hit)))

    def dealing(self, damage: dict[Wound, str], **changes: object) -> "Weapon":
        """Its like, with other damage. A shotgun deals that at every range, and stays one."""
        shot = damage.get(Wound.FIREARMS)
        spread = (shot, shot, shot) if shot and self.spread else None
        return self.model_copy(update={"damage": damage, "spread": spread, **changes})

    @property
    def metal(self) -> bool:
        """A stat block's own attack has no traits to tell, so it is judged from its name."""
        if Trait.NATURAL in self.traits:
            return bool(IRONWARE.search(self.name))
        return self.gun or Trait.METAL in self.traits

    @property
    def calibre(self) -> Calibre | None:
        """None for artillery too, whose shot stays with it."""
        if not self.gun or Trait.HEAVY in self.traits:
            return None
        if self.spread:
            return Calibre.SHOTGUN
        return Calibre.RIFLE if Trait.LONG in self.traits else Calibre.PISTOL


class Trinket(Item):
    """An item whose modifiers and immunities work for whoever carries it."""

    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=12)] = ()
    immune_to: frozenset[Immunity] = frozenset()

    @property
    def works(self) -> bool:
        return bool(self.modifiers or self.immune_to)


class Occupation(Frozen):
    name: str
    weapon: str
    goods: str = ""  # {} takes the roll of `goods_dice`
    weapon_count: Amount = "1"
    goods_dice: Amount | None = None
    supply: str = ""  # goods that are used one at a time
    supply_count: Amount = "1"
    dollars: Amount = "0"
    medical: bool = False  # trained to doctor the wounded


class Special(StrEnum):
    """What a birth sign does that a modifier cannot say."""

    ANGEL = auto()  # rerolls, one a day for each point
    INERT = auto()
    PICKED_SAVE = auto()


class BirthSign(Frozen):
    """Its modifiers are multiplied by the Luck modifier at birth."""

    name: str
    text: str
    modifiers: tuple[Modifier, ...] = ()
    special: Special | None = None


class ConditionKind(Frozen):
    name: str
    text: str
    until: Until = Until.ENCOUNTER
    modifiers: tuple[Modifier, ...] = ()
    flags: frozenset[Flag | OneOffFlag] = frozenset()
    immune_to: frozenset[Immunity] = frozenset()
    stacks: bool = False
    remedy: str = ""  # the button that ends it, where effort does
    effort: Shake | None = None  # the roll that this effort takes
    resist: int | None = None  # the Will DC to resist a phobia or disorder
    triggers: str | None = None  # the condition that failing that save brings
    each_round: Effects = ()
    each_day: Effects = ()
    at_end: Effects = ()
    worsens: bool = False  # the dice of its effects go up a step each time
    common: bool = False  # offered to the judge as a button
    story: bool = False  # the book gives it no number, so no rule reads it


class Names(Frozen):
    given: tuple[str, ...]
    family: tuple[str, ...]


WEAPONS = load(CONTENT / "weapons.yaml", dict[str, Weapon])
OCCUPATIONS = load(CONTENT / "occupations.yaml", dict[int, Occupation])
BIRTH_SIGNS = load(CONTENT / "birth-signs.yaml", dict[int, BirthSign])
NAMES = load(CONTENT / "names.yaml", Names)
CONDITIONS = {
    condition_id: kind
    for path in sorted(CONTENT.glob("conditions/*.yaml"))
    for condition_id, kind in load(path, dict[str, ConditionKind]).items()
}
CHARTS = {path.stem: load(path, Chart[Effect]) for path in sorted(CONTENT.glob("charts/*.yaml"))}


def _known_weapon(weapon_id: str) -> str:
    if weapon_id not in WEAPONS:
        raise ValueError(f"there is no weapon “{weapon_id}”")
    return weapon_id


def _known_condition(condition_id: str) -> str:
    if condition_id not in CONDITIONS:
        raise ValueError(f"there is no condition “{condition_id}”")
    return condition_id


WeaponId = Annotated[str, AfterValidator(_known_weapon)]
ConditionId = Annotated[str, AfterValidator(_known_condition)]
