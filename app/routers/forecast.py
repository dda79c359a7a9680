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

router = APIRouter()
FORECASTS = Forecasts()
API, PAGE = "/api/campaigns/{campaign}/forecast", "/campaigns/{campaign}/forecast"


def _standing(campaign: str) -> tuple[Report, bool]:
    running = FORECASTS.latest.get(campaign)
    return (running.report, running.busy) if running else (Report(), False)


@router.get(API)
async def forecast_so_far(sitting: Judging) -> dict[str, Any]:
    report, busy = _standing(sitting.table.campaign.id)
    return {"running": busy, **REPORT.dump_python(report)}


@router.post(API)
async def start_forecast(sitting: Judging, wanted: Wanted) -> dict[str, Any]:
    await FORECASTS.start(sitting.table, wanted)
    return await forecast_so_far(sitting)


@router.delete(API)
async def cancel_forecast(sitting: Judging) -> dict[str, Any]:
    FORECASTS.cancel(sitting.table.campaign.id)
    return await forecast_so_far(sitting)


@router.get(PAGE, include_in_schema=False)
async def forecast_page(sitting: Judging, scene: str = "") -> Response:
    table, forecaster = sitting.table, forecaster_of(sitting.table)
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
async def figures(sitting: Judging) -> Response:
    standing = _standing(sitting.table.campaign.id)
    return HTMLResponse(macro("pages/forecast.html", "figures")(*standing))


@router.post(PAGE, include_in_schema=False)
async def start(sitting: Judging, wanted: Annotated[Wanted, Form()]) -> Response:
    await FORECASTS.start(sitting.table, wanted)
    return await figures(sitting)


@router.delete(PAGE, include_in_schema=False)
async def cancel(sitting: Judging) -> Response:
    FORECASTS.cancel(sitting.table.campaign.id)
    return await figures(sitting)
