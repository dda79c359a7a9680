"""The manual: the pages in docs/, as HTML. They are our own, so they may hold pictures."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from markupsafe import Markup

_APP = Path(__file__).parent.parent
DOCS = (
    _APP / "_docs" if (_APP / "_docs").is_dir() else _APP.parent / "docs"
)  # a wheel, or a checkout
# The contents, grouped by reader as in the README.
PARTS = {
    "For judges": "getting-started judges scenes command-bar prep tools map between-nights "
    "remote data",
    "For everyone": "players characters magic brp",
    "To look up": "rulings rulings-brp rulings-map formats limits",
    "For programmers": "server api commands packs architecture extending stored-data downloads "
    "testing speed",
}


@cache
def files() -> dict[str, Path]:
    """All that may be served, by the address that the pages' own links use."""
    return {path.relative_to(DOCS).as_posix(): path for path in sorted(DOCS.rglob("*.*"))}


def title(name: str) -> str:
    return files()[name].read_text("utf-8").partition("\n")[0].lstrip("# ")


@cache
def contents() -> dict[str, list[tuple[str, str]]]:
    """Under each part's heading, its pages' addresses and titles."""
    return {
        heading: [(f"{name}.md", title(f"{name}.md")) for name in names.split()]
        for heading, names in PARTS.items()
    }


@cache
def rendered(name: str) -> Markup:
    from markdown_it import MarkdownIt  # only here, to keep start-up quick

    parser = MarkdownIt("js-default", {"html": True})
    parsed = parser.parse(files()[name].read_text("utf-8"))
    for token, words in pairwise(parsed):
        if token.type == "heading_open":  # the anchors that GitHub gives
            token.attrSet("id", re.sub(r"[^\w -]", "", words.content.lower()).replace(" ", "-"))
        elif token.type in ("th_open", "td_open"):  # the pages allow no inline style
            token.attrs.pop("style", None)
    return Markup(parser.renderer.render(parsed, parser.options, {}))
