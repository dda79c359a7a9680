"""A campaign's log cut into nights, each with its recap. They are read a few at a time."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

from app.rules.common.recap import Recap, highlights, recap
from app.rules.core.entry import Entry
from app.rules.core.state import Seat, State
from app.store import log
from app.table.codec import ENTRY
from app.table.table import Table

BREAK_SECONDS = 6 * 3600  # a longer silence in the log ends a night
MOST_ENTRIES = 5000  # in one night, and about as many in one reading
ONLOOKER = Seat(id="", name="")  # a recap is for passing round, so it holds nobody's secrets


@dataclass(frozen=True, slots=True)
class Night:
    first: int  # the numbers of its entries
    last: int
    began: float
    recap: Recap
    all_scenes: tuple[str, ...]  # the judge's alone: the players were not told every title


_READ: WeakKeyDictionary[Table, tuple[Night, ...]] = WeakKeyDictionary()


def read_so_far(table: Table) -> tuple[Night, ...]:
    """The newest first. There are more if the last does not begin with the log's first entry."""
    return _READ.get(table, ())


def _played(entry: Entry) -> bool:
    """Shopping the next morning starts no new night."""
    return bool(entry.rolls or highlights([entry], "scene"))


def _night(folder: Path, campaign: str, last: int, state: State) -> Night:
    """The night that ends with this entry."""
    entries: list[Entry] = []
    first, began, playing = last, 0.0, False
    seqs = range(last + 1 - MOST_ENTRIES, last + 1)
    with log.backwards(folder, campaign, None, seqs, (), ()) as rows:
        for body, struck_by in rows:
            entry = ENTRY.validate_json(body)
            if playing and began - entry.at > BREAK_SECONDS:
                break
            first, began, playing = entry.seq, entry.at, playing or _played(entry)
            entries += [] if struck_by else [entry]
            if playing and entry.type == "new_night" and not struck_by:
                break
        else:
            first = max(1, seqs.start)
    entries.reverse()
    seen = [found for entry in entries if (found := entry.seen_by(ONLOOKER))]
    return Night(first, last, began, recap(seen, state), tuple(highlights(entries, "scene")))


async def read(
    table: Table, charged: Callable[[], AbstractContextManager[object]], earlier: bool = False
) -> tuple[Night, ...]:
    """Bring the latest night up to date, and if asked read some `earlier` ones too."""
    head, known = table.history.head, {night.last: night for night in read_so_far(table)}
    state = {piece.id: piece for piece in table.state.values() if not piece.secret}

    def nights() -> tuple[Night, ...]:
        folder, campaign = table.store.folder, table.campaign.id
        with charged():
            found = [known.get(head) or _night(folder, campaign, head, state)]
            room = MOST_ENTRIES if earlier else 0
            while (last := found[-1].first - 1) and (last in known or room > 0):
                found.append(known.get(last) or _night(folder, campaign, last, state))
                room -= 0 if last in known else last - found[-1].first + 1
        return tuple(found)

    _READ[table] = await asyncio.to_thread(nights)
    return _READ[table]
