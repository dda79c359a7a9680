"""The pieces that go in an adventure's file, and how they settle into another campaign."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from app.rules.adventures import keeping, uses
from app.rules.adventures.commands import PrepCommand
from app.rules.adventures.kinds import Catalogue, as_written
from app.rules.adventures.pieces import Adventure, Prepared
from app.rules.adventures.renaming import rekeyed
from app.rules.adventures.shelf import Shelf, key_for, keys_of, shelf_in, shelf_of
from app.rules.common.pieces import Actor, BaseFoe
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import AGE, JUDGE, Piece, State, every
from app.rules.core.words import some_of
from app.rules.people.model import Person
from app.rules.people.particulars import BaseKeptFoe
from app.rules.scenery.handouts import keep_picture
from app.rules.scenery.maps import MOST_MAPS
from app.rules.scenery.pieces import (
    Drawing,
    Map,
    OnTable,
    Picture,
    Portrait,
    Setup,
    Token,
    portrait_id,
    setup_id,
    token_id,
)
from app.rules.scenery.sight.pieces import Lamps, Sight, Wall, WallSet

RANDOM_ID = re.compile(r"[0-9a-f]{12,}")
MOST_PIECES = 10_000


class WouldChange(Refusal):
    """Opening an adventure would change characters, and the judge has yet to agree."""


def lies_on(piece: Piece, map_id: str) -> bool:
    """Whatever is on a map has an id that begins with the map's, or names it as its `map`."""
    named = getattr(piece, "map", None) == map_id and not isinstance(piece, OnTable)
    return named or piece.id.startswith(f"{map_id}-")


def _with_borrowed(known: Shelf, adventure: str) -> list[Prepared]:
    """Its things, and those of other adventures that they need or name."""
    things = [it for it in known.things if it.adventure == adventure]
    names = {name for it in things for name in keys_of(it.name)}
    others = [it for it in known.things if it.adventure != adventure]
    for thing in things:  # which grows
        needed = [known.piece(*one) for one in known.catalogue.references(thing.value)]
        said = {*uses.in_chips(thing), key_for(getattr(thing.value, "creature", ""))} - names
        named = [
            it for it in others if it.SECTION != "scenes" and not said.isdisjoint(keys_of(it.name))
        ]
        wanted = {it.id for it in (*needed, *named) if it}
        things += [it for it in others if it.id in wanted]
        others = [it for it in others if it.id not in wanted]
    return things


def _as_prepared(state: State, ground: Map) -> Iterator[Piece]:
    """The map and what is on it, as they stood before any play."""
    setup = found if isinstance(found := state.get(setup_id(ground.id)), Setup) else None
    lying = [piece for piece in state.values() if lies_on(piece, ground.id)]
    yield replace(ground, **{name: getattr(setup or ground, name) for name in Setup.OF_THE_MAP})
    for piece in lying:
        drawn = isinstance(piece, Drawing) and not (setup and setup.order < piece.order)
        if drawn or isinstance(piece, WallSet | Lamps):
            yield piece
    cast = {**state, **{it.foe.id: it.foe for it in lying if isinstance(it, BaseKeptFoe)}}
    people = {it.id: _as_written(state, it) for it in every(state, Person)}
    cast |= people | {it.fighter: it for it in people.values() if it.fighter}
    for token in setup.tokens if setup else (it for it in lying if isinstance(it, Token)):
        who = cast.get(token.id.removeprefix(f"{ground.id}-"))
        if isinstance(who, BaseFoe | Person) and who.alive:
            placed = replace(token, id=token_id(ground.id, who.id), moved=(0, 0))
            yield from filter(None, (placed, who, state.get(portrait_id(who.id))))


def _as_written(state: State, person: Person) -> Person:
    source = state.get(person.source or "")
    attitude = (source.value if isinstance(source, Prepared) else person).attitude
    return replace(person, attitude=attitude, hp=None, dead=False, fate="", tested=False)


def gathered(state: State, catalogue: Catalogue, adventure: Adventure) -> list[Piece]:
    """The adventure, and then all that it takes to play it somewhere else."""
    things = _with_borrowed(shelf_in(state, catalogue), adventure.id)
    named = {said for it in things for said in uses.in_chips(it, whole=True)}
    named |= {key_for(it.value.map) for it in things if getattr(it.value, "map", None)}

    def wanted(piece: Map | Picture) -> bool:
        return piece.id in adventure.scenery or bool({piece.id, key_for(piece.name)} & named)

    maps = every(state, Map, wanted)
    placed = {piece.id: piece for ground in maps for piece in _as_prepared(state, ground)}
    holders = [*(it.value for it in things), *placed.values()]
    used = {getattr(it, field, None) for it in holders for field in ("picture", "portrait")}
    pictures = every(state, Picture, lambda it: not it.gone and (it.id in used or wanted(it)))
    pieces = [*things, *pictures, *sorted(placed.values(), key=AGE)]
    grounds = {it.picture for it in maps} - adventure.scenery  # a map is named after its picture
    listed = [*maps, *(it for it in pictures if wanted(it) and it.id not in grounds)]
    home = Adventure(
        id=adventure.id, name=adventure.name, scenery=frozenset(it.id for it in listed)
    )
    return [home, *(_unplayed(piece, adventure.id) for piece in pieces)]


