"""Starting with no options, starting twice, and quitting."""

import socket
from random import Random

import pytest

from app import network, serving
from app.desktop.instance import link_in
from app.settings import Settings
from tests.running import HOST_KEY, PATIENCE, Server, bearer
from tests.server.helpers import refused


def test_a_second_double_click_signs_in_and_quit_asks_first_while_players_are_there(
    tmp_path, monkeypatch
):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    server = Server(tmp_path).start(("-m", "app"))
    try:
        for _ in range(2):
            serving.open_or_serve(Settings(data=server.data, host="127.0.0.1"), Random())
            with server.browser() as host, server.browser() as late:
                assert "Try a gunfight" in host.get(opened[-1], follow_redirects=True).text
                assert late.get(opened[-1]).status_code == 401 and not late.cookies
                assert host.get(opened[-1]).status_code == 303
        assert not (server.data / "running.txt").stat().st_mode & 0o077

        judge = server.campaign()
        mara = judge.join("Mara")
        refused(judge.post("/quit"), 401)
        with judge.screen() as laptop, mara.screen() as phone, mara.screen() as tablet:
            assert laptop.frames() and phone.frames() and tablet.frames()
            asked = server.http.post("/quit", headers=bearer(HOST_KEY))
            assert "A player is still at the table" in asked.text
            server.http.post("/quit", headers=bearer(HOST_KEY), data={"anyway": "true"})
            assert server.process.wait(PATIENCE) == 0
    finally:
        server.__exit__()
    assert link_in(server.data) is None
    assert list(server.data.glob("backups/*-auto.sqlite"))


def test_a_double_click_tries_the_next_port_unless_one_was_chosen(tmp_path, monkeypatch):
    def all_taken(address, **_):
        tried.append(address[1])
        raise OSError("taken")

    monkeypatch.setattr(socket, "create_server", all_taken)
    for chosen, expected in (({}, range(8000, 8011)), ({"port": 8000}, [8000])):
        tried = []
        with pytest.raises(network.CannotListen):
            serving.open_or_serve(Settings(data=tmp_path, host="127.0.0.1", **chosen), Random())
        assert tried == list(expected)
