"""What copying from a PDF does to a module's text, and how it is read all the same."""

from textwrap import fill

import pytest

from tests.adventures.test_reading import RULED, SEEN, WOLF, facts, read

FILLER = " ".join(["Nothing else of any worth has been left lying about in this place."] * 3)
RUN_IN = [
    f"{name} You come to a place where the wind drops and the dust settles. {SEEN}"
    for name in ("The Shaft", "Bad Water", "Under the Hoist", "Last Light")
]


def pasted(*paragraphs, title="Dry Bones"):
    return read("\n\n".join(filter(None, [title, *paragraphs])))


def scenes(*paragraphs):
    return {it["name"]: it for it in pasted(*paragraphs)["scenes"]}


def page(number, left, right):
    """Its two columns. The first scene runs over into the second column."""
    return [
        f"THE {left.upper()}",
        f"The {left} stands open to the weather. {FILLER}",
        f"A DC {number} Reflex save is needed in the {left}. {FILLER} The floor gives way under",
    ], [
        f"anybody who lingers in the {left}.",
        f"THE {right.upper()}",
        f"The {right} has been shut for years. {FILLER}",
        f"A DC {number} Will save is needed in the {right}. {FILLER}",
    ]


PAGES = {11: ("mill", "chapel"), 12: ("forge", "stable"), 13: ("jail", "bank")}


@pytest.mark.parametrize("width", [50, 1000])
@pytest.mark.parametrize("order", [(0, 3, 4, 1, 5, 2, 6), range(7)], ids=["mixed", "in order"])
def test_two_columns_are_read_one_after_the_other(order, width):
    paragraphs, expected = [], []
    for number, names in PAGES.items():
        left, right = page(number, *names)
        paragraphs += [*(fill([*left, *right][at], width) for at in order), str(number)]
        for name, test in zip(names, ("ref", "will"), strict=True):
            expected.append((f"the {name}", None, [{"test": test, "dc": number}], []))
    found = pasted(*paragraphs)
    assert facts(found)["scenes"] == expected
    assert found["scenes"][0]["text"].endswith("gives way under anybody who lingers in the mill.")


@pytest.mark.parametrize(
    ("end", "left_out"), [("lamp 12", ["11", "12", "13"]), ("DC 12", ["11", "13"])]
)
def test_a_page_number_may_be_stuck_to_a_paragraph(end, left_out):
    long = f"{FILLER} {FILLER} {FILLER}"
    found = pasted("THE SHAFT", long, "11", f"{long} There is a {end}", f"to find. {long}", "13")
    assert found["left_out"] == left_out


def test_a_magazines_name_and_the_title_each_head_a_page():
    found = pasted(
        "Dust Digest #4", "DRY BONES", "THE MILL", *[FILLER] * 3, "22", "Dry Bones", FILLER,
        "THE FORGE", *[FILLER] * 3, "23", "Dust Digest #4", FILLER, title=None,
    )  # fmt: skip
    assert facts(found)["name"] == "dry bones"
    assert [name for name, *_ in facts(found)["scenes"]] == ["the mill", "the forge"]


def test_a_short_last_line_stays_in_its_quoted_passage():
    [scene] = pasted("THE MILL", f"> {SEEN}\n> Nobody looks up.", FILLER)["scenes"]
    assert scene["read_aloud"].split() == f"{SEEN} Nobody looks up.".split()


def test_the_bestiarys_creatures_get_a_chip_only_where_they_mean_harm():
    found = scenes("THE FORD", "Three bandits wait in the reeds.", "THE JAIL", "Two bandits hang.")
    assert [len(it["foes"]) for it in found.values()] == [1, 0]


def test_a_zine_with_no_blank_lines_keeps_its_title_and_a_stat_blocks_last_line():
    lines = [
        "DRY BONES", "a one-night romp for three or four riders", "words and maps by Ida Quill",
        "THE MILL", fill(FILLER, 42), "MR. WOLF", "Init +2; Atk bite +3 melee (1d6); AC 13;",
        "HD 2d8; MV 40'; Act 1d20; SV Fort", "+2, Ref +3, Will +1; Path POD +3",
        "d3 WHAT HAS IT EATEN?", "1. A boot.", "2. A hymnal.", "3. The miller.",
        "THE FORGE", fill(FILLER, 42),
    ]  # fmt: skip
    found = read("\n".join(lines))
    assert facts(found)["name"] == "dry bones"
    assert [name for name, *_ in facts(found)["scenes"]] == ["the mill", "the forge"]
    assert facts(found)["charts"] == [("what has it eaten?", 3)]
    assert found["creatures"][0]["name"].casefold() == "mr. wolf"
    assert [found["creatures"][0]["value"][save] for save in ("fort", "ref", "will")] == [2, 3, 1]


