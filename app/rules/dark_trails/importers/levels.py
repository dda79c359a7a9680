"""Reading a class's table of levels, from a spreadsheet, a web page or a PDF's text."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, groupby, islice, pairwise, product
from typing import Any

from pydantic import ValidationError

from app.rules.common.pasted_text import lines_of, unhyphenated
from app.rules.core.mistakes import first_mistake
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.levels import Row
from app.rules.dark_trails.importers.level_columns import (
    CELLS,
    OTHER,
    columns_in,
    heading_words,
    values_in,
)

LONGEST = 20_000  # characters: a table, and the page around it
MOST_READINGS = 12  # of where the heading starts, and of how many columns it has
DASHES = dict.fromkeys((*range(0x2010, 0x2015), ord("−")), "-")
TITLE = r"(?P<title>[^\d\s+][^\d+]{0,70}?)"
ANY_CELL = r"(?:[-+\d]\S{0,9}|d\d+|[IVX]+)"
SPELL_LEVELS = re.compile(r"1\s+2\s+3\s+4(?:\s+5)?\b")  # under “Spells known by level”
# The lower halves of headings that are printed on two lines.
LOWER_HALVES = ("die", "dice", "bonus", "range", "save", "known")
Cells = list[tuple[str, str]]  # each cell of a row, after its column's field


def _is_heading(columns: Sequence[str]) -> bool:
    return "level" in columns and len(set(columns) - {OTHER}) >= 2


def _column(heading: str) -> str:
    return next(filter(None, columns_in(heading_words(heading))), OTHER)


def _rows_of(grid: Sequence[Sequence[str]]) -> Iterator[Cells]:
    """From the first line that is a heading, each line that has a level or several numbers."""
    columns: list[str] = []
    for line in grid:
        if _is_heading(named := [_column(cell) for cell in line]):
            columns = [OTHER if one in named[:at] else one for at, one in enumerate(named)]
        elif (cells := list(zip(columns, line, strict=False)))[1:] and "level" in dict(cells):
            numbers = [one for one, cell in cells if one != "title" and values_in(one, cell)]
            if "level" in numbers or numbers[2:]:
                yield cells


def _delimited(lines: list[str]) -> list[Cells]:
    for mark in "\t|;,":
        with suppress(csv.Error):
            grid = [
                one
                for one in csv.reader(
                    map("{}\n".format, lines), delimiter=mark, skipinitialspace=True
                )
                if one
            ]
            widest = max(map(len, grid), default=0)
            on_its_side = list(zip(*(one for one in grid if len(one) == widest), strict=True))
            if rows := list(_rows_of(grid)) or list(_rows_of(on_its_side)):
                return rows
    return []


def _unstacked(above: list[str], below: list[str]) -> list[str]:
    """“Crit Fumble” over “Level Attack Die Die” is “Level Attack Crit Die Fumble Die”."""
    known = [at for at, word in enumerate(above) if _column(word)]
    halves = [at for at, word in enumerate(below) if word in LOWER_HALVES]
    if not known or len(halves) < len(above[known[-1] :]):
        return below
    count = min(len(halves), len(above) - known[0])
    # Where there are more lower halves than upper ones, the rest have their own word before them.
    alone = sorted(halves, key=lambda at: bool(_column(below[at - 1])))[:count]
    upper = dict(zip(sorted(alone), above[-count:], strict=True))
    return [f"{upper[at]} {word}" if at in upper else word for at, word in enumerate(below)]


def _headings(text: str) -> Iterator[tuple[list[str], int]]:
    """Each way to read a heading that starts with Level: its columns, and where it ends."""
    for found in re.finditer(r"(?i)\b(?:level|lvl)\b(?=(\D{3,300}))", text):
        below = heading_words(found[0] + found[1])
        above = heading_words(
            re.split(r"[\d.]", text[max(0, found.start() - 80) : found.start()])[-1]
        )
        for words in (_unstacked(above, below), below):
            if _is_heading(columns := columns_in(words)):
                more = SPELL_LEVELS.match(text, found.end(1)) if columns[-1] == "powers" else None
                wider = [OTHER] * len(more[0].split()[1:]) if more else []
                yield from (
                    (way, more.end() if more else found.end(1)) for way in _widths(columns + wider)
                )


def _widths(columns: list[str]) -> Iterator[list[str]]:
    """Unknown words in a heading may be one column or several, so each count is tried."""
    runs = [list(run) for _, run in groupby(columns)]
    ways = [
        [run[:n] for n in range(len(run), -1, -1)] if run[0] == OTHER else [run] for run in runs
    ]
    return (list(chain(*way)) for way in islice(product(*ways), MOST_READINGS))


def _row_pattern(columns: Sequence[str]) -> re.Pattern[str]:
    """A title at the end is left out, since only the next row shows where it stops."""
    parts = [
        TITLE if field == "title" else rf"(?P<{field}>{CELLS[field]}|-)" if field else ANY_CELL
        for field in (columns[:-1] if columns[-1] == "title" else columns)
    ]
    row = r"\s+".join(parts).replace(" ?", r"\s?")
    return re.compile(rf"(?<!\S){row}(?!\S)", re.IGNORECASE)


def _title(after: str, last: bool) -> str:
    """What follows a row, without a page number, a footnote or the heading of the next page."""
    first, *more = [line.strip() for line in after.strip().splitlines()] or [""]
    if re.match(r"-( |$)", first):
        return ""
    rest = re.sub(r"\s*\b\d+$", "", " ".join(more))
    wrapped = len(rest.split()) <= (3 if last else 6) and not re.search(r"(?i)[.*\d]|level", rest)
    return f"{first} {rest}" if wrapped else first


def _flowing(text: str, columns: list[str]) -> list[Cells]:
    """Rows whose cells are told apart by their shapes, wherever the lines happen to break."""
    pattern, at, reached = _row_pattern(columns), 0, 0
    found: list[re.Match[str]] = []
    while row := pattern.search(text, at):
        level = (values_in("level", row["level"]) or {}).get("level", 0)
        if level > reached:
            found.append(row)
            at, reached = row.end(), level
        else:
            at = row.end("level")
    rows = [list(row.groupdict().items()) for row in found]
    if columns[-1] == "title":
        ends = [row.start() for row in found[1:]] + [len(text)]
        for cells, row, end in zip(rows, found, ends, strict=False):
            cells.append(("title", _title(text[row.end() : end], end == len(text))))
    return rows


def _row(cells: Cells) -> Row:
    values: dict[str, Any] = {}
    level = dict(cells)["level"].strip("* ")
    if not values_in("level", level):
        raise Refusal(f"One row has “{level[:30]}” where its level should be.")
    for field, cell in cells:
        if (read := values_in(field, cell)) is None:
            column = field.replace("_", " ")
            raise Refusal(
                f"Level {level} has “{cell.strip()[:30]}” as its {column}, which cannot be read."
            )
        values |= read
    try:
        return Row.model_validate(values)
    except ValidationError as error:
        raise Refusal(f"Level {level}: {first_mistake(error, Row)}") from None


def read_levels(pasted: str) -> list[Row]:
    if len(pasted) > LONGEST:
        raise Refusal("That is far longer than one class’s table. Paste only the table.")
    lines = lines_of(pasted.translate(DASHES))
    text = unhyphenated("\n".join(lines).replace("*", ""))
    readings = (
        _flowing(text[end:], columns) for columns, end in islice(_headings(text), 3 * MOST_READINGS)
    )
    found = _delimited(lines) or max(readings, key=lambda rows: sum(map(len, rows)), default=[])
    rows = [
        _row(cells) for cells in found if values_in("level", dict(cells)["level"]) != {"level": 0}
    ]
    if not rows:
        raise Refusal(
            "No table of levels was found. Paste it with its headings, such as "
            "“Level Attack Crit Die Ref Fort Will”, and a row for each level."
        )
    rows.sort(key=lambda row: row.level)
    for row, later in pairwise(rows):
        if later.level == row.level:
            raise Refusal(f"Level {row.level} is there twice. Paste one class’s table at a time.")
        if later.level > row.level + 1:
            raise Refusal(
                f"Level {row.level + 1} is missing, or its row does not fit the headings."
            )
    return rows
