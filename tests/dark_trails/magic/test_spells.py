"""The occultist: pp. 43, 78-88, 104-113."""

import pytest

from tests.dark_trails.magic.casting import aim, asked, cast, cast_at, caster, charts, held, labels
from tests.driver import notes, rolls, sides, terms

SPIT = "lead-spitter"


def test_a_spell_check_adds_intelligence_level_and_spellburn(game):
    who = caster(game, SPIT, intelligence=16, level=2)
    entry = cast(game, who, SPIT, 9, spellburn={"stamina": 2, "agility": 1})
    assert terms(entry.rolls[0]) == {"Intelligence": 2, "Level": 2, "Spellburn": 3}
    band = entry.charts[0]
    assert (entry.outcome, band.chart, band.total, band.low, band.high) == (
        "success",
        SPIT,
        16,
        14,
        17,
    )
    assert game.shown(who)["abilities"]["stamina"] == 8
    assert game.shown(who)["spellburn"] == {"stamina": 2, "agility": 1}


def test_spellburn_is_lost_on_a_failure_and_only_rest_brings_back_a_point_a_day(game):
    who = caster(game, SPIT)
    cast(game, who, SPIT, 2, spellburn={"strength": 3, "stamina": 1})
    game.do("advance_clock", length=2, unit="days")
    assert game[who].strength + game[who].stamina == 16
    game.do("rest")
    assert game[who].strength + game[who].stamina == 17
    game.do("rest", care="bed", days=2)
    assert game[who].strength + game[who].stamina == 19
    game.do("rest", days=5)
    assert (game[who].strength, game[who].stamina, held(game, who).burned) == (10, 10, {})


def test_spellburn_that_cannot_be_is_refused(game):
    who, priest = caster(game, SPIT), caster(game, "tongues")
    game.refuses(
        "9 points of Stamina at most", "cast", subject=who, power=SPIT, spellburn={"stamina": 10}
    )
    game.refuses("“Spellburn” must be", "cast", subject=who, power=SPIT, spellburn={"luck": 1})
    game.refuses(
        "only on spells", "cast", subject=priest, power="tongues", spellburn={"stamina": 1}
    )
    game.refuses("has no such power", "cast", subject=who, power="ricochet")


def test_a_lost_spell_takes_a_point_to_call_back_and_returns_after_24_hours(game):
    who = caster(game, SPIT)
    assert cast(game, who, SPIT, 10).outcome == "failure"
    game.refuses("is lost", "cast", subject=who, power=SPIT)
    assert terms(cast(game, who, SPIT, 15, spellburn={"stamina": 3}).rolls[0])["Spellburn"] == 2
    game.do("advance_clock", length=23, unit="hours")
    game.refuses("is lost", "cast", subject=who, power=SPIT)
    game.do("advance_clock", length=1, unit="hours")
    assert cast(game, who, SPIT, 15).outcome == "success"


def test_an_eleven_does_not_lose_the_cactus(game):
    who = caster(game, "instant-cactus")
    assert cast(game, who, "instant-cactus", 10).outcome == "failure"
    assert game.shown(who)["powers"][0]["ready"]


def test_only_a_natural_one_is_a_miscast(game):
    who = caster(game, SPIT, intelligence=3)
    low = cast(game, who, SPIT, 2)
    assert (low.rolls[0].total, [(r.low, r.high) for r in low.charts]) == (0, [(2, 11)])
    who = caster(game, SPIT, luck=13)
    entry = cast(game, who, SPIT, 1, spellburn={"strength": 9, "agility": 9}, effect=[2, 2, 3])
    assert charts(entry) == [(SPIT, 1), (f"{SPIT}-miscast", 3), (f"{SPIT}-misfire", 2)]
    assert (game[who].hexes, game[who].hp) == (1, 27)


