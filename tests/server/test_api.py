import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.running import HOST_KEY, bearer
from tests.server.helpers import everything, refused


def test_the_host_makes_and_lists_campaigns(server):
    body = {"name": "  Perdition\n Road ", "system": "dark-trails"}
    made = server.http.post("/api/campaigns", json=body, headers=bearer(HOST_KEY)).json()
    assert made.keys() == {"id", "token", "invite"}
    listed = {row["id"]: row["name"] for row in server.campaigns()}
    assert listed[made["id"]] == "Perdition Road"


def test_an_unknown_game_is_refused_by_name(server):
    body = {"name": "Test", "system": "chess"}
    refused(server.http.post("/api/campaigns", json=body, headers=bearer(HOST_KEY)), 422, "chess")


def test_json_sent_as_something_else_gets_a_sentence_that_says_so(server):
    answer = server.http.post(
        "/api/campaigns",
        content='{"name": "Test"}',
        headers=bearer(HOST_KEY) | {"Content-Type": "application/x-www-form-urlencoded"},
    )
    refused(answer, 422, "application/json")


def test_an_invite_is_taken_as_people_type_or_paste_it(server, judge):
    code = judge.invite
    for typed in (code, f" {code[:4]}-{code[4:]} ".lower(), f"http://table.test/join/{code}/"):
        joined = server.http.post("/api/join", json={"invite": typed, "name": "Mara"}).json()
        assert joined.keys() == {"campaign", "seat", "token"}
        assert joined["campaign"] == judge.campaign


def test_the_view_has_the_documented_fields(judge):
    mara = judge.join("Mara")
    ada, bandit = judge.character("Ada", mara), judge.foe(notes="A coward")
    view = mara.view()
    (character,), (foe,) = view["characters"], view["foes"]
    assert view["seq"] == 3
    assert view["decks"] == [{"seat": mara.seat, "left": 54}]
    assert (character["id"], character["seat"], character["status"]) == (ada, mara.seat, "up")
    assert character.keys() >= {
        "name", "class", "level", "occupation", "abilities", "hp", "max_hp", "ac", "saves", "grit",
        "max_grit", "boons", "hexes", "weapons", "conditions",
    }  # fmt: skip
    assert character["saves"].keys() == {"fort", "ref", "will"}
    assert character["weapons"][0].keys() >= {"id", "loaded", "spare"}
    assert foe.keys() >= {"id", "name", "ac", "status", "conditions"}
    assert not foe.keys() & {"hp", "max_hp", "notes"}
    assert (judge.find(bandit)["hp"], judge.find(bandit)["notes"]) == (20, "A coward")


def test_a_shot_answers_with_its_entry_as_the_log_keeps_it(server, judge):
    mara = judge.join("Mara")
    ada, bandit = judge.character("Ada", mara, agility=16), judge.foe()
    server.rig("QH d20=9 d8=3 d6=3")
    entry = mara.do("attack", subject=ada, target=bandit, weapon="colt-navy", range="short")
    attack, damage = entry["rolls"]
    assert (entry["type"], entry["subject"], entry["outcome"]) == ("attack", ada, "hit")
    assert (entry["cards"], entry["charts"]) == (["QH"], [])
    assert (attack["dice"], attack["total"]) == ([{"sides": 20, "face": 9}], 14)
    assert {"label": "Queen", "bonus": 2} in attack["modifiers"]
    assert (damage["purpose"], damage["total"]) == ("damage", 5)
    assert judge.find(bandit)["hp"] == 15
    assert mara.log()[-1] == entry


def test_table_dice_are_refused_until_the_judge_allows_them(judge):
    thrown = {"expression": "d20", "table": {"free": [17]}}
    refused(judge.send("roll", **thrown), 422, "Table dice")
    judge.do("set_options", values={"table_dice": True})
    assert judge.do("roll", **thrown)["rolls"][0]["total"] == 17


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "JSON"),
        (b"\xff\xfe", "JSON"),
        (b'{"type": "say", "text": "\\ud800"}', "JSON"),
        (b"[" * 5000, "JSON"),
        (b"[]", "object"),
        (b"{}", "needs a type"),
        (b'{"type": "fly"}', "fly"),
        (b'{"type": "say"}', "“Text” is missing"),
        (b'{"type": "say", "text": "Hi", "loud": true}', "loud"),
        (b'{"type": "roll", "expression": "2d"}', ""),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_bad_command_gets_a_sentence_and_changes_nothing(judge, body, words):
    before = everything(judge)
    refused(judge.post(f"{judge.api}/commands", content=body), 422, words)
    assert everything(judge) == before


def test_the_same_id_again_gets_the_first_entry_and_does_nothing(judge):
    first = judge.do("roll", id="tap", expression="d1000")
    assert judge.do("roll", expression="d1000", id="tap") == first
    assert judge.log() == [first]


def test_the_same_id_with_another_body_is_a_conflict(judge):
    judge.do("say", id="tap", text="One")
    refused(judge.send("say", id="tap", text="Two"), 409)
    assert len(judge.log()) == 1


def test_each_seat_has_ids_of_its_own(judge):
    mara = judge.join("Mara")
    assert judge.do("say", id="1", text="Hi")["seq"] < mara.do("say", id="1", text="Hi")["seq"]


def test_a_refused_command_does_not_use_its_id_up(judge):
    refused(judge.send("undo", id="tap"), 422)
    judge.foe()
    assert judge.do("undo", id="tap")["undoes"] == 1


