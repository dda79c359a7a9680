"""The mercurial rows (pp. 80-85), atonements (p. 49) and corruptions (pp. 87-88) at work."""

import pytest

from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.commands.magic.healing import ailment_of
from app.rules.dark_trails.model.pieces.fighters import Condition
from tests.dark_trails.magic.casting import aim, asked, cast, caster, held, labels
from tests.dark_trails.magic.test_miracles import fall
from tests.driver import notes, rolls, sides, terms

LIVES, SPIT = "nine-lives", "lead-spitter"


def after(game, row, face=12, power=LIVES, **more):
    """A caster who has just cast a spell with this mercurial row."""
    who = caster(game, power, mercurial=row, name=f"Cy{row}")
    cast(game, who, power, face, **more)
    return who


def rule(game, words, *subjects, **more):
    (question,) = (q for q in asked(game) if words in q.text)
    return game.do("answer", question=question.id, subjects=subjects, **more)


def use(game, who, name, *targets, **more):
    for condition in game[who].suffers():
        for index, grant in enumerate(condition.charm.grants if condition.charm else ()):
            if grant.name == name:
                fields = {"condition": condition.key, "grant": index, "targets": targets}
                return game.do("use_grant", subject=who, **fields | more)
    raise AssertionError(f"nothing grants {name}")


def wait(game, length, unit="hours", **more):
    return game.do("advance_clock", length=length, unit=unit, **more)


def sneaks(game, who):
    return game.do("check", subject=who, test="agility", dc=5, topic="stealth", check=[19]).outcome


@pytest.mark.parametrize(
    ("row", "words", "gained", "ended"),
    [
        (9, "gummed", "Slurring", None),
        (10, "Every bird within a mile", None, None),
        (21, "small animal within 30 ft", None, "Nine Lives"),
        (31, "deaf", None, None),
        (62, "dried", None, "Soaked in whiskey"),
        (63, "yanked back", None, None),
        (66, "spot dangerous", None, None),
        (69, "get away", "A twin at large", None),
        (70, "whiskey", "Whiskey debt", None),
        (92, "liquor within 50 ft", None, None),
    ],
)
def test_a_row_that_needs_a_person_pins_a_question(game, row, words, gained, ended):
    who = after(game, row)
    before = labels(game, who)
    rule(game, words)
    assert gained is None or gained in labels(game, who) - before
    assert before - labels(game, who) == {ended} - {None}


@pytest.mark.parametrize(
    ("row", "label", "hours"),
    [(18, "Unbreakable", 1), (22, "Hovering", 1), (36, "Dark spittle", 1), (80, "Burnt hair", 24)],
)
def test_a_row_lasts_as_long_as_the_book_says(game, row, label, hours):
    who = after(game, row)
    wait(game, hours * 6 - 1, "turns")
    assert label in labels(game, who)
    wait(game, 1, "turns")
    assert label not in labels(game, who)


@pytest.mark.parametrize(
    ("row", "outcome"), [(50, "success"), *((n, "failure") for n in (61, 83, 89))]
)
def test_noise_spoils_sneaking(game, row, outcome):
    assert sneaks(game, after(game, row)) == outcome


def test_a_grit_check_ends_the_hiccups(game):
    who = after(game, 61)
    game.do("grit_check", subject=who, dc=5, check=[15])
    assert "Hiccups" not in labels(game, who)


def test_one_fruit_grows_at_a_time_and_a_friend_may_eat_it(game, ada):
    who = after(game, 23)
    wait(game, 3, "turns")
    cast(game, who, LIVES, 12)
    wait(game, 3, "turns")
    cast(game, who, LIVES, 12)
    assert labels(game, who) & {"Ripe fruit", "Ripening fruit"} == {"Ripe fruit"}
    use(game, who, "Eat the fruit", ada)
    assert labels(game, ada) & {"Flesh fruit", "Nauseous"} and "Ripe fruit" not in labels(game, who)


def test_five_tubers_are_eaten_one_by_one_and_no_second_seed_comes(game, ada):
    who = after(game, 34)
    game.edit(ada, hp=1)
    wait(game, 1)
    cast(game, who, LIVES, 12)
    for _ in range(5):
        use(game, who, "Eat a tuber", ada, effect=[1])
    assert game[ada].hp == 6 and not labels(game, who) & {"Tubers", "Raw tubers", "Seedling"}


