"""The judge's typed lines."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.rules.core.refusal import Refusal
from app.rules.dark_trails.commands.judge.command_bar import TypedLine


@pytest.fixture
def cole(game):
    return game.foe("Cole Younger")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("3d6", {"type": "roll", "hidden": False}),
        ("/h d20+1d", {"type": "roll", "hidden": True}),
        ("say Draw!", {"type": "say", "text": "Draw!"}),
        ("grit 12 all", {"type": "call", "test": "grit", "dc": 12, "subjects": ()}),
        ("grit 3 hd now", {"type": "call", "hit_dice": 3, "now": True}),
        ("luck lowest", {"type": "call", "who": "lowest_luck"}),
        ("Reflex DC 15 front", {"test": "ref", "dc": 15, "who": "front_rank"}),
        ("cole -2", {"type": "hurt", "amount": "2"}),
        ("Cole −1d6", {"type": "hurt", "amount": "d6"}),
        ("young +3", {"type": "heal", "amount": "3"}),
        ("cole +1d", {"type": "add_condition", "steps": 1, "until": "used"}),
        ("cole stunned 2", {"condition": "stunned", "length": 2, "unit": "rounds"}),
        ("cole on fire", {"condition": "on-fire", "length": None}),
        ("cole high ground", {"condition": "high-ground"}),
        ("cole knocked out 2 hours", {"condition": "knocked-out", "length": 2, "unit": "hours"}),
        ("cole low spirits", {"condition": "gloomy"}),
        ("cole full hp 9", {"type": "edit"}),
        ("cole -1d8+1d4", {"type": "hurt", "amount": "d8+d4"}),
        ("2 weeks", {"type": "advance_clock", "length": 14, "unit": "days"}),
        ("rest 3 nights", {"type": "rest", "days": 3, "care": "night"}),
        ("bed rest 1 week", {"type": "rest", "days": 7, "care": "bed"}),
        ("2 mad acolytes", {"name": "Mad acolyte"}),
        ("cole half cover", {"type": "describe", "cover": "half"}),
        ("cole hex", {"type": "give_chips", "chip": "hexes"}),
        ("cole hp 3", {"type": "edit"}),
        ("40 ft", {"type": "set_distance", "feet": 40}),
        ("2 hours", {"type": "advance_clock", "length": 2, "unit": "hours"}),
        ("20 zombies", {"type": "add_foe", "name": "Zombie", "count": 20}),
        ("2 wolves bite +2 1d6 hidden", {"name": "Wolf", "attack": "Bite", "hidden": True}),
        (
            "3 gunmen ac 12 hp 2d6 colt-navy +1",
            {"name": "Gunman", "ac": 12, "hp": "2d6", "weapons": ("colt-navy",), "bonus": 1},
        ),
        ("+1 cole younger", {"type": "reinforce", "count": 1}),
        ("fight", {"type": "start_fight"}),
        ("undo", {"type": "undo"}),
    ],
)
def test_a_line_stands_for_a_command(game, cole, line, meant):
    assert meant.items() <= vars(TypedLine(text=line).meant(game.table.state)).items()


def test_a_line_is_carried_out_with_its_table_dice_and_can_be_undone(game, cole):
    assert game.do("line", text="cole -1d6", damage=[4]).type == "hurt"
    assert game[cole].hp == 46
    game.do("line", text="undo")
    assert game[cole].hp == 50


def test_a_players_name_calls_on_their_whole_hand(game, mara, ada):
    bo, _ = game.character("Bo", mara), game.character("Cy")
    assert [roll.subject for roll in game.do("line", text="fort 10 mara now").rolls] == [ada, bo]


def test_a_character_called_will_can_be_hurt(game):
    will = game.character("Will Harlow")
    game.do("line", text="will -2")
    assert game[will].hp == 8


def test_an_unclear_line_is_refused_with_help(game, mara, cole):
    game.gang()
    game.refuses("could be Zombie 1, Zombie 2 or Zombie 3", "line", text="zombie -2")
    game.refuses("Nobody here is called “jesse”", "line", text="jesse -2")
    game.refuses("Try “grit 12 all”", "line", text="howdy")
    game.refuses("“How many” must be 250 or less", "line", text="9999 rats")
    game.refuses("Only the judge", "line", by=mara, text="cole -2")


@pytest.mark.parametrize("slip", ["ac ten", "ac", "hp", "AC twelve", "hd two", "1d6"])
def test_a_slip_is_never_part_of_a_name(game, slip):
    game.refuses(f"Could not read “{slip}”", "line", text=f"2 rats {slip}")


def test_a_length_of_time_is_never_a_foe(game):
    game.refuses("does not count “seconds”", "line", text="10 seconds")


WORDS = "cole grit say /h 0 3 +1 -2 -1d d6 2d0 ac hp hd 999999 wolves club hidden prone ft ; ( ²"


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=6).map(" ".join))
def test_any_line_gives_a_command_or_a_refusal(game, cole, line):
    try:
        assert TypedLine(text=line).meant(game.table.state).type != "line"
    except Refusal as refusal:
        assert str(refusal)


def test_typed_damage_is_never_dropped_for_the_books(game):
    game.do("line", text="1 thug knife +1 2d6")
    game.do("line", text="1 gunman colt-navy +1 1d8")
    thug, gunman = (game[foe["id"]].weapons[0] for foe in game.view()["foes"])
    assert (*thug.kind.damage.values(), gunman.id) == ("2d6", "colt-navy")
    game.refuses("Colt Navy does d8, not 3d6", "line", text="1 gunman colt-navy +1 3d6")
