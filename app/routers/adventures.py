"""Prep: listing adventures, saving a thing as it is typed, and an adventure's file."""

import asyncio
import json
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response

from app.campaigns import adventure_files
from app.routers import api, imports
from app.routers.access import Caller, Judging
from app.rules.adventures.carrying import WouldChange
from app.rules.adventures.kinds import SUFFIX, as_written
from app.rules.adventures.pieces import Adventure, Prepared
from app.rules.adventures.shelf import shelf_in
from app.rules.core.entry import Entry
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import every
from app.rules.core.words import some_of

router = APIRouter()
API, PAGE = "/api/campaigns/{campaign}/adventures", "/campaigns/{campaign}/adventures"
RAW = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.get(API)
async def list_adventures(caller: Judging) -> dict[str, Any]:
    """Each adventure with its things, whose `revision` a save must give."""
    state, catalogue = caller.table.state, caller.table.game.catalogue
    known = shelf_in(state, catalogue)

    def listed(adventure: Adventure) -> dict[str, Any]:
        things = [
            {"id": it.id, "kind": kind.id, "key": it.key, "revision": it.revision}
            | {"value": as_written(it.value)}
            for kind in catalogue.kinds
            for it in known.prepared(kind.id, adventure.id)
        ]
        scenery = sorted(adventure.scenery & state.keys())
        return {"id": adventure.id, "name": adventure.name, "things": things, "scenery": scenery}

    return {"adventures": [listed(adventure) for adventure in every(state, Adventure)]}


@router.post(
    "/campaigns/{campaign}/prep", max_body_size=api.LARGEST_COMMAND, include_in_schema=False
)
async def save_as_typed(request: Request, caller: Judging) -> dict[str, Any]:
    """A command, answered with what it made or changed, which the editor's next save builds on."""
    entry = await api.perform(request, caller, await request.body())
    thing = caller.table.state.get(entry.subject or "")
    return {"id": entry.subject, "revision": thing.revision if isinstance(thing, Prepared) else 0}


@router.get(API + "/{adventure}")
@router.get(PAGE + "/{adventure}", include_in_schema=False)
async def save_adventure(caller: Judging, adventure: str) -> Response:
    """An adventure as one file, with its maps and pictures."""
    name, file = await adventure_files.save(caller.table, adventure)
    saved_as = f"attachment; filename*=UTF-8''{quote(name + SUFFIX, safe='')}"
    headers = {"content-disposition": saved_as, "content-encoding": "identity"}
    return Response(file, headers=headers, media_type="application/octet-stream")


@router.post(
    API,
    max_body_size=adventure_files.LARGEST_FILE,
    openapi_extra={"requestBody": {"content": RAW}},
)
@router.post(PAGE, max_body_size=adventure_files.LARGEST_FILE, include_in_schema=False)
async def open_adventure(
    request: Request,
    caller: Judging,
    example: Annotated[str, Query(max_length=100)] = "",
    name: Annotated[str, Query(max_length=300)] = "",
    anyway: bool = False,
) -> dict[str, str | None]:
    """Open an adventure's file, a pack, or the `example` of that name that comes with the game."""
    table, examples = caller.table, caller.table.game.catalogue.examples
    if example and example not in examples:
        raise Missing(f"This game comes with no adventure called “{example}”.")
    file = examples[example].read_bytes() if example else await request.body()
    if not file:
        raise Refusal("That file is empty.")
    if file.startswith(b"%PDF-"):
        raise Refusal("That is a PDF. Upload it under “Paste a whole adventure”.")
    if file.startswith(b"PK") or name.endswith(SUFFIX) or "packs" not in table.game.readers:
        entry = await adventure_files.open_file(table, caller.seat.id, file, anyway)
    else:
        entry = await _open_pack(request, caller, file, name[-60:].strip() or "The pack", anyway)
    return {"id": entry.subject}


async def _open_pack(
    request: Request, caller: Caller, file: bytes, name: str, anyway: bool
) -> Entry:
    text, (pack,) = await asyncio.to_thread(imports.read, caller, "packs", file, name)
    warnings = [f"That pack replaces your adventure “{pack.name}”."] * pack.replaces
    warnings += [f"It touches {some_of(pack.used_by)}."] if pack.used_by else []
    if warnings and not anyway:
        raise WouldChange(" ".join(warnings))
    command = {"type": "add_pack", "text": text, "file": name}
    return await api.perform(request, caller, json.dumps(command).encode())
