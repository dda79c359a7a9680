"""Rows of the Fear, crit and fumble charts do all that the book says: pp. 68-70, 124-139."""

import pytest

from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.commands.magic.healing import ailment_of
from tests.dark_trails.judge.test_long_stretches import befall as bring_on
from tests.dark_trails.magic.casting import asked, cast, caster, labels
from tests.driver import rolls, sides, terms

HEADS, TAILS = 1, 100


def befall(game, chart, row, who, other=None, **more):
    return game.do("roll_chart", chart=chart, dice="0", bonus=row, subject=who, other=other, **more)


def end_round(game, **faces):
    clock, entries = game["scene"].clock, []
    while game["scene"].clock == clock:
        entries.append(game.do("next_turn", **faces))
    return entries[-1]


@pytest.fixture
def cy(game):
    return game.character("Cy", weapons=["colt-navy", "club"], hp=200)


@pytest.mark.parametrize(
    ("chart", "row", "dice"),
    [
        ("blunt", 11, 1), ("blunt", 23, 2), ("firearms", 24, 4), ("piercing", 6, 1),
        ("piercing", 20, 2), ("slashing", 16, 3), ("wrestling", 13, 3), ("wrestling", 20, 2),
    ],
)  # fmt: skip
@pytest.mark.parametrize(("coin", "state"), [(HEADS, "dropped"), (TAILS, "ready")])
def test_a_useless_weapon_arm_lets_go(game, cy, foe, chart, row, dice, coin, state):
    numb = [1] * (row == 6)
    befall(game, f"crit-{chart}", row, cy, foe, effect=[*[1] * dice, *numb, coin], check=[20])
    assert game[cy].weapons[0].state == state


@pytest.mark.parametrize(
    ("chart", "row"),
    [
        ("blunt", 17), ("blunt", 28), ("blunt", 29),
        ("firearms", 18), ("firearms", 26), ("wrestling", 29),
    ],
)  # fmt: skip
def test_a_hurt_organ_takes_three_healing_dice(game, cy, foe, chart, row):
    """P. 48."""
    befall(game, f"crit-{chart}", row, cy, foe, check=[19])
    assert {ailment_of(condition).dice for condition in game[cy].conditions} == {3}


@pytest.mark.parametrize(
    ("chart", "row", "before", "penalty"),
    [
        ("piercing", 8, [1], -2),
        ("slashing", 8, [3, 1, 1, 1], -3),
        ("slashing", 20, [1, 1], "-1d"),
    ],
)
@pytest.mark.parametrize("coin", [HEADS, TAILS])
def test_a_wounded_arm_hinders_its_own_attacks(game, foe, chart, row, before, penalty, coin):
    who = game.character(weapons=["club", "saber", "longbow"], hp=200)
    befall(game, f"crit-{chart}", row, who, foe, effect=[*before, coin], check=[19])
    [wound] = labels(game, who)
    pair = game.attack(who, foe, "club", off_hand="saber", attack=[5, 5])
    felt = [terms(roll).get(wound) for roll in rolls(pair, "attack")]
    assert felt == ([penalty, None] if coin == HEADS else [None, penalty])
    game.do("set_weapon", subject=who, weapon="longbow", spare=5)
    both_hands = game.attack(who, foe, "longbow", attack=[5])
    assert terms(rolls(both_hands, "attack")[0])[wound] == penalty


@pytest.mark.parametrize(
    ("chart", "row", "victim", "damage"),
    [
        ("fumble-melee", 14, "fumbler", 2 + 3),
        ("fumble-melee", 16, "friend", 2 + 3),
        ("fumble-melee", 18, "fumbler", 2),
        ("fumble-melee", 23, "friend", 2 + 3),
    ],
)
def test_normal_damage_adds_strength_unless_the_row_says_not(game, foe, chart, row, victim, damage):
    folk = {
        "fumbler": game.character(weapons=["club"], strength=18, hp=50),
        "friend": game.character("Bo", hp=50),
    }
    befall(game, chart, row, folk["fumbler"], foe, effect=[2], crit=[5])  # blunt 5 adds none
    assert game[folk[victim]].hp == 50 - damage


def test_a_blow_that_slams_one_foe_into_another_adds_strength(game):
    """Piercing 3."""
    who, (first, second) = game.character(weapons=["club"], strength=18), game.gang(count=2, hp=50)
    befall(game, "crit-piercing", 3, first, who, effect=[2, 4])
    assert game[second].hp == 50 - (2 + 3) - 4


