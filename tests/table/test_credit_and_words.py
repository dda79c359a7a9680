"""Who is owed a kill, and lines of the log that must read as they would be said."""

from app.rules.common.recap import recap
from app.rules.importers.adventures.writing import as_title
from tests.dark_trails.judge.test_foes import bring
from tests.dark_trails.magic.casting import aim, cast_at, caster
from tests.driver import notes


def test_a_foe_that_burns_to_death_is_the_casters_kill(game):
    pearl, mummy = caster(game, "holy-symbol", name="Pearl"), game.foe("Mummy", will=-30)
    game.fight(15, 5)
    cast_at(game, pearl, "holy-symbol", 28)
    aim(game, mummy)
    game.edit(mummy, hp=1)
    for _ in range(4):
        if game[mummy].alive:
            game.do("next_turn")
    night = recap(sorted(game.log(), key=lambda entry: entry.seq), game.table.state)
    assert night.kills == [("Pearl", 1)]
    assert "Mummy falls to Pearl (" in night.story[-1]


def test_a_foe_that_is_made_to_burn_is_the_kill_of_whoever_lit_it(game):
    value = {"damage": {"blunt": "1"}, "on_hit": [{"damage": "1", "kind": "fire"}]}
    game.do("add_thing", kind="weapons", name="Brand", value=value)
    lu, book = game.character("Lu", weapons=()), bring(game, "carnivorous-book")
    game.do("set_weapon", subject=lu, add="brand")
    game.fight(15, 5)
    game.attack(lu, book, attack=[19])
    game.edit(book, hp=1)
    for _ in range(4):
        if game[book].alive:
            game.do("next_turn")
    night = recap(sorted(game.log(), key=lambda entry: entry.seq), game.table.state)
    assert night.kills == [("Lu", 1)] and "falls to Lu (Burned)" in night.story[-1]


def test_what_is_in_the_way_of_an_undo_is_named_as_in_the_log(game):
    added = game.do("add_character", name="Wen", weapons=["club"], hp=9)
    for cover in ("half", "full", "half"):
        game.do("describe", subject=added.subject, cover=cover)
    later = r"before “Wen takes half cover” \(2 times\) and “Wen takes full cover”, which"
    game.refuses(later, "undo", entry=added.seq)


def test_a_blow_is_readied_and_the_dead_take_no_more(game):
    value = {"damage": {"blunt": "d6"}, "on_hit": [{"damage": "3"}]}
    game.do("add_thing", kind="weapons", name="Brand", value=value)
    lu, foe = game.character("Lu", weapons=()), game.foe(hp=1)
    game.do("set_weapon", subject=lu, add="brand")
    game.fight(5, 15)
    ready = game.do("ready", subject=lu, target=foe, weapon="brand")
    assert ready.text == "Lu gets ready to strike Bandit."
    assert "0 to 0" not in notes(game.attack(lu, foe, attack=[15]))


def test_a_heading_in_capitals_is_set_as_a_title():
    titles = ["Player Start", "Appendix A", "Part II: The Widow’s Cut of a Deal", "Area B2"]
    assert [as_title(title.upper()) for title in titles] == titles
    assert as_title("the OK Corral") == "the OK Corral"


def test_a_chance_has_the_article_that_it_is_said_with(game, mara, foe):
    doc = game.character("Doc", mara, level=2, **{"class": "gambler"})
    game.shoot(doc, foe, 4, by=mara)
    assert "It needs 4, an 81% chance" in game.screen(mara)  # 13 of 2d4's 16 throws
