"""A page of the Journal: finding one by its words or its title, and what links to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from app.rules.core.words import CHIP, folded
from app.rules.scenes.text import chips

NAMED_BY_GIVEN_NAME = ("people", "boot-hill")


@dataclass(frozen=True, slots=True)
class Page:
    """It holds only what its reader may know, so searches and links give nothing away."""

    id: str
    shelf: str
    title: str
    line: str  # under the title in a list
    text: str = ""
    mentions: tuple[str, ...] = ()  # the titles that it links to, besides its text's [[links]]


def _plain(text: str) -> str:
    """Without case, accents or punctuation."""
    return " ".join(re.findall(r"\w+", folded(text)))


def matching(pages: Sequence[Page], words: str) -> list[Page]:
    """Those with every word, titles first. A match in the text becomes the page's line."""
    wanted, by_title, by_text = _plain(words).split(), [], []
    for page in pages if wanted else ():
        title, whole = _plain(page.title), _plain(f"{page.title}\n{page.line}\n{page.text}")
        if all(word in title for word in wanted):
            by_title.append(page)
        elif all(word in whole for word in wanted):
            lines = (line for line in page.text.splitlines() if wanted[0] in _plain(line))
            line = CHIP.sub(r"\1", next(lines, page.line)).strip("#>*- ")
            by_text.append(replace(page, line=shorten(line, 120, placeholder="…")))
    return by_title + by_text


def _by_title(pages: Sequence[Page]) -> dict[str, Page]:
    """A given name leads to somebody too, if nobody else has it."""
    given: dict[str, list[Page]] = {}
    for page in pages:
        if page.shelf in NAMED_BY_GIVEN_NAME:
            given.setdefault(_plain(page.title).partition(" ")[0], []).append(page)
    found = {name: bearers[0] for name, bearers in given.items() if len(bearers) == 1}
    return found | {_plain(page.title): page for page in pages}


def links(pages: Sequence[Page]) -> dict[str, dict[str, Page]]:
    """For each page's id, where each of its links leads, by the link's words."""
    titles = _by_title(pages)
    return {
        page.id: {
            words: titles[key]
            for words in (*chips(page.text), *page.mentions)
            if (key := _plain(words)) and key in titles
        }
        for page in pages
    }
