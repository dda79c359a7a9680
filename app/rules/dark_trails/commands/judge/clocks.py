"""The judge's own clocks and tallies, and a blaze."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Id, Name
from app.rules.core.dice import CHAIN
from app.rules.core.play import Play
from app.rules.dark_trails.commands.judge import own_content
from app.rules.dark_trails.engine.time.tallies import add, move, start, strike
from app.rules.dark_trails.model.careers import OnTheChain
from app.rules.dark_trails.model.encounters import ClockPlan
from app.rules.dark_trails.model.library import library
from app.rules.dark_trails.model.pieces.fighters import Foe
from app.rules.dark_trails.model.trackers import Clock


class StartBlaze(Command):
    """Set a thing on fire. It goes up a die each round, is out at d3, and gone at d30."""

    type: Literal["start_blaze"] = "start_blaze"
    name: Name = "The fire"
    die: Annotated[OnTheChain, Field(ge=4, le=24)] = 6

    def resolve(self, play: Play) -> None:
        count, size = CHAIN.index(self.die), len(CHAIN) - 1
        blaze = Clock(id=play.new_id(), name=self.name, count=count, size=size, blaze=True)
        add(play, blaze).pace = "rounds"
        play.begin(f"{self.name} burns at {blaze.reading()}")


class AddClock(ClockPlan, Command):
    """Start a clock, or a tally. One with a `pace` runs as game time passes."""

    type: Literal["add_clock"] = "add_clock"

    def resolve(self, play: Play) -> None:
        own_content.require_sound(self, library(play))
        start(play, self)
        play.deed = f"the clock “{self.name}”"


class MoveClock(Command):
    """Move a clock by hand, show or hide it, or take it away."""

    type: Literal["move_clock"] = "move_clock"
    clock: Id
    steps: Annotated[int, Field(ge=-10_000, le=10_000)] = 0
    hidden: bool | None = None
    remove: bool = False

    def resolve(self, play: Play) -> None:
        clock = play.find(Clock, self.clock)
        before = clock.count
        move(clock, self.steps)
        if self.hidden is not None:
            clock.hidden = self.hidden
        words = (
            "is put away"
            if self.remove
            else f"stands at {clock.reading(play.get(Foe, clock.driver))}"
        )
        play.begin(f"{clock.name} {words}", secret=clock.hidden)
        if self.remove:
            play.put(clock.id, None)
        elif before != clock.count == clock.size:
            strike(play, clock)
