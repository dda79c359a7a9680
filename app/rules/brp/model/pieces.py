"""What a BRP campaign stores. Maxima and chances are not here: `sheet.py` derives them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import AfterValidator

from app.rules.brp.model.book import (
    WEAPONS,
    ArmourId,
    ConquerorId,
    CreatureId,
    EyeId,
    Loss,
    ProfessionId,
    Ruling,
    Setting,
    SkillId,
    Stat,
    Weapon,
    WeaponId,
)
from app.rules.brp.model.difficulty import Difficulty
from app.rules.common.pieces import Actor, BaseCharacter, BaseFoe, BaseQuestion, BaseScene
from app.rules.core import state
from app.rules.core.state import Owned

# The clock counts rounds of twelve seconds.
MINUTE, HOUR, DAY, WEEK = 5, 300, 7200, 50_400

Defence = Literal["best", "parry", "dodge", "none"]
Complements = Literal["one", "surprise", "each"]
QiRule = Literal["off", "table", "formula"]
Ley = Literal["none", "yang", "yin"]
Nature = Literal["skill", "trait", "allegiance"]


def _all_seven(scores: dict[Stat, int]) -> dict[Stat, int]:
    if missing := [stat for stat in Stat if stat not in scores]:
        raise ValueError(f"{missing[0].upper()} is missing")
    return scores


Scores = Annotated[dict[Stat, int], AfterValidator(_all_seven)]


class Status(StrEnum):
    UP = auto()
    UNCONSCIOUS = auto()
    DYING = auto()
    DEAD = auto()
    TRANSFORMED = auto()


class Ill(StrEnum):
    """The kinds of condition that the rules know."""

    UNCONSCIOUS = auto()
    STUNNED = auto()
    HELPLESS = auto()
    MAJOR_WOUND = "major-wound"  # they collapse when this condition ends
    BLEEDING = auto()
    INSANE = auto()
    CONTROLLED = auto()
    CHANGED = auto()
    LIFTED = auto()
    DIMINISHED = auto()
    CUSTOM = auto()


@dataclass(frozen=True, slots=True)
class Condition:
    id: Ill
    name: str  # the judge ends one by it. The rules go by `id`
    ends: int | None = None
    bonus: int = 0  # to every d100 chance
    saps: Stat | None = None
    points: int = 0


@dataclass(frozen=True, slots=True)
class Carried:
    id: WeaponId
    wear: int = 0
    broken: bool = False
    custom: Weapon | None = None
    shots: int | None = None  # None if nobody is counting

    @property
    def kind(self) -> Weapon:
        return self.custom or WEAPONS[self.id]


@dataclass(frozen=True, slots=True)
class Knack:
    """A trait, an allegiance, or a skill that is not on the list."""

    name: str
    nature: Nature


@dataclass(frozen=True, slots=True)
class Aid:
    """One helper's cooperative roll. A failure is kept too, as each gets one try."""

    helper: str
    name: str
    bonus: int


@dataclass(frozen=True, slots=True)
class Count:
    """How often something was done in one round."""

    clock: int = -1
    times: int = 0

    def at(self, clock: int) -> int:
        return self.times if clock == self.clock else 0

    def more(self, clock: int) -> "Count":
        return Count(clock, self.at(clock) + 1)


