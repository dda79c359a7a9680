"""What single bands and rows of the powers do, with the book's numbers: pp. 90-121."""

import pytest

from app.rules.dark_trails.calc import sheet
from tests.dark_trails.magic.casting import CORDIAL, aim, asked, cast_at, caster, elixirs, labels
from tests.driver import notes, rolls, sides, terms

BILE, SPIDER = "analgesic-of-astringent-regurgitation", "embrocation-of-the-arachnid"
SPARKS, SNAKE = "ointment-of-galvanic-agitation", "ophidian-tonic"
GREASE, CACTUS, MISTS, CATS = "axle-grease", "instant-cactus", "obscuring-mists", "nine-lives"
ARM, EYE, DUSTER = "servo-arm", "optical-displacer", "bulletproof-duster"
BELLOWS, STITCHER = "arenaceous-bellows", "wound-stitcher"


def under(game, power, total, who=None, **more):
    """A caster with this result in effect. An elixir is drunk."""
    who = who or caster(game, power, **more)
    cast_at(game, who, power, total)
    if elixirs(game):
        game.do("use_elixir", subject=who, elixir=elixirs(game)[-1].id)
    return who


def marked(game, power, table, face, **more):
    """A caster who has rolled this on one of the power's tables."""
    who = caster(game, power, **more)
    first = {"corruption": [2], "misfire": [6], "malfunction": [], "reaction": []}[table]
    if table == "reaction":  # 1d8+2 less Luck, which reaches the ends only with a modifier
        luck, modifier = (18, 3) if face < 3 else (10, 0)
        game.edit(who, luck=luck)
        face += modifier - 2
    elif table == "corruption" and power in (GREASE, CATS, MISTS):
        face += 1  # the spell's level comes off
    if face > 10:
        game.edit(who, luck=13)
        first, face = [1], face - 1
    game.do("cast", subject=who, power=power, check=[1], effect=[*first, face])
    game.edit(who, luck=10, hexes=0)
    return who


def press(game, who, name, **more):
    for condition in game[who].suffers():
        for index, grant in enumerate(condition.charm.grants if condition.charm else ()):
            if grant.name == name:
                fields = {"subject": who, "condition": condition.key, "grant": index}
                return game.do("use_grant", **fields, **more)
    raise AssertionError(f"no button “{name}”")


def question(game, words):
    return next(one for one in asked(game) if words in one.text)


def check(game, who, topic, face=10, test="agility", **more):
    return game.do("check", subject=who, test=test, topic=topic, check=[face], **more)


def lapse(game, rounds=1, **more):
    return game.do("advance_clock", length=rounds, **more)


@pytest.mark.parametrize(
    ("attack", "metal"),
    [
        ({"weapons": ["saber"]}, True),
        ({"weapons": ["colt-navy"]}, True),
        ({"attack": "Butcher knife", "damage": "d8"}, True),
        ({"weapons": ["club"]}, False),
        ({"weapons": ["longbow"]}, False),
        ({"attack": "Bite", "damage": "d8"}, False),
    ],
)
def test_the_magnet_hinders_only_metal(game, attack, metal):
    who, foe = under(game, ARM, 26), game.foe(**attack)
    entry = game.attack(foe, who, attack=[19], cards=["5H"])
    assert terms(rolls(entry, "attack")[0]).get("Target servo arm") == (-4 if metal else None)
    assert terms(rolls(entry, "damage")[0]).get("Target servo arm") == ("-1d" if metal else None)


@pytest.mark.parametrize("attack", [{"weapons": ["saber"]}, {"attack": "Hand axe", "damage": "d6"}])
def test_metal_that_misses_the_magnet_sticks_until_a_dc_16_strength_check(game, attack):
    who, foe, clubber = under(game, ARM, 29), game.foe(**attack), game.foe(weapons=["club"])
    assert not rolls(game.attack(foe, who, attack=[5]), "check")
    game.attack(clubber, who, attack=[5])
    game.do("pick_up", subject=foe, check=[15])
    assert [game[one].weapons[0].state for one in (foe, clubber)] == ["stuck", "ready"]
    game.do("pick_up", subject=foe, check=[16])
    assert game[foe].weapons[0].state == "ready"


@pytest.mark.parametrize("total", [30, 32])
def test_nobody_attacks_one_who_has_blinked_until_the_next_round(game, mara, ada, foe, total):
    who = under(game, MISTS, total, seat=mara)
    game.fight(15, 5)
    press(game, who, "Blink")
    assert "cannot reach Cy" in str(game.attack(ada, who, attack=[2], cards=["5H"]).results)
    game.attack(foe, who, attack=[2])  # the judge may, and it makes them the foe's mark
    assert {result.target for result in game.do("volley", subject=foe).results} <= {None, ada}
    lapse(game, 2)
    assert "Blinked out" not in labels(game, who)


