"""What people read is in their words, whatever was sent."""

import json
import re
from contextlib import closing

import pytest
from pydantic import ValidationError

from app.rules.core.mistakes import explain, label_at
from app.rules.core.refusal import Refusal
from app.rules.core.words import an, plural
from app.rules.games import GAMES
from app.table.codec import codec_for
from tests.brp.party import Party
from tests.driver import notes
from tests.wording import programmers_text

WRONG = (None, "", "?", "?" * 10_001, -(10**17), 10**17, 0.125, True, [], [[]], ["?"] * 1001, {})


def fillings(shape, shapes, depth=0):
    """Wrong values for a field of this JSON schema, and for each field inside it."""
    if "$ref" in shape:
        shape = shapes[shape["$ref"].rpartition("/")[2]]
    yield from WRONG
    if depth < 3:
        for option in shape.get("anyOf", ()):
            yield from list(fillings(option, shapes, depth))[len(WRONG) :]
        for name, inner in shape.get("properties", {}).items():
            yield from ({name: value} for value in fillings(inner, shapes, depth + 1))
        if "items" in shape:
            yield from ([value] for value in fillings(shape["items"], shapes, depth + 1))
        if isinstance(inner := shape.get("additionalProperties"), dict):
            yield from ({"luck": value} for value in fillings(inner, shapes, depth + 1))


@pytest.mark.parametrize("system", GAMES)
def test_every_mistake_in_every_field_of_every_command_is_a_plain_sentence(system):
    said = set()
    for name, kind in codec_for(system).kinds.items():
        schema = kind.model_json_schema()
        for field, shape in schema["properties"].items():
            if field in ("id", "type", "table") and name != "roll":  # the same in every command
                continue
            for value in fillings(shape, schema.get("$defs")):
                try:
                    kind.model_validate({field: value})
                except ValidationError as error:
                    said |= {explain(one, label_at(kind, one["loc"])) for one in error.errors()}
    # What was sent is quoted, and so are the choices of a list, which only programs can get wrong.
    said = {re.sub(r"(?<= )“(None|True|[a-z_]+)”", "“that”", text) for text in said}
    assert len(said) > 300
    assert [text for text in said if programmers_text(text) or "'" in text] == []
    assert [text for text in said if not text.startswith(("“", "There is no field"))] == []


@pytest.mark.parametrize(
    ("sent", "sentence"),
    [
        (
            {"type": "add_foe", "name": "Rat", "ac": 9, "hp": 1, "count": 0},
            "“How many” must be 1 or more.",
        ),
        (
            {"type": "edit", "subject": "a", "values": {"max_hp": "x"}},
            "“Full HP” must be a whole number.",
        ),
        (
            {"type": "set_options", "values": {"folk_limit": 13}},
            "“Characters a player” must be 12 or less.",
        ),
        ({"type": "say"}, "“Text” is missing."),
        (
            {"type": "describe", "subject": "a", "name": " "},
            "“Name” will not do: it cannot be blank.",
        ),
        (
            {"type": "describe", "subject": "a", "cover": "wall"},
            "“Cover” must be “none”, “partial”, “half” or “full”.",
        ),
        (
            {"type": "roll", "expression": "d6", "table": {"cards": "1X"}},
            "“Card” must be a rank and a suit, such as QH or 10S, or RJ or BJ for a joker.",
        ),
    ],
)
def test_a_sentence_names_the_field_as_its_form_does_and_says_what_is_allowed(sent, sentence):
    with pytest.raises(Refusal) as refused:
        codec_for("dark-trails").command(json.dumps(sent))
    assert str(refused.value) == sentence


def test_the_command_bar_says_the_same(game):
    game.refuses("^“How many” must be 1 or more.$", "line", text="0 bandits ac 12 hp 5")


def test_edits_options_and_weapons_are_logged_in_the_words_of_their_forms(game):
    ada = game.character()
    assert notes(game.edit(ada, max_hp=12, fans=True)) == "Full HP 10 to 12 | Fans the hammer: on"
    changed = game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=2, bonded=True)
    assert notes(changed) == "Colt Navy, loaded 6 to 2 | Colt Navy, haunted: on"
    changed = game.do("set_options", values={"folk_limit": 2, "price_multiplier": 3})
    assert notes(changed) == "Characters a player: 2 | Store price multiplier: 3"


def test_a_beat_names_its_loot_as_the_book_does(game):
    game.do("keep_scene", name="Ambush")
    game.do("add_beat", scene="ambush", loot={"weapons": ["colt-navy"], "items": ["Gold watch"]})
    assert "Colt Navy and Gold watch" in game.screen(drawer="write-scene", scene="ambush")


def test_brp_logs_its_options_by_name(campaigns):
    with closing(Party(campaigns, 1)) as game:
        changed = game.options(setting="end-of-days", complements="each")
        assert notes(changed) == "Setting: End of Days | Complements: one of each kind"


@pytest.mark.parametrize(
    "phrase",
    ["an occultist", "a gambler", "an Ox", "a unicorn", "an undertaker", "an uninvited guest",
     "a one-eyed jack", "an hour", "a horse", "an 8-gauge", "a 10-gauge", "an ugly mule", "a Ute"],
)  # fmt: skip
def test_the_article_goes_by_sound(phrase):
    assert an(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize(
    ("one", "many"),
    [("Jackal", "Jackals"), ("Harpy", "Harpies"), ("Gunman", "Gunmen"), ("Shaman", "Shamans"),
     ("Thief", "Thieves"), ("Fox", "Foxes"), ("ゾンビ", "ゾンビ"), ("Волк", "Волк"),
     ("Bandeño", "Bandeño"), ("Rat (giant)", "Rat (giant)")],
)  # fmt: skip
def test_only_an_english_name_takes_an_english_plural(one, many):
    assert plural(one) == many
