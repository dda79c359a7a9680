"""All that the table needs to know of a game."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from inspect import isfunction, signature
from pkgutil import walk_packages
from types import ModuleType
from typing import Any, Protocol, TypeVar

from app.rules.core.command import Command
from app.rules.core.forecast import Forecaster
from app.rules.core.play import Pay, Play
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
    views: Mapping[str, Callable[..., Any]]  # all that its templates can see
    helpers: Mapping[str, Callable[..., Any]]  # pure functions that its templates may call
    api_view: Callable[[Lens], dict[str, Any]]
    begin: Callable[[Play], None]  # lay out a new campaign
    seated: Callable[[Play, Seat], None]
    welcome: Command | None  # what joining from the page does for a new player
    demo: Callable[[Play], None]
    pay: Pay
    # Reads every content file, and gives the ids that stored data may hold, by what they are of.
    content_ids: Callable[[], Mapping[str, Iterable[str | int]]]
    follow_up: Callable[[State], Command | None]  # what happens by itself next, if anything
    demo_name: str  # of the campaign that `demo` sets up
    stylesheets: Sequence[str] = ()  # under app/static, after the shared ones
    forecaster: Forecaster | None = None


def modules_of(package: str) -> list[ModuleType]:
    """Every module of a package and of the packages in it."""
    found = walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(module.name) for module in found]


def _defined(base: type[Seen], modules: Sequence[ModuleType]) -> list[type[Seen]]:
    return [
        found
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, base)
        and found.__module__ == module.__name__
    ]


def commands_in(*modules: ModuleType) -> list[type[Command]]:
    """The commands that these modules define, so that a new one needs no list."""
    return _defined(Command, modules)


def pieces_in(*modules: ModuleType) -> list[type[Piece]]:
    """The kinds of piece that these modules define: the classes that name a `KIND`."""
    return [kind for kind in _defined(Piece, modules) if "KIND" in vars(kind)]


def views_in(*modules: ModuleType) -> dict[str, Callable[..., Any]]:
    """The public functions of these modules whose first parameter is `see`."""
    return {
        name: found
        for module in modules
        for name, found in vars(module).items()
        if isfunction(found) and name[0] != "_" and list(signature(found).parameters)[:1] == ["see"]
    }
