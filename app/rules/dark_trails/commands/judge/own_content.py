"""Adding packs to a campaign, and keeping the judge's own foes, charts, powers and scenes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, Field, StringConstraints

from app.rules.core.command import Command, Id, Key, Name
from app.rules.core.content import Frozen
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import State
from app.rules.core.words import listed
from app.rules.dark_trails.calc.printed_tables import MOST_TABLES, ChartOrTable
from app.rules.dark_trails.model import packs
from app.rules.dark_trails.model.careers import CAREERS
from app.rules.dark_trails.model.library import OWN, Library, Shelved, key_for, library, library_in
from app.rules.dark_trails.model.packs import LARGEST_PACK, BadPack, Pack, read_pack
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.powers import Failure, Kind, Power, Table

MOST_PACKS = 20
ONE = {
    "classes": "class", "weapons": "weapon", "powers": "power", "charts": "chart", "foes": "foe",
    "scenes": "scene", "journeys": "journey",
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


def checked(text: str, beside: Library, file: str) -> Pack:
    """The pack, if it is sound and all that it names is in it or on the shelf."""
    try:
        pack = read_pack(text)
    except BadPack as bad:
        raise BadPack(bad.mistakes, file) from None
    known = replace(beside, texts=(*beside.texts, text))
    loose = loose_ends(pack, known)
    for key in pack.classes:
        levels = known.classes[key].levels
        if missing := [level for level in range(1, len(levels) + 1) if level not in levels]:
            loose.append((("classes", key, "levels"), f"level {missing[0]} is missing"))
    if loose:
        raise BadPack(packs.located(text, loose), file)
    return pack


def _retrain(play: Play) -> None:
    """Characters carry their class with them, so a new pack has to reach them."""
    classes = library(play).classes
    for who in play.all(Character, lambda who: who.class_id in classes):
        career = classes[who.class_id or ""]
        who.house_class = None if career is CAREERS.get(who.class_id or "") else career


PackText = Annotated[str, StringConstraints(max_length=2 * LARGEST_PACK)]


class ReadPack(Frozen):
    """An item of the `packs` preview. Only its text counts."""

    name: str
    contents: dict[str, list[str]]
    text: PackText


def preview_pack(text: str, file: str, state: State) -> list[ReadPack]:
    pack = checked(text, library_in(state), file)
    return [ReadPack(name=pack.name, contents=pack.contents, text=text)]


def pack_file(state: State, pack_id: str) -> tuple[str, str] | None:
    """A pack's name and text."""
    found = state.get(pack_id)
    return (found.pack.name, found.text) if isinstance(found, Shelved) else None


class AddPack(Command):
    """Add a pack, as YAML or JSON `text` or a preview's `items`. It replaces one of its name."""

    type: Literal["add_pack"] = "add_pack"
    text: PackText | None = None
    items: Annotated[tuple[ReadPack, ...], Field(max_length=1)] = ()
    file: Name = "The pack"  # for naming in refusals

    def resolve(self, play: Play) -> None:
        if (self.text is None) != bool(self.items):
            raise Refusal("Give either the pack’s text or a preview’s items.")
        text = self.items[0].text if self.items else self.text or ""
        pack = checked(text, library(play), self.file)
        others = play.all(Shelved, lambda one: one.id != OWN)
        if older := [one for one in others if one.pack.name == pack.name]:
            older[0].text = text
        elif len(others) >= MOST_PACKS:
            raise Refusal(f"A campaign holds {MOST_PACKS} packs at most. Remove one first.")
        else:
            play.add(Shelved(id=play.new_id(), text=text))
        play.begin(f"The pack “{pack.name}” is {'replaced' if older else 'added'}", secret=True)
        play.deed = f"the pack “{pack.name}”"
        _retrain(play)


class RemovePack(Command):
    """Take a pack away. Characters keep what they have of it."""

    type: Literal["remove_pack"] = "remove_pack"
    pack: Id

    def resolve(self, play: Play) -> None:
        found = play.get(Shelved, self.pack)
        if found is None:
            raise Missing("There is no such pack in this campaign.")
        play.begin(f"The pack “{found.pack.name}” is removed", secret=True)
        play.deed = "removing a pack"
        play.put(found.id, None)


def own(play: Play) -> Pack:
    found = play.get(Shelved, OWN)
    return found.pack if found else Pack(name="The judge’s own")


def keep(play: Play, section: OwnSection, things: dict[str, BaseModel | None]) -> None:
    """Write these into the campaign's own pack. None takes one out."""
    found = play.get(Shelved, OWN)
    written = packs.up_to_date(found.text if found else f"name: {own(play).name}")
    for key, thing in things.items():
        written.setdefault(section, {}).pop(key, None)
        if thing:
            written[section][key] = thing.model_dump(mode="json", exclude_defaults=True)
    text = yaml.dump(written, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
    if len(text.encode()) > LARGEST_PACK:
        raise Refusal(
            f"Your own pack would pass {LARGEST_PACK // 1000} kB. Under Packs, save it as a file, "
            "remove it, and add that file as a pack. Then there is room again."
        )
    read_pack(text)
    (found or play.add(Shelved(id=OWN, text=text))).text = text


def own_key(play: Play, section: OwnSection, name: str) -> str:
    """The same name replaces one of the judge's own, and never hides one from elsewhere."""
    key, mine = key_for(name), getattr(own(play), section)
    taken = key not in mine and key in getattr(library(play), section)
    return f"own-{key}" if taken or f"own-{key}" in mine else key


def keys_for(play: Play, section: OwnSection, name: str) -> Iterator[str]:
    """The ids that something of this name may take, so that it need replace nothing."""
    first = own_key(play, section, name)
    yield first
    yield from (f"{first[:59].rstrip('-')}-{number}" for number in count(2))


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
    """Take a foe, chart, power or scene out of the judge's own pack."""

    type: Literal["throw_out"] = "throw_out"
    section: OwnSection
    key: Key

    def resolve(self, play: Play) -> None:
        mine = own(play)
        thing = getattr(mine, self.section).get(self.key)
        if thing is None:
            raise Missing(f"You have no {ONE[self.section]} “{self.key}” of your own.")
        users = [
            scene.name
            for scene in mine.scenes.values()
            if any((self.section, self.key) in packs.references(p) for _, p in packs.parts(scene))
        ]
        if users:
            raise Refusal(f"{thing.name} is needed by {listed(users)}. Take it out there first.")
        keep(play, self.section, {self.key: None})
        play.begin(f"“{thing.name}” is thrown out", secret=True)
