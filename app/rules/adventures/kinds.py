"""How a game declares what can be prepared for it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, make_dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, TypeAdapter, ValidationError, ValidationInfo

from app.rules.adventures.pieces import Adventure, Item, Prepared
from app.rules.core.mistakes import first_mistake
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import Piece, State
from app.rules.core.words import listed
from app.rules.people.model import Profile

Model = TypeVar("Model", bound=BaseModel)
Json = dict[str, Any]
SUFFIX = ".trailhand"  # of an adventure's file


@dataclass(frozen=True, eq=False)
class Kind(Generic[Model]):
    id: str  # its plural, such as "creatures"
    noun: str
    model: type[Model]  # which has a `name`
    book: Callable[[], Mapping[str, Model]] = dict  # those that come with the game, by key
    blank: Json = field(default_factory=dict)  # what a new one needs besides a name
    open: bool = False  # players' views may read it, since characters can have one
    # Given a key and what was written, it adds what may be left out, such as a chart's id.
    fill_in: Callable[[str, Json], Json] = lambda key, written: written

    @cached_property
    def piece(self) -> type[Prepared]:
        name = f"Prepared{self.noun.title()}"
        about = {"KIND": name, "NOUN": self.noun, "SECTION": self.id, "OPEN": self.open}
        fields = [("value", Annotated[self.model, BeforeValidator(self._filled_in)])]
        return make_dataclass(name, fields, bases=(Prepared,), namespace=about, kw_only=True)

    def _filled_in(self, written: object, info: ValidationInfo) -> object:
        key = info.data.get("key", "")
        return self.fill_in(key, written) if isinstance(written, dict) else written

    def validated(self, key: str, written: Json) -> Model:
        """Raises pydantic's own error, which has every mistake and its place."""
        return self.model.model_validate(self.fill_in(key, written))

    def to_copy(self, value: BaseModel) -> Json:
        """As written, less the fields of a special model that only the book's own things have."""
        shape = self.model if isinstance(value, self.model) else type(value)
        written: Json = TypeAdapter(shape).dump_python(
            value, mode="json", by_alias=True, exclude_defaults=True
        )
        return written

    def read(self, key: str, written: Json) -> Model:
        try:
            return self.validated(key, written)
        except ValidationError as error:
            raise Refusal(first_mistake(error, self.model)) from None


def as_written(value: BaseModel) -> Json:
    """A thing as plain JSON, without the fields that have their defaults."""
    return value.model_dump(mode="json", by_alias=True, exclude_defaults=True)


PEOPLE = Kind("people", "person", Profile)
ITEMS = Kind("items", "item", Item)


@dataclass(frozen=True, eq=False)
class Catalogue:
    """A game's kinds, and its rules about them."""

    kinds: tuple[Kind[Any], ...]
    # What a thing names by key, as (kind, key). Each must exist.
    references: Callable[[BaseModel], Iterable[tuple[str, str]]] = lambda value: ()
    # Mistakes that a model's own types do not catch.
    faults: Callable[[BaseModel], Iterable[str]] = lambda value: ()
    # The names of whatever in play has the thing of this kind and key.
    holders: Callable[[State, str, str], Iterable[str]] = lambda state, kind, key: ()
    # Brings those up to date with a thing that was saved, and says so with `play.note`.
    saved: Callable[[Play, Prepared], None] = lambda play, thing: None
    key_fields: tuple[str, ...] = ()  # the fields, at any depth, that those references are in
    # By kind, the fields at any depth that hold the name of such a thing.
    name_fields: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    checks: tuple[str, ...] = ()  # chips that call a roll, for the editor to offer
    folder: Path | None = None  # of the adventures that come with the game

    @cached_property
    def examples(self) -> dict[str, Path]:
        """The files in that folder, by their names."""
        files = sorted(self.folder.glob(f"*{SUFFIX}")) if self.folder else []
        return {file.stem: file for file in files}

    def kind(self, kind_id: str) -> Kind[Any]:
        if found := self.get(kind_id):
            return found
        others = listed(kind.id for kind in self.kinds)
        raise Missing(f"This game has no “{kind_id[:40]}” to prepare. It has {others}.")

    def get(self, kind_id: str) -> Kind[Any] | None:
        return next((kind for kind in self.kinds if kind.id == kind_id), None)

    @property
    def pieces(self) -> tuple[type[Piece], ...]:
        return (Adventure, *(kind.piece for kind in self.kinds))
