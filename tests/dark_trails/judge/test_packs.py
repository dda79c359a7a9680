"""A campaign's own content: packs, imported tables and characters, and the previews' routes."""

import json

import jsonschema_rs
import pytest
import yaml

from app.rules.dark_trails.importers.characters import read_characters
from app.rules.dark_trails.model import magic_tables, packs
from app.rules.dark_trails.model.book import CONTENT
from app.rules.dark_trails.model.effects import Aimed
from app.rules.importers.tables.reader import read_tables
from app.upgrades.steps import current_version
from tests.driver import notes, sides, terms
from tests.running import ROOT

INPUTS = ROOT / "tests/inputs"
DOCS = INPUTS.parent.parent / "docs"
EXAMPLE = (DOCS / "example-pack.yaml").read_text("utf-8")
SPARKS = "Sparks\n1 Lost, and worse.\n2-11 Failure, but not lost.\n12-19 A spark.\n20+ A blaze."


def chart_in(text):
    return read_tables(text)[0].chart().model_dump(mode="json")


def test_a_pack_adds_a_third_gunslinger_level(game, mara):
    kid = game.character("Kid", mara, **{"class": "gunslinger"}, level=2)
    game.refuses("last level", "level_up", subject=kid)
    game.do("add_pack", text=EXAMPLE)
    game.refuses("of the 110 needed", "level_up", by=mara, subject=kid)
    game.do("award_xp", points=60)
    game.do("level_up", by=mara, subject=kid)
    game.reopen()
    assert (game[kid].level, game[kid].attainment.title, game[kid].crit_die) == (3, "Shootist", 16)
    assert sides(game.shoot(kid, game.foe(), 15), "class_die") == [5]
    assert game[game.character("Doc", **{"class": "gunslinger"}, level=3)].level == 3


def test_a_pack_adds_a_spell(game, mara, foe):
    game.do("add_pack", text=EXAMPLE)
    witch = game.character("Vera", mara, **{"class": "occultist"}, powers=["dust-devil"])
    cast = game.do("cast", by=mara, subject=witch, power="dust-devil", check=[13])
    assert cast.charts[0].text == "Grit blinds one foe for a round."
    game.do("answer", by=mara, question=game.view()["questions"][0]["id"], subjects=[foe])
    assert "blinded" in game.conditions(foe)


def test_a_pack_adds_foes_scenes_weapons_and_charts(game, mara, ada):
    game.do("add_pack", text=EXAMPLE)
    game.do("play_scene", scene="the-dry-well", effect=[2])
    assert (len(game.view()["foes"]), game.view(mara)["foes"]) == (3, [])
    game.do("play_beat", beat=3, subjects=[ada])
    assert game[ada].weapons[-1].loaded == 8
    game.do("roll_chart", chart="saddlebags", subject=ada, free=[6], check=[9], effect=[3])
    assert game[ada].hp == 7


def test_levels_from_two_packs_add_up(game):
    fourth = "name: More\nclasses: {gunslinger: {levels: {4: %s}}}"
    row = "{title: Legend, xp: 190, die: 6, crit_die: 20, fumble_die: 8, ref: 2, fort: 2, will: 1}"
    game.refuses("level 3 is missing", "add_pack", text=fourth % row)
    game.do("add_pack", text=EXAMPLE)
    game.do("add_pack", text=fourth % row)
    kid = game[game.character("Kid", **{"class": "gunslinger"}, level=4)]
    assert [row.title for row in kid.career.levels.values()][2:] == ["Shootist", "Legend"]


@pytest.mark.parametrize("next_pack", ["name: Other", "name: B\nclasses: {gunslinger: {page: 1}}"])
def test_a_gunslinger_keeps_his_third_level_whatever_packs_come_and_go(game, next_pack):
    pack = game.do("add_pack", text=EXAMPLE).subject
    kid = game.character("Kid", **{"class": "gunslinger"}, level=3)
    game.refuses("is used by Kid", "remove_adventure", adventure=pack)
    assert "used by Kid" in notes(game.do("remove_pack", pack=pack))
    game.do("add_pack", text=next_pack)
    assert (game[kid].attainment.title, game[kid].crit_die) == ("Shootist", 16)


def test_replacing_a_pack_says_first_and_afterwards_whom_it_changes(game):
    game.do("add_pack", text=EXAMPLE)
    kid = game.character("Kid", **{"class": "gunslinger"}, level=3)
    second = EXAMPLE.replace("Shootist", "Pistolero")
    [preview] = game.table.game.read("packs", second, "The pack", game.table.state)
    assert (preview.replaces, preview.used_by) == (True, ["Kid"])
    assert "Kid follows the changed Gunslinger" in notes(game.do("add_pack", text=second))
    assert game[kid].attainment.title == "Pistolero"


