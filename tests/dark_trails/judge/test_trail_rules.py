"""The general rules (pp. 72-75), and dice poker (p. 163)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.model.poker import HANDS, value
from tests.driver import notes, rolls, sides, terms


@pytest.fixture
def ox(game, mara):
    """Somebody who can take it."""
    return game.character("Ox", mara, hp=200, stamina=18)


def test_the_higher_roll_goes_up_a_die_until_the_lead_is_three(game):
    game.do("start_chase", quarry="Doyle")
    assert game.do("run_chase", effect=[5, 5]).text == "Doyle d10, The posse d10: short range."
    assert game.do("run_chase", effect=[5, 5], quarry_bonus=1).text.endswith("medium range.")
    assert game.do("run_chase", effect=[9, 2]).text == "Doyle d14, The posse d10: long range."
    assert game.do("run_chase", effect=[9, 2]).text == "Clean away: Doyle."
    game.refuses("no chase on", "run_chase")


def test_a_natural_1_or_a_hit_drops_a_die_and_a_pursuer_ahead_is_only_close(game):
    game.do("start_chase", head_start=True)
    game.do("hit_in_chase", side="quarry")
    assert (game["chase"].quarry_die, game["chase"].ending) == (10, None)
    ahead = game.do("run_chase", effect=[1, 2], quarry_bonus=5)
    assert ahead.text == "The quarry d8, The posse d10: short range."
    assert game.do("end_chase", caught=True).text == "Caught: The quarry."


def test_a_chase_gives_an_attack_its_range_and_two_dice_less(game, mara, ada, foe):
    game.do("start_chase", to_escape=5)
    for card, band in (("5H", {"Short range": 1}), ("6H", {}), ("7H", {"Long range": -1})):
        assert "On the run" in game.screen(mara)
        [roll] = rolls(game.shoot(ada, foe, 2, card=card), "attack")
        assert terms(roll) == {"On the run": "-2d", **band}
        game.do("run_chase", effect=[9, 2])
        game.refuses("too far", "attack", subject=foe, target=ada, weapon="attack")
    game.refuses("lead of 3 dice", "attack", subject=ada, target=foe, weapon="colt-navy")
    game.do("end_chase")
    assert sides(game.shoot(ada, foe, 2, card="9H"), "attack") == [20]


@pytest.mark.parametrize(("posse_flees", "dice"), [(False, (8, 10)), (True, (10, 8))])
def test_a_side_that_is_struck_on_the_run_drops_a_die(game, ada, foe, posse_flees, dice):
    game.do("start_chase", posse_flees=posse_flees, subjects=[foe])
    assert sides(game.shoot(ada, foe, 15), "attack") == [20]  # she is standing still
    assert (game["chase"].quarry_die, game["chase"].pursuer_die) == dice


def test_the_first_to_a_d30_wins(game):
    game.do("start_chase", die=20, head_start=True, to_escape=5)
    assert game.do("run_chase", effect=[9, 2]).text.startswith("Clean away")
    game.do("start_chase", die=20)
    game.do("run_chase", effect=[2, 9])
    assert game.do("run_chase", effect=[2, 9]).text.startswith("Caught")


def test_fire_catches_half_the_time_grows_and_takes_a_reflex_save_to_put_out(game, ox):
    game.do("set_fire", subjects=[ox], effect=[51])
    assert game.conditions(ox) == set()
    assert sides(game.do("set_fire", subjects=[ox], effect=[50]), "damage") == [6]
    assert sides(game.do("advance_clock", length=3), "effect") == [7, 8, 10]
    game.do("recover", subject=ox, condition="on-fire", check=[7])
    assert game.conditions(ox) == {"on-fire"}
    game.do("recover", subject=ox, condition="on-fire", check=[8])
    assert game.conditions(ox) == set()


def test_a_burning_thing_climbs_the_chain_unless_it_is_doused(game):
    game.do("start_blaze", name="Barn")
    barn = max(game.table.state.values(), key=lambda piece: piece.order).id
    game.do("advance_clock", length=2)
    assert game[barn].reading() == "d8"
    game.do("move_clock", clock=barn, steps=-5)
    game.do("advance_clock", length=20)
    assert game[barn].reading() == "out"
    game.do("move_clock", clock=barn, steps=1)
    game.do("advance_clock", length=11)
    assert game[barn].reading() == "burnt away"


def test_a_fall_is_a_d6_for_each_full_ten_feet_and_each_6_breaks_a_bone(game, ox):
    game.do("fall", subjects=[ox], feet=39, damage=[6, 2, 6])
    assert (game[ox].hp, game[ox].strength + game[ox].agility, game[ox].sapped) == (186, 18, {})


def test_dynamite_steps_up_with_each_stick_and_a_save_halves_it(game, mara, ox):
    other = game.character("Bo", mara, hp=100)
    blast = game.do("dynamite", subjects=[ox, other], sticks=3, damage=[8] * 6, check=[12, 11])
    assert (game[ox].hp, game[other].hp) == (200 - 24, 100 - 48)
    assert "90 ft across" in blast.text
    assert rolls(game.do("dynamite", subjects=[ox], cover=False), "check") == []
    assert terms(rolls(game.do("dynamite", subjects=[ox], walls=2), "check")[0]) == {"Walls": 2}


@pytest.mark.parametrize(
    ("structure", "dc"),
    [("railroad", 17), ("building", 14), ("fortified building", 12), ("safe", 10)],
)
def test_a_structure_saves_against_its_dc_and_one_for_each_stick(game, structure, dc):
    for face, word in ((dc, "holds"), (dc - 1, "is wrecked")):
        entry = game.do("dynamite", sticks=2, structure=structure, effect=[face])
        assert entry.results[0].notes[0].text == f"The {structure} {word}"


def test_a_collapse_does_a_d8_a_floor_and_can_pin(game, ox):
    house = {"structure": "building", "floors": 2, "inside": True, "cover": False}
    game.do("dynamite", subjects=[ox], **house, effect=[1], damage=[1] * 6 + [8, 6], check=[7])
    assert (game[ox].hp, game[ox].strength + game[ox].agility) == (200 - 6 - 14, 19)
    assert "under-rubble" in game.conditions(ox)


def test_breath_lasts_a_round_for_each_point_of_stamina(game, ada):
    game.do("expose", subjects=[ada], to="water")
    drowning = game.do("advance_clock", length=13, effect=[3, 4, 2])
    assert (sides(drowning, "effect"), game[ada].stamina) == ([3, 4, 5], 1)
    game.do("advance_clock")
    assert (game[ada].status, game[ada].fate) == ("dead", "Drowning")


@pytest.mark.parametrize("weather", ["cold", "heat"])
def test_weather_saps_more_each_day_and_shelter_gives_back_a_d4_an_hour(game, ox, weather):
    game.do("expose", subjects=[ox], to=weather)
    days = game.do("advance_clock", length=3, unit="days", effect=[1, 2, 3])
    assert (sides(days, "effect"), game[ox].stamina) == ([3, 4, 5], 12)
    game.do("expose", subjects=[ox], to="safety")
    game.do("advance_clock", unit="hours", effect=[4])
    assert game[ox].stamina == 16
    game.do("advance_clock", unit="hours", effect=[4])
    assert (game[ox].stamina, game[ox].sapped, game.conditions(ox)) == (18, {}, set())


def test_each_stage_of_drink_replaces_the_last_and_wears_off_in_an_hour(game, ada):
    def state():
        shown = game.shown(ada)
        return game.conditions(ada), shown["ac"], shown["saves"]

    start = game["scene"].clock
    game.do("drink", subjects=[ada])
    assert state() == ({"tipsy"}, 8, {"fort": 0, "ref": -2, "will": 2})
    game.do("drink", subjects=[ada], stages=2, slammed=True)
    assert state() == ({"smashed"}, 4, {"fort": 6, "ref": 0, "will": 0})
    assert game["scene"].clock - start == 2 * 360
    game.do("advance_clock", unit="hours")
    assert state() == ({"inebriated"}, 6, {"fort": 4, "ref": -4, "will": 0})
    game.do("advance_clock", length=2, unit="hours")
    assert game.conditions(ada) == set()
    game.do("drink", subjects=[ada], dc=10, check=[10])
    assert game.conditions(ada) == set()


def test_a_rider_takes_the_mounts_speed_and_initiative(game, mara):
    rider = game.character("Bo", mara, agility=5)
    game.do("mount_up", subjects=[rider])
    assert sheet.speed(game[rider]) == 40
    assert rolls(game.fight(10), "initiative")[0].total == 12


@pytest.mark.parametrize(
    ("feat", "dc", "ac"),
    [
        ("armless", 10, 10),
        ("comanche", 15, 14),
        ("low", 6, 12),
        ("scoop", 13, 10),
        ("quick", 8, 10),
    ],
)
def test_manoeuvres(game, mara, ada, feat, dc, ac):
    game.do("mount_up", subjects=[ada], horseman=True)
    [roll] = rolls(game.do("ride", by=mara, subject=ada, feat=feat, check=[dc]), "check")
    assert (roll.die.sides, roll.against, game.shown(ada)["ac"]) == (20, dc, ac)


def test_a_failed_manoeuvre_takes_a_second_check_to_stay_on(game, ada):
    game.do("mount_up", subjects=[ada], war_trained=True)
    held = game.do("ride", subject=ada, feat="scoop", check=[5, 9])
    assert (sides(held, "check"), game.conditions(ada)) == ([10, 10], {"mounted"})
    game.do("ride", subject=ada, feat="scoop", gait="gallop", check=[5, 8], damage=[1, 2, 3])
    assert (game[ada].hp, game.conditions(ada)) == (4, {"prone"})
    game.refuses("not in the saddle", "ride", subject=ada, feat="low")


def test_mishaps(game, ox, foe):
    game.do("mount_up", subjects=[ox], horseman=True)
    game.do("ride", subject=ox, feat="shot", check=[9])
    assert sides(game.shoot(ox, foe, 5, check=[9, 11], effect=[10, 50]), "attack") == [16]
    assert "bolting" in game.conditions(ox)
    game.do("ride", subject=ox, feat="rein", check=[12], effect=[10])
    assert game.conditions(ox) == {"mounted"}
    game.do("ride", subject=ox, feat="mount-struck", gait="walk", check=[11], damage=[4])
    assert (game[ox].hp, game.conditions(ox)) == (196, {"prone"})


def test_a_rider_has_the_plus_one_of_high_ground_once(game, ada, foe):
    game.do("mount_up", subjects=[ada], war_trained=True)
    assert rolls(game.shoot(ada, foe, 5), "attack")[0].total == 6
    game.do("add_condition", subject=ada, condition="high-ground")
    assert rolls(game.shoot(ada, foe, 5, card="6H"), "attack")[0].total == 6


def test_a_rider_who_is_struck_checks_to_stay_on(game, ox, foe):
    game.do("mount_up", subjects=[ox], horseman=True)
    game.do("ride", subject=ox, gait="gallop")
    game.attack(foe, ox, attack=[15], damage=[1], check=[10])
    assert game.conditions(ox) == {"mounted"}
    game.attack(foe, ox, attack=[15], damage=[1, 2, 2, 2], check=[9])
    assert (game[ox].hp, game.conditions(ox)) == (192, {"prone"})


def test_the_headline_says_who_is_unhorsed(game, ox, foe):
    for kind, fields in (("volley", {}), ("attack", {"target": ox, "weapon": "attack"})):
        game.do("mount_up", subjects=[ox], horseman=True)
        entry = game.do(kind, subject=foe, **fields, attack=[19], check=[9])
        assert entry.text.endswith(" Ox is unhorsed.")


def test_an_untrained_mount_is_hit_at_its_own_ac_and_rears(game, mara, ox, foe):
    game.refuses(
        "not in the saddle", "attack", subject=foe, target=ox, weapon="attack", move="at_mount"
    )
    game.do("mount_up", subjects=[ox], horseman=True, creation=[4, 4, 4])
    assert game.attack(foe, ox, move="at_mount", attack=[13]).text == "Bandit misses Ox’s mount."
    game.attack(foe, ox, move="at_mount", attack=[14], damage=[3], check=[12])
    assert (game[ox].hp, "9 of 12 hp" in game.screen(mara)) == (200, True)
    game.attack(foe, ox, move="at_mount", attack=[14], damage=[1, 2, 2], check=[11])
    assert (game[ox].hp, game.conditions(ox)) == (196, {"prone"})


def test_a_war_horse_spooks_only_as_it_falls_to_half(game, ox, foe):
    game.do("mount_up", subjects=[ox], horseman=True, war_trained=True, creation=[4, 4, 4])
    hit = {"move": "at_mount", "attack": [14], "damage": [3], "check": [15]}
    assert [len(rolls(game.attack(foe, ox, **hit), "check")) for _ in range(3)] == [0, 1, 0]


def test_a_bought_mount_is_ridden_as_it_is_and_keeps_its_wounds(game, mara, ox, foe):
    game.edit(ox, cents=20_000)
    pony = {"by": mara, "subject": ox, "item": "Pony, quality"}
    game.refuses("no mount called", "mount", **pony)
    game.do("buy", by=mara, subject=ox, item="pony-quality")
    game.do("mount_up", subjects=[ox], horseman=True, creation=[2, 2, 2])
    assert sheet.speed(game[ox]) == 40
    game.attack(foe, ox, move="at_mount", attack=[11], damage=[4], check=[15])
    game.do("dismount", by=mara, subject=ox)
    game.do("mount", **pony)
    assert "Pony: AC 11, 2 of 6 hp, a trained rider" in game.screen(mara)
    game.attack(foe, ox, move="at_mount", attack=[11], damage=[2])
    assert (game[ox].items[1:], game.conditions(ox)) == ((), {"prone"})
    game.refuses("no mount called", "mount", **pony)


def test_the_thundermaker_sets_mounts_bolting(game, ada, ox, foe):
    game.do("mount_up", subjects=[ox])
    game.do("give_loot", subjects=[ada], loot={"weapons": ["thundermaker"]})
    game.shoot(ada, foe, 2, weapon="thundermaker", check=[8], effect=[12, 3])
    assert game.conditions(ox) == {"mounted", "bolting"}


def test_only_a_war_horse_under_a_trained_rider_tramples(game, ada, foe):
    game.do("mount_up", subjects=[ada], war_trained=True)
    game.refuses("trained rider", "trample", subject=ada, target=foe)
    game.do("mount_up", subjects=[ada], war_trained=True, horseman=True)
    game.do("trample", subject=ada, target=foe, attack=[8], damage=[4])
    assert game[foe].hp == 50 - 6


@pytest.mark.parametrize(
    ("faces", "called"),
    [
        ((2, 4, 6, 8, 10), "High card"),
        ((2, 4, 6, 9, 14), "One pair"),
        ((2, 2, 6, 6, 9), "Two pair"),
        ((2, 2, 6, 9, 14), "Three of a kind"),
        ((1, 2, 3, 4, 5), "Straight"),
        ((1, 10, 11, 13, 14), "Straight"),
        ((1, 2, 3, 12, 13), "High card"),
        ((2, 2, 6, 6, 14), "Full house"),
        ((3, 5, 14, 14, 14), "Four of a kind"),
        ((14, 14, 14, 14, 14), "Five of a kind"),
    ],
)
def test_poker_hands(faces, called):
    assert HANDS[value(faces)[0]] == called


@given(st.tuples(*[st.integers(1, 13)] * 5))
def test_a_wild_card_is_never_worse(faces):
    assert value((*faces[:4], 14)) >= value(faces)


def test_a_cheat_changes_one_card_or_is_seen(game, mara, ada):
    deal = {"subjects": [ada], "others": "Daggett", "effect": [1, 3, 5, 7, 9, 13, 13, 2, 4, 6]}
    assert game.do("deal_poker", **deal).text == "Poker. Daggett leads: one pair."
    game.do("cheat_at_poker", by=mara, subject=ada, die=1, check=[10], effect=[1])
    game.refuses("once this hand", "cheat_at_poker", subject=ada, die=2)
    assert game.do("end_poker").text == "The hand is over. Ada wins: one pair."
    game.do("deal_poker", **deal)
    seen = game.do("cheat_at_poker", by=mara, subject=ada, die=1, check=[11])
    assert seen.results[0].notes[0].text == "Somebody at the table saw that"


def test_a_rider_has_both_hands_only_while_steering_with_the_knees(game, foe):
    """Pp. 74-75."""
    who = game.character(weapons=["longbow"])
    game.do("set_weapon", subject=who, weapon="longbow", spare=5)
    game.do("mount_up", subjects=[who], horseman=True)
    assert "reins" in str(game.attack(who, foe, attack=[5]).results[0])
    game.do("add_condition", subject=who, condition="hands-free")
    assert "reins" not in str(game.attack(who, foe, attack=[5]).results[0])


def test_a_round_of_a_chase_says_who_gained(game):
    game.do("start_chase", quarry="Doyle")
    for faces, said in (
        ([5, 5], "Neither side gains"),
        ([2, 9], "The posse: gaining ground, d10 to d12"),
        ([1, 9], "Doyle: losing ground, d10 to d8"),
    ):
        assert said in notes(game.do("run_chase", effect=faces))
