"""The server is killed under load. For all fifty kills, set TRAILHAND_TEST_KILLS=50."""

import itertools
import os
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import httpx2 as httpx

from app.store.database import DATABASE, engine_for
from tests.running import PATIENCE, Server, eventually

KILLS = int(os.environ.get("TRAILHAND_TEST_KILLS", 3))
HIT_POINTS = 500


class Sender:
    """Wears a foe of its own down and heals it, sending each command until it is answered."""

    def __init__(self, judge):
        self.judge, self.foe = judge, judge.foe(hp=HIT_POINTS)
        self.acknowledged, self.retries = [], 0

    def run(self, done):
        judge = self.judge
        options = {"headers": judge.headers, "trust_env": False, "verify": False}
        with httpx.Client(base_url=judge.server.url, timeout=PATIENCE, **options) as http:
            for number in itertools.takewhile(lambda _: not done.is_set(), itertools.count()):
                hurt = {"id": f"{self.foe}-{number}", "type": "hurt", "subject": self.foe}
                last = (number + 1) % HIT_POINTS == 0
                how = {"type": "heal", "amount": HIT_POINTS} if last else {"amount": 1}
                self.acknowledged.append(self.until_answered(http, hurt | how))

    def until_answered(self, http, command):
        for _ in range(1200):
            try:
                answer = http.post(f"{self.judge.api}/commands", json=command)
                return answer.raise_for_status().json()
            except httpx.TransportError:
                self.retries += 1
                time.sleep(0.1)
        raise AssertionError("The server never came back.")


def test_kills_under_load_lose_no_acknowledged_command_and_repeat_none(tmp_path):
    def all_get_through():
        counts = [len(sender.acknowledged) for sender in senders]
        eventually(
            lambda: all(len(s.acknowledged) > n for s, n in zip(senders, counts, strict=True))
        )

    random, done = Random(1865), threading.Event()
    # With backups so close together, some kills fall in the middle of one.
    with Server(tmp_path, backup_minutes=0.003) as server, ThreadPoolExecutor(9) as pool:
        senders = [Sender(judge) for judge in [server.campaign() for _ in range(3)] * 3]
        running = [pool.submit(sender.run, done) for sender in senders]
        try:
            for _ in range(KILLS):
                all_get_through()
                time.sleep(random.uniform(0, 0.4))
                server.kill()
                server.start()
            all_get_through()
        finally:
            done.set()
        for sender, run in zip(senders, running, strict=True):
            run.result()
            log = sender.judge.log()
            assert [entry["seq"] for entry in log] == list(range(1, len(log) + 1))
            own = [e for e in log if e["type"] != "add_foe" and e["subject"] == sender.foe]
            assert own == sender.acknowledged and sender.retries >= KILLS
            assert sender.judge.find(sender.foe)["hp"] == HIT_POINTS - len(own) % HIT_POINTS
    print(f"{KILLS} kills, {sum(len(sender.acknowledged) for sender in senders)} commands")
    for file in (server.data / DATABASE, *(server.data / "backups").glob("*.sqlite")):
        with closing(sqlite3.connect(file)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_every_commit_is_synced_to_the_disk(tmp_path):
    """A kill leaves the system's cache whole, so only this setting answers for a power cut."""
    with engine_for(tmp_path / DATABASE, "BEGIN IMMEDIATE").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
