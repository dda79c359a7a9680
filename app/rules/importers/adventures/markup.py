"""Lines from text or Markdown, with what Obsidian and the Homebrewery add to it."""

import html
import re
from dataclasses import dataclass, field

from app.rules.common.pasted_text import WORD, lines_of
from app.rules.importers.adventures.blocks import CUE, Block, Box, ends_sentence

FRONT_MATTER = re.compile(r"\A\s*---\n((?:(?:[\w -]{1,40}:|[ -]).*\n){1,60})---\n")
STYLES = re.compile(r"(?s)<style>.{0,20000}?</style>|```(?:css|metadata)\n.{0,20000}?```")
TAG = re.compile(
    r"</?(?:[aup]|span|div|font|center|small|su[bp]|br|hr|img)\b[^<>\n]{0,300}>|<!--|-->|%%"
)
PAGE_BREAK = re.compile(r"\\(?:page|column)(?:break)?(?:Num)?|(?:[-_*=] ?){3,}|:+|(?:```|~~~).*")
OPENS_BOX = re.compile(r"\{\{(\S*)$|<div\b([^<>]*)>$|(?:```+ ?ad-|:::+ ?)([\w-]+)$")
CLOSES_BOX = re.compile(r"\}\}|</div>|```+|:::+")
CALLOUT = re.compile(r"\[!([\w-]+)[^\]]{0,40}\][+-]? ?(.*)")
WIKI_LINK = re.compile(r"!?\[\[#?([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
PICTURE = re.compile(r"!\[\]\(picture:([0-9a-f]{16})\)")  # as the reader of PDFs writes one
FOR_PLAYERS = re.compile(r"(?i)descriptive|read|aloud|boxed|quote|cite|flavou?r|narrat")


@dataclass
class Source:
    lines: list[Block]
    title: str = ""
    front_matter: str = ""
    left_out: list[str] = field(default_factory=list)  # page numbers and running heads


def source_of(text: str) -> Source:
    text = "\n".join(text.replace("\xad\r\n", "").replace("\xad\n", "").splitlines()).lstrip(
        "\ufeff"
    )
    source = Source([])
    if front := FRONT_MATTER.match(text + "\n"):
        text, source.front_matter = text[front.end() :], " · ".join(lines_of(_inline(front[1])))
        title = re.search(r"(?m)^title: *(.+)", front[1])
        source.title = title[1].strip("\"' ") if title else ""
    boxes: list[Box] = []
    quote: Box = ""
    gap = True
    for raw in STYLES.sub("", text).split("\n"):
        line = "".join(lines_of(raw)).strip()
        if opened := OPENS_BOX.match(line):
            boxes.append(_box_called("".join(filter(None, opened.groups()))))
            line = ""
        elif boxes and CLOSES_BOX.fullmatch(line):
            boxes.pop()
            line = ""
        elif foot := re.fullmatch(r"\{\{(?:footnote|pageNumber)\S*(.*)\}\}", line):
            source.left_out.append(foot[1].strip())
            line = ""
        if line.startswith(">"):
            line, gap, quote = line.lstrip("> "), gap or not quote, quote or "quote"
            if callout := CALLOUT.match(line):
                quote = "aloud" if CUE.search(callout[2]) else _box_called(callout[1]) or "note"
                if callout[2]:
                    source.lines.append(Block(f"**{_inline(callout[2])}**", gap=True, box="note"))
                line = ""
        elif quote and not (line[:1].islower() and not gap):  # which goes on without its >
            quote, gap = "", True
        if (
            re.fullmatch(r"={3,}|-{3,}", line)
            and not gap
            and _could_be_underlined(source.lines[-1])
        ):
            source.lines[-1].kind, source.lines[-1].level = "heading", 1 + (line[0] == "-")
        line = "" if PAGE_BREAK.fullmatch(line) else _inline(line)
        if WORD.search(line) or "|" in line:
            indent = len(wide := raw.expandtabs(4)) - len(wide.lstrip())
            box = quote or next(filter(None, reversed(boxes)), "")
            source.lines.append(_marked(Block(line, gap=gap, indent=indent, box=box)))
        gap = not WORD.search(line) and "|" not in line
    source.lines = _with_initials(source.lines)
    if _is_double_spaced(source.lines):
        for block in source.lines:
            block.gap = False
    return source


def _with_initials(lines: list[Block]) -> list[Block]:
    """The large letter that opens a chapter is copied as a line of its own."""
    found: list[Block] = []
    for line in lines:
        alone = found and found[-1].gap and found[-1].kind == "text"
        if alone and re.fullmatch("[B-HJ-Z]", found[-1].text) and line.text[0].islower():
            found[-1].text += line.text
        else:
            found.append(line)
    return found


def _is_double_spaced(lines: list[Block]) -> bool:
    """Some programs copy a blank line after every line, and it then parts no paragraphs."""
    full = [line for line in lines if 25 < len(line.text) < 130 and line.kind == "text"]
    broken = sum(not ends_sentence(line.words) for line in full)
    return broken > max(4, len(lines) / 3) and all(line.gap for line in lines)


def _box_called(name: str) -> Box:
    if FOR_PLAYERS.search(name):
        return "aloud"
    return "note" if re.search(r"note|monster|tip|warning|info", name) else ""


def _could_be_underlined(line: Block) -> bool:
    return line.gap and len(line.text) < 80 and line.text[-1] not in ".|" and not line.box


def _inline(line: str) -> str:
    """Links become their words, since double brackets would make chips that name nothing."""
    line = WIKI_LINK.sub(lambda link: f"{link[2]} ({link[1]})" if link[2] else link[1], line)
    line = re.sub(r"&#?\w{2,7};", lambda entity: html.unescape(entity[0]), line)
    line = re.sub(r"</?(?:b|strong)>", "**", re.sub(r"</?(?:i|em)>", "*", line))
    line = re.sub(r"\{\{\S*|\}\}|`|(?<=\w)==|==(?=\w)|\\$| ::(?= )", "", TAG.sub(" ", line))
    line = re.sub(r"^[•◦▪●■·‣]\s*", "- ", re.sub(r"\[(?=\[)|(?<=\])\]", "", line))
    return re.sub(r"[^\S\t]+", " ", line).strip()


def _marked(line: Block) -> Block:
    if heading := re.match(r"(#{1,6})(?: |(?=[A-Z][a-z]* ))(.+)", line.text):
        line.kind, line.level, line.text = "heading", len(heading[1]), heading[2].strip("# ")
    elif picture := PICTURE.fullmatch(line.text):
        line.kind, line.text = "picture", picture[1]
    return line
