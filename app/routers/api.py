"""The JSON API."""

import asyncio
import time
from io import BytesIO
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import BaseModel, StringConstraints
from pydantic_core import to_json

from app.campaigns.creation import imported_campaign, new_campaign
from app.routers.access import Caller, Hosting, Judging, Seated, address_of, campaigns_of
from app.rules.core.command import Id, Name
from app.rules.core.entry import Entry
from app.rules.core.refusal import Refusal
from app.store.export import LARGEST_FILE, write_export
from app.table.codec import entry_json
from app.table.table import Table

router = APIRouter(prefix="/api")
LARGEST_BODY = 256 * 2**10
LARGEST_COMMAND = 4 * 2**20  # a judge's, which may carry all of a preview's items
Invite = Annotated[str, StringConstraints(max_length=300)]


class NewCampaign(BaseModel):
    name: Name
    system: Id = "dark-trails"


class Joining(BaseModel):
    invite: Invite
    name: Name


def _json(answer: object) -> Response:
    return Response(to_json(answer), media_type="application/json")


def _body(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


def _created(table: Table, token: str) -> Response:
    return _json({"id": table.campaign.id, "token": token, "invite": table.invite})


@router.get("/campaigns")
async def list_campaigns(campaigns: Hosting) -> Response:
    shown = {"id", "name", "system", "archived"}
    return _json({"campaigns": [row.model_dump(include=shown) for row in campaigns.rows()]})


@router.post("/campaigns")
async def create_campaign(campaigns: Hosting, wanted: NewCampaign) -> Response:
    return _created(*await campaigns.create(new_campaign(wanted.name, wanted.system)))


@router.post(
    "/campaigns/import",
    max_body_size=LARGEST_FILE,
    openapi_extra=_body("application/octet-stream", {"type": "string", "format": "binary"}),
)
async def import_campaign(campaigns: Hosting, request: Request) -> Response:
    made = await asyncio.to_thread(imported_campaign, await request.body(), campaigns.store.folder)
    return _created(*await campaigns.create(made))


@router.post("/join")
async def join(request: Request, joining: Joining) -> Response:
    campaigns = campaigns_of(request)
    table = campaigns.table(campaigns.credentials.invited_to(joining.invite, address_of(request)))
    seat, token = await campaigns.join(table, joining.name)
    return _json({"campaign": table.campaign.id, "seat": seat, "token": token})


def _expired(request: Request) -> bool:
    """A page says when it will give a tap up, so that one held up in the network never fires."""
    try:
        return time.time() > float(request.headers.get("trailhand-expires", "inf"))
    except ValueError:
        raise Refusal("Trailhand-Expires must be a time, in seconds since 1970.") from None


async def perform(request: Request, caller: Caller, sent: bytes) -> Entry:
    table, seat = caller.table, caller.seat.id
    campaigns_of(request).commands.count((table.campaign.id, seat))
    if len(sent) > LARGEST_BODY and not caller.seat.judge:
        raise HTTPException(413, f"That is more than {LARGEST_BODY // 2**10} KiB.")
    table.allowances.check_storage(caller.seat)
    with caller.working():
        command = table.codec.command(sent)
    entry = await table.perform(seat, command, _expired(request))
    await asyncio.sleep(0)  # lets the sockets send their pushes ahead of the answer
    return entry


A_COMMAND = _body("application/json", {"$ref": "#/components/schemas/Command"})


@router.post(
    "/campaigns/{campaign}/commands", max_body_size=LARGEST_COMMAND, openapi_extra=A_COMMAND
)
async def command(request: Request, caller: Seated) -> Response:
    return _json(entry_json(await perform(request, caller, await request.body())))


@router.post("/campaigns/{campaign}/odds", openapi_extra=A_COMMAND)
async def odds(request: Request, caller: Seated) -> Response:
    table, seat = caller.table, caller.seat.id
    campaigns_of(request).commands.count((table.campaign.id, seat))
    sent = await request.body()
    with caller.working():
        return _json({"outcomes": table.odds(seat, table.codec.command(sent))})


@router.get("/campaigns/{campaign}")
async def view(caller: Seated) -> Response:
    with caller.working():
        return _json(caller.table.broadcaster.view(caller.seat))


@router.get("/campaigns/{campaign}/log")
async def log(
    caller: Seated,
    after: Annotated[int, Query(ge=0, lt=2**53)] = 0,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
) -> Response:
    with caller.working():
        entries = caller.table.broadcaster.entries(caller.seat, limit, after)
        return _json({"entries": [entry_json(*found) for found in entries]})


@router.get("/campaigns/{campaign}/export")
async def export(caller: Judging) -> Response:
    table, file = caller.table, BytesIO()
    await asyncio.to_thread(write_export, table.store.folder, table.campaign.id, file)
    name = quote(f"{table.campaign.name}.trailhand.zip", safe="")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}"}
    headers["content-encoding"] = "identity"  # a zip gains nothing from gzip
    return Response(file.getvalue(), headers=headers, media_type="application/zip")
