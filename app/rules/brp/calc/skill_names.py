"""Which skill is meant, by the names that other BRP books give it."""

import re
from collections.abc import Mapping

from app.rules.brp.calc.sheet import id_of
from app.rules.brp.model.book import SKILLS

OTHER_NAMES = {
    "spot-hidden": "spot, perception, notice, search", "sneak": "stealth, sneaks",
    "library-use": "library, research", "drive-auto": "drive", "cthulhu-mythos": "mythos",
    "psychology": "psych, insight", "fist-punch": "brawl",
}  # fmt: skip
IN_PRINT = {name: key for key, names in OTHER_NAMES.items() for name in names.split(", ")} | {
    "fist": "fist-punch", "punch": "fist-punch", "headbutt": "head-butt", "move-quietly": "sneak",
    "status": "credit-rating", "psychotherapy": "psychoanalysis",
    "language-own": "own-language", "language-other": "other-language",
    "repair-mechanical": "mechanical-repair", "repair-electrical": "electrical-repair",
    "heavy-machine": "operate-heavy-machine", "fine-manipulation": "locksmith",
    "natural-world": "natural-history",
}  # fmt: skip
FIELD = re.compile(r"^(?:knowledge|science|lore)-")  # as in "Knowledge (Occult)"


def by_our_names(printed: Mapping[str, int]) -> dict[str, int]:
    """A second name for a skill that is rated already stays a skill of its own."""
    rated, found = {id_of(name) for name in printed}, {}
    for name, percent in printed.items():
        key = FIELD.sub("", id_of(name))
        key = IN_PRINT.get(key, key)
        found[SKILLS[key].name if key in SKILLS and key not in rated else name] = percent
        rated.add(key)
    return found
