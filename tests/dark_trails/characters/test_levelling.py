"""XP, levels, signature weapons, Paths and Boot Hill (pp. 15-21)."""

import pytest

from tests.dark_trails.magic.casting import cast, cast_at, caster, held
from tests.driver import notes, sides, terms


def take(game, who, class_id=None, by="judge", **more):
    return game.do("level_up", by=by, subject=who, **{"class": class_id}, **more)


def test_ten_xp_make_level_one_and_fifty_level_two(game, mara):
    ada = game.character(seat=mara, stamina=4, hp=3)
    purse = game[ada].cents
    game.do("award_xp", points=9)
    game.refuses("9 XP of the 10", "level_up", by=mara, subject=ada)
    assert "can take level 1" in notes(game.do("award_xp", points=1))
    game.refuses("Pick a class", "level_up", by=mara, subject=ada)
    game.refuses("no class “wizard”", "level_up", by=mara, subject=ada, **{"class": "wizard"})
    take(game, ada, "gambler", mara, creation=[8])
    assert (game[ada].level, game[ada].max_hp, game[ada].cents) == (1, 3 + 8 - 2, purse)
    game.refuses("10 XP of the 50", "level_up", by=mara, subject=ada)
    game.do("award_xp", points=60, subjects=[ada])
    take(game, ada, by=mara, creation=[1])
    for points, told in ((39, False), (1, True), (1, False)):  # at 110, and only once
        assert ("Go past level 2" in notes(game.do("award_xp", points=points))) == told
    assert (game[ada].max_hp, game.shown(ada)["title"]) == (10, "Cardsharp")  # 1 at the least
    game.refuses("last level", "level_up", subject=ada)


@pytest.mark.parametrize("funnel_over", [False, True])
def test_grit_refills_at_the_end_of_a_funnel_and_not_of_a_night(game, ada, funnel_over):
    game.edit(ada, max_grit=10, grit=2)
    game.do("end_night", funnel_over=funnel_over)
    assert game[ada].grit == (10 if funnel_over else 2)


def test_after_a_funnel_the_dead_and_only_the_dead_come_back(game, mara, ada):
    bo = game.character("Bo", mara, hp=2)
    game.do("hurt", subject=bo, amount=5)
    game.do("end_night", funnel_over=True)
    game.refuses("Only one who died", "level_up", by=mara, subject=ada, **{"class": "sin-eater"})
    game.refuses("cannot come back", "level_up", by=mara, subject=bo, **{"class": "gambler"})
    take(game, bo, "sin-eater", mara, weapons=["katana", "colt-navy"], creation=[7])
    risen = game[bo]
    assert (risen.status, risen.hp, risen.buried, risen.first_death) == (
        "up",
        9,
        False,
        "Came to harm",
    )
    assert [(c.id, c.bonded) for c in risen.weapons] == [("katana", True), ("colt-navy", False)]


def test_a_campaign_can_start_at_a_level_with_every_class_open(game, mara):
    game.do("set_options", values={"start_level": 2})
    game.do("deal", by=mara)
    [who] = [one["id"] for one in game.view()["characters"]]
    entry = take(game, who, "tommyknocker", mara, weapons=["club"], creation=[5, 5, 7])
    assert (game[who].level, game[who].cents, sides(entry, "creation")[:3]) == (
        2,
        1400,
        [14, 14, 8],
    )


@pytest.mark.parametrize(
    ("class_id", "weapons", "words"),
    [
        ("gambler", ["club", "sap", "saber"], "2 signature slots"),
        ("gambler", ["katana"], "too exotic"),
        ("gambler", ["unarmed"], "Bare hands"),
        ("mystic-monk", ["colt-navy", "sai"], "a gun takes two"),
        ("luchador", ["club"], "own body"),
        ("gunslinger", ["saber"], "must be a gun"),
    ],
)
def test_what_cannot_be_a_signature_weapon(game, ada, class_id, weapons, words):
    game.refuses(words, "level_up", subject=ada, weapons=weapons, **{"class": class_id})


def test_other_weapons_take_two_off_attack_and_initiative_until_a_night_has_passed(
    game, mara, hero, foe
):
    who = hero("occultist", weapons=["sap", "saber", "club"])

    def penalty(weapon):
        return terms(game.attack(who, foe, weapon, attack=[2]).rolls[0]).get("Not signature")

    assert [penalty(weapon) for weapon in ("sap", "unarmed", "club")] == [None, None, -2]
    assert terms(game.fight(10, 10).rolls[0]) == {"Not signature": -2}
    game.do("swap_signature", by=mara, subject=who, weapons=["club", "saber"])
    assert penalty("club") == -2
    game.do("end_night")
    assert [penalty("club"), penalty("sap")] == [None, -2]


