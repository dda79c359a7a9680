"""The views that every game has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from app.rules.common.pieces import Actor, BaseCharacter, BaseFoe, BaseScene, dying_words
from app.rules.core.lens import Lens
from app.rules.core.refusal import Refusal
from app.rules.core.spread import spread
from app.rules.core.state import Options
from app.rules.phone.moving import off_the_map
from app.rules.posse.marks import mark

MOST_BARS = 40


def options(see: Lens) -> Options:
    return see.one(Options)


def seating(see: Lens) -> bool:
    """Whether play has yet to begin: no time has passed, and no foe has come."""
    now = see.one(BaseScene)
    return now.clock == type(now).clock and not now.fighting and not see.ids(BaseFoe)


def danger(see: Lens) -> str:
    return dying_words(see.all(BaseCharacter))


def notes(see: Lens, fighter_id: str, seat: str) -> str:
    who = see.get(Actor, fighter_id)
    return who.notes if who and (see.judge or who.seat == seat) else ""


def distance(see: Lens) -> int | None:
    return see.one(BaseScene).distance


def apart(see: Lens, fighter_id: str, target_id: str) -> int | None:
    """How far apart two enemies are in the game's unit, if there is no map to say."""
    who, target = see.get(Actor, fighter_id), see.get(Actor, target_id)
    return off_the_map(see, who, target) if who and target else None


def call_finder(open_calls: Callable[[Lens], Sequence[Any]]) -> Callable[[Lens, str], Any]:
    """Makes a game's `call_on`, from its view of the calls and who is `waiting` to answer each."""

    def call_on(see: Lens, seat: str) -> tuple[Any, list[Any]] | None:
        """The oldest call that this seat has yet to answer, and those of its own who owe it."""
        for call in see(open_calls):
            if own := [who for who in call.waiting if who.seat == seat]:
                return call, own
        return None

    return call_on


def api_view(see: Lens, fighter: Callable[[Lens, str], dict[str, Any]]) -> dict[str, Any]:
    """The part of the API's view that every game has, given how the game shows one fighter."""

    def shown(kind: type[Actor]) -> list[dict[str, Any]]:
        return [
            see(fighter, key) | ({"notes": see(notes, key, "")} if see.judge else {})
            for key in see.ids(kind, absent_too=True)
        ]

    chosen = {k: v for k, v in vars(see(options)).items() if k not in ("id", "order")}
    return {"characters": shown(BaseCharacter), "foes": shown(BaseFoe), "options": chosen}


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


VIEWS = (options, seating, danger, notes, distance, apart, dice_chart, mark)
