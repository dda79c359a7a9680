"""The recap of the latest night, as a page, as Markdown and as JSON, and the Journal's nights."""

import re

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from app.live.templates import macro, page
from app.routers.access import Caller, Seated
from app.rules.common.recap import Recap
from app.table import nights

router = APIRouter()


async def _recap(caller: Caller) -> Recap:
    return (await nights.read(caller.table, caller.working))[0].recap


@router.post("/campaigns/{campaign}/nights", status_code=204, include_in_schema=False)
async def read_nights(caller: Seated) -> None:
    """An open Journal asks for this, and gets the nights by its socket."""
    await nights.read(caller.table, caller.working, earlier=True)
    caller.table.broadcaster.refresh()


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
        ("Scenes", night.scenes),
        ("People met", night.people),
        ("Loot", night.loot),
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