def test_corruption_is_less_the_spell_level_takes_only_good_luck_and_stays(game):
    who = caster(game, SPIT, luck=8)
    entry = cast(game, who, SPIT, 1, effect=[1, 8, 1])
    assert charts(entry)[1:3] == [(f"{SPIT}-miscast", 0), ("major-corruption", 7)]
    game.do("rest", care="doctor", days=30)
    assert labels(game, who) == {"Chalk and sulphur"}
    assert sides(game.do("check", subject=who, test="personality", topic="social"), "check") == [14]
    lucky = caster(game, "axle-grease", luck=16, birth_sign=12)
    game.edit(lucky, luck=13)
    entry = cast(game, lucky, "axle-grease", 1, effect=[1, 4])
    assert terms(entry.rolls[2]) == {"Spell level": -1, "Luck": 1, "Shadow-kin": 2}


def test_luck_and_a_boon_turn_a_failure_and_the_spell_is_not_lost(game, mara):
    who = caster(game, "nine-lives", seat=mara)
    game.edit(who, boons=1)
    entry = cast(game, who, "nine-lives", 8, by=mara, spellburn={"stamina": 1})
    assert (entry.rolls[0].offer.points, entry.rolls[0].offer.reroll) == (2, True)
    burned = game.do("burn_luck", by=mara, entry=entry.seq, points=2)
    assert (burned.charts[0].low, game[who].luck, game[who].stamina) == (12, 8, 9)
    assert game.shown(who)["powers"][0]["ready"] and labels(game, who) == {"Nine Lives"}
    again = game.do("reroll", by=mara, entry=burned.seq, check=[20])
    assert (again.charts[0].total, game[who].boons) == (24, 1)  # one spent, and one for the 20


def test_a_boon_steps_the_die_and_the_judge_can_move_the_band(game):
    who = caster(game, "nine-lives")
    game.edit(who, boons=1)
    entry = cast(game, who, "nine-lives", 5, boons=1)
    assert (sides(entry, "check"), game[who].boons) == ([24], 0)
    assert game.do("move_row", entry=entry.seq, rows=1).outcome == "success"


@pytest.mark.parametrize(
    ("level", "intelligence", "count"), [(1, 10, 4), (2, 10, 5), (1, 3, 1), (1, 16, 6), (2, 18, 6)]
)
def test_a_grimoire_holds_four_or_five_spells_and_the_intelligence_modifier(
    game, level, intelligence, count
):
    who = game.character(level=level, intelligence=intelligence, **{"class": "occultist"})
    powers = game.shown(who)["powers"]
    assert len({power["id"] for power in powers}) == count
    assert all(power["kind"] == "spell" and power["mercurial"] for power in powers)


def test_a_player_draws_the_spells_of_each_new_level_at_random(game, mara, ada):
    game.do("level_up", subject=ada, **{"class": "occultist"})
    game.refuses("at random", "learn", by=mara, subject=ada, power=SPIT)
    game.do("learn", by=mara, subject=ada)
    game.refuses("nothing more to learn", "learn", by=mara, subject=ada)
    game.do("level_up", subject=ada)
    game.do("learn", by=mara, subject=ada)
    assert len(held(game, ada).known) == 5
    game.refuses("Only the judge can set powers", "add_character", by=mara, powers=[SPIT])
    game.refuses("no power “fireball”", "add_character", powers=["fireball"])


@pytest.mark.parametrize(
    ("luck", "faces", "rows"),
    [
        (10, [73], (73,)),
        (16, [13], (33,)),
        (3, [5], (1,)),
        (10, [99, 100, 45, 50, 7], (45, 7)),
        (13, [95, 1, 2, 3, 4, 5, 5, 5, 5], (20, 30)),
    ],
)
def test_the_mercurial_roll_takes_ten_times_luck(game, luck, faces, rows):
    who = game.character(luck=luck)
    game.do("learn", subject=who, power=SPIT, creation=faces)
    assert held(game, who).known[0].quirks == rows


def test_a_mercurial_row_is_felt_on_every_casting(game):
    who = caster(game, "instant-cactus", mercurial=73)
    for face, hp in ((8, 28), (15, 26)):
        entry = cast(game, who, "instant-cactus", face)
        assert (entry.rolls[0].total, game[who].hp, charts(entry)[-1]) == (
            face + 3,
            hp,
            ("mercurial", 73),
        )


