"""What the pages say of the map before anybody acts, and what they keep back, in both games."""

import re
from contextlib import closing

import pytest

from app.rules.adventures.carrying import gathered
from app.rules.adventures.pieces import OWN
from app.rules.core.lens import Look
from app.rules.games import GAMES
from tests.driver import notes
from tests.scenery.town import DRIVERS, SQUARE, Town, at

pytestmark = pytest.mark.parametrize("system", DRIVERS)


@pytest.fixture
def town(campaigns, system):
    with closing(DRIVERS[system](campaigns, 1)) as game:
        yield Town(game)


def part(html, tag, name):
    return re.search(rf'<{tag} id="{name}".*?</{tag}>', html, re.DOTALL)[0]


def board(town, seat="judge", **look):
    watched = town.game.watch(seat, Look(board="map", tab="map", **look))
    return "".join(one.whole() for one in watched.page.inner)


def test_the_judges_buttons_say_that_a_wall_is_between(town):
    game = town.game
    game.do("start_fight")
    assert "no line" in part(game.screen(), "section", "foes").lower()
    card = part(board(town, token=town.ada, mark=town.foe), "section", "shot")
    assert "No line." in card and "anyway" in card
    assert game.audience().scenery.walled_in(town.foe)
    if not town.brp:
        assert game.audience().plain_attack(town.ada)[0].endswith("no line")
    assert "1 foe out of sight" in game.screen(town.mara, armed="act", mode="fight")
    town.open()
    assert "no line" not in board(town, token=town.ada, mark=town.foe).lower()
    assert "out of sight" not in game.screen(town.mara, armed="act", mode="fight")


def test_a_player_is_told_of_reach_before_the_blow(town):
    town.open()

    def screens():
        card = board(town, town.mara, token=town.ada, mark=town.foe, arm=town.blade)
        act = town.game.screen(town.mara, armed="act", weapon=town.blade)
        return part(card, "section", "shot"), part(act, "form", "fire-form")

    assert all("Out of reach" in html for html in screens())
    town.move(town.ada, 14, 5)
    assert not any("Out of reach" in html for html in screens())


def test_an_unseen_targets_range_is_not_passed_off_as_measured(town):
    look = {"token": town.ada, "mark": town.foe, "ways": "1"}
    town.move(town.foe, 29, 19)
    assert "range not counted" in board(town, **look)
    assert "not counted" not in board(town, **look, band="long")
    town.move(town.foe, 15, 5)  # 30 ft: long for a Colt Navy, and within a bow's range
    assert ("Count normal" if town.brp else "Count long") in board(town, **look)
    town.open()
    assert "not counted" not in board(town, **look)


def test_leaving_the_map_is_no_way_round_its_walls(town):
    game = town.game
    town.open()
    bo = game.character("Bo", town.mara)
    town.move(bo, 14, 5)
    game.do("start_fight")
    game.refuses("ask the judge to take Ada off", "remove_token", subject=town.ada, by=town.mara)
    game.do("remove_token", subject=town.ada)
    assert "Ada leaves the map" in "".join(game.watch("judge", Look()).outbox)
    assert "Ada is not on the map" in notes(game.do("attack", **town.shot, **town.a_miss))
    volley = game.do("volley", subject=town.foe)
    assert {one.target for one in volley.results if one.subject == town.foe} - {None} == {bo}


def test_players_see_a_blast_stop_only_at_walls_that_they_know(town):
    def east():
        numbers = town.map["blast"].path.strip("Mz").split()
        return max(map(int, numbers[::2]))

    x, y = at(8, 5)
    town.game.do("mark_blast", x=x, y=y, radius=25)
    assert east() == 10 * SQUARE
    town.wall((12, 0), (12, 20))
    assert east() == 10 * SQUARE
    town.open()
    assert east() == 12 * SQUARE


def test_a_secret_door_is_secret_until_the_posse_sees_it_open(town):
    game = town.game
    game.do("change_wall", wall=town.door, state="secret")
    town.wall((5, 0), (5, 20))
    town.move(town.ada, 2, 5)
    before = town.map
    town.open()
    assert town.map == before
    town.open(False)
    assert [door.state for door in game.view()["maps"][0]["doors"]] == ["secret"]
    town.move(town.ada, 9, 5)
    town.open()
    town.open(False)
    assert [door.state for door in town.map["doors"]] == ["shut"]


