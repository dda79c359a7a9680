"""What the store sells (pp. 141-146)."""

from fractions import Fraction

from app.rules.core.content import Frozen, load
from app.rules.dark_trails.model.book import CONTENT, Calibre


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


# The breed and quality of a mount, by the name that it has among somebody's gear.
LIVERY = {
    mount_name(breed, quality): (breed_id, quality_id)
    for breed_id, breed in STOCK.mounts.items()
    for quality_id, quality in STOCK.qualities.items()
}
