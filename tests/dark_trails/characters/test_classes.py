"""The eleven classes' tables and abilities (pp. 23-55)."""

import pytest

from app.rules.dark_trails.model.careers import CAREERS
from app.rules.dark_trails.model.pieces.scene import HOUR
from tests.driver import notes, rolls, sides, terms

# Hit Die, money die, then for each level: attack, class die, crit, fumble, Ref, Fort, Will.
TABLES = {
    "bedlamite": (8, 12, (0, None, 6, 12, 1, 0, 1), (1, None, 7, 12, 1, 1, 2)),
    "calavera": (8, 12, (0, 3, 8, 12, 1, 0, 1), (0, 4, 8, 12, 2, 1, 1)),
    "gambler": (8, 24, (1, 3, 8, 12, 1, 0, 1), (2, 4, 8, 12, 1, 1, 1)),
    "gunslinger": (10, 12, (0, 3, 10, 12, 1, 1, 0), (0, 4, 10, 10, 2, 1, 1)),
    "luchador": (12, 8, (0, 3, 10, 12, 1, 1, 0), (0, 4, 10, 10, 1, 2, 0)),
    "mountebank": (6, 12, (0, None, 6, 12, 1, 0, 1), (1, None, 6, 12, 1, 1, 1)),
    "mystic-monk": (10, 8, (0, 3, 10, 12, 1, 0, 1), (0, 4, 12, 10, 2, 1, 1)),
    "occultist": (6, 12, (0, None, 6, 12, 1, 0, 1), (1, None, 6, 12, 1, 1, 2)),
    "revelator": (8, 8, (0, None, 6, 12, 0, 1, 1), (1, None, 8, 10, 0, 1, 2)),
    "sin-eater": (10, 12, (1, None, 8, 12, 0, 1, 2), (2, None, 10, 12, 1, 2, 2)),
    "tommyknocker": (14, 8, (1, None, 8, 12, 0, 1, 1), (2, None, 8, 12, 0, 2, 1)),
}


def test_there_are_eleven():
    assert CAREERS.keys() == TABLES.keys()


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("class_id", TABLES)
def test_each_table(game, foe, class_id, level):
    hit_die, money, *levels = TABLES[class_id]
    attack, die, crit, fumble, ref, fort, will = levels[level - 1]
    scores = dict.fromkeys(("strength", "agility", "stamina", "personality", "luck"), 10)
    entry = game.do("add_character", level=level, abilities=scores, **{"class": class_id})
    who, shown = game[entry.subject], game.shown(entry.subject)
    by_label = {
        label: [roll for roll in entry.rolls if roll.label == label]
        for label in ("Hit points", "Dollars a level")
    }
    assert [roll.die.sides for roll in by_label["Hit points"]] == [4, *[hit_die] * level]
    assert who.max_hp == who.hp == sum(roll.total for roll in by_label["Hit points"])
    [wealth] = by_label["Dollars a level"]
    count = 2 if class_id in ("bedlamite", "occultist") else 1
    assert ([d.sides for d in wealth.dice], who.cents) == (
        [money] * count,
        100 * level * wealth.total,
    )
    assert (who.crit_die, who.fumble_die, who.attainment.die) == (crit, fumble, die)
    assert shown["saves"] == {"fort": fort, "ref": ref, "will": will}
    assert (shown["class"], shown["ac"], shown["xp"]) == (class_id, 10 + level, (10, 50)[level - 1])
    punch = game.attack(who.id, foe, "unarmed", attack=[2])
    assert terms(punch.rolls[0]).get(who.career.name, 0) == attack


