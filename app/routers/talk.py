"""The older parts of the log, and pings on the map. Neither changes anything."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from app.routers.access import Seated, campaigns_of
from app.rules.common.pieces import Actor
from app.rules.core.command import Id
from app.rules.core.state import Seat
from app.rules.scenery.pieces import Place
from app.table.log_search import Found, look_back

router = APIRouter(prefix="/campaigns/{campaign}", include_in_schema=False)


class Older(BaseModel):
    html: str
    before: int | None


@router.get("/log")
async def older(
    request: Request,
    caller: Seated,
    before: Annotated[int, Query(ge=1, lt=2**53)] = 2**53 - 1,
    q: Annotated[str, Query(max_length=100)] = "",
) -> Older:
    table, seat = caller.table, caller.seat
    campaigns_of(request).commands.count((table.campaign.id, seat.id))
    before = min(before, table.history.head + 1)
    names = [who.name for who in table.state.values() if isinstance(who, Actor | Seat)] if q else []

    def search() -> Found:
        with caller.working():
            return look_back(table.store.folder, table.campaign.id, seat, before, q, names)

    found = await asyncio.to_thread(search)
    with caller.working():
        html = "".join(table.broadcaster.entry_html(*one) for one in found.entries)
    return Older(html=html, before=found.before)


class Ping(BaseModel):
    map: Id
    x: Place
    y: Place


@router.post("/pings", status_code=204)
async def ping(request: Request, caller: Seated, at: Ping) -> Response:
    campaigns_of(request).commands.count((caller.table.campaign.id, caller.seat.id))
    caller.table.broadcaster.ping(caller.seat, at.map, at.x, at.y)
    return Response(status_code=204)
