"""Some programs copy a page of two columns from the top down, a paragraph from either side.

The next paragraph is then from the column that has come less far down the page. Lengths tell
roughly how far that is. Sentences that run on, and words that neighbours share, settle the rest.
Each way to read a page is given a doubt, and the least doubtful is taken.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import groupby, pairwise
from math import ceil, log1p, sqrt
from operator import itemgetter
from typing import NamedTuple

from app.rules.common.pasted_text import WORD
from app.rules.importers.adventures.blocks import Block, ends_sentence, titled

COLUMN_WIDTH = 50  # characters
MOST_ON_A_PAGE, MOST_IN_ALL = 40, 4000  # paragraphs
TRIED = 60  # how many layouts of a page are kept in mind
UNFINISHED = re.compile(r"(?:\b[a-z]+|[,;]|[.!?] [A-Z][a-z]*)$")
SHOUTED = re.compile(r"[A-Z]{4}")
# A heading, a label or an item that was copied into a paragraph had a line of its own.
OWN_LINE = re.compile(r"^[A-Z]{4}|[.!?] [A-Z][\w’ ]{2,20}: | \d{1,2}\. [A-Z“]")
ITEM = re.compile(r"(?:^|[.!?”] )(\d{1,3})\. ")


@dataclass(eq=False)
class Paragraph:
    lines: list[Block]
    words: str
    height: float  # in lines
    topics: dict[str, float] = field(default_factory=dict)

    @property
    def goes_on(self) -> bool:
        return self.words[:1].islower()

    @property
    def unfinished(self) -> bool:
        return bool(UNFINISHED.search(self.words[-30:]))

    @property
    def is_heading(self) -> bool:
        return len(self.words) < 80 and titled(self.words) and not ends_sentence(self.words)


Run = tuple[Paragraph, ...]
Doubt = Callable[[Paragraph, Paragraph], float]


class Layout(NamedTuple):
    doubt: float = 0
    top: float = 0  # of the latest paragraph
    side: int | None = None  # of the latest paragraph
    feet: tuple[float, ...] = (0, 0)
    columns: tuple[Run, ...] = ((), ())


def in_reading_order(lines: list[Block], numbers: set[int], dropped: set[int]) -> list[Block]:
    """`numbers` are the places of the page numbers. They stay put, like all that is `dropped`."""
    spans = pairwise([0, *sorted(numbers), len(lines)])
    texts = ([lines[at] for at in range(*span) if at not in dropped] for span in spans)
    if len(numbers) < 2 or any(line.kind != "text" for line in lines):
        return lines
    pages = [_paragraphs(page) for page in texts if page]
    paragraphs = [it for page in pages for it in page]
    shuffled = sum(map(_is_shuffled, [(), *pages], pages))
    if shuffled < max(2, len(pages) / 8) or len(paragraphs) > MOST_IN_ALL:
        return lines
    _find_topics(paragraphs)
    pairs = {pair for it in paragraphs for pair in pairwise(it.words.lower().split())}
    follows = cache(partial(_doubt, pairs))
    # The best reading so far for each paragraph that it might end with.
    title = pages[0][: pages[0][0].is_heading]  # it is over both columns
    readings: dict[Paragraph | None, tuple[float, Run]] = {None: (0, title)}
    for page in filter(None, [pages[0][len(title) :], *pages[1:]]):
        longer = [
            (so_far + doubt + (follows(last, order[0]) if last else 0), before, order)
            for doubt, order in _orders(page, follows)
            for last, (so_far, before) in readings.items()
        ]
        best = {it[2][-1]: it for it in sorted(longer, key=itemgetter(0), reverse=True)}
        readings = {last: (doubt, before + order) for last, (doubt, before, order) in best.items()}
    ordered = (line for it in min(readings.values(), key=itemgetter(0))[1] for line in it.lines)
    return [line if at in dropped else next(ordered) for at, line in enumerate(lines)]


def _paragraphs(page: list[Block]) -> Run:
    starts = [at for at, line in enumerate(page) if line.gap or not at]
    parts = [page[start:end] for start, end in pairwise([*starts, len(page)])]
    found = []
    for short, group in groupby(parts, lambda part: not part[1:] and len(part[0].text) < 30):
        run = list(group)
        if short and len(run) > 3:  # a table's cells
            found.append(Paragraph([it for [it] in run], "", len(run) / 2))
            continue
        for lines in run:
            words = " ".join(line.words for line in lines)
            height = ceil(len(words) / COLUMN_WIDTH) + 1 + len(OWN_LINE.findall(words))
            found.append(Paragraph(lines, words, height))
    return tuple(found)


def _is_shuffled(before: Run, page: Run) -> bool:
    """Whether a sentence's second half is beside the first paragraph, and its first half below."""
    if len(page) < 3 or not page[1].goes_on or page[0].unfinished:
        return False
    running_head = page[0].is_heading and any(it.unfinished for it in before[-1:])
    return not running_head and any(it.unfinished for it in page[2:])


def _find_topics(paragraphs: list[Paragraph]) -> None:
    """A word counts for more if it is rare, and its paragraph is short."""
    each = [{word[:5] for word in WORD.findall(it.words.lower()) if word[2:]} for it in paragraphs]
    counts = Counter(word for words in each for word in words)
    for paragraph, words in zip(paragraphs, each, strict=True):
        paragraph.topics = {it: 1 / sqrt(counts[it] * sqrt(len(words))) for it in sorted(words)}


def _orders(page: Run, follows: Doubt) -> Iterator[tuple[float, Run]]:
    if len(page) > MOST_ON_A_PAGE:
        yield 0, page
        return
    layouts = [Layout()]
    for paragraph in page:
        more = (_with(layout, paragraph, side, follows) for layout in layouts for side in (0, 1))
        layouts = sorted(more, key=itemgetter(0))[:TRIED]
    for doubt, _, _, feet, (left, right) in layouts:
        turn = follows(left[-1], right[0]) + 2 * left[-1].is_heading if left and right else 0
        yield doubt + turn + _blank(abs(feet[0] - feet[1])) / 2, left + right


def _with(layout: Layout, paragraph: Paragraph, side: int, follows: Doubt) -> Layout:
    feet, columns = list(layout.feet), list(layout.columns)
    top = max(layout.top, feet[side])
    doubt = layout.doubt + _blank(top - feet[side]) + 0.5 * (side == layout.side)
    if columns[side]:
        doubt += follows(columns[side][-1], paragraph)
    feet[side] = top + paragraph.height
    columns[side] += (paragraph,)
    return Layout(doubt, top, side, tuple(feet), tuple(columns))


def _blank(lines: float) -> float:
    """The doubt of a space in a column. A picture may fill it, so a large one is little worse."""
    return log1p((lines / 3) ** 2)


def _doubt(pairs: set[tuple[str, str]], first: Paragraph, second: Paragraph) -> float:
    """That one follows the other. `pairs` are the words that stand together elsewhere."""
    shared = sum(weight * second.topics.get(word, 0) for word, weight in first.topics.items())
    doubt = -shared * (16 if second.goes_on else 8)
    if first.unfinished and second.words:
        doubt += 2 * (not second.goes_on)
        doubt -= (first.words.lower().split()[-1], second.words.lower().split()[0]) in pairs
    elif second.goes_on:
        doubt += 4
    if first.is_heading and (second.is_heading or SHOUTED.match(second.words)):
        doubt += 2
    numbers, following = ITEM.findall(first.words), ITEM.match(second.words)
    return doubt - 2 * bool(numbers and following and int(numbers[-1]) + 1 == int(following[1]))
