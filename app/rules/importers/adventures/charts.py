"""Finding the random tables among an adventure's lines. The readers of tables then read them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from app.rules.common.pasted_text import one_line, unhyphenated
from app.rules.core.charts import Span
from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from app.rules.importers.adventures.blocks import Block, breaks_off, ends_sentence, titled
from app.rules.importers.adventures.particulars import Particulars
from app.rules.importers.tables.cells import from_cells
from app.rules.importers.tables.headings import DIE, table_of
from app.rules.importers.tables.printed import MOST_ROWS, ReadRow, ReadTable
from app.rules.importers.tables.rolls import OPENING, follows, span_of

LONGEST_ROW = 14  # lines
RULE = re.compile(r"\|? ?:?-+:? ?(?:\| ?:?-+:? ?)+\|?")
COLUMN_HEADS = re.compile(rf"(?i)(?:{DIE.pattern}|roll|die|dice|result|no\.|#)(?:\W|$)")
SAYS_ROLL = re.compile(r"(?i)\b(?:roll(?:s|ed|ing)?|random(?:ly)?|rumou?rs?|wandering)\b|^table\b")
LABEL = re.compile(
    r"(?i)^(?:table|chart)(?: [A-Z]?[\d.-]*[A-Z]?| [IVX]+)? ?[:.–—-] ?|^table \d[\d.-]* "
)
ITS_DIE = re.compile(rf"(?i)\([^()]*{DIE.pattern}[^()]*\)|(?:\broll )?{DIE.pattern}")
UNNUMBERED = re.compile(r"^(?:[-*+] (?![*\d])|1\. )")
STATS = re.compile(r"\d\W?; [A-Z]")  # as in a stat block, where no chart finds its name
USUAL_DICE = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100)


@dataclass
class Row:
    at: int  # its first line
    span: Span
    words: str


def with_charts(lines: list[Block], game: Particulars) -> list[Block]:
    """A chart takes the place of its rows. Its caption and column heads stay, to be named by."""
    _number_bullets(lines)
    starts = [_row(at, line) for at, line in enumerate(lines)]
    found: list[Block] = []
    at = 0
    while at < len(lines):
        first = starts[at]
        if first and (first.span.low or 0) in (0, 1, 2, 3, 11):
            rows = _following(first, starts, lines)
            if rows[1:] and (end := _take_chart(found, rows, lines, game)):
                at = end
                continue
        found.append(lines[at])
        at += 1
    return found


def _number_bullets(lines: list[Block]) -> None:
    """Six bullets under "Rumours (d6)" are its rows, and so are six that Markdown numbers all 1."""
    for at, caption in enumerate(lines):
        die = None if UNNUMBERED.match(caption.text) else DIE.search(caption.words[-60:])
        if not die or not (_is_caption(caption) or SAYS_ROLL.search(caption.words[-80:])):
            continue
        items = list(takewhile(lambda it: UNNUMBERED.match(it.text), lines[at + 1 : at + 102]))
        if len(items) == _most(die[0]):
            for number, item in enumerate(items, 1):
                item.text = UNNUMBERED.sub(f"{number}. ", item.text, count=1)


def _row(at: int, line: Block) -> Row | None:
    words = re.sub(r"^(?:\| ?|[-+] )", "", line.words).replace("|", " | ")
    opening = OPENING.match(words) if line.kind == "text" else None
    return Row(at, span_of(opening), words[opening.end() :].strip(" |")) if opening else None


def _following(first: Row, starts: list[Row | None], lines: list[Block]) -> list[Row]:
    rows = [first]
    while len(rows) < MOST_ROWS:
        near = []
        for at in range(rows[-1].at + 1, min(len(lines), rows[-1].at + LONGEST_ROW)):
            row = starts[at]
            if lines[at].kind != "text" or (row and row.span == first.span and _opens(row, lines)):
                break
            if row and follows(row.span, rows[-1].span):
                near.append(row)
            elif row and not near and _is_shuffled(row, rows[-1], lines):
                return []
        if not near:
            break
        rows.append(next((row for row in near if _opens(row, lines)), near[0]))
    return rows


def _is_shuffled(row: Row, last: Row, lines: list[Block]) -> bool:
    """Whether a later item of the same list comes too soon. `scattered_rows.py` reads those."""
    items = all(re.match(r"\d+\. .*[.”]$", lines[it.at].words) for it in (row, last))
    return items and row.at - last.at < 3 and (row.span.low or 0) > (last.span.high or 0)


def _opens(row: Row, lines: list[Block]) -> bool:
    """Unlike a number that a sentence has wrapped onto."""
    return not row.words[:1].islower() or ends_sentence(lines[row.at - 1].words)


def _take_chart(above: list[Block], rows: list[Row], lines: list[Block], game: Particulars) -> int:
    """Add the chart to those above it and give the line after it, or 0 if these rows are none."""
    heads = _heads(above)
    lead = " ".join(line.words for line in heads) or _last_sentence(above)
    nearby = f"{_last_sentence(above[: len(above) - len(heads)][-4:])} {lead}"
    tops = [row.span.high or row.span.low for row in rows]
    dice = [die for die in DIE.findall(lead)[:9] or DIE.findall(nearby)[:9] if _fits(die, tops)]
    if dice and not lines[rows[0].at].text.startswith("|") and _most(dice[-1]) in tops[:-1]:
        count = tops.index(_most(dice[-1])) + 1
        if rows[count].at - rows[count - 1].at > 1 or titled(rows[count].words):
            rows = rows[:count]  # the next number is an area's
    end = _end(rows, lines)
    body = lines[rows[0].at : end]
    ranged = sum(row.span.low != row.span.high for row in rows) > 1
    said = bool(SAYS_ROLL.search(lead) or SAYS_ROLL.search(nearby)) and tops[-1] in USUAL_DICE
    has_blocks = any(len(game.vital.findall(line.words)) > 1 for line in body)
    captioned = dice and any(DIE.search(head.words) for head in heads)
    rolled = ranged or said or (dice and SAYS_ROLL.search(f"{nearby} {lead}"))
    if not (captioned or (rolled and not has_blocks and not _are_areas(rows, body))):
        return 0
    try:
        table = _read(heads, rows, body, dice[-1] if dice else "")
    except Refusal:
        return 0
    for head in heads:
        head.gap = True
    chart = Block("\n".join(line.text for line in body), "chart", gap=True, thing=table)
    table.name = _name(above, heads)
    if heads and not _is_caption(heads[-1]):  # the heads of its columns
        columns = heads[-2:] if RULE.fullmatch(heads[-1].text) and heads[1:] else heads[-1:]
        del above[-len(columns) :]
        chart.text = "\n".join([*(line.text for line in columns), chart.text])
        table.unread.insert(0, one_line(columns[0].words.replace("|", " ")))
    above.append(chart)
    return end


def _most(die: str) -> int:
    with suppress(Refusal):
        return parse(die.replace("%", "100").replace("d00", "d100")).most
    return 0


def _fits(die: str, tops: list[int | None]) -> bool:
    return _most(die) in tops or 0 < (tops[-1] or 0) - _most(die) < 4


def _are_areas(rows: list[Row], body: list[Block]) -> bool:
    paragraphs = sum(line.gap for line in body)
    named = all(titled(row.words) for row in rows) and len(body) > 2 * len(rows)
    return named or (paragraphs > 2 * len(rows) and all(row.words for row in rows))


def _is_column_heads(line: Block) -> bool:
    words = line.words
    if line.kind != "text":
        return False
    if "|" in words or "\t" in line.text:
        return True
    short = len(words.split()) < 9 and not re.search(r"\w[.!]$|^Roll.*:$", words)
    return short and bool(COLUMN_HEADS.match(words))


def _is_caption(line: Block) -> bool:
    if line.kind != "text":
        return line.kind == "heading"
    words = ITS_DIE.sub("", line.words).strip(" :")
    short = 0 < len(words.split()) < 10 and not words[0].islower() and not breaks_off(words)
    if line.words.endswith(":") and not (titled(words) or line.text.startswith("**")):
        short = short and len(words.split()) < 5 and not re.search(r"(?i)\broll\b", words)
    one_phrase = ". " not in words[9:] and not STATS.search(words)
    return short and one_phrase and not ends_sentence(words) and not _is_column_heads(line)


def _heads(above: list[Block]) -> list[Block]:
    """Those of the lines just above the rows that are their caption and their columns' heads."""
    count = int(bool(above and RULE.fullmatch(above[-1].text)))
    count += len(above) > count and _is_column_heads(above[-1 - count])
    count += len(above) > count and _is_caption(above[-1 - count])
    return above[len(above) - count :]


