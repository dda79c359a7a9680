"""Reading a pack's text, and laying a stored pack out as the pieces of an adventure."""

import json
import re

from app.upgrades.data import PIECE_OF, Data, Json

ADDS_TO_THE_BOOK = "adds_to_the_book"  # marks a class that may give only what is new


def as_yaml(text: str) -> str:
    """JSON is YAML, but for the two escapes that it writes an emoji with."""
    pair = r"(?<!\\)(?:\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})+"
    return re.sub(pair, lambda found: json.loads(f'"{found[0]}"'), text)


def lay_out(data: Data, shelved: Json, pack: Json) -> None:
    """The things keep their pack's place in the order, so a later pack still wins a clash."""
    home, order = shelved["id"], shelved.get("order", 0)
    named = {"name": pack["name"], "pack_text": shelved["text"]}
    data.add("Adventure", {"id": home, "order": order, **named})
    for section, kind in PIECE_OF.items():
        for key, value in pack.get(section, {}).items():
            place = len(data.rows)
            marked = value | {ADDS_TO_THE_BOOK: True} if section == "classes" else value
            thing = {"id": f"{home}-{place:05}", "order": order, "adventure": home, "key": key}
            data.add(kind, thing | {"place": place, "value": marked})
