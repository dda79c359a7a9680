"""Stat blocks, characters and tables, from text and from files as people save them."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_jsonable_python

from app.routers.imports import decoded
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.importers.characters import read_characters
from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.dark_trails.model.packs import read_pack
from app.rules.importers.tables.reader import read_tables
from tests.running import ROOT

INPUTS = ROOT / "tests/inputs"
BLOCKS = json.loads((INPUTS / "statblocks.json").read_text("utf-8"))
PACK = (INPUTS.parent.parent / "docs" / "example-pack.yaml").read_text("utf-8")


def samples(folder):
    return sorted(path for path in (INPUTS / folder).iterdir() if ".expected" not in path.name)


def expected(path):
    return json.loads(path.with_suffix(".expected.json").read_text("utf-8"))


def only(found, wanted):
    """What was found, less the keys that the expected value leaves unchecked."""
    if isinstance(wanted, dict):
        return {key: only(found[key], part) for key, part in wanted.items()}
    if isinstance(wanted, list) and len(found) == len(wanted):
        return [only(*pair) for pair in zip(found, wanted, strict=True)]
    return found


def assert_reads(read, text, wanted):
    assert only(to_jsonable_python(read(text)), wanted) == wanted


def saved_by_people(text):
    text = text.replace("\r\n", "\n")
    windows = text.replace("\n", "\r\n")
    yield from (text.encode(), windows.encode("utf-8-sig"), windows.encode("utf-16"))
    yield text.replace("\n", "\r").encode()
    yield f"\n\n{text}\n\n".encode()
    with suppress(UnicodeEncodeError):
        yield windows.encode("cp1252")


@pytest.mark.parametrize("case", BLOCKS, ids=lambda case: case["why"][:50])
def test_stat_blocks(case):
    for saved in saved_by_people(case["text"]):
        if case["expect"] == "error":
            with pytest.raises(Refusal, match="No stat block was found"):
                read_stat_blocks(decoded(saved))
        else:
            assert_reads(read_stat_blocks, decoded(saved), case["expect"])


def test_all_the_stat_blocks_in_one_paste():
    good = [case for case in BLOCKS if case["expect"] != "error"]
    wanted = [block for case in good for block in case["expect"]]
    assert_reads(read_stat_blocks, "\n\n".join(case["text"] for case in good), wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Mrs. Ida P. Crane: Init −1; AC 9.", {"name": "Mrs. Ida P. Crane", "init": -1}),
        ("<p><strong>Rat (2):</strong>&nbsp;Init +4; AC 11</p>", {"name": "Rat", "count": 2}),
        ("Mud hen\nInit: +1\nAC: 12\nHP: 4\nFort: +2", {"name": "Mud hen", "hp": [4], "fort": 2}),
        ("Tick (1+1/round): Init +1; HD ½d4", {"name": "Tick", "count": 1, "hit_dice": "1d2"}),
        ("Elk: AC 13; Init +2; SV Fort +1; Ref +3", {"name": "Elk", "init": 2, "ref": 3}),
        ("Hydra: Init +1; Act 1d20 per head; SP drains 2 hp 3 times", {"hp": []}),
        ("Slug: Init +3; Atk SP (possession); AC 12", {"attacks": [], "ac": 12}),
        ("Ox: Init +0; AC 500; hp 4", {"ac": None, "unread": ["AC 500"]}),
        ("Elder (Priest of\nthe Pit): Init +2; AC 16", {"name": "Elder (Priest of the Pit)"}),
    ],
)
def test_other_layouts(text, wanted):
    assert_reads(read_stat_blocks, text, [wanted])


@pytest.mark.parametrize(
    ("printed", "name", "bonus", "kind", "damage"),
    [
        ("+3 bite (1d6)", "bite", 3, None, "1d6"),
        ("ball and chain +2 melee (1d8)", "ball and chain", 2, "melee", "1d8"),
        ("magic missile +4 missile (1d4+1)", "magic missile", 4, "ranged", "1d4+1"),
        ("sword +1d3+1 melee (1d8+1d3)", "sword", 1, "melee", "1d8+1d3"),
        ("bow +1 missile fire 50/100/150 (1d6)", "bow", 1, "ranged", "1d6"),
        ("gaze +2 ranged (DC 12 Will or held 1d4 rounds)", "gaze", 2, "ranged", None),
        ("acid +2 ranged (1d10 then 1d4)", "acid", 2, "ranged", "1d10"),
        ("sting +0 melee (1 hp)", "sting", 0, "melee", "1"),
        ("claw (x2) +3 melee 1d4", "claw", 3, "melee", "1d4"),
    ],
)
def test_attacks(printed, name, bonus, kind, damage):
    attack = {"name": name, "bonus": bonus, "kind": kind, "damage": damage}
    assert_reads(read_stat_blocks, f"Foe: Init +0; Atk {printed}; AC 9", [{"attacks": [attack]}])


def test_what_was_not_read_is_said_and_the_original_is_kept():
    text = "Ines: Init +3; Atk pin +1 melee (1d3), or by weapon; AC as PC; Path WTL; hat, $9."
    [block] = read_stat_blocks(text)
    assert (sorted(block.unread), block.gear) == (["AC as PC", "Atk by weapon"], "hat, $9")
    assert block.creature().stat_block == text


@pytest.mark.parametrize("path", samples("characters"), ids=lambda path: path.name)
def test_characters(path):
    for saved in saved_by_people(decoded(path.read_bytes())):
        assert_reads(read_characters, decoded(saved), expected(path))


def test_a_name_above_a_character_is_theirs():
    first, second = decoded(samples("characters")[-1].read_bytes()).split("\n\n\n")[1:3]
    folk = read_characters(f"Name: Al\n{first}\n\nName: Bo\n{second}")
    assert [(who.name, who.occupation) for who in folk] == [
        ("Al", "Goose drover"),
        ("Bo", "Dwarven lamp-trimmer"),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dear diary", "no character: it has no Strength, Agility, .* Luck or HP"),
        ("0-level Occupation: Cook\nStrength: 9\nAgility: 9\nHP: 2", r"1 \(Cook\) has no Stamina"),
        ('{"name": "Night Watch", "results": []}', "it has no Strength"),
        ('{"characters": [{"occTitle": ', "JSON, but it is damaged"),
        ('{"characters": 3}', "should be a list"),
        ("Strength: 9\n" * 501, "more than 500 characters"),
    ],
    ids=range(6),
)
def test_text_that_is_no_character_says_what_is_missing(text, words):
    with pytest.raises(Refusal, match=words):
        read_characters(text)


@pytest.mark.parametrize("path", samples("tables"), ids=lambda path: path.name)
def test_tables(path):
    for saved in saved_by_people(decoded(path.read_bytes())):
        assert_reads(read_tables, decoded(saved), [expected(path)])


@pytest.mark.parametrize(
    "text",
    [
        "d6;Result\n1-2;Dust, then rain\n3;Crows\n4-6;2 riders",
        'Omens,\n,\nd6,Result\n1-2,"Dust, then rain"\n,\n3,Crows\n4-6,2 riders\n,\n',
        "sep=,\nRoll,Result\n1-2,Dust, then rain\n3,Crows\n4-6,2 riders",
        "1-2\tDust, then rain\n3\tCrows\n4-6\t2 riders",
        ',"1-2","Dust,\nthen rain"\n,3,Crows\n,4-6,2 riders',
        "Low,High,Text\n1,2,Dust, then rain\n3,3,Crows\n4,6,2 riders",
        "01-02|Dust, then rain\n03|Crows\n04-06|2 riders",
        "|d6|Omen|\n|-|:-|\n| 1-2 | Dust, then rain |\n| 3 | **Crows** |\n| 4-6 | 2 riders |",
        "100 omens\n1-2. Dust, then rain\n3. Crows\n4-6. 2 riders",
        "Roll d6 Result 1-2 Dust, then rain 3 Crows 4-6 2 riders",
        "4-6,2 riders\n1-2,Dust, then rain\n3,Crows",
        'Omen,d6\n"Dust, then rain",1-2\nCrows,3\n2 riders,4-6',
        '// mine\n{"results": [{"range": ["1", 2.0], "text": "Dust, then rain"}, '
        '{"range": [3, 3], "text": "Crows"}, {"range": [4, 6], "text": "2 riders"}]}',
    ],
    ids=range(13),
)
def test_one_table_in_many_forms(text):
    rows = [(1, 2, "Dust, then rain"), (3, 3, "Crows"), (4, 6, "2 riders")]
    [table] = read_tables(text)
    assert (table.die, [(row.low, row.high, row.text) for row in table.rows]) == ("1d6", rows)


def test_a_list_with_no_numbers():
    [table] = read_tables("d3 Smells\nSage\nSmoke\nSomething dead")
    assert (table.name, table.die, table.rows[2].text) == ("Smells", "1d3", "Something dead")


def test_gaps_and_overlaps_are_pointed_out_and_can_still_be_rolled():
    [table] = read_tables("1-3|Wind\n3|Hail\n6|Sun")
    assert len(table.warnings) == 2
    assert [(row.printed, row.text) for row in table.chart().rows] == [
        ("1-2", "Wind"), ("3", "Wind Also: Hail"), ("4-5", "Nothing."), ("6", "Sun"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("05-Jan,Hail\n6,Sun\n7,Wind", "Line 1 starts with “05-Jan”.*into a date"),
        ("Just a sentence.", "No table was found"),
        ("5-2,Hail\n6,Sun", "5-2 runs backwards"),
        ('{"name": "Ada"}', "no list of “results”"),
        ('{"results": [{"range": [1]}]}', "Result 1 needs a range"),
        ("\n".join(f"{n},x" for n in range(1, 1003)), "1,000 rows at most"),
    ],
    ids=range(6),
)
def test_a_bad_table_says_why(text, words):
    with pytest.raises(Refusal, match=words):
        read_tables(text)


@pytest.mark.parametrize("text", ["1,½ lb\r\n2,5¢\r\n", "Rat: HD ½; 5¢", "½¢", "1 Café\n2 “30’”"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_short_file_is_decoded(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_a_picture_is_not_text():
    with pytest.raises(Refusal, match="not a text file"):
        decoded(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_a_pack_reads_the_same_however_it_was_saved():
    for saved in saved_by_people(PACK):
        assert read_pack(decoded(saved)) == read_pack(PACK)


SCRAPS = [*"\n\t ,;:|()\"'+-–{}[]*&#.%", "00", "0", "d", "9" * 30, "Init +1", "hp ", "½", "\ud7ff"]


def mangled(texts):
    """A real sample, with stretches cut out and scraps put in."""
    edits = st.tuples(
        st.floats(0, 1), st.integers(0, 30), st.sampled_from(SCRAPS) | st.text(max_size=3)
    )

    def apply(text, changes):
        for where, cut, scrap in changes:
            at = int(where * len(text))
            text = text[:at] + scrap + text[at + cut :]
        return text

    return st.builds(apply, st.sampled_from(texts), st.lists(edits, max_size=6)) | st.text()


READERS = {
    "stat blocks": (
        lambda text: [block.creature() for block in read_stat_blocks(text)],
        [case["text"] for case in BLOCKS],
    ),
    "characters": (
        lambda text: [who.arrival() for who in read_characters(text)],
        [decoded(path.read_bytes()) for path in samples("characters")],
    ),
    "tables": (
        lambda text: [table.chart() for table in read_tables(text)],
        [decoded(path.read_bytes()) for path in samples("tables")],
    ),
    "packs": (lambda text: [read_pack(text)], [PACK]),
}


@pytest.mark.parametrize("kind", READERS)
@settings(max_examples=250)
@given(data=st.data())
def test_any_text_gives_something_usable_or_a_refusal(kind, data):
    read, texts = READERS[kind]
    with suppress(Refusal):
        assert read(data.draw(mangled(texts)))
