"""All that the table needs to know of a game."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from app.rules.core.command import Command
from app.rules.core.forecast import Forecaster
from app.rules.core.play import Hooks, Play
from app.rules.core.state import Kind, Piece, Seat, State

Seen = TypeVar("Seen")


class Look(dict[str, str]):
    """What one browser has chosen to look at: a character, a target, a drawer. Never stored."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items())) if self else 0

    def only(self, *names: str) -> "Look":
        return Look({name: self[name] for name in names if name in self}) if self else self


class Lens(Protocol):
    """How a view reads the state. The table notes each read, and redraws when it changes."""

    judge: bool

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        """The piece, unless it is secret from this audience."""

    def steady(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        """Like `get`, for a view that reads none of its `BUSY` fields, and is spared by them."""

    def one(self, kind: type[Kind]) -> Kind: ...

    def ids(self, kind: type[Piece]) -> tuple[str, ...]:
        """Every piece of a kind that this audience may know of, oldest first."""

    def __call__(self, view: Callable[..., Seen], *args: Hashable) -> Seen:
        """Another view's result, worked out once for everyone who needs it."""


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    templates: str  # its folder under app/templates
    pieces: Sequence[type[Piece]]
    commands: Sequence[type[Command]]
    views: Sequence[Callable[..., Any]]  # all that its templates can see
    helpers: Mapping[str, Callable[..., Any]]  # pure functions that its templates may call
    api_view: Callable[[Lens], dict[str, Any]]
    begin: Callable[[Play], None]  # lay out a new campaign
    seated: Callable[[Play, Seat], None]
    welcome: Command | None  # what joining from the page does for a new player
    demo: Callable[[Play], None]
    hooks: Hooks
    # Reads every content file, and gives the ids that stored data may hold, by what they are of.
    content_ids: Callable[[], Mapping[str, Iterable[str | int]]]
    follow_up: Callable[[State], Command | None]  # what happens by itself next, if anything
    demo_name: str  # of the campaign that `demo` sets up
    stylesheets: Sequence[str] = ()  # under app/static, after the shared ones
    forecaster: Forecaster | None = None
