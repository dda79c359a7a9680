"""What protective magic does to a blow: pp. 81-82, 98-101, 109-119."""

import pytest

from tests.dark_trails.magic.casting import aim, asked, cast, cast_at, caster, labels
from tests.driver import notes, sides, terms


def shoot(game, *args, **more):
    """With a fresh deck, so that the same harmless card can come up again."""
    game.do("new_night")
    return game.shoot(*args, **more)


@pytest.fixture
def gunman(game):
    return game.foe("Gunman", weapons=["colt-navy", "saber"], hit_dice="2d8")


def test_divine_shield_raises_ac_and_fortitude_and_steps_damage_down(game, gunman):
    who = caster(game, "divine-shield")
    cast(game, who, "divine-shield", 13, effect=[3, 1])
    assert (game.shown(who)["ac"], game.shown(who)["saves"]["fort"]) == (13, 3)
    assert sides(shoot(game, gunman, who, 15), "damage") == [7]
    game.do("advance_clock", length=3)
    assert game.shown(who)["ac"] == 11


def test_a_second_casting_replaces_the_first(game):
    who = caster(game, "fortitude")
    cast(game, who, "fortitude", 15, effect=[1])
    cast(game, who, "fortitude", 11, effect=[1])
    assert (game[who].stamina, game[who].strength) == (12, 10)


def test_holy_fire_burns_whoever_hits_anyone_shielded(game, gunman, ada):
    who = caster(game, "divine-shield")
    cast_at(game, who, "divine-shield", 28, effect=[1, 2])
    aim(game, ada)
    shoot(game, gunman, ada, 19, effect=[3])
    assert (game.shown(ada)["ac"], game[gunman].hp) == (14, 47)


def test_half_of_all_hits_rebound_from_the_greatest_shield(game, gunman):
    who = caster(game, "divine-shield")
    cast_at(game, who, "divine-shield", 32, effect=[1])
    shoot(game, gunman, who, 19, damage=5, effect=[50])
    shoot(game, gunman, who, 19, damage=4, effect=[51])
    assert (game[gunman].hp, game[who].hp) == (45, 26)


def test_fortitude_lends_scores_and_hit_points_and_takes_them_back(game):
    who = caster(game, "fortitude")
    cast(game, who, "fortitude", 15, effect=[1])
    assert (game[who].stamina, game[who].strength, game.shown(who)["saves"]["fort"]) == (14, 12, 2)
    game.do("hurt", subject=who, amount=4)
    assert game[who].hp == 30 and "Temporary hit points (2)" in game.screen()
    game.do("advance_clock", length=1, unit="turns")
    game.do("hurt", subject=who, amount=4)
    assert (game[who].stamina, game[who].strength, game[who].hp) == (10, 10, 26)


def test_only_the_greatest_fortitudes_hit_points_outlast_it_and_death_ends_its_boost(game, ada):
    who = caster(game, "fortitude")
    cast_at(game, who, "fortitude", 36, effect=[5, 5, 5, 1])
    aim(game, ada, effect=[1, 1, 1])
    game.do("hurt", subject=ada, amount=13)
    assert (game[ada].alive, game[ada].stamina) == (False, 10)
    game.do("advance_clock", length=1, unit="days")
    game.do("hurt", subject=who, amount=16)
    assert (game[who].stamina, game[who].hp) == (10, 29)


def test_nine_cats_are_shared_and_each_halves_one_hit(game, gunman):
    who, friend = caster(game, "nine-lives"), game.character("Bo", hp=30)
    cast(game, who, "nine-lives", 19)
    aim(game, friend)
    for target in [who] * 4 + [friend] * 6:
        game.attack(gunman, target, "saber", attack=[15], damage=[5])
    assert (game[who].hp, game[friend].hp) == (30 - 4 * 2, 30 - 5 * 2 - 5)
    assert labels(game, who) | labels(game, friend) == set()


def test_the_cats_cheat_death(game, gunman):
    who = caster(game, "nine-lives", hp=3)
    cast_at(game, who, "nine-lives", 28)
    assert "40 ft away" in notes(shoot(game, gunman, who, 15, damage=8, effect=[40]))
    assert game[who].hp == 1


def test_nine_lives_steps_down_a_charts_dice_too(game):
    who = caster(game, "nine-lives", "lead-spitter")
    cast(game, who, "nine-lives", 13)
    assert sides(cast(game, who, "lead-spitter", 1, effect=[6, 4]), "effect")[2] == 4


