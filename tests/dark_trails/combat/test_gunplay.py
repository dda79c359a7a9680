"""Two weapons, fanning, shotguns and firing into melee: pp. 14, 63-64."""

import pytest

from tests.driver import rolls, sides

SAFE = ["2H", "3H", "4H"]


@pytest.mark.parametrize(
    ("agility", "dice"),
    [
        (8, [12, 10]), (9, [14, 12]), (11, [14, 12]), (12, [16, 14]),
        (15, [16, 14]), (16, [16, 16]), (17, [16, 16]), (18, [20, 16]),
    ],
)  # fmt: skip
def test_two_weapons_step_both_hands_down_by_agility(game, foe, agility, dice):
    who = game.character(weapons=["colt-navy", "colt-navy"], agility=agility)
    entry = game.attack(who, foe, off_hand="colt-navy", cards=SAFE, attack=[2, 2])
    assert (sides(entry, "attack"), entry.cards) == (dice, SAFE[:2])
    assert [gun.loaded for gun in game[who].weapons] == [5, 5]


@pytest.mark.parametrize(("agility", "boons", "outcome"), [(17, 1, "hit"), (18, 0, "crit")])
def test_only_the_primary_hand_at_agility_18_can_crit(game, foe, agility, boons, outcome):
    who = game.character(weapons=["club", "knife"], agility=agility)
    game.edit(who, boons=boons)
    entry = game.attack(who, foe, off_hand="knife", boons=boons, attack=[20, 16], crit=[1])
    assert [roll.outcome for roll in rolls(entry, "attack")] == [outcome, "hit"]


def test_the_primary_stays_in_hand_and_a_rifle_takes_both(game, foe):
    who = game.character(weapons=["sharps-rifle", "knife", "club"])
    game.attack(who, foe, "club", off_hand="knife", attack=[2, 2])
    assert [weapon.id for weapon in game[who].weapons] == ["club", "knife", "sharps-rifle"]
    both = {"weapon": "club", "off_hand": "sharps-rifle"}
    game.refuses("both hands", "attack", subject=who, target=foe, **both)


def test_fanning_flips_a_card_for_each_shot_and_steps_each_down(game, ada):
    gunman = game.foe(weapons=["colt-navy"], fans=True)
    entry = game.attack(gunman, ada, shots=3, cards=SAFE, attack=[2, 2, 2])
    assert (sides(entry, "attack"), entry.cards) == ([20, 16, 14], SAFE)
    assert game[gunman].weapons[0].loaded == 3


def test_a_misfire_ends_the_fanning(game, ada):
    gunman = game.foe(weapons=["colt-navy"], fans=True)
    entry = game.attack(gunman, ada, shots=3, cards=["2H", "AS", "3H"], attack=[2], fumble=[1])
    assert (entry.cards, game[gunman].weapons[0].loaded) == (["2H", "AS"], 4)


def test_fanning_takes_the_knack_a_single_action_and_the_rate_of_fire(game, ada):
    gunman = game.foe(weapons=["colt-navy", "starr-army"], fans=True)
    game.refuses("cannot fan", "attack", subject=ada, target=gunman, weapon="colt-navy", shots=2)
    at_ada = {"subject": gunman, "target": ada}
    game.refuses("single-action", "attack", **at_ada, weapon="starr-army", shots=2)
    game.refuses("3 shots", "attack", **at_ada, weapon="colt-navy", shots=4)


@pytest.mark.parametrize(("band", "die"), [("short", 12), ("medium", 8), ("long", 6)])
def test_a_shotguns_damage_falls_with_range(game, foe, band, die):
    who = game.character(weapons=["winchester-shotgun"])
    assert sides(game.shoot(who, foe, 15, range=band), "damage") == [die]


def test_both_barrels_are_one_card_two_shells_and_double_damage(game, foe):
    who = game.character(weapons=["winchester-shotgun"])
    entry = game.shoot(who, foe, 15, damage=5, shots=2)
    assert (len(entry.cards), sides(entry, "attack")) == (1, [20])
    assert (game[foe].hp, game[who].weapons[0].loaded) == (40, 0)


def test_a_close_blast_catches_those_near_the_target_for_half(game, ada):
    who, (first, second, third) = game.character("Bo", weapons=["roper-shotgun"]), game.gang()
    game.fight(5, 4, 15)
    game.attack(first, ada, attack=[2])
    game.shoot(who, first, 15, damage=7, range="short")
    game.do("answer", question=game.view()["questions"][0]["id"], subjects=[second])
    assert [game[one].hp for one in (first, second, third, ada)] == [43, 47, 50, 7]


@pytest.mark.parametrize(("chance", "hp"), [(50, 5), (51, 10)])
def test_half_of_all_misses_into_melee_go_for_a_friend_on_the_same_card(game, ada, foe, chance, hp):
    bo = game.character("Bo")
    game.fight(5, 4, 15)
    game.attack(foe, bo, attack=[2])
    entry = game.attack(ada, foe, cards=["QH"], attack=[2, 8], effect=[chance], damage=[3])
    assert (game[bo].hp, entry.cards, game[ada].weapons[0].loaded) == (hp, ["QH"], 5)


def test_a_stray_earns_no_chips_and_strays_no_further(game, ada, foe):
    game.character("Bo")
    entry = game.attack(ada, foe, into_melee=True, cards=["5H"], attack=[2, 1], effect=[1, 1])
    assert (len(rolls(entry, "attack")), game[ada].hexes) == (2, 0)


def test_a_miss_with_no_friend_in_the_melee_goes_nowhere(game, ada, foe):
    game.character("Bo")
    game.fight(15, 4, 5)
    assert len(game.shoot(ada, foe, 2).rolls) == 1
