"""A pack is an adventure written as YAML. These turn one into the other."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, Field, StringConstraints

from app.rules.adventures import keeping, uses
from app.rules.adventures.commands import remove_adventure
from app.rules.adventures.kinds import Kind, as_written
from app.rules.adventures.pieces import OWN, Adventure, Prepared
from app.rules.core.command import Command, Id, Name
from app.rules.core.content import Frozen
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import State, every
from app.rules.core.words import some_of
from app.rules.dark_trails.commands.judge.own_content import loose_ends
from app.rules.dark_trails.model import packs
from app.rules.dark_trails.model.catalogue import KIND_OF
from app.rules.dark_trails.model.library import Library, library, library_in
from app.rules.dark_trails.model.packs import LARGEST_PACK, BadPack, Pack, read_pack
from app.upgrades.steps import PACK_VERSION, current_version

PackText = Annotated[str, StringConstraints(max_length=2 * LARGEST_PACK)]


def _things_in(pack: Pack) -> Iterator[tuple[Kind[Any], str, BaseModel]]:
    for section, kind in KIND_OF.items():
        yield from ((kind, key, value) for key, value in getattr(pack, section).items())


def _namesake(state: State, name: str) -> tuple[Adventure | None, list[Prepared]]:
    """The adventure that a pack of this name replaces, and those of its things that go."""
    older = next(iter(every(state, Adventure, lambda it: it.name == name and it.id != OWN)), None)
    kinds = {kind.id for kind in KIND_OF.values()}
    found = every(state, Prepared, lambda it: older and it.adventure == older.id)
    return older, [it for it in found if it.SECTION in kinds]


def checked(text: str, state: State, file: str) -> Pack:
    """The pack, if it is sound and all that it names is in it or in the campaign."""
    try:
        pack = read_pack(text)
    except BadPack as bad:
        raise BadPack(bad.mistakes, file) from None
    _, going = _namesake(state, pack.name)
    gone = {it.id for it in going}
    kept = every(state, Prepared, lambda it: it.id not in gone)
    new = [kind.piece(id="", adventure="", key=k, value=v) for kind, k, v in _things_in(pack)]
    known = Library((*kept, *new))
    loose = loose_ends(pack, known)
    for key in pack.classes:
        levels = known.classes[key].levels
        if missing := [level for level in range(1, len(levels) + 1) if level not in levels]:
            loose.append((("classes", key, "levels"), f"level {missing[0]} is missing"))
    if loose:
        raise BadPack(packs.located(text, loose), file)
    if needing := uses.needed_by(Library((*going, *kept, *new)).shelf, going):
        raise Refusal(f"This leaves out something that is needed by {some_of(needing)}.")
    return pack


class ReadPack(Frozen):
    """An item of the `packs` preview. Only its text counts."""

    name: str
    contents: dict[str, list[str]]
    text: PackText
    replaces: bool = False  # the adventure of its name
    used_by: list[str] = Field(default=[])  # whatever has or names a thing that it replaces


def preview_pack(text: str, file: str, state: State) -> list[ReadPack]:
    pack = checked(text, state, file)
    older, going = _namesake(state, pack.name)
    known = library_in(state).shelf
    held = (who for key in pack.classes for who in known.catalogue.holders(state, "classes", key))
    using = list(dict.fromkeys([*held, *uses.users(known, state, going)]))
    found = {"contents": pack.contents, "replaces": bool(older), "used_by": using}
    return [ReadPack.model_validate({"name": pack.name, "text": text} | found)]


def pack_file(state: State, pack_id: str) -> tuple[str, str] | None:
    """An adventure's name, and as much of it as a pack can hold: its own text, if unchanged."""
    adventure, known = state.get(pack_id), library_in(state).shelf
    if not isinstance(adventure, Adventure):
        return None
    if adventure.pack_text:
        pack = read_pack(adventure.pack_text)
        mine = [it for it in known.things if it.adventure == adventure.id]
        added = {(kind.id, key): value for kind, key, value in _things_in(pack)}
        if (pack.name, added) == (adventure.name, {(it.SECTION, it.key): it.value for it in mine}):
            return adventure.name, adventure.pack_text
    written: dict[str, Any] = {"name": adventure.name, PACK_VERSION: current_version()}
    for section, kind in KIND_OF.items():
        if things := known.prepared(kind.id, adventure.id):
            written[section] = {it.key: as_written(it.value) for it in things}
    text = yaml.dump(written, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
    return adventure.name, text


class AddPack(Command):
    """Add a pack, from its `text` or a preview's `items`. It replaces a namesake."""

    type: Literal["add_pack"] = "add_pack"
    text: PackText | None = None
    items: Annotated[tuple[ReadPack, ...], Field(max_length=1)] = ()
    file: Name = "The pack"  # for naming in refusals

    def resolve(self, play: Play) -> None:
        if (self.text is None) != bool(self.items):
            raise Refusal("Give either the pack’s text or a preview’s items.")
        text = self.items[0].text if self.items else self.text or ""
        pack = checked(text, play.outcome(), self.file)
        older, going = _namesake(play.outcome(), pack.name)
        play.begin(f"The pack “{pack.name}” is {'replaced' if older else 'added'}", secret=True)
        play.deed = f"the pack “{pack.name}”"
        for thing in going:
            play.put(thing.id, None)
        home = play.find(Adventure, older.id) if older else keeping.add_adventure(play, pack.name)
        play.subject, home.pack_text = home.id, text
        keeping.add_all(play, play.subject, _things_in(pack))


class RemovePack(Command):
    """Take a pack, or any adventure, away. Characters keep what they have of it."""

    type: Literal["remove_pack"] = "remove_pack"
    pack: Id

    def resolve(self, play: Play) -> None:
        found, known = play.get(Adventure, self.pack), library(play).shelf
        if found is None:
            raise Missing("There is no such pack in this campaign.")
        play.begin(f"The pack “{found.name}” is removed", secret=True)
        play.deed = "removing a pack"
        going = [it for it in known.things if it.adventure == found.id]
        if using := uses.users(known, play.outcome(), going):
            play.note(f"It was used by {some_of(using)}. Characters keep what they have")
        remove_adventure(play, found, anyway=True)
