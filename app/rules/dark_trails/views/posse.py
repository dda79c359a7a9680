"""What the shared screens about the posse are told of Dark Trails."""

from typing import Any

from app.rules.core.lens import Lens, Look
from app.rules.dark_trails.commands.characters.gear import portable
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.model.book import Calibre
from app.rules.dark_trails.model.pieces.fighters import Carried, Character, Foe
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.pieces.wagon import Rack
from app.rules.dark_trails.views.act import act, foe_buttons
from app.rules.dark_trails.views.fighters import arms
from app.rules.dark_trails.views.targets import as_far_as, stride
from app.rules.phone.moving import running
from app.rules.posse.views import Load, loads
from app.rules.posse.wagon import rack_keys


def _weapon(carried: Carried, key: str) -> Load:
    note = f"{carried.loaded} of {carried.kind.load} loaded" if carried.kind.load else ""
    return Load(carried.kind.name, {"weapon": key}, note=note)


def _rounds(held: dict[Calibre, int]) -> list[Load]:
    return [Load(f"{kind.round.capitalize()}s", {"rounds": kind}, n) for kind, n in held.items()]


def stowable(see: Lens, character_id: str) -> list[Load]:
    who = see.get(Character, character_id)
    if who is None:
        return []
    keyed = zip(who.weapons, see(arms, who.id)[not who.held :], strict=True)  # less bare hands
    weapons = [_weapon(carried, arm.key) for carried, arm in keyed if portable(who, carried)]
    return weapons + _rounds(who.rounds) + loads(who.items)


def racked(see: Lens) -> list[Load]:
    rack = see.get(Rack, Rack.id) or Rack()
    return [*map(_weapon, rack.weapons, rack_keys(rack.weapons)), *_rounds(rack.rounds)]


def day_of(see: Lens, clock: int) -> int:
    return clock // DAY + 1


def plain_attack(see: Lens, character_id: str) -> tuple[str, dict[str, Any]] | None:
    """The big button that their phone would show: its words, and its command."""
    found = see(act, character_id, Look())
    if found is None or found.command is None:
        return None
    if found.short and found.target:
        run = running(character_id, found.command["target"])
        return f"Run at {found.target.name}, who is out of reach", run
    at = f": {found.target.name}, {found.weapon}" if found.dice and found.target else ""
    if found.caution:
        return f"{found.verb} anyway{at}, {found.caution}", found.command
    return found.verb + at + "".join(f", {odds}" for odds in found.odds[:1]), found.command


def foe_falls_short(see: Lens, foe_id: str) -> int:
    """By how many feet its first attack would, even after closing in."""
    steps = [step for step, _ in see(foe_buttons, foe_id)[:1] if not step.problem]
    attack = steps[0].command if steps else None
    if not isinstance(attack, Attack) or (left := see(stride, foe_id, attack.target)) is None:
        return 0
    foe, feet = see.get(Foe, foe_id), see(as_far_as, foe_id, attack.target, None)
    way = attack.approach(foe, feet, left) if foe else None
    return way.short if way else 0


VIEWS = (foe_falls_short, stowable, racked, day_of, plain_attack)
