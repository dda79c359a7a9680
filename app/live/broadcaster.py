"""Everyone who is watching a table, and what each of them is sent."""

import logging
import time
from collections.abc import Collection, Hashable, Sequence
from itertools import repeat
from typing import Any

from pydantic_core import to_json

from app.live.audience import TV, Audience, TableReader
from app.live.connection import FAULT, UNSEATED, Connection
from app.live.memo import Call
from app.live.parts import HOLE, Macro, Part, Renderer, fingerprint, swap, swaps, undrawn
from app.live.table_views import result, seats
from app.live.templates import macro
from app.rules.core.entry import Entry
from app.rules.core.lens import Look
from app.rules.core.refusal import Missing
from app.rules.core.state import Change, Seat, still_judges
from app.rules.games import GAMES
from app.rules.people import views as people_views
from app.rules.posse import views as posse_views
from app.rules.scenery import map_views, views
from app.rules.scenery.commands import QUIET
from app.rules.scenery.pieces import Map
from app.rules.scenes import views as scene_views
from app.table.codec import ENTRY, entry_json
from app.table.history import Record
from app.table.log_search import PAGE_BYTES, size_of
from app.table.table import Table

LOG_ON_PAGE = 30
API_PAGE_BYTES = 1_000_000
POLLING_SECONDS = 60
API_SEAT = ("id", "name", "judge", "away", "phoneless")
OVER_A_PHONE = ("shelf", "note", "writing", "find", "drawer", "of")  # its Journal and the fund
ON_THE_MAP = ("token", "mark", "arm", "band", "shelter", "ways", "who", "mover", "peek", "walls")
SCENERY_LOOKS = ("tab", "wide", "board", "map", *ON_THE_MAP, *OVER_A_PHONE)

log = logging.getLogger(__name__)


def _api_view(see: Audience, system: str, seat_id: str) -> dict[str, Any]:
    return {
        "system": system,
        "seat": seat_id,
        "seats": [{name: getattr(seat, name) for name in API_SEAT} for seat in see(seats)],
        **see(GAMES[system].api_view),
        **see(views.api_view, seat_id),
        **see(people_views.api_view),
        **see(scene_views.api_view),
        **see(posse_views.api_view),
    }


