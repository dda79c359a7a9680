"""The 30 birth signs (p. 11), each for a character born with Luck 16: +2."""

import pytest

from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.model.book import BIRTH_SIGNS
from app.rules.dark_trails.model.facts import Fact
from tests.driver import rolls, terms

CHECKS = {
    "mimicry": ("personality", "mimicry"),
    "traps": ("intelligence", "traps"),
    "ref": ("ref", None),
    "fort": ("fort", None),
    "will": ("will", None),
    "poison": ("fort", "poison"),
    "drink": ("fort", "alcohol"),
    "surprise": ("intelligence", "surprise"),
    "riding": ("agility", "riding"),
    "search": ("intelligence", "search"),
    "healing": ("intelligence", "healing"),
    "stealth": ("agility", "stealth"),
}
SAVES = {"ref", "fort", "will", "poison", "drink"}
TOUCHES = {
    1: {"melee attack", "ranged attack"}, 2: {"initiative"}, 3: {"mimicry"}, 4: {"ac"},
    5: {"traps"}, 6: {"crit", "fumble"}, 7: {"hit points"}, 8: {"ref"}, 9: {"poison"},
    10: {"melee attack"}, 11: {"languages"}, 12: {"corruption"}, 13: {"fort", "poison", "drink"},
    14: set(), 15: {"casting"}, 16: set(), 17: SAVES, 18: {"surprise"}, 19: {"melee damage"},
    20: {"ranged attack"}, 21: {"riding"}, 22: {"fort", "poison", "drink"}, 23: {"magic damage"},
    24: {"ranged damage"}, 25: {"speed"}, 26: {"drink"}, 27: {"search"}, 28: {"healed"},
    29: {"healing"}, 30: {"stealth"},
}  # fmt: skip


def test_there_are_thirty():
    assert BIRTH_SIGNS.keys() == TOUCHES.keys() == set(range(1, 31))


@pytest.mark.parametrize("sign", TOUCHES)
def test_a_sign_touches_what_it_names_and_nothing_else_whatever_luck_does_later(game, sign):
    foe, name = game.foe(hp=999), BIRTH_SIGNS[sign].name
    scores = dict.fromkeys(("strength", "agility", "intelligence", "stamina"), 10) | {"luck": 16}
    born = game.do(
        "add_character", abilities=scores, birth_sign=sign, weapons=["club", "colt-navy"]
    )
    who = born.subject
    game.edit(who, luck=3, max_hp=99)
    shown, speaks = game.shown(who), game.screen(drawer="sheet", who=who)
    made = {
        what: game.do("check", subject=who, test=test, topic=topic, check=[10]).rolls[0]
        for what, (test, topic) in CHECKS.items()
    }
    made["hit points"] = next(roll for roll in born.rolls if roll.label == "Hit points")
    made["healed"] = game.do("heal", subject=who, amount="d4").rolls[0]
    made["ranged attack"], made["ranged damage"] = game.shoot(
        who, foe, 19, weapon="colt-navy"
    ).rolls
    made["melee attack"], made["melee damage"] = game.attack(who, foe, "club", attack=[19]).rolls
    made["initiative"] = game.fight(10, 10).rolls[0]
    made["crit"] = rolls(game.attack(who, foe, "club", attack=[20]), "crit")[0]
    made["fumble"] = rolls(game.attack(who, foe, "club", attack=[1]), "fumble")[0]
    added = {what: terms(roll).get(name, 0) for what, roll in made.items()}
    added |= {
        "fumble": -added["fumble"],
        "ac": shown["ac"] - 10,
        "speed": (shown["speed"] - 30) / 5,
    }
    added["languages"] = 2 * ("Speaks 3 languages" in speaks)
    for what, facts in (
        ("casting", {Fact.CASTING}),
        ("corruption", {Fact.CORRUPTION}),
        ("magic damage", {Fact.DAMAGE, Fact.MAGIC}),
    ):
        added[what] = sum(t.bonus for t in sheet.terms(game[who], facts) if t.label == name)
    assert {what: n for what, n in added.items() if n} == dict.fromkeys(TOUCHES[sign], 2)


def test_a_guardian_angel_rerolls_a_save_a_day_for_each_point(game):
    who = game.character(birth_sign=14, luck=13)
    save = {"subject": who, "test": "ref", "dc": 15, "check": [3]}
    skill = game.do("check", **save | {"test": "agility"})
    game.refuses("No guardian angel", "reroll", entry=skill.seq, free=True)
    assert game.do("reroll", entry=game.do("check", **save).seq, free=True, check=[15]).outcome.good
    game.refuses("No guardian angel", "reroll", entry=game.do("check", **save).seq, free=True)
    game.do("rest")
    assert game.do("check", **save).rolls[0].offer.free


def test_a_meddling_devil_rerolls_the_first_odd_saves(game):
    who = game.character(birth_sign=14, luck=8)
    totals = [
        game.do("check", subject=who, test="will", check=faces).rolls[0].total
        for faces in ([18, 2], [19, 3], [19, 3])
    ]
    assert totals == [18, 3, 19]


def test_the_jackalope_s_save_is_picked_once_a_day(game, mara):
    who = game.character(seat=mara, birth_sign=22, luck=5)
    game.do("pick_save", by=mara, subject=who, save="will")
    assert game.shown(who)["saves"] == {"fort": 0, "ref": 0, "will": -2}
    game.refuses("today’s pick", "pick_save", by=mara, subject=who, save="ref")
    game.do("rest")
    game.do("pick_save", by=mara, subject=who, save="ref")


def test_only_the_sign_that_does_nothing_can_be_rerolled(game):
    who = game.character(birth_sign=16, luck=13)
    game.do("reroll_sign", subject=who, creation=[3])
    assert game[who].birth_sign == 4
    game.refuses("for life", "reroll_sign", subject=who)


@pytest.mark.parametrize(("intelligence", "luck", "count"), [(5, 10, 1), (13, 10, 2), (18, 5, 2)])
def test_languages(game, intelligence, luck, count):
    who = game.character(intelligence=intelligence, luck=luck, birth_sign=11)
    assert f"Speaks {count} language" in game.screen(drawer="sheet", who=who)
