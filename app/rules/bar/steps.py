"""What a clause of a line comes to, and the ways in which it can fail to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from app.rules.bar.parts import Amount
from app.rules.bar.readings import Sort
from app.rules.bar.roster import Member
from app.rules.core.command import Command
from app.rules.core.dice import Purpose
from app.rules.core.mistakes import first_mistake
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Piece
from app.rules.core.words import some_of

# A command, or a function for what has none, such as a change that depends on a roll.
Action = Command | Callable[[Play], object]


@dataclass(frozen=True)
class Step:
    says: str
    sort: Sort
    actions: Sequence[Action]
    who: Sequence[Member] = ()
    passes_time: bool = False  # so it asks first if somebody is dying


class Unclear(Refusal):
    """The line could mean any of these `lines`."""

    def __init__(self, problem: str, lines: Iterable[str] = (), offers_all: bool = False) -> None:
        super().__init__(problem)
        self.lines, self.offers_all = tuple(lines), offers_all


def make(kind: type[Command], **fields: Any) -> Command:
    given = {name: value for name, value in fields.items() if value is not None}
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        raise Refusal(first_mistake(error, kind)) from None


def run(action: Action, play: Play) -> None:
    (action.resolve if isinstance(action, Command) else action)(play)


def counting(amount: Amount, action: Callable[[int], Action], who: Member | None = None) -> Action:
    """An action that takes a number, for an amount that may be dice."""
    if amount.fixed:
        return action(int(amount.text))
    dice = parse(amount.text)

    def rolled(play: Play) -> None:
        roller = play.find(Piece, who.id) if who else None
        throw = play.begin(f"The judge rolls {dice}", roller, secret=True)
        total = play.roll(Purpose.EFFECT, roller, str(dice), dice).total
        play.results = []
        run(action(max(1, total) * amount.each), play)
        play.results.append(throw)

    return rolled


def names(who: Sequence[Member]) -> str:
    return some_of([one.name for one in who], 4)


def doing(who: Sequence[Member], verb: str) -> str:
    """For example "Amos takes", or "Amos and Finn each take"."""
    return f"{names(who)} each {verb}" if who[1:] else f"{names(who)} {verb}s"


def sum_of(amount: Amount) -> str:
    if not amount.fixed:
        return f"{amount.text} × {sum_of(Amount(str(amount.each)))}"
    whole, cents = divmod(int(amount.text), 100)
    return f"${whole:,}.{cents:02}".removesuffix(".00")
