"""Hexes, tokens' sizes, and setting down or moving several at once. A square is 64 pixels."""

from math import dist, sqrt
from random import Random

import pytest

from app.rules.scenery.grid import Grid


def middle(across, down):
    return {"x": 64 * across + 32, "y": 64 * down + 32}


def places(game, seat="judge"):
    tokens = game.view(seat)["maps"][0]["tokens"]
    return {token["subject"]: (token["x"], token["y"]) for token in tokens}


@pytest.mark.parametrize("cells", ["hex-rows", "hex-columns"])
def test_a_place_snaps_to_the_nearest_hex_and_rings_of_hexes_grow_by_six(cells):
    grid, random = Grid(cells, 50, 7, 11), Random(1)
    centre = grid.snapped((500, 500))
    hexes = grid.around(centre, 8)
    steps = [grid.apart(centre, one) for one in hexes]
    assert [steps.count(ring) for ring in range(4)] == [1, 6, 12, 18]
    for _ in range(200):
        place = (random.uniform(400, 600), random.uniform(400, 600))
        assert grid.snapped(place) == pytest.approx(min(hexes, key=lambda one: dist(one, place)))


def test_a_range_on_hexes_is_counted_in_steps(game, ground, ada):
    foe = game.foe()
    game.do("change_map", cells="hex-rows")
    game.do("move_token", subject=ada, x=30, y=35)
    game.do("move_token", subject=foe, x=30, y=32 + 4 * 32 * sqrt(3))  # four rows straight down
    assert places(game) == {ada: (32, 32), foe: (32, 253.7)}
    assert game.audience().measured_feet(ada, foe) == 20  # and 17 as the crow flies


@pytest.mark.parametrize(
    "size, squares, at", [("man-sized", 1, 672), ("large", 2, 640), ("huge", 4, 640)]
)
def test_a_foes_size_sets_its_token_and_its_reach(game, ground, ada, size, squares, at):
    foe, see = game.foe(size=size), game.audience
    game.do("move_token", subject=foe, x=645, y=645)
    assert places(game)[foe] == (at, at)
    assert see().scenery.size(ground, foe) == squares
    beside = at + 32 * squares + 32
    for corner, in_reach in ((beside, True), (beside + 64, False)):
        game.do("move_token", subject=ada, x=corner, y=corner)
        assert (see().crowding(foe) == [ada]) is in_reach
    game.do("size_token", subject=foe, size=3)
    assert places(game)[foe] == (672, 672)


def test_a_player_sets_down_and_moves_only_their_own_hand(game, ground, mara, ada):
    bo, lurker = game.character("Bo", mara), game.foe(hidden=True)
    dutch = game.character("Dutch", game.join("Cole"))
    game.do("move_token", subject=lurker, **middle(5, 5))
    game.do("place_tokens", mara, subjects=[ada, bo], **middle(5, 5))
    # She is not steered round the hidden foe, which would show where it is.
    assert places(game, mara) == {ada: (352, 352), bo: (352, 288)}
    game.do("move_tokens", mara, subjects=[bo, ada], **middle(9, 4))
    assert places(game, mara) == {ada: (608, 352), bo: (608, 288)}
    for kind in ("place_tokens", "move_tokens"):
        game.refuses("not yours", kind, by=mara, subjects=[ada, dutch], **middle(1, 1))
        game.refuses("no such character", kind, by=mara, subjects=[lurker], **middle(1, 1))
    game.do("undo")
    assert places(game, mara) == {ada: (352, 352), bo: (352, 288)}


def test_a_hand_files_through_a_door_and_not_through_the_wall(game, ground, mara, ada):
    bo = game.character("Bo", mara)
    game.do("move_token", subject=ada, **middle(4, 5))
    game.do("move_token", subject=bo, **middle(4, 8))
    game.do("add_wall", points=[[384, 0], [384, 1280]])
    door = game.do("add_wall", kind="door", points=[[384, 384], [384, 320]]).subject
    walls = [wall.points for wall in game.view()["maps"][0]["walls"] if wall.kind == "wall"]
    assert sorted(walls) == [((384, 0), (384, 320)), ((384, 384), (384, 1280))]
    move = {"by": mara, "subjects": [ada, bo], **middle(9, 5)}
    game.refuses("not seen that ground", "move_tokens", **move)
    game.do("open_door", wall=door, open=True)
    game.do("move_tokens", **move)
    assert places(game)[ada] == (608, 352)
    assert dist(places(game)[bo], (608, 352)) == 64  # his own place lay on ground not yet seen


@pytest.mark.parametrize("door_open", [False, True])
@pytest.mark.parametrize("click", [(500, 330), (500, 440), (330, 325)])
def test_a_group_is_set_down_inside_the_room_that_was_clicked(game, ground, click, door_open):
    game.do("add_wall", points=[[320, 320], [512, 320], [512, 512], [320, 512], [320, 320]])
    door = game.do("add_wall", kind="door", points=[[448, 320], [512, 320]]).subject
    game.do("open_door", wall=door, open=door_open)
    small, large = game.gang(count=5), game.foe(size="large")  # nine squares, as the room has
    game.do("place_tokens", subjects=[*small, large], x=click[0], y=click[1])
    at = places(game)
    x, y = at.pop(large)
    filled = {*at.values(), *((x + dx, y + dy) for dx in (-32, 32) for dy in (-32, 32))}
    assert filled == {(x, y) for x in (352, 416, 480) for y in (352, 416, 480)}
