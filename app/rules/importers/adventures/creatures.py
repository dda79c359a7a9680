"""Finding where each stat block begins and ends. The game's own reader then reads it."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from app.rules.common.pasted_text import WORD, masked
from app.rules.core.refusal import Refusal
from app.rules.importers.adventures.blocks import BULLET, Block, ends_sentence, plain, titled
from app.rules.importers.adventures.charts import RULE
from app.rules.importers.adventures.headings import area_in
from app.rules.importers.adventures.particulars import Particulars

LONGEST_FIELD = 600
FULL_STOP = re.compile(r"(?<!\bft)(?<!\bvs)[.!?][”\"]?(?= |$)")
# A full stop after an initial or a title ends no sentence.
BEFORE_A_NAME = re.compile(
    r"(?<!\b[A-Z])(?<!\b(?i:Mr|Ms|Dr|St|Lt|Fr))(?<!\b(?i:Mrs|Rev|Sgt|Col|Gen))"
    r"(?<!(?i:Capt|Prof))[.!?][”\")]? |: "
)
COUNTED = re.compile(r"(?i).*\b(?:the|an?|is|are|two|three|four|five|six|\d+) (?=\w)")
DESCRIBES = re.compile(r"[*_](?![*_])|(?:Tiny|Small|Medium|Large|Huge)\b.*,|\|")
CLOSING = re.compile(r"\b[A-Z][a-z]+:(?: [A-Z][a-z]+){1,3}$")
PLAIN_LABEL = re.compile(r"(?i)(?:stat(?:s|istics| block)|creatures?|monsters?|foes?|npc)\W*")


def with_creatures(paragraphs: list[Block], game: Particulars) -> list[Block]:
    waiting, found = _without_grids(_labels_apart(paragraphs), game)[::-1], list[Block]()
    while waiting:
        block = waiting.pop()
        words = block.words if block.kind == "text" else ""
        if not game.field.search(words):
            found.append(block)
            continue
        more = _more_fields(words, waiting, game)
        whole = (
            "; ".join([words.rstrip(";"), *(_bare(it).rstrip(";.") for it in more)])
            if more
            else words
        )
        span = _fields_in(whole, game)
        read = span and span[0] < len(words) and _take_creature(found, block, whole, span, game)
        if not (span and read):
            found.append(block)
            continue
        del waiting[len(waiting) - len(more) :]
        if WORD.search(rest := whole[span[1] :].lstrip(" ;,.)")):
            waiting.append(Block(rest, box="note"))
    return found


def _labels_apart(paragraphs: list[Block]) -> list[Block]:
    """A line that ends many scenes, such as "Light: Pitch Dark", may have run into a name."""
    ends = Counter(end[0] for it in paragraphs if (end := CLOSING.search(it.text[-60:])))
    usual = [end for end, count in ends.most_common(20) if count > 1]
    found = []
    for block in paragraphs:
        lead = block.text[:120] if block.kind == "text" else ""
        ran_on = (
            re.match(rf"((?:\w+ ){{0,2}}{re.escape(it)}) [A-Z][^.:]+: ", lead) for it in usual
        )
        if line := next(filter(None, ran_on), None):
            found.append(replace(block, text=line[1], seams=[], box="note"))
        found.append(
            replace(block, text=block.text[line.end(1) + 1 :], seams=[]) if line else block
        )
    return found


def _bare(block: Block) -> str:
    return BULLET.sub("", block.words, count=1) if BULLET.match(block.words) else block.words


def _without_grids(paragraphs: list[Block], game: Particulars) -> list[Block]:
    """A table with a column or a row for each field becomes lines such as "AC 12; HD 2d8"."""
    found: list[Block] = []
    heads, above = list[str](), 0
    for block in paragraphs:
        cells = [cell.strip() for cell in block.words.strip("|").split("|")]
        if block.kind != "text" or not block.text.startswith("|"):
            heads = []
        elif not heads and sum(_is_label(cell, game) for cell in cells) > 2:
            heads, above = cells, len(found)
        elif len(cells) == len(heads) and not RULE.fullmatch(block.text):
            if found[above].text.startswith("|") and len(found) - above < 3:
                del found[above:]  # the heads, which each row takes
            pairs = [f"{head} {cell}" for head, cell in zip(heads, cells, strict=True)]
            if not _is_label(heads[0], game):
                pairs[:2] = [f"{heads[0]}: {cells[0]}: {pairs[1]}"]
            block = replace(block, text="; ".join(pairs))
        elif game.field.match(" ".join(cells)):
            block = replace(block, text=" ".join(cells))
        found.append(block)
    return found


def _is_label(cell: str, game: Particulars) -> bool:
    return any(game.field.match(f"{cell} {number}") for number in ("1", "+1"))


def _more_fields(words: str, waiting: list[Block], game: Particulars) -> list[Block]:
    """The paragraphs that go on with this one's fields, as when each has a line."""
    more, seen = list[Block](), _vitals(words, game)
    for block in reversed(waiting[-30:]):
        line = _bare(block) if block.kind == "text" else ""
        label, vitals = game.field.search(line), _vitals(line, game)
        unfinished = not ends_sentence(more[-1].words if more else words) and ";" in line[:60]
        leads = label and (label.start() == 0 or label[0].endswith("%") or unfinished)
        if not leads or seen & vitals:
            break
        more.append(block)
        seen |= vitals
    return more


