"""The verdicts of the percentile die. Rolling asks for one, and odds count them all."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from app.rules.brp.model.difficulty import nearest
from app.rules.core.entry import Outcome
from app.rules.core.odds import Odds, weigh

FACES = range(1, 101)
LEVELS = (Outcome.CRITICAL, Outcome.SPECIAL, Outcome.SUCCESS, Outcome.FAILURE, Outcome.FUMBLE)
BLOWS = (Outcome.CRIT, Outcome.SPECIAL, Outcome.HIT, Outcome.MISS, Outcome.FUMBLE)
_RANKS = {Outcome.SUCCESS: 1, Outcome.SPECIAL: 2, Outcome.CRITICAL: 3}


def half_up(number: int) -> int:
    return -(-number // 2)


def fifth(rating: int) -> int:
    return nearest(rating, 5)


class Bands(NamedTuple):
    """The highest face of each kind of success, and the lowest that fumbles."""

    critical: int
    special: int
    success: int
    fumble: int


@lru_cache(1024)
def bands(chance: int) -> Bands:
    chance = max(0, chance)
    tops = (min(99, max(1, top)) for top in (nearest(chance, 20), fifth(chance), chance))
    critical, special, success = tops
    return Bands(critical, special, success, 101 - max(1, nearest(100 - chance, 20)))


def level(chance: int, face: int) -> Outcome:
    critical, special, success, fumble = bands(chance)
    if face <= success:
        if face <= critical:
            return Outcome.CRITICAL
        return Outcome.SPECIAL if face <= special else Outcome.SUCCESS
    return Outcome.FUMBLE if face >= fumble else Outcome.FAILURE


def rank(outcome: Outcome | None) -> int:
    """From 0 for any failure to 3 for a critical."""
    return _RANKS.get(outcome, 0) if outcome else 0


def resistance(active: int, passive: int) -> int:
    return 50 + 5 * (active - passive)


def standing(chance: int, face: int) -> tuple[int, int]:
    """In an opposed roll the better level wins, then the higher roll. Failures are all alike."""
    reached = rank(level(chance, face))
    return reached, face if reached else 0


def blow(attack: Outcome, defence: Outcome | None) -> Outcome:
    """What lands: each level of the defence cancels one of the attack."""
    if attack is Outcome.FUMBLE:
        return attack
    return BLOWS[3 - max(0, rank(attack) - rank(defence))]


@lru_cache(1024)
def _cases(chance: int) -> Counter[Outcome]:
    return Counter(level(chance, face) for face in FACES)


def check_odds(chance: int) -> Odds:
    return weigh({str(outcome): n for outcome, n in _cases(chance).items()}, LEVELS)


@lru_cache(1024)
def opposed_odds(chance: int, rival: int) -> Odds:
    theirs = sorted(standing(rival, face) for face in FACES)
    wins = sum(bisect_left(theirs, standing(chance, face)) for face in FACES)
    return weigh({Outcome.SUCCESS: wins, Outcome.FAILURE: len(FACES) ** 2 - wins})


@lru_cache(4096)
def blow_odds(chance: int, defence: int | None) -> Odds:
    defences = [(None, 1)] if defence is None else [*_cases(defence).items()]
    cases: Counter[str] = Counter()
    for (attack, ways), (answer, answers) in product(_cases(chance).items(), defences):
        cases[blow(attack, answer)] += ways * answers
    return weigh(cases, BLOWS)


def good(odds: Odds) -> float:
    return sum(chance for outcome, chance in odds.items() if Outcome(outcome).good)
