"""Rounds, attack against defence, wounds and First Aid."""

import pytest

from tests.driver import notes, rolls

FACES = {"critical": 3, "special": 12, "success": 60, "failure": 61, "fumble": 100}  # at 60%


@pytest.mark.parametrize(
    ("attack", "landed"),
    [("critical", ["miss", "hit", "special", "crit", "crit"]),
     ("special", ["miss", "miss", "hit", "special", "special"]),
     ("success", ["miss", "miss", "miss", "hit", "hit"]),
     ("failure", ["miss"] * 5), ("fumble", ["fumble"] * 5)],
)  # fmt: skip
def test_each_level_of_defence_cancels_one_of_attack(game, ada, attack, landed):
    foe = game.foe(hp=500, dodge=60)
    blows = [game.attack(ada, foe, attack=[FACES[attack]], check=[face]) for face in FACES.values()]
    assert [blow.outcome for blow in blows] == landed
    assert bool(rolls(blows[0], "check")) == (FACES[attack] <= 60)


@pytest.mark.parametrize(("face", "lost"), [(60, 4 + 2 - 2), (12, 13 - 2), (3, 13)])
def test_a_short_swords_special_is_7_and_4_and_2_and_a_critical_ignores_armour(game, face, lost):
    foe = game.foe(ac=2)
    game.attack(game.character(str=14), foe, attack=[face], damage=[3, 2])
    assert game[foe].hp == 50 - lost


@pytest.mark.parametrize(("weapon", "lost"), [("bow", 4 + 1 + 2), ("pistol", 4)])
def test_a_bow_adds_half_the_damage_bonus_and_a_gun_none(game, foe, weapon, lost):
    archer = game.character(str=14, weapons=[weapon], skills={"bow": 50, "handgun": 50})
    game.attack(archer, foe, attack=[40], damage=[4, 3])
    assert game[foe].hp == 50 - lost
    assert [
        game.attack(archer, foe, range=band).rolls[0].against for band in ("short", "long")
    ] == [100, 25]


def defence(game, attacker, target, **more):
    found = rolls(game.attack(attacker, target, attack=[20], damage=[1], **more), "check")
    return (found[0].label.split()[-1], found[0].against) if found else None


def test_the_best_defence_is_made_unless_ordered_otherwise(game, mara, ada, foe):
    assert defence(game, foe, ada) == ("parry", 60)
    for order, made in (("dodge", ("dodge", 28)), ("none", None)):
        game.do("equip", by=mara, subject=ada, defence=order)
        assert defence(game, foe, ada) == made


def test_missiles_are_hard_to_dodge_and_bullets_impossible(game, ada):
    sniper = game.foe(weapons=["sling", "pistol"])
    assert defence(game, sniper, ada, weapon="sling") == ("dodge", 14)
    game.do("equip", subject=ada, take="shield")
    assert defence(game, sniper, ada, weapon="sling") == ("parry", 30)
    assert defence(game, sniper, ada, weapon="pistol") is None


def test_each_further_defence_in_a_round_is_30_less(game, ada, foe):
    game.do("start_fight")
    assert [defence(game, foe, ada) for _ in range(3)] == [("parry", 60), ("parry", 30), None]
    game.do("new_round")
    assert defence(game, foe, ada) == ("parry", 60)


def test_a_parry_that_is_not_enough_wears_the_weapon_until_it_breaks(game, foe):
    hero = game.character(hp=200)
    for _ in range(6):
        assert not game[hero].weapons[0].broken
        game.attack(foe, hero, attack=[8], check=[50])
    game.refuses("short sword is broken", "attack", subject=hero, target=foe, weapon="short-sword")


def test_armour_stops_damage_and_hinders(game, ada):
    game.do("equip", subject=ada, armour="plate", helmet=True)
    assert (game.shown(ada)["ac"], game.chance(ada, "climb"), game.chance(ada, "listen")) == (
        12,
        15,
        25,
    )


def test_turns_go_by_dex_and_the_round_ends_by_itself(game, ada):
    foe, bo = game.foe(characteristics={"dex": 15}), game.character("Bo", dex=9)
    game.do("start_fight")
    assert game.up == "Ghoul"
    assert "out of turn" in notes(game.attack(bo, foe, attack=[30]))
    game.attack(foe, ada, attack=[90])
    assert game.up == "Ada"
    game.do("undo")
    assert game.up == "Ghoul"
    game.do("next_turn")
    game.do("hold", subject=ada)
    assert (game.view()["round"], game.up) == (2, "Ghoul")


def test_the_round_waits_while_a_reroll_is_on_offer(game, mara, ada, foe):
    game.do("start_fight")
    game.do("hold", subject=foe)
    game.attack(ada, foe, attack=[90])
    assert game.view()["round"] == 1
    game.do("decline", by=mara, subjects=[ada])
    assert game.view()["round"] == 2


def test_a_major_wound_fells_after_as_many_rounds_as_hit_points_are_left(game, ada):
    game.do("hurt", subject=ada, amount=5)
    assert game.troubles(ada) == []
    game.do("heal", subject=ada, amount=5)
    game.do("hurt", subject=ada, amount=6)
    game.wait_out(6)
    assert (game.troubles(ada), game[ada].status) == (["Major wound"], "up")
    game.wait_out(1)
    assert game[ada].status == "unconscious"


