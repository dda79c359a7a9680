"""A rule card, and what a game supplies to have them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.rules.core.content import Frozen
from app.rules.core.lens import Lens, Look
from app.rules.core.modifiers import Term

MOST_SENTENCES = 3


class Card(Frozen):
    name: str
    kind: str = "A general rule"
    text: str  # two or three sentences
    page: int = 0  # 0 where the book does not have it
    source: str = ""  # where it comes from, if not from the game's book
    see: tuple[str, ...] = ()  # the ids of other cards
    words: tuple[str, ...] = ()  # what else somebody might look it up by
    shows: tuple[str, ...] = ()  # which of a character's figures go with it
    listed: bool = True  # a search may find it


def in_brief(*parts: str) -> str:
    """A card's text: the first three sentences of these."""
    return " ".join(re.split(r"(?<=[.?!]) +", " ".join(parts).strip())[:MOST_SENTENCES])


class Figure(NamedTuple):
    label: str
    value: str = ""
    die: int = 0  # drawn as a die of this many sides


@dataclass(frozen=True, slots=True)
class Numbers:
    """What a rule comes to for one character."""

    title: str
    figures: tuple[Figure, ...]
    terms: tuple[Term, ...] = ()  # that go into the roll
    note: str = ""


Cards = Mapping[str, Card]


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    title: str
    hint: str  # a few things to look up
    cards: Callable[[Lens], Cards]  # all that this audience may read, the most general first
    # Given a card's id, the card, a character's id and the look: the card as it reads for them.
    applied: Callable[[Lens, str, Card, str, Look], tuple[Card, Numbers | None]]
