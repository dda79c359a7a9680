"""A character as a printed sheet has them: free of every spell and trouble that will pass."""

from dataclasses import dataclass, replace

from app.rules.brp.calc import sheet
from app.rules.brp.model.book import ARMOURS, Stat
from app.rules.brp.model.pieces import Character, Options
from app.rules.brp.views.fighters import Arm, Line, arms_of, ratings_of
from app.rules.core.lens import Lens
from app.rules.core.words import minus


@dataclass(slots=True)
class PaperSheet:
    scores: dict[str, int]
    max_hp: int
    major_wound: int
    max_power: int
    max_stress: int
    damage_bonus: str
    hindrance: int  # what their armour takes off physical skills
    ratings: list[Line]
    arms: list[tuple[Arm, str]]  # each with the name of its skill
    lowered: dict[str, int]  # scores as they stand for now
    bonuses: dict[str, int]  # to every chance for now, by the condition's name


def paper_sheet(see: Lens, character_id: str) -> PaperSheet | None:
    now = see.get(Character, character_id)
    if now is None:
        return None
    who = replace(now, conditions=())
    return PaperSheet(
        scores={stat.value: who.score(stat) for stat in Stat},
        max_hp=sheet.max_hp(who),
        major_wound=sheet.major_wound(who),
        max_power=sheet.max_power(who),
        max_stress=sheet.max_stress(who),
        damage_bonus=minus(sheet.damage_bonus(who)),
        hindrance=ARMOURS[who.wears].hinders if who.wears in ARMOURS else 0,
        ratings=ratings_of(who, see.one(Options)),
        arms=[(arm, sheet.rating(who, arm.kind.skill).name) for arm in arms_of(who)],
        lowered={s.value: now.score(s) for s in Stat if now.score(s) != who.score(s)},
        bonuses={one.name: one.bonus for one in now.conditions if one.bonus},
    )
