"""Drawing and erasing walls, and opening doors."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist
from typing import Literal

from app.rules.common.pieces import BaseCharacter
from app.rules.core.command import Command, Id, Ids, Sender
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.scenery.fog import all_covered, inside
from app.rules.scenery.lookups import the_map
from app.rules.scenery.pieces import Map, Point
from app.rules.scenery.sight.layout import layout_of
from app.rules.scenery.sight.openings import cut
from app.rules.scenery.sight.pieces import (
    MOST_STRETCHES,
    SET_SIZE,
    DoorState,
    Sight,
    Wall,
    WallKind,
    WallPoints,
    WallSet,
    sight_id,
    wall_set_id,
)
from app.rules.scenery.sight.seen import seen_at, unnoticed

BESIDE = 1.5  # squares from a door
NOUNS = {"wall": "wall", "door": "door", "window": "window", "low": "low wall"}
NO_SUCH_DOOR = "There is no such door on this map."


def _sets(play: Play, ground: Map) -> list[WallSet]:
    found = (play.get(WallSet, wall_set_id(ground.id, n)) for n in range(ground.wall_sets))
    return [one for one in found if one]


def _stretches(walls: frozenset[Wall] | Sequence[Wall]) -> int:
    return sum(wall.stretches for wall in walls)


def require_room(stretches: int, advice: str) -> None:
    if stretches > MOST_STRETCHES:
        raise Refusal(
            f"A map can have {MOST_STRETCHES:,} straight stretches of wall, and that would make "
            f"{stretches:,}. {advice}"
        )


def build(play: Play, ground: Map, walls: Sequence[Wall]) -> None:
    """Put walls on a map, in the first sets that have room."""
    sets = _sets(play, ground)
    held = [_stretches(one.walls) for one in sets]
    require_room(sum(held) + _stretches(walls), "Erase some first.")
    added, number = dict[int, list[Wall]](), 0
    for wall in walls:
        while number < len(sets) and held[number] >= SET_SIZE:
            number += 1
        if number == len(sets):
            sets.append(play.add(WallSet(id=wall_set_id(ground.id, ground.wall_sets))))
            held.append(0)
            ground.wall_sets += 1
        held[number] += wall.stretches
        added.setdefault(number, []).append(wall)
    for number, new in added.items():
        sets[number].walls |= set(new)


def _find(play: Play, ground: Map, wall_id: str) -> tuple[WallSet, Wall] | None:
    found = ((one, wall) for one in _sets(play, ground) for wall in one.walls if wall.id == wall_id)
    return next(found, None)


def _report(play: Play, does: str, deed: str) -> None:
    play.begin(f"The judge {does}", secret=True)
    play.deed = deed


def _require_door(kind: WallKind, state: DoorState | None) -> None:
    if state not in (None, "shut") and kind != "door":
        raise Refusal(f"Only a door can be {state}, and that is a {NOUNS[kind]}.")


def _make_way(play: Play, ground: Map, opening: Wall) -> None:
    """A door, a window or a low wall takes the place of any plain wall that it is drawn along."""
    rest = []
    for one in _sets(play, ground):
        for wall in sorted((it for it in one.walls if it.kind == "wall"), key=lambda it: it.id):
            runs = cut(wall.points, opening.points, ground.square / 10)
            if runs != [wall.points]:
                one.walls -= {wall}
                rest += [Wall(play.new_id(), run) for run in runs]
    build(play, ground, rest)


class AddWall(Command):
    """Draw a wall, a door, a window or a low wall through `points`. `state` is a door's."""

    type: Literal["add_wall"] = "add_wall"
    map: Id | None = None
    points: WallPoints
    kind: WallKind = "wall"
    state: DoorState = "shut"

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        _require_door(self.kind, self.state)
        first = not ground.sighted
        points = tuple((round(x, 2), round(y, 2)) for x, y in inside(ground, self.points))
        if len(set(points)) < 2:
            raise Refusal("A wall needs two different points on the map.")
        wall = Wall(play.new_id(), points, self.kind, self.state)
        if self.kind != "wall" and len(points) == 2:
            _make_way(play, ground, wall)
        build(play, ground, [wall])
        if first and ground.sighted and not shown and ground.fog == all_covered(ground):
            ground.fog = ()  # sight hides a new map from here on, and fog would overrule it
        play.subject = wall.id
        _report(play, f"draws a {NOUNS[self.kind]}", f"the {NOUNS[self.kind]}")


