"""Every kind of piece that Trailhand 0.1 stored still opens, and means what it meant.

The expected values are those in the files that `make_every_kind.py` made. The checks go through
views and commands, so that they hold whatever shape the data has been given since.
"""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from tests.stored.campaigns import FIXTURES, opened, released_folder

SHARED = "Seat Options Scene Character Foe Question"
SCENERY = "Picture Map Token Drawing BlastCircle Portrait OnTable HeldUp TvSet NotePage"
RELEASED = {
    "dark-trails": f"{SHARED} {SCENERY} Deck Caster Elixir GunJinx Calendar Chase Chronicle Clock "
    "Poker Saddle Shelved Whisper",
    "brp": f"{SHARED} {SCENERY} Draft",
}


def export_of(system):
    return FIXTURES / f"every-kind-0.1.{system}.zip"


@pytest.fixture(params=["database", "export"])
def sample(request, tmp_path):
    if request.param == "export":
        return lambda system: opened(tmp_path, export=export_of(system).read_bytes())
    return lambda system: opened(released_folder(tmp_path), system)


@pytest.mark.parametrize("system", RELEASED)
def test_the_samples_hold_every_released_kind(system):
    with ZipFile(export_of(system)) as archive:
        lines = archive.read("pieces.jsonl").splitlines()
        assert json.loads(archive.read("campaign.json"))["version"] == 1
    path = (FIXTURES / "every-kind-0.1.sqlite").as_uri()
    query = "SELECT kind FROM piece JOIN campaign c ON c.id = campaign WHERE system = ?"
    with closing(sqlite3.connect(f"{path}?mode=ro", uri=True)) as database:
        stored = {kind for (kind,) in database.execute(query, (system,))}
    assert stored == {json.loads(line)["kind"] for line in lines} == set(RELEASED[system].split())


def mara_of(game):
    return game.named("Ada")["seat"]


def check_scenery(game):
    """A covered map of 20 by 10 squares, with a hole three squares in radius at (100, 100)."""
    mara, ada = mara_of(game), game.named("Ada")["id"]
    view = game.view(mara)
    (ground,) = view["maps"]
    assert [token["subject"] for token in ground["tokens"]] == [ada]
    assert len(ground["lines"]) == 1 and ground["blast"]
    assert [note["text"] for note in view["notes"]] == ["The *well* is dry."]
    assert list(view["portraits"].values()) == [image["id"] for image in view["images"]]
    scout = game.foe("Scout")
    for x, y, clear in ((145, 105, True), (105, 55, True), (175, 105, False), (385, 15, False)):
        game.do("move_token", subject=scout, x=x, y=y)
        seen = {token["subject"] for token in game.view(mara)["maps"][0]["tokens"]}
        assert (scout in seen) == clear, (x, y)
    assert game.screen() and "Ada" in game.screen(mara)


def test_dark_trails_keeps_its_sheets_spare_rounds_and_readied_attack(sample):
    with sample("dark-trails") as game:
        ada = game.named("Ada")
        assert (ada["xp"], ada["class"]) == (42, "gunslinger")
        guns = [(gun["id"], gun["loaded"], gun["spare"]) for gun in ada["weapons"]]
        assert guns == [("colt-navy", 6, 5), ("sharps-rifle", 1, 17)]
        assert [gun["spare"] for gun in game.named("Bandit")["weapons"]] == [12]
        troubles = {condition["name"] for condition in game.named("Eli")["conditions"]}
        assert troubles == {"Jinx", "Stunned", "Riding a horse"}
        assert len(game.log()) == 39 and game.view()["round"] == 1
        for _ in ("the judge's characters", "the bandit"):
            game.do("next_turn")
        shots = [roll for entry in game.log()[39:] for roll in entry.rolls]
        assert (ada["id"], game.named("Bandit")["id"]) in {(r.subject, r.target) for r in shots}


def test_dark_trails_keeps_its_scenes_packs_and_fog(sample):
    with sample("dark-trails") as game:
        eli, mara = game.named("Eli"), mara_of(game)
        assert game.named("Salt ghoul")["hp"] == 30
        assert [foe["name"] for foe in game.view(mara)["foes"]] == ["Bandit"]
        assert "The Dry Well" in game.screen() and "The Dry Well" not in game.screen(mara)

        (ledge,) = (asked for asked in game.view()["questions"] if asked["test"] == "ref")
        game.do("answer", question=ledge["id"], check=[2])
        assert game.named("Eli")["hp"] == eli["hp"] - 2

        game.do("play_beat", beat=2, subjects=[eli["id"]])  # of the scene that was on show
        guns = [(gun["id"], gun["spare"]) for gun in game.named("Eli")["weapons"]]
        assert guns == [("colt-navy", 4 + 8), ("colt-navy", 4 + 8), ("salt-whip", 0)]

        game.do("play_scene", scene="ambush")  # from the judge's own pack
        game.do("play_beat", beat=0)
        assert game.named("Ada")["xp"] == 43
        assert game.shown(game.do("bring_foes", foe="salt-ghoul").subject)["hp"] == 30
        check_scenery(game)


def test_brp_keeps_its_sheets_call_and_fog(sample):
    with sample("brp") as game:
        ada, view = game.named("Ada"), game.view()
        assert (ada["hp"], ada["max_hp"]) == (10, 12)
        assert game.named("Ghoul")["hidden"] and game.view(mara_of(game))["foes"] == []
        assert view["round"] == 1 and view["questions"][0]["waiting"] == [ada["id"]]
        game.do("answer", by=mara_of(game), question=view["questions"][0]["id"])
        check_scenery(game)


def test_a_stored_pack_comes_back_as_it_was_written(sample):
    with ZipFile(export_of("dark-trails")) as archive:
        rows = [json.loads(line) for line in archive.read("pieces.jsonl").splitlines()]
    packs = [row["piece"] for row in rows if row["kind"] == "Shelved"]
    with sample("dark-trails") as game:
        kept = [game.table.game.pack_file(game.table.state, pack["id"])[1] for pack in packs]
    assert packs and kept == [pack["text"] for pack in packs]
