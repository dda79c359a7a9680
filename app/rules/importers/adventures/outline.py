"""Which headings are the title, the chapters and the scenes, and which stay inside a scene."""

import re
from dataclasses import dataclass, field, replace

from app.rules.adventures.shelf import key_for, keys_of
from app.rules.importers.adventures.blocks import CUE, Block
from app.rules.importers.adventures.charts import LABEL, name_in
from app.rules.importers.adventures.headings import PART
from app.rules.importers.tables.headings import DIE

SUBTITLE = re.compile(
    r"(?i)^(?:an?|for) .*\b(?:adventure|module|scenario|funnel|one-shot"
    r"|level|characters|players)\b"
    r"|^(?:\w+ed |written )?by\b|^levels? \d|©|^dark trails\b"
    r"|\b(?:adventure|scenario) (?:for|by)\b"
)
# "The Mill by Cold Creek" is a title, so authors must show by an initial, or by being two.
AUTHOR = r"[A-Z][\w’'-]+ (?:[A-Z]\. )?[A-Z][\w’'-]+"
BYLINE = re.compile(
    r",? ((?i:written by) .+|(?i:by) (?:\w+ )?[A-Z]\. ?[A-Z].+"
    rf"|(?i:by) {AUTHOR}(?:,| &| (?i:and)) {AUTHOR}.*)"
)
FIRST_SCENE = re.compile(r"(?i)(?:the )?(?:introduction|background|overview|summary|prologue)$")
WITHIN_A_SCENE = re.compile(
    r"(?i)(?:the )?(?:treasure|loot|developments?|tactics|rewards?|xp(?: awards?)?|experience"
    r"|traps?|hazards?|clues?|creatures?|monsters?|enemies|foes|stat(?:s|istics| blocks?)"
    r"|description|exits|features|secrets?|combat|encounter|searching|sidebar|tips?"
    r"|(?:\w+[’']s |gm |judge )?notes?)\W*$"
)
BESTIARY = re.compile(
    r"(?i)\b(?:appendix|bestiary|creatures|monsters|npcs|stat(?:s|istics| blocks)|cast|foes|"
    r"enemies|adversaries|opposition|dramatis)\b"
)
LONGEST_PREFACE = 400  # characters. More, before any heading, is a scene of its own


@dataclass
class Section:
    heading: Block
    blocks: list[Block] = field(default_factory=list)
    chapter: str = ""

    @property
    def name(self) -> str:
        return self.heading.words.rstrip(":.") or self.heading.area

    @property
    def has_prose(self) -> bool:
        return any(it.kind in ("text", "aloud") for it in self.blocks)

    @property
    def is_bestiary(self) -> bool:
        return not self.heading.area and bool(BESTIARY.search(self.name))


def take_title(blocks: list[Block]) -> str:
    """Remove the title from the first few blocks. Lines such as "A level 1 adventure" are text."""
    title = None
    for block in blocks[:6]:
        if block.kind == "picture":
            continue
        if block.kind not in ("text", "heading") or block.area or len(block.words) > 140:
            break
        if FIRST_SCENE.match(block.words) or PART.match(block.words):
            break
        if title and block.words.count(" | ") > 1:  # a site's menu, under the site's name
            title.kind, title.box, title = "text", "note", None
            continue
        again = title and key_for(block.words) == key_for(title.words)
        if again or (SUBTITLE.search(block.words) and (title or block.level != 1)):
            block.kind, block.box = "text", "note"
        elif title and block.kind == "heading":
            break
        elif block.kind == "heading":
            title = block
        else:
            block.box = block.box if block.box == "aloud" else "note"
    words = title.words if title else ""
    if title and (byline := BYLINE.search(words)):
        title.kind, title.box, title.text = "text", "note", byline[1]
        return words[: byline.start()]
    blocks[:] = [it for it in blocks if it is not title]
    return words