def _vitals(words: str, game: Particulars) -> set[str]:
    return {label[0].casefold() for label in game.vital.finditer(words)}


def _fields_in(words: str, game: Particulars) -> tuple[int, int] | None:
    """From the first label to the end of the last one's sentence."""
    labels = list(game.field.finditer(words))[:200]
    for number, first in enumerate(labels):
        run, seen = list[re.Match[str]](), set[str]()
        outside = masked(words[first.start() : first.start() + 8 * LONGEST_FIELD])
        for label in labels[number:]:
            at = label.start() - first.start()
            if outside[at : at + 1] in ("_", ""):
                continue
            between = outside[run[-1].end() - first.start() : at] if run else ""
            vital = _vitals(words[label.start() : label.end() + 12], game) & {label[0].casefold()}
            in_prose = FULL_STOP.search(between) and not re.search(r"[;.,] $", between)
            if len(between) > LONGEST_FIELD or vital & seen or in_prose:
                if vital & seen and not FULL_STOP.search(between) and ": " not in between[-3:]:
                    continue  # such as "SP heals 2 hp"
                break
            run.append(label)
            seen |= vital
        if len(run) > 2 and len(seen) > 1:
            last = run[-1].end() - first.start()
            bracketed = words[: first.start()].endswith("(")
            stop = (re.compile(r"\)(?<!_\))") if bracketed else FULL_STOP).search(outside, last)
            return first.start(), first.start() + (stop.end() if stop else len(outside))
    return None


def _take_creature(
    above: list[Block], block: Block, whole: str, span: tuple[int, int], game: Particulars
) -> bool:
    lead, fields = whole[: span[0]], whole[span[0] : span[1]]
    if lead.endswith("("):
        fields = fields.removesuffix(")")
    lead = lead.removeprefix("- ").rstrip(" :;,.(–—-")
    stops = [stop.end() for stop in BEFORE_A_NAME.finditer(masked(lead))]
    prose, name = lead[: max(stops, default=0)].strip(), lead[max(stops, default=0) :]
    about = ""
    if (
        prose.endswith(":")
        and (name[:1].islower() or ";" in name or "," in name[:12])
        and len(prose) < 60
    ):
        prose, name, about = "", prose[:-1], name  # "Wolf: medium beast; AC 13"
    elif (whole[: span[0]].endswith("(") and not titled(name)) or len(
        name.split("(")[0].split()
    ) > 8:
        prose, name = f"{lead}.", " ".join(COUNTED.sub("", name).split()[-4:])
    naming = None
    if not name or PLAIN_LABEL.fullmatch(name):
        prose, naming = lead, _line_with_name(above)
        name = re.sub(r"(?i)^name: ", "", naming.words).strip(" :.") if naming else ""
        name = area[1] if (area := area_in(name)) else name
    try:
        printed = f"{name or 'Nameless foe'}: {'; '.join(filter(None, (about, fields)))}"
        creature: Any = game.stat_blocks(printed)[0].creature()
    except Refusal:
        return False
    if naming and naming.kind == "text" and not area_in(naming.text):
        above[:] = [it for it in above if it is not naming]
    if WORD.search(prose):
        above.append(replace(block, text=prose, seams=[]))
    above.append(Block(printed, "creature", box=block.box, thing=creature))
    return True


def _line_with_name(above: list[Block]) -> Block | None:
    """A heading or a short line, which a few words of description may follow."""
    near = [it for it in above[:-4:-1] if WORD.search(it.text)]
    for block in near:
        words = plain(block.text)
        if block.kind not in ("text", "heading"):
            break
        describes = DESCRIBES.match(block.text)
        short = len(words) < 70 and (not ends_sentence(words.rstrip(":")) or titled(words))
        if not PLAIN_LABEL.fullmatch(words) and (
            block.kind == "heading" or (short and not describes)
        ):
            return block
    return None
