"""Playing a fight many times over, to see how it tends to go."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Annotated

from pydantic import Field

from app.rules.core.command import Id
from app.rules.core.content import Frozen
from app.rules.core.state import Piece, State, every

Z = 1.96  # margins are 95% ones
# A fight is the first of these whose limits it is under: the share who die, and of wipe-outs.
VERDICTS = {"easy": (0.02, 0.005), "fair": (0.12, 0.05), "hard": (0.35, 0.2)}


class Wanted(Frozen):
    """The forecast that the judge asks for."""

    scene: Id | None = None  # left out: the foes now on the table
    foes: Annotated[int, Field(ge=1, le=250)] | None = None  # in the largest gang
    grit: bool = False  # whether the sight of the strongest foe calls for a Grit check
    fights: Annotated[int, Field(ge=2, le=10_000)] = 1000
    seed: Annotated[int, Field(ge=0, lt=2**53)] | None = None


@dataclass(frozen=True, slots=True)
class Fought:
    """How one fight ended."""

    posse: Mapping[str, str]  # names, by id
    against: str
    dead: Sequence[str]
    wiped_out: bool
    rounds: int
    grit_lost: int
    unfinished: bool


@dataclass(frozen=True)
class Forecaster:
    """What a game supplies, if its fights can be forecast."""

    fight: Callable[[State, Wanted, Random], Fought]
    scenes: Callable[[State], Sequence[tuple[str, str]]]  # ids and names
    tactics: Sequence[str]
    left_out: Sequence[str]


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float = 0
    margin: float = 0


@dataclass(frozen=True, slots=True)
class Risk:
    name: str
    death: Estimate


@dataclass(frozen=True, slots=True)
class Report:
    fights: int = 0
    of: int = 0
    against: str = ""
    deaths: list[float] = field(default_factory=list)  # the chance of none, one, two...
    dead: Estimate = Estimate()
    wipe_out: Estimate = Estimate()
    rounds: Estimate = Estimate()
    grit_lost: Estimate = Estimate()
    at_risk: list[Risk] = field(default_factory=list)  # the worst first
    unfinished: int = 0
    problem: str = ""
    verdict: str = ""  # easy, fair, hard or deadly


def share(count: int, of: int) -> Estimate:
    """The margin reaches the far end of Wilson's interval, so it is not 0 for a count of 0."""
    seen, pull = count / of, Z * Z / of
    middle = (seen + pull / 2) / (1 + pull)
    half = Z * sqrt(seen * (1 - seen) / of + pull / (4 * of)) / (1 + pull)
    return Estimate(seen, abs(middle - seen) + half)


def average(values: Sequence[float]) -> Estimate:
    return Estimate(fmean(values), Z * stdev(values) / sqrt(len(values)))


def verdict(dead: float, wipe_outs: float) -> str:
    fitting = (word for word, most in VERDICTS.items() if dead < most[0] and wipe_outs < most[1])
    return next(fitting, "deadly")


def report(fights: Sequence[Fought], of: int) -> Report:
    count, first = len(fights), fights[0]
    tolls = Counter(len(fight.dead) for fight in fights)
    fallen = Counter(who for fight in fights for who in fight.dead)
    worst_first = sorted(first.posse, key=lambda who: -fallen[who])
    wipe_outs = sum(fight.wiped_out for fight in fights)
    return Report(
        fights=count,
        of=of,
        against=first.against,
        deaths=[tolls[toll] / count for toll in range(len(first.posse) + 1)],
        dead=average([len(fight.dead) for fight in fights]),
        wipe_out=share(wipe_outs, count),
        rounds=average([fight.rounds for fight in fights]),
        grit_lost=average([fight.grit_lost for fight in fights]),
        at_risk=[Risk(first.posse[who], share(fallen[who], count)) for who in worst_first],
        unfinished=sum(fight.unfinished for fight in fights),
        verdict=verdict(fallen.total() / count / len(first.posse), wipe_outs / count),
    )


def forecast(
    forecaster: Forecaster, state: State, wanted: Wanted, random: Random
) -> Iterator[Report]:
    """A report on the fights so far, every few fights. The last report covers them all."""
    state = {piece.id: piece for piece in every(state, Piece)}  # without those who sit out
    fights, due = [], 4
    for count in range(1, wanted.fights + 1):
        fights.append(forecaster.fight(state, wanted, random))
        if count in (due, wanted.fights):
            due += min(due, wanted.fights // 50 + 1)
            yield report(fights, wanted.fights)
