"""Buying and handing over gear, and its following a rename in Prep."""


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
