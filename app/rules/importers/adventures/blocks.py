"""The one shape that every step works on, and the signs that several of them look for."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

MARKS = re.compile(r"\*+|(?<!\w)_+|_+(?!\w)")
BULLET = re.compile(r"[-*+] ")
SENTENCE_END = re.compile(r"[.!?…:][”’\"')\]]{0,3}$|[.!?”\"] \(\w{1,12}\)$")
SMALL_WORDS = frozenset((
    "a", "an", "and", "as", "at", "but", "by", "de", "del", "for", "from", "in", "into", "la", "no",
    "o", "of", "off", "on", "onto", "or", "over", "the", "to", "under", "up", "upon", "vs", "with",
    "without",
))  # fmt: skip
OPEN_END = re.compile(r"(?:[,;&–—-]|\b(?:a|an|and|as|at|by|for|from|of|or|the|to|with))$")
# The words that say to read what follows aloud.
CUE = re.compile(
    r"(?i)\bread[- ]?(?:(?:this|it|these|the \w+)(?: \w+)? )?(?:aloud|out\b|to (?:the|your) play)"
    r"|\b(?:read|paraphrase)(?: or \w+| and \w+)? (?:the following|this\b)|\bboxed? text\b"
    r"|\b(?:tell|for) the players:|\b(?:tell them|give them this):|(?:^\**|, )(?:then )?read:"
)
Kind = Literal["text", "heading", "aloud", "creature", "chart", "picture"]
# A "quote" is set apart, as a passage to read aloud or as a note. The other two say which.
Box = Literal["", "quote", "aloud", "note"]


@dataclass(slots=True)
class Block:
    """A line at first. Lines are then joined into paragraphs, and each is given its kind."""

    text: str  # Markdown
    kind: Kind = "text"
    gap: bool = False  # a blank line comes before it
    indent: int = 0
    box: Box = ""
    level: int = 0  # of a heading: 1 is the greatest
    area: str = ""  # a heading's number, such as "Area 1-1". Text that runs on from it has it too
    guessed: bool = False  # a heading that nothing marked as one
    in_appendix: bool = False  # it only follows its scene, and is no part of it
    seams: list[int] = field(default_factory=list)  # where a line ended with its sentence
    thing: Any = None  # what a creature or a chart was read as

    @property
    def words(self) -> str:
        return plain(self.text)


def plain(markdown: str) -> str:
    return " ".join(MARKS.sub("", markdown).split())


def blanked(markdown: str) -> str:
    """The same length, with spaces for the marks of bold and italics."""
    return MARKS.sub(lambda marks: " " * len(marks[0]), markdown)


def ends_sentence(words: str) -> bool:
    return bool(SENTENCE_END.search(words[-24:]))


def breaks_off(words: str) -> bool:
    """Whether it ends as no heading or paragraph could."""
    return bool(OPEN_END.search(words[-8:]))


def titled(words: str) -> bool:
    """Whether it is in Title Case or in capitals."""
    each = re.findall(r"[^\W_][\w’'-]*", words)
    great = [word for word in each if word[0].isalpha() and word not in SMALL_WORDS]
    return bool(great) and not each[0][0].islower() and all(word[0].isupper() for word in great)


def all_bold(markdown: str) -> bool:
    return bool(re.fullmatch(r"(\*\*|__)(?:(?!\1).)+\1[*_]?[:.]?", markdown))
