"""Opening the running Trailhand by a second double-click, and quitting it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from app.desktop.instance import Instance
from app.live.templates import page
from app.routers.access import (
    HOST_COOKIE,
    NOT_BY_TUNNEL,
    Hosting,
    campaigns_of,
    is_host,
    set_cookie,
)
from app.rules.core.refusal import Refusal

router = APIRouter(include_in_schema=False, dependencies=NOT_BY_TUNNEL)
FAREWELL_SECONDS = 0.5  # for the last page to fetch its styles


def _instance(request: Request) -> Instance:
    instance: Instance = request.app.state.instance
    return instance


@router.get("/open/{token}")
async def open_again(request: Request, token: str) -> Response:
    response = RedirectResponse("/", 303)
    try:
        _instance(request).use_link(token)
    except Refusal:
        if not is_host(request):
            raise
    if not is_host(request):
        session = await campaigns_of(request).credentials.new_host_session()
        set_cookie(request, response, HOST_COOKIE, session)
    return response


@router.post("/quit")
async def quit_trailhand(
    request: Request, campaigns: Hosting, anyway: Annotated[bool, Form()] = False
) -> Response:
    if campaigns.settings.in_container:
        raise Refusal("Docker would only start it again. Stop it with `docker compose down`.")
    players = 0 if anyway else campaigns.players_connected()
    if not players:
        asyncio.get_running_loop().call_later(FAREWELL_SECONDS, _instance(request).quit)
    return HTMLResponse(page("pages/quit.html", players=players))
