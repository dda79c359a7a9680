"""The recap of the latest night, as a page, as Markdown and as JSON."""

import asyncio
import re
from pathlib import Path
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from app.live.templates import macro, page
from app.routers.access import Caller, Seated
from app.rules.common.recap import Recap, recap
from app.rules.core.state import Seat, State
from app.store import log
from app.table.codec import ENTRY
from app.table.table import Table

router = APIRouter()
BREAK_SECONDS = 6 * 3600  # a longer silence in the log ends a night
MOST_ENTRIES = 5000
ONLOOKER = Seat(id="", name="")  # a recap is for passing round, so it holds nobody's secrets
# With the log's head when it was made. A whole table reads the same one as the night ends.
_LATEST: WeakKeyDictionary[Table, tuple[int, Recap]] = WeakKeyDictionary()


def _last_night(folder: Path, campaign: str, head: int, state: State) -> Recap:
    entries, later = [], None
    seqs = range(head + 1 - MOST_ENTRIES, head + 1)
    with log.backwards(folder, campaign, None, seqs, (), ()) as rows:
        for body, struck_by in rows:
            entry = ENTRY.validate_json(body)
            seen = None if struck_by else entry.seen_by(ONLOOKER)
            if later is not None and later - entry.at > BREAK_SECONDS:
                break
            if later is not None or entry.rolls:  # shopping the next morning starts no new night
                later = entry.at
            entries += [seen] if seen else []
    return recap(entries[::-1], state)


async def _recap(caller: Caller) -> Recap:
    table = caller.table
    head, kept = table.history.head, _LATEST.get(table)
    if kept is None or kept[0] != head:
        state = {piece.id: piece for piece in table.state.values() if not piece.secret}

        def read() -> Recap:
            with caller.working():
                return _last_night(table.store.folder, table.campaign.id, head, state)

        kept = _LATEST[table] = head, await asyncio.to_thread(read)
    return kept[1]


@router.get("/api/campaigns/{campaign}/recap")
async def recap_json(caller: Seated) -> Recap:
    return await _recap(caller)


@router.get("/campaigns/{campaign}/recap", include_in_schema=False)
async def recap_page(caller: Seated) -> Response:
    campaign = caller.table.campaign
    content = Markup(macro("pages/recap.html", "page")(campaign, await _recap(caller)))
    return HTMLResponse(
        page("pages/paper.html", title="Recap", campaign=campaign, stylesheets=(), content=content)
    )


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_{}\[\]<>#|&~!]|^[-+]|(?<=^\d)[.)]", r"\\\g<0>", " ".join(text.split()))


@router.get("/campaigns/{campaign}/recap.md", include_in_schema=False)
async def recap_markdown(caller: Seated) -> Response:
    night, lines = await _recap(caller), [f"# {_plain(caller.table.campaign.name)}"]
    for heading, items in (
        ("The story", night.story),
        ("The dead", [f"{name}: {cause}" for name, cause in night.deaths]),
        ("Kills", [f"{name}: {count}" for name, count in night.kills]),
        ("Best rolls", night.best),
        ("Worst rolls", night.worst),
        ("The dice", [f"{one.name}: {one.count} thrown, {one.verdict}" for one in night.luck]),
    ):
        lines += ["", f"## {heading}", "", *(f"- {_plain(item)}" for item in items)] * bool(items)
    headers = {"content-disposition": 'attachment; filename="recap.md"'}
    return Response("\n".join([*lines, ""]), headers=headers, media_type="text/markdown")
