"""The weapon of the book's whose load and ranges a printed name borrows."""

import re

from app.rules.dark_trails.model.book import WEAPONS, Weapon

GUNS = {
    "derringer": "colt-derringer",
    "shotgun|scatter ?gun|blunderbuss|coach ?gun|saw(?:ed|n).off|gauge": "lefaucheux-shotgun",
    "musket": "springfield-musket",
    "rifle|carbine|sharps|winchester|repeater|(?:buffalo|long) gun": "sharps-rifle",
    r"pistol|revolver|six-?shooter|\bcolt\b|(?<!blow)guns?\b": "colt-navy",
}
MISSILES = {
    "crossbow|arbalest": "crossbow",
    r"(?<!el)bows?\b|\bsling(?:shot)?s?\b|blow ?(?:gun|pipe)": "longbow",
    r"\bdarts?\b|javelin|throwing|\bbolas?\b": "throwing-knife",
}
HAND_WEAPON = re.compile(
    r"(?:axe?|bayonet|blade|cane|cleaver|club|crowbar|cudgel|cutlass|dagger|flail|hammer|hatchet"
    r"|knife|knives|lance|mace|machete|mallet|maul|pick|pike|rapier|razor|sab(?:er|re)|scimitar"
    r"|scythe|shovel|sickle|spear|staff|sword|tomahawk|trident|whip|wrench)s?$"
)
# "Tail club" is part of its owner, and to "maul" or "pistol whip" is a deed.
NO_THING = re.compile(
    r"^maul$|pistol.whip|\b(?:arm|beak|claw|fist|limb|quill|spine|tail|tentacle|tongue|vine)\b"
)
BY_NAME = {weapon.name.lower(): key for key, weapon in WEAPONS.items()}


def _first(table: dict[str, str], name: str) -> str | None:
    return next((key for words, key in table.items() if re.search(words, name.lower())), None)


def gun_like(name: str) -> str | None:
    return _first(GUNS, name)


def ranged_like(name: str) -> str | None:
    """A gun, a bow or something made for throwing."""
    return _first(GUNS | MISSILES, name)


def is_made(attack: str) -> bool:
    """Whether an attack is named for a thing that somebody else could pick up."""
    name = attack.lower().partition("(")[0].strip()
    last = name.rpartition(" ")[2]
    known = name in BY_NAME or HAND_WEAPON.search(last) or ranged_like(last)
    return bool(known) and not NO_THING.search(name) and BY_NAME.get(name) != "unarmed"


def patterned_on(key: str, name: str, damage: str) -> Weapon:
    """The book's weapon in all but its name, its damage and its price."""
    model = WEAPONS[key]
    return model.dealing({next(iter(model.damage)): damage}, name=name, short_name="", cents=None)
