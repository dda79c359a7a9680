"""From a model's types to the description of its form, which `scripts/prep/controls.js` draws."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Tag
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from app.rules.adventures.forms.wording import (
    Beginning,
    Format,
    Forms,
    Group,
    Menu,
    ModelWords,
    Rolls,
    Way,
)
from app.rules.adventures.kinds import Json
from app.rules.core.notation import Amount
from app.rules.core.words import an, label

Option = tuple[Any, str] | tuple[Any, str, str]  # a value, its words, and any heading
Menus = Callable[[str], Menu]
LONG_TEXT = 300  # a field that can hold more gets several lines
AS_DICE = get_args(Amount)[1].func  # whatever may be dice first turns a number into text


@dataclass(frozen=True, slots=True)
class Shape:
    type: Literal[
        "text", "number", "dice", "tick", "menu", "set", "list", "tuple", "map", "record", "choice"
    ]
    options: tuple[Option, ...] = ()  # of a number or dice, the words that may stand for one
    parts: tuple["Shape", ...] = ()  # a list's item, a tuple's items, or a map's key and item
    records: dict[str, str] = field(default_factory=dict)  # by tag. A plain record's tag is ""
    format: Format | None = None
    menu: str = ""  # where its options come from
    blank: Any = None  # a value to begin with
    sections: dict[str, tuple[str, ...]] = field(default_factory=dict)
    narrowing: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Field:
    label: str
    shape: Shape
    required: bool
    default: Any
    hint: str
    befalls: dict[str, str | None]
    begins: Beginning | None


@dataclass(slots=True)
class Record:
    called: str
    noun: str
    says: str
    ways: tuple[Way, ...]
    usual: tuple[str, ...]
    groups: tuple[Group, ...]
    names: tuple[str, ...]  # of all its fields, even those that the form leaves out
    fields: dict[str, Field] = field(default_factory=dict)
    blank: Json = field(default_factory=dict)
    reads: str = ""
    unfolds: bool = False
    offered: bool = True  # in a menu of kinds
    brings: dict[str, Json] = field(default_factory=dict)
    aim: str = ""
    wraps: str = ""


@dataclass(frozen=True, slots=True)
class Form:
    root: str
    records: dict[str, Record]
    rolls: Rolls


def form_of(model: type[BaseModel], forms: Forms, menus: Menus) -> Form:
    deriver = _Deriver(forms, menus, model.__name__)
    root = deriver.record(model)
    return Form(root, deriver.records, forms.rolls)


def _members(annotation: Any, notes: tuple[Any, ...] = ()) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each type in a union apart from None, with all that it is annotated with."""
    if get_origin(annotation) is Annotated:
        inner, *more = get_args(annotation)
        for note in more:
            notes += tuple(note.metadata) if isinstance(note, FieldInfo) else (note,)
        yield from _members(inner, notes)
    elif get_origin(annotation) in (Union, UnionType):
        for member in get_args(annotation):
            yield from _members(member, notes)
    elif annotation is not NoneType:
        yield annotation, notes


def _limit(notes: Sequence[Any], name: str) -> int:
    return next((getattr(note, name) for note in notes if getattr(note, name, None)), 0)


def _is_a(kind: Any, parent: type) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, parent)


def _values(kind: Any) -> list[Any]:
    if _is_a(kind, Enum):
        return [member.value for member in kind]
    return list(get_args(kind)) if get_origin(kind) is Literal else []


