"""Characters and foes as they are stored. Totals are not here: `calc/sheet.py` derives them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Any

from pydantic import Field

from app.rules.common.pieces import Actor, BaseCharacter, BaseFoe
from app.rules.core.words import label
from app.rules.dark_trails.model.book import (
    CONDITIONS,
    WEAPONS,
    Calibre,
    ConditionId,
    ConditionKind,
    Size,
    Trinket,
    Weapon,
)
from app.rules.dark_trails.model.careers import CAREERS, Bond, Career, Feat, Gift, Level
from app.rules.dark_trails.model.effects import Damage, Lose, Shake, Until, Who, nested
from app.rules.dark_trails.model.facts import Ability, Fact, Modifier, Test
from app.rules.dark_trails.model.flags import Flag, OneOffFlag
from app.rules.dark_trails.model.magic import Casting, Charm
from app.rules.dark_trails.model.special_abilities import SpecialAbility
from app.rules.posse.items import Item


class Status(StrEnum):
    UP = auto()
    UNCONSCIOUS = auto()
    BLEEDING = auto()
    DEAD = auto()
    INSANE = auto()
    RETIRED = auto()


class Cover(StrEnum):
    NONE = auto()
    PARTIAL = auto()
    HALF = auto()
    FULL = auto()


class Band(StrEnum):
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


class Repair(StrEnum):
    READY = auto()
    DROPPED = auto()
    STUCK = auto()  # in a wound
    FOULED = auto()
    BROKEN = auto()
    RUINED = auto()


@dataclass(frozen=True, slots=True)
class Carried:
    id: str
    loaded: int = 0
    spare: int = 0  # arrows, more of a thrown weapon, or a foe's rounds. Ask `Fighter.spare`
    scattered: int = 0  # on the ground, to be gathered afterwards
    reloading: int = 0  # rounds of reloading done
    state: Repair = Repair.READY
    repair_dc: int = 0
    bonus: int = 0  # a foe's printed attack bonus
    custom: Weapon | None = None
    bonded: bool = False  # a ghost iron or a soul-aegis
    bound_to: str | None = None  # whose ghost iron or soul-aegis it is, while another has it

    @property
    def kind(self) -> Weapon:
        return self.custom or WEAPONS[self.id]


@dataclass(frozen=True, slots=True)
class Condition:
    id: ConditionId
    until: Until = Until.ENCOUNTER
    ends: int | None = None  # on the clock
    ends_after: str | None = None  # and then only once this slot has had its turn
    versus: str | None = None  # a fighter's or a gang's id
    bleed: str | None = None
    shake: Shake | None = None
    count: int = 1
    name: str = ""
    modifiers: tuple[Modifier, ...] | None = None  # in place of its kind's
    serial: int = 0  # tells two of a kind apart
    charm: Charm | None = None  # a variant of its kind, made by an effect
    source: str | None = None  # the fighter whose fall ends it
    by: str = ""  # the character to credit if it kills
    holds_off: str = ""  # the key of a disorder that does nothing while this lasts
    beneath: "Condition | None" = None  # a timed one of its kind, which may outlast the encounter

    @property
    def kind(self) -> ConditionKind:
        return self.charm or CONDITIONS[self.id]

    @property
    def label(self) -> str:
        return self.name or self.kind.name

    @property
    def key(self) -> str:
        return f"{self.id}.{self.serial}"

    def goes_by(self, name: str) -> bool:
        return name in (self.id, self.key, self.name, (self.charm and self.charm.prepared) or None)

    @property
    def casting(self) -> Casting | None:
        return self.charm.casting if self.charm else None

    @property
    def pool(self) -> int:
        return self.charm.pool if self.charm else 0

    @property
    def deadly(self) -> bool:
        """Whether it could kill within rounds, if it were left to run."""
        kind = self.kind
        harms = (e for e in nested(kind.each_round) if isinstance(e, Damage | Lose))
        wears = any(harm.to is Who.BEARER for harm in harms)
        return bool(
            self.bleed or wears or Flag.SPELLS_DEATH in kind.flags or self.id == "holding-breath"
        )

    def concerns(self, other: "Fighter | None") -> bool:
        return self.versus is None or (other is not None and self.versus in (other.id, other.side))


@lru_cache(1024)  # called about eighty times in one shot
def _in_order(conditions: frozenset[Condition]) -> tuple[Condition, ...]:
    return tuple(sorted(conditions, key=attrgetter("serial", "id")))


@dataclass(kw_only=True)
class Fighter(Actor):
    """A character or a foe. A foe's scores are 10 until something saps them."""

    hp: int
    max_hp: int
    level: int = 0
    status: Status = Status.UP
    strength: int = 10
    agility: int = 10
    stamina: int = 10
    personality: int = 10
    intelligence: int = 10
    luck: int = 10
    sapped: dict[Ability, int] = field(default_factory=dict)  # loss that rest restores
    boons: int = 0
    hexes: int = 0
    path: Annotated[int, Field(ge=-4, le=4)] = 0  # Damned under 0, Righteous over it
    crit_die: int = 6
    fumble_die: int = 14
    rulings: dict[Fact, int] = field(default_factory=dict)  # the judge's edits to derived totals
    weapons: tuple[Carried, ...] = ()  # the first is in hand
    conditions: frozenset[Condition] = frozenset()
    cover: Cover = Cover.NONE
    barehanded: bool = False  # whatever they carry is put away
    fans: bool = False
    aim: str | None = None  # their last target
    engaged: str | None = None  # whom they are in melee with
    died: int = 0

    @property
    def working(self) -> list[SpecialAbility]:
        """The special abilities that are switched on. Only foes have any."""
        return []

    @property
    def side(self) -> str:
        """The key of their slot in the initiative order."""
        return self.seat

    @property
    def alive(self) -> bool:
        return self.status not in (Status.DEAD, Status.INSANE, Status.RETIRED)

    @property
    def standing(self) -> bool:
        return self.status is Status.UP

    @property
    def career(self) -> Career | None:
        return None

    @property
    def attainment(self) -> Level | None:
        """Their row of their class's table."""
        return career.at(self.level) if (career := self.career) else None

    @property
    def bond(self) -> Bond | None:
        return career.bond if (career := self.career) else None

    @property
    def held(self) -> Carried | None:
        return self.weapons[0] if self.weapons and not self.barehanded else None

    def gifted(self, gift: Gift) -> bool:
        return self.career is not None and gift in self.career.gifts

    def score(self, ability: Ability) -> int:
        score: int = getattr(self, ability)
        return score

    def set_score(self, ability: Ability, score: int) -> None:
        # An enum as the name would treble this piece's size, and that of all its copies.
        setattr(self, ability.value, score)

    def modifier(self, ability: Ability) -> int:
        return ability_modifier(self.score(ability))

    def suffers(self) -> tuple[Condition, ...]:
        """Their conditions in a steady order, and the helplessness of a score at 0 (p. 65)."""
        found = _in_order(self.conditions) if self.conditions else ()
        if 0 in (self.strength, self.agility, self.stamina, self.personality, self.intelligence):
            return (*found, Condition("helpless", Until.FOREVER, name="A score at 0", serial=-1))
        return found

    def flagged(self, flag: Flag | OneOffFlag, other: "Fighter | None" = None) -> Condition | None:
        for condition in self.suffers():
            if flag in condition.kind.flags and (other is None or condition.concerns(other)):
                return condition
        return None

    def bears(self, *ids: str) -> bool:
        """Whether they have a condition of any of these kinds."""
        return any(condition.id in ids for condition in self.conditions)

    def all_flagged(self, flag: Flag | OneOffFlag) -> list[Condition]:
        return [condition for condition in self.suffers() if flag in condition.kind.flags]

    def immunity(self, to: str) -> str | None:
        """The name of the condition, special ability or class that makes them immune, if any."""
        if to in ("poison", "suffocation") and self.career and self.gifted(Gift.DEAD_HEAD):
            return self.career.name
        names = [c.label for c in self.suffers() if to in c.kind.immune_to]
        names += [special.name for special in self.working if to in special.immune_to]
        return names[0] if names else None

    def rearm(self, index: int, **changes: Any) -> Carried:
        changed = replace(self.weapons[index], **changes)
        self.weapons = (*self.weapons[:index], changed, *self.weapons[index + 1 :])
        return changed

    def spare(self, carried: Carried) -> int:
        """How many more rounds, arrows or knives they have for this weapon."""
        return carried.spare

    def set_spare(self, index: int, count: int) -> None:
        self.rearm(index, spare=count)


