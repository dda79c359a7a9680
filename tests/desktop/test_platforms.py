"""Where systems differ, as far as it can be shown on any one of them."""

import asyncio
import mimetypes
import os
import socket
import sqlite3
from contextlib import closing, contextmanager
from pathlib import PureWindowsPath
from unittest.mock import Mock

import pytest
import uvicorn
from starlette.testclient import TestClient

from app import network
from app.desktop import awake, data_folder, event_loop
from app.main import create_app
from app.settings import Settings
from app.store import backups, folder
from app.store.database import DATABASE


def test_a_reset_during_accept_is_passed_over_until_the_listener_is_closed():
    async def accept(listener):
        if isinstance(arrival := arrivals.pop(0), OSError):
            raise arrival
        return arrival

    arrivals = [ConnectionResetError(), OSError(22, "Name deleted"), "a phone", OSError("closed")]
    with socket.socket() as listener:
        assert asyncio.run(event_loop.next_connection(accept, listener)) == "a phone"
    with pytest.raises(OSError, match="closed"):
        asyncio.run(event_loop.next_connection(accept, listener))


def test_only_a_reset_is_kept_out_of_the_judges_window():
    loop, fault = Mock(), {"exception": ValueError()}
    for context in ({"exception": ConnectionResetError()}, fault):
        event_loop.report_unless_reset(loop, context)
    loop.default_exception_handler.assert_called_once_with(fault)


def test_answers_are_sent_at_once_without_uvloop(campaigns):
    async def option_of_a_connection(listener):
        config = uvicorn.Config(
            create_app(campaigns), http=network.DropsEndlessHeaders, lifespan="off", log_config=None
        )
        server = uvicorn.Server(config)
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"GET /healthz HTTP/1.1\r\nHost: table\r\n\r\n")
        await reader.readline()
        (connection,) = server.server_state.connections
        accepted = connection.transport.get_extra_info("socket")
        option = accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        writer.close()
        server.should_exit = True
        await serving
        return option

    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        assert runner.run(option_of_a_connection(listener))


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This system has no IPv6.")
def test_listening_everywhere_on_ipv6_takes_ipv4_too(monkeypatch):
    for method in ("bind", "listen"):
        monkeypatch.setattr(socket.socket, method, lambda *_: None)
    with network.listen(Settings(host="::")) as listener:
        assert listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY) == 0


def test_the_systems_list_of_file_types_is_not_believed(campaigns, monkeypatch):
    kinds = {
        "/static/styles/base.css": "text/css",
        "/static/icon.svg": "image/svg+xml",
        "/static/vendor/htmx.min.js": "text/javascript",
        "/manual/screenshots/judge.png": "image/png",
    }
    mimetypes.init()
    for path in kinds:
        monkeypatch.setitem(mimetypes.types_map, "." + path.rpartition(".")[2], "text/plain")
    browser = TestClient(create_app(campaigns))
    assert {it: browser.get(it).headers["content-type"].split(";")[0] for it in kinds} == kinds


def test_a_backup_on_a_network_share_is_named_in_a_way_that_sqlite_takes(tmp_path, monkeypatch):
    share = PureWindowsPath(r"\\nas\games\été #1 100%.sqlite")
    if os.name == "nt":
        pytest.skip("Here that would be a real share.")
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(share)) as made:  # elsewhere it is only an odd name for a file
        made.execute("CREATE TABLE shared AS SELECT 7")
    with closing(sqlite3.connect(backups.read_only_uri(share), uri=True)) as read:
        assert read.execute("SELECT * FROM shared").fetchall() == [(7,)]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            read.execute("DROP TABLE shared")


def test_on_windows_old_data_is_found_and_is_copied_out_of_the_stores_folder(tmp_path, monkeypatch):
    def used(data, when):
        data.mkdir(parents=True)
        folder.prepare(data)
        for path in data.iterdir():
            os.utime(path, (when, when))
        return folder.host_key(data)

    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    standard, at_home = tmp_path / "AppData/Local/trailhand", tmp_path / "Trailhand data"
    python = "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    store = standard.parent / "Packages" / python / "LocalCache/Local/trailhand"
    assert data_folder.on_windows(standard) == at_home

    used(standard, 1_700_000_000)
    assert data_folder.out_of_the_store(data_folder.on_windows(standard)) == standard

    key = used(store, 1_800_000_000)
    with closing(sqlite3.connect(store / DATABASE)) as database:
        database.execute("CREATE TABLE played AS SELECT 7")
    assert data_folder.on_windows(standard) == store
    assert data_folder.out_of_the_store(store) == at_home == data_folder.on_windows(standard)
    assert folder.host_key(at_home) == key and (store / DATABASE).exists()
    with closing(sqlite3.connect(at_home / DATABASE)) as database:
        assert database.execute("SELECT * FROM played").fetchall() == [(7,)]


def test_the_computer_stays_awake_until_half_an_hour_after_the_last_player(monkeypatch):
    clock, changes = Mock(minute=0), []

    @contextmanager
    def running(on_fail):
        changes.append(("awake", clock.minute))
        yield
        changes.append(("may sleep", clock.minute))

    def a_minute_passes(_):
        clock.minute += 1
        return clock.minute == 200

    monkeypatch.setattr("wakepy.keep.running", running)
    seated = {*range(10, 20), *range(40, 61), 190}
    awake.watch(lambda: clock.minute in seated, a_minute_passes, lambda: clock.minute * 60)
    assert changes == [("awake", 10), ("may sleep", 90), ("awake", 190), ("may sleep", 200)]
