"""The totals that a sheet derives from its characteristics."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from app.rules.brp.calc.d100 import half_up, resistance
from app.rules.brp.model.book import ARMOURS, SKILLS, WEAPONS, Stat
from app.rules.brp.model.difficulty import nearest
from app.rules.brp.model.pieces import (
    Carried,
    Character,
    Fighter,
    Foe,
    Knack,
    Nature,
    Options,
    QiRule,
)
from app.rules.core.refusal import Refusal
from app.rules.core.words import an

ROLLS = {
    "str": "Effort", "con": "Stamina", "siz": "Size", "int": "Idea", "pow": "Luck",
    "dex": "Agility", "app": "Charisma",
}  # fmt: skip
RESERVED = frozenset({*ROLLS, "edu", "stress", "sanity"})
# A characteristic at another multiple, "pow-x3", or on the resistance table, "con-vs-12".
VARIED = re.compile(rf"(?P<stat>{'|'.join(ROLLS)})-(?:x(?P<times>[1-9])|vs-(?P<force>\d{{1,3}}))")
HELMET = 2  # p. 39
STARTING_QI = 15  # p. 20
# Each score adds 5 Qi for every one of these that it reaches (p. 19).
QI_STEPS = {Stat.POW: (13, 15, 17, 18), Stat.STR: (16, 18, 20), Stat.CON: (15, 17, 19, 21)}


class StressLevel(StrEnum):
    CALM = auto()
    SHAKEN = auto()
    TRAUMATISED = auto()
    FRACTURED = auto()


def _ruled(who: Fighter, name: str, total: int, least: int = 1) -> int:
    return max(least, total + who.rulings.get(name, 0))


def max_hp(who: Fighter) -> int:
    body = who.score(Stat.CON) + who.score(Stat.SIZ)
    heroic = isinstance(who, Character) and who.heroic  # p. 37
    return _ruled(who, "max_hp", body if heroic else half_up(body))


def major_wound(who: Fighter) -> int:
    return _ruled(who, "major_wound", half_up(max_hp(who)))


def max_power(who: Fighter) -> int:
    return _ruled(who, "max_power", who.score(Stat.POW))


def armour(who: Fighter) -> int:
    worn = ARMOURS[who.wears].points if who.wears in ARMOURS else 0
    return _ruled(who, "ac", worn + HELMET * who.helmet, least=0)


def max_stress(who: Character) -> int:
    return _ruled(who, "max_stress", who.score(Stat.POW) + who.score(Stat.CON) - who.scars)


def max_sanity(who: Character) -> int:
    return max(0, 99 - who.skills.get("cthulhu-mythos", 0))


def qi(who: Fighter, rule: QiRule) -> int:
    """With Qi switched off it goes by the fanzine's table, ready for being switched on."""
    if rule == "formula":
        total = nearest(2 * who.scores[Stat.POW] + who.scores[Stat.STR] + who.scores[Stat.CON], 4)
    else:
        total = sum(5 for stat, at in QI_STEPS.items() for step in at if who.scores[stat] >= step)
    return _ruled(who, "qi", total, least=0)


def full_qi(who: Fighter, rule: QiRule) -> int:
    return qi(who, rule) + STARTING_QI


def set_total(who: Fighter, name: str, total: Callable[[], int], value: int) -> None:
    """Make a derived total come to this value, by a ruling on top of its formula."""
    far = 10_000  # so large that the formula's minimum cannot hide its true result
    who.rulings = {**who.rulings, name: far}
    who.rulings = {**who.rulings, name: value - total() + far}


def within_maxima(who: Fighter) -> None:
    who.hp, who.power = min(who.hp, max_hp(who)), min(who.power, max_power(who))
    if isinstance(who, Character):
        who.stress = min(who.stress, max_stress(who))
        who.sanity = min(who.sanity, max_sanity(who))


def damage_bonus(who: Fighter) -> str:
    """Signed dice, or nothing."""
    if isinstance(who, Foe) and who.creature == "occulis":  # its limbs are useless (p. 45)
        return ""
    bulk = who.score(Stat.STR) + who.score(Stat.SIZ)
    for most, dice in ((12, "-d6"), (16, "-d4"), (24, ""), (32, "+d4"), (40, "+d6")):
        if bulk <= most:
            return dice
    return f"+{2 + (bulk - 41) // 16}d6"


