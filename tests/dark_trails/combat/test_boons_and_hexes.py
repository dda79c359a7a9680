"""Boons and Hexes, pp. 66-67."""

import pytest

from tests.driver import sides, terms


def chips(game, who):
    return game[who].boons, game[who].hexes


@pytest.mark.parametrize(("face", "earned"), [(20, (1, 0)), (1, (0, 1)), (19, (0, 0))])
@pytest.mark.parametrize("roll", ["attack", "save", "initiative"])
def test_a_natural_20_earns_a_boon_and_a_natural_1_a_hex(game, ada, foe, roll, face, earned):
    if roll == "attack":
        game.shoot(ada, foe, face, crit=[2])
    elif roll == "save":
        game.do("check", subject=ada, test="fort", dc=10, check=[face])
    else:
        game.fight(face, 10)
    assert chips(game, ada) == earned


@pytest.mark.parametrize(("face", "earned"), [(1, (1, 0)), (20, (0, 1))])
def test_a_luck_check_turns_the_faces_about(game, ada, face, earned):
    game.do("check", subject=ada, test="luck", check=[face])
    assert chips(game, ada) == earned


def test_a_check_that_nobody_called_for_earns_nothing(game, mara, ada):
    game.do("check", by=mara, subject=ada, test="agility", check=[20])
    assert chips(game, ada) == (0, 0)


@pytest.mark.parametrize(("top_face", "boons"), [(True, 1), (False, 0)])
def test_the_top_of_a_d24_earns_a_boon_unless_the_table_says_not(game, ada, top_face, boons):
    game.do("set_options", values={"boon_on_top_face": top_face})
    game.edit(ada, boons=1)
    game.do("check", subject=ada, test="will", dc=10, boons=1, check=[24])
    assert game[ada].boons == boons


def test_each_boon_steps_both_the_attack_and_the_damage(game, ada, foe):
    game.edit(ada, boons=3)
    entry = game.shoot(ada, foe, 15, boons=2)
    assert (sides(entry, "attack"), sides(entry, "damage"), game[ada].boons) == ([30], [12], 1)


@pytest.mark.parametrize(("test", "die"), [("strength", 24), ("luck", 16)])
def test_a_boon_steps_a_check_whichever_way_helps(game, ada, test, die):
    game.edit(ada, boons=1)
    assert sides(game.do("check", subject=ada, test=test, boons=1), "check") == [die]


def test_a_boon_that_is_not_there_is_refused(game, ada, foe):
    game.refuses("no Boons", "attack", subject=ada, target=foe, weapon="colt-navy", boons=1)
    game.refuses("no Boons", "spend_boon", subject=ada, use="cancel_hex")


def test_a_boon_cancels_one_hex(game, ada):
    game.edit(ada, boons=2, hexes=1)
    game.do("spend_boon", subject=ada, use="cancel_hex")
    assert chips(game, ada) == (1, 0)
    game.refuses("no Hex", "spend_boon", subject=ada, use="cancel_hex")


def test_a_boon_steps_an_allys_next_action_and_not_its_damage(game, ada, foe):
    bo = game.character("Bo")
    game.edit(ada, boons=1)
    game.do("spend_boon", subject=ada, use="help", ally=bo)
    entry = game.shoot(bo, foe, 15)
    assert (sides(entry, "attack"), sides(entry, "damage")) == ([24], [8])
    assert sides(game.shoot(bo, foe, 15, card="6H"), "attack") == [20]


def test_a_boon_can_be_put_by_for_initiative_a_crit_or_a_fumble(game, ada, foe):
    game.edit(ada, boons=3)
    for use in ("initiative", "crit", "fumble"):
        game.do("spend_boon", subject=ada, use=use)
    assert sides(game.fight(15, 5), "initiative") == [24, 20]
    assert sides(game.shoot(ada, foe, 20, crit=[2]), "crit") == [7]
    assert sides(game.attack(ada, foe, cards=["AS"], fumble=[1]), "fumble") == [14]


def test_each_hex_steps_the_fumble_die_and_the_fresh_one_counts(game, ada, foe):
    game.edit(ada, hexes=1)
    assert sides(game.attack(ada, foe, "unarmed", attack=[1], fumble=[1]), "fumble") == [20]


def test_each_hex_steps_dealings_with_people_down(game, ada):
    game.edit(ada, hexes=2)
    assert sides(game.do("check", subject=ada, test="personality", check=[5]), "check") == [20]
    assert sides(game.do("check", subject=ada, test="personality", topic="social"), "check") == [14]


def test_each_hex_adds_to_the_grit_dc_to_fear_and_to_madness(game, ada):
    game.edit(ada, hexes=2, grit=1)
    entry = game.do("grit_check", subject=ada, hit_dice=2, check=[11], madness=[10])
    assert entry.rolls[0].against == 12
    assert [reading.total for reading in entry.charts] == [3, 30]
    assert (terms(entry.rolls[-1]), game[ada].hexes) == ({"Hexes": 20}, 2)
