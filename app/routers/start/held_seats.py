"""The seats that a browser holds by its cookies."""

from contextlib import suppress

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from app.campaigns.overview import Listed, listed
from app.live.live_table import LiveTable
from app.routers import access
from app.routers.access import SEAT_COOKIE, campaigns_of, set_cookie
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat
from app.store.database import StoreError


def to_table(request: Request, table: LiveTable, token: str) -> Response:
    response = RedirectResponse(f"/campaigns/{table.campaign.id}", 303)
    set_cookie(request, response, SEAT_COOKIE + table.campaign.id, token)
    return response


def seated_at(request: Request, campaign: str) -> access.Caller | None:
    with suppress(Refusal, StoreError):  # one damaged campaign must not hide the others
        return access.caller_at(request, campaign)
    return None


def own_campaigns(request: Request) -> tuple[list[Listed], dict[str, Seat]]:
    """Those that this browser may know of, and the seats that it holds."""
    host, campaigns = access.is_host(request), campaigns_of(request)
    cookies = [name for name in request.cookies if name.startswith(SEAT_COOKIE)]
    held = (seated_at(request, name.removeprefix(SEAT_COOKIE)) for name in cookies)
    seats = {caller.table.campaign.id: caller.seat for caller in held if caller}
    return listed(campaigns, [row for row in campaigns.rows() if host or row.id in seats]), seats
