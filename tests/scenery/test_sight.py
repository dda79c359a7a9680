"""Walls, doors and lights in both games. Places are in five-foot squares of blank ground."""

import re
from contextlib import closing

import pytest
from pydantic_core import to_json

from app.rules.core.entry import Outcome
from app.rules.core.refusal import Refusal
from app.rules.scenery.sight.pieces import MOST_STRETCHES
from tests.driver import notes
from tests.scenery.town import DRIVERS, Town, at

pytestmark = pytest.mark.parametrize("system", DRIVERS)


@pytest.fixture
def town(campaigns, system):
    with closing(DRIVERS[system](campaigns, 1)) as game:
        yield Town(game)


def test_sight_is_off_until_there_is_a_wall_and_can_be_switched_off(town):
    town.game.do("erase_walls", everything=True)
    assert not town.map["sight"] and town.map["fog"] == () and town.foe in town.tokens
    town.wall((10, 0), (10, 20))
    assert town.map["sight"] and town.tokens == {town.ada}
    town.game.do("change_map", sight=False)
    assert town.foe in town.tokens and town.clear(20, 5)
    town.move(town.ada, 14, 5, by=town.mara)


def test_a_door_shows_the_room_and_the_ground_stays_dimmed_once_it_is_shut(town):
    game = town.game
    assert town.clear(9, 15) and not town.clear(10, 5)
    opened = town.open(by=town.mara)
    assert opened.text == "Ada opens a door." and town.foe in town.tokens
    assert town.clear(15, 5) and not town.shaded(15, 5) and not town.clear(11, 15)
    town.open(False, by=town.mara)
    game.reopen()
    assert town.tokens == {town.ada} and town.clear(15, 5) and town.shaded(15, 5)
    game.do("forget_ground")
    assert not town.clear(15, 5) and town.clear(5, 5)


def test_an_undo_hides_what_a_slip_showed_and_moves_undo_in_any_order(town):
    bo = town.game.character("Bo", town.mara)
    slip = town.move(bo, 20, 10)
    town.move(town.ada, 2, 2)
    assert town.foe in town.tokens
    town.game.do("undo", entry=slip.seq)
    assert town.tokens == {town.ada} and not town.clear(20, 10)


def test_a_player_opens_only_an_unlocked_door_beside_them(town):
    game, door = town.game, {"wall": town.door, "open": True, "by": town.mara}
    game.do("change_wall", wall=town.door, state="locked")
    assert [one.state for one in town.map["doors"]] == ["shut"]
    game.refuses("That door is locked", "open_door", **door)
    town.move(town.ada, 6, 5)
    game.refuses("standing beside that door", "open_door", **door)
    town.move(town.ada, 9, 5)
    game.do("change_wall", wall=town.door, state="secret")
    game.refuses("no such door", "open_door", **door)
    game.refuses("Only the judge", "change_wall", wall=town.door, state="open", by=town.mara)
    town.open()
    assert [one.state for one in town.map["doors"]] == ["open"] and town.foe in town.tokens


def test_a_secret_door_is_sent_as_unbroken_wall_and_unseen_walls_not_at_all(town):
    town.game.do("change_wall", wall=town.door, state="secret")
    town.wall((20, 2), (20, 8))
    town.wall((22, 2), (22, 3), kind="door")
    town.game.do("add_lamp", x=900, y=100)
    assert town.map["wall_paths"] == {"wall": "M640 0 640 1280", "window": "", "low": ""}
    assert town.map["doors"] == town.map["walls"] == town.map["lamps"] == []
    assert town.door not in to_json([town.game.view(town.mara), town.game.log(town.mara)]).decode()
    assert len(town.game.view()["maps"][0]["walls"]) == 5


def test_a_door_that_swings_out_of_sight_stays_as_it_was_seen(town):
    town.move(town.ada, 2, 5)
    town.wall((5, 0), (5, 20))
    town.open()
    assert [door.state for door in town.map["doors"]] == ["shut"]
    town.move(town.ada, 7, 5)
    assert [door.state for door in town.map["doors"]] == ["open"]


