"""Adding, changing and removing prepared things, for any command that needs to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from pydantic import BaseModel

from app.rules.adventures.kinds import Catalogue, Json, Kind, as_written
from app.rules.adventures.pieces import OWN, OWN_NAME, Adventure, Prepared
from app.rules.adventures.shelf import Shelf, key_for, shelf_of
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal

MOST_ADVENTURES = 40
MOST_THINGS = 2000  # in a campaign
LARGEST_THING = 200_000  # bytes, as JSON


def catalogue_of(play: Play) -> Catalogue:
    catalogue: Catalogue = play.hooks.catalogue
    return catalogue


def add_adventure(play: Play, name: str) -> Adventure:
    if len(play.all(Adventure, lambda one: one.id != OWN)) >= MOST_ADVENTURES:
        raise Refusal(f"A campaign holds {MOST_ADVENTURES} adventures at most. Remove one first.")
    return play.add(Adventure(id=play.new_id(), name=name))


def adventure_in(play: Play, adventure: str) -> Adventure:
    """The judge's own is made when it is first needed."""
    if adventure == OWN:
        return play.get(Adventure, OWN) or play.add(Adventure(id=OWN, name=OWN_NAME))
    return play.find(Adventure, adventure)


def numbered_keys(first: str) -> Iterator[str]:
    yield first
    yield from (f"{first[:59].rstrip('-')}-{number}" for number in count(2))


def free_key(known: Shelf, kind: str, name: str) -> str:
    """A key for this name that nothing of its kind has yet."""
    return next(key for key in numbered_keys(key_for(name)) if key not in known.all(kind))


def add_all(
    play: Play, adventure: str, things: Iterable[tuple[Kind[Any], str, BaseModel]]
) -> list[Prepared]:
    """Add these, each with its key, after the rest. They may name each other."""
    home, known = adventure_in(play, adventure), shelf_of(play)
    last = max((it.place for it in known.things), default=0)
    added = [
        play.add(kind.piece(id=play.new_id(), adventure=home.id, key=key, value=value, place=place))
        for place, (kind, key, value) in enumerate(things, int(last) + 1)
    ]
    if len(known.things) + len(added) > MOST_THINGS:
        raise Refusal(
            f"A campaign holds {MOST_THINGS:,} prepared things at most. "
            "Save an adventure that you have finished as a file, and remove it."
        )
    _check_and_pass_on(play, added)
    return added


def add(play: Play, kind: Kind[Any], written: Json, adventure: str = OWN) -> Prepared:
    """Add one thing, under a key of its own."""
    key = free_key(shelf_of(play), kind.id, str(written.get("name", "")))
    return add_all(play, adventure, [(kind, key, kind.read(key, kind.blank | written))])[0]


def change(play: Play, thing: Prepared, value: BaseModel) -> None:
    """Give a thing a new value. `thing` may come from a shelf."""
    working = play.find(Prepared, thing.id)
    if working.value != value:
        working.value, working.revision = value, working.revision + 1
        _check_and_pass_on(play, [working])


def change_fields(play: Play, thing: Prepared, fields: Json) -> None:
    """Set some fields, as they would be written in JSON. None puts one back to its default."""
    written = as_written(play.find(Prepared, thing.id).value) | fields
    given = {name: value for name, value in written.items() if value is not None}
    change(play, thing, catalogue_of(play).kind(thing.SECTION).read(thing.key, given))


def _check_and_pass_on(play: Play, things: Sequence[Prepared]) -> None:
    catalogue, known = catalogue_of(play), shelf_of(play)
    for thing in things:
        if len(thing.value.model_dump_json(exclude_defaults=True)) > LARGEST_THING:
            raise Refusal(f"“{thing.name}” is over {LARGEST_THING // 1000} kB. Split it in two.")
        if fault := next(faults(thing.value, known), None):
            raise Refusal(f"“{thing.name}” cannot be used: {fault}.")
    for thing in things:
        catalogue.saved(play, thing)


def faults(value: BaseModel, known: Shelf) -> Iterator[str]:
    """What is wrong with a thing whose fields each have the right type."""
    yield from known.catalogue.faults(value)
    for kind, key in known.catalogue.references(value):
        if key not in known.all(kind):
            yield f"there is no {known.catalogue.kind(kind).noun} “{key}”"