def test_stew_takes_an_hour_and_heals_an_eater_once_a_day(game, ada):
    who = after(game, 34)
    game.edit(ada, hp=1)
    wait(game, 1)
    use(game, who, "Stew them")
    assert "Stew" not in labels(game, who)
    wait(game, 1)
    for _ in range(2):
        use(game, who, "Serve a bowl", ada, effect=[4])
    assert game[ada].hp == 5


def test_ghost_rounds_fire_from_an_empty_gun_and_a_misfire_costs_none(game, foe):
    who = after(game, 38)
    aim(game, option=0)
    game.shoot(who, foe, 15, card="8S", fumble=[1])
    assert game[who].weapons[0].loaded == 6
    game[who].rearm(0, loaded=0)
    assert game.shoot(who, foe, 15, card="6H").outcome == "hit" and game[who].weapons[0].loaded == 0


def test_hovering_stops_a_fall_and_whiskey_feeds_a_fire(game):
    floating, soaked = after(game, 22), after(game, 62)
    game.do("fall", subjects=[floating], feet=30)
    assert game[floating].hp == 30 and game[soaked].flagged("flammable")


def test_jackalopes_kick_and_the_double_has_the_second_saves(game):
    after(game, 63), after(game, 69)
    game.do("bring_foes", foe="doppelganger")
    foes = {game[foe["id"]].kind: game[foe["id"]] for foe in game.view()["foes"]}
    assert [one.kind.name for one in foes["Jackalope"].weapons] == ["Impale", "Leap-kick"]
    assert foes["Jackalope"].immunity("spells")
    for name in ("Little double", "Doppelganger"):
        assert [foes[name].rulings[save] for save in ("fort", "ref", "will")] == [-1, 4, 0]


def test_cactus_juice_keeps_and_the_caster_may_drink_it(game):
    who = after(game, 64)
    use(game, who, "Tap the juice")
    wait(game, 23)
    game.edit(who, hp=10)
    use(game, who, "Drink the juice", who, effect=[4])
    assert (game[who].hp, labels(game, who)) == (14, set())


def test_a_called_face_casts_the_spell_again_once_a_round(game):
    who = after(game, 68, 18, guess=18)
    (echo,) = (c for c in game[who].conditions if c.name == "Déjà vu")
    rounds = echo.ends - game["scene"].clock
    read = [
        chart.total
        for _ in range(4)
        for chart in wait(game, 1, "rounds").charts
        if chart.chart == LIVES
    ]
    assert read == [19] * rounds and 1 <= rounds <= 3


def test_only_those_whom_the_judge_picks_lose_their_trousers(game, ada, foe):
    after(game, 71)
    rule(game, "300 ft", ada)
    assert (labels(game, ada), labels(game, foe)) == ({"Trousers down"}, set())


def test_the_thin_veil_is_crossed_as_a_sin_eater_crosses_it(game):
    who, seen = after(game, 76), []
    for face in (8, 10, 11):  # level 1 against DC 10, and Personality 8 or less gives −1
        game.do("feat", subject=who, feat="side-step", check=[face])
        seen.append((game[who].personality, "In the spirit world" in labels(game, who)))
    assert seen == [(9, False), (8, True), (7, False)]
    game.do("rest")
    assert game[who].personality == 10


def test_the_thin_veil_takes_passengers_and_the_judges_dc_while_the_spell_lasts(game):
    who = after(game, 76)
    step = {"subject": who, "feat": "side-step"}
    assert "Side-step" in game.screen(drawer="feat", of=who, pick="side-step")
    assert game.do("feat", **step, passengers=2, check=[2]).rolls[0].against == 12  # p. 52
    assert game[who].personality == 7
    assert game.do("feat", **step, dc=5, check=[2]).rolls[0].against == 5
    game.do("rest")
    game.refuses("no such ability", "feat", **step)


@pytest.mark.parametrize("spell", [LIVES, SPIT])
def test_with_no_animal_to_die_for_it_the_spell_fails(game, foe, spell):
    who = after(game, 21, 15, spell)
    assert labels(game, who) or len(asked(game)) == 2
    rule(game, "small animal")
    assert (labels(game, who), asked(game)) == (set(), [])


