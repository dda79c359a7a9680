"""What is taken out of a PDF. Places are in points, from the top left of a page."""

from dataclasses import dataclass, field

MOST_PAGES = 500
MOST_PICTURES = 60


@dataclass(slots=True)
class Run:
    """Words in one font."""

    words: str
    left: float
    right: float
    size: float
    marks: str  # "*" for italics, "**" for bold, or both


@dataclass(slots=True)
class Line:
    y: float  # of its baseline
    runs: list[Run]

    @property
    def words(self) -> str:
        return " ".join(run.words for run in self.runs)

    @property
    def left(self) -> float:
        return self.runs[0].left

    @property
    def right(self) -> float:
        return self.runs[-1].right

    @property
    def size(self) -> float:
        return max(self.runs, key=lambda run: len(run.words)).size


@dataclass(slots=True)
class Placed:
    """A picture, whose id comes from its bytes."""

    id: str
    y: float
    left: float


@dataclass(slots=True)
class Page:
    width: float
    height: float
    lines: list[Line]
    shapes: list[tuple[float, float, float, float]] = field(default_factory=list)  # boxes and rules
    pictures: list[Placed] = field(default_factory=list)


@dataclass(slots=True)
class Document:
    pages: list[Page] = field(default_factory=list)
    sizes: dict[str, tuple[int, int]] = field(default_factory=dict)  # of the saved pictures, by id
    pictures_left_out: int = 0


@dataclass(slots=True)
class Extracted:
    """What the server is handed. Laying it out there would hold up the tables."""

    markdown: str
    left_out: list[str]
    warnings: list[str]
    sizes: dict[str, tuple[int, int]]
