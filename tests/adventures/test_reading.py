"""Reading a whole adventure from text: samples, other layouts, and that no word is lost."""

import json
import re
from pathlib import Path
from textwrap import fill

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.games import GAMES
from app.rules.importers.adventures.reader import read_adventure

SAMPLES = Path(__file__).parents[1] / "inputs" / "adventures"
TEXTS = sorted([*SAMPLES.glob("*.md"), *SAMPLES.glob("*.txt")])
WOLF = "Init +2; Atk bite +3 melee (1d6); AC 13; HD 2d8; hp 9; MV 40'; SV Fort +2, Ref +3, Will +0."
SEEN = "A cold wind comes out of the shaft, and somewhere far below a bell is ringing slowly."
RULED = "The ladder is rotten, so whoever climbs it must make a DC 12 Reflex save or fall."


def read(text, system="dark-trails"):
    return read_adventure(text, GAMES[system], {}).model_dump(mode="json")


def facts(adventure):
    """Names compare without case, and passages by their first five words."""

    def first_words(passage):
        return passage and re.findall(r"\w+", " ".join(passage.split()[:5]))

    return {
        "name": adventure["name"].casefold(),
        "scenes": [
            (it["name"].casefold(), first_words(it["read_aloud"]), it["checks"], it["foes"])
            for it in adventure["scenes"]
        ],
        "creatures": [(it["name"], it["ac"], it["hit_dice"]) for it in adventure["creatures"]],
        "charts": [(it["name"].casefold(), it["rows"]) for it in adventure["charts"]],
    }


def expected(sample):
    return facts(json.loads(sample.with_suffix(".expected.json").read_text("utf-8")))


def rewrapped(text, width):
    """As an editor would, which leaves headings and tables alone."""
    return "\n".join(
        line
        if line.startswith(("#", "|"))
        else fill(line, width, subsequent_indent="> " * line.startswith(">"))
        for line in text.splitlines()
    )


@pytest.mark.parametrize("sample", TEXTS, ids=lambda path: path.name)
def test_the_samples_read_rightly_however_they_are_wrapped(sample):
    text = sample.read_text("utf-8")
    copies = [text, text.replace("\n", "\r\n"), text.replace("\n", "  \n")]
    if sample.suffix == ".md":
        copies += [rewrapped(text, width) for width in (48, 60, 72, 100)]
    else:
        copies += [text.replace("\n", "\n\n"), rewrapped(text, 44)]
    for number, copy in enumerate(copies):
        assert facts(read(copy)) == expected(sample), number


@pytest.mark.parametrize(
    "passage",
    [
        f"> {SEEN}",
        f"*{SEEN}*",
        f"_{SEEN}_",
        f"“{SEEN}”",
        f"Read aloud: {SEEN}",
        f"**Read aloud:** *{SEEN}*",
        f"**Read:** {SEEN}",
        f"When the door opens, tell them:\n\n{SEEN}",
        f"READ ALOUD\n{SEEN}",
        f"#### Read Aloud\n{SEEN}",
        f"{{{{descriptive\n{SEEN}\n}}}}",
        f"<div class='descriptive'>\n\n{SEEN}\n\n</div>",
        f"> [!read-aloud]\n> {SEEN}",
        f"```ad-quote\n{SEEN}\n```",
        fill(SEEN, 50, initial_indent="    ", subsequent_indent="    "),
    ],
)
def test_boxed_text_is_read_aloud_and_the_judges_is_not(passage):
    [scene] = read(f"# Dry Bones\n\n## The Shaft\n\n{passage}\n\n{RULED} {RULED}")["scenes"]
    assert scene["read_aloud"] == SEEN


@pytest.mark.parametrize(
    "note",
    [
        f"> [!tip]\n> {SEEN}",
        f"> **Judge’s note:** {SEEN}",
        f"> ##### The Bell\n> {SEEN}",
        f"{{{{note\n{SEEN}\n}}}}",
        f"*{RULED}*",
        "If you want a shorter night, you can leave this room out altogether.",
    ],
)
def test_a_note_for_the_judge_is_never_read_aloud(note):
    [scene] = read(f"# Dry Bones\n\n## The Shaft\n\n{note}\n\n{RULED}")["scenes"]
    assert scene["read_aloud"] is None


@pytest.mark.parametrize(
    "heading",
    [
        "Area 1-{} – {}: ", "A{}. {}\n", "A{}. {}. ", "{}. {}\n", "**{}. {}.** ", "Room {}: {}\n",
        "### B{} {}\n", "{}) {}\n\n", "**Area {}: {}**\n\n", "SCENE {} - {}\n", "1.{} {}\n",
    ],
)  # fmt: skip
def test_numbered_areas_are_scenes(heading):
    names = ["The Shaft", "Dr. Pike’s Office", "Under the Hoist"]
    body = fill(f"{RULED} {SEEN}", 60)
    text = "\n".join(heading.format(n, name) + body for n, name in enumerate(names, 1))
    assert [it["name"] for it in read(f"Dry Bones\n{text}")["scenes"]] == names


