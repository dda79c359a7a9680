"""Taking a seat, by an invite or by a seat's link."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import StringConstraints

from app.auth.tokens import new_token, tidy_invite
from app.campaigns.entrance import returning_seats
from app.live.live_table import LiveTable
from app.live.templates import page
from app.routers import access
from app.routers.access import RETURN_COOKIE, address_of, campaigns_of
from app.routers.api import Invite, Joining
from app.routers.errors import status_of
from app.routers.start.held_seats import seated_at, to_table
from app.rules.adventures.shelf import key_for
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat
from app.store.database import StoreError

router = APIRouter(include_in_schema=False)


class JoinForm(Joining):
    form_key: Annotated[str, StringConstraints(pattern=r"^([\w-]{32})?$")] = ""
    newcomer: bool = False  # they have said so, though a seat has their name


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
    if seated_at(request, campaign):
        return RedirectResponse(f"/campaigns/{campaign}", 303)
    return _join_page(invite, campaigns.table(campaign))


@router.post("/join")
async def join(request: Request, joining: Annotated[JoinForm, Form()]) -> Response:
    campaigns, table = campaigns_of(request), None
    try:
        table = campaigns.table(
            campaigns.credentials.invited_to(joining.invite, address_of(request))
        )
        if seated_at(request, table.campaign.id):  # a second seat would cost them the first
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
    response = to_table(request, table, token)
    access.remember_invite(request, response, table)
    return response


@router.get("/seat/{link}")
async def offer_seat(request: Request, link: str) -> Response:
    """Only a page with a button, so that a chat app's preview does not use the link up."""
    table, seat = campaigns_of(request).linked_seat(link)
    return HTMLResponse(page("pages/seat.html", campaign=table.campaign.name, seat=seat.name))


@router.post("/seat/{link}")
async def take_seat(request: Request, link: str) -> Response:
    return to_table(request, *await campaigns_of(request).hand_over(link))
