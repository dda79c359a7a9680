"""Telling headings from prose, where nothing marks them, and reading an area's number."""

import re
from collections import Counter
from dataclasses import replace

from app.rules.common.pasted_text import WORD
from app.rules.importers.adventures.blocks import (
    BULLET,
    Block,
    all_bold,
    breaks_off,
    ends_sentence,
    plain,
    titled,
)

COUNTING = r"(?i:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)|[IVX]{1,4}"
NUMBER = r"[A-Z]{0,2}-?\d{1,3}(?:[-–.]\d{1,2})?[a-zA-Z]?"
AREA = re.compile(
    r"((?=[A-Z])(?i:area|room|location|scene|encounter|event|site|stop) "
    rf"#?(?:{NUMBER}|{COUNTING}|[A-Z])\b"
    rf"|(?:#?{NUMBER}|[A-Z]|[IVX]{{2,4}})(?=[.):]| [–—-] )|[(\[]{NUMBER}[)\]]"
    r"|[A-Z]{1,2}-?\d{1,2}[a-z]?(?= )|\d{1,2}[-.]\d{1,2}[a-z]?(?= ))"
    r"(?:[.):]|\b|(?<=[)\]]))[ .:–—-]*(?:(?<=[ :–—])(?=[A-Z“\"‘'])|$)"
)
NAME_END = re.compile(r"(?<!\b(?:Mr|Dr|St))(?<!\bMrs)(?<!\b[A-Z])[.!?](?= |$)|:| [–—-] |—")
PART = re.compile(rf"(?i:part|chapter|act|book|appendix|week|day) (?:\d+|{COUNTING}|[A-Z])\b")
LATER_LABEL = re.compile(r"(?<=[.)\d] )([A-Z][a-z]+(?: [A-Z][a-z]+)?): ")
LICENCE = re.compile(r"\b(?:[Tt]his Licen[cs]e|Open Gam(?:e|ing) (?:Content|Licen[cs]e))\b")
CHAPTER, CAPITALS, TITLE, NUMBERED, BOLD = 1, 2, 3, 4, 6  # the levels that guesses are given


def area_in(markdown: str) -> tuple[str, str, str] | None:
    """The number that it begins with, the name after that, and any text that runs on."""
    words = plain(markdown[:300])
    if not (found := AREA.match(words)) or re.match(r"(?:d|DC|AC|HD)\d|D\d+ ", words):
        return None
    label, rest = found[1].strip("()[]#"), words[found.end() :]
    bold = re.match(r"(\*\*\*?|__)(.{1,120}?)\1[:.]?", markdown)
    if bold and len(plain(bold[2])) > found.end():
        return (
            label,
            plain(bold[2])[found.end() :].strip(" :.–—-"),
            markdown[bold.end() :].lstrip(" :–—-"),
        )
    if not (end := NAME_END.search(rest)):
        return (label, rest, "") if len(rest.split()) < 11 else None
    name = rest[: end.start()]
    if len(name.split()) > (8 if titled(name) else 4):
        return (label, "", _after(markdown, words[: found.end()])) if " " in label else None
    return label, name, _after(markdown, words[: found.end() + end.end()])


def _after(markdown: str, words: str) -> str:
    """What is left of it once these, its first words, are taken off."""
    wanted = len(words.replace(" ", ""))
    letters = [at for at, letter in enumerate(markdown[:600]) if letter not in "*_ \t"]
    return re.sub(
        r"^[*_]+(?= |$)", "", markdown[letters[min(wanted, len(letters)) - 1] + 1 :]
    ).strip()


