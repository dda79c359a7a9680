"""Distances on the map that the players see, for a game's rules and views alike.

A token under fog or out of sight counts as not placed, since its distance would give it away.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from app.rules.scenery.pieces import FEET, Map, OnTable, Token, token_id
from app.rules.scenery.pieces import Reader as Reader
from app.rules.scenery.sight.seen import seen_at

REACH = 7.5  # feet, which on a fine grid is more than the next square


@dataclass(frozen=True, slots=True)
class Gap:
    """A straight line between two tokens' centres."""

    exact_feet: float
    in_reach: bool

    @property
    def feet(self) -> int:
        return max(1, round(self.exact_feet))

    @property
    def metres(self) -> float:
        return round(self.exact_feet / FEET["m"], 1)


def shown_map(state: Reader) -> Map | None:
    on_table = state.get(OnTable, OnTable.id)
    return state.get(Map, on_table.map) if on_table else None


def gap(state: Reader, one: str, other: str) -> Gap | None:
    """None unless the posse sees both on the map."""
    ground = shown_map(state)
    if ground and seen_at(state, ground, one) and seen_at(state, ground, other):
        return true_gap(state, one, other)
    return None


def true_gap(state: Reader, one: str, other: str) -> Gap | None:
    """By their true places, seen or not. Players must not learn the answer."""
    if not (ground := shown_map(state)):
        return None
    first, second = (state.get(Token, token_id(ground.id, who)) for who in (one, other))
    if not (first and second):
        return None
    here, there, sizes = (first.x, first.y), (second.x, second.y), first.size + second.size
    feet = ground.distance(here, there) * FEET[ground.unit]
    bulk = (sizes - 2) * ground.scale * FEET[ground.unit] / sqrt(2)
    return Gap(feet, feet <= REACH + bulk or ground.lattice.touching(here, there, sizes))


def within_reach(state: Reader, subject: str, among: Iterable[str]) -> list[str]:
    return [other for other in among if (found := gap(state, subject, other)) and found.in_reach]