def test_a_ghost_iron_keeps_its_slot(game, hero):
    who = hero("gunslinger", weapons=["sap", "saber", "starr-army"])
    assert game[who].signature == ("starr-army", "sap")
    game.refuses("keeps its slot", "swap_signature", subject=who, weapons=["sap", "saber"])


@pytest.mark.parametrize(
    ("path", "topic", "penalty", "expected"),
    [
        (0, "townsfolk", True, {}),
        (1, "townsfolk", False, {"Righteous": 1}),
        (3, "townsfolk", False, {"Righteous": 3}),
        (4, "townsfolk", False, {"Righteous": "+1d"}),
        (4, "criminals", False, {}),
        (4, "criminals", True, {"Righteous": "-1d"}),
        (-2, "criminals", False, {"Damned": 2}),
        (-2, "townsfolk", True, {"Damned": -2}),
        (-2, None, True, {}),
    ],
)
def test_a_path_counts_with_its_own_crowd(game, ada, path, topic, penalty, expected):
    game.edit(ada, path=path)
    game.do("set_options", values={"path_penalty": penalty})
    check = game.do("check", subject=ada, test="personality", topic=topic)
    assert terms(check.rolls[0]) == expected


@pytest.mark.parametrize(
    ("path", "shift", "deed", "after", "luck"),
    [
        (0, 1, False, 1, 10),
        (0, 0, True, 0, 10),
        (-2, 0, True, -2, 11),
        (-2, 1, False, -1, 10),
        (4, 1, False, 4, 10),
        (4, 0, True, 4, 11),
        (-4, 0, False, -3, 10),
    ],
)
def test_the_night_s_end_moves_a_path_one_step(game, ada, path, shift, deed, after, luck):
    game.edit(ada, path=path)
    game.do("end_night", xp=3, paths={ada: shift}, deeds=[ada] * deed)
    assert (game[ada].path, game[ada].luck, game[ada].xp) == (after, luck, 3)


def test_only_a_monk_earns_luck_on_the_line(game, hero):
    monk = hero("mystic-monk")
    game.do("end_night", deeds=[monk])
    assert game[monk].luck == 11


def test_a_fresh_hand_buries_the_old_one_and_retirement_is_no_death(game, mara, ada):
    bo = game.character("Bo", mara)
    game.do("hurt", subject=ada, amount=99)
    game.do("retire", by=mara, subject=bo)
    game.do("describe", by=mara, subject=ada, epitaph="She had a plan.")
    game.do("deal", seat=mara)
    see = game.audience(mara)
    assert len(see.hand(mara)) == 4
    assert [(g.name, g.fate, g.epitaph) for g in see.boot_hill()] == [
        ("Ada", "Came to harm", "She had a plan.")
    ]


def test_a_level_goes_by_full_scores_and_the_phone_shows_what_is_down(game, mara):
    cy = caster(game, "lead-spitter", seat=mara, stamina=13, intelligence=13, hp=10)  # both +1
    cast(game, cy, "lead-spitter", 2, spellburn={"stamina": 4})
    game.do("sap", subject=cy, ability="stamina", points=4)
    game.do("sap", subject=cy, ability="intelligence", points=10)
    for tab in ("act", "folk"):
        assert '"harm">5<small>/13</small>' in game.screen(mara, tab=tab)
    known = held(game, cy).learned
    take(game, cy, creation=[4])
    game.do("learn", subject=cy)
    assert (game[cy].max_hp, held(game, cy).learned) == (10 + 4 + 1, known + 1)
    rest = game.do("rest", care="bed", days=9)
    assert notes(rest).count("Stamina back to") == 2  # the spellburn, and the other loss
    assert "/13</small>" not in game.screen(mara)


def test_a_passing_miracle_adds_no_hit_points_to_a_level(game):
    cy = caster(game, "fortitude", hp=10, stamina=12)
    cast_at(game, cy, "fortitude", 14)
    assert game[cy].stamina > 12
    take(game, cy, creation=[4])
    assert game[cy].max_hp == 14


def test_a_level_says_that_it_gives_at_least_one_hit_point(game):
    cy = caster(game, "fortitude", hp=10, stamina=5)
    roll = take(game, cy, creation=[1]).rolls[0]
    assert (game[cy].max_hp, roll.total, roll.modifiers[-1].label) == (11, 1, "At least 1")
