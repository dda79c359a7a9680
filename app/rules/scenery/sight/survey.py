"""Working out what the posse sees of the map on the table."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist, inf

from app.rules.common.pieces import Actor, BaseCharacter
from app.rules.core.state import Change, Kind, Piece, State
from app.rules.scenery.measuring import shown_map
from app.rules.scenery.pieces import Map, OnTable, Point, Token
from app.rules.scenery.sight.known_walls import beside, doors_in
from app.rules.scenery.sight.layout import Layout, cell_size, layout_of, sort_into_cells, wall_sets
from app.rules.scenery.sight.masks import Patches, brushed, marked
from app.rules.scenery.sight.pieces import Lamps, Sight, Wall, WallSet, lamps_id, sight_id
from app.rules.scenery.sight.sweep import Sweep

GROPING = 1.5  # squares that anybody can make out in the dark


class Changed:
    """Reads a state as some changes will leave it."""

    def __init__(self, state: State, changes: Sequence[Change]) -> None:
        self._state, self._after = state, {change.id: change.after for change in changes}

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        piece = self._after.get(piece_id or "", self._state.get(piece_id or ""))
        return piece if isinstance(piece, kind) else None

    def placed(self, ground: Map) -> Iterator[tuple[Actor, Point]]:
        prefix = f"{ground.id}-"
        for key in {*self._state, *self._after}:
            token = self.get(Token, key) if key.startswith(prefix) else None
            if token and (who := self.get(Actor, key.removeprefix(prefix))):
                yield who, (token.x, token.y)


def alters_sight(change: Change) -> bool:
    if isinstance(change.after or change.before, Map | OnTable | Token | WallSet | Lamps):
        return True
    return _as_a_watcher(change.before) != _as_a_watcher(change.after)


def _as_a_watcher(who: Piece | None) -> tuple[object, ...] | None:
    if not isinstance(who, Actor):
        return None
    return who.alive, who.sitting_out, who.secret, who.lantern, who.night_sight


@dataclass(frozen=True, slots=True)
class Field:
    """What an eye sees, or what a lamp lights."""

    sweep: Sweep
    radius: float
    mask: int

    def holds(self, point: Point) -> bool:
        return dist(self.sweep.eye, point) <= self.radius and self.sweep.sees(point)


Source = tuple[Patches, Point, float]  # of a field, with its radius


class Survey:
    """One table's. It keeps each field until its token moves or a wall within it changes."""

    def __init__(self) -> None:
        self._fields: dict[Source, Field] = {}
        self._earlier: dict[Source, Field] = {}
        self._sets: set[frozenset[Wall]] = set()

    def changes(
        self, state: State, changes: Sequence[Change], taken_back: Mapping[str, str]
    ) -> Generator[None, None, list[Change]]:
        """What an entry does to `Sight`. It yields after each sweep, to let other tables run.

        `taken_back` is what `first_seen` gave for the entry that this one undoes.
        """
        after = Changed(state, changes)
        # Undoing the making of a map leaves its sight behind, which was no part of that entry.
        unmade = (one.id for one in changes if isinstance(one.before, Map) and one.after is None)
        strays = filter(None, (after.get(Sight, sight_id(map_id)) for map_id in unmade))
        dropped = [Change(stray.id, stray, None) for stray in strays]
        return dropped + (yield from self._on_the_table(after, taken_back))

    def _on_the_table(
        self, after: Changed, taken_back: Mapping[str, str]
    ) -> Generator[None, None, list[Change]]:
        if (ground := shown_map(after)) is None:
            return []
        old = after.get(Sight, sight_id(ground.id))
        if not ground.sighted:
            self._fields = {}
            return [Change(old.id, old, None)] if old and not ground.wall_sets else []
        blank = Sight(id=sight_id(ground.id))
        self._earlier, self._fields = self._fields, {}
        now, seen = yield from self._look(after, ground)
        self._earlier, was = {}, old or blank
        ever = int(was.ever, 16) & ~int(taken_back.get(was.id, "0"), 16)
        doors = _open_doors(after, ground, was.open_doors, brushed(ground, now))
        new = Sight(id=was.id, now=f"{now:x}", ever=f"{ever | now:x}", seen=seen, open_doors=doors)
        return [Change(new.id, old, None if new == blank else new)] if new != was else []

    def _look(
        self, state: Changed, ground: Map
    ) -> Generator[None, None, tuple[int, frozenset[str]]]:
        sets = wall_sets(state, ground)
        for walls in set(sets) - self._sets:  # ahead of time and in steps, for a new map's sake
            sort_into_cells(walls, cell_size(ground))
            yield
        self._sets = set(sets)
        layout, patches = layout_of(state, ground), Patches.of(ground)
        placed = [(who, at) for who, at in state.placed(ground) if not who.sitting_out]
        posse = [(who, at) for who, at in placed if isinstance(who, BaseCharacter) and who.alive]
        eyes = yield from self._sweep(layout, [(patches, at, inf) for _, at in posse])
        own = {who.id for who, _ in posse}
        seen = [(who, at) for who, at in placed if who.id in own or _any_holds(eyes, at)]
        mask = _union(eyes)
        if ground.dark and eyes:
            # A stranger's lantern counts only once they are seen, or its glow would give them away.
            bearers = [(who, at) for who, at in seen if not who.secret and not ground.covers(*at)]
            lamps = state.get(Lamps, lamps_id(ground.id))
            lights = [(at, ground.pixels_in(who.lantern)) for who, at in bearers if who.lantern]
            lights += [
                ((it.x, it.y), ground.pixels(it.radius)) for it in (lamps.lamps if lamps else ())
            ]
            lit = yield from self._sweep(layout, [(patches, *light) for light in lights])
            least = GROPING * ground.square
            reaches = [(at, max(least, ground.pixels_in(who.night_sight))) for who, at in posse]
            lit += yield from self._sweep(layout, [(patches, *reach) for reach in reaches])
            seen = [(who, at) for who, at in seen if who.id in own or _any_holds(lit, at)]
            mask &= _union(lit)
        return mask & ~marked(ground.fog), frozenset(who.id for who, _ in seen)

    def _sweep(self, layout: Layout, sources: list[Source]) -> Generator[None, None, list[Field]]:
        for source in sources:
            field = self._fields.get(source) or self._earlier.get(source)
            if field is None or not field.sweep.holds_for(layout):
                patches, at, radius = source
                whole = patches.size * max(patches.across, patches.down)
                sweep = Sweep(layout, at, min(radius, whole) + 1)
                mask = patches.inside(sweep.outline())
                field = Field(
                    sweep, radius, mask if radius == inf else mask & patches.around(at, radius)
                )
                yield
            self._fields[source] = field
        return [self._fields[source] for source in sources]


def first_seen(changes: Sequence[Change]) -> dict[str, str]:
    """The ground that these changes of `Sight` explore, by the piece's id."""

    def ever(sight: Piece | None) -> int:
        return int(sight.ever, 16) if isinstance(sight, Sight) else 0

    gains = {change.id: ever(change.after) & ~ever(change.before) for change in changes}
    return {key: f"{gain:x}" for key, gain in gains.items() if gain}


def _union(fields: list[Field]) -> int:
    mask = 0
    for field in fields:
        mask |= field.mask
    return mask


def _any_holds(fields: list[Field], point: Point) -> bool:
    return any(field.holds(point) for field in fields)


def _open_doors(state: Changed, ground: Map, known: frozenset[str], now: int) -> frozenset[str]:
    """A door that swings out of sight stays as it was last seen."""
    patches, found = Patches.of(ground), set()
    for walls in wall_sets(state, ground):
        for door in doors_in(walls):
            ajar = door.id in known
            if ajar != (door.state == "open"):
                near = (n for ends in pairwise(door.points) for n in beside(*ends, patches))
                ajar ^= any(now >> index & 1 for index in near)
            if ajar:
                found.add(door.id)
    return frozenset(found)
