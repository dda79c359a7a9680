"""Markdown as safe HTML: no raw HTML, and no pictures, which could be fetched from other sites."""

from functools import lru_cache

from markupsafe import Markup

# Parsing time grows with these counts. A full page of notes stays well under each.
MOST_BRACKETS, MOST_MARKS, MOST_CELLS = 300, 1500, 1500
LONGEST_HTML = 100_000  # a short text can repeat one long link many times by reference


def _too_intricate(text: str) -> bool:
    # A table's short rows are filled out to the width of its head.
    blocks = (block.splitlines() for block in text.split("\n\n") if "|" in block)
    cells = sum(len(lines) * max(line.count("|") for line in lines) for lines in blocks)
    marks = sum(map(text.count, "*_~#>\n\r"))
    return text.count("[") > MOST_BRACKETS or marks > MOST_MARKS or cells > MOST_CELLS


def _as_typed(text: str) -> Markup:
    return Markup("<p>{}</p>").format(Markup("<br>").join(text.splitlines()))


@lru_cache(maxsize=256)
def rendered(text: str) -> Markup:
    import nh3  # only here, to keep start-up quick
    from markdown_it import MarkdownIt

    if _too_intricate(text):
        return _as_typed(text)
    parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable("image")
    if len(html := parser.render(text)) > LONGEST_HTML:
        return _as_typed(text)
    return Markup(nh3.clean(html, set_tag_attribute_values={"a": {"target": "_blank"}}))