def test_a_pack_replaces_its_namesake_and_can_be_taken_away(game):
    pack = game.do("add_pack", text=EXAMPLE).subject
    assert game.do("add_pack", text=EXAMPLE.replace("ac: 12", "ac: 14")).subject == pack
    assert game[game.do("bring_foes", foe="salt-ghoul").subject].base_ac == 14
    game.do("play_scene", scene="the-dry-well")
    game.do("remove_pack", pack=pack)
    game.refuses("no foe “salt-ghoul”", "bring_foes", foe="salt-ghoul")
    assert "The Dry Well" not in game.screen()


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("ac: 12", "ac: twelve", r"\(foes > salt-ghoul > ac\): that must be a whole number"),
        ("load: 8", "lode: 8", "there is no field “lode”"),
        ("gain: stunned", "gain: stuned", "there is no condition “stuned”"),
        ("gain: stunned", "gain: stunned, flags: [sokes]", "must be no_actions, .* soaks"),
        ("foe: salt-ghoul", "foe: salt-gool", "there is no foe “salt-gool”"),
        ("weapons: [volcanic-pistol]", "weapons: [volcano]", "there is no weapon “volcano”"),
        ("[{damage: d3}]", "[{hurt: d3}]", "an effect needs its kind"),
        ("hit_dice: 2d6", "hit_dice: 2d", "cannot roll “2d”"),
        ("roll: 4-5", "roll: four", "write a roll as"),
        ("    init: 1", "    count: 1", "“count” is given twice"),
        ("cue: Something", "cue: Well: something", "this is not YAML or JSON"),
        ("fort: 2\n", "fort: *two\n", "cannot use \\* to repeat"),
        ("title: Shootist, ", "", "“title” is missing"),
    ],
)
def test_a_mistake_is_told_with_its_file_row_and_cause(game, right, wrong, told):
    row = EXAMPLE[: EXAMPLE.index(right)].count("\n") + 1
    text = EXAMPLE.replace(right, wrong)
    game.refuses(rf"mine\.yaml, row {row}\b.*{told}", "add_pack", text=text, file="mine.yaml")


def test_every_mistake_is_told_at_once(game):
    text = EXAMPLE.replace("ac: 12", "ac: 120").replace("load: 8", "load: many")
    game.refuses(r"load\).*\n.* ac\)", "add_pack", text=text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[" * 5000, "nest"),
        ("# " + "x" * 200_000, "200 kB at most"),
        ("words", "name: My"),
    ],
    ids=range(3),
)
def test_what_is_no_pack_is_refused(game, text, words):
    game.refuses(words, "add_pack", text=text)


def test_the_schema_is_current_and_fits_the_example_and_the_books_own_packs():
    """To renew it: python -m app.rules.dark_trails.model.packs > docs/pack.schema.json"""
    schema = json.loads((DOCS / "pack.schema.json").read_text("utf-8"))
    assert schema == packs.schema()
    validator = jsonschema_rs.validator_for(schema)
    for text in (EXAMPLE, *(path.read_text("utf-8") for path in CONTENT.glob("packs/*.yaml"))):
        validator.validate(json.loads(json.dumps(yaml.safe_load(text))))
    assert not validator.is_valid({"name": "Mine", "foes": {"rat": {"name": "Rat", "armour": 3}}})


def test_a_pasted_table_is_kept_and_rolled(game):
    game.do("keep_chart", chart=chart_in((INPUTS / "tables/pdf-wrapped.txt").read_text("utf-8")))
    game.reopen()
    entry = game.do("roll_chart", chart="bad-water-table", free=[30], bonus=4)
    assert (entry.charts[0].text, sides(entry, "free")) == ("Sweet as spring melt.", [30])
    game.do("throw_out", section="charts", key="bad-water-table")
    game.refuses("no chart", "roll_chart", chart="bad-water-table")


def test_a_d66_is_rolled_as_tens_and_units(game):
    game.do("keep_chart", chart=chart_in((INPUTS / "readers/table-d66.txt").read_text("utf-8")))
    game.reopen()
    for dice in (None, "d66"):
        entry = game.do("roll_chart", chart="saloon-faces", dice=dice, free=[3, 5])
        assert [die.sides for die in entry.rolls[0].dice] == [6, 6]
        assert (entry.charts[0].total, entry.charts[0].text) == (35, "Stranger Ce")
    assert len(game.audience().whole_chart("saloon-faces").rows) == 36


def test_rows_below_zero_are_kept_and_rolled(game):
    game.do("keep_chart", chart=chart_in("d6,Fate\n-3 or less,Doom\n-2 to -1,Woe\n0-6,Fine"))
    game.reopen()
    rolled = [game.do("roll_chart", chart="fate", free=[face], bonus=-5) for face in (1, 3, 5)]
    assert [entry.charts[0].text for entry in rolled] == ["Doom", "Woe", "Fine"]


