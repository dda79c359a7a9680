"""A map's walls, sorted into square cells so that a line or an eye need try only those nearby."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from math import floor, hypot
from typing import Literal, NamedTuple

from app.rules.scenery.pieces import Map, Point, Reader
from app.rules.scenery.sight.pieces import Wall, WallSet, wall_set_id

CELLS = 32  # along a map's longer side
ON_THE_LINE = 0.02  # pixels. Somebody this near a wall stands in it, and is on both of its sides
JOINT = 1e-9  # walls are this much longer than drawn, so that rounding opens no gap between two
Cell = tuple[int, int]
Barrier = Literal["wall", "window", "low"]  # a door is a wall until it is open


class Stretch(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    kind: Barrier


class Crossing(NamedTuple):
    share: float  # of the way along the line
    kind: Barrier


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    size: float  # of a cell
    cells: dict[Cell, tuple[Stretch, ...]]

    def crossings(self, start: Point, end: Point, landing: bool = False) -> list[Crossing]:
        """What a line passes, nearest first. With `landing`, a wall that it ends in counts too."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        cells = cells_along(start, end, self.size) if self.cells else ()
        found = []
        for x1, y1, x2, y2, kind in {one for cell in cells for one in self.cells.get(cell, ())}:
            wx, wy = x2 - x1, y2 - y1
            turn, near = dx * wy - dy * wx, ON_THE_LINE * hypot(wx, wy)
            before = (x1 - x) * wy - (y1 - y) * wx  # how far off the wall's line it starts
            after = before - turn
            if abs(before) <= near or not turn:
                continue
            reaches = landing if abs(after) <= near else before * after < 0
            if reaches and -JOINT <= ((x1 - x) * dy - (y1 - y) * dx) / turn <= 1 + JOINT:
                found.append(Crossing(before / turn, kind))
        return sorted(found)

    def wall_between(self, start: Point, end: Point) -> Crossing | None:
        """The first thing that stops a look or a shot."""
        return next((one for one in self.crossings(start, end) if one.kind == "wall"), None)

    def walkable(self, start: Point, end: Point) -> bool:
        return all(one.kind == "low" for one in self.crossings(start, end, landing=True))


def cells_along(start: Point, end: Point, size: float) -> Iterator[Cell]:
    """Every cell that a line touches."""
    (x1, y1), (x2, y2) = sorted((x / size, y / size) for x, y in (start, end))
    for column in range(floor(x1 - JOINT), floor(x2 + JOINT) + 1):
        enters, leaves = y1, y2
        if x2 - x1 > JOINT:
            slope = (y2 - y1) / (x2 - x1)
            enters = y1 + slope * max(0, min(column, x2) - x1)
            leaves = y1 + slope * max(0, min(column + 1, x2) - x1)
        for row in range(
            floor(min(enters, leaves) - JOINT), floor(max(enters, leaves) + JOINT) + 1
        ):
            yield column, row


def wall_sets(state: Reader, ground: Map) -> tuple[frozenset[Wall], ...]:
    found = (state.get(WallSet, wall_set_id(ground.id, n)) for n in range(ground.wall_sets))
    return tuple(one.walls for one in found if one)


def cell_size(ground: Map) -> float:
    return max(ground.width, ground.height) / CELLS


def layout_of(state: Reader, ground: Map) -> Layout:
    """With sight off, walls stop nothing."""
    sets = wall_sets(state, ground) if ground.sighted else ()
    return _layout(sets, cell_size(ground))


def doorways(state: Reader, ground: Map) -> Layout:
    """Only the open doors, as if shut: where one room ends and the next begins."""
    sets = wall_sets(state, ground) if ground.sighted else ()
    doors = (wall for walls in sets for wall in walls if wall.state == "open")
    return _layout((frozenset(replace(door, state="shut") for door in doors),), cell_size(ground))


@lru_cache(maxsize=64)
def _layout(sets: tuple[frozenset[Wall], ...], size: float) -> Layout:
    cells: dict[Cell, tuple[Stretch, ...]] = {}
    for walls in sets:
        for cell, stretches in sort_into_cells(walls, size).items():
            cells[cell] = cells.get(cell, ()) + stretches
    return Layout(size, cells)


@lru_cache(maxsize=256)
def sort_into_cells(walls: frozenset[Wall], size: float) -> dict[Cell, tuple[Stretch, ...]]:
    cells = defaultdict[Cell, list[Stretch]](list)
    for wall in walls:
        if wall.kind == "door" and wall.state == "open":
            continue
        for start, end in pairwise(wall.points):
            stretch = Stretch(*start, *end, "wall" if wall.kind == "door" else wall.kind)
            for cell in cells_along(start, end, size):
                cells[cell].append(stretch)
    return {cell: tuple(sorted(stretches)) for cell, stretches in cells.items()}
