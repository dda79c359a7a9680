"""Closing in and falling back with no map: a move of one's speed, and an action too (p. 61)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.acting import Hindrance, heed
from app.rules.core.command import Command
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.acting import Action
from app.rules.dark_trails.calc.sides import ARMS_REACH, chase_lead, in_melee_with
from app.rules.dark_trails.engine.actions import attempt, living, take_action, when
from app.rules.dark_trails.model.pieces.fighters import Fighter
from app.rules.phone import moving


class SetDistance(Command):
    """How far apart the sides stand, which gives every weapon its range band."""

    type: Literal["set_distance"] = "set_distance"
    feet: Annotated[int, Field(ge=1, le=10_000)] | None = None

    def resolve(self, play: Play) -> None:
        moving.announce_distance(play, self.feet, Move.UNIT)


class Move(moving.Move):
    """With no map, close in on a `target` or fall back from it. A second move takes the action."""

    UNIT = "ft"
    REACH = ARMS_REACH

    def speed(self, play: Play) -> int:
        who = living(play, self.subject)
        if chase_lead(play, who.id):
            raise Refusal(f"{who.called} is in a chase, whose rolls settle the distance.")
        return sheet.speed(who)

    def set_off(self, play: Play, who: Fighter, second: bool) -> None:
        action = Action.WITHDRAW if self.way == "back" else Action.CHARGE
        (take_action if second else attempt)(play, who, action)
        if not second and when(play)[1] not in ("", who.side):
            play.warn("Out of turn")
        if any(not other.allied(who) for other in in_melee_with(play, who)):
            heed(play, who, Hindrance(f"{who.called} must withdraw from the melee first"))
