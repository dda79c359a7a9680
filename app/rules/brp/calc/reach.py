"""How far a fighter moves and a weapon reaches when there is no map, in metres.

The fanzine gives no rule for either, so these are house rulings.
"""

from math import inf

from app.rules.brp.calc import sheet
from app.rules.brp.model.book import Weapon
from app.rules.brp.model.pieces import Fighter, Ill, Scene
from app.rules.phone import moving
from app.rules.scenery.pieces import FEET, Reader

ARMS_REACH = 2
SPEED = 15  # in a round, and still with an action


def speed(who: Fighter) -> int:
    return 0 if who.has(Ill.LIFTED) else SPEED


def speed_in_feet(who: object) -> float | None:
    return speed(who) * FEET["m"] if isinstance(who, Fighter) else None


def range_in_feet(arm: Weapon) -> float:
    return (arm.range or 0) * FEET["m"]


def range_on_a_map(who: Fighter) -> float:
    """With the first weapon that is whole. The map refuses no missile, and 0 is a blow's reach."""
    held = next(held for held in sheet.arms(who) if not held.broken)
    return inf if held.kind.ranged else 0


def approach(state: Reader, who: Fighter, target: Fighter, arm: Weapon) -> moving.Approach | None:
    """How they close in to attack. A missile weapon reaches twice its range."""
    reach = 2 * (arm.range or 0) if arm.ranged else ARMS_REACH
    apart, scene = moving.off_the_map(state, who, target), state.get(Scene, Scene.id)
    if not (reach and apart and scene):
        return None
    return moving.approach(apart, reach, moving.stride_left(who, speed(who), scene))
