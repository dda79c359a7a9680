"""A sheet's gear, which is plain text, and how it follows an item that is renamed in Prep."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce

from app.rules.adventures.pieces import Prepared
from app.rules.adventures.shelf import key_for, shelf_of
from app.rules.brp.model.pieces import Carried, CarriedAs, Character, Rack
from app.rules.core.play import Play
from app.rules.core.state import Piece, State, every
from app.rules.posse.items import Item, Items, item_words, with_item
from app.rules.posse.ledger import Fund

COUNTED = re.compile(r"(.+?) [×x] ?([1-9]\d{0,3})")
# One thing, after what sets it off. A comma in brackets or in a number sets nothing off.
WRITTEN = re.compile(r"([,;\n]?\s*)((?:\([^()\n]*\)|(?<=\d),(?=\d{3})|[^,;\n])+)")


def as_one(name: str) -> str:
    """A name that will be read back as one thing: "Rope, 50 ft" is "Rope – 50 ft"."""
    return " – ".join(words.strip() for _, words in WRITTEN.findall(name) if words.strip())


def item_of(words: str) -> Item:
    return Item(found[1], int(found[2])) if (found := COUNTED.fullmatch(words)) else Item(words)


def things_in(gear: str) -> list[Item]:
    return [item_of(words.strip()) for _, words in WRITTEN.findall(gear) if words.strip()]


def rewritten(gear: str, change: Callable[[Item], Item]) -> str:
    """All else stays as it was typed. A thing that comes back with a count of 0 is struck out."""

    def one(written: re.Match[str]) -> str:
        new = change(old := item_of(written[2].strip()))
        return written[0] if new == old else written[1] + item_words(new) if new.count else ""

    def lines() -> Iterator[str]:
        for line in gear.split("\n"):
            if (new := WRITTEN.sub(one, line)) == line:
                yield line
            elif new := new.lstrip(",; \r"):
                yield new

    return "\n".join(lines())


def _has(piece: Piece, name: str) -> bool:
    names = [it.name for it in piece.wagon] if isinstance(piece, Fund) else []
    if isinstance(piece, Character | Rack):
        names += [held.custom.name for held in piece.weapons if held.custom]
    if isinstance(piece, Character):
        names += [it.name for it in things_in(piece.gear)]
    return key_for(name) in map(key_for, names)


def holders(state: State, kind: str, key: str) -> Iterator[str]:
    for thing in every(state, Prepared, lambda it: ("items", key) == (it.SECTION, it.key))[-1:]:
        folk = every(state, Character, absent_too=True) if kind == "items" else []
        yield from (who.name for who in folk if who.alive and _has(who, thing.name))


def saved(play: Play, thing: Prepared) -> None:
    """Only its name ties gear to an item, so it never takes one that other gear has."""
    was = next((before for before, after in play.touched() if after is thing), None)
    if thing.SECTION != "items" or not isinstance(was, Prepared) or was.name == thing.name:
        return
    waiting = play.get(CarriedAs, key := f"{thing.id}-carried-as")
    old, new = waiting.name if waiting else was.name, thing.name
    play.put(key, None)
    others = (it for it in shelf_of(play).prepared("items") if it.id != thing.id)
    if any(key_for(it.name) == key_for(old) for it in others):
        return  # what is carried may be the namesake
    taken = key_for(old) != key_for(new) and any(_has(it, new) for it in play.outcome().values())
    if taken or not as_one(new):
        play.add(CarriedAs(id=key, name=old))
        return

    def item(it: Item) -> Item:
        return replace(it, name=as_one(new)) if key_for(it.name) == key_for(old) else it

    def weapon(it: Carried) -> Carried:
        if it.custom and key_for(it.custom.name) == key_for(old):
            return replace(it, custom=it.custom.model_copy(update={"name": new}))
        return it

    for piece in play.all(Piece, lambda it: _has(it, old), absent_too=True):
        if isinstance(piece, Fund):
            piece.wagon = reduce(with_item, map(item, piece.wagon), Items())
        if isinstance(piece, Character | Rack):
            piece.weapons = tuple(map(weapon, piece.weapons))
        if isinstance(piece, Character):
            piece.gear = rewritten(piece.gear, item)
