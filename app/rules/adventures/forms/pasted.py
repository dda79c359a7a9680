"""A pasted stat block beside its form: what was read from it, and what it suggests."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from app.rules.adventures.kinds import Json


@dataclass(frozen=True, slots=True)
class Suggestion:
    """It does nothing until the judge accepts it, and the form puts `value` at `place`."""

    place: tuple[str | int, ...]  # of a list that it joins, or that it `replaces`
    value: Any
    shown: Json  # as one of the creature's abilities, for its sentence
    note: Json  # the ability that keeps only its words
    replaces: bool = False


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    suggestion: Suggestion | None = None
    waits: bool = False  # on another mark's suggestion. With neither, these words are in the form


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    state: Literal["plain", "read", "waiting"] = "plain"
    suggestion: Suggestion | None = None


def passages(text: str, marks: Iterable[Mark]) -> list[Passage]:
    """The whole text, cut at the marks. A suggestion goes before any mark that it overlaps."""
    owners: list[Mark | None] = [None] * len(text)
    for mark in sorted(marks, key=lambda mark: bool(mark.suggestion)):
        owners[mark.start : mark.end] = [mark] * len(text[mark.start : mark.end])
    cuts = [at for at in range(len(text)) if not at or owners[at] is not owners[at - 1]]
    found = []
    for start, end in zip(cuts, [*cuts[1:], len(text)], strict=False):
        if (owner := owners[start]) is None:
            found.append(Passage(text[start:end]))
        elif owner.suggestion or owner.waits:
            found.append(Passage(text[start:end], "waiting", owner.suggestion))
        else:
            found.append(Passage(text[start:end], "read"))
    return found
