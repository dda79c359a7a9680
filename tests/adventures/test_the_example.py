"""Candles for Mercy, the adventure that comes with Dark Trails, from its first chip to its last."""

import json

import pytest
from bs4 import BeautifulSoup

from app.campaigns import adventure_files
from app.rules.adventures.shelf import shelf_in
from app.rules.bar.preview import preview
from app.rules.common.recap import recap
from app.rules.scenery.pieces import token_id
from tests.dark_trails.magic.casting import aim, cast_at, caster
from tests.driver import notes

FIGHTS = {
    "The weeping mile": ["Moth swarm"] * 4,
    "Trouble on Main Street": ["Candleman", "Candleman", "Tallow bull"],
    "The vats": ["The Chandler", "Candleman", "Candleman"],
}


@pytest.fixture
def scenes(game):
    """Opens the example, and gives its scenes in order."""
    catalogue = game.table.game.catalogue
    file = catalogue.examples["Candles for Mercy"].read_bytes()
    opened = game.wait(adventure_files.open_file(game.table, "judge", file, False))
    return shelf_in(game.table.state, catalogue).prepared("scenes", opened.subject)


def press(game, chip, ada):
    """As the page's script does. What opens in the bar must offer Ada, who gets it."""
    assert "unmade" not in chip["class"], chip.text
    if chip.get("name") == "beat":
        game.do("play_beat", beat=int(chip["value"]), subjects=[ada])
    elif line := chip.get("data-bar"):
        bar = game.table.codec.kinds["line"], game.table.state, game["judge"], game.table.game.hooks
        shown = preview(*bar, line.strip())
        assert not shown.completions, line
        offer = next(one.reading for one in shown.offers if one.reading.affects == (ada,))
        if line.startswith("give"):
            assert preview(*bar, f"{line} ada").verdict.reading.preview == offer.preview
        game.do("line", text=offer.line)
    elif sent := chip.get("data-do"):
        game.send("judge", json.loads(sent))
    else:
        assert json.loads(chip["data-look"])["drawer"] == "move-on"


def test_every_chip_does_its_job(game, mara, scenes):
    ada, fights = game.character("Ada", mara, hp=500), {}
    game.character("Bo", mara, hp=500)
    for scene in scenes:
        game.do("play_scene", scene=scene.key, clear_foes=True, minutes=10)
        page = BeautifulSoup(game.screen(), "html.parser").select_one("#on-show")
        assert page.select(".aloud") and "[[" not in page.text
        for chip in page.select(".ref"):
            press(game, chip, ada)
        if foes := game.view()["foes"]:
            fights[scene.name] = [game[foe["id"]].kind for foe in foes]
            game.do("end_fight")
    assert fights == FIGHTS
    assert [it.kind.name for it in game[ada].weapons] == ["Colt Navy", "Last Word", "Fire bottle"]
    assert "Fire bottle, 1 + d6 fire" in game.screen(mara, who=ada, armed="act", more="all")
    found = {"Silver locket", "The works key", "Eben’s candle", "Silver lodestone"}
    assert found < {item.name for item in game[ada].items}
    people = game.view(mara)["people"]
    assert len(game.view()["people"]) == len({who["name"] for who in people}) == 7


def test_somebody_met_earlier_is_still_on_the_map_of_a_later_scene(game, ada, scenes):
    game.do("play_scene", scene="a-quiet-funeral")
    sayle = game.do("bring_person", prepared="Lucan Sayle").subject
    for scene in ("trouble-on-main-street", "the-vats"):
        game.do("play_scene", scene=scene)
        ground = game[game["on-table"].map]
        assert ground.sighted and token_id(ground.id, sayle) in game.table.state


def test_everybody_but_the_boy_has_something_to_fight_with(game, ada, scenes):
    armed = {}
    for person in shelf_in(game.table.state, game.table.game.catalogue).prepared("people"):
        come = game.do("bring_person", prepared=person.value.name).subject
        game.do("hire", person=come)
        armed[person.value.name] = game[game[come].fighter].weapons[0].kind
    assert armed["Lem Haskett"].gun
    assert [name for name, weapon in armed.items() if weapon.name == "Fists"] == ["Dob Finch"]


