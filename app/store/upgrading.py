"""Bringing a database up to date: its tables by migrations, and its campaigns by the steps."""

import logging
import sqlite3
from pathlib import Path
from typing import cast

from pydantic_core import from_json, to_json

from app.store import backups
from app.store.database import DATABASE, StoreError, engine_for, is_current, migrate, reading
from app.upgrades.steps import current_version, upgraded_campaign

OUTDATED = "SELECT id, system, version FROM campaign WHERE version < ?"

log = logging.getLogger(__name__)


def outdated(folder: Path) -> list[str]:
    """The ids of the campaigns that have steps to take."""
    with reading(folder / DATABASE) as database:
        return [row[0] for row in database.execute(OUTDATED, (current_version(),))]


def upgrade(folder: Path, revision: str) -> None:
    """All in one transaction, which commits only once there is a backup from before it."""
    changed = not is_current(revision)
    if not changed and not outdated(folder):
        return
    # With foreign keys on, rebuilding a table would delete all its children.
    engine = engine_for(folder / DATABASE, "BEGIN IMMEDIATE", foreign_keys=False)
    with engine.begin() as connection:
        if changed:
            migrate(connection)
        database = cast(sqlite3.Connection, connection.connection.driver_connection)
        for campaign in database.execute(OUTDATED, (current_version(),)).fetchall():
            changed |= _try_campaign(database, *campaign)
        if database.execute("PRAGMA foreign_key_check").fetchone():
            raise StoreError("The upgrade would break the database, so nothing was changed.")
        if changed:
            # The backup has its own connection, so it copies the database as it was before.
            backups.back_up(folder, "before-upgrade")


def _try_campaign(database: sqlite3.Connection, campaign: str, system: str, version: int) -> bool:
    """A damaged campaign is left as it was, so that the others can still be played."""
    database.execute("SAVEPOINT campaign")
    try:
        _upgrade_campaign(database, campaign, system, version)
    except sqlite3.OperationalError:  # the disk's fault, not the campaign's
        raise
    except Exception as error:
        database.execute("ROLLBACK TO campaign")
        log.error("Campaign %s cannot be upgraded, and is left as it was: %r", campaign, error)
        return False
    return True


def _upgrade_campaign(
    database: sqlite3.Connection, campaign: str, system: str, version: int
) -> None:
    run = database.execute
    rows = run("SELECT kind, body FROM piece WHERE campaign = ?", (campaign,))
    data = upgraded_campaign(system, version, [(kind, from_json(body)) for kind, body in rows])
    run("DELETE FROM piece WHERE campaign = ?", (campaign,))
    database.executemany(
        "INSERT INTO piece (campaign, id, kind, body) VALUES (?, ?, ?, ?)",
        [(campaign, piece["id"], kind, to_json(piece).decode()) for kind, piece in data.rows],
    )
    if data.entry_changes:
        for (row,) in run("SELECT rowid FROM entry WHERE campaign = ?", (campaign,)).fetchall():
            (body,) = run("SELECT body FROM entry WHERE rowid = ?", (row,)).fetchone()
            body = to_json(data.upgraded_entry(from_json(body))).decode()
            run("UPDATE entry SET body = ? WHERE rowid = ?", (body, row))
    run("DELETE FROM snapshot WHERE campaign = ?", (campaign,))
    run("UPDATE campaign SET version = ? WHERE id = ?", (current_version(), campaign))
