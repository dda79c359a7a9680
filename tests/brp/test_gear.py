"""Buying and handing over gear, and its following a rename in Prep."""

import pytest

from app.rules.brp.calc.weapon_names import as_spare, weapon_called
from app.rules.brp.model.pieces import Carried


def rename(game, thing, name):
    game.do("save_thing", thing=thing, revision=game[thing].revision, value={"name": name})


def test_a_player_buys_a_weapon_and_hands_it_over(game, mara, ada):
    bo, rifle = game.character("Bo"), {"by": mara, "subject": ada, "item": "Rifle"}
    game.refuses("Ada has .0.00", "buy", **rifle, dollars=20)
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