def with_headings(blocks: list[Block]) -> list[Block]:
    marked = [it for it in blocks if it.kind == "heading"]
    numbered = any(area_in(it.text) for it in marked)
    areas = [area_in(it.text) if it.kind in ("text", "heading") else None for it in blocks]
    short = list(map(_could_be_a_cell, blocks))
    cells = Counter(it.words for at, it in enumerate(blocks) if short[at] and _in_a_list(at, short))
    labels = Counter(it.words.partition(": ")[0] for it in blocks if ": " in it.text[:30])
    labels.update(label for it in blocks for label in LATER_LABEL.findall(it.words))
    found: list[Block] = []
    for at, (block, area) in enumerate(zip(blocks, areas, strict=True)):
        if block.kind == "heading":
            if area and (area[1] or area[2] or " " in area[0]):
                whole = AREA.sub("", block.words, count=1)
                block.area, block.text = area[0], whole
            found.append(block)
        elif area and not block.box and _heads_an_area(at, blocks, areas, numbered):
            label, name, rest = area
            level = BOLD if marked[2:] else NUMBERED
            found.append(Block(name, "heading", level=level, area=label, guessed=True))
            if WORD.search(rest):
                cut = len(block.text) - len(rest)
                seams = [seam - cut for seam in block.seams if seam > cut]
                found.append(replace(block, text=rest, gap=False, seams=seams, area=label))
        elif (
            _is_a_title(block)
            and not (_in_a_list(at, short) or cells[block.words] > 2)
            and (not marked[2:] or _stands_out(block))
            and (": " not in block.words or labels[block.words.partition(": ")[0]] < 3)
        ):
            level = BOLD if marked[2:] else _level_of(block.words)
            found.append(replace(block, kind="heading", level=level, guessed=True))
        else:
            found.append(block)
    return found


def _heads_an_area(
    at: int, blocks: list[Block], areas: list[tuple[str, str, str] | None], numbered: bool
) -> bool:
    """Unlike an item in a list or a line of the contents, an area has a page's worth under it."""
    label, name, rest = areas[at] or ("", "", "")
    if re.search(r"\.{3} ?\d+$", blocks[at].text) or LICENCE.search(rest):
        return False
    bare = label.isdigit() or label.isalpha()
    if bare and (numbered or not name):
        return False
    if bare and not (titled(name) or blocks[at].text[0] in "*_" or blocks[at].words[-1] != "."):
        return False
    crowded = any(areas[near] for near in (at - 1, at + 1) if 0 <= near < len(areas))
    followed = at + 1 < len(areas) and not areas[at + 1] and not (bare and crowded)
    return len(rest.split()) > (24 if bare else 8) or followed


def _is_a_title(block: Block) -> bool:
    words = block.words
    if (
        block.kind != "text"
        or block.box
        or BULLET.match(block.text)
        or not re.match(r"[“\"‘']?[^\W\d_]{1}", words)
    ):
        return False
    most = 14 if words.isupper() and PART.match(words) else 10
    if len(words.split()) > most or words[0].islower() or breaks_off(words) or len(words) < 3:
        return False
    if re.search(
        r"[|\t=]|\.{3} ?\d+$|: [\d$+a-z]|^(?:XP|Treasure|Reward)\b.*:.|[.!?] \w+ [a-z]", block.text
    ):
        return False
    if ends_sentence(words):
        return words[-1] in ":?!" and (
            words.isupper() or (titled(words) and (all_bold(block.text) or words[-1] != ":"))
        )
    return titled(words) or len(words.split()) < 8


def _stands_out(block: Block) -> bool:
    return all_bold(block.text) or block.words.isupper()


def _could_be_a_cell(block: Block) -> bool:
    """Of a table, or of a form such as a character sheet."""
    words = block.words
    return (
        block.kind == "text" and len(words) < 60 and (words.isupper() or not ends_sentence(words))
    )


def _in_a_list(at: int, short: list[bool]) -> bool:
    """Many short lines together are a list or a table's cells, though the last may head a scene."""
    if at + 1 == len(short):
        return True
    before = next((n for n in range(5) if at - n < 1 or not short[at - n - 1]), 5)
    after = next((n for n in range(5) if at + n + 1 >= len(short) or not short[at + n + 1]), 5)
    return at > 4 and after > 0 and before + after > 2


def _level_of(words: str) -> int:
    return CHAPTER if PART.match(words) else CAPITALS if words.isupper() else TITLE
