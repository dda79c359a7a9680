"""Who may walk about the map, whose hand is on a door, and whom a far-off foe makes for."""

import pytest

from tests.scenery.town import DRIVERS, Town, at


@pytest.fixture(params=DRIVERS)
def town(request, campaigns):
    game = DRIVERS[request.param](campaigns, 1)
    yield Town(game)
    game.close()


@pytest.mark.parametrize("line", ["ada is stunned", "kill ada"])
def test_only_the_judge_moves_the_helpless(town, line):
    game, (x, y) = town.game, at(8, 5)
    game.do("line", text=line)
    game.refuses("The judge can move", "move_token", subject=town.ada, x=x, y=y, by=town.mara)
    game.refuses("The judge can move", "remove_token", subject=town.ada, by=town.mara)
    game.refuses("stunned|None of your", "open_door", wall=town.door, by=town.mara)
    town.move(town.ada, 8, 5)


def test_the_nearest_opens_a_door(town):
    town.move(town.ada, 9, 4)
    town.move(town.game.character("El Toro Rojo", town.mara), 9, 5)
    assert town.open(by=town.mara).text == "El Toro Rojo opens a door."


def test_a_foe_with_nobody_in_reach_makes_for_the_nearest(town):
    game = town.game
    town.move(town.ada, 11, 15)
    town.move(bo := game.character("Bo", town.mara), 11, 5)
    assert game.audience().quarry(town.foe, *[None] * town.brp).id == bo
