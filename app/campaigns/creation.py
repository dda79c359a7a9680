"""The rows of a campaign that is not yet open: a new one, or one read from an export."""

import re
import secrets
import time
from contextlib import ExitStack, closing
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import TypeAdapter
from sqlmodel import Session

from app.live.broadcaster import Broadcaster
from app.live.live_table import LiveTable
from app.pictures import uploads
from app.rules.common.game import Game
from app.rules.core.command import Name
from app.rules.core.dice import Dice
from app.rules.core.lens import Look
from app.rules.core.play import Play, Replay
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE, Piece, Seat, every
from app.rules.games import GAMES
from app.store import pictures
from app.store.database import DATABASE, create, engine_for, explained
from app.store.export import BadExport, read_export, refused_if_damaged
from app.store.folder import scratch_in
from app.store.store import ADD_ENTRY, PUT_PIECE, Store
from app.store.tables import CampaignRow
from app.table.codec import ENTRY, codec_for, entry_row
from app.upgrades.steps import current_version, upgraded_campaign

ID = re.compile(r"[a-z0-9-]{1,64}")  # ids go into addresses and selectors
ENTRIES_TRIED = 200


@dataclass
class CampaignData:
    campaign: CampaignRow
    pieces: list[Piece]
    entries: list[dict[str, Any]]
    pictures: dict[str, bytes] = field(default_factory=dict)

    def write(self, session: Session) -> None:
        dump, campaign = codec_for(self.campaign.system).dump, self.campaign.id
        session.add(self.campaign)
        session.flush()
        rows = [
            {
                "campaign": campaign,
                "id": piece.id,
                "kind": piece.KIND,
                "body": dump(piece),
            }
            for piece in self.pieces
        ]
        session.connection().execute(PUT_PIECE, rows)
        if self.entries:
            session.connection().execute(ADD_ENTRY, self.entries)
        pictures.add(session, campaign, self.pictures)


def game_called(system: str) -> Game:
    if system not in GAMES:
        raise Refusal(f"There is no game “{system[:40]}” here. Choose from: {', '.join(GAMES)}.")
    return GAMES[system]


def _row(name: str, system: str) -> CampaignRow:
    game_called(system)
    return CampaignRow(
        id=secrets.token_hex(6),
        name=name,
        system=system,
        salt=new_salt(),
        created=time.time(),
        version=current_version(),
    )


def new_salt() -> str:
    return secrets.token_hex(16)


def _starting_pieces(system: str, seats: list[Seat]) -> list[Piece]:
    """What a campaign with these seats has before anybody plays."""
    game = GAMES[system]
    play = Play({}, seats[0], Dice(SystemRandom()), game.hooks, Replay())
    game.begin(play)
    for seat in seats:
        game.seated(play, play.add(copy(seat)))
    return [change.after for change in play.changes() if change.after]


def new_campaign(name: str, system: str) -> CampaignData:
    campaign, judge = _row(name, system), Seat(id=JUDGE, name="The judge", judge=True)
    return CampaignData(campaign, _starting_pieces(system, [judge]), [])


def imported_campaign(file: bytes, folder: Path | None = None) -> CampaignData:
    """Every piece and entry is checked before anything is stored. A server gives its `folder`."""
    with refused_if_damaged() as bookmark:
        export = read_export(file, bookmark)
        if export.system not in GAMES:
            raise BadExport("That export is of a game that this Trailhand lacks. Upgrade it.")
        campaign = _row(TypeAdapter(Name).validate_python(export.name), export.system)
        codec = codec_for(campaign.system)
        stored = [(line["kind"], line["piece"]) for line in export.pieces]
        bookmark.place = "pieces.jsonl"
        data, pieces = upgraded_campaign(export.system, export.version, stored), []
        for number, (kind, piece) in enumerate(data.rows, 1):
            if len(data.rows) == len(stored):  # else the steps have moved the lines
                bookmark.place = f"line {number} of pieces.jsonl"
            pieces.append(codec.piece(kind, piece))
        bookmark.place = ""
        seats = _checked_seats(campaign.system, pieces)
        entries = []
        for seq, line in enumerate(export.entries, 1):
            entry = ENTRY.validate_python(data.upgraded_entry(line["entry"]))
            struck_by = line["struck_by"]
            _require(entry.seq == seq and entry.results and entry.seat in seats)
            _require(0 <= entry.at < 2**36)
            _require(all(0 < old < seq for old in (entry.undoes, entry.amends) if old))
            _require(struck_by is None or (isinstance(struck_by, int) and struck_by > seq))
            entries.append(entry_row(campaign.id, entry) | {"struck_by": struck_by})
        _require(all((row["struck_by"] or 0) <= len(entries) for row in entries))
        trial = CampaignData(CampaignRow(**campaign.model_dump()), pieces, entries[-ENTRIES_TRIED:])
        _draw_every_screen(trial, folder)
        return CampaignData(campaign, pieces, entries, uploads.imported(pieces, export.picture))


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("The parts of this export do not agree.")


def _checked_seats(system: str, pieces: list[Piece]) -> set[str]:
    """The ids of the seats, once the pieces are seen to belong together."""
    state = {piece.id: piece for piece in pieces}
    _require(len(state) == len(pieces) and all(map(ID.fullmatch, state)))
    seats = every(state, Seat)
    present = {seat.id: seat for seat in seats if not seat.gone}
    _require(present[JUDGE].judge and all(piece.owner in present for piece in pieces))
    for due in _starting_pieces(system, list(present.values())):
        _require(state[due.id].KIND == due.KIND and state[due.id].secret == due.secret)
    return {seat.id for seat in seats}


def _draw_every_screen(made: CampaignData, data: Path | None) -> None:
    """Open the campaign in a scratch database and draw every seat's screen.

    That finds what the fields' types cannot, such as a weapon that the game does not have.
    """
    with ExitStack() as stack:
        with explained():
            folder = Path(stack.enter_context(scratch_in(data) if data else TemporaryDirectory()))
            create(folder / DATABASE)
            engine = engine_for(folder / DATABASE, "BEGIN")
            with Session(engine, expire_on_commit=False) as session:
                made.write(session)
                session.commit()
        store = stack.enter_context(closing(Store(folder)))
        table = LiveTable(store, made.campaign, "", SystemRandom())
        table.broadcaster = Broadcaster(table, strict=True)
        for seat in every(table.state, Seat):
            if not seat.gone:
                table.broadcaster.view(seat)
                table.broadcaster.screen(seat, Look(), "").whole()
                table.broadcaster.log_html(seat)
