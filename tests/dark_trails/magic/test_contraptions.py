"""The bedlamite: pp. 23-25, 114-121."""

import pytest

from tests.dark_trails.magic.casting import aim, cast, cast_at, caster, charts, labels
from tests.driver import notes, rolls, terms

ARM, EYE, STITCHER = "servo-arm", "optical-displacer", "wound-stitcher"
BELLOWS, DUSTER = "arenaceous-bellows", "bulletproof-duster"


def state(game, who):
    return game.shown(who)["powers"][0]["state"]


def work(game, who, power, **more):
    return game.do("work_on", subject=who, power=power, **more)


@pytest.mark.parametrize(
    ("power", "after"),
    [(BELLOWS, ""), (DUSTER, ""), (EYE, "Jammed"), (ARM, "Jammed"), (STITCHER, "Jammed")],
)
def test_a_failed_gear_check_jams_three_of_the_five(game, power, after):
    who = caster(game, power)
    cast(game, who, power, 10)
    assert state(game, who) == after


def test_a_jam_takes_a_dc_10_repair_check_with_level_and_luck(game):
    who = caster(game, EYE, luck=13, intelligence=13)
    cast(game, who, EYE, 5)
    game.refuses("is jammed", "cast", subject=who, power=EYE)
    assert terms(work(game, who, EYE, check=[6]).rolls[0]) == {
        "Intelligence": 1,
        "Luck": 1,
        "Level": 1,
    }
    assert state(game, who) == "Jammed"
    work(game, who, EYE, check=[7])
    assert state(game, who) == ""


@pytest.mark.parametrize(("power", "dc"), [(EYE, 12), (STITCHER, 16)])
def test_a_breakdown_takes_2d4_hours_and_a_check_and_then_1d4_more(game, power, dc):
    who = caster(game, power)
    cast(game, who, power, 1, effect=[1])
    work(game, who, power, effect=[2, 3])
    game.do("advance_clock", length=4, unit="hours")
    game.refuses("needs 1 hour more", "work_on", subject=who, power=power)
    game.do("advance_clock", length=1, unit="hours")
    work(game, who, power, check=[dc - 2], effect=[2])
    assert state(game, who) == "Repair, 2 hours"
    game.do("advance_clock", length=2, unit="hours")
    work(game, who, power, check=[dc - 1])
    assert (state(game, who), labels(game, who)) == ("", set())


def test_a_working_servo_arm_halves_the_hours(game):
    who = caster(game, DUSTER, ARM)
    cast(game, who, DUSTER, 1)
    assert "2.5 hours" in notes(work(game, who, DUSTER, effect=[2, 3]))


def test_good_luck_is_added_to_a_malfunction_but_taken_from_the_arms(game):
    who = caster(game, BELLOWS, ARM, luck=13)
    assert charts(cast(game, who, BELLOWS, 1, effect=[2]))[1][1] == 3
    assert charts(cast(game, who, ARM, 1, effect=[2]))[1][1] == 1


def test_the_arms_worst_malfunction_is_two_of_the_others(game):
    who = caster(game, ARM)
    entry = cast(game, who, ARM, 1, effect=[4, 1, 3, 2, 1])
    assert [total for _, total in charts(entry)[1:]] == [4, 1, 2]
    assert (game[who].hp, labels(game, who)) == (27, {"Smoke in the eyes"})


def test_an_heir_studies_for_a_week_and_burns_a_point_of_luck(game, mara, ada):
    maker, heir = caster(game, EYE), caster(game, DUSTER, name="Di", seat=mara)
    game.edit(maker, hp=0)
    game.refuses("could never make it work", "pass_on", subject=maker, power=EYE, target=ada)
    game.do("pass_on", subject=maker, power=EYE, target=heir)
    game.refuses("attune it first", "cast", subject=heir, power=EYE)
    work(game, heir, EYE, by=mara)
    game.do("advance_clock", length=6, unit="days")
    game.refuses("needs 1 day more", "work_on", subject=heir, power=EYE)
    game.do("advance_clock", length=1, unit="days")
    work(game, heir, EYE, by=mara)
    assert (cast(game, heir, EYE, 15).outcome, game[heir].luck) == ("success", 9)
    assert game.shown(maker)["powers"] == []