def test_a_command_sent_many_times_at_once_fires_once(judge):
    with ThreadPoolExecutor(8) as pool:
        entries = list(pool.map(lambda _: judge.do("roll", id="tap", expression="d1000"), range(8)))
    assert judge.log() * 8 == entries


def test_ids_state_and_undo_outlive_a_restart(own_server):
    judge = own_server.campaign()
    bandit = judge.foe()
    first = judge.do("hurt", id="tap", subject=bandit, amount=3)
    before = everything(judge)
    own_server.kill()
    own_server.start()
    assert judge.do("hurt", id="tap", subject=bandit, amount=3) == first
    refused(judge.send("hurt", id="tap", subject=bandit, amount=4), 409)
    assert everything(judge) == before
    judge.do("undo")
    assert judge.find(bandit)["hp"] == 20


def test_a_tap_that_was_given_up_never_fires_but_one_that_fired_is_still_answered(server, judge):
    def tap(expires):
        headers = judge.headers | {"Trailhand-Expires": str(expires)}
        body = {"id": "tap", "type": "say", "text": "Hi"}
        return server.http.post(f"{judge.api}/commands", json=body, headers=headers)

    refused(tap(time.time() - 1), 422, "too long")
    refused(tap("soon"), 422, "Trailhand-Expires")
    assert judge.log() == []
    first = tap(time.time() + 600).json()
    assert judge.log() == [first] == [tap(1).json()]


def test_a_request_cut_off_halfway_does_nothing_and_is_no_error(server, judge):
    with socket.create_connection(("127.0.0.1", server.port)) as phone:
        phone.sendall(
            f"POST {judge.api}/commands HTTP/1.1\r\nHost: table\r\nContent-Length: 99\r\n"
            f"Authorization: Bearer {judge.token}\r\nExpect: 100-continue\r\n\r\n".encode()
        )
        assert b"100 Continue" in phone.recv(100)
        phone.sendall(b'{"type": "say", "text": "Hi"}')
    assert judge.log() == judge.log() == []
    assert "Traceback" not in server.log


def test_the_log_comes_in_pages_that_hidden_entries_do_not_shorten(judge):
    mara = judge.join("Mara")
    for number in range(6):
        judge.do("roll", expression="d6", hidden=True)
        judge.do("say", text=str(number))

    def page(seat, **params):
        return [e["seq"] for e in seat.get(f"{seat.api}/log", params=params).json()["entries"]]

    assert page(judge) == list(range(1, 14))
    assert page(judge, after=4, limit=3) == [5, 6, 7]
    assert page(mara, after=3, limit=3) == [5, 7, 9]
    assert page(mara, after=13) == []
    for params in ({"limit": 501}, {"limit": 0}, {"after": -1}, {"after": 2**70}, {"after": "x"}):
        refused(judge.get(f"{judge.api}/log", params=params), 422, next(iter(params)).capitalize())


def test_the_api_socket_sends_each_new_entry_in_order(judge):
    mara = judge.join("Mara")
    with mara.entries() as live:
        sent = [judge.do("roll", expression="3d6"), mara.do("say", text="Howdy")]
        assert [json.loads(live.next()) for _ in sent] == sent


def test_the_pages_socket_starts_from_the_present_and_then_pushes(judge):
    mara = judge.join("Mara")
    judge.do("say", text="Before")
    with mara.screen() as live:
        (first,) = live.frames()
        assert 'hx-target="#screen"' in first and "Before" in first
        said = {"id": "1", "type": "say", "text": "After"}
        assert judge.post(f"{judge.page}/commands", json=said).status_code == 204
        (push,) = live.frames()
        assert "After" in push and "Before" not in push


def test_a_look_is_drawn_on_connecting_and_on_asking(judge):
    with judge.screen(drawer="seats") as live:
        assert judge.invite in "".join(live.frames())
        assert "/export" in "".join(live.frames({"drawer": "options"}))


def test_nonsense_on_a_socket_is_ignored(judge):
    with judge.screen() as live:
        live.frames()
        for frame in ("", "pong", b"\x00", "[]", '{"look": 3}', '{"look": {"a": ["b"]}}'):
            live.connection.send(frame)
        assert live.frames() == []


@pytest.mark.parametrize("value", ["", "x", "-1", "0", "²", "٣", "9" * 64, "1e9", "inf", "judge"])
def test_no_look_can_break_a_screen(judge, value):
    mara = judge.join("Mara")
    ada, bandit = judge.character("Ada", mara), judge.foe()
    names = (
        "who", "sheet", "seen", "entry", "more", "weapon", "target", "friend", "boons", "range",
        "shots", "off_hand", "move", "damage_type", "test", "hit_dice", "dc", "loss", "source",
    )  # fmt: skip
    starts = [(mara, {"more": "boons"}), (mara, {"more": "1"}), (judge, {"drawer": "entry"})]
    starts += [(judge, {"drawer": "sheet", "who": who}) for who in (ada, bandit)]
    for seat, look in [*starts, (judge, {"drawer": "call", "dc": "10"})]:
        with seat.screen() as live:
            for name in names:
                live.frames(look | {name: value})


def test_a_page_from_before_an_upgrade_is_told_to_reload(server, judge):
    with server.socket(f"{judge.page}/live?build=old", judge.headers) as live:
        assert live.close_code() == 4001
