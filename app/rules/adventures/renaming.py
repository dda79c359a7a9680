"""The chips and fields that name a thing follow it when it is renamed."""

import re
from collections.abc import Callable, Collection
from typing import Any

from app.rules.adventures import keeping
from app.rules.adventures.counts import SPELT
from app.rules.adventures.kinds import as_written
from app.rules.adventures.pieces import Prepared
from app.rules.adventures.shelf import Shelf, key_for, shelf_of
from app.rules.core.play import Play
from app.rules.core.words import CHIP, plural


def rekeyed(written: Any, keys: dict[str, str], fields: Collection[str], inside: bool) -> Any:
    """With new keys or names in the `fields` that name other things."""
    if isinstance(written, dict):
        return {
            name: rekeyed(part, keys, fields, name in fields or (inside and _is_words(part)))
            for name, part in written.items()
        }
    if isinstance(written, list):
        return [rekeyed(part, keys, fields, inside) for part in written]
    return keys.get(written, written) if inside and isinstance(written, str) else written


def _is_words(part: object) -> bool:
    """Whether it is a list of strings, any of which may be a key."""
    return isinstance(part, list) and all(isinstance(one, str) for one in part)


def rename_chips(play: Play, thing: Prepared, old: str) -> None:
    """Rewrite what names it, unless its old or new name could mean something else."""
    known, new = shelf_of(play), thing.name
    rest = [it for it in known.things if it.id != thing.id]
    # A namesake in another adventure, such as a second copy's, keeps all but this one's mentions.
    twins = [
        it.id
        for it in rest
        if (it.SECTION, it.name) == (thing.SECTION, old) and it.adventure != thing.adventure
    ]
    others = Shelf(known.catalogue, tuple(it for it in rest if it.id not in twins))
    if others.find(old) or others.find(new) or re.search(r"[\[\]]", new):
        return
    chip = re.compile(
        rf"(?i)(\[\[ *(?:add )?(?:(?:\d*d?\d+(?:[+-]\d+)?|{SPELT}) +)?)"
        rf"(?:({re.escape(old)})|{re.escape(plural(old))})(?= *\]\]|,| at )"
    )

    def renamed(text: str) -> str:
        return chip.sub(lambda it: it[1] + (new if it[2] else plural(new)), text)

    fields = known.catalogue.name_fields.get(thing.SECTION, ())
    for other in others.things:
        if twins and other.adventure != thing.adventure:
            continue
        if fields and other.SECTION in ("scenes", "people", "creatures"):
            written = as_written(other.value)
            if (changed := rekeyed(written, {old: new}, fields, False)) != written:
                keeping.change_fields(play, other, changed)
        _rewrite(play, other, renamed)


def rename_scenery(play: Play, old: str, new: str, is_map: bool) -> None:
    """In a chip, a map's or a handout's name goes before that of any prepared thing."""

    def renamed(text: str) -> str:
        return CHIP.sub(lambda it: f"[[{new}]]" if key_for(it[1]) == key_for(old) else it[0], text)

    for thing in shelf_of(play).things:
        if is_map and (getattr(thing.value, "map", None) or "").casefold() == old.casefold():
            keeping.change_fields(play, thing, {"map": new})
        if CHIP.fullmatch(f"[[{new}]]"):
            _rewrite(play, thing, renamed)


def _rewrite(play: Play, thing: Prepared, renamed: Callable[[str], str]) -> None:
    """A scene's text, or a chart's rows."""
    if thing.SECTION == "scenes" and (text := renamed(thing.value.text)) != thing.value.text:
        keeping.change_fields(play, thing, {"text": text})
    elif any(renamed(row.text) != row.text for row in getattr(thing.value, "rows", ())):
        rows = [it | {"text": renamed(it["text"])} for it in as_written(thing.value)["rows"]]
        keeping.change_fields(play, thing, {"rows": rows})
