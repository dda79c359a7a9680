"""What passing the turn has in common in every game."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Id
from app.rules.core.refusal import Refusal

# In `Play.cache`: the result that opens a fight, if each side's roll follows it.
INITIATIVE = "initiative"


class PassTurn(Command):
    """`round` and `turn` say which turn to end, so that a double tap cannot skip the next one."""

    type: Literal["next_turn"] = "next_turn"
    round: Annotated[int, Field(ge=1)] | None = None
    turn: Id | None = None  # whoever is up, or "" for nobody
    settles = True

    def require_current(self, round_now: int, turn_now: str) -> None:
        if self.round not in (None, round_now) or self.turn not in (None, turn_now):
            raise Refusal("That turn had already passed, so nobody was skipped.")
