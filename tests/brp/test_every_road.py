"""Rules that must hold whichever way they are reached."""

import pytest

from app.rules.brp.model.book import EYES
from app.rules.brp.model.pieces import Ill
from tests.driver import rolls


@pytest.fixture
def occulis(game):
    eye = game.creature("occulis")
    game.edit(eye, eyes=[key for key, power in EYES.items() if not power.greater])
    return eye


def ray(game, occulis, target, power, **more):
    fields = {"subject": occulis, "target": target, "power": power}
    return game.do("eye_ray", attack=[80], check=[90, 90], **fields, **more)


def pinned(game, seat="judge"):
    return {asked["title"]: asked for asked in game.view(seat)["for_the_judge"]}


# Diminish


@pytest.mark.parametrize("ending", ["time", "dispel", "judge", "qi"])
@pytest.mark.parametrize("order", [("CON", "SIZ"), ("SIZ", "CON")])
def test_what_diminish_took_comes_back_but_not_a_wound(game, ada, occulis, ending, order):
    game.do("hurt", subject=ada, amount=1)
    ray(game, occulis, ada, "diminish", characteristic="con")
    assert (game[ada].hp, game.mind(ada)) == (8, (16, 16, "calm"))
    game.do("hurt", subject=ada, amount=1)
    game.stress(ada, "0/2")
    for _ in range(2):
        ray(game, occulis, ada, "diminish", characteristic="siz")
    assert game[ada].hp == 3
    if ending == "time":
        game.wait_out(15, "minutes")
    elif ending == "dispel":
        ray(game, occulis, ada, "dispel")
    for name in (f"{stat} −9" for stat in order):
        if ending == "judge":
            game.do("remove_condition", subject=ada, name=name)
        elif ending == "qi":
            game.do("cure", subject=ada, name=name, points=3)
    assert (game[ada].hp, game.mind(ada), game.troubles(ada)) == (10, (23, 25, "calm"), [])


# Harm


@pytest.mark.parametrize("source", ["judge", "blow", "volley", "ray", "bleeding", "diminish"])
def test_all_harm_knocks_out_at_2_hit_points_and_is_told(game, foe, occulis, source):
    who = game.character(con=10, siz=2)
    game.do("equip", subject=who, defence="none")
    if source == "bleeding":
        game.do("add_condition", subject=who, name="Bleeding")
    entry = {
        "judge": lambda: game.do("hurt", subject=who, amount=4),
        "blow": lambda: game.attack(foe, who, attack=[30], damage=[4]),
        "volley": lambda: game.do("volley", subject=foe, attack=[30], damage=[4]),
        "ray": lambda: ray(game, occulis, who, "wound", damage=[1, 1, 2]),
        "bleeding": lambda: game.wait_out(4),
        "diminish": lambda: ray(game, occulis, who, "diminish", characteristic="con"),
    }[source]()
    assert (game[who].hp, game[who].status) == (2, "unconscious")
    assert [(one.points, one.status) for one in entry.toll] == [(4, "unconscious")]


def test_long_bleeding_is_no_major_wound(game, ada):
    game.do("add_condition", subject=ada, name="Bleeding")
    game.wait_out(7)
    assert (game[ada].hp, game.troubles(ada)) == (5, ["Bleeding"])


def test_a_weeks_healing_counts_from_the_wound(game, ada):
    game.wait_out(6, "days")
    game.do("hurt", subject=ada, amount=5)
    game.wait_out(6, "days")
    assert game[ada].hp == 7
    game.wait_out(1, "days", effect=[2])
    game.wait_out(6, "days")
    assert game[ada].hp == 9
    game.do("heal", subject=ada, amount=3)
    game.do("hurt", subject=ada, amount=5)
    game.wait_out(20, "days", effect=[1, 1, 1])
    assert game[ada].hp == 9


# Conditions


def _how_they_fare(game, mara, who, foe):
    """What the rules make of somebody: a roll, a dodge, a turn, and a round's wait."""
    game.do("equip", subject=who, defence="dodge", drop="short-sword")
    dodges = rolls(game.attack(foe, who, attack=[30], check=[2], damage=[1]), "check")
    game.edit(who, hp=12)
    barred = game.audience(mara).barred(who)
    chance = game.chance(who, "dex")
    game.wait_out(20)
    return bool(dodges), barred, chance, game[who].hp, game[who].status