def test_a_mist_that_moves_lets_go_of_those_it_leaves(game, foe):
    who, other = under(game, MISTS, 30), game.foe("Other")
    aim(game, foe)
    press(game, who, "Move the mist 30 ft")
    aim(game, other)
    assert (labels(game, foe), labels(game, other)) == (set(), {"In the mist"})


@pytest.mark.parametrize(
    ("power", "total", "button"),
    [(MISTS, total, "A foe leaves the mist") for total in (12, 14, 18, 20, 24, 28, 30, 32)]
    + [(SPARKS, 32, "Somebody gets out")]
    + [(GREASE, total, "Dispel it") for total in (20, 24, 28, 32)],
)
def test_an_area_can_be_left_or_dispelled(game, foe, power, total, button):
    who = under(game, power, total)
    aim(game, foe, check=[2])
    assert labels(game, foe)
    press(game, who, button)
    if asked(game):
        aim(game, foe)
    assert labels(game, foe) <= {"Prone"}  # the fallen still have to get up


@pytest.mark.parametrize(
    ("power", "total", "button", "gained"),
    [("blind-faith", n, "Something unholy appears", "Blind to the faithful") for n in (12, 24, 32)]
    + [(CACTUS, n, "Somebody runs into it", "Caught in cactus") for n in (12, 18, 28, 32, 36)]
    + [(BELLOWS, 30, "Somebody enters the cloud", "In the dust")],
)
def test_a_latecomer_meets_what_lasts(game, power, total, button, gained):
    who = under(game, power, total)
    foe = game.foe()
    press(game, who, button)
    chosen = next(one for one in asked(game) if one.choice)
    game.do("answer", question=chosen.id, subjects=[foe], check=[2])
    assert gained in labels(game, foe)


@pytest.mark.parametrize(
    ("power", "total", "first", "second"),
    [
        (SPIDER, 18, "Extra action, d16", "Extra action, d16"),
        (SNAKE, 32, "Extra action, d16", "Extra action, d16"),
        (ARM, 12, "Extra action, d16", "Punch, d16"),
        (MISTS, 30, "Move the mist 30 ft", "Move the mist 30 ft"),
    ],
)
def test_a_player_gets_it_once_a_round(game, mara, foe, power, total, first, second):
    who = caster(game, power, seat=mara)
    cast_at(game, who, power, total, effect=[6])
    if elixirs(game):
        game.do("use_elixir", subject=who, elixir=elixirs(game)[-1].id, effect=[4])
    game.fight(15, 5)
    press(game, who, first, by=mara)
    with pytest.raises(Exception, match="once a round"):
        press(game, who, second, by=mara)
    lapse(game)
    assert press(game, who, second, by=mara)


def test_an_extra_action_is_spent_by_one_that_rolls_nothing_and_a_punch_is_on_a_d16(game, foe):
    who = caster(game, ARM, weapons=["colt-navy"])
    cast_at(game, who, ARM, 12, effect=[6])
    game.fight(15, 5)
    assert sides(press(game, who, "Punch, d16", targets=[foe], attack=[9]), "attack") == [16]
    press(game, who, "Extra action, d16")
    game.do("clean_guns", subject=who)
    assert sides(game.shoot(who, foe, 9), "attack") == [20]
    assert game[who].acted == game["scene"].clock


@pytest.mark.parametrize("total", [14, 18, 20, 24, 28, 32])
def test_a_wall_walker_never_fails_to_climb(game, total):
    who = under(game, SPIDER, total)
    assert game.odds("check", subject=who, test="strength", topic="climbing", dc=25)["success"] == 1
    assert check(game, who, "climbing", 1, dc=25).outcome == "success"
    assert check(game, who, "stealth", 2, dc=25).outcome == "failure"


def test_glowing_skin_spoils_sneaking_and_an_ambush_only_in_the_dark(game, foe):
    who = marked(game, GREASE, "corruption", 8)
    assert check(game, who, "stealth", 19, dc=5).outcome == "success"
    game.do("add_condition", subject=who, condition="in-the-dark")
    assert check(game, who, "stealth", 20, dc=5).outcome == "failure"
    game.fight(15, 5, surprised="foes", contested=True, check=[19, 2])
    assert labels(game, foe) == set()