def test_untitled_tables_do_not_replace_each_other(game):
    for text in ("1 Dust\n2 Rain", "1 Crows\n2 Bats", "1 Dust\n2 Rain"):
        game.do("keep_chart", chart=chart_in(text))
    assert sorted(game.audience().own_keys("charts")) == ["new-chart", "new-chart-2"]
    assert game.do("roll_chart", chart="new-chart-2", free=[1]).text == "New chart 2: Crows"


@pytest.mark.parametrize("path", [DOCS / "example-pack.yaml", *CONTENT.glob("packs/*.yaml")])
def test_a_pack_saved_as_json_with_sorted_keys_is_the_same(path):
    text = path.read_text("utf-8")
    written = yaml.load(text, yaml.CSafeLoader) | {
        "name": "Bats 🦇",
        "data_version": current_version(),
    }
    saved = json.dumps(json.loads(json.dumps(written)), sort_keys=True)
    assert packs.read_pack(saved) == packs.Pack.model_validate(written)


def test_a_pasted_result_table_becomes_a_spell(game):
    game.do("keep_chart", chart=chart_in(SPARKS), kind="spell")
    witch = game.character("Vera", **{"class": "occultist"}, powers=["sparks"])
    casts = [game.do("cast", subject=witch, power="sparks", check=[face]) for face in (5, 13)]
    assert [cast.outcome for cast in casts] == ["failure", "success"]
    assert casts[1].charts[0].text == "A spark."
    game.refuses("could never work", "keep_chart", chart=chart_in("1 a\n2 b"), kind="spell")


def imported(game, name, **more):
    folk = read_characters((INPUTS / "characters" / name).read_text("utf-8"))
    arrivals = [who.arrival().model_dump(mode="json") for who in folk]
    entry = game.do("import_characters", characters=arrivals, **more)
    return [game[result.subject] for result in entry.results[1:]]


def test_imported_townsfolk_keep_their_scores_and_gear_and_the_rest_as_notes(game, mara):
    sinker, _, dwarf, tanner = imported(game, "zero-party.txt", seat=mara)
    assert (sinker.seat, sinker.occupation, sinker.strength, sinker.hp) == (
        mara,
        "Well sinker",
        14,
        4,
    )
    assert sinker.grit == (13 + 7) // 2
    assert [item.name for item in sinker.items] == ["Rope - 50' (25 cp)", "Dowsing rod"]
    assert (sinker.weapons[0].kind.name, tanner.weapons[0].id) == ("Auger (as club)", "hand-axe")
    assert sides(game.attack(sinker.id, game.foe(), attack=[15]), "damage") == [4]
    for kept in ("Infravision", "Long drought", "40 cp", "Common, Dwarf"):
        assert kept in dwarf.notes


def test_a_class_from_another_game_is_a_note(game):
    warrior, wizard = imported(game, "levelled-pair.txt")
    assert (warrior.level, warrior.class_id, warrior.hp) == (0, None, 33)
    assert [carried.kind.name for carried in warrior.weapons] == ["Club", "+1 Spear"]
    assert "Neutral Wizard (2nd level)" in wizard.notes and "Kettle Fog" in wizard.notes


@pytest.mark.parametrize(
    ("weapon", "ability"),
    [
        ("Shortbow +1 (1d6)", "Agility"),
        ("Sling +1 (1d6)", "Agility"),
        ("Quill (as dart) +1 (1d6)", "Agility"),
        ("Chakram ranged +1 (dmg 1d6)", "Agility"),
        ("Bow saw (as club) +1 (1d6)", "Strength"),
    ],
)
def test_an_imported_bow_shoots(game, weapon, ability):
    scores = "Str: 16; Agi: 13; Sta: 9; Per: 9; Int: 9; Luck: 9; HP: 4"
    [read] = read_characters(f"{scores}\nWeapon: {weapon}")
    who = game.do("import_characters", characters=[read.arrival().model_dump(mode="json")]).subject
    at_range = {"range": "medium"} if ability == "Agility" else {}
    entry = game.attack(who, game.foe(), attack=[15], **at_range)
    assert {"Agility", "Strength"} & terms(entry.rolls[0]).keys() == {ability}
    assert sides(entry, "damage") == [6]


