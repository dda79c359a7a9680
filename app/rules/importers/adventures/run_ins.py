"""Some PDFs copy with each heading on its paragraph's line: "Bad Water You wake at dawn"."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from app.rules.importers.adventures.blocks import SMALL_WORDS, Block, titled
from app.rules.importers.adventures.headings import area_in

# Words that begin a sentence, and seldom stand within a title with a capital.
OPENS_SENTENCE = re.compile(
    r"(?:You|Your|The|A|An|As|At|After|Another|While|When|If|It|It’s|This|There|These|Things|"
    r"Several|In|On|Upon|Since|Although|Each|Judges|Characters|Read)(?= [a-z])|[“\"]"
)
SHOUTED = re.compile(r"[A-Z][A-Z’'&:,() -]{5,70}[A-Z)](?= (?:[A-Z][a-z]|A |[“\"]))")
TWICE = re.compile(r"((?:[A-Z][\w.]* ){2,4})(?=\1)")
FEWEST = 4


def without_run_ins(blocks: list[Block]) -> list[Block]:
    prose = [it.kind == "text" and not area_in(it.text) for it in blocks]
    plain = sum(bool(_head(it.text)) for it, one in zip(blocks, prose, strict=True) if one)
    if plain < FEWEST or sum(it.kind == "heading" for it in blocks) > 2:
        return blocks
    pairs = Counter(pair for it in blocks for pair in pairwise(re.findall(r"[\w’'-]+", it.text)))
    charts = (it.thing for it in blocks if it.kind == "chart")
    listed = {row.text.strip("* ") for chart in charts for row in chart.rows}
    found = []
    for block, one in zip(blocks, prose, strict=True):
        text = block.text
        for _ in range(2 * one):  # a chapter's heading may have a scene's after it
            if not (head := _head(text) or _named(text, listed, pairs)):
                break
            found.append(Block(head, gap=True))
            text = text[len(head) :].lstrip()
            if not head.isupper():
                break
        cut = len(block.text) - len(text)
        found.append(replace(block, text=text, seams=[at - cut for at in block.seams if at > cut]))
    return found


def _titles(text: str) -> list[str]:
    """Each run of its first words that could be a heading."""
    words, found = text[:120].split(" "), []
    for count in range(1, min(7, len(words) - 4)):
        head = " ".join(words[:count])
        if not titled(re.sub("’ |‘", " ", f"{head} ")) or re.search(r"[.,:;!?“\"]", head):
            break
        if len(head) > 6 and words[count - 1] not in SMALL_WORDS:
            found.append(head)
    return found


def _head(text: str) -> str:
    if plain := SHOUTED.match(text) or TWICE.match(text):
        return plain[0].strip()
    return next((it for it in _titles(text) if OPENS_SENTENCE.match(text, len(it) + 1)), "")


def _named(text: str, listed: set[str], pairs: Counter[tuple[str, str]]) -> str:
    """A title that a chart lists, or one that is no part of the well-known name after it."""
    for head in _titles(text):
        first, second = text[len(head) + 1 :].split(" ")[:2]
        if not first[:1].isupper():
            continue
        a_name = second[:1].isupper() and pairs[first, second] > 2
        apart = " " in head and pairs[head.split()[-1], first] * 4 <= pairs[first, second]
        if head in listed or (a_name and apart):
            return head
    return ""
