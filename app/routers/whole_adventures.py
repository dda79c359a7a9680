"""The preview of a whole adventure, from text, Markdown or a PDF."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic_core import to_json

from app.pdf.reading import LARGEST_PDF, discard_pictures, keep_pictures, read_pdf
from app.routers import imports
from app.routers.access import Caller, Judging
from app.routers.adventures import RAW
from app.routers.api import LARGEST_COMMAND
from app.rules.common.pasted_text import LARGEST
from app.rules.core.command import Ids
from app.rules.core.refusal import Refusal
from app.rules.importers.adventures.items import FoundAdventure
from app.rules.importers.adventures.reader import TOO_MUCH, read_adventure

router = APIRouter()
ROUTE = "/campaigns/{campaign}/previews/adventures"
NOT_READ = "That is a Word file or an archive. Save the adventure as a PDF, or paste its text."


@router.post(
    f"/api{ROUTE}", max_body_size=LARGEST_PDF, openapi_extra={"requestBody": {"content": RAW}}
)
@router.post(ROUTE, max_body_size=LARGEST_PDF, include_in_schema=False)
async def preview_adventure(request: Request, caller: Judging) -> Response:
    """Read text, Markdown or a PDF, for `add_adventures`. A PDF's pictures are uploaded."""
    chunks, start = request.stream(), b""
    async for chunk in chunks:
        if len(start := start + chunk) > LARGEST:
            break
    if b"%PDF-" in start[:1024]:
        found = await _from_pdf(request, caller, _after(start, chunks))
    elif start.startswith(b"PK\x03\x04"):
        raise Refusal(NOT_READ)
    elif len(start) > LARGEST:
        raise Refusal(imports.TOO_LARGE)
    else:
        game, state = caller.table.game, dict(caller.table.state)
        found = await asyncio.to_thread(lambda: read_adventure(imports.decoded(start), game, state))
    answer = to_json({"items": [found]})
    if len(answer) > LARGEST_COMMAND * 0.9:
        raise Refusal(TOO_MUCH)
    return Response(answer, media_type="application/json")


@router.post(f"{ROUTE}/discard", status_code=204, include_in_schema=False)
async def discard_preview(caller: Judging, pictures: Annotated[Ids, Body(embed=True)]) -> None:
    await discard_pictures(caller.table, pictures)


async def _after(start: bytes, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield start
    async for chunk in chunks:
        yield chunk


async def _from_pdf(
    request: Request, caller: Caller, chunks: AsyncIterator[bytes]
) -> FoundAdventure:
    table = caller.table
    read = await read_pdf(table, chunks, request.app.state.converting)

    async def with_pictures(ids: list[str]) -> FoundAdventure:
        return await asyncio.to_thread(
            read_adventure, read.markdown, table.game, dict(table.state), ids
        )

    found = await with_pictures(list(read.pictures))
    try:
        await keep_pictures(table, read, found.pictures)
    except Refusal:
        found = await with_pictures([it for it in read.pictures if it in table.state])
        read.warnings.append("Some pictures are left out, since the campaign has no room for them.")
    left_out = tuple(dict.fromkeys((*read.left_out, *found.left_out)))
    warnings = (*read.warnings, *found.warnings)
    return found.model_copy(update={"left_out": left_out, "warnings": warnings})
