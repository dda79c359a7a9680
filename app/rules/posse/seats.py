"""Who is at the table tonight: sitting out, and a seat with no phone."""

from collections.abc import Sequence
from typing import Literal

from app.rules.common.characters import open_seat
from app.rules.common.pieces import BaseCharacter, BaseQuestion, BaseScene
from app.rules.core.command import Command, Id, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE, Seat
from app.rules.posse.marks import free_mark

MOST_SEATS = 300


def new_seat(play: Play, seat: Seat) -> Seat:
    """Add a seat, with a name and a mark that nobody else has."""
    seats = play.all(Seat)
    taken = [other.name.casefold() for other in seats if not other.gone]
    if len(taken) > MOST_SEATS:
        raise Refusal(f"This table is full: it has {MOST_SEATS} seats.")
    names = (seat.name, *(f"{seat.name} {number}" for number in range(2, len(taken) + 2)))
    seat.name = next(free for free in names if free.casefold() not in taken)
    seat.mark = free_mark(seats)
    return play.add(seat)


def sharers(play: Play) -> list[BaseCharacter]:
    """The living characters in play tonight, without the hirelings."""
    return play.all(BaseCharacter, lambda who: who.takes_a_share)


def follow_seats(play: Play) -> None:
    """Characters sit out when their seat does. The table calls this when either changes."""
    away = {seat.id for seat in play.all(Seat, lambda seat: seat.away and not seat.gone)}
    for who in play.all(BaseCharacter, lambda who: who.away != (who.seat in away), absent_too=True):
        who.away, clock = not who.away, play.one(BaseScene).clock
        if who.away:
            who.left = clock
        else:
            who.postpone(max(0, clock - who.left))


class SitOut(Command):
    """Take a player's characters out of play, or with `away` false deal them back in.

    Time stands still for them meanwhile, so nobody bleeds to death at home.
    """

    type: Literal["sit_out"] = "sit_out"
    seat: Id
    away: bool = True

    def resolve(self, play: Play) -> None:
        seat = open_seat(play, self.seat)
        if seat.id == JUDGE:
            raise Refusal("The judge cannot sit out.")
        if seat.away == self.away:
            raise Refusal(f"{seat.name} is {'sitting out' if seat.away else 'in play'} already.")
        seat.away = self.away
        play.begin(f"{seat.name} {'sits out' if self.away else 'is dealt back in'}")
        follow_seats(play)
        hand = play.all(BaseCharacter, lambda c: c.seat == seat.id and c.alive, absent_too=True)
        if self.away:
            play.actors += [who.id for who in hand]  # which gives up their open offers
            for call in play.all(BaseQuestion):
                call.waiting -= {who.id for who in hand}
        self.settle(play, hand)

    def settle(self, play: Play, hand: Sequence[BaseCharacter]) -> None:
        """What else the game does as these characters leave or come back."""


class AddSeat(Command):
    """A seat for a player with no phone. A link from the judge gives it to a phone later."""

    type: Literal["add_seat"] = "add_seat"
    name: Name
    undoable = False  # a phone may have taken it since

    def resolve(self, play: Play) -> None:
        seat = new_seat(play, Seat(id=play.new_id(), name=self.name, phoneless=True))
        play.begin(f"{seat.name} takes a seat, with no phone")
        play.subject = seat.id
        self.equip(play, seat)

    def equip(self, play: Play, seat: Seat) -> None:
        """What the game gives every seat."""