def test_some_rows_hang_on_what_the_player_vouches_for(game):
    moon, gem = caster(game, SPIT, mercurial=65), caster(game, SPIT, mercurial=28)
    assert [sides(cast(game, moon, SPIT, 15, omen=omen), "check") for omen in (False, True)] == [
        [20],
        [24],
    ]
    assert cast(game, gem, SPIT, 15).outcome == "success"
    assert cast(game, gem, SPIT, 15, omen=True).outcome == "failure"
    assert not game.shown(gem)["powers"][0]["ready"]


def test_hair_blood_and_lizards(game):
    bald, blood, herd = (caster(game, SPIT, mercurial=row) for row in (80, 75, 98))
    assert [cast(game, bald, SPIT, 15).rolls[0].total for _ in range(2)] == [20, 14]
    game.refuses("needs a point of spellburn", "cast", subject=blood, power=SPIT)
    assert sides(cast(game, herd, SPIT, 15, effect=[2]), "check") == [24]
    last = cast(game, herd, SPIT, 15, effect=[6, 1])
    assert (last.charts[0].high, game[herd].hexes) == (1, 0)


def test_leeched_allies_step_the_die_and_the_casters_check_comes_first(game):
    who = caster(game, SPIT, mercurial=81)
    strong, weak = game.character("Bo"), game.character("Di")
    entry = cast(game, who, SPIT, 15, effect=[13, 12, 3])
    assert (entry.rolls[0].subject, sides(entry, "check")) == (who, [24])
    assert (game[strong].hp, game[weak].hp) == (10, 7)


def test_false_life_does_not_refill_and_takes_the_spell_with_it(game):
    who = caster(game, SPIT, mercurial=40)
    cast(game, who, SPIT, 15)
    game.do("hurt", subject=who, amount=6)
    cast(game, who, SPIT, 15)
    game.do("hurt", subject=who, amount=6)
    assert (game[who].hp, game.shown(who)["powers"][0]["ready"]) == (28, False)


def test_a_master_takes_any_lower_result(game):
    who = caster(game, "nine-lives", mercurial=90)
    cast(game, who, "nine-lives", 18)
    (question,) = game.view()["questions"]
    assert question["options"] == ["Result 18-19", "Result 14-17", "Result 12-13"]
    assert aim(game, option=1).charts[0].low == 14


def test_the_little_double_bars_casting_while_it_lives(game):
    who = caster(game, "nine-lives", mercurial=69)
    cast(game, who, "nine-lives", 12)
    (double,) = game.view()["foes"]
    assert double["ac"] == 15
    game.refuses("Little double", "cast", subject=who, power="nine-lives")
    game.do("hurt", subject=double["id"], amount=3)
    assert cast(game, who, "nine-lives", 12).outcome == "success"


def test_grit_lost_to_cthulhu_comes_back_a_point_for_each_day_without_the_spell(game):
    who = caster(game, SPIT, mercurial=95)
    cast(game, who, SPIT, 15)
    seen = []
    for _ in range(4):
        seen.append(game[who].grit)
        game.do("advance_clock", length=1, unit="days")
    assert seen == [8, 8, 9, 10]


def test_players_never_hear_how_near_the_cult_is(game, mara):
    who = caster(game, SPIT, mercurial=93, seat=mara)
    assert "cult has felt" not in notes(cast(game, who, SPIT, 15, by=mara))
    assert "cult has felt 1 of" in notes(game.log()[-1]) + notes(game.log()[0])


def test_spat_bullets_add_intelligence_and_level_and_neither_flip_nor_fumble(game):
    who, gang = caster(game, SPIT, level=2, intelligence=13, agility=18), game.gang(count=2)
    game.do("set_distance", feet=35)
    cast(game, who, SPIT, 17)
    entry = aim(game, *gang, attack=[6, 1, 5], damage=[10])
    shots = rolls(entry, "attack")
    assert terms(shots[0]) == {"Intelligence": 1, "Level": 2, "Short range": 1}
    assert [(s.target, s.outcome) for s in shots] == [
        (gang[0], "hit"),
        (gang[1], "miss"),
        (gang[0], "miss"),
    ]
    assert (entry.cards, entry.charts, game[gang[0]].hp, game[who].hexes) == ([], [], 40, 1)


