"""A line cut into words, numbers, sums of money and dice, without accents or punctuation."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from app.rules.core.words import folded

DICE = r"\d*d\d+(?:\s?[+-]\s?\d*d\d+|[+-]\d+(?![d\d])|\s\+\s\d+(?![d\d]))*"
AMOUNT = rf"(?:{DICE}|\d+)"
FIGURE = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
TOKEN = re.compile(
    rf"""(?P<loss>{AMOUNT}/{AMOUNT})
    |(?P<hour>\d\d?(?::\d\d)?\s?[ap]\.?m\b\.?|\d\d?:\d\d|\d\d?\so'?clock)
    |(?P<step>[+-]\d+d)(?![^\W_])
    |(?P<range>(?<=\s)\d+-\d+)(?![^\W_])
    |(?:(?P<sign>[+-])\s?)?(?:
        \$\s?(?P<money>{FIGURE})|(?P<dice>{DICE})(?![^\W_])
        |(?P<ordinal>\d+(?:st|nd|rd|th))\b|(?P<percent>\d+)\s?(?:%|per\s?cent\b)
        |(?P<number>{FIGURE})(?:\s?x(?=\s[^\W\d]))?
    )
    |(?P<word>[^\W\d_]+(?:'[^\W\d_]+)*)'?
    |(?P<mark>[,;&=?$¢(/*<>%]|(?<!\bvs)\.(?=\s\S)|(?<=\d)'|(?<=\s)[+-](?=\s))""",
    re.VERBOSE | re.IGNORECASE,
)
# One character for one, so that a token's place is the same in the line as it was typed.
MARKS = str.maketrans("−–—’‘`×£€", "---'''x$$")
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: n for n, word in enumerate(SMALL.split())}
NUMBERS |= {word: 10 * n for n, word in enumerate(TENS.split(), 2)}
MULTIPLES = {"hundred": 100, "thousand": 1000, "dozen": 12, "couple": 2, "pair": 2}


@dataclass(frozen=True, slots=True)
class Token:
    kind: str  # the name of its group in TOKEN
    key: str
    start: int
    end: int
    sign: int = 0
    owns: bool = False  # it ended in 's
    spelt: bool = False  # a number in words


def plain(word: str) -> str:
    """Núñez is nunez, and O'Dell is odell."""
    return "".join(c for c in folded(word) if c.isalnum())


def sign_before(line: str, start: int) -> int:
    """The sign that is joined to a word, as in "-two" or "-boon". A hyphen is none."""
    return {" +": 1, " -": -1}.get(f" {line[:start]}"[-2:].translate(MARKS), 0)


def tokens(line: str) -> list[Token]:
    found: list[Token] = []
    for match in TOKEN.finditer(line.translate(MARKS)):
        kind = match.lastgroup or ""
        key, start = match[kind].lower(), match.start()
        token = Token(kind, key, start, match.end(), {"+": 1, "-": -1}.get(match["sign"], 0))
        if kind == "word":
            token = replace(token, key=plain(key.removesuffix("'s")), owns=key.endswith("'s"))
            if token.key in NUMBERS:
                token = replace(token, sign=sign_before(line, start))
        elif kind != "mark":
            token = replace(token, key=re.sub(r"[\s,]", "", key))
        _add(found, token)
    return found


def _add(found: list[Token], token: Token) -> None:
    """Numbers in words become figures: "twenty five", "a dozen", "two d6"."""
    last = found[-1] if found else Token("", "", 0, 0)
    count = int(last.key) if last.spelt else 0
    number = NUMBERS.get(token.key)
    if token.kind == "dice" and count and token.key.startswith("d") and not token.sign:
        token = replace(token, key=f"{count}{token.key}", start=found.pop().start)
    elif token.key in MULTIPLES:
        start = found.pop().start if count or last.key == "a" else token.start
        number = MULTIPLES[token.key] * (count or 1)
        if [one.key for one in found[-1:]] == ["half"]:
            number, start = number // 2, found.pop().start
        token = replace(token, start=start)
    elif number and count >= 20 and count % (10 if number < 10 else 100) == 0:
        number, token = count + number, replace(token, start=found.pop().start, sign=last.sign)
    if number is not None:
        token = replace(token, kind="number", key=str(number), spelt=True)
    found.append(token)


@lru_cache(8192)
def keys(phrase: str) -> tuple[str, ...]:
    """What a name or a phrase is looked up by."""
    return tuple(token.key for token in tokens(phrase) if token.kind != "mark") or (phrase,)
