"""Blows, the modifier table and weapon traits: pp. 61, 65, 72, 75, 143, 147."""

import pytest

from tests.driver import rolls, sides, terms


def test_strength_adds_to_a_blow_and_its_damage(game, foe):
    who = game.character(weapons=["club"], strength=16, agility=18)
    entry = game.attack(who, foe, attack=[8], damage=[3])
    assert ([roll.total for roll in entry.rolls], game[foe].hp) == ([10, 5], 45)


def test_a_hit_does_at_least_one_point(game, foe):
    game.attack(game.character(weapons=["club"], strength=3), foe, attack=[15], damage=[1])
    assert game[foe].hp == 49


@pytest.mark.parametrize(
    ("bearer", "condition", "melee", "ranged"),
    [
        ("attacker", "invisible", 2, 2),
        ("attacker", "blinded", -2, -4),
        ("attacker", "high-ground", 1, 1),
        ("attacker", "squeezed", "-1d", "-1d"),
        ("attacker", "entangled", "-1d", "-1d"),
        ("defender", "blinded", 2, 2),
        ("defender", "entangled", "+1d", "+1d"),
        ("defender", "helpless", "+1d", "+1d"),
        ("defender", "invisible", -4, -4),
        # The table has -2 in melee too, and the combat chapter's +2 (p. 65) overrules it.
        ("defender", "prone", 2, -2),
        ("defender", "kneeling", 2, -2),
    ],
)
def test_the_modifier_table_holds(game, ada, foe, bearer, condition, melee, ranged):
    game.do("add_condition", subject=ada if bearer == "attacker" else foe, condition=condition)
    blow, shot = game.attack(ada, foe, "unarmed", attack=[2]), game.shoot(ada, foe, 2)
    assert [*terms(blow.rolls[0]).values(), *terms(shot.rolls[0]).values()] == [melee, ranged]


def test_the_chosen_damage_type_sets_the_die_and_the_crit_chart(game, foe):
    who = game.character(weapons=["warhammer"])
    entry = game.attack(who, foe, damage_type="blunt", attack=[20], crit=[1])
    assert (sides(entry, "damage"), entry.charts[0].chart) == ([10], "crit-blunt")


def test_fists_do_1d3_and_only_subdue(game, ada):
    foe = game.foe(hp=2)
    entry = game.attack(ada, foe, "unarmed", attack=[15], damage=[2], effect=[2])
    assert (sides(entry, "damage"), sides(entry, "effect")) == ([3], [10])
    assert (game[foe].status, game[foe].hp) == ("unconscious", 0)
    game.do("advance_clock", length=2)
    assert (game[foe].status, game[foe].hp) == ("up", 1)


@pytest.mark.parametrize(
    ("weapon", "move", "status"),
    [("club", None, "dead"), ("club", "subdue", "unconscious"), ("sap", None, "unconscious")],
)
def test_the_last_blow_decides_between_death_and_a_headache(game, weapon, move, status):
    foe = game.foe(hp=1)
    game.attack(game.character(weapons=[weapon]), foe, move=move, attack=[15])
    assert game[foe].status == status


def test_a_charge_is_a_step_up_for_2_ac_this_round_and_the_next(game, mara, foe):
    who = game.character(seat=mara, weapons=["club"])
    game.fight(15, 5)
    assert sides(game.attack(who, foe, move="charge", attack=[15]), "attack") == [24]
    armor = []
    for _ in range(4):  # the foe's turn, both turns of round 2, and then round 3
        armor.append(game.shown(who)["ac"])
        game.do("next_turn")
    assert armor == [8, 8, 8, 10]


def test_withdrawing_gives_each_foe_in_the_melee_one_free_attack(game, ada):
    first, second, _ = game.gang()
    game.fight(5, 15)
    for foe in (first, second):
        game.attack(foe, ada, attack=[2])
    entry = game.do("withdraw", subject=ada, attack=[15, 2], damage=[3])
    assert ([roll.subject for roll in rolls(entry, "attack")], game[ada].hp) == ([first, second], 7)
    assert not game.do("withdraw", subject=ada).rolls


@pytest.mark.parametrize(("save", "after"), [(13, {"prone"}), (14, set())])
def test_a_trip_forgoes_damage_for_a_reflex_save_against_the_total(game, foe, save, after):
    game.attack(game.character(weapons=["whip"]), foe, move="trip", attack=[14], check=[save])
    assert (game.conditions(foe), game[foe].hp) == (after, 50)


@pytest.mark.parametrize(("save", "state"), [(11, "dropped"), (12, "ready")])
def test_disarming_is_at_minus_2_with_a_reflex_save_against_the_total(game, save, state):
    foe = game.foe(weapons=["saber"])
    game.attack(game.character(weapons=["whip"]), foe, move="disarm", attack=[14], check=[save])
    assert (game[foe].weapons[0].state, game[foe].hp) == (state, 50)


def test_a_move_needs_its_trait(game, foe):
    who = game.character(weapons=["club"])
    game.refuses("lacks the Trip", "attack", subject=who, target=foe, weapon="club", move="trip")
    game.refuses("no Defensive", "guard", subject=who)


def test_a_defensive_weapon_trades_2_to_hit_for_2_ac_for_the_round(game, mara, foe):
    who = game.character(seat=mara, weapons=["tonfa"])
    game.fight(15, 5)
    game.do("guard", subject=who)
    assert game.attack(who, foe, attack=[15]).rolls[0].total == 13
    assert game.attack(foe, who, attack=[2]).rolls[0].against == 12
    assert game.shown(who)["ac"] == 10


def test_a_pair_gives_one_attack_a_step_up_or_else_two(game, foe):
    who = game.character(weapons=["sai", "sai"])
    assert sides(game.attack(who, foe, move="paired", attack=[5]), "attack") == [24]
    both = {"weapon": "sai", "move": "paired", "off_hand": "sai"}
    game.refuses("not both", "attack", subject=who, target=foe, **both)


def test_a_knuckleduster_clubs_without_a_card_or_a_round(game, foe):
    who = game.character(weapons=["reids-knuckleduster"])
    entry = game.attack(who, foe, move="pistol_whip", attack=[15])
    assert (entry.cards, sides(entry, "damage"), game[who].weapons[0].loaded) == ([], [5], 7)
