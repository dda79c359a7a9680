"""Letting time pass, and starting a new night."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command
from app.rules.core.play import Play
from app.rules.core.words import counted
from app.rules.dark_trails.calc import durations
from app.rules.dark_trails.engine.initiative import end_encounter
from app.rules.dark_trails.engine.time.clock import advance, lift_passing, lift_unused
from app.rules.dark_trails.model.cards import Deck
from app.rules.dark_trails.model.pieces.scene import Scene


class AdvanceClock(Command):
    """Let time pass. Hours or days end any fight."""

    type: Literal["advance_clock"] = "advance_clock"
    length: Annotated[int, Field(ge=1, le=1000)] = 1
    unit: durations.Unit = "rounds"

    def resolve(self, play: Play) -> None:
        span = counted(self.length, self.unit[:-1])
        play.begin(f"{span} {'passes' if self.length == 1 else 'pass'}")
        play.deed = f"the passing of {span}"
        if self.unit in ("hours", "days"):  # no encounter goes on that long
            if play.one(Scene).fighting:
                play.note("The fight is over")
                end_encounter(play)
            else:
                lift_passing(play)
        if self.unit == "days":
            lift_unused(play)
        advance(play, durations.in_rounds(play, self.length, self.unit))


class NewNight(Command):
    """Start a session: every Gun Deck is shuffled (p. 63)."""

    type: Literal["new_night"] = "new_night"

    def resolve(self, play: Play) -> None:
        play.begin("A new night begins, and every Gun Deck is shuffled")
        play.deed = "the new night"
        for deck in play.all(Deck):
            deck.out = frozenset()