def test_two_hit_points_is_unconscious_for_d6_hours(game, ada):
    game.do("hurt", subject=ada, amount=10, effect=[2])
    game.wait_out(1, "hours")
    assert game[ada].status == "unconscious"
    game.wait_out(1, "hours")
    assert game[ada].status == "up"


@pytest.mark.parametrize(("face", "status"), [(30, "unconscious"), (31, "dead")])
def test_the_dying_have_until_the_judge_ends_the_round(game, ada, face, status):
    game.options(qi="off")
    bo = game.character("Bo")
    game.do("start_fight")
    game.do("hurt", subject=ada, amount=13)
    game.do("first_aid", subject=bo, target=ada, check=[face], effect=[2])
    assert game[ada].alive
    game.do("new_round")
    assert game[ada].status == status


def test_first_aid_heals_one_wound_once_and_no_more_than_it_cost(game, ada):
    game.do("hurt", subject=ada, amount=2)
    game.do("hurt", subject=ada, amount=1)
    game.do("first_aid", subject=ada, target=ada, check=[90])
    game.do("first_aid", subject=ada, target=ada, check=[20], effect=[3])
    assert game[ada].hp == 10
    game.refuses("no wound", "first_aid", subject=ada, target=ada)
    game.wait_out(7, "days", effect=[1])
    assert game[ada].hp == 11


def test_a_gang_attacks_in_one_entry(game, ada):
    first = game.foe(count=3)
    entry = game.do("volley", subject=first, attack=[90, 90, 90])
    assert entry.text == "The Ghouls attack: 0 hits in 3."


def test_a_hidden_foe_leaves_no_trace_but_its_wounds(game, mara, ada):
    before = game.view(mara)
    lurker = game.foe("Lurker", hidden=True, characteristics={"dex": 20})
    assert game.view(mara) | {"seq": 0} == before | {"seq": 0}
    game.do("start_fight")
    game.attack(lurker, ada, attack=[30], damage=[3])
    game.do("add_condition", subject=lurker, name="Bleeding")
    game.do("next_turn")
    assert game[ada].hp == 9
    seen = repr([game.log(mara), game.view(mara)]) + game.screen(mara)
    assert "Lurker" not in seen and lurker not in seen and "hits Ada for 3" in seen
    game.refuses("no such fighter", "attack", by=mara, subject=ada, target=lurker, weapon="fist")


def test_players_never_learn_a_foes_hit_points_nor_a_veiled_ones_numbers(game, mara, ada):
    foe = game.foe(hp=937, dodge=83, ac=71, veiled=True, notes="weak to salt")
    game.edit(foe, major_wound=1)
    game.attack(ada, foe, by=mara, attack=[1], check=[99], damage=[1])
    game.attack(ada, foe, by=mara, attack=[30], check=[99], damage=[1])
    entries = game.log(mara)
    words = " ".join([*(notes(entry) + entry.text for entry in entries), game.screen(mara)])
    for secret in ("937", "928", " 83", "71 armour", "armour 71", "salt"):
        assert secret not in words
    dodges = [roll for entry in entries for roll in entry.rolls if roll.subject == foe]
    assert [(roll.against, roll.modifiers) for roll in dodges] == [(None, [])] * 2
    assert game.shown(foe, mara) == {
        "id": foe, "name": "Ghoul", "status": "up", "hurt": True, "ac": None,
        "conditions": [{"id": "major-wound", "name": "Major wound", "left": ""}],
    }  # fmt: skip


def test_all_attack_follows_the_aim_and_else_the_cards(game, ada):
    bo, first = game.character("Bo"), game.foe(count=2)
    gang = [foe["id"] for foe in game.view()["foes"]]
    for aim, struck in ((None, [ada, bo]), (bo, [bo, bo]), (None, [bo, bo])):
        assert [game.audience().quarry(foe, aim).id for foe in gang] == struck
        entry = game.do("volley", subject=first, target=aim, attack=[90, 90])
        assert [roll.target for roll in entry.rolls] == struck


def test_a_round_s_stun_costs_one_action_even_after_acting(game, ada, foe):
    game.do("start_fight")
    game.do("hold", subject=ada)
    game.do("add_condition", subject=ada, name="Stunned", rounds=1)
    for up in ("Ghoul", "Ada"):
        game.do("hold", subject=foe)
        assert game.up == up


def test_the_pages_ask_before_the_end_of_a_fight_kills_the_dying(game, ada):
    question = 'data-confirm="Ada may die without help.'
    game.character("Bo")
    game.do("start_fight")
    assert question not in game.screen()
    game.do("hurt", subject=ada, amount=13)
    assert question in game.screen().partition("End the fight")[0].rpartition("<button")[2]
    game.refuses("type “end anyway”", "line", text="end")
    game.do("line", text="end anyway")
    assert game[ada].status == "dead"


def test_first_aid_under_more_is_readied_off_turn(game, mara):
    slow = game.character("Ada", mara, dex=3)
    game.foe()
    game.do("hurt", subject=slow, amount=2)
    game.do("start_fight")
    page = game.screen(mara, more="other")
    assert "Ready First Aid: Ada" in page and page.count("first_aid") == page.count(
        "ready_first_aid"
    )
