"""The arithmetic of a new character: an Investigator, an Explorer (pp. 36-41) or a Survivor."""

from collections.abc import Iterable, Mapping

from app.rules.brp.calc import sheet
from app.rules.brp.model.book import (
    ARMOURS,
    PROFESSIONS,
    SKILLS,
    WEAPONS,
    Pick,
    Profession,
    Setting,
    Stat,
    skills_of,
)
from app.rules.brp.model.pieces import Draft
from app.rules.core.refusal import Refusal

DEFINING_BONUS = 3
MOVABLE_POINTS = 3
GIFTED = 16  # a priest or wizard with this much knows spells
YOUNGEST, POINTS_A_DECADE = 20, 20
# Where spare points go, after the skills of one's own weapons.
HANDY = ("dodge", "spot-hidden", "listen", "first-aid", "sneak", "climb", "psychology", "jump")


def dice_for(setting: Setting, stat: Stat) -> str:
    return "2d6+6" if setting is Setting.TOMBS or stat in (Stat.SIZ, Stat.INT) else "3d6"


def fairly_dealt(draft: Draft, scores: Mapping[Stat, int]) -> bool:
    rolled = draft.rolled
    if draft.setting is Setting.TOMBS:
        return sorted(scores.values()) == sorted(rolled.values())
    moved = sum(max(0, scores[stat] - rolled[stat]) for stat in Stat)
    kept = sum(scores.values()) == sum(rolled.values())
    return kept and moved <= MOVABLE_POINTS and all(3 <= score <= 21 for score in scores.values())


def professions(setting: Setting) -> dict[str, Profession]:
    explorer = setting is Setting.TOMBS
    listed = {key: one for key, one in PROFESSIONS.items() if bool(one.key) == explorer}
    return listed | {
        "custom": Profession(name="Your own", picks=("any",) * (8 if explorer else 10))
    }


def profession_of(draft: Draft) -> Profession:
    found = professions(draft.setting).get(draft.profession)
    if found is None:
        raise Refusal(f"There is no {draft.profession} in this setting.")
    return found


def learnable(setting: Setting) -> list[str]:
    """Nobody starts out knowing the Mythos."""
    return [key for key in skills_of(setting) if key != "cthulhu-mythos"]


def choices(setting: Setting, pick: Pick) -> list[str]:
    if pick == "any":
        return learnable(setting)
    kinds = ("melee",) if pick == "melee" else ("missile", "firearm")
    armed = {weapon.skill for weapon in WEAPONS.values() if weapon.kind in kinds}
    return [key for key in learnable(setting) if key in armed]


def suggested_picks(setting: Setting, profession: Profession) -> list[str]:
    taken: list[str] = []
    liked = (*(WEAPONS[key].skill for key in profession.kit), *HANDY)
    for pick in profession.picks:
        free = [key for key in choices(setting, pick) if key not in (*profession.skills, *taken)]
        taken.append(next(key for key in (*liked, *free) if key in free))
    return taken


def age_points(draft: Draft) -> int:
    """A Survivor's are doubled, unless they grew up after the end (p. 29)."""
    decades = max(0, (draft.age or 0) - YOUNGEST) // 10
    if draft.setting is Setting.END_OF_DAYS:
        return 0 if draft.profession == "custom" else 2 * POINTS_A_DECADE * decades
    return 0 if draft.setting is Setting.TOMBS else POINTS_A_DECADE * decades


def trade_pool(draft: Draft) -> int:
    if draft.setting is not Setting.TOMBS:
        return 300 + age_points(draft)
    key = profession_of(draft).key
    return 20 * (draft.scores[key] if key else max(draft.scores.values()))


def personal_pool(draft: Draft) -> int:
    explorer = draft.setting is Setting.TOMBS
    return 20 * max(draft.scores.values()) if explorer else 10 * draft.scores[Stat.INT]


