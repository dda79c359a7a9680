"""The weapon of the book's whose load and ranges a printed name borrows."""

import re

from app.rules.dark_trails.model.book import WEAPONS

GUNS = {
    "derringer": "colt-derringer",
    "shotgun|scattergun|blunderbuss": "lefaucheux-shotgun",
    "musket": "springfield-musket",
    "rifle|carbine|sharps|winchester": "sharps-rifle",
    r"pistol|revolver|six-?shooter|\bcolt\b|(?<!blow)guns?\b": "colt-navy",
}
MISSILES = {
    "crossbow|arbalest": "crossbow",
    r"(?<!el)bows?\b|\bsling(?:shot)?s?\b|blow ?(?:gun|pipe)": "longbow",
    r"\bdarts?\b|javelin|throwing|\bbolas?\b": "throwing-knife",
}
BY_NAME = {weapon.name.lower(): key for key, weapon in WEAPONS.items()}


def _first(table: dict[str, str], name: str) -> str | None:
    return next((key for words, key in table.items() if re.search(words, name.lower())), None)


def gun_like(name: str) -> str | None:
    return _first(GUNS, name)


def ranged_like(name: str) -> str | None:
    """A gun, a bow or something made for throwing."""
    return _first(GUNS | MISSILES, name)
