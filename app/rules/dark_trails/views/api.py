"""The view that the JSON API gives, made from the same views as the pages."""

from typing import Any

from app.rules.common import views
from app.rules.core.lens import Lens
from app.rules.core.state import Seat
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.views import calls, careers, field, fighters
from app.rules.dark_trails.views.belongings import api_choice, api_magic


def _fighter(see: Lens, fighter_id: str) -> dict[str, Any]:
    who, numbers = see(fighters.fighter, fighter_id), see(fighters.numbers, fighter_id)
    assert who
    shown: dict[str, Any] = {
        "id": who.id,
        "name": who.name,
        "status": who.status,
        "hurt": who.hurt,
        "ac": who.ac,
        "cover": who.cover,
        "conditions": [
            {"id": c.id, "key": c.key, "name": c.label, "left": c.left} for c in who.conditions
        ],
    }
    if numbers:
        shown |= {
            name: getattr(numbers, name)
            for name in ("hp", "max_hp", "level", "abilities", "saves", "speed", "boons", "hexes")
        }
        shown["weapons"] = [
            {name: getattr(w, name) for name in ("id", "key", "name", "loaded", "spare", "state")}
            for w in numbers.weapons
            if w.id != "unarmed"
        ]
    if person := see(fighters.person, fighter_id):
        shown |= {
            name: getattr(person, name)
            for name in ("seat", "occupation", "grit", "max_grit", "birth_sign", "cents")
        }
    if (standing := see(careers.standing, fighter_id)) and (pack := see(careers.pack, fighter_id)):
        shown |= {
            "class": standing.class_id,
            "title": standing.title,
            "xp": standing.xp,
            "path": standing.path,
            "signature": list(standing.signature),
            "items": [{"name": it.name, "count": it.count, "note": it.note} for it in pack.items],
            "rounds": pack.rounds,
        }
        shown |= see(api_magic, fighter_id)
    if secrets := see(fighters.secrets, fighter_id):
        shown |= {"hit_dice": secrets.hit_dice, "hidden": secrets.hidden, "veiled": secrets.veiled}
    return shown


def api_view(see: Lens) -> dict[str, Any]:
    scene = see(field.scene)
    decks = {seat: see(fighters.deck, seat) for seat in see.ids(Seat)}
    asked = see.each(calls.question, Question)
    return views.api_view(see, _fighter) | {
        "decks": [{"seat": seat, "left": deck[0]} for seat, deck in decks.items() if deck],
        "time": scene.time,
        "distance": scene.distance,
        "round": scene.round if scene.fighting else None,
        "order": see(field.order),
        "questions": [
            {"id": q.id, "text": q.text, "test": q.test, "dc": q.dc}
            | {"waiting": [row.id for row in q.waiting]}
            | see(api_choice, q.id)
            for q in asked
        ],
    }
