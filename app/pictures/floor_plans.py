"""The walls, doors and lights of a Universal VTT file, in the pixels of its picture."""

from collections.abc import Iterator
from itertools import pairwise
from math import isfinite
from typing import Any

from app.rules.scenery.sight.pieces import MOST_LAMPS, MOST_STRETCHES, SET_SIZE

Point = tuple[float, float]
DIM = 0x80  # a file whose ambient light is under this in every colour is a dark map


def floor_plan(parts: dict[str, Any], width: int, height: int) -> dict[str, Any] | None:
    """The fields of a `FloorPlan`. A damaged part raises what reading it raises."""
    origin = parts["resolution"].get("map_origin") or {}
    square = width / float(parts["resolution"]["map_size"]["x"])

    def place(point: dict[str, Any]) -> Point:
        x, y = ((float(point[axis]) - float(origin.get(axis, 0))) * square for axis in "xy")
        if not isfinite(x + y):
            raise ValueError(point)
        return x, y

    lines = [*(parts.get("line_of_sight") or ()), *(parts.get("objects_line_of_sight") or ())]
    drawn = [(line, "wall", "shut") for line in lines]
    for portal in parts.get("portals") or ():
        drawn.append((portal["bounds"], "door", "shut" if portal.get("closed", True) else "open"))
    walls: list[dict[str, Any]] = [
        {"id": "", "points": run, "kind": kind, "state": state}
        for line, kind, state in drawn
        for run in _on_the_picture([place(point) for point in line], width, height)
    ]
    lights = [(place(it["position"]), float(it["range"])) for it in parts.get("lights") or ()]
    lamps: list[dict[str, Any]] = [
        {"id": "", "x": round(x, 2), "y": round(y, 2), "radius": min(squares, 250)}
        for (x, y), squares in lights
        if 0 <= x <= width and 0 <= y <= height and squares >= 0.1
    ]
    if not walls and not lamps:
        return None
    stretches = sum(len(wall["points"]) - 1 for wall in walls)
    ambient = (parts.get("environment") or {}).get("ambient_light") or "ffffff"
    return {
        "stretches": stretches,
        "walls": walls if stretches <= MOST_STRETCHES else [],
        "lamps": sorted(lamps, key=lambda lamp: lamp["radius"])[-MOST_LAMPS:],
        "dark": bool(lamps) and max(bytes.fromhex(ambient[-6:])) < DIM,
    }


def _on_the_picture(line: list[Point], width: int, height: int) -> Iterator[list[Point]]:
    """A cropped export keeps the walls of the whole map."""
    run: list[Point] = []
    for start, end in pairwise(line):
        ends = _clipped(start, end, width, height)
        if ends is None or ends[0] == ends[1]:
            continue
        if run and (run[-1] != ends[0] or len(run) > SET_SIZE):
            yield run
            run = []
        run += ends[1:] if run else ends
    if run:
        yield run


def _clipped(start: Point, end: Point, width: int, height: int) -> list[Point] | None:
    first, last = 0.0, 1.0
    for begins, ends, side in zip(start, end, (width, height), strict=True):
        if begins != ends:
            edges = sorted((edge - begins) / (ends - begins) for edge in (0, side))
            first, last = max(first, edges[0]), min(last, edges[1])
        elif not 0 <= begins <= side:
            return None
    if first >= last:
        return None
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    return [(max(0, round(x + dx * at, 2)), max(0, round(y + dy * at, 2))) for at in (first, last)]
