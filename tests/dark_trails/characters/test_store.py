"""The store and what is carried (pp. 141-146)."""

from random import Random

import pytest

from app.rules.common.recap import recap
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.commands.characters.general_store import GOODS, SHELVES
from app.rules.posse.items import Item
from tests.driver import notes


def test_the_shelves_hold_what_the_book_lists():
    counts = {name: len(shelf) for name, shelf in SHELVES.items()}
    gun_page = counts.pop("Ammunition") + counts.pop("Gun accessories")
    racks = [counts.pop(name) for name in ("Guns", "Weapons", "Mounts")]
    assert (sum(counts.values()), gun_page, racks) == (75, 8, [11, 18, 6 * 5])


@pytest.mark.parametrize(
    ("item", "count", "multiplier", "cents"),
    [
        ("soap", 3, 1, 15),
        ("soap", 1, 1.1, 6),
        ("shirt", 2, 1.5, 376),
        ("colt-navy", 1, 1, 1200),
        ("pick", 1, 1, 100),
        ("horse-crow-bait", 1, 1, 7500),
        ("mule-aging", 1, 1, 3333),
        ("pony-quality", 1, 1, 9000),
        ("horse-charger", 1, 2, 60000),
    ],
)
def test_prices_to_the_cent(game, mara, ada, item, count, multiplier, cents):
    game.do("set_options", values={"price_multiplier": multiplier})
    game.edit(ada, cents=cents - 1)
    game.refuses("and Ada has", "buy", by=mara, subject=ada, item=item, count=count)
    game.edit(ada, cents=cents)
    game.do("buy", by=mara, subject=ada, item=item, count=count)
    assert game[ada].cents == 0


def test_quality_changes_a_mount():
    assert GOODS["horse-charger"].note == (
        "Speed 60/120/220, 5d8, AC 14, init +4, attack +4 (d4+4), Fort +6, Ref +5, Will +3"
    )
    assert GOODS["pony-crow-bait"].note.startswith("Speed 10/20/no gallop, 1d8,")


def test_rounds_go_to_a_gun_that_takes_them(game, ada):
    game.edit(ada, cents=10_000)
    assert "no rifle" in notes(game.do("buy", subject=ada, item="rifle-rounds", count=2))
    game.do("buy", subject=ada, item="sharps-rifle")
    rifle = game.shown(ada)["weapons"][1]
    assert (rifle["loaded"], rifle["spare"]) == (0, 100)


def test_items_stack_and_are_given_or_used_up(game, mara, ada):
    bo = game.character("Bo")
    for _ in range(2):
        game.do("add_item", by=mara, subject=ada, name="Dynamite", count=2)
    game.do("give", by=mara, subject=ada, item="Dynamite", count=1)
    game.do("give", by=mara, subject=ada, item="Dynamite", to=bo)
    assert (game[ada].items[1:], game[bo].items[1:]) == ((), (Item("Dynamite", 3),))
    game.refuses("no “Dynamite”", "give", subject=ada, item="Dynamite")
    game.refuses("not yours", "give", by=mara, subject=bo, item="Dynamite", to=ada)


def test_loot_leaves_a_foe_s_skill_and_a_ghost_behind(game, ada, hero):
    foe = game.foe(weapons=["starr-army"], bonus=3)
    game.do("pass_gear", subject=foe, to=ada)
    game.do("pass_gear", subject=hero("gunslinger"), to=ada)
    assert [(c.bonus, c.bonded) for c in game[ada].weapons] == [(0, False)] * 3
    game.refuses("nothing to pass on", "pass_gear", subject=foe, to=ada)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_appears_or_vanishes_as_it_changes_hands(game, seed):
    random, folk = Random(seed), [game.character(name) for name in "ABC"]

    def owned():
        items = [i.name for who in folk for i in game[who].items for _ in range(i.count)]
        guns = [(c.id, c.loaded) for who in folk for c in game[who].weapons]
        rounds = sum(sum(game[who].rounds.values()) for who in folk)
        return sorted(items), sorted(guns), rounds, sum(game[who].cents for who in folk)

    game.do("add_item", subject=folk[0], name="Candle", count=9)
    before, refused = owned(), 0
    for _ in range(40):
        kind, what = random.choice(
            [
                ("pass_gear", {}),
                ("give", {"item": "Candle", "count": random.randint(1, 12)}),
                ("give", {"weapon": "colt-navy"}),
                ("give", {"rounds": "pistol", "count": random.randint(1, 12)}),
                ("give", {"dollars": random.randint(1, 300) / 100}),
            ]
        )
        try:
            game.do(kind, subject=random.choice(folk), to=random.choice(folk), **what)
        except Refusal:
            refused += 1
        assert owned() == before
    assert refused < 40


def test_a_trip_to_the_store_is_one_line_of_the_story(game, mara, ada):
    game.edit(ada, cents=10_000)
    bought = [game.do("buy", subject=ada, item=key) for key in ("pistol-rounds", "sharps-rifle")]
    assert recap(game.log(mara), game.table.state).story == [" ".join(it.text for it in bought)]
