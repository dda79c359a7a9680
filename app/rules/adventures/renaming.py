"""The chips that name a thing follow it when it is renamed."""

import re

from app.rules.adventures import keeping
from app.rules.adventures.counts import SPELT
from app.rules.adventures.kinds import as_written
from app.rules.adventures.pieces import Prepared
from app.rules.adventures.shelf import Shelf, shelf_of
from app.rules.core.play import Play
from app.rules.core.words import plural


def rename_chips(play: Play, thing: Prepared, old: str) -> None:
    """Rewrite the chips that name it, unless its old or new name could mean something else."""
    known, new = shelf_of(play), thing.name
    others = Shelf(known.catalogue, tuple(it for it in known.things if it.id != thing.id))
    if others.find(old) or others.find(new) or re.search(r"[\[\]]", new):
        return
    chip = re.compile(
        rf"(?i)(\[\[ *(?:add )?(?:(?:\d*d?\d+(?:[+-]\d+)?|{SPELT}) +)?)"
        rf"(?:({re.escape(old)})|{re.escape(plural(old))})(?= *\]\]|,| at )"
    )

    def renamed(text: str) -> str:
        return chip.sub(lambda it: it[1] + (new if it[2] else plural(new)), text)

    for other in others.things:
        if other.SECTION == "scenes" and chip.search(other.value.text):
            keeping.change_fields(play, other, {"text": renamed(other.value.text)})
        elif any(chip.search(row.text) for row in getattr(other.value, "rows", ())):
            rows = [it | {"text": renamed(it["text"])} for it in as_written(other.value)["rows"]]
            keeping.change_fields(play, other, {"rows": rows})
