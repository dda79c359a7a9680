"""Every route and command, tried by those who should not. The lists are the app's own."""

import json
import re
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from app.rules.core.command import Command, Sender
from app.rules.games import GAMES
from tests.running import HOST_KEY, bearer
from tests.server.helpers import guesser_at, manage, refused, routes_of, send, share_out

OPEN_TO_ALL = {
    ("GET", "/"), ("GET", "/healthz"), ("GET", "/openapi.json"), ("GET", "/static"),
    ("GET", "/join"), ("POST", "/healthz"), ("GET", "/manual/{name:path}"),
    ("GET", "/static/{folder}/joined"),
}  # fmt: skip
ALWAYS_THE_JUDGES = re.compile(r"export|settings|delete|link$|previews|images$")
JUDGES_COMMANDS = {
    "add_foe", "edit", "grit_check", "stress_check", "undo", "show_handout", "set_options",
    "change_seat", "give_character",
}  # fmt: skip
SECRETS = ("Lurker", "fears fire")


@pytest.fixture(scope="module", params=GAMES)
def table(request, server):
    server.rig("")
    judge = server.demo(request.param)
    mara, cole = judge.join("Mara"), judge.join("Cole")
    hers, _ = share_out(judge, mara, cole)
    guesser = guesser_at(judge, mara)
    manage(judge, guesser, "add_foe", name=SECRETS[0], notes=SECRETS[1], hidden=True)
    judge.do("start_fight")
    manage(judge, guesser, "call", subjects=[hers], now=False)
    manage(mara, guesser, "attack", subject=hers)
    guesser.read_table(judge.view(), judge.pieces())
    rival = server.campaign(system=request.param)
    return SimpleNamespace(
        judge=judge, mara=mara, cole=cole, hers=hers, rival=rival, guesser=guesser
    )


def disguises(table, token):
    """A token can come as a bearer's, or in a cookie of any name."""
    names = (f"trailhand-seat-{table.judge.campaign}", "trailhand-host")
    cookie = "; ".join(f"{name}={token}" for name in names)
    return [bearer(token), {"Cookie": cookie, "Origin": table.judge.server.url}]


def standing(table):
    judge = table.judge
    return judge.pieces(), judge.log(), judge.server.campaigns(), table.mara.view()


def knock(table, method, path, headers):
    """The status and text that a route gives, with a body that would do harm if it were let in."""
    judge, server = table.judge, table.judge.server
    known = {"campaign": judge.campaign, "seat": table.mara.seat}
    path = re.sub(r"{(\w+).*?}", lambda name: known.get(name[1], "guess"), path)
    # From an address of its own, so that these wrong guesses lock no other test out.
    headers = headers | {"X-Forwarded-For": f"2001:db8:{hash(path) % 9999}::1"}
    if method == "WS":
        try:
            with server.socket(path, headers) as live:
                assert live.close_code() == 4001
        except InvalidStatus as refusal:
            return refusal.response.status_code, ""
        return 403, ""
    body = {"name": judge.view()["name"], "invite": "guess", "key": "guess", "archived": "true"}
    sent = {"json" if path.startswith("/api/") else "data": body} if method != "GET" else {}
    answer = server.http.request(method, path, headers=headers, **sent)
    assert all(token in str(headers) for token in answer.cookies.values()), path
    return answer.status_code, answer.text


def test_no_route_serves_a_stranger_or_another_campaigns_judge(campaigns, table):
    routes, before = routes_of(campaigns), standing(table)
    assert routes.keys() > {*OPEN_TO_ALL, ("WS", "/campaigns/{campaign}/live")}
    outsiders = [{}, *disguises(table, table.judge.invite), *disguises(table, table.rival.token)]
    for method, path in routes.keys() - OPEN_TO_ALL:
        for headers in outsiders:
            status, text = knock(table, method, path, headers)
            assert status in ((401, 403) if "{campaign}" in path else (401, 403, 404)), path
            assert table.hers not in text and table.judge.invite not in text, path
    assert standing(table) == before


def test_no_route_serves_a_player_unless_it_says_so_and_none_tells_a_secret(campaigns, table):
    before = standing(table)
    for (method, path), any_seat in routes_of(campaigns).items():
        assert not (any_seat and ALWAYS_THE_JUDGES.search(path)), path
        for headers in disguises(table, table.cole.token) if method != "WS" else ():
            status, text = knock(table, method, path, headers)
            if not any_seat and (method, path) not in OPEN_TO_ALL:
                assert status in (401, 403, 404), path
            assert status < 500, path
            assert not [word for word in (*SECRETS, table.judge.invite) if word in text], path
    assert standing(table) == before


def test_the_host_key_is_no_seat(server, table):
    refused(server.http.get(table.judge.api, headers=bearer(HOST_KEY)), 401)


def test_no_command_is_taken_from_a_stranger_or_another_campaigns_judge(server, table):
    judge, before = table.judge, standing(table)
    for name in table.guesser.kinds:
        command = table.guesser.guess(name)
        for path in (f"{judge.api}/commands", f"{judge.page}/commands"):
            refused(server.http.post(path, json=command), 401)
            refused(server.http.post(path, json=command, headers=table.rival.headers), 403)
        assert send(table.rival, command).status_code < 500, command  # our ids, at their table
    assert standing(table) == before


def test_no_command_lets_a_player_act_for_the_judge_or_for_another_player(table):
    def hers():
        found = table.judge.pieces().values()
        return [piece for piece in found if table.mara.seat in (piece["id"], piece.get("seat"))]

    kinds, before, shot = table.guesser.kinds, hers(), table.judge.view()["seq"]
    assert all(kinds[name].sender is Sender.JUDGE for name in JUDGES_COMMANDS & kinds.keys())
    for name, kind in kinds.items():
        aimed = {"subject": table.hers, "subjects": [table.hers], "seat": table.mara.seat}
        for _ in range(6 if kind.sender is Sender.ANYONE else 1):
            command = table.guesser.guess(name, entry=shot, **aimed)
            answer = send(table.cole, command)
            if table.guesser.mistakes(command):  # too intricate to guess; it has the common check
                assert kind.authorize is Command.authorize, name
                refused(answer, 422)
            elif kind.sender is not Sender.ANYONE:
                refused(answer, 403)
                refused(table.cole.post(f"{table.cole.page}/commands", json=command), 403)
            elif answer.is_success:
                assert hers() == before and answer.json()["amends"] is None, command
                assert table.hers not in json.dumps(answer.json()["rolls"]), command
            assert answer.status_code < 500, command


def test_a_player_cannot_set_the_judges_fields_even_for_their_own_character(table):
    tried = 0
    for name, kind in table.guesser.kinds.items():
        reserved = {kind.model_fields[field].alias or field for field in kind.judges_fields}
        for _ in range(20 if reserved else 0):
            command = table.guesser.guess(name, subject=table.hers)
            if reserved & command.keys() and not table.guesser.mistakes(command):
                refused(send(table.mara, command), 403)
                tried += 1
    assert tried
