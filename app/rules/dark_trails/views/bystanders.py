"""What the judge's form for a person shows of their creature."""

from app.rules.adventures.shelf import shelf
from app.rules.core.lens import Lens
from app.rules.dark_trails.model.creatures import Creature, FoeAttack
from app.rules.people.particulars import creature_called


def usual_numbers(see: Lens, name: str) -> dict[str, tuple[str, object]]:
    """For each of a person's `Numbers`, its label and what it is if left blank."""
    found = creature_called(see(shelf), name) or creature_called(see(shelf), "")
    if found is None:
        return {}
    creature: Creature = found.value
    attack = next(iter(creature.attacks), FoeAttack(name="Attack"))
    weapon = see(shelf).all("weapons").get(attack.weapon or "")
    damage = attack.damage or (next(iter(weapon.damage.values()), "") if weapon else "")
    return {
        "ac": ("AC", creature.ac),
        "hp": ("Hit points", creature.usual_hp),
        "attack": ("Attack", weapon.name if weapon else attack.name),
        "to_hit": ("To hit", attack.bonus),
        "damage": ("Damage", damage),
    }
