"""A campaign's pictures coming and going: uploads, deletions and imports."""

import asyncio
import json
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator, Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import Piece
from app.rules.scenery.handouts import discard_picture, keep_picture
from app.rules.scenery.pieces import Picture
from app.rules.scenery.sight.pieces import FloorPlan, plan_id
from app.store import pictures
from app.store.database import explained
from app.store.export import DAMAGED, BadExport
from app.store.folder import scratch_in
from app.table.table import Table

PLAN = TypeAdapter(FloorPlan)
LARGEST_UPLOAD = 100 * 2**20
CONVERTER, CONVERT_SECONDS = Path(__file__).with_name("convert.py"), 120


def file_names(picture_id: str) -> tuple[str, str]:
    return pictures.file_name(picture_id), pictures.file_name(picture_id, small=True)


def _convert(folder: Path) -> tuple[dict[str, Any], list[bytes]]:
    command = [sys.executable, "-P", str(CONVERTER), str(folder)]
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, timeout=CONVERT_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise Refusal(
            "The server ran out of memory, disk or time on that picture. Export it smaller."
        ) from None
    found = json.loads(done.stdout)
    if "unfit" in found:
        raise Refusal(found["unfit"])
    return found, [(folder / f"{size}.webp").read_bytes() for size in ("full", "small")]


async def receive(
    table: Table,
    name: str,
    chunks: AsyncIterator[bytes],
    converting: asyncio.Lock,
    small: bool = False,
) -> tuple[Picture, FloorPlan | None, list[bytes]]:
    """The lock lets one picture be converted at a time, since each may take a gigabyte."""
    with explained(), scratch_in(table.store.folder) as folder:
        with Path(folder, "upload").open("wb") as file:
            async for chunk in chunks:
                await asyncio.to_thread(file.write, chunk)
        async with converting:
            found, bodies = await asyncio.to_thread(_convert, Path(folder))
    if small:
        found, bodies = found["small"], [bodies[1]] * 2
    found |= {"id": secrets.token_hex(8), "name": name, "weight": sum(map(len, bodies))}
    drawn, _ = found.pop("plan", None), found.pop("small", None)
    picture = TypeAdapter(Picture).validate_python(found)
    plan = PLAN.validate_python(drawn | {"id": plan_id(picture.id)}) if drawn else None
    return picture, plan, bodies


async def store(
    table: Table, picture: Picture, bodies: list[bytes], keep: Callable[[Play], None]
) -> None:
    files = dict(zip(file_names(picture.id), bodies, strict=True))
    if table.closed:
        raise Missing("This campaign is no longer open.")
    # The bytes go first, so that no piece is ever without them.
    await table.store.change(lambda session: pictures.add(session, table.campaign.id, files))
    try:
        await table.arrange("upload", keep)
    except Refusal:
        await drop(table, picture.id)
        raise


async def upload(
    table: Table, name: str, chunks: AsyncIterator[bytes], converting: asyncio.Lock
) -> Picture:
    picture, plan, bodies = await receive(table, name, chunks, converting)

    def keep(play: Play) -> None:
        keep_picture(play, picture)
        if plan:
            play.add(plan)

    await store(table, picture, bodies, keep)
    return picture


async def delete(table: Table, picture_id: str) -> None:
    await table.arrange("upload", lambda play: discard_picture(play, picture_id))
    await drop(table, picture_id)


async def drop(table: Table, picture_id: str) -> None:
    names = file_names(picture_id)
    await table.store.change(lambda session: pictures.drop(session, table.campaign.id, names))


def imported(pieces: list[Piece], read: Callable[[str], bytes]) -> dict[str, bytes]:
    """The files of an export's pictures, once each is seen to be what an upload leaves."""
    from PIL import Image  # only here, to keep start-up quick

    from app.pictures.convert import FULL

    files = {}
    for picture in pieces:
        if isinstance(picture, Picture) and not picture.gone:
            for name in file_names(picture.id):
                files[name] = read(name)
                if max(Image.open(BytesIO(files[name]), formats=["WEBP"]).size) > FULL:
                    raise BadExport(DAMAGED)
    return files
