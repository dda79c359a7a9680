"""A scene's blocks as the Markdown that Prep keeps."""

import re
from collections.abc import Iterator, Mapping
from textwrap import shorten, wrap

from app.rules.common.pasted_text import WORD
from app.rules.importers.adventures.blocks import BULLET, SMALL_WORDS, Block, plain
from app.rules.importers.adventures.charts import name_in
from app.rules.importers.adventures.chips import Chips, Found
from app.rules.importers.adventures.headings import PART
from app.rules.importers.adventures.items import FoundScene
from app.rules.importers.adventures.outline import Section
from app.rules.scenes.text import passages

LONGEST_SCENE = 12_000  # well under the limit, which leaves room for chips and for joining two
NO_FIGHT = re.compile(
    r"(?i)intro|preface|background|overview|summary|synopsis|conclu|epilogue|aftermath|wrapping"
)
# The label of a passage, which the page draws by itself.
BARE_CUE = re.compile(r"(?i)\W*read[- ]aloud\W*")


def as_name(words: str) -> str:
    words = re.sub(r"[\[\]|]", "", "".join(filter(str.isprintable, words))).strip()
    return (
        words if len(words) <= 60 else shorten(words, 60, placeholder="…").strip("…") or words[:60]
    )


def as_title(words: str) -> str:
    """A heading in capitals is set as the others are. Numerals and the A of "Appendix A" stay."""
    name = as_name(words)

    def lowered(word: re.Match[str]) -> str:
        if re.fullmatch(r"[IVX]+|\w*\d\w*|NPCS?|PCS?|GM|XP", word[0]):
            return word[0]
        within = name[: word.start()].rstrip()[-1:].isalpha() and name[word.end() :][:1] == " "
        lettered = word[0] == "A" and PART.match(name) and name[: word.start()].count(" ") == 1
        small = within and word[0].lower() in SMALL_WORDS and not lettered
        return word[0].lower() if small else word[0].capitalize()

    return re.sub(r"\w+(?:[’']\w{1,2}\b)?", lowered, name) if name.isupper() else name


def loses_words(printed: str, kept: str) -> bool:
    words = {word for word in WORD.findall(printed.casefold()) if not word.isdigit()}
    return not words <= set(WORD.findall(kept.casefold()))


def scenes_from(
    section: Section, chips: Chips, pictures: Mapping[str, str]
) -> Iterator[FoundScene]:
    """One, unless it is too long for that."""
    name, area = as_title(section.name) or "Untitled", section.heading.area
    lead = [Block(f"**{section.name}**")] if name.casefold() != section.name.casefold() else []
    if area and area.casefold() != name.casefold():
        lead.insert(0, Block(f"*{area if ' ' in area else f'Area {area}'}*", "heading"))
    for number, blocks in enumerate(_in_parts([*lead, *section.blocks]), 1):
        fights = not NO_FIGHT.search(name) and not section.is_bestiary
        prose = "\n".join(it.words for it in blocks if it.kind in ("text", "aloud"))
        found = Found(takes_foes=fights, counts=chips.counts_in(prose))
        here = (it.thing.name for it in blocks if it.kind == "creature" and not it.in_appendix)
        found.foes += dict.fromkeys(here)
        parts, last = list[str](), ""
        for block in blocks:
            if block.kind == "chart" and name_in(plain(last).lstrip("# ")) == block.thing.name:
                caption = plain(last).lstrip("# ")  # the chip takes its name's place there
                chip, rest = f"[[{block.thing.name}]]", _written(block, chips, found, pictures)
                if block.thing.name in caption and "[[" not in caption:
                    last = caption.replace(block.thing.name, chip, 1) + rest.removeprefix(chip)
                    parts[-1] = last
                    continue
            if block.kind == "creature" and last.casefold() == f"## {block.thing.name}".casefold():
                del parts[-2:]  # its chip has its name
            if written := _written(block, chips, found, pictures):
                parts += [_between(last, written), written]
                last = written
        text = "".join(parts).strip()
        yield FoundScene(
            name=name if number == 1 else f"{name[:54]} ({number})",
            chapter=as_title(section.chapter),
            text=text,
            read_aloud="\n\n".join(passages(text)) or None,
            checks=tuple(found.checks),
            foes=() if section.is_bestiary else tuple(found.foes),
        )


def _in_parts(blocks: list[Block]) -> Iterator[list[Block]]:
    part, length = list[Block](), 0
    for block in blocks:
        pieces = [block]
        if len(block.text) > LONGEST_SCENE and block.kind != "chart":
            pieces = [
                Block(text) for text in wrap(block.text, LONGEST_SCENE // 2, break_on_hyphens=False)
            ]
        for piece in pieces:
            size = len(piece.text[:LONGEST_SCENE]) + 40
            if part and length + size > LONGEST_SCENE:
                yield part
                part, length = [], 0
            part.append(piece)
            length += size
    yield part


def _between(last: str, written: str) -> str:
    if last.startswith(">") and written.startswith(">"):
        return "\n>\n"
    listing = BULLET.match(last) and BULLET.match(written)
    return "\n" if listing or (last.startswith("|") and written.startswith("|")) else "\n\n"


def _written(block: Block, chips: Chips, found: Found, pictures: Mapping[str, str]) -> str:
    match block.kind:
        case "aloud":
            return f"> {block.text}"
        case "heading" if not block.level:
            return block.text
        case "heading":
            return "" if BARE_CUE.fullmatch(block.text) else f"## {block.words}"
        case "picture":
            return f"[[{pictures[block.text]}]]" if block.text in pictures else ""
        case "chart":
            return " ".join([f"[[{block.thing.name}]]", *(f"({it})" for it in block.thing.unread)])
        case "creature":
            creature, count = block.thing, getattr(block.thing, "count", "1")
            count = found.counts.get(creature.name, count) if count == "1" else count
            chip = "" if block.in_appendix else chips.for_foes(creature.name, count)
            whole = not loses_words(block.text, creature.stat_block)
            if chip and whole:
                return chip
            return (
                f"**{creature.name}**"
                if whole and block.in_appendix
                else f"{chip} {block.text}".strip()
            )
    if BARE_CUE.fullmatch(block.text):
        return ""
    return chips.in_prose(block.text.lstrip("> "), found)
