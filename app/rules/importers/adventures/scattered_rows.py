"""A numbered list that was copied from two columns comes out of order, with prose between."""

import re
from dataclasses import dataclass, field, replace

from app.rules.importers.adventures.blocks import Block, titled
from app.rules.importers.adventures.charts import SAYS_ROLL, USUAL_DICE
from app.rules.importers.tables.headings import table_of
from app.rules.importers.tables.printed import LONGEST_ROW, ReadRow

NUMBER = re.compile(r"(?:^|(?<=[a-z.!?”] ))([1-9]\d?)\. (?=[A-Z“\"])")
FEWEST_ROWS = 8
FARTHEST = 16  # paragraphs from one row to the next


@dataclass
class Gathering:
    name: str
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
            lists.append(Gathering(_name(pieces[max(0, at - 3) : at]), at, {1: block}))
        elif home := next((it for it in near if number not in it.rows and it.name), None):
            home.rows[number], home.last = block, at
    taken: dict[int, Block | None] = {}
    for one in lists:
        count, numbers = len(one.rows), list(one.rows)
        whole = count == max(numbers) >= FEWEST_ROWS and count in USUAL_DICE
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


def _name(above: list[Block]) -> str:
    """The nearest title that speaks of rolling."""
    for block in reversed(above):
        shouted = re.match(r"[A-Z][A-Z ]+(?= [A-Z][a-z])", block.words)
        title = shouted[0] if shouted else block.words
        if titled(title) and SAYS_ROLL.search(title):
            return title
    return ""
