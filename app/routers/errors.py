"""Every refusal as one sentence: JSON for programs and htmx, a page for a browser's own visits."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.auth.rate_limit import TooMany
from app.auth.tokens import Unknown, tidy_invite
from app.live.templates import page
from app.routers.access import INVITE_COOKIE
from app.rules.adventures.carrying import WouldChange
from app.rules.adventures.commands import Outdated
from app.rules.core.mistakes import explain
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.core.words import label
from app.store.database import StoreError
from app.store.export import BadExport
from app.table.table import Conflict

STATUS = {
    Unknown: 401,
    Forbidden: 403,
    Missing: 404,
    Conflict: 409,
    Outdated: 409,
    WouldChange: 409,
    TooMany: 429,
    Refusal: 422,
    BadExport: 422,
    StoreError: 507,
}


def status_of(error: Exception) -> int:
    return next(status for kind, status in STATUS.items() if isinstance(error, kind))


def wants_a_page(request: Request) -> bool:
    headers = request.headers
    visiting = "text/html" in headers.get("accept", "") and "hx-request" not in headers
    return visiting and not request.scope["path"].startswith("/api/")


def _way_back(request: Request, signed_out: bool) -> str:
    """The invite that this browser came by, if it is being turned away from the table."""
    if signed_out or request.scope["path"] == "/returning":
        return tidy_invite(request.cookies.get(INVITE_COOKIE, ""))
    return tidy_invite(request.path_params.get("invite", ""))


async def answer(request: Request, error: Exception) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        status, headers, detail = error.status_code, error.headers, error.detail
    elif isinstance(error, RequestValidationError):
        mistake = error.errors()[0]
        names = [step for step in mistake["loc"][1:] if isinstance(step, str)]
        status, detail = 422, explain(mistake, label(names[-1]) if names else "")
        if isinstance(error.body, bytes):
            detail = "Send the body as JSON, with the header Content-Type: application/json."
    else:
        status, detail = status_of(error), str(error)
    if wants_a_page(request):
        unknown = isinstance(error, Unknown)
        invite = _way_back(request, unknown)
        html = page("pages/refused.html", detail=detail, unknown=unknown, invite=invite)
        return HTMLResponse(html, status, headers)
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status, headers)


async def _cut_off(request: Request, error: Exception) -> Response:
    """A phone lost its network halfway through a request. Nobody is there to read this."""
    return Response(status_code=400)


def explain_errors(app: FastAPI) -> None:
    app.add_exception_handler(ClientDisconnect, _cut_off)
    for kind in (Refusal, BadExport, StoreError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, answer)
