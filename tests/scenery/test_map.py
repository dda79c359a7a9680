"""Tokens, distances, fog, drawings and blasts, on blank ground whose squares are 64 pixels."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.live.audience import TV
from app.rules.core.lens import Look
from app.rules.scenery import tiling
from app.rules.scenery.measuring import gap
from app.rules.scenery.pieces import Map
from tests.driver import notes, rolls, terms


def square(across, down):
    return {"x": across * 64 + 32, "y": down * 64 + 32}


def put(game, who, across, down, **more):
    return game.do("move_token", subject=who, **square(across, down), **more)


def fog_over(game, across, down, **more):
    game.do("brush_fog", points=[[*square(across, down).values()]], **{"cover": True} | more)


def tokens(game, seat="judge"):
    return {t["subject"]: (t["x"], t["y"]) for t in game.view(seat)["maps"][0]["tokens"]}


def test_a_move_snaps_to_its_square_is_stored_and_is_undone(game, ground, mara, ada):
    game.do("move_token", by=mara, subject=ada, x=5, y=63)
    assert put(game, ada, 3, 4, by=mara).text == "Ada moves 25 ft."
    game.reopen()
    assert tokens(game) == {ada: (224, 288)}
    game.do("undo")
    assert tokens(game) == {ada: (32, 32)}
    assert "Ada moves" not in game.table.broadcaster.log_html(game["judge"])
    game.do("undo")
    assert tokens(game) == {}


def test_a_player_moves_only_their_own_on_the_open_part_of_the_shown_map(game, ground, mara, ada):
    prepared = game.do("add_map", name="Ambush", show=False).subject
    fog_over(game, 9, 9)
    game.refuses("not yours", "move_token", by=mara, subject=game.foe(), x=1, y=1)
    game.refuses("under fog", "move_token", by=mara, subject=ada, **square(9, 9))
    game.refuses("off the edge", "move_token", by=mara, subject=ada, **square(30, 1))
    game.refuses("no such map", "move_token", by=mara, subject=ada, map=prepared, x=1, y=1)
    game.refuses("no such character", "move_token", subject="scene", x=1, y=1)
    game.do("show_map")
    game.refuses("no map", "move_token", by=mara, subject=ada, x=1, y=1)


@pytest.mark.parametrize(
    ("squares", "expected"),  # a Colt Navy reaches 10, 20 and 60 ft
    [(2, {"Short range": 1}), (3, {}), (4, {}), (5, {"Long range": -1}), (12, {"Long range": -1})],
)
def test_the_distance_between_two_tokens_sets_the_range_band(game, ground, ada, squares, expected):
    foe = game.foe()
    game.do("set_distance", feet=5)
    put(game, ada, 0, 0)
    put(game, foe, squares, 0)
    assert terms(game.shoot(ada, foe, 15).rolls[0]) == expected


def test_without_two_tokens_in_the_open_a_shot_goes_as_it_would_with_no_map(game, ground, ada):
    foe = game.foe()
    put(game, ada, 0, 0)
    assert terms(game.shoot(ada, foe, 15).rolls[0]) == {}
    put(game, foe, 13, 0)
    game.refuses("65 ft is too far", "attack", subject=ada, target=foe, weapon="colt-navy")
    assert terms(game.shoot(ada, foe, 15, card="6H", range="short").rolls[0]) == {"Short range": 1}
    fog_over(game, 13, 0)
    assert terms(game.shoot(ada, foe, 15, card="4H").rolls[0]) == {}


def test_a_second_thought_keeps_the_range_that_the_shot_had(game, ground, mara, ada):
    foe = game.foe()
    put(game, ada, 0, 0)
    put(game, foe, 5, 0)
    miss = game.shoot(ada, foe, 9, by=mara)
    put(game, foe, 20, 0)
    hit = game.do("burn_luck", by=mara, entry=miss.seq, points=2)
    assert (hit.outcome, terms(hit.rolls[0])["Long range"]) == ("hit", -1)


def test_a_miss_can_stray_only_at_a_friend_next_to_the_target(game, ground, mara, ada):
    foe, cole = game.foe(), game.character("Cole", mara)
    for who, across, down in ((ada, 0, 0), (foe, 3, 0), (cole, 4, 1)):
        put(game, who, across, down)
    assert "into a melee" in game.screen(mara)
    assert game.shoot(ada, foe, 2, effect=[50]).results[1].target == cole  # p. 64
    put(game, cole, 5, 0)
    assert "into a melee" not in game.screen(mara)
    assert rolls(game.shoot(ada, foe, 2, card="6H"), "effect") == []


def test_a_new_grid_changes_the_distances_and_moves_nothing(game, ground, ada):
    foe = game.foe()
    put(game, ada, 0, 0)
    put(game, foe, 4, 0)
    before = tokens(game)
    game.do("change_map", columns=15, scale=3, unit="m")
    measured = gap(game.table.broadcaster.audience_of(TV), ada, foe)
    assert (tokens(game), measured.metres, measured.feet) == (before, 6, 20)


def test_a_group_is_set_down_on_free_squares_on_one_side_of_the_fog(game, ground, mara, ada):
    zombies = game.gang(count=8)
    put(game, ada, 5, 5)
    game.do("place_tokens", subjects=zombies, **square(5, 5))
    assert set(tokens(game).values()) == {(x, y) for x in (288, 352, 416) for y in (288, 352, 416)}
    fog_over(game, 20, 10, radius=2)
    game.do("place_tokens", subjects=zombies, **square(19, 10))
    assert tokens(game, mara).keys() == {ada}


def test_a_blast_catches_by_the_centre_and_names_the_unseen_to_the_judge_alone(
    game, ground, mara, ada
):
    rim, beyond, lurker = game.foe("Rim"), game.foe("Beyond"), game.foe("Lurker", hidden=True)
    for who, across, down in ((ada, 5, 5), (rim, 7, 5), (beyond, 7, 6), (lurker, 5, 6)):
        put(game, who, across, down)
    entry = game.do("mark_blast", by=mara, radius=10, **square(5, 5))
    assert (entry.text, notes(entry)) == ("A blast of 10 ft would catch Ada and Rim.", "")
    assert game.view(mara)["maps"][0]["blast"].caught == [ada, rim]
    assert game.view()["maps"][0]["blast"].caught == [ada, rim, lurker]


def test_players_rub_out_their_own_lines_and_see_none_under_fog(game, ground, mara):
    def paths(seat):
        return [line["path"] for line in game.view(seat)["maps"][0]["lines"]]

    game.do("draw_line", points=[[32, 32], [608, 32]])
    game.do("draw_line", by=mara, points=[[0, 500], [9, 500]])
    game.do("erase_lines", by=mara, everything=True)
    game.refuses("no line", "erase_lines", by=mara)
    fog_over(game, 8, 0, radius=3)  # from x = 352
    assert (paths("judge"), paths(mara)) == (["M32 32 608 32h0"], ["M32 32 32 32 336 32h0"])


def test_removing_a_map_takes_all_on_it_and_undo_brings_it_back(game, ground, ada):
    put(game, ada, 1, 1)
    game.do("draw_line", points=[[1, 1]])
    game.do("mark_blast", radius=5)
    before = dict(game.table.state)
    game.do("remove_map", map=ground)
    assert ground not in repr(game.table.state)
    game.do("undo")
    assert game.table.state == before


def test_nothing_done_under_fog_or_on_a_hidden_map_reaches_a_player_or_the_tv(
    game, ground, mara, ada
):
    foe, lurker = game.foe(), game.foe("Lurker", hidden=True)
    put(game, ada, 1, 1)
    fog_over(game, 20, 10, radius=6)
    looks = (Look(tab="map", token=foe), Look(wide="1"), Look(tab="map", board="notes"), None)
    connections = [*(game.watch(mara, look) for look in looks), game.watch(TV.id, Look())]
    before = [len(connection.outbox) for connection in connections], game.view(mara), game.log(mara)

    put(game, foe, 20, 10)
    put(game, foe, 21, 10)
    put(game, lurker, 2, 1)
    game.do("undo")
    game.do("draw_line", points=[[1300, 640], [1400, 700]])
    game.do("mark_blast", radius=100, **square(20, 10))
    game.do("write_note", title="The twist")
    prepared = game.do("add_map", name="Ambush", show=False).subject
    put(game, ada, 4, 4, map=prepared)
    fog_over(game, 1, 1, map=prepared)
    game.table.broadcaster.ping(game["judge"], prepared, 5, 5)
    game.do("remove_map", map=prepared)

    view = game.view(mara) | {"seq": before[1]["seq"]}
    assert ([len(connection.outbox) for connection in connections], view, game.log(mara)) == before
    assert put(game, foe, 2, 2).text == "Bandit comes onto the map."
    assert json.loads(connections[3].outbox[0])["type"] == "move_token"


@settings(max_examples=40)
@given(
    st.integers(1, 1300), st.integers(1, 700), st.floats(30, 200), st.randoms(use_true_random=True)
)
def test_every_covered_pixel_is_painted_over_in_every_tile(width, height, patch, random):
    across, down = int(width / patch) + 1, int(height / patch) + 1
    fog = tuple("".join(random.choices("#.", k=across)) for _ in range(down))
    sizes = {"width": width, "height": height, "columns": 9, "scale": 5, "patch": patch}
    ground = Map(id="m", name="", picture="p", unit="ft", fog=fog, **sizes)
    for tile in tiling.tiles_of(ground):
        left, top, right, bottom = tile.box
        for _ in range(100):
            x, y = random.randrange(right - left), random.randrange(bottom - top)
            painted = any(a <= x < c and b <= y < d for a, b, c, d in tile.covered)
            assert painted or not ground.covers(left + x, top + y)
