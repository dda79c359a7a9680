"""A numbered list that was copied from a PDF may be all on one line, or out of order in prose."""

import re
from dataclasses import dataclass, field, replace

from app.rules.importers.adventures.blocks import Block, titled
from app.rules.importers.adventures.charts import SAYS_ROLL, USUAL_DICE
from app.rules.importers.tables.headings import table_of
from app.rules.importers.tables.printed import LONGEST_ROW, ReadRow

NUMBER = re.compile(r"(?:^|(?<=[a-z.!?”*] ))\*?([1-9]\d?)\. (?=[A-Z“\"])")
# "Roll 1d6 below. Night Noises", with its rows on the same line.
CAPTION = re.compile(r"(?<=[.!?:] )[A-Z][^.!?:]{3,50}$")
FEWEST_ROWS = 8  # unless they stand together, after words that name their die
FARTHEST = 16  # paragraphs from one row to the next


@dataclass
class Gathering:
    name: str
    lead: str  # the words before its first row
    first: int
    last: int  # the place of its latest row
    rows: dict[int, Block] = field(default_factory=dict)


def with_scattered_charts(paragraphs: list[Block]) -> list[Block]:
    pieces = [piece for block in paragraphs for piece in _by_number(block)]
    lists: list[Gathering] = []
    for at, block in enumerate(pieces):
        if block.kind != "text" or not (found := NUMBER.match(block.text)):
            continue
        number, near = int(found[1]), [it for it in lists[-3:] if at - it.last < FARTHEST]
        if number == 1:
            above = pieces[max(0, at - 3) : at]
            lead = above[-1].words[-600:] if above else ""
            lists.append(Gathering(_name(above, lead), lead, at, at, {1: block}))
        elif home := next((it for it in near if number not in it.rows and it.name), None):
            home.rows[number], home.last = block, at
    taken: dict[int, Block | None] = {}
    for one in lists:
        count, numbers = len(one.rows), list(one.rows)
        rolled = one.last - one.first < count and re.search(rf"\b1?[dD]{count}\b", one.lead)
        enough = count >= FEWEST_ROWS or rolled
        whole = enough and count == max(numbers) and count in USUAL_DICE
        if whole and all(len(it.text) < LONGEST_ROW for it in one.rows.values()):
            rows = [ReadRow(n, n, it.words.partition(" ")[2]) for n, it in one.rows.items()]
            table = replace(table_of([], rows), name=one.name)
            taken |= dict.fromkeys(map(id, one.rows.values()))
            taken[id(one.rows[1])] = Block("", "chart", thing=table)
    kept = (taken.get(id(block), block) for block in pieces)
    return [block for block in kept if block] if taken else paragraphs


def _by_number(block: Block) -> list[Block]:
    starts = [it.start() for it in NUMBER.finditer(block.text) if it.start()]
    if block.kind != "text" or not starts:
        return [block]
    spans = zip([0, *starts], [*starts, None], strict=True)
    return [replace(block, text=block.text[start:end].strip(), seams=[]) for start, end in spans]


def _name(above: list[Block], lead: str) -> str:
    """The title that ends a paragraph which says to roll, or else the nearest that says so."""
    if (caption := CAPTION.search(lead)) and titled(caption[0]) and SAYS_ROLL.search(lead):
        return caption[0]
    for block in reversed(above):
        shouted = re.match(r"[A-Z][A-Z ]+(?= [A-Z][a-z])", block.words)
        title = shouted[0] if shouted else block.words
        if titled(title) and SAYS_ROLL.search(title):
            return title
    return ""
