"""The one look-up of things, by key or by name, over the book and every adventure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, overload

from app.rules.adventures.kinds import Catalogue, Kind, Model
from app.rules.adventures.pieces import Prepared
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.state import State, every
from app.rules.core.words import folded, plural
from app.rules.scenes.model import Chronicle


@lru_cache(maxsize=8192)
def key_for(name: str) -> str:
    """An id from a name: "Ole’ Snake Mouth" is ole-snake-mouth."""
    words = re.findall(r"[a-z0-9]+|[^\W_]", folded(name))
    spelt = (word if word.isascii() else f"{ord(word):x}" for word in words)
    return "-".join(spelt)[:60].strip("-") or "unnamed"


@lru_cache(maxsize=8192)
def keys_of(name: str) -> tuple[str, str]:
    """The keys of a name and of its plural."""
    return key_for(name), key_for(plural(name))


@dataclass(frozen=True, slots=True)
class Found:
    kind: str
    key: str
    value: Any
    piece: Prepared | None  # None for one of the book's


@dataclass(frozen=True)
class Shelf:
    """Where keys clash, a later thing wins over an earlier one, and any over the book's."""

    catalogue: Catalogue
    things: tuple[Prepared, ...] = ()  # oldest first
    judge: bool = True
    showing: str | None = None  # the key of the scene on show
    _by_key: dict[str, dict[str, Any]] = field(default_factory=dict, compare=False, init=False)

    def prepared(self, kind: str, adventure: str | None = None) -> list[Prepared]:
        """The pieces of one kind, in the order of their outline."""
        found = (it for it in self.things if kind == it.SECTION)
        wanted = (it for it in found if adventure in (None, it.adventure))
        return sorted(wanted, key=lambda it: it.place)

    def piece(self, kind: str, key: str) -> Prepared | None:
        found = (it for it in reversed(self.things) if it.key == key and kind == it.SECTION)
        return next(found, None)

    @overload
    def all(self, kind: Kind[Model]) -> dict[str, Model]: ...
    @overload
    def all(self, kind: str) -> dict[str, Any]: ...
    def all(self, kind: Kind[Any] | str) -> dict[str, Any]:
        """By key: the book's, then the prepared. Empty for a kind that this game lacks."""
        kind_id = kind if isinstance(kind, str) else kind.id
        if kind_id not in self._by_key:
            known = self.catalogue.get(kind_id)
            book = known.book() if known and (self.judge or known.open) else {}
            mine = [it for it in self.things if kind_id == it.SECTION]
            in_order = dict.fromkeys(it.key for it in self.prepared(kind_id))
            self._by_key[kind_id] = {**book, **in_order, **{it.key: it.value for it in mine}}
        return self._by_key[kind_id]

    def nearest(self, kind: str) -> dict[str, Any]:
        """As `all`, with only one of each name: the one that `find` would give."""
        home, known = self._on_show(), self.all(kind)
        mine = [it for it in reversed(self.things) if kind == it.SECTION]
        order = [it.key for it in sorted(mine, key=lambda it: it.adventure == home)]
        chosen = {key_for(known[key].name): key for key in (*known, *order)}
        return {key: known[key] for key in chosen.values()}

    def _on_show(self) -> str | None:
        scene = self.piece("scenes", self.showing) if self.showing else None
        return scene.adventure if scene else None

    def find(
        self, name: str, kinds: Iterable[str] | None = None, adventure: str | None = None
    ) -> Found | None:
        """By name, plural or key: first in this adventure, then in any, then in the book.

        With no adventure given, it is that of the scene on show.
        """
        adventure = self._on_show() if adventure is None else adventure
        wanted = key_for(name)
        among = [kind.id for kind in self.catalogue.kinds] if kinds is None else list(kinds)

        def fit(key: str, value: Any) -> int:
            """A name goes before a key, which a renamed thing keeps."""
            return 2 if wanted in keys_of(value.name) else int(wanted == key)

        mine = [it for it in self.things if it.SECTION in among and fit(it.key, it.value)]
        if mine:
            it = max(mine, key=lambda it: (fit(it.key, it.value), it.adventure == adventure))
            it = self.piece(it.SECTION, it.key) or it
            return Found(it.SECTION, it.key, it.value, it)
        found = (
            Found(kind, key, value, None)
            for kind in among
            for key, value in self.all(kind).items()
            if fit(key, value)
        )
        return next(found, None)


def shelf_in(state: State, catalogue: Catalogue) -> Shelf:
    record = state.get(Chronicle.id)
    showing = record.showing if isinstance(record, Chronicle) else None
    return Shelf(catalogue, tuple(every(state, Prepared)), showing=showing)


def shelf_of(play: Play) -> Shelf:
    """For reading. To change a thing, use `keeping.py`."""
    return shelf_in(play.outcome(), play.hooks.catalogue)


def shelf(see: Lens) -> Shelf:
    """The view. Players' has only the kinds that are `open`."""
    record = see.get(Chronicle, Chronicle.id)
    showing = record.showing if record else None
    return Shelf(see.catalogue, tuple(see.all(Prepared)), see.judge, showing)
