"""What uses a prepared thing, which the judge is told before it goes."""

from collections.abc import Collection, Iterator
from functools import cache

from app.rules.adventures.pieces import Adventure, Prepared
from app.rules.adventures.shelf import Shelf, key_for, keys_of
from app.rules.common.pieces import BaseFoe
from app.rules.core.state import State, every
from app.rules.scenes.text import chips


def _left_without(known: Shelf, going: Collection[Prepared]) -> Shelf:
    ids = {it.id for it in going}
    return Shelf(known.catalogue, tuple(it for it in known.things if it.id not in ids))


def needed_by(known: Shelf, going: Collection[Prepared]) -> list[str]:
    return [it.name for it in needing(known, going)]


def needing(known: Shelf, going: Collection[Prepared]) -> list[Prepared]:
    """The things that could not be played without these, since they name one by its key."""
    left = _left_without(known, going)
    lost = {(it.SECTION, it.key) for it in going if it.key not in left.all(it.SECTION)}
    names = known.catalogue.references
    return [it for it in left.things if lost and not lost.isdisjoint(names(it.value))]


def users(known: Shelf, state: State, going: Collection[Prepared]) -> list[str]:
    """All that names one of these in a chip, or has one in play."""
    held = [who for it in going for who in known.catalogue.holders(state, it.SECTION, it.key)]
    names = {key: it for it in going for key in keys_of(it.name)}
    ids, homes = {it.id for it in going}, {it.adventure for it in going}

    @cache
    def means_one(key: str, adventure: str) -> bool:
        """Another adventure may have its own thing of that name."""
        found = known.find(names[key].name, [names[key].SECTION], adventure)
        return bool(found and found.piece and found.piece.id in ids)

    def called(thing: Prepared) -> str:
        home = state.get(thing.adventure)
        if isinstance(home, Adventure) and home.id not in homes:
            return f"{thing.name} (in {home.name})"
        return thing.name

    named = [
        called(it)
        for it in _left_without(known, going).things
        if any(means_one(key, it.adventure) for key in names.keys() & in_chips(it))
    ]
    creatures = {it.name for it in going if it.SECTION == "creatures"}

    def is_one(foe: BaseFoe) -> bool:
        return foe.prepared in ids if foe.prepared in state else foe.kind in creatures

    foes = every(state, BaseFoe, lambda foe: foe.alive and is_one(foe))
    return list(dict.fromkeys([*held, *(f"{foe.name} at the Table" for foe in foes), *named]))


def in_chips(thing: Prepared, whole: bool = False) -> Iterator[str]:
    """The keys that its chips could name. Unless `whole`, "3 wolves at 40 ft" gives wolves too."""
    rows = (row.text for row in getattr(thing.value, "rows", ()) if "[[" in row.text)
    for chip in chips(getattr(thing.value, "markdown", "") or "\n\n".join(rows)):
        yield key_for(chip)
        words = [] if whole else key_for(chip).split("-")
        for start in range(len(words)):
            yield from ("-".join(words[start:end]) for end in range(start + 1, len(words) + 1))