def cap(draft: Draft) -> int:
    return 99 if draft.setting is Setting.TOMBS else 75


def casts(draft: Draft) -> bool:
    profession = profession_of(draft)
    return bool(profession.casts and profession.key and draft.scores[profession.key] >= GIFTED)


def start_of(draft: Draft, skill: str, personal: bool) -> int:
    """A skill's rating before this pool's points."""
    earlier = draft.trade_points.get(skill, 0) if personal else 0
    return sheet.base_chance(skill, draft.scores) + earlier


def room(draft: Draft, skill: str, personal: bool) -> int:
    return max(0, cap(draft) - start_of(draft, skill, personal))


def check_points(draft: Draft, points: Mapping[str, int], personal: bool) -> None:
    allowed = learnable(draft.setting) if personal else draft.trade
    for skill, spent in points.items():
        if skill not in allowed:
            raise Refusal(f"These points cannot go to {SKILLS[skill].name}.")
        if spent > room(draft, skill, personal):
            raise Refusal(f"{SKILLS[skill].name} cannot start above {cap(draft)}%.")
    pool = personal_pool(draft) if personal else trade_pool(draft)
    if (spent := sum(points.values())) > pool:
        raise Refusal(f"That comes to {spent} points, and there are {pool} to spend.")


def kit(draft: Draft) -> list[str]:
    """The profession's weapons. One whose skill was chosen in its place stands in for it."""
    usual = profession_of(draft).kit
    by_skill = {WEAPONS[key].skill: key for key in (*weapons_for(draft.setting), *usual)}
    chosen = [by_skill[skill] for skill in draft.trade if skill in by_skill]
    covered = {WEAPONS[key].ranged for key in chosen if key != "shield"}
    kept = [key for key in usual if key in chosen or WEAPONS[key].ranged not in covered]
    return list(dict.fromkeys((*kept, *chosen)))


def spread(draft: Draft, points: Mapping[str, int], personal: bool) -> dict[str, int]:
    """These points, with the rest of the pool shared among the skills, five at a time."""
    dealt = dict(points)
    left = (personal_pool(draft) if personal else trade_pool(draft)) - sum(dealt.values())
    armed = [WEAPONS[key].skill for key in kit(draft)]
    rounds: Iterable[Iterable[str]] = (
        ((*armed, *armed, *armed, *HANDY), learnable(draft.setting)) if personal else (draft.trade,)
    )
    for skills in rounds:
        before = None
        while left != before:
            before = left
            for skill in skills:
                more = min(5, left, room(draft, skill, personal) - dealt.get(skill, 0))
                dealt[skill], left = dealt.get(skill, 0) + more, left - more
    return {skill: spent for skill, spent in dealt.items() if spent}


def rating(draft: Draft, skill: str) -> int:
    return start_of(draft, skill, True) + draft.personal_points.get(skill, 0)


def ratings(draft: Draft) -> dict[str, int]:
    return {skill: rating(draft, skill) for skill in (*draft.trade_points, *draft.personal_points)}


def weapons_for(setting: Setting) -> list[str]:
    skills = skills_of(setting)
    return [key for key, one in WEAPONS.items() if one.skill in skills and one.kind != "natural"]


def armours_for(setting: Setting) -> list[str]:
    ancient = setting is Setting.TOMBS
    return [key for key, one in ARMOURS.items() if not one.alien and not (one.modern and ancient)]


def suggested_weapons(draft: Draft) -> tuple[str, ...]:
    """Their kit, and one for each other weapon skill that they have studied."""
    own, studied = kit(draft), ratings(draft)
    by_skill = {WEAPONS[key].skill: key for key in (*weapons_for(draft.setting), *own)}
    wanted = [skill for skill, key in by_skill.items() if skill in studied or key in own]
    wanted.sort(key=lambda skill: -studied.get(skill, 0))
    return tuple(by_skill[skill] for skill in wanted[:3])
