"""The two marks that a scene adds to Markdown: > for a passage to read aloud, and [[chips]]."""

import re
from dataclasses import dataclass
from itertools import groupby
from textwrap import shorten

from app.rules.core.words import CHIP

QUOTED = re.compile(r" {0,3}> ?")


@dataclass(frozen=True, slots=True)
class Block:
    markdown: str
    passage: int | None = None  # its number among those to read aloud

    @property
    def spoken(self) -> str:
        """As players are shown it: a chip is only its words."""
        return CHIP.sub(r"\1", self.markdown)


def blocks(text: str) -> list[Block]:
    """Unlike a Markdown quotation, a passage has only lines with a >, so it takes in no secret."""
    found, passages = [], 0
    for aloud, lines in groupby(text.splitlines(), lambda line: bool(QUOTED.match(line))):
        markdown = "\n".join(QUOTED.sub("", line, 1) if aloud else line for line in lines)
        if markdown.strip():
            found.append(Block(markdown.strip("\n"), passages if aloud else None))
            passages += aloud
    return found


def passages(text: str) -> list[str]:
    return [block.spoken for block in blocks(text) if block.passage is not None]


def chips(text: str) -> list[str]:
    """The words of each chip, once."""
    return list(dict.fromkeys(words.strip() for words in CHIP.findall(text) if words.strip()))


def gist(text: str) -> str:
    """Its first words, without their marks."""
    first = text.strip()[:400].partition("\n\n")[0]
    return shorten(re.sub(r"[][>#*_]", "", first), 120, placeholder="…")
