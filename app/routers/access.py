"""Who is asking. The API goes by bearer token, and the pages by cookie or bearer token."""

from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from ipaddress import IPv6Address
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from app.auth.tokens import Unknown
from app.campaigns.entrance import Entrance
from app.campaigns.registry import Campaigns
from app.live.live_table import LiveTable
from app.routers.reach.outsiders import OUTSIDER
from app.rules.core.refusal import Forbidden
from app.rules.core.state import Seat

HOST_COOKIE = "trailhand-host"
SEAT_COOKIE = "trailhand-seat-"
INVITE_COOKIE = "trailhand-invite"
RETURN_COOKIE = "trailhand-return"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


@dataclass(slots=True)
class Caller:
    """The seat that a request comes from, and its table."""

    table: LiveTable
    seat: Seat

    def working(self) -> AbstractContextManager[None]:
        """Charge the seat for the work inside."""
        return self.table.allowances.working(self.seat)


def campaigns_of(request: HTTPConnection) -> Campaigns:
    campaigns: Campaigns = request.app.state.campaigns
    return campaigns


def entrance_of(request: HTTPConnection) -> Entrance:
    entrance: Entrance = request.app.state.entrance
    return entrance


def is_outsider(request: HTTPConnection) -> bool:
    return OUTSIDER in request.scope


async def not_by_tunnel(request: HTTPConnection) -> None:
    """No key, link or cookie makes a host of somebody who comes through the tunnel."""
    if is_outsider(request):
        raise Forbidden("That cannot be done over the internet link. Use the host’s computer.")


def address_of(request: HTTPConnection) -> str:
    """Only for counting wrong guesses. One IPv6 customer has a whole /64 to guess from."""
    host = request.client.host if request.client else ""
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or address.exploded[:19])
    return host


def bearer(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _cookie(request: HTTPConnection, name: str) -> str | None:
    return None if request.scope["path"].startswith("/api/") else request.cookies.get(name)


def set_cookie(
    request: Request, response: Response, name: str, token: str, path: str = "/"
) -> None:
    public = campaigns_of(request).settings.public_url or ""
    tunnelled = public == f"https://{request.headers.get('host')}"
    secure = request.url.scheme == "https" or tunnelled
    response.set_cookie(
        name, token, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax"
    )


def remember_invite(request: Request, response: Response, table: LiveTable) -> None:
    """For the pages that may turn this browser away. It never learns a newer invite from them."""
    for path in (f"/campaigns/{table.campaign.id}", "/returning"):
        set_cookie(request, response, INVITE_COOKIE, table.invite, path)


def seat_token(request: HTTPConnection, campaign: str) -> str | None:
    return bearer(request) or _cookie(request, SEAT_COOKIE + campaign)


def caller_at(request: HTTPConnection, campaign: str) -> Caller:
    campaigns = campaigns_of(request)
    held = campaigns.credentials.seat_of(seat_token(request, campaign))
    if held is None and _cookie(request, SEAT_COOKIE + campaign):
        if not campaigns.exists(campaign):
            raise Unknown("This campaign has been deleted. Ask the judge for a new invite.")
        raise Unknown(
            "You have no seat at this table from here any more. "
            "It has moved to another phone or browser, or the judge has removed it."
        )
    if held is None:
        raise Unknown("You have no seat at this table. Ask the judge for an invite.")
    if held[0] != campaign:
        raise Forbidden("That token is for another campaign.")
    table = campaigns.table(campaign)
    return Caller(table, table.seat(held[1]))


async def seated(request: HTTPConnection, campaign: str) -> Caller:
    caller = caller_at(request, campaign)
    caller.table.allowances.work.check(caller.seat)
    return caller


async def judging(request: HTTPConnection, campaign: str) -> Caller:
    caller = await seated(request, campaign)
    if not caller.seat.judge:
        raise Forbidden("Only the judge can do that.")
    return caller


def is_host(request: HTTPConnection) -> bool:
    token = None if is_outsider(request) else _cookie(request, HOST_COOKIE)
    return campaigns_of(request).credentials.is_host(token)


async def hosting(request: HTTPConnection) -> Campaigns:
    await not_by_tunnel(request)
    campaigns, key = campaigns_of(request), bearer(request)
    if key is not None:
        campaigns.credentials.check_host_key(key, address_of(request))
    elif not is_host(request):
        raise Unknown("That takes the host key.")
    return campaigns


NOT_BY_TUNNEL = [Depends(not_by_tunnel)]
Seated = Annotated[Caller, Depends(seated)]
Judging = Annotated[Caller, Depends(judging)]
Hosting = Annotated[Campaigns, Depends(hosting)]