@pytest.mark.parametrize(
    ("class_id", "test", "topic", "expected"),
    [
        ("bedlamite", "intelligence", "repair", {"Luck": 2, "Level": 2}),
        ("bedlamite", "intelligence", "construction", {"Level": 2}),
        ("calavera", "personality", "dead_speak", {"Luck": 2}),
        ("gambler", "ref", None, {"Gambler": 1, "Luck": 2}),
        ("gambler", "fort", "alcohol", {"Gambler": 1, "Luck": 2, "High tolerance": "+1d"}),
        ("gambler", "agility", "stealth", {"Questionable pursuits": "+1d"}),
        ("gambler", "agility", "crime", {"Questionable pursuits": "+1d"}),
        ("luchador", "ref", None, {"Luchador": 1, "Luck": 2}),
        ("mountebank", "personality", "showmanship", {"Luck": 2, "Level": 2}),
        ("mystic-monk", "personality", "criminals", {"Walking the line": 2}),
        ("occultist", "intelligence", "investigation", {"Luck": 2, "Investigation": "+1d"}),
        ("revelator", "will", None, {"Revelator": 2, "Luck": 2}),
        ("sin-eater", "intelligence", "navigation", {"Luck": 2}),
        ("tommyknocker", "fort", None, {"Tommyknocker": 2, "Luck": 2}),
        ("tommyknocker", "strength", None, {"Strength of the grave": "+1d"}),
    ],
)
def test_what_each_class_adds_to_checks(game, hero, class_id, test, topic, expected):
    who = hero(class_id, level=2, luck=16)
    assert terms(game.do("check", subject=who, test=test, topic=topic).rolls[0]) == expected


def test_class_luck_is_the_present_modifier_and_can_be_a_penalty(game, hero):
    who = hero("revelator", luck=16)
    game.edit(who, luck=5)
    assert game.shown(who)["saves"]["will"] == 1 - 2


@pytest.mark.parametrize(
    ("class_id", "weapon", "luck"),
    [
        ("gunslinger", "colt-navy", 2),
        ("gunslinger", "unarmed", None),
        ("mystic-monk", "unarmed", 2),
    ],
)
def test_luck_on_initiative(game, hero, class_id, weapon, luck):
    game.do("draw", subject=hero(class_id, luck=16), weapon=weapon)
    assert terms(game.fight(10).rolls[0]).get("Luck") == luck


def test_gloom_adds_to_the_damage_of_every_hit_and_never_to_the_attack(game, hero, foe):
    shot = game.shoot(hero("calavera"), foe, 10, damage=4, class_die=[3])
    assert [(roll.purpose, roll.total) for roll in shot.rolls] == [
        ("attack", 10),
        ("damage", 7),
        ("class_die", 3),
    ]
    assert game[foe].hp == 43


def test_dead_speak_lights_the_skull_for_ten_rounds(game, hero):
    who = hero("calavera")
    game.do("feat", subject=who, feat="dead-speak")
    game.do("advance_clock", length=9)
    assert game.conditions(who) == {"sugar-skull"}
    game.do("advance_clock")
    assert not game.conditions(who)


def test_a_fan_has_one_deadeye_die_for_every_attack_and_none_for_damage(game, hero, foe):
    who = hero("gunslinger", level=2)
    fan = game.attack(
        who, foe, shots=3, cards=["2H", "3H", "4H"], attack=[6, 6, 5], damage=[1, 1], class_die=[4]
    )
    assert (sides(fan, "attack"), sides(fan, "class_die")) == ([20, 16, 14], [4])
    assert [roll.total for roll in rolls(fan, "attack")] == [10, 10, 9]
    assert game[foe].hp == 48


def test_the_deadeye_die_stands_for_the_round_and_needs_the_ghost_iron(game, hero, foe):
    who = hero("gunslinger", weapons=["colt-navy", "starr-army"])
    game.foe("Slowpoke")
    game.fight(20, 5, 4)
    game.shoot(who, foe, 9, class_die=[2])
    assert terms(game.shoot(who, foe, 9, card="6H").rolls[0]) == {"Deadeye die": 2}
    assert terms(game.shoot(who, foe, 9, card="7H", weapon="starr-army").rolls[0]) == {}
    game.do("next_turn"), game.do("next_turn")
    assert sides(game.shoot(who, foe, 9, card="9H", weapon="colt-navy"), "class_die") == [3]


