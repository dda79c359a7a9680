"""What the one grammar does in each game, and what it keeps from the players."""

import re
from contextlib import closing

import pytest

from app.rules.common.recap import recap
from tests.bar.table import read
from tests.brp.party import Party
from tests.driver import Driver


@pytest.fixture(params=[Driver, Party])
def game(request, campaigns):
    with closing(request.param(campaigns, 1)) as game:
        yield game


def test_several_deeds_are_one_entry_and_one_undo(game, ada):
    before, head = dict(game.table.state), game.table.history.head
    game.do("line", text="ada takes 2 and is stunned for 2 rounds, give her $5 and a brass key")
    now, was = game[ada], before[ada]
    assert (now.hp, now.cents, len(now.conditions)) == (was.hp - 2, was.cents + 500, 1)
    assert "Brass key" in repr(now) and game.table.history.head == head + 1
    game.do("undo")
    assert game.table.state == before


def test_a_hidden_foe_among_the_targets_stays_hidden(game, mara, ada):
    lurker = game.foe("Lurker", hidden=True)
    entry = game.do("line", text="the lurker and ada take 2")
    assert game[lurker].hp == 48 and "Lurker" not in repr(entry.seen_by(game[mara]))


def test_people_come_change_and_go(game, ada):
    tansy = game.do("add_person", name="Tansy Orr", known=False).subject
    for line in ("meet tansy", "tansy is friendly"):
        game.do("line", text=line)
    assert (game[tansy].known, game[tansy].attitude) == (True, "friendly")
    game.do("line", text="draw on tansy")
    assert game[tansy].fighter
    game.do("line", text="tansy yields")
    assert not game[tansy].fighter


def test_a_name_is_found_as_an_english_keyboard_spells_it(game):
    spelt = {
        "Ælfrida": "aelfrida", "Œnone": "oenone", "Søren": "soren", "Weiß": "weiss",
        "Łucja": "lucja", "Guðrún": "gudrun", "Þóra": "thora", "Đinh": "dinh",
    }  # fmt: skip
    for name, typed in spelt.items():
        who = game.character(name)
        assert read(game, f"{typed} takes 3").sure.affects == (who,)


def test_a_hireling_takes_no_share_unless_named(game, ada):
    game.do("hire", person=game.do("add_person", name="Lem").subject)
    award = "2 qi" if isinstance(game, Party) else "2 xp"
    for line in (f"everyone {award}", "split $10", "everyone gets $5"):
        assert read(game, line).sure.affects == (ada,), line
    for line in (f"ada and lem gain {award}", "split $10 between ada and lem", "everyone takes 1"):
        assert len(read(game, line).sure.affects) == 2, line


def test_a_thing_may_come_before_whoever_gets_it(game, ada):
    bo = game.character("Bo")
    assert read(game, "give brass key ada").sure.affects == (ada,)
    assert read(game, "give a rope ada and bo").sure.affects == (ada, bo)


def test_a_prepared_thing_can_be_given_whatever_its_name(game, ada):
    game.foe("Wolf")
    for name in ("Wolf pelt", "Lucky 7", "Letter from Ada", "Ada’s luck", "Sword and board"):
        game.do("add_thing", kind="items", name=name, value={})
        assert read(game, f"give {name}").offers[0].preview == f"Ada gets {name}."
        assert read(game, f"give {name} ada").sure.preview == f"Ada gets {name}."


def test_a_chip_has_a_sort(game, ada):
    sorts = {"3 bandits": "foes", "2d6 fire": "dice", "d4": "dice", "$5": "money", "Tansy": None}
    own = {"Spot": "check", "Stress 0/1d6": "check"}
    sorts |= own if isinstance(game, Party) else {"Reflex 12": "check", "2 xp": "xp"}
    assert {line: read(game, line).sort for line in sorts} == sorts


@pytest.mark.parametrize(
    ("line", "fate"),
    [
        ("ada takes 90 from a falling chandelier", "Killed by a falling chandelier"),
        ("the dynamite does 90 to ada", "Killed by the dynamite"),
        ("ada dies of thirst", "Died of thirst"),
        ("kill ada", "Killed"),
    ],
)
def test_a_death_keeps_its_cause(game, ada, line, fate):
    game.do("line", text=line)
    if game[ada].alive:  # in BRP the dying last out the round
        game.do("line", text="1 hour anyway")
    assert game[ada].fate == fate and not getattr(game[ada], "body", False)


