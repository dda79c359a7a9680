"""The commands that every game has."""

from app.rules.common.seats import ChangeSeat, Decline
from app.rules.common.talk import RollDice, Say
from app.rules.core.command import Command, Undo

COMMON: tuple[type[Command], ...] = (RollDice, Say, Decline, ChangeSeat, Undo)
