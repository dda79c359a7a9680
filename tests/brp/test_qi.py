"""Qi (pp. 18-21). Ada has Qi 5, and so 20 points."""

import pytest

from app.rules.core.lens import Look


@pytest.mark.parametrize(
    ("scores", "by_table", "by_formula"),
    [((18, 16, 17), 35, 17), ((16, 14, 12), 10, 15), ((13, 13, 12), 5, 13),  # the article's three
     ((12, 15, 14), 0, 13), ((25, 25, 25), 55, 25), ((17, 18, 19), 40, 18)],
)  # fmt: skip
def test_qi_by_table_and_by_formula(game, scores, by_table, by_formula):
    who = game.character(**dict(zip(("pow", "str", "con"), scores, strict=True)))
    assert (game.shown(who)["qi"], game.shown(who)["qi_points"]) == (by_table, by_table + 15)
    game.options(qi="formula")
    assert (game.shown(who)["qi"], game.shown(who)["qi_points"]) == (by_formula, by_formula + 15)


def test_only_heroism_goes_past_the_starting_points(game, mara, ada):
    game.do("award_qi", subject=ada, points=5)
    game.do("refill_qi")
    assert game[ada].qi_points == 25
    game.do("spend_qi", by=mara, subject=ada, points=12)
    game.refuses("only 13 Qi points", "spend_qi", by=mara, subject=ada, points=14)
    game.do("refill_qi")
    assert game[ada].qi_points == 20
    game.refuses("“Points” must be", "award_qi", subject=ada, points=6)


def test_a_main_villain_has_the_boost_too(game, foe):
    villain = game.creature("occulis", villain=True)
    assert (game[villain].qi_points, game[foe].qi_points) == (20 + 15, 0)


def test_a_reroll_is_offered_on_a_failure_and_replays_the_whole_blow(game, mara, ada, foe):
    game.options(reroll_cost=4)
    miss = game.attack(ada, foe, by=mara, attack=[70])
    assert game.offers == {ada}
    hit = game.do("reroll", by=mara, entry=miss.seq, attack=[30], damage=[4])
    assert (hit.outcome, hit.rolls[0].total, game[foe].hp, game[ada].qi_points) == (
        "hit",
        30,
        45,
        16,
    )
    game.refuses("one reroll", "reroll", by=mara, entry=hit.seq)
    game.refuses("one reroll", "reroll", by=mara, entry=hit.seq, roll=1)


def test_a_reroll_can_take_back_a_trauma_but_only_ones_own(game, mara, ada):
    entry = game.stress(ada, "0/60")
    game.refuses("not yours", "reroll", by=game.join("Theo"), entry=entry.seq)
    game.do("reroll", by=mara, entry=entry.seq, check=[20])
    assert (game.mind(ada), game[ada].qi_points) == ((25, 25, "calm"), 15)


def test_a_defender_rerolls_their_own_parry(game, mara, ada, foe):
    entry = game.attack(foe, ada, attack=[30], check=[90], damage=[5])
    game.do("reroll", by=mara, entry=entry.seq, roll=1, check=[50])
    assert game[ada].hp == 12


def test_with_qi_off_nothing_is_offered(game, ada):
    game.options(qi="off")
    entry = game.check(ada, "climb", 90)
    assert game.offers == set()
    game.refuses("switched off", "reroll", entry=entry.seq)


@pytest.mark.parametrize(
    ("ley", "points", "cost"), [("none", 5, 5), ("yang", 5, 3), ("yang", 1, 1), ("yin", 5, 10)]
)
def test_ley_lines(game, mara, ada, ley, points, cost):
    game.do("set_spell", subject=ada, name="Voorish Sign")
    game.do("set_ley", ley=ley)
    game.do("cast", by=mara, subject=ada, power="voorish-sign", points=points)
    assert game[ada].power == 13 - cost


def test_spending_the_last_power_point_knocks_out_until_one_returns(game, ada):
    game.do("set_spell", subject=ada, name="Heal")
    game.refuses("costs 14", "cast", subject=ada, power="Heal", points=14)
    game.do("cast", subject=ada, power="Heal", points=13)
    assert game[ada].status == "unconscious"
    game.wait_out(1, "days")
    assert (game[ada].status, game[ada].power) == ("up", 13)


def test_a_cure_costs_3_to_10(game, ada):
    game.do("add_condition", subject=ada, name="Fever", bonus=-20)
    assert game.chance(ada, "climb") == 20
    for points in (2, 11):
        game.refuses("“Points” must be", "cure", subject=ada, name="Fever", points=points)
    game.do("cure", subject=ada, name="Fever", points=7)
    assert (game.chance(ada, "climb"), game[ada].qi_points) == (40, 13)


def test_two_failed_defences_are_both_shown_and_let_stand_one_at_a_time(game, mara, ada, foe):
    phone = game.watch(mara, Look())
    game.do("start_fight")
    first = game.attack(foe, ada, attack=[30], check=[90], damage=[3])
    second = game.attack(game.foe(), ada, attack=[30], check=[90], damage=[1])
    assert f"Also to decide: {first.text}" in phone.page.whole()
    assert all(f"for Ada. {blow.text}" in game.screen() for blow in (first, second))
    game.do("decline", by=mara, subjects=[ada], entry=second.seq)
    assert list(game.table.offers.open) == [first.seq]
    game.reopen()
    assert list(game.table.offers.open) == [first.seq]
    game.do("reroll", by=mara, entry=first.seq, roll=1, check=[50])
    assert game[ada].hp == 11