@pytest.mark.parametrize(
    ("power", "table", "face", "topic", "expected"),
    [
        (SPARKS, "reaction", 8, "stealth", {"Sparking eyes": "-1d"}),
        (SNAKE, "reaction", 8, "traps", {"Snake’s tongue": 4}),
        (CATS, "corruption", 6, "repair", {"Paws": -1}),
        (CATS, "corruption", 6, "climbing", {"Paws": 4}),
        (CACTUS, "misfire", 1, "cactus", {"Cactus-cursed": -1}),
        (EYE, "malfunction", 1, "social", {"Gears on show": "-1d"}),
    ],
)
def test_a_lasting_mark_changes_its_checks(game, power, table, face, topic, expected):
    who = marked(game, power, table, face)
    game.do("add_condition", subject=who, condition="in-the-dark")
    assert expected.items() <= terms(check(game, who, topic).rolls[0]).items()
    assert not expected.keys() & terms(check(game, who, "riding").rolls[0])


@pytest.mark.parametrize(("surprised", "bonus"), [("posse", 4), ("foes", None), (None, None)])
def test_a_spiders_eyes_are_quick_only_in_an_ambush(game, foe, surprised, bonus):
    marked(game, SPIDER, "reaction", 1)
    entry = game.fight(15, 5, surprised=surprised)
    assert terms(rolls(entry, "initiative")[0]).get("Spider’s eyes") == bonus


@pytest.mark.parametrize(
    ("power", "table", "face", "words"),
    [
        (BILE, "reaction", 1, "rank wind"),
        (CORDIAL, "reaction", 1, "feathers"),
        (CATS, "misfire", 4, "house cat"),
    ],
)
def test_a_row_that_needs_a_person_asks_the_judge(game, power, table, face, words):
    marked(game, power, table, face)
    assert question(game, words).secret


@pytest.mark.parametrize(
    ("power", "table", "face", "button"),
    [(SNAKE, "reaction", 4, "Resist the mouse"), (CATS, "corruption", 10, "Resist the rat")],
)
def test_prey_is_chased_on_a_failed_dc_12_will_save(game, power, table, face, button):
    who = marked(game, power, table, face)
    will = sum(term.bonus for term in press(game, who, button, check=[19]).rolls[0].modifiers)
    press(game, who, button, check=[12 - will])
    assert "stunned" not in game.conditions(who)
    press(game, who, button, check=[11 - will])
    assert "stunned" in game.conditions(who)


def test_a_cat_fires_no_gun(game, mara, foe):
    who = marked(game, CATS, "misfire", 4, seat=mara)
    fields = {"by": mara, "subject": who, "target": foe, "weapon": "colt-navy"}
    game.refuses("cannot hold a weapon", "attack", **fields)


def test_lightning_grows_likelier_by_10_a_round_and_starts_again(game):
    who = marked(game, SPARKS, "reaction", 4)
    press(game, who, "Be out in a storm")
    lapse(game, effect=[11])
    assert game[who].hp == 30
    lapse(game, effect=[20, 2, 2, 2], check=[2])
    lapse(game, effect=[11])
    assert game[who].hp == 24


def test_snakes_and_shedding_come_by_themselves(game):
    who = marked(game, SNAKE, "reaction", 10)
    marked(game, SNAKE, "reaction", 3, name="Di")
    lapse(game, 1, unit="days", effect=[1])
    assert "Shedding" in labels(game, who)
    game.do("advance_clock", length=90, unit="days")
    assert question(game, "friendly snake") and question(game, "venomous snake in their bedroll")
    assert len(asked(game)) <= 6, "each is pinned once"


@pytest.mark.parametrize(
    ("power", "total", "feet"),
    [(CORDIAL, 24, 60), (CORDIAL, 30, 60), (CORDIAL, 32, 60), (SNAKE, 20, 40)],
)
def test_a_new_shape_has_its_speed(game, power, total, feet):
    who = under(game, power, total)
    assert sheet.speed(game[who]) == feet


def test_the_gatling_mouth_stands_still_until_it_stops(game):
    who = caster(game, "lead-spitter")
    cast_at(game, who, "lead-spitter", 30, effect=[4])
    assert sheet.speed(game[who]) == 0
    press(game, who, "Stop and move")
    assert sheet.speed(game[who]) == 30