def test_the_brush_overrules_sight_both_ways(town):
    game, stroke = town.game, {"points": [at(15, 5)], "radius": 1}
    game.do("brush_fog", **stroke)
    assert town.foe in town.tokens and town.clear(15, 5)
    game.do("brush_fog", **stroke, by_sight=True)
    assert town.foe not in town.tokens and not town.clear(15, 5)
    town.open()
    game.do("brush_fog", **stroke, cover=True)
    assert town.foe not in town.tokens and not town.clear(15, 5)
    game.do("set_fog", cover=False)
    assert town.foe in town.tokens


def test_in_the_dark_only_lamps_lanterns_and_night_sight_show_anything(town):
    game = town.game
    game.do("change_map", dark=True)
    town.open()
    assert town.foe not in town.tokens and town.shaded(3, 5)
    for subject, field, by in (
        (town.ada, "lantern", town.mara), (town.ada, "night_sight", "judge"),
        (town.foe, "lantern", "judge"),
    ):  # fmt: skip
        game.do("set_light", subject=subject, by=by, **{field: 30})
        assert town.foe in town.tokens  # 30 ft off
        game.do("set_light", subject=subject, by=by, **{field: 0})
        assert town.foe not in town.tokens
    game.do("set_light", subject=town.ada, lantern=25)
    assert town.foe not in town.tokens and not town.shaded(6, 5)
    game.refuses("Only the judge", "set_light", subject=town.ada, night_sight=60, by=town.mara)
    town.wall((18, 0), (18, 20))
    for column, lit in ((19, False), (17, True)):
        x, y = at(column, 5)
        lamp = game.do("add_lamp", x=x, y=y, radius=25).subject
        assert (town.foe in town.tokens) == lit
    game.do("remove_lamp", lamp=lamp)
    assert town.foe not in town.tokens


def test_a_wall_stops_a_players_move_and_only_warns_the_judge(town):
    game, own = town.game, {"subject": town.ada, "by": town.mara}
    game.refuses("has not seen that ground", "move_token", x=800, y=352, **own)
    town.open()
    town.open(False)
    game.refuses("A wall is in Ada’s way", "move_token", x=800, y=352, **own)
    game.do("remove_token", **own)
    game.refuses("near the posse", "move_token", x=800, y=352, **own)
    town.move(town.ada, 9, 9)
    town.open()
    game.refuses("A wall is in Ada’s way", "move_token", x=800, y=352, **own)
    town.move(town.ada, 12, 5, by=town.mara, via=[at(9, 5)])
    town.wall((13, 0), (13, 20), kind="low")
    town.wall((15, 0), (15, 20), kind="window")
    town.move(town.ada, 14, 5, by=town.mara)
    game.refuses("A wall is in Ada’s way", "move_token", x=1100, y=352, **own)
    assert notes(town.move(town.ada, 17, 5)) == "That is through a wall"


def test_moving_beyond_ones_speed_in_a_round_only_warns(town, system):
    speed = {"dark-trails": 30, "brp": 49}[system]  # 15 m
    assert notes(town.move(town.ada, 0, 18, by=town.mara)) == ""
    town.game.do("start_fight")
    assert notes(town.move(town.ada, 0, 12, by=town.mara)) == ""
    far = town.move(town.ada, 0, 6, by=town.mara)
    assert notes(far) == f"60 ft this round, at a speed of {speed}"


def test_a_foe_out_of_sight_is_not_offered_and_cannot_be_attacked(town):
    game = town.game
    game.do("start_fight")
    assert game.audience(town.mara).targets(False) == []
    assert len(game.audience().targets(False)) == 1
    game.refuses("is out of sight", "attack", by=town.mara, **town.shot)
    with pytest.raises(Refusal, match="is out of sight"):
        game.odds("attack", by=town.mara, **town.shot)
    town.open()
    assert [one.id for one in game.audience(town.mara).targets(False)] == [town.foe]


def test_a_wall_stops_a_players_shot_at_a_foe_that_a_friend_sees(town):
    game = town.game
    town.move(game.character("Bo", town.mara), 20, 5)
    game.do("start_fight")
    game.refuses("A wall is between Ada and", "attack", by=town.mara, **town.shot)
    game.refuses("A wall is between Ada and", "ready", by=town.mara, **town.shot)
    html = game.screen(town.mara, who=town.ada, armed="act")
    assert "A wall is between Ada and" in html and re.search(r'id="fire"[^>]*disabled', html)
    assert "A wall is between Ada and" in notes(game.do("attack", **town.shot))


