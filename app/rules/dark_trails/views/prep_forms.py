"""The menus of Prep's forms that are not simply every thing of a kind."""

from app.rules.adventures.shelf import Shelf
from app.rules.core.words import label
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.powers import SHARED


def _book_conditions(known: Shelf) -> dict[str, str]:
    return {key: kind.name for key, kind in sorted(CONDITIONS.items(), key=lambda it: it[1].name)}


def _falls(known: Shelf) -> dict[str, str]:
    names = sorted(creature.name for creature in known.all("creatures").values())
    return {name: name for name in ("itself", "a character", *names)}


def _tables(known: Shelf) -> dict[str, str]:
    return {key: label(key) for key in sorted(SHARED)}


MENUS = {"book conditions": _book_conditions, "falls": _falls, "tables": _tables}
