"""Uploading pictures, and sending each to those who may see it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from app.pictures import portraits, tiles, uploads
from app.routers.access import Judging, Seated
from app.routers.tv import Viewing
from app.rules.core.refusal import Missing
from app.rules.scenery import handout_views, map_views
from app.rules.scenery.grounds.plans import Ready
from app.rules.scenery.pieces import Map
from app.store import pictures

router = APIRouter()
RAW = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
# What is at a picture's address never changes, but who may see it does: a browser asks each time.
ETAG = '"unchanged"'
REVALIDATED = {"cache-control": "private, no-cache", "etag": ETAG}
NO_SUCH = "There is no such picture."


class Uploaded(BaseModel):
    id: str
    url: str
    width: int
    height: int


@router.post(
    "/api/campaigns/{campaign}/images",
    max_body_size=uploads.LARGEST_UPLOAD,
    openapi_extra={"requestBody": {"required": True, "content": RAW}},
)
@router.post(
    "/campaigns/{campaign}/images", max_body_size=uploads.LARGEST_UPLOAD, include_in_schema=False
)
async def upload_image(
    request: Request,
    caller: Judging,
    campaign: str,
    name: Annotated[str, Query(max_length=300)] = "",
) -> Uploaded:
    """A picture or a Universal VTT file. No player can fetch it until it is shown."""
    name = " ".join("".join(filter(str.isprintable, name)).split())[:60] or "Picture"
    kept = await uploads.upload(caller.table, name, request.stream(), request.app.state.converting)
    url = f"/campaigns/{campaign}/images/{kept.id}"
    return Uploaded(id=kept.id, url=url, width=kept.width, height=kept.height)


@router.post(
    "/api/campaigns/{campaign}/portraits/{subject}",
    max_body_size=portraits.LARGEST_PORTRAIT,
    openapi_extra={"requestBody": {"required": True, "content": RAW}},
)
@router.post(
    "/campaigns/{campaign}/portraits/{subject}",
    max_body_size=portraits.LARGEST_PORTRAIT,
    include_in_schema=False,
)
async def upload_portrait(
    request: Request, caller: Seated, campaign: str, subject: str
) -> Uploaded:
    """A picture, which becomes the face of one of this seat's characters."""
    converting = request.app.state.converting
    kept = await portraits.upload(caller.table, caller.seat, subject, request.stream(), converting)
    url = f"/campaigns/{campaign}/images/{kept.id}"
    return Uploaded(id=kept.id, url=url, width=kept.width, height=kept.height)


@router.delete("/api/campaigns/{campaign}/images/{image}", status_code=204)
@router.delete("/campaigns/{campaign}/images/{image}", status_code=204, include_in_schema=False)
async def delete_image(caller: Judging, image: str) -> None:
    await uploads.delete(caller.table, image)


async def _send(request: Request, media_type: str, read: Callable[[], bytes | None]) -> Response:
    """Call it only once the seat is known to be allowed the picture."""
    if ETAG in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=REVALIDATED)
    body = await asyncio.to_thread(read)
    if body is None:  # deleted meanwhile
        raise Missing(NO_SUCH)
    uncompressed = {"content-encoding": "identity"}  # gzip would gain nothing
    return Response(body, headers=REVALIDATED | uncompressed, media_type=media_type)


@router.get("/campaigns/{campaign}/images/{image}", include_in_schema=False)
async def send_image(
    request: Request, caller: Viewing, campaign: str, image: str, small: bool = False
) -> Response:
    table, seat = caller.table, caller.seat
    if image not in table.broadcaster.audience_of(seat)(handout_views.fetchable, seat.id):
        raise Missing(NO_SUCH)
    name = pictures.file_name(image, small)
    read = partial(pictures.read, table.store.folder, campaign, name)
    return await _send(request, "image/webp", read)


@router.get("/campaigns/{campaign}/grounds/{ground}", include_in_schema=False)
async def send_ground(caller: Judging, ground: Ready, small: bool = False) -> Response:
    """A ready ground whole. Players get it in tiles, like any other map."""
    headers = {"cache-control": "private, max-age=3600", "content-encoding": "identity"}
    body = await asyncio.to_thread(tiles.ready_ground, ground, small)
    return Response(body, headers=headers, media_type="image/webp")


@router.get("/campaigns/{campaign}/maps/{map_id}/{name}", include_in_schema=False)
async def send_tile(
    request: Request, caller: Viewing, campaign: str, map_id: str, name: str
) -> Response:
    """Only the tiles that the present fog makes: an older one's address is dead."""
    table, see = caller.table, caller.table.broadcaster.audience_of(caller.seat)
    ground = see.get(Map, map_id) if map_id == see(map_views.on_table) else None
    tile = see(map_views.tiles, map_id).get(name) if ground else None
    if not (ground and tile):
        raise Missing(NO_SUCH)
    read = partial(tiles.painted, table.store.folder, campaign, ground, tile)
    return await _send(request, "image/jpeg", read)
