"""What the judge's form for a person shows of their creature."""

from app.rules.adventures.shelf import shelf
from app.rules.brp.calc.d100 import half_up
from app.rules.brp.model.book import SKILLS, WEAPONS, Creature, Stat
from app.rules.core.lens import Lens
from app.rules.people.particulars import creature_called


def usual_numbers(see: Lens, name: str) -> dict[str, tuple[str, object]]:
    """For each of a person's `Numbers`, its label and what it is if left blank."""
    found = creature_called(see(shelf), name) or creature_called(see(shelf), "")
    if found is None:
        return {}
    creature: Creature = found.value
    weapon = WEAPONS[next(iter(creature.weapons), "fist")]
    skill = SKILLS[weapon.skill]
    return {
        "ac": ("Armour", creature.armour),
        "hp": ("Hit points", half_up(creature.stock[Stat.CON] + creature.stock[Stat.SIZ])),
        "attack": ("Attack", weapon.name),
        "to_hit": ("Attack %", creature.skills.get(skill.name, skill.base)),
        "damage": ("Damage", weapon.damage),
    }
