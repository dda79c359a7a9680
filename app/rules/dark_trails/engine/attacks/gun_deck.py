"""The Gun Deck (p. 63): one for each player, and one for the judge."""

from app.rules.core.play import Play
from app.rules.core.state import Seat
from app.rules.dark_trails.model.cards import CARDS, deck_id
from app.rules.dark_trails.model.pieces import Deck, Fighter


def deal_deck(play: Play, seat: Seat) -> None:
    play.add(Deck(id=deck_id(seat.id), seat=seat.id))


def deck_of(play: Play, who: Fighter) -> Deck:
    deck = play.get(Deck, deck_id(who.seat))
    assert deck, "every seat is dealt a deck"
    return deck


def flip(play: Play, who: Fighter) -> str:
    deck = deck_of(play, who)
    if len(deck.out) == len(CARDS):  # an undo can leave every card out
        deck.out = frozenset()
    card = play.dice.flip("cards", play.key("card", who), [c for c in CARDS if c not in deck.out])
    deck.out |= {card}
    play.results[-1].card = card
    if len(deck.out) == len(CARDS):
        deck.out = frozenset()
        play.note("That was the last card, so the deck is reshuffled", secret=deck.secret)
    return card
