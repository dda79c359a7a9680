"""What is waiting for an answer from a player or the judge."""

from dataclasses import dataclass

from app.rules.common.pieces import BaseQuestion
from app.rules.core.entry import Outcome
from app.rules.dark_trails.model.effects import Effects
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.magic import Casting, Choice


@dataclass(frozen=True, slots=True)
class Check:
    """What is to be rolled, and the Grit that failing it costs."""

    test: Test
    dc: int | None = None
    trained: bool = True
    topic: Fact | None = None
    loss: int = 0  # of Grit
    source: str | None = None  # the gang that frightens


@dataclass(frozen=True, slots=True)
class Answer:
    subject: str
    outcome: Outcome | None
    total: int
    line: str
    harm: int  # how badly it went, to list the worst first


@dataclass(kw_only=True)
class Question(BaseQuestion):
    """An open question: a check for players, a caster's choice, or a ruling for the judge."""

    KIND = "Question"

    check: Check | None = None
    who: str | None = None  # "all", "lowest_luck" or "front_rank", for a call that may be repeated
    answers: frozenset[Answer] = frozenset()
    then: Effects = ()  # what a yes does
    failed: Effects = ()  # what befalls each who fails the check
    passed: Effects = ()
    tells: str | None = None  # a chart, of which each who passes hears a row in private
    bearer: str | None = None  # None: the judge picks who
    other: str | None = None
    casting: Casting | None = None  # the use of a power that a ruling is about
    choice: Choice | None = None  # a power's, for the bearer's owner to make
    closed: bool = False

    @property
    def secret(self) -> bool:
        return self.check is None and self.choice is None
