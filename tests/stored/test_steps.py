"""One step carries a rename through databases, exports and packs."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from zipfile import ZipFile

import pytest
import yaml

from app.campaigns import adventure_files
from app.campaigns.creation import imported_campaign
from app.rules.adventures.pieces import Prepared
from app.rules.brp.model.book import REACTIONS
from app.rules.core.refusal import Refusal
from app.rules.core.state import every
from app.rules.dark_trails.model.book import CONTENT
from app.rules.dark_trails.model.effects import Gain
from app.rules.dark_trails.model.goods import LIVERY, STOCK, mount_name
from app.rules.dark_trails.model.packs import read_pack
from app.rules.dark_trails.model.pieces.fighters import Foe
from app.store import backups, folder
from app.store.database import DATABASE, StoreError
from app.store.export import BadExport
from app.table.codec import ENTRY, codec_for
from app.upgrades import steps
from app.upgrades.data import Data, rename
from app.upgrades.renames import rename_condition, rename_weapon
from app.upgrades.steps import pool_rounds
from tests.fixtures.make_every_kind import PACK
from tests.running import ROOT
from tests.stored.campaigns import campaign_of, exported, opened, released_folder, run_sql

# Today's names, and what an imagined earlier version called them.
OLD_NAMES = {
    "colt-navy": "navy-revolver",
    "stunned": "reeling",
    '"xp":42': '"experience":42',
    '"failed":[{"to":"bearer","gain"': '"on_failure":[{"to":"bearer","gain"',
    '"failed":[{"gain"': '"on_failure":[{"gain"',
    '"notes":"The ledge': '"remarks":"The ledge',
    "off_hand": "other_hand",
}
OLD_IN_YAML = {"failed: [{gain": "on_failure: [{gain", "notes: The ledge": "remarks: The ledge"}


def take_todays_names(data):
    rename_weapon(data, "navy-revolver", "colt-navy")
    rename_condition(data, "reeling", "stunned")
    for character in data.pieces("Character"):
        rename(character, "experience", "xp")
    for save in data.effects("save"):
        rename(save, "on_failure", "failed")
    for scene in data.in_packs("scenes"):
        rename(scene, "remarks", "notes")
    data.change_commands("attack", lambda attack: rename(attack, "other_hand", "off_hand"))
    data.change_entries(lambda entry: rename(entry, "doing", "deed"))


@pytest.fixture
def add_step(monkeypatch):
    def add(step):
        monkeypatch.setattr(steps, "STEPS", [*steps.STEPS, step])
        read_pack.cache_clear()

    yield add
    read_pack.cache_clear()


@pytest.fixture
def data(tmp_path):
    """The released samples, brought up to today's version."""
    folder.prepare(released_folder(tmp_path))
    (backup,) = (tmp_path / "backups").iterdir()
    backup.unlink()
    return tmp_path


def things_in(pack):
    return [thing for section in pack.contents for thing in getattr(pack, section).values()]


def everything(game):
    return dict(game.table.state), game.log()


def give_old_names(data):
    for new, old in OLD_NAMES.items():
        assert run_sql(data, "SELECT 1 FROM piece WHERE instr(body, ?)", new), new
        # An adventure holds only a pack's text, which no step rewrites.
        renamed = "UPDATE piece SET body = replace(body, ?, ?) WHERE kind != 'Adventure'"
        run_sql(data, renamed, new, old)
    run_sql(data, "UPDATE entry SET body = replace(body, ?, ?)", '"deed":', '"doing":')


