"""Taking characters out of the campaign altogether, with the pieces that refer to them."""

from typing import Literal

from app.rules.common import characters
from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat
from app.rules.core.words import counted
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.model.magic import Elixir, GunJinx, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Status
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.trackers import Whisper, saddle_id


def _drop_references(play: Play, gone: set[str]) -> None:
    for subject in gone:
        play.put(caster_id(subject), None)
        play.put(saddle_id(subject), None)
    for piece in (
        *play.all(Elixir, lambda elixir: elixir.holder in gone),
        *play.all(Whisper, lambda whisper: whisper.hearer in gone),
        *play.all(Question, lambda question: question.bearer in gone),
    ):
        play.put(piece.id, None)
    if jinx := play.get(GunJinx, GunJinx.id):
        jinx.bearers -= gone
    for who in play.all(Fighter, absent_too=True):
        conditions.lift(play, who, lambda condition: condition.versus in gone)
        who.aim = None if who.aim in gone else who.aim
        who.engaged = None if who.engaged in gone else who.engaged


class RemoveCharacter(characters.RemoveCharacter):
    """Take a character out of the campaign, and off Boot Hill. The log keeps their story."""

    def resolve(self, play: Play) -> None:
        super().resolve(play)
        _drop_references(play, {self.subject})


class RemoveRetired(Command):
    """Remove all of a seat's retired characters."""

    type: Literal["remove_retired"] = "remove_retired"
    seat: Id

    def resolve(self, play: Play) -> None:
        seat = play.find(Seat, self.seat)
        folk = play.all(Character, lambda who: who.seat == seat.id and who.status is Status.RETIRED)
        if not folk:
            raise Refusal(f"{seat.name} has no retired characters.")
        play.begin(f"The judge removes {counted(len(folk), 'retired character')} of {seat.name}’s")
        play.deed = "the removal of the retired"
        gone = {who.id for who in folk}
        characters.take_away(play, gone)
        _drop_references(play, gone)
