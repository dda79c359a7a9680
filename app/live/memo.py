"""A cache of function calls, which knows what each call read.

A function reads another through `Memo.read`, and that records a link between the two results.
An input is a function that reads the outside world. When `Memo.update` finds that one has changed,
the results built on it are marked, and most are computed again only when they are next read.
"""

from collections.abc import Callable, Hashable
from typing import Any, Self

UNSET: Any = object()
Call = tuple[Any, ...]  # a function, then its arguments

# The states of a cell, from best to worst.
FRESH = 0
MAYBE_STALE = 1  # an input further down has changed, but its own sources may come out the same
INNER_CHANGED = 2  # the only sources that have changed are containers inside it
STALE = 3  # one of its own sources has changed

FEW_READERS = 100


class Container:
    """A result that holds the containers it read, and makes no other use of them.

    So when they change, the new ones are put in without running its function again.
    """

    __slots__ = ()
    inner: tuple[Any, ...]

    def around(self, inner: tuple[Any, ...]) -> Self:
        raise NotImplementedError


class Failure:
    """What a function raised. It is cached like a result, and raised again by each read."""

    def __init__(self, error: Exception) -> None:
        self.error, self.traceback = error, error.__traceback__


class Cell:
    """One call and its result. The links are tuples, which take less memory than sets."""

    __slots__ = ("call", "readers", "sources", "state", "value")

    def __init__(self, call: Call) -> None:
        self.call, self.value, self.state = call, UNSET, STALE
        self.sources: tuple[Cell, ...] = ()  # what it read, in order
        self.readers: tuple[Cell, ...] | dict[Cell, None] = ()  # what read it

    def add_reader(self, reader: "Cell") -> None:
        """Past a few they go in a dict, since a tuple is copied whole for each change."""
        if isinstance(self.readers, dict):
            self.readers[reader] = None
        elif len(self.readers) < FEW_READERS:
            self.readers += (reader,)
        else:
            self.readers = dict.fromkeys((*self.readers, reader))

    def drop_reader(self, reader: "Cell") -> None:
        if isinstance(self.readers, dict):
            del self.readers[reader]
        else:
            place = self.readers.index(reader)
            self.readers = self.readers[:place] + self.readers[place + 1 :]


def _mark(cell: Cell, state: int) -> None:
    """Set its state, and mark all that is built on it as maybe stale."""
    was_fresh, cell.state = cell.state == FRESH, state
    for reader in cell.readers if was_fresh else ():  # otherwise they are marked already
        if reader.state == FRESH:
            _mark(reader, MAYBE_STALE)


class Memo:
    """A result that comes out equal keeps its old value, and its readers are not run again."""

    def __init__(self) -> None:
        self._cells: dict[Call, Cell] = {}
        self._reading: dict[Cell, None] | None = None  # what the running function has read
        self._maybe_unused: list[Cell] = []
        self.kept: set[Call] = set()  # `sweep` leaves these, and all that they read

    def __len__(self) -> int:
        return len(self._cells)

    def read(self, *call: Any) -> Any:
        """The result of `call[0](*call[1:])`."""
        cell = self._cells.get(call)
        if cell is None:
            cell = self._cells[call] = Cell(call)
            self._maybe_unused.append(cell)
        if cell.state != FRESH:
            self._refresh(cell)
        if self._reading is not None:
            self._reading[cell] = None
        if type(cell.value) is Failure:
            raise cell.value.error.with_traceback(cell.value.traceback)
        return cell.value

    def update(self, function: Callable[..., object], *args: Hashable) -> bool:
        """Run an input again, and mark its readers if it changed. False if it is not cached."""
        cell = self._cells.get((function, *args))
        if cell and self._compute(cell):
            for reader in tuple(cell.readers):  # running one may change them
                # What reads only this input is quick, and mostly comes out the same. Running it
                # now spares marking all that is built on it, and then checking all that.
                if reader.state != FRESH or len(reader.sources) > 1:
                    _mark(reader, STALE)
                elif self._compute(reader):
                    for above in reader.readers:
                        _mark(above, STALE)
        return cell is not None

    def sweep(self, *let_go: Call) -> None:
        """Stop keeping these calls, and drop all that no kept call needs. Never inside a read."""
        self.kept.difference_update(let_go)
        self._maybe_unused += [self._cells[call] for call in let_go if call in self._cells]
        while self._maybe_unused:
            cell = self._maybe_unused.pop()
            if cell.readers or cell.call in self.kept or self._cells.get(cell.call) is not cell:
                continue
            del self._cells[cell.call]
            for source in cell.sources:
                self._unlink(source, cell)

    def _unlink(self, source: Cell, reader: Cell) -> None:
        source.drop_reader(reader)
        self._maybe_unused.append(source)

    def _refresh(self, cell: Cell) -> None:
        # A source that changes worsens this cell's state. Once it is stale we stop, since with a
        # new value in hand the function may not read the later sources at all.
        for source in cell.sources:
            if cell.state == STALE:
                break
            if source.state != FRESH:
                self._refresh(source)
        if cell.state != MAYBE_STALE and (self._refill(cell) or self._compute(cell)):
            state = INNER_CHANGED if isinstance(cell.value, Container) else STALE
            for reader in cell.readers:
                reader.state = max(reader.state, state)
        cell.state = FRESH

    def _refill(self, cell: Cell) -> bool:
        """Put the new inner containers in. False if the function must be run instead."""
        if cell.state != INNER_CHANGED:
            return False
        inner = tuple([it.value for it in cell.sources if isinstance(it.value, Container)])
        if len(inner) != len(cell.value.inner):  # it holds one of them twice
            return False
        cell.value = cell.value.around(inner)
        return True

    def _compute(self, cell: Cell) -> bool:
        """Run its function, and link it to what that read. True if the result changed."""
        outer = self._reading
        read: dict[Cell, None] = {}
        self._reading, call = read, cell.call
        try:
            value = call[0](*call[1:])
        except Exception as error:
            value = Failure(error)
        finally:
            self._reading = outer
        old, sources = cell.sources, tuple(read)
        if sources != old:
            cell.sources = sources
            for source in read.keys() - old:
                source.add_reader(cell)
            for source in old:
                if source not in read:
                    self._unlink(source, cell)
        if value is cell.value or value == cell.value:
            return False
        cell.value = value
        return True
