"""The field as a whole: hands, gangs and the order of turns."""

from collections import defaultdict
from dataclasses import dataclass

from app.rules.common.foes import gang_name, number_in_name
from app.rules.core.lens import Lens
from app.rules.core.state import JUDGE, Seat
from app.rules.dark_trails.calc.acting import can_act
from app.rules.dark_trails.calc.durations import time_of_day
from app.rules.dark_trails.calc.sides import at_half
from app.rules.dark_trails.commands.characters.recovery import Care, daily_healing, mending
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe, Status
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.scene import HOUR, Scene
from app.rules.dark_trails.views.fighters import Brief, brief, clock, secrets, vitals

HORDE = 6  # a gang this large is one card and one target


@dataclass(slots=True)
class Gang:
    id: str
    name: str
    members: list[Brief]

    @property
    def horde(self) -> bool:
        return len(self.members) >= HORDE

    @property
    def standing(self) -> list[Brief]:
        return [member for member in self.members if member.standing]


def posse(see: Lens, absent_too: bool = False) -> list[Brief]:
    return [who for who in see.each(brief, Character, absent_too) if not who.buried]


def departed(see: Lens, seat: str) -> list[Brief]:
    """A seat's characters who have been buried, or have retired."""
    return [who for who in see.each(brief, Character) if who.buried and who.side == seat]


def hand(see: Lens, seat: str, absent_too: bool = False) -> list[Brief]:
    """A seat's characters, in marching order."""
    folk = see(posse, True) if absent_too else see(posse)
    return sorted((who for who in folk if who.side == seat), key=lambda who: who.number)


def gangs(see: Lens) -> list[Gang]:
    found: dict[str, list[Brief]] = {}
    like: dict[str | None, list[str]] = {}
    for foe in see.each(brief, Foe):
        found.setdefault(foe.side, []).append(foe)
        if foe.alive and not foe.hidden:
            like.setdefault(foe.kind, []).append(foe.side)

    def name(first: Brief, *rest: Brief) -> str:
        if not rest:
            return first.name
        alive = any(member.alive for member in (first, *rest))
        return gang_name(first.kind or "", first.side, like.get(first.kind, ()) if alive else ())

    return [Gang(key, name(*members), members) for key, members in found.items()]


def gang_conditions(see: Lens, gang_id: str) -> dict[str, list[str]]:
    """Each condition in a gang, with the numbers of those standing who bear it."""
    found, borne = see(gang, gang_id), defaultdict(list)
    for member in found.standing if found else ():
        for label in see(_condition_labels, member.id):
            borne[label].append(see(box_number, member.id))
    return dict(borne)


def _condition_labels(see: Lens, foe_id: str) -> list[str]:
    foe = see.get(Foe, foe_id)
    return [*dict.fromkeys(condition.label for condition in foe.suffers())] if foe else []


def box_number(see: Lens, foe_id: str) -> str:
    """What marks one of a horde: the number in its name, or else its place in the gang."""
    foe = see(brief, foe_id)
    return str(number_in_name(foe.name, foe.kind or "") or foe.number) if foe else ""


def gang(see: Lens, gang_id: str) -> Gang | None:
    return next((found for found in see(gangs) if found.id == gang_id), None)


def shaken(see: Lens, gang_id: str) -> bool:
    """Whether morale is due: a leader has fallen, or they are at half (p. 74)."""
    found = see(gang, gang_id)
    if found is None or not found.standing:
        return False
    first = found.standing[0].id
    hidden, sheet_of_first = see(secrets, first), see(vitals, first)
    if not hidden or not sheet_of_first or hidden.fearless:
        return False
    hp, max_hp = sheet_of_first.hp, sheet_of_first.max_hp
    mauled = at_half(len(found.standing), len(found.members), hp, max_hp)
    return hidden.leaderless or (mauled and not hidden.morale_tested)


@dataclass(slots=True)
class SceneView:
    time: str
    fighting: bool
    round: int
    turn: str | None
    distance: int | None


def scene(see: Lens) -> SceneView:
    now = see.one(Scene)
    return SceneView(time_of_day(now.clock), now.fighting, now.round, now.turn, now.distance)


def setting(see: Lens) -> tuple[bool, int | None]:
    """Whether there is a fight, and at what distance: all that an attack needs of the scene."""
    now = see.one(Scene)
    return now.fighting, now.distance


