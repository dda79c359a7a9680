"""The view that the JSON API gives, made from the same views as the pages."""

from dataclasses import asdict
from typing import Any

from app.rules.brp.model.pieces import Draft
from app.rules.brp.views import field, fighters
from app.rules.common import views
from app.rules.core.lens import Lens


def _fighter(see: Lens, fighter_id: str) -> dict[str, Any]:
    who = see(fighters.brief, fighter_id)
    assert who
    shown: dict[str, Any] = {
        name: getattr(who, name) for name in ("id", "name", "status", "hurt", "ac")
    }
    shown["conditions"] = [asdict(condition) for condition in who.conditions]
    numbers, build = see(fighters.vitals, fighter_id), see(fighters.build, fighter_id)
    if numbers and build:
        lines = see(fighters.ratings, fighter_id)
        shown |= asdict(numbers) | {
            "characteristics": build.scores,
            "damage_bonus": build.damage_bonus.replace("−", "-"),
            "skills": {line.id: line.percent for line in lines},
            "expert_skills": {line.id: line.expertise for line in lines if line.expertise},
            "ticks": [line.id for line in lines if line.ticked],
            "weapons": [
                {"id": arm.id, "name": arm.kind.name, "broken": arm.broken, "shots": arm.shots}
                for arm in see(fighters.arms, fighter_id)
            ],
            "spells": build.spells,
        }
        if who.foe:
            shown |= {"hidden": who.hidden, "veiled": who.veiled, "eyes": build.eyes}
    if mind := see(fighters.mind, fighter_id):
        plea = see(field.plea, fighter_id)
        shown |= {
            "seat": who.seat,
            "profession": who.kind,
            "stress": mind.stress,
            "max_stress": mind.max_stress,
            "stress_level": mind.level,
            "sanity": mind.sanity,
            "experience_rolls": [lesson.id for lesson in see(fighters.lessons, fighter_id)],
            "asking": plea.test if plea else None,
        }
    return shown


def api_view(see: Lens) -> dict[str, Any]:
    scene = see(field.scene)
    return views.api_view(see, _fighter) | {
        "decks": [],
        "drafts": [
            {
                name: getattr(draft, name)
                for name in ("id", "name", "seat", "step", "rolled", "spells")
            }
            for draft in see.all(Draft)
        ],
        "time": scene.time,
        "ley": scene.ley,
        "round": scene.round if scene.fighting else None,
        "order": see(field.order),
        "for_the_judge": [
            {name: getattr(asked, name) for name in ("id", "subject", "title", "text", "choices")}
            for asked in see(field.for_the_judge)
        ],
        "questions": [
            {"id": q.id, "text": q.text, "test": q.test, "loss": q.loss}
            | {"waiting": [who.id for who in q.waiting]}
            for q in see(field.questions)
        ],
    }
