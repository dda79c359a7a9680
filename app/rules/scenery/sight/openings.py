"""Cutting a gap in a wall for the door or window that is drawn along it."""

from itertools import pairwise
from math import dist

from app.rules.scenery.pieces import Point

Run = tuple[Point, ...]


def _overlap(start: Point, end: Point, opening: Run, slack: float) -> tuple[Point, Point] | None:
    """Where the opening lies along this stretch, in the stretch's own direction."""
    length = dist(start, end)
    if not length:
        return None
    east, south = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    ends = [((x - start[0], y - start[1]), (x, y)) for x, y in (opening[0], opening[-1])]
    if any(abs(dy * east - dx * south) > slack for (dx, dy), _ in ends):
        return None
    (near, first), (far, last) = sorted((dx * east + dy * south, at) for (dx, dy), at in ends)
    if min(far, length) - max(near, 0) <= slack:
        return None
    return first if near > 0 else start, last if far < length else end


def cut(points: Run, opening: Run, slack: float) -> list[Run]:
    """What is left of a wall. It is bent to meet an opening up to `slack` to one side."""
    runs = [[points[0]]]
    for start, end in pairwise(points):
        if gap := _overlap(start, end, opening, slack):
            runs[-1].append(gap[0])
            runs.append([gap[1]])
        runs[-1].append(end)
    if not runs[1:]:
        return [points]
    kept = ((run[0], *(b for a, b in pairwise(run) if a != b)) for run in runs)
    return [run for run in kept if run[1:]]
