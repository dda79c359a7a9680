"""The book and a campaign's adventures together, as Dark Trails' rules read them."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from app.rules.adventures.pieces import Prepared
from app.rules.adventures.shelf import Shelf, shelf
from app.rules.adventures.shelf import key_for as key_for
from app.rules.core.charts import Chart
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Missing
from app.rules.core.state import State, every
from app.rules.dark_trails.model import catalogue
from app.rules.dark_trails.model import magic_tables as magic
from app.rules.dark_trails.model.book import WEAPONS, ConditionKind, Weapon
from app.rules.dark_trails.model.careers import Career
from app.rules.dark_trails.model.creatures import Creature
from app.rules.dark_trails.model.effects import Effect
from app.rules.dark_trails.model.encounters import Encounter, Journey
from app.rules.dark_trails.model.in_play.holders import classes_among
from app.rules.dark_trails.model.powers import Power

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Library:
    things: tuple[Prepared, ...]
    judge: bool = True

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(catalogue.CATALOGUE, self.things, self.judge)

    @cached_property
    def classes(self) -> dict[str, Career]:
        return classes_among(self.things)

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        """Players are not given the weapons of the book's adventure."""
        if self.judge:
            return self.shelf.all(catalogue.WEAPONS)
        return WEAPONS | {it.key: it.value for it in self.shelf.prepared("weapons")}

    @property
    def for_sale(self) -> dict[str, Weapon]:
        """The prepared weapons that the store has."""
        return {key: it for key, it in self.weapons.items() if it.sold and key not in WEAPONS}

    @cached_property
    def powers(self) -> dict[str, Power]:
        """The prepared ones alone."""
        return {it.key: it.value for it in self.things if it.SECTION == "powers"}

    @cached_property
    def charts(self) -> dict[str, Chart[Effect]]:
        return {**magic.charts(), **self.shelf.all(catalogue.CHARTS)}

    @property
    def conditions(self) -> dict[str, ConditionKind]:
        return self.shelf.all(catalogue.CONDITIONS)

    @property
    def foes(self) -> dict[str, Creature]:
        return self.shelf.all(catalogue.CREATURES)

    @property
    def scenes(self) -> dict[str, Encounter]:
        return self.shelf.all(catalogue.SCENES)

    @property
    def journeys(self) -> dict[str, Journey]:
        return self.shelf.all(catalogue.JOURNEYS)


def library(play: Play) -> Library:
    return library_in(play.outcome())


def library_in(state: State) -> Library:
    return Library(tuple(every(state, Prepared)))


def shelved(see: Lens) -> Library:
    return Library(see(shelf).things, see.judge)


def named(things: dict[str, Thing], key: str, what: str) -> Thing:
    if key not in things:
        raise Missing(f"There is no {what} “{key}” in this campaign.")
    return things[key]
