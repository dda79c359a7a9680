"""Views that any game can use."""

from dataclasses import dataclass
from math import ceil

from app.rules.core.game import Lens
from app.rules.core.refusal import Refusal
from app.rules.core.spread import spread
from app.rules.core.state import Options

MOST_BARS = 40


@dataclass(slots=True)
class Bar:
    low: int
    high: int
    chance: float
    or_more: float


@dataclass(slots=True)
class DiceChart:
    bars: list[Bar]
    mean: float


def dice_chart(see: Lens, text: str) -> DiceChart | None:
    """None while what is typed is no roll yet."""
    try:
        chances = spread(text) if text and see.one(Options).odds else None
    except Refusal:
        return None
    if not chances:
        return None
    totals = list(chances)
    while len(totals) > MOST_BARS and chances[totals[-1]] < 1e-5:  # a tail too thin to draw
        totals.pop()
    each, bars, rest = ceil(len(totals) / MOST_BARS), [], 1.0
    for start in range(0, len(totals), each):
        group = totals[start : start + each]
        bars.append(Bar(group[0], group[-1], sum(chances[total] for total in group), max(0, rest)))
        rest -= bars[-1].chance
    return DiceChart(bars, sum(total * chance for total, chance in chances.items()))
