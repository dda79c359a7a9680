"""What each audience may know of walls, lights and sight."""

from dataclasses import dataclass
from itertools import pairwise

from app.rules.common.pieces import Actor, BaseScene
from app.rules.core.lens import Lens
from app.rules.scenery import map_views
from app.rules.scenery.measuring import gap
from app.rules.scenery.pieces import FEET, Point, Token, token_id
from app.rules.scenery.sight import known_walls, lines
from app.rules.scenery.sight.known_walls import Ends
from app.rules.scenery.sight.layout import layout_of, wall_sets
from app.rules.scenery.sight.masks import Patches, brushed
from app.rules.scenery.sight.pieces import DoorState, Lamp, Lamps, Wall, lamps_id
from app.rules.scenery.sight.seen import seen_at, sight_of, unnoticed

DRAWN = ("wall", "window", "low")


def shade(see: Lens, map_id: str) -> tuple[float, str]:
    """The size of a patch, and those that are out of sight now as an SVG path in that unit."""
    found = map_views.stored(see, map_id)
    if found is None or not found.sighted:
        return 1, ""
    clear = brushed(found, int(sight_of(see, found).now, 16))
    return found.patch, map_views.path_of(Patches.of(found).fog_but_for(clear))


def unexplored(see: Lens, map_id: str) -> tuple[float, str]:
    """The players' fog, in the same form."""
    found = see(map_views.explored, map_id)
    return (found.patch, map_views.path_of(found.fog)) if found else (1, "")


def in_sight(see: Lens, map_id: str, subject: str) -> bool:
    found, who = map_views.stored(see, map_id), see.get(Actor, subject)
    return bool(found and who and not who.secret and seen_at(see, found, subject))


def _sets(see: Lens, map_id: str) -> tuple[frozenset[Wall], ...]:
    found = map_views.stored(see, map_id)
    return wall_sets(see, found) if found else ()


def walls(see: Lens, map_id: str) -> list[Wall]:
    sets = see(_sets, map_id) if see.judge else ()
    return sorted((wall for one in sets for wall in one), key=lambda wall: wall.id)


def lamps(see: Lens, map_id: str) -> list[Lamp]:
    hung = see.get(Lamps, lamps_id(map_id)) if see.judge else None
    return sorted(hung.lamps, key=lambda lamp: lamp.id) if hung else []


def _secret_doors(see: Lens, map_id: str) -> frozenset[str]:
    """With those that the judge has opened where the posse did not see it."""
    ground = map_views.stored(see, map_id)
    return frozenset(
        door.id
        for one in see(_sets, map_id)
        for door in known_walls.doors_in(one)
        if ground and unnoticed(see, ground, door)
    )


def _stretches(see: Lens, map_id: str, kind: str) -> list[Ends]:
    """To players, a secret door is a wall."""
    disguised = see(_secret_doors, map_id) if kind == "wall" and not see.judge else ()
    return [
        ends
        for one in see(_sets, map_id)
        for wall in one
        if wall.kind == kind or wall.id in disguised
        for ends in pairwise(wall.points)
    ]


def _joined(see: Lens, map_id: str, kind: str) -> list[Ends]:
    return known_walls.joined(see(_stretches, map_id, kind))


def _fog(see: Lens, map_id: str) -> tuple[Patches, str] | None:
    """The players'. None where every wall may be known."""
    found = see(map_views.explored, map_id)
    if found is None or not found.fog:
        return None
    patches = Patches.of(found)
    return patches, "".join(found.fog).ljust(patches.across * patches.down, "#")


def _path(see: Lens, map_id: str, kind: str) -> str:
    stretches = sorted(see(_stretches, map_id, kind)) if see.judge else see(_joined, map_id, kind)
    if stretches and not see.judge and (fog := see(_fog, map_id)):
        return known_walls.known_path(stretches, *fog)
    return "".join(map(known_walls.path_of, stretches))


def wall_paths(see: Lens, map_id: str) -> dict[str, str]:
    """An SVG path for each kind but doors."""
    return {kind: see(_path, map_id, kind) for kind in DRAWN}


@dataclass(slots=True)
class Door:
    id: str
    state: DoorState
    points: tuple[Point, ...]


def doors(see: Lens, map_id: str, as_players: bool = False) -> list[Door]:
    """Players learn that a door is locked only by trying it."""
    found = [door for one in see(_sets, map_id) for door in known_walls.doors_in(one)]
    ground = map_views.stored(see, map_id)
    if (see.judge and not as_players) or not found or not ground:
        return [Door(door.id, door.state, door.points) for door in found]
    ajar = {door.id for door in found if door.state == "open"}
    ajar = set(sight_of(see, ground).open_doors) if ground.sighted else ajar
    fog, secret = see(_fog, map_id), see(_secret_doors, map_id)
    return [
        Door(door.id, "open" if door.id in ajar else "shut", door.points)
        for door in sorted(found, key=lambda door: door.points)
        if door.id not in secret and (not fog or known_walls.is_known(door, *fog))
    ]


def light(see: Lens, subject: str) -> tuple[float, float]:
    """How many feet their lantern shines, and their night sight reaches."""
    who = see.get(Actor, subject)
    known = who and (see.judge or subject in see(map_views.posse))
    return (who.lantern, who.night_sight) if who and known else (0, 0)


def _round(see: Lens) -> int | None:
    scene = see.one(BaseScene)
    return scene.clock if scene.fighting else None


def moved(see: Lens, map_id: str, subject: str) -> float:
    """How far in this round of a fight, in the map's unit."""
    known = see.judge or (subject in see(map_views.posse) and see(map_views.spot, map_id, subject))
    token = see.get(Token, token_id(map_id, subject)) if known else None
    return token.moved[1] if token and token.moved[0] == see(_round) else 0


@dataclass(slots=True)
class Line:
    start: Point
    end: Point
    feet: int
    length: int  # in the map's unit
    blocked: bool
    cover: lines.Degree
    behind: str
    at: Point | None
    counted: bool  # whether an attack takes its range from it: not if the posse cannot see an end


def line(see: Lens, one: str, other: str) -> Line | None:
    """Between two tokens on the map on the table."""
    ground = map_views.stored(see, see(map_views.on_table))
    if ground is None:
        return None
    start, end = (see(map_views.spot, ground.id, who) for who in (one, other))
    if not (start and end):
        return None
    length, met = ground.distance(start, end), lines.between(see, one, other)
    if see.judge and not met.blocked:  # who is also told of a wall before somebody out of sight
        true = lines.obstacle(layout_of(see, ground), ground, start, end)
        met = true if true.blocked else met
    at = met.at if met.at and (see.judge or not _fogged(see, ground.id, met)) else None
    feet = max(1, round(length * FEET[ground.unit]))
    counted = gap(see, one, other) is not None
    return Line(start, end, feet, round(length), met.blocked, met.cover, met.behind, at, counted)


def _fogged(see: Lens, map_id: str, met: lines.Obstacle) -> bool:
    """Whether there is no clear ground beside it, so that its place would show an unseen wall."""
    found = see(map_views.explored, map_id)
    if not (found and met.at):
        return True
    (x, y), steps = met.at, (-found.patch / 2, found.patch / 2)
    return all(found.covers(max(0, x + dx), max(0, y + dy)) for dx in steps for dy in steps)


VIEWS = (shade, unexplored, in_sight, walls, lamps, wall_paths, doors, light, moved, line)