def test_a_friends_miss_hits_whoever_is_in_the_way_for_normal_damage(game, cy, foe):
    """Melee fumble 9."""
    befall(game, "fumble-melee", 9, cy, foe)
    game.attack(game.character(weapons=["club"], strength=18), foe, attack=[2], effect=[2])
    assert game[cy].hp == 200 - 5


def test_the_defender_who_turns_a_blow_gets_the_crits_bonus_attack(game, foe):
    """Melee fumble 14 and slashing 3."""
    who = game.character(weapons=["saber"], hp=50)
    entry = game.attack(who, foe, attack=[1, 5], fumble=[14], crit=[3])
    assert (entry.results[-1].subject, entry.results[-1].target) == (foe, who)


def test_a_creature_with_no_hands_flings_the_weapon(game, foe):
    """Melee fumble 15."""
    who = game.character(weapons=["saber"], hp=50)
    entry = befall(game, "fumble-melee", 15, who, foe)
    assert (rolls(entry, "attack"), sides(entry, "effect")) == ([], [20])
    game.do("pick_up", subject=who)
    armed = game.foe("Duellist")
    game.do("set_weapon", subject=armed, add="club")
    assert len(rolls(befall(game, "fumble-melee", 15, who, armed, attack=[5]), "attack")) == 1


def test_a_held_arm_is_let_go_when_the_holder_dies(game, cy):
    """Melee fumble 19."""
    holder = game.foe(hp=1)
    befall(game, "fumble-melee", 19, cy, holder)
    assert game.conditions(cy) == {"held"}
    game.shoot(cy, holder, 15)
    assert game.conditions(cy) == set()


@pytest.mark.parametrize(("chart", "row"), [("crit-wrestling", 3), ("fumble-melee", 22)])
def test_staggering_back_or_running_ends_the_melee(game, cy, foe, chart, row):
    game.fight(15, 5)
    game.attack(cy, foe, "club", attack=[5])
    game.attack(foe, cy, attack=[5])
    befall(game, chart, row, cy, foe, attack=[5])
    assert (game[cy].engaged, game[foe].engaged) == (None, None)


def test_the_winded_pass_out_for_a_turn_or_until_roused(game, cy, ada, foe):
    """Blunt 4."""
    game.edit(cy, stamina=2)
    game.fight(15, 10, 5)
    befall(game, "crit-blunt", 4, cy, foe)
    end_round(game, check=[2], effect=[3])
    assert (game[cy].stamina, game.conditions(cy)) == (0, {"unconscious"})
    game.do("aid", subject=ada, target=cy)
    assert (game[cy].stamina, game.conditions(cy)) == (1, {"prone"})


@pytest.mark.parametrize("friend", [True, False])
def test_a_shot_through_the_gun_arm_always_fires_the_gun(game, cy, foe, friend):
    """Firearms 5."""
    if friend:
        game.character("Bo")
    befall(game, "crit-firearms", 5, cy, foe, effect=[1, 1, HEADS, TAILS])
    assert game[cy].weapons[0].loaded == 5


def test_dead_legs_leave_them_on_the_ground(game, cy, foe):
    """Piercing 23, and p. 143."""
    befall(game, "crit-piercing", 23, cy, foe, check=[2])
    assert terms(rolls(game.attack(foe, cy, attack=[5]), "attack")[0])["Target dead legs"] == 2


@pytest.mark.parametrize(("chart", "row"), [("piercing", 27), ("slashing", 11)])
def test_a_lost_jaw_kills_in_a_day_for_each_point_of_stamina(game, cy, foe, chart, row):
    game.edit(cy, stamina=3)
    befall(game, f"crit-{chart}", row, cy, foe, check=[20])
    for left in (2, 1, 0):
        game.do("rest")
        assert (game[cy].stamina, game[cy].alive) == (left, left > 0)


def test_a_blade_left_in_the_thigh_bleeds_when_it_comes_out_after_the_fight(game, cy, foe):
    """Slashing 9."""
    game.fight(15, 5)
    befall(game, "crit-slashing", 9, cy, foe)
    game.do("end_fight")
    assert [condition.bleed for condition in game[cy].conditions] == ["d3"]


def test_a_peg_gives_back_all_but_ten_feet(game, cy, foe):
    """Slashing 27."""
    befall(game, "crit-slashing", 27, cy, foe)
    game.do("recover", subject=cy, condition="prone")
    assert sheet.speed(game[cy]) == 15
    game.do("use_grant", subject=cy, condition="lost-foot")
    assert sheet.speed(game[cy]) == 20


