"""The kinds of thing that a chart row or a condition can do. `engine/effects` carries them out.

In a content file an effect is a mapping, and one of its keys names its kind.
"""

import re
from enum import StrEnum, auto
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, TypeAdapter

from app.rules.core.command import Key, Name, Text
from app.rules.core.content import Frozen
from app.rules.core.mistakes import must_be
from app.rules.core.notation import Amount
from app.rules.core.words import listed
from app.rules.dark_trails.model.facts import Ability, Fact, Modifier, Test
from app.rules.dark_trails.model.flags import Flag, Immunity, OneOffFlag

_PLAIN = TypeAdapter(Amount)


def without_levels(amount: str) -> tuple[str, int]:
    """The plain dice in "1d6+CL", and how many times the caster's level is added."""
    plain, levels = re.subn(r"(?:^|\s*\+\s*)CL", "", amount)
    return plain or "0", levels


def _scaled(amount: str) -> str:
    plain, levels = without_levels(amount)
    return _PLAIN.validate_python(plain) + "+CL" * levels


Scaled = Annotated[str, BeforeValidator(str), AfterValidator(_scaled)]
Bonus = Annotated[int, Field(ge=-30, le=30)]
# Dice; what the row's `tally` effect rolled; the bearer's own level, Stamina or Will bonus;
# the hit points they lack; the rounds until the power that was cast runs out, or until sunrise.
Number = Literal["tally", "level", "stamina", "will", "missing", "power", "sunrise"] | Scaled


class Who(StrEnum):
    BEARER = auto()  # whom the row is about: a crit's victim, the fumbler, the frightened
    OTHER = auto()  # who dealt the crit, the fumbler's target, the source of the fear
    WIELDER = auto()  # who holds the weapon in use
    ALLY = auto()  # one of the bearer's side, picked once for the row
    ALLIES = auto()
    OTHERS_ALLY = auto()
    EVERYONE = auto()


class Until(StrEnum):
    """What ends a condition, apart from its time running out."""

    TIME = auto()
    USED = auto()  # the first roll that it changes
    NEXT_ACTION = auto()  # the bearer's next action begins
    NEXT_ATTACK = auto()
    EFFORT = auto()  # the bearer spends an action on it, or anybody helps
    AID = auto()  # somebody's first aid: pressure on a wound, a slap awake
    ENCOUNTER = auto()
    DOCTOR = auto()
    MAGIC = auto()
    FOREVER = auto()


class Aimed(Frozen):
    to: Who = Who.BEARER


class Tally(Aimed):
    """Roll a number that several of the row's effects share."""

    tally: Amount
    of: str


class Damage(Aimed):
    """Dice, the weapon's own dice, or the most that those can show."""

    damage: Literal["weapon", "maximum"] | Scaled
    times: Number = "1"
    steps: int = 0
    half: bool = False
    kind: Literal["fire", "lightning", "acid", "poison", "blast", "impact"] | None = None
    wound: Literal["blunt", "firearms", "piercing", "slashing"] | None = None  # for armour
    magic: bool = False  # even though no power deals it
    plus: Ability | None = None  # the victim's own modifier
    strong: bool = False  # in melee it adds the wielder's Strength


class Heal(Aimed):
    """Hit points, or points lost from an ability. "half" and "all" are of what is missing."""

    heal: Literal["half", "all"] | Scaled
    ability: Ability | None = None
    wound: bool = False  # heals only what is left of the last damage taken


class Shake(Frozen):
    """A roll at the end of each round to throw a condition off."""

    test: Test
    dc: int | Literal["same"]
    topic: Fact | None = None
    or_test: Test | None = None  # rolled in place of `test` by those who are better at it


class Grant(Frozen):
    """Something that a condition lets its bearer do, as an action unless it is `free`."""

    name: str
    effects: "Effects"
    free: bool = False
    once: bool = False
    uses: int = 0  # the condition ends with the last of them
    every: int = 0  # rounds between uses in a fight, shared by a condition's grants that have it


def _pairs(written: object) -> object:
    return list(written.items()) if isinstance(written, dict) else written


# Written as a mapping, and kept as pairs because a condition must be hashable.
Boosts = Annotated[
    tuple[tuple[Ability, Annotated[int, Field(ge=-99, le=99)]], ...], BeforeValidator(_pairs)
]
Trigger = Literal["on_fight", "on_grit", "on_cast"]


BLANK = ("enchanted", "cursed", "changed", "atoning")  # they do only what a variant adds


