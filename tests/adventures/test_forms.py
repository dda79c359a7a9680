"""Forms that are derived from models, and what is saved of a form that has mistakes."""

from typing import Annotated, Literal

import pytest
from pydantic import Discriminator, Tag, TypeAdapter

from app.rules.adventures import keeping
from app.rules.adventures.forms.checking import Checker, cautions
from app.rules.adventures.forms.menus import form_in
from app.rules.adventures.forms.shapes import form_of
from app.rules.adventures.shelf import Shelf, shelf_in
from app.rules.core.content import Frozen
from app.rules.core.notation import Amount
from app.rules.dark_trails.model.catalogue import CATALOGUE
from app.rules.dark_trails.model.creatures import FoeAttack
from app.rules.dark_trails.model.effects import Damage, Effect, Effects
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.special_abilities import SpecialAbility
from app.rules.games import GAMES

DARK_TRAILS = GAMES["dark-trails"]


def every_form(game):
    return [form_in({}, game.catalogue, game.forms, kind.id) for kind in game.catalogue.kinds]


class Shove(Frozen):
    shove: Amount
    way: Literal["back", "aside"]
    then: Effects = ()


class Trap(Frozen):
    effects: tuple[
        Annotated[
            Annotated[Damage, Tag("damage")] | Annotated[Shove, Tag("shove")],
            Discriminator(lambda effect: next(iter(effect))),
        ],
        ...,
    ] = ()


def test_a_new_kind_of_effect_gets_its_sentence_with_no_words_written_for_it():
    form = form_of(Trap, DARK_TRAILS.forms, lambda menu: {})
    [effect] = form.records["Trap"].fields["effects"].shape.parts
    shove = form.records[effect.records["shove"]]
    assert (shove.called, shove.says) == ("Shove", "{shove} {way}")
    assert [field.shape.type for field in shove.fields.values()] == ["dice", "menu", "list"]
    assert shove.fields["way"].shape.options == (("back", "Back"), ("aside", "Aside"))
    assert Trap(effects=[shove.blank]).effects == (Shove(shove="d6", way="back"),)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_wording_names_only_models_and_fields_that_there_are(game):
    records = {name: it for form in every_form(game) for name, it in form.records.items()}
    for name, record in records.items():
        said = " ".join([record.says, *(way.says for way in record.ways)])
        used = {it for part in said.split("{")[1:] for it in part.partition("}")[0].split("|")}
        used |= {*record.usual, *(field for group in record.groups for field in group.fields)}
        assert used <= record.fields.keys(), name
    for name, words in game.forms.files[1].models.items():
        if name in records:
            named = {*words.labels, *words.hints, *words.formats, *words.menus, *words.words}
            assert named <= set(records[name].names), name


def test_whatever_a_first_menu_offers_begins_with_no_mistake():
    records = form_in({}, CATALOGUE, DARK_TRAILS.forms, "creatures").records
    [effect] = records["FoeAttack"].fields["on_hit"].shape.parts
    known = Shelf(CATALOGUE)
    for name in effect.records.values():
        made = TypeAdapter(Effect).validate_python(records[name].blank)
        assert type(made).__name__ == name
        assert list(keeping.faults(FoeAttack(name="Bite", on_hit=(made,)), known)) == []
    for way in records["SpecialAbility"].ways:
        assert list(keeping.faults(SpecialAbility(**way.blank), known)) == []


def test_nothing_of_the_books_names_what_is_not_there():
    known = Shelf(CATALOGUE)
    things = [it for kind in CATALOGUE.kinds for it in kind.book().values()]
    assert [fault for it in things for fault in keeping.faults(it, known)] == []


def checked(game, kind, saved, **typed):
    thing = game[game.do("add_thing", kind=kind, name="It", value=saved).subject]
    state = game.table.state
    form = form_in(state, CATALOGUE, DARK_TRAILS.forms, kind)
    checker = Checker(thing, shelf_in(state, CATALOGUE), form)
    written = thing.value.model_dump(mode="json") | typed
    return {it.place: it.words for it in checker.read(written)[1]}, checker.sound_part(written)


def test_a_mistake_is_placed_at_its_field_and_holds_up_nothing_else(game):
    gore = {"name": "Gore", "damage": "d8"}
    save = {"save": "fort", "dc": "hard", "failed": [{"damage": "d4"}]}
    attacks = [gore | {"bonus": 4, "damage": "2d"}, {"name": "Kick", "on_hit": [save]}]
    mistakes, sound = checked(
        game, "creatures", {"ac": 13, "attacks": [gore]}, ac=200, fort=5, attacks=attacks
    )
    assert mistakes == {
        ("ac",): "That must be 99 or less.",
        ("attacks", 0, "damage"): "Dice of what size? Try 2d6.",
        ("attacks", 1, "on_hit", 0, "dc"): "That must be a whole number.",
    }
    assert (sound.ac, sound.fort) == (13, 5)
    assert sound.attacks == (FoeAttack(name="Gore", bonus=4, damage="d8"), FoeAttack(name="Kick"))


