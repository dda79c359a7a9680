"""What the shared screens about the posse are told of BRP."""

from typing import Any

from app.rules.brp.calc import sheet
from app.rules.brp.commands.posse import carried, gear_of
from app.rules.brp.model.pieces import DAY, WEEK, Carried, Character, Rack, Scene
from app.rules.brp.views.act import attack_plan, targets
from app.rules.brp.views.fighters import arms
from app.rules.brp.views.phone import headstone
from app.rules.core.lens import Lens
from app.rules.journal.graves import Grave
from app.rules.phone.moving import running
from app.rules.posse.views import Load, loads
from app.rules.posse.wagon import rack_keys
from app.rules.scenery.sight.aiming import caution


def _weapon(held: Carried, key: str) -> Load:
    return Load(held.kind.name, {"weapon": key}, note="Broken" if held.broken else "")


def stowable(see: Lens, character_id: str) -> list[Load]:
    who = see.get(Character, character_id)
    return [_weapon(held, held.id) for held in who.weapons] + loads(gear_of(who)) if who else []


def to_give(see: Lens, character_id: str) -> list[str]:
    return carried(who) if (who := see.get(Character, character_id)) else []


def racked(see: Lens) -> list[Load]:
    rack = see.get(Rack, Rack.id) or Rack()
    return [*map(_weapon, rack.weapons, rack_keys(rack.weapons))]


def healing_weeks(see: Lens, days: int) -> list[tuple[str, int]]:
    """Each who is hurt, and how many weeks of healing they would complete in these days."""
    now = see.one(Scene).clock
    return [
        (who.called, (now + days * DAY - (who.hurt_since or now)) // WEEK)
        for who in see.all(Character)
        if who.alive and who.hp < sheet.max_hp(who)
    ]


def day_of(see: Lens, clock: int) -> int:
    return clock // DAY + 1


def plain_attack(see: Lens, character_id: str) -> tuple[str, dict[str, Any]] | None:
    """Their first weapon that reaches a foe: the button's words, and its command."""
    whole = [arm for arm in see(arms, character_id) if not arm.fault]
    living = (foe for foe in see(targets, False) if foe.alive)
    in_view = [foe for foe in living if not caution(see, character_id, foe.id)]
    if not (whole and in_view):
        return None
    near = [foe for foe in in_view if not caution(see, character_id, foe.id, melee=True)]
    reaching = whole if near else [arm for arm in whole if arm.kind.ranged]
    arm, foe = (reaching or whole)[0], (near or in_view)[0]
    if not (plan := see(attack_plan, character_id, foe.id, arm.id)):
        return None
    if plan.short:
        return f"Run at {foe.name}, who is out of reach", running(character_id, foe.id)
    if plan.caution:
        return f"{arm.kind.name} anyway: {foe.name}, {plan.caution}", plan.command
    odds = "" if plan.good is None else f", {plan.good:.0%}"
    return f"{arm.kind.name}: {foe.name}{odds}", plan.command


def _grave(see: Lens, character_id: str) -> Grave | None:
    who = see.get(Character, character_id)
    if who is None or who.alive or not (stone := see(headstone, who.id)):
        return None
    return Grave(who.id, who.name, who.seat, stone.trade, stone.fate, epitaph=stone.epitaph)


def boot_hill(see: Lens) -> list[Grave]:
    return see.each(_grave, Character)


VIEWS = (boot_hill, stowable, to_give, racked, healing_weeks, day_of, plain_attack)
