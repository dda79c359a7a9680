"""The TV view. Its link holds a token that reads what all the players may see, and no more."""

import time
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from sqlmodel import col, delete
from starlette.requests import HTTPConnection

from app.auth.tokens import maker_of, new_link
from app.live.audience import TV
from app.live.connection import UNSEATED
from app.live.live_table import LiveTable
from app.live.templates import macro, page
from app.routers.access import Caller, Judging, caller_at, campaigns_of, is_outsider, set_cookie
from app.routers.play import origin_for_links
from app.routers.sockets import watch
from app.rules.core.lens import Look
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import still_judges
from app.store.tables import TokenRow

router = APIRouter(include_in_schema=False)
TV_COOKIE = "trailhand-tv-"


def _table_of(request: HTTPConnection, link: str | None) -> LiveTable:
    campaigns = campaigns_of(request)
    held = campaigns.credentials.seat_of(link)
    table = campaigns.table(held[0]) if held and held[1] == TV.id else None
    if table is None or not still_judges(table.state, maker_of(link or "")):
        raise Missing("That TV link has been switched off. Ask the judge for another.")
    return table


async def viewing(request: HTTPConnection, campaign: str) -> Caller:
    """A seat, or else a TV."""
    try:
        return caller_at(request, campaign)
    except Refusal:
        link = request.cookies.get(TV_COOKIE + campaign)
        if campaigns_of(request).credentials.seat_of(link) != (campaign, TV.id):
            raise
        return Caller(_table_of(request, link), TV)


Viewing = Annotated[Caller, Depends(viewing)]


@router.post("/campaigns/{campaign}/tv")
async def make_link(request: Request, caller: Judging, campaign: str) -> Response:
    link = await campaigns_of(request).credentials.grant(campaign, TV.id, new_link(caller.seat.id))
    path = f"/tv/{link}"
    return HTMLResponse(macro("scenery/tv.html", "link")(origin_for_links(request), path))


@router.post("/campaigns/{campaign}/tv/off")
async def end_links(request: Request, caller: Judging, campaign: str) -> Response:
    campaigns = campaigns_of(request)
    links = delete(TokenRow).where(col(TokenRow.campaign) == campaign, col(TokenRow.seat) == TV.id)
    await campaigns.store.change(lambda session: session.exec(links))
    campaigns.credentials.forget()
    for connection in caller.table.broadcaster.connections_of(TV.id):
        connection.dismiss(UNSEATED)
    return HTMLResponse("<p>Every TV link is switched off.</p>")


@router.get("/tv/{link}")
async def tv_page(request: Request, link: str) -> Response:
    table = _table_of(request, link)
    screen = Markup(table.broadcaster.screen(TV, Look(), origin_for_links(request)).whole())
    response = HTMLResponse(
        page(
            "scenery/tv_page.html",
            campaign=table.campaign,
            link=link,
            outsider=is_outsider(request),
            now=time.time(),
            screen=screen,
        )
    )
    set_cookie(request, response, TV_COOKIE + table.campaign.id, link)  # for the pictures
    return response


@router.websocket("/tv/{link}/live")
async def tv_socket(socket: WebSocket, link: str) -> None:
    await socket.accept()  # even to refuse, or the page would never see the code
    try:
        table = _table_of(socket, link)
    except Refusal:
        return await socket.close(UNSEATED)
    return await watch(socket, table, TV, Look(), maker_of(link))
