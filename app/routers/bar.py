"""The command bar's preview, and the manual that `?` opens."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse

from app.live import manual
from app.live.templates import macro, page
from app.routers.access import Judging
from app.rules.bar.line import TypedLine
from app.rules.bar.preview import preview
from app.rules.core.refusal import Missing

router = APIRouter(include_in_schema=False)


@router.get("/campaigns/{campaign}/bar")
async def bar(caller: Judging, line: Annotated[str, Query(max_length=200)] = "") -> Response:
    """It changes nothing, and does not count as a command."""
    table = caller.table
    kind = table.codec.kinds["line"]
    assert issubclass(kind, TypedLine)
    with caller.working():
        shown = preview(kind, table.state, caller.seat, table.game.hooks, line)
        return HTMLResponse(macro("judge/bar.html", "suggestions")(shown))


@router.get("/manual/{name:path}")
async def manual_page(name: str) -> Response:
    if not name:
        return RedirectResponse("/manual/judges.md")
    if name not in manual.files():
        raise Missing("The manual has no such page.")
    if not name.endswith(".md"):
        text = name.endswith(".yaml")
        return FileResponse(manual.files()[name], media_type="text/plain" if text else None)
    return HTMLResponse(page("pages/manual.html", name=name, manual=manual))
