"""Reading the twists of a fighter's magical conditions."""

from app.rules.dark_trails.model.effects import Twist
from app.rules.dark_trails.model.magic import Charm
from app.rules.dark_trails.model.pieces import Condition, Fighter


def all_twisted(who: Fighter, twist: Twist) -> list[Condition]:
    found = [c for c in who.conditions if c.charm and twist in c.charm.twists]
    return sorted(found, key=lambda condition: condition.serial)


def twisted(who: Fighter, twist: Twist) -> Condition | None:
    return next(iter(all_twisted(who, twist)), None)


def of(condition: Condition) -> Charm:
    assert condition.charm
    return condition.charm


def label(condition: Condition) -> str:
    """Its name, with whatever it has left to spend."""
    charm = condition.charm
    counts = charm and charm.pool and charm.twists & {Twist.SOAKS, Twist.CATS}
    return f"{condition.label} ({charm.pool})" if charm and counts else condition.label