def play(game, scenes, name, **more):
    """The beat of that name, in whichever scene has it."""
    scene = next(one for one in scenes if any(beat.name == name for beat in one.value.beats))
    game.do("play_scene", scene=scene.key, clear_foes=True)
    return game.do("play_beat", beat=[b.name for b in scene.value.beats].index(name), **more)


def test_a_hireling_has_no_share_in_a_beat_unless_ticked(game, mara, scenes):
    posse = [game.character(name, mara) for name in ("Ada", "Bo", "Cy", "Di")]
    person = game.do("bring_person", prepared="Lem Haskett").subject
    game.do("hire", person=person)
    lem = game[person].fighter
    before = [game[who].cents for who in (*posse, lem)]
    play(game, scenes, "Split $50")
    gains = [game[who].cents - had for who, had in zip((*posse, lem), before, strict=True)]
    assert gains == [1250, 1250, 1250, 1250, 0]
    play(game, scenes, "The dead lie down")
    assert [(game[who].xp, game[who].path) for who in (posse[0], lem)] == [(2, 1), (0, 0)]
    play(game, scenes, "Split $50", subjects=[posse[0], lem])
    assert game[lem].cents - before[-1] == 2500


def test_fire_bottles_come_and_go_by_the_one(game, mara, ada, scenes):
    def bottles(who):
        return [one.spare for one in game[who].weapons if one.kind.name == "Fire bottle"]

    bo = game.character("Bo", mara)
    assert not game.do("line", text="give ada a fire bottle").rolls
    assert bottles(ada) == [1]
    game.do("line", text="give ada 2 fire bottles")
    assert bottles(ada) == [3]
    game.do("line", text="ada gives bo a fire bottle")
    assert (bottles(ada), bottles(bo)) == ([2], [1])
    game.do("give_loot", loot={"weapons": [game[bo].weapons[-1].id]}, subjects=[bo])
    assert bottles(bo) == [2]


def test_healing_to_full_leaves_an_offer_open(game, ada, scenes):
    play(game, scenes, "Dodge the chandelier")
    call = next(piece for piece in game.table.state.values() if getattr(piece, "waiting", None))
    game.do("answer", question=call.id, check=[10], effect=[3])
    game.do("line", text="heal ada to full")
    assert game[ada].hp == game[ada].max_hp and ada in game.offers


def test_a_fire_bottle_names_its_fire_on_paper_and_in_the_log(game, ada, scenes):
    game.do("line", text="give ada a fire bottle")
    lines = game.audience().paper_sheet(ada).weapons
    assert [one.damage for one in lines if one.weapon.name == "Fire bottle"] == ["1 + d6 fire"]
    game.do("line", text="2 candlemen")
    foe = game.view()["foes"][0]["id"]
    hit = game.attack(ada, foe, game[ada].weapons[-1].id, attack=[19], effect=[1])
    assert "Fire damage" in [roll.label for roll in hit.rolls]
    assert notes(hit).count("Ablaze") == 1


def test_the_recap_has_no_turns_and_no_tally_of_one_phone(game, mara, scenes):
    posse = [game.character(name, mara, hp=50) for name in ("Ada", "Bo")]
    game.character("Cy", hp=50)
    game.do("line", text="grit 30 all")
    call = next(piece for piece in game.table.state.values() if getattr(piece, "waiting", None))
    assert "0 of 2 pass" in game.do("answer", question=call.id, check=[2, 2], by=mara).text
    game.do("answer", question=call.id, check=[2])
    (told,) = recap(game.log(mara), game.table.state).story
    assert "Bo’s Grit check" in told and "Cy" in told
    game.do("edit", subject=posse[0], values={"level": 1})
    game.do("start_fight")
    game.do("edit", subject=posse[0], values={"hp": 0})
    while game[posse[0]].alive:
        game.do("next_turn")
    story = " ".join(recap(game.log(mara), game.table.state).story)
    assert "Ada is dead" in story
    assert "of 2 pass" not in story and "to act" not in story


def test_what_is_set_alight_twice_over_is_told_once(game, scenes):
    game.do("line", text="2 candlemen")
    cy, foe = caster(game, "holy-symbol"), game.view()["foes"][0]["id"]
    game.edit(foe, max_hp=500, hp=500)
    told = []
    for total in (14, 18, 20, 24, 28):
        cast_at(game, cy, "holy-symbol", total)
        told.append(notes(aim(game, foe)).count("Candleman 1: Ablaze"))
    assert max(told) == 1
