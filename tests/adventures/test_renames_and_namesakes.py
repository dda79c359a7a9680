"""What is in play stays tied to its own prepared thing, whatever anything is called."""

import pytest

from app.rules.adventures.carrying import OpenAdventure, gathered
from app.rules.adventures.shelf import shelf_in
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.model.catalogue import CATALOGUE
from app.rules.dark_trails.model.magic import caster_id
from app.rules.people.model import Person
from app.upgrades.steps import upgraded_campaign


def ac(bonus):
    return {"modifiers": [{"when": ["ac"], "bonus": bonus}]}


def add(game, kind, name="Salt", **value):
    return game.do("add_thing", kind=kind, name=name, value=value).subject


def save(game, thing, **value):
    game.do("save_thing", thing=thing, revision=game[thing].revision, value=value)


def shelf(game):
    return shelf_in(game.table.state, CATALOGUE)


def open_a_copy(game):
    pieces = gathered(game.table.state, CATALOGUE, game["own-pack"])
    home = game.wait(game.table.perform("judge", OpenAdventure(pieces=pieces))).subject
    return {it.SECTION: it.id for it in shelf(game).things if it.adventure == home}


# Each puts "Salt" in play, and gives a way to read the number that `VALUES` sets.
def items(game, cy):
    game.do("line", text="give cy salt")
    return lambda: sheet.armor_class(game[cy]) - 11


def conditions(game, cy):
    game.do("add_condition", subject=cy, condition="salt")
    return lambda: sheet.armor_class(game[cy]) - 11


def weapons(game, cy):
    game.do("set_weapon", subject=cy, add="salt")
    return lambda: game[cy].weapons[-1].kind.plus


def powers(game, cy):
    game.do("learn", subject=cy, power="salt")
    return lambda: game[caster_id(cy)].knows("salt").power.level


def classes(game, cy):
    di = game.character("Di", **{"class": "salt"})
    return lambda: sheet.armor_class(game[di]) - 11


def creatures(game, cy):
    foe = game.do("bring_foes", foe="salt").subject

    def updated():
        for thing in shelf(game).prepared("creatures"):
            if "Update those already" in game.screen(page="prep", thing=thing.id):
                game.do("update_foes", foe=thing.key)
        return game[foe].base_ac

    return updated


def people(game, cy):
    game.do("bring_person", prepared="salt")
    [who] = [it for it in game.table.state.values() if isinstance(it, Person)]
    return lambda: int(game[game[who.id].source].value.trade)


def charts(game, cy):
    add(game, "scenes", "Noon", beats=[{"name": "Roll", "chart": "salt"}])
    game.do("play_scene", scene="noon")
    return lambda: int(game.do("play_beat", beat=0).results[0].charts[0].text)


def scenes(game, cy):
    game.do("play_scene", scene="salt")
    return lambda: int(game.do("play_beat", beat=0).results[-1].title)


def journeys(game, cy):
    game.do("begin_journey", journey="salt")
    return lambda: int(shelf(game).all("journeys")[game["calendar"].journey].weeks[0].name)


VALUES = {
    items: ac,
    conditions: ac,
    classes: ac,
    weapons: lambda n: {"plus": n},
    powers: lambda n: {"level": n},
    creatures: lambda n: {"ac": n},
    people: lambda n: {"trade": str(n)},
    charts: lambda n: {"rows": [str(n), str(n)]},
    scenes: lambda n: {"beats": [{"name": str(n)}]},
    journeys: lambda n: {"weeks": [{"name": str(n)}]},
}


@pytest.mark.parametrize("trouble", ["renamed", "namesake"])
@pytest.mark.parametrize("kind", [kind.id for kind in CATALOGUE.kinds])
def test_a_change_reaches_what_came_from_it_and_a_namesakes_does_not(game, hero, kind, trouble):
    [(in_play, value)] = [it for it in VALUES.items() if it[0].__name__ == kind]
    thing = add(game, kind, **value(2))
    number = in_play(game, hero("occultist"))
    if trouble == "renamed":
        save(game, thing, name="Brine")
    else:
        save(game, twin := open_a_copy(game)[kind], **value(7))
        assert not list(CATALOGUE.holders(game.table.state, kind, game[twin].key))
    assert number() == 2
    save(game, thing, **value(5))
    assert number() == 5


