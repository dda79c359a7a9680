"""What Prep's forms ask while the judge types. None of it changes anything."""

import asyncio
from string import ascii_uppercase
from typing import Annotated, Any

from fastapi import APIRouter, Body, Response
from fastapi.responses import HTMLResponse
from pydantic_core import to_json

from app.live.templates import macro
from app.routers import api, imports
from app.routers.access import Caller, Judging
from app.rules.adventures.forms.checking import Checker, cautions
from app.rules.adventures.forms.menus import form_in
from app.rules.adventures.forms.pasted import passages
from app.rules.adventures.forms.shapes import Form
from app.rules.adventures.kinds import as_written
from app.rules.adventures.pieces import OWN, Prepared
from app.rules.adventures.shelf import shelf_in
from app.rules.core.refusal import Missing
from app.rules.scenes.model import LONGEST_TEXT

router = APIRouter(include_in_schema=False)
PREP = "/campaigns/{campaign}/prep"


def _opened(caller: Caller, thing_id: str) -> tuple[Prepared, Form]:
    state, game = caller.table.state, caller.table.game
    if not isinstance(thing := state.get(thing_id), Prepared):
        raise Missing("That is no longer in this campaign.")
    return thing, form_in(state, game.catalogue, game.forms, thing.SECTION)


def _json(answer: object) -> Response:
    return Response(to_json(answer), media_type="application/json")


@router.get(PREP + "/forms/{thing}")
async def describe_form(caller: Judging, thing: str) -> Response:
    return _json(_opened(caller, thing)[1])


@router.post(PREP + "/forms/{thing}", max_body_size=api.LARGEST_COMMAND)
async def check_form(
    caller: Judging, thing: str, written: Annotated[dict[str, Any], Body()]
) -> Response:
    """Its mistakes, the part of it that can be saved, and its pasted text with the marks."""
    game = caller.table.game
    piece, form = _opened(caller, thing)
    checker = Checker(piece, shelf_in(caller.table.state, game.catalogue), form)

    def check() -> dict[str, object]:
        value, mistakes = checker.read(written)
        value = value or checker.sound_part(written)
        text = getattr(value, "stat_block", "")
        pasted = passages(text, game.forms.marks(value)) if text else []
        # With a mistake left out of the value, a caution's place could be another field's.
        doubts = [] if mistakes else cautions(value, game.forms)
        about = {"mistakes": mistakes, "cautions": doubts, "pasted": pasted}
        return {"value": value.model_dump(mode="json"), **about}

    return _json(await asyncio.to_thread(check))


@router.post(PREP + "/scenes/{thing}", max_body_size=api.LARGEST_COMMAND)
async def preview_scene(
    caller: Judging, thing: str, text: Annotated[str, Body(embed=True, max_length=LONGEST_TEXT)]
) -> Response:
    scene = caller.table.state.get(thing)
    if not isinstance(scene, Prepared) or scene.SECTION != "scenes":
        raise Missing("That is no longer in this campaign.")
    with caller.working():
        preview = macro("scenes/page.html", "preview")
        return HTMLResponse(caller.table.broadcaster.draw(caller.seat, preview, scene.key, text))


@router.post(PREP + "/stat-blocks", max_body_size=api.LARGEST_COMMAND)
async def read_stat_blocks(
    caller: Judging, text: Annotated[str, Body()], adventure: Annotated[str, Body()] = OWN
) -> Response:
    """As the `things` of the command that adds them. A name that is taken there gets a letter."""
    _, blocks = await asyncio.to_thread(imports.read, caller, "stat-blocks", text, "")
    known, things = shelf_in(caller.table.state, caller.table.game.catalogue), []
    taken = {it.name for it in known.prepared("creatures", adventure)}
    for value in (as_written(block.creature()) for block in blocks):
        names = (value["name"], *(f"{value['name'][:58]} {it}" for it in ascii_uppercase[1:]))
        taken.add(name := next((it for it in names if it not in taken), value["name"]))
        things.append({"kind": "creatures", "value": value | {"name": name}})
    return _json({"things": things})
