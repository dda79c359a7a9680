"""The `see` that a view is given. It is a view's only way to the table, and tracks each read."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from app.live.memo import Call, Memo
from app.rules.core.lens import Lens, Seen
from app.rules.core.state import Change, Kind, Piece, Seat, every
from app.table.table import Table

TV = Seat(id="TV", name="The TV")  # it sees what all players do, and is in no campaign's state


class TableReader:
    """Reads a table through a memo, and tells the memo what has changed."""

    def __init__(self, table: Table) -> None:
        self._table, self.memo = table, Memo()
        self.catalogue = table.game.catalogue
        self.piece = partial(self.memo.read, _piece, table)
        self.index = partial(self.memo.read, _index, table)
        self._queries: set[Call] = set()

    def query(self, query: Callable[..., Any], *args: Hashable) -> Any:
        self._queries.add(call := (query, self._table, *args))
        return self.memo.read(*call)

    def update(self, changes: Sequence[Change] = ()) -> None:
        """Read the changed pieces again, and every query that is still in use."""
        for change in changes:
            self.memo.update(_piece, self._table, change.id)
        if any(_listing(change.before) != _listing(change.after) for change in changes):
            self.memo.update(_index, self._table)
        for call in tuple(self._queries):  # a view that is run meanwhile may add one
            if not self.memo.update(*call):
                self._queries.remove(call)


def _piece(table: Table, piece_id: str) -> Piece | None:
    return table.state.get(piece_id)


def _listing(piece: Piece | None) -> tuple[str, type[Piece], bool, bool] | None:
    return (piece.id, type(piece), piece.secret, piece.sitting_out) if piece else None


def _index(table: Table) -> list[object]:
    return [_listing(piece) for piece in every(table.state, Piece, absent_too=True)]


class Audience(Lens):
    """The `Lens` of a table's judges, or the one that its players share."""

    def __init__(self, reader: TableReader, judge: bool) -> None:
        self._reader, self.judge, self.catalogue = reader, judge, reader.catalogue

    def __call__(self, view: Callable[..., Seen], *args: Hashable) -> Seen:
        seen: Seen = self._reader.memo.read(view, self, *args)
        return seen

    def bound(self, view: Callable[..., Seen]) -> Callable[..., Seen]:
        """The view as a template calls it, with no `see`."""
        return partial(self._reader.memo.read, view, self)

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        found = self._reader.piece(piece_id)
        return found if isinstance(found, kind) and (self.judge or not found.secret) else None

    def ids(self, kind: type[Piece], absent_too: bool = False) -> tuple[str, ...]:
        ids: tuple[str, ...] = self._reader.memo.read(Audience._ids, self, kind, absent_too)
        return ids

    def _ids(self, kind: type[Piece], absent_too: bool) -> tuple[str, ...]:
        return tuple(
            key
            for key, of, secret, absent in self._reader.index()
            if issubclass(of, kind) and (self.judge or not secret) and (absent_too or not absent)
        )

    def query(self, query: Callable[..., Seen], *args: Hashable) -> Seen:
        """`query(table, *args)`, for what is not in a piece, such as the log.

        It is run again after every change, so it must be quick. Its result must not be mutated.
        """
        seen: Seen = self._reader.query(query, *args)
        return seen
