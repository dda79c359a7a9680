"""What a typed line can mean."""

from dataclasses import dataclass
from typing import Literal

from app.rules.core.command import Command

Sort = Literal[
    "check", "dice", "foes", "harm", "healing", "money", "item", "xp", "number", "condition",
    "time", "fight", "talk", "other",
]  # fmt: skip


@dataclass(frozen=True)
class Reading:
    command: Command
    preview: str  # a sentence that says what the command will do
    sort: Sort
    affects: tuple[str, ...] = ()  # ids
    line: str = ""  # among several readings, a line that can mean only this one


@dataclass(frozen=True)
class Readings:
    """A line has one `sure` reading. Or it has a `problem`, and perhaps `offers` to choose from."""

    sure: Reading | None = None
    offers: tuple[Reading, ...] = ()
    problem: str = ""
    with_a_posse: Sort | None = None  # what it would be, at a table that has no characters yet
    a_thing: bool = False  # it is no more than the name of something to carry

    @property
    def sort(self) -> Sort | None:
        """None if the line means nothing at all."""
        first = self.sure or next(iter(self.offers), None)
        return first.sort if first else self.with_a_posse
