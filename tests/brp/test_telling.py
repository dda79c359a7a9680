"""What the log, the TV, the recap and the judge's buttons say of a BRP night."""

from app.rules.common.recap import recap
from app.rules.core.lens import Look
from tests.brp.test_creatures import ray


def test_the_recap_names_its_rolls_and_tells_of_a_fall_a_rescue_and_a_lesson(game, ada, foe):
    bo, occulis = game.character("Bo"), game.creature("occulis")
    game.edit(occulis, eyes=["control"])
    game.do("start_fight")
    bite = game.do(
        "attack", subject=foe, target=ada, weapon="fist", attack=[1], check=[95], damage=[6]
    )
    assert bite.results[0].verdict == "Critical: Dying"
    game.do("first_aid", subject=bo, target=ada, check=[20])
    game.do("heal", subject=ada, amount=12)
    game.check(ada, "sword", 30)
    ray(game, occulis, bo, "control", check=[90, 95])
    game.do("call_experience", subjects=[ada])
    game.do("improve", subject=ada, check=[99])
    night = recap(game.log(), game.table.state)
    story = " ".join(night.story)
    for words in (
        "critically hits Ada for 12",
        "gives Ada First Aid",
        "Bo is controlled",
        "Sword rises",
    ):
        assert words in story
    assert night.best == [
        "Bo’s First Aid: 20 on the d100, success",
        "Ada’s Sword: 30 on the d100, success",
    ]


def test_a_person_opposes_a_roll_with_numbers_that_stay_veiled(game, mara, ada):
    nun = game.do("add_person", name="Irmã Inês", known=True).subject
    assert "Irmã Inês</option>" in game.screen(mara, armed="act", more="contest")
    for more in ("contest", "resist"):
        plan = game.audience(mara).struggle_plan(ada, "sword", Look(more=more, rival=nun))
        fields = dict(plan.command)
        game.do(fields.pop("type"), mara, **fields)
        seen = game.log(mara)[-1]
        assert "Irmã Inês" in seen.text and seen.rolls[-1].against is None
    stranger = game.do("add_person", name="Lucan", known=False).subject
    game.refuses("no such", "contest", by=mara, subject=ada, test="sword", target=stranger)


def test_the_judges_button_takes_a_weapon_that_reaches(game, foe):
    archer = game.character(weapons=("short-sword", "bow"))
    game.do("add_map")
    game.do("move_token", subject=archer, x=96, y=96)
    for x, weapon in ((480, "bow"), (160, "short-sword")):
        game.do("move_token", subject=foe, x=x, y=160)
        assert game.audience().plain_attack(archer)[1]["weapon"] == weapon


def test_the_recap_has_a_fight_in_which_nobody_fell_and_its_fright(game, mara, ada):
    game.foe("Ghoul", count=2)
    game.foe("Lurker", hidden=True)
    nimble = game.foe("Thief", dodge=90)
    game.do("start_fight")
    game.do("attack", subject=ada, target=nimble, weapon="short-sword", attack=[55], check=[50])
    game.stress(ada, "0/30")
    game.do("end_fight")
    night = recap(game.log(mara), game.table.state)
    assert night.story == [
        "A fight begins. The party faces Ghoul ×2 and Thief.",
        "Ada loses 30 Stress, and is shaken.",
        "The fight is over. It took 1 round, against Ghoul ×2 and Thief.",
    ]
    assert not any("Sword" in words for words in night.worst)  # it was good, and dodged


def test_bleeding_is_named_in_the_log_and_before_the_fight_is_ended(game, ada, foe):
    game.do("start_fight")
    game.do("add_condition", subject=ada, name="Bleeding")
    assert game.do("new_round").results[1].title == "Ada bleeds"
    assert "End the fight anyway?" in game.screen()
    assert "their own wound" in game.do("first_aid", subject=ada, target=ada).text


def test_a_sheet_offers_only_the_settings_own_arms(game, mara, ada):
    def sheet():
        return game.screen(mara, tab="folk")

    assert "Machine gun, " in sheet() and "Flak jacket" in sheet()
    game.options(setting="tombs")
    assert "Broadsword, " in sheet() and "Full plate" in sheet()
    assert not any(name in sheet() for name in ("Machine gun, ", "Flak jacket", "Thread-sword, "))


def test_the_drawer_answers_sneak_with_listen_as_the_bar_does(game, ada):
    look = Look(more="contest", rival=game.character("Bo"))
    assert game.audience().struggle_plan(ada, "sneak", look).command["theirs"] == "listen"
