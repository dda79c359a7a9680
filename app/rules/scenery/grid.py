"""Squares and hexes: snapping, and distances in squares. scripts/map/geometry.js does the same."""

from dataclasses import dataclass
from math import ceil, dist, floor, sqrt
from typing import Literal

Point = tuple[float, float]
Cells = Literal["squares", "hex-rows", "hex-columns"]
ROW = sqrt(3) / 2  # between rows of hexes, which are a square wide from side to side
SLACK = 0.25  # of a square, for tokens that are not snapped to the grid


@dataclass(frozen=True, slots=True)
class Grid:
    cells: Cells
    square: float  # in pixels, like the place of its corner
    left: float = 0
    top: float = 0

    def _on(self, place: Point) -> Point:
        """In squares from the corner, turned so that any hexes lie in rows."""
        across, down = (place[0] - self.left) / self.square, (place[1] - self.top) / self.square
        return (down, across) if self.cells == "hex-columns" else (across, down)

    def _off(self, at: Point) -> Point:
        across, down = at[::-1] if self.cells == "hex-columns" else at
        return self.left + across * self.square, self.top + down * self.square

    def snapped(self, place: Point, size: int = 1) -> Point:
        """The middle of a square or hex. A token an even number of squares wide takes a corner."""
        x, y = self._on(place)
        if self.cells == "squares" and size % 2:
            return self._off((floor(x) + 0.5, floor(y) + 0.5))
        if self.cells == "squares":
            return self._off((floor(x + 0.5), floor(y + 0.5)))
        above = floor((y - 0.5) / ROW)
        near = ((floor(x - row / 2) + 0.5 + row / 2, 0.5 + row * ROW) for row in (above, above + 1))
        return self._off(min(near, key=lambda middle: dist(middle, (x, y))))

    def apart(self, start: Point, end: Point) -> float:
        """A straight line on squares, and the count of steps on hexes."""
        if self.cells == "squares":
            return dist(start, end) / self.square
        (x, y), (far_x, far_y) = self._on(start), self._on(end)
        rows = abs(far_y - y) / ROW
        return round(max(rows, abs(far_x - x) + rows / 2), 2)

    def touching(self, start: Point, end: Point, sizes: int) -> bool:
        """Whether two tokens, whose widths add up to `sizes`, meet at a side or a corner."""
        if self.cells != "squares":
            return self.apart(start, end) <= ceil(sizes / 2) + SLACK
        furthest = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        return furthest / self.square <= sizes / 2 + SLACK

    def around(self, centre: Point, most: int, size: int = 1) -> list[Point]:
        """Places for tokens of this size, up to `most` to each side, nearest first."""
        (x, y), steps = self._on(centre), range(-most * size, most * size + 1, size)
        lean, row = (0, 1.0) if self.cells == "squares" else (0.5, ROW)
        offsets = [(across + down * lean, down * row) for down in steps for across in steps]
        offsets.sort(key=lambda offset: round(dist(offset, (0, 0)), 6))
        return [self._off((x + across, y + down)) for across, down in offsets]