def _unplayed(played: Piece, adventure: str) -> Piece:
    """A copy that no player has seen, and that names none of this table's seats."""
    piece = copy(played)
    match piece:
        case Prepared():
            piece.adventure, piece.revision = adventure, 1
        case Picture():
            piece.shown_to = frozenset()
        case Drawing():
            piece.author = JUDGE
        case WallSet():
            piece.walls = frozenset(
                Wall(it.id, it.points, it.kind, it.drawn) if it.drawn else it for it in piece.walls
            )
        case BaseFoe():
            piece.hidden, piece.seat, piece.acted = True, JUDGE, -1
        case Person():
            piece.known = piece.here = piece.hired = False
            piece.met, piece.fighter, piece.seat = None, None, JUDGE
    return piece


def belong_together(pieces: Sequence[Piece]) -> bool:
    """Whether a file's pieces are one adventure's, and hold nothing else of a campaign's."""
    by_id = {piece.id: piece for piece in pieces}
    maps = [piece.id for piece in pieces if isinstance(piece, Map)]

    def fits(piece: Piece) -> bool:
        if isinstance(piece, Map | Portrait):
            return piece.picture is None or isinstance(by_id.get(piece.picture), Picture)
        if isinstance(piece, Actor):
            return isinstance(piece, BaseFoe | Person)
        return isinstance(piece, Prepared | Picture) or any(lies_on(piece, one) for one in maps)

    whole = len(by_id) == len(pieces) <= MOST_PIECES and len(maps) <= MOST_MAPS
    return whole and isinstance(pieces[0], Adventure) and all(map(fits, pieces[1:]))


def _free_keys(known: Shelf, things: Sequence[Prepared]) -> dict[str, str]:
    """A new key for each thing whose key is taken. One with a key from the book keeps it."""
    taken = {it.key for it in (*known.things, *things)}
    taken |= {key for kind in known.catalogue.kinds for key in known.all(kind)}
    keys: dict[str, str] = {}
    for thing in things:
        ours = thing.key not in known.catalogue.kind(thing.SECTION).book()
        if ours and thing.key not in keys and known.piece(thing.SECTION, thing.key):
            free = (key for key in keeping.numbered_keys(key_for(thing.key)) if key not in taken)
            keys[thing.key] = next(free)
            taken.add(keys[thing.key])
    return keys


class OpenAdventure(PrepCommand):
    """The route that reads a file sends this, with pieces whose ids are new."""

    type: Literal["open_adventure"] = "open_adventure"
    pieces: Annotated[Sequence[Any], Field(exclude=True)]
    anyway: bool = False

    def prepare(self, play: Play) -> str:
        home, *pieces = self.pieces
        taken = {it.name for it in play.all(Adventure)}
        names = (home.name, *(f"{home.name[:55]} ({n})" for n in range(2, len(taken) + 2)))
        adventure = keeping.add_adventure(play, next(it for it in names if it not in taken))
        adventure.scenery, play.subject = home.scenery, adventure.id
        for piece in pieces:
            if isinstance(piece, Picture):
                keep_picture(play, _unplayed(piece, ""))  # type: ignore[arg-type]
            elif not isinstance(piece, Prepared | Sight | Setup | BaseKeptFoe):
                if play.get(Piece, piece.id):
                    raise Refusal("That file is damaged. Nothing was opened.")
                play.add(_unplayed(piece, ""))
        if len(play.all(Map)) > MOST_MAPS:
            raise Refusal(f"A campaign can have {MOST_MAPS} maps. Remove some first.")
        things = sorted((it for it in pieces if isinstance(it, Prepared)), key=lambda it: it.place)
        added = self._add_things(play, adventure.id, things)
        sources = {old.id: new.id for old, new in zip(things, added, strict=True)}
        for piece in pieces:
            if isinstance(piece, Person) and piece.source in sources:
                play.find(Person, piece.id).source = sources[piece.source]
            elif isinstance(piece, BaseFoe):
                play.find(BaseFoe, piece.id).prepared = sources.get(piece.prepared, "")
        return f"opening “{adventure.name}”"

    def _add_things(self, play: Play, adventure: str, things: list[Prepared]) -> list[Prepared]:
        known, state = shelf_of(play), play.outcome()
        catalogue, keys = known.catalogue, _free_keys(known, things)
        read = []
        for thing in things:
            kind, value = catalogue.kind(thing.SECTION), thing.value
            key = thing.key if thing.key in kind.book() else keys.get(thing.key, thing.key)
            if key != thing.key or any(named in keys for _, named in catalogue.references(value)):
                value = kind.read(
                    key, rekeyed(as_written(value), keys, catalogue.key_fields, False)
                )
            read.append((kind, key, value))
        classes = (key for kind, key, _ in read if kind.id == "classes")
        changed = [who for key in classes for who in catalogue.holders(state, "classes", key)]
        if changed and not self.anyway:
            raise WouldChange(f"That adventure changes the class of {some_of(changed)}.")
        return keeping.add_all(play, adventure, read)
