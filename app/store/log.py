"""Reading far back in the log, on a connection of its own so that no table waits."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Row, or_

from app.store.database import DATABASE, engine_for, explained
from app.store.store import ENTRY, log_query


def _may_hold(word: str) -> ColumnElement[bool]:
    """Signs are left out, since JSON escapes some."""
    longest = max(re.split(r"\W", word), key=len)
    if longest.isascii():  # LIKE is far quicker, but knows the cases of ASCII alone
        return ENTRY.c.body.like(f"%{longest}%")
    letters = "".join(f"[{letter}{letter.upper()}]" for letter in longest)
    return ENTRY.c.body.bool_op("GLOB")(f"*{letters}*")


@contextmanager
def backwards(
    folder: Path,
    campaign: str,
    seat: str | None,
    seqs: range,
    clues: Iterable[Iterable[str]],
    skip: Collection[str],
) -> Iterator[Iterable[Row[Any, Any]]]:
    """The rows of `log_query` that may hold some spelling of every clue, newest first."""
    query = log_query(campaign, seat, skip).where(ENTRY.c.seq.between(seqs.start, seqs.stop - 1))
    query = query.where(*(or_(*map(_may_hold, spellings)) for spellings in clues))
    with explained(), engine_for(folder / DATABASE, None).connect() as connection:
        yield connection.execute(query.order_by(ENTRY.c.seq.desc()))