@pytest.mark.parametrize("ill", [ill for ill in Ill if ill is not Ill.CHANGED])
def test_every_condition_is_read_by_a_rule(game, mara, ada, foe, occulis, ill):
    """Changed closes an Occulis's lesser eyes, which test_creatures has."""
    powers = {Ill.CONTROLLED: "control", Ill.LIFTED: "lift", Ill.DIMINISHED: "diminish"}
    well = _how_they_fare(game, mara, game.character("Bo", mara), foe)
    if ill in powers:
        ray(game, occulis, ada, powers[ill], characteristic="dex")
    elif ill is Ill.MAJOR_WOUND:
        game.do("hurt", subject=ada, amount=6)
    elif ill is Ill.INSANE:
        game.do("sanity_check", subject=ada, loss="0/5", check=[90, 20])
    else:
        game.do("add_condition", subject=ada, name=ill.value, bonus=-10 * (ill is Ill.CUSTOM))
    assert game[ada].has(ill)
    assert _how_they_fare(game, mara, ada, foe) != well


# Help


def test_help_is_kept_for_the_roll_that_they_choose(game, mara, ada, foe):
    game.do("ask_help", by=mara, subject=ada, test="sword")
    game.do("help", subject=game.character("Bo"), target=ada, test="sword", check=[50])
    assert game.attack(foe, ada, attack=[30], check=[50]).rolls[1].against == 60
    assert game.do("contest", subject=foe, test="sword", target=ada).rolls[1].against == 60
    assert [game.attack(ada, foe, attack=[50]).rolls[0].against for _ in range(2)] == [70, 60]


@pytest.mark.parametrize(("theirs", "chance"), [(40, 50), (55, 40)])
def test_opposed_help_must_win(game, ada, theirs, chance):
    game.do("ask_help", subject=ada, test="climb")
    bo = game.character("Bo")
    game.do("help", subject=bo, target=ada, test="sword", against=60, check=[50, theirs])
    assert game.chance(ada, "climb") == chance


# Rules that are switched off


@pytest.mark.parametrize(
    ("rule", "loss", "check"),
    [("stress", 51, [90]), ("stress", 75, [90]), ("sanity", 5, [90, 20]), ("sanity", 65, [90])],
)
def test_a_rule_that_is_switched_off_holds_nobody(game, mara, ada, foe, rule, loss, check):
    game.do(f"{rule}_check", subject=ada, loss=f"0/{loss}", check=check)
    game.do("call", test=rule)
    game.do("start_fight")
    troubles = game.troubles(ada)
    assert "Your turn" not in game.screen(mara)
    game.options(**{rule: False})
    assert (game.troubles(ada), game.view()["questions"], game.up) == ([], [], "Ada")
    assert "Your turn" in game.screen(mara)
    assert game.attack(ada, foe, by=mara, attack=[60]).outcome == "hit"
    game.options(**{rule: True})
    assert game.troubles(ada) == troubles != []


# What waits on the judge


def test_the_judge_sees_who_owes_experience_rolls(game, mara, ada):
    bo = game.character("Bo")
    for who, test in ((ada, "sword"), (ada, "climb"), (bo, "sword")):
        game.check(who, test, 20)
    game.do("call_experience")
    assert "Roll 2 for Ada" in game.screen() and "Roll 1 for Bo" in game.screen()
    game.do("improve", by=mara, subject=ada)
    assert "for Ada" not in game.screen() and "Roll 1 for Bo" in game.screen()


def test_a_fumble_pins_a_question_for_the_judge_alone(game, mara, ada, foe):
    game.do("start_fight")
    game.attack(foe, ada, attack=[30], check=[100], damage=[1])
    game.check(ada, "climb", 100)
    game.stress(ada, "0/1", 100)
    asked = pinned(game)
    assert {title: one["choices"] for title, one in asked.items()} == {
        "Ada fumbles: Sword": ("stunned", "breaks"),
        "Ada fumbles: Climb": ("stunned",),
    }
    assert "The weapon breaks" in game.screen() and not pinned(game, mara)
    sword, climb = (one["id"] for one in asked.values())
    game.refuses("Only the judge", "rule", by=mara, question=sword)
    game.refuses("not one of", "rule", question=climb, choice="breaks")
    game.do("rule", question=sword, choice="breaks")
    game.do("rule", question=climb, choice="stunned")
    assert (game[ada].weapons[0].broken, game.troubles(ada), pinned(game)) == (
        True,
        ["Stunned"],
        {},
    )


