"""Page numbers and running heads, which come along with text that is copied from a PDF."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate, pairwise

from app.rules.importers.adventures.blocks import Block, ends_sentence, titled
from app.rules.importers.adventures.columns import in_reading_order
from app.rules.importers.tables.rolls import OPENING, span_of

PAGE_NUMBER = re.compile(r"(?i)\W{0,4}(page |p\. ?)?(\d{1,3})( ?(?:of|/) ?\d{1,3})?[^\w.):]{0,4}")
AT_AN_END = re.compile(
    r"(?i)^(?:page )?(\d{1,3})\b(?![.):-])|(?<![\w+-])(?:page )?(\d{1,3})(?: of \d+)?\W{0,2}$"
)
NUMBERED = re.compile(r"(?i)(?:area|room|scene|part|chapter|act|table|encounter|day|week|level)$")
STUCK = re.compile(r"(?<![A-Z]) ([1-9]\d{0,2})$")  # but not "DC 12"
MOST_PAGES = 2000
SHORTEST_PAGE = 400  # characters


def without_running_heads(lines: list[Block], left_out: list[str]) -> list[Block]:
    """Each page is also put in the order that it is read in."""
    lines, numbers = _with_stuck_numbers(lines, *_short_lines(lines))
    dropped = numbers | _heads(lines, *_short_lines(lines), numbers)
    lines = in_reading_order(lines, numbers, dropped)
    dropped |= {
        at for near in numbers for at in (near - 1, near + 1) if _interrupts(lines, at, dropped)
    }
    kept: list[Block] = []
    for at, line in enumerate(lines):
        if at in dropped:
            left_out.append(line.words)
            continue
        if at - 1 in dropped and kept and kept[-1].kind == "text" and not titled(line.words):
            line.gap = line.gap and ends_sentence(kept[-1].words)
        kept.append(line)
    return kept


def _short_lines(lines: list[Block]) -> tuple[list[str], list[int]]:
    """The words of each line that is short, and how far into the text each line is."""
    words = [line.words if line.kind == "text" and len(line.text) < 100 else "" for line in lines]
    return words, [0, *accumulate(len(line.text) for line in lines)]


def _with_stuck_numbers(
    lines: list[Block], words: list[str], places: list[int]
) -> tuple[list[Block], set[int]]:
    """The lines, and which are page numbers. One that the count skips may end a paragraph."""
    alone, stuck = _page_numbers(words, places), dict[int, str]()
    pages = sorted((at, int(words[at])) for at in alone if words[at].isdecimal())
    for (start, number), (end, following) in pairwise(pages):
        for at in range(start + 1, end):
            last = STUCK.search(lines[at].text[-8:])
            fits = last and int(last[1]) == number + 1 < following and lines[at + 1].gap
            if fits and places[at + 1] - places[start] > SHORTEST_PAGE:
                start, number = at + 1, number + 1
                stuck[at] = str(number)
    found, numbers = list[Block](), set[int]()
    for at, line in enumerate(lines):
        if at in stuck:
            found.append(replace(line, text=line.text.removesuffix(f" {stuck[at]}")))
        if at in stuck or at in alone:
            numbers.add(len(found))
        found.append(Block(stuck[at]) if at in stuck else line)
    return found, numbers


def _page_numbers(words: list[str], places: list[int]) -> set[int]:
    found = {at: one for at, line in enumerate(words) if (one := PAGE_NUMBER.fullmatch(line))}
    pages = {at for at, one in found.items() if one[1] or one[3]}
    bare = {at: int(one[2]) for at, one in found.items() if at not in pages}
    lone = [at for at, number in bare.items() if not _among_rows(at, number, words, places)]
    counts: list[tuple[int, ...]] = []  # for each, the longest rising count that ends with it
    for at in lone[:MOST_PAGES]:
        fitting = (
            count
            for count in counts[-30:]
            if 0 < bare[at] - bare[count[-1]] < 16
            and places[at] - places[count[-1]] > SHORTEST_PAGE
        )
        counts.append((*max(fitting, key=len, default=()), at))
    longest = max(counts, key=len, default=())
    if pages and len(longest) < 3:  # where pages are marked in words, a stray number is the text's
        return pages
    return pages | set(longest if len(longest) * 3 > len(lone) else ())


def _among_rows(at: int, number: int, words: list[str], places: list[int]) -> bool:
    """Whether a line nearby opens with the number before this one, or the number after."""
    for near in range(max(0, at - 5), min(len(words), at + 6)):
        row = OPENING.match(words[near]) if abs(places[near] - places[at]) < SHORTEST_PAGE else None
        low, high = span_of(row) if row else (None, None)
        if (near < at and high == number - 1) or (near > at and low == number + 1):
            return True
    return False


def _heads(lines: list[Block], words: list[str], places: list[int], numbers: set[int]) -> set[int]:
    """The short lines that come again and again, a page apart."""
    alike = defaultdict[str, list[int]](list)
    for at, line in enumerate(words):
        key = " ".join(re.findall(r"\w+", AT_AN_END.sub("", line).casefold()))
        if (
            re.search(r"[^\W\d]{3}", key)
            and at not in numbers
            and not line[0].islower()
            and not NUMBERED.fullmatch(key)
        ):
            alike[key].append(at)
    title = " ".join(re.findall(r"\w+", lines[0].words.casefold())) if lines else ""
    found = set[int]()
    for key, ats in alike.items():
        paged = [int(n[1] or n[2]) for at in ats if (n := AT_AN_END.search(words[at]))]
        apart = all(places[b] - places[a] > SHORTEST_PAGE for a, b in pairwise(ats[ats[0] < 3 :]))
        counts = (
            paged[1:]
            and all(0 < b - a < 3 for a, b in pairwise(paged))
            and ":" not in words[ats[0]][-5:]
        )
        beside = sum(not numbers.isdisjoint(range(at - 2, at + 3)) for at in ats)
        cuts_in = any(_interrupts(lines, at, numbers) for at in ats)
        repeats = ats[1:] and (counts or cuts_in or beside > max(1, len(ats) / 2))
        names_it = key == title and lines[0].kind == "text"
        on_the_cover = key == title or (ats[0] < 3 and ats[1:] and apart)
        if (apart and (repeats or names_it)) or (on_the_cover and beside):
            # The first may be the title itself.
            first = next((at for at in ats[:2] if at < 4 and not AT_AN_END.search(words[at])), 0)
            found |= set(ats) - {first if first or not AT_AN_END.search(words[0]) else -1}
        elif title in key and title.count(" ") and beside == len(ats):
            found |= {at for at in ats if at > 3 and not ends_sentence(words[at])}
    return found


def _interrupts(lines: list[Block], at: int, dropped: set[int]) -> bool:
    """Whether this is a title in the middle of a sentence."""
    before = next((n for n in range(at - 1, max(-1, at - 5), -1) if n not in dropped), None)
    after = next((n for n in range(at + 1, min(len(lines), at + 5)) if n not in dropped), None)
    if before is None or after is None or len(lines[at].text) > 80 or lines[at].kind != "text":
        return False
    words = lines[at].words
    is_title = (
        len(lines[after].text) < 130
        and titled(words)
        and " " in words
        and not re.search(r"[;,] |[()]|[;.,]$|^\W| [a-z]+$", words)
    )
    return is_title and not ends_sentence(lines[before].words) and lines[after].words[:1].islower()
