"""The numbers that open a table's rows: "7", "96-00", "5, 6", "-1 or less", "20+"."""

import re

from app.rules.core.charts import Span

NUMBER = r"[-−–]?\d{1,4}"
RANGE = (
    rf"(?:(?P<under>up to |[≤<]=? ?)|(?P<over>[≥>]=? ?))?(?P<first>{NUMBER})"
    rf"(?: ?(?:[-–—−\u2011]|to|\.\.) ?(?P<last>{NUMBER})(?![\dd])"
    r"|(?P<plus> ?\+(?!\d)| (?:or|and) (?:more|higher|greater|above|over|up|better)\b)"
    r"|(?P<less> (?:or|and) (?:less|lower|below|under|worse)\b)"
    r"|(?P<run>(?:(?:, ?| or | & )\d{1,2}(?!\d)){1,9}))?%?"
)
CELL = re.compile(rf"[(\[]?{RANGE}[.:)\]]?", re.IGNORECASE)
OPENING = re.compile(
    rf"(?<!\S)[(\[]?{RANGE}(?P<mark>[.:)\]]| ?[-–—:=](?=\s))?(?=\s|$|(?<=[.:)])[^\W\d])",
    re.IGNORECASE,
)


def _number(printed: str) -> int:
    return 100 if printed == "00" else int(re.sub("[−–]", "-", printed))


def spans_of(found: re.Match[str]) -> list[Span]:
    """One, unless it lists totals that do not follow each other."""
    first = _number(found["first"])
    if found["under"] or found["less"]:
        return [Span(None, first - (found["under"] or "").strip().endswith("<"))]
    if found["plus"] or found["over"]:
        return [Span(first + ((found["over"] or "").strip() == ">"), None)]
    last = _number(found["last"]) if found["last"] else first
    spans = [Span(first, 10 if last == 0 < first < 10 else last)]  # "8-0" on a d10
    for total in map(_number, re.findall(r"\d+", found["run"] or "")):
        span = read_after(Span(total, total), spans[-1])
        if spans[-1].high == (span.low or 0) - 1:
            spans[-1] = Span(spans[-1].low, span.high)
        else:
            spans.append(span)
    return spans


def span_of(found: re.Match[str]) -> Span:
    return spans_of(found)[0]


def read_after(span: Span, before: Span) -> Span:
    """A d10 shows its 10 as 0, and some tables print it so."""
    return Span(10, 10) if span == Span(0, 0) and before.high == 9 else span


def follows(span: Span, before: Span) -> bool:
    """Whether a row comes straight after another. On a d66, 21 comes after 16."""
    span = read_after(span, before)
    if before.high is None or span.low is None:
        return False
    next_ten = before.high > 10 and before.high % 10 == 6 and span.low == before.high + 5
    return span.low == before.high + 1 or next_ten


def gaps(spans: list[Span]) -> list[Span]:
    """The totals that fall between rows, which are in order."""
    found, reached = [], None
    for low, high in spans:
        if low is not None and reached is not None and low > reached + 1:
            found.append(Span(reached + 1, low - 1))
        if high is None:
            break
        reached = high if reached is None else max(high, reached)
    return found
