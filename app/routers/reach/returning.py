"""A player on a new phone or address picks their name, and waits for the judge to let them in."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse

from app.auth.returns import GONE, WAIT_SECONDS, Return
from app.auth.tokens import new_link
from app.campaigns.entrance import returning_seats
from app.live.live_table import LiveTable
from app.live.templates import page
from app.routers import access
from app.routers.access import (
    RETURN_COOKIE,
    SEAT_COOKIE,
    address_of,
    campaigns_of,
    entrance_of,
    set_cookie,
)
from app.routers.api import Invite
from app.rules.core.refusal import Forbidden, Missing
from app.rules.core.state import JUDGE

router = APIRouter(include_in_schema=False)


@router.post("/join/{invite}")
async def ask(request: Request, invite: Invite, seat: Annotated[str, Form()] = "") -> Response:
    campaigns, entrance, address = campaigns_of(request), entrance_of(request), address_of(request)
    table = campaigns.table(campaigns.credentials.invited_to(invite, address))
    if seat not in returning_seats(table):
        raise Missing("There is no such seat at this table.")
    secret = entrance.returns.ask(table.campaign.id, table.invite, seat, address)
    entrance.returns.drop(request.cookies.get(RETURN_COOKIE, ""))  # one request to a browser
    entrance.tell_judges(table)
    asyncio.get_running_loop().call_later(WAIT_SECONDS + 1, entrance.tell_judges, table)
    response = RedirectResponse("/returning", 303)
    set_cookie(request, response, RETURN_COOKIE, secret)
    access.remember_invite(request, response, table)
    return response


def _own_request(request: Request) -> tuple[LiveTable, Return]:
    asked = entrance_of(request).returns.held_by(request.cookies.get(RETURN_COOKIE, ""))
    table = campaigns_of(request).table(asked.campaign)
    if asked.invite != table.invite or asked.seat not in returning_seats(table):
        raise Missing(GONE)
    if asked.answered and not asked.let_in_by:
        raise Forbidden("The judge did not let you in. Speak to them, and ask again.")
    return table, asked


@router.get("/returning")
async def wait(request: Request) -> Response:
    table, asked = _own_request(request)
    name = table.seat(asked.seat).name
    return HTMLResponse(
        page("start/waiting.html", campaign=table.campaign.name, name=name, asked=asked)
    )


@router.post("/returning")
async def collect(request: Request) -> Response:
    """The waiting page asks until it is given the seat, or refused."""
    campaigns, (table, asked) = campaigns_of(request), _own_request(request)
    if not asked.let_in_by:
        return Response(status_code=204)
    entrance_of(request).returns.drop(request.cookies[RETURN_COOKIE])
    link = new_link(asked.let_in_by)
    await campaigns.credentials.offer_seat(asked.campaign, asked.seat, link)
    _, token = await campaigns.hand_over(link)
    response = JSONResponse({"table": f"/campaigns/{table.campaign.id}"})
    set_cookie(request, response, SEAT_COOKIE + table.campaign.id, token)
    response.delete_cookie(RETURN_COOKIE)
    return response


@router.post("/campaigns/{campaign}/returns/{asked}", status_code=204)
async def answer(
    request: Request, campaign: str, asked: str, let_in: Annotated[bool, Form()] = False
) -> None:
    judge = JUDGE if access.is_host(request) else (await access.judging(request, campaign)).seat.id
    table, entrance = campaigns_of(request).table(campaign), entrance_of(request)
    try:
        entrance.returns.answer(table.invite, asked, judge if let_in else None)
    finally:  # a page that was cut off may still show a request that is over
        entrance.tell_judges(table)
