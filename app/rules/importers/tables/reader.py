"""Random tables: pasted text, CSV, Markdown, or a RollTable exported from Foundry."""

import re
from itertools import pairwise

from app.rules.common.pasted_text import as_json, lines_of, says_more
from app.rules.core.charts import Span
from app.rules.core.refusal import Refusal
from app.rules.importers.tables.cells import from_cells
from app.rules.importers.tables.foundry import from_foundry
from app.rules.importers.tables.headings import COLUMNS, DIE
from app.rules.importers.tables.printed import MOST_ROWS, MOST_TABLES, ReadTable
from app.rules.importers.tables.prose import from_prose
from app.rules.importers.tables.rolls import RANGE, follows, read_after, span_of

ROW = re.compile(rf'[|,;\t "(\[]{{0,9}}{RANGE}(?![\w%])', re.IGNORECASE)


def read_tables(text: str) -> list[ReadTable]:
    if (exported := as_json(text)) is not None:
        tables = exported if isinstance(exported, list) and exported else [exported]
        _require_few(len(tables))
        return [from_foundry(table) for table in tables]
    lines = [re.sub(r"\*\*|^[-*•] (?=\d)", "", line) for line in lines_of(text)]
    if len(lines) > 20 * MOST_ROWS:
        raise Refusal(f"That is too long for a table, which has {MOST_ROWS:,} rows at most.")
    starts = _table_starts(lines)
    _require_few(len(starts))
    # Blank lines stand in for those above, so that a refusal gives the line's number in the paste.
    return [
        from_cells([""] * start + lines[start:end]) or from_prose(lines[start:end])
        for start, end in pairwise([*starts, len(lines)])
    ]


def _require_few(tables: int) -> None:
    if tables > MOST_TABLES:
        raise Refusal(f"That is more than {MOST_TABLES} tables. Bring them in parts.")


def _table_starts(lines: list[str]) -> list[int]:
    """The first line of each table. Another begins where the numbers start again."""
    rows = [(at, span_of(found)) for at, line in enumerate(lines) if (found := ROW.match(line))]
    starts, seen, last = [0], list[Span](), 0
    for (at, span), (_, following) in pairwise(rows):
        low = span.low is None or span.low <= 3 or span.low == 11
        if low and seen[1:] and follows(following, span) and not follows(span, seen[-1]):
            start = _heading_start(lines, last, at)
            inside_a_row = start == at and lines[last].endswith(":")
            apart = start < at and not lines[start - 1]
            has_die = bool(DIE.search(" ".join(lines[start:at])))
            signs = apart + has_die + _covers(seen, span)
            if signs > 1 or (_covers(seen, following) and not inside_a_row):
                starts.append(start)
                seen = []
        seen.append(read_after(span, seen[-1]) if seen else span)
        last = at
    return starts


def _covers(seen: list[Span], span: Span) -> bool:
    """Whether the table so far has a row for this one's first total."""
    total = span.low or 0
    return any((low or 0) <= total <= (high or total) for low, high in seen[:MOST_ROWS])


def _heading_start(lines: list[str], last_row: int, first_row: int) -> int:
    """Of the lines between two tables' rows, the first that belongs to the second."""
    between = [at for at in range(last_row + 1, first_row) if says_more(lines[at])]
    if not says_more(ROW.sub("", lines[last_row], count=1)):
        del between[:1]  # the last row's words, on a line of their own
    if apart := [at for at in between if not says_more(lines[at - 1]) or lines[at][0] == "#"]:
        return apart[0]
    if not between or (lines[between[-1]][0].islower() and not DIE.match(lines[between[-1]])):
        return first_row
    columns = re.search(r"[|\t]", lines[between[-1]]) or COLUMNS.search(lines[between[-1]][-40:])
    titled = columns and between[1:] and not lines[between[-2]][0].islower()
    return between[-2] if titled else between[-1]
