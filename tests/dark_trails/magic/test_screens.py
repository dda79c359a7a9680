"""The casting panels and the reference, as HTML."""

from textwrap import indent

import pytest

from app.live.printable import printable
from app.rules.core.lens import Look
from app.rules.dark_trails.model import magic_tables
from tests.dark_trails.magic.casting import cast, caster
from tests.running import ROOT


def reference(game, seat="judge", **look):
    return printable(game.table, game[seat], "reference", Look(look))


def test_the_reference_lists_every_power_and_chart_and_opens_each_whole(game, mara):
    contents = reference(game, mara)
    things = magic_tables.powers() | magic_tables.charts() | magic_tables.compounds()
    assert all(f'href="?open={key}"' in contents for key in things)
    page = reference(game, mara, open="ricochet")
    assert page.count("<tr>") == 9 + 4 + 3 + 4 + 4 and "d6 + Luck" in page


@pytest.mark.parametrize(
    ("typed", "found", "missed"),
    [
        ("LEAD spit", "A Gatling mouth", "Indigo"),
        ("campbell's", "sycamore", "Gatling"),
        ("deja vu", "Call the face", "Hiccups"),
        ("fear 6", "A scream comes out", "Gooseflesh"),
        ("atonement 25", "A flood follows", "Stigmata"),
        ("whiskers -1", "Long white whiskers", "A tail"),
        ("<zeppelin>", "No power or chart says “&lt;zeppelin&gt;”", "<zeppelin>"),
    ],
)
def test_the_reference_is_searched_by_name_word_or_roll(game, typed, found, missed):
    page = reference(game, find=typed)
    assert found in page and missed not in page


@pytest.mark.parametrize("junk", ["", "-1", "9" * 60, "x-²-1", "1-2-3-4", "٣"])
def test_no_look_breaks_a_panel(game, mara, foe, junk):
    for power in ("ricochet", "tongues", "wound-stitcher"):
        who = caster(game, power, seat=mara)
        for pick in (power, "healing", junk):
            look = dict.fromkeys(("burn", "patient", "cure", "omen", "dare"), junk)
            assert 'id="casting"' in game.screen(mara, drawer="cast", of=who, pick=pick, **look)
    assert "Powers and charts" in reference(game, find=f"fear {junk}", open=junk)


def test_a_printed_sheet_has_its_powers(game):
    caster(game, "ricochet", mercurial=8)
    assert "Bring shears" in printable(game.table, game["judge"], "print", Look())


def test_the_manuals_power_is_cast_from_a_pack_and_stays_with_its_holder(game, mara, foe):
    written = (ROOT / "docs" / "packs.md").read_text("utf-8").split("```yaml")[-1].split("```")[0]
    game.do("add_pack", text="name: Homebrew\npowers:\n  hot-foot:" + indent(written, "    "))
    who = game.character(seat=mara, level=2, powers=["hot-foot"], **{"class": "occultist"})
    game.do("learn", subject=who, power="hot-foot", mercurial=50)
    assert "Two boots smoulder" in reference(game, mara, find="hot foot")
    (pack,) = (key for key, piece in game.table.state.items() if hasattr(piece, "pack_text"))
    game.do("remove_pack", pack=pack)
    game.reopen()
    cast(game, who, "hot-foot", 10, by=mara)
    game.do(
        "answer", question=game.view()["questions"][0]["id"], subjects=[foe], check=[11], effect=[3]
    )
    assert (game[foe].hp, game.shown(foe)["speed"]) == (45, 20)
