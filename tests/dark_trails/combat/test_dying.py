"""Dying and mending, p. 65."""

import pytest

from tests.driver import notes


def felled(game, level=1, **more):
    who = game.character("Bo", level=level, **more)
    game.do("hurt", subject=who, amount=99)
    return who


def test_townsfolk_and_creatures_die_at_0_with_no_body_to_roll(game, ada, foe):
    for who in (ada, foe):
        game.do("hurt", subject=who, amount=99)
        assert (game[who].status, game[who].hp) == ("dead", 0)
    game.refuses("past saving", "roll_the_body", subject=ada)
    game.refuses("is dead", "check", subject=ada, test="ref")


@pytest.mark.parametrize("level", [1, 2])
def test_anyone_else_bleeds_out_for_a_round_a_level(game, foe, level):
    who = game.character(level=level)
    game.fight(15, 5)
    game.do("hurt", subject=who, amount=99)
    assert game.shown(who)["conditions"][0]["left"].startswith(f"{level} round")
    game.do("advance_clock", length=level)
    assert game[who].status == "bleeding"
    game.do("advance_clock")
    assert game[who].status == "dead"


def test_stabilising_revives_at_1_and_minus_4_for_an_hour(game, ada, foe):
    who = felled(game)
    game.fight(15, 10, 5)
    game.do("aid", subject=ada, target=who)
    assert (game[who].status, game[who].hp, game.conditions(ada)) == ("up", 1, {"kneeling"})
    assert game.do("check", subject=who, test="fort", check=[10]).rolls[0].total == 6
    game.do("end_fight")
    game.do("advance_clock", unit="hours")
    assert game.conditions(who) == set()


def test_any_healing_stabilises(game):
    who = felled(game)
    game.do("heal", subject=who, amount=3)
    assert (game[who].status, game[who].hp, game[who].fate) == ("up", 3, "")
    assert game.conditions(who) == {"groggy"}


def test_the_clock_waits_for_the_dying_when_a_fight_ends(game, foe):
    game.fight(5)
    who = felled(game)
    assert "clock waits" in notes(game.do("end_fight"))
    assert game[who].status == "bleeding"


@pytest.mark.parametrize(("scar", "ability"), [(1, "strength"), (2, "agility"), (3, "stamina")])
def test_rolling_the_body_is_a_luck_check_that_costs_a_point_for_good(game, scar, ability):
    who = felled(game)
    game.do("advance_clock", unit="turns")
    game.do("roll_the_body", subject=who, check=[10], effect=[scar])
    assert (game[who].status, game[who].hp, game.conditions(who)) == ("up", 1, {"groggy"})
    game.do("rest", days=5)
    assert game.shown(who)["abilities"][ability] == 9


def test_a_body_is_rolled_once_and_within_the_hour(game):
    who = felled(game)
    game.do("advance_clock", length=2, unit="hours")
    assert "More than an hour" in notes(game.do("roll_the_body", subject=who, check=[11]))
    game.refuses("past saving", "roll_the_body", subject=who)


def test_a_score_at_0_leaves_them_helpless(game, ada):
    game.do("sap", subject=ada, ability="strength", points=12)
    assert (game[ada].strength, game.shown(ada)["conditions"][0]["id"]) == (0, "helpless")


@pytest.mark.parametrize(
    ("level", "care", "hp", "points"),
    [
        (0, "night", 1, 1), (2, "night", 2, 1), (0, "bed", 2, 2),
        (2, "bed", 4, 2), (1, "doctor", 3, 2), (2, "doctor", 4, 2),
    ],
)  # fmt: skip
def test_rest_heals_by_level_and_care_but_never_luck(game, level, care, hp, points):
    who = game.character(level=level)
    game.edit(who, hp=1)
    for ability in ("strength", "agility", "luck"):
        game.do("sap", subject=who, ability=ability, points=5)
    game.do("rest", care=care)
    rested = game[who]
    assert (rested.hp, rested.strength, rested.agility) == (1 + hp, 5 + points, 5 + points)
    assert rested.luck == 5


def test_some_wounds_need_a_doctor_and_some_magic(game, ada):
    for wound in ("lame", "lost-hand"):
        game.do("add_condition", subject=ada, condition=wound)
    game.do("rest", care="bed", days=3)
    assert game.conditions(ada) == {"lame", "lost-hand"}
    game.do("rest", care="doctor")
    assert game.conditions(ada) == {"lost-hand"}
    game.do("treat", subject=ada, magic=True)
    assert game.conditions(ada) == set()
