"""Players get a map's picture in tiles, each with its fog painted in, so a stroke resends few."""

import re
from dataclasses import dataclass
from hashlib import blake2s
from math import ceil, floor

from app.rules.scenery.pieces import Map

TILE, OVERLAP = 512, 2  # pixels; without the overlap, browsers draw hairlines between tiles
# Fog is painted this much wider than it is, since compression smears a pixel into its neighbours.
SMEAR = 4
Box = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass(frozen=True, slots=True)
class Tile:
    box: Box
    covered: tuple[Box, ...]  # counted from the tile's own corner

    @property
    def name(self) -> str:
        """It changes whenever the tile's fog does, so that browsers can cache by name."""
        return blake2s(repr((self.box, self.covered)).encode(), digest_size=6).hexdigest()


def boxes(width: int, height: int) -> list[Box]:
    return [
        (x, y, min(width, x + TILE + OVERLAP), min(height, y + TILE + OVERLAP))
        for y in range(0, height, TILE)
        for x in range(0, width, TILE)
    ]


def tiles_of(ground: Map) -> list[Tile]:
    """All but those wholly under fog."""
    found = (_tile(ground, box) for box in boxes(ground.width, ground.height))
    return [tile for tile in found if tile]


def _tile(ground: Map, box: Box) -> Tile | None:
    (left, top, right, bottom), patch = box, ground.patch
    first, highest = (max(0, int((edge - SMEAR) / patch)) for edge in (left, top))
    end, lowest = (ceil((edge + SMEAR) / patch) for edge in (right, bottom))
    rows = [row[first:end] for row in ground.fog[highest:lowest]]
    if rows and not any("." in row for row in rows):
        return None
    covered = tuple(
        (
            floor((first + run.start()) * patch) - SMEAR - left,
            floor(down * patch) - SMEAR - top,
            ceil((first + run.end()) * patch) + SMEAR - left,
            ceil((down + 1) * patch) + SMEAR - top,
        )
        for down, row in enumerate(rows, highest)
        for run in re.finditer("#+", row)
    )
    return Tile(box, covered)