@pytest.mark.parametrize(("plus", "dc"), [(0, 8), (2, 6)])
def test_a_magical_bow_is_easier_to_repair(game, foe, plus, dc):
    """Ranged fumble 4."""
    who = game.character(weapons=["longbow"])
    game.do("set_weapon", subject=who, weapon="longbow", bonus=plus, spare=5)
    game.attack(who, foe, attack=[1], fumble=[4])
    assert game[who].weapons[0].repair_dc == dc


def test_one_of_several_thrown_weapons_breaks_and_can_be_repaired(game, foe):
    """Ranged fumble 4."""
    who = game.character(weapons=["hand-axe"])
    game.do("set_weapon", subject=who, weapon="hand-axe", spare=1)
    game.attack(who, foe, thrown=True, attack=[1], fumble=[4])
    assert [axe.state for axe in game[who].weapons] == ["ready", "broken"]
    game.do("repair_weapon", subject=who, weapon="hand-axe", trained=True, check=[8])
    assert [(axe.state, axe.spare) for axe in game[who].weapons] == [("ready", 0)] * 2


@pytest.mark.parametrize(
    ("plus", "face", "state"), [(0, 20, "broken"), (2, 11, "broken"), (2, 12, "ready")]
)
def test_only_a_magical_gun_saves_against_breaking(game, cy, foe, plus, face, state):
    """Firearm fumble 16."""
    game.do("set_weapon", subject=cy, weapon="colt-navy", bonus=plus)
    befall(game, "fumble-firearms", 16, cy, foe, effect=[face])
    assert game[cy].weapons[0].state == state


def test_an_alerted_foe_has_its_bonus_on_all_its_next_attacks(game, cy, foe):
    """Firearm fumble 1."""
    game.fight(15, 5)
    befall(game, "fumble-firearms", 1, cy, foe)
    game.do("next_turn")
    for _ in range(2):
        assert terms(rolls(game.attack(foe, cy, attack=[5]), "attack")[0])["Target noticed"] == 2
    game.do("next_turn")
    game.do("next_turn")
    assert game.conditions(cy) == set()


@pytest.mark.parametrize("row", [3, 11, 17])
def test_a_misfires_burns_are_fire(game, cy, foe, row):
    proof = {"gain": "enchanted", "name": "Fireproof", "immune_to": ["fire"]}
    bring_on(game, [cy], proof)
    befall(game, "fumble-firearms", row, cy, foe)
    assert game[cy].hp == 200


@pytest.mark.parametrize(("feet", "dazzled"), [(50, True), (60, False)])
def test_a_muzzle_flash_dazzles_within_fifty_feet(game, cy, ada, foe, feet, dazzled):
    """Firearm fumble 4."""
    game.fight(15, 10, 5)
    game.do("set_distance", feet=feet)
    befall(game, "fumble-firearms", 4, cy, foe)
    assert ["dazzled" in game.conditions(who) for who in (ada, foe)] == [True, dazzled]


def test_lady_calamity_fires_no_more_rounds_than_there_are(game, cy, foe):
    """Firearm fumble 23, and the firearm crit 5 that fires the other round."""
    game.character("Bo", hp=99)
    game.do("set_weapon", subject=cy, weapon="colt-navy", loaded=2)
    faces = [1, 1, 1, HEADS, TAILS]
    befall(game, "fumble-firearms", 23, cy, foe, attack=[19], crit=[5], effect=faces)
    assert game[cy].weapons[0].loaded == 0


@pytest.mark.parametrize("row", [6, 15])
def test_screaming_or_cackling_spoils_everybodys_stealth(game, cy, ada, row):
    befall(game, "fear", row, cy)
    for who in (cy, ada):
        sneak = game.do("check", subject=who, test="agility", topic="stealth", dc=5, check=[20])
        assert sneak.outcome == "failure"


def test_a_turncoat_attacks_once_a_round_with_their_deadliest_weapon(game, foe):
    """Fear 19."""
    who = game.character(weapons=["club", "colt-navy"])
    game.character("Bo", hp=200)
    game.fight(15, 5)
    befall(game, "fear", 19, who, dc=30, attack=[5], cards=["5H"])
    for loaded in (5, 4):
        end_round(game, check=[2], attack=[5], cards=["6H"])
        assert (game[who].weapons[0].id, game[who].weapons[0].loaded) == ("colt-navy", loaded)


@pytest.mark.parametrize(("row", "score", "full"), [(22, "stamina", 10), (24, "hp", 200)])
def test_the_frightened_hurt_themselves_once_a_round(game, cy, foe, row, score, full):
    game.fight(15, 5)
    befall(game, "fear", row, cy, dc=30, effect=[2])
    for lost in (2, 4):
        end_round(game, check=[2], effect=[2])
        assert getattr(game[cy], score) == full - lost


