"""Joining lines into paragraphs, however they were wrapped."""

import re
from itertools import pairwise

from app.rules.common.pasted_text import unhyphenated
from app.rules.importers.adventures.blocks import (
    BULLET,
    CUE,
    Block,
    all_bold,
    breaks_off,
    ends_sentence,
    titled,
)
from app.rules.importers.adventures.headings import area_in
from app.rules.importers.adventures.particulars import Particulars

WIDEST_WRAP = 130
ITEM = re.compile(r"\d{1,3}[.)] (?![a-z])")
LABELLED = re.compile(r"\*\*|(?:[A-Z][\w’'-]* ){0,2}[A-Z][\w’'-]*(?: \w+)?(?: \([^()]{1,12}\))?:")


def paragraphs_of(lines: list[Block], game: Particulars) -> list[Block]:
    texts = [line for line in lines if line.kind == "text" and "|" not in line.text]
    full = [line for line in texts if len(line.text) > 25]
    width = _usual_width(full)
    wrapped = width < WIDEST_WRAP and sum(ends_sentence(it.words) for it in full) < len(full) * 0.6
    gaps = sum(line.gap and not it.gap for it, line in pairwise(texts))
    # Where blank lines part the paragraphs, a short line says little.
    fill = 0.5 if gaps > len(full) / 12 else 0.9
    groups: list[list[Block]] = []
    for at, line in enumerate(lines):
        near = [it for it in lines[max(0, at - 8) : at + 8] if it.kind == "text"]
        room = (
            min(width, max((len(it.text) for it in near), default=0)) * fill if wrapped else 10**6
        )
        after = lines[at + 1] if at + 1 < len(lines) else None
        if groups and _goes_on(groups[-1], line, after, room, game):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [_paragraph(group, wrapped) for group in groups]


def _usual_width(lines: list[Block]) -> int:
    lengths = sorted(len(line.text) for line in lines)
    return lengths[len(lengths) * 9 // 10] if lengths else 0


def _goes_on(
    group: list[Block], line: Block, after: Block | None, room: float, game: Particulars
) -> bool:
    last = group[-1]
    if last.kind != "text" or line.kind != "text" or "|" in last.text[:1] + line.text[:1]:
        return False
    before, words = last.words, line.words
    ended = ends_sentence(before)
    if BULLET.match(line.text) and (ended or line.gap or BULLET.match(group[0].text)):
        return False
    if words[:1].islower():
        labelled = re.match(r"\w+: ", words) and re.match(r"\w+: ", before)
        apart = line.gap or (before.isupper() and " " in before and not group[1:])
        a_title = all_bold(last.text) or (apart and titled(before) and len(before) < 40)
        return not labelled and not (line.gap and ended) and not a_title
    if line.box != last.box or line.gap:
        if re.search(r"[.!?] [A-Z][\w ]{1,30}(?: \(\w+\))?:$", before[-50:]) and game.vital.match(
            words
        ):
            return True
        return (
            breaks_off(before) and line.box == last.box and not (titled(words) or ITEM.match(words))
        )
    if breaks_off(before) or (words[:1] == "(" and not ended and not titled(before)):
        return True
    follower = after.words if after else ""
    if words.isdecimal() and follower[:1].islower() and not (ended or titled(before)):
        return True  # a number in the middle of a sentence
    short = len(last.text) + 1 + len(line.text.partition(" ")[0]) < room
    in_a_block = bool(game.field.search(" ".join(it.words for it in group[-2:])))
    if game.field.match(words) and in_a_block:
        return not short
    if (
        len(group) == 1
        and _could_head(before, short, game)
        and not re.match(r"[(+\d]\S* [a-z]", words)
    ):
        return False
    heads = titled(words) and _could_head(words, True, game) and not follower[:1].islower()
    no_sentence = len(group) == 1 or group[0].words[:1].islower()  # such as a byline
    if heads and words.isupper() and len(words) > 5 and not in_a_block and no_sentence:
        return False
    if not (ended or in_a_block or ITEM.match(group[0].words)):
        return not (short and len(before) < room / 2 and (area_in(line.text) or titled(words)))
    if area_in(line.text) or (ITEM.match(words) and (ended or short)):
        return False
    if not ended:  # a stat block's last field may have no full stop
        return not (
            short and re.match(r"[A-Z“\"][a-z]* ", words) and not game.field.search(words[:12])
        )
    if before.endswith(":") and game.field.match(words):
        return True
    steps = line.indent != last.indent and (line.indent > last.indent or len(group) > 1)
    cued = before.endswith(":") and bool(CUE.search(" ".join(it.words for it in group[-2:])))
    quoted = before[-1] in '”"' and group[0].words[:1] in '“"' and words[:1] not in '“"'
    styled = last.text[-1] in "*_" and group[0].text[0] in "*_"
    return not (short or heads or steps or cued or quoted or styled or LABELLED.match(line.text))


def _could_head(words: str, short: bool, game: Particulars) -> bool:
    if ends_sentence(words) or breaks_off(words) or game.field.search(words):
        return False
    one_phrase = (
        not re.search(r"[a-z]{2}[.!?:] \S+ [a-z]+ [a-z]", words) and len(words.split()) < 12
    )
    return one_phrase and (short or words.isupper() or (titled(words) and words.count(" ") > 1))


def joined(lines: list[str]) -> tuple[str, list[int]]:
    """As one line, with the places in it where a line ended with its sentence."""
    parts, seams, length = lines[:1], [], 0
    for text in lines[1:]:
        last = parts.pop()
        marks = last[len(last.rstrip("*")) :]
        if marks and marks == text[: len(text) - len(text.lstrip("*"))]:  # one run, over two lines
            last, text = last[: -len(marks)], text[len(marks) :]
        tail = last.rpartition(" ")[2]
        parts += [last.removesuffix(tail), unhyphenated(f"{tail}\n{text}").replace("\n", " ")]
        length += len(parts[-2])
        if ends_sentence(last):
            seams.append(length + len(tail))
    return "".join(parts), seams


def _paragraph(group: list[Block], wrapped: bool) -> Block:
    first = group[0]
    first.text, first.seams = joined([line.text for line in group])
    # An indent of only its first line is how a book begins any paragraph.
    first.indent = min(line.indent for line in group) if group[1:] or not wrapped else 0
    return first
