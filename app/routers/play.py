"""The table's page, the commands that its buttons send, and the campaign's settings."""

import asyncio
import time
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from pydantic import BaseModel, StringConstraints
from starlette.requests import HTTPConnection

from app.auth.tokens import new_link
from app.campaigns.creation import new_salt
from app.live.parts import Part, fingerprint
from app.live.printable import printable
from app.live.templates import macro, page
from app.routers import api
from app.routers.access import (
    SEAT_COOKIE,
    Judging,
    Seated,
    campaigns_of,
    entrance_of,
    is_outsider,
    set_cookie,
)
from app.rules.core.command import Name
from app.rules.core.lens import Look
from app.rules.core.refusal import Forbidden, Missing
from app.rules.core.state import JUDGE, Seat

router = APIRouter(prefix="/campaigns/{campaign}", include_in_schema=False)
CopyName = Annotated[str, StringConstraints(max_length=200)]


def origin_for_links(request: HTTPConnection) -> str:
    """Where a phone can reach this server: "localhost" would send it to itself."""
    entrance = entrance_of(request)
    if is_outsider(request):
        return entrance.tunnel.status.origin or f"https://{request.url.netloc}"
    if public := campaigns_of(request).settings.public_url:
        return public
    url = request.url
    try:
        local = url.hostname == "localhost" or ip_address(url.hostname or "").is_loopback
    except ValueError:
        local = False
    lan = entrance.room.origin if local else None
    return lan or f"{'https' if url.is_secure else 'http'}://{url.netloc}"


@router.get("")
async def table_page(request: Request, caller: Seated, campaign: str) -> Response:
    table, seat = caller.table, caller.seat
    with caller.working():
        look = table.broadcaster.opening_look(seat)
        screen = table.broadcaster.screen(seat, look, origin_for_links(request)).whole()
        log = table.broadcaster.log_html(seat)
    html = page(
        "pages/table.html",
        campaign=table.campaign,
        seat=seat,
        outsider=is_outsider(request),
        look=look,
        now=time.time(),
        screen=Markup(screen),
        log=Markup(log),
        loaded=f"{fingerprint(screen)} {fingerprint(log)}",
    )
    response = HTMLResponse(html)
    if token := request.cookies.get(SEAT_COOKIE + campaign):  # a long campaign outlives a cookie
        set_cookie(request, response, SEAT_COOKIE + campaign, token)
    return response


def _part_in(part: Part, wanted: str) -> Part | None:
    if part.id == wanted:
        return part
    return next(filter(None, (_part_in(inner, wanted) for inner in part.inner)), None)


@router.get("/copies")
async def copies(
    request: Request,
    caller: Seated,
    name: Annotated[list[CopyName], Query(max_length=4, default_factory=list)],
) -> list[str]:
    """For copies.js: parts of this seat's screen, as other looks would draw them."""
    drawn, origin = [], origin_for_links(request)
    for wanted, _, query in (one.partition("?") for one in name):
        look = Look({key: value[:64] for key, value in parse_qsl(query)})
        with caller.working():
            part = _part_in(caller.table.broadcaster.screen(caller.seat, look, origin), wanted)
            drawn.append(part.whole() if part else "")
        await asyncio.sleep(0)  # nobody is waiting for these, so commands go first
    return drawn


@router.get("/sheet/{name}")
async def printable_page(request: Request, caller: Seated, name: str) -> Response:
    look = Look({key: value[:64] for key, value in request.query_params.items()})
    with caller.working():
        return HTMLResponse(printable(caller.table, caller.seat, name, look))


@router.post("/commands", status_code=204, max_body_size=api.LARGEST_COMMAND)
async def command(request: Request, caller: Seated) -> Response:
    """The same JSON as the API takes. What it changed arrives by the socket."""
    await api.perform(request, caller, await request.body())
    return Response(status_code=204)


class SettingsForm(BaseModel):
    name: Name | None = None
    door_open: bool | None = None
    archived: bool | None = None
    new_invite: bool = False


@router.post("/settings", status_code=204)
async def change(
    request: Request, caller: Judging, wanted: Annotated[SettingsForm, Form()]
) -> None:
    values = wanted.model_dump(exclude_none=True, exclude={"new_invite"})
    if wanted.new_invite:
        values["salt"] = new_salt()
    if values:
        await campaigns_of(request).change(caller.table, **values)
    if wanted.new_invite:  # which ends the requests that came by the old one
        entrance_of(request).tell_judges(caller.table)


@router.post("/seats/{seat}/link")
async def seat_link(request: Request, caller: Judging, campaign: str, seat: str) -> Response:
    found = caller.table.state.get(seat)
    if not isinstance(found, Seat) or found.gone:
        raise Missing("There is no such seat at this table.")
    if seat == JUDGE and caller.seat.id != JUDGE:  # or a co-judge could never be unseated
        raise Forbidden("Only the first judge can hand on their own seat.")
    link = await campaigns_of(request).credentials.offer_seat(
        campaign, seat, new_link(caller.seat.id)
    )
    url = f"{origin_for_links(request)}/seat/{link}"
    tunnel = None if is_outsider(request) else entrance_of(request).tunnel.status.origin
    remote = tunnel and f"{tunnel}/seat/{link}"
    return HTMLResponse(macro("shared/seats.html", "hand_over")(found.name, url, remote))


router.add_api_route("/export", api.export)
