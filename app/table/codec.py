"""A game's commands, pieces and entries, to and from JSON."""

import operator
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache, reduce
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from app.rules.adventures.arranging import COMMANDS as ARRANGING
from app.rules.adventures.commands import COMMANDS as PREP
from app.rules.common.commands import COMMON
from app.rules.core.command import Command
from app.rules.core.entry import Entry
from app.rules.core.mistakes import explain, first_mistake
from app.rules.core.play import Replay
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE, Piece, Seat
from app.rules.games import GAMES
from app.rules.importers.adventures.items import COMMANDS as PASTING
from app.rules.people.model import Person
from app.rules.people.sides import COMMANDS as PEOPLE
from app.rules.phone.attempts import Attempt
from app.rules.posse.ledger import Fund
from app.rules.scenery.commands import COMMANDS as SCENERY
from app.rules.scenery.pieces import PIECES
from app.rules.scenery.sight.pieces import PIECES as SIGHT
from app.rules.scenes.model import ReadAloud
from app.store.tables import EVERYONE

ENTRY = TypeAdapter(Entry)


def entry_row(campaign: str, entry: Entry) -> dict[str, Any]:
    audience = EVERYONE if entry.public else " ".join(entry.confidants) or JUDGE
    return {
        "campaign": campaign,
        "seq": entry.seq,
        "seat": entry.seat,
        "command_id": None,
        "digest": None,
        "audience": audience,
        "struck_by": None,
        "body": ENTRY.dump_json(entry).decode(),
    }


@dataclass(slots=True)
class Snapshot:
    """An entry's changes as (id, kind, before, after), and what replaying its command takes."""

    changes: list[tuple[str, str, str | None, str | None]]
    seat: str
    command: str | None
    replay: Replay
    explored: dict[str, str] = field(default_factory=dict)  # the ground that it first showed


SNAPSHOT = TypeAdapter(Snapshot)


class _Typed(BaseModel):
    type: Any


adapter_for: Callable[[Any], TypeAdapter[Piece]] = cache(TypeAdapter)  # for a kind of piece


class Codec:
    def __init__(self, system: str) -> None:
        game = GAMES[system]
        self._table_dice = game.table_dice
        self.kinds = {
            kind.model_fields["type"].default: kind
            for kind in (*COMMON, *PEOPLE, *SCENERY, *PREP, *ARRANGING, *PASTING, *game.commands)
        }
        shared = (Seat, Person, Fund, Attempt, ReadAloud, *PIECES, *SIGHT)
        pieces: list[type[Piece]] = [*shared, *game.catalogue.pieces, *game.pieces]
        self.piece_kinds = {kind.KIND: kind for kind in pieces}
        assert len(self.piece_kinds) == len(pieces), "two classes of piece have the same KIND"

    def command(self, sent: bytes | str) -> Command:
        kind = self._kind_of(sent)
        try:
            command = kind.model_validate_json(sent)
        except ValidationError as error:
            raise Refusal(first_mistake(error, kind)) from None
        if command.table is None:
            return command
        try:
            thrown = self._table_dice.model_validate(command.table)
        except ValidationError as error:
            raise Refusal(first_mistake(error, self._table_dice)) from None
        return command.model_copy(update={"table": vars(thrown)})

    def _kind_of(self, sent: bytes | str) -> type[Command]:
        try:
            named = _Typed.model_validate_json(sent).type
        except ValidationError as error:
            mistake = error.errors()[0]
            raise Refusal(
                "A command needs a type." if mistake["loc"] else explain(mistake)
            ) from None
        if not isinstance(named, str) or named not in self.kinds:
            raise Refusal(f"There is no command “{str(named)[:40]}” in this game.")
        return self.kinds[named]

    def json_schema(self, ref_template: str) -> dict[str, Any]:
        """Of every command."""
        union: Any = Annotated[
            reduce(operator.or_, self.kinds.values()), Field(discriminator="type")
        ]
        return TypeAdapter(union).json_schema(ref_template=ref_template)

    def dump(self, piece: Piece | None) -> str | None:
        return (
            adapter_for(self.piece_kinds[piece.KIND]).dump_json(piece).decode() if piece else None
        )

    def piece(self, kind: str, body: str | dict[str, Any]) -> Piece:
        adapter = adapter_for(self.piece_kinds[kind])
        return (
            adapter.validate_json(body) if isinstance(body, str) else adapter.validate_python(body)
        )


codec_for = cache(Codec)

# The API's names for an offer's fields, where they differ.
OFFER = {"points": "luck", "point_die": "luck_die", "points_odds": "luck_odds"}


def entry_json(entry: Entry, struck_by: int | None = None) -> dict[str, Any]:
    """An entry as the API gives it. Pass only what `seen_by` returned."""
    return {
        "seq": entry.seq,
        "type": entry.type,
        "seat": entry.seat,
        "at": entry.at,
        "subject": entry.subject,
        "text": entry.summary,
        "outcome": entry.outcome,
        "cards": entry.cards,
        "rolls": [
            {
                "purpose": roll.purpose,
                "label": roll.label,
                "subject": roll.subject,
                "target": roll.target,
                "dice": [
                    {"sides": die.sides, "face": die.face}
                    | ({"dropped": True} if die.dropped else {})
                    for die in roll.dice
                ],
                "modifiers": [
                    {"label": term.label, "bonus": term.bonus}
                    | ({"steps": term.steps} if term.steps else {})
                    for term in roll.modifiers
                ],
                "total": roll.total,
                "against": roll.against,
                "outcome": roll.outcome,
                "offer": roll.offer and {OFFER.get(k, k): v for k, v in asdict(roll.offer).items()},
            }
            for roll in entry.rolls
        ],
        "charts": [
            {name: getattr(row, name) for name in ("chart", "total", "low", "high", "text", "page")}
            for row in entry.charts
        ],
        "notes": [n.text for result in entry.results for n in result.notes if not n.warning],
        "warnings": [n.text for result in entry.results for n in result.notes if n.warning],
        "table_dice": entry.table_dice,
        "undoes": entry.undoes,
        "amends": entry.amends,
        "struck_by": struck_by,
    }
