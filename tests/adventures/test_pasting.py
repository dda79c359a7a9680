"""A whole adventure through the API: PDFs, refusals, and keeping what the preview found."""

from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from app.pdf import reading
from app.rules.adventures.shelf import shelf_in
from app.rules.bar.whole_state import WholeState
from app.rules.core.refusal import Refusal
from app.rules.scenes.chips import named
from app.rules.scenes.text import chips
from tests.adventures.made_pdfs import module, pdf
from tests.adventures.test_reading import SAMPLES, TEXTS, expected, facts, read
from tests.brp.party import Party

TOMB = """# The Jade Door

## 1. The Stair

> Wet steps go down under the roots of a dead pine.

A Spot Hidden roll finds the wire, and a difficult Dodge roll avoids the darts, which do 1D6.
Lifting the slab takes a STR×5 roll. What is under it calls for a Sanity roll (0/1D4).

**Tomb guard**

STR 14, CON 13, SIZ 15, INT 7, POW 10, DEX 9

Hit Points 14

Attacks: Spear 45%, 1D10

**Echoes (d4)**

1-2 A cough.
3-4 Your own name.
"""


def preview(judge, body):
    return judge.post(f"{judge.api}/previews/adventures", content=body)


def drawing(form):
    file = BytesIO()
    Image.new("RGB", (300, 200), "tan").save(file, form)
    return file.getvalue()


def unread_chips(game):
    state, rules = game.table.state, game.table.game
    see = WholeState(state, rules.catalogue)
    scenes = shelf_in(state, rules.catalogue).prepared("scenes")
    written = [words for scene in scenes for words in chips(scene.value.text)]
    assert written
    read = {it: rules.read_line(see, it) for it in written if not named(see, it, "judge")}
    return [it for it, line in read.items() if not (line.sure or line.sort == "money")]  # asks who


def test_every_chip_reads_once_the_samples_are_kept(game, ada):
    for sample in TEXTS:
        game.do("add_adventures", items=[read(sample.read_text("utf-8"))])
    assert unread_chips(game) == []
    game.do("line", text="3 Gravel pikes")
    assert [foe["ac"] for foe in game.view()["foes"]] == [12, 12, 12]


def test_a_brp_chip_keeps_how_hard_the_roll_is():
    rolls = ["Listen roll (Difficult)", "Jump roll at half chance", "Climb roll at -20%"]
    rolls += ["STR vs STR 14"]
    prose = " ".join(f"It takes a {roll}." for roll in rolls) + " A Swim roll hard by the shore."
    [scene] = read(f"# The Works\n\n## 1. The Stair\n\n{prose}\n", "brp")["scenes"]
    assert chips(scene["text"]) == [*rolls, "Swim roll"]


def test_a_brp_roll_against_something_is_never_a_plain_one():
    rolls = {
        "STR vs. STR roll on the resistance table": [],
        "Sneak roll opposed by the thugs' Listen": [],
        "Hide roll against the guard's Spot Hidden roll": [],
        "new opposed Bargain roll": [],
        "match of POW against the King's POW 18": ["POW vs 18"],
        "CON roll against the venom's POT of 12": ["CON vs 12"],
        "Dodge roll against the falling rocks": ["Dodge roll"],
    }
    prose = " ".join(f"It takes a {roll}." for roll in rolls)
    [scene] = read(f"# The Works\n\n## 1. The Stair\n\n{prose}\n", "brp")["scenes"]
    assert chips(scene["text"]) == [chip for some in rolls.values() for chip in some]


def test_brp_has_its_own_rolls_and_stat_blocks(campaigns):
    found = read(TOMB, "brp")
    [scene] = found["scenes"]
    assert [it["test"] for it in scene["checks"]] == ["spot-hidden", "dodge", "str", "sanity"]
    assert (scene["foes"], facts(found)["charts"]) == (["Tomb guard"], [("echoes", 2)])
    assert found["creatures"][0]["value"]["attacks"][0]["skill"] == 45
    with closing(Party(campaigns, 1)) as party:
        party.character()
        party.do("add_adventures", items=[found])
        assert unread_chips(party) == []


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.pdf")), ids=lambda path: path.name)
def test_a_pdf_is_read_and_its_items_are_kept_unchanged(judge, sample):
    items = preview(judge, sample.read_bytes()).json()["items"]
    assert facts(items[0]) == expected(sample)
    judge.do("add_adventures", items=items)
    [kept] = judge.get(f"{judge.api}/adventures").json()["adventures"]
    scenes = [it["value"]["text"] for it in kept["things"] if it["kind"] == "scenes"]
    assert scenes == [it["text"] for it in items[0]["scenes"]]


def test_columns_are_read_in_order_and_a_picture_is_a_secret_handout(judge):
    pages = module(2)
    pages[1] += "q 150 0 0 100 320 40 cm /Map Do Q"
    file, mara = pdf(pages, (drawing("JPEG"), 300, 200)), judge.join("Mara")
    [found] = preview(judge, file).json()["items"]
    assert [it["text"][:8] for it in found["scenes"]] == [f"*Area {n}*" for n in (1, 2, 3, 4)]
    assert found["left_out"] == ["Dry Bones - 1", "Dry Bones - 2"]
    [picture] = found["pictures"]
    assert found["scenes"][3]["text"].endswith("[[Dry Bones, picture 1]]")
    address = f"{judge.page}/images/{picture['id']}"
    assert (judge.get(address).status_code, mara.get(address).status_code) == (200, 404)
    assert preview(judge, file).json()["items"] == [found]
    judge.do("add_adventures", items=[found])
    [kept] = judge.get(f"{judge.api}/adventures").json()["adventures"]
    assert kept["scenery"] == [picture["id"]]
    assert "Dry Bones" not in str(mara.view()) + str(mara.log())
    discard = f"{judge.page}/previews/adventures/discard"
    assert judge.post(discard, json={"pictures": [picture["id"]]}).status_code == 204
    assert judge.get(address).status_code == 200
    judge.do("undo_prep")
    judge.post(discard, json={"pictures": [picture["id"]]})
    assert judge.get(address).status_code == 404


def test_text_reads_alike_in_any_encoding(judge):
    sample = SAMPLES / "salt-dividend.txt"
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        [found] = preview(judge, sample.read_text("utf-8").encode(encoding)).json()["items"]
        assert facts(found) == expected(sample)


def test_what_cannot_be_read_gets_a_sentence_that_says_why(judge):
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<01><01>]"
    for body, words in (
        (drawing("PDF"), "is a scan"),
        (pdf(module(1), trailer=lock), "locked with a password"),
        (pdf(module(1))[:300], "damaged or cut short"),
        (pdf([""] * 501), "has 501 pages, and the limit is 500"),
        (b"PK\x03\x04", "Word file"),
        (b" \n", "nothing there to read"),
        (b"word " * 250_000, "more than 1 MB"),
    ):
        answer = preview(judge, body)
        assert answer.is_client_error
        assert words in answer.json()["detail"]


def test_a_pdf_that_takes_too_long_is_given_up(tmp_path, monkeypatch):
    (tmp_path / "upload").write_bytes(pdf(module(1)))
    monkeypatch.setattr(reading, "READ_SECONDS", 0)
    with pytest.raises(Refusal, match="was not read in 0 seconds"):
        reading.read_folder(tmp_path)