def _last_sentence(above: list[Block]) -> str:
    words = " ".join(line.words for line in above[-4:] if line.kind in ("text", "heading"))
    return " ".join(re.split(r"(?<=[.!?]) ", words[-300:])[-2:])


def _end(rows: list[Row], lines: list[Block]) -> int:
    """The last row goes on for as long as its lines do not begin anything else."""
    widest = max(len(line.text) for line in lines[rows[0].at : rows[-1].at + 1])
    wraps = rows[-1].at - rows[0].at >= len(rows)
    end = rows[-1].at + 1
    while end < len(lines) and lines[end].kind == "text" and "|" not in lines[end - 1].text:
        last, words = lines[end - 1].words, lines[end].words
        full = wraps and len(last) + len(words.partition(" ")[0]) >= widest and not titled(words)
        goes_on = words[:1].islower() or words[:1] == "(" or breaks_off(last)
        bare = end == rows[-1].at + 1 and not rows[-1].words
        if not (bare or goes_on or (full and not lines[end].gap and not ends_sentence(last))):
            break
        end += 1
    return end


def _read(heads: list[Block], rows: list[Row], body: list[Block], die: str) -> ReadTable:
    if all("|" in line.text for line in body):
        cells = from_cells([die, *(line.words for line in body)])
        if cells:
            return cells
    read, start = [], rows[0].at
    for row, end in zip(rows, [*(row.at for row in rows[1:]), start + len(body)], strict=True):
        more = (line.words for line in body[row.at - start + 1 : end - start])
        read.append(ReadRow(*row.span, one_line(unhyphenated("\n".join([row.words, *more])))))
    return table_of([die], read)


def name_in(caption: str) -> str:
    """Without "Table 1:" or its die."""
    return one_line(ITS_DIE.sub("", LABEL.sub("", caption.replace("|", " ")))).strip(" :,.–—-")


def _name(above: list[Block], heads: list[Block]) -> str:
    """Its caption, which a sentence may part from it. Blank, it is named for its scene."""
    if heads and _is_caption(heads[0]):
        return name_in(heads[0].words)
    for line in reversed(above[-len(heads) - 4 : len(above) - len(heads)]):
        if line.kind == "heading" or (_is_caption(line) and titled(name_in(line.words))):
            return name_in(line.words)
        if line.kind != "text" or len(line.text) > 240 or STATS.search(line.words):
            break
    columns = name_in(COLUMN_HEADS.sub("", heads[0].words.strip("| "), count=1)) if heads else ""
    return "" if re.fullmatch(r"(?i)results?|effects?|outcomes?|[\W_]*", columns) else columns
