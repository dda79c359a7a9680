"""Conditions, and the clock that runs them down (p. 59)."""

import pytest

from tests.driver import notes, rolls, sides, terms


def left(game, who):
    return [condition["left"] for condition in game.shown(who)["conditions"]]


@pytest.mark.parametrize(
    ("unit", "time"),
    [("turns", "Day 1, 8:20 am"), ("hours", "Day 1, 10:00 am"), ("days", "Day 3, 8:00 am")],
)
def test_a_condition_shows_its_time_and_ends_by_itself(game, ada, unit, time):
    game.do("add_condition", subject=ada, condition="blinded", length=2, unit=unit)
    assert left(game, ada) == [f"2 {unit}"]
    game.do("advance_clock", unit=unit)
    assert left(game, ada) == [f"1 {unit[:-1]}"]
    game.do("advance_clock", unit=unit)
    assert (left(game, ada), game.view()["time"]) == ([], time)


def test_a_turn_in_a_fight_is_ten_rounds(game, ada, foe):
    game.fight(15, 5)
    game.do("add_condition", subject=ada, condition="blinded", length=1, unit="turns")
    assert left(game, ada) == ["10 rounds"]


@pytest.mark.parametrize("initiative", [5, 18])
def test_a_rounds_stun_costs_exactly_one_action_wherever_one_stands(game, ada, foe, initiative):
    game.foe("Wolf")
    game.fight(initiative, 10, 2)
    while game.turn != game[foe].gang:
        game.do("next_turn")
    game.do("add_condition", subject=ada, condition="stunned", length=1)
    turns = [game.do("next_turn").text for _ in range(6)]
    first = next(text for text in turns if "Mara" in text)
    assert first == f"Round {2 if initiative == 5 else 3}: Mara to act."


def test_acting_while_stunned_is_a_warning(game, ada, foe):
    game.do("add_condition", subject=ada, condition="stunned")
    assert "cannot act (stunned)" in notes(game.shoot(ada, foe, 15))


def test_the_judge_can_make_one_up_with_a_bonus_or_a_step(game, ada, foe):
    game.do("add_condition", subject=ada, name="Tipsy", bonus=-1, on="attack")
    game.do("add_condition", subject=ada, name="The drop", steps=1, until="used")
    assert terms(game.shoot(ada, foe, 15).rolls[0]) == {"Tipsy": -1, "The drop": "+1d"}
    assert terms(game.do("check", subject=ada, test="will").rolls[0]) == {}


def test_the_same_condition_twice_counts_once_and_keeps_the_longer_time(game, ada, foe):
    for length in (3, 5, 2):
        game.do("add_condition", subject=ada, condition="blinded", length=length)
    assert (left(game, ada), game.shoot(ada, foe, 15).rolls[0].total) == (["5 rounds"], 11)


def test_standing_up_takes_the_action(game, mara, ada, foe):
    game.fight(15, 5)
    game.do("add_condition", subject=ada, condition="prone")
    game.do("recover", by=mara, subject=ada, condition="prone")
    assert (game.conditions(ada), game.turn) == (set(), game[foe].gang)


def test_a_wound_bleeds_each_round_until_it_is_treated(game, ada, foe):
    game.edit(ada, crit_die=20)
    game.shoot(ada, foe, 20, crit=[18], effect=[1, 1])  # 2d12 more, and 1d2 a round (p. 127)
    entry = game.do("advance_clock", length=3, effect=[2, 1, 2])
    assert (sides(entry, "effect"), game[foe].hp) == ([2, 2, 2], 42)
    game.do("treat", subject=foe)
    assert not game.do("advance_clock", length=3).rolls


def test_a_roll_each_round_shakes_off_a_fear_at_no_cost_in_grit(game, ada):
    game.do("grit_check", subject=ada, hit_dice=3, check=[2])  # Fear 9
    entry = game.do("advance_clock", length=5, check=[10, 11])
    assert [roll.outcome for roll in rolls(entry, "check")] == ["failure", "success"]
    assert (game.conditions(ada), game[ada].grit) == (set(), 7)


@pytest.mark.parametrize(
    "ending", [{"type": "end_fight"}, {"type": "advance_clock", "unit": "hours"}]
)
def test_what_lasts_for_the_encounter_ends_with_it_or_with_the_hours(game, ada, ending):
    for condition in ("winded", "lame"):
        game.do("add_condition", subject=ada, condition=condition)
    game.do(ending["type"], **ending)
    assert (game.conditions(ada), game[ada].stamina) == ({"lame"}, 10)


def test_an_infection_saps_each_day_and_kills_at_0(game, ada):
    game.do("add_condition", subject=ada, condition="infected")
    game.do("advance_clock", length=2, unit="days", effect=[4, 4])
    assert game[ada].stamina == 2
    game.do("advance_clock", length=5, unit="days", effect=[2])
    assert game[ada].status == "dead"


def test_it_takes_a_wash_and_not_first_aid_to_be_clean(game, ada):
    """Fear 5 and 21, pp. 68-69."""
    bo = game.character("Bo")
    for who in (ada, bo):
        game.do("add_condition", subject=who, condition="soiled")
    game.do("add_condition", subject=ada, condition="unconscious")
    game.do("aid", subject=bo, target=ada)
    game.refuses("nothing that this would mend", "treat", subject=ada, magic=True)
    assert game.conditions(ada) == {"soiled"}
    assert not game.audience().fighter(ada).needs_aid
    game.do("recover", subject=ada, condition="soiled")
    game.do("rest")
    assert game.conditions(ada) == game.conditions(bo) == set()


@pytest.mark.parametrize("order", [1, -1])
def test_a_set_time_runs_on_past_the_same_condition_for_the_encounter(game, ada, foe, order):
    game.fight(15, 5)
    for time in [{"length": 2, "unit": "days"}, {}, {"length": 1}][::order]:
        game.do("add_condition", subject=ada, condition="blinded", **time)
    assert game.shoot(ada, foe, 15).rolls[0].total == 11  # −4 at range, and only once (p. 143)
    game.reopen()
    game.do("end_fight")
    assert left(game, ada) == ["2 days"]
    game.do("advance_clock", length=2, unit="days")
    assert game.conditions(ada) == set()


def test_the_encounter_outlasts_a_shorter_time(game, ada, foe):
    game.fight(15, 5)
    for time in ({"length": 1}, {}):
        game.do("add_condition", subject=ada, condition="blinded", **time)
    game.do("advance_clock", length=3)
    assert game.conditions(ada) == {"blinded"}
    game.do("end_fight")
    assert game.conditions(ada) == set()