@pytest.mark.parametrize(("face", "deadeye", "works"), [(7, 3, True), (8, 2, False), (6, 3, False)])
def test_a_trick_shot_takes_a_hit_and_a_three(game, hero, face, deadeye, works):
    foe = game.foe(weapons=["colt-navy"])
    game.shoot(hero("gunslinger"), foe, face, class_die=[deadeye], stunt="Shoot the weapon away")
    assert game[foe].weapons[0].state == ("dropped" if works else "ready")


def test_only_a_class_die_carries_a_move(game, ada, hero, foe):
    for who in (ada, hero("calavera")):
        game.refuses(
            "no special move", "attack", subject=who, target=foe, weapon="colt-navy", stunt="x"
        )


def test_a_boon_rerolls_the_class_die_alone(game, hero, foe):
    who = hero("gunslinger")
    game.edit(who, boons=1)
    miss = game.shoot(who, foe, 7, class_die=[1])
    hit = game.do("reroll", entry=miss.seq, roll=1, class_die=[3])
    assert (miss.outcome, hit.outcome, hit.rolls[0].total) == ("miss", "hit", 10)


def test_mojo_is_a_die_for_each_point_and_luck_grows_back_by_level(game, hero, foe):
    who = hero("gambler", level=2)
    miss = game.shoot(who, foe, 3)
    offer = miss.rolls[0].offer
    assert (offer.points, offer.point_die, offer.points_odds) == (2, 4, 10 / 16)  # 5 or more on 2d4
    hit = game.do("burn_luck", entry=miss.seq, points=3, class_die=[1, 2, 2])
    assert (hit.outcome, terms(hit.rolls[0])["Mojo dice"], game[who].luck) == ("hit", 5, 7)
    game.refuses("once on a roll", "burn_luck", entry=miss.seq, points=1)
    for luck in (9, 10, 10):
        game.do("rest")
        assert game[who].luck == luck


def test_only_a_gambler_lends_luck_and_only_their_player_says_so(game, mara, ada, foe):
    theo = game.join("Theo")
    lender, stingy = game.character("Doc", theo, **{"class": "gambler"}), game.character("Bo", theo)
    miss = game.shoot(ada, foe, 8)
    loan = {"entry": miss.seq, "points": 1}
    game.refuses("not yours", "burn_luck", by=mara, lender=lender, **loan)
    game.refuses("cannot lend", "burn_luck", by=theo, lender=stingy, **loan)
    hit = game.do("burn_luck", by=theo, lender=lender, class_die=[2], **loan)
    assert (hit.outcome, game[ada].luck, game[lender].luck) == ("hit", 10, 9)


def test_cheating_loses_ties_and_gets_harder_until_a_new_game(game, hero):
    who, mark = hero("gambler", level=2, agility=13), game.character("Mark", intelligence=16)
    cheat = {"subject": who, "feat": "cheat"}
    tie = game.do("feat", target=mark, check=[9, 10], **cheat)
    assert ([roll.total for roll in tie.rolls], tie.outcome) == ([12, 12], "failure")
    assert game.do("feat", check=[8, 10], **cheat).outcome == "success"
    assert sides(game.do("feat", **cheat), "check") == [14, 20]
    game.do("feat", subject=who, feat="new-game")
    assert sides(game.do("feat", **cheat), "check") == [20, 20]


def test_a_luchador_wrestles_for_d6_and_the_lucha_die_and_scorns_weapons(game, hero, foe):
    who = hero("luchador", weapons=["club"])
    slam = game.attack(
        who, foe, "unarmed", attack=[7], class_die=[3], damage=[6], stunt="Body slam"
    )
    assert (slam.rolls[0].total, game[foe].hp, game.conditions(foe)) == (10, 41, {"prone"})
    swing = game.attack(who, foe, "club", attack=[2])
    assert (sides(swing, "attack"), sides(swing, "class_die")) == ([16], [])
    assert sides(game.fight(5, 5), "initiative")[0] == 16


def test_a_crit_with_a_signature_move_can_be_traded_for_doubling_it(game, mara, hero, foe):
    rake = {"attack": [20], "class_die": [3], "damage": [4], "crit": [1], "stunt": "Claw rake"}
    crit = game.attack(hero("luchador"), foe, "unarmed", **rake)
    assert crit.charts[0].chart == "crit-wrestling"
    doubled = game.do("keep_move", by=mara, entry=crit.seq)
    assert (doubled.charts, game[foe].hp) == ([], 50 - 2 * (4 + 3))
    assert "Blinded, 2 rounds" in notes(doubled)


