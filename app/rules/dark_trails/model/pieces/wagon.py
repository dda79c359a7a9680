"""The arms in the posse's wagon."""

from dataclasses import dataclass, field

from app.rules.core.state import Piece
from app.rules.dark_trails.model.book import Calibre
from app.rules.dark_trails.model.pieces.fighters import Carried


@dataclass(kw_only=True)
class Rack(Piece):
    KIND = "Rack"

    id: str = "rack"
    weapons: tuple[Carried, ...] = ()
    rounds: dict[Calibre, int] = field(default_factory=dict)
