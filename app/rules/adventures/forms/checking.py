"""What is wrong in a form, field by field, and how much of it can be saved even so."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from app.rules.adventures import keeping
from app.rules.adventures.charts import WrittenChart
from app.rules.adventures.forms.shapes import Form, Shape
from app.rules.adventures.forms.wording import Forms, Place
from app.rules.adventures.kinds import Json, Kind
from app.rules.adventures.pieces import Prepared
from app.rules.adventures.shelf import Shelf
from app.rules.core.mistakes import explain
from app.rules.core.words import capital

MOST_MISTAKES = 50
MOST_TRIES = 6


@dataclass(frozen=True, slots=True)
class Mistake:
    place: Place  # of the field that it is shown beside
    words: str
    alone: bool = False  # that field is wrong whatever the others hold


@dataclass(frozen=True)
class Checker:
    thing: Prepared
    known: Shelf
    form: Form

    @property
    def kind(self) -> Kind[Any]:
        return self.known.catalogue.kind(self.thing.SECTION)

    def read(self, written: Json) -> tuple[BaseModel | None, list[Mistake]]:
        """The thing, or else its mistakes: one for each field."""
        try:
            value = self.kind.validated(self.thing.key, written)
        except ValidationError as error:
            errors = sorted(error.errors(), key=lambda it: it["type"] == "literal_error")
            found: dict[Place, Mistake] = {}
            for mistake in map(self._placed, errors[:MOST_MISTAKES]):
                found.setdefault(mistake.place, mistake)
            return None, [it for it in found.values() if not _is_knock_on(it, found)]
        faults = [self._beside_its_field(fault) for fault in keeping.faults(value, self.known)]
        return (None, faults[:MOST_MISTAKES]) if faults else (value, [])

    def sound_part(self, written: Json) -> BaseModel:
        """All that was written, with each wrong field as it was last saved, or else left out."""
        saved, trial = self.thing.value.model_dump(mode="json", by_alias=True), deepcopy(written)
        for _ in range(MOST_TRIES):
            value, mistakes = self.read(trial)
            if value:
                return value
            for mistake in reversed([it for it in mistakes if it.alone]):
                _take_back(trial, saved, mistake.place)
            for mistake in mistakes:
                if not mistake.alone and mistake.place[-1:] == ("roll",):
                    _fit_rolls(trial, saved, mistake.place[:-2])
        # Some fields are at odds with others. Keep each that can be kept.
        best: BaseModel = self.thing.value
        for name in [*saved] * 2:
            if trial.get(name) != saved.get(name):
                one_more = {key: it for key, it in saved.items() if key != name}
                one_more |= {name: trial[name]} if name in trial else {}
                if value := self.read(one_more)[0]:
                    best, saved = value, one_more
        return best

    def _placed(self, error: ErrorDetails) -> Mistake:
        place, shape = self._follow(error["loc"])
        words = _plainly(error, shape)
        if row := re.match(r"Row #(\d+) (.*)", words):
            return Mistake((*place, "rows", int(row[1]) - 1, "roll"), f"This row {row[2]}")
        return Mistake(place, words, alone=bool(place))

    def _follow(self, steps: Sequence[str | int]) -> tuple[Place, Shape]:
        """Pydantic's place, less the steps that name a member of a union."""
        shape = Shape("record", records={"": self.form.root})
        place: list[str | int] = []
        for step in steps:
            if shape.type == "choice" and step in shape.records:
                shape = Shape("record", records={"": shape.records[str(step)]})
                continue
            if shape.type == "record":
                field = self.form.records[shape.records[""]].fields.get(str(step))
                if field is None:
                    break
                shape = field.shape
            elif shape.type in ("list", "map"):
                shape = shape.parts[-1]
            else:
                break
            place.append(step)
        return tuple(place), shape

    def _beside_its_field(self, fault: str) -> Mistake:
        """A fault such as "a gun needs a load" names the field that would mend it."""
        fields, wanted = self.form.records[self.form.root].fields, fault.partition("needs")[2]
        named = [key for key, it in fields.items() if f" {it.label.lower()}" in wanted]
        return Mistake(tuple(named[:1]), f"{capital(fault)}.")


def cautions(value: BaseModel, forms: Forms) -> list[Mistake]:
    """What is saved as it stands, but is unlikely to be what was meant."""
    found = [Mistake(place, words) for place, words in forms.cautions(value)]
    if isinstance(value, WrittenChart) and (total := value.unlisted()) is not None:
        words = f"{value.dice} can come to {total}, which has no row. It gives the nearest one."
        found.append(Mistake(("dice",), words))
    return found[:MOST_MISTAKES]


def _is_knock_on(mistake: Mistake, all_found: dict[Place, Mistake]) -> bool:
    """A list whose only item is wrong is also reported as too short."""
    depth = len(mistake.place)
    return any(len(place) > depth and place[:depth] == mistake.place for place in all_found)


def _plainly(error: ErrorDetails, shape: Shape) -> str:
    if shape.type == "tuple":
        return f"Give {len(shape.parts)} of them, with commas between."
    if error["type"] == "missing":
        return "This needs filling in."
    if shape.format == "cents" and error["type"].startswith("int_"):
        return "That must be a sum of money, such as $12.50."
    if shape.type == "dice" and re.fullmatch(r"\d*[dD]", typed := str(error["input"]).strip()):
        return f"Dice of what size? Try {typed}6."
    return explain(error)


def _take_back(trial: Json, saved: Json, place: Place) -> None:
    """Put back what was saved there. Failing that, take out the field, or whatever needs it."""
    ours: Any = trial
    theirs: Any = saved
    with suppress(LookupError, TypeError):  # an earlier one took this place out
        for step in place[:-1]:
            ours, theirs = ours[step], _counterpart(ours, theirs, step)
        old = _counterpart(ours, theirs, place[-1])
        new = ours.get(place[-1]) if isinstance(ours, dict) else ours[place[-1]]
        if old not in (None, new):
            ours[place[-1]] = deepcopy(old)
        elif new is not None:
            del ours[place[-1]]
        elif place[1:]:
            _take_back(trial, saved, place[:-1])


def _fit_rolls(trial: Json, saved: Json, place: Place) -> None:
    """Mend a chart's rolls so that its text can be saved: as they were, or else in sequence."""
    rows: Any = trial
    old: Any = saved
    with suppress(LookupError, TypeError):
        for step in place:
            rows, old = rows[step], _counterpart(rows, old, step)
        if old and len(old) == len(rows):
            for row, was in zip(rows, old, strict=True):
                row["roll"] = was["roll"]
            return
        for last, row in pairwise(rows):
            last["roll"] = str(last["roll"]).rstrip("+")
            start, (low, *high) = _ends(last)[-1] + 1, _ends(row)
            if low != start:
                row["roll"] = f"{start}-{high[0]}" if high and high[0] > start else str(start)


def _ends(row: Json) -> list[int]:
    return [int(end) for end in re.findall(r"(?<!\d)-?\d{1,9}", str(row["roll"]))] or [0]


def _counterpart(ours: Any, theirs: Any, step: str | int) -> Any:
    """In lists of different lengths, only an item's name tells which one it was."""
    if isinstance(theirs, dict):
        return theirs.get(step)
    if not isinstance(theirs, list) or not isinstance(ours, list):
        return None
    if len(ours) == len(theirs):
        return theirs[int(step)]
    name = item.get("name") if isinstance(item := ours[int(step)], dict) else None
    return next((it for it in theirs if name and it.get("name") == name), None)
