"""The parts of walls that have clear ground beside them, which are all that players are sent."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from math import dist
from operator import itemgetter

from app.rules.scenery.pieces import Point
from app.rules.scenery.sight.masks import Patches
from app.rules.scenery.sight.pieces import Wall

Ends = tuple[Point, Point]


@lru_cache(maxsize=256)
def doors_in(walls: frozenset[Wall]) -> tuple[Wall, ...]:
    return tuple(sorted((wall for wall in walls if wall.kind == "door"), key=lambda door: door.id))


def beside(start: Point, end: Point, patches: Patches) -> list[int]:
    """The patch to the left and the patch to the right, at each step along a stretch."""
    length = dist(start, end) or 1
    steps = max(1, round(length / patches.size))
    dx, dy = end[0] - start[0], end[1] - start[1]
    aside_x, aside_y = (side / length * patches.size / 2 for side in (-dy, dx))
    found: list[int] = []
    for step in range(steps):
        x, y = start[0] + dx * (step + 0.5) / steps, start[1] + dy * (step + 0.5) / steps
        found += patches.at(x + aside_x, y + aside_y), patches.at(x - aside_x, y - aside_y)
    return found


@lru_cache(maxsize=20_000)
def _reader(ends: Ends, patches: Patches) -> Callable[[str], tuple[str, ...]]:
    return itemgetter(*beside(*ends, patches))


def is_known(door: Wall, patches: Patches, fog: str) -> bool:
    """`fog` is the players', with its rows joined."""
    return any("." in _reader(ends, patches)(fog) for ends in pairwise(door.points))


def path_of(ends: Ends) -> str:
    (x1, y1), (x2, y2) = ends
    return f"M{x1:.0f} {y1:.0f} {x2:.0f} {y2:.0f}"


def ends_in(path: str) -> list[Ends]:
    """The stretches that `path_of` wrote."""
    numbers = (map(float, stretch.split()) for stretch in path.split("M")[1:])
    return [((x1, y1), (x2, y2)) for x1, y1, x2, y2 in numbers]


def known_path(stretches: Iterable[Ends], patches: Patches, fog: str) -> str:
    near = ((ends, _reader(ends, patches)(fog)) for ends in stretches)
    return "".join(_known_parts(ends, marks) for ends, marks in near if "." in marks)


@lru_cache(maxsize=20_000)
def _known_parts(ends: Ends, marks: tuple[str, ...]) -> str:
    steps = "".join(map(max, marks[::2], marks[1::2]))  # "." if either side is clear
    shares = (
        (run.start() / len(steps), run.end() / len(steps)) for run in re.finditer(r"\.+", steps)
    )
    return "".join(path_of((_between(ends, first), _between(ends, last))) for first, last in shares)


def _between(ends: Ends, share: float) -> Point:
    (x1, y1), (x2, y2) = ends
    return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share


def joined(stretches: Iterable[Ends]) -> list[Ends]:
    """Stretches in one straight line become one, so that no joint shows where a secret door is."""
    by_heading = defaultdict[tuple[float, float], list[tuple[Point, Point]]](list)
    for ends in stretches:
        start, end = sorted(ends)
        if length := dist(start, end):
            heading = round((end[0] - start[0]) / length, 2), round((end[1] - start[1]) / length, 2)
            by_heading[heading].append((start, end))
    found: list[Ends] = []
    for alike in by_heading.values():
        starts: dict[Point, Point] = {}  # by where each line has got to
        for start, end in sorted(set(alike)):
            if end in starts:
                found.append((starts[end], end))
            starts[end] = starts.pop(start, start)
        found += [(start, end) for end, start in starts.items()]
    return sorted(found)
