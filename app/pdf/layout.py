"""A PDF's pages as Markdown: large type is a heading, and a box or an inset is a quotation."""

import re
from collections import Counter
from itertools import groupby, pairwise

from app.pdf.columns import SetLine, set_lines, take_running_heads
from app.pdf.pages import Document, Line
from app.rules.importers.adventures.blocks import breaks_off, ends_sentence
from app.rules.importers.adventures.paragraphs import joined

ITEM = re.compile(r"[•◦▪●■\uf0b7] ?|\d{1,3}(?: ?[-–] ?\d{1,3})?\+?[.):]?(?: |$)")
INSET = 7  # points


def markdown_of(document: Document) -> tuple[str, list[str]]:
    """With the running heads and page numbers that were left out of it."""
    sizes = Counter[float]()
    for run in (run for page in document.pages for line in page.lines for run in line.runs):
        sizes[run.size] += len(run.words)
    body = sizes.most_common(1)[0][0]
    left_out = take_running_heads(document.pages, body)
    lines = [it for number, page in enumerate(document.pages) for it in set_lines(page, number)]
    steps = Counter(
        round(b.line.y - a.line.y) for a, b in pairwise(lines) if b.line.words[0].islower()
    )
    leading = max((step for step in steps if step > 0), key=steps.__getitem__, default=body * 1.25)
    paragraphs: list[list[SetLine]] = []
    for line in lines:
        if paragraphs and _goes_on(paragraphs[-1], line, leading / max(body, 1)):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    large = Counter(round(it[0].line.size) for it in paragraphs if _is_heading(it, body))
    waiting = [(number, it) for number, page in enumerate(document.pages) for it in page.pictures]
    waiting = [(number, it) for number, it in waiting if it.id in document.sizes][::-1]
    written, ended = list[str](), True
    for paragraph in paragraphs:
        page, first = paragraph[0].column[0], paragraph[0].line
        while ended and written and waiting:
            number, picture = waiting[-1]
            if (number, picture.y) > (page, first.y) or (
                number == page and first.right < picture.left
            ):
                break
            written.append(f"![](picture:{waiting.pop()[1].id})")
        written.append(_written(paragraph, body, large))
        ended = ends_sentence(paragraph[-1].line.words) or written[-1].startswith("#")
    written += [f"![](picture:{picture.id})" for _, picture in reversed(waiting)]
    return "\n\n".join(written), left_out


def _goes_on(paragraph: list[SetLine], this: SetLine, spacing: float) -> bool:
    last = paragraph[-1]
    before, line = last.line, this.line
    words, lower = line.words, line.words[0].islower()
    if len(before.words) == 1 and before.size > line.size * 1.5 and lower:
        return True  # a drop capital
    if abs(line.size - before.size) > line.size * 0.08:
        return False
    ended, follows = (
        ends_sentence(before.words),
        this.column == last.column and line.y > before.y - 2,
    )
    if follows and line.y - before.y > line.size * spacing * 1.18:
        return False
    if _heads_columns(line):
        return False
    item = ITEM.match(words)
    if (
        item
        and (ended or line.runs[1:] or not words[item.end() :][:1].islower())
        and not breaks_off(before.words)
    ):
        return False
    if lower or breaks_off(before.words):
        return True
    if this.boxed != last.boxed or (ended and before.runs[-1].marks != line.runs[0].marks):
        return False
    hanging = len(paragraph) == 1 and (last.indent > this.indent or ITEM.match(before.words))
    if ended and abs(this.indent - last.indent) > INSET and not hanging:
        return False
    # An inset paragraph is usually as far in from the right.
    inset = min(last.indent, this.indent, 40) if follows else 0
    first = line.runs[0]
    needs = (first.right - first.left) * (len(words.partition(" ")[0]) + 2) / len(first.words)
    centred = (
        not ended
        and abs(last.indent - last.room) < 9 < last.indent
        and before.runs[-1].marks == first.marks
    )
    return last.room - max(inset, 0) < needs * 1.15 or (centred and line.size > 13)


def _heads_columns(line: Line) -> bool:
    """As "1d6 Result" does, unlike the "1d6 damage" of a sentence."""
    return bool(
        re.fullmatch(r"(?:\d?[dD](?:\d+|%)|Roll) [A-Z][a-z]*\b[^.;]{0,40}(?:\.{3})?", line.words)
    )


def _is_heading(paragraph: list[SetLine], body: float) -> bool:
    words = " ".join(it.line.words for it in paragraph)
    if _heads_columns(paragraph[0].line):
        return False
    return paragraph[-1].line.size > body * 1.08 and 1 < len(words) < 110 and words[-1] not in ".,"


def _marked(line: Line) -> str:
    parts = []
    for marks, runs in groupby(line.runs, lambda run: run.marks):
        words = " ".join(run.words for run in runs).replace("\uf0b7", "•")
        parts.append(f"{marks}{words}{marks}" if re.search(r"\w", words) else words)
    return " ".join(parts)


def _written(paragraph: list[SetLine], body: float, large: Counter[int]) -> str:
    first = paragraph[0]
    if _is_heading(paragraph, body):
        size = round(first.line.size)
        # A size that is used once, such as a subtitle's, makes no level of its own.
        over = sum(other > size and (large[other] > 1 or other == max(large)) for other in large)
        level = min(over + 1, 5)
        return f"{'#' * level} {joined([it.line.words for it in paragraph])[0]}"
    lines = [_marked(it.line) for it in paragraph]
    capital = first.line.runs[0]
    if len(capital.words) == 1 and capital.size > body * 1.5:
        lines[0] = first.line.words.replace(" ", "", 1)
        if lines[1:] and len(lines[0]) == 1:
            lines[:2] = [lines[0] + paragraph[1].line.words]
        return joined(lines)[0]
    indents = [it.indent for it in paragraph]
    inset = indents[1:] and min(indents) > INSET and max(indents) - min(indents) < 20
    quoted = all(it.boxed for it in paragraph) or (inset and not ITEM.match(first.line.words))
    return "> " * bool(quoted and len(first.line.words) > 24) + joined(lines)[0]
