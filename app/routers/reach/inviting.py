"""The invite on the host's start page: the address in the room, and the link from the internet."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse

from app.campaigns.overview import public_views
from app.live.live_table import LiveTable
from app.live.templates import macro
from app.routers.access import Hosting, campaigns_of, entrance_of
from app.routers.play import origin_for_links
from app.rules.core.refusal import Refusal

router = APIRouter(prefix="/invitation/{campaign}", include_in_schema=False)


def invitation(request: Request, table: LiveTable) -> dict[str, Any]:
    """All that start/invitation.html shows."""
    entrance = entrance_of(request)
    connections = table.broadcaster.connections
    return {
        "see": public_views(table),
        "campaign": table.campaign,
        "invite": table.invite,
        "origin": origin_for_links(request),
        "public": campaigns_of(request).settings.public_url,
        "addresses": entrance.room.addresses,
        "on": entrance.tunnel.on,
        "status": entrance.tunnel.status,
        "here": {one.seat.id for one in connections if not one.outsider},
        "remote": {one.seat.id for one in connections if one.outsider},
        "waiting": entrance.waiting_at(table),
    }


def _panel(request: Request, table: LiveTable) -> Response:
    return HTMLResponse(macro("start/invitation.html", "panel")(invitation(request, table)))


@router.get("")
async def show(request: Request, campaigns: Hosting, campaign: str) -> Response:
    return _panel(request, campaigns.table(campaign))


@router.post("/address")
async def choose_address(
    request: Request, campaigns: Hosting, campaign: str, origin: Annotated[str, Form()]
) -> Response:
    table = campaigns.table(campaign)
    entrance_of(request).room.choose(origin)
    return _panel(request, table)


@router.post("/internet")
async def switch_internet(
    request: Request,
    campaigns: Hosting,
    campaign: str,
    wanted: Annotated[Literal["open", "fetch", "close"], Form()],
) -> Response:
    """The tunnel is the whole server's. `fetch` is the host's leave to download cloudflared."""
    table, tunnel = campaigns.table(campaign), entrance_of(request).tunnel
    if wanted == "close":
        tunnel.close()
    elif tunnel.port is None:
        raise Refusal("This server was started without a port for the tunnel.")
    else:
        tunnel.open(may_fetch=wanted == "fetch")
    return _panel(request, table)


@router.post("/seen", status_code=204)
async def put_news_away(request: Request, _: Hosting) -> None:
    entrance_of(request).tunnel.mark_seen()
