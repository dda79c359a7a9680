"""For steps that rename an id of Dark Trails content: every place where such an id is stored."""

import re
from typing import Any

from app.upgrades.data import Data, Json, rename

WEAPON_FIELDS = ("weapon", "weapons", "signature", "learning")
CONDITION_FIELDS = ("gain", "held_by", "triggers", "among", "gains", "toggles", "ends", "immune")


def _swap(mapping: Json, keys: tuple[str, ...], old: str, new: str) -> None:
    def swapped(value: Any) -> Any:
        if isinstance(value, str):  # a pack may list several, as in "colt-navy, lasso"
            return re.sub(rf"(?<![^\s,]){re.escape(old)}(?![^\s,])", new, value)
        return [swapped(one) for one in value] if isinstance(value, list) else value

    for key in mapping.keys() & keys:
        mapping[key] = swapped(mapping[key])


def rename_weapon(data: Data, old: str, new: str) -> None:
    if data.system != "dark-trails":
        return
    for mapping in data.mappings():
        _swap(mapping, WEAPON_FIELDS, old, new)
    for fighter in data.pieces("Character", "Foe"):
        for carried in fighter["weapons"]:
            _swap(carried, ("id",), old, new)
    for pack in data.packs:
        rename(pack.get("weapons", {}), old, new)  # a pack's own take on the book's weapon
    for weapon in data.pieces("PreparedWeapon"):
        _swap(weapon, ("key",), old, new)
    data.change_commands("attack", lambda attack: _swap(attack, ("weapon",), old, new))


def rename_condition(data: Data, old: str, new: str) -> None:
    if data.system != "dark-trails":
        return
    for mapping in data.mappings():
        _swap(mapping, CONDITION_FIELDS, old, new)
    for effect in data.effects("end"):
        if effect["end"] == old:  # it may also be a condition's name, which has words
            effect["end"] = new
    for fighter in data.pieces("Character", "Foe"):
        for condition in fighter["conditions"]:
            while condition:
                _swap(condition, ("id",), old, new)
                condition = condition["beneath"]
