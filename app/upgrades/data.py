"""What a step is given: a campaign or a pack as plain JSON, and ways to reach its parts."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

Json = dict[str, Any]

# Where effects and commands are stored, in any version. Add to these, and never take away.
EFFECT_FIELDS = frozenset(
    {"effect", "effects", "before", "failed", "passed", "then", "otherwise"}
    | {"each_round", "each_day", "at_end", "on_hit", "on_crit", "on_miss"}
    | {"on_fight", "on_grit", "on_cast"}
)
EFFECT_TABLES = frozenset({"stunts"})  # mappings, with a list of effects under each name
# The game, the kind of piece, its field, and the key in that whose value is a command's JSON text.
# The key is also the command's type, unless the command has one.
COMMAND_FIELDS = (("dark-trails", "Character", "readied", "attack"),)
# A pack's sections, and the kind of piece that holds a prepared thing of each.
PIECE_OF = {
    "classes": "PreparedClass", "weapons": "PreparedWeapon", "powers": "PreparedPower",
    "charts": "PreparedChart", "foes": "PreparedCreature", "scenes": "PreparedScene",
    "journeys": "PreparedJourney",
}  # fmt: skip


class Data:
    """One campaign, or one pack. A step changes the mappings that it is given, in place.

    An adventure's file is pieces, like a campaign. A step meets pieces or a pack, and the loops
    over the other find nothing.
    """

    def __init__(
        self, system: str, pieces: Iterable[tuple[str, Json]] = (), pack: Json | None = None
    ) -> None:
        self.system = system
        self.rows = list(pieces)  # each piece with its kind
        self.packs = [] if pack is None else [pack]
        self.entry_changes: list[Callable[[Json], object]] = []

    def pieces(self, *kinds: str) -> list[Json]:
        """Those of these kinds, or all."""
        return [piece for kind, piece in self.rows if kind in kinds or not kinds]

    def add(self, kind: str, piece: Json) -> None:
        self.rows.append((kind, piece))

    def remove(self, piece: Json) -> None:
        self.rows = [row for row in self.rows if row[1] is not piece]

    def rename_kind(self, old: str, new: str) -> None:
        self.rows = [(new if kind == old else kind, piece) for kind, piece in self.rows]

    def in_packs(self, section: str) -> list[Json]:
        """The scenes, say, of a pack or of adventures. Any field with a default may be missing."""
        prepared = [piece["value"] for piece in self.pieces(PIECE_OF[section])]
        return prepared + [thing for pack in self.packs for thing in pack.get(section, {}).values()]

    def mappings(self) -> list[Json]:
        """Every mapping at any depth of the pieces or the pack, outermost first."""
        return list(_mappings([*self.pieces(), *self.packs]))

    def effects(self, *keys: str) -> list[Json]:
        """Every effect, however deep, or those with one of these keys. A bolt has `damage` too."""
        effects = (effect for mapping in self.mappings() for effect in _effects_in(mapping))
        return [effect for effect in effects if not keys or effect.keys() & keys]

    def change_commands(self, command_type: str, change: Callable[[Json], object]) -> None:
        """Have `change` mend every stored command of this type, such as a readied attack."""
        for system, kind, field, key in COMMAND_FIELDS:
            if system == self.system:
                for holder in filter(None, (piece.get(field) for piece in self.pieces(kind))):
                    command = json.loads(holder[key])
                    if command.get("type", key) == command_type:
                        change(command)
                    holder[key] = json.dumps(command, separators=(",", ":"), ensure_ascii=False)

    def change_entries(self, change: Callable[[Json], object]) -> None:
        """Have `change` mend every log entry. It runs after all the steps, as the log is read."""
        self.entry_changes.append(change)

    def upgraded_entry(self, entry: Json) -> Json:
        for change in self.entry_changes:
            change(entry)
        return entry


def _mappings(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _mappings(inner)


def _effects_in(mapping: Json) -> Iterator[Json]:
    for key, value in mapping.items():
        if key in EFFECT_TABLES and isinstance(value, dict):
            yield from (effect for effects in value.values() for effect in effects)
        elif key in EFFECT_FIELDS:
            listed = value if isinstance(value, list) else [value]
            yield from (effect for effect in listed if isinstance(effect, dict))


def rename(mapping: Json, old: str, new: str) -> None:
    """Rename a key, if it is there. It keeps its place."""
    if old in mapping:
        items = [(new if key == old else key, value) for key, value in mapping.items()]
        mapping.clear()
        mapping.update(items)