def test_a_fumble_that_qi_rerolls_leaves_no_question(game, mara, ada, foe):
    entry = game.attack(ada, foe, by=mara, attack=[100])
    assert pinned(game)
    game.do("reroll", by=mara, entry=entry.seq, attack=[30])
    assert not pinned(game)


def test_only_the_latest_ten_questions_stay_pinned(game, ada):
    for _ in range(12):
        game.check(ada, "climb", 100)
    assert len(game.view()["for_the_judge"]) == 10


def test_the_judge_says_whether_they_scream_or_faint(game, ada):
    game.stress(ada, "0/51", madness=[1])
    asked = pinned(game)["Ada: screaming or fainted"]
    game.do("rule", question=asked["id"], choice="faints")
    assert game[ada].status == "unconscious"


def test_dispel_may_banish(game, foe, occulis):
    ray(game, occulis, foe, "dispel")
    game.do("rule", question=pinned(game)["Dispel sweeps over Ghoul"]["id"], choice="banished")
    assert (game[foe].alive, game[foe].fate) == (False, "Banished")


def test_what_a_ray_or_a_spell_leaves_open_is_asked(game, occulis):
    archer = game.character(weapons=["bow"])
    game.do("set_spell", subject=archer, name="Augur")
    game.do("cast", subject=archer, power="Augur")
    for power in ("diminish", "change", "lift", "control"):
        ray(game, occulis, archer, power)
    assert [*pinned(game)] == [
        "Ada casts Augur", "Ada: STR −9", "Ada: Changed", "Ada: Lifted", "Ada: Controlled",
    ]  # fmt: skip


# The fanzine's small print


def test_shots_that_are_counted_run_out(game, mara, foe):
    who = game.character(seat=mara, weapons=["bow"])
    game.do("count_shots", by=mara, subject=who, weapon="bow", shots=2)
    miss = game.attack(who, foe, attack=[90])
    game.do("reroll", entry=miss.seq, attack=[90])
    assert "1 left" in game.screen(mara)
    game.attack(who, foe, attack=[90])
    game.refuses("no shots left", "attack", subject=who, target=foe, weapon="bow")
    assert "No shots left" in game.screen(mara)
    game.do("count_shots", by=mara, subject=who, weapon="bow")
    assert game.attack(who, foe, attack=[90]).outcome == "miss"
    game.refuses("no such ranged", "count_shots", subject=who, weapon="sling", shots=2)


def test_a_typed_loss_outranks_the_situations(game, ada):
    game.do("call", test="stress", situation=12, loss="1/1D10")
    assert game.view()["questions"][0]["loss"] == "1/1D10"


def test_a_rhknaus_has_6_more_con_against_poison(game):
    fields = {"subject": game.creature("rhknaus"), "characteristic": "con", "against": 10}
    tries = [game.do("resist", poison=poison, **fields) for poison in (False, True)]
    assert [entry.rolls[0].against for entry in tries] == [50, 80]


@pytest.mark.parametrize(("dex", "chance"), [(13, 60), (12, 30)])
def test_a_thread_dart_needs_dex_13(game, foe, dex, chance):
    who = game.character(dex=dex, weapons=["thread-dart"], skills={"thread-dart": 60})
    assert game.attack(who, foe).rolls[0].against == chance


def test_the_judges_condition_of_the_same_name_does_not_end_the_rules_own(game):
    who = game.character("Bo", hp=20)
    game.do("hurt", subject=who, amount="10")
    game.do("add_condition", subject=who, name="Major wound", rounds=1)
    game.do("advance_clock", length=1, unit="rounds")
    assert [condition.id for condition in game[who].conditions] == [Ill.MAJOR_WOUND]