class Gain(Aimed):
    """Gain one of the book's conditions. The fields from `name` on make a variant of it.

    A variant needs a `name`, unless it is of enchanted, cursed, changed or atoning.
    """

    gain: str
    rounds: Number | None = None
    turns: Number | None = None
    hours: Number | None = None
    days: Number | None = None
    until: Until | None = None  # left out: the time given, else the condition's usual end
    versus: bool = False  # counts only between the bearer and the other
    while_other: bool = False  # ends when the other falls or leaves
    within: int | None = None  # only those not known to be more feet than this from the bearer
    bleed: Amount | None = None  # damage each round
    shake: Shake | None = None
    count: Number = "1"  # multiplies its modifiers
    begun: bool = False  # this round is the first of its rounds
    name: str = ""
    text: str = ""
    remedy: str = ""
    stacks: bool = False
    story: bool = False  # the book gives it no number, so it is only a line on the sheet
    modifiers: tuple[Modifier, ...] = ()
    boosts: Boosts = ()  # to ability scores, while it lasts
    ac: int | None = None  # their AC in a changed shape
    immune_to: frozenset[Immunity] = frozenset()
    flags: frozenset[Annotated[Flag | OneOffFlag, must_be(listed(Flag, "or"))]] = frozenset()
    pool: Number = "0"  # what a flag counts, such as temporary hit points
    grants: tuple[Grant, ...] = ()
    each_round: "Effects" = ()
    each_day: "Effects" = ()
    at_end: "Effects" = ()
    on_fight: "Effects" = ()  # as a fight begins
    on_grit: "Effects" = ()  # after each of their Grit checks
    on_cast: "Effects" = ()  # as they cast a spell
    ailment: Literal["broken-limb", "poison", "organ-damage", "disease", "blindness"] | None = None


class End(Aimed):
    """End the conditions with this name, id or key."""

    end: str


class Save(Aimed):
    """A saving throw. A weapon's is d20 + its plus; "same" is the attack's total or the last DC."""

    save: Test | Literal["object"]
    dc: int | Literal["same"]
    topic: Fact | None = None
    failed: "Effects" = ()
    passed: "Effects" = ()


class Lose(Aimed):
    lose: Ability | Literal["all"]
    points: Literal["half"] | Amount
    permanent: bool = False
    fatal: bool = False  # reaching 0 kills
    kind: Literal["poison", "suffocation"] | None = None
    floor: int = 0
    held_by: str | None = None  # a condition, at whose end the points come back


class Fright(Aimed):
    """Grit lost with no Fear result."""

    fright: Amount


class Chips(Aimed):
    chips: Literal["boons", "hexes"]
    count: Number


class Mishap(Aimed):
    """The weapon in hand goes off, or is dropped or damaged."""

    weapon: Literal["fired", "dropped", "stuck", "fouled", "broken", "ruined"]
    repair: int = 10  # the DC to mend a broken one, or to pull a stuck one free
    less_plus: bool = False  # a magical weapon's plus comes off that DC


class FreeAttack(Aimed):
    attack: Who  # who makes it
    bonus: int = 0
    up_to: int = 1  # attacks, which stop at the first miss
    deadliest: bool = False  # they draw the weapon that can do the most damage


class Crit(Aimed):
    crit: int | Literal["own"]  # the die; "own" is the weapon wielder's
    by: Who = Who.WIELDER  # who is the other in the crit's row


class Fall(Aimed):
    """Drop to 0 hit points; die with a last Luck check allowed; or die past any saving."""

    fall: Literal["dying", "dead", "gone"]


class Drop(Aimed):
    """A fall of so many feet, which may break bones."""

    drop: Annotated[int, Field(ge=10, le=1000)]


class Branch(Aimed):
    """A test of whoever `to` names. The effects inside say for themselves whom they are aimed at.

    Their Stamina, or the row's tally, passes if it is from `at_least` to `at_most`.
    """

    when: Literal[
        "coin", "armed", "shooter", "gun", "thrown", "has_ally", "hurt", "sapped", "upright",
        "success", "healing", "stamina", "tally", "yet_to_act", "bears",
        "fighting", "magical", "outlives",
    ]  # fmt: skip
    condition: str = ""  # the one that they bear, or whose other they outlive
    at_least: int = 0
    at_most: int | None = None
    chance: int = 50  # of the coin, in 100
    then: "Effects" = ()
    otherwise: "Effects" = ()


class Ask(Aimed):
    """A question for the judge, and what a yes does."""

    ask: str
    anybody: bool = False  # the judge picks whom it befalls
    posthumous: bool = False  # it is asked of the dead too
    then: "Effects" = ()


class Pick(Aimed):
    """The caster is asked whom. Inside, each target is the bearer, and the caster the other."""

    pick: Literal["foes", "allies", "anyone"]
    prompt: str
    up_to: Literal["all"] | Scaled = "1"
    repeat: bool = False  # one target may take several
    fading: bool = False  # damage goes down a step for each target
    by_chance: bool = False  # the targets are drawn at random
    within: int | None = None  # feet from the caster
    hit_dice: int | None = None  # targets with more are not affected
    thrown: tuple[int, int, int] | None = None  # its ranges: it must hit the first target, for all
    then: "Effects" = ()


class Choose(Aimed):
    """A question for the caster: which?"""

    choose: Annotated[tuple[Grant, ...], Field(min_length=1)]