def test_the_double_gets_away_and_comes_back_with_its_makers_numbers(game):
    who = caster(game, LIVES, mercurial=69, agility=16, stamina=13)
    cast(game, who, LIVES, 12)
    assert [sheet.speed(game[foe["id"]]) for foe in game.view()["foes"]] == [10]
    rule(game, "get away", effect=[1])
    assert game.view()["foes"] == []
    wait(game, 2, "days")
    rule(game, "full grown")
    (twin,), own = game.view()["foes"], game.shown(who)
    assert [twin[key] for key in ("ac", "hp", "saves")] == [
        own[key] for key in ("ac", "hp", "saves")
    ]
    assert game[twin["id"]].path < 0
    game.refuses("Grown double", "cast", subject=who, power=LIVES)
    game.edit(twin["id"], hp=0)
    cast(game, who, LIVES, 12)


def test_the_second_head_asks_what_it_cries_and_its_bite_is_in_the_odds(game):
    who = caster(game, LIVES, mercurial=89)
    before = game.odds("cast", subject=who, power=LIVES)["success"]
    cast(game, who, LIVES, 12)
    assert any("second head" in question.text for question in asked(game))
    keeps = (11 + game.shown(who)["saves"]["will"]) / 20  # DC 10
    odds = game.odds("cast", subject=who, power=LIVES)
    assert odds == pytest.approx({"success": before * keeps, "failure": 1 - before * keeps})


def test_the_judge_is_asked_whether_the_storm_reaches_them(game, priest, foe):
    def die():
        return sides(game.do("check", subject=priest, test="strength", dc=5), "check")

    fall(game, priest, 20)
    rule(game, "under a roof")
    assert die() == [20]
    game.fight()
    rule(game, "in the open")
    assert die() == [14]


def test_lotion_stops_the_daily_point(game):
    who = after(game, 78)
    use(game, who, "Put on lotion")
    before = game[who].hp
    wait(game, 2, "days")
    assert game[who].hp == before


def test_casting_bald_does_not_put_off_the_hair(game):
    who, totals = after(game, 80), []
    for _ in range(2):
        wait(game, 20)
        totals.append(cast(game, who, LIVES, 15).rolls[0].total)
    assert totals == [15 + 1 - 2, 15 + 1 + 4]


def test_an_ally_past_50_feet_is_not_leeched(game, ada):
    who = caster(game, LIVES, mercurial=81)
    assert "Will" not in str([roll.label for roll in cast(game, who, LIVES, 12, far=[ada]).rolls])


@pytest.mark.parametrize("level", [0, 1])
def test_a_drained_ally_makes_a_twenty_and_is_hard_to_revive(game, level):
    who, priest = caster(game, LIVES, mercurial=81), caster(game, "tongues", name="Eli")
    weak = game.character("Bo", hp=2, **({"level": 1, "class": "gambler"} if level else {}))
    entry = cast(game, who, LIVES, 1, effect=[2, 3], far=[priest])
    assert (entry.charts[0].total, game[who].boons, game[who].hexes) == (21, 1, 0)
    if level:
        assert sides(cast(game, priest, "healing", 15, target=weak), "check") == [16]
        assert "Leeched dry" not in labels(game, weak)
    else:
        assert game[weak].status == "dead"


def test_a_leeched_body_is_rolled_over_on_a_d24(game):
    who = caster(game, LIVES, mercurial=81)
    weak = game.character("Bo", hp=2, level=1, **{"class": "gambler"})
    cast(game, who, LIVES, 12, effect=[2, 3])
    wait(game, 3, "rounds")
    assert sides(game.do("roll_the_body", subject=weak, check=[2]), "check") == [24]
    assert game[weak].standing and "Leeched dry" not in labels(game, weak)


def test_an_effortless_spell_frees_no_action_for_another(game, foe):
    who = caster(game, LIVES, mercurial=85)
    game.fight(15, 5)
    said = [notes(cast(game, who, LIVES, 12)) for _ in range(2)]
    assert ["A second spell" in one for one in said] == [False, True]


def test_a_clover_rerolls_the_check_once_and_banks_no_boon(game):
    who = caster(game, LIVES, mercurial=86)
    entry = cast(game, who, LIVES, 5, omen=True)
    again = game.do("reroll", entry=entry.seq, free=True, check=[15])
    assert (again.outcome, game[who].boons, "Clover" in labels(game, who)) == ("success", 0, False)
    game.refuses("No guardian angel or clover", "reroll", entry=again.seq, free=True)


