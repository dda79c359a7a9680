"""Backups through SQLite's own backup API, since copying a live file can lose tables."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from app.store.database import DATABASE, HOST_KEY, StoreError, explained, reading, revision_of

if sys.platform == "darwin":
    import fcntl

KEEP_LATEST, KEEP_DAYS = 24, 30
STAMP = "%Y-%m-%d-%H%M%S"  # in UTC, at the start of a backup's name


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync only reaches the drive's cache
        with suppress(OSError):  # some network drives cannot do more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def whole_or_not_at_all(path: Path) -> Iterator[Path]:
    """Write beside the path, and put the file in place only once it is all on disk."""
    with explained():
        if path.is_dir():
            raise StoreError(f"{path} is a folder. Give the name of a file to write.")
        partial = path.with_name(f"{path.name}.partial")
        try:
            _discard(partial)
            partial.touch(mode=0o600)
            yield partial
            with partial.open("rb+") as written:
                _sync(written.fileno())
            partial.replace(path)
        finally:
            _discard(partial)


def _with_journals(database: Path) -> list[Path]:
    """The file and its journals. SQLite would apply a stray journal to the next such file."""
    paths = (Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm", "-journal"))
    return [path for path in paths if path.exists()]


def _discard(database: Path) -> None:
    for path in _with_journals(database):
        path.unlink()


def check_target(folder: Path, target: Path) -> None:
    own = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", HOST_KEY)
    if target.resolve() in {(folder / name).resolve() for name in own}:
        raise StoreError(f"{target} is one of Trailhand’s own files. Choose another name.")


def _copy(source: sqlite3.Connection, target: Path) -> None:
    with closing(source), closing(sqlite3.connect(target)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # one file, to carry anywhere
        if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise StoreError("The database file is damaged, so nothing was changed.")


def back_up(folder: Path, reason: str, target: Path | None = None) -> Path:
    if not (folder / DATABASE).exists():
        raise StoreError(f"There is no Trailhand database in {folder}.")
    target = target or _named(folder, reason)
    check_target(folder, target)
    with whole_or_not_at_all(target) as partial:
        _copy(sqlite3.connect(folder / DATABASE), partial)
    return target


def _named(folder: Path, reason: str) -> Path:
    with explained():
        (folder / "backups").mkdir(exist_ok=True)
    return folder / "backups" / f"{datetime.now(UTC):{STAMP}-%f}-{reason}.sqlite"


def newest_first(folder: Path) -> dict[Path, datetime]:
    """The backups that Trailhand named, each with the local time at which it was made."""
    found = {}
    for path in sorted((folder / "backups").glob("*.sqlite"), reverse=True):
        with suppress(ValueError):
            made = datetime.strptime("-".join(path.name.split("-")[:4]), STAMP)
            found[path] = made.replace(tzinfo=UTC).astimezone()
    return found


def prune(folder: Path) -> None:
    """Of the scheduled backups, keep the latest, and the last of each day that has any."""
    scheduled = sorted((folder / "backups").glob("*-auto.sqlite"), reverse=True)
    last_of_day = {path.name[:10]: path for path in reversed(scheduled)}
    keep = {*scheduled[:KEEP_LATEST], *list(last_of_day.values())[-KEEP_DAYS:]}
    for path in set(scheduled) - keep:
        path.unlink(missing_ok=True)


def sweep(folder: Path) -> None:
    """Remove the partial files that a killed process left. The caller holds the lock."""
    for pattern in ("backups/*.sqlite.partial*", f"{DATABASE}.partial*", f"{HOST_KEY}.partial"):
        for path in folder.glob(pattern):
            path.unlink(missing_ok=True)


def _progress(database: Path) -> list[object]:
    """It differs after any play, since every change of a piece comes with an entry."""
    heads = "SELECT *, (SELECT max(seq) FROM entry WHERE campaign = id) FROM campaign ORDER BY id"
    seats = "SELECT hash FROM token WHERE campaign IS NOT NULL ORDER BY hash"
    with reading(database) as connection:
        return [*connection.execute(heads), *connection.execute(seats)]


def missed(folder: Path) -> bool:
    """Whether the database holds play that the latest scheduled backup lacks, as after a kill."""
    latest = max((folder / "backups").glob("*-auto.sqlite"), default=None)
    try:
        return _progress(folder / DATABASE) != (_progress(latest) if latest else [])
    except (StoreError, sqlite3.Error):  # one that cannot be read is as good as none
        return True


def read_only_uri(path: Path) -> str:
    """`Path.as_uri` would make a network share's server the URI's host, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def restore(folder: Path, backup: Path) -> Path | None:
    """Put a backup in place, and say where the old database went. The caller holds the lock."""
    if not backup.is_file():
        raise StoreError(f"There is no file {backup}.")
    database, kept = folder / DATABASE, None
    with whole_or_not_at_all(database) as partial:
        _copy(sqlite3.connect(read_only_uri(backup), uri=True), partial)
        if revision_of(partial) is None:
            raise StoreError("That file is empty, so nothing was changed.")
        if database.exists():
            # Moved and not copied, so that a damaged database can be replaced too.
            kept = _named(folder, "before-restore")
            for old in _with_journals(database):
                old.replace(f"{kept}{old.name.removeprefix(DATABASE)}")
        _discard(database)
    return kept
