"""A table as plain lines: rows that open with a number and may wrap, or a bare list."""

import re

from app.rules.common.pasted_text import one_line, says_more, unhyphenated
from app.rules.core.refusal import Refusal
from app.rules.importers.tables.headings import DIE, table_of
from app.rules.importers.tables.printed import MOST_ROWS, ReadRow, ReadTable
from app.rules.importers.tables.rolls import OPENING, follows, span_of, spans_of

SENTENCE_ENDS = tuple('.!?”")')
DASHED = re.compile(r"(?m)^(\d{1,4}) [-–—] (?=(\d{1,4})\b.*\n*(\d{0,4}))")


def from_prose(lines: list[str]) -> ReadTable:
    kept = (line.strip() if says_more(line) else "" for line in lines)
    text = unhyphenated(re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip())
    text = DASHED.sub(_dash_as_colon, text)
    openings = [found for found in OPENING.finditer(text) if not spans_of(found)[1:]]
    if len(openings) > 20 * MOST_ROWS:
        raise Refusal(f"That is too long for a table, which has {MOST_ROWS:,} rows at most.")
    starts = _row_starts(text, openings, anywhere=False)
    if len(starts) < 2 and sum(map(bool, text.split("\n"))) < 4:
        starts = _row_starts(text, openings, anywhere=True)
    if len(starts) < 2:
        return _from_list(text)
    starts = _in_two_columns(text, openings) or starts
    ends = [*(start.start() for start in starts[1:]), len(text)]
    words = [text[start.end() : end].strip() for start, end in zip(starts, ends, strict=True)]
    after = ""
    if not any("\n\n" in row for row in words[:-1]):  # then a new paragraph is no part of the last
        words[-1], _, after = words[-1].partition("\n\n")
    rows = [
        ReadRow(*span_of(start), one_line(row).rstrip(";,"))
        for start, row in zip(starts, words, strict=True)
    ]
    table = table_of(text[: starts[0].start()].split("\n"), rows)
    table.unread += [one_line(after)] if after else []
    return table


def _dash_as_colon(found: re.Match[str]) -> str:
    """The line “3 - 2 riders” is no range, and neither is “3 - 8 riders” above a row for 4."""
    first, second, below = int(found[1]), int(found[2]) or 100, int(found[3] or 0)
    return f"{first}: " if second < first or first + 1 == below <= second else found[0]


def _heads_line(text: str, found: re.Match[str]) -> bool:
    return text[found.start() - 1 : found.start()] in ("", "\n")


def _row_starts(text: str, openings: list[re.Match[str]], anywhere: bool) -> list[re.Match[str]]:
    """Tell the numbers that open rows from those inside them: rows follow one another."""

    def follows_stop(found: re.Match[str]) -> bool:
        before = text[max(0, found.start() - 3) : found.start()].rstrip()
        run_in = found["mark"] and before.endswith((";", ",", ":"))
        return before.endswith(SENTENCE_ENDS) or bool(run_in)

    likely = [o for o in openings if anywhere or _heads_line(text, o) or follows_stop(o)]
    last_headed = {span_of(o).low: o.start() for o in likely if _heads_line(text, o)}
    first = next((o for o in likely if (span_of(o).low or 0) <= 1), likely[0] if likely else None)
    if likely[1:] and follows(span_of(likely[1]), span_of(likely[0])):
        first = likely[0]
    starts = [first] if first else []
    for found in likely:
        previous = starts[-1]
        if found.start() <= previous.end() + 2 and not follows(span_of(found), span_of(previous)):
            continue  # a row's own first word
        span, before = span_of(found), span_of(previous)
        if before.high is None:
            break
        comes_later = last_headed.get(before.high + 1, 0) > found.start()
        marked = follows_stop(found) or found["mark"] or span.low != span.high
        marked = marked or text[found.end() : found.end() + 200].partition("\n")[0].endswith(":")
        clear = _heads_line(text, found) and marked
        if follows(span, before):
            opens = found.start() > previous.end() + 2 and (clear or not comes_later)
        else:  # a gap or an overlap
            onwards = before.low is None or (span.low or 0) > before.low
            opens = clear and not comes_later and onwards
        if opens:
            starts.append(found)
    return starts


def _in_two_columns(text: str, openings: list[re.Match[str]]) -> list[re.Match[str]]:
    """The starts of "1 Dust 4 Hail", "2 Crows 5 Sun", ..., if that is how the rows go on."""
    left = [found for found in openings if _heads_line(text, found)]
    right: list[re.Match[str]] = []
    for head in left if len(left) > 2 else ():
        end, last = text.find("\n", head.end()), (right or left)[-1]
        inside = OPENING.finditer(text, head.end() + 2, len(text) if end < 0 else end)
        beside = next((o for o in inside if follows(span_of(o), span_of(last))), None)
        if beside is None:
            break
        right.append(beside)
    return sorted(left + right, key=re.Match.start) if right and len(right) >= len(left) - 1 else []


def _from_list(text: str) -> ReadTable:
    """One entry to a line, with no numbers."""
    lines = [line for line in text.split("\n") if line] or [""]
    titled = re.match(rf"(?i)#|{DIE.pattern} |.{{0,60}}(?::|\({DIE.pattern}\))$", lines[0])
    set_apart = text.count("\n\n") == 1 and text.startswith(f"{lines[0]}\n\n")
    bulleted = all(line[0] in "-•*" for line in lines[1:]) and lines[0][:1] not in "-•*"
    headed = bool(titled or set_apart or bulleted)
    entries = [one_line(line).lstrip("-•* ") for line in lines[headed:] if not line.startswith("#")]
    rows = [ReadRow(n, n, entry) for n, entry in enumerate(entries, 1)] if entries[1:] else []
    table = table_of(lines[:headed], rows, f"1d{len(rows)}")
    table.unread += [line for line in lines[headed:] if line.startswith("#")]
    return table
