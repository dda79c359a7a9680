"""The pages before a table: the start page, the host's sign-in, deleting, and joining."""

import asyncio
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import StringConstraints
from starlette.datastructures import UploadFile

from app.auth.tokens import new_token, same_secret, tidy_invite
from app.campaigns.bringing_back import backed_up, brought_back
from app.campaigns.creation import game_called, imported_campaign, new_campaign
from app.campaigns.entrance import returning_seats
from app.campaigns.overview import Listed, listed
from app.live.live_table import LiveTable
from app.live.templates import page
from app.routers import access
from app.routers.access import (
    HOST_COOKIE,
    NOT_BY_TUNNEL,
    RETURN_COOKIE,
    SEAT_COOKIE,
    Hosting,
    Judging,
    address_of,
    campaigns_of,
    set_cookie,
)
from app.routers.api import Invite, Joining, NewCampaign
from app.routers.errors import status_of, wants_a_page
from app.routers.reach.inviting import invitation
from app.rules.adventures.shelf import key_for
from app.rules.core.refusal import Forbidden, Refusal
from app.rules.core.state import JUDGE, Seat
from app.rules.games import GAMES
from app.store.database import StoreError, explained
from app.store.export import LARGEST_FILE

router = APIRouter(include_in_schema=False)


class JoinForm(Joining):
    form_key: Annotated[str, StringConstraints(pattern=r"^([\w-]{32})?$")] = ""
    newcomer: bool = False  # they have said so, though a seat has their name


def _to_table(request: Request, table: LiveTable, token: str) -> Response:
    response = RedirectResponse(f"/campaigns/{table.campaign.id}", 303)
    set_cookie(request, response, SEAT_COOKIE + table.campaign.id, token)
    return response


def _caller(request: Request, campaign: str) -> access.Caller | None:
    with suppress(Refusal, StoreError):  # one damaged campaign must not hide the others
        return access.caller_at(request, campaign)
    return None


def _own_campaigns(request: Request) -> tuple[list[Listed], dict[str, Seat]]:
    """Those that this browser may know of, and the seats that it holds."""
    host, campaigns = access.is_host(request), campaigns_of(request)
    cookies = [name for name in request.cookies if name.startswith(SEAT_COOKIE)]
    held = (_caller(request, name.removeprefix(SEAT_COOKIE)) for name in cookies)
    seats = {caller.table.campaign.id: caller.seat for caller in held if caller}
    return listed(campaigns, [row for row in campaigns.rows() if host or row.id in seats]), seats


def _start_page(request: Request, refusal: Refusal | None = None) -> Response:
    host, (shown, seats) = access.is_host(request), _own_campaigns(request)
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
    return _to_table(request, *await campaigns.create(new_campaign(wanted.name, wanted.system)))


@router.post("/campaigns/demo")
async def try_a_game(
    request: Request, campaigns: Hosting, system: Annotated[str, Form()] = next(iter(GAMES))
) -> Response:
    table, token = await campaigns.create(new_campaign(game_called(system).demo_name, system))
    await table.arrange("demo", table.game.demo)
    return _to_table(request, table, token)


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
    return _to_table(request, *await campaigns.create(made))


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
    return _to_table(request, *await campaigns.create(made))


@router.post("/campaigns/{campaign}/judge")
async def take_the_judges_seat(request: Request, campaigns: Hosting, campaign: str) -> Response:
    table = campaigns.table(campaign)
    return _to_table(
        request, table, await campaigns.credentials.grant(campaign, JUDGE, new_token())
    )


def _to_delete(request: Request, caller: access.Caller) -> Listed:
    """The campaign under the title that the start page gives it."""
    if caller.seat.id != JUDGE:
        raise Forbidden("Only the first judge can delete the campaign.")
    row = caller.table.campaign
    found = [one for one in _own_campaigns(request)[0] if one.row.id == row.id]
    return (found or listed(campaigns_of(request), [row]))[0]  # a bearer token has no start page


def _delete_page(
    one: Listed, table: LiveTable, typed: str = "", mistake: Refusal | None = None
) -> Response:
    players = [seat.name for seat in returning_seats(table).values()]
    html = page("start/delete.html", one=one, players=players, typed=typed, mistake=mistake)
    return HTMLResponse(html, status_of(mistake) if mistake else 200)