@dataclass(frozen=True, slots=True)
class Readied:
    target: str
    attack: str  # the command, as JSON, with a `type` only if it is no attack
    name: str = ""  # of the power, feat or recipe, if it uses one


@dataclass(kw_only=True)
class Character(Fighter, BaseCharacter):
    KIND = "Character"

    occupation: str
    medic: bool = False  # their occupation trained them to doctor the wounded
    grit: int
    max_grit: int
    birth_sign: Annotated[int, Field(ge=1, le=30)] | None = None
    birth_luck: int = 0  # the Luck modifier that the sign keeps for life
    items: tuple[Item, ...] = ()
    trinkets: tuple[Trinket, ...] = ()  # what those of their items do that do anything
    rounds: dict[Calibre, int] = field(default_factory=dict)  # spare, for every gun that they fit
    languages: str = ""  # as the player wrote them
    class_id: str | None = None
    house_class: Career | None = None  # from a pack, in place of the book's
    xp: int = 0
    newcomer: bool = False  # joins at a level, with no funnel behind them
    signature: tuple[str, ...] = ()
    learning: tuple[str, ...] = ()  # the signature weapons from the next night on
    class_roll: tuple[int, int] | None = None  # the clock, and what the class die showed then
    spent: int = 0  # Personality, back after a night's sleep
    burned: int = 0  # Luck, which a gambler gets back
    wound: int = 0  # their last damage, less what the Wound Stitcher has mended
    sign_uses: int = 0  # of their birth sign, today
    picked_save: Test = Test.FORT  # the one that their birth sign favours today
    towns: dict[str, bool] = field(default_factory=dict)  # whether each has heard of them
    buried: bool = False  # off the screens, and only on Boot Hill
    first_death: str = ""  # for those who have come back
    rank: int = 0  # in their player's marching order; the lowest is in front
    readied: Readied | None = None
    faced: frozenset[str] = frozenset()  # horrors that need no new Grit check this adventure
    broke: bool = False  # reached 0 Grit this adventure
    body: bool = False  # dead, but the body may be rolled

    @property
    def career(self) -> Career | None:
        return self.house_class or CAREERS.get(self.class_id or "")

    @property
    def feats(self) -> dict[str, Feat]:
        """Their class's, and the sin-eater's side-step while mercurial row 76 lends it."""
        own = career.feats if (career := self.career) else {}
        if self.flagged("side_steps"):
            return {"side-step": CAREERS["sin-eater"].feats["side-step"]} | own
        return own

    def immunity(self, to: str) -> str | None:
        warded = (trinket.name for trinket in self.trinkets if to in trinket.immune_to)
        return super().immunity(to) or next(warded, None)

    def weapon_name(self, weapon_id: str) -> str:
        held = (carried.kind for carried in self.weapons if carried.id == weapon_id)
        weapon = WEAPONS.get(weapon_id) or next(held, None)
        return weapon.name if weapon else label(weapon_id)

    @property
    def trade(self) -> str:
        career = self.career
        return f"{career.name} {self.level}" if career else self.occupation

    @property
    def dying(self) -> bool:
        return self.alive and any(condition.deadly for condition in self.conditions)

    def postpone(self, rounds: int) -> None:
        self.conditions = frozenset(
            c if c.ends is None else replace(c, ends=c.ends + rounds) for c in self.conditions
        )

    def spare(self, carried: Carried) -> int:
        calibre = carried.kind.calibre
        return self.rounds.get(calibre, 0) if calibre else carried.spare

    def set_spare(self, index: int, count: int) -> None:
        carried = self.weapons[index]
        if calibre := carried.kind.calibre:
            self.add_rounds(calibre, count - self.spare(carried))
        else:
            super().set_spare(index, count)

    def add_rounds(self, calibre: Calibre, count: int) -> None:
        now = {**self.rounds, calibre: self.rounds.get(calibre, 0) + count}
        self.rounds = {kind: held for kind, held in now.items() if held}


@dataclass(kw_only=True)
class Foe(Fighter, BaseFoe):
    KIND = "Foe"

    gang: str  # shared by those added together, who share an initiative
    base_ac: int
    hit_dice: str = "1d8"
    size: Size = Size.MAN_SIZED
    last: bool = False  # always acts last
    fearless: bool = False
    spirit: bool = False  # native to the spirit world, as the un-dead are
    morale_tested: bool = False  # for their losses
    leader: bool = False
    leaderless: bool = False  # a leader has fallen since they last checked morale
    action_dice: tuple[int, ...] = (20,)
    spent: int = 0  # action dice, this round
    specials: tuple[SpecialAbility, ...] = ()
    stat_block: str = ""  # as it was pasted
    gear: str = ""  # its creature's, until it is looted

    @property
    def squares(self) -> int:
        return {Size.LARGE: 2, Size.HUGE: 4}.get(self.size, 1)

    @property
    def working(self) -> list[SpecialAbility]:
        return [special for special in self.specials if not special.off]

    @property
    def side(self) -> str:
        return self.gang


def ability_modifier(score: int) -> int:
    for top, modifier in ((3, -3), (5, -2), (8, -1), (12, 0), (15, 1), (17, 2)):
        if score <= top:
            return modifier
    return 3
