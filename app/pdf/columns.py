"""A page's lines in reading order, without its running head and its number."""

import re
from collections import Counter
from dataclasses import dataclass

from app.pdf.pages import Line, Page

MARGIN = 0.09  # of a page's height


@dataclass(slots=True)
class SetLine:
    """A line, with what its place on the page says of it."""

    line: Line
    column: tuple[int, ...]  # the same for the lines that follow each other down a page
    indent: float
    room: float  # left over at its end
    boxed: bool


def take_running_heads(pages: list[Page], body: float) -> list[str]:
    """Remove and give the lines in the margins that other pages have too, and bare numbers."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"\W+|\d+", "", line.words).casefold(), round(line.y / 12)

    def in_margins(page: Page) -> list[Line]:
        outer = (it for it in page.lines if not MARGIN < it.y / page.height < 1 - MARGIN)
        return [it for it in outer if it.size < body * 1.3 or it.words.isdigit()]

    seen = Counter(found for page in pages for found in set(map(key, in_margins(page))))
    taken = []
    for page in pages:
        for line in in_margins(page):
            rest = (abs(it.y - line.y) for it in page.lines if abs(it.y - line.y) > 2)
            apart = min(rest, default=99) > body * 1.7
            numbered = re.search(r"(?i)^\d+\b(?![.)-])|(?<![\w-])\d+\W*$|\bpage\b", line.words)
            repeats = seen[key(line)] > (1 if apart else max(2, len(pages) / 3))
            far_out = not 0.06 < line.y / page.height < 0.94
            if (repeats and not re.match(r"(?i)area|room", line.words)) or (
                apart
                and (
                    key(line)[0] in ("", "page", "pageof")
                    or (far_out and (numbered or line.size < body))
                )
            ):
                taken.append(line.words)
                page.lines.remove(line)
    return taken


def _halves(line: Line, middle: float) -> list[Line]:
    """Some programs draw both columns' lines as one."""
    for at in range(1, len(line.runs)):
        before, after = line.runs[at - 1], line.runs[at]
        if before.right < middle < after.left and after.left - before.right > after.size:
            return [Line(line.y, line.runs[:at]), Line(line.y, line.runs[at:])]
    return [line]


def _in_columns(page: Page) -> list[tuple[tuple[int, int], Line]]:
    """Each line with its band of the page and its column. A line across the page ends a band."""
    middle = (min(it.left for it in page.lines) + max(it.right for it in page.lines)) / 2
    for gutter in (page.width / 2, middle):
        lines = [half for line in page.lines for half in _halves(line, gutter)]
        sides = [
            int(it.left > gutter) if it.right < gutter or it.left > gutter else -1 for it in lines
        ]
        prose = Counter(side for side, it in zip(sides, lines, strict=True) if len(it.words) > 25)
        if prose[0] + prose[1] > 2 * prose[-1] and prose[0] > 2 and prose[1]:
            across = [it.y for side, it in zip(sides, lines, strict=True) if side < 0]
            places = [
                (sum(y <= it.y for y in across), side)
                for side, it in zip(sides, lines, strict=True)
            ]
            return sorted(zip(places, lines, strict=True), key=lambda pair: pair[0])
    return [((0, -1), line) for line in page.lines]


def _is_boxed(line: Line, page: Page) -> bool:
    """On a tint or in a frame, or with a rule down its left."""
    y = line.y - line.size / 3
    for left, top, right, bottom in page.shapes:
        if top < y < bottom and line.size * 0.9 < bottom - top < page.height * 0.45:
            around = left - 2 < line.left and line.right < right + 3
            if around or (right - left < 6 and 0 < line.left - left < 24):
                return True
    return False


def set_lines(page: Page, number: int) -> list[SetLine]:
    placed = _in_columns(page) if page.lines else []
    edges = {}
    for side in {place[1] for place, _ in placed}:
        lines = [line for place, line in placed if place[1] == side]
        lefts = Counter(round(line.left) for line in lines if not _is_boxed(line, page))
        margin = min(
            (left for left, count in lefts.items() if count > 1),
            default=min(it.left for it in lines),
        )
        edges[side] = margin, max(line.right for line in lines)
    return [
        SetLine(
            line,
            (number, *place),
            line.left - edges[place[1]][0],
            edges[place[1]][1] - line.right,
            _is_boxed(line, page),
        )
        for place, line in placed
    ]