@router.get("/campaigns/{campaign}/delete")
async def offer_to_delete(request: Request, caller: Judging) -> Response:
    return _delete_page(_to_delete(request, caller), caller.table)


@router.post("/campaigns/{campaign}/delete")
async def delete(request: Request, caller: Judging, name: Annotated[str, Form()] = "") -> Response:
    one = _to_delete(request, caller)
    if name.strip().casefold() not in (one.row.name.casefold(), one.title.casefold()):
        mistake = Refusal(f"That is not its name. Type “{one.title}”. Nothing was deleted.")
        if not wants_a_page(request):
            raise mistake
        return _delete_page(one, caller.table, name, mistake)
    campaigns = campaigns_of(request)
    # Its namesakes' numbers become part of their names, or they would all move up by one.
    for other in _own_campaigns(request)[0] if access.is_host(request) else ():
        if other.row.name == one.row.name != other.title:
            with suppress(StoreError):  # it is damaged
                await campaigns.change(campaigns.table(other.row.id), name=other.title)
    await campaigns.delete(caller.table)
    response = RedirectResponse("/", 303)
    response.delete_cookie(SEAT_COOKIE + one.row.id)
    return response


def _namesakes(table: LiveTable, name: str) -> list[Seat]:
    """Whatever the case and accents: "zoe" may be Zoë."""
    return [it for it in returning_seats(table).values() if key_for(it.name) == key_for(name)]


def _join_page(
    invite: str, table: LiveTable | None = None, name: str = "", refusal: Refusal | None = None
) -> Response:
    html = page(
        "pages/join.html",
        invite=table.invite if table else invite,
        campaign=table.campaign.name if table else "",
        returning=list(returning_seats(table).values()) if table else [],
        namesakes=_namesakes(table, name) if table and name else [],
        name=name,
        form_key=new_token(),
        problem=refusal,
    )
    return HTMLResponse(html, status_of(refusal) if refusal else 200)


@router.get("/join")
async def ask_for_invite(invite: Invite = "") -> Response:
    """A returning player who types the code is taken to its page, which has the names."""
    code = tidy_invite(invite)
    return RedirectResponse(f"/join/{code}", 303) if code else _join_page("")


@router.get("/join/{invite}")
async def invited(request: Request, invite: Invite) -> Response:
    campaigns = campaigns_of(request)
    try:
        campaign = campaigns.credentials.invited_to(invite, address_of(request))
    except Refusal as refusal:
        return _join_page(invite, refusal=refusal)
    entrance = access.entrance_of(request)
    if entrance.returns.withdraw(request.cookies.get(RETURN_COOKIE, "")):  # they left their word
        entrance.tell_all_judges()
    if _caller(request, campaign):
        return RedirectResponse(f"/campaigns/{campaign}", 303)
    return _join_page(invite, campaigns.table(campaign))


@router.post("/join")
async def join(request: Request, joining: Annotated[JoinForm, Form()]) -> Response:
    campaigns, table = campaigns_of(request), None
    try:
        table = campaigns.table(
            campaigns.credentials.invited_to(joining.invite, address_of(request))
        )
        if _caller(request, table.campaign.id):  # a second seat would cost them the first
            return RedirectResponse(f"/campaigns/{table.campaign.id}", 303)
        sure = joining.newcomer or campaigns.has_joined(table, joining.form_key)
        if table.campaign.door_open and not sure and _namesakes(table, joining.name):
            return _join_page(joining.invite, table, joining.name)
        seat, token = await campaigns.join(table, joining.name, joining.form_key)
    except Refusal as refusal:
        return _join_page(joining.invite, table, joining.name, refusal)
    with suppress(Refusal, StoreError):  # the seat is theirs even if no hand can be dealt
        if table.game.welcome:
            await table.perform(seat, table.game.welcome)
    response = _to_table(request, table, token)
    access.remember_invite(request, response, table)
    return response


@router.get("/seat/{link}")
async def offer_seat(request: Request, link: str) -> Response:
    """Only a page with a button, so that a chat app's preview does not use the link up."""
    table, seat = campaigns_of(request).linked_seat(link)
    return HTMLResponse(page("pages/seat.html", campaign=table.campaign.name, seat=seat.name))


@router.post("/seat/{link}")
async def take_seat(request: Request, link: str) -> Response:
    return _to_table(request, *await campaigns_of(request).hand_over(link))
