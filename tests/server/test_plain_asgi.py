"""The app under Starlette's test client, with none of uvicorn beneath it."""

import asyncio
from random import Random
from threading import Event

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from app.campaigns.registry import Campaigns
from app.live import connection
from app.main import create_app
from app.settings import Settings
from app.store import folder
from tests.running import PATIENCE, bearer


class SlowReader:
    """Holds back what is sent to a socket opened with `?slow`, until `reading` is set."""

    def __init__(self, app):
        self.app, self.reading, self.ended = app, asyncio.Event(), Event()

    async def __call__(self, scope, receive, send):
        async def slowly(message):
            if message["type"] == "websocket.send":
                await self.reading.wait()
            await send(message)

        if scope.get("query_string") != b"slow":
            return await self.app(scope, receive, send)
        await self.app(scope, receive, slowly)
        return self.ended.set()


@pytest.fixture
def client(tmp_path):
    folder.prepare(tmp_path)
    app = create_app(Campaigns(Settings(data=tmp_path), "host key", Random(1)))
    with TestClient(SlowReader(app)) as client:
        made = client.post("/api/campaigns", json={"name": "Test"}, headers=bearer("host key"))
        client.headers.update(bearer(made.json()["token"]))
        client.page = f"/campaigns/{made.json()['id']}"
        yield client


def say(client, text):
    return client.post(f"/api{client.page}/commands", json={"type": "say", "text": text}).json()


def test_commands_are_pushed_to_a_page_and_to_a_program(client):
    with (
        client.websocket_connect(f"{client.page}/live") as page,
        client.websocket_connect(f"/api{client.page}/live") as program,
    ):
        assert 'hx-target="#screen"' in page.receive_text()
        said = say(client, "Howdy")
        assert program.receive_json() == said
        assert "Howdy" in page.receive_text()
        page.send_json({"n": 7})
        assert page.receive_json()["n"] == 7


def test_a_slow_reader_holds_nobody_up_and_is_closed_at_its_bound(client, monkeypatch):
    monkeypatch.setattr(connection, "MOST_UNSENT", 5000)
    path = f"/api{client.page}/live"
    with client.websocket_connect(f"{path}?slow") as slow, client.websocket_connect(path) as quick:
        said = [say(client, "a" * 2000) for _ in range(6)]
        assert [quick.receive_json() for _ in said] == said
        client.portal.call(client.app.reading.set)
        assert [slow.receive_json() for _ in range(3)] == said[:3]  # the third passes 5,000
        with pytest.raises(WebSocketDisconnect) as closed:
            slow.receive_json()
    assert closed.value.code == connection.TOO_SLOW


def test_a_reader_that_has_stopped_is_let_go(client, monkeypatch):
    monkeypatch.setattr(connection, "SEND_SECONDS", 0.01)
    with client.websocket_connect(f"/api{client.page}/live?slow"):
        say(client, "Howdy")
        assert client.app.ended.wait(PATIENCE)
