"""What the server's tests share."""

import ctypes
import os
import subprocess
import sys

from fastapi.routing import iter_route_contexts

from app.main import create_app
from app.routers.access import seated
from tests.running import PATIENCE, ROOT
from tests.server.guesses import Guesser

TRAILHAND = ("-c", "from app.cli import cli; cli()")
PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1


def refused(answer, status, words=""):
    assert answer.status_code == status, answer.text
    detail = answer.json()["detail"]
    assert isinstance(detail, str) and words in detail and detail.endswith("."), detail


def heed_permissions():
    """For a child process: root can write anywhere, until it gives that power up."""
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0)


def failure_of(*words, env=None, **popen):
    """The one line with which `trailhand` gives up, in a process of its own."""
    done = subprocess.run(
        [sys.executable, *TRAILHAND, *map(str, words)],
        cwd=ROOT, env=env, capture_output=True, text=True, timeout=PATIENCE, **popen,
    )  # fmt: skip
    assert done.returncode == 1 and len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


def everything(seat):
    return seat.view(), seat.log()


def routes_of(campaigns):
    """Each route's method and path, and whether it is declared open to any seat."""

    def takes_any_seat(dependant):
        return dependant.call is seated or any(map(takes_any_seat, dependant.dependencies))

    return {
        (method, route.path): hasattr(route, "dependant") and takes_any_seat(route.dependant)
        for route in iter_route_contexts(create_app(campaigns).app.routes)
        for method in route.methods or ["GET" if route.path == "/static" else "WS"]
        if method != "HEAD"
    }


def guesser_at(judge, *players, seed=1, text="Dust"):
    view = judge.view()
    guesser = Guesser(view["system"], seed, text)
    guesser.read_screens(html for seat in (judge, *players) for _, html in seat.screens())
    guesser.read_table(view, judge.pieces())
    return guesser


def send(seat, command):
    return seat.post(f"{seat.api}/commands", json=command)


def manage(seat, guesser, name, /, **given):
    """Send guesses at a command until one is accepted, and give its entry."""
    for _ in range(50):
        if (answer := send(seat, guesser.guess(name, **given))).is_success:
            return answer.json()
    raise AssertionError(f"No {name} was accepted: {answer.text}")


def share_out(judge, *players):
    """Deal a demo's characters round the table, and give the first of each player's."""
    folk = [who["id"] for who in judge.view()["characters"]]
    for number, who in enumerate(folk):
        judge.do("give_character", subject=who, seat=players[number % len(players)].seat)
    return folk[: len(players)]


def recruit(judge, player, guesser):
    """Give a player a character of every class, and the guesser all their buttons."""
    careers = guesser.each("class")
    for career in careers:
        manage(judge, guesser, "add_character", seat=player.seat, hp=40, **career)
    guesser.read_screens(html for _, html in player.screens(each=len(careers) + 4))
    guesser.read_table(judge.view(), judge.pieces())
