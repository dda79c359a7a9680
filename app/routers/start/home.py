"""The start page, and what the host does there: sign in, and make or open a campaign."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import UploadFile

from app.auth.tokens import new_token, same_secret
from app.campaigns.bringing_back import backed_up, brought_back
from app.campaigns.creation import game_called, imported_campaign, new_campaign
from app.campaigns.overview import Listed, listed
from app.live.templates import page
from app.routers import access
from app.routers.access import (
    HOST_COOKIE,
    NOT_BY_TUNNEL,
    Hosting,
    address_of,
    campaigns_of,
    set_cookie,
)
from app.routers.api import NewCampaign
from app.routers.errors import status_of
from app.routers.reach.inviting import invitation
from app.routers.start.held_seats import own_campaigns, to_table
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE
from app.rules.games import GAMES
from app.store.database import StoreError, explained
from app.store.export import LARGEST_FILE

router = APIRouter(include_in_schema=False)


def _start_page(request: Request, refusal: Refusal | None = None) -> Response:
    host, (shown, seats) = access.is_host(request), own_campaigns(request)
    html = page(
        "start/home.html" if host else "pages/start.html",
        campaigns=shown,
        seats=seats,
        problem=refusal,
        **(_for_the_host(request, shown) if host else {"outsider": access.is_outsider(request)}),
    )
    return HTMLResponse(html, status_of(refusal) if refusal else 200)


def _for_the_host(request: Request, shown: list[Listed]) -> dict[str, Any]:
    """The campaign that was asked for comes first, with its invite, or else the last played."""
    campaigns, entrance = campaigns_of(request), access.entrance_of(request)
    if entrance.tunnel.unseen:
        entrance.tunnel.mark_seen()
    context = {
        "now": datetime.now(),
        "tunnel_on": entrance.tunnel.on,
        "can_quit": not campaigns.settings.in_container,
    }
    for one in sorted(shown, key=lambda one: one.row.id != request.query_params.get("invite")):
        if not one.row.archived:
            with suppress(StoreError):  # it is damaged
                it = invitation(request, campaigns.table(one.row.id))
                return context | {"first": one, "it": it}
    return context | {"first": None}


@router.get("/")
async def start(request: Request) -> Response:
    return _start_page(request)


async def _signed_in(request: Request) -> Response:
    response = RedirectResponse("/", 303)
    set_cookie(
        request, response, HOST_COOKIE, await campaigns_of(request).credentials.new_host_session()
    )
    return response


@router.get("/host/{token}", dependencies=NOT_BY_TUNNEL)
async def offer_host_link(request: Request, token: str) -> Response:
    """Only a page with a button, so that a chat app's preview is not signed in."""
    credentials = campaigns_of(request).credentials
    if access.is_host(request) or same_secret(token, credentials.own_browser_link):
        return await use_host_link(request, token)
    try:
        credentials.check_host_link(token)
    except Refusal as refusal:
        return _start_page(request, refusal)
    return HTMLResponse(page("pages/host.html"))


@router.post("/host/{token}", dependencies=NOT_BY_TUNNEL)
async def use_host_link(request: Request, token: str) -> Response:
    try:
        campaigns_of(request).credentials.use_host_link(token)
    except Refusal as refusal:
        return (
            RedirectResponse("/", 303) if access.is_host(request) else _start_page(request, refusal)
        )
    return await _signed_in(request)


@router.post("/host", dependencies=NOT_BY_TUNNEL)
async def use_host_key(request: Request, key: Annotated[str, Form()] = "") -> Response:
    try:
        campaigns_of(request).credentials.check_host_key(key, address_of(request))
    except Refusal as refusal:
        return _start_page(request, refusal)
    return await _signed_in(request)


@router.post("/campaigns")
async def create(
    request: Request, campaigns: Hosting, wanted: Annotated[NewCampaign, Form()]
) -> Response:
    return to_table(request, *await campaigns.create(new_campaign(wanted.name, wanted.system)))


@router.post("/campaigns/demo")
async def try_a_game(
    request: Request, campaigns: Hosting, system: Annotated[str, Form()] = next(iter(GAMES))
) -> Response:
    table, token = await campaigns.create(new_campaign(game_called(system).demo_name, system))
    await table.arrange("demo", table.game.demo)
    return to_table(request, table, token)


@router.post("/campaigns/import", max_body_size=LARGEST_FILE)
async def import_campaign(request: Request, campaigns: Hosting) -> Response:
    # Read here and not as a parameter, so that a stranger's upload is refused unread.
    with explained():  # a large upload is kept on disk as it comes
        async with request.form() as form:
            file = form.get("file")
            if not isinstance(file, UploadFile):
                raise Refusal("Choose an exported campaign to import.")
            sent = await file.read()
    made = await asyncio.to_thread(imported_campaign, sent, campaigns.store.folder)
    return to_table(request, *await campaigns.create(made))


@router.get("/backups")
async def list_backups(campaigns: Hosting) -> Response:
    found = await asyncio.to_thread(backed_up, campaigns.store.folder)
    present = {one.row.id: one.title for one in listed(campaigns, campaigns.rows())}
    return HTMLResponse(page("start/backups.html", backed_up=found, present=present))


@router.post("/backups")
async def bring_back(
    request: Request,
    campaigns: Hosting,
    campaign: Annotated[str, Form()],
    backup: Annotated[str, Form()],
) -> Response:
    made = await asyncio.to_thread(brought_back, campaigns.store.folder, campaign, backup)
    return to_table(request, *await campaigns.create(made))


@router.post("/campaigns/{campaign}/judge")
async def take_the_judges_seat(request: Request, campaigns: Hosting, campaign: str) -> Response:
    table = campaigns.table(campaign)
    return to_table(request, table, await campaigns.credentials.grant(campaign, JUDGE, new_token()))
