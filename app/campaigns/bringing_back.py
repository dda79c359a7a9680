"""Bringing one campaign back from a backup, as a copy, while the others stay as they are."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from io import BytesIO
from pathlib import Path

from app.campaigns.creation import CampaignData, imported_campaign
from app.rules.core.refusal import Missing
from app.store import backups
from app.store.export import write_export
from app.store.folder import prepare, scratch_in

NAME_KEPT = 38  # with the time after it, a name is still within its 60 characters


@dataclass
class BackedUp:
    id: str
    name: str
    system: str
    begun: datetime
    times: dict[str, datetime] = field(default_factory=dict)  # by the backup's file name


def backed_up(folder: Path) -> list[BackedUp]:
    """Every campaign in any backup, under its latest name. Deleted ones are there too."""
    found: dict[str, BackedUp] = {}
    for path, made in backups.newest_first(folder).items():
        # One that is damaged, or has just been pruned, must not hide the others.
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(backups.read_only_uri(path), uri=True)) as backup,
        ):
            rows = backup.execute("SELECT id, name, system, created FROM campaign ORDER BY created")
            for campaign, name, system, created in rows:
                one = BackedUp(campaign, name, system, datetime.fromtimestamp(created))
                found.setdefault(campaign, one).times[path.name] = made
    return list(found.values())


def brought_back(folder: Path, campaign: str, backup: str) -> CampaignData:
    """By way of an export from a scratch folder, so that it is upgraded and checked as one is."""
    path, export = folder / "backups" / backup, BytesIO()
    if (made := backups.newest_first(folder).get(path)) is None:
        raise Missing("That backup is no longer kept. Choose another.")
    with scratch_in(folder) as name:
        scratch = Path(name)
        backups.restore(scratch, path)
        prepare(scratch)
        write_export(scratch, campaign, export)
    data = imported_campaign(export.getvalue(), folder)
    old_name = data.campaign.name[:NAME_KEPT].rstrip()
    data.campaign.name = f"{old_name} (of {made.day} {made:%b}, {made:%H:%M})"
    return data
