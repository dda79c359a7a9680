"""A player on a new phone picks their name, and only the judge's answer leads to the seat."""

import itertools
import re
import time

import pytest

from app.auth import returns
from app.auth.rate_limit import TooMany
from app.rules.core.refusal import Missing
from app.rules.games import GAMES

ADDRESSES = (f"198.51.100.{n}" for n in itertools.count(1))


def asks(judge, seat):
    """A new phone that waits, and its word."""
    phone = judge.server.browser(**{"X-Forwarded-For": next(ADDRESSES)})
    page = phone.post(f"/join/{judge.invite}", data={"seat": seat}, follow_redirects=True)
    return phone, re.search(r'id="word".*?>(\w+)', page.text)[1]


def answer_to(judge, word):
    with judge.screen() as live:
        return re.search(rf'>{word}</b>.*?hx-post="([^"]+)', "".join(live.frames()), re.S)[1]


@pytest.mark.parametrize("system", GAMES)
def test_only_the_phone_whose_word_the_judge_accepts_gets_the_seat(server, system):
    judge = server.campaign(system=system)
    mara, cole = judge.join("Mara"), judge.join("Cole")
    with cole.screen() as coles:
        (hers, her_word), (stranger, other_word) = asks(judge, mara.seat), asks(judge, mara.seat)
        assert "/returns/" not in "".join(coles.frames())
    assert her_word != other_word
    assert hers.post("/returning").status_code == 204 and hers.get(judge.page).status_code == 401
    path, yes = answer_to(judge, her_word), {"let_in": "true"}
    assert hers.post(path, data=yes).status_code == 401
    for nobody in (cole, server.campaign()):
        assert nobody.post(path, data=yes).status_code == 403
    rivals_path, (coles_phone, coles_word) = answer_to(judge, other_word), asks(judge, cole.seat)
    assert judge.post(path, data=yes).status_code == 204
    assert judge.post(rivals_path, data=yes).status_code == 404
    assert stranger.post("/returning").status_code == 403
    assert coles_phone.post("/returning").status_code == 204

    secret = {"Cookie": f"trailhand-return={hers.cookies['trailhand-return']}"}
    assert hers.post("/returning").json() == {"table": judge.page}
    assert hers.get(judge.page).status_code == 200 and mara.get(mara.api).status_code == 401
    assert hers.post("/returning", headers=secret).status_code == 404
    judge.post(answer_to(judge, coles_word))
    for refused in (stranger, coles_phone):
        assert "did not let you in" in refused.get("/returning").text
    assert "pick your name" in stranger.get(judge.page).text


def test_no_request_for_the_judge_or_the_removed_and_none_outlives_its_invite(server, judge):
    mara, cole = judge.join("Mara"), judge.join("Cole")
    judge.do("change_seat", seat=cole.seat, gone=True)
    with server.browser() as phone:
        offered = re.findall(r'name="seat" value="(\w+)', phone.get(f"/join/{judge.invite}").text)
        assert offered == [mara.seat]
        for seat in ("judge", cole.seat, "Mara"):
            assert phone.post(f"/join/{judge.invite}", data={"seat": seat}).status_code == 404
        typed = phone.get("/join", params={"invite": judge.invite.lower()})
        assert typed.headers["location"] == f"/join/{judge.invite}"
    judge.post(f"{judge.page}/settings", data={"door_open": "false"})
    phone, word = asks(judge, mara.seat)
    judge.post(answer_to(judge, word), data={"let_in": "true"})
    judge.post(f"{judge.page}/settings", data={"new_invite": "true"})
    assert phone.post("/returning").status_code == 404


def test_requests_are_bounded_and_expire(monkeypatch):
    asked = returns.Returns()
    secrets = [asked.ask("c", "INVITE", "s", "one") for _ in range(4)]
    with pytest.raises(TooMany):
        asked.ask("c", "INVITE", "s", "one")
    secrets += [asked.ask("c", "INVITE", "s", str(n)) for n in range(8)]
    with pytest.raises(TooMany):
        asked.ask("c", "INVITE", "s", "another")
    waiting = asked.waiting("INVITE")
    assert len({one.word for one in waiting}) == 12

    later = time.monotonic() + 301
    monkeypatch.setattr(time, "monotonic", lambda: later)
    with pytest.raises(Missing):
        asked.answer("INVITE", waiting[0].id, "judge")
    with pytest.raises(Missing):
        asked.held_by(secrets[0])
    for _ in range(10):
        asked.drop(asked.ask("c", "INVITE", "s", "one"))
    with pytest.raises(TooMany, match="too often"):
        asked.ask("c", "INVITE", "s", "one")
