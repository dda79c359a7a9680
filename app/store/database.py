"""Opening the database safely, and making or migrating its tables.

SQLAlchemy takes long to load, and a backup or an export has no use for it, so it loads late.
"""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from app.upgrades.steps import current_version

if TYPE_CHECKING:
    from sqlalchemy import Connection, Engine

DATABASE, HOST_KEY = "trailhand.sqlite", "host-key.txt"
BUSY_SECONDS = 30
_PACKAGE = Path(__file__).parent.parent
_INSTALLED = _PACKAGE / "_migrations"
MIGRATIONS = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "migrations"
CAUSES = {
    "SQLITE_FULL": "The disk is full",
    "SQLITE_READONLY": "The data folder is read-only",
    "SQLITE_CANTOPEN": "The file cannot be opened, or its folder is read-only",
    "SQLITE_IOERR": "The disk is full or failing",
    "SQLITE_CORRUPT": "The database file is damaged",
    "SQLITE_NOTADB": "The file is damaged, or is no Trailhand database",
    "SQLITE_BUSY": "Another program is holding the database",
}
SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: "The disk is full",
    errno.EFBIG: "The disk is full",
    errno.EROFS: "The folder is read-only",
    errno.EACCES: "The folder or file is read-only, or is another user’s",
    errno.EEXIST: "A file is where a folder should be",
}


class StoreError(Exception):
    """The disk or a file is at fault. The message is a sentence, and nothing was changed."""


@contextmanager
def explained() -> Iterator[None]:
    """Turn what SQLite and the system say of the disk into a sentence."""
    try:
        yield
    except OSError as error:
        place = f" ({str(error.filename).removesuffix('.partial')})" if error.filename else ""
        cause = SYSTEM_CAUSES.get(error.errno, error.strerror or str(error))
        raise StoreError(f"{cause}{place}, so nothing was changed.") from error
    except Exception as error:  # SQLite's own, or SQLAlchemy's with that as its `orig`
        name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
        if (known := CAUSES.get("_".join(name.split("_")[:2]))) is None:
            raise
        raise StoreError(f"{known}, so nothing was changed.") from error


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One read transaction, so that play can go on meanwhile."""
    with explained(), closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
        connection.execute("BEGIN")
        yield connection


def engine_for(path: Path, begin: str | None, foreign_keys: bool = True) -> "Engine":
    """With no `begin` statement, each read stands alone and sees the latest commit."""
    from sqlalchemy import URL, NullPool, create_engine, event

    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        poolclass=NullPool,
        connect_args={"check_same_thread": False, "timeout": BUSY_SECONDS},
    )

    @event.listens_for(engine, "connect")
    def _prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA fullfsync=ON")  # else macOS stops at the drive's cache
        connection.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")

    if begin:

        @event.listens_for(engine, "begin")
        def _begin(connection: "Connection") -> None:
            connection.exec_driver_sql(begin)

    return engine


def revisions() -> list[str]:
    """Oldest first, from the migrations' file names, since Alembic takes long to load."""
    return sorted(path.stem.partition("_")[0] for path in MIGRATIONS.glob("versions/*.py"))


def revision_of(path: Path) -> str | None:
    """None for an empty database. One from a later Trailhand is refused."""
    with closing(sqlite3.connect(path)) as connection:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not names:
            return None
        ours = {"alembic_version", "campaign", "piece"} <= names
        row = ours and connection.execute("SELECT version_num FROM alembic_version").fetchone()
        if not row:
            raise StoreError("That file is not a Trailhand database.")
        (revision,) = row
        if revision not in revisions() or _has_newer_data(connection, revision):
            raise StoreError("That database is from a newer Trailhand. Upgrade to open it.")
    return str(revision)


def _has_newer_data(connection: sqlite3.Connection, revision: str) -> bool:
    if revision == revisions()[0]:  # whose campaigns had no version yet
        return False
    query = "SELECT 1 FROM campaign WHERE version > ?"
    return connection.execute(query, (current_version(),)).fetchone() is not None


def is_current(revision: str | None) -> bool:
    return revision == revisions()[-1]


def create(path: Path) -> None:
    """The same tables as the migrations would make."""
    from app.store.tables import CampaignRow

    with engine_for(path, "BEGIN IMMEDIATE").begin() as connection:
        CampaignRow.metadata.create_all(connection)  # which all the tables share
        run = connection.exec_driver_sql
        run("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
        run("INSERT INTO alembic_version VALUES (?)", (revisions()[-1],))


def migrate(connection: "Connection") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.exec_driver_sql("DELETE FROM snapshot")