@pytest.mark.parametrize(
    ("wall", "kind", "cover", "behind"),
    [
        (((15, 3), (15, 8)), "low", "half", "low wall"),
        (((15, 3), (15, 8)), "window", "half", "window"),
        (((15, 0), (15, 5.3)), "wall", "partial", "corner"),
        (((10.5, 3), (10.5, 8)), "low", "none", ""),  # she fires over her own
    ],
)
def test_the_ground_gives_cover_in_the_odds_and_on_the_roll(
    town, system, wall, kind, cover, behind
):
    game = town.game
    town.open()
    bare = town.to_beat()
    town.wall(*wall, kind=kind)
    line = game.audience(town.mara).scenery.line(town.ada, town.foe)
    assert (line.feet, line.blocked, line.cover, line.behind) == (30, False, cover, behind)
    expected = bare + {"none": 0, "partial": 1, "half": 2}[cover]  # p. 62
    if system == "brp":
        expected = bare // 2 if cover == "half" else bare
    shown, odds = town.shown(), game.odds("attack", by=town.mara, **town.shot)
    entry = game.do("attack", by=town.mara, **town.shot, **town.a_miss)
    assert entry.rolls[0].against == expected
    assert shown == (expected, round(100 * sum(p for one, p in odds.items() if Outcome(one).good)))
    named = f"{cover.capitalize()} cover behind a {behind}"
    assert (named in to_json(entry).decode()) == (expected != bare)


def test_only_the_judge_overrules_the_cover(town, system):
    town.open()
    bare = town.to_beat()
    town.wall((15, 3), (15, 8), kind="low")
    assert town.to_beat(cover="none") == bare
    assert town.to_beat(cover="full") == (bare // 2 if system == "brp" else bare + 4)
    town.game.refuses(
        "Only the judge can set cover", "attack", by=town.mara, cover="none", **town.shot
    )
    assert town.shown(cover="none") == town.shown()


def test_a_blow_from_out_of_reach_warns(town):
    town.open()
    blow = town.shot | {"weapon": town.blade, "by": town.mara}
    assert "is 30 ft off, and out of reach" in notes(town.game.do("attack", **blow))
    town.move(town.ada, 14, 6)
    assert "out of reach" not in notes(town.game.do("attack", **blow))


def test_a_foe_picks_somebody_that_it_can_get_at(town):
    bo = town.game.character("Bo", town.mara)
    town.move(bo, 16, 5)
    town.game.do("start_fight")
    entry = town.game.do("volley", subject=town.foe)
    assert {result.target for result in entry.results if result.subject == town.foe} - {None} == {
        bo
    }


def test_blasts_cones_and_lines_catch_by_their_shape_and_stop_at_walls(town):
    game, (x, y) = town.game, at(12, 5)
    aside = game.foe("Cook")
    town.move(aside, 16, 6)

    def caught(**shape):
        game.do("mark_blast", x=x, y=y, radius=25, **shape)
        return set(game.view()["maps"][0]["blast"].caught)

    assert caught() == caught(shape="cone") == {town.foe, aside}
    assert town.map["blast"] is None
    assert caught(shape="line") == caught(shape="cone", width=5) == {town.foe}
    assert caught(shape="cone", heading=180) == set()
    town.open()
    assert caught(shape="cone", heading=180) == {town.ada}


def test_walls_past_the_limit_and_senseless_ones_are_refused(town):
    game, zigzag = town.game, [[1000 + n, 1000 + n % 2] for n in range(500)]
    game.refuses("two different points", "add_wall", points=[[5, 5], [5, 5]])
    game.refuses("Only a door can be locked", "add_wall", points=zigzag, state="locked")
    game.do("remove_token", subject=town.ada)
    for _ in range(MOST_STRETCHES // 499):
        game.do("add_wall", points=zigzag)
    game.refuses("can have 10,000 straight stretches of wall", "add_wall", points=zigzag)
