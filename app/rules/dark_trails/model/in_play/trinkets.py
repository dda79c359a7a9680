"""How a carried item is tied to a prepared one, and follows it.

A name counts only as the item is written down. From then on the tie is by id.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from app.rules.adventures.pieces import OWN, Prepared
from app.rules.adventures.shelf import Shelf, key_for, keys_of, shelf_of
from app.rules.core.play import Play
from app.rules.dark_trails.model.book import Trinket
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.posse.items import Item, Items, with_item
from app.rules.posse.ledger import Fund


def note_of(trinket: Trinket) -> str:
    return trinket.text[:200].strip()


def _is_called(item: Item, name: str) -> bool:
    return key_for(item.name) in keys_of(name)


def _tied(known: Shelf, item: Item) -> Item:
    found = None if item.prepared else known.find(item.name, ["items"])
    if found and found.piece and _is_called(item, found.value.name):
        return replace(item, prepared=found.piece.id)
    return item


def tied(play: Play, item: Item) -> Item:
    return _tied(shelf_of(play), item)


def _copy_to(who: Character, known: Shelf, earlier: Iterable[Trinket]) -> None:
    """Write on the sheet what its items do. One that has left Prep keeps an `earlier` copy."""
    prepared = {it.id: it.value for it in known.prepared("items")}
    carried = {
        item.prepared: prepared.get(item.prepared)
        or next((it for it in earlier if _is_called(item, it.name)), None)
        for item in who.items
        if item.prepared
    }
    working = (it for it in carried.values() if it and it.works)
    # Without its text and worth, which the players have not been told.
    who.trinkets = tuple(it.model_copy(update={"text": "", "dollars": 0.0}) for it in working)


def follow_the_gear(play: Play) -> None:
    """Once a command is over, for whoever's gear it changed, however it did so."""
    changed = [
        (before, after)
        for before, after in play.touched()
        if isinstance(after, Character) and getattr(before, "items", ()) != after.items
    ]
    if not changed:
        return
    known, earlier = shelf_of(play), [it for _, who in changed for it in who.trinkets]
    for before, who in changed:
        if before is None:
            who.items = tuple(_tied(known, item) for item in who.items)
        _copy_to(who, known, (*who.trinkets, *earlier))


def _change_all(play: Play, is_one: Callable[[Item], bool], change: Callable[[Item], Item]) -> None:
    """On every sheet, and in the wagon."""

    def changed(items: Items) -> Items:
        return reduce(with_item, (change(it) if is_one(it) else it for it in items), Items())

    for fund in play.all(Fund, lambda fund: any(map(is_one, fund.wagon))):
        fund.wagon = changed(fund.wagon)
    known = shelf_of(play)
    for who in play.all(Character, lambda who: any(map(is_one, who.items)), absent_too=True):
        who.items = changed(who.items)
        _copy_to(who, known, who.trinkets)


def saved(play: Play, thing: Prepared, was: Trinket | None) -> None:
    if was:

        def follow(item: Item) -> Item:
            name = item.name if was.name == thing.name else thing.name
            note = note_of(thing.value) if item.note and item.note == note_of(was) else item.note
            return replace(item, name=name, note=note)

        _change_all(play, lambda item: item.prepared == thing.id, follow)
        return
    # The judge may be writing up what somebody has. A whole adventure that arrives claims nothing.
    arrives = any(not old and new and new.id == thing.adventure for old, new in play.touched())
    if thing.adventure == OWN or not arrives:
        _change_all(
            play,
            lambda item: not item.prepared and _is_called(item, thing.name),
            lambda item: replace(item, prepared=thing.id),
        )