def test_any_previews_items_can_be_sent_on_unchanged(judge):
    def items(kind, text):
        return judge.post(f"{judge.api}/previews/{kind}", content=text).json()["items"]

    blocks = items("stat-blocks", "Beware! Thieves: Init +1; Atk sap +1 (1d4); AC 12; hp 4, 6")
    folk = items("characters", (INPUTS / "characters/levelled-pair.txt").read_bytes())
    tables = items("tables", (INPUTS / "readers/table-several-in-one-paste.txt").read_bytes())
    assert blocks[0]["unread"] == ["Beware!"]
    judge.do("add_creatures", items=blocks)
    judge.do("add_creatures", creatures=blocks, to="bestiary")
    judge.do("import_characters", items=folk)
    judge.do("keep_chart", items=tables)
    judge.do("keep_chart", chart=tables[0], name="Size")
    judge.do("add_pack", items=items("packs", EXAMPLE))
    view = judge.view()
    assert [(foe["name"], foe["hp"]) for foe in view["foes"]] == [("Thief 1", 4), ("Thief 2", 6)]
    assert [who["hp"] for who in view["characters"]] == [33, 8]
    for chart in ("a-town-size", "b-who-runs-it", "size"):
        assert judge.do("roll_chart", chart=chart)["charts"][0]["chart"] == chart
    assert "Salt ghouls appear" in judge.do("bring_foes", foe="salt-ghoul")["text"]


def test_previews_change_nothing_and_are_the_judges(judge):
    seq, preview = judge.view()["seq"], f"{judge.api}/previews"
    weather = judge.post(
        f"{preview}/tables", content=(INPUTS / "tables/weather-d100.csv").read_bytes()
    )
    assert weather.json()["items"][0]["rows"][-1] == {
        "low": 96,
        "high": 100,
        "text": "Green lightning",
    }
    [rat] = judge.post(f"{preview}/stat-blocks", content="Rat: Init +1; AC 9").json()["items"]
    assert (rat["name"], rat["ac"], rat["hit_dice"]) == ("Rat", 9, None)
    assert judge.post(f"{preview}/packs", content=f"```yaml\n{EXAMPLE}```").json()["items"][0][
        "name"
    ]
    assert judge.view()["seq"] == seq
    for kind, body, status, words in (
        ("characters", b"Dear diary", 422, "no Strength"),
        ("tables", b"", 422, "nothing there"),
        ("tables", b"x" * (2**20 + 1), 422, "more than 1 MB"),
        ("spells", b"x", 404, "no reader for"),
    ):
        answer = judge.post(f"{preview}/{kind}", content=body)
        assert (answer.status_code, words in answer.json()["detail"]) == (status, True)
    assert judge.join("Mara").post(f"{preview}/tables", content="1 a\n2 b").status_code == 403


def test_packs_travel_in_an_export_and_ones_own_goes_to_another_campaign(server, judge):
    judge.do("add_pack", text=EXAMPLE)
    judge.do("add_creatures", creatures=[{"name": "Señor Rat", "ac": 13}], to="bestiary")
    copy = server.imported(judge.export())
    assert "Salt ghouls appear" in copy.do("bring_foes", foe="salt-ghoul")["text"]
    other = server.campaign()
    other.do("add_pack", text=judge.get(f"{judge.api}/packs/own-pack").text)
    assert other.find(other.do("bring_foes", foe="senor-rat")["subject"])["ac"] == 13


def every_kind_of_effect():
    """One of each, and of each one-off, that the book's own content uses."""
    found = {}
    for _, part in packs.parts({**magic_tables.powers(), **magic_tables.charts()}):
        if isinstance(part, Aimed):
            written = part.model_dump(mode="json", exclude_defaults=True)
            kind = next(key for key in written if key != "to")
            found.setdefault(written.get("one_off", kind), written)
    return found


@pytest.mark.parametrize("kind", EFFECTS := every_kind_of_effect())
def test_any_effect_may_stand_in_a_scene_or_on_a_foes_attack(game, mara, ada, kind):
    effects = [EFFECTS[kind]]
    foe = {"name": "Imp", "attacks": [{"name": "Touch", "on_hit": effects}]}
    scene = {"name": "Odd", "beats": [{"name": "It", "opens": True, "effects": effects}]}
    game.do(
        "add_pack", text=json.dumps({"name": "Odd", "foes": {"imp": foe}, "scenes": {"odd": scene}})
    )
    imp = game.do("bring_foes", foe="imp").subject
    assert game.attack(imp, ada, attack=[15]).outcome == "hit"
    game.do("play_scene", scene="odd")
    assert "Odd" in game.screen()
    assert "Odd" not in game.screen(mara)


def test_a_table_whose_row_for_a_natural_1_succeeds_is_no_power(game):
    rows = [{"low": 1, "high": 14, "text": "A spark."}, {"low": 15, "high": None, "text": "Fire."}]
    table = {"name": "Kindle", "die": "1d20", "rows": rows}
    game.refuses("natural 1 must fail", "keep_chart", kind="spell", items=[table])
