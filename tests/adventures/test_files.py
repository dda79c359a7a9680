"""An adventure's file: saved whole, and opened in another campaign."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from app.campaigns.creation import imported_campaign
from app.rules.games import GAMES
from app.store.export import BadExport
from app.upgrades.steps import current_version
from tests.running import ROOT
from tests.scenery.pictures import plain

PACK = (ROOT / "docs/example-pack.yaml").read_text("utf-8")


def upload(judge, name):
    return judge.post(f"{judge.api}/images", params={"name": name}, content=plain()).json()["id"]


def adventures(judge):
    return judge.get(f"{judge.api}/adventures").json()["adventures"]


def saved(judge, adventure):
    return judge.get(f"{judge.api}/adventures/{adventure}").raise_for_status().content


def opens(judge, file, **params):
    return judge.post(f"{judge.api}/adventures", content=file, params=params)


def of_kind(judge, kind):
    return [piece for piece in judge.pieces().values() if piece["_kind"] == kind]


def rezipped(file, change=lambda manifest: None, folder="", without=None):
    out = BytesIO()
    with ZipFile(BytesIO(file)) as old, ZipFile(out, "w") as new:
        for name in old.namelist():
            body = old.read(name)
            if name == "adventure.json":
                change(manifest := json.loads(body))
                body = json.dumps(manifest, indent=1).replace("\n", "\r\n").encode("utf-8-sig")
            if not (without and without in name):
                new.writestr(folder + name, body)
    return out.getvalue()


@pytest.mark.parametrize("system", GAMES)
def test_a_file_opens_whole_and_editable_and_secret_in_another_campaign(server, system):
    judge, other = server.campaign(system=system), server.campaign(system=system)
    home = judge.do("add_adventure", name="Señor’s well")["subject"]
    street, face, letter, _ = (upload(judge, n) for n in ("Street", "Face", "Letter", "Unused"))
    ground = judge.do("add_scenery", adventure=home, image=street, as_map=True, fog=True)["subject"]
    ada, lurker = judge.do("add_character", name="Ada")["subject"], judge.foe("Lurker")
    for who in (ada, lurker):
        judge.do("move_token", map=ground, subject=who, x=20, y=20)
    judge.do("show_handout", image=letter)
    judge.do("add_thing", kind="creatures", name="Dust wolf")  # in the judge's own
    judge.do("add_thing", kind="items", name="Not needed")
    scene = {
        "name": "Noon",
        "chapter": "Town",
        "map": ground,
        "text": "[[2 dust wolves]], [[Letter]], [[Street]]",
    }
    things = [("scenes", scene), ("people", {"name": "Pruitt", "portrait": face})]
    judge.do("add_things", adventure=home, things=[{"kind": k, "value": v} for k, v in things])

    mara = other.join("Mara")
    before = mara.view()
    assert opens(other, rezipped(saved(judge, home), folder="Unpacked/")).status_code == 200
    assert mara.view() == before
    [opened], [new_map] = adventures(other), of_kind(other, "Map")
    noon, pruitt, wolf = opened["things"]
    assert (opened["name"], wolf["value"]["name"]) == ("Señor’s well", "Dust wolf")
    assert noon["value"] == scene | {"map": new_map["id"]} and "#" in new_map["fog"][0]
    pictures = {it["name"]: it["id"] for it in of_kind(other, "Picture")}
    assert pictures.keys() == {"Street", "Face", "Letter"}
    assert set(of_kind(other, "Adventure")[0]["scenery"]) == {new_map["id"], pictures["Letter"]}
    assert pruitt["value"]["portrait"] == pictures["Face"]
    ours = other.get(f"{other.page}/images/{pictures['Letter']}").raise_for_status()
    assert ours.content == judge.get(f"{judge.page}/images/{letter}").content
    [token] = of_kind(other, "Token")
    assert token["id"] == f"{new_map['id']}-{other.find('Lurker')['id']}"

    other.do("save_thing", thing=noon["id"], revision=1, value={"foes_come": "as it opens"})
    other.do("play_scene", scene=noon["key"])
    assert [foe["name"] for foe in mara.view()["foes"]] == ["Dust wolf 1", "Dust wolf 2"]


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("begins", ["show_map", "move_token", "start_fight"])
def test_a_file_has_a_played_map_as_it_was_prepared(server, system, begins):
    judge = server.campaign(system=system)
    home = judge.do("add_adventure", name="The well")["subject"]
    ada = judge.do("add_character", name="Ada")["subject"]
    ground = judge.do("add_map", fog=True, show=begins != "show_map")["subject"]
    judge.do("add_scenery", adventure=home, map=ground)
    judge.do("add_thing", kind="people", name="Pruitt", adventure=home)
    pruitt = judge.do("bring_person", prepared="pruitt")["subject"]
    wolf, rat = (judge.do("add_foe", name=name, ac=9, hp=9)["subject"] for name in ("Wolf", "Rat"))
    for who in (wolf, rat, pruitt):
        judge.do("move_token", map=ground, subject=who, x=32, y=32)
    judge.do("draw_line", map=ground, points=[[1, 1], [9, 9]])

    def opened():
        other = server.campaign(system=system)
        opens(other, saved(judge, home)).raise_for_status()
        return (
            "." in "".join(of_kind(other, "Map")[0]["fog"] or "."),
            sorted(it["x"] for it in of_kind(other, "Token")),
            {it["name"]: it["hp"] for it in of_kind(other, "Foe")},
            [(it["dead"], it["attitude"]) for it in of_kind(other, "Person")],
            len(of_kind(other, "Drawing")),
        )

    fields = {"show_map": {"map": ground}, "move_token": {"subject": ada, "x": 500, "y": 500}}
    judge.do(begins, **fields.get(begins, {}))
    judge.do("set_fog", cover=False)
    judge.do("draw_line", points=[[5, 5], [90, 90]])
    judge.do("hurt", subject=wolf, amount=2)
    judge.do("clear_foes", subjects=[rat])
    for who in (wolf, judge.do("add_foe", name="Latecomer", ac=9, hp=5)["subject"]):
        judge.do("move_token", subject=who, x=96, y=96)
    judge.do("draw_on", person=pruitt)
    fighter = next(it["id"] for it in of_kind(judge, "Foe") if it["name"] == "Pruitt")
    judge.do("hurt", subject=fighter, amount=99)
    alive = [(False, "wary")]
    assert opened() == (False, [32, 32, 32], {"Wolf": 9, "Rat": 9}, alive, 1)
    judge.do("forget_setup", map=ground)
    assert opened() == (True, [32, 96, 96], {"Wolf": 7, "Latecomer": 5}, alive, 2)


def test_a_file_opened_beside_its_original_hides_nothing_and_asks_before_changing_a_class(judge):
    home = judge.do("add_pack", text=PACK)["subject"]
    file = saved(judge, home)
    judge.character("Kid", more={"class": "gunslinger", "level": 3})
    asked = opens(judge, file)
    assert (asked.status_code, "class of Kid" in asked.json()["detail"]) == (409, True)
    assert len(adventures(judge)) == 1
    opens(judge, file, anyway=True).raise_for_status()
    ghoul = next(it for it in adventures(judge)[1]["things"] if it["kind"] == "creatures")
    judge.do("save_thing", thing=ghoul["id"], revision=1, value={"name": "Second ghoul"})
    judge.do("play_scene", scene="the-dry-well-2")
    assert {foe["name"][:12] for foe in judge.view()["foes"]} == {"Second ghoul"}
    assert "Salt ghoul" in judge.do("bring_foes", foe="salt-ghoul")["text"]


def test_a_pack_opens_by_the_same_route_and_asks_before_replacing(judge):
    home = opens(judge, PACK.encode("utf-16")).json()["id"]
    assert "replaces" in opens(judge, PACK).json()["detail"]
    assert opens(judge, PACK, anyway=True).json()["id"] == home


def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(server, judge):
    home = judge.do("add_adventure", name="Short")["subject"]
    judge.do("add_scenery", adventure=home, image=upload(judge, "Letter"))
    judge.do("add_thing", kind="creatures", name="Wolf", adventure=home)
    file, other = saved(judge, home), server.campaign()
    seat = {"kind": "Seat", "piece": {"id": "extra", "name": "Extra", "judge": True}}
    before = other.pieces()
    for bad, words in (
        (b"", "empty"),
        (file[:-40], "damaged"),
        (rezipped(file, without="small"), "damaged"),
        (judge.export(), "whole campaign"),
        (rezipped(file, lambda it: it.update(version=current_version() + 1)), "newer Trailhand"),
        (rezipped(file, lambda it: it.update(system="brp")), "is for BRP"),
        (rezipped(file, lambda it: it["pieces"].append(seat)), "damaged"),
        (rezipped(file, lambda it: it["pieces"][1]["piece"]["value"].update(ac=500)), "99 or less"),
    ):
        answer = opens(other, bad)
        assert (answer.status_code, words in answer.json()["detail"]) == (422, True), words
    assert other.pieces() == before
    mara = judge.join("Mara")
    for answer in (opens(mara, file), mara.get(f"{mara.api}/adventures/{home}")):
        assert answer.status_code == 403


@pytest.mark.parametrize("system", GAMES)
def test_each_example_opens_and_an_unknown_one_is_refused(server, system):
    judge = server.campaign(system=system)
    assert opens(judge, b"", example="Nonesuch").status_code == 404
    for name in GAMES[system].catalogue.examples:
        opens(judge, b"", example=name).raise_for_status()
        assert adventures(judge)[-1]["name"] == name


def test_a_file_in_the_wrong_place_is_named_and_a_second_copy_is_numbered(server, judge):
    file = saved(judge, judge.do("add_adventure", name="The well")["subject"])
    opens(judge, file).raise_for_status()
    assert [it["name"] for it in adventures(judge)] == ["The well", "The well (2)"]
    assert "That is a PDF" in opens(judge, b"%PDF-1.4").json()["detail"]
    with pytest.raises(BadExport, match="That is an adventure"):
        imported_campaign(file)