class ChangeWall(Command):
    """Make a wall another `kind`, or shut, open, lock or hide a door."""

    type: Literal["change_wall"] = "change_wall"
    map: Id | None = None
    wall: Id
    kind: WallKind | None = None
    state: DoorState | None = None

    def resolve(self, play: Play) -> None:
        found = _find(play, the_map(play, self.map)[0], self.wall)
        if found is None:
            raise Missing("There is no such wall on this map.")
        (home, old), kind = found, self.kind or found[1].kind
        _require_door(kind, self.state)
        state = (self.state or old.state) if kind == "door" else "shut"
        home.walls = home.walls - {old} | {Wall(old.id, old.points, kind, state)}
        _report(play, f"changes a {NOUNS[old.kind]}", f"changing the {NOUNS[old.kind]}")


class EraseWalls(Command):
    """Erase these `walls`, or with `everything` all that the map has."""

    type: Literal["erase_walls"] = "erase_walls"
    map: Id | None = None
    walls: Ids = ()
    everything: bool = False

    def resolve(self, play: Play) -> None:
        (ground, _), named = the_map(play, self.map), set(self.walls)
        sets, erased = _sets(play, ground), False
        for one in sets:
            if gone := {wall for wall in one.walls if self.everything or wall.id in named}:
                one.walls, erased = one.walls - gone, True
        if not erased:
            raise Missing("There is no such wall on this map.")
        while sets and not sets[-1].walls:
            play.put(sets.pop().id, None)
            ground.wall_sets -= 1
        _report(play, "erases walls", "erasing walls")


class OpenDoor(Command):
    """Open or shut a door. A player needs a character beside it, and it must not be locked."""

    type: Literal["open_door"] = "open_door"
    map: Id | None = None
    wall: Id
    open: bool = True
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        found = _find(play, ground, self.wall)
        if (
            not found
            or found[1].kind != "door"
            or (unnoticed(play, ground, found[1]) and not play.seat.judge)
        ):
            raise Missing(NO_SUCH_DOOR)
        (home, door), does = found, f"{'opens' if self.open else 'shuts'} a door"
        if play.seat.judge:
            play.begin(f"The judge {does}", secret=True)  # it may be out of the posse's sight
        else:
            if not (near := list(_beside(play, ground, door))):
                raise Forbidden("None of your characters is standing beside that door.")
            _, who = min(near, key=lambda one: (bool(play.hooks.stuck(play, one[1])), one[0]))
            if why := play.hooks.stuck(play, who):
                raise Forbidden(f"{why}.")
            if door.state == "locked" and self.open:
                raise Forbidden("That door is locked.")
            play.begin(f"{who.called} {does}", who)
        if self.open != (door.state == "open"):
            secret = unnoticed(play, ground, door)
            state: DoorState = "open" if self.open else "secret" if secret else "shut"
            drawn = (door.drawn or door.state) if shown else None
            swung = replace(door, state=state, was_secret=secret and self.open, drawn=drawn)
            home.walls = home.walls - {door} | {swung}
        play.deed = f"{'opening' if self.open else 'shutting'} the door"


def _beside(play: Play, ground: Map, door: Wall) -> Iterator[tuple[float, BaseCharacter]]:
    """The sender's characters who can put a hand on it, each after how far off they are."""
    layout = layout_of(play, ground)
    for who in play.all(BaseCharacter, lambda who: who.seat == play.seat.id and who.alive):
        if not who.dying and (at := seen_at(play, ground, who.id)):
            handles = (_nearest(at, *ends) for ends in pairwise(door.points))
            near = [one for one in handles if dist(at, one) <= BESIDE * ground.square]
            if any(not layout.wall_between(at, one) for one in near):
                yield min(dist(at, one) for one in near), who


def _nearest(at: Point, start: Point, end: Point) -> Point:
    """Kept off the very ends, where the doorposts are."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((at[0] - start[0]) * dx + (at[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    share = min(0.9, max(0.1, share))
    return start[0] + dx * share, start[1] + dy * share


class ForgetGround(Command):
    """Hide again all the ground that the posse has seen and cannot see now."""

    type: Literal["forget_ground"] = "forget_ground"
    map: Id | None = None

    def resolve(self, play: Play) -> None:
        ground, _ = the_map(play, self.map)
        if sight := play.get(Sight, sight_id(ground.id)):
            sight.ever = sight.now
        _report(play, "hides the ground that is out of sight", "hiding the ground")