@pytest.mark.parametrize(("level", "face", "known"), [(1, 30, True), (1, 31, False), (2, 35, True)])
def test_fame(game, hero, level, face, known):
    entry = game.do("feat", subject=hero("luchador", level=level), feat="fame", effect=[face])
    assert entry.outcome.good == known


def test_fame_is_rolled_once_in_each_town(game, hero):
    fame = {"subject": hero("luchador"), "feat": "fame"}
    game.do("feat", town="Coldwater", effect=[31], **fame)
    game.do("feat", town="Perdition", effect=[30], **fame)
    game.reopen()
    game.refuses("coldwater does not know", "feat", town="coldwater", **fame)
    game.refuses("Perdition knows", "feat", town="Perdition", **fame)


def test_oil_adds_the_reflex_save_to_ac_when_both_are_bare_handed(game, hero):
    who, rival = hero("luchador", agility=13, luck=13), game.character("Bo", weapons=["club"])
    game.do("feat", subject=who, feat="oil")
    against = [game.attack(rival, who, w, attack=[2]).rolls[0].against for w in ("unarmed", "club")]
    assert against == [12 + 3, 12]


def test_chi_goes_with_any_melee_and_no_shot(game, hero, foe):
    who = hero("mystic-monk", weapons=["katana", "shuriken"])
    game.attack(who, foe, "katana", attack=[7], class_die=[3], damage=[5], stunt="Trip or throw")
    assert (game[foe].hp, game.conditions(foe)) == (42, {"prone"})
    assert sides(game.attack(who, foe, "unarmed", attack=[15]), "damage") == [6]
    assert not sides(game.attack(who, foe, "shuriken", attack=[15]), "class_die")


@pytest.mark.parametrize(
    ("feat", "more", "dc", "die", "unit"),
    [
        ("repair", {}, 8, 3, "hours"),
        ("repair", {"major": True}, 8, 6, "hours"),
        ("repair", {"complexity": "advanced"}, 14, 5, "hours"),
        ("repair", {"complexity": "advanced", "major": True}, 14, 12, "hours"),
        ("repair", {"complexity": "complex"}, 20, 12, "hours"),
        ("repair", {"complexity": "complex", "major": True}, 20, 24, "hours"),
        ("repair", {"complexity": "alien"}, 25, 3, "days"),
        ("repair", {"complexity": "alien", "major": True}, 25, 4, "weeks"),
        ("build", {}, 8, 4, "days"),
        ("build", {"complexity": "advanced"}, 14, 8, "days"),
        ("build", {"complexity": "complex"}, 20, 12, "days"),
    ],
)
def test_repair_and_construction(game, hero, feat, more, dc, die, unit):
    entry = game.do("feat", subject=hero("bedlamite"), feat=feat, effect=[2], **more)
    assert (entry.rolls[0].against, sides(entry, "effect")) == (dc, [die])
    assert f"takes 2 {unit}" in notes(entry)


def test_nobody_builds_an_alien_machine_or_uses_another_class_s_feat(game, hero):
    who = hero("bedlamite")
    game.refuses("No mortal", "feat", subject=who, feat="build", complexity="alien")
    game.refuses("no such ability", "feat", subject=who, feat="cheat")


def test_side_step_is_paid_first_even_on_a_failure_and_sleep_repays_it(game, hero):
    who = hero("sin-eater", level=2, personality=13)
    step = {"subject": who, "feat": "side-step"}
    there = game.do("feat", passengers=2, check=[10], **step)
    assert (there.rolls[0].against, there.rolls[0].total, game[who].personality) == (12, 12, 10)
    game.do("feat", check=[7], **step)
    assert (game.conditions(who), game[who].personality) == ({"spirit-world"}, 9)
    game.do("feat", check=[9], **step)  # 8 Personality is −1
    assert not game.conditions(who)
    game.refuses("only 8 Personality", "feat", passengers=8, **step)
    game.do("rest")
    assert game[who].personality == 13


