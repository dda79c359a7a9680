"""What a fighter's buttons do next. A foe's card, a volley and the Act screen all follow it."""

from dataclasses import dataclass, replace
from math import inf
from typing import Any

from app.rules.core.command import Act
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.calc.acting import Action, attack_with, can_act, hindrance
from app.rules.dark_trails.commands.characters.recovery import Recover
from app.rules.dark_trails.commands.combat.attack import Attack, is_ranged
from app.rules.dark_trails.commands.combat.contests import Grapple, Withdraw
from app.rules.dark_trails.commands.combat.weapon_care import CleanGuns, Draw, PickUp, Reload
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Carried, Fighter, Foe, Repair
from app.rules.dark_trails.model.trackers import Distance


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    command: Act | None  # None if it is impossible
    carried: Carried | None = None
    problem: str = ""  # why it is impossible, or else why the rules are against it
    short: bool = False  # even after closing in, the target is out of reach
    melee: bool = False

    @property
    def feet(self) -> float:
        """How far its attack carries. It is 0 for a blow."""
        ranges = self.carried and self.carried.kind.ranges
        return 0 if self.melee else ranges[-1] if ranges else inf

    @property
    def sent(self) -> dict[str, Any] | None:
        """The command as a button sends it."""
        if self.command is None:
            return None
        return {"type": self.command.type, **self.command.model_dump(exclude_defaults=True)}


def upkeep(who: Fighter, carried: Carried, boons: int = 0) -> Step | None:
    """What has to be done before this weapon will serve."""
    if carried.state is Repair.DROPPED:
        return Step("Pick up", PickUp(subject=who.id), carried)
    if carried.state is Repair.STUCK:
        return Step("Pull free", PickUp(subject=who.id), carried)
    if carried.state is Repair.FOULED:
        return Step("Clean", CleanGuns(subject=who.id), carried)
    if weapons.needs_reloading(who, carried):
        return Step("Reload", Reload(subject=who.id, weapon=carried.id, boons=boons), carried)
    empty = carried.state is Repair.READY and weapons.fault(who, carried)
    if empty and weapons.scattered(who, carried) and (carried.kind.gun or not isinstance(who, Foe)):
        return Step("Pick up", PickUp(subject=who.id), carried)
    return None


def change_of_weapon(who: Fighter, carried: Carried) -> Step | None:
    """In place of one that is broken or has nothing to shoot, another that can serve."""
    if not (problem := weapons.fault(who, carried)):
        return None
    ready = [other for other in who.weapons if not weapons.fault(who, other)]
    for other in ready or [other for other in who.weapons if upkeep(who, other)]:
        draw = Draw(subject=who.id, weapon=weapons.key_of(who, other))
        return Step(f"Draw the {other.kind.short_name or other.kind.name}", draw, other, problem)
    return None


def way_out(who: Fighter, rival: Fighter | None) -> Step | None:
    """The action that a condition demands of them before any other."""
    if hold := who.flagged(Flag.HELD):
        if hold.versus is None:
            return Step("Break free", Recover(subject=who.id, condition=hold.key))
        holder = rival.id if rival and hold.concerns(rival) else hold.versus
        return Step("Break free", Grapple(subject=who.id, target=holder))
    for condition in (*who.all_flagged(Flag.MUST_RECOVER), *who.all_flagged(Flag.COMPELLED)):
        if condition.until is Until.EFFORT:
            recover = Recover(subject=who.id, condition=condition.key)
            return Step(condition.kind.remedy or "Recover", recover)
    fleeing = who.flagged(Flag.MUST_FLEE) or (rival and who.flagged(Flag.SHUNS, rival))
    if fleeing and not hindrance(who, Action.WITHDRAW):
        return Step("Withdraw", Withdraw(subject=who.id))
    return None


def longest_range(foe: Foe) -> float:
    """In feet, with any weapon that serves or can be made to. It is 0 for blows alone."""
    kinds = [one.kind for one in foe.weapons if not weapons.fault(foe, one) or upkeep(foe, one)]
    shooting = [kind for kind in kinds if is_ranged(kind, thrown=False)]
    return max((kind.ranges[-1] if kind.ranges else inf for kind in shooting), default=0)


def foe_steps(foe: Foe, target: Fighter, distance: Distance, stride: int | None) -> list[Step]:
    """Any way out, then one for each weapon. Fists come first if it holds none that can serve."""
    spent = all(weapons.fault(foe, one) and not upkeep(foe, one) for one in foe.weapons)
    arms = (weapons.fists(foe), *foe.weapons) if spent or not foe.held else foe.weapons
    steps = [_with_weapon(foe, carried, target, distance, stride) for carried in arms]
    return [first, *steps] if can_act(foe) and (first := way_out(foe, target)) else steps


def _with_weapon(
    foe: Foe, carried: Carried, target: Fighter, distance: Distance, stride: int | None
) -> Step:
    step, action = upkeep(foe, carried), Action.PLAIN
    if step is None:
        attack = Attack(subject=foe.id, target=target.id, weapon=carried.id)
        try:
            [(_, aim)] = attack.aims(foe, distance, stride)
        except Refusal as refusal:
            state = "empty" if carried.state is Repair.READY else carried.state
            verb = state.capitalize() if weapons.fault(foe, carried) else "Too far"
            return Step(verb, None, carried, str(refusal))
        way, action = attack.approach(foe, distance, stride), attack_with([aim])
        verb = "Shoot" if aim.band else "Strike"
        step = Step(verb, attack, carried, short=bool(way and way.short), melee=not aim.band)
    hindered = hindrance(foe, action, target)
    # A berserk foe still has to reload.
    if hindered and (action or hindered.bars or not foe.flagged(Flag.MUST_ATTACK)):
        return replace(step, problem=hindered.text)
    return step
