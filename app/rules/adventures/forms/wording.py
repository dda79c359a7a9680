"""What a game says about its forms: labels, sentences and menus. All of it may be left out."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from app.rules.adventures.forms.pasted import Mark
from app.rules.adventures.kinds import Json
from app.rules.adventures.shelf import Shelf
from app.rules.core.content import Frozen, load

Format = Literal[
    "signed", "die", "cents", "percent", "roll", "short", "long", "fixed", "unkeyed",
    "stepped",  # a signed bonus, where "-1d" is kept in the `steps` beside it
    # Sets of a roll's facts: it has all of them, the same led by what is rolled, or it has none.
    "all", "narrowed", "none",
]  # fmt: skip
Menu = Mapping[str, str | tuple[str, str]]  # by key: a name, or a name and its section's heading
Place = tuple[str | int, ...]
# Each sort of roll is a row of choices, and has the facts of one set from each.
Rolls = Sequence[Sequence[Sequence[Set[str]]]]
Words = dict[bool | int | str, str]  # for the values in a menu


class Way(Frozen):
    """One use of a model that has several, as a foe's ability has. It heads the sentence."""

    called: str
    says: str
    has: tuple[str, ...] = ()  # the first way that has all these fields set is the one in use
    holds: Json = Field(default={})  # and these values
    blank: Json = Field(default={})
    words: dict[str, Words] = Field(default={})  # for what means something else in this use


class Group(Frozen):
    heading: str
    hint: str = ""
    fields: tuple[str, ...]


class Beginning(Frozen):
    effect: Json
    unless: str


class ModelWords(Frozen):
    called: str = ""  # in the menu of an effect's kinds
    offered_in: tuple[str, ...] | None = None  # only the forms of these models have it in that menu
    noun: str = ""  # follows "Add"
    # A sentence of {fields}. {a|b} is either field, and the card leaves out an empty [part].
    says: str = ""
    reads: str = ""  # on the card, in place of both
    ways: tuple[Way, ...] = ()
    usual: tuple[str, ...] = ()  # with no sentence, the fields that are not folded away
    wraps: str = ""  # choosing this kind puts the effect that it replaces in that field
    unfolds: bool = False  # a new one shows all its fields
    groups: tuple[Group, ...] = ()  # the same, for a whole thing
    without: tuple[str, ...] = ()  # kept as they are, and edited elsewhere or not at all
    blank: Json = Field(default={})
    brings: dict[str, Json] = Field(default={})  # choosing such a key sets these fields, if unset
    labels: dict[str, str] = Field(default={})
    hints: dict[str, str] = Field(default={})  # what an empty field means
    formats: dict[str, Format] = Field(default={})
    menus: dict[str, str] = Field(
        default={}
    )  # by field: a kind of thing, or one of the game's own menus
    words: dict[str, Words] = Field(default={})
    # By field, the sections of its menu. What is in none of them is shown, but not offered.
    sections: dict[str, tuple[str, ...]] = Field(default={})
    aim: str = ""  # the field that says whom it befalls, which leads its sentence
    # By field, what the aims are called in all that it holds. None is nobody, and "" goes unsaid.
    befalls: dict[str, dict[str, str | None]] = Field(default={})
    # By field, the first effect of each of its rows, unless the row has the field `unless`.
    begins: dict[str, Beginning] = Field(default={})
    narrowing: tuple[str, ...] = ()  # the sections that follow "only if" in a narrowed field


class Wording(Frozen):
    words: Words = Field(default={})
    sections: dict[str, tuple[str, ...]] = Field(default={})  # the values under each heading
    everywhere: ModelWords = ModelWords()
    models: dict[str, ModelWords] = Field(default={})


SHARED = Path(__file__).with_name("wording.yaml")


@dataclass(frozen=True, eq=False)
class Forms:
    file: Path
    menus: Mapping[str, Callable[[Shelf], Menu]] = field(default_factory=dict)
    # What was read from a creature's `stat_block`, and what that suggests.
    marks: Callable[[Any], list[Mark]] = lambda creature: []
    # The parts of a thing that can be saved, but would not do what they say.
    cautions: Callable[[BaseModel], Iterable[tuple[Place, str]]] = lambda thing: ()
    rolls: Rolls = ()

    def __post_init__(self) -> None:
        _ = self.files  # so that a mistake in one is found at start-up

    @cached_property
    def files(self) -> tuple[Wording, ...]:
        return load(SHARED, Wording), load(self.file, Wording)

    @cached_property
    def words(self) -> Words:
        return {value: words for file in self.files for value, words in file.words.items()}

    def sections(self, headings: Iterable[str]) -> dict[str, tuple[str, ...]]:
        return {heading: self.files[1].sections[heading] for heading in headings}

    def waiting(self, creature: BaseModel) -> int:
        """How many abilities its stat block suggests that the judge has yet to decide on."""
        return sum(bool(mark.suggestion) for mark in self.marks(creature))

    def place(self, model: type[BaseModel]) -> int:
        """Its position in a menu of kinds: the order of the game's file, with others last."""
        return [*self.files[1].models, model.__name__].index(model.__name__)

    def about(self, model: type[BaseModel]) -> ModelWords:
        """A model's words build on those of its parents."""
        names = [parent.__name__ for parent in reversed(model.__mro__)]
        layers = [file.everywhere for file in self.files]
        layers += [file.models[it] for it in names for file in self.files if it in file.models]
        merged: Json = {}
        for layer in layers:
            for name in layer.model_fields_set:
                given = getattr(layer, name)
                merged[name] = merged.get(name, {}) | given if isinstance(given, dict) else given
        return ModelWords(**merged)