@dataclass(kw_only=True)
class Fighter(Actor):
    scores: Scores
    hp: int = 0
    power: int = 0
    qi_points: int = 0
    skills: dict[str, int] = field(default_factory=dict)  # those that have left their base chance
    knacks: dict[str, Knack] = field(default_factory=dict)  # their ratings are in `skills`
    expertise: dict[str, tuple[str, ...]] = field(default_factory=dict)
    weapons: tuple[Carried, ...] = ()
    wears: ArmourId = "none"
    helmet: bool = False
    spells: tuple[str, ...] = ()
    defence: Defence = "best"
    conditions: tuple[Condition, ...] = ()
    wounds: tuple[int, ...] = ()  # those that have had no First Aid
    rulings: dict[str, int] = field(default_factory=dict)  # added to the derived totals
    end: Literal["dead", "transformed"] | None = None
    attacks: Count = field(default_factory=Count)
    defences: Count = field(default_factory=Count)
    hurt_since: int | None = None  # the clock at the start of the present week of healing
    sapped_hp: int = 0  # cut off by a lowered maximum, to return with it
    power_carry: int = 0  # the fraction of a power point regained so far
    infusions: int = 0  # attempts at transformation that they have withstood

    @property
    def alive(self) -> bool:
        return self.end is None

    @property
    def status(self) -> Status:
        if self.end:
            return Status(self.end)
        if self.hp <= 0:
            return Status.DYING
        return Status.UNCONSCIOUS if self.power <= 0 or self.has(Ill.UNCONSCIOUS) else Status.UP

    @property
    def standing(self) -> bool:
        return self.status is Status.UP

    @property
    def squares(self) -> int:
        """A house ruling: a square more for each 25 points of SIZ, up to four."""
        return min(4, 1 + self.scores[Stat.SIZ] // 25)

    def has(self, ill: Ill) -> bool:
        return any(condition.id is ill for condition in self.conditions)

    def score(self, stat: Stat) -> int:
        if not self.conditions:
            return self.scores[stat]
        return max(1, self.scores[stat] - sum(c.points for c in self.conditions if c.saps is stat))


@dataclass(kw_only=True)
class Character(Fighter, BaseCharacter):
    KIND = "Character"

    profession: str = ""
    heroic: bool = False  # an Explorer
    age: int | None = None
    edu: int | None = None
    gear: str = ""
    stress: int = 0
    stress_carry: int = 0  # the fraction of a Stress point regained so far
    sapped_stress: int = 0  # cut off by a lowered maximum, to return with it
    scars: int = 0  # Maximum Stress lost for good
    episode_ends: int | None = None  # set for as long as they are traumatised
    reaction: str = ""
    fractured: bool = False
    disorders: tuple[str, ...] = ()
    sanity: int = 0
    haunted: bool = False  # has lost Sanity since the last experience rolls
    may_forget: bool = False  # may trade one of the present experience rolls for Sanity
    ticks: frozenset[str] = frozenset()
    lessons: frozenset[str] = frozenset()  # experience rolls that are owed
    asking: str = ""  # what they want help with
    aid: frozenset[Aid] = frozenset()
    readied: str = ""  # the command that goes off on their turn, as JSON

    @property
    def dying(self) -> bool:
        return self.alive and (self.status is Status.DYING or self.has(Ill.BLEEDING))

    def postpone(self, rounds: int) -> None:
        def later(clock: int | None) -> int | None:
            return None if clock is None else clock + rounds

        self.conditions = tuple(replace(c, ends=later(c.ends)) for c in self.conditions)
        self.episode_ends, self.hurt_since = later(self.episode_ends), later(self.hurt_since)


@dataclass(kw_only=True)
class Rack(state.Piece):
    """The weapons in the party's wagon."""

    KIND = "Rack"

    id: str = "rack"
    weapons: tuple[Carried, ...] = ()


@dataclass(kw_only=True)
class CarriedAs(state.Piece):
    """A prepared item's name on the sheets, while its own, perhaps half typed, will not do."""

    KIND = "CarriedAs"

    name: str

    @property
    def secret(self) -> bool:
        return True


@dataclass(kw_only=True)
class Foe(Fighter, BaseFoe):
    KIND = "Foe"

    creature: CreatureId | None = None
    rolled: bool = False  # its characteristics are its own, and not its creature's
    quarry: str = ""
    eyes: tuple[EyeId, ...] = ()
    shielded: bool = True  # a Rh'knaus in its silks or its web
    exposed: int = 0  # rounds spent unshielded


Step = Literal["scores", "profession", "trade", "personal", "gear"]


@dataclass(kw_only=True)
class Draft(Owned):
    """A character in the making."""

    KIND = "Draft"
    NOUN = "draft"

    name: str
    setting: Setting
    rolled: Scores
    scores: Scores
    step: Step = "scores"
    profession: ProfessionId = "custom"
    title: str = ""
    trade: tuple[SkillId, ...] = ()
    age: int | None = None
    edu: int | None = None
    spells: int = 0  # how many they would know, rolled once
    trade_points: dict[SkillId, int] = field(default_factory=dict)
    personal_points: dict[SkillId, int] = field(default_factory=dict)


@dataclass(kw_only=True)
class Question(BaseQuestion):
    """A roll that the judge has called for."""

    KIND = "Question"

    test: str
    name: str
    difficulty: Difficulty = Difficulty.NORMAL
    modifier: int = 0
    loss: Loss | None = None


@dataclass(kw_only=True)
class JudgeQuestion(BaseQuestion):
    """Something that the rules leave to the judge, pinned until it is answered."""

    KIND = "JudgeQuestion"

    subject: str
    title: str
    choices: tuple[Ruling, ...] = ()
    weapon: WeaponId | None = None  # the one that may break
    of_reaction: bool = False  # it lapses once that reaction has passed
    of_condition: str = ""  # it is taken down when the condition of this name ends

    @property
    def secret(self) -> bool:
        return True


@dataclass(kw_only=True)
class Scene(BaseScene):
    KIND = "Scene"
    BAND = "party"

    clock: int = 8 * HOUR
    began: int | None = None  # the clock at the start of the fight
    ley: Ley = "none"
    LINKED = frozenset({"clock", "began"})

    @property
    def fighting(self) -> bool:
        return self.began is not None

    @property
    def round(self) -> int:
        return 0 if self.began is None else self.clock - self.began + 1


@dataclass(kw_only=True)
class Options(state.Options):
    KIND = "Options"

    setting: Setting = Setting.CLASSIC
    conqueror: ConquerorId = "cthulhu"
    stress: bool = True
    sanity: bool = True
    qi: QiRule = "table"
    reroll_cost: int = 5
    complements: Complements = "one"
    most_helpers: int = 4
    expert_cap: bool = False
    heroic_fumble: bool = False