def test_soul_sense_lasts_ten_rounds_a_level(game, hero):
    who = hero("sin-eater", level=2)
    assert "Soul-sense, 20 rounds" in notes(game.do("feat", subject=who, feat="soul-sense"))
    assert game[who].personality == 9


def test_last_rites_need_the_judge_s_word(game, mara, hero, foe):
    game.do("feat", by=mara, subject=hero("sin-eater"), feat="last-rites", target=foe)
    assert game[foe].alive
    game.do("answer", question=game.view()["questions"][0]["id"])
    assert not game[foe].alive


def test_a_soul_aegis_grows_a_round_each_round_of_a_fight_and_each_turn_outside_one(game, hero):
    who = hero("sin-eater")
    game.do("set_weapon", subject=who, weapon="colt-navy", loaded=0, state="ruined")
    game.do("advance_clock", length=2, unit="turns")
    assert (game[who].weapons[0].loaded, game[who].weapons[0].state) == (2, "ready")
    game.fight(10)
    game.do("next_turn")
    assert game[who].weapons[0].loaded == 3
    game.do("advance_clock", length=9)
    assert game[who].weapons[0].loaded == 6


def test_a_soul_aegis_crits_spirits_on_19_and_daunts_them(game, hero):
    who, ghost = hero("sin-eater", weapons=["saber"], hp=99), game.foe("Ghost", weapons=["club"])
    assert game.attack(who, ghost, attack=[19]).outcome == "hit"
    game.edit(ghost, spirit=True)
    assert game.odds("attack", subject=who, target=ghost, weapon="saber")["crit"] == 2 / 20
    assert sides(game.attack(ghost, who, check=[13], attack=[2]), "attack") == [20]
    assert sides(game.attack(ghost, who, check=[12], attack=[2]), "attack") == [16]
    other = game.character("Bo")
    assert rolls(game.attack(ghost, who, check=[12], attack=[2]), "attack")[0].target == other


def test_a_tommyknocker_hits_harder_and_shrugs_off_poison_and_choking(game, hero, foe):
    who = hero("tommyknocker", weapons=["club", "colt-navy"])
    assert sides(game.attack(who, foe, "club", attack=[15]), "damage") == [7]
    assert sides(game.shoot(who, foe, 15, weapon="colt-navy"), "damage") == [8]
    poison = {"subject": who, "test": "fort", "topic": "poison", "dc": 30}
    assert game.do("check", check=[1], **poison).outcome == "success"
    game.do("add_condition", subject=who, condition="suffocating")
    assert not game.conditions(who)


@pytest.mark.parametrize(("medic", "rounds"), [(False, 2 * HOUR), (True, HOUR)])
def test_a_tommyknocker_mends_only_by_stitching(game, hero, medic, rounds):
    who = hero("tommyknocker", hp=30)
    game.character("Doc", occupation=60 if medic else 1)
    game.edit(who, hp=1)
    game.do("rest", care="doctor")
    game.do("feat", subject=who, feat="stitch", hours=2)
    game.do("advance_clock", length=rounds - 1)
    assert game[who].hp == 1
    done = game.do("advance_clock", effect=[14, 3])
    assert (sides(done, "effect"), game[who].hp) == ([14], 18)


def test_a_tommyknocker_returns_until_stamina_runs_out(game, hero):
    who = hero("tommyknocker", stamina=2)
    for stamina, status in ((1, "up"), (0, "dead")):
        game.do("hurt", subject=who, amount=99)
        game.do("advance_clock", length=3)
        assert not game.do("roll_the_body", subject=who).rolls
        assert (game[who].stamina, game[who].status) == (stamina, status)
    game.refuses("past saving", "roll_the_body", subject=who)


def test_fame_asks_for_the_town(game, mara, hero):
    screen = game.screen(mara, drawer="feat", of=hero("luchador"), pick="fame")
    assert 'name="town"' in screen and "<small>30%</small>" in screen
