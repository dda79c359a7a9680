"""Each limit in docs/limits.md: what is within it works, and what is past it is refused."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tests.running import HOST_KEY, PATIENCE, Server, bearer, eventually
from tests.server.helpers import everything, refused

KIB = 2**10


def behind(address):
    """A proxy on the server's own machine may say whose request it is."""
    return {"X-Forwarded-For": address}


def announce(server, path, length, token):
    """The answer to a request's head, before any of its body is sent."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        client.sendall(
            f"POST {path} HTTP/1.1\r\nHost: table\r\nContent-Length: {length}\r\n"
            f"Authorization: Bearer {token}\r\n\r\n".encode()
        )
        return client.recv(100)


def test_a_command_may_have_256_kib_and_a_judges_4_mib(judge):
    for seat, most in ((judge.join("Mara"), 256 * KIB), (judge, 4 * KIB**2)):
        said = b'{"type": "say", "text": "Hi"}'.ljust(most)
        for path in (f"{judge.api}/commands", f"{judge.page}/commands"):
            assert seat.post(path, content=said).is_success
            refused(seat.post(path, content=said + b" "), 413, "more than")
            refused(seat.post(path, content=iter([said, b" "])), 413, "more than")
    assert [entry["type"] for entry in judge.log()].count("say") == 4


def test_an_import_past_200_mib_or_from_a_stranger_is_refused_unread(server):
    for path in ("/api/campaigns/import", "/campaigns/import"):
        assert b" 413 " in announce(server, path, 200 * KIB**2 + 1, HOST_KEY)
        assert b" 401 " in announce(server, path, 100 * KIB**2, "wrong")
    refused(server.import_file(bytes(KIB**2)), 422, "damaged")


def test_endless_headers_are_cut_off(server):
    assert server.http.get("/healthz", headers={"Cookie": "a=" + "b" * 30 * KIB}).is_success
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        client.sendall(b"GET / HTTP/1.1\r\nCookie: ")
        with pytest.raises(ConnectionError):
            for _ in range(1000):
                client.sendall(b"a" * 64 * KIB)


def test_a_frame_may_have_16_kib(judge):
    with judge.screen() as live:
        live.frames()
        live.connection.send(" " * 16 * KIB)
        assert live.frames() == []
        live.connection.send(" " * (16 * KIB + 1))
        assert live.close_code() == 1009


def test_a_socket_that_floods_is_closed(judge):
    with judge.screen() as live:
        for _ in range(40):  # in one write, to fall within one second on any machine
            live.connection.socket.sendall(b"\x81\x82\0\0\0\0{}" * 50)
            if live.connection.close_code:
                break
        assert live.close_code() == 1013


def test_a_name_may_have_60_letters(server, judge):
    def named(name):
        yield server.http.post("/api/campaigns", json={"name": name}, headers=bearer(HOST_KEY))
        yield server.http.post("/api/join", json={"invite": judge.invite, "name": name})
        yield judge.post(f"{judge.page}/settings", data={"name": name})
        yield judge.send("add_character", name=name)
        yield judge.send("add_foe", name=name, ac=10, hp=5)

    assert all(answer.is_success for answer in named("é" * 60))
    for answer in named("é" * 61):
        refused(answer, 422, "60")


@pytest.mark.parametrize(
    ("kind", "field", "within", "past", "words"),
    [
        ("roll", "expression", "100d6", "101d6", "100"),
        ("roll", "expression", "50d6+50d8", "50d6+51d8", "100"),
        ("roll", "expression", "d1000", "d1001", "000"),
        ("say", "text", "a" * 2000, "a" * 2001, "2000"),
    ],
    ids=["dice", "dice in all", "sides", "talk"],
)
def test_dice_and_talk(judge, kind, field, within, past, words):
    judge.do(kind, **{field: within})
    refused(judge.send(kind, **{field: past}), 422, words)


def test_a_convention_behind_one_address_makes_50_campaigns_and_fills_300_seats(elsewhere):
    def join(invite):
        joining = {"invite": invite, "name": "Mara"}
        return elsewhere.http.post("/api/join", json=joining, headers=behind("192.0.2.2"))

    with ThreadPoolExecutor(8) as pool:
        judge, *_ = pool.map(elsewhere.campaign, map(str, range(50)))
        typed = ([judge.invite] * 5 + ["MISTYPED"]) * 60
        statuses = [answer.status_code for answer in pool.map(join, typed)]
    assert sorted(statuses) == [200] * 300 + [404] * 60
    refused(join(judge.invite), 422, "300 seats")
    judge.do("change_seat", seat=judge.view()["seats"][-1]["id"], gone=True)
    assert join(judge.invite).is_success


def test_a_campaign_holds_1000_characters_and_1000_foes(server, judge):
    for _ in range(4):
        judge.foe(count=250)
    refused(judge.send("add_foe", name="One more", ac=10, hp=1), 422, "1000 foes")
    judge = server.campaign()
    for _ in range(1000):
        judge.do("add_character", name="Hand")
    refused(judge.send("add_character"), 422, "1000 characters")
    assert len(judge.view()["characters"]) == 1000 and judge.get(judge.page).is_success


def test_a_seats_twenty_first_socket_closes_its_oldest(judge):
    with ExitStack() as stack:
        oldest, *others = (stack.enter_context(judge.entries()) for _ in range(21))
        assert oldest.close_code() == 1008
        said = judge.do("say", text="Hi")
        assert [json.loads(live.next()) for live in others] == [said] * 20


def test_a_seat_that_sends_too_fast_is_refused_and_no_other_is(tmp_path):
    with Server(tmp_path, commands_per_second=2) as server:
        judge = server.campaign()
        mara = judge.join("Mara")
        answers = [mara.send("say", text="Hi") for _ in range(30)]
        judge.do("say", text="Hush")
        refused(next(answer for answer in answers if not answer.is_success), 429, "Slow down")
        assert len(judge.log()) == 2 + sum(answer.is_success for answer in answers)
        eventually(lambda: mara.send("say", text="Sorry").is_success)


def guesses_allowed(guess, most):
    """The count starts again each minute, which may fall in the middle of these."""
    statuses = [guess(number).status_code for number in range(2 * most + 1)]
    assert 429 in statuses
    return statuses.index(429)


def test_wrong_invites_stop_at_100_a_minute_for_that_network_alone(server, judge):
    def join(invite, address):
        joining = {"invite": invite, "name": "Mara"}
        return server.http.post("/api/join", json=joining, headers=behind(address))

    assert guesses_allowed(lambda n: join("WRONG", f"2001:db8:ffff::{n}"), 100) >= 100
    assert join(judge.invite, "2001:db8:fffe::1").is_success


def test_wrong_host_keys_stop_at_30_a_minute_and_keep_no_player_out(server, judge):
    def use(key, address="192.0.2.3"):
        return server.http.get("/api/campaigns", headers=bearer(key) | behind(address))

    assert guesses_allowed(lambda _: use("wrong"), 30) >= 30
    eventually(lambda: use("wrong").status_code == use(HOST_KEY).status_code == 429)
    assert use(HOST_KEY, "192.0.2.4").is_success
    joining = {"invite": judge.invite, "name": "Mara"}
    assert server.http.post("/api/join", json=joining, headers=behind("192.0.2.3")).is_success


def test_a_stalled_socket_holds_nobody_up_and_is_dropped(server, judge):
    def held():
        connections = psutil.Process(server.process.pid).net_connections()
        return any(found.raddr == stalled.getsockname() for found in connections)

    mara = judge.join("Mara")
    with socket.socket() as stalled, judge.entries() as live:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * KIB)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET {mara.page}/live HTTP/1.1\r\nAuthorization: Bearer {mara.token}\r\n"
            "Host: table\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            "Sec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in stalled.recv(20) and held()
        for _ in range(700):  # 7 MB of HTML, which is more than the system will hold for it
            said = judge.do("say", text="&" * 2000)
            assert json.loads(live.next()) == said
        eventually(lambda: not held())
    with mara.screen() as again:
        assert f"entry-{said['seq']}" in again.frames()[0]


def test_no_token_reaches_the_log_from_a_request_that_goes_wrong(server, judge):
    mara = judge.join("Mara")
    link, before = judge.link_to(mara.seat), everything(judge)
    for path in (link, f"/join/{judge.invite}", f"{mara.page}/live?token={mara.token}"):
        with suppress(InvalidStatus), server.socket(path, {}):
            pass
        for ending in ("HTTP/9.9\r\n\r\n", "HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: x\r\n\r\n"):
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
                client.sendall(f"GET {path} {ending}".encode())
                client.recv(100)
    assert everything(judge) == before
    secrets = (link.removeprefix("/seat/"), judge.invite, mara.token, judge.token, HOST_KEY)
    assert not [secret for secret in secrets if secret in server.log]
