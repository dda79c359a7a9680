"""Reads on the caller's thread, and every write on one writer thread, synced to disk."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Row, Select, bindparam, delete, func, insert, select, update
from sqlalchemy.dialects import sqlite
from sqlmodel import Session, SQLModel

from app.store import tables
from app.store.database import DATABASE, engine_for, explained

Done = TypeVar("Done")
UNDO_REACH = 500

PIECE, ENTRY, SNAPSHOT, TOKEN = (
    SQLModel.metadata.tables[name] for name in ("piece", "entry", "snapshot", "token")
)
_upsert = sqlite.insert(PIECE)
PUT_PIECE = _upsert.on_conflict_do_update(
    index_elements=["campaign", "id"], set_={"body": _upsert.excluded.body}
)
DROP_PIECE = delete(PIECE).where(
    PIECE.c.campaign == bindparam("in_campaign"), PIECE.c.id == bindparam("key")
)
ADD_ENTRY, ADD_SNAPSHOT, ADD_TOKEN = insert(ENTRY), insert(SNAPSHOT), insert(TOKEN)
STRIKE = update(ENTRY).where(
    ENTRY.c.campaign == bindparam("in_campaign"), ENTRY.c.seq == bindparam("key")
)
PRUNE = delete(SNAPSHOT).where(
    SNAPSHOT.c.campaign == bindparam("in_campaign"), SNAPSHOT.c.seq <= bindparam("key")
)
# Every command asks this, and SQLAlchemy would take twice as long over it as SQLite does.
SENT_BEFORE = "SELECT digest, body FROM entry WHERE campaign = ? AND seat = ? AND command_id = ?"
HISTORY = select(
    ENTRY.c.seq, ENTRY.c.body, ENTRY.c.struck_by, SNAPSHOT.c.body.label("snapshot")
).outerjoin(SNAPSHOT, (SNAPSHOT.c.campaign == ENTRY.c.campaign) & (SNAPSHOT.c.seq == ENTRY.c.seq))


def log_query(campaign: str, seat: str | None, skip: Collection[str] = ()) -> Select[Any, Any]:
    """The entries that a seat may see, or all for None, less those of the types to `skip`."""
    query = select(ENTRY.c.body, ENTRY.c.struck_by).where(ENTRY.c.campaign == campaign)
    if seat:
        query = query.where((ENTRY.c.audience == tables.EVERYONE) | ENTRY.c.audience.contains(seat))
    return query.where(func.json_extract(ENTRY.c.body, "$.type").not_in(skip)) if skip else query


@dataclass(slots=True)
class Commit:
    """The rows that one command writes, which land together or not at all."""

    campaign: str
    entry: dict[str, Any] | None = None  # a change in Prep has none
    put: list[dict[str, Any]] = field(default_factory=list)
    drop: list[str] = field(default_factory=list)
    snapshot: dict[str, Any] | None = None
    strike: dict[int, int | None] = field(default_factory=dict)
    token: dict[str, Any] | None = None


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writes = 0
        self._thread = ThreadPoolExecutor(1, "writer")
        with explained():
            self._writer = engine_for(folder / DATABASE, "BEGIN IMMEDIATE").connect()
            self._reader = engine_for(folder / DATABASE, None).connect()
        self._queue: list[tuple[Commit, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    # Writing

    async def commit(self, commit: Commit) -> None:
        """Returns once it is on disk. Commits that queue during one sync share the next."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((commit, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            commits, failure = [commit for commit, _ in batch], None
            try:
                await asyncio.get_running_loop().run_in_executor(self._thread, self._write, commits)
            except Exception as error:
                failure = error
            for _, done in batch:
                if done.done():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._flushing = None

    def _write(self, commits: list[Commit]) -> None:
        drops, strikes, prunes = [], [], []
        for commit in commits:
            campaign, seq = commit.campaign, commit.entry and commit.entry["seq"]
            drops += [{"in_campaign": campaign, "key": piece_id} for piece_id in commit.drop]
            strikes += [
                {"in_campaign": campaign, "key": s, "struck_by": by}
                for s, by in commit.strike.items()
            ]
            if seq and seq % 50 == 0:
                prunes.append({"in_campaign": campaign, "key": seq - UNDO_REACH})
        with explained(), self._writer.begin():
            for statement, rows in (
                (ADD_ENTRY, [commit.entry for commit in commits if commit.entry]),
                (PUT_PIECE, [row for commit in commits for row in commit.put]),
                (ADD_SNAPSHOT, [commit.snapshot for commit in commits if commit.snapshot]),
                (ADD_TOKEN, [commit.token for commit in commits if commit.token]),
                (DROP_PIECE, drops),
                (STRIKE, strikes),
                (PRUNE, prunes),
            ):
                if rows:
                    self._writer.execute(statement, rows)
        self.writes += 1

    async def change(self, job: Callable[[Session], Done]) -> Done:
        """Any write that is not an entry: one SQLModel transaction on the writer's thread."""

        def run() -> Done:
            # A session's own transaction would stay open on the writer if its commit failed.
            with (
                explained(),
                self._writer.begin(),
                Session(self._writer, expire_on_commit=False) as session,
            ):
                done = job(session)
                session.commit()
            self.writes += 1
            return done

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    # Reading

    @contextmanager
    def session(self) -> Iterator[Session]:
        with explained(), Session(self._reader, expire_on_commit=False) as session:
            yield session

    def _rows(self, statement: Any) -> Sequence[Row[Any]]:
        with explained():
            return self._reader.execute(statement).all()

    def pieces(self, campaign: str) -> Sequence[Row[Any]]:
        return self._rows(select(PIECE.c.kind, PIECE.c.body).where(PIECE.c.campaign == campaign))

    def head(self, campaign: str) -> int:
        return (
            self._rows(select(func.max(ENTRY.c.seq)).where(ENTRY.c.campaign == campaign))[0][0] or 0
        )

    def sent_before(self, campaign: str, seat: str, command_id: str) -> Sequence[str] | None:
        """The digest and entry of the command that had this id."""
        with explained():
            cursor = self._reader.connection.cursor()
            cursor.execute(SENT_BEFORE, (campaign, seat, command_id))
            rows = cursor.fetchall()
        return rows[0] if rows else None

    @contextmanager
    def log(
        self,
        campaign: str,
        seat: str | None,
        limit: int,
        after: int | None = None,
        skip: Collection[str] = (),
    ) -> Iterator[Iterable[Row[Any, Any]]]:
        """Oldest first `after` a seq, else newest first, read as they are needed."""
        query = log_query(campaign, seat, skip)
        if after is None:
            query = query.order_by(ENTRY.c.seq.desc())
        else:
            query = query.where(ENTRY.c.seq > after).order_by(ENTRY.c.seq)
        with explained(), self._reader.execute(query.limit(limit)) as rows:
            yield rows

    def history(self, campaign: str, first: int, last: int) -> Sequence[Row[Any]]:
        """Entries with their snapshots, oldest first."""
        wanted = HISTORY.where(ENTRY.c.campaign == campaign, ENTRY.c.seq.between(first, last))
        return self._rows(wanted.order_by(ENTRY.c.seq))

    def latest_undoable(self, campaign: str, head: int) -> Row[Any] | None:
        standing = HISTORY.where(
            ENTRY.c.campaign == campaign,
            ENTRY.c.seq > head - UNDO_REACH,
            ENTRY.c.struck_by.is_(None),
            SNAPSHOT.c.undoable,
        )
        rows = self._rows(standing.order_by(ENTRY.c.seq.desc()).limit(1))
        return rows[0] if rows else None
