"""Stat blocks as they are copied from a PDF or a blog: where each begins, and what it is called."""

import html
import re
from itertools import islice

from app.rules.common.pasted_text import (
    WORD,
    lines_of,
    masked,
    one_line,
    rollable,
    tight,
    unhyphenated,
)
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.printed_blocks import MOST_BLOCKS, StatBlock
from app.rules.dark_trails.importers.attacks import DICE, KIND, SPREAD, as_dice
from app.rules.dark_trails.importers.stat_fields import LABEL, read_fields
from app.rules.dark_trails.model.creatures import MOST_IN_A_GANG

LONGEST_BLOCK = 4000  # with the prose that follows it
LONGEST_NAME = 200
SHORTEST_WRAP = 16  # a shorter line above a name is a heading, and no part of it

# A field that a block may begin with: Init anywhere, and others after a colon or on a new line.
OPENER = re.compile(
    r"\b(?:Init|INIT|Initiative|(?<=: )init)"
    r"(?=:?\s?(?:[+-]|d?\d|always|attacks|acts|goes|last|as\b|special|varies|n/a))"
    r"|(?:(?<=[:\n])|(?<=:\s)|(?<=[-–—)] ))"
    r"(?:(?:Atk|ATK|Attacks?(?=:|.{1,60}[+-]\d))(?=:?\s)|(?:AC|HD|hp|HP|Armou?r Class)(?=:?\s?\d))"
)
# A full stop after one of these, or after an initial, ends no sentence.
TITLE = re.compile(
    r"(?:\b(?i:Mr|Mrs|Ms|Dr|St|Jr|Sr|Rev|Lt|Sgt|Capt|Col|Gen|Prof|Fr)|\bNo|(?<!AL )\b[A-Z])$"
)
COUNT = re.compile(
    rf"\( ?[x×]? ?({DICE}|{SPREAD}|\d{{1,3}})(?:\+\d+/\w+| total)? ?\)$| [x×] ?(\d{{1,3}})$"
    rf"|^({DICE}|{SPREAD}|\d{{1,3}})x? (?=[^\W\d].*(?:s|men)$)"
)
# "Wolf (AC 13, hp 7)"
BRACKETED = re.compile(
    r"(?m)^([^\n:;(]{1,60}) \((?=[^()\n]{0,60}[,;])((?:AC|HD|Init|Atk)\b.*)\)\.?$"
)
SIZE = re.compile(r"(?:Tiny|Small|Medium|Large|Huge|Gargantuan)(?:,| [a-z]+,| [a-z]+ \()")


def read_stat_blocks(pasted: str) -> list[StatBlock]:
    text = _plain(pasted)
    starts = _starts(text)
    heads = [
        _name_start(text, floor, start) for floor, start in zip([0, *starts], starts, strict=False)
    ]
    read = [
        (*_block(text[head:start], text[start:end]), text[head:end])
        for head, start, end in zip(heads, starts, [*heads[1:], len(text)], strict=False)
    ]
    # Among real blocks, a lone "AC 12" after a colon is only prose.
    fewest = 2 if any(fields > 1 for _, fields, _ in read) else 1
    blocks, passed_over = list[StatBlock](), [text[: heads[0]]] if heads else []
    for block, fields, printed in read:
        if fields >= fewest:
            blocks.append(block)
        elif blocks:
            blocks[-1].unread.append(one_line(printed))
        else:
            passed_over.append(printed)
    if not blocks:
        raise Refusal(
            "No stat block was found: nothing there has a name followed by Init, Atk, AC or HD, "
            "as in “Bandit: Init +1; Atk club +1 melee (1d6); AC 11; hp 5”."
        )
    blocks[0].unread[:0] = [one_line(prose) for prose in passed_over if WORD.search(prose)]
    return blocks


def _block(head: str, body: str) -> tuple[StatBlock, int]:
    """The block, and how many fields it has: none, unless one of them gave a number."""
    block = _named(head)
    if len(body) > LONGEST_BLOCK:
        cut = body.rfind(" ", 0, LONGEST_BLOCK) + 1 or LONGEST_BLOCK
        body, rest = body[:cut], body[cut:]
        block.unread.append(one_line(rest))
    block.original = (head + body).strip()
    fields = read_fields(block, one_line(body))
    numbers = (block.init, block.ac, block.hit_dice, block.fort, block.ref, block.will)
    lists = (block.hp, block.attacks, block.action_dice)
    return block, fields if any(lists) or any(number is not None for number in numbers) else 0


def _plain(pasted: str) -> str:
    """Without HTML, BBCode or Markdown."""
    text = re.sub(r"<(?:br|/p|/li|/h\d|/tr|/div) ?/?>", "\n", pasted)
    tags = r"</?(?:[abipu]|h\d|em|strong|span|div|[uo]l|li|t[rdh]|table|tbody|font)\b[^<>]{0,200}>"
    text = re.sub(rf"{tags}|\[/?[biu]\]|\*+|(?<!\w)_{{1,2}}|_{{1,2}}(?!\w)", "", text)
    text = re.sub(r"&#?\w{2,7};", lambda entity: html.unescape(entity[0]), text)
    text = re.sub(r" [|•·] ", "; ", text.replace("\t", " "))
    lines = (re.sub(r"^(#+ .*)", r"\1\n", line.lstrip("> ")) for line in lines_of(text))
    text = "\n".join(re.sub(r"^[#• ]+|^- (?=\D)", "", line) for line in lines)
    text = re.sub(r"(?m)^Name: ", "\n", text)
    text = BRACKETED.sub(r"\1: \2", text)
    text = re.sub(r"\n{3,}", "\n\n", text)
    return re.sub(r"[−–—\u2011\u2012](?= ?\d)", "-", unhyphenated(text))


