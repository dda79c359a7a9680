"""Naturals on every die of the chain, and Luck on every chart: pp. 61-62, 67, 70."""

from dataclasses import replace

import pytest

from app.rules.core.dice import CHAIN
from app.rules.dark_trails.model.book import Weapon, Wound
from tests.driver import rolls, sides


def swinging(game, die, **more):
    who = game.character(weapons=["club"], hp=99, **more)
    game.do(
        "add_condition",
        subject=who,
        name="Test",
        steps=CHAIN.index(die) - CHAIN.index(20),
        on="attack",
    )
    return who


@pytest.mark.parametrize("die", CHAIN)
def test_the_top_face_hits_and_crits_only_on_a_d20_or_more(game, die):
    who = swinging(game, die)
    easy, hard = (game.attack(who, game.foe(ac=ac), attack=[die], crit=[1]) for ac in (2, 40))
    assert sides(easy, "attack") == [die]
    assert [easy.outcome, hard.outcome] == (["crit", "crit"] if die >= 20 else ["hit", "miss"])
    assert game[who].boons == (2 if die >= 20 else 0)


@pytest.mark.parametrize("die", CHAIN)
def test_a_natural_1_fumbles_on_any_die(game, die):
    who = swinging(game, die, strength=18)
    entry = game.attack(who, game.foe(ac=2), attack=[1], fumble=[1])
    assert (entry.outcome, entry.charts[0].chart, game[who].hexes) == ("fumble", "fumble-melee", 1)


@pytest.mark.parametrize("die", [24, 30])
def test_20_is_an_ordinary_number_on_a_bigger_die(game, die):
    who = swinging(game, die)
    assert [game.attack(who, game.foe(ac=ac), attack=[20]).outcome for ac in (20, 21)] == [
        "hit",
        "miss",
    ]


def test_a_creature_crits_on_a_d6_and_fumbles_on_a_d14(game, foe):
    who = game.character(hp=99)
    assert sides(game.attack(foe, who, attack=[20], crit=[1]), "crit") == [6]
    assert sides(game.attack(foe, who, attack=[1], fumble=[1]), "fumble") == [14]


LUCK = pytest.mark.parametrize(("luck", "modifier"), [(16, 2), (5, -2)])


@LUCK
@pytest.mark.parametrize("wound", Wound)
def test_luck_adds_to_every_crit_chart(game, foe, wound, luck, modifier):
    who = game.character(luck=luck)
    weapon = Weapon(name="Test", damage={wound: "d4"}, load=6)
    game[who].weapons = (replace(game[who].weapons[0], custom=weapon),)
    reading = game.shoot(who, foe, 20, crit=[4]).charts[0]
    assert (reading.chart, reading.total) == (f"crit-{wound}", 4 + modifier)


@LUCK
@pytest.mark.parametrize(
    ("weapon", "chart"), [("club", "melee"), ("longbow", "ranged"), ("colt-navy", "firearms")]
)
def test_luck_comes_off_every_fumble_chart(game, foe, weapon, chart, luck, modifier):
    who = game.character(weapons=[weapon], luck=luck)
    reading = game.shoot(who, foe, 1, card="AS", fumble=[4]).charts[0]
    assert (reading.chart, reading.total) == (f"fumble-{chart}", 4 - modifier)


@LUCK
def test_luck_comes_off_fear_and_tenfold_off_madness(game, luck, modifier):
    entry = game.do(
        "grit_check", subject=game.character(luck=luck), hit_dice=10, check=[14], madness=[50]
    )
    assert [reading.total for reading in entry.charts] == [4 - modifier, 50 - 10 * modifier]


def test_a_crits_extra_damage_and_stun_happen_by_themselves(game, ada, foe):
    entry = game.shoot(ada, foe, 20, damage=3, crit=[2], effect=[4, 1])  # 2d4, p. 126
    assert (sides(entry, "effect"), game[foe].hp, game.conditions(foe)) == ([4], 42, {"stunned"})


def test_a_crits_save_is_against_the_attacks_total(game, ada, foe):
    entry = game.shoot(ada, foe, 20, card="KS", crit=[6], check=[19])  # p. 126
    assert (rolls(entry, "check")[0].against, game.conditions(foe)) == (23, {"stunned"})


def test_a_fouled_gun_is_emptied_and_has_to_be_cleaned(game, ada, foe):
    game.attack(ada, foe, cards=["AS"], fumble=[7])  # p. 138
    game.refuses("fouled", "reload", subject=ada, weapon="colt-navy")
    game.do("clean_guns", subject=ada)
    assert (game[ada].weapons[0].state, game[ada].weapons[0].loaded) == ("ready", 0)


def test_a_broken_gun_is_mended_by_a_skill_check(game, ada, foe):
    game.attack(ada, foe, cards=["AS"], fumble=[16])  # DC 13, p. 139
    for face, state in ((12, "broken"), (13, "ready")):
        game.do("repair_weapon", subject=ada, weapon="colt-navy", trained=True, check=[face])
        assert game[ada].weapons[0].state == state


def test_maximum_damage_is_shown_in_the_roll(game, ada, foe):
    game.do("add_condition", subject=ada, condition="death-marked")  # Fear 14, p. 68
    entry = game.attack(foe, ada, attack=[15], damage=[1])
    assert (entry.text, game[ada].hp) == ("Bandit hits Ada for 4.", 6)


@pytest.mark.parametrize(("weapon", "row"), [("club", 25), ("longbow", 16), ("colt-navy", 18)])
def test_the_boons_of_a_fumble_serve_only_against_the_fumbler(game, ada, foe, weapon, row):
    """Pp. 135, 137 and 139."""
    who = game.character("Bo", weapons=[weapon], hp=99)
    game.edit(who, fumble_die=24)
    game.attack(who, foe, cards=["AS"], attack=[1], fumble=[row], effect=[1])
    assert game[foe].boons == 1
    blow = {"subject": foe, "weapon": game[foe].weapons[0].id, "boons": 1}
    game.refuses("only against the one who fumbled", "attack", target=ada, **blow)
    assert sides(game.do("attack", target=who, attack=[5], **blow), "attack") == [24]
    assert "lucky-foe" not in game.conditions(foe)


def test_the_bonus_attack_of_an_arrows_crit_is_another_arrow(game, foe):
    """Piercing 11 is a bonus attack at +2 (p. 128), and short range is +1 (p. 62)."""
    who = game.character(weapons=["longbow"], strength=18)
    game.edit(who, crit_die=12)
    game.do("set_weapon", subject=who, weapon="longbow", spare=5)
    entry = game.attack(who, foe, range="short", attack=[20, 10], crit=[11])
    assert (rolls(entry, "attack")[1].total, sides(entry, "damage")) == (13, [8, 8])
    assert game[who].weapons[0].spare == 3


@pytest.mark.parametrize("weapon", ["crossbow", "hand-axe"])
def test_there_is_no_bonus_attack_with_nothing_left_to_loose(game, foe, weapon):
    who = game.character(weapons=[weapon])
    entry = game.attack(who, foe, range="long", attack=[20], crit=[3])  # piercing 3, p. 128
    assert (len(rolls(entry, "attack")), entry.charts[0].total) == (1, 3)


def test_a_crit_that_a_fumble_brings_can_raise_its_damage_to_the_most(game, foe):
    """Melee fumble 14 and blunt crit 8, pp. 124 and 135. A club deals 1d6."""
    who = game.character(weapons=["club"], hp=20)
    game.attack(who, foe, attack=[1], fumble=[14], effect=[2], crit=[8])
    assert game[who].hp == 14
