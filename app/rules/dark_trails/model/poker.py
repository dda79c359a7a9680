"""A game of poker with 5d14, and what a hand is worth (p. 163)."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import Annotated

from pydantic import Field

from app.rules.core.state import Piece
from app.rules.core.words import listed

WILD, ACE = 14, 14  # as a face, and as a rank
FACES = {1: "A", 11: "J", 12: "Q", 13: "K", 14: "★"}
HANDS = (
    "High card", "One pair", "Two pair", "Three of a kind", "Straight", "Full house",
    "Four of a kind", "Five of a kind",
)  # fmt: skip
SHAPES = {(1,): 0, (2, 1): 1, (2, 2): 2, (3, 1): 3, (3, 2): 5, (4, 1): 6, (5,): 7}


def _plain_value(ranks: tuple[int, ...]) -> tuple[int, ...]:
    groups = sorted(Counter(ranks).items(), key=lambda group: group[::-1], reverse=True)
    order = [rank for rank, _ in groups]
    if len(order) < 5:
        return SHAPES[tuple(count for _, count in groups[:2])], *order
    if order == [ACE, 5, 4, 3, 2]:
        return 4, 5
    return (4, order[0]) if order[0] - order[-1] == 4 else (0, *order)


@cache
def value(faces: tuple[int, ...]) -> tuple[int, ...]:
    """The best hand's place in HANDS, then what breaks ties. Dice have no suits, so no flushes."""
    ranks = tuple(ACE if face == 1 else face for face in faces if face != WILD)
    wilds = combinations_with_replacement(range(2, ACE + 1), 5 - len(ranks))
    return max(_plain_value(ranks + taken_as) for taken_as in wilds)


@dataclass(frozen=True, slots=True)
class Hand:
    name: str
    faces: Annotated[tuple[int, ...], Field(min_length=5, max_length=5)]
    holder: str | None = None
    cheated: bool = False

    @property
    def value(self) -> tuple[int, ...]:
        return value(tuple(sorted(self.faces)))

    @property
    def cards(self) -> list[str]:
        return [FACES.get(face, str(face)) for face in self.faces]

    @property
    def called(self) -> str:
        return HANDS[self.value[0]]


@dataclass(kw_only=True)
class Poker(Piece):
    KIND = "Poker"
    NOUN = "poker game"

    id: str = "poker"
    hands: tuple[Hand, ...] = ()

    @property
    def standing(self) -> str:
        top = max(hand.value for hand in self.hands)
        best = [hand for hand in self.hands if hand.value == top]
        verb = "tie" if best[1:] else "leads"
        return f"{listed(hand.name for hand in best)} {verb}: {best[0].called.lower()}"
