"""Which weapon or armour a thing is, from what the table calls it."""

import re
from dataclasses import replace

from app.rules.brp.model.book import ARMOURS, WEAPONS
from app.rules.brp.model.pieces import Carried
from app.rules.core.words import counted

ARMS = {
    weapon.name: key
    for key, weapon in WEAPONS.items()
    if weapon.kind != "natural" and not key.startswith("thread")
} | {
    "Revolver": "pistol", "Handgun": "pistol", "Derringer": "pistol", "Carbine": "rifle",
    "Musket": "rifle", "Tommy gun": "submachine-gun", "Knife": "dagger", "Sword": "broadsword",
    "Sabre": "broadsword", "Saber": "broadsword", "Cutlass": "broadsword", "Rapier": "short-sword",
    "Machete": "short-sword", "Axe": "hand-axe", "Hatchet": "hand-axe", "Cudgel": "club",
    "Staff": "quarterstaff", "Longbow": "bow", "Crossbow": "bow",
    "Sawn-off shotgun": "shotgun", "Sawed-off shotgun": "shotgun",  # the bar reads "off" as a loss
}  # fmt: skip
SUITS = {armour.name.casefold(): key for key, armour in ARMOURS.items()} | {
    "jerkin": "jerkin", "leather armour": "jerkin", "soft leather": "jerkin", "mail": "chain",
    "chainmail": "chain", "hauberk": "chain", "plate armour": "plate", "plate mail": "plate",
    "helmet": "helmet", "helm": "helmet",
}  # fmt: skip
# Gear is plain text, so a spare's state is written after its name.
STATE = re.compile(r" \((?:(broken)|worn ([1-9]\d{0,2})|(\d{1,3}) shots?)\)$")

# What follows one of these only says more of the thing: "ammo for the rifle", "rifle with a scope".
MORE = re.compile(r" (?:of|for|to|with|from) ")
HARMLESS = re.compile(
    r"\b(?:ammo|ammunition|bullets|shells|cartridges|rounds|arrows|bolts|toy|replica|fake|dummy)\b"
)


def as_spare(held: Carried) -> str:
    shots = "" if held.shots is None else counted(held.shots, "shot")
    state = "broken" if held.broken else f"worn {held.wear}" if held.wear else shots
    return f"{held.kind.name} ({state})" if state else held.kind.name


def armour_called(name: str) -> str | None:
    """Its id, or "helmet". It goes by the whole name, since a "gold chain" is no armour."""
    said = name.casefold().replace("armor", "armour").removeprefix("suit of ")
    return SUITS.get(said) or SUITS.get(re.sub(r"( mail| armour| shirt)+$", "", said))


def weapon_called(name: str) -> Carried | None:
    """It goes by its last words, so a "sawn-off shotgun" is one, and "shotgun shells" are not."""
    state, name = STATE.search(name), STATE.sub("", name)
    head = " " + MORE.split(name.casefold())[0]
    fits = [known for known in ARMS if head.endswith(" " + known.casefold())]
    if not fits or HARMLESS.search(head):
        return None
    key = ARMS[max(fits, key=len)]
    plain = name.casefold() == WEAPONS[key].name.casefold()
    held = Carried(key, custom=None if plain else WEAPONS[key].model_copy(update={"name": name}))
    if not state:
        return held
    wear, shots = int(state[2] or 0), int(state[3]) if state[3] and held.kind.ranged else None
    return replace(held, broken=bool(state[1]) or 0 < held.kind.hp <= wear, wear=wear, shots=shots)
