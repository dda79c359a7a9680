"""The targets on offer for an attack, and the one that is chosen by default."""

from copy import copy
from dataclasses import dataclass

from app.rules.common.views import apart
from app.rules.core.lens import Lens, Look
from app.rules.dark_trails.calc import acting
from app.rules.dark_trails.calc.sheet import speed
from app.rules.dark_trails.commands.combat.steps import longest_range
from app.rules.dark_trails.model.pieces.fighters import Character, Cover, Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.dark_trails.model.trackers import Chase, Distance
from app.rules.dark_trails.views.field import gangs, posse, setting
from app.rules.dark_trails.views.fighters import Brief, brief, fighter
from app.rules.dark_trails.views.troupe import measured_feet
from app.rules.phone.moving import stride_left
from app.rules.scenery.sight.aiming import can_strike, caution, lost_to_view, too_far, walled


@dataclass(slots=True)
class Target:
    key: str  # a fighter's id, or a horde's
    id: str
    name: str
    detail: str
    standing: bool


def _target(see: Lens, fighter_id: str) -> Target | None:
    who = see(fighter, fighter_id)
    if who is None or lost_to_view(see, fighter_id):
        return None
    cover = "in the open" if who.cover is Cover.NONE else f"{who.cover} cover"
    words = ["hurt"] * who.hurt + [c.label.lower() for c in who.conditions[:1]] + [cover]
    detail = ", ".join(words[:2]) if who.alive else who.status
    return Target(who.id, who.id, who.name, detail.capitalize(), who.alive)


def _horde_target(see: Lens, gang_id: str) -> Target | None:
    """A shot at "a zombie" goes to a wounded one first."""
    horde = next((gang for gang in see(gangs) if gang.id == gang_id), None)
    members = [member for member in horde.members if not member.hidden] if horde else []
    members = [member for member in members if not lost_to_view(see, member.id)]
    if not horde or not members:
        return None
    standing = [member for member in members if member.standing]
    hurt = [member for member in standing if (who := see(fighter, member.id)) and who.hurt]
    first = (hurt or standing or members)[0]
    detail = f"{len(standing)} standing" + (f", {len(hurt)} hurt" if hurt else "")
    return Target(horde.id, first.id, horde.name, detail, bool(standing))


def targets(see: Lens, of_foes: bool) -> list[Target]:
    """The other side. The dead keep their place, so that nothing jumps under a thumb."""
    if of_foes:
        found = [see(_target, who.id) for who in see(posse) if who.alive]
    else:
        found = []
        for gang in see(gangs):
            members = [] if gang.horde else [see(_target, foe.id) for foe in gang.members]
            found += members or [see(_horde_target, gang.id)]
    return [target for target in found if target]


def marks(see: Lens, of_foes: bool) -> list[Target]:
    """The targets still standing, without their details, so that a wound redraws no odds."""
    return [Target(t.key, t.id, t.name, "", True) for t in see(targets, of_foes) if t.standing]


def _prey(see: Lens, character_id: str) -> Character | None:
    """A character with only the fields that `acting.quarry` reads, so a wound redraws no foe."""
    who = see.get(Character, character_id)
    return who and Character(
        id=who.id, name=who.name, seat=who.seat, status=who.status, rank=who.rank, luck=who.luck,
        conditions=who.conditions, hp=1, max_hp=1, occupation="", grit=0, max_grit=0,
    )  # fmt: skip


def _all_prey(see: Lens) -> list[Character]:
    return [found for who in see(posse) if (found := see(_prey, who.id))]


def unhurt(see: Lens, foe_id: str) -> Foe | None:
    """A foe at full health and out of melee, so that an attack on it redraws none of its odds."""
    foe = copy(see.get(Foe, foe_id))
    if foe:
        foe.hp, foe.engaged = foe.max_hp, None
    return foe


def quarry(see: Lens, foe_id: str) -> Brief | None:
    foe = see(unhurt, foe_id) if see.judge else None
    if foe is None:
        return None
    unreached = see(walled, foe_id), see(too_far, foe_id, longest_range(foe))
    found = acting.quarry(foe, see(_all_prey), *unreached)
    return see(brief, found.id) if found else None


def chosen_target(see: Lens, who: Fighter, look: Look, melee: bool) -> Target | None:
    friend = see(_target, look["friend"]) if look.get("friend", who.id) != who.id else None
    if friend and friend.standing:
        return friend
    standing = see(marks, isinstance(who, Foe))
    if melee and all(target.key != look.get("target") for target in standing):
        standing = [one for one in standing if can_strike(see, who.id, one.id)] or standing
    last = see(quarry, who.id) if isinstance(who, Foe) else see(brief, who.aim)
    for wanted in (look.get("target"), *((last.id, last.side) if last else ())):
        for target in standing:
            if target.key == wanted:
                return target
    clear = (target for target in standing if not caution(see, who.id, target.id))
    return next(clear, standing[0]) if standing else None


def as_far_as(see: Lens, who: str, target: str, ranges: tuple[int, ...] | None) -> Distance:
    """The far edge of the target's range band, so that a step within it changes no odds."""
    if (chase := see.get(Chase, "chase")) and chase.runs(who):
        return chase.lead
    if feet := see(measured_feet, who, target):
        return next((reach for reach in ranges or () if feet <= reach), feet)
    return see(setting)[1] and (see(apart, who, target) or see(setting)[1])


def stride(see: Lens, fighter_id: str, target_id: str) -> int | None:
    """How far an attack may close in, if there is no map."""
    free = see(setting)[1] and see(apart, fighter_id, target_id)
    who = see.get(Fighter, fighter_id) if free else None
    return stride_left(who, speed(who), see.one(Scene)) if who else None
