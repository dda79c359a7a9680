"""The order of a round: by DEX, highest first. Whose turn it is follows from who has acted."""

from collections.abc import Iterable

from app.rules.brp.calc.acting import incapacity, may_rally
from app.rules.brp.model.book import Stat
from app.rules.brp.model.pieces import Fighter, Foe, Options


def takes_part(who: Fighter) -> bool:
    """A hidden foe has no place until it is revealed."""
    return who.alive and not who.secret


def precedence(who: Fighter) -> tuple[int, bool, int]:
    """The lowest goes first, and characters win ties."""
    return -who.score(Stat.DEX), isinstance(who, Foe), who.order


def has_a_turn(who: Fighter, options: Options, clock: int) -> bool:
    return who.acted != clock and (not incapacity(who, options) or may_rally(who, options, clock))


def up_now(fighters: Iterable[Fighter], options: Options, clock: int) -> Fighter | None:
    present = sorted(filter(takes_part, fighters), key=precedence)
    return next((who for who in present if has_a_turn(who, options, clock)), None)
