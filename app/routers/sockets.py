"""The two sockets: entries as JSON for programs, and HTML for the pages. Both only push."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field, StringConstraints, ValidationError

from app.auth.rate_limit import Limit, TooMany
from app.live.connection import TOO_SLOW, UNSEATED, Connection, Outbox
from app.live.live_table import LiveTable
from app.live.templates import build
from app.routers.access import caller_at, entrance_of, is_host, is_outsider
from app.routers.play import origin_for_links
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE, Seat

router = APIRouter()
SOCKETS_A_SEAT = 20
LOOKS_A_SECOND = 100
Word = Annotated[str, StringConstraints(max_length=64)]


class PageMessage(BaseModel):
    """What a page sends: its look if that changed, and a number to be answered with."""

    n: int = 0
    look: Annotated[dict[Word, Word], Field(max_length=30)] | None = None
    copied: Word = ""  # the id of a part that it now shows from a copy


@router.websocket("/api/campaigns/{campaign}/live")
async def entries(socket: WebSocket, campaign: str) -> None:
    try:
        caller_at(socket, campaign)
        await socket.accept()
        caller = caller_at(socket, campaign)  # again: the seat may have gone during the wait
    except Refusal:
        return await socket.close(1008)
    return await watch(socket, caller.table, caller.seat)


@router.websocket("/campaigns/{campaign}/live")
async def screen(socket: WebSocket, campaign: str) -> None:
    await socket.accept()  # even to refuse, or the page would never see the code
    try:
        caller = caller_at(socket, campaign)
    except Refusal:
        return await socket.close(UNSEATED)
    look = caller.table.broadcaster.opening_look(caller.seat)
    with suppress(ValidationError):
        first = PageMessage.model_validate_json(socket.query_params.get("opening", ""))
        look = Look(first.look or {})
    return await watch(socket, caller.table, caller.seat, look)


async def watch(
    socket: WebSocket,
    table: LiveTable,
    seat: Seat,
    look: Look | None = None,
    admitted_by: str = JUDGE,
) -> None:
    if look is not None and socket.query_params.get("build", build()) != build():
        return await socket.close(UNSEATED)  # the server was upgraded
    broadcaster, allowances = table.broadcaster, table.allowances
    if allowances.work.wait(seat):
        return await socket.close(TOO_SLOW)
    if len(own := broadcaster.connections_of(seat.id)) >= SOCKETS_A_SEAT:
        own[0].dismiss(1008)  # the oldest is the likeliest to be a dead phone's
    connection = Connection(Outbox(), seat, look, origin_for_links(socket))
    connection.admitted_by, connection.outsider = admitted_by, is_outsider(socket)
    connection.host = seat.judge and is_host(socket)
    try:
        with allowances.working(seat):
            broadcaster.admit(connection, socket.query_params.get("loaded", "").split())
            entrance_of(socket).tell(table, connection, even_nothing=False)
        async with asyncio.TaskGroup() as tasks:
            listening = tasks.create_task(_listen(socket, table, connection))
            # In this task, each frame would have to wake all the middleware above it.
            sending = tasks.create_task(connection.outbox.deliver(socket))
            sending.add_done_callback(lambda _: listening.cancel())
    finally:
        broadcaster.release(connection)


async def _listen(socket: WebSocket, table: LiveTable, connection: Connection) -> None:
    seat, pace = connection.seat, Limit(LOOKS_A_SECOND, 1, "")
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        began = time.monotonic()
        try:
            pace.count(None)
            sent = PageMessage.model_validate_json(message.get("text") or "")
        except ValidationError:
            continue
        except TooMany:
            return connection.dismiss(TOO_SLOW)
        if connection.look is None:
            continue
        if sent.look is not None:
            with table.allowances.working(seat):
                table.broadcaster.change_look(connection, Look(sent.look), sent.copied)
        connection.send(f'{{"n":{sent.n},"now":{time.time():.3f}}}')
        if sent.look is not None:  # looks can be queued up, so others get as long as this one took
            await asyncio.sleep(max(time.monotonic() - began, table.allowances.work.wait(seat)))
    return connection.dismiss(1000)
