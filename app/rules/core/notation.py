"""Dice as people type them: "2d20kh + 3", "d20+1d", "/r 3d6! # for the horse"."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput
from pydantic import AfterValidator, BeforeValidator

from app.rules.core.dice import CHAIN, step
from app.rules.core.entry import Die
from app.rules.core.refusal import Refusal

MOST_DICE = 100
MOST_SIDES = 1000
MOST_TOTAL = 10**9
LONGEST = 200

POOL = r"(\d*)d ?(\d+|%)(?:(kh|kl|dh|dl|k|d(?=\d))(\d*)|(!|x(?![a-z\d])|e(?=\d))(\d*))?"
PARSER = Lark(
    rf"""
    ?start: sum
    ?sum: product | sum SIGN product | sum SIGN STEP -> step
    ?product: atom | product FACTOR atom
    ?atom: POOL -> pool | NUMBER -> number | SIGN atom -> signed | "(" sum ")"
    POOL.3: /{POOL}(?![a-z])/
    STEP.2: /\d+d(?![a-z\d%])/
    NUMBER: /\d+(?![a-z\d])/
    SIGN: "+" | "-"
    FACTOR: "*" | "/"
    %ignore /\s+|\[[^\[\]]*\]/
    """,
    parser="lalr",
    lexer="basic",
)
WRAPPING = re.compile(r"^(?:\[\[)?\s*(?:[/!](?:roll|r)\b)?|\]\]$", re.IGNORECASE)
SYMBOLS = str.maketrans("−–—×", "---*")
# How other tools and rulebooks write what the grammar has one spelling for.
SPELLINGS = {
    r" x (?=\(*d?\d)": " * ",
    r" plus (?=\d|d[\d%])": " + ",
    r" minus (?=\d|d[\d%])": " - ",
    r"(?<![a-z])d00(?!\d)": "d100",
    r"(d\d+) ?- ?([lh]\d*)(?![\w'’])": r"\1d\2",
    r"(d\d+),? (?:(d)rop|(k)eep) (?:the )?(?:(l)ow|(h)igh)est(?: (\d+))?\b": r"\1\2\3\4\5\6",
    r"(d\d+) ((?:kh|kl|dh|dl)\d*)\b": r"\1\2",
}
NEXT_TERM = r"(?:[+*]|\s[-/])\s*(?:\(*\d*d[\d%]|\(*\d+d?(?![a-z\d]))"
# Words after a die or a number, as far as the next term: "slashing" in "1d8 slashing + 2d6".
LABEL = re.compile(
    r"\[(?P<tag>[^\[\]]*)\]|(?<=[^\s+*/(-])[,:;]?\s+(?=\(?[^\W\d_]|\\)(?!\(*d ?[\d%])"
    rf"(?P<words>(?:\([^()]*\)|.)+?)(?={NEXT_TERM}|(?<=\w)\)|$)",
    re.IGNORECASE | re.DOTALL,
)
UNROLLED = re.compile(r"\b\d*d\d+\b|(?<![^\s(])[+-]\d+\b", re.IGNORECASE)
CLASHES = {
    r"d\d+x\d": "Write 5d10*10 to multiply, or 5d10! to explode.",
    r"d\d.*[+-]\s*\d+d \d": "Write d20+2d5 to add dice, or d20+2d+5 to step the die.",
}


@dataclass(frozen=True, slots=True)
class Pool:
    count: int
    sides: int
    keep: int
    highest: bool = True
    explodes_on: int = 0


@dataclass(frozen=True, slots=True)
class Sum:
    left: "Node"
    operator: str
    right: "Node"


Node = int | Pool | Sum


@dataclass(frozen=True, slots=True)
class Expression:
    root: Node
    comment: str = ""

    def roll(self, throw: Callable[[int], int]) -> tuple[int, list[Die]]:
        """The total and every die thrown, dropped ones too."""
        dice: list[Die] = []
        return _total(self.root, throw, dice), dice

    def stepped(self, steps: int) -> "Expression":
        return Expression(_stepped(self.root, steps), self.comment) if steps else self

    @property
    def pools(self) -> list[Pool]:
        return list(_pools(self.root))

    @property
    def most(self) -> int:
        """The total with every die on its top face."""
        return self.roll(lambda sides: sides)[0]

    def __str__(self) -> str:
        return _written(self.root)


@lru_cache(maxsize=2048)
def parse(text: str) -> Expression:
    """Read typed dice. Words among them, and all that follows a #, are the comment."""
    if len(text) > LONGEST:
        raise Refusal(f"A roll can be {LONGEST} characters long at most.")
    typed, _, comment = unicodedata.normalize("NFKC", text).translate(SYMBOLS).partition("#")
    typed = WRAPPING.sub("", typed.strip()).strip()
    if not typed:
        raise Refusal("Type some dice to roll, such as 2d6+1.")
    lower, labels = _without_labels(typed)
    for clash, advice in CLASHES.items():
        if re.search(clash, lower):
            raise Refusal(f"“{typed}” can be read two ways. {advice}")
    root = _node(_tree(lower, typed))
    expression = Expression(root, " ".join([*labels, comment]).strip(" \\"))
    if sum(pool.count for pool in expression.pools) > MOST_DICE:
        raise Refusal(f"One roll can have {MOST_DICE} dice at most.")
    return expression


