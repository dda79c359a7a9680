"""A campaign's packs, and the library that they make together with the book."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator

from app.rules.adventures.pieces import Prepared
from app.rules.adventures.shelf import Shelf, shelf
from app.rules.adventures.shelf import key_for as key_for
from app.rules.core.charts import Chart
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import Piece, State, every
from app.rules.dark_trails.model import magic_tables as magic
from app.rules.dark_trails.model.book import WEAPONS, Weapon
from app.rules.dark_trails.model.careers import CAREERS, Career
from app.rules.dark_trails.model.catalogue import CATALOGUE, built_in
from app.rules.dark_trails.model.creatures import Creature
from app.rules.dark_trails.model.effects import Effect
from app.rules.dark_trails.model.encounters import Encounter, Journey
from app.rules.dark_trails.model.packs import Pack, read_pack
from app.rules.dark_trails.model.powers import Power

OWN = "own-pack"  # the id of the pack that the judge's pages add to
Thing = TypeVar("Thing")


def _readable(text: str) -> str:
    try:
        read_pack(text)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return text


@dataclass(kw_only=True)
class Shelved(Piece):
    """A pack as it was written. Players' views get only its classes, weapons and powers."""

    KIND = "Shelved"

    text: Annotated[str, AfterValidator(_readable)]

    @property
    def pack(self) -> Pack:
        return read_pack(self.text)


@dataclass(frozen=True)
class Library:
    """Where ids clash, a later pack wins over an earlier one, and any pack over the book."""

    texts: tuple[str, ...]
    judge: bool = True
    things: tuple[Prepared, ...] = ()

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(CATALOGUE, self.things, self.judge)

    def _from_packs(self, section: str, with_built_in: bool = True) -> dict[str, Any]:
        packs = [*(built_in() if with_built_in else ()), *map(read_pack, self.texts)]
        found = {key: it for pack in packs for key, it in getattr(pack, section).items()}
        kind = "creatures" if section == "foes" else section
        return found | {it.key: it.value for it in self.shelf.prepared(kind)}

    def _secret(self, section: str) -> dict[str, Any]:
        return self._from_packs(section) if self.judge else {}

    @cached_property
    def classes(self) -> dict[str, Career]:
        """A class has the levels of every pack that gives it any."""
        classes = dict(CAREERS)
        for pack in map(read_pack, self.texts):
            for key, career in pack.classes.items():
                levels = (classes[key].levels if key in classes else {}) | career.levels
                classes[key] = career.model_copy(update={"levels": dict(sorted(levels.items()))})
        return classes | {it.key: it.value for it in self.shelf.prepared("classes")}

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        return WEAPONS | self._from_packs("weapons", with_built_in=self.judge)

    @cached_property
    def powers(self) -> dict[str, Power]:
        """The packs' alone."""
        return self._from_packs("powers", with_built_in=False)

    @cached_property
    def charts(self) -> dict[str, Chart[Effect]]:
        return magic.charts() | self._secret("charts")

    @cached_property
    def foes(self) -> dict[str, Creature]:
        return self._secret("foes")

    @cached_property
    def scenes(self) -> dict[str, Encounter]:
        return self._secret("scenes")

    @cached_property
    def journeys(self) -> dict[str, Journey]:
        return self._secret("journeys")


def library(play: Play) -> Library:
    return library_in(play.outcome())


def library_in(state: State) -> Library:
    texts = tuple(one.text for one in every(state, Shelved))
    return Library(texts, True, tuple(every(state, Prepared)))


def shelved(see: Lens) -> Library:
    found = (see.get(Shelved, piece_id) for piece_id in see.ids(Shelved))
    return Library(tuple(one.text for one in found if one), see.judge, see(shelf).things)


def named(things: dict[str, Thing], key: str, what: str) -> Thing:
    if key not in things:
        raise Missing(f"There is no {what} “{key}” in this campaign.")
    return things[key]
