"""No two characters at a table go by the same short name, in either game."""

from contextlib import closing

import pytest

from app.upgrades.steps import FIRST_VERSION, upgraded_campaign
from tests.brp.party import Party
from tests.driver import Driver


@pytest.mark.parametrize("table", [Driver, Party])
def test_short_names_follow_who_is_at_the_table(campaigns, table):
    with closing(table(campaigns, 1)) as game:
        folk = [game.character(name) for name in ("Old Tom", "Old Meg", "Tom Baker", "Ada Quill")]

        def called():
            return [game[who].called for who in folk]

        assert called() == ["Old Tom", "Old Meg", "Tom", "Ada"]
        folk.append(game.character("tom Reed"))
        assert called()[2:] == ["Tom Baker", "Ada", "tom Reed"]
        assert "Tom Baker" in game.do("hurt", subject=folk[2], amount=1).text
        game.edit(folk[4], name="Ada Quill")
        assert called()[2:] == ["Tom", "Ada Quill", "Ada Quill 2"]
        game.do("undo")
        assert called()[2:] == ["Tom Baker", "Ada", "tom Reed"]
        game.do("remove_character", subject=folk.pop())
        assert called()[2:] == ["Tom", "Ada"]


def test_undoing_one_namesake_leaves_the_later_ones_undoable(game):
    game.character("Ada")
    game.character("Ada")
    second = game.table.history.head
    game.character("Ada")
    game.do("undo", entry=second)
    while game.table.undoable and game.table.undoable.seq >= second - 1:
        game.do("undo")
    assert "Ada" not in game.screen()


def test_namesakes_in_an_older_campaign_are_told_apart():
    names = ("Tom Baker", "Ada", "Tom Reed", "Tom Reed")
    folk = [("Character", {"id": str(at), "name": name}) for at, name in enumerate(names)]
    upgraded = upgraded_campaign("brp", FIRST_VERSION, folk).pieces()
    assert [who.get("namesake", 0) for who in upgraded] == [1, 0, 1, 2]