@pytest.mark.parametrize(
    "block",
    [
        f"Grey wolf: {WOLF}",
        f"They are hungry. Grey wolves (3): {WOLF} They flee from fire.",
        f"**Grey wolf**\n{WOLF}",
        f"#### Grey wolf\n\n{WOLF}",
        f"- **Grey wolf (2):** {WOLF}",
        f"> **Grey wolf:** {WOLF}",
        "Grey wolf\n" + WOLF.replace("; ", "\n"),
        "{{monster,frame\n## Grey wolf\n*Medium beast, hungry*\n___\n**Armor Class** :: 13\n"
        "**Hit Dice** :: 2d8\n**Init** :: +2\n**Attack** :: bite +3 melee (1d6)\n}}",
        "___\n> ## Grey wolf\n> - **AC** 13\n> - **HD** 2d8\n> - **Init** +2",
        "#### Grey wolf\n| Init | AC | HD | hp |\n|--|--|--|--|\n| +2 | 13 | 2d8 | 9 |",
        "| Foe | Init | AC | HD |\n|--|--|--|--|\n| Grey wolf | +2 | 13 | 2d8 |",
        "In the dark waits a Grey wolf (AC 13, HD 2d8, hp 9), which has not eaten.",
    ],
)
def test_a_stat_block_is_a_creature_of_its_scene(block):
    found = facts(read(f"# Dry Bones\n\n## The Shaft\n\n{RULED}\n\n{block}\n\n{SEEN}"))
    assert found["creatures"] == [("Grey wolf", 13, "2d8")]
    assert [(name, foes) for name, _, _, foes in found["scenes"]] == [("the shaft", ["Grey wolf"])]


def test_a_creature_in_an_appendix_comes_to_the_scenes_that_name_it():
    found = read(
        "# Dry Bones\n\n## Background\n\nGrey wolves have taken the mine.\n\n"
        f"## The Shaft\n\nThree grey wolves wait below.\n\n## The Road\n\n{RULED}\n\n"
        f"## Appendix: Creatures\n\n### Grey wolf\n\n{WOLF}"
    )
    assert [it["foes"] for it in found["scenes"]] == [[], ["Grey wolf"], []]
    assert found["scenes"][1]["text"] == "[[Three grey wolves]] wait below."


@pytest.mark.parametrize(
    ("words", "checks"),
    [
        ("a Fortitude saving throw vs. DC 12", [("fort", 12)]),
        ("a **DC 14** Willpower save", [("will", 14)]),
        ("a Will save against the song (DC 9)", [("will", 9)]),
        ("a DC 10 Strength or Agility check", [("strength", 10), ("agility", 10)]),
        ("a roll under Luck", [("luck", None)]),
        ("a Ref save, DC15", [("ref", 15)]),
        ("a guess, and any DC 12 will do", []),
    ],
)
def test_a_check_is_found_however_it_is_worded(words, checks):
    [scene] = read(f"# Dry Bones\n\n## The Shaft\n\nIt takes {words} to go on.")["scenes"]
    assert [(it["test"], it["dc"]) for it in scene["checks"]] == checks
    assert scene["text"].count("[[") == len(checks)


def test_steps_and_price_lists_are_neither_charts_nor_scenes():
    found = read(
        "Dry Bones\n\nTHE SHAFT\n\nThe hoist is started like this.\n\n1. Light the boiler.\n"
        "2. Open the valve.\n3. Pull the lever.\n4. Stand well back.\n\n"
        "| Nights | Price |\n|--|--|\n| 1 | $2 |\n| 2 | $3 |\n| 3 | $4 |"
    )
    assert ([it["name"] for it in found["scenes"]], found["charts"]) == (["The Shaft"], [])


@pytest.mark.parametrize("mark", ["- ", "1. "])
def test_a_list_under_a_die_is_a_chart(mark):
    rows = "".join(f"{mark}A {thing}.\n" for thing in ("boot", "bell", "bone", "book"))
    found = read(f"# Dry Bones\n\n## The Well\n\n{RULED}\n\n**In the Mud (d4)**\n{rows}")
    assert facts(found)["charts"] == [("in the mud", 4)]


def test_a_list_that_two_columns_have_shuffled_is_still_a_chart():
    rows = [f"{n}. Somebody says that the well is {n} feet deep." for n in (1, 2, 6, 3, 7, 4, 8, 5)]
    found = read("\n\n".join(["Dry Bones", "THE WELL", RULED, "Rumors", *rows]))
    assert facts(found)["charts"] == [("rumors", 8)]


