"""A real server in a process of its own, on loopback, and seats that drive it by the API."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from http.cookiejar import DefaultCookiePolicy
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode
from zipfile import ZipFile

import httpx2 as httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.screens import screens

ROOT = Path(__file__).parent.parent
HOST_KEY = "a-host-key-for-tests"
PATIENCE = 120  # seconds. Only a failure waits so long, and a busy machine may need much of it
AVERAGE = dict.fromkeys(
    ("strength", "agility", "stamina", "personality", "intelligence", "luck"), 10
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=PATIENCE):
    """What the check gives, as soon as that is true."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


class Server:
    def __init__(self, folder, module="tests.rigged", **settings):
        self.module = module
        self.data, self.log_file = folder / "data", folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        defaults = {"host": "127.0.0.1", "port": self.port, "data": self.data, "no_browser": 1}
        defaults |= {"host_key": HOST_KEY, "commands_per_second": 100_000}
        self.env = os.environ | {
            f"TRAILHAND_{name.upper()}": str(value) for name, value in (defaults | settings).items()
        }
        self.env["WAKEPY_FAKE_SUCCESS"] = "1"  # so that no test asks the real desktop
        self.env["PYTHONDONTWRITEBYTECODE"] = ""  # or every start compiles all that it imports
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=PATIENCE)
        self.http.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))  # keeps none
        self.process = None

    def start(self, command=None, **popen):
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, *(command or ("-m", self.module))],
                cwd=ROOT, env=self.env, stdout=log, stderr=log, **popen,
            )  # fmt: skip
        return self.ready()

    def ready(self):
        try:
            eventually(self._answers)
        except BaseException:
            self.kill()
            raise
        return self

    def _answers(self):
        assert self.process.poll() is None, f"The server did not start:\n{self.log}"
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.log, self.log

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    def rig(self, words):
        """Load the dice, as in "QH d20=15 d8=3"."""
        (self.data / "rigged.txt").write_text(words)

    def browser(self, **headers):
        """A client with cookies of its own, which says where its posts come from."""
        headers = {"Origin": self.url, "Accept": "text/html"} | headers
        return httpx.Client(
            base_url=self.url, headers=headers, trust_env=False, verify=False, timeout=PATIENCE
        )

    def socket(self, path, headers, **options):
        url = f"ws://127.0.0.1:{self.port}{path}"
        options = {"proxy": None, "max_size": None, "max_queue": None} | options
        return Socket(connect(url, additional_headers=headers, open_timeout=PATIENCE, **options))

    def import_file(self, file):
        return self.http.post("/api/campaigns/import", content=file, headers=bearer(HOST_KEY))

    def imported(self, file):
        return self._judge_of(self.import_file(file))

    def campaigns(self):
        return self.http.get("/api/campaigns", headers=bearer(HOST_KEY)).json()["campaigns"]

    def judge_of(self, campaign):
        """Take the judge's seat with the host key."""
        with self.browser(**bearer(HOST_KEY)) as browser:
            browser.post(f"/campaigns/{campaign}/judge")
            return Client(self, campaign, "judge", browser.cookies[f"trailhand-seat-{campaign}"])

    def demo(self, system):
        """A game's ready-made fight."""
        with self.browser(**bearer(HOST_KEY)) as browser:
            page = browser.post("/campaigns/demo", data={"system": system}).headers["location"]
        judge = self.judge_of(page.rpartition("/")[2])
        with judge.screen(drawer="seats") as live:
            judge.invite = re.search(r"/join/(\w+)", "".join(live.frames()))[1]
        return judge

    def _judge_of(self, made):
        assert made.status_code == 200, made.text
        judge = Client(self, made.json()["id"], "judge", made.json()["token"])
        judge.invite = made.json()["invite"]
        return judge

    def campaign(self, name="Test", system="dark-trails", **options):
        wanted = {"name": name, "system": system}
        made = self.http.post("/api/campaigns", json=wanted, headers=bearer(HOST_KEY))
        judge = self._judge_of(made)
        if options:
            judge.do("set_options", values=options)
        return judge


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Socket:
    def __init__(self, connection):
        self.connection, self.asked = connection, 0

    def __enter__(self):
        self.connection = self.connection.__enter__()
        return self

    def __exit__(self, *error):
        self.connection.__exit__(*error)

    def next(self):
        return self.connection.recv(PATIENCE)

    def frames(self, look=None):
        """All that a page has been sent so far, found by asking for an answer after it."""
        self.asked += 1
        self.connection.send(json.dumps({"n": self.asked, "look": look}))
        frames = []
        while not (frame := self.next()).startswith(f'{{"n":{self.asked},'):
            frames.append(frame)
        return frames

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                self.next()
        return closed.value.rcvd and closed.value.rcvd.code


