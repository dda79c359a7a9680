"""The judge's forecast of a fight: start one, watch it, stop it."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from app.forecast.processes import Forecasts, forecaster_of
from app.forecast.worker import REPORT
from app.live.templates import macro, page
from app.routers.access import Judging
from app.rules.common.forecast import Report, Wanted
from app.rules.core.command import Id

router = APIRouter()
FORECASTS = Forecasts()
API, PAGE = "/api/campaigns/{campaign}/forecast", "/campaigns/{campaign}/forecast"


def _standing(campaign: str) -> tuple[Report, bool]:
    running = FORECASTS.latest.get(campaign)
    return (running.report, running.busy) if running else (Report(), False)


@router.get(API)
async def forecast_so_far(caller: Judging) -> dict[str, Any]:
    report, busy = _standing(caller.table.campaign.id)
    return {"running": busy, **REPORT.dump_python(report)}


@router.post(API)
async def start_forecast(caller: Judging, wanted: Wanted) -> dict[str, Any]:
    await FORECASTS.start(caller.table, wanted)
    return await forecast_so_far(caller)


@router.delete(API)
async def cancel_forecast(caller: Judging) -> dict[str, Any]:
    FORECASTS.cancel(caller.table.campaign.id)
    return await forecast_so_far(caller)


@router.get(PAGE, include_in_schema=False)
async def forecast_page(caller: Judging, scene: str = "") -> Response:
    table, forecaster = caller.table, forecaster_of(caller.table)
    await FORECASTS.warm_up()
    content = macro("pages/forecast.html", "page")(
        table.campaign, forecaster, forecaster.scenes(table.state), scene,
        *_standing(table.campaign.id),
    )  # fmt: skip
    return HTMLResponse(
        page(
            "pages/paper.html", title="Forecast", campaign=table.campaign, stylesheets=(),
            content=Markup(content),
        )
    )  # fmt: skip


@router.get(PAGE + "/figures", include_in_schema=False)
async def figures(caller: Judging) -> Response:
    standing = _standing(caller.table.campaign.id)
    return HTMLResponse(macro("pages/forecast.html", "figures")(*standing))


@router.post(PAGE, include_in_schema=False)
async def start(caller: Judging, wanted: Annotated[Wanted, Form()]) -> Response:
    await FORECASTS.start(caller.table, wanted)
    return await figures(caller)


@router.delete(PAGE, include_in_schema=False)
async def cancel(caller: Judging) -> Response:
    FORECASTS.cancel(caller.table.campaign.id)
    return await figures(caller)


@router.get(PAGE + "/scene", include_in_schema=False)
async def scene_figures(caller: Judging, scene: Id) -> Response:
    """For Prep, which shows only the forecast of the scene that it has open."""
    running = FORECASTS.latest.get(caller.table.campaign.id)
    ours = running is not None and running.wanted.scene == scene
    other = Report(problem="Another forecast has taken its place."), False
    standing = _standing(caller.table.campaign.id) if ours else other
    return HTMLResponse(macro("prep/scene.html", "figures")(*standing))


@router.post(PAGE + "/scene", include_in_schema=False)
async def start_for_scene(caller: Judging, scene: Id) -> Response:
    await FORECASTS.start(caller.table, Wanted(scene=scene))
    await FORECASTS.warm_up()  # the stepper may ask again before this one ends
    return await scene_figures(caller, scene)
