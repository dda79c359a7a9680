"""What the host's start page says of each campaign."""

from dataclasses import dataclass
from datetime import date, datetime
from itertools import count

from pydantic import ValidationError

from app.campaigns.registry import Campaigns
from app.live.audience import TV, Audience, TableReader
from app.live.live_table import LiveTable
from app.live.table_views import Views, views_for
from app.rules.core.words import counted
from app.store.tables import CampaignRow
from app.table.codec import ENTRY


@dataclass(slots=True)
class Listed:
    row: CampaignRow
    title: str
    played: float
    latest: str  # the last line of its log

    @property
    def begun(self) -> datetime:
        return datetime.fromtimestamp(self.row.created)

    @property
    def when(self) -> str:
        day = date.fromtimestamp(self.played)
        days = (date.today() - day).days
        if days < 2:
            return "yesterday" if days == 1 else "today"
        if days < 14:
            return f"{counted(days, 'day')} ago"
        return f"{counted(days // 7, 'week')} ago" if days < 60 else f"in {day:%B %Y}"


def listed(campaigns: Campaigns, newest_first: list[CampaignRow]) -> list[Listed]:
    """The last played comes first. A later campaign of the same name is numbered."""
    names, given, found = {row.name for row in newest_first}, set[str](), []
    for row in reversed(newest_first):
        title = row.name
        if title in given:
            numbered = (f"{row.name[:54]} ({n})" for n in count(2))
            title = next(one for one in numbered if one not in given and one not in names)
        given.add(title)
        found.append(Listed(row, title, *_last_played(campaigns, row)))
    return sorted(found, key=lambda one: -one.played)


def _last_played(campaigns: Campaigns, row: CampaignRow) -> tuple[float, str]:
    head = campaigns.store.head(row.id)
    try:
        entry = ENTRY.validate_json(campaigns.store.history(row.id, head, head)[0].body)
    except (IndexError, ValidationError):  # a new campaign, or a damaged one
        return row.created, ""
    seen = entry.seen_by(TV)  # players look at this screen to scan its code
    return max(entry.at, row.created), seen.summary if seen else ""


def public_views(table: LiveTable) -> Views:
    """What any player may see of a table."""
    return views_for(table, Audience(TableReader(table), False), lambda part, *args: "")
