"""Deleting a campaign, on a page that says which one it is."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from app.campaigns.entrance import returning_seats
from app.campaigns.overview import Listed, listed
from app.live.live_table import LiveTable
from app.live.templates import page
from app.routers import access
from app.routers.access import SEAT_COOKIE, Judging, campaigns_of
from app.routers.errors import status_of, wants_a_page
from app.routers.start.held_seats import own_campaigns
from app.rules.core.refusal import Forbidden, Refusal
from app.rules.core.state import JUDGE
from app.store.database import StoreError

router = APIRouter(include_in_schema=False)


def _to_delete(request: Request, caller: access.Caller) -> Listed:
    """The campaign under the title that the start page gives it."""
    if caller.seat.id != JUDGE:
        raise Forbidden("Only the first judge can delete the campaign.")
    row = caller.table.campaign
    found = [one for one in own_campaigns(request)[0] if one.row.id == row.id]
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
    for other in own_campaigns(request)[0] if access.is_host(request) else ():
        if other.row.name == one.row.name != other.title:
            with suppress(StoreError):  # it is damaged
                await campaigns.change(campaigns.table(other.row.id), name=other.title)
    await campaigns.delete(caller.table)
    response = RedirectResponse("/", 303)
    response.delete_cookie(SEAT_COOKIE + one.row.id)
    return response
