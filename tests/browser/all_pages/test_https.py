"""Play through a real Caddy, which runs the project's Caddyfile on loopback."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress

import httpx2 as httpx
import psutil
import pytest

from tests.browser.pages import HOST, LAPTOP, PHONE, connected, name_a_campaign, sees, sign_in, tap
from tests.running import ROOT, Server, eventually, free_port

pytestmark = pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy 2.6+ on PATH")

# Four townsfolk with every score at 12, 4 hit points, and row 21: a drover with a Colt Navy.
DROVERS = "d6=4 " * 72 + "d4=4 " * 8 + "d100=21 " * 4 + "d12=10 " * 4


class Caddy:
    def __init__(self, folder, scheme):
        self.folder, self.log_file = folder, folder / "caddy.log"
        self.scheme, self.port = scheme, free_port()
        self.origin = f"{scheme}://{HOST}:{self.port}"

    def get(self, path, **headers):
        return httpx.get(
            f"{self.scheme}://127.0.0.1:{self.port}{path}",
            headers={"Host": f"{HOST}:{self.port}"} | headers,
            verify=False,
            trust_env=False,
        )

    def _environment(self, server):
        ports = {"http": free_port(), "https": free_port()} | {self.scheme: self.port}
        options = ["default_bind 127.0.0.1", "local_certs", f"default_sni {HOST}"]
        options += [f"{scheme}_port {port}" for scheme, port in ports.items()]
        return os.environ | {
            "CADDY_SITE": HOST if self.scheme == "https" else f":{self.port}",
            "CADDY_UPSTREAM": f"127.0.0.1:{server.port}",
            "CADDY_OPTIONS": "\n".join(options),
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
        }

    @contextmanager
    def in_front_of(self, server):
        with self.log_file.open("ab") as log:
            process = psutil.Popen(
                ["caddy", "run", "--config", ROOT / "Caddyfile", "--adapter", "caddyfile"],
                env=self._environment(server), stdout=log, stderr=subprocess.STDOUT,
            )  # fmt: skip
        try:
            eventually(lambda: self._answers(process))
            assert {socket.laddr.ip for socket in process.net_connections()} == {"127.0.0.1"}
            yield
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()
            process.wait()

    def _answers(self, process):
        assert process.poll() is None, f"Caddy did not start:\n{self.log}"
        with suppress(httpx.TransportError):
            return self.get("/healthz").raise_for_status()

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8")


def watch_sockets(page):
    addresses = []
    page.on("websocket", lambda socket: addresses.append(socket.url))
    return addresses


def test_a_judge_and_a_phone_play_over_https(browsers, tmp_path):
    caddy = Caddy(tmp_path, "https")
    with Server(tmp_path, public_url=caddy.origin) as server, caddy.in_front_of(server):
        # Chromium does not know Caddy's internal authority.
        laptop, phone = (browsers.open(it, ignore_https_errors=True) for it in (LAPTOP, PHONE))
        sockets = {page: watch_sockets(page) for page in (laptop, phone)}

        printed = re.search(r"\S+/host/\S+", server.log)[0]
        assert printed.startswith(f"{caddy.origin}/host/")
        sign_in(laptop, caddy.origin, server)
        name_a_campaign(laptop, "High noon")
        tap(laptop, "Open the table")
        invite = connected(laptop).get_by_label("Invite link").input_value()
        assert invite.startswith(f"{caddy.origin}/join/")

        server.rig(DROVERS)
        phone.goto(invite)
        phone.get_by_label("Your name").fill("Mara")
        tap(phone, "Deal me in")
        connected(phone)

        tap(laptop, "Add foes")
        for label, value in {"Name": "Bandit", "AC": "10", "Hit points": "30"}.items():
            laptop.locator("#foe-form").get_by_label(label, exact=True).fill(value)
        tap(laptop, "Add to the table")
        sees(phone, "Bandit", "#targets")
        server.rig("5D d20=18 d8=3")
        tap(phone, "Fire")

        for page in (laptop, phone):
            sees(page, "hits Bandit")
            assert {url.split("/campaigns/")[0] for url in sockets[page]} == {
                f"wss://{HOST}:{caddy.port}"
            }
            cookies = page.context.cookies()
            assert cookies
            assert all(cookie["secure"] and cookie["httpOnly"] for cookie in cookies)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_links_and_cookies_follow_the_proxy_with_no_public_url(browsers, tmp_path, scheme):
    caddy = Caddy(tmp_path, scheme)
    with Server(tmp_path) as server, caddy.in_front_of(server):
        laptop = browsers.open(LAPTOP, ignore_https_errors=True)
        sign_in(laptop, caddy.origin, server)
        name_a_campaign(laptop, "High noon")
        tap(laptop, "Open the table")
        invite = connected(laptop).get_by_label("Invite link").input_value()
        assert invite.startswith(f"{caddy.origin}/join/")
        assert {cookie["secure"] for cookie in laptop.context.cookies()} == {scheme == "https"}


def test_caddy_logs_an_error_without_the_link(tmp_path):
    caddy = Caddy(tmp_path, "https")
    with Server(tmp_path) as server, caddy.in_front_of(server):
        invite = server.campaign().invite
        path = f"/join/{invite}"
        assert caddy.get(path).status_code == 200
        server.kill()
        assert caddy.get(path, Referer=caddy.origin + path).status_code == 502
    assert "http.log.error" in caddy.log
    assert invite not in caddy.log
