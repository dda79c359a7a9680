"""The link from the internet, against a stand-in for cloudflared."""

import asyncio
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx2 as httpx

from app.auth.credentials import WRONG_INVITES_A_MINUTE
from app.reach import cloudflared, tunnel
from tests.reach.hurried import only_loopback
from tests.reach.outside import Host, needs_a_shell
from tests.running import HOST_KEY, PATIENCE, bearer, eventually

pytestmark = needs_a_shell


def test_it_asks_fetches_fails_in_plain_words_recovers_and_ends_with_the_server(outside):
    with outside.server() as server:
        host = Host(server.campaign())
        assert 'aria-checked="false"' in host.sees("promises nothing")
        assert "Download it and open" in host.press("open")
        assert outside.asked == outside.runs == []

        outside.publish(b"something else")
        host.press("fetch")
        assert cloudflared.INSTALLER in host.sees("did not match")
        outside.publish(outside.program)
        for mode, words in (("offline", "Is this computer online?"), ("busy", "turning new links")):
            outside.behave(mode)
            host.press("fetch")
            assert "Try again" in host.sees(words)
        assert len(outside.asked) == 4  # the good download was kept

        outside.behave("works")
        host.press("open")
        first = host.link()
        host.sees("It works from outside")
        outside.behave("drops")
        assert first not in host.sees("The link is down")
        outside.behave("works")
        assert host.link() == first
        outside.behave("dies")
        host.sees("This is a new link")
        assert host.link() != first

        host.press("close")
        eventually(lambda: not outside.running())
        assert httpx.get(outside.runs[-1]["url"], trust_env=False).status_code == 503
        host.press("open")
        host.link()
        server.kill()
        eventually(lambda: not outside.running())
        server.start()
        assert 'aria-checked="false"' in host.sees("Open to the internet")


def test_a_visitor_is_never_the_host_and_guesses_on_their_own_account(outside):
    outside.install()
    with outside.server() as server:
        judge, other = server.campaign(), server.campaign("A private game")
        host = Host(judge)
        host.press("open")
        link = host.link()
        assert outside.asked == []
        cookie = {"Cookie": f"trailhand-host={host.browser.cookies['trailhand-host']}"}
        printed = re.search(r"/host/\S+", server.log)[0]
        again = re.search(r"/open/\S+", (server.data / "running.txt").read_text())[0]
        local = {"Host": f"127.0.0.1:{server.port}", "Origin": server.url}
        local |= {"X-Forwarded-For": "127.0.0.1", "Cf-Connecting-Ip": "127.0.0.1"}
        hosts_own = [
            ("GET", printed), ("POST", printed), ("GET", again), ("POST", "/host"),
            ("GET", "/api/campaigns"), ("POST", "/campaigns/demo"), ("POST", "/quit"),
            ("POST", f"{other.page}/judge"), ("GET", host.path), ("POST", f"{host.path}/internet"),
        ]  # fmt: skip
        with outside.visitor(link) as visitor:
            for headers in (cookie, bearer(HOST_KEY), cookie | local):
                for method, path in hosts_own:
                    form = {"key": HOST_KEY, "wanted": "close"}
                    answer = visitor.request(method, path, headers=headers, data=form)
                    assert answer.status_code == 403 and not answer.cookies, path
                start = visitor.get("/", headers=headers).text
                assert "Are you the judge?" in start
                assert "A private game" not in start and "Host key" not in start
            plain = visitor.get("/join", headers={"Stand-In-Scheme": "http"})
            assert plain.headers["location"] == link.rpartition("/")[0]
            for n in range(WRONG_INVITES_A_MINUTE + 1):
                claim = {"X-Forwarded-For": f"198.51.100.{n}", "Cf-Connecting-Ip": f"10.0.0.{n}"}
                last = visitor.get("/join/WRONG", headers=claim)
            assert last.status_code == 429
        with outside.visitor(link, "203.0.113.2") as friend:
            joined = friend.post("/join", data={"invite": judge.invite, "name": "June"})
            assert joined.status_code == 303 and "Secure" in joined.headers["set-cookie"]
        assert host.browser.get(f"/join/{judge.invite}").status_code == 200
        assert f"{server.url.removeprefix('http://')}/join" in host.sees("June")  # still the room's
        server.stop()
        eventually(lambda: not outside.running())


def test_one_that_hangs_is_given_up_and_one_that_cannot_be_tried_is_still_shown(
    outside, monkeypatch
):
    outside.install()
    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr(cloudflared, "find", lambda data: outside.folder / "bin/cloudflared")
    monkeypatch.setenv("SSL_CERT_FILE", str(outside.certificate))
    monkeypatch.setenv("no_proxy", "*")
    for name in ("POLL_SECONDS", "SETTLE_SECONDS"):
        monkeypatch.setattr(tunnel, name, 0.02)

    async def outcome(mode, patience):
        outside.behave(mode)
        monkeypatch.setattr(tunnel, "OPENING_SECONDS", patience)
        changed = asyncio.Event()
        with socket.create_server(("127.0.0.1", 0)) as ours:
            link = tunnel.Tunnel(outside.folder, ours.getsockname()[1], changed.set)
            link.open()
            changed.clear()
            await asyncio.wait_for(changed.wait(), 2 * PATIENCE)
        status = link.status
        link.close()
        return status

    with ThreadPoolExecutor() as apart:  # the browser tests keep a loop running in this thread
        hung = apart.submit(asyncio.run, outcome("hangs", 1)).result()
        untried = apart.submit(asyncio.run, outcome("deaf", PATIENCE)).result()
    assert hung.stage == "failed" and "did not answer" in hung.problem
    assert untried.stage == "open" and untried.worked is None
    eventually(lambda: not outside.running())