def test_a_clover_rerolls_the_spells_damage_and_serves_no_other_roll(game, foe, mara):
    who = caster(game, SPIT, mercurial=86, seat=mara)
    cast(game, who, SPIT, 12, omen=True)
    entry = aim(game, foe, attack=[15], damage=[1], by=mara)
    index = entry.rolls.index(rolls(entry, "damage")[0])
    before = game[foe].hp
    game.do("reroll", by=mara, entry=entry.seq, roll=index, free=True, damage=[4])
    assert game[foe].hp == before - 3
    cast(game, who, SPIT, 12, omen=True)
    game.refuses("No guardian", "reroll", entry=game.shoot(who, foe, 2).seq, free=True)


def test_a_clover_rerolls_a_duration(game):
    who = caster(game, SPIT, mercurial=86)
    entry = cast(game, who, SPIT, 19, omen=True)
    index = entry.rolls.index(rolls(entry, "effect")[0])
    again = game.do("reroll", entry=entry.seq, roll=index, free=True)
    assert again.rolls[index].dice[0].dropped


@pytest.mark.parametrize(("save", "outcome"), [(8, "failure"), (9, "success")])  # +1 Will, DC 10
def test_the_second_head_bites_at_each_casting(game, save, outcome):
    who = after(game, 89)
    assert (cast(game, who, LIVES, 15, save).outcome, game[who].hp) == (outcome, 29)
    assert game.shown(who)["powers"][0]["ready"]


def test_the_band_steps_up_this_spell_and_no_other(game, foe):
    who, thrown = caster(game, SPIT, mercurial=91), []
    for omen in (True, False):
        cast(game, who, SPIT, 12, omen=omen)
        entry = aim(game, foe, attack=[15])
        thrown.append((sides(entry, "attack")[0], sides(entry, "damage")[0]))
    assert thrown == [(24, 10), (20, 8)]


def twice_over(game, *rows):
    who = caster(game, LIVES)
    held(game, who).revise(LIVES, quirks=rows)
    return who


def test_each_of_two_circumstances_is_vouched_for_by_itself(game):
    who = twice_over(game, 65, 32)
    assert (sides(cast(game, who, LIVES, 12, omen=[65]), "check"), game[who].hp) == ([24], 30)


def test_a_masters_other_row_lasts_as_long_as_the_result_picked(game):
    who = twice_over(game, 90, 72)
    cast(game, who, LIVES, 18)
    aim(game, option=1)
    ends = {condition.label: condition.ends for condition in game[who].conditions}
    assert ends["Calamity’s eye"] == ends["Nine Lives"] > game["scene"].clock + 1


@pytest.fixture
def priest(game):
    return caster(game, "tongues")


@pytest.mark.parametrize(
    ("row", "words"), [(15, "confessed"), (18, "seven souls"), (13, "charity")]
)
def test_an_atonement_that_takes_a_deed_ends_on_the_judges_word(game, priest, row, words):
    fall(game, priest, row)
    wait(game, 1, "days", check=[2])
    rule(game, words)
    assert (labels(game, priest), held(game, priest).fall_range) == (set(), 1)


def test_guilt_lasts_until_the_prayer_is_made(game, priest):
    fall(game, priest, 1)
    wait(game, 5)
    use(game, priest, "Kneel and pray", effect=[2])
    wait(game, 1)
    assert "Wracked with guilt" in labels(game, priest)
    wait(game, 1)
    assert labels(game, priest) == set()


def test_the_plague_wind_gives_back_a_point_a_day_even_in_bed(game, priest):
    fall(game, priest, 9)
    seen = [game[priest].agility]
    for _ in range(2):
        game.do("rest", care="bed")
        seen.append(game[priest].agility)
    assert seen == [8, 9, 10]


def test_only_rest_mends_the_blood_price(game, priest, ada):
    game.edit(ada, hp=1)
    fall(game, priest, 11)
    cast(game, priest, "healing", 15, target=ada, effect=[2])
    cast(game, priest, "healing", 15, effect=[6])
    assert game[priest].hp == 28
    game.do("rest", days=2)
    assert (game[priest].hp, labels(game, priest)) == (30, set())


def test_carrion_draws_foes_and_asks_each_day(game, priest):
    fall(game, priest, 17, effect=[3])
    wait(game, 1, "days")
    assert len(asked(game)) == 2 and game[priest].flagged("draws_attacks")