def is_turn_of(see: Lens, side: str) -> bool:
    return see.one(Scene).turn == side


def options(see: Lens) -> Options:
    return see.one(Options)


def pace(see: Lens, fighter_id: str) -> str:
    """Where they stand this round: "acted", "out" (unable), "ready" or "choosing"."""
    who = see.get(Fighter, fighter_id)
    if who is None or not can_act(who):
        return "out"
    if see(setting)[0] and who.acted == see(clock):
        return "acted"
    return "ready" if isinstance(who, Character) and who.readied else "choosing"


def up_next(see: Lens, seat: str) -> str | None:
    """The seat's first character who has yet to act or line something up."""
    return next((who.id for who in see(hand, seat) if see(pace, who.id) == "choosing"), None)


@dataclass(slots=True)
class SlotView:
    side: str
    name: str
    total: int
    foes: bool
    state: str  # now, done, hidden, ready or waiting


def _readied(see: Lens, fighter_id: str) -> bool:
    who = see.get(Character, fighter_id)
    return bool(who and who.readied)


def _hired(see: Lens, fighter_id: str) -> bool:
    who = see.get(Character, fighter_id)
    return bool(who and who.hireling)


def _side(see: Lens, side: str) -> tuple[str, bool, str] | None:
    foes = see(gang, side)
    folk = [who for who in (foes.members if foes else see(hand, side)) if who.alive]
    if not folk:
        return None
    if foes:
        return foes.name, True, "hidden" if all(who.hidden for who in folk) else "waiting"
    seat = see.get(Seat, side)
    name = seat.name if seat and side != JUDGE else "The posse"
    if side == JUDGE and all(see(_hired, who.id) for who in folk):
        name = "Hired hands" if folk[1:] else folk[0].name
    # Reading `pace` would redraw every screen's order at each action, so do so only if needed.
    paces = {see(pace, who.id) for who in folk} if any(see(_readied, w.id) for w in folk) else ()
    return name, False, "ready" if "ready" in paces and "choosing" not in paces else "waiting"


def _has_acted(see: Lens, side: str) -> bool:
    foes = see(gang, side)
    paces = {see(pace, who.id) for who in (foes.members if foes else see(hand, side))}
    return paces - {"out"} == {"acted"}


def order(see: Lens) -> list[SlotView]:
    now, slots, passed = see.one(Scene), [], False
    for slot in now.initiative:
        current = slot.side == now.turn
        passed = passed or current
        if found := see(_side, slot.side):
            name, foes, state = found
            if state != "hidden":
                state = "now" if current else state if passed else "done"
            # A side that has acted and is then moved later gets no second turn.
            if state == "waiting" and slot.roll_off and see(_has_acted, slot.side):
                state = "done"
            slots.append(SlotView(slot.side, name, slot.total, foes, state))
    return slots


def next_slot(see: Lens) -> SlotView | None:
    slots = [slot for slot in see(order) if slot.state != "hidden"]
    coming = [s for s in slots if s.state in ("ready", "waiting")] or slots
    return coming[0] if coming else None


def whose_turn(see: Lens) -> tuple[str, str]:
    """The side that is up, and the one after it."""
    current = next((slot.name for slot in see(order) if slot.state == "now"), "")
    coming = see(next_slot)
    return current, coming.name if coming else ""


def recovery(see: Lens, care: Care, days: int) -> list[tuple[str, int, int]]:
    """What days of this care would restore to each who needs it: hit points, ability points."""
    found = []
    for who in see.all(Character):
        if who.alive and (who.hp < who.max_hp or who.sapped):
            hit_points, points = (days * each for each in daily_healing(who, care))
            sapped = sum(min(who.sapped[ability], points) for ability in mending(who))
            found.append((who.called, min(hit_points, who.max_hp - who.hp), sapped))
    return found


def dying(see: Lens) -> list[Brief]:
    return [who for who in see(posse) if who.status is Status.BLEEDING]


def long_dead(see: Lens, character_id: str) -> bool:
    """Whether the hour in which a body must be found is up (p. 65)."""
    who = see.get(Character, character_id)
    return bool(who and not who.alive and see(clock) - who.died > HOUR)