def test_a_step_carries_renames_through_a_database_and_an_export(data, add_step):
    with opened(data) as game:
        game.do("hurt", subject=game.named("Bandit")["id"], amount=1)
        before = everything(game)
    give_old_names(data)
    export = exported(data, "dark-trails")
    with pytest.raises(StoreError, match="damaged"), opened(data):
        pass
    with pytest.raises(BadExport, match=r"damaged, in line \d+ of pieces.jsonl.*newer Trailhand"):
        imported_campaign(export)

    add_step(take_todays_names)
    with opened(data) as game:
        assert everything(game) == before
        game.refuses("nothing to undo", "undo")
    with opened(data, export=export) as game:
        assert everything(game) == before
    (backup,) = (data / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT 1 FROM piece WHERE instr(body, 'navy-revolver')").fetchone()
    assert backup.name.endswith("-before-upgrade.sqlite")


def test_a_step_carries_renames_through_an_uploaded_pack(game, add_step):
    expected, written, version = things_in(read_pack(PACK)), PACK, steps.current_version()
    for new, old in (OLD_NAMES | OLD_IN_YAML).items():
        written = written.replace(new, old)
    game.refuses("there is no", "add_pack", text=written)
    add_step(take_todays_names)
    for text in (written, f"data_version: {version}\n{written}", PACK):
        game.do("add_pack", text=text)
        assert [piece.value for piece in every(game.table.state, Prepared)] == expected
    game.refuses("there is no", "add_pack", text=f"data_version: {version + 1}\n{written}")
    game.refuses(r"row 2 \(scenes\)", "add_pack", text="name: Trips a step\nscenes: 7")


def test_the_judges_own_pack_says_its_version_and_a_newer_pack_is_refused(game):
    version = steps.current_version()
    game.do("keep_scene", name="Ambush")
    _, text = game.table.game.pack_file(game.table.state, "own-pack")
    assert yaml.safe_load(text)["data_version"] == version
    game.refuses("row 2.*newer Trailhand", "add_pack", text=f"name: A\ndata_version: {version + 1}")
    for wrong in ("0", "two", "true", "[1]"):
        game.refuses("row 2.*whole number", "add_pack", text=f"name: A\ndata_version: {wrong}")


@pytest.mark.parametrize(
    "path", [ROOT / "docs" / "example-pack.yaml", *sorted(CONTENT.glob("packs/*.yaml"))]
)
def test_the_steps_leave_alone_a_pack_of_today_that_gives_no_version(path):
    written = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    data = Data("dark-trails", pack=json.loads(json.dumps(written)))
    for step in steps.STEPS:
        step(data)
    assert data.packs == [json.loads(json.dumps(written))]


def test_a_step_can_add_remove_and_rename_kinds_of_piece(data, add_step):
    def step(data):
        data.rename_kind("Jotting", "NotePage")
        for note in data.pieces("NotePage"):
            data.remove(note)
            data.add("NotePage", note | {"id": "moved", "title": "Moved"})

    run_sql(data, "UPDATE piece SET kind = 'Jotting' WHERE kind = 'NotePage'")
    add_step(step)
    with opened(data, "brp") as game:
        assert [(note["id"], note["title"]) for note in game.view()["notes"]] == [
            ("moved", "Moved")
        ]


def test_a_campaign_that_fails_a_step_is_left_whole_and_holds_up_no_other(data, add_step, caplog):
    def step(data):
        for piece in data.pieces("Character"):
            piece["name"] = "Changed"
        if data.system == "brp":
            data.change_entries(lambda entry: entry["nonesuch"])

    brp = ("SELECT * FROM piece WHERE campaign = ?", campaign_of(data, "brp"))
    before = run_sql(data, *brp)
    add_step(step)
    with opened(data) as game:
        assert game.named("Changed")
    with pytest.raises(StoreError, match="could not be upgraded"), opened(data, "brp"):
        pass
    assert run_sql(data, *brp) == before and "nonesuch" in caplog.text
    assert len(list((data / "backups").iterdir())) == 1, "the second start changed nothing"


def test_without_its_backup_an_upgrade_changes_nothing(tmp_path):
    def dump():
        with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
            return list(database.iterdump())

    (released_folder(tmp_path) / "backups").write_text("in the way")
    before = dump()
    with pytest.raises(StoreError, match="nothing was changed"):
        folder.prepare(tmp_path)
    assert dump() == before


def test_data_of_a_later_version_is_refused(data, tmp_path_factory):
    run_sql(data, "UPDATE campaign SET version = version + 1")
    with pytest.raises(StoreError, match="newer Trailhand"):
        folder.prepare(data)
    with pytest.raises(StoreError, match="newer Trailhand"):
        backups.restore(tmp_path_factory.mktemp("other"), data / DATABASE)
    with pytest.raises(BadExport, match="newer Trailhand"):
        imported_campaign(exported(data, "brp"))


def test_a_character_left_with_a_removed_seat_falls_to_the_judge(tmp_path):
    removed = "UPDATE piece SET body = json_set(body, '$.gone', json('true'))"
    run_sql(released_folder(tmp_path), f"{removed} WHERE kind = 'Seat' AND id != 'judge'")
    with opened(tmp_path) as game:
        assert game.named("Ada")["seat"] == "judge"
    assert imported_campaign(exported(tmp_path, "brp"))


def records_in(value):
    """The mappings that stand for a class: those with fields, and not a table of names."""
    if isinstance(value, dict) and value.keys() & {"id", "name", "to", "text", "label", "total"}:
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from records_in(inner)


def test_an_unknown_field_is_refused_at_any_depth(data):
    stored = run_sql(data, "SELECT system, kind, body FROM piece, campaign c WHERE c.id = campaign")
    stored += run_sql(data, "SELECT '', '', body FROM entry")
    for system, kind, body in stored:
        whole = json.loads(body)
        for record in list(records_in(whole)):
            record["surprise"] = 1
            text = json.dumps(whole)
            with pytest.raises(ValueError, match="surprise"):
                codec_for(system).piece(kind, text) if system else ENTRY.validate_json(text)
            del record["surprise"]


def test_a_subclass_is_stored_and_played_as_its_parent(game):
    class Boss(Foe):
        pass

    foe = game[game.foe()]
    boss = Boss(**vars(foe) | {"id": "boss", "name": "Boss"})
    game.wait(game.table.arrange("demo", lambda play: play.begin("Enter", play.add(boss))))
    game.do("hurt", subject="boss", amount=3)
    assert boss.allied(foe)
    game.reopen()
    assert (type(game["boss"]), game["boss"].hp) == (Foe, 47)
    with pytest.raises(TypeError, match="needs a KIND"):

        @dataclass(kw_only=True)
        class Lich(Foe):
            jar: str = ""

    with pytest.raises(Refusal, match="no such foe"):
        game.table._play(game["judge"]).find(Boss, "nobody")


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_a_foe_brought_back_by_undo_keeps_its_place_through_a_restart_and_import(data, system):
    def foes(game):
        return [foe["name"] for foe in game.view()["foes"]][-4:]

    with opened(data, system) as game:
        cleared = [game.do("clear_foes", subjects=[game.foe(name)]).seq for name in "ABC"]
        game.foe("D")
        for seq in (cleared[2], cleared[0], cleared[1]):
            game.do("undo", entry=seq)
        assert foes(game) == list("ABCD")
        game.reopen()
        assert foes(game) == list("ABCD")
    with opened(data, export=exported(data, system)) as game:
        assert foes(game) == list("ABCD")


@pytest.mark.parametrize("now", [0, 2**33])
def test_an_export_needs_no_sensible_clock(data, monkeypatch, now):
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: now)
        export = exported(data, "brp")
    assert len(imported_campaign(export).pictures) == 4


