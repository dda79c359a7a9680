"""What reaches a character from a foe, Prep or an occupation (pp. 12-14, 75, 144-147)."""

from dataclasses import asdict

import pytest

from app.rules.common.recap import highlights
from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.dark_trails.model.book import Weapon
from app.rules.dark_trails.views.prep_forms import cautions
from tests.driver import notes

BLOCK = "Krebs: Init +1; Atk {}; AC 12; HD 3d8+3; hp 18; SV Fort +4, Ref +1, Will +1; Path POD{}."


@pytest.fixture
def bo(game):
    return game.character("Bo", weapons=())


def slain(game, attacks, more=""):
    [block] = read_stat_blocks(BLOCK.format(attacks, more))
    foe = game.do("add_creatures", items=[asdict(block)]).subject
    game.do("hurt", subject=foe, amount="18")
    return foe


def items(game, who):
    return [(item.name, item.count) for item in game[who].items]


@pytest.mark.parametrize(
    ("attack", "calibre", "ranges", "trait"),
    [
        ("shotgun +2 ranged (1d10)", "shotgun", (15, 30, 60), "double_barrel"),
        ("coach gun +2 ranged (1d10)", "shotgun", (15, 30, 60), "double_barrel"),
        ("old rifle +2 ranged (1d10)", "rifle", (50, 200, 600), "long"),
        ("revolver +2 ranged (1d10)", "pistol", (10, 20, 60), "single_action"),
        ("horn bow +2 ranged (1d6)", None, (30, 60, 90), "missile"),
        ("heavy crossbow +2 ranged (1d12)", None, (40, 80, 120), "slow"),
        ("tomahawk +2 melee (1d7) or tomahawk +2 ranged (1d7)", None, (10, 15, 20), "thrown"),
        ("salt maul +4 melee (1d8+2) or bite +1 melee (1d4)", None, None, None),
    ],
)
def test_a_looted_weapon_works_like_the_books(game, bo, attack, calibre, ranges, trait):
    game.do("pass_gear", subject=slain(game, attack), to=bo)
    [taken] = (carried.kind for carried in game[bo].weapons)
    assert (taken.calibre, taken.ranges) == (calibre, ranges)
    assert list(game[bo].rounds) == [calibre] * bool(calibre)
    assert "natural" not in taken.traits and (not trait or trait in taken.traits)


@pytest.mark.parametrize("attack", ["claw", "tail club", "maul", "saber teeth", "pistol whip"])
def test_what_is_part_of_a_foe_stays_with_it(game, bo, attack):
    foe = slain(game, f"{attack} +1 melee (1d4)")
    game.refuses("nothing to pass on", "pass_gear", subject=foe, to=bo)


def test_an_imported_or_prepared_shotgun_takes_shells(game):
    arrival = {"abilities": {}, "hp": 4, "weapons": [{"name": "Old shotgun", "damage": "d10"}]}
    assert list(game[game.do("import_characters", items=[arrival]).subject].rounds) == ["shotgun"]
    [(_, why)] = cautions(Weapon(name="Pa’s shotgun", damage={"firearms": "d10"}, load=2))
    assert "It would take pistol rounds. For shells" in why


def test_a_stat_blocks_gear_and_cash_are_looted_once(game, bo):
    foe = slain(
        game, "bite +1 melee (1d4)", "; ring of keys, 3 candles, 5 shotgun shells, $11 cash"
    )
    assert "Carries ring of keys" in game.screen(drawer="sheet", who=foe)
    cents = game[bo].cents
    game.do("pass_gear", subject=foe, to=bo)
    assert items(game, bo)[-2:] == [("Ring of keys", 1), ("Candles", 3)]
    assert (game[bo].cents - cents, game[bo].rounds) == (1100, {"shotgun": 5})
    assert "Shotgun shells × 5" in game.screen(drawer="sheet", who=bo)
    assert "Stat block" in game.screen(drawer="sheet", who=foe)
    game.refuses("nothing to pass on", "pass_gear", subject=foe, to=bo)


@pytest.mark.parametrize(
    ("row", "counts"),
    [(4, {6}), (26, range(1, 11)), (59, range(1, 5)), (65, range(1, 4)), (67, range(1, 11)),
     (94, range(1, 5))],
)  # fmt: skip
def test_counted_goods_are_counted(game, row, counts):
    found = [items(game, game.character(occupation=row))[-1] for _ in range(8)]
    assert all(count in counts and not name[0].isdigit() for name, count in found)
    assert max(count for _, count in found) > 1


def test_one_poultice_heals_d2(game, mara, ada):
    medic = game.character("Flo", mara, occupation=65)
    [(name, count)] = items(game, medic)
    game.do("hurt", subject=ada, amount="7")
    assert "Treat Ada" in game.screen(mara, drawer="give", of=medic, pick=f"item {name}")
    for _ in range(count):
        game.do("apply_poultice", by=mara, subject=medic, target=ada, effect=[2])
    assert (game[ada].hp, items(game, medic)) == (3 + 2 * count, [])
    game.refuses("no poultice", "apply_poultice", subject=medic, target=ada)
    game.do("line", text="give flo 2 poultices")
    game.do("apply_poultice", by=mara, subject=medic, target=ada)
    assert items(game, medic) == [(name, 1)]


