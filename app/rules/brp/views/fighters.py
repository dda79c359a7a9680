"""One character or foe. A foe's numbers are for the judge alone."""

from dataclasses import dataclass

from app.rules.brp.calc import acting, d100, sheet
from app.rules.brp.calc.sheet import Rating, StressLevel
from app.rules.brp.commands import experience, wounds
from app.rules.brp.engine import blows, rolls
from app.rules.brp.model.book import ARMOURS, CREATURES, SKILLS, Stat, Weapon, skills_of
from app.rules.brp.model.pieces import (
    HOUR,
    MINUTE,
    Character,
    Condition,
    Fighter,
    Foe,
    Ill,
    Options,
    Scene,
    Status,
)
from app.rules.core.lens import Lens
from app.rules.core.words import counted, minus


@dataclass(slots=True)
class Trouble:
    id: str
    name: str
    left: str = ""

    def __str__(self) -> str:
        return f"{self.name}, {self.left}" if self.left else self.name


@dataclass(slots=True)
class Brief:
    """What anybody can see."""

    id: str
    name: str
    called: str
    seat: str
    foe: bool
    kind: str  # a profession, or what sort of foe
    status: Status
    alive: bool
    standing: bool
    hurt: bool
    ac: int | None
    fate: str
    conditions: list[Trouble]
    troubles: str
    needs_aid: bool
    hidden: bool
    veiled: bool


