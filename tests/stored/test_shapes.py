"""No stored shape or id changes unnoticed, and none breaks without a step."""

from copy import deepcopy
from dataclasses import dataclass, field, make_dataclass
from typing import Annotated, Literal

import pytest
from pydantic import Field

from app.upgrades.data import EFFECT_FIELDS, EFFECT_TABLES
from scripts import stored_shapes
from scripts.stored_shapes import REFRESH, breaks, committed, describe, objection, present

SAVED = committed()


def test_the_snapshot_says_what_the_code_stores():
    now = present()
    if now != SAVED:
        stale = f"What is stored has changed. Run `{REFRESH}`, and commit what it writes."
        pytest.fail(objection(SAVED, now) or stale, pytrace=False)


def test_steps_can_find_every_effect_that_is_stored():
    found = {f"{name}[]" for name in EFFECT_FIELDS} | {f"{name}.*[]" for name in EFFECT_TABLES}
    shapes = SAVED["games"]["dark-trails"]["shapes"].values()
    holders = {name for shape in shapes for name, choices in shape.items() if "Effect" in choices}
    assert holders and holders <= found, "Add the field to EFFECT_FIELDS in app/upgrades/data.py."


@dataclass
class Gun:
    rounds: int = 6


@dataclass
class Iron:
    """The same as a gun, by another name."""

    rounds: int = 6


@dataclass
class Musket:
    balls: int = 6


def snapshot(version=2, weapons=("colt",), kind="Hand", **changes):
    fields = {
        "xp": (Annotated[int, Field(ge=0, le=99)], 0),
        "mood": (Literal["calm", "sore"],),
        "guns": (tuple[Gun, ...], ()),
    } | changes
    specs = [
        (name, spec[0], field(default=spec[1]) if spec[1:] else field())
        for name, spec in fields.items()
        if spec
    ]
    game = describe({f"piece {kind}": make_dataclass("Hand", specs, kw_only=True)})
    return {"version": version, "games": {"game": game | {"ids": {"weapons": list(weapons)}}}}


@pytest.mark.parametrize(
    "changes",
    [
        {"hat": (str, "")},
        {"xp": (Annotated[int, Field(le=999)] | None, 0)},
        {"mood": (Literal["calm", "sore", "glad"], "calm")},
        {"guns": (tuple[Iron, ...], ())},
        {"weapons": ("colt", "sharps")},
    ],
)
def test_what_only_adds_or_renames_a_class_needs_no_step(changes):
    assert snapshot(**changes) != snapshot() and not objection(snapshot(), snapshot(**changes))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"xp": None, "experience": (int, 0)}, "Hand.xp is gone"),
        ({"hat": (str,)}, "Hand.hat is new, and has no default"),
        ({"xp": (int, 1)}, "Hand.xp has lost its default, 0"),
        (
            {"xp": (Annotated[int, Field(ge=0, le=9)], 0)},
            "Hand.xp cannot hold integer; minimum 0; maximum 99",
        ),
        ({"mood": (Literal["calm", "cross"],)}, 'Hand.mood cannot hold "sore"'),
        ({"guns": (tuple[Musket, ...], ())}, "Gun.rounds is gone"),
        ({"weapons": ("colt-navy",)}, "weapons: colt is gone"),
        ({"kind": "Cowhand"}, "piece Hand is gone"),
    ],
)
def test_what_would_lose_stored_data_needs_a_step(changes, fault):
    assert breaks(snapshot(), snapshot(**changes)) == [f"game: {fault}"]
    assert "Add a step" in objection(snapshot(), snapshot(**changes))
    assert not objection(snapshot(), snapshot(version=3, **changes))


def test_the_refresh_writes_nothing_until_there_is_a_step(tmp_path, monkeypatch):
    file, before = tmp_path / "shapes.yaml", deepcopy(SAVED)
    before["games"]["dark-trails"]["shapes"]["Save"]["or_else"] = ["string", '= ""']
    monkeypatch.setattr(stored_shapes, "SNAPSHOT", file)
    monkeypatch.setattr(stored_shapes, "committed", lambda: before)
    monkeypatch.setattr(stored_shapes, "present", lambda: SAVED)
    with pytest.raises(SystemExit, match=r"this:\n  dark-trails: Save.or_else is gone\nAdd a step"):
        stored_shapes.main()
    assert not file.exists()
    before["version"] -= 1
    stored_shapes.main()
    assert committed() == SAVED