def level_of(stress: int, most: int) -> StressLevel:
    """By the numbers alone (pp. 8-9)."""
    if stress <= -2 * most:
        return StressLevel.FRACTURED
    if stress < -most:
        return StressLevel.TRAUMATISED
    return StressLevel.SHAKEN if stress < 0 else StressLevel.CALM


def stress_level(who: Character) -> StressLevel:
    """Regaining points ends neither an episode nor a fracture."""
    if who.fractured:
        return StressLevel.FRACTURED
    if who.episode_ends is not None:
        return StressLevel.TRAUMATISED
    return level_of(who.stress, max_stress(who))


def level_in_play(who: Character, options: Options) -> StressLevel:
    """With Stress switched off all are calm. Their state is kept for when it is switched on."""
    return stress_level(who) if options.stress else StressLevel.CALM


def lost(who: Fighter, options: Options) -> str:
    """Why only the judge may play them, if that is so (p. 10)."""
    if not isinstance(who, Character):
        return ""
    if level_in_play(who, options) is StressLevel.FRACTURED:
        return "fractured"
    return "" if who.sanity or not options.sanity else "permanently insane"


def arms(who: Fighter) -> tuple[Carried, ...]:
    """What they carry, and their fists unless they have something better."""
    natural = any(held.kind.kind == "natural" or held.id == "fist" for held in who.weapons)
    return who.weapons if natural else (*who.weapons, Carried("fist"))


# Whatever can be rolled on d100


@dataclass(frozen=True, slots=True)
class Rating:
    id: str
    name: str
    percent: int
    nature: Nature | None = None  # None for a characteristic roll, Stress and Sanity


def base_chance(skill_id: str, scores: Mapping[Stat, int]) -> int:
    skill = SKILLS[skill_id]
    return skill.base * scores[skill.times] if skill.times else skill.base


def varied_name(varied: re.Match[str]) -> str:
    how = f"×{varied['times']}" if varied["times"] else f" against {varied['force']}"
    return varied["stat"].upper() + how


def find_rating(who: Fighter, test: str) -> Rating | None:
    if test in ROLLS:
        return Rating(test, f"{ROLLS[test]} ({test.upper()}×5)", 5 * who.score(Stat(test)))
    if test in SKILLS:
        skill, percent = SKILLS[test], who.skills.get(test)
        if percent is None:
            percent = skill.base * (who.score(skill.times) if skill.times else 1)
        return Rating(test, skill.name, percent, "skill")
    if knack := who.knacks.get(test):
        return Rating(test, knack.name, who.skills.get(test, 0), knack.nature)
    if varied := VARIED.fullmatch(test):
        score, times = who.score(Stat(varied["stat"])), varied["times"]
        chance = score * int(times) if times else resistance(score, int(varied["force"]))
        return Rating(test, varied_name(varied), chance)
    if isinstance(who, Character):
        if test == "stress":
            return Rating(test, "Stress", 2 * max_stress(who))  # p. 6
        if test == "sanity":
            return Rating(test, "Sanity", who.sanity)
        if test == "edu" and who.edu:
            return Rating(test, "Know (EDU×5)", 5 * who.edu)
    return None


def rating(who: Fighter, test: str) -> Rating:
    found = find_rating(who, test)
    if found is None:
        raise Refusal(f"{who.called} has no “{test}” to roll.")
    return found


def id_of(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")[:64]


def learn(who: Fighter, name: str, percent: int, nature: Nature = "skill") -> Rating:
    """Set the rating of a listed skill, or of anything else under a name of its own."""
    key = id_of(name)
    if not key or key in RESERVED:
        raise Refusal(f"“{name}” cannot be the name of {an(nature)}. Choose another.")
    if key in SKILLS and nature != "skill":
        raise Refusal(f"{SKILLS[key].name} is a skill already. Give the {nature} another name.")
    if key not in SKILLS and key not in who.knacks:
        who.knacks = {**who.knacks, key: Knack(name, nature)}
    who.skills = {**who.skills, key: percent}
    return rating(who, key)


def expert_slots(percent: int) -> int:
    """One for each 25% begun (p. 23)."""
    return -(-percent // 25)


def issued(weapon_ids: tuple[str, ...]) -> tuple[Carried, ...]:
    return tuple(Carried(key) for key in dict.fromkeys(weapon_ids) if key in WEAPONS)
