"""Every page and screen that a seat can reach, by routes and buttons. The tests use this too."""

import json
import re
from collections import deque
from collections.abc import Iterator
from html import unescape
from typing import Any
from urllib.parse import urlencode

from fastapi.routing import iter_route_contexts
from websockets.sync.client import connect

from app.campaigns.registry import Campaigns
from app.live.printable import printable_pages
from app.main import create_app
from app.rules.games import GAMES

Look = dict[str, str]


def routes(campaigns: Campaigns) -> list[tuple[str, str]]:
    """Each route's method and path. A socket's method is WS."""
    return [
        (method, route.path or "")
        for route in iter_route_contexts(create_app(campaigns).app.routes)  # type: ignore[attr-defined]
        for method in route.methods or ["GET" if route.path == "/static" else "WS"]
        if method != "HEAD"
    ]


def pages(campaigns: Campaigns, system: str) -> list[str]:
    """Every path that can be read knowing only the id of a {campaign}."""
    paths = [path for method, path in routes(campaigns) if method == "GET"]
    paths += [
        f"/campaigns/{{campaign}}/sheet/{name}" for name in printable_pages(GAMES[system].templates)
    ]
    return [path for path in paths if re.findall("{.*?}", path) == ["{campaign}"]]


def buttons(html: str, kind: str) -> Iterator[dict[str, Any]]:
    """What each button with a data-do or data-look attribute holds."""
    return (json.loads(unescape(found)) for found in re.findall(f"data-{kind}='(.*?)'", html))


def draw(port: int, campaign: str, token: str, look: Look) -> str:
    """What a page is sent when it connects."""
    query = urlencode({"opening": json.dumps({"look": look})})
    url = f"ws://127.0.0.1:{port}/campaigns/{campaign}/live?{query}"
    headers = {"Authorization": f"Bearer {token}"}
    with connect(url, additional_headers=headers, proxy=None, max_size=None) as socket:
        return str(socket.recv(60))


def screens(port: int, campaign: str, token: str, each: int = 2) -> Iterator[tuple[Look, str]]:
    """Nearest first. Of buttons that differ only in whom or how many, `each` are followed."""
    waiting: deque[Look] = deque([{}])
    followed: dict[str, list[Look]] = {}
    for _ in range(60 + 10 * each):
        if not waiting:
            return
        look = waiting.popleft()
        html = draw(port, campaign, token, look)
        yield look, html
        tabs = ({"tab": tab} for tab in re.findall(r'data-open-tab="(\w+)"', html))
        for button in (*tabs, *buttons(html, "look")):
            kept = {} if button.pop("reset", False) else look
            choices = {name: str(value) for name, value in button.items()}
            alike = followed.setdefault(re.sub(r"[0-9a-f]{12}|\d+", "", str(choices)), [])
            if choices not in alike and any(choices.values()) and len(alike) < each:
                alike.append(choices)
                waiting.append({name: value for name, value in (kept | choices).items() if value})