@pytest.mark.parametrize(
    ("power", "total", "feet", "save", "lost"),
    [
        (CORDIAL, 12, 20, 19, 0),
        (CORDIAL, 12, 20, 2, 4),
        (CORDIAL, 18, 20, 2, 0),
        (DUSTER, 14, 100, 2, 20),
        (DUSTER, 14, 110, 19, 44),
        (DUSTER, 30, 100, 2, 0),
        (ARM, 12, 20, 19, 0),
        (ARM, 12, 20, 2, 8),
    ],
)
def test_a_fall_is_broken(game, power, total, feet, save, lost):
    who = under(game, power, total, hp=60)
    game.do("fall", subjects=[who], feet=feet, damage=[4] * (feet // 10), check=[save])
    assert game[who].hp == 60 - lost


@pytest.mark.parametrize(("total", "d100", "back"), [(24, 50, 7), (28, 51, 0), (30, None, 7)])
def test_the_duster_sends_back_a_spell_that_it_saves_against(game, total, d100, back):
    who, other = under(game, DUSTER, total), caster(game, BILE, name="Di")
    while asked(game):
        aim(game)
    under(game, BILE, 12, other)
    entry = aim(game, who, check=[10], effect=[d100, 6] if d100 else [6])
    assert terms(rolls(entry, "check")[0])["Bulletproof Duster"] == 6
    assert (game[who].hp, game[other].hp) == (30, 30 - back)


@pytest.mark.parametrize(("total", "turned"), [(12, False), (24, False), (28, True), (32, True)])
def test_only_a_great_ricochet_turns_a_cannonball(game, ada, total, turned):
    who = under(game, "ricochet", total, hp=200)
    game.do("give_loot", subjects=[ada], loot={"weapons": ["thundermaker"], "rounds": 5})
    entry = game.shoot(ada, who, 19, weapon="thundermaker", check=[19])
    assert ("glances off" in notes(entry)) == turned


def test_a_revelator_aloft_is_out_of_melee_and_adds_4_to_each_rounds_fire(game, foe):
    who = caster(game, "holy-symbol")
    cast_at(game, who, "holy-symbol", 24, effect=[8])
    aim(game, foe, effect=[5, 100])
    lapse(game, 2, check=[2], effect=[5])
    assert game[foe].hp == 50 - 9 - 9
    assert not rolls(game.do("volley", subject=foe), "attack")
    assert rolls(game.do("volley", subject=game.foe("Gun", weapons=["colt-navy"])), "attack")


def test_burning_the_unfaithful_breaks_blind_faith(game, foe):
    who = caster(game, "blind-faith", "holy-symbol")
    under(game, "blind-faith", 20, who)
    aim(game, foe, check=[2])
    under(game, "holy-symbol", 12, who)
    aim(game, foe)
    assert "Blind Faith" not in labels(game, who)


def test_the_greatest_fortitudes_hit_points_outlast_a_lesser_one(game):
    who = under(game, "fortitude", 36)
    under(game, "fortitude", 12, who)
    pools = {c.label: c.pool for c in game[who].conditions}
    assert pools["Temporary hit points"] == 4 and pools["Lasting vigour"] >= 3


def test_the_webbed_use_the_better_of_strength_and_agility_or_are_cut_free(game):
    who, nimble = under(game, SPIDER, 20), game.character("Nim", agility=18)
    press(game, who, "Throw a web", targets=[nimble], attack=[19])
    lapse(game, check=[13])
    assert labels(game, nimble) == set()
    press(game, who, "Throw a web", targets=[nimble], attack=[19])
    press(game, who, "A web is cut or burnt")
    game.do("answer", question=question(game, "10 damage").id, subjects=[nimble])
    assert labels(game, nimble) == set()


@pytest.mark.parametrize("total", [15, 24, 28])
def test_coils_crush_for_1d6_a_round_until_the_victim_wins_free(game, foe, total):
    who = under(game, SNAKE, total)
    game.do("grapple", subject=who, target=foe, check=[19, 2])
    lapse(game, effect=[6])
    game.do("grapple", subject=foe, target=who, check=[19, 2])
    lapse(game)
    assert game[foe].hp == 44


def test_the_gaze_holds_one_at_a_time_until_it_is_broken(game, foe):
    who, other = under(game, SNAKE, 28), game.foe("Other")
    for victim in (foe, other):
        press(game, who, "Mesmerise", targets=[victim], check=[2])
    assert (labels(game, foe), labels(game, other)) == (set(), {"Mesmerised"})
    press(game, who, "Look away")
    assert labels(game, other) == set()


def test_a_gun_that_melts_bursts_on_bystanders_even_if_it_kills(game):
    foe = game.foe(hp=1, weapons=["colt-navy"])
    under(game, SPARKS, 24)
    aim(game, option=1)
    aim(game, foe)
    assert not game[foe].alive and question(game, "bursting gun")


def test_a_ruling_on_the_other_cacti_keeps_the_checks_total(game, foe):
    under(game, CACTUS, 18)
    other = question(game, "other cacti")
    entry = game.do("answer", question=other.id, subjects=[foe], check=[17])
    assert (entry.rolls[0].against, "Caught in cactus" in labels(game, foe)) == (18, True)


def test_the_maze_takes_the_casters_intelligence_and_5(game, foe):
    who = under(game, CACTUS, 36)
    game.edit(who, intelligence=14)
    press(game, who, "Somebody seeks a way")
    chosen = next(one for one in asked(game) if one.choice)
    assert game.do("answer", question=chosen.id, subjects=[foe]).rolls[0].against == 19


def test_a_save_gets_out_of_the_dust(game, foe):
    under(game, BELLOWS, 30)
    game.do("answer", question=question(game, "cloud").id, subjects=[foe], check=[20])
    assert not labels(game, foe) & {"In the dust", "Choking on soot"}


@pytest.mark.parametrize(("total", "penalty"), [(12, -4), (14, None), (30, None)])
def test_the_displacer_sees_the_invisible(game, foe, total, penalty):
    who = under(game, EYE, total)
    game.do("add_condition", subject=foe, condition="invisible")
    assert terms(game.shoot(who, foe, 10).rolls[0]).get("Target invisible") == penalty


def test_the_stitcher_treats_a_wound_once_and_old_damage_is_only_the_old(game):
    who = caster(game, STITCHER)
    game.do("hurt", subject=who, amount=8)
    for _ in range(2):
        under(game, STITCHER, 12, who)
        lapse(game, 4, effect=[1, 1])
    assert game[who].hp == 24
    under(game, STITCHER, 22, who)
    game.do("hurt", subject=who, amount=10)
    lapse(game, 20)
    assert (game[who].hp, labels(game, who)) == (20, set())


def test_a_servo_arm_halves_any_repair(game):
    who = caster(game, ARM)
    entry = game.do("feat", subject=who, feat="repair", complexity="basic", effect=[3])
    assert "1.5 hours" in notes(entry)


def test_the_map_gives_a_bolt_its_range_and_a_burst_its_victims(game, ada, foe):
    who, far = caster(game, "lead-spitter"), game.foe("Far")
    maker = caster(game, ARM, name="Di")
    game.do("add_map")
    for one, square in ((who, 0), (maker, 0), (ada, 6), (foe, 5), (far, 7)):
        game.do("move_token", subject=one, x=square * 64 + 32, y=32)
    under(game, "lead-spitter", 12, who)
    assert terms(aim(game, foe, attack=[2]).rolls[0])["Short range"] == 1
    under(game, ARM, 19, maker)
    assert set(game.view()["questions"][0]["likely"]) == {who, ada, foe}
    assert "35 ft is past its reach of 30 ft" in str(aim(game, far).results)


@pytest.mark.parametrize(
    ("power", "table", "face", "gained"),
    [(CATS, "corruption", 1, "Grooming"), (SPARKS, "reaction", 3, "Twitching")],
)
def test_a_fight_is_stress_enough_for_a_dc_8_will_save(game, foe, power, table, face, gained):
    who = marked(game, power, table, face)
    assert rolls(game.fight(15, 5, check=[2]), "check")[0].against == 8
    assert gained in labels(game, who)


@pytest.mark.parametrize(("d12", "penalty"), [(7, -2), (9, -4)])
def test_a_mist_that_is_owed_comes_once_at_d12_and_5(game, ada, foe, d12, penalty):
    who = marked(game, MISTS, "corruption", 2)
    game.fight(15, 10, 5, effect=[1, d12])
    game.do("answer", question=question(game, "by itself").id, subjects=[ada])
    assert terms(game.shoot(ada, foe, 10).rolls[0])["In the mist"] == penalty
    assert "Mist to come" not in labels(game, who)


def test_each_casting_turns_1d2_more_teeth(game):
    who = marked(game, "lead-spitter", "corruption", 3)
    game.do("restore_power", subject=who, power="lead-spitter")
    for d2 in (2, 1):
        cast_at(game, who, "lead-spitter", 12, effect=[1, d2])
    assert {c.label: c.pool for c in game[who].conditions}["Teeth turned"] == 3


def test_the_servo_grip_holds_and_does_not_grab_twice(game, foe):
    who = caster(game, ARM)
    cast_at(game, who, ARM, 17, effect=[10])
    aim(game, foe, attack=[19], damage=[2, 2])
    assert not rolls(press(game, who, "Grab and crush", targets=[foe]), "attack")
    game.refuses("None of them is able", "volley", subject=foe)
