"""A table whose cells are parted by commas, semicolons, tabs or bars."""

import csv
import re
from collections import Counter
from typing import Literal

from app.rules.common.pasted_text import one_line, says_more, unhyphenated
from app.rules.core.refusal import Refusal
from app.rules.importers.tables.headings import table_of
from app.rules.importers.tables.printed import ReadRow, ReadTable
from app.rules.importers.tables.rolls import CELL, OPENING, RANGE, gaps, spans_of

PARTED = re.compile(rf'[|,;\t "]{{0,9}}{RANGE}[.:)]?"? {{0,9}}(?P<by>[,;\t|])', re.IGNORECASE)
ROLL_LAST = re.compile(rf'(?P<by>[,;\t|])[ "]{{0,9}}{RANGE}[ "|]{{0,9}}$', re.IGNORECASE)
A_DATE = re.compile(r"\d+[-/. ](?:[A-Za-z]{3}$|\d+[-/.]\d)|[A-Za-z]{3}-\d+$")


def from_cells(lines: list[str]) -> ReadTable | None:
    """None if most rows are not cells."""
    filled = [line for line in lines if says_more(line)]
    parted = Counter(by for line in filled if (by := _delimiter(line)))
    numbered = sum(bool(OPENING.match(line)) and not _delimiter(line) for line in filled)
    lone = parted.total() == 1 and len(filled) > 3  # such as "1,000 bats"
    if parted.total() > numbered and not lone:
        return _read(lines, parted.most_common(1)[0][0], roll_last=False)
    last = Counter(found["by"] for line in filled if (found := ROLL_LAST.search(line[-40:])))
    if last.total() > max(numbered, len(filled) / 2):
        return _read(lines, last.most_common(1)[0][0], roll_last=True)
    return None


def _delimiter(line: str) -> str | None:
    found, opening = PARTED.match(line), OPENING.match(line)
    if found and found["by"] == "," and opening and opening["run"] and not spans_of(opening)[1:]:
        return None  # "5,6 Dry well"
    return found["by"] if found else None


def _records(lines: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    """The cells that hold anything, with their line's number."""
    # Only a spreadsheet quotes its cells. Elsewhere a quotation mark is somebody speaking.
    quoting: Literal[0, 3] = csv.QUOTE_NONE if delimiter == "|" else csv.QUOTE_MINIMAL
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, quoting=quoting
    )
    try:
        return [
            (reader.line_num, [text for cell in cells if (text := one_line(unhyphenated(cell)))])
            for cells in reader
        ]
    except csv.Error as error:
        raise Refusal(f"Line {reader.line_num} cannot be read: {error}.") from None


def _read(lines: list[str], delimiter: str, roll_last: bool) -> ReadTable:
    above, body, unread = list[list[str]](), list[list[str]](), list[str]()
    joint = f"{delimiter} " if delimiter in ",;" else " "
    for number, cells in _records(lines, delimiter):
        cells = cells[-1:] + cells[:-1] if roll_last else cells
        if not says_more(" ".join(cells)) or re.fullmatch(r"sep=.?", cells[0]):
            continue
        if CELL.fullmatch(cells[0]):
            body.append(cells)
        elif A_DATE.match(cells[0]) and cells[1:]:
            raise Refusal(
                f"Line {number} starts with “{cells[0][:20]}”, a range that a spreadsheet has "
                "turned into a date. Format that column as text, and type it again."
            )
        elif body:
            unread.append(joint.join(cells))
        else:
            above.append(list(dict.fromkeys(cells)))
    rows = _high_column(body, joint) or _side_by_side(body, joint)
    if not rows and above and len(above[-1]) > 2 and any(cells[2:] for cells in body):
        # The heads of several columns are no name, though the first may serve as one.
        unread.insert(0, joint.join(above[-1]))
        above[-1] = above[-1][: 1 if above[1:] else 2]
    table = table_of([" ".join(cells) for cells in above], rows or _rows(body, joint))
    table.unread += unread
    return table


def _rows(body: list[list[str]], joint: str) -> list[ReadRow]:
    return [
        ReadRow(*span, joint.join(words))
        for roll, *words in body
        if (found := CELL.fullmatch(roll))
        for span in spans_of(found)
    ]


def _seamless(rows: list[ReadRow]) -> bool:
    """Whether they cover each total once."""
    spans = [row.span for row in sorted(rows, key=lambda row: row.bottom)]
    totals = sum(row.top - row.bottom + 1 for row in rows)
    return not gaps(spans) and totals == max(r.top for r in rows) - min(r.bottom for r in rows) + 1


def _high_column(body: list[list[str]], joint: str) -> list[ReadRow]:
    """Some sheets give the low and the high a column each."""
    if not body or not all(
        c[2:] and re.fullmatch(r"(-?\d{1,4} ?){2}", f"{c[0]} {c[1]}") for c in body
    ):
        return []
    rows = _rows([[f"{low} to {high}", *words] for low, high, *words in body], joint)
    fits = len(rows) == len(body) and all(row.bottom <= row.top for row in rows)
    return rows if fits and _seamless(rows) else []


def _side_by_side(body: list[list[str]], joint: str) -> list[ReadRow]:
    """A long table is often printed as "1, Dust, 11, Crows"."""
    if not all(len(cells) % 2 == 0 for cells in body):
        return []
    pairs = [cells[at : at + 2] for cells in body for at in range(0, len(cells), 2)]
    rows = _rows(pairs, joint)
    return rows if len(rows) == len(pairs) > len(body) and _seamless(rows) else []
