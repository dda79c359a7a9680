"""Lines that only BRP has. Ada has CON 12, POW 13, Qi 5 and 20 Qi points."""

import pytest

from tests.bar.table import read


@pytest.mark.parametrize(
    ("line", "points"),
    [("ada spends 5 qi", 15), ("ada +3 qi", 23), ("ada 2 qi", 22), ("set ada qi to 7", 7)],
)
def test_qi_means_the_points_and_leaves_the_rating(game, ada, line, points):
    game.do("line", text=line)
    assert (game.shown(ada)["qi"], game.shown(ada)["qi_points"]) == (5, points)


def test_the_qi_rating_is_set_by_that_name(game, ada):
    game.do("line", text="set ada qi rating to 9")
    assert game.shown(ada)["qi"] == 9


@pytest.mark.parametrize(
    ("line", "name", "chance"),
    [
        ("pow x3", "POW×3", 39),
        ("ada POW × 1 roll", "POW×1", 13),
        ("con x2 difficult ada", "CON×2", 12),
        ("POW×4", "POW×4", 52),
        ("pow x5", "Luck (POW×5)", 65),
        ("con vs 15", "CON against 15", 35),
        ("ada CON vs. POT 10", "CON against 10", 60),
        ("sneak", "Sneak", 10),
        ("ada sneaks", "Sneak", 10),
    ],
)
def test_a_call_is_rolled_at_its_chance(game, mara, ada, line, name, chance):
    assert name in read(game, line).sure.preview
    game.do("line", text=line)
    [call] = [piece for piece in game.table.state.values() if piece.KIND == "Question"]
    [roll] = game.do("answer", by=mara, question=call.id).rolls
    assert (roll.label, roll.against) == (name, chance)


def test_only_a_plain_number_is_resisted(game, ada):
    game.refuses("a plain number", "line", text="con vs 2d6")


def test_the_party_keeps_a_stash(game, ada):
    assert game.do("stock_wagon", item="Rope").text == "The judge puts Rope in the stash."


@pytest.mark.parametrize(
    ("bought", "name", "key", "percent"),
    [
        ("a shotgun", "Shotgun", "shotgun", 30),
        ("a sawn-off shotgun", "Sawn-off shotgun", "shotgun", 30),
        ("a Webley revolver", "Webley revolver", "pistol", 20),
        ("2 rifles", "Rifle", "rifle", 25),
    ],
)
def test_a_bought_weapon_is_fired_and_handed_on(game, ada, foe, bought, name, key, percent):
    game.do("line", text="ada gets $50")
    bo = game.character("Bo")
    game.do("line", text=f"ada buys {bought} for $20")
    held = game[ada].weapons[-1]
    assert (held.kind.name, game.chance(ada, held.kind.skill)) == (name, percent)
    assert game[ada].gear == ("Rifle" if key == "rifle" else "")  # the second is a spare
    game.do("attack", subject=ada, target=foe, weapon=key, attack=[90])
    game.do("line", text=f"ada gives bo the {name}")
    assert (game[bo].weapons[-1].kind.name, game[ada].gear) == (name, "")
    assert (held in game[ada].weapons) == (key == "rifle")


def test_a_weapon_written_into_the_wagon_comes_out_as_one_and_its_shells_do_not(game, ada):
    for item in ("shotgun", "Shotgun shells"):
        game.do("stock_wagon", item=item)
        game.do("unstow", subject=ada, item=item)
    assert (game[ada].weapons[-1].id, game[ada].gear) == ("shotgun", "Shotgun shells")


def test_spares_are_given_before_the_weapon_in_hand(game, ada):
    bo = game.character("Bo")
    game.do("line", text="ada gets 4 clubs")
    assert game.do("line", text="ada gives bo a club").text == "Ada gives the club to Bo."
    assert (game[ada].weapons[-1].id, game[ada].gear) == ("club", "Club × 2")
    assert (game[bo].weapons[-1].id, game[bo].gear) == ("club", "")
    game.refuses("fewer than that", "line", text="ada gives bo 4 clubs")
    game.do("line", text="ada gives bo 3 clubs")
    assert (len(game[ada].weapons), game[ada].gear, game[bo].gear) == (1, "", "Club × 3")


@pytest.mark.parametrize("name", ["chain", "chain mail", "a suit of chainmail", "chain armour"])
def test_bought_armour_is_worn_and_handed_on(game, ada, name):
    bo = game.character("Bo")
    for line in ("gets $50", "gets a gold chain", f"buys {name} for $10", "gets a helmet"):
        game.do("line", text=f"ada {line}")
    assert (game[ada].wears, game[ada].helmet, game[ada].gear) == ("chain", True, "Gold chain")
    assert "wears chain already" in str(game.do("line", text="ada buys hard leather for $1"))
    game.do("line", text="ada gives bo the chain")
    assert (game[ada].wears, game[bo].wears) == ("none", "chain")


def test_a_called_modifier_changes_the_roll_and_not_the_rating(game, mara, ada):
    game.rate(ada, "Listen", 70)
    game.do("line", text="ada listen difficult -10%")
    assert "Difficult, −10%" in game.screen(mara)
    [call] = [piece for piece in game.table.state.values() if piece.KIND == "Question"]
    assert game.do("answer", by=mara, question=call.id).rolls[0].against == 25
    assert game.do("line", text="ada listen +5% now").rolls[0].against == 75
    assert game.chance(ada, "listen") == 70


def test_a_new_rating_logs_the_old(game, ada):
    assert game.do("line", text="ada sword 45%").text == "Ada: Sword 60% to 45%."
    assert game.do("line", text="ada gains 3% sword").text == "Ada: Sword 45% to 48%."


def test_the_opponent_rolls_too(game, ada):
    game.character("Bo", skills={"spot-hidden": 55})
    game.do("add_person", name="Mrs Quill")
    rolls = game.do("line", text="ada sneak vs bo spot hidden").rolls
    assert [(roll.label, roll.against) for roll in rolls] == [("Sneak", 10), ("Spot Hidden", 55)]
    rolls = game.do("line", text="ada fast talk vs mrs quill psychology").rolls
    assert [roll.label for roll in rolls] == ["Fast Talk", "Psychology"]
    assert game.do("line", text="ada pow vs bo siz").rolls[0].against == 55
    assert "Mrs Quill’s POW" in game.do("line", text="ada pow vs quill").text


def test_a_weapon_s_chip_asks_who_gets_it(game, ada):
    for words in ("shotgun", "Rifle", "dagger", "pistol", "flak jacket"):
        chip = game.audience().chip(words, "judge")
        assert chip.sort == "item" and chip.id
        assert read(game, f"give {words} ").offers[0].preview == f"Ada gets {words.capitalize()}."
    assert game.audience().chip("shotgun roll", "judge").sort == "check"


def test_the_story_of_a_fight_names_a_foe_who_yielded_in_it(game, ada, foe):
    game.foe("Thug")
    stories = []
    for lines in (("fight", "thug yields"), ("fight",)):
        for line in lines:
            game.do("line", text=line)
        stories.append(str(game.do("end_fight").results[0].highlights))
    assert "against Ghoul and Thug." in stories[0] and "against Ghoul." in stories[1]
