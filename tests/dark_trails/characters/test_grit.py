"""Grit, Fear and Madness, pp. 67-70."""

import pytest

from tests.driver import sides


def fright(game, who, face, hit_dice=3, **more):
    return game.do("grit_check", subject=who, hit_dice=hit_dice, check=[face], **more)


def test_a_grit_check_is_a_will_save_against_8_plus_hit_dice(game):
    who = game.character(personality=14)
    entry = fright(game, who, 10)
    assert (entry.rolls[0].against, entry.outcome, game[who].grit) == (11, "success", 12)


def test_failing_costs_the_hit_dice_and_the_margin_picks_the_fear(game, ada):
    entry = fright(game, ada, 8)
    assert (game[ada].grit, entry.charts[0].chart, entry.charts[0].total) == (7, "fear", 3)
    assert game[ada].weapons[0].state == "dropped"


def test_a_printed_dc_replaces_the_formula_and_alone_implies_the_loss(game, ada):
    assert fright(game, ada, 12, hit_dice=1, dc=15).rolls[0].against == 15
    fright(game, ada, 9, hit_dice=None, dc=12)
    assert game[ada].grit == 10 - 1 - 4


def test_a_natural_1_doubles_the_loss_and_emboldens_that_horror_alone(game, ada, foe):
    ghoul = game.foe("Ghoul", hit_dice="2d8")
    fright(game, ada, 1, hit_dice=None, source=ghoul)
    assert (game[ada].grit, game[ada].hexes) == (6, 1)
    assert [sides(game.attack(f, ada, attack=[2]), "attack") for f in (ghoul, foe)] == [[24], [20]]


def test_a_natural_20_restores_a_point_and_steps_attacks_on_that_horror(game, ada, foe):
    ghoul = game.foe("Ghoul")
    game.edit(ada, grit=9)
    for _ in range(2):
        fright(game, ada, 20, source=ghoul)
        assert game[ada].grit == 10
    assert sides(game.shoot(ada, ghoul, 5), "attack") == [24]
    assert sides(game.shoot(ada, foe, 5, card="6H"), "attack") == [20]


def test_a_horror_faced_down_needs_no_new_check_this_adventure(game, ada, foe):
    game.do("call", test="grit", source=foe, now=True, check=[15])
    game.refuses("faced that down", "call", test="grit", source=foe)
    game.do("call", test="grit", source=foe, again=True)
    game.do("end_adventure")
    game.do("call", test="grit", source=foe)


@pytest.mark.parametrize(
    ("face", "madness"),
    [
        (25, "minor-phobia"), (26, "minor-disorder"), (50, "minor-disorder"),
        (51, "major-phobia"), (75, "major-phobia"), (76, "major-disorder"),
    ],
)  # fmt: skip
def test_zero_grit_brings_a_breakdown_for_now_and_a_madness_for_good(game, ada, face, madness):
    game.edit(ada, grit=2)
    fright(game, ada, 8, madness=[face])
    assert (game[ada].grit, game.conditions(ada)) == (0, {"breakdown", madness})
    assert [reading.chart for reading in fright(game, ada, 8).charts] == ["fear"]
    game.do("end_fight")
    assert game.conditions(ada) == {madness}


@pytest.mark.parametrize(
    ("madness", "dc", "die"), [("minor-phobia", 12, 16), ("major-phobia", 15, 14)]
)
def test_a_phobia_bites_on_a_failed_will_save(game, ada, madness, dc, die):
    game.do("add_condition", subject=ada, condition=madness)
    game.do("resist", subject=ada, condition=madness, check=[dc])
    assert game.conditions(ada) == {madness}
    game.do("resist", subject=ada, condition=madness, check=[dc - 1])
    assert sides(game.do("check", subject=ada, test="fort"), "check") == [die]


def test_the_table_names_a_disorder_and_a_will_save_holds_it_off(game, mara, ada):
    game.do("add_condition", subject=ada, condition="major-disorder")
    which = {"subject": ada, "condition": "major-disorder"}
    game.do("name_madness", by=mara, name="The shakes", physical=True, **which)
    assert sides(game.do("check", subject=ada, test="agility", check=[5]), "check") == [14]
    game.do("resist", check=[17], **which)
    assert sides(game.do("check", subject=ada, test="agility"), "check") == [20]


def test_an_adventures_end_refills_grit_less_a_point_for_those_who_broke(game, ada):
    bo, cy = game.character("Bo"), game.character("Cy", stamina=1, personality=1)
    game.edit(ada, grit=3)
    for who in (ada, bo, cy):
        fright(game, who, 8)
    game.edit(ada, grit=2)
    game.do("end_adventure")
    assert [game[who].grit for who in (ada, bo, cy)] == [9, 10, 0]
    assert game[cy].status == "insane"
    game.do("end_adventure")
    assert game[ada].grit == 9


def test_a_disorder_that_is_held_off_stays_so_under_a_new_name(game, ada):
    which = {"subject": ada, "condition": "major-disorder"}
    game.do("add_condition", **which)
    game.do("resist", check=[17], **which)
    game.do("name_madness", name="The shakes", physical=True, **which)
    assert sides(game.do("check", subject=ada, test="agility"), "check") == [20]