def test_the_judge_sees_who_went_too_far_and_who_has_a_lantern(town):
    town.game.do("start_fight")
    assert 'class="overrun"' not in board(town) and 'class="lantern"' not in board(town)
    town.game.do("set_light", subject=town.ada, lantern=30)
    town.move(town.ada, 9, 19)
    town.move(town.ada, 9, 0)
    assert "165 of" in board(town) and 'class="lantern"' in board(town)
    assert 'class="known-door"' in board(town, peek="1")


def test_tokens_step_onto_hexes(town):
    town.move(town.foe, 5, 12)
    town.game.do("change_map", cells="hex-rows")
    assert town.game.audience().scenery.line(town.ada, town.foe).length % 5 == 0
    assert town.game.audience().scenery.spot(town.map["id"], town.ada) != tuple(at(9, 5))


def test_a_hidden_maps_first_wall_takes_over_from_its_fog(town):
    game = town.game
    for show in (False, True):
        ground = game.do("add_map", fog=True, show=show).subject
        game.do("add_wall", map=ground, points=[[0, 64], [640, 64]])
        assert bool(game[ground].fog) == show
    assert "Leave it to sight" in board(town)


def test_a_scene_asks_before_its_map_blanks_the_players_view(town):
    game = town.game
    ground = game.do("add_scenery", ground="saloon").subject
    game.do("add_thing", kind="scenes", name="Drinks", value={"text": "Dust.", "map": "the SALOON"})

    def asks():
        return "would see nothing" in game.screen(drawer="move-on", scene="drinks")

    assert asks()
    before = game["on-table"].map
    game.do("play_scene", scene="drinks", show_map=False)
    assert game.audience().scenes.on_show().key == "drinks" and game["on-table"].map == before
    town.move(town.ada, 3, 3, map=ground)
    assert not asks()


def struck(entry, foe):
    return {result.target for result in entry.results if result.subject == foe} - {None}


def test_a_volley_lands_no_blow_from_across_the_map(town):
    game = town.game
    town.open()
    game.do("start_fight")
    game.refuses("Move them on the map first", "volley", subject=town.foe)
    town.move(town.foe, 10, 5)
    assert struck(game.do("volley", subject=town.foe), town.foe) == {town.ada}


def test_a_foe_goes_for_the_one_beside_it_and_the_far_keep_their_turn(town):
    game, bo = town.game, town.game.character("Bo", town.mara)
    town.open()
    game.foe("Wolf", count=2)
    near, far = (one.id for one in game.table.state.values() if "Wolf " in getattr(one, "name", ""))
    for who, place in ((bo, (14, 8)), (near, (14, 9)), (far, (19, 5))):
        town.move(who, *place)
    game.do("start_fight")
    assert game.audience().quarry(near, *[None] * town.brp).id == bo
    volley = game.do("volley", subject=far)
    assert (struck(volley, near), struck(volley, far)) == ({bo}, set())
    town.move(far, 10, 5)
    volley = game.do("volley", subject=far)
    assert (struck(volley, near), struck(volley, far)) == (set(), {town.ada})


@pytest.mark.parametrize(("scale", "unit"), [(2, "m"), (5, "ft"), (10, "ft"), (30, "m")])
@pytest.mark.parametrize("cells", ["squares", "hex-rows", "hex-columns"])
def test_neighbours_are_in_reach_on_any_grid(town, cells, scale, unit):
    game = town.game
    game.do("erase_walls", everything=True)
    game.do("change_map", cells=cells, scale=scale, unit=unit)
    ground = game[game.audience().scenery.on_table()]
    for size, ring in ((1, 1), (3, 2)):
        game.do("size_token", subject=town.foe, size=size)
        centre = ground.lattice.snapped(at(15, 10))
        game.do("move_token", subject=town.foe, x=centre[0], y=centre[1])
        covered = (2 * ring + 1) ** 2 if cells == "squares" else 1 + 3 * ring * (ring + 1)
        reached = 0
        for x, y in ground.lattice.around(centre, ring + 1):
            game.do("move_token", subject=town.ada, x=x, y=y)
            reached += not game.audience().scenery.caution(town.ada, town.foe, True)
        assert reached == covered