@pytest.mark.parametrize(
    ("more", "on_the_ground"),
    [
        ({"on_hit": [{"damage": "d6", "kind": "fire"}]}, 0),
        ({"on_hit": [{"save": "ref", "dc": 9, "failed": [{"damage": "d6", "kind": "blast"}]}]}, 0),
        ({"on_hit": [{"gain": "on-fire"}]}, 0),
        ({"traits": ["thrown", "missile", "bursts"]}, 0),
        ({"on_hit": [{"damage": "d6", "kind": "poison"}]}, 1),
    ],
)
def test_what_bursts_or_burns_is_spent(game, bo, foe, more, on_the_ground):
    value = {"damage": {"blunt": "1"}, "traits": ["thrown", "missile"]} | more
    game.do("add_thing", kind="weapons", name="Jar", value=value)
    assert notes(game.do("set_weapon", subject=bo, add="jar", spare=2)) == "Jar: 2 in all"
    game.attack(bo, foe, attack=[5])
    assert [(jar.spare, jar.scattered) for jar in game[bo].weapons] == [(1, on_the_ground)]


def test_the_sheet_says_what_a_thing_does_and_where_it_is(game, bo, foe):
    knife = {"damage": {"piercing": "d6"}, "traits": ["thrown"], "plus": 1}
    game.do("add_thing", kind="weapons", name="Fang", value=knife)
    charm = {"modifiers": [{"when": ["ac"], "bonus": 1}]}
    game.do("add_thing", kind="items", name="Salt charm", value=charm)
    game.do("set_weapon", subject=bo, add="fang")
    game.do("add_item", subject=bo, name="Salt charm")
    sheet = game.screen(drawer="sheet", who=bo)
    assert "d6 +1, in hand" in sheet and "+1 to AC" in sheet
    game.attack(bo, foe, thrown=True, attack=[5])
    assert "d6 +1, dropped</small>" in game.screen(drawer="sheet", who=bo)


def arms(game, who):
    return [(held.kind.name, held.spare) for held in game[who].weapons]


@pytest.fixture
def bottles(game):
    value = {"damage": {"blunt": "1"}, "traits": ["thrown", "missile", "bursts"]}
    game.do("add_thing", kind="weapons", name="Fire bottle", value=value)


@pytest.mark.parametrize("way", ["body", "line", "chip", "sheet", "hand", "wagon"])
def test_a_name_gives_the_same_however_it_comes(game, mara, ada, bottles, way):
    bo = game.character("Bo", weapons=("longbow",))
    game.do("set_weapon", subject=bo, weapon="longbow", spare=0)
    had = items(game, bo)
    things = {"arrows": 5, "fire bottles": 2, "throwing knives": 2, "rifle rounds": 6}
    for name, count in things.items():
        if way == "body":
            foe = slain(game, "bite +1 melee (1d4)", f"; Gear: {count} {name}")
            game.do("pass_gear", subject=foe, to=bo)
        elif way == "line":
            game.do("line", text=f"give bo {count} {name}")
        elif way == "chip":
            game.do("give_loot", loot={"items": [f"{count} {name}"]}, subjects=[bo])
        elif way == "sheet":
            game.do("add_item", subject=bo, name=name, count=count)
        else:
            game.do("add_item", by=mara, subject=ada, name=name, count=count)
            written = game[ada].items[-1].name  # what a player writes down is only gear
            if way == "hand":
                game.do("give", subject=ada, item=written, to=bo)
            else:
                game.do("stow", subject=ada, item=written)
                game.do("unstow", subject=bo, item=written)
    # One of the knives is in hand.
    assert arms(game, bo) == [("Longbow", 5), ("Fire bottle", 2), ("Throwing knife", 1)]
    assert (game[bo].rounds, items(game, bo)) == ({"rifle": 6}, had)


def test_knives_are_given_and_handed_on_by_the_one(game, ada, bo):
    assert game.do("line", text="give bo a throwing knife").text == "Bo gets a Throwing knife."
    game.do("line", text="give bo 2 throwing knives")
    game.do("line", text="bo gives ada a throwing knife")
    assert (arms(game, bo), arms(game, ada)[-1]) == ([("Throwing knife", 1)], ("Throwing knife", 0))


def test_all_of_a_haul_is_named_and_none_is_had_twice(game, bo, bottles):
    attacks = "old rifle +2 ranged (1d10) or shortbow +1 ranged (1d6)"
    foe = slain(game, attacks, "; old rifle, 7 arrows, 2 fire bottles, a tin whistle, a comb, $3")
    assert "12 rifle rounds, Shortbow, Arrows × 7" in game.screen(drawer="give", of=foe)
    entry = game.do("pass_gear", subject=foe, to=bo)
    assert arms(game, bo) == [("Old rifle", 0), ("Shortbow", 7), ("Fire bottle", 2)]
    all_of_it = (
        "Old rifle, 12 rifle rounds, Shortbow, 7 arrows, Fire bottle × 2, Tin whistle, Comb and $3"
    )
    assert notes(entry).startswith(all_of_it)
    assert highlights([entry], "loot")[0].startswith(all_of_it)