def _lasting(rounds: int) -> str:
    if rounds >= HOUR:
        return counted(-(-rounds // HOUR), "hour")
    if rounds > 4 * MINUTE:
        return counted(-(-rounds // MINUTE), "minute")
    return counted(rounds, "round")


def _trouble(see: Lens, condition: Condition, told: bool) -> Trouble:
    # The rounds left of a major wound equal hit points, so they would give a foe's away.
    left = condition.ends - see.one(Scene).clock if condition.ends and told else 0
    return Trouble(condition.id, condition.name, _lasting(left) if left > 0 else "")


def _state_of_mind(see: Lens, who: Character) -> list[Trouble]:
    found = [Trouble("disorder", name) for name in who.disorders]
    options = see.one(Options)
    if who.episode_ends is not None and options.stress:
        left = who.episode_ends - see.one(Scene).clock
        found.insert(
            0, Trouble("episode", who.reaction or "Traumatised", _lasting(left) * (left > 0))
        )
    elif why := sheet.lost(who, options):
        found.insert(0, Trouble("lost", why.capitalize(), who.reaction.lower() * options.stress))
    return found


def brief(see: Lens, fighter_id: str | None) -> Brief | None:
    who = see.get(Fighter, fighter_id)
    if who is None:
        return None
    told = see.judge or isinstance(who, Character)
    conditions = [
        _trouble(see, condition, told)
        for condition in acting.conditions_in_play(who, see.one(Options))
    ]
    if isinstance(who, Character) and who.alive:
        conditions = _state_of_mind(see, who) + conditions
    down = [] if who.standing or who.has(Ill.UNCONSCIOUS) else [who.status.capitalize()]
    return Brief(
        id=who.id, name=who.name, called=who.called, seat=who.seat, foe=isinstance(who, Foe),
        kind=who.kind if isinstance(who, Foe) else vars(who)["profession"],
        status=who.status, alive=who.alive, standing=who.standing, hurt=who.hp < sheet.max_hp(who),
        ac=sheet.armour(who) if see.judge or not rolls.veiled(who) else None,
        fate=who.fate, conditions=conditions, troubles=" · ".join((*down, *map(str, conditions))),
        needs_aid=wounds.needs_aid(who), hidden=who.secret, veiled=rolls.veiled(who),
    )  # fmt: skip


def known(see: Lens, fighter_id: str | None) -> Fighter | None:
    """The fighter, if this audience may know their numbers. For views, not for templates."""
    who = see.get(Fighter, fighter_id)
    return who if see.judge or isinstance(who, Character) else None


@dataclass(slots=True)
class Vitals:
    hp: int
    max_hp: int
    major_wound: int
    power: int
    max_power: int
    qi: int
    qi_points: int


def vitals(see: Lens, fighter_id: str) -> Vitals | None:
    who = known(see, fighter_id)
    if who is None:
        return None
    return Vitals(
        who.hp, sheet.max_hp(who), sheet.major_wound(who), who.power, sheet.max_power(who),
        sheet.qi(who, see.one(Options).qi), who.qi_points,
    )  # fmt: skip


@dataclass(slots=True)
class Mind:
    stress: int
    max_stress: int
    level: StressLevel
    sanity: int
    max_sanity: int
    lost: str

    @property
    def nerve(self) -> float:
        """From 0 at the point of fracture to 1 at the maximum."""
        return max(0, round((self.stress / self.max_stress + 2) / 3, 3))


def mind(see: Lens, character_id: str) -> Mind | None:
    who = see.get(Character, character_id)
    if who is None:
        return None
    options = see.one(Options)
    return Mind(
        who.stress, sheet.max_stress(who), sheet.level_in_play(who, options), who.sanity,
        sheet.max_sanity(who), sheet.lost(who, options),
    )  # fmt: skip


@dataclass(slots=True)
class Arm:
    id: str
    kind: Weapon
    percent: int
    damage: str
    broken: bool
    hp: int
    shots: int | None

    @property
    def fault(self) -> str:
        """Why it cannot be used, if that is so."""
        return "Broken" if self.broken else "No shots left" if self.shots == 0 else ""


def arms(see: Lens, fighter_id: str) -> list[Arm]:
    who = known(see, fighter_id)
    return arms_of(who) if who else []


def arms_of(who: Fighter) -> list[Arm]:
    found = []
    for held in sheet.arms(who):
        weapon, extra = held.kind, blows.bonus_dice(who, held.kind)
        extra = f"{extra[0]}½{extra[1:]}" if extra and weapon.ranged else extra
        percent, damage = sheet.rating(who, weapon.skill).percent, weapon.damage + extra
        left = max(0, weapon.hp - held.wear)
        found.append(Arm(held.id, weapon, percent, minus(damage), held.broken, left, held.shots))
    return found


@dataclass(slots=True)
class Line:
    """One thing to roll, as a sheet lists it."""

    id: str
    name: str
    percent: int
    nature: str | None
    trained: bool
    ticked: bool
    expertise: tuple[str, ...]


def ratings(see: Lens, fighter_id: str) -> list[Line]:
    who = known(see, fighter_id)
    return ratings_of(who, see.one(Options)) if who else []


def ratings_of(who: Fighter, options: Options) -> list[Line]:
    """Skills by name, then traits and allegiances."""
    keys = dict.fromkeys((*skills_of(options.setting), *who.skills, *who.expertise))
    ticks = who.ticks if isinstance(who, Character) else frozenset()
    found = sorted((sheet.rating(who, key) for key in keys), key=_by_nature_and_name)
    return [
        Line(
            one.id, one.name, one.percent, one.nature, one.id in who.skills, one.id in ticks,
            who.expertise.get(one.id, ()),
        )
        for one in found
    ]  # fmt: skip


def _by_nature_and_name(rating: Rating) -> tuple[bool, str]:
    return rating.nature != "skill", rating.name.casefold()


@dataclass(slots=True)
class Build:
    scores: dict[str, int]  # as they are now
    own_scores: dict[str, int]  # before any spell
    damage_bonus: str
    wears: str
    armour_name: str
    helmet: bool
    defence: str
    spells: tuple[str, ...]
    age: int | None = None
    edu: int | None = None
    gear: str = ""
    creature: str | None = None
    about: str = ""
    eyes: tuple[str, ...] = ()
    shielded: bool = True


def build(see: Lens, fighter_id: str) -> Build | None:
    who = known(see, fighter_id)
    if who is None:
        return None
    made = Build(
        {stat.value: who.score(stat) for stat in Stat},
        {stat.value: who.scores[stat] for stat in Stat},
        minus(sheet.damage_bonus(who)), who.wears,
        ARMOURS[who.wears].name if who.wears in ARMOURS else "", who.helmet, who.defence,
        who.spells,
    )  # fmt: skip
    if isinstance(who, Character):
        made.age, made.edu, made.gear = who.age, who.edu, who.gear
    elif isinstance(who, Foe) and who.creature:
        made.creature, made.about = who.creature, CREATURES[who.creature].text
        made.eyes, made.shielded = who.eyes, who.shielded
    return made


@dataclass(slots=True)
class Lesson:
    id: str
    name: str
    percent: int
    odds: float | None
    free_slots: int
    may_forget: bool


def lessons(see: Lens, character_id: str) -> list[Lesson]:
    who = see.get(Character, character_id)
    if who is None or not who.lessons or not who.alive:
        return []
    shown = see.one(Options).odds
    return [
        Lesson(
            skill.id, skill.name, skill.percent,
            d100.good(experience.lesson_odds(who, skill)) if shown else None,
            experience.free_slots(who, skill), who.may_forget,
        )
        for skill in (sheet.rating(who, key) for key in sorted(who.lessons))
    ]  # fmt: skip


def skill_note(skill_id: str, setting: str) -> str:
    """What the setting says of a skill."""
    skill = SKILLS[skill_id]
    if setting == "tombs":
        return "rare in this age" if skill.tombs else ""
    words = {"regular": "daily use", "useful": "some use", "idle": "little use now"}
    return words.get(skill.days or "", "") if setting == "end-of-days" else ""
