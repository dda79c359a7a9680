"""A set of a map's patches as one integer, with a bit for each, row by row from the top left."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from app.rules.scenery.pieces import Map, Point

AS_FOG, AS_BITS = str.maketrans("01", "#."), str.maketrans("#.", "10")


class Patches(NamedTuple):
    size: float
    across: int
    down: int

    @classmethod
    def of(cls, ground: Map) -> "Patches":
        return cls(ground.patch, *ground.patches)

    def at(self, x: float, y: float) -> int:
        column, row = int(x / self.size), int(y / self.size)
        return max(0, min(row, self.down - 1)) * self.across + max(0, min(column, self.across - 1))

    def inside(self, outline: Sequence[Point]) -> int:
        """The patches whose centres are in a polygon. Each edge flips all that lies to its left."""
        size, across, rows = self.size, self.across, [0] * self.down
        corners = [(x / size - 0.5, y / size - 0.5) for x, y in (*outline, outline[0])]
        for (x1, y1), (x2, y2) in pairwise(corners):
            if y1 > y2:
                x1, y1, x2, y2 = x2, y2, x1, y1
            for row in range(max(0, ceil(y1)), min(self.down, ceil(y2))):
                column = ceil(x1 + (x2 - x1) * (row - y1) / (y2 - y1))
                if column > 0:
                    rows[row] ^= (1 << min(column, across)) - 1
        return sum(bits << (row * across) for row, bits in enumerate(rows) if bits)

    def around(self, centre: Point, radius: float) -> int:
        x, y, reach = centre[0] / self.size - 0.5, centre[1] / self.size - 0.5, radius / self.size
        mask = 0
        for row in range(max(0, ceil(y - reach)), min(self.down, ceil(y + reach))):
            half = max(0, reach**2 - (row - y) ** 2) ** 0.5
            first, end = max(0, ceil(x - half)), min(self.across, ceil(x + half))
            if first < end:
                mask |= ((1 << end) - (1 << first)) << (row * self.across)
        return mask

    def fog_but_for(self, clear: int) -> tuple[str, ...]:
        """Rows like those of `Map.fog`."""
        count = self.across * self.down
        marks = format(clear, f"0{count}b")[::-1].translate(AS_FOG)
        return tuple(marks[start : start + self.across] for start in range(0, count, self.across))


def marked(rows: tuple[str, ...]) -> int:
    """The patches that are "#" in rows like those of `Map.fog`."""
    return int("".join(rows).translate(AS_BITS)[::-1] or "0", 2)


def brushed(ground: Map, seen: int) -> int:
    """What is seen, once the judge's brush has overruled it."""
    return (seen | marked(ground.lifted)) & ~marked(ground.fog)
