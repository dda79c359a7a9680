"""Labelled modifiers, chosen by the facts of a roll."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

from app.rules.core.content import Frozen

Fact = TypeVar("Fact", bound=StrEnum)


@dataclass(frozen=True, slots=True)
class Term:
    """A modifier as it went into one roll."""

    label: str
    bonus: int = 0
    steps: int = 0  # along the dice chain
    source: str = ""  # one of its game's `Source`s. Rules read this, and never the label.
    rule: str = field(default="", compare=False)  # the id of the rule card that explains it
    note: str = field(default="", compare=False)  # the score or the distance that gave it


class Modifier(Frozen, Generic[Fact]):
    """What a class, sign, weapon or condition adds to rolls that have all the facts in `when`."""

    when: frozenset[Fact]
    unless: frozenset[Fact] = frozenset()
    bonus: int = 0
    steps: int = 0

    def applies(self, facts: Set[Fact]) -> bool:
        return self.when <= facts and self.unless.isdisjoint(facts)

    def term(self, label: str, times: int = 1, rule: str = "") -> Term:
        return Term(label, self.bonus * times, self.steps * times, rule=rule)


def bonus(terms: Iterable[Term]) -> int:
    return sum(term.bonus for term in terms)


def steps(terms: Iterable[Term]) -> int:
    return sum(term.steps for term in terms)