def test_a_looted_shotgun_gets_shells():
    def holder(*more):
        gun = {"damage": {"firearms": "d10"}, "traits": ["long", "double_barrel"]}
        looted = {"id": "shotgun", "custom": gun | {"ranges": [15, 30, 60], "spread": None}}
        return {"weapons": [looted, *more], "rounds": {"rifle": 12, "shotgun": 20}}

    pearl, hunter, krebs = holder(), holder({"id": "sharps-rifle"}), holder()
    data = Data("dark-trails", [("Character", pearl), ("Character", hunter), ("Foe", krebs)])
    steps.shells_for_shotguns(data)
    assert (pearl["rounds"], hunter["rounds"]) == ({"shotgun": 32}, {"rifle": 12, "shotgun": 20})
    assert krebs["weapons"][0]["custom"]["spread"] == ["d10"] * 3


def test_spare_rounds_are_pooled_by_calibre_and_none_is_lost():
    own = {"name": "Punt gun", "damage": {"firearms": "d12"}, "spread": ["d12", "d8", "d6"]}
    spares = {"colt-navy": 5, "colt-derringer": 2, "sharps-rifle": 9, "longbow": 4}
    weapons = [{"id": key, "spare": spare} for key, spare in spares.items()]
    ada = {"weapons": [*weapons, {"id": "punt-gun", "spare": 3, "custom": own}]}
    cannon = {"name": "Cannon", "damage": {"firearms": "d30"}, "traits": ["long", "heavy"]}
    ada["weapons"].append({"id": "cannon", "spare": 5, "custom": cannon})
    bandit = {"weapons": [{"id": "colt-navy", "spare": 12}]}
    pool_rounds(Data("dark-trails", [("Character", ada), ("Foe", bandit)]))
    assert ada["rounds"] == {"pistol": 7, "rifle": 9, "shotgun": 3}
    assert [weapon.get("spare") for weapon in ada["weapons"]] == [None, None, None, 4, None, 5]
    assert bandit["weapons"][0]["spare"] == 12


