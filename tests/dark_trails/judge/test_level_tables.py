"""Reading a class's table, in the layouts that books and spreadsheets give it."""

import json
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.routers.imports import decoded
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.importers.levels import read_levels

INPUTS = Path(__file__).parents[2] / "inputs/levels"


def read(text):
    return [row.model_dump(exclude_defaults=True) for row in read_levels(text)]


def as_expected(text, name):
    wanted = json.loads((INPUTS / f"{name}.expected.json").read_bytes())["levels"]
    assert [row.model_dump(include=set(wanted[0])) for row in read_levels(text)] == wanted


@pytest.mark.parametrize("file", ["dowser.txt", "mule-skinner.csv"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
def test_the_samples_in_any_encoding(file, encoding):
    text = (INPUTS / file).read_text("utf-8-sig").replace("\n", "\r\n")
    as_expected(decoded(text.encode(encoding)), Path(file).stem)


@pytest.mark.parametrize("width", [1, 17, 30, 45, 72, 5000])
def test_wrapped_at_any_width(width):
    text = (INPUTS / "dowser.txt").read_text("utf-8")
    whole = {"width": width, "break_long_words": False}
    as_expected(textwrap.fill(text, **whole), "dowser")
    as_expected("\n".join(textwrap.fill(line, **whole) for line in text.splitlines()), "dowser")


def test_the_class_die_and_action_dice_are_read():
    sixth = read((INPUTS / "dowser.txt").read_text("utf-8"))[5]
    assert (sixth["die"], sixth["action_dice"]) == (8, (20, 14))


THIRD = {"level": 3, "attack": 2, "crit_die": 10, "ref": 1, "fort": 2, "will": 0}
LAYOUTS = {
    "markdown": "| Level | Attack | Crit Die/Table | Ref | Fort | Will |\n|--|--|--|--|--|--|\n"
    "| **3** | +2 | 1d10/III | +1 | +2 | +0 |",
    "a web page": "Lvl\tAtk\tCrit\tFort Save\tRef Save\tWill Save\n3rd\t+2\td10\t+2\t+1\t0",
    "a spreadsheet": "Will,Fort,Ref,Crit,Attack,Level\n0.0,2.0,1.0,d10,2.0,3.0",
    "on its side": "Level,3\nAttack bonus,2\nCrit die,10\nReflex,1\nFortitude,2\nWillpower,0",
    "a cell to a line": "LEVEL\n\nATTACK BONUS\n\nCRIT DIE\n\nREF\n\nFORT\n\nWILL\n\n"
    "3\n\n+2\n\nd10\n\n+1\n\n+2\n\n0\n\n31",
    "columns of no use": "Table 1-9: Brawler by level\nLevel Attack Crit Die/Table Threat Range "
    "Grudge Points Ref Fort Will\n3 +2* 1d10/IV 19-20 4 +1 +2 +0\n* Only when sober.",
    "two lines of heading": "The Drover\nAttack Crit\nLevel Bonus Die/Table Ref Fort Will\n"
    "3 + 2 1d10 / II +1 +2 +0",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts(layout):
    assert read(LAYOUTS[layout]) == [THIRD]


def test_a_deed_die_spells_and_titles_before_the_numbers():
    deeds = "Level Attack (Deed Die) Action Dice Ref\n7 +d10+1 1d20+1d20 +2\n8 +d10+2 2d20+1d14 +3"
    assert read(deeds)[1] == {
        "level": 8, "attack": 2, "die": 10, "action_dice": (20, 20, 14), "ref": 3,
    }  # fmt: skip
    spells = "Level Title Known Spells Max Spell Level Will\n3 Hedge witch 6 2 +2\n4 - 7 2 +3"
    assert read(spells) == [
        {"level": 3, "title": "Hedge witch", "powers": 6, "will": 2},
        {"level": 4, "powers": 7, "will": 3},
    ]
    by_level = (
        "Level Attack Will Spells Known by Level\n1 2 3 4 5\n1 +0 +1 4 - - - -\n2 +1 +1 5 - - - -"
    )
    assert [(row["attack"], row["powers"]) for row in read(by_level)] == [(0, 4), (1, 5)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A wolf howls.", "No table of levels"),
        ("Level Attack Ref\n3 +1 +1\n4 +1\n5 +2 +2\n6 +2 +2", "Level [45] is missing"),
        ("Level;Attack;Ref\n3;lots;1", "“lots” as its attack"),
        ("Level;Attack;Ref;Will\n#N/A;1;1;1\n4;2;1;1", "“#N/A” where its level"),
        ("Level;Attack;Ref\n3;1;1\n3;2;1", "there twice"),
        ("Level;Attack;Action dice\n3;1;1d21", "d21 is not on the dice chain"),
    ],
)
def test_a_mistake_is_named(text, words):
    with pytest.raises(Refusal, match=words):
        read_levels(text)


WORDS = (
    "Level",
    "Crit",
    "Die",
    "Title",
    "Ref",
    "Attack",
    "1",
    "2",
    "+1",
    "d8",
    "-",
    ";",
    "\n",
    '"',
)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(WORDS), max_size=30))
def test_any_text_is_read_or_refused(words):
    try:
        assert read_levels(" ".join(words))
    except Refusal as refusal:
        assert str(refusal)


def test_a_previews_items_are_added_unchanged_and_travel_in_the_adventures_file(server, judge):
    items = judge.post(
        f"{judge.api}/previews/levels", content=(INPUTS / "mule-skinner.csv").read_bytes()
    ).json()["items"]
    judge.do("add_levels", items=items[2:], **{"class": "gunslinger"})
    judge.do("add_levels", items=items, name="Mule skinner", hit_die=10)
    other = server.campaign()
    file = judge.get(f"{judge.api}/adventures/own-pack").content
    other.post(f"{other.api}/adventures", content=file).raise_for_status()
    for class_id in ("gunslinger", "mule-skinner"):
        who = other.character("Cy", more={"class": class_id, "level": 7})
        assert other.find(who)["saves"] == {"ref": 3, "fort": 5, "will": 2}
