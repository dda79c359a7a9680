"""The store: goods, weapons, ammunition and mounts, to the cent (pp. 141-146)."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act
from app.rules.core.play import Play
from app.rules.core.refusal import Missing
from app.rules.core.words import signed
from app.rules.dark_trails.commands.characters import gear
from app.rules.dark_trails.commands.characters.receiving import receive
from app.rules.dark_trails.engine.actions import living
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.model.book import WEAPONS, Weapon
from app.rules.dark_trails.model.goods import LIVERY, STOCK, Breed, Good, Quality, mount_name
from app.rules.dark_trails.model.library import Library, library
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.posse import ledger
from app.rules.posse.items import Item


def to_the_cent(cents: Fraction) -> int:
    return int(cents + Fraction(1, 2))


def _mount(breed: Breed, quality: Quality) -> Good:
    grade = quality.grade
    speeds = (
        "no gallop" if more is None else str(max(0, speed + more))
        for speed, more in zip(breed.speeds, quality.speeds, strict=True)
    )
    kick = signed(breed.damage_bonus + grade) if breed.damage_bonus + grade else ""
    note = (
        f"Speed {'/'.join(speeds)}, {max(1, breed.hit_dice + grade)}d8, AC {breed.ac}, "
        f"init {signed(breed.initiative + grade)}, "
        f"attack {signed(breed.attack + grade)} (d{breed.damage_die}{kick}), "
        f"Fort {signed(breed.fort + grade)}, Ref {signed(breed.ref + grade)}, "
        f"Will {signed(breed.will + grade)}"
    )
    cents = to_the_cent(breed.cents * quality.price)
    return Good(name=mount_name(breed, quality), cents=cents, note=note)


def _rack(weapons: Mapping[str, Weapon], guns: bool) -> dict[str, Good]:
    return {
        weapon_id: Good(name=weapon.name, cents=weapon.cents, weapon=weapon_id)
        for weapon_id, weapon in weapons.items()
        if weapon.cents and weapon.gun == guns
    }


SHELVES = {
    "Guns": _rack(WEAPONS, guns=True),
    "Weapons": _rack(WEAPONS, guns=False),
    **STOCK.shelves,
    "Mounts": {
        mount_id: _mount(STOCK.mounts[breed], STOCK.qualities[quality])
        for mount_id, (breed, quality) in LIVERY.items()
    },
}
GOODS = {good_id: good for shelf in SHELVES.values() for good_id, good in shelf.items()}


def stocked(known: Library) -> dict[str, dict[str, Good]]:
    """The shelves, with the judge's own weapons on them."""
    own = {"Guns": _rack(known.for_sale, guns=True), "Weapons": _rack(known.for_sale, guns=False)}
    return {
        name: goods | {f"own-{key}": good for key, good in own.get(name, {}).items()}
        for name, goods in SHELVES.items()
    }


def price(good: Good, options: Options) -> int:
    return to_the_cent(good.cents * Fraction(str(options.price_multiplier)))


class Buy(Act):
    """Buy from the store. Rounds serve every gun that they fit. Guns are sold empty."""

    type: Literal["buy"] = "buy"
    item: Annotated[str, Field(max_length=70)]  # a prepared weapon's is "own-" and its key
    count: Annotated[int, Field(ge=1, le=100)] = 1
    fund: bool = False  # the posse pays

    def resolve(self, play: Play) -> None:
        who = play.find(Character, living(play, self.subject).id)
        shelves = stocked(library(play)).values()
        good = next((goods[self.item] for goods in shelves if self.item in goods), None)
        if good is None:
            raise Missing(f"The store has no “{self.item}”.")
        item = Item(good.name, self.count, good.note)
        ledger.buy(play, who, item, self.count * price(good, play.one(Options)), self.fund)
        if good.fits:
            who.add_rounds(good.fits, self.count * good.rounds)
            play.note(f"{gear.rounds_words(good.fits, who.rounds[good.fits])} to spare")
            if not gear.has_gun_for(who, good.fits):
                play.warn(f"{who.called} has no {good.fits} to take them")
        elif good.weapon:
            for _ in range(self.count):
                new = ammunition.empty(play, good.weapon)
                ammunition.arm(who, new if new.kind.gun else ammunition.one(play, who, new.id))
        else:
            receive(play, who, item)
