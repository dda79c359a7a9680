"""Odds by rehearsal: a command's own rule is run as far as its first roll, which is counted."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any, NoReturn

from app.rules.core.command import Command
from app.rules.core.dice import Dice
from app.rules.core.lens import Lens
from app.rules.core.odds import Odds
from app.rules.core.play import Hooks, Play, Replay
from app.rules.core.refusal import Refusal
from app.rules.core.state import Piece, Seat, State

NO_ODDS = "There are no odds to give for that."


class _Foreseen(Exception):
    def __init__(self, odds: Odds) -> None:
        self.odds = odds


class _Rehearsal(Play):
    def roll(self, *_: Any, **__: Any) -> NoReturn:
        raise Refusal(NO_ODDS)


def foresee(play: Play, odds: Callable[[], Odds]) -> None:
    """A rule calls this just before it rolls. A rehearsal ends here, with these odds."""
    if isinstance(play, _Rehearsal):
        raise _Foreseen(odds())


def rehearse(command: Command, state: State, seat: Seat, hooks: Hooks) -> Odds:
    try:
        command.resolve(_Rehearsal(state, seat, Dice(Random(0)), hooks, Replay()))
    except _Foreseen as foreseen:
        return foreseen.odds
    raise Refusal(NO_ODDS)


def try_out(play: Play, command: Command, seat: Seat) -> None:
    """Resolve a command on a copy of the state, only to see whether it is refused."""
    dice = Dice(Random(0), tape=play.dice.tape)
    command.resolve(Play(play.outcome(), seat, dice, play.hooks, Replay()))


class Rehearsed(Command):
    """A command whose odds are those of its first roll."""

    def odds(self, play: Play) -> Odds:
        return rehearse(self, play.outcome(), play.seat, play.hooks)


class InSight(Mapping[str, Piece]):
    """The state, read through a lens, so that a view is redrawn when what it rehearsed changes."""

    def __init__(self, see: Lens) -> None:
        self._see = see

    def __getitem__(self, piece_id: str) -> Piece:
        if (piece := self._see.get(Piece, piece_id)) is None:
            raise KeyError(piece_id)
        return piece

    def __iter__(self) -> Iterator[str]:
        return iter(self._see.ids(Piece))

    def __len__(self) -> int:
        return len(self._see.ids(Piece))
