"""Levels that the judge adds: pasted, typed or carried on from the pattern, and playing at them."""

import pytest

from app.rules.dark_trails.commands.magic.learning import allowance
from app.rules.dark_trails.model.book import CHARTS
from app.rules.dark_trails.model.careers import CAREERS, Career
from tests.driver import notes, sides, terms

GUNSLINGER = {"class": "gunslinger"}


def test_the_sheet_says_that_the_book_stops(game, mara, hero):
    cy = hero("gunslinger", level=2)
    assert "The book stops at level 2." in game.screen(mara, tab="folk")
    assert "ask the judge" in game.screen(mara, tab="folk")
    assert "Go past level 2" not in game.screen(mara, tab="folk")
    game.refuses("Ask the judge", "level_up", by=mara, subject=cy)
    game.refuses("judge", "extend_levels", by=mara, **GUNSLINGER)


def test_what_a_row_leaves_out_carries_over(game, hero, foe):
    cy = hero("gunslinger", level=2)
    game.do("set_level", row={"level": 3, "will": 2}, **GUNSLINGER)
    game.do("level_up", subject=cy)
    row = game[cy].attainment
    # The book's level 2 (p. 31), but for Will.
    assert (row.title, row.die, row.crit_die, row.ref, row.will) == ("Persuader", 4, 10, 2, 2)
    assert sides(game.shoot(cy, foe, 15), "class_die") == [4]


def test_it_carries_over_in_a_pack_too_and_a_zero_is_no_gap():
    row = {"title": "Hand", "crit_die": 8, "fumble_die": 12, "ref": 0, "fort": 0, "will": 0}
    rows = {1: row | {"attack": -1, "die": 3, "powers": 2}, 2: row | {"attack": 0}, 3: row}
    career = Career(name="Dowser", hit_die=6, money="d4", levels=rows)
    again = Career.model_validate(career.model_dump(exclude_defaults=True))
    assert (again.at(3).attack, again.at(3).die, again.at(3).powers) == (0, 3, 2)


def test_a_house_rule_can_be_changed_in_prep_and_keeps_what_is_not_typed(game):
    kept = game.do("extend_levels", **GUNSLINGER).subject
    assert "Keep level 6" in game.screen(page="prep", thing=kept, tool="6")
    game.do("set_level", row={"level": 6, "title": "Legend"}, **GUNSLINGER)
    row = game[kept].value.at(6)
    assert (row.title, row.action_dice, row.xp, row.house) == ("Legend", (20, 14), 410, False)


def test_gaps_and_falling_thresholds_are_refused(game):
    game.refuses("Level 3 is missing", "add_levels", items=[{"level": 4}], **GUNSLINGER)
    game.refuses("must take more", "set_level", row={"level": 3, "xp": 50}, **GUNSLINGER)
    game.refuses("no level 3 yet", "set_thresholds", xp={3: 99}, **GUNSLINGER)
    game.refuses("which class", "add_levels", items=[{"level": 3}])


def test_thresholds_can_be_changed_for_every_class(game, mara, hero):
    cy = hero("gambler")
    game.do("set_thresholds", xp={2: 30}, every_class=True, **GUNSLINGER)
    game.refuses("10 XP of the 30", "level_up", by=mara, subject=cy)
    game.do("award_xp", points=20)
    game.do("level_up", by=mara, subject=cy)
    assert game[cy].level == 2


def test_a_real_row_replaces_a_house_rule_and_reaches_its_characters(game, hero):
    game.do("extend_levels", **GUNSLINGER)
    cy = hero("gunslinger", level=3)
    assert game[cy].attainment.house
    game.do("add_levels", items=[{"level": 3, "crit_die": 16}], **GUNSLINGER)
    game.reopen()
    assert (game[cy].attainment.house, game[cy].crit_die) == (False, 16)


@pytest.mark.parametrize("class_id", CAREERS)
def test_every_class_plays_to_level_ten(game, mara, hero, class_id):
    cy, book = hero(class_id, level=2, weapons=("knife",)), CAREERS[class_id]
    foe = game.foe(hp=900)
    game.do("extend_levels", **{"class": class_id})
    for level, xp in enumerate((110, 190, 290, 410, 550, 710, 890, 1090), 3):
        before = game[cy]
        game.edit(cy, xp=xp - 1)
        game.refuses(f"of the {xp} needed", "level_up", by=mara, subject=cy)
        game.edit(cy, xp=xp)
        assert "a house rule" in notes(game.do("level_up", by=mara, subject=cy))
        who, row = game[cy], game[cy].attainment
        assert 1 <= who.max_hp - before.max_hp <= book.hit_die
        assert game.shown(cy)["ac"] == 10 + level
        assert row.will >= before.attainment.will
        assert game.do("check", subject=cy, test="will", check=[10]).rolls[0].total == 10 + row.will
        assert allowance(who) == (book.at(2).powers + level - 2 if book.powers else 0)
    crit = game.attack(cy, foe, "unarmed", attack=[20])
    assert sides(crit, "crit") == [row.crit_die]
    assert crit.charts
    assert row.crit_die > book.at(2).crit_die
    assert "Level 10 (a house rule)" in game.screen(mara, tab="folk")


def test_the_crit_charts_reach_as_high_as_any_die():
    assert all(chart.rows[-1].roll[1] is None for key, chart in CHARTS.items() if "crit" in key)


def test_a_second_action_die_is_a_second_action_on_that_die(game, mara, hero, foe):
    game.do("extend_levels", **GUNSLINGER)
    cy = hero("gunslinger", level=6)
    game.fight(20, 2)
    for suit in "HS":
        first = game.shoot(cy, foe, 15, card=f"2{suit}")
        assert (sides(first, "attack"), game.turn) == ([20], mara)
        second = game.shoot(cy, foe, 13, card=f"3{suit}")
        assert (sides(second, "attack"), "second action" in notes(second)) == ([14], False)
        assert "Second action" in terms(second.rolls[0])
        assert game.turn != mara
        game.do("next_turn")
    game.shoot(cy, foe, 15)
    game.do("hang_back", subject=cy)
    assert game.turn != mara
    assert not game[cy].conditions


@pytest.mark.parametrize(
    ("class_id", "power"),
    {
        "occultist": "lead-spitter", "revelator": "fortitude", "mountebank": "ophidian-tonic",
        "bedlamite": "servo-arm",
    }.items(),
)  # fmt: skip
def test_a_caster_adds_a_high_level_to_the_check(game, hero, class_id, power):
    game.do("extend_levels", **{"class": class_id})
    cy = hero(class_id, level=10, powers=[power])
    cast = game.do("cast", subject=cy, power=power, check=[19])
    assert (cast.rolls[0].total, bool(cast.charts)) == (29, True)
