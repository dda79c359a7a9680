"""Paging back through the log, and searching it. Call it off the loop."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from app.rules.core.entry import Entry
from app.rules.core.state import Seat
from app.rules.core.words import folded
from app.rules.scenery.commands import QUIET
from app.store import log
from app.table.codec import ENTRY

PAGE = 30
PAGE_BYTES = 200_000  # a page of the log ends with the entry that takes it past this
MOST_NAMES = 8  # that one word of a search may stand for
STRETCH = 10_000  # entries that one search looks through, so that none runs for long


@dataclass(slots=True)
class Found:
    entries: list[tuple[Entry, int | None]]  # newest first, each with what struck it
    before: int | None  # where to go on from; None at the start of the log


def _words(entry: Entry) -> str:
    parts = [entry.summary]
    for result in entry.results:
        parts += [result.title, result.stamp, *(note.text for note in result.notes)]
        parts += [roll.label for roll in result.rolls]
        parts += [f"{row.name} {row.text}" for row in result.charts]
    return folded(" ".join(parts))


def _spellings(typed: str, names: Collection[str]) -> list[str]:
    """How a word may stand in the log: as typed, or as in a name that has accents."""
    accented = {word for name in names for word in name.lower().split() if not word.isascii()}
    return [typed, *sorted(word for word in accented if folded(typed) in folded(word))[:MOST_NAMES]]


def size_of(seen: Entry) -> int:
    """Of what its reader is shown, so that where a page ends gives no secret away."""
    return len(ENTRY.dump_json(seen))


def look_back(
    folder: Path,
    campaign: str,
    seat: Seat,
    before: int,
    query: str = "",
    names: Collection[str] = (),
) -> Found:
    """Entries with every word of the query, matched only against what this seat may see."""
    wanted, found, size = folded(query).split(), [], 0
    clues = [_spellings(word, names) for word in query.lower().split()]
    first = max(1, before - STRETCH) if wanted else 1
    audience = None if seat.judge else seat.id
    with log.backwards(folder, campaign, audience, range(first, before), clues, QUIET) as rows:
        for row in rows:
            entry = ENTRY.validate_json(row.body).seen_by(seat)
            if entry and all(word in _words(entry) for word in wanted):
                found.append((entry, row.struck_by))
                size += size_of(entry)
                if len(found) == PAGE or size > PAGE_BYTES:
                    return Found(found, entry.seq)
    return Found(found, first if first > 1 else None)
