"""The table's page, the commands that its buttons send, and the judge's housekeeping."""

import time
from ipaddress import ip_address
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from markupsafe import Markup
from pydantic import BaseModel
from starlette.requests import HTTPConnection

from app.auth.tokens import new_link
from app.live.printable import paper
from app.live.templates import macro, page
from app.routers import api
from app.routers.access import SEAT_COOKIE, Judging, Seated, campaigns_of, keep
from app.rules.core.command import Name
from app.rules.core.game import Look
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.core.state import JUDGE, Seat
from app.table.founding import new_salt

router = APIRouter(prefix="/campaigns/{campaign}", include_in_schema=False)


def origin_for_links(request: HTTPConnection) -> str:
    """Where a phone can reach this server: "localhost" would send it to itself."""
    if public := campaigns_of(request).settings.public_url:
        return public
    url = request.url
    try:
        local = url.hostname == "localhost" or ip_address(url.hostname or "").is_loopback
    except ValueError:
        local = False
    lan: str | None = request.app.state.lan_origin() if local else None
    return lan or f"{'https' if url.is_secure else 'http'}://{url.netloc}"


@router.get("")
async def table_page(request: Request, sitting: Seated, campaign: str) -> Response:
    table, seat = sitting.table, sitting.seat
    with sitting.working():
        look = table.broadcaster.opening_look(seat)
        screen = table.broadcaster.screen(seat, look, origin_for_links(request)).whole()
        log = table.broadcaster.log_html(seat)
    html = page(
        "pages/table.html",
        campaign=table.campaign,
        seat=seat,
        look=look,
        now=time.time(),
        screen=Markup(screen),
        log=Markup(log),
    )
    response = HTMLResponse(html)
    if token := request.cookies.get(SEAT_COOKIE + campaign):  # a long campaign outlives a cookie
        keep(request, response, SEAT_COOKIE + campaign, token)
    return response


@router.get("/sheet/{name}")
async def paper_page(request: Request, sitting: Seated, name: str) -> Response:
    look = Look({key: value[:64] for key, value in request.query_params.items()})
    with sitting.working():
        return HTMLResponse(paper(sitting.table, sitting.seat, name, look))


@router.post("/commands", status_code=204, max_body_size=api.LARGEST_COMMAND)
async def command(request: Request, sitting: Seated) -> Response:
    """The same JSON as the API takes. What it changed arrives by the socket."""
    await api.perform(request, sitting, await request.body())
    return Response(status_code=204)


class Housekeeping(BaseModel):
    name: Name | None = None
    door_open: bool | None = None
    archived: bool | None = None
    new_invite: bool = False


@router.post("/settings", status_code=204)
async def change(
    request: Request, sitting: Judging, wanted: Annotated[Housekeeping, Form()]
) -> None:
    values = wanted.model_dump(exclude_none=True, exclude={"new_invite"})
    if wanted.new_invite:
        values["salt"] = new_salt()
    if values:
        await campaigns_of(request).change(sitting.table, **values)


@router.post("/seats/{seat}/link")
async def seat_link(request: Request, sitting: Judging, campaign: str, seat: str) -> Response:
    found = sitting.table.state.get(seat)
    if not isinstance(found, Seat) or found.gone:
        raise Missing("There is no such seat at this table.")
    if seat == JUDGE and sitting.seat.id != JUDGE:  # or a co-judge could never be unseated
        raise Forbidden("Only the first judge can hand on their own seat.")
    link = await campaigns_of(request).credentials.offer_seat(
        campaign, seat, new_link(sitting.seat.id)
    )
    url = f"{origin_for_links(request)}/seat/{link}"
    return HTMLResponse(macro("shared/seats.html", "hand_over")(found.name, url))


@router.post("/delete")
async def delete(request: Request, sitting: Judging, name: Annotated[str, Form()] = "") -> Response:
    if sitting.seat.id != JUDGE:
        raise Forbidden("Only the first judge can delete the campaign.")
    if name.strip().casefold() != sitting.table.campaign.name.casefold():
        raise Refusal("To delete a campaign, type its name exactly. Nothing was deleted.")
    await campaigns_of(request).delete(sitting.table)
    response = RedirectResponse("/", 303)
    response.delete_cookie(SEAT_COOKIE + sitting.table.campaign.id)
    return response


router.add_api_route("/export", api.export)
