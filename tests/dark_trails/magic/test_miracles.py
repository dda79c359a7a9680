"""The revelator: pp. 47-49, 98-103."""

import pytest

from tests.dark_trails.magic.casting import aim, cast, caster, charts, held, labels
from tests.driver import notes, rolls, sides, terms


@pytest.fixture
def priest(game, mara):
    return caster(game, "tongues", "holy-symbol", seat=mara)


def patient(game, class_id="luchador", level=2):
    who = game.character("Bo", level=level, hp=90, **({"class": class_id} if class_id else {}))
    game.edit(who, hp=1)
    return who


def heal(game, priest, who, face, **more):
    return cast(game, priest, "healing", face, target=who, **more)


def fall(game, priest, row, power="tongues", **more):
    """Fall on the lowest face whose d4s can reach this row."""
    held(game, priest).fall_range = faces = -(-row // 4)
    thrown = [row - 4 * (faces - 1)] + [4] * (faces - 1)
    entry = cast(game, priest, power, faces, atonement=thrown, **more)
    assert charts(entry)[1] == ("atonement", row)


def test_a_miracle_adds_personality_and_is_never_lost(game):
    who = caster(game, "tongues", personality=16, intelligence=3)
    assert terms(cast(game, who, "tongues", 5).rolls[0]) == {"Personality": 2, "Level": 1}
    assert cast(game, who, "tongues", 9).outcome == "success"


@pytest.mark.parametrize(
    ("total", "dice"),
    [(12, (2, 1, 1)), (13, (2, 1, 1)), (14, (3, 2, 1)), (19, (3, 2, 1)), (20, (4, 3, 2))],
)
def test_the_healing_chart_goes_by_path(game, priest, total, dice):
    who = patient(game)
    game.edit(who, level=9)
    game.edit(priest, path=2)
    for path, count in zip((1, 0, -1), dice, strict=True):
        game.edit(who, path=path, hp=1)
        entry = heal(game, priest, who, total - 1, effect=[12] * 5)
        assert [die.sides for die in rolls(entry, "effect")[0].dice] == [12] * count
        assert game[who].hp == 1 + 12 * count


def test_healing_is_capped_by_level_and_uses_the_patients_die(game, priest):
    horse = game.foe("Horse", hit_dice="3d10")
    patients = (patient(game, "gunslinger"), patient(game, None, 0), horse)
    found = [rolls(heal(game, priest, who, 19), "effect")[0].dice for who in patients]
    assert [(len(dice), dice[0].sides) for dice in found] == [(2, 10), (1, 4), (3, 10)]


def test_healing_stabilises_the_dying_and_is_refused_to_a_tommyknocker(game, priest):
    who, dead = patient(game), patient(game, "tommyknocker")
    game.do("hurt", subject=who, amount=5)
    heal(game, priest, who, 15, effect=[3, 4])
    game.refuses("Only stitching mends Bo", "cast", subject=priest, power="healing", target=dead)
    assert (game[who].status, game[who].hp, game[dead].hp) == ("up", 7, 1)


def test_a_cure_takes_the_charts_dice_whatever_the_level_and_heals_no_hit_points(game, priest):
    who = patient(game, None, 0)
    game.do("add_condition", subject=who, condition="lost-arm")
    heal(game, priest, who, 18, cure="lost-arm")
    assert game.conditions(who) == {"lost-arm"}
    heal(game, priest, who, 19, cure="lost-arm")
    assert (game.conditions(who), game[who].hp) == (set(), 1)
    assert "is cured: poison" in notes(heal(game, priest, who, 11, cure="poison"))
    game.do("add_condition", subject=who, condition="prone")
    game.refuses("does not cure", "cast", subject=priest, power="healing", target=who, cure="prone")


def test_only_a_revelator_heals_and_other_powers_take_no_patient(game, priest, ada):
    game.refuses("has no such power", "cast", subject=ada, power="healing")
    game.refuses("takes no target", "cast", subject=priest, power="tongues", target=ada)


def test_a_failed_miracle_widens_the_range_and_a_failed_healing_does_not(game, priest, mara):
    heal(game, priest, priest, 5)
    assert game.shown(priest)["fall_range"] == 1
    cast(game, priest, "tongues", 5)
    assert game.shown(priest)["fall_range"] == 2
    assert "falls on 1-2" in game.screen(mara)


def test_a_face_in_the_range_falls_whatever_the_total_and_rolls_that_many_d4(game):
    who = caster(game, "tongues", luck=13)
    held(game, who).fall_range = 5
    game.do("add_condition", subject=who, name="Blessed", bonus=10)
    entry = cast(game, who, "tongues", 5, atonement=[1, 1, 1, 1, 1])
    assert (entry.rolls[0].total, entry.outcome, entry.rolls[0].offer) == (16, "failure", None)
    assert charts(entry) == [("tongues", 1), ("atonement", 4)]
    assert (held(game, who).fall_range, game[who].hexes) == (6, 0)


def test_hands_laid_on_a_spellburner_are_blasphemy_and_restore_no_points(game, priest):
    witch = caster(game, "nine-lives")
    cast(game, witch, "nine-lives", 15, spellburn={"stamina": 2})
    heal(game, priest, witch, 15)
    assert (held(game, priest).fall_range, game[witch].stamina) == (2, 8)


def test_grace_returns_when_the_atonement_has_run_its_time(game, priest):
    fall(game, priest, 3)
    assert [sides(cast(game, priest, p, 15), "check") for p in ("tongues", "healing")] == [
        [16],
        [20],
    ]
    game.do("advance_clock", length=23, unit="hours")
    assert held(game, priest).fall_range == 2
    game.do("advance_clock", length=1, unit="hours")
    assert (held(game, priest).fall_range, labels(game, priest)) == (1, set())


def test_the_judge_says_when_a_deed_has_atoned_and_what_a_sacrifice_is_worth(game, priest, mara):
    fall(game, priest, 18)
    game.edit(priest, cents=500)
    game.refuses("Only the judge", "sacrifice", by=mara, subject=priest)
    game.refuses(r"only \$5.00", "sacrifice", subject=priest, dollars=6)
    game.do("sacrifice", subject=priest, points=3, dollars=4.5)
    assert (held(game, priest).fall_range, game[priest].cents) == (3, 50)
    game.do("atone", subject=priest)
    assert (held(game, priest).fall_range, labels(game, priest)) == (1, set())
    game.refuses("nothing to atone for", "atone", subject=priest)


def test_grace_returns_with_the_morning_only_by_the_option(game, priest):
    cast(game, priest, "tongues", 5)
    game.do("rest")
    assert held(game, priest).fall_range == 2
    game.do("set_options", values={"daily_grace": True})
    game.do("rest")
    assert held(game, priest).fall_range == 1


@pytest.mark.parametrize(
    ("row", "barred"), [(10, ["tongues"]), (12, ["healing"]), (19, ["tongues", "healing"])]
)
def test_some_atonements_take_miracles_or_healing_away(game, priest, row, barred):
    fall(game, priest, row)
    for power in ("tongues", "healing"):
        if power in barred:
            game.refuses("cannot use", "cast", subject=priest, power=power)
        else:
            assert cast(game, priest, power, 15).outcome == "success"


def test_stigmata_bleed_down_to_one_stamina_and_then_it_all_returns(game, priest):
    fall(game, priest, 19)
    game.do("advance_clock", length=2, unit="days", effect=[4, 4])
    assert game[priest].stamina == 2
    game.do("advance_clock", length=1, unit="days", effect=[4])
    assert (game[priest].stamina, labels(game, priest)) == (10, set())


def test_the_asps_bite_lasts_until_sunrise(game, priest):
    fall(game, priest, 8)
    assert terms(cast(game, priest, "healing", 19).rolls[0])["Asp-bitten"] == -4
    game.do("advance_clock", length=21, unit="hours")
    assert labels(game, priest) == {"Asp-bitten"}
    game.do("advance_clock", length=1, unit="hours")
    assert labels(game, priest) == set()


def test_the_blood_price_of_a_miracle_is_paid_on_the_next_healing_only(game, priest):
    who = patient(game)
    fall(game, priest, 11)
    for _ in range(2):
        heal(game, priest, who, 15, effect=[3, 4])
    assert (game[who].hp, game[priest].hp) == (15, 23)


def test_misdirected_grace_heals_an_enemy_on_an_odd_face(game, priest, foe):
    who = patient(game)
    game.edit(foe, hp=10)
    fall(game, priest, 16)
    heal(game, priest, who, 15, effect=[5])
    heal(game, priest, who, 16, effect=[1, 1])
    assert (game[foe].hp, game[who].hp) == (15, 3)


def test_the_holy_symbol_burns_at_once_and_again_until_a_will_save(game, priest, foe):
    cast(game, priest, "holy-symbol", 12, effect=[4, 1])
    aim(game, foe, effect=[8, 51])
    game.do("advance_clock", length=4, check=[12, 13], effect=[5])
    assert (game[foe].hp, labels(game, foe)) == (37, set())


def test_four_miracles_are_prayed_for_once_a_day(game, priest, mara):
    four = ["blind-faith", "divine-shield", "fortitude", "holy-symbol"]
    game.refuses(
        "up to 4 miracles, not 5", "pray", by=mara, subject=priest, powers=[*four, "tongues"]
    )
    game.refuses("not a miracle", "pray", by=mara, subject=priest, powers=["ricochet"])
    game.do("pray", by=mara, subject=priest, powers=four)
    game.refuses("not prayed for", "cast", subject=priest, power="tongues")
    game.refuses("already prayed", "pray", by=mara, subject=priest, powers=["tongues"])
    game.do("rest")
    game.do("pray", by=mara, subject=priest, powers=["tongues"])
    assert [power["id"] for power in game.shown(priest)["powers"] if power["ready"]] == ["tongues"]


def test_agility_that_only_magic_restores_comes_back_with_the_cure(game, priest):
    """Slashing crit 22, p. 131."""
    who, foe = game.character("Bo", hp=90), game.foe(weapons=["saber"])
    game.edit(foe, crit_die=30)
    game.attack(foe, who, attack=[20], crit=[22], check=[2], effect=[1, 1, 1, 2, 2, 2])
    game.do("rest", care="doctor", days=10)
    assert game[who].agility == 4
    heal(game, priest, who, 13, cure="nerve-damage")
    assert (game[who].agility, labels(game, who)) == (10, set())
