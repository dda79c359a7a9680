"""The fund, the wagon, their ledger, and days in town."""

import pytest

from app.rules.people.model import Person
from benchmarks.screens import buttons


def hire_lem(play):
    play.add(Person(id="lem", name="Lem", hired=True, wage=200))
    play.begin("Lem is hired")


def ledger(game):
    return [
        (line["text"], line["cents"], line["balance"]) for line in game.view()["fund"]["ledger"]
    ]


@pytest.mark.parametrize(
    ("typed", "cents"),
    [("$1,250.50", 125_050), (" 2.5 ", 250), (0.07, 7), ("$ 3", 300), (19.99, 1999)],
)
def test_money_is_typed_in_dollars(either, typed, cents):
    ada = either.character()
    either.edit(ada, dollars=typed)
    either.do("fund", dollars=typed)
    assert either[ada].cents == either["fund"].cents == cents


@pytest.mark.parametrize(
    ("typed", "words"),
    [("2,50", "must be a number"), ("1.234", "2 digits"), ("nan", "a number"), (0, "other than 0")],
)
def test_what_is_no_sum_is_refused(game, typed, words):
    game.refuses(words, "fund", dollars=typed)


def test_money_goes_in_and_out_and_every_cent_is_in_the_ledger(either):
    game, mara = either, either.join("Mara")
    ada, bo = game.character("Ada", mara), game.character("Bo")
    game.edit(ada, dollars=10)
    game.edit(bo, dollars=0)
    game.refuses(r"\$11.00, and Ada has \$10.00", "pay_in", by=mara, subject=ada, dollars=11)
    game.do("pay_in", by=mara, subject=ada, dollars=8)
    game.refuses(r"the fund has \$8.00", "draw_out", by=mara, subject=ada, dollars=9)
    game.refuses("not yours", "draw_out", by=mara, subject=bo, dollars=1)
    game.refuses("Only the judge", "fund", by=mara, dollars=100)
    game.do("draw_out", by=mara, subject=ada, dollars="0.99")
    game.do("spend_fund", by=mara, dollars=2, why="Lamp", keep=True)
    game.do("share_out")
    assert ledger(game) == [
        ("Ada pays in", 800, 800),
        ("Ada draws out", -99, 701),
        ("Lamp (Mara)", -200, 501),
        ("2 shares of $2.50", -500, 1),
    ]
    assert (game[ada].cents, game[bo].cents, game["fund"].wagon[0].name) == (549, 250, "Lamp")


def test_the_store_takes_the_funds_money(game, mara, ada):
    purse = game[ada].cents
    game.refuses(r"the fund has \$0.00", "buy", by=mara, subject=ada, item="soap", fund=True)
    game.do("fund", dollars=5)
    entry = game.do("buy", by=mara, subject=ada, item="soap", fund=True)
    assert "from the fund" in entry.text and game[ada].cents == purse
    assert game["fund"].cents == 500 + ledger(game)[-1][1] < 500


def test_things_and_weapons_pass_through_the_wagon_as_they_were(either):
    game, mara = either, either.join("Mara")
    ada, bo = game.character("Ada", mara), game.character("Bo", weapons=())
    weapon = game[ada].weapons[0]
    game.do("stock_wagon", by=mara, item="Torch", count=5)
    game.do("unstow", by=mara, subject=ada, item="Torch", count=3)
    game.do("stow", by=mara, subject=ada, item="Torch", count=1)
    game.do("stow", by=mara, subject=ada, **game.audience().stowable(ada)[0].fields)
    game.do("unstow", subject=bo, **game.audience().racked()[0].fields)
    game.refuses("no such weapon", "unstow", subject=bo, weapon=weapon.id)
    game.refuses("has no “Rope”", "unstow", subject=bo, item="Rope")
    assert (game[ada].weapons, game[bo].weapons) == ((), (weapon,))
    assert game["fund"].wagon[0].count == 3
    assert [load.count for load in game.audience().stowable(ada) if load.name == "Torch"] == [2]
    assert ledger(game)[1][0] == "Ada takes Torch × 3"


def test_rounds_pass_through_the_wagon(game, ada):
    held = game[ada].rounds["pistol"]
    game.do("stow", subject=ada, rounds="pistol")
    game.do("unstow", subject=ada, rounds="pistol", count=1)
    assert game[ada].rounds == {"pistol": 1} and game["rack"].rounds.get("pistol", 0) == held - 1


@pytest.mark.parametrize(("care", "healed"), [("night", 3), ("bed", 6), ("doctor", 9)])
def test_days_in_town_heal_by_the_book(game, care, healed):
    ada = game.character(hp=20)
    game.edit(ada, hp=1)
    game.do("days_in_town", days=3, care=care)
    assert game[ada].hp == 1 + healed
    assert game.audience().scene().time.startswith("Day 4")


def test_a_week_in_town_heals_1d3_in_brp(party):
    ada = party.character()
    party.do("hurt", subject=ada, amount=4)
    assert party.audience().healing_weeks(7) == [("Ada", 1)]
    party.do("days_in_town", days=7, effect=[2])
    assert party[ada].hp == 10


def test_the_bill_is_as_previewed_and_a_shortfall_has_three_answers(either):
    game = either
    ada, bo = game.character("Ada"), game.character("Bo")
    game.edit(ada, dollars=1)
    game.edit(bo, dollars=20)
    game.wait(game.table.arrange("join", hire_lem))
    game.do("fund", dollars=10)
    short = r"\$15.00, and the fund has \$10.00: \$5.00 short. It covers 3 days"
    assert game.audience().company.town_bill("5", "$0.50").total == 1500
    game.refuses(short, "days_in_town", days=5, lodging="0.50")
    game.refuses(r"purses hold only \$21.00", "days_in_town", days=50, lodging=1, short="purses")

    game.do("days_in_town", days=5, lodging="0.50", short="purses")
    assert (game[ada].cents, game[bo].cents) == (0, 1600)
    assert ledger(game)[-2:] == [
        ("Lodging for 2, 5 days", -500, 1000),
        ("Lem’s wage, 5 days", -1000, 0),
    ]
    game.do("days_in_town", short="owe")  # at the same rate
    assert game["fund"].cents == -300
    game.do("start_fight")
    game.refuses("End the fight first", "days_in_town")


@pytest.mark.parametrize(
    ("look", "words"),
    [
        ({"days": "3", "lodging": "$2"}, "$6.00 short. It covers 0 days."),
        ({"days": "0"}, "“Days” must be 1 or more."),
        ({"lodging": "cheap"}, "“Lodging” must be a number."),
    ],
)
def test_the_preview_says_what_is_wrong(either, look, words):
    either.character()
    assert words in either.screen(drawer="town", **look)
    assert all(name in either.screen(drawer=name) for name in ("fund", "seats"))


def test_a_brp_headstone_passes_gear_and_money_to_the_party(party):
    mara = party.join()
    ada = party.character(seat=mara)
    for line in ("give ada a lantern", "ada gets $2.50", "kill ada"):
        party.do("line", text=line)
    purse = party[ada].cents
    estate = party.screen(mara).partition("Pass on gear")[2].partition("</details>")[0]
    for command in buttons(estate, "do"):
        party.send(mara, command)
    fund = party.view()["fund"]
    assert fund["cents"] == purse >= 250
    assert [item["name"] for item in fund["wagon"]] == ["Lantern"]
