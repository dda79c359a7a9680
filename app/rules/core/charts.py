"""A chart: rows that cover every total once, each a sentence with typed effects."""

import re
from itertools import pairwise
from typing import Annotated, Generic, NamedTuple, Self, TypeVar

from pydantic import BeforeValidator, field_serializer, model_validator

from app.rules.core.content import Frozen

Effect = TypeVar("Effect")


class Span(NamedTuple):
    """None leaves an end open, since modified rolls overshoot."""

    low: int | None
    high: int | None


def _span(printed: object) -> Span:
    found = re.fullmatch(r"(-?\d+)(?:(?:-| to )(-?\d+)|(\+)|( or less))?", str(printed))
    if not found:
        raise ValueError("write a roll as 7, 26-50, 30+ or 1 or less")
    first = int(found[1])
    return Span(None if found[4] else first, None if found[3] else int(found[2] or first))


def printed(span: Span) -> str:
    low, high = span
    if low is None or high is None:
        return f"{high} or less" if low is None else f"{low}+"
    return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}-{high}"


class Row(Frozen, Generic[Effect]):
    roll: Annotated[Span, BeforeValidator(_span)]
    page: int
    text: str
    effects: tuple[Effect, ...]

    @field_serializer("roll")
    def _as_printed(self, _: Span) -> str:
        return self.printed

    @property
    def printed(self) -> str:
        return printed(self.roll)

    def covers(self, total: int) -> bool:
        low, high = self.roll
        return (low is None or low <= total) and (high is None or total <= high)


class Chart(Frozen, Generic[Effect]):
    id: str
    name: str
    rows: tuple[Row[Effect], ...]

    @model_validator(mode="after")
    def _covers_every_total_once(self) -> Self:
        if not self.rows or self.rows[0].roll.low is not None or self.rows[-1].roll.high:
            raise ValueError("the first row must end in “or less”, and the last in “+”")
        for number, (row, following) in enumerate(pairwise(self.rows), 2):
            if row.roll.high is None or following.roll.low != row.roll.high + 1:
                raise ValueError(f"row #{number} does not start where the one before it ends")
        return self

    def row(self, total: int, moved: int = 0) -> Row[Effect]:
        index = next(index for index, row in enumerate(self.rows) if row.covers(total))
        return self.rows[max(0, min(index + moved, len(self.rows) - 1))]
