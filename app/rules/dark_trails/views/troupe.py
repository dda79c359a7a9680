"""What the map and the TV are told of Dark Trails."""

from app.rules.core.lens import Lens
from app.rules.dark_trails.calc.aiming import band_at
from app.rules.dark_trails.calc.sheet import speed
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.dark_trails.views.field import is_turn_of, posse, scene, whose_turn
from app.rules.people import views as people_views
from app.rules.scenery.measuring import gap
from app.rules.scenery.troupe import Billing, Figure, figure_of


def figure(see: Lens, fighter_id: str) -> Figure | None:
    who = see.get(Fighter, fighter_id)
    if who is None:
        return people_views.figure(see, fighter_id)
    shown = figure_of(see, who, who.standing, (who.hp, who.max_hp), {"friend": who.id})
    troubles = [condition.label for condition in who.suffers()] if who.alive else []
    shown.troubles = tuple(troubles if who.standing else [who.status.capitalize(), *troubles])
    shown.acting = who.standing and see(is_turn_of, who.side)
    shown.speed = speed(who)
    return shown


def billing(see: Lens) -> Billing:
    now = see(scene)
    if not now.fighting:
        return Billing(now.time)
    up, coming = see(whose_turn)
    return Billing(now.time, now.round, up, coming, now.turn if up else None)


def measured_feet(see: Lens, attacker: str, target: str) -> int | None:
    measured = gap(see, attacker, target)
    return measured.feet if measured else None


def band_for(see: Lens, fighter_id: str, weapon_id: str, feet: int) -> str:
    """For the judge. Blank if it is out of range."""
    who = see.get(Fighter, fighter_id) if see.judge else None
    kinds = [one.kind for one in who.weapons if one.id == weapon_id] if who else []
    return (band_at(kinds[0], feet) or "") if kinds else ""


def _beside(see: Lens, one: str, other: str) -> bool:
    measured = gap(see, one, other)
    return bool(measured and measured.in_reach)


def crowding(see: Lens, foe_id: str) -> list[str]:
    """The characters that a miss at this foe could hit."""
    return [who.id for who in see(posse) if who.standing and see(_beside, foe_id, who.id)]


def in_melee(see: Lens, fighter_id: str) -> bool:
    """Whether an enemy is beside them on the map or, off it, trading blows with them."""
    who = see.get(Fighter, fighter_id)

    def fights(other: Fighter | None) -> bool:
        if not (who and other and other.standing) or other.secret or other is who:
            return False
        engaged = other.id == who.engaged or other.engaged == who.id
        if apart := gap(see, who.id, other.id):
            return apart.in_reach and (engaged or not other.allied(who))
        return engaged

    return any(fights(see.get(Fighter, other)) for other in see.ids(Fighter))