def test_days_in_town_pay_the_wages(game, ada):
    game.do("add_person", name="Lem Pike")
    for line in ("the fund gets $10", "hire lem for $1"):
        game.do("line", text=line)
    assert game.do("line", text="3 days in town").text == "3 days in town, for $3.00."


def test_a_gun_and_its_rounds_can_be_used(game, ada):
    if isinstance(game, Party):
        game.do("line", text="give ada a revolver")
        assert game[ada].weapons[-1].id == "pistol"
        return
    game.do("line", text="give ada a colt navy")
    had = game[ada].rounds["pistol"]
    game.do("line", text="give ada 12 bullets and 6 pistol rounds")
    assert game[ada].rounds["pistol"] == had + 18


@pytest.mark.parametrize("line", ["moth 2 -2", "moth 2 takes 2", "hit moth 2 for 2", "swarm 2 -2"])
def test_any_word_of_a_gangs_name_goes_with_a_number(campaigns, line):
    with closing(Driver(campaigns, 1)) as game:
        gang = game.gang("Moth swarm", 3, hp=9)
        game.do("line", text=line)
        assert [game[one].hp for one in gang] == [9, 7, 9]


def test_metres_are_never_taken_for_minutes(campaigns):
    with closing(Party(campaigns, 1)) as game:
        game.character("Ada")
        assert len(read(game, "20 m").offers) == 2
        game.do("line", text="1 ghoul")
        game.do("start_fight")
        assert read(game, "20 m").sure.preview == "Set the sides 20 m apart."


def test_a_run_is_both_moves_at_once(game, ada):
    brp, foe = isinstance(game, Party), game.do("line", text="1 bear").subject
    game.do("line", text="200 metres" if brp else "200 ft")
    game.do("start_fight")
    assert "Run at Ada" in game.screen()
    game.do("move", subject=ada, target=foe, run=True)
    assert game[ada].advanced == (30 if brp else 60)


def test_dice_count_creatures_only_in_the_plural(game, ada):
    assert [read(game, line).sort for line in ("1d3 bandits", "1d3 bandit")] == ["foes", "dice"]
    game.do("line", text="1d3+3 bandits")
    assert 4 <= sum(piece.KIND == "Foe" for piece in game.table.state.values()) <= 6


def test_a_prepared_chart_is_rolled_by_its_name(game):
    game.do("add_thing", kind="charts", name="Lake rumours", value={"rows": ["Bells.", "Bells."]})
    assert game.do("line", text="roll on lake rumours").text == "Lake rumours: Bells."


def test_pounds_are_money_and_no_wound(game, ada):
    before = game[ada]
    game.do("line", text="give ada £5")
    assert (game[ada].cents, game[ada].hp) == (before.cents + 500, before.hp)


def test_healing_the_unhurt_edits_nothing(game, ada):
    assert game.do("line", text="heal ada to full").text == "Ada has full HP already."


def test_healing_a_foe_to_full_does_not_tell_players_what_it_had_left(game, mara):
    foe = game.foe("Lurker", hp=90)
    game.do("hurt", subject=foe, amount=37)
    healed, again = (game.do("line", text="heal lurker to full") for _ in range(2))
    assert game[foe].hp == 90
    seen = healed.seen_by(game[mara])
    assert seen is None or not re.search("37|53|90", f"{seen.summary} {seen.results[0].notes}")
    assert again.seen_by(game[mara]) is None


def test_a_row_s_chips_are_its_plain_words_and_the_judge_s_buttons(game, mara):
    rows = ["[[2 bandits]] wait."] * 2
    game.do("add_thing", kind="charts", name="Road", value={"rows": rows})
    entry = game.do("roll_chart", chart="road", hidden=True)
    assert (entry.text, entry.charts[0].chips) == ("Road: 2 bandits wait.", ["2 bandits"])


def test_purchases_are_one_line_of_the_story_and_no_loot(game, mara, ada):
    game.do("line", text="give ada $9")
    for line in ("ada buys a locket for $2", "ada buys a map for $1"):
        game.do("line", text=line)
    night = recap(game.log(mara), game.table.state)
    [trip] = night.story
    assert "Locket" in trip and "Map" in trip and "$2.00" in trip
    assert night.loot == ["$9.00 for Ada"]
