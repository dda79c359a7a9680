"""What the store sells (pp. 141-146)."""

from dataclasses import replace
from fractions import Fraction

from app.rules.core.content import Frozen, load
from app.rules.dark_trails.model.book import CONTENT, OCCUPATIONS, Calibre
from app.rules.posse.items import Item


class Good(Frozen):
    name: str
    cents: int
    weapon: str | None = None
    rounds: int = 0
    fits: Calibre | None = None
    note: str = ""


class Breed(Frozen):
    name: str
    cents: int
    speeds: tuple[int, int, int]
    hit_dice: int
    initiative: int
    ac: int
    attack: int
    damage_die: int
    damage_bonus: int
    ref: int
    fort: int
    will: int


class Quality(Frozen):
    name: str
    grade: int
    speeds: tuple[int, int, int | None]
    price: Fraction


class Stock(Frozen):
    shelves: dict[str, dict[str, Good]]
    mounts: dict[str, Breed]
    qualities: dict[str, Quality]


STOCK = load(CONTENT / "store.yaml", Stock)


def mount_name(breed: Breed, quality: Quality) -> str:
    return f"{breed.name}, {quality.name.lower()}"


# The breed and quality of a mount, by the id that it has in the store and as an item.
LIVERY = {
    f"{breed}-{quality}": (breed, quality) for breed in STOCK.mounts for quality in STOCK.qualities
}
_BY_NAME = {
    mount_name(STOCK.mounts[breed], STOCK.qualities[quality]): mount_id
    for mount_id, (breed, quality) in LIVERY.items()
}
POULTICE = "poultice"  # the medical assistant's (p. 13)
_BY_NAME[OCCUPATIONS[65].supply] = POULTICE


def identified(item: Item) -> Item:
    """A thing that is written onto a sheet with the book's name for it is that thing."""
    if item.name.lower() in (POULTICE, f"{POULTICE}s") and not item.prepared:
        item = replace(item, name=OCCUPATIONS[65].supply)
    return replace(item, id=item.id or _BY_NAME.get(item.name, ""))
