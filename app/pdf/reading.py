"""An uploaded PDF becomes Markdown, and its pictures join the campaign's."""

import asyncio
import json
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from subprocess import DEVNULL

from pydantic import TypeAdapter

from app.pdf.pages import Extracted
from app.pictures import uploads
from app.rules.adventures.pieces import Adventure
from app.rules.core.refusal import Refusal
from app.rules.core.state import every
from app.rules.importers.adventures.items import FoundPicture
from app.rules.scenery.handouts import keep_picture
from app.rules.scenery.pieces import Map, Picture, Portrait
from app.store.database import explained
from app.store.folder import scratch_in
from app.table.table import Table

LARGEST_PDF = 200 * 2**20
READ_SECONDS = 120
EXTRACTED = TypeAdapter(Extracted)


@dataclass
class ReadPdf:
    markdown: str
    left_out: list[str]
    warnings: list[str]
    # By id: each picture's size, and its two files.
    pictures: dict[str, tuple[tuple[int, int], list[bytes]]] = field(default_factory=dict)


def read_folder(folder: Path) -> ReadPdf:
    """A thread waits for the process, since not every event loop on Windows can."""
    command = [sys.executable, "-P", "-m", "app.pdf.extract", str(folder)]
    try:
        with (folder / "found").open("w+b") as file:
            subprocess.run(
                command,
                stdin=DEVNULL,
                stdout=file,
                stderr=DEVNULL,
                timeout=READ_SECONDS,
                check=True,
            )
            file.seek(0)
            found = file.read()
    except subprocess.TimeoutExpired:
        raise Refusal(
            f"That PDF was not read in {READ_SECONDS} seconds. Split it up, or paste its text."
        ) from None
    except subprocess.CalledProcessError:
        raise Refusal("That PDF is damaged, or needs more memory than the server has.") from None
    if found.startswith(b'{"unfit"'):
        raise Refusal(json.loads(found)["unfit"])
    extracted = EXTRACTED.validate_json(found)
    read = ReadPdf(extracted.markdown, extracted.left_out, extracted.warnings)
    for name, size in extracted.sizes.items():
        files = (folder / f"{name}-{which}.webp" for which in ("full", "small"))
        read.pictures[name] = size, [file.read_bytes() for file in files]
    return read


async def read_pdf(table: Table, chunks: AsyncIterator[bytes], converting: asyncio.Lock) -> ReadPdf:
    """The lock is that of uploaded pictures, since either may take a gigabyte."""
    with explained(), scratch_in(table.store.folder) as folder:
        with Path(folder, "upload").open("wb") as file:
            async for chunk in chunks:
                await asyncio.to_thread(file.write, chunk)
        async with converting:
            read = await asyncio.to_thread(read_folder, Path(folder))
    for name in list(read.pictures):
        known = table.state.get(name)
        if known and not (isinstance(known, Picture) and not known.gone):  # deleted since
            other = secrets.token_hex(8)
            read.pictures[other] = read.pictures.pop(name)
            read.markdown = read.markdown.replace(f"(picture:{name})", f"(picture:{other})")
    return read


async def keep_pictures(table: Table, read: ReadPdf, named: tuple[FoundPicture, ...]) -> None:
    """Reading the same PDF again adds none, since their ids come from their bytes."""
    for found in (it for it in named if it.id not in table.state):
        (width, height), bodies = read.pictures[found.id]
        weight = sum(map(len, bodies))
        picture = Picture(id=found.id, name=found.name, width=width, height=height, weight=weight)
        await uploads.store(table, picture, bodies, partial(keep_picture, picture=picture))


async def discard_pictures(table: Table, ids: Iterable[str]) -> None:
    """Those of a preview that is not kept. The same PDF may have been kept before."""
    used = {key for adventure in every(table.state, Adventure) for key in adventure.scenery}
    used |= {ground.picture or "" for ground in every(table.state, Map)}
    used |= {face.picture for face in every(table.state, Portrait)}
    for key in set(ids) - used:
        picture = table.state.get(key)
        if isinstance(picture, Picture) and not (picture.gone or picture.shown_to):
            await uploads.delete(table, key)