def test_two_mundane_contraptions_are_free_and_more_are_the_judges(game, mara):
    who = caster(game, EYE, seat=mara)
    for name in ("Spring heels", "<b>Lock gloves</b>", "Spring heels"):
        game.do("design", by=mara, subject=who, name=name, text="It works.")
    game.refuses("must build any more", "design", by=mara, subject=who, name="Third")
    game.do("design", subject=who, name="Third")
    assert len(game.shown(who)["mundane_contraptions"]) == 3
    assert "&lt;b&gt;Lock gloves" in game.screen(mara, drawer="powers", of=who)


def test_the_stitcher_takes_a_round_to_start_and_closes_only_the_last_wound(game):
    who = caster(game, STITCHER)
    for amount in (10, 9):
        game.do("hurt", subject=who, amount=amount)
    cast(game, who, STITCHER, 14)
    game.do("advance_clock")
    assert game[who].hp == 11
    game.do("advance_clock", effect=[8])
    assert game[who].hp == 19
    game.do("advance_clock", length=5, effect=[8, 8])
    assert (game[who].hp, labels(game, who)) == (20, set())


@pytest.mark.parametrize("total", [14, 23])
def test_the_clock_does_not_wait_for_the_stitcher_when_a_fight_ends(game, foe, total):
    who = caster(game, STITCHER)
    game.do("hurt", subject=who, amount=2)
    game.do("start_fight")
    cast_at(game, who, STITCHER, total)
    game.do("end_fight")
    assert (game[who].hp, labels(game, who)) == (30, set())


def test_the_stitcher_works_on_a_friend_for_a_boon_or_a_point_of_luck(game, ada):
    who = caster(game, STITCHER)
    game.edit(who, boons=1)
    cast(game, who, STITCHER, 11, target=ada)
    assert (labels(game, ada), game[who].boons, game[who].luck) == ({"Wound Stitcher"}, 0, 10)
    cast(game, who, STITCHER, 1, target=ada, effect=[4])
    assert (game[ada].hp, game[who].hp, game[who].luck) == (6, 30, 9)


def test_the_best_stitcher_rebuilds_one_limb(game):
    who = caster(game, STITCHER)
    for condition in ("lost-arm", "lost-leg"):
        game.do("add_condition", subject=who, condition=condition)
    cast_at(game, who, STITCHER, 33)
    game.do("use_grant", subject=who, condition="enchanted")
    aim(game, option=1)
    assert game.conditions(who) == {"enchanted", "lost-arm"}
    game.refuses("allows nothing", "use_grant", subject=who, condition="enchanted")


def test_soot_chokes_until_a_save_and_then_the_stamina_returns(game, foe):
    who = caster(game, BELLOWS)
    cast(game, who, BELLOWS, 19, effect=[1, 1])
    aim(game, foe, check=[19], effect=[3])
    game.do("advance_clock", length=2, check=[5], effect=[2])
    assert game[foe].stamina == 5
    game.do("advance_clock", length=6, check=[20], effect=[1] * 5)
    assert (game[foe].stamina, labels(game, foe)) == (10, set())


def test_the_servo_grip_attacks_at_level_and_crushes_until_it_is_beaten(game, foe):
    who = caster(game, ARM, level=2, strength=18)
    cast(game, who, ARM, 15, effect=[10])
    entry = aim(game, foe, attack=[8], damage=[2, 2])
    assert (terms(rolls(entry, "attack")[0]), game[foe].hp) == ({"Level": 2}, 46)
    game.do("advance_clock", length=3, effect=[10, 3, 10], check=[12, 13])
    assert (game[foe].hp, labels(game, foe)) == (43, set())
