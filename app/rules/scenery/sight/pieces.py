"""What walls and sight store. Places are in the map's pixels."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from app.rules.core.state import Piece
from app.rules.scenery.pieces import Place, Scale

MOST_STRETCHES = 10_000  # straight stretches of wall, on each map
SET_SIZE = 200  # stretches, after which another `WallSet` is begun
MOST_LAMPS = 500

WallKind = Literal["wall", "door", "window", "low"]
DoorState = Literal["shut", "open", "locked", "secret"]
WallPoints = Annotated[tuple[tuple[Place, Place], ...], Field(min_length=2, max_length=500)]
Mask = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]+$", max_length=16_000)]  # `masks.py`


@dataclass(frozen=True, slots=True)
class Wall:
    id: str
    points: WallPoints
    kind: WallKind = "wall"
    state: DoorState = "shut"  # of a door
    was_secret: bool = False  # of an open door
    drawn: DoorState | None = None  # how a door stood before it was first swung at the table

    @property
    def stretches(self) -> int:
        return len(self.points) - 1


@dataclass(kw_only=True)
class WallSet(Piece):
    """Some of a map's walls.

    A piece for each wall would slow every search of the state, and one piece for them all would be
    stored whole each time that a door opened.
    """

    KIND = "WallSet"

    walls: Annotated[frozenset[Wall], Field(max_length=SET_SIZE)] = frozenset()


def wall_set_id(map_id: str, number: int) -> str:
    return f"{map_id}-walls-{number}"


@dataclass(frozen=True, slots=True)
class Lamp:
    id: str
    x: Place
    y: Place
    radius: Scale  # in the map's unit


@dataclass(kw_only=True)
class Lamps(Piece):
    KIND = "Lamps"

    lamps: Annotated[frozenset[Lamp], Field(max_length=MOST_LAMPS)] = frozenset()


def lamps_id(map_id: str) -> str:
    return f"{map_id}-lamps"


@dataclass(kw_only=True)
class Sight(Piece):
    """What the posse sees of a map. It follows from the other pieces, so no undo restores it."""

    KIND = "Sight"

    now: Mask = "0"
    ever: Mask = "0"
    seen: frozenset[str] = frozenset()  # those whose tokens are in sight
    open_doors: frozenset[str] = frozenset()  # as the posse last saw them


def sight_id(map_id: str) -> str:
    return f"{map_id}-sight"


@dataclass(kw_only=True)
class FloorPlan(Piece):
    """What came with a picture in a Universal VTT file, for each map that is made of it."""

    KIND = "FloorPlan"

    stretches: int  # in the file. If they are too many, none is kept
    walls: Annotated[tuple[Wall, ...], Field(max_length=MOST_STRETCHES)] = ()
    lamps: Annotated[tuple[Lamp, ...], Field(max_length=MOST_LAMPS)] = ()  # radii in squares
    dark: bool = False


def plan_id(picture_id: str) -> str:
    return f"{picture_id}-plan"


PIECES: tuple[type[Piece], ...] = (WallSet, Lamps, Sight, FloorPlan)