def test_an_item_stays_tied_wherever_it_goes(game, ada):
    bo, charm = game.character("Bo"), add(game, "items", "Charm", **ac(2))
    add(
        game,
        "scenes",
        "Noon",
        text="[[Charm]]",
        beats=[{"name": "Find", "loot": {"items": ["Charm"]}}],
    )
    game.do("give_loot", subjects=[ada], loot={"items": ["Charm"]})
    game.do("stow", subject=ada, item="Charm")
    game.do("stock_wagon", item="Charm")
    copies = open_a_copy(game)
    save(game, charm, name="Locket", **ac(5))
    assert [it.value.text for it in shelf(game).prepared("scenes")] == ["[[Locket]]", "[[Charm]]"]
    assert game[copies["scenes"]].value.beats[0].loot.items == ("Charm",)
    game.do("unstow", subject=ada, item="Locket")
    game.do("play_scene", scene="noon")
    game.do("play_beat", beat=0, subjects=[ada])
    assert [(it.name, it.count) for it in game[ada].items[1:]] == [("Locket", 3)]
    assert sheet.armor_class(game[ada]) == 10 + 5
    game.do("remove_thing", thing=charm, anyway=True)
    game.do("pass_gear", subject=ada, to=bo)
    assert [sheet.armor_class(game[who]) for who in (ada, bo)] == [10, 10 + 5]


def test_a_new_item_takes_in_its_namesakes_but_one_that_is_renamed_does_not(game, ada):
    for name in ("Rope", "Watch"):
        game.do("add_item", subject=ada, name=name)
    add(game, "items", "Watch", **ac(1))
    cord = add(game, "items", "Cord", **ac(4))
    for typed in ("Rope", "Rope of sand"):
        save(game, cord, name=typed)
    assert [it.name for it in game[ada].items[1:]] == ["Rope", "Watch"]
    assert sheet.armor_class(game[ada]) == 10 + 1


def test_stored_items_are_tied_to_whatever_gave_them_their_effects():
    carried = [{"name": "senora's charm"}, {"name": "Cut off"}, {"name": "Rope"}]
    pieces = [
        ("PreparedItem", {"id": key, "order": order, "value": {"name": "Señora’s Charm"}})
        for key, order in (("newer", 2), ("older", 1))
    ]
    pieces += [("Character", {"items": carried, "trinkets": [{"name": "Cut Off"}]})]
    pieces += [("Fund", {"wagon": (wagon := [{"name": "Señora’s Charm"}])})]
    upgraded_campaign("dark-trails", 13, pieces)
    assert [it.get("prepared") for it in carried + wagon] == ["newer", "cut-off", None, "newer"]


def test_scenes_and_charts_follow_a_map_or_a_handout_that_is_renamed(game):
    street, poster = game.do("add_map", name="Street", show=False).subject, game.picture()
    game.do("add_map", name="Lane", show=False)
    game.do("name_picture", image=poster, name="Wanted")
    scene = add(game, "scenes", "Noon", map="street", text="[[street]], [[Wanted]], [[Streets]]")
    chart = add(game, "charts", rows=["To the [[Street]]", "Rain"])
    game.do("name_picture", image=poster, name="Reward")
    game.do("change_map", map=street, name="Lane")
    assert game[scene].value.text == "[[Lane 2]], [[Reward]], [[Streets]]"
    assert game[chart].value.rows[0].text == "To the [[Lane 2]]"
    game.do("play_scene", scene="noon")
    assert game["on-table"].map == street
    game.do("undo")
    game.do("undo")
    assert (game[scene].value.map, game[scene].value.text[:10]) == ("street", "[[street]]")
