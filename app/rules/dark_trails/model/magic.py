"""What magic stores: a caster's powers, elixirs, and what a casting leaves on a condition."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any

from app.rules.core.state import Piece
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.book import ConditionKind
from app.rules.dark_trails.model.effects import Boosts, Choose, Effects, Grant, Pick
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.powers import Power


@dataclass(frozen=True, slots=True)
class Casting:
    """The use of a power that an effect comes from."""

    power: str
    name: str
    caster: str
    level: int
    total: int = 0  # of the check, which is the DC "same"
    text: str = ""  # of the row being applied
    ends: int | None = None  # on the clock, if the power lasts
    source: str = ""  # who knows the power, if not the caster: an elixir's brewer
    success: bool = True
    astray: bool = False  # it has landed on the wrong person, and nobody picks targets
    mundane: bool = False  # a compound, which is no magic
    steps: int = 0  # for all of its dice, from mercurial row 91


class Charm(ConditionKind):
    """A variant of one of the book's conditions, made by a `Gain` effect."""

    casting: Casting | None = None
    prepared: str = ""  # the key of the judge's own condition, if that is what this is
    since: int = 0
    boosts: Boosts = ()
    grants: tuple[Grant, ...] = ()
    on_fight: Effects = ()
    on_grit: Effects = ()
    on_cast: Effects = ()
    ailment: str | None = None  # what healing takes it for
    pool: int = 0
    used: tuple[int, int] = (-1, 0)  # the clock when the pool was last drawn on, and how often


@dataclass(frozen=True, slots=True)
class Choice:
    """What a question asks of a caster."""

    effect: Pick | Choose
    casting: Casting
    asked: int  # on the clock
    most: int = 1


class Upkeep(StrEnum):
    READY = auto()
    IDLE = auto()  # a miracle not prayed for today
    JAMMED = auto()
    BROKEN = auto()
    FOREIGN = auto()  # inherited, and not yet attuned


@dataclass(frozen=True, slots=True)
class Known:
    id: str
    custom: Power | None = None  # one that is not in the book
    upkeep: Upkeep = Upkeep.READY
    lost_until: int = 0
    work_ends: int | None = None  # repair or study under way, on the clock
    quirks: tuple[int, ...] = ()  # mercurial rolls
    looks: tuple[tuple[str, int], ...] = ()  # the rolls for its kept manifestations
    casts: int = 0
    last_cast: int | None = None
    tally: int = 0  # lizards left, for the mercurial row that hatches them
    hunted_at: int = 0  # the casting that brings the cultists: the judge's secret
    haunts: bool = False  # casting it costs Grit

    @property
    def power(self) -> Power:
        return self.custom or (
            magic_tables.healing() if self.id == HEALING else magic_tables.powers()[self.id]
        )


HEALING = "healing"


@dataclass(frozen=True, slots=True)
class Gadget:
    """A mundane contraption of the player's own design."""

    name: str
    text: str = ""


def caster_id(character_id: str) -> str:
    return f"powers-{character_id}"


@dataclass(kw_only=True)
class Caster(Piece):
    """One character's powers, and what casting has cost them."""

    KIND = "Caster"

    known: tuple[Known, ...] = ()
    burned: dict[Ability, int] = field(default_factory=dict)
    grit_owed: int = 0  # lost to mercurial row 95; a point returns each day
    fall_range: int = 1  # a face up to this is a fall from grace
    learned: int = 0  # how many of the powers that their level allows they have taken
    prayed: int | None = None  # the day on which they last chose their miracles
    compounds: tuple[str, ...] = ()
    gadgets: tuple[Gadget, ...] = ()

    def knows(self, power_id: str) -> Known | None:
        return next((known for known in self.known if known.id == power_id), None)

    def revise(self, power_id: str, **changes: Any) -> None:
        self.known = tuple(replace(k, **changes) if k.id == power_id else k for k in self.known)


@dataclass(kw_only=True)
class GunJinx(Piece):
    """All who have ever attracted bullets or jinxed guns, so that a shot checks only them."""

    KIND = "GunJinx"

    id: str = "gunjinx"
    bearers: frozenset[str] = frozenset()


@dataclass(kw_only=True)
class Elixir(Piece):
    """A charged elixir, or a batch of a mundane recipe."""

    KIND = "Elixir"

    recipe: str
    custom: Power | None = None
    mundane: bool = False
    result: int  # on the recipe's table
    brewer: str
    level: int  # the brewer's
    holder: str
    doses: int = 1
    ready: int = 0  # on the clock
    spoils: int | None = None

    def spoilt(self, clock: int) -> bool:
        return self.spoils is not None and clock >= self.spoils