def test_first_aid_takes_a_touch(town):
    game, aid = town.game, "first_aid" if town.brp else "aid"
    bo = game.character(
        "Bo", game.join("Cole"), **({} if town.brp else {"level": 1, "class": "gambler"})
    )
    town.move(bo, 14, 5)
    game.do("hurt", subject=bo, amount=str(game[bo].hp))
    assert "Behind a wall" in game.screen(town.mara, armed="act")
    game.refuses("A wall is between Ada and Bo", aid, by=town.mara, subject=town.ada, target=bo)
    town.open()
    assert "Out of reach" in game.screen(town.mara, armed="act", mode="skills")
    entry = game.do(aid, town.mara, subject=town.ada, target=bo)
    assert "Bo is 25 ft off, and out of reach" in notes(entry)


def test_fog_is_blamed_for_a_black_map_only_when_it_is_the_cause(town):
    game = town.game
    ground = game.do("add_map", show=False).subject
    game.do("add_wall", map=ground, points=[at(1, 1), at(3, 1), at(3, 3), at(1, 3), at(1, 1)])
    game.do("brush_fog", map=ground, points=[at(2, 2)], radius=4, cover=True)
    game.do("show_map", map=ground)
    assert "Set the characters down" in board(town) and "Leave it to sight" not in board(town)
    town.move(town.ada, 2, 2)
    assert "stand under your fog" in board(town) and "Leave it to sight" not in board(town)
    game.do("set_fog", cover=True)
    assert "Leave it to sight" in board(town)


@pytest.mark.parametrize("state", ["shut", "locked", "secret"])
def test_a_door_opened_in_play_is_saved_as_it_was_drawn(town, system, state):
    game = town.game
    game.do("change_wall", wall=town.door, state=state)
    for opening in (True, False, True):
        town.open(opening)
    game.do("add_scenery", map=town.map["id"])
    pieces = gathered(game.table.state, GAMES[system].catalogue, game[OWN])
    walls = [wall for piece in pieces for wall in getattr(piece, "walls", ())]
    assert [wall.state for wall in walls if wall.kind == "door"] == [state]


def test_a_foe_in_the_dark_is_held_to_its_reach_and_only_the_judge_is_told(town):
    game = town.game
    town.open()
    game.do("change_map", dark=True)
    game.do("start_fight")
    assert town.foe not in town.tokens
    assert "out of reach" in part(game.screen(), "section", "foes").lower()
    assert "Out of reach" in part(board(town, token=town.foe, mark=town.ada), "section", "shot")
    assert not game.audience(town.mara).scenery.caution(town.foe, town.ada, True)
    game.refuses("Move them on the map first", "volley", subject=town.foe)
    weapon = game[town.foe].weapons[0].id
    blow = game.do("attack", subject=town.foe, target=town.ada, weapon=weapon, **town.a_miss)
    assert "Ada is 30 ft off, and out of reach" in notes(blow)
    assert "reach" not in str(blow.seen_by(game[town.mara]))


def test_a_volley_leaves_out_the_unseen_who_are_too_far_and_tells_no_player(town):
    game = town.game
    town.open()
    game.do("change_map", dark=True)
    game.foe("Wolf", count=2)
    near, far = (one.id for one in game.table.state.values() if "Wolf " in getattr(one, "name", ""))
    town.move(near, 10, 5)
    town.move(far, 19, 5)
    game.do("start_fight")
    volley = game.do("volley", subject=far)
    assert (struck(volley, near), struck(volley, far)) == ({town.ada}, set())
    assert "too far" not in str(volley.seen_by(game[town.mara]))


def test_a_shot_from_the_dark_past_its_range_warns_only_the_judge(town):
    game, gun = town.game, "pistol" if town.brp else "colt-navy"
    town.open()
    game.do("change_map", dark=True)
    town.move(sniper := game.foe("Sniper", weapons=[gun]), 29, 5)
    game.do("start_fight")
    words = "long range" if town.brp else "out of range"
    assert words in part(game.screen(), "section", "foes").lower()
    shot = game.do("attack", subject=sniper, target=town.ada, weapon=gun, **town.a_miss)
    assert "Ada is 100 ft off, and past its range" in notes(shot)
    assert "100 ft" not in str(shot.seen_by(game[town.mara]))


def test_a_blade_is_first_aimed_at_a_foe_within_reach(town):
    town.open()
    town.move(town.game.foe("Wolf"), 8, 5)
    act = town.game.screen(town.mara, armed="act", weapon=town.blade)
    assert "Out of reach" not in part(act, "form", "fire-form")


def test_the_next_square_is_the_shortest_range(town):
    town.move(town.foe, 8, 5)
    words = "point blank range" if town.brp else "short range"
    assert words in board(town, token=town.ada, mark=town.foe)
    assert not town.brp or town.to_beat() == 120
