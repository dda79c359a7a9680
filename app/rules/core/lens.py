"""What a view is given: a lens on the state, and the look that a browser has chosen."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

from app.rules.core.state import Kind, Piece

Seen = TypeVar("Seen")


class Look(dict[str, str]):
    """What one browser has chosen to look at: a character, a target, a drawer. Never stored."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items())) if self else 0

    def only(self, *names: str) -> "Look":
        return Look({name: self[name] for name in names if name in self}) if self else self

    def renamed(self, **names: str) -> "Look":
        """Only these choices, each under another name."""
        return Look({new: self[old] for old, new in names.items() if old in self})

    def adding(self, **choices: str) -> "Look":
        return Look(self | choices)


class Lens(Protocol):
    """How a view reads the state. The table notes each read, and redraws when it changes."""

    judge: bool
    catalogue: Any  # what can be prepared for this game. See `adventures/kinds.py`

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        """The piece, unless it is secret from this audience."""

    def ids(self, kind: type[Piece], absent_too: bool = False) -> tuple[str, ...]:
        """Every piece of a kind in play tonight that this audience may know of, oldest first."""

    def __call__(self, view: Callable[..., Seen], *args: Hashable) -> Seen:
        """Another view's result, worked out once for everyone who needs it."""

    def one(self, kind: type[Kind]) -> Kind:
        """A piece that every campaign has exactly one of."""
        found = self.get(kind, kind.id)  # type: ignore[misc]
        assert found
        return found

    def all(self, kind: type[Kind], absent_too: bool = False) -> list[Kind]:
        """The pieces that `ids` names. The view runs again when any one of them changes."""
        return [piece for key in self.ids(kind, absent_too) if (piece := self.get(kind, key))]

    def each(
        self, view: Callable[..., Seen | None], kind: type[Piece], absent_too: bool = False
    ) -> list[Seen]:
        """A view of each piece that `ids` names, less those of which it shows nothing."""
        return [seen for key in self.ids(kind, absent_too) if (seen := self(view, key))]
