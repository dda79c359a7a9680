"""Markdown as safe HTML: no raw HTML, and no pictures, which could be fetched from other sites."""

import re
from functools import lru_cache
from html import escape, unescape
from typing import TYPE_CHECKING

from markupsafe import Markup

from app.rules.core.words import CHIP

if TYPE_CHECKING:
    from markdown_it.rules_inline import StateInline

# Parsing time grows with these counts. A full page of notes stays well under each.
MOST_BRACKETS, MOST_MARKS, MOST_CELLS = 300, 1500, 1500
LONGEST_HTML = 100_000  # a short text can repeat one long link many times by reference
MOST_CHIPS = 300
MARKED_CHIP = re.compile("<data>(.*?)</data>")  # raw HTML is off, so only `_chip` can write this


def _too_intricate(text: str) -> bool:
    # A table's short rows are filled out to the width of its head.
    blocks = (block.splitlines() for block in text.split("\n\n") if "|" in block)
    cells = sum(len(lines) * max(line.count("|") for line in lines) for lines in blocks)
    marks = sum(map(text.count, "*_~#>\n\r"))
    return text.count("[") > MOST_BRACKETS or marks > MOST_MARKS or cells > MOST_CELLS


def _as_typed(text: str) -> Markup:
    return Markup("<p>{}</p>").format(Markup("<br>").join(text.splitlines()))


def _chip(state: "StateInline", silent: bool) -> bool:
    found = CHIP.match(state.src, state.pos, state.posMax)
    if not (found and found[1].strip()):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = f"<data>{escape(found[1].strip())}</data>"
    state.pos = found.end()
    return True


def _html(text: str, chips: bool) -> Markup | None:
    """None if it would take too long."""
    import nh3  # only here, to keep start-up quick
    from markdown_it import MarkdownIt

    if _too_intricate(CHIP.sub("", text) if chips else text):
        return None
    parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable("image")
    if chips:
        parser.inline.ruler.before("link", "chip", _chip)
    if len(html := parser.render(text)) > LONGEST_HTML:
        return None
    return Markup(nh3.clean(html, set_tag_attribute_values={"a": {"target": "_blank"}}))


@lru_cache(maxsize=256)
def rendered(text: str) -> Markup:
    return _html(text, chips=False) or _as_typed(text)


@lru_cache(maxsize=256)
def around_chips(text: str) -> tuple[tuple[Markup, str], ...]:
    """Each stretch of HTML, with the words of the chip after it. The last has no chip."""
    html = _html(text, chips=True) if len(CHIP.findall(text)) <= MOST_CHIPS else None
    parts = MARKED_CHIP.split(html) if html else [_as_typed(text)]
    return tuple(zip(map(Markup, parts[::2]), [*map(unescape, parts[1::2]), ""], strict=True))