def sections_of(blocks: list[Block]) -> list[Section]:
    """One for each heading that begins a chapter or a scene. The first has no heading."""
    sections = [Section(Block("", "heading"))]
    creatures = {key_for(it.thing.name.split("(")[0]) for it in blocks if it.kind == "creature"}
    met = set[str]()  # the creatures that have a scene of their name
    for at, block in enumerate(blocks):
        current, after = sections[-1], blocks[at + 1 : at + 4]
        begins = block.kind == "heading" and not _is_minor(block, after, current)
        if block.guessed and not block.area and (name := key_for(block.words)) in creatures:
            # People who are introduced before the adventure have a page each, unlike an appendix.
            introduced = at < len(blocks) / 2 and current.is_bestiary and not current.blocks
            told = any(it.kind == "text" and len(it.text) > 150 for it in after[:1])
            # A page that is printed again is there for a fight, and belongs to that scene.
            begins = (begins or (introduced and told)) and name not in met
            met |= {name} if begins else set()
        if begins:
            sections.append(Section(block))
        else:
            current.blocks.append(block)
    return sections


def _is_minor(heading: Block, after: list[Block], current: Section) -> bool:
    over, words = current.heading, heading.words
    if heading.area or not over.level:
        return False
    deeper = heading.level > over.level
    marked = not (heading.guessed or over.guessed)
    if heading.box or CUE.search(words):
        return True
    if WITHIN_A_SCENE.match(words) and (deeper or (heading.guessed and not words.isupper())):
        return bool(current.blocks or over.area)
    for place, block in enumerate(after):
        if block.kind == "heading":
            break
        if block.kind == "creature" and key_for(re.sub(r" ?\(.*", "", words)) in keys_of(
            block.thing.name
        ):
            if deeper or (not marked and place == 0) or current.is_bestiary:
                return True
        elif block.kind == "chart" and block.thing.name == name_in(words):
            captions = DIE.search(words) or LABEL.match(words)
            if captions or (deeper and current.has_prose) or (not marked and place == 0):
                return True
    if current.is_bestiary and deeper:
        return True
    if not deeper or not (current.blocks or over.area) or (over.guessed and heading.level < 6):
        return False
    opens_aloud = bool(after) and after[0].kind == "aloud"
    return bool(over.area) or (heading.level > 3 and not opens_aloud and not PART.match(over.words))


def scenes_of(sections: list[Section]) -> list[Section]:
    """A heading with no prose is no scene, and what it has goes to the scene before it."""
    preface, *rest = sections
    scenes, waiting = list[Section](), list[Block]()
    if sum(len(it.text) for it in preface.blocks) > LONGEST_PREFACE or not rest:
        preface.heading.text = (
            "Preface" if rest and FIRST_SCENE.match(rest[0].name) else "Introduction"
        )
        scenes.append(preface)
    else:
        waiting = preface.blocks
    chapter: Section | None = None
    for section, following in zip(rest, [*rest[1:], None], strict=False):
        heading = section.heading
        if chapter and not heading.area and _ends_chapter(heading, chapter.heading):
            chapter = None
        if following and _is_chapter(section, following):
            chapter = section
        foes = any(it.kind == "creature" for it in section.blocks) and not section.is_bestiary
        if section.has_prose or heading.area or foes or not (scenes or following):
            section.chapter = chapter.name if chapter else ""
            named = chapter.heading if chapter and len(chapter.name) <= 60 else None
            section.blocks[:0], waiting = [it for it in waiting if it is not named], []
            scenes.append(section)
        elif scenes and section.blocks:
            listed = [replace(it, in_appendix=True) for it in section.blocks]
            scenes[-1].blocks += [*waiting, heading, *listed]
            waiting = []
        else:
            waiting += [heading, *(replace(it, in_appendix=True) for it in section.blocks)]
    scenes[-1].blocks += waiting
    return scenes


def _is_chapter(section: Section, following: Section) -> bool:
    heading = section.heading
    if heading.area or not section.blocks:
        return not heading.area
    ranked = not heading.guessed or bool(PART.match(section.name))
    return ranked and following.heading.level > heading.level


def _ends_chapter(heading: Block, chapter: Block) -> bool:
    closing = re.search(r"(?i)conclu|epilogue|wrapping|aftermath|appendix", heading.words)
    return heading.level <= chapter.level or bool(heading.guessed and closing)
