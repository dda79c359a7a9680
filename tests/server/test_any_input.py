"""Whatever is sent, the server answers with no 5xx, and what people type stays text.

With TRAILHAND_TEST_ROUNDS=12 there is more of everything, and Schemathesis takes every command.
"""

import json
import os
import re
from contextlib import ExitStack, suppress
from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable

from app.rules.games import GAMES
from benchmarks.screens import pages
from tests.running import HOST_KEY, bearer
from tests.server.helpers import everything, guesser_at, recruit, send, share_out

MARKUP = "\"'><x-ray onx=1>{{7*7}}<!--part-->"
ROUNDS = int(os.environ.get("TRAILHAND_TEST_ROUNDS", 2))


def assert_text(html):
    assert "<x-ray" not in html and "\"'>" not in html, html[html.find("x-ray") - 200 :][:400]


@pytest.mark.parametrize("system", GAMES)
def test_every_command_with_markup_for_its_words_leaves_sound_screens_and_export(
    server, campaigns, system
):
    server.rig("")
    judge = server.demo(system)
    mara, accepted = judge.join(MARKUP), set()
    share_out(judge, mara)
    judge.post(f"{judge.page}/settings", data={"name": MARKUP})
    guesser = guesser_at(judge, mara, text=MARKUP)
    recruit(judge, mara, guesser)
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.screen()) for seat in (judge, mara)]
        for name in [name for name in guesser.kinds if name != "change_seat"] * ROUNDS:
            for seat in (mara, judge, judge, judge):
                command = guesser.guess(name)
                answer = send(seat, command)
                assert answer.status_code < 500, (command, server.log[-3000:])
                if answer.is_success:
                    accepted.add(name)
                    guesser.read_table(judge.view(), judge.pieces())
                    break
        for live in sockets:
            assert_text("".join(live.frames()))
    assert len(accepted) > len(guesser.kinds) / 2, "most guesses must get as far as the rules"
    for seat in (judge, mara):
        for path in pages(campaigns, system):
            answer = seat.get(path.format(campaign=seat.campaign))
            assert answer.status_code < 500, (path, server.log[-3000:])
            assert_text(answer.text if "html" in answer.headers["content-type"] else "")
        for _, html in seat.screens():
            assert_text(html)
    assert "&lt;x-ray" in mara.get(mara.page).text
    assert everything(server.imported(judge.export())) == everything(judge)


def with_only(openapi, command):
    """A document for one command. From all of them at once, Schemathesis takes minutes to start."""
    known, kept = openapi["components"]["schemas"] | {"Command": {"$ref": command}}, {}
    waiting = [openapi["paths"]]
    while waiting:
        for name in set(re.findall(r'/schemas/(.*?)"', json.dumps(waiting.pop()))) - kept.keys():
            kept[name] = known[name]
            waiting.append(known[name])
    return schemathesis.openapi.from_dict(openapi | {"components": {"schemas": kept}})


def operations(openapi):
    """Every route, and then the commands' route for a seeded few of the commands, or for all."""
    games = openapi["components"]["schemas"]["Command"]["anyOf"]
    commands = [command["$ref"] for game in games for command in game["oneOf"]]
    yield from (found.ok() for found in with_only(openapi, commands[0]).get_all_operations())
    for command in Random(1).sample(commands, min(len(commands), 2 * ROUNDS**2)):
        yield with_only(openapi, command)["/api/campaigns/{campaign}/commands"]["POST"]


@pytest.mark.parametrize("mode", schemathesis.GenerationMode, ids=lambda mode: mode.value)
def test_schemathesis_finds_no_server_error(server, mode):
    judges = [server.demo(system) for system in GAMES]
    statuses = set()

    def try_out(operation):
        @settings(
            max_examples=4 * ROUNDS, suppress_health_check=HealthCheck, phases=[Phase.generate]
        )
        @given(case=operation.as_strategy(generation_mode=mode))
        def send_case(case):
            for judge in judges if "{campaign}" in operation.path else [None]:
                if judge:
                    case.path_parameters["campaign"] = judge.campaign
                headers = judge.headers if judge else bearer(HOST_KEY)
                headers = headers | {"X-Forwarded-For": "192.0.2.1"}  # for its wrong invites
                answer = case.call(server.url, headers=headers, proxies={"http": ""})
                assert answer.status_code < 500, (case.body, server.log[-3000:])
                statuses.add(answer.status_code)

        with suppress(Unsatisfiable):  # a route that takes any bytes has no negative case
            send_case()

    for operation in operations(server.http.get("/openapi.json").json()):
        try_out(operation)
    assert {200, 422} <= statuses
