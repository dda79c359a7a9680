"""All that can be seen from one point.

The view is taken in four quarters. In each, a ray is known by its slope, from -1 to 1, and a wall
by its nearness (1 / depth) along each ray. Nearness is a straight line in the slope, so the nearest
walls are the upper edge of some straight lines, and it does not matter if walls cross. Cells are
read outwards from the eye, and only where a ray can still reach them.
"""

from bisect import bisect_left, bisect_right
from math import floor, hypot

from app.rules.scenery.pieces import Point
from app.rules.scenery.sight.layout import JOINT, ON_THE_LINE, Cell, Layout, Stretch

FACINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # clockwise from the east
Nearness = tuple[float, float]  # at slope 0, and its gain for each unit of slope


class Quarter:
    """Between `slopes[n]` and `slopes[n + 1]`, rays end at `ends[n]`."""

    def __init__(self, far: float) -> None:
        self.slopes = [-1.0, 1.0]
        self.ends: list[Nearness] = [(1 / far, 0.0)]

    def add(self, depth1: float, side1: float, depth2: float, side2: float) -> None:
        """Stop the rays that meet this wall before any other."""
        cross = depth1 * side2 - depth2 * side1
        if cross < 0:
            depth1, side1, depth2, side2, cross = depth2, side2, depth1, side1, -cross
        if max(depth1, depth2) <= 0 or cross <= ON_THE_LINE * hypot(depth2 - depth1, side2 - side1):
            return
        low = max(-1.0, side1 / depth1 - JOINT) if depth1 > 0 else -1.0
        high = min(1.0, side2 / depth2 + JOINT) if depth2 > 0 else 1.0
        if low >= high:
            return
        wall = base, gain = (side2 - side1) / cross, (depth1 - depth2) / cross
        slopes, ends = self.slopes, self.ends
        # Backwards, so that each change leaves the places of those still to come.
        for n in reversed(range(bisect_right(slopes, low) - 1, bisect_left(slopes, high))):
            first, last, (old_base, old_gain) = (
                max(low, slopes[n]),
                min(high, slopes[n + 1]),
                ends[n],
            )
            lead_first = base - old_base + (gain - old_gain) * first
            lead_last = base - old_base + (gain - old_gain) * last
            if lead_first <= 0 and lead_last <= 0:
                continue
            if lead_first < 0 or lead_last < 0:
                meet = first + (last - first) * lead_first / (lead_first - lead_last)
                first, last = (meet, last) if lead_first < 0 else (first, meet)
            if first < last:
                self._put(n, first, last, wall)

    def _put(self, n: int, first: float, last: float, wall: Nearness) -> None:
        slopes, ends = self.slopes, self.ends
        if last < slopes[n + 1]:
            slopes.insert(n + 1, last)
            ends.insert(n + 1, ends[n])
        if first > slopes[n]:
            n += 1
            slopes.insert(n, first)
            ends.insert(n, wall)
        ends[n] = wall
        if n + 1 < len(ends) and ends[n + 1] is wall:
            del slopes[n + 1], ends[n + 1]

    def reaching(self, depth: float) -> list[tuple[float, float]]:
        """The ranges of slope in which some ray may get this deep."""
        found: list[tuple[float, float]] = []
        for low, high, (base, gain) in zip(self.slopes, self.slopes[1:], self.ends, strict=False):
            if (base + gain * (low if gain > 0 else high)) * depth <= 1:
                joins = found and found[-1][1] == low
                found.append((found.pop()[0] if joins else low, high))
        return found


class Sweep:
    def __init__(self, layout: Layout, eye: Point, far: float) -> None:
        """It looks `far` pixels east, south, west and north."""
        self.eye, self._layout = eye, layout
        self._read: dict[Cell, tuple[Stretch, ...]] = {}
        self._quarters = [self._look(east, south, far) for east, south in FACINGS]

    def _look(self, east: int, south: int, far: float) -> Quarter:
        (x, y), size, cells = self.eye, self._layout.size, self._layout.cells
        along, across, step, turn = (x, y, east, east) if east else (y, x, south, -south)
        quarter, tried = Quarter(far), set[Stretch]()
        band, near = floor(along / size), 0.0
        while near < far and (ranges := quarter.reaching(near)):
            deep = abs((band + (step > 0)) * size - along)
            rows = set[int]()
            for low, high in ranges:
                one = across + turn * min(low * near, low * deep)
                other = across + turn * max(high * near, high * deep)
                rows.update(range(floor(min(one, other) / size), floor(max(one, other) / size) + 1))
            for row in rows:
                cell = (band, row) if east else (row, band)
                self._read[cell] = stretches = cells.get(cell, ())
                for stretch in stretches:
                    if stretch.kind == "wall" and stretch not in tried:
                        tried.add(stretch)
                        x1, y1, x2, y2 = (
                            stretch.x1 - x,
                            stretch.y1 - y,
                            stretch.x2 - x,
                            stretch.y2 - y,
                        )
                        quarter.add(
                            x1 * east + y1 * south, y1 * east - x1 * south,
                            x2 * east + y2 * south, y2 * east - x2 * south,
                        )  # fmt: skip
            band, near = band + step, deep
        return quarter

    def holds_for(self, layout: Layout) -> bool:
        """Whether the walls that it looked at are the same, whatever has changed elsewhere."""
        if layout is not self._layout:
            if any(layout.cells.get(cell, ()) != had for cell, had in self._read.items()):
                return False
            self._layout = layout
        return True

    def sees(self, point: Point) -> bool:
        dx, dy = point[0] - self.eye[0], point[1] - self.eye[1]
        facing = (0 if dx > 0 else 2) if abs(dx) > abs(dy) else (1 if dy > 0 else 3)
        depth = max(abs(dx), abs(dy))
        if not depth:
            return True
        (east, south), quarter = FACINGS[facing], self._quarters[facing]
        slope = (dy * east - dx * south) / depth
        base, gain = quarter.ends[min(bisect_right(quarter.slopes, slope), len(quarter.ends)) - 1]
        return (base + gain * slope) * depth <= 1 + ON_THE_LINE * hypot(base, gain)

    def outline(self) -> list[Point]:
        (x, y), corners = self.eye, []
        for (east, south), quarter in zip(FACINGS, self._quarters, strict=True):
            for n, (base, gain) in enumerate(quarter.ends):
                for slope in quarter.slopes[n : n + 2]:
                    depth = 1 / (base + gain * slope)
                    corners.append(
                        (x + depth * (east - slope * south), y + depth * (south + slope * east))
                    )
        return corners
