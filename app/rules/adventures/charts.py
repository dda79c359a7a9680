"""A chart as a judge writes one, in any game."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated, Any, Generic, Self

from pydantic import Field, model_validator

from app.rules.core.charts import Chart, Effect, Row
from app.rules.core.command import Name, Text
from app.rules.core.notation import Amount, parse


def digit_dice(die: str, lowest: int | None) -> str:
    """The sides of each digit's die: "66" for a d66 whose rows begin at 11, or else nothing."""
    found = re.fullmatch(r"1?d(([2-9])\2{1,2})", die)
    return found[1] if found and (lowest or 0) >= int("1" * len(found[1])) else ""


def skipped_by(digits: str, totals: Iterable[int]) -> bool:
    """Whether dice read as digits can show none of these totals, as with 17 to 20."""
    shown = f"[1-{digits[:1]}]" * len(digits)
    return bool(digits) and not any(re.fullmatch(shown, str(total)) for total in totals)


def _filled_in(rows: object, page: object) -> object:
    """A row may be its text alone. Left out, its roll is its place and its page the last one's."""
    if not isinstance(rows, list):
        return rows
    filled = []
    for number, row in enumerate(rows, 1):
        row = {"text": row} if isinstance(row, str) else row
        if isinstance(row, dict):
            row = {"roll": number, "page": page} | row
            page = row["page"]
        filled.append(row)
    return filled


class WrittenRow(Row[Effect], Generic[Effect]):
    page: int = 0
    text: Text
    effects: tuple[Effect, ...] = ()


class WrittenChart(Chart[Effect], Generic[Effect]):
    """Its end rows also take the totals beyond them."""

    name: Name
    page: int = 0
    rows: Annotated[tuple[WrittenRow[Effect], ...], Field(min_length=1, max_length=1000)]
    dice: Amount | None = None  # left out: one die that reaches the last row

    @model_validator(mode="before")
    @classmethod
    def _fill_in_rows(cls, written: Any) -> Any:
        if isinstance(written, dict) and "rows" in written:
            return written | {"rows": _filled_in(written["rows"], written.get("page", 0))}
        return written

    @model_validator(mode="after")
    def _covers_every_total_once(self) -> Self:
        digits = digit_dice(self.dice or "", self.rows[0].roll.low)
        for number, (row, following) in enumerate(pairwise(self.rows), 2):
            high, low = row.roll.high, following.roll.low
            if (
                high is None
                or low is None
                or low <= high
                or (
                    low > high + 1 and not (low < 1000 and skipped_by(digits, range(high + 1, low)))
                )
            ):
                raise ValueError(f"row #{number} does not start where the one before it ends")
        for number, row in enumerate(self.rows, 1):
            if (
                row.roll.high is not None
                and row.roll.low is not None
                and row.roll.low > row.roll.high
            ):
                raise ValueError(f"row #{number} ends before it starts")
        return self

    @property
    def die(self) -> str:
        last = self.rows[-1].roll
        return self.dice or f"d{last.high or last.low or 1}"

    def thrown(self, dice: str | None = None) -> str:
        """What to throw for these dice, or for its own: a d66 is a tens d6 and a units d6."""
        dice = dice or self.die
        digits = digit_dice(dice, self.rows[0].roll.low)
        places = ("*100", "*10", "")[-len(digits) :]
        return (
            "+".join(f"d{sides}{place}" for sides, place in zip(digits, places, strict=False))
            or dice
        )

    def unlisted(self) -> int | None:
        """The highest or lowest total of its dice, if that is beyond its rows."""
        dice, low, high = parse(self.thrown()), self.rows[0].roll.low, self.rows[-1].roll.high
        if not self.dice or any(pool.explodes_on for pool in dice.pools):
            return None
        if high is not None and dice.most > high:
            return dice.most
        least = dice.roll(lambda sides: 1)[0]
        return least if low is not None and least < low else None

    def row(self, total: int, moved: int = 0) -> WrittenRow[Effect]:
        beneath = sum(row.roll.high is not None and row.roll.high < total for row in self.rows[:-1])
        return self.rows[max(0, min(beneath + moved, len(self.rows) - 1))]


def with_id(key: str, written: dict[str, Any]) -> dict[str, Any]:
    """A chart's id is its key."""
    return written | {"id": key}


BLANK = {"rows": ["Nothing happens.", "Something does."]}
