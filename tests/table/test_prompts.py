"""What the pages say, ask and offer around gear, compounds, rest and rulings."""

import pytest

from app.rules.core.lens import Look
from tests.dark_trails.magic.casting import aim, cast_at, caster
from tests.driver import notes

HORSE = "Horse, quality"


def rulings(game):
    return [game[key].text for key in game.audience().questions()]


@pytest.mark.parametrize(
    ("kind", "fields", "rides"),
    [
        ("give", {"item": HORSE, "count": 1}, True),
        ("give", {"item": HORSE}, False),
        ("pass_gear", {}, False),
    ],
)
def test_a_rider_who_parts_with_their_last_horse_dismounts(game, ada, kind, fields, rides):
    game.do("add_item", subject=ada, name=HORSE, count=2)
    game.do("mount", subject=ada, item=HORSE)
    game.do(kind, subject=ada, to=game.character("Bo"), **fields)
    assert ("mounted" in game.conditions(ada)) is rides


def test_giving_a_gun_names_it_and_the_rounds_that_go_with_it(game, mara, ada):
    game.do("set_weapon", subject=ada, weapon="colt-navy", spare=7)
    screen = game.screen(mara, drawer="give", of=ada, pick="weapon colt-navy")
    assert "Who gets the Colt Navy?" in screen and "also gets the 7 pistol rounds" in screen


def test_a_failed_reload_says_so(game, ada, foe):
    game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0, spare=6)
    game.fight(20, 1)
    entry = game.do("reload", subject=ada, weapon="colt-navy", check=[9])  # DC 10
    assert entry.text == "Ada fails to reload the Colt Navy."


@pytest.mark.parametrize(("more", "verb"), [((), "Use fists"), (("bowie-knife",), "Draw the")])
def test_the_one_armed_are_not_led_to_load_a_rifle(game, mara, foe, more, verb):
    cole = game.character("Cole", mara, ("sharps-rifle", *more))
    game.do("set_weapon", subject=cole, weapon="sharps-rifle", loaded=0, spare=5)
    game.do("add_condition", subject=cole, condition="lost-arm")
    act = game.audience(mara).act(cole, Look({}))
    assert act.verb.startswith(verb) and "cannot use both hands" in act.problem
    game.send(mara, act.command)
    assert game.audience(mara).act(cole, Look({})).verb == "Strike"


def test_a_bomb_counts_down_and_then_is_thrown_at_one_foe(game):
    who, gang = caster(game, "bomb"), game.gang("Thug")
    game.fight(20, 1)
    game.do("mix", subject=who, recipe="bomb", cards=["2S"], effect=[4])
    [key] = game.audience().satchel(who)
    bottle = game.audience().bottle(key)
    assert (bottle.keeps, bottle.made) == ("Ready in 4 rounds", False)
    game.do("end_fight")
    game.do("use_elixir", subject=who, elixir=key)
    [asked] = game.audience().questions()
    assert game.audience().power_choice(asked).likely == gang[:1]
    entry = game.do("answer", question=asked, subjects=[gang[1], *gang[:2]], attack=[18])
    assert entry.text.endswith("bomb hits Thug 2, and catches 1 other.")


def test_a_cactus_asks_only_of_those_it_catches_and_only_while_the_fight_lasts(game):
    who, gang = caster(game, "instant-cactus"), game.gang("Thug")
    game.fight(20, 1)
    cast_at(game, who, "instant-cactus", 18)
    entry = aim(game, gang[0], check=[2])
    assert "Reflex save<" in game.table.broadcaster.entry_html(entry)
    others, moving = rulings(game)
    assert "within 15 ft" in others and moving.startswith("Thug 1: Were they moving")  # p. 106
    game.do("end_fight")
    assert not rulings(game)


@pytest.mark.parametrize("helped", [True, False])
def test_a_rest_saves_the_dying_only_if_a_friend_can_stabilise_them(game, helped):
    cy = game.character("Cy", level=1, **{"class": "gunslinger"})
    if helped:
        game.character("Bo")
    game.edit(cy, hp=0)
    assert ("Bo stabilises Cy first" in notes(game.do("rest"))) is helped
    assert game[cy].alive is helped


def test_the_phone_says_when_the_hour_for_rolling_the_body_is_up(game, mara):
    cy = game.character("Cy", mara, level=1, **{"class": "gunslinger"})
    game.edit(cy, hp=0)
    for late in (False, True):  # p. 65
        game.do("advance_clock", length=1, unit="hours")
        assert ("Roll only if the body was found" in game.screen(mara)) is late


def test_a_side_that_has_acted_stays_done_when_it_is_moved_later(game, mara, ada, foe):
    game.fight(20, 1)
    game.shoot(ada, foe, 15)
    game.do("move_side", side=mara, to="later")
    assert [slot.state for slot in game.audience().order()] == ["now", "done"]


def test_paper_counts_shared_rounds_once_and_gives_a_mount_s_numbers(game):
    cy = game.character("Cy", weapons=["colt-navy", "colt-navy"])
    game.do("set_weapon", subject=cy, weapon="colt-navy", spare=10)
    game.do("add_item", subject=cy, name=HORSE)
    paper = game.audience().paper_sheet(cy)
    assert [line.spare for line in paper.weapons] == ["10 spare", "shared", ""]
    assert paper.mounts[HORSE].startswith("50 ft, AC ")


def test_one_who_cannot_act_is_offered_no_targets(game, mara, ada, foe):
    game.fight(1, 20)
    offered = ('id="targets"', "Hang back")
    assert all(words in game.screen(mara) for words in offered)
    game.do("add_condition", subject=ada, condition="stunned")
    assert not any(words in game.screen(mara) for words in offered)


def test_loot_that_has_been_handed_out_asks_before_it_is_given_again(game, ada):
    scenes = game.audience().prepared().scenes
    key = next(key for key, scene in scenes.items() if scene.name == "The Wagon-Cannon")
    beat = next(n for n, beat in enumerate(scenes[key].beats) if beat.name.startswith("$30"))
    game.do("play_scene", scene=key)
    assert "Give it again?" not in game.screen()
    game.do("play_beat", scene=key, beat=beat)
    assert game.screen().count("Give it again?") == 1
