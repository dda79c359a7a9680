"""What the scenery stores. Places on a map are in its picture's pixels, from the top left.

Only a `Setup` is `secret`: who sees the others is decided by the scenery's views.
"""

from dataclasses import dataclass, field
from math import ceil
from typing import Annotated, ClassVar, Literal, Protocol

from pydantic import Field, StringConstraints

from app.rules.core.state import Kind, Piece
from app.rules.scenery.grid import Cells, Grid
from app.rules.scenery.grid import Point as Point
from app.rules.scenery.grounds.plans import Ready
from app.rules.scenery.troupe import Unit

ALL = "all"  # in place of a seat's id
LONGEST_SIDE = 16_000
FEET = {"ft": 1.0, "m": 1 / 0.3048}
Side = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
Place = Annotated[float, Field(ge=0, le=LONGEST_SIDE)]
Scale = Annotated[float, Field(ge=0.1, le=100_000)]
Squares = Annotated[float, Field(ge=1, le=250)]
TokenSize = Annotated[int, Field(ge=1, le=6)]  # squares across
Share = Annotated[float, Field(ge=0, lt=1)]
Colour = Literal["chalk", "ink", "blood", "lamp"]
FogRow = Annotated[str, StringConstraints(pattern=r"^[#.]{1,250}$")]
FogRows = Annotated[tuple[FogRow, ...], Field(max_length=250)]
Shape = Literal["circle", "cone", "line"]
Heading = Annotated[float, Field(ge=-360, le=360)]  # degrees, clockwise from the east


class Reader(Protocol):
    """A `Play` or a `Lens`."""

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None: ...


@dataclass(kw_only=True)
class Picture(Piece):
    """An upload. Its bytes are in the store."""

    KIND = "Picture"

    name: str
    width: Side
    height: Side
    weight: int  # in bytes
    columns: Squares | None = None  # of the grid that came with it
    margins: tuple[Share, Share] = (0, 0)  # of a square, before that grid's first lines
    title: str = ""  # what the players call it
    shown_to: frozenset[str] = frozenset()
    sent_for: str = ""  # whom it was uploaded as a portrait of
    gone: bool = False  # kept as a stub, so that older entries can still be undone


@dataclass(kw_only=True)
class Map(Piece):
    KIND = "Map"

    name: str
    picture: str | None
    ready: Ready | None = None  # a ready ground, whose picture comes with Trailhand
    width: Side
    height: Side
    columns: Squares
    scale: Scale  # the length of a square
    unit: Unit
    grid: bool = True
    cells: Cells = "squares"
    left: Place = 0  # where the grid's first lines are
    top: Place = 0
    # Rows of patches, "#" where covered. They keep their size when the grid changes.
    fog: FogRows = ()
    patch: Annotated[float, Field(ge=1, le=LONGEST_SIDE)]
    # Rows like the fog's, "#" where the brush shows ground whether or not the posse can see it.
    lifted: FogRows = ()
    sight: bool | None = None  # None until the judge chooses
    dark: bool = False
    wall_sets: Annotated[int, Field(ge=0, le=100)] = 0  # how many `WallSet` pieces it has

    @property
    def sighted(self) -> bool:
        """Whether the players get only what the posse can see."""
        return bool(self.wall_sets or self.dark) if self.sight is None else self.sight

    @property
    def patches(self) -> tuple[int, int]:
        """How many there are across, and down."""
        return ceil(round(self.width / self.patch, 6)), ceil(round(self.height / self.patch, 6))

    @property
    def lattice(self) -> Grid:
        """With the grid switched off, it only gives the scale."""
        return Grid(self.cells if self.grid else "squares", self.square, self.left, self.top)

    def distance(self, start: Point, end: Point) -> float:
        """In the map's unit."""
        return self.lattice.apart(start, end) * self.scale

    def pixels(self, length: float) -> float:
        return length / self.scale * self.square

    def pixels_in(self, feet: float) -> float:
        return self.pixels(feet / FEET[self.unit])

    @property
    def square(self) -> float:
        return self.width / self.columns

    @property
    def foggy(self) -> bool:
        return self.sighted or any("#" in row for row in self.fog)

    def covers(self, x: float, y: float) -> bool:
        return self._marked(self.fog, x, y)

    def reveals(self, x: float, y: float) -> bool:
        return self._marked(self.lifted, x, y)

    def _marked(self, rows: tuple[str, ...], x: float, y: float) -> bool:
        if not rows:
            return False
        row = rows[min(int(y / self.patch), len(rows) - 1)]
        return row[min(int(x / self.patch), len(row) - 1)] == "#"


@dataclass(kw_only=True)
class Token(Piece):
    KIND = "Token"

    x: Place
    y: Place
    size: TokenSize = 1
    moved: tuple[int, float] = (0, 0)  # the clock at its last move in a fight, and that round's sum


def token_id(map_id: str, subject: str) -> str:
    return f"{map_id}-{subject}"


@dataclass(kw_only=True)
class Setup(Piece):
    """A map as it stood when play began on it. Its foes are kept under ids that begin with this."""

    KIND = "Setup"
    OF_THE_MAP: ClassVar = ("fog", "lifted", "sight", "dark")

    fog: FogRows = ()
    lifted: FogRows = ()
    sight: bool | None = None
    dark: bool = False
    tokens: tuple[Token, ...] = ()

    @property
    def secret(self) -> bool:
        return True


def setup_id(map_id: str) -> str:
    return f"{map_id}-setup"


@dataclass(kw_only=True)
class Drawing(Piece):
    KIND = "Drawing"

    map: str
    author: str
    colour: Colour
    points: tuple[tuple[Place, Place], ...]


@dataclass(kw_only=True)
class BlastCircle(Piece):
    """A blast, a cone or a line. A map has one at most."""

    KIND = "BlastCircle"

    x: Place
    y: Place
    radius: Scale  # or length, in the map's unit
    shape: Shape = "circle"
    heading: Heading = 0
    width: Scale | None = None


def blast_id(map_id: str) -> str:
    return f"{map_id}-blast"


@dataclass(kw_only=True)
class Portrait(Piece):
    KIND = "Portrait"

    picture: str


def portrait_id(subject: str) -> str:
    return f"portrait-{subject}"


@dataclass(kw_only=True)
class OnTable(Piece):
    """The map that the players see."""

    KIND = "OnTable"

    id: str = "on-table"
    map: str | None = None


@dataclass(kw_only=True)
class HeldUp(Piece):
    """For ALL or for a seat: the handout before their eyes, and an id of that showing."""

    KIND = "HeldUp"

    id: str = "held-up"
    handouts: dict[str, tuple[str, str]] = field(default_factory=dict)


@dataclass(kw_only=True)
class TvSet(Piece):
    KIND = "TvSet"

    id: str = "tv-set"
    qr: bool = False
    qr_for_judge: bool = True  # on the judge's Table, until play begins


@dataclass(kw_only=True)
class NotePage(Piece):
    KIND = "NotePage"

    title: str
    text: str
    author: str
    shared: bool = False
    version: int = 1


PIECES: tuple[type[Piece], ...] = (
    Picture, Map, Token, Setup, Drawing, BlastCircle, Portrait, OnTable, HeldUp, TvSet, NotePage,
)  # fmt: skip
