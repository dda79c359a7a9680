"""The game's lists and charts, read from `content`."""

import re
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    TypeAdapter,
    model_validator,
)

from app.rules.core.charts import Chart
from app.rules.core.command import Name, Text
from app.rules.core.content import Frozen, load
from app.rules.core.notation import Amount

CONTENT = Path(__file__).parents[1] / "content"
_AMOUNT = TypeAdapter(Amount)
Pick = Literal["any", "melee", "missile"]


class Stat(StrEnum):
    STR = auto()
    CON = auto()
    SIZ = auto()
    INT = auto()
    POW = auto()
    DEX = auto()
    APP = auto()


class Setting(StrEnum):
    CLASSIC = auto()
    TOMBS = auto()
    END_OF_DAYS = "end-of-days"


class Ruling(StrEnum):
    """What the judge can rule with one tap, in answer to a pinned question."""

    STUNNED = auto()
    BREAKS = auto()
    FAINTS = auto()
    BANISHED = auto()


def _among(known: object, what: str) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:  # type: ignore[operator]
            raise ValueError(f"there is no {what} “{name[:40]}”")
        return name

    return AfterValidator(check)


def _loss(text: str) -> str:
    if text.count("/") != 1:
        raise ValueError("write the loss on a success, a slash, and the loss on a failure: 0/1D6")
    halves = (_AMOUNT.validate_python(half) for half in text.split("/"))
    return re.sub(r"\bd", "1d", "/".join(halves)).upper()


Loss = Annotated[str, StringConstraints(max_length=60), AfterValidator(_loss)]


class Skill(Frozen):
    name: str
    base: int
    times: Stat | None = None
    group: Literal["combat", "physical", "senses", "social", "craft", "lore", "alien"]
    tombs: Literal["rare", "ignored"] | None = None
    days: Literal["regular", "useful", "idle"] | None = None


SKILLS = load(CONTENT / "skills.yaml", dict[str, Skill])
SkillId = Annotated[str, _among(SKILLS, "skill")]


class Weapon(Frozen):
    name: str
    skill: str
    damage: Amount
    kind: Literal["melee", "natural", "missile", "firearm"] = "melee"
    hp: int = 0
    range: int = 0
    rate: int = 1
    silk: bool = False
    bleeds: bool = False
    needs_str: int = 0
    needs_dex: int = 0

    @property
    def ranged(self) -> bool:
        return self.kind in ("missile", "firearm")


class Armour(Frozen):
    name: str
    points: int
    hinders: int = 0
    modern: bool = False
    alien: bool = False


WEAPONS = load(CONTENT / "weapons.yaml", dict[str, Weapon])
ARMOURS = load(CONTENT / "armour.yaml", dict[str, Armour])
SPELLS = load(CONTENT / "spells.yaml", tuple[str, ...])
WeaponId = Annotated[str, _among(WEAPONS, "weapon")]
ArmourId = Annotated[str, _among({*ARMOURS, "none"}, "armour")]
SpellName = Annotated[str, _among(SPELLS, "starting spell")]


class Profession(Frozen):
    name: str
    key: Stat | None = None  # only an Explorer's has one
    casts: bool = False
    skills: tuple[SkillId, ...] = ()
    picks: tuple[Pick, ...]
    kit: tuple[WeaponId, ...] = ()


class World(Frozen):
    name: str
    folk: str
    pitch: str
    names: tuple[str, ...]


class Conqueror(Frozen):
    name: str
    world: str
    servitors: tuple[str, ...]


class Situation(Frozen):
    loss: Annotated[Loss, BeforeValidator(str)]
    text: str


class Reaction(Frozen):
    name: str  # as the sheet shows it
    ask: str = ""  # the judge, if the row leaves something open
    choices: tuple[Ruling, ...] = ()


MOST_ATTACKS = 12


class Attack(Frozen):
    """One of a creature's own, which is not among the book's weapons."""

    name: Name
    skill: Annotated[int, Field(ge=0, le=999)] = 40
    damage: Amount = "d6"  # before its damage bonus
    kind: Literal["melee", "natural", "missile", "firearm"] = "natural"
    range: Annotated[int, Field(ge=0, le=9999)] = 0
    hp: Annotated[int, Field(ge=0, le=999)] = 12  # what a hand weapon can take in parrying


class Creature(Frozen):
    name: str
    dice: dict[Stat, Amount] = Field(default_factory=dict)  # for one that is rolled
    stock: dict[Stat, int]
    hp: Annotated[int, Field(ge=1, le=999)] | None = None  # left out: from its CON and SIZ
    major_wound: int | None = None  # left out: half its hit points
    armour: int = 0
    weapons: tuple[WeaponId, ...] = ()
    attacks: Annotated[tuple[Attack, ...], Field(max_length=MOST_ATTACKS)] = ()
    against_poison: int = 0  # added to CON
    spells: tuple[str, ...] = ()
    skills: dict[str, int]
    text: str
    stat_block: Text = ""  # as it was pasted

    @model_validator(mode="after")
    def _has_every_characteristic(self) -> Self:
        if not set(self.dice or Stat) == set(self.stock) == set(Stat):
            raise ValueError("give dice and a stock score for all seven characteristics")
        return self


class Eye(Frozen):
    name: str
    text: str
    range: int = 50
    greater: bool = False


PROFESSIONS = load(CONTENT / "professions.yaml", dict[str, Profession])
WORLDS = load(CONTENT / "settings.yaml", dict[Setting, World])
CONQUERORS = load(CONTENT / "conquerors.yaml", dict[str, Conqueror])
SITUATIONS = load(CONTENT / "situations.yaml", dict[int, Situation])
CREATURES = load(CONTENT / "creatures.yaml", dict[str, Creature])
CREATURES |= load(CONTENT / "everyday.yaml", dict[str, Creature])
EYES = load(CONTENT / "eyes.yaml", dict[str, Eye])
REACTIONS = load(CONTENT / "reactions.yaml", Chart[Reaction])
# The one effect of a row is the name that it leaves on the sheet.
DISORDERS = load(CONTENT / "disorders.yaml", Chart[str])

ProfessionId = Annotated[str, _among({*PROFESSIONS, "custom"}, "profession")]
ConquerorId = Annotated[str, _among(CONQUERORS, "conqueror")]
CreatureId = Annotated[str, _among(CREATURES, "creature")]
EyeId = Annotated[str, _among(EYES, "eye power")]


def skills_of(setting: Setting) -> dict[str, Skill]:
    """The skills that people have in this setting."""
    return {
        key: skill
        for key, skill in SKILLS.items()
        if skill.group != "alien" and not (setting is Setting.TOMBS and skill.tombs == "ignored")
    }
