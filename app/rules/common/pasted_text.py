"""Tidying pasted text, before an importer reads stat blocks, characters or charts from it."""

import re
import unicodedata
from collections import Counter
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from app.rules.core.notation import Amount
from app.rules.core.refusal import Refusal

LARGEST = 2**20  # bytes
AMOUNT: TypeAdapter[str] = TypeAdapter(Amount)
# A terminal's colour codes, and characters that do not print.
UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff]"
)
LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
WORD = re.compile(r"[^\W_]+")
# A hyphen after one of these belongs to the word, even at the end of a line.
PREFIX = re.compile(r"(?i)half|self|well|one|two|three|four|five|six|eight|\d+")


def unfenced(text: str) -> str:
    """Without the ``` lines that come along from a chat or a forum. The rows keep their numbers."""
    return re.sub(r"(?m)^```\w*(?=\r?$)", "", text)


def lines_of(text: str) -> list[str]:
    """With no invisible characters or ligatures, and single plain spaces. Tabs stay."""
    visible = UNSEEN.sub("", text.replace("\xad\r", "\xad").replace("\xad\n", ""))
    spaced = (re.sub(r"[^\S\t]+", " ", line) for line in visible.translate(LIGATURES).splitlines())
    return [line.strip(" ") for line in spaced]


def unhyphenated(text: str) -> str:
    """Rejoin the words that a PDF broke across lines."""

    def joined(found: re.Match[str]) -> str:
        before, after = found[1], found[2]
        if before[-1].isdigit() and not after.islower():
            return found[0]  # "1-" and its row
        same_case = after.islower() or (before.isupper() and after.isupper())
        return before + ("" if same_case and not PREFIX.fullmatch(before) else "-") + after

    broken = r"\b(\w{1,40})[-\u2010\u2011][ \t]*\n(?:\n(?=[a-z]))?[ \t]*([^\W\d_]{1,2})"
    return re.sub(broken, joined, text)


def one_line(text: str) -> str:
    return " ".join(UNSEEN.sub("", text).split())


def tight(text: str) -> str:
    return text.replace(" ", "")


def says_more(printed: str, *used: object) -> bool:
    """Whether it has a word or a number beyond those that were used."""
    taken = " ".join(map(str, used))
    return bool(Counter(WORD.findall(printed.lower())) - Counter(WORD.findall(taken.lower())))


def masked(text: str) -> str:
    """The same length, with all that is inside brackets blotted out."""
    chars, opened = list(text), []
    closed: list[tuple[int, int]] = []  # the outermost pairs. A stray bracket hides nothing
    for bracket in re.finditer(r"[()]", text):
        if bracket[0] == "(":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            while closed and closed[-1][0] > start:
                closed.pop()
            closed.append((start, bracket.start()))
    for start, end in closed:
        chars[start + 1 : end] = "_" * (end - start - 1)
    return "".join(chars)


def as_json(text: str) -> Any:
    """None if it is not meant as JSON."""
    text = re.sub(r"\A\s*(?://|#).*", "", text)  # a comment on top
    if not re.match(r'\s*(\{|\[\s*[{"\]])', text):
        return None
    try:
        return from_json(text)
    except ValueError as error:
        raise Refusal(f"That looks like JSON, but it is damaged: {error}.") from None


def rollable(dice: str) -> bool:
    try:
        AMOUNT.validate_python(dice)
    except ValidationError:
        return False
    return True
