"""What a weapon's button does next. A foe's card, a volley and the Act screen all follow it."""

from dataclasses import dataclass
from typing import Any

from app.rules.core.command import Act
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.commands.combat.weapon_care import CleanGuns, PickUp, Reload
from app.rules.dark_trails.model.pieces import Carried, Fighter, Foe, Repair


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    command: Act | None  # None when nothing can be done, and `problem` says why
    carried: Carried
    problem: str = ""

    @property
    def sent(self) -> dict[str, Any] | None:
        """The command as a button sends it."""
        command = self.command
        return command and {"type": command.type, **command.model_dump(exclude_defaults=True)}


def upkeep(who: Fighter, carried: Carried) -> Step | None:
    """What has to be done before this weapon will serve."""
    if carried.state is Repair.DROPPED:
        return Step("Pick up", PickUp(subject=who.id), carried)
    if carried.state is Repair.FOULED:
        return Step("Clean", CleanGuns(subject=who.id), carried)
    if weapons.needs_reloading(carried):
        return Step("Reload", Reload(subject=who.id, weapon=carried.id), carried)
    return None


def foe_steps(foe: Foe, target: Fighter, feet: int | None) -> list[Step]:
    """One for each weapon, and for its fists if it holds none or none will ever serve."""
    spent = all(weapons.fault(foe, one) and not upkeep(foe, one) for one in foe.weapons)
    arms = (weapons.fists(foe), *foe.weapons) if spent or not foe.held else foe.weapons
    return [upkeep(foe, carried) or _attack(foe, carried, target, feet) for carried in arms]


def _attack(foe: Foe, carried: Carried, target: Fighter, feet: int | None) -> Step:
    attack = Attack(subject=foe.id, target=target.id, weapon=carried.id)
    try:
        [(_, aim)] = attack.aims(foe, feet)
    except Refusal as refusal:
        state = "empty" if carried.state is Repair.READY else carried.state
        verb = state.capitalize() if weapons.fault(foe, carried) else "Too far"
        return Step(verb, None, carried, str(refusal))
    return Step("Shoot" if aim.band else "Strike", attack, carried)
