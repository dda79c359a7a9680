"""Portraits that players send for their own characters."""

import asyncio
from collections.abc import AsyncIterator

from app.pictures import uploads
from app.rules.common.pieces import Actor
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden
from app.rules.core.state import Seat
from app.rules.scenery.handouts import keep_portrait
from app.rules.scenery.pieces import Picture
from app.table.table import Table

LARGEST_PORTRAIT = 20 * 2**20
CONVERTING_SECONDS = 0.5  # what a seat is charged, since the work is done in another process


async def upload(
    table: Table, seat: Seat, subject: str, chunks: AsyncIterator[bytes], converting: asyncio.Lock
) -> Picture:
    """It is kept small, and replaces the last that was sent for them."""
    table.allowances.check_storage(seat)
    table.allowances.work.use(seat, CONVERTING_SECONDS)
    who = table.state.get(subject)
    if not isinstance(who, Actor) or not (seat.judge or who.seat == seat.id):
        raise Forbidden("You can give a portrait only to a character of your own.")
    picture, _, bodies = await uploads.receive(table, who.name, chunks, converting, small=True)
    table.allowances.log.use(seat, picture.weight)
    replaced: list[str] = []

    def keep(play: Play) -> None:
        replaced.extend(keep_portrait(play, picture, subject))

    await uploads.store(table, picture, bodies, keep)
    for picture_id in replaced:
        await uploads.drop(table, picture_id)
    return picture
