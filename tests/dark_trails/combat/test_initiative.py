"""Surprise, initiative and turns, pp. 59-61."""

import pytest

from tests.driver import notes, rolls, sides, terms


def order(game):
    return [slot.name for slot in game.view()["order"]]


def test_each_player_rolls_once_on_their_best_modifier(game, mara, ada):
    bo = game.character("Bo", mara, agility=16)
    game.gang(initiative=1)
    entry = game.fight(10, 12)
    assert [roll.total for roll in entry.rolls] == [12, 13]
    assert (entry.rolls[0].subject, terms(entry.rolls[0])) == (bo, {"Agility": 2})
    assert order(game) == ["Zombies", "Mara"]


def test_a_tie_goes_to_the_higher_agility(game, mara, foe):
    game.character(seat=mara, agility=9)
    game.fight(10, 10)
    assert order(game) == ["Bandit", "Mara"]


def test_a_gang_can_always_act_last(game, ada):
    game.gang(last=True)
    game.fight(2, 19)
    assert order(game) == ["Mara", "Zombies"]


@pytest.mark.parametrize(
    ("weapon", "slow", "die"),
    [
        ("katana", False, 16),
        ("sharps-rifle", True, 16),
        ("sharps-rifle", False, 20),
        ("club", True, 20),
    ],
)
def test_two_handed_weapons_roll_a_d16(game, weapon, slow, die):
    game.do("set_options", values={"long_guns_slow": slow})
    game.character(weapons=[weapon])
    assert sides(game.fight(), "initiative") == [die]


def test_turns_go_down_the_order_and_round_again(game, mara, ada, foe):
    game.fight(15, 5)
    assert game.do("next_turn").text == "Round 1: Bandit to act."
    assert game.do("next_turn").text == "Round 2: Mara to act."


def test_acting_out_of_turn_or_twice_warns_and_never_blocks(game, mara, ada, foe):
    game.character("Bo", mara)
    game.fight(15, 5)
    assert "Out of turn" in notes(game.attack(foe, ada, attack=[2]))
    assert "action" not in notes(game.shoot(ada, foe, 15))
    assert "second action" in notes(game.shoot(ada, foe, 15, card="6H"))


def test_the_surprised_lose_the_first_round_and_their_agility_bonus(game, mara, foe):
    who = game.character(seat=mara, agility=16)
    game.fight(15, 5, surprised="posse")
    assert (game.turn, game.shown(who)["ac"]) == (game[foe].gang, 10)
    game.do("next_turn")
    assert (game.turn, game["scene"].round, game.shown(who)["ac"]) == (mara, 2, 12)


def test_an_ambush_sets_agility_against_intelligence(game, mara, ada, foe):
    bo = game.character("Bo", mara, intelligence=13)
    game.fight(15, 5, surprised="posse", contested=True, check=[12, 11, 11])
    assert (game.conditions(ada), game.conditions(bo)) == ({"surprised"}, set())


def test_latecomers_roll_as_they_arrive(game, ada, foe):
    game.fight(15, 5)
    game.do("add_foe", name="Wolf", ac=10, hp=4, table={"initiative": [10]})
    assert order(game) == ["Mara", "Wolf", "Bandit"]


def test_whoever_rises_or_falls_to_the_judge_still_gets_a_turn(game, mara, ada, foe):
    wolf = game.foe("Wolf")
    game.edit(wolf, hp=0)
    game.fight(5, 15)
    game.edit(wolf, hp=3)
    game.do("change_seat", seat=mara, gone=True)
    assert len(rolls(game.do("next_turn", initiative=[19, 18]), "initiative")) == 2
    assert order(game) == ["The posse", "Wolf", "Bandit"]


def test_the_end_of_a_fight_rounds_the_clock_up_to_a_turn(game, ada, foe):
    game.fight(15, 5)
    game.shoot(ada, foe, 15)
    game.do("next_turn")
    game.do("end_fight")
    assert (game.view()["time"], game.view()["order"]) == ("Day 1, 8:10 am", [])
