"""The facts that one roll can have together, which tell whether a modifier can ever apply."""

from collections.abc import Iterable, Set
from functools import cache
from itertools import product
from typing import get_args

from app.rules.dark_trails.calc import aiming, check_plans
from app.rules.dark_trails.model.facts import Fact, Modifier, Test
from app.rules.dark_trails.model.pieces.questions import Check

Choice = tuple[frozenset[Fact], ...]  # a roll has the facts of one of these
Sort = tuple[Choice, ...]  # of roll, as the choices that make it up


def _sort(*choices: Iterable[Set[Fact]]) -> Sort:
    return tuple(tuple(map(frozenset, choice)) for choice in choices)


def _maybe(*facts: Fact) -> tuple[set[Fact], ...]:
    return (set(), *({fact} for fact in facts))


def _one_of(*facts: Fact) -> tuple[set[Fact], ...]:
    return _maybe(*facts)[1:]


def _about(topics: Iterable[Fact]) -> tuple[set[Fact], ...]:
    plain = check_plans.facts_of(Check(Test.FORT))
    return (set(), *(check_plans.facts_of(Check(Test.FORT, topic=it)) - plain for it in topics))


_AIM = (
    (
        {Fact.MELEE}, {Fact.MELEE, Fact.UNARMED}, {Fact.MELEE, Fact.HANDLING},
        {Fact.RANGED}, {Fact.RANGED, Fact.UNARMED}, {Fact.RANGED, Fact.HANDLING},
        {Fact.RANGED, Fact.HANDLING, Fact.GUN, Fact.METAL},
    ),
    (*_one_of(Fact.WEAPON_HAND, Fact.OFF_HAND), {Fact.WEAPON_HAND, Fact.OFF_HAND}),
    _maybe(Fact.METAL),
    _maybe(Fact.BONDED, Fact.MAGIC),
)  # fmt: skip
_TOPICS = (
    *map(Fact, get_args(check_plans.Topic)),
    Fact.CHEATING, Fact.SIDE_STEP, Fact.GRAPPLE, Fact.GRAPPLED, Fact.UNDAMNED,
)  # fmt: skip
_TESTS = tuple(check_plans.facts_of(Check(test)) for test in Test if test is not Test.LUCK)

CHECKS = _sort(_TESTS, _about(_TOPICS), _maybe(Fact.DARK))
WITH_DICE = (
    CHECKS,
    _sort([aiming.ATTACK, *_one_of(Fact.DAMAGE, Fact.ATTACKED, Fact.WOUNDED)], *_AIM),
    _sort([{Fact.ROLL, Fact.INITIATIVE}], _maybe(Fact.GUN), _maybe(Fact.AMBUSHED)),
    _sort([{Fact.ROLL, Fact.ACTION, Fact.CASTING}], _maybe(Fact.HEALING), _maybe(Fact.SAME_POWER)),
    _sort(_one_of(Fact.CRIT, Fact.FUMBLE, Fact.HIT_POINTS, Fact.HEALED, Fact.CORRUPTION)),
)
ROLLS = (*WITH_DICE, _sort([{Fact.AC}], *_AIM), _sort(_one_of(Fact.SPEED, Fact.LANGUAGES)))


@cache
def _every(sort: Sort) -> list[frozenset[Fact]]:
    return [frozenset().union(*chosen) for chosen in product(*sort)]


def can_apply(modifier: Modifier, sorts: Iterable[Sort] = ROLLS) -> bool:
    return any(modifier.applies(facts) for sort in sorts for facts in _every(sort))
