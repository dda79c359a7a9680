"""Printed sheets, read back from the PDF that Chromium makes of them."""

import os
import re
from math import ceil
from pathlib import Path

import pypdfium2
import pytest

from app.rules.brp.model.book import WEAPONS
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.careers import CAREERS

PAPERS = ("A4", "Letter")


def printed(page, name):
    """The text of each page, for each size of paper."""
    for paper in PAPERS:
        with pypdfium2.PdfDocument(page.pdf(format=paper)) as pdf:
            if folder := os.environ.get("TRAILHAND_TEST_PICTURES"):
                for number, leaf in enumerate(pdf, 1):
                    picture = leaf.render(scale=1.6).to_pil()
                    picture.save(Path(folder) / f"{name}-{paper}-{number}.png")
            yield [" ".join(leaf.get_textpage().get_text_bounded().split()) for leaf in pdf]


def hero(judge, class_id, name, weapons=("colt-navy", "bowie-knife"), **scores):
    return judge.character(name, weapons=weapons, more={"class": class_id, "level": 2}, **scores)


def sheets(browsers, judge, each):
    laptop = browsers.seat(judge)
    laptop.goto(f"{laptop.url}/sheet/print?each={each}")
    return laptop


def test_townsfolk_print_four_to_a_page_unless_asked(browsers, judge):
    judge.do("deal")
    laptop = browsers.seat(judge)
    laptop.goto(f"{laptop.url}/sheet/print")
    for pages in printed(laptop, "townsfolk"):
        assert [page.count("Righteous") for page in pages] == [4]


@pytest.mark.parametrize("each", [1, 4])
def test_every_class_fits_its_share_of_a_page_with_all_its_powers(browsers, judge, each):
    names = {hero(judge, key, f"No {n:02}"): f"NO {n:02}" for n, key in enumerate(CAREERS)}
    # The occultist gets the five wordiest side effects.
    [occultist] = [who for who in judge.view()["characters"] if who["class"] == "occultist"]
    rows = sorted(magic_tables.mercurial().rows, key=lambda row: -len(row.text))
    for spell, row in zip(occultist["powers"], rows, strict=False):
        judge.do("forget", subject=occultist["id"], power=spell["id"])
        judge.do("learn", subject=occultist["id"], power=spell["id"], mercurial=row.roll.low)
    folk = judge.view()["characters"]
    assert sum(len(who["powers"]) for who in folk) == 4 + 4 + 5 + 5
    for pages in printed(sheets(browsers, judge, each), f"classes-{each}"):
        assert len(pages) == ceil(len(CAREERS) / each)
        for who in folk:
            [page] = [text for text in pages if names[who["id"]] in text]
            assert all(f"{power['name']} d20 " in page for power in who["powers"])
        text = " ".join(pages)
        for words in (
            "range 10/20/60 ft · rate of fire 3 · reload 2 rounds",
            "Ghost iron +0 +d4 d8",
            "Deadeye die: d4",
            "Trick shot:",
            f"Side effect, {rows[0].name}:",
            "Fan the hammer:",
            "body slam (prone)",
            "Soul-aegis:",
            "Side-step: d20 +2, DC 10; costs 1 Personality",
            "Divine healing d20 +2, works on 12+",
            "12-13 2/1/1 · 14-19 3/2/1 · 20-21 4/3/2 · 22+ 5/4/3",
        ):
            assert words in text


def test_a_sheet_too_full_for_a_quarter_grows_and_passing_troubles_stay_out_of_the_sums(
    browsers, judge
):
    sage = hero(judge, "gambler", "Sage", agility=13)
    spells = [power for power in magic_tables.powers().values() if power.kind == "spell"]
    for spell in spells:
        judge.do("learn", subject=sage, power=spell.id, mercurial=1)
    for number in range(50):
        judge.do("add_item", subject=sage, name=f"A keepsake from the town of Number {number}")
    for condition in ("groggy", "lost-leg"):
        judge.do("add_condition", subject=sage, condition=condition)
    judge.do("add_condition", subject=sage, name="Ducking", bonus=3, on="ac")
    judge.do("sap", subject=sage, ability="agility", points=8)
    for name in ("Ada", "Bo", "Cy"):
        judge.character(name)
    for pages in printed(sheets(browsers, judge, 4), "full"):
        assert [page.count("Righteous") for page in pages] == [2, 2]  # no sheet is cut in two
        text = pages[0]
        assert text.count("Side effect, Bark skin:") == len(spells)
        assert "Number 49" in text
        # p. 29 and p. 62: a gambler 2 has +1 to each save, and AC 10 + level + Agility.
        assert re.search(r"AC 13 .*FORT \+1 REF \+2 WILL \+1 .*Speed 15 ft", text)
        assert re.search("Lasting, and counted above. Lost leg", text)
        assert re.search("For now, and not counted above. Agility is 5. Groggy.*Ducking", text)


def test_a_percentile_sheet_is_one_page_with_its_weapons(browsers, server):
    judge = server.campaign(system="brp", setting="end-of-days")
    scores = dict.fromkeys(("str", "con", "siz", "int", "pow", "dex", "app"), 10)
    weapons = [key for key, weapon in WEAPONS.items() if weapon.kind != "natural"]
    for name in ("Kessa", "Bram"):
        who = judge.do(
            "add_character", name=name, characteristics=scores, weapons=weapons[-5:], skills={}
        )["subject"]
    judge.do("add_condition", subject=who, name="Dazzled", bonus=-20)
    for pages in printed(sheets(browsers, judge, 1), "brp"):
        assert len(pages) == 2
        for weapon in map(WEAPONS.get, weapons[-5:]):
            reach = f"{weapon.range} m " if weapon.range else ""
            assert f"{reach}{weapon.rate} a round" in pages[0]
        assert "First Aid heals 1D3" in pages[0]
        assert "Dazzled gives −20% to every chance" in pages[1]
