"""Lengths of time, and the time of day (p. 59)."""

from typing import Literal

from app.rules.core.play import Play
from app.rules.core.words import counted
from app.rules.dark_trails.model.pieces.scene import COMBAT_TURN, DAY, HOUR, TURN, Scene

Unit = Literal["rounds", "turns", "minutes", "hours", "days"]


def time_of_day(clock: int) -> str:
    day, rounds = divmod(clock, DAY)
    hour, minute = rounds // HOUR, rounds % HOUR // 6
    return f"Day {day + 1}, {hour % 12 or 12}:{minute:02} {'am' if hour < 12 else 'pm'}"


def in_rounds(play: Play, amount: int, unit: Unit) -> int:
    turn = COMBAT_TURN if play.one(Scene).fighting else TURN
    rounds = {"rounds": 1, "turns": turn, "minutes": HOUR // 60, "hours": HOUR, "days": DAY}
    return amount * rounds[unit]


def time_words(rounds: int) -> str:
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (TURN, "turn")):
        if rounds >= size:
            return counted(round(rounds / size), unit)
    return counted(rounds, "round") if rounds > 0 else "this round"
