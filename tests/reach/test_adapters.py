"""Which address the QR code has. Nothing here listens, and the adapters are made up."""

import re
from random import Random

import ifaddr
import pytest
from starlette.testclient import TestClient

from app.campaigns.registry import Campaigns
from app.live.connection import MOVED
from app.main import create_app
from app.reach import adapters
from app.settings import Settings
from app.store import folder
from tests.running import bearer, eventually

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
VIRTUALBOX = "VirtualBox Host-Only Ethernet Adapter"


@pytest.fixture
def plug_in(monkeypatch):
    def plug(found, routed=None):
        made = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)
        monkeypatch.setattr(adapters, "default_route", lambda: routed)

    return plug


@pytest.mark.parametrize(
    ("real", "ip", "other", "its_ip"),
    [
        (WIFI, "10.0.0.40", VIRTUALBOX, "192.168.56.1"),
        (WIFI, "172.20.10.2", "Hyper-V Virtual Ethernet Adapter", "172.17.80.1"),
        (WIFI, "172.20.10.2", "TAP-Windows Adapter V9", "10.8.0.6"),
        (WIFI, "172.20.10.2", "WireGuard Tunnel", "10.2.0.2"),
        ("en0", "172.20.10.2", "bridge100", "192.168.64.1"),
        ("en0", "172.20.10.2", "utun4", "10.5.0.2"),
        ("wlp2s0", "172.20.10.2", "docker0", "172.17.0.1"),
    ],
)
def test_a_real_adapter_beats_a_virtual_one_whichever_has_the_route(
    plug_in, real, ip, other, its_ip
):
    for routed in (None, ip, its_ip):
        plug_in({other: its_ip, real: ip, "lo": "127.0.0.1", "eth9": "169.254.3.3"}, routed)
        found = [
            address.origin for address in adapters.addresses(Settings(host="0.0.0.0", port=80))
        ]
        assert found == [f"http://{ip}:80", f"http://{its_ip}:80"]


def test_the_default_route_decides_between_real_adapters(plug_in):
    plug_in({"eth0": "192.168.7.2", "wlan0": "10.0.0.40"}, "10.0.0.40")
    assert adapters.addresses(Settings(host="0.0.0.0"))[0].adapter == "wlan0"


def test_the_host_picks_another_and_the_code_follows_the_network(plug_in, tmp_path, monkeypatch):
    plug_in({WIFI: "10.0.0.40", VIRTUALBOX: "192.168.56.1"})
    monkeypatch.setattr(adapters, "WATCH_SECONDS", 0.02)
    folder.prepare(tmp_path)
    settings = Settings(data=tmp_path, host="0.0.0.0", port=8000)
    app = create_app(Campaigns(settings, "key", Random(1)))
    with TestClient(app, "http://localhost:8000") as laptop:
        made = laptop.post("/api/campaigns", json={"name": "T"}, headers=bearer("key")).json()
        panel, live = f"/invitation/{made['id']}", f"ws://localhost/campaigns/{made['id']}/live"

        def shown():
            return re.search(r"go to <b>([\d.]+)", laptop.get(panel, headers=bearer("key")).text)[1]

        def choose(ip):
            form = {"origin": f"http://{ip}:8000"}
            return laptop.post(f"{panel}/address", data=form, headers=bearer("key")).status_code

        assert shown() == "10.0.0.40"
        assert (choose("203.0.113.9"), shown()) == (422, "10.0.0.40")
        assert (choose("192.168.56.1"), shown()) == (200, "192.168.56.1")
        with laptop.websocket_connect(live, headers=bearer(made["token"])) as page:
            assert "192.168.56.1:8000/join" in page.receive_text()
            plug_in({WIFI: "172.20.10.2"})
            assert page.receive()["code"] == MOVED
        with laptop.websocket_connect(live, headers=bearer(made["token"])) as page:
            assert "172.20.10.2:8000/join" in page.receive_text()
        assert shown() == "172.20.10.2"
        plug_in({})
        eventually(lambda: "Phones cannot reach" in laptop.get(panel, headers=bearer("key")).text)
