"""Distances on the map that the players see, for a game's rules and views alike.

A token under fog or out of sight counts as not placed, since its distance would give it away.
"""

from collections.abc import Iterable, Iterator
from math import sqrt
from typing import NamedTuple

from app.rules.scenery.pieces import FEET, Map, OnTable, Token, token_id
from app.rules.scenery.pieces import Reader as Reader
from app.rules.scenery.sight.seen import seen_at

REACH = 7.5  # feet, which on a fine grid is more than the next square


class Gap(NamedTuple):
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
    return next(gaps(ground, first, [second])) if first and second else None


def gaps(ground: Map, first: Token, others: Iterable[Token]) -> Iterator[Gap]:
    """From one token to each of the others."""
    lattice, here, unit = ground.lattice, (first.x, first.y), FEET[ground.unit]
    for second in others:
        there, sizes = (second.x, second.y), first.size + second.size
        feet = lattice.apart(here, there) * ground.scale * unit
        bulk = (sizes - 2) * ground.scale * unit / sqrt(2)
        yield Gap(feet, feet <= REACH + bulk or lattice.touching(here, there, sizes))


def within_reach(state: Reader, subject: str, among: Iterable[str]) -> list[str]:
    return [other for other in among if (found := gap(state, subject, other)) and found.in_reach]
