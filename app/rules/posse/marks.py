"""Each player's mark: a shape that always comes in its own colour."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app.rules.core.lens import Lens
from app.rules.core.state import JUDGE, Seat

# `#brand-1` in the sprite and `.seat-1` in base.css are the first.
SHAPES = (
    "horseshoe", "cross", "moon", "diamond", "lightning", "triangle",
    "star", "heart", "ring", "hourglass", "square", "bars",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Mark:
    number: int
    shape: str
    player: str
    away: bool


def _numbers(seats: Sequence[Seat]) -> dict[str, int]:
    """`seats` are all there have been, oldest first. One with no mark goes by its place."""
    players = [seat for seat in seats if seat.id != JUDGE]
    return {seat.id: seat.mark or place % len(SHAPES) + 1 for place, seat in enumerate(players)}


def free_mark(seats: Sequence[Seat]) -> int:
    """The first mark that the fewest of those still at the table have."""
    numbers = _numbers(seats)
    held = Counter(numbers.get(seat.id) for seat in seats if not seat.gone)
    return min(range(1, len(SHAPES) + 1), key=lambda number: held[number])


def _marks(see: Lens) -> dict[str, int]:
    return _numbers(see.all(Seat))


def mark(see: Lens, seat_id: str) -> Mark | None:
    """The first judge has none."""
    seat, number = see.get(Seat, seat_id), see(_marks).get(seat_id)
    return Mark(number, SHAPES[number - 1], seat.name, seat.away) if seat and number else None