def _starts(text: str) -> list[int]:
    """Where each block's fields begin."""
    starts: list[int] = []
    openers = list(islice(OPENER.finditer(text), 6 * MOST_BLOCKS + 1))
    for found in openers:
        floor = max(starts[-1] if starts else 0, found.start() - LONGEST_BLOCK)
        before = text[floor : found.start()]
        if not starts or _opens_another(before, found[0]):
            starts.append(found.start() - len(_lead(before)))
    if len(starts) > MOST_BLOCKS or len(openers) > 6 * MOST_BLOCKS:
        raise Refusal(f"That is more than {MOST_BLOCKS} stat blocks. Paste them in parts.")
    return starts


def _opens_another(so_far: str, opener: str) -> bool:
    """Whether this field begins a new block, or belongs to the one that has come so far."""
    label = LABEL.match(f"{opener} 0")
    name = label.lastgroup if label else None
    repeated = any(seen.lastgroup == name for seen in LABEL.finditer(so_far))
    if repeated and name == "init":
        return True
    lead_in = so_far.rstrip(" \n-–—")[-LONGEST_NAME:]
    last = masked(re.split(r"[;\n]|\. ", lead_in)[-1])
    in_a_field = LABEL.search(last) or KIND.search(last) or re.search(r"[+-]\d|^\(", last)
    if in_a_field or not WORD.search(last) or last.endswith(","):
        return False
    heading = not last.endswith(".") and not last.lstrip()[0].islower()
    return last.endswith(":") or (repeated and heading)


def _lead(before: str) -> str:
    """What comes between the name and the opening field: "Medium, Chaotic; Spd 30; "."""
    lines = before[-LONGEST_NAME:].split("\n")
    if lines[-1].endswith(("; ", ", ")):
        colons = (
            c.end() for c in re.finditer(":", LABEL.sub(lambda f: "_" * len(f[0]), lines[-1]))
        )
        if named := max(colons, default=0):
            return lines[-1][named:]
        if LABEL.search(lines[-1]) or SIZE.match(lines[-1]):
            return lines[-1]
    sized = re.search(rf"(?<=\n){SIZE.pattern}.*\n+$", "\n".join(lines))
    return sized[0] if sized else ""


def _name_start(text: str, floor: int, start: int) -> int:
    """Walk back from the first field to the end of whatever came before the name."""
    if start - floor > LONGEST_NAME:
        floor = text.find(" ", start - LONGEST_NAME, start) + 1 or start - LONGEST_NAME
    at = end = floor + len(text[floor:start].rstrip(" \n:;,.-–—"))
    depth = 0
    while at > floor:
        char, before = text[at - 1], text[max(floor, at - 12) : at - 1]
        depth += (char == ")") - (char == "(")
        stop = char in ".!?" and text[at : at + 1].isspace() and not TITLE.search(before)
        after_block = char == " " and re.search(r"\b(AL [LNC]|Path [A-Z]{3})$", before)
        new_line = char == "\n" and not _wraps(text[floor : at - 1], text[at:end])
        if depth <= 0 and (stop or after_block or char in ":;" or new_line):
            break
        at -= 1
    return at


def _wraps(above: str, name: str) -> bool:
    """Whether the name began on the line above."""
    line = above.rpartition("\n")[2]
    part = re.split(r"(?<=\w{3}[.!?]) |(?<=AL [LNC]\.) ", line)[-1]
    if not re.search(r"[\w,”\"]$", part) or re.search("[;:]", part) or LABEL.search(part):
        return False
    if name[:1].islower() or name[:1] == "(" or re.search(r"(?:,|\b(?:of|the|and))$", part):
        return True
    heading = re.search(r"\d", part) or part.isupper() != name.isupper() or name[:5] in part
    titled = part.split()[-1].lstrip('“"')[:1].isupper() or len(part.split()) <= 4
    long_enough = len(part) >= SHORTEST_WRAP or part != line
    return titled and long_enough and not heading and len(part) + len(name) < 70


def _named(head: str) -> StatBlock:
    name = one_line(head).strip(" :;,-–—").removesuffix(".")
    block = StatBlock(name or "Nameless foe")
    if found := COUNT.search(name):
        printed = tight(found[1] or found[2] or found[3])
        printed = as_dice(printed) if re.fullmatch(SPREAD, printed) else printed
        too_many = printed.isdigit() and int(printed) > MOST_IN_A_GANG
        if rollable(printed) and printed.strip("0") and not too_many:
            block.name = (name[: found.start()] + name[found.end() :]).strip() or "Nameless foe"
            block.count = int(printed) if printed.isdigit() else printed
    if len(block.name) > 60 or (found and "/" in found[0]):
        block.notes.append(name)
    return block
