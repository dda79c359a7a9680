"""Keeping foes, charts, powers and scenes during play. They go into the judge's own adventure."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from app.rules.adventures import keeping
from app.rules.adventures.commands import remove
from app.rules.adventures.pieces import OWN, OWN_NAME
from app.rules.adventures.shelf import key_for
from app.rules.core.command import Command, Key, Name
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import listed
from app.rules.dark_trails.calc.printed_tables import ChartOrTable
from app.rules.dark_trails.model import packs
from app.rules.dark_trails.model.catalogue import KIND_OF
from app.rules.dark_trails.model.library import Library, library
from app.rules.dark_trails.model.packs import Pack
from app.rules.dark_trails.model.powers import Failure, Kind, Power, Table
from app.rules.importers.tables.printed import MOST_TABLES

ONE = {
    "classes": "class", "weapons": "weapon", "powers": "power", "charts": "chart", "foes": "foe",
    "scenes": "scene", "journeys": "journey", "conditions": "condition",
}  # fmt: skip
OwnSection = Literal["powers", "charts", "foes", "scenes"]


def loose_ends(pack: BaseModel, known: Library) -> list[tuple[packs.Place, str]]:
    return [
        (place, f"there is no {ONE[section]} “{key}”")
        for place, part in packs.parts(pack)
        for section, key in packs.references(part)
        if key and key not in getattr(known, section)
    ]


def require_sound(thing: BaseModel, known: Library) -> None:
    """For content that comes in a command, and not in a file."""
    if faults := packs.faults(thing) or loose_ends(thing, known):
        raise Refusal(f"That cannot be used: {faults[0][1]}.")


def own(play: Play) -> Pack:
    """All that is prepared, in any adventure, without the book's."""
    known = library(play).shelf
    sections: dict[str, Any] = {
        section: {it.key: it.value for it in known.prepared(kind.id)}
        for section, kind in KIND_OF.items()
    }
    return Pack.model_construct(name=OWN_NAME, **sections)


def keep(play: Play, section: OwnSection, things: dict[str, BaseModel]) -> None:
    """Change the prepared things that have these keys, and add the rest to the judge's own."""
    kind, known, new = KIND_OF[section], library(play).shelf, []
    for key, thing in things.items():
        if piece := known.piece(kind.id, key):
            keeping.change(play, piece, thing)
        else:
            new.append((kind, key, thing))
    if new:
        keeping.add_all(play, OWN, new)


def own_key(play: Play, section: OwnSection, name: str) -> str:
    """The same name replaces one of the judge's own, and never hides one from elsewhere."""
    key, mine = key_for(name), getattr(own(play), section)
    if not name.isascii():  # it may have been kept under an older spelling of its key
        key = next((kept for kept, thing in mine.items() if thing.name == name), key)
    taken = key not in mine and key in getattr(library(play), section)
    return f"own-{key}" if taken or f"own-{key}" in mine else key


def keys_for(play: Play, section: OwnSection, name: str) -> Iterator[str]:
    """The ids that something of this name may take, so that it need replace nothing."""
    return keeping.numbered_keys(own_key(play, section, name))


class KeepChart(Command):
    """Keep a `chart`, or all a preview's `items`. One whose name is taken is given a number.

    With a `kind` it is kept as a power, which works from `first_success` up.
    """

    type: Literal["keep_chart"] = "keep_chart"
    chart: ChartOrTable | None = None
    items: Annotated[tuple[ChartOrTable, ...], Field(max_length=MOST_TABLES)] = ()
    name: Name | None = None
    kind: Kind | None = None
    first_success: Annotated[int, Field(ge=1, le=100)] = 12
    level: Annotated[int, Field(ge=1, le=9)] = 1

    def resolve(self, play: Play) -> None:
        if not (charts := (self.chart, *self.items) if self.chart else self.items):
            raise Refusal("Give a chart to keep, or a preview’s items.")
        section: OwnSection = "powers" if self.kind else "charts"
        known, kept = getattr(library(play), section), dict[str, Table]()
        for chart in charts:
            name = self.name or chart.name
            for number, key in enumerate(keys_for(play, section, name), 1):
                numbered = f"{name[:55]} {number}" if number > 1 else name
                named = chart.model_copy(update={"id": key, "name": numbered})
                thing = self._power(named, self.kind) if self.kind else named
                if kept.get(key, known.get(key)) in (None, thing):
                    kept[key] = thing
                    break
        keep(play, section, {**kept})
        names, what = listed(f"“{one.name}”" for one in kept.values()), self.kind or "chart"
        told = f"{names} are kept as {what}s" if len(kept) > 1 else f"{names} is kept as a {what}"
        play.begin(told, secret=True)

    def _power(self, chart: Table, kind: Kind) -> Power:
        """A failed spell is lost if its row says so, and a failed contraption jams."""
        rows = []
        for row in chart.rows:
            if row.roll.high is not None and row.roll.high < self.first_success:
                words = row.text.lower()
                lost = "lost" in words and "not lost" not in words
                plain = Failure.JAMMED if kind is Kind.CONTRAPTION else Failure.PLAIN
                row = row.model_copy(update={"fails": Failure.LOST if lost else plain})
            rows.append(row)
        if all(row.fails for row in rows):
            raise Refusal(f"No row reaches {self.first_success}, so that power could never work.")
        if not rows[0].fails and (low := rows[0].roll.low or 1) > 1:
            failure = {"roll": f"{low - 1} or less", "text": "Failure.", "fails": Failure.PLAIN}
            rows.insert(0, type(rows[0]).model_validate(failure))
        if not any(row.fails and (row.roll.high or 0) >= 1 for row in rows):
            raise Refusal("A natural 1 must fail. Raise the first success above the row for 1.")
        return Power(id=chart.id, name=chart.name, rows=tuple(rows), kind=kind, level=self.level)


class ThrowOut(Command):
    """Take a foe, chart, power or scene out of its adventure."""

    type: Literal["throw_out"] = "throw_out"
    section: OwnSection
    key: Key

    def resolve(self, play: Play) -> None:
        thing = library(play).shelf.piece(KIND_OF[self.section].id, self.key)
        if thing is None:
            raise Missing(f"You have no {ONE[self.section]} “{self.key}” of your own.")
        remove(play, thing.name, [thing], anyway=True)
        play.begin(f"“{thing.name}” is thrown out", secret=True)