def _without_labels(typed: str) -> tuple[str, list[str]]:
    """The dice alone, in lower case, and the words that stood among them."""
    for spelling, usual in SPELLINGS.items():
        typed = re.sub(spelling, usual, typed, flags=re.IGNORECASE)
    labels = []
    for label in LABEL.finditer(typed):
        if stray := UNROLLED.search(label["words"] or ""):
            advice = "Join it to the roll with + or -, or put a # before the words."
            raise Refusal(f"In “{typed}”, the {stray[0]} would not count. {advice}")
        labels.append((label["words"] or label["tag"]).strip())
    return LABEL.sub(" ", typed).lower(), labels


def _tree(lower: str, typed: str) -> Tree[Token]:
    try:
        return PARSER.parse(lower)
    except UnexpectedCharacters as stop:
        fault = f"“{lower[stop.pos_in_stream :].strip()}” is not dice"
    except UnexpectedInput as stop:
        token = getattr(stop, "token", "")
        fault = f"“{token}” is out of place" if token else "it stops short"
        if getattr(token, "type", "") == "STEP":
            fault = f"the step “{token}” has no die to move"
        elif lower.count("(") > lower.count(")"):
            fault = "a bracket is never closed"
    raise Refusal(f"Cannot roll “{typed}”: {fault}. Try something like 2d6+1.")


def _node(tree: Tree[Token] | Token) -> Node:
    assert isinstance(tree, Tree)
    first, *rest = tree.children
    match tree.data:
        case "number":
            return int(str(first))
        case "pool":
            return _pool(str(first))
        case "signed":
            return Sum(0, str(first), _node(rest[0]))
        case "step" | "sum":
            return _stepped(*_sum(tree))
        case _:
            return Sum(_node(first), str(rest[0]), _node(rest[1]))


def _sum(tree: Tree[Token] | Token) -> tuple[Node, int]:
    """A sum, and its steps. They add up first, so that the chain's ends clamp only once."""
    if not isinstance(tree, Tree) or tree.data not in ("step", "sum"):
        return _node(tree), 0
    first, sign, last = tree.children
    left, steps = _sum(first)
    if tree.data == "sum":
        return Sum(left, str(sign), _node(last)), steps
    if not any(pool.sides in (2, *CHAIN) for pool in _pools(left)):
        raise Refusal(f"The step {sign}{last} needs a die of the chain before it.")
    return left, steps + int(f"{sign}{str(last)[:-1]}")


