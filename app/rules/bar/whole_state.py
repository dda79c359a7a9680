"""A lens for a command, which has the state in hand and nothing to redraw."""

from collections.abc import Callable, Hashable
from typing import Any

from app.rules.core.lens import Lens, Seen
from app.rules.core.state import Kind, Piece, State, every


class WholeState(Lens):
    judge = True

    def __init__(self, state: State, catalogue: Any) -> None:
        self._state, self.catalogue = state, catalogue
        self._seen: dict[Hashable, Any] = {}

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        found = self._state.get(piece_id or "")
        return found if isinstance(found, kind) else None

    def ids(self, kind: type[Piece], absent_too: bool = False) -> tuple[str, ...]:
        return tuple(piece.id for piece in every(self._state, kind, absent_too=absent_too))

    def __call__(self, view: Callable[..., Seen], *args: Hashable) -> Seen:
        if (view, args) not in self._seen:
            self._seen[view, args] = view(self, *args)
        seen: Seen = self._seen[view, args]
        return seen