def test_fields_that_are_at_odds_hold_up_only_each_other(game):
    mistakes, sound = checked(game, "weapons", {}, damage={"firearms": "d10"}, plus=2)
    assert mistakes == {("load",): "A gun needs a load from 1 to 999."}
    assert (sound.damage, sound.plus) == ({"blunt": "d6"}, 2)
    rows = [{"roll": "1", "text": "A"}, {"roll": "5", "text": "B"}]
    mistakes, sound = checked(game, "charts", {}, rows=rows, dice="d5")
    assert list(mistakes) == [("rows", 1, "roll")]
    assert (sound.dice, sound.rows[1].printed) == ("d5", "2")


def test_a_charts_words_are_saved_while_its_rolls_overlap(game):
    rows = [{"roll": "1-4", "text": "A boot"}, {"roll": "3-6", "text": "Teeth"}]
    for more, rolls in (([], ["1", "2"]), ([{"roll": "7", "text": "C"}], ["1-4", "5-6", "7"])):
        mistakes, sound = checked(game, "charts", {}, rows=rows + more)
        assert list(mistakes) == [("rows", 1, "roll")]
        assert [row.text for row in sound.rows[:2]] == ["A boot", "Teeth"]
        assert [row.printed for row in sound.rows] == rolls


def test_a_price_is_asked_for_as_money(game):
    mistakes, _ = checked(game, "weapons", {}, cents="ten")
    assert mistakes == {("cents",): "That must be a sum of money, such as $12.50."}


def test_an_effect_begins_as_damage_and_only_a_power_offers_a_casters_effects():
    def offered(kind):
        records = form_in({}, CATALOGUE, DARK_TRAILS.forms, kind).records
        [effect] = records["Save"].fields["failed"].shape.parts
        return [tag for tag, name in effect.records.items() if records[name].offered]

    assert offered("weapons")[:3] == ["damage", "save", "gain"]
    assert set(offered("powers")) - set(offered("weapons")) == {"pick", "choose", "consult"}


def doubted(kind, **written):
    kind = CATALOGUE.kind(kind)
    value = kind.read("it", kind.blank | {"name": "It"} | written)
    return {it.place: it.words for it in cautions(value, DARK_TRAILS.forms)}


@pytest.mark.parametrize(
    ("modifier", "words"),
    [
        ({"when": ["attack", "ac"], "bonus": -2}, "No roll is all of that"),
        ({"when": ["attack", "save"], "bonus": -2}, "No roll is all of that"),
        ({"when": ["attack", "melee", "ranged"], "bonus": 1}, "No roll is all of that"),
        ({"when": ["attack"], "unless": ["roll"], "bonus": 1}, "No roll is all of that"),
        ({"when": ["attack"], "always": "passes"}, "Only a check or a save"),
        ({"when": ["speed"], "steps": 1}, "no die"),
    ],
)
def test_a_modifier_that_can_never_apply_says_so(modifier, words):
    assert words in doubted("conditions", modifiers=[modifier])["modifiers", 0]


def test_whatever_else_would_do_nothing_says_so():
    lame = {"gain": "prone", "modifiers": [{"when": ["speed"], "bonus": -10}]}
    effects = [lame, lame | {"name": "Lame"}, {"when": "bears"}]
    assert list(doubted("weapons", on_hit=effects)) == [("on_hit", 0), ("on_hit", 2)]
    rows = [{"roll": "1-3", "text": "A"}, {"roll": "4-5", "text": "B"}]
    assert "d6 can come to 6, which has no row" in doubted("charts", dice="d6", rows=rows)["dice",]
    assert doubted("charts", dice="d5", rows=rows) == {}


def test_nothing_of_the_books_is_said_to_do_nothing():
    things = [it for kind in CATALOGUE.kinds for it in kind.book().values()]
    assert [(it.name, why) for it in things for why in cautions(it, DARK_TRAILS.forms)] == []


def test_the_long_menus_leave_out_only_what_one_thing_of_the_books_uses():
    records = form_in({}, CATALOGUE, DARK_TRAILS.forms, "conditions").records
    when, flags = records["Modifier"].fields["when"], records["ConditionKind"].fields["flags"]
    menus = (when.shape.sections, when.shape.narrowing, flags.shape.sections)
    offered = {value for menu in menus for values in menu.values() for value in values}
    left_out = {"cactus", "dead_speak", "side_step", "undamned", "until_repaired"}
    assert offered == {*Fact, *Flag} - left_out