class Client:
    """One seat."""

    def __init__(self, server, campaign, seat, token):
        self.server, self.campaign, self.seat, self.token = server, campaign, seat, token
        self.api, self.page = f"/api/campaigns/{campaign}", f"/campaigns/{campaign}"
        self.headers = bearer(token)

    def join(self, name):
        joined = self.server.http.post("/api/join", json={"invite": self.invite, "name": name})
        assert joined.status_code == 200, joined.text
        return Client(self.server, self.campaign, joined.json()["seat"], joined.json()["token"])

    def get(self, path, **more):
        return self.server.http.get(path, headers=self.headers, **more)

    def post(self, path, **more):
        return self.server.http.post(path, headers=self.headers, **more)

    def entries(self, **options):
        """The API's socket."""
        return self.server.socket(f"{self.api}/live", self.headers, **options)

    def screen(self, **look):
        """The pages' socket."""
        query = urlencode({"opening": json.dumps({"look": look})})
        return self.server.socket(f"{self.page}/live?{query}", self.headers)

    def screens(self, each=2):
        """Each look that its buttons lead to, with its HTML."""
        return screens(self.server.port, self.campaign, self.token, each)

    def pieces(self):
        """The campaign's whole state, each piece with its kind as `_kind`."""
        with ZipFile(BytesIO(self.export())) as archive:
            lines = map(json.loads, archive.read("pieces.jsonl").splitlines())
        return {line["piece"]["id"]: line["piece"] | {"_kind": line["kind"]} for line in lines}

    def export(self):
        return self.get(f"{self.api}/export").raise_for_status().content

    def link_to(self, seat):
        """The path of a link that hands over a seat."""
        html = self.post(f"{self.page}/seats/{seat}/link").raise_for_status().text
        return re.search(r"/seat/[\w-]+", html)[0]

    def take(self, seat):
        """Hand a seat to a new phone."""
        with self.server.browser() as phone:
            phone.post(self.link_to(seat))
            token = phone.cookies[f"trailhand-seat-{self.campaign}"]
        return Client(self.server, self.campaign, seat, token)

    def send(self, kind, /, **fields):
        return self.post(
            f"{self.api}/commands", json={"id": uuid.uuid4().hex, "type": kind} | fields
        )

    def do(self, kind, /, **fields):
        answer = self.send(kind, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def view(self):
        return self.get(self.api).raise_for_status().json()

    def log(self, after=0):
        page = self.get(f"{self.api}/log", params={"after": after, "limit": 500}).json()["entries"]
        return page + (self.log(page[-1]["seq"]) if page else [])

    def find(self, name_or_id):
        view = self.view()
        return next(
            f for f in view["characters"] + view["foes"] if name_or_id in (f["name"], f["id"])
        )

    def character(self, name, seat=None, weapons=("colt-navy",), hp=10, more=None, **scores):
        """The judge adds a character with average scores and no birth sign."""
        fields = {"name": name, "seat": seat and seat.seat, "weapons": weapons, "hp": hp}
        fields |= {"abilities": AVERAGE | scores, "birth_sign": 3, **(more or {})}
        return self.do("add_character", **fields)["subject"]

    def foe(self, name="Bandit", ac=10, hp=20, **fields):
        return self.do("add_foe", name=name, ac=ac, hp=hp, **fields)["subject"]