def _pool(text: str) -> Pool:
    found = re.fullmatch(POOL, text)
    assert found
    count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"A die needs from 1 to {MOST_SIDES} sides, not {sides}.")
    if not 1 <= count <= MOST_DICE:
        raise Refusal(f"One roll can have from 1 to {MOST_DICE} dice, not {count}.")
    if found[5]:
        face = int(found[6] or sides)
        if sides == 1 or not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot explode on {face}.")
        return Pool(count, sides, count, explodes_on=face)
    if not found[3]:
        return Pool(count, sides, count)
    named = int(found[4] or 1)
    keep = named if found[3][0] == "k" else count - named
    if not 1 <= keep <= count:
        raise Refusal(f"“{text}” keeps or drops more dice than it can.")
    return Pool(count, sides, keep, highest=found[3] not in ("kl", "dh"))


def _pools(node: Node) -> Iterator[Pool]:
    if isinstance(node, Pool):
        yield node
    elif isinstance(node, Sum):
        yield from _pools(node.left)
        yield from _pools(node.right)


def _stepped(node: Node, steps: int) -> Node:
    """Move the first pool that is on the chain: in d20+1d4+1d, the d20."""
    if not steps:
        return node
    if isinstance(node, Pool):
        sides = step(node.sides, steps)
        return replace(node, sides=sides, explodes_on=node.explodes_on and sides)
    if not isinstance(node, Sum):
        return node
    if any(pool.sides in (2, *CHAIN) for pool in _pools(node.left)):
        return replace(node, left=_stepped(node.left, steps))
    return replace(node, right=_stepped(node.right, steps))


def _total(node: Node, throw: Callable[[int], int], dice: list[Die]) -> int:
    if isinstance(node, Pool):
        return _throw_pool(node, throw, dice)
    if isinstance(node, int):
        total = node
    else:
        left, right = _total(node.left, throw, dice), _total(node.right, throw, dice)
        if node.operator == "/" and right == 0:
            raise Refusal("That roll divides by zero.")
        if node.operator in "+-":
            total = left + right if node.operator == "+" else left - right
        else:
            total = left * right if node.operator == "*" else left // right
    if abs(total) > MOST_TOTAL:
        raise Refusal(f"That roll comes to more than {MOST_TOTAL:,}.")
    return total


def _throw_pool(pool: Pool, throw: Callable[[int], int], dice: list[Die]) -> int:
    thrown: list[Die] = []
    owed = pool.count
    while len(thrown) < owed:
        thrown.append(Die(pool.sides, throw(pool.sides)))
        if thrown[-1].face == pool.explodes_on and owed < pool.count + MOST_DICE:
            owed += 1
    if pool.keep < pool.count:
        for die in sorted(thrown, key=lambda die: die.face, reverse=pool.highest)[pool.keep :]:
            die.dropped = True
    dice += thrown
    return sum(die.face for die in thrown if not die.dropped)


def _written(node: Node, bracket: bool = False) -> str:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        keep = f"k{'h' if node.highest else 'l'}{node.keep}" if node.keep < node.count else ""
        bang = {0: "", node.sides: "!"}.get(node.explodes_on, f"e{node.explodes_on}")
        return f"{node.count if node.count > 1 else ''}d{node.sides}{keep}{bang}"
    left, right = _written(node.left, node.operator in "*/"), _written(node.right, True)
    text = f"{left}{node.operator}{right}"
    return f"({text})" if bracket else text


def _readable(text: str) -> str:
    try:
        expression = parse(text)
        expression.roll(lambda sides: 1)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    # Stored dice are rolled in the middle of other rules, where they must not fail.
    if not re.fullmatch(r"\d*d\d+([+-](\d*d)?\d+)*|\d+", str(expression)) or expression.most > 999:
        raise ValueError(f"“{text}” should be plain dice of up to 999, such as 2d6+1.")
    return str(expression)


# Plain dice or a number, as a field of a command or of content.
Amount = Annotated[str, BeforeValidator(str), AfterValidator(_readable)]