def test_a_large_first_letter_rejoins_its_word():
    assert scenes("THE SHAFT", "N", "obody has dug here.")["The Shaft"]["text"].startswith("Nobody")


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("DRY BONES BY ANN T. HALE", "Dry Bones"),
        ("Dry Bones, by Ann Hale & Bo Reed", "Dry Bones"),
        ("Dry Bones written by Ann Hale", "Dry Bones"),
        ("The Mill by Cold Creek", "The Mill by Cold Creek"),
    ],
)
def test_the_authors_are_no_part_of_the_title(line, title):
    found = read(f"{line}\n\nTHE SHAFT\n\n{RULED}")
    assert found["name"] == title
    assert line[len(title) :].strip(", ") in found["scenes"][0]["text"]


def test_a_list_on_one_line_is_a_chart_and_its_rows_name_headings():
    found = pasted(
        *RUN_IN,
        "AFTER DARK Each night, roll 1d4. Night Noises 1. Loose Shutter* 2. Owls *3. Rain 4. Bells",
        "Loose Shutter Something bangs against the wall until the sun comes up.",
    )
    assert facts(found)["charts"] == [("night noises", 4)]
    assert found["scenes"][-1]["name"] == "Loose Shutter"


def test_a_heading_is_told_from_a_well_known_name_after_it():
    known = "They ask for Doctor Pike, and then for Doctor Pike again, but Doctor Pike is out."
    found = scenes(*RUN_IN, known, "THE TOWN Old Debts Doctor Pike owes money to half the county.")
    assert found["Old Debts"]["chapter"] == "The Town"
    assert found["Old Debts"]["text"].startswith("Doctor Pike owes")


def test_a_long_heading_of_a_part_is_a_heading():
    heading = "DAY TWO: UP THE HILL, TO THE MINE AND ON TO THE PIT"
    found = scenes("THE SHAFT", RULED, heading, RULED)
    assert [name.upper() for name in found] == ["THE SHAFT", heading]


def test_a_form_a_stray_cell_and_a_licence_are_no_scenes():
    form = ["NAME", "BONUS:", "LUCK", "BONUS:", "SPEED", "FORT.", "WILL", "BONUS:"]
    table = ["GUN", "PRICE", "SHOTS", "Derringer", "$4", "2", RULED]
    clause = f"4. Terms of Use: You agree that this License binds You and Your heirs. {FILLER}"
    found = scenes("THE SHAFT", *[RULED] * 4, *table * 3, "PRICE", RULED, clause, *form * 2)
    assert list(found) == ["The Shaft"]


def test_a_line_that_closes_each_scene_is_neither_a_heading_nor_part_of_a_name():
    closing = "Time Spent: One Hour"
    ends = [f"{RULED} {closing}"] * 2
    found = facts(pasted("THE SHAFT", *ends, closing, RULED, f"{closing} Grey wolf: {WOLF}"))
    assert [(name, foes) for name, _, _, foes in found["scenes"]] == [("the shaft", ["Grey wolf"])]


def test_people_have_a_page_each_and_one_printed_again_stays_in_its_fight():
    ann, bo = ([name, FILLER, f"{name}: {WOLF}"] for name in ("Ann Hale", "Bo Reed"))
    brawl = ["THE BRAWL", RULED, "Bo Reed: see above."]
    found = pasted("THE CAST", *ann, *bo, *brawl, "THE SHOWDOWN", RULED, *ann)
    assert [(it["name"], it["foes"]) for it in found["scenes"]] == [
        ("Ann Hale", ["Ann Hale"]),
        ("Bo Reed", ["Bo Reed"]),
        ("The Brawl", ["Bo Reed"]),
        ("The Showdown", ["Ann Hale"]),
    ]


YOURS = "As you round the bend, you see smoke over the trees. Your horses will go no farther."


@pytest.mark.parametrize(
    ("paragraph", "aloud"),
    [
        (YOURS, YOURS),
        (f"{YOURS} The smith set the fire. He lies to the PCs about it.", YOURS),
        (f"The PCs arrive at dusk. Read the following once they dismount. {YOURS}", YOURS),
        ("You can run this at any time of the day. It is short. The PCs meet the smith.", None),
        ("The smith set the fire. He is sorry now. He lies to the PCs about it.", None),
    ],
)
def test_a_passage_is_parted_from_the_judges_words_on_its_line(paragraph, aloud):
    assert scenes("THE FORGE", paragraph)["The Forge"]["read_aloud"] == aloud


def test_a_number_alone_on_a_line_may_be_part_of_a_sentence():
    found = pasted(
        "THE TOWN",
        f"{FILLER}\nOnly the widow and\n12\nmen are left.",
        "Page 2",
        "THE OFFICE",
        FILLER,
        "The safe's combination is\n4\nthen 19, then 33.",
        "Page 3",
    )
    town, office = found["scenes"]
    assert "and 12 men" in town["text"] and "is 4 then 19" in office["text"]
