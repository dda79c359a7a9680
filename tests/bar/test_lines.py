"""Lines as judges say them. Each does all that is listed for it and no more, in one undo."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from app.rules.core.refusal import Refusal
from tests.bar.table import changes, lay, read
from tests.driver import Driver

INPUTS = Path(__file__).parent.parent / "inputs"
LINES = [
    case
    for name in ("", "more-", "terse-", "spoken-", "table-talk-", "story-")
    for case in json.loads((INPUTS / f"{name}lines.json").read_text("utf-8"))
]


@pytest.fixture(scope="module")
def laid(campaigns):
    with closing(Driver(campaigns, 1)) as game:
        yield game, lay(game)


@pytest.fixture
def table(laid):
    game, _ = laid
    start = dict(game.table.state)
    yield laid
    while game.table.state != start:
        game.do("undo")


@pytest.mark.parametrize("case", LINES, ids=lambda case: case["line"])
def test_a_line_does_what_it_says(table, case):
    game, ids = table
    for line in case.get("before", ()):
        game.do("line", text=line)
    before = dict(game.table.state)
    if case["then"] == {"nothing": True}:
        with pytest.raises(Refusal):
            game.do("line", text=case["line"])
        return
    assert read(game, case["line"]).sure
    entry = game.do("line", text=case["line"])
    assert changes(before, game.table.state, entry, ids) == case["then"]
    if game.table.state != before:
        game.do("undo")
        assert game.table.state == before
