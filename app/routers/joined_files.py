"""Several scripts or stylesheets in one answer, which compresses better and loads sooner."""

from mimetypes import guess_type
from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.live.templates import STATIC, static_names
from app.rules.core.refusal import Missing

router = APIRouter(include_in_schema=False)


@router.get("/static/{folder}/joined")
async def joined(folder: str, files: Annotated[str, Query(max_length=400)] = "") -> Response:
    """The address is in their own folder, so that a stylesheet's relative links still hold."""
    names = dict.fromkeys(f"{folder}/{name}" for name in files.split(","))
    if not all(name in static_names() and name.endswith((".js", ".css")) for name in names):
        raise Missing("There is no such file.")
    text = b"\n".join((STATIC / name).read_bytes() for name in names)
    return Response(text, media_type=guess_type(files)[0])