def test_the_storm_stops_at_the_door(game, priest):
    fall(game, priest, 20)
    thrown = []
    for move in ("Go indoors", "Go outside"):
        use(game, priest, move)
        thrown += sides(game.do("check", subject=priest, test="strength", dc=5), "check")
    assert thrown == [20, 14]


def corrupt(game, who, chart, row):
    entry = game.do("roll_chart", chart=chart, subject=who, dice=str(row))
    assert entry.charts[0].total == row


def test_the_kitten_comes_within_thirty_days_and_a_fight_can_bring_it_on(game, ada, foe):
    corrupt(game, ada, "major-corruption", 2)
    for _ in range(30):
        if "Due" not in labels(game, ada):
            wait(game, 1, "days")
    assert labels(game, ada) == {"Due"}
    game.fight(15, 5, check=[11])
    assert labels(game, ada) == {"In labour", "Prone"}


def test_horns_grow_an_inch_a_spell_up_to_18(game):
    who = caster(game, LIVES)
    corrupt(game, who, "major-corruption", 6)
    for _ in range(19):
        cast(game, who, LIVES, 12)
    assert [c.pool for c in game[who].conditions if c.name == "Grown horns"] == [18]
    use(game, who, "File them by moonlight")
    assert "Grown horns" not in labels(game, who)


def test_claws_hinder_a_repair_and_a_belly_face_spoils_sneaking(game, ada):
    corrupt(game, ada, "major-corruption", 5)
    corrupt(game, ada, "greater-corruption", 9)
    repair = game.do("check", subject=ada, test="intelligence", dc=10, topic="repair")
    assert (terms(repair.rolls[0])["Black claws"], sneaks(game, ada)) == (-2, "failure")


@pytest.mark.parametrize(("card", "face", "state"), [("5H", 1, "ready"), ("8S", 15, "dropped")])
def test_slime_drops_a_gun_on_a_misfire_and_not_on_a_mere_one(game, ada, foe, card, face, state):
    corrupt(game, ada, "cracked-skin", 51)
    game.shoot(ada, foe, face, card=card, fumble=[1])
    assert game[ada].weapons[0].state == state


def test_healing_knows_deafness_and_a_contagion(game):
    (deaf,) = (c for c in game[after(game, 31)].conditions if c.name == "Deaf")
    assert (ailment_of(deaf).dice, ailment_of(Condition("infested")).name) == (3, "Disease")


def test_half_nirvana_may_take_the_weapon_hand_and_dust_may_take_the_weapon(game):
    misty, dusty = after(game, 5, effect=[1] * 6), after(game, 18)
    rule(game, "weapon hand")
    wait(game, 1)
    rule(game, "falls to dust")
    assert [game[who].weapons[0].state for who in (misty, dusty)] == ["dropped", "ruined"]


def test_a_charged_touch_serves_a_friends_weapon(game, ada, foe):
    after(game, 12)
    aim(game, option=0)
    aim(game, ada)
    assert sides(game.shoot(ada, foe, 15), "damage") == [10]  # a step up from the Navy's d8


def test_a_hounds_nose_helps_a_search_and_chrome_takes_a_16_to_spot(game, foe):
    hound, chrome = after(game, 20), after(game, 27)
    use(game, hound, "Sniff for a creature")
    search = game.do("check", subject=hound, test="intelligence", dc=10, topic="search")
    assert terms(search.rolls[0])["On the scent"] == 6
    assert use(game, chrome, "A foe looks closely", foe).rolls[0].against == 16


@pytest.mark.parametrize(("row", "grant"), [(26, "Extra action"), (36, "Spit darkness")])
def test_a_quickening_and_dark_spittle_are_rationed(game, foe, row, grant):
    who = after(game, row)
    game.fight(15, 5)
    assert ["allows that once" in notes(use(game, who, grant)) for _ in range(2)] == [False, True]


def test_one_who_blinks_is_gone_until_they_act(game, foe):
    who = after(game, 66)
    assert game[who].flagged("absent")
    game.shoot(who, foe, 15)
    assert not game[who].flagged("absent")


@pytest.mark.parametrize(("face", "state"), [(2, "dropped"), (3, "ready")])
def test_greasy_palms_lose_their_hold_on_a_physical_check(game, face, state):
    who = caster(game, "axle-grease")
    cast(game, who, "axle-grease", 1, effect=[1, 1])
    assert "Greasy palms" in labels(game, who)
    game.do("check", subject=who, test="agility", dc=10, check=[face])
    assert game[who].weapons[0].state == state
