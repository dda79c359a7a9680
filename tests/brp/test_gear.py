"""Buying and handing over gear, and its following a rename in Prep."""

import pytest

from app.rules.brp.calc.weapon_names import as_spare, weapon_called
from app.rules.brp.model.pieces import Carried


def rename(game, thing, name):
    game.do("save_thing", thing=thing, revision=game[thing].revision, value={"name": name})


def test_a_player_buys_a_weapon_and_hands_it_over(game, mara, ada):
    bo, rifle = game.character("Bo"), {"by": mara, "subject": ada, "item": "Rifle"}
    game.refuses("Ada has .0.00", "buy", **rifle, dollars=20)
    game.refuses("“Price for all” must be more", "buy", **rifle, dollars=0)
    game.do("line", text="ada gets $50")
    assert game.do("buy", **rifle, dollars=20).text == "Ada buys Rifle for $20.00."
    game.do("count_shots", subject=ada, weapon="rifle", shots=3)
    game.refuses("takes two", "give", **rifle, to=ada)
    game.do("give", **rifle, to=bo)
    assert (game[ada].cents, game[bo].weapons[-1].shots) == (3000, 3)
    game.refuses("no “Rifle”", "give", **rifle, to=bo)


def test_gear_follows_its_item_on_sheets_and_in_the_stash(game, ada):
    cord = game.do("add_thing", kind="items", name="Cord").subject
    knife = game.do("add_thing", kind="items", name="Silver dagger").subject
    game.do("describe", subject=ada, gear="Rope, cord x2; Cordial")
    game.do("line", text="give ada the silver dagger")
    game.do("stock_wagon", item="Cord")
    rename(game, knife, "Moon’s tooth")
    for typed in ("Rope", "Rope,", "Rope of sand"):
        rename(game, cord, typed)
    assert game[ada].gear == "Rope, Rope of sand × 2; Cordial"
    assert game[ada].weapons[-1].kind.name == "Moon’s tooth"
    assert game["fund"].wagon[0].name == "Rope of sand"
    game.refuses("used by Ada", "remove_thing", thing=cord)
    game.do("undo_prep", anyway=True)
    assert game[ada].gear == "Rope, cord x2; Cordial"


def test_changing_armour_swaps_it_with_the_gear(game, ada):
    game.do("line", text="ada gets $3")
    for item in ("Hard leather", "Bulletproof vest", "Helmet"):
        game.do("buy", subject=ada, item=item, dollars=1)
    game.do("equip", subject=ada, armour="vest", helmet=False)
    assert (game[ada].wears, game[ada].gear) == ("vest", "Hard leather\nHelmet")
    game.do("equip", subject=ada, armour="vest", helmet=True)
    game.do("give", subject=ada, item="Bulletproof vest", to=game.character("Bo"))
    assert (game[ada].wears, game[ada].gear) == ("none", "Hard leather")


@pytest.mark.parametrize("state", [{"broken": True}, {"wear": 4}, {"shots": 1}, {}])
def test_a_weapon_is_written_down_with_its_state(state):
    held = Carried("dagger" if "wear" in state else "shotgun", **state)
    assert weapon_called(as_spare(held)) == held


def test_a_spare_is_handed_on_and_taken_up_as_it_was(game):
    al, bo = (game.character(name, weapons=["shotgun"]) for name in ("Al", "Bo"))
    game.do("count_shots", subject=al, weapon="shotgun", shots=2)
    game.do("give", subject=al, item="Shotgun", to=bo)
    assert game[bo].gear == "Shotgun (2 shots)"
    game.do("equip", subject=bo, drop="shotgun")
    game.do("line", text="bo gives al the shotgun")
    game.do("equip", subject=bo, take="shotgun")
    assert (game[bo].gear, game[al].weapons[0].shots) == ("", 2)
    game.do("give", subject=al, item="Shotgun", to=bo)
    game.do("equip", subject=bo, drop="shotgun")
    game.do("equip", subject=bo, take="shotgun")
    assert (game[bo].gear, game[bo].weapons[0].shots) == ("", 2)


def test_a_weapon_that_makes_way_goes_under_gear(game):
    al = game.character("Al", weapons=[])
    game.do("line", text="al gets $9")
    for item in ("Old rifle (broken)", "Long rifle"):
        entry = game.do("buy", subject=al, item=item, dollars=1)
    assert game[al].gear == "Old rifle (broken)" and "goes under gear" in str(entry)
    game.do("equip", subject=al, take="rifle")
    assert game[al].gear == "Old rifle (broken)\nLong rifle"
    game.do("buy", subject=al, item="Sabre (broken)", dollars=1)
    game.do("describe", subject=al, gear="Cutlass")
    assert game.do("equip", subject=al, take="broadsword").text == "Al takes up: Cutlass."
    assert game[al].gear == "Sabre (broken)"


@pytest.mark.parametrize(
    ("bought", "written"),
    [("Rope, 50 ft", "Rope – 50 ft"), ("1,000 nails",) * 2, ("Kit (pins, thread)",) * 2],
)
def test_one_purchase_is_one_thing_and_other_lines_stay(game, ada, bought, written):
    bo = game.character("Bo")
    game.do("line", text="ada gets $1")
    game.do("describe", subject=ada, gear="Chain\n\nLamp, oil")
    game.do("buy", subject=ada, item=bought, dollars=1)
    for item in (bought, "Lamp"):
        game.do("give", subject=ada, item=item, to=bo)
    assert (game[ada].gear, game[bo].gear) == ("Chain\n\noil", f"{written}\nLamp")


def test_gear_follows_a_new_name_with_a_comma(game, ada):
    idol = game.do("add_thing", kind="items", name="Idol").subject
    game.do("describe", subject=ada, gear="Idol, rope")
    rename(game, idol, "Idol of Ys, cracked")
    assert game[ada].gear == "Idol of Ys – cracked, rope"
    rename(game, idol, "Shard")
    assert game[ada].gear == "Shard, rope"


def test_what_goes_with_a_weapon_is_no_weapon():
    gear = ("Ammo for the rifle", "Oil for my pistol", "Shells, shotgun", "Toy pistol")
    assert not any(map(weapon_called, gear))
    assert all(map(weapon_called, ("Rifle for hunting", "Rifle with 20 rounds", "Sword of Ys")))
