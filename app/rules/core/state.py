"""A campaign's state is a flat mapping of pieces, and a change is a piece before and after."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from inspect import get_annotations
from operator import attrgetter
from typing import ClassVar, Self, TypeVar

from pydantic import ConfigDict

JUDGE = "judge"  # the id of the first judge's seat
AGE = attrgetter("order", "id")  # campaigns from version 0.1 can hold pieces of equal order


@dataclass(kw_only=True)
class Piece:
    """Its fields hold immutable values, so a shallow copy is a safe working copy.

    A frozenset field changes member by member: two entries that each add one undo separately.
    """

    __pydantic_config__ = ConfigDict(extra="forbid")  # which reaches the dataclasses inside too

    id: str
    order: int = 0
    # What it is stored as. Changing one takes a step in `app/upgrades`.
    KIND: ClassVar[str]
    NOUN: ClassVar[str] = "thing"  # as in "There is no such foe at this table"
    # Fields that mean something only together. A change to one stops the undo of another.
    LINKED: ClassVar[frozenset[str]] = frozenset()
    # Fields that the table works out again after an undo, so a change to one stops no undo.
    DERIVED: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        """A subclass is stored as its parent's kind, which has no room for more fields."""
        if hasattr(cls, "KIND") and "KIND" not in vars(cls) and get_annotations(cls):
            raise TypeError(f"{cls.__name__} adds fields, so it needs a KIND of its own.")

    def __copy__(self) -> Self:
        """What `copy` would do by itself, in a quarter of the time."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def secret(self) -> bool:
        return False

    @property
    def alive(self) -> bool:
        return True

    @property
    def sitting_out(self) -> bool:
        """If so, `every`, `Play.all` and `Lens.ids` pass it over, so that no rule can pick it."""
        return False

    @property
    def owner(self) -> str:
        return JUDGE


@dataclass(kw_only=True)
class Seat(Piece):
    KIND = "Seat"
    NOUN = "seat"

    name: str
    judge: bool = False
    gone: bool = False
    away: bool = False  # sitting out tonight
    phoneless: bool = False  # the judge rolls for them
    mark: int = 0  # which shape and colour is theirs


@dataclass(kw_only=True)
class Owned(Piece):
    """Something that a seat plays. It falls to the judge when that seat is removed."""

    seat: str = JUDGE

    @property
    def owner(self) -> str:
        return self.seat


@dataclass(kw_only=True)
class Options(Piece):
    """A game adds its own house rules to these."""

    KIND = "Options"

    id: str = "options"
    table_dice: bool = False
    odds: bool = True


State = Mapping[str, Piece]
Kind = TypeVar("Kind", bound=Piece)


def every(
    state: State,
    kind: type[Kind],
    where: Callable[[Kind], object] | None = None,
    absent_too: bool = False,
) -> list[Kind]:
    """The pieces of a kind that are in play tonight, oldest first."""
    found = [p for p in state.values() if isinstance(p, kind) and (absent_too or not p.sitting_out)]
    return sorted(filter(where, found), key=AGE)


def differ(one: Piece | None, other: Piece | None) -> bool:
    """As `!=` would say, without first gathering every field of both."""
    return vars(one) != vars(other) if one and other else one is not other


def _underived(piece: Piece | None) -> dict[str, object] | None:
    return {k: v for k, v in vars(piece).items() if k not in piece.DERIVED} if piece else None


@dataclass(frozen=True, slots=True)
class Change:
    id: str
    before: Piece | None
    after: Piece | None

    @property
    def kind(self) -> str:
        piece = self.after or self.before
        assert piece
        return piece.KIND

    def fields(self) -> Iterator[tuple[str, object, object]]:
        before = vars(self.before)
        for name, new in vars(self.after).items():
            if before[name] is not new and before[name] != new:
                yield name, before[name], new

    def holds(self, now: Piece | None) -> bool:
        """Whether every field that this changed still has its new value, so it can be undone."""
        if now is self.after:
            return True
        if self.before is None or self.after is None or now is None:
            return _underived(now) == _underived(self.after)
        for name, old, new in self.fields():
            current = getattr(now, name)
            if isinstance(old, frozenset) and isinstance(new, frozenset):
                if not new - old <= current or current & (old - new):
                    return False
            elif current != new and name not in now.DERIVED:
                return False
        return True

    def restored(self, now: Piece | None) -> Piece | None:
        """The piece with this change taken back, and all others kept."""
        if self.before is None or self.after is None or now is None:
            return self.before
        piece = copy(now)
        for name, old, new in self.fields():
            if isinstance(old, frozenset) and isinstance(new, frozenset):
                old = getattr(now, name) - (new - old) | (old - new)
            setattr(piece, name, old)
        return piece

    def _touched(self) -> set[object]:
        """The fields that this changed, and for a frozenset the members."""
        assert self.after
        linked, touched = self.after.LINKED, set[object]()
        for name, old, new in self.fields():
            if isinstance(old, frozenset) and isinstance(new, frozenset):
                touched.update((name, member) for member in old ^ new)
            else:
                touched.update(linked if name in linked else (name,))
        return touched

    def overlaps(self, other: "Change") -> bool:
        """Whether both changed the same thing. Making or removing a piece changes all of it."""
        if other.id != self.id:
            return False
        if not (self.before and self.after and other.before and other.after):
            return True
        return not self._touched().isdisjoint(other._touched())


def still_judges(state: State, maker: str) -> bool:
    """A link or a socket is good only while the seat that made it is a judge's."""
    return isinstance(seat := state.get(maker), Seat) and seat.judge
