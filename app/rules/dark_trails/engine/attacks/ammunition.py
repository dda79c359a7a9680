"""What a shot uses up: a round, and a card from its seat's Gun Deck (pp. 63, 146-147)."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.model.book import WEAPONS, Trait
from app.rules.dark_trails.model.cards import CARDS, Deck, deck_id
from app.rules.dark_trails.model.library import library, named
from app.rules.dark_trails.model.pieces.fighters import Carried, Character, Fighter, Repair

MOST_WEAPONS = 20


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


def arm(who: Fighter, carried: Carried) -> int:
    """Hand over a weapon and its spare rounds, and give its place among theirs.

    One that was bound to them is bonded again.
    """
    for index, held in enumerate(who.weapons if carried.kind.counted else ()):
        if replace(held, spare=carried.spare, scattered=carried.scattered) == carried:
            scattered = held.scattered + carried.scattered
            who.rearm(index, spare=held.spare + carried.spare, scattered=scattered)
            return index
    if len(who.weapons) >= MOST_WEAPONS:
        raise Refusal(f"Nobody can carry more than {MOST_WEAPONS} weapons.")
    if carried.bound_to == who.id:
        carried = replace(carried, bonded=True, bound_to=None)
    if isinstance(who, Character) and carried.kind.calibre:
        who.add_rounds(carried.kind.calibre, carried.spare)
        carried = replace(carried, spare=0)
    who.weapons += (carried,)
    return len(who.weapons) - 1


def empty(play: Play, weapon_id: str) -> Carried:
    """An unloaded weapon: the book's, or a copy of a prepared one."""
    if weapon_id in WEAPONS:
        return Carried(weapon_id)
    return Carried(weapon_id, custom=named(library(play).weapons, weapon_id, "weapon"))


def issue(play: Play, who: Fighter, weapon_id: str) -> Carried:
    """A new weapon: loaded, with 1d12 rounds or arrows to spare (p. 14)."""
    new = empty(play, weapon_id)
    weapon, spare = new.kind, 0
    if weapon.gun or Trait.MISSILE in weapon.traits:
        spare = play.roll(Purpose.CREATION, who, "Spare ammunition", "d12").total
    return replace(new, loaded=weapon.load, spare=spare)


def one(play: Play, who: Fighter, weapon_id: str) -> Carried:
    """As `issue`, but what is its own ammunition comes singly."""
    new = empty(play, weapon_id)
    return replace(new, spare=1) if new.kind.counted else issue(play, who, weapon_id)


def draw(who: Fighter, index: int) -> None:
    if index:
        who.weapons = (who.weapons[index], *who.weapons[:index], *who.weapons[index + 1 :])


def let_fly(who: Fighter, index: int, rounds: int = 1) -> None:
    """Spend what one ranged attack takes."""
    carried = who.weapons[index]
    if weapons.needs_no_rounds(who, carried):
        return
    lasts = not carried.kind.bursts
    if carried.kind.load:
        bolts = rounds if lasts and not carried.kind.gun else 0
        loaded, scattered = carried.loaded - rounds, carried.scattered + bolts
        who.rearm(index, loaded=loaded, scattered=scattered, reloading=0)
    elif carried.spare:
        who.rearm(index, spare=carried.spare - 1, scattered=carried.scattered + lasts)
    elif Trait.THROWN in carried.kind.traits and Trait.RETURNING not in carried.kind.traits:
        who.rearm(index, state=Repair.DROPPED if lasts else Repair.RUINED)
