"""Results that remember what they read, and are worked out again only when that changes."""

from collections.abc import Callable, Hashable
from typing import Any, Self

UNSET: Any = object()
# A suspect result depends, however remotely, on something that was touched.
FRESH, SUSPECT, INNER_CHANGED, OUTDATED = range(4)
Call = tuple[Any, ...]


class Nest:
    """A result that only holds the nests it read, so new ones can be put in without redoing it."""

    __slots__ = ()
    inner: tuple[Any, ...]

    def around(self, inner: tuple[Any, ...]) -> Self:
        raise NotImplementedError


class Failure:
    """What a function raised, kept as its result until something that it read has changed."""

    def __init__(self, error: Exception) -> None:
        self.error, self.traceback = error, error.__traceback__


class Cell:
    """Its links are tuples, since a table has hundreds of cells and a hall hundreds of tables."""

    __slots__ = ("call", "readers", "sources", "state", "value")

    def __init__(self, call: Call) -> None:
        self.call, self.value, self.state = call, UNSET, OUTDATED
        self.sources: tuple[Cell, ...] = ()  # in the order they were read
        self.readers: tuple[Cell, ...] = ()


def _spares_any(cell: Cell) -> bool:
    """Not if only results that nobody has asked for since they changed are built on it."""
    for reader in cell.readers:  # noqa: SIM110, as a generator would cost more than it saves
        if not reader.state:
            return True
    return False


def _suspect(cell: Cell, state: int = SUSPECT) -> None:
    known, cell.state = cell.state, state
    for reader in () if known else cell.readers:
        if not reader.state:
            _suspect(reader)


class Memo:
    """A result that comes out equal keeps its identity, and so spares all that read it."""

    def __init__(self) -> None:
        self._cells: dict[Call, Cell] = {}
        self._reading: dict[Cell, None] | None = None
        self._unread: list[Cell] = []
        self.kept: set[Call] = set()  # from `sweep`, with all that they read

    def __len__(self) -> int:
        return len(self._cells)

    def read(self, *call: Any) -> Any:
        """The result of `call[0](*call[1:])`."""
        cell = self._cells.get(call)
        if cell is None:
            cell = self._cells[call] = Cell(call)
            self._unread.append(cell)
        if cell.state:
            self._refresh(cell)
        if self._reading is not None:
            self._reading[cell] = None
        if type(cell.value) is Failure:
            raise cell.value.error.with_traceback(cell.value.traceback)
        return cell.value

    def touch(self, function: Callable[..., object], *args: Hashable) -> None:
        """Say that a function which reads the outside world may now answer differently."""
        if cell := self._cells.get((function, *args)):
            _suspect(cell, OUTDATED)

    def update(self, function: Callable[..., object], *args: Hashable, alone: bool = False) -> None:
        """Like `touch`, but results that read nothing else are redone at once.

        Most come out the same, which saves walking all that is built on them. When this is the
        change `alone`, so are results that read only other parts of the outside world.
        """
        cell = self._cells.get((function, *args))
        for reader in cell.readers if cell and self._work_out(cell) else ():
            sources = reader.sources
            simple = len(sources) == 1 or (alone and not any(s.sources for s in sources))
            if reader.state or not simple or not _spares_any(reader):
                _suspect(reader, OUTDATED)
            elif self._work_out(reader):
                for above in reader.readers:
                    _suspect(above, OUTDATED)

    def sweep(self, *let_go: Call) -> None:
        """Forget all that is neither kept nor read by what is. Not for use inside a read."""
        self.kept.difference_update(let_go)
        self._unread += [self._cells[call] for call in let_go if call in self._cells]
        while self._unread:
            cell = self._unread.pop()
            if cell.readers or cell.call in self.kept or self._cells.get(cell.call) is not cell:
                continue
            del self._cells[cell.call]
            for source in cell.sources:
                self._unlink(source, cell)

    def _unlink(self, source: Cell, reader: Cell) -> None:
        place = source.readers.index(reader)
        source.readers = source.readers[:place] + source.readers[place + 1 :]
        self._unread.append(source)

    def _refresh(self, cell: Cell) -> None:
        # In the order they were read, since a later read may make sense only given an earlier.
        for source in cell.sources:
            if cell.state == OUTDATED:
                break
            if source.state:
                self._refresh(source)
        if cell.state != SUSPECT and (self._refill(cell) or self._work_out(cell)):
            news = INNER_CHANGED if isinstance(cell.value, Nest) else OUTDATED
            for reader in cell.readers:
                if reader.state < news:
                    reader.state = news
        cell.state = FRESH

    def _refill(self, cell: Cell) -> bool:
        if cell.state != INNER_CHANGED:
            return False
        inner = tuple([it.value for it in cell.sources if isinstance(it.value, Nest)])
        if len(inner) != len(cell.value.inner):  # it holds one of them twice
            return False
        cell.value = cell.value.around(inner)
        return True

    def _work_out(self, cell: Cell) -> bool:
        """Whether it came out differently."""
        outer = self._reading
        read: dict[Cell, None] = {}
        self._reading, call = read, cell.call
        try:
            value = call[0](*call[1:])
        except Exception as error:  # raised by `read`, so that only those who ask meet it
            value = Failure(error)
        finally:
            self._reading = outer
        old, sources = cell.sources, tuple(read)
        if sources != old:
            cell.sources = sources
            for source in read.keys() - old:
                source.readers += (cell,)
            for source in old:
                if source not in read:
                    self._unlink(source, cell)
        if value == cell.value:
            return False
        cell.value = value
        return True