class Bolt(Aimed):
    """An attack by the other on the bearer, with something conjured."""

    bolt: Name
    damage: Scaled = "0"
    wound: Literal["blunt", "firearms", "piercing", "slashing"] = "blunt"
    melee: bool = False
    ranges: tuple[int, int, int] | None = None
    # What is added to hit, in place of all the usual.
    using: tuple[Literal["intelligence", "level"], ...] | None = None
    bonus: int = 0
    ac: int | None = None  # replaces the target's AC, apart from enchantments
    then: "Effects" = ()  # on a hit


class Consult(Aimed):
    """Roll on one of the power's own tables, or on one that all share."""

    consult: str
    dice: Amount | None = None  # in place of the table's own, with no Luck


class Summon(Aimed):
    """Hostile creatures appear."""

    summon: Name
    count: Amount = "1"
    ac: Annotated[int, Field(ge=0, le=99)]
    hp: Literal["hit_points"] | Amount
    hp_times: Annotated[int, Field(ge=1, le=10)] = 1  # of the bearer's hit points
    attack: Name
    damage: Amount
    bonus: Bonus = 0
    initiative: Bonus = 0
    feet: Annotated[int, Field(ge=0, le=999)] = 30  # its speed
    actions: Annotated[int, Field(ge=1, le=10)] = 1
    saves: tuple[Bonus, Bonus, Bonus] | None = None  # Fortitude, Reflex, Will; else the bearer's
    notes: Text = ""


class Bring(Aimed):
    """A creature from the bestiary appears, and joins any others of its kind."""

    bring: Key
    count: Amount = "1"


class OneOff(Aimed):
    """A rule written in code for one row of the book. The interpreter has a table of them."""

    one_off: Literal[
        "leaves", "parted", "gang_leaves", "rises_again", "unhorsed", "din",
        "full_damage", "stray", "turned_weapon", "cook_off", "calamity_fans", "chain_fire",
        "exploding_guns", "strength_drain", "sisters", "cultists", "cthulhu",
        "no_life_to_steal", "double_escapes", "double_returns", "horns", "bullet_teeth",
        "wasting", "due_date", "devils_due", "cooked_cartridges", "servo_grip", "rebuild",
        "wound_closed", "old_wounds", "lightning_rod", "maze",
    ]  # fmt: skip


# A kind is named by its first field after `to`.
_FIELDS = {list(kind.model_fields)[1]: set(kind.model_fields) for kind in Aimed.__subclasses__()}


def _kind(effect: dict[str, object] | Aimed) -> str | None:
    if isinstance(effect, Aimed):
        return list(type(effect).model_fields)[1]
    if not isinstance(effect, dict):
        return None
    # A kind's name can also be another's field, as `damage` is a bolt's. Keys come in any order.
    named = [key for key in effect if key in _FIELDS]
    return min(named, key=lambda kind: len(effect.keys() - _FIELDS[kind]), default=None)


Effect = Annotated[
    Annotated[Tally, Tag("tally")]
    | Annotated[Damage, Tag("damage")]
    | Annotated[Gain, Tag("gain")]
    | Annotated[Save, Tag("save")]
    | Annotated[Lose, Tag("lose")]
    | Annotated[Chips, Tag("chips")]
    | Annotated[Mishap, Tag("weapon")]
    | Annotated[FreeAttack, Tag("attack")]
    | Annotated[Crit, Tag("crit")]
    | Annotated[Fall, Tag("fall")]
    | Annotated[Branch, Tag("when")]
    | Annotated[Ask, Tag("ask")]
    | Annotated[Heal, Tag("heal")]
    | Annotated[End, Tag("end")]
    | Annotated[Fright, Tag("fright")]
    | Annotated[Pick, Tag("pick")]
    | Annotated[Choose, Tag("choose")]
    | Annotated[Bolt, Tag("bolt")]
    | Annotated[Consult, Tag("consult")]
    | Annotated[Summon, Tag("summon")]
    | Annotated[Drop, Tag("drop")]
    | Annotated[Bring, Tag("bring")]
    | Annotated[OneOff, Tag("one_off")],
    Discriminator(_kind),
]
Effects = tuple[Effect, ...]

# Those that hold effects could not be finished until now. Left so, they would be built afresh for
# every model that has an effect in it, which takes a second in all.
Grant.model_rebuild()
for _model in Aimed.__subclasses__():
    _model.model_rebuild()


def nested(effects: Effects) -> list[Effect]:
    """The effects, and all those inside them."""
    found: list[Effect] = []
    for effect in effects:
        found.append(effect)
        if isinstance(effect, Lose) and effect.held_by:
            found.append(Gain(gain=effect.held_by))
        fields = vars(effect)  # `getattr` is slow on a model that lacks the field
        for branch in ("failed", "passed", "then", "otherwise", "each_round", "each_day", "at_end"):
            found += nested(fields.get(branch, ()))
        for trigger in get_args(Trigger):
            found += nested(fields.get(trigger, ()))
        for grant in (*fields.get("grants", ()), *fields.get("choose", ())):
            found += nested(grant.effects)
    return found
