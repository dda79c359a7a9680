"""Previews of pasted and uploaded text. They change nothing: their buttons send commands."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, File, Form, Request, Response, UploadFile
from fastapi.responses import HTMLResponse
from pydantic_core import to_json

from app.live.templates import macro
from app.routers.access import Caller, Judging
from app.rules.adventures.pieces import Adventure
from app.rules.common.pasted_text import LARGEST, one_line, unfenced
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import Seat, every

ENCODINGS = ["utf-8", "windows-1252"]  # in this order, after any byte order mark

router = APIRouter()
RAW = {"content": {"text/plain": {"schema": {"type": "string"}}}, "required": True}
TOO_LARGE = f"That is more than {LARGEST // 2**20} MB. Bring it in parts."


def decoded(raw: bytes) -> str:
    from bs4.dammit import UnicodeDammit  # only here, to keep start-up quick

    text = UnicodeDammit(raw, user_encodings=ENCODINGS).unicode_markup
    if text is None or "\0" in text:
        raise Refusal("That is not a text file. Save it as plain text, or paste its words.")
    return text


def read(caller: Caller, kind: str, sent: bytes | str, file: str) -> tuple[str, Sequence[Any]]:
    if len(sent) > LARGEST:
        raise Refusal(TOO_LARGE)
    text = unfenced(decoded(sent) if isinstance(sent, bytes) else sent)
    return text, caller.table.game.read(kind, text, file, dict(caller.table.state))


@router.post(
    "/api/campaigns/{campaign}/previews/{kind}",
    max_body_size=2 * LARGEST,
    openapi_extra={"requestBody": RAW},
)
async def preview(request: Request, caller: Judging, kind: str) -> Response:
    """Read `stat-blocks`, `characters`, `tables`, `levels` or `packs`, and say what it is."""
    _, items = await asyncio.to_thread(read, caller, kind, await request.body(), "The pack")
    return Response(to_json({"items": items}), media_type="application/json")


@router.post(
    "/campaigns/{campaign}/previews/{kind}", max_body_size=2 * LARGEST, include_in_schema=False
)
async def preview_on_page(
    caller: Judging,
    kind: str,
    text: Annotated[str, Form()] = "",
    file: Annotated[UploadFile | None, File()] = None,
) -> Response:
    sent = await file.read() if file else text
    name = one_line((file and file.filename) or "")[-60:].strip() or "The pack"
    previews = f"{caller.table.game.templates}/judge_tools/previews.html"
    seats = [seat for seat in every(caller.table.state, Seat) if not seat.gone]

    def drawn() -> str:
        try:
            written, items = read(caller, kind, sent, name)
            return str(macro(previews, kind.replace("-", "_"))(items, seats, written, name))
        except Missing:
            raise
        except Refusal as refusal:
            refused = macro("shared/widgets.html", "refused")
            return str(refused(str(refusal))) if sent or file else ""

    return HTMLResponse(await asyncio.to_thread(drawn))


@router.get("/api/campaigns/{campaign}/packs/{pack}")
@router.get("/campaigns/{campaign}/packs/{pack}", include_in_schema=False)
async def pack_file(caller: Judging, pack: str, as_added: bool = False) -> Response:
    """A pack as a file. The judge's own foes, charts, powers and scenes are `own-pack`."""
    found = caller.table.game.pack_file(caller.table.state, pack)
    if found is None:
        raise Missing("There is no such pack in this campaign.")
    name, text = found
    if as_added and isinstance(home := caller.table.state[pack], Adventure):
        text = home.pack_text or text
    saved_as = f"attachment; filename*=UTF-8''{quote(f'{name}.yaml', safe='')}"
    return Response(text, headers={"content-disposition": saved_as}, media_type="application/yaml")
