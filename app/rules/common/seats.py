"""A seat's own commands: letting a roll stand, and the judge's changes to who sits where."""

from typing import Literal

from app.rules.common.characters import open_seat
from app.rules.core.command import Command, Id, Ids, Name, Sender, require_own
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE, Owned, Seat


class Decline(Command):
    """Let these characters' rolls stand, so that the turn need not wait for them."""

    type: Literal["decline"] = "decline"
    subjects: Ids
    entry: int | None = None  # only their rolls in this entry, leaving other offers open
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        for subject in self.subjects:
            require_own(play, subject)
        play.actors += self.subjects
        play.begin(f"{play.seat.name} lets it stand")


class ChangeSeat(Command):
    """Rename a seat, make it a co-judge or a player again, or remove it.

    All that a removed seat played goes to its `heir`, or else to the judge.
    """

    type: Literal["change_seat"] = "change_seat"
    seat: Id
    name: Name | None = None
    judge: bool | None = None
    phoneless: bool | None = None
    gone: Literal[True] | None = None
    heir: Id | None = None
    undoable = False  # or undoing several entries could let a removed player back in

    def resolve(self, play: Play) -> None:
        seat = play.find(Seat, self.seat)
        if seat.gone:
            raise Refusal(f"{seat.name} has already left the table.")
        if seat.id == JUDGE and (self.gone or self.judge is False):
            raise Refusal("The first judge keeps their seat. Hand it on with a link instead.")
        play.begin(f"{seat.name}’s seat changes")
        if self.name:
            play.text, seat.name = f"{seat.name} is now called {self.name}.", self.name
        if self.judge is not None:
            seat.judge = self.judge
            play.text = f"{seat.name} is now a {'co-judge' if seat.judge else 'player'}."
        if self.phoneless is not None:
            seat.phoneless = self.phoneless
            play.text = f"{seat.name} plays with{'out' * self.phoneless} a phone."
        if self.gone:
            self._remove(play, seat)
        elif self.heir:
            raise Refusal("A seat has an heir only when it is removed.")

    def _remove(self, play: Play, seat: Seat) -> None:
        heir = open_seat(play, self.heir or JUDGE)
        if heir is seat:
            raise Refusal(f"Choose somebody else to take {seat.name}’s characters.")
        seat.gone, seat.judge = True, False
        hand = play.all(Owned, lambda piece: piece.seat == seat.id, absent_too=True)
        for piece in hand:
            piece.seat = heir.id
        taken = f", and {heir.name} takes their hand" if hand and heir.id != JUDGE else ""
        play.text = f"{seat.name} leaves the table{taken}."
