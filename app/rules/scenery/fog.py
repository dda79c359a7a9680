"""Fog: patches of a map that the players are never sent."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, dist
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.scenery.lookups import the_map
from app.rules.scenery.pieces import Map, Place, Point

PATCHES = 160  # along a map's longer side, at most
Stroke = Annotated[tuple[tuple[Place, Place], ...], Field(min_length=1, max_length=500)]


def all_covered(ground: Map, mark: str = "#") -> tuple[str, ...]:
    across, down = ground.patches
    return (mark * across,) * down


def along(points: tuple[Point, ...], step: float) -> Iterator[Point]:
    """A line's points, with more between them so that none is over a step from the last."""
    yield points[0]
    for start, end in pairwise(points):
        steps = ceil(dist(start, end) / step)
        for n in range(1, steps + 1):
            yield (
                start[0] + (end[0] - start[0]) * n / steps,
                start[1] + (end[1] - start[1]) * n / steps,
            )


def inside(ground: Map, points: tuple[Point, ...]) -> tuple[Point, ...]:
    return tuple((min(x, ground.width), min(y, ground.height)) for x, y in points)


class BrushFog(Command):
    """Lift the fog along a stroke, or with `cover` lay it. `radius` is in squares.

    Either overrules sight, until a stroke with `by_sight` hands the ground back to it.
    """

    type: Literal["brush_fog"] = "brush_fog"
    map: Id | None = None
    points: Stroke
    radius: Annotated[float, Field(ge=0.25, le=10)] = 1.5
    cover: bool = False
    by_sight: bool = False

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        cover = self.cover and not self.by_sight
        ground.fog = self._painted(ground, ground.fog, cover)
        reveal = ground.sighted and not self.cover and not self.by_sight
        if reveal or ground.lifted:
            ground.lifted = self._painted(ground, ground.lifted, reveal)
        _report(play, cover, shown)

    def _painted(self, ground: Map, old: tuple[str, ...], marking: bool) -> tuple[str, ...]:
        rows, mark = list(old or all_covered(ground, ".")), "#" if marking else "."
        # Lengths below are in patches. Even the smallest brush covers the patch under it.
        radius = max(0.75, self.radius * ground.square / ground.patch)
        stroke = tuple((x / ground.patch, y / ground.patch) for x, y in inside(ground, self.points))
        for x, y in along(stroke, radius / 2):
            for down in range(max(0, int(y - radius)), min(len(rows), int(y + radius) + 1)):
                if (left := radius**2 - (down + 0.5 - y) ** 2) >= 0:
                    row, reach = rows[down], left**0.5
                    first, end = max(0, ceil(x - reach - 0.5)), min(len(row), int(x + reach + 0.5))
                    if first < end:
                        rows[down] = row[:first] + mark * (end - first) + row[end:]
        return tuple(rows)


class SetFog(Command):
    """Cover the whole map, or lift all its fog. With sight on, that leaves it all to sight."""

    type: Literal["set_fog"] = "set_fog"
    map: Id | None = None
    cover: bool

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        ground.fog, ground.lifted = all_covered(ground) if self.cover else (), ()
        _report(play, self.cover, shown)


def _report(play: Play, cover: bool, shown: bool) -> None:
    play.begin("Fog rolls in" if cover else "The fog lifts", secret=not shown)
    play.deed = "laying fog" if cover else "lifting fog"