def test_ricochet_turns_one_bullet_a_round_and_no_blades(game, gunman):
    who = caster(game, "ricochet")
    cast(game, who, "ricochet", 11, effect=[6, 1])
    game.attack(gunman, who, "saber", attack=[15], damage=[1])
    assert shoot(game, gunman, who, 15, weapon="colt-navy", effect=[7]).outcome == "miss"
    shoot(game, gunman, who, 15, damage=2)
    assert (game[gunman].hp, game[who].hp) == (43, 27)
    game.do("advance_clock")
    assert shoot(game, gunman, who, 15).outcome == "miss"


@pytest.mark.parametrize(("total", "attacks"), [(18, 1), (32, 0)])
def test_a_better_ricochet_goes_where_the_caster_says(game, gunman, foe, total, attacks):
    who = caster(game, "ricochet", intelligence=13)
    cast_at(game, who, "ricochet", total - 1, effect=[1, 1, 1])
    while asked(game):
        aim(game)
    shoot(game, gunman, who, 15)
    entry = aim(game, foe, attack=[9], damage=[8], effect=[8])
    assert (game[foe].hp, game[who].hp, len(sides(entry, "attack"))) == (42, 30, attacks)


def test_a_jinx_flips_two_cards_and_a_magnet_draws_odd_shots(game, ada, gunman):
    who = caster(game, "ricochet")
    cast(game, who, "ricochet", 1, effect=[6, 3])
    assert game.attack(ada, gunman, cards=["KH", "5S"], attack=[10]).cards == ["KH"]
    assert game.attack(ada, gunman, cards=["QH", "8S"], fumble=[2]).outcome == "misfire"
    game.do("end_fight")
    cast(game, who, "ricochet", 1, spellburn={"agility": 1}, effect=[6, 1])
    hp = game[ada].hp
    game.attack(gunman, ada, cards=["5H"], attack=[15, 14], damage=[3])
    assert (game[ada].hp, game[who].hp) == (hp, 27)


def test_blind_faith_hides_from_the_weak_and_unwilling_until_they_are_attacked(game, gunman):
    who, great = caster(game, "blind-faith"), game.foe("Lich", hit_dice="3d8")
    cast(game, who, "blind-faith", 13, effect=[8])
    aim(game, gunman, great, check=[13])
    assert (bool(labels(game, gunman)), labels(game, great)) == (True, set())
    assert [shoot(game, gunman, who, 15, effect=[n]).outcome for n in (50, 51)] == ["miss", "hit"]
    shoot(game, who, great, 2)
    assert labels(game, who) == {"Blind Faith"}
    shoot(game, who, gunman, 2)
    assert labels(game, who) == set()


def test_under_the_greatest_blind_faith_a_victim_strikes_back_at_minus_four(game, foe):
    who = caster(game, "blind-faith")
    cast_at(game, who, "blind-faith", 32)
    aim(game, foe, check=[5])
    entry = game.attack(who, foe, cards=["5H"], attack=[2, 3])
    assert (entry.rolls[-1].subject, terms(entry.rolls[-1])) == (foe, {"Opening": -4})
    assert labels(game, who) == {"Blind Faith"}


def test_chrome_turns_bullets_and_another_row_blades(game, gunman):
    chrome, tough = (caster(game, "instant-cactus", mercurial=row) for row in (27, 35))
    for who in (chrome, tough):
        cast(game, who, "instant-cactus", 10)
    shoot(game, gunman, chrome, 19)
    shoot(game, gunman, chrome, 1, effect=[6])
    game.attack(gunman, tough, "saber", attack=[19], damage=[6])
    assert (game[chrome].hp, game[tough].hp, game[gunman].hp) == (30, 30, 44)


def test_the_best_duster_cannot_be_surprised_and_is_hard_to_hit(game, gunman):
    who = caster(game, "bulletproof-duster", level=2)
    cast_at(game, who, "bulletproof-duster", 30)
    assert game.shown(who)["ac"] == 18
    assert max(c.ends for c in game[who].conditions) - game["scene"].clock == 60 + 4
    game.fight(5, 15, surprised="posse")
    assert "surprised" not in game.conditions(who)
    assert sides(shoot(game, gunman, who, 10), "attack") == [16]


def test_a_blade_that_misses_the_magnet_sticks(game, gunman):
    who = caster(game, "servo-arm")
    cast_at(game, who, "servo-arm", 26)
    entry = game.attack(gunman, who, "saber", attack=[14])
    assert (entry.outcome, game[gunman].weapons[0].state) == ("miss", "stuck")
