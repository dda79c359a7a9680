"""All that the rest of the program needs from a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.rules.common.forecast import Forecaster
from app.rules.core.command import Command
from app.rules.core.game import Lens
from app.rules.core.play import Hooks, Play
from app.rules.core.state import Piece, Seat, State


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
