"""A random table as it was printed: an item of its preview, and the chart that it makes."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from app.rules.adventures.charts import WrittenChart, digit_dice, skipped_by
from app.rules.core.charts import Span, printed
from app.rules.core.refusal import Refusal

MOST_TABLES = 100
MOST_ROWS = 1000
LONGEST_ROW = 10_000
ENDLESS = 10_000
Total = Annotated[int, Field(gt=-ENDLESS, lt=ENDLESS)]


@dataclass
class ReadRow:
    low: Total | None
    high: Total | None
    text: str

    @property
    def span(self) -> Span:
        return Span(self.low, self.high)

    @property
    def bottom(self) -> int:
        return -ENDLESS if self.low is None else self.low

    @property
    def top(self) -> int:
        return ENDLESS if self.high is None else self.high


@dataclass
class ReadTable:
    name: str
    die: str
    rows: Annotated[list[ReadRow], Field(min_length=1, max_length=MOST_ROWS)]
    warnings: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def chart(self) -> WrittenChart[None]:
        """Rows that overlap are read together, and a gap reads as nothing."""
        ends = {row.bottom for row in self.rows} | {row.top + 1 for row in self.rows}
        waiting = sorted(self.rows, key=lambda row: row.bottom)[::-1]
        digits = digit_dice(self.die, waiting[-1].low)
        open_rows, rows = list[ReadRow](), list[dict[str, str]]()
        for low, after in pairwise(sorted(ends)):
            while waiting and waiting[-1].bottom <= low:
                open_rows.append(waiting.pop())
            open_rows = [row for row in open_rows if row.top >= low]
            if not open_rows and skipped_by(digits, range(low, after)):
                continue
            roll = printed(
                Span(None if low == -ENDLESS else low, None if after > ENDLESS else after - 1)
            )
            text = " Also: ".join(row.text for row in open_rows) if open_rows else "Nothing."
            if len(text) > LONGEST_ROW:
                raise Refusal(f"The row {roll} is longer than {LONGEST_ROW:,} characters.")
            rows.append({"roll": roll, "text": text})
        if len(rows) > MOST_ROWS:
            raise Refusal(f"A table has {MOST_ROWS:,} rows at most.")
        return WrittenChart[None].model_validate(
            {"id": "pasted", "name": self.name, "dice": self.die, "rows": rows}
        )
