"""The judge calls for a roll, and each seat answers for its own characters."""

from collections.abc import Sequence
from typing import Literal

from app.rules.common.pieces import BaseQuestion, Who
from app.rules.core.command import Command, Id, Ids, Line, Sender, require_own
from app.rules.core.play import Play


class Call(Command):
    type: Literal["call"] = "call"
    subjects: Ids = ()  # left out, the game says who is called on
    text: Line | None = None
    now: bool = False  # roll at once, without waiting for the players


class Answer(Command):
    type: Literal["answer"] = "answer"
    question: Id
    yes: bool = True  # false drops the question
    seat: Id | None = None  # roll only for this seat's characters
    sender = Sender.ANYONE
    judges_fields = frozenset({"yes", "seat"})


def answering(
    play: Play, call: BaseQuestion, kind: type[Who], only: Sequence[str], seat: str | None
) -> list[Who]:
    """The sender's living characters who still owe this roll. The judge may answer for any seat."""
    for subject in only:
        require_own(play, subject)
    wanted = call.waiting.intersection(only or call.waiting)
    seat = seat if play.seat.judge else play.seat.id
    return play.all(kind, lambda who: who.id in wanted and who.alive and seat in (None, who.seat))
