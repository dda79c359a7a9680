"""The menus of Prep's forms that are not simply every thing of a kind."""

from app.rules.adventures.shelf import Shelf
from app.rules.core.words import label
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.powers import SHARED


def _conditions(known: Shelf) -> dict[str, str]:
    """The judge's own, the common ones, and then the many that charts give."""
    found = known.all("conditions")
    order = sorted(found, key=lambda it: (it in CONDITIONS, not found[it].common, found[it].name))
    return {key: found[key].name for key in order}


def _book_conditions(known: Shelf) -> dict[str, str]:
    return {key: name for key, name in _conditions(known).items() if key in CONDITIONS}


def _falls(known: Shelf) -> dict[str, str]:
    names = sorted(creature.name for creature in known.all("creatures").values())
    return {name: name for name in ("itself", "a character", *names)}


def _tables(known: Shelf) -> dict[str, str]:
    return {key: label(key) for key in sorted(SHARED)}


MENUS = {
    "conditions": _conditions,
    "book conditions": _book_conditions,
    "falls": _falls,
    "tables": _tables,
}
