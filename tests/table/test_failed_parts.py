"""A part that cannot be drawn leaves a notice, and the rest of the page carries on."""

import pytest

from app.live import broadcaster
from app.live.broadcaster import Broadcaster
from app.live.memo import Memo
from app.rules.core.lens import Look
from app.rules.dark_trails.model.pieces.fighters import Character

NOTICE = "This could not be shown."


@pytest.fixture
def fault(monkeypatch):
    """No view can name the trade of a character who has 7 hit points."""
    trade = Character.trade.fget

    def faulty(who):
        if who.hp == 7:
            raise ZeroDivisionError
        return trade(who)

    monkeypatch.setattr(Character, "trade", property(faulty))


def test_a_part_that_fails_is_logged_and_is_back_once_the_state_changes(game, fault, caplog):
    ada = game.character("Ada", mara := game.join("Mara"))
    phone = game.watch(mara, Look())
    sound = phone.page.whole()
    set_hp(game, ada, 7)
    assert NOTICE in phone.outbox[-1] and not phone.dismissed
    for html in (game.screen(mara), game.watch(mara, Look()).outbox[0]):
        assert NOTICE in html and 'data-open-tab="dice"' in html
    assert "Could not draw" in caplog.text and "ZeroDivisionError" in caplog.text
    with pytest.raises(ZeroDivisionError):
        Broadcaster(game.table, strict=True).screen(game[mara], Look(), "")
    caplog.clear()
    set_hp(game, ada, 10)
    assert phone.page.whole() == sound and NOTICE not in phone.outbox[-1]


def set_hp(game, who, hp):
    def change(play):
        play.find(Character, who).hp = hp
        play.begin("A change")

    game.wait(game.table.arrange("change", change))


def test_a_whole_screen_or_a_log_entry_that_fails_keeps_its_id(game, monkeypatch, caplog):
    said = game.do("say", text="Howdy")
    monkeypatch.setattr(broadcaster, "macro", lambda *_: lambda *_: 1 / 0)
    judge = game.watch("judge", Look())
    for place in ("screen", "scenery", f"entry-{said.seq}"):
        assert f'<output id="{place}" class="undrawn">{NOTICE}' in judge.outbox[0]
    assert not judge.dismissed
    caplog.clear()


def test_an_error_reaches_only_those_who_ask_and_lasts_until_its_cause_changes():
    memo, numbers = Memo(), [1]

    def number():
        return numbers[0]

    def inverse():
        return 1 / memo.read(number)

    assert memo.read(inverse) == 1
    numbers[0] = 0
    memo.update(number)
    with pytest.raises(ZeroDivisionError):
        memo.read(inverse)
    numbers[0] = 2
    memo.update(number)
    assert memo.read(inverse) == 0.5