def test_a_dull_horror_ignores_them_only_while_they_hurt_themselves(game, cy, foe):
    """Fear 24. An empty gun leaves them their fists."""
    game.do("set_weapon", subject=cy, weapon="colt-navy", loaded=0)
    game.fight(15, 5)
    assert sides(befall(game, "fear", 24, cy), "effect") == [3]
    game.do("answer", question=asked(game)[0].id)
    assert game.conditions(cy) == {"self-harm", "ignored"}
    end_round(game)
    end_round(game, check=[19])
    assert game.conditions(cy) == set()


def test_the_berserk_may_turn_on_a_friend_once_the_horror_is_down(game, cy, ada, foe):
    """Fear 18."""
    horror = game.foe("Horror", hp=1)
    game.fight(15, 10, 5, 2)
    befall(game, "fear", 18, cy, horror, effect=[8])
    end_round(game)
    assert asked(game) == []
    game.shoot(cy, horror, 15)
    end_round(game)
    entry = game.do("answer", question=asked(game)[0].id, attack=[5], cards=["6H"])
    assert entry.results[-1].target == ada


def test_dotage_is_ruled_on_once_the_body_is_rolled(game, cy):
    """Fear 29."""
    befall(game, "fear", 29, cy, check=[2])
    [question] = asked(game)
    game.refuses("body first", "answer", question=question.id)
    game.do("roll_the_body", subject=cy, check=[2], effect=[3])
    game.do("answer", question=question.id)
    agility = next(one for one in asked(game) if "Agility" in one.text)
    game.do("answer", question=agility.id, effect=[4])
    assert (game[cy].agility, game[cy].sapped) == (6, {})


@pytest.mark.parametrize(("total", "questions"), [(25, 0), (26, 1), (75, 0), (76, 1)])
def test_a_disorder_is_put_to_the_table(game, cy, total, questions):
    befall(game, "madness", total, cy)
    assert len(asked(game)) == questions


@pytest.mark.parametrize(("row", "hearer"), [(18, "Bo"), (19, "Di")])
def test_two_nights_in_camp_are_told_to_one_character(game, ada, row, hearer):
    """P. 159."""
    folk = [ada, game.character("Bo", luck=4), game.character("Di", intelligence=17)]
    game.do("roll_chart", chart="trail-nights", hidden=True, free=[row])
    assert [game[who].name for who in folk if "Heard" in game[who].notes] == [hearer]


@pytest.mark.parametrize(("power", "die"), [("lead-spitter", 24), ("tongues", 20)])
def test_a_natural_20_on_grit_helps_a_casting_at_the_horror(game, foe, power, die):
    """P. 67."""
    who = caster(game, power)
    game.do("call", test="grit", source=foe, now=True, check=[20])
    assert sides(cast(game, who, power, 15), "check")[0] == die


def test_the_blind_are_poor_at_searching(game, cy):
    game.do("add_condition", subject=cy, condition="blinded")
    entry = game.do("check", subject=cy, test="intelligence", topic="search")
    assert terms(rolls(entry, "check")[0]) == {"Blinded": -4}


def test_a_chart_rolled_by_hand_takes_a_dc_and_an_opponent(game, cy, foe):
    assert rolls(befall(game, "crit-firearms", 6, cy, foe, dc=17), "check")[0].against == 17
    assert len(rolls(befall(game, "crit-slashing", 3, cy, foe, attack=[5]), "attack")) == 1
    assert asked(game) == []
    game.refuses("own opponent", "roll_chart", chart="fear", subject=cy, other=cy)


@pytest.mark.parametrize(("row", "lacking"), [(8, "damage roll"), (13, "an opponent")])
def test_what_a_roll_by_hand_cannot_apply_is_pinned(game, cy, row, lacking):
    befall(game, "crit-blunt", row, cy)
    assert [lacking in question.text for question in asked(game)] == [True]


@pytest.mark.parametrize("condition", ["slug-ridden", "possessed"])
def test_the_ridden_turn_on_friends_only_in_a_fight(game, cy, ada, foe, condition):
    game.do("add_condition", subject=cy, condition=condition, until="forever")
    game.do("rest", days=7)
    assert (game[ada].hp, asked(game)) == (10, [])
    game.fight(15, 10, 5)
    clock, attacks = game["scene"].clock, 0
    while game["scene"].clock == clock:
        attacks += len(rolls(game.do("next_turn", attack=[5], cards=["5H"]), "attack"))
    assert attacks + len(asked(game)) == 1