class _Deriver:
    def __init__(self, forms: Forms, menus: Menus, root: str) -> None:
        self.forms, self.menus, self.root = forms, menus, root
        self.records: dict[str, Record] = {}

    def record(self, model: type[BaseModel], tag: str = "") -> str:
        name = model.__name__
        if name in self.records:
            return name
        model.model_rebuild()
        about = self.forms.about(model)
        shown = {key: it for key, it in model.model_fields.items() if key not in about.without}
        needed = tuple(key for key, info in shown.items() if info.is_required())
        unsaid = " ".join(f"{{{key}}}" for key in needed) if tag else ""
        record = self.records[name] = Record(
            about.called or label(tag), about.noun or an(name.lower()), about.says or unsaid,
            about.ways, about.usual or needed, about.groups, tuple(model.model_fields),
            blank=dict(about.blank), reads=about.reads, unfolds=about.unfolds,
            offered=about.offered_in is None or self.root in about.offered_in, brings=about.brings,
            aim=about.aim, wraps=about.wraps,
        )  # fmt: skip
        hints = get_type_hints(model, include_extras=True)
        for key, info in shown.items():
            # A generic model's hints still have its type variables.
            generic = getattr(hints[key], "__parameters__", ())
            annotation = info.rebuild_annotation() if generic else hints[key]
            shape = self.shape(annotation, about, key)
            called = about.labels.get(key) or info.title or label(key)
            default = None if key in needed else info.get_default(call_default_factory=True)
            default = to_jsonable_python(default)
            hint = about.hints.get(key, "")
            record.fields[key] = Field(
                called,
                shape,
                key in needed,
                default,
                hint,
                about.befalls.get(key, {}),
                about.begins.get(key),
            )
            if key in needed and key not in record.blank:
                record.blank[key] = called if shape.type == "text" else shape.blank
        return name

    def shape(self, annotation: Any, about: ModelWords, key: str) -> Shape:
        members, form = list(_members(annotation)), about.formats.get(key)
        values = [value for kind, _ in members for value in _values(kind)]
        others = [(kind, notes) for kind, notes in members if not _values(kind)]
        words = self.forms.words | about.words.get(key, {})
        options: tuple[Option, ...] = tuple(
            (value, words.get(value) or label(str(value))) for value in values
        )
        if not others:
            sections = self.forms.sections(about.sections.get(key, ()))
            return Shape("menu", options, blank=values[0] if values else None, sections=sections)
        kind, notes = others[0]
        if _is_a(kind, BaseModel):
            return self._records(others)
        if get_origin(kind) in (tuple, list, set, frozenset, dict):
            return replace(self._collection(kind, about, key), format=form)
        if kind is str and key in about.menus:
            menu = self.menus(about.menus[key]).items()
            options += tuple((one, it) if isinstance(it, str) else (one, *it) for one, it in menu)
            first = options[0][0] if options else None
            return Shape("menu", options, menu=about.menus[key], blank=first)
        if kind is bool:
            if key in about.words:
                return Shape("menu", tuple(about.words[key].items()), blank=False)
            return Shape("tick", blank=False)
        if kind in (int, float):
            return Shape("number", options, format=form, blank=_limit(notes, "ge") or 1)
        if any(getattr(note, "func", None) is AS_DICE for note in notes):
            return Shape("dice", options, blank="d6")
        long = _limit(notes, "max_length") > LONG_TEXT
        return Shape("text", options, format=form or ("long" if long else None), blank="")

    def _records(self, members: Sequence[tuple[Any, tuple[Any, ...]]]) -> Shape:
        records = {}
        for model, notes in sorted(members, key=lambda member: self.forms.place(member[0])):
            tag = next((note.tag for note in notes if isinstance(note, Tag)), "")
            records[tag] = self.record(model, tag)
        return Shape("record" if "" in records else "choice", records=records)

    def _collection(self, kind: Any, about: ModelWords, key: str) -> Shape:
        inner = get_args(kind)
        parts = tuple(self.shape(it, about, key) for it in inner if it is not Ellipsis)
        if get_origin(kind) is dict:
            return Shape("map", parts=parts, blank={})
        if get_origin(kind) is tuple and Ellipsis not in inner:
            return Shape("tuple", parts=parts, blank=[part.blank for part in parts])
        if parts[0].type == "menu":
            narrowed = about.formats.get(key) == "narrowed"
            narrowing = self.forms.sections(about.narrowing if narrowed else ())
            return replace(parts[0], type="set", menu="", blank=[], narrowing=narrowing)
        return Shape("list", parts=parts, blank=[])
