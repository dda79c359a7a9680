"""Making room for characters, handing them to a seat, and removing them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from app.rules.common.pieces import BaseCharacter, BaseQuestion
from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Owned, Seat, every
from app.rules.scenery.pieces import Map, portrait_id, token_id

MOST_CHARACTERS = 1000
MOST_EVER_A_SEAT = 40  # the dead too, so that no player can fill the campaign


def require_room(folk: Sequence[Owned], maker: Seat) -> None:
    """`folk` are all the campaign's characters."""
    if len(folk) >= MOST_CHARACTERS:
        raise Refusal(
            f"A campaign holds {MOST_CHARACTERS} characters at most. The judge can remove some."
        )
    if not maker.judge and sum(who.seat == maker.id for who in folk) >= MOST_EVER_A_SEAT:
        raise Refusal(f"You have had {MOST_EVER_A_SEAT} characters. Ask the judge for another.")


def tell_namesakes_apart(play: Play) -> None:
    """Set `namesake` on characters who share a name. The table calls this when one changes."""
    folk = every(play.outcome(), BaseCharacter, absent_too=True)
    names = [who.name.casefold() for who in folk]
    given, so_far = Counter(name.split()[0] for name in names), Counter[str]()
    for who, name in zip(folk, names, strict=True):
        so_far[name] += 1
        while so_far[name] > 1 and f"{name} {so_far[name]}" in names:
            so_far[name] += 1
        namesake = so_far[name] if given[name.split()[0]] > 1 else 0
        if namesake != who.namesake:
            play.find(BaseCharacter, who.id).namesake = namesake


def open_seat(play: Play, seat_id: str | None) -> Seat:
    """The seat named, else the sender's."""
    seat = play.find(Seat, seat_id or play.seat.id)
    if seat.gone:
        raise Refusal(f"{seat.name} has left the table.")
    return seat


class GiveCharacter(Command):
    """Hand a character to another seat."""

    type: Literal["give_character"] = "give_character"
    subject: Id
    seat: Id

    def resolve(self, play: Play) -> None:
        who, seat = play.find(BaseCharacter, self.subject), open_seat(play, self.seat)
        who.seat = seat.id
        play.begin(f"{seat.name} now plays {who.name}", who)


def take_away(play: Play, subjects: Collection[str]) -> None:
    """Remove characters, with their portraits, their tokens and the rolls that they owe."""
    maps = play.all(Map)
    for subject in subjects:
        play.put(subject, None)
        play.put(portrait_id(subject), None)
        for ground in maps:
            play.put(token_id(ground.id, subject), None)
    for call in play.all(BaseQuestion):
        call.waiting -= set(subjects)


class RemoveCharacter(Command):
    type: Literal["remove_character"] = "remove_character"
    subject: Id

    def name(self, play: Play) -> str:
        return play.find(BaseCharacter, self.subject).name

    def resolve(self, play: Play) -> None:
        name = self.name(play)
        play.begin(f"{name} leaves the story")
        play.deed = f"the removal of {name}"
        take_away(play, [self.subject])
