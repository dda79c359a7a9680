"""A slip in a new command is named for whoever is writing it."""

import pytest

from app.rules.common.seats import Decline


@pytest.mark.parametrize(
    "rule",
    [
        lambda play: None,
        lambda play: play.note("Too soon"),
        lambda play: play.roll("free", None, "Too soon", "d6"),
    ],
)
def test_a_command_that_opens_no_result_is_told_to_call_begin(game, monkeypatch, rule):
    monkeypatch.setattr(Decline, "resolve", lambda self, play: rule(play))
    with pytest.raises(AssertionError, match=r"must call play\.begin"):
        game.do("decline", subjects=[])
