"""What the phone's shared screens are told of BRP."""

from app.rules.brp.commands.combat import Attack
from app.rules.brp.commands.readying import READIED
from app.rules.brp.model.book import CONTENT, Stat
from app.rules.brp.model.pieces import Character, Status
from app.rules.brp.views.act import COMPLEMENTS, attack_plan, barred, roll_plan
from app.rules.brp.views.field import foes
from app.rules.brp.views.fighters import brief, ratings, vitals
from app.rules.core.content import load
from app.rules.core.lens import Lens, Look
from app.rules.core.odds import percent
from app.rules.phone.shown import (
    Ally,
    Headstone,
    QuickRoll,
    ReadiedAction,
    epitaph_of,
    trouble_finder,
)

EPITAPHS = load(CONTENT / "epitaphs.yaml", list[str])


def quick_rolls(see: Lens, character_id: str) -> list[QuickRoll]:
    """The characteristics, and then the skills that they have studied, at their present chances."""
    who = see.get(Character, character_id)
    if who is None:
        return []
    tests: list[tuple[str, str, int | None]] = [(s, s.upper(), who.score(s)) for s in Stat]
    tests += [(line.id, line.name, None) for line in see(ratings, who.id) if line.trained]
    return [
        QuickRoll(test, name, f"{plan.percent}%", score, bool(see(barred, who.id)))
        for test, name, score in tests
        if (plan := see(roll_plan, who.id, test))
    ]


def ally(see: Lens, character_id: str) -> Ally | None:
    who, numbers = see(brief, character_id), see(vitals, character_id)
    if not (who and numbers and who.alive):
        return None
    dying = "Dies when the round ends" if who.status is Status.DYING else ""
    hp, down = numbers.hp, not who.standing
    return Ally(who.id, who.called, who.seat, hp, numbers.max_hp, down, who.troubles, dying)


def readied(see: Lens, character_id: str) -> ReadiedAction | None:
    who = see.get(Character, character_id)
    if who is None or not who.readied:
        return None
    command = READIED.validate_json(who.readied)
    name = target.name if (target := see(brief, command.target)) else "nobody"
    if not isinstance(command, Attack):
        return ReadiedAction("Give First Aid", name)
    chosen = command.model_dump(mode="json", exclude_defaults=True)
    chosen |= dict(zip(COMPLEMENTS, command.complements, strict=False))
    look = Look({key: str(value) for key, value in chosen.items()})
    plan = see(attack_plan, who.id, command.target, command.weapon, look)
    odds = percent(plan.good) if plan and plan.good is not None else ""
    return ReadiedAction(f"Attack {name}", f"{plan.name} {plan.percent}%" if plan else "", odds)


def headstone(see: Lens, character_id: str) -> Headstone | None:
    who = see.get(Character, character_id)
    stone = who and (who.name, who.called, who.profession, who.fate, epitaph_of(who, EPITAPHS))
    return Headstone(*stone) if stone else None


def standoff(see: Lens) -> bool:
    """Whether foes are in sight, so that a blow may come before the fight is begun."""
    return any(foe.alive for foe in see(foes))


VIEWS = (quick_rolls, ally, trouble_finder(ally), readied, headstone, standoff)