def test_the_hail_needs_only_ac_10_is_halved_by_a_save_and_can_crit(game):
    who, gang = caster(game, SPIT), game.gang(count=3, ac=25)
    cast_at(game, who, SPIT, 28)
    entry = aim(game, *gang, attack=[9, 9, 20], check=[15, 16, 2], effect=[2] * 12, crit=[3])
    assert [game[foe].hp for foe in gang[:2]] == [41, 46]
    assert [game.conditions(foe) for foe in gang[:2]] == [{"prone"}, set()]
    assert entry.charts[0].chart == "crit-firearms"


def test_a_gatling_mouth_of_two_rounds_fires_in_this_round_and_the_next(game):
    who, foe = caster(game, SPIT), game.foe(hp=900, ac=40)
    game.fight(15, 5)
    cast_at(game, who, SPIT, 30, effect=[2, 1, 1, 1])
    assert len(rolls(aim(game, foe, attack=[2, 2]), "attack")) == 2
    game.do("next_turn")
    burst = game.do(
        "use_grant",
        subject=who,
        condition="enchanted",
        targets=[foe],
        effect=[2, 1],
        attack=[2] * 3,
    )
    assert (len(rolls(burst, "attack")), labels(game, who)) == (3, set())


def test_a_power_asks_its_owner_for_targets_and_the_turn_waits(game, mara):
    who, gang, other = caster(game, SPIT, seat=mara), game.gang(), game.join("Theo")
    hidden = game.foe("Lurker", hidden=True)
    game.fight(15, 5, 3)
    cast(game, who, SPIT, 11, by=mara)
    question = asked(game)[0].id
    assert game.turn == mara and hidden not in game.screen(mara)
    game.refuses("not yours", "answer", by=other, question=question, subjects=gang[:1])
    game.refuses("1 target, not 2", "answer", by=mara, question=question, subjects=gang[:2])
    game.refuses("no such fighter", "answer", by=mara, question=question, subjects=[hidden])
    game.refuses("own target", "answer", by=mara, question=question, subjects=[who])
    aim(game, gang[0], by=mara, attack=[15])
    assert game.turn != mara and not asked(game)


def test_a_question_can_be_let_go_and_a_new_casting_drops_it(game, foe):
    who = caster(game, SPIT)
    cast(game, who, SPIT, 11)
    cast(game, who, SPIT, 11)
    assert len(asked(game)) == 1
    aim(game)
    assert (asked(game), game[foe].hp) == ([], 50)


def test_grease_is_saved_against_at_the_checks_total(game):
    who, gang = caster(game, "axle-grease"), game.gang(count=2)
    cast(game, who, "axle-grease", 17, effect=[2])
    aim(game, *gang, check=[17, 18])
    assert ["Greased" in labels(game, foe) for foe in gang] == [True, False]
    game.do("advance_clock", length=2, check=[18, 2])
    assert ["Greased" in labels(game, foe) for foe in gang] == [False, True]


def test_a_hedge_steps_its_damage_and_its_pain(game, foe):
    who = caster(game, "instant-cactus")
    game.edit(foe, strength=16)
    cast_at(game, who, "instant-cactus", 32)
    entry = aim(game, foe, check=[5], effect=[6])
    assert (sides(entry, "effect")[0], game[foe].hp) == (6, 42)
    assert terms(game.attack(foe, who, attack=[2]).rolls[0])["Full of spines"] == -4


def test_acid_mist_spoils_shots_but_not_blows_and_burns_each_round(game):
    who, foe = caster(game, "obscuring-mists"), game.foe(weapons=["colt-navy", "saber"])
    cast(game, who, "obscuring-mists", 19, effect=[5])
    aim(game, foe)
    assert sides(game.shoot(foe, who, 2), "attack") == [16]
    assert sides(game.attack(foe, who, "saber", attack=[2]), "attack") == [20]
    game.do("advance_clock", length=2, check=[11, 12], effect=[6, 6])
    assert game[foe].hp == 41
    game.do("advance_clock", length=4)
    assert labels(game, foe) == set()