class Broadcaster:
    def __init__(self, table: Table, strict: bool = False) -> None:
        """What cannot be drawn leaves a notice in its place, or if `strict` raises its error."""
        self._strict = strict
        self.connections: list[Connection] = []
        self._table, self._reader = table, TableReader(table)
        self._memo = self._reader.memo
        self._audiences = {judge: Audience(self._reader, judge) for judge in (False, True)}
        self._renderers = {
            judge: Renderer(table, see, self._memo, strict)
            for judge, see in self._audiences.items()
        }
        self._polled: dict[Call, float] = {}  # when each view was last asked for

    # Answers to requests

    def audience_of(self, seat: Seat) -> Audience:
        return self._audiences[seat.judge]

    def view(self, seat: Seat) -> dict[str, Any]:
        """The API's view. It is large, so it is cached only for a program that keeps asking."""
        table, call = self._table, (_api_view, self.audience_of(seat), self._table.game.id, seat.id)
        self._forget_polls()
        if call in self._polled:
            self._memo.kept.add(call)
        self._polled[call] = time.monotonic()
        view: dict[str, Any] = self._memo.read(*call)
        self._memo.sweep()
        return {"seq": table.history.head, "name": table.campaign.name, **view}

    def _forget_polls(self) -> None:
        for call, asked in list(self._polled.items()):
            if time.monotonic() - asked > POLLING_SECONDS:
                del self._polled[call]
                self._memo.sweep(call)

    def screen(self, seat: Seat, look: Look, origin: str) -> Part:
        """The game's own screen. A page gets the scenery only from its socket."""
        part = self._screen(seat, look, origin)
        self._memo.sweep()
        return part

    def draw(self, seat: Seat, part: Macro, *args: Hashable) -> str:
        """One part by itself, from the views that open pages have cached."""
        html = self._renderers[seat.judge].part("", part, *args).whole()
        self._memo.sweep()
        return html

    def _screen(self, seat: Seat, look: Look, origin: str) -> Part:
        part = self._renderers[seat.judge].part
        if seat is TV:
            return part("tv", macro("scenery/tv.html", "screen"), origin)
        own = f"{self._table.game.templates}/{'judge' if seat.judge else 'phone'}.html"
        return part("screen", macro(own, "screen"), seat.id, look, origin)

    def _page_of(self, connection: Connection) -> Part:
        """A page's outermost parts: the game's screen, the scenery and whom to whisper to."""
        seat, look = connection.seat, connection.look or Look()
        screen, part = self._screen(seat, look, connection.origin), self._renderers[seat.judge].part
        if seat is TV:
            return Part(f"{HOLE}", (screen,))
        scenery = part(
            "scenery", macro("scenery/board.html", "scenery"), seat.id, look.only(*SCENERY_LOOKS)
        )
        recipients = part("whisper-to", macro("scenery/talk.html", "whisper_to"), seat.id)
        return Part(f"{HOLE}" * 3, (screen, scenery, recipients))

    def entries(
        self,
        seat: Seat,
        limit: int,
        after: int | None = None,
        skip: Collection[str] = (),
        room: int = API_PAGE_BYTES,
    ) -> list[tuple[Entry, Any]]:
        """The log as this seat may see it, each entry with what struck it, until `room` is used."""
        table, found = self._table, []
        audience = None if seat.judge else seat.id
        with table.store.log(table.campaign.id, audience, limit, after, skip) as rows:
            for row in rows:
                seen = ENTRY.validate_json(row.body).seen_by(seat)
                # One past the head is stored but not yet pushed: a new page would get it twice.
                if seen and seen.seq <= table.history.head:
                    found.append((seen, row.struck_by))
                    if (room := room - size_of(seen)) < 0:
                        break
        return found

    def log_html(self, seat: Seat) -> str:
        newest = self.entries(seat, LOG_ON_PAGE, skip=QUIET, room=PAGE_BYTES)
        return "".join(self.entry_html(*found) for found in newest)

    def opening_look(self, seat: Seat) -> Look:
        """A fresh page does not show an old result again. An open offer waits on the Act tab.

        A tombstone shows again only if its player has not rolled since.
        """
        shown = self.audience_of(seat)(result, seat.id)
        return (
            Look(seen=str(seq), mourned=str(seq - 1))
            if shown and (seq := shown.entry.seq)
            else Look()
        )

    def entry_html(self, entry: Entry, struck_by: int | None = None) -> str:
        talk = entry.type in ("say", "show_handout")
        template = "scenery/talk.html" if talk else f"{self._table.game.templates}/log.html"
        draw = macro(template, "entry")
        try:
            return str(draw(entry, bool(struck_by)))
        except Exception:  # one bad entry must not stop every page from loading
            if self._strict:
                raise
            return undrawn(f"entry-{entry.seq}", draw)

    # Connections

    def connections_of(self, seat_id: str) -> list[Connection]:
        return [one for one in self.connections if one.seat.id == seat_id and not one.dismissed]

    def admit(self, connection: Connection, loaded: Collection[str] = ()) -> None:
        """A page is sent its whole screen, so reconnecting makes up for any push it missed.

        A new page is spared what it came with, of which `loaded` has the fingerprints.
        """
        self.connections.append(connection)
        self._memo.kept.add((self._page_of, connection))
        self._table.sockets[connection.seat.id] += 1
        self._reader.update()
        if connection.look is not None:
            page = connection.page = self._memo.read(self._page_of, connection)
            due = [(part.id, "outerMorph", part.whole()) for part in page.inner]
            if connection.seat is not TV:
                due.append(("log", "innerMorph", self.log_html(connection.seat)))
            connection.send("".join(swap(*one) for one in due if fingerprint(one[2]) not in loaded))
        self.refresh()

    def release(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._table.sockets[connection.seat.id] -= 1
        self.refresh()
        self._memo.sweep((self._page_of, connection))

    def change_look(self, connection: Connection, look: Look, copied: str = "") -> None:
        """The page shows the part `copied` from an old copy, so differences would not mend it."""
        connection.look = look
        self._memo.update(self._page_of, connection)
        frame = self._redraw(connection)
        if copied and f' id="{copied}"' not in frame:
            connection.page = None
            frame = self._redraw(connection)
        connection.send(frame)
        self._memo.sweep()

    def _redraw(self, connection: Connection) -> str:
        if connection.look is None or connection.dismissed:
            return ""
        old, new = connection.page, self._memo.read(self._page_of, connection)
        if old is new:
            return ""
        connection.page = new
        return "".join(map(swaps, old.inner if old else repeat(None), new.inner))

    def refresh(self, changes: Sequence[Change] = ()) -> None:
        """Push a change that made no entry, such as the campaign's name or who is connected."""
        self._reader.update(changes)
        for connection in self.connections:
            connection.send(self._redraw(connection))
        if changes:
            self._forget_polls()
            self._memo.sweep()

    def ping(self, seat: Seat, map_id: str, x: float, y: float) -> None:
        """Point at a place on a map, for a moment. Nothing is stored."""
        see = self.audience_of(seat)
        ground = see(map_views.ground, map_id) if map_id in see.ids(Map) else None
        if ground is None:
            raise Missing("There is no such map on the table.")
        html = macro("map/ground.html", "ping")(seat.name, x, y, ground)
        for connection in self.connections:
            if connection.look is not None and (ground.shown or connection.seat.id == seat.id):
                connection.send(swap(f"pings-{map_id}", "innerHTML", html))

    # Entries

    def show(self, record: Record, strikes: Collection[int]) -> None:
        """Push a committed entry, and whatever it changed on each screen."""
        self._reader.update(record.changes)
        history = self._table.history
        struck = [found for seq in strikes if (found := history.at(seq))]
        frames: dict[tuple[object, ...], str] = {}
        # Most entries hold no secret, and are drawn once for judge and players alike.
        alike = not struck and not record.entry.has_secrets
        confidants = {seat for told in (record, *struck) for seat in told.entry.confidants}
        for connection in self.connections:
            seat = self._table.state.get(connection.seat.id, TV)
            unseated = not still_judges(self._table.state, connection.admitted_by)
            if (
                unseated
                or not isinstance(seat, Seat)
                or seat.gone
                or seat.judge != connection.seat.judge
            ):
                connection.dismiss(UNSEATED)
                continue
            private = seat is TV or seat.id in confidants
            audience = (alike or seat.judge, private and seat.id, connection.look is None)
            try:
                if audience not in frames:
                    frames[audience] = self._log_frame(
                        record.entry, struck, seat, connection.look is None
                    )
                connection.send(self._redraw(connection) + frames[audience])
            except Exception:  # the entry is safely stored, and one screen must not spoil others
                log.exception("Could not draw a screen")
                connection.dismiss(FAULT)
        self._forget_polls()
        self._memo.sweep()

    def _log_frame(self, entry: Entry, struck: list[Record], seat: Seat, as_json: bool) -> str:
        seen = entry.seen_by(seat)
        if as_json:
            return to_json(entry_json(seen)).decode() if seen else ""
        if seat is TV or entry.type in QUIET:
            return ""
        frame = swap("log", "afterbegin", self.entry_html(seen)) if seen else ""
        for record in struck:
            if record.entry.type not in QUIET and (old := record.entry.seen_by(seat)):
                frame += swap(
                    f"entry-{old.seq}", "outerMorph", self.entry_html(old, record.struck_by)
                )
        return frame