def test_a_stored_side_step_one_off_lends_the_feat():
    grant = {"name": "Side-step", "effects": [{"to": "bearer", "one_off": "side_step"}]}
    steps.side_step_to_a_flag(Data("dark-trails", [("Character", {"grants": [grant]})]))
    assert "side_steps" in Gain.model_validate(grant["effects"][0]).flags


def test_stored_composure_finds_its_disorder():
    calm = {"id": "composed", "name": "Major disorder", "serial": 2}
    who = {"conditions": [{"id": "minor-disorder"}, {"id": "major-disorder", "serial": 1}, calm]}
    steps.composure_by_key(Data("dark-trails", [("Character", who)]))
    assert calm["holds_off"] == "major-disorder.1"


def test_stored_questions_about_reactions_are_marked():
    texts = [it.ask for row in REACTIONS.rows for it in row.effects if it.ask]
    asked = [{"text": text} for text in (*texts, "What goes wrong?")]
    steps.mark_reaction_questions(Data("brp", [("JudgeQuestion", it) for it in asked]))
    assert [it.get("of_reaction") for it in asked] == [True] * 5 + [None]


def test_stored_corruptions_medics_and_mounts_are_marked():
    names = [mount_name(STOCK.mounts[b], STOCK.qualities[q]) for b, q in LIVERY.values()]
    horns = {"id": "changed", "name": "Grown horns", "charm": {"pool": 3}}
    who = {"occupation": "Dentist", "items": [{"name": it} for it in names], "conditions": [horns]}
    hand, fund = {"occupation": "Midwife"}, {"wagon": [{"name": "Ox, aging"}, {"name": "Rope"}]}
    pieces = [("Character", who), ("KeptFoe", {"foe": {}, "hand": hand}), ("Fund", fund)]
    steps.mark_corruptions_medics_and_mounts(Data("dark-trails", pieces))
    assert [item["id"] for item in who["items"]] == list(LIVERY)
    assert [item.get("id") for item in fund["wagon"]] == ["ox-aging", None]
    assert (who["medic"], hand["medic"], horns["charm"]["flags"]) == (True, True, ["horns"])


def test_a_step_carries_a_rename_through_an_adventures_file(game, add_step):
    game.do("add_thing", kind="scenes", name="Ambush", value={"notes": "The ledge"})
    _, file = game.wait(adventure_files.save(game.table, "own-pack"))
    with ZipFile(BytesIO(file)) as today, ZipFile(old := BytesIO(), "w") as earlier:
        manifest = today.read("adventure.json")
        earlier.writestr("adventure.json", manifest.replace(b'"notes":', b'"remarks":'))
    opening = partial(adventure_files.open_file, game.table, "judge", old.getvalue(), False)
    with pytest.raises(Refusal, match="no field “remarks”"):
        game.wait(opening())
    add_step(take_todays_names)
    game.wait(opening())
    assert [it.value.notes for it in every(game.table.state, Prepared)] == ["The ledge"] * 2