PIECES = [
    "# {}", "## {}", "### Area 2: {}", "A3. {}", "{}", "{} {} and {}.", "> {} {}.", "*{} {} {}*",
    "**{}:** {}", "Read aloud: You see {} and {} ahead.", "{} (2): " + WOLF + " {}", WOLF, RULED,
    "Table 1: {}\nd4 {}\n1 {}\n2-3 {}\n4 {}", "| d2 | {} |\n|--|--|\n| 1 | {} |\n| 2 | {} | {} |",
    "1. {}\n2. {}", "- {}", "[[{}|{}]]", "> [!tip] {}\n> {}", "AC 12 {}", "APPENDIX {}", "\t{}",
    "| {} | Init | AC | HD |\n|--|--|--|--|\n| {} | +2 | 13 | 2d8 |",
    "## {} " + "long " * 14 + "{}",
    "{}: STR 12, CON 11, SIZ 13 {}. Bite 40%, 1D6", "{{{{note\n{}\n}}}}",
]  # fmt: skip


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["\n", "\n\n", " "])), min_size=1),
    st.sampled_from(list(GAMES)),
)
def test_no_word_is_lost(pieces, system):
    words = (f"Zq{a}{b}" for a in "abcdefghijklmnop" for b in "abcdefghijklmnopqrstuvwxyz")
    text = "".join(
        piece.format(*(next(words) for _ in range(piece.count("{}")))) + end
        for piece, end in pieces
    )
    kept = read_adventure(text, GAMES[system], {})
    said = kept.name + json.dumps([thing.value for thing in kept.things()])
    assert set(re.findall("zq..", text.lower())) <= set(re.findall("zq..", said.lower()))


def test_a_short_quotation_under_a_heading_is_aloud_and_the_books_foes_join_a_fight():
    fight = "Three ash wolves wait beneath, with a pair of bandits."
    text = f"""# The Gap\n\n## 1. The Well\n\n"The well is ringed with teeth."\n\n{fight}"""
    found = read(f"{text}\n\nAsh wolf (3): {WOLF[:-1]}; SP immune to fire.")
    [scene] = found["scenes"]
    assert scene["read_aloud"] == "The well is ringed with teeth."
    assert scene["foes"] == ["Ash wolf", "Bandit"]
    assert "suggested for Ash wolf do nothing" in found["warnings"][0]


def test_a_stat_block_with_no_count_takes_that_of_the_prose():
    brp = "STR 14, CON 13, SIZ 15, INT 7, POW 10, DEX 9\n\nHit Points 14\n\nAttacks: Bite 45%, 1D6"
    for system, block in (("dark-trails", f"Crypt Hound: {WOLF}"), ("brp", f"Crypt Hound\n{brp}")):
        found = read(f"# Tomb\n\n## 1. Stair\n\nTwo crypt hounds wait below.\n\n{block}", system)
        assert "[[2 Crypt Hounds]]" in found["scenes"][0]["text"]


def test_a_creature_called_the_something_is_its_own_chip():
    found = read(f"# Orchard\n\n## 1. Porch\n\nIt waits here.\n\nThe Cider Beast: {WOLF}")
    assert found["scenes"][0]["text"].endswith("[[The Cider Beast]]")


def test_a_chart_s_rows_get_chips_that_add_no_words():
    rows = "1. 1d4 bandits attack from the rocks.\n2. A pit: DC 12 Reflex save, or take 2d6.\n"
    text = f"# The Road\n\n## Trouble\n\nRoll 1d4:\n\n{rows}3. Rain.\n4. Dust.\n"
    [chart] = read(text)["charts"]
    assert [row["text"] for row in chart["value"]["rows"]][:3] == [
        "[[1d4 bandits]] attack from the rocks.",
        "A pit: [[DC 12 Reflex save]], or take [[2d6]].",
        "Rain.",
    ]


def test_brp_s_multiples_and_resistance_rolls_get_chips():
    text = "# Pit\n\n## Gas\n\nThe fumes need a POW x3 roll, and then CON vs. POT 12 as well.\n"
    [scene] = read(text, "brp")["scenes"]
    assert "[[POW x3 roll]]" in scene["text"] and "[[CON vs. POT 12]]" in scene["text"]


@pytest.mark.parametrize("system", GAMES)
def test_money_people_and_a_lone_beast_get_chips_in_either_game(system):
    yard = "A bear attacks. A dog barks. The box holds $1,200 and 40 dollars. A bed costs $2."
    office = "Silas Crane, the nervous miller, lies. Silas Crane hates Dry Fork, a small town."
    found = read(f"# Mill\n\n## 1. Yard\n\n{yard}\n\n## 2. Office\n\n{office}", system)
    chips = [re.findall(r"\[\[(.*?)\]\]", it["text"]) for it in found["scenes"]]
    assert chips == [["1 Bear", "$1,200", "40 dollars"], ["Silas Crane"]]
    assert found["people"] == [{"name": "Silas Crane", "trade": "Miller", "notes": office}]


def test_a_stock_creature_printed_as_a_term_needs_no_fight():
    [scene] = read("# Tomb\n\n## 1. Dome\n\nA Rh'knaus sleeps above.", "brp")["scenes"]
    assert scene["foes"] == ["Rh’knaus"]
