"""What each audience may see of the maps. Players get the one on the table, less all under fog."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, starmap

from app.rules.common.pieces import Actor, BaseCharacter
from app.rules.core.lens import Lens
from app.rules.scenery import tiling
from app.rules.scenery.fog import along
from app.rules.scenery.pieces import Drawing, Map, OnTable, Picture, Point, Token, token_id
from app.rules.scenery.sight.aiming import alive
from app.rules.scenery.sight.seen import as_explored, seen_at


@dataclass(slots=True)
class Ground:
    id: str
    name: str | None  # the judge's alone, like the picture
    picture: str | None
    blank: bool
    shown: bool
    width: int
    height: int
    columns: float
    square: float
    scale: float
    unit: str
    grid: bool
    left: float
    top: float
    sight: bool
    dark: bool
    cells: str
    ready: str | None


def on_table(see: Lens) -> str | None:
    found = see.get(OnTable, OnTable.id)
    return found.map if found and found.map in see.ids(Map) else None


def stored(see: Lens, map_id: str | None) -> Map | None:
    return see.get(Map, map_id) if see.judge or map_id == see(on_table) else None


def explored(see: Lens, map_id: str | None) -> Map | None:
    """The map with the players' fog, which covers all that they have never seen."""
    found = stored(see, map_id)
    return as_explored(see, found) if found else None


def fogged(see: Lens, map_id: str | None) -> Map | None:
    """The map with the fog that this audience is shown."""
    return stored(see, map_id) if see.judge else see(explored, map_id)


def posse(see: Lens) -> tuple[str, ...]:
    return see.ids(BaseCharacter)


def ground(see: Lens, map_id: str | None) -> Ground | None:
    found = stored(see, map_id)
    if found is None:
        return None
    picture = see.get(Picture, found.picture)
    blank = not found.ready and (picture is None or picture.gone)
    return Ground(
        found.id, found.name if see.judge else None, found.picture if see.judge else None, blank,
        found.id == see(on_table), found.width, found.height, found.columns, found.square,
        found.scale, found.unit, found.grid, found.left, found.top, found.sighted, found.dark,
        found.cells, found.ready if see.judge else None,
    )  # fmt: skip


def maps(see: Lens) -> list[Ground]:
    return see.each(ground, Map)


def map_in_view(see: Lens, wanted: str | None) -> str | None:
    """The judge may look at any map, or at the "newest"."""
    known = see.ids(Map) if see.judge else ()
    if wanted == "newest" and known:
        return known[-1]
    return wanted if wanted in known else see(on_table)


def tiles(see: Lens, map_id: str) -> dict[str, tiling.Tile]:
    found = see(explored, map_id)
    cut = tiling.tiles_of(found) if found and (found.picture or found.ready) else ()
    return {tile.name: tile for tile in cut}


def fog(see: Lens, map_id: str) -> tuple[float, str]:
    """The size of a patch, and the covered ones as an SVG path in that unit."""
    found = fogged(see, map_id)
    return (found.patch, path_of(found.fog)) if found else (1, "")


def path_of(rows: tuple[str, ...]) -> str:
    return "".join(starmap(_row_path, enumerate(rows)))


@lru_cache(maxsize=4096)  # a move changes few rows
def _row_path(down: int, row: str) -> str:
    runs = re.finditer("#+", row)
    return "".join(f"M{run.start()} {down}h{len(run[0])}v1H{run.start()}z" for run in runs)


def frame(see: Lens, map_id: str) -> tuple[int, int, int, int]:
    """What a screen starts on: all that the players can see, with some room around it."""
    found = fogged(see, map_id)
    if found is None:
        return 0, 0, 1, 1
    clear = [(down, row) for down, row in enumerate(found.fog) if "." in row]
    if see.judge or not clear:
        return 0, 0, found.width, found.height
    room, patch = 3 * found.square, found.patch
    left = max(0, min(row.index(".") for _, row in clear) * patch - room)
    right = min(found.width, (max(row.rindex(".") for _, row in clear) + 1) * patch + room)
    top = max(0, clear[0][0] * patch - room)
    bottom = min(found.height, (clear[-1][0] + 1) * patch + room)
    return round(left), round(top), round(right - left), round(bottom - top)


def spot(see: Lens, map_id: str, subject: str) -> Point | None:
    found, token = stored(see, map_id), see.get(Token, token_id(map_id, subject))
    if found is None or token is None or not see(_known, subject):
        return None
    return (token.x, token.y) if see.judge else seen_at(see, found, subject)


def _known(see: Lens, subject: str) -> bool:
    return see.get(Actor, subject) is not None


def _has_token(see: Lens, map_id: str, subject: str) -> bool:
    return see.get(Token, token_id(map_id, subject)) is not None


def _in_tray(see: Lens, map_id: str, subject: str) -> tuple[str, str, str] | None:
    who = see.get(Actor, subject)
    if who is None or not who.alive or see(_has_token, map_id, subject):
        return None
    return who.id, who.name, who.seat


def _unplaced(see: Lens, map_id: str, among: tuple[str, ...]) -> list[tuple[str, str, str]]:
    return [found for subject in among if (found := see(_in_tray, map_id, subject))]


def waiting(see: Lens, map_id: str, seat: str, among: tuple[str, ...]) -> list[tuple[str, str]]:
    """The id and name of each that this seat could put on the map."""
    found = see(_unplaced, map_id, among)
    return [(subject, name) for subject, name, owner in found if see.judge or owner == seat]


def living(see: Lens, among: tuple[str, ...]) -> int:
    return sum(see(alive, subject) for subject in among)


def _line(see: Lens, line_id: str, map_id: str) -> tuple[str, str] | None:
    found, line = fogged(see, map_id), see.get(Drawing, line_id)
    if found is None or line is None or line.map != map_id:
        return None
    runs = [list(line.points)]
    if found.foggy and not see.judge:
        corners = {_whole(point) for point in line.points}
        steps = groupby(along(line.points, found.patch / 2), lambda point: found.covers(*point))
        runs = [list(run) for covered, run in steps if not covered]
        runs = [[run[0], *(at for at in run if _whole(at) in corners), run[-1]] for run in runs]
    path = "".join("M" + " ".join("{} {}".format(*_whole(at)) for at in run) + "h0" for run in runs)
    return (line.colour, path) if path else None


def _whole(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def lines(see: Lens, map_id: str) -> list[tuple[str, str]]:
    """Each as its colour and an SVG path."""
    return [line for line_id in see.ids(Drawing) if (line := see(_line, line_id, map_id))]
