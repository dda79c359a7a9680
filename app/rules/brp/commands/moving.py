"""The distance between the sides, and closing it or opening it with no map."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.brp.calc import reach
from app.rules.brp.calc.acting import hindrance
from app.rules.brp.engine import rolls
from app.rules.brp.model.pieces import Fighter, Options
from app.rules.common.acting import heed
from app.rules.common.pieces import Actor
from app.rules.core.command import Command
from app.rules.core.play import Play
from app.rules.phone import moving


class SetDistance(Command):
    """How far apart the sides stand, for a fight with no map."""

    type: Literal["set_distance"] = "set_distance"
    metres: Annotated[int, Field(ge=1, le=10_000)] | None = None

    def resolve(self, play: Play) -> None:
        moving.announce_distance(play, self.metres, Move.UNIT)


def stuck(play: Play, who: Actor) -> str:
    found = hindrance(who, play.one(Options)) if isinstance(who, Fighter) else None
    return found.text if found else ""


class Move(moving.Move):
    """With no map, close in on a `target` or fall back from it. A second move takes the action."""

    UNIT = "m"
    REACH = reach.ARMS_REACH

    def speed(self, play: Play) -> int:
        return reach.speed(rolls.living(play, self.subject))

    def set_off(self, play: Play, who: Fighter, second: bool) -> None:
        play.actors.append(who.id)
        heed(play, who, hindrance(who, play.one(Options)))
        if second:
            rolls.spend_turn(play, who)
