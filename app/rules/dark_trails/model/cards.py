"""The cards of a Gun Deck, and what each does to a shot (p. 63)."""

from dataclasses import dataclass

from app.rules.core.modifiers import Term
from app.rules.core.state import JUDGE, Piece

RED_JOKER, BLACK_JOKER = "RJ", "BJ"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CARDS = (*(rank + suit for suit in "SHDC" for rank in RANKS), RED_JOKER, BLACK_JOKER)
MISFIRES = frozenset({BLACK_JOKER, *(rank + suit for suit in "SHDC" for rank in "A8")})
FACES = {
    name[0]: Term(name, bonus, rule="gun-deck")
    for bonus, name in enumerate(("Jack", "Queen", "King"), 1)
}


@dataclass(kw_only=True)
class Deck(Piece):
    """A Gun Deck has no order: only the cards that are out are kept."""

    KIND = "Deck"

    seat: str
    out: frozenset[str] = frozenset()

    @property
    def secret(self) -> bool:
        return self.seat == JUDGE


def deck_id(seat: str) -> str:
    return f"deck-{seat}"


def face_bonus(card: str | None) -> list[Term]:
    """What a jack, queen or king adds to both the attack and the damage."""
    return [FACES[card[0]]] if card and card[0] in FACES else []
