"""What the words in a [[chip]] stand for, as far as one seat may know."""

from dataclasses import dataclass

from app.rules.adventures.shelf import key_for, shelf
from app.rules.core.lens import Lens
from app.rules.people.model import Person
from app.rules.scenery import handout_views, map_views
from app.rules.scenery.pieces import Picture

SORTS = {
    "people": "prepared", "charts": "chart", "items": "item", "weapons": "item", "scenes": "scene",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Chip:
    sort: str  # person, handout, map, note, thing, one of SORTS, or the sort of a typed line
    id: str = ""  # of the thing that it names
    about: str = ""  # more about it, for a tooltip
    sure: bool = True  # false for a line that has to ask, such as to whom


def _at_the_table(see: Lens, seat: str) -> dict[str, Chip]:
    """By key, the people, pictures, maps and notes that this seat may see."""
    found = [(n.title, Chip("note", n.id)) for n in see(handout_views.notes, seat)]
    for seen in see(handout_views.pictures, seat):
        picture = see.get(Picture, seen.id)
        names = (picture.name, seen.name) if picture and see.judge else (seen.name,)
        found += [(name, Chip("handout", seen.id)) for name in names]
    if see.judge:
        found += [(one.name, Chip("map", one.id)) for one in see(map_views.maps) if one.name]
    found += [(who.name, Chip("person", who.id, who.trade)) for who in see.all(Person)]
    return {key_for(name): chip for name, chip in found}


def named(see: Lens, words: str, seat: str, adventure: str | None = None) -> Chip | None:
    """The thing that has this name. What is prepared is the judge's alone."""
    if here := see(_at_the_table, seat).get(key_for(words)):
        return here
    if not (see.judge and (found := see(shelf).find(words, SORTS, adventure))):
        return None
    about = getattr(found.value, "text", "") if SORTS[found.kind] == "item" else ""
    return Chip(SORTS[found.kind], found.key, about[:300])
