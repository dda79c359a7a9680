"""The ways in to this server's tables, and what its judges are told of them."""

from app.auth.returns import Return, Returns
from app.campaigns.registry import Campaigns
from app.live.audience import TV
from app.live.connection import MOVED, Connection
from app.live.live_table import LiveTable
from app.live.parts import swap
from app.live.templates import macro
from app.reach.adapters import Room
from app.reach.tunnel import Tunnel
from app.rules.core.state import JUDGE, Seat


def returning_seats(table: LiveTable) -> dict[str, Seat]:
    """The seats that can be asked for. The first judge's comes back only by the host."""
    seats = (piece for piece in table.state.values() if isinstance(piece, Seat))
    return {seat.id: seat for seat in seats if not seat.gone and seat.id != JUDGE}


class Entrance:
    def __init__(self, campaigns: Campaigns, tunnel_port: int | None) -> None:
        self._campaigns = campaigns
        self.room = Room(campaigns.settings, self._redraw_codes)
        self.tunnel = Tunnel(campaigns.settings.data, tunnel_port, self.tell_all_judges)
        self.returns = Returns()

    def _redraw_codes(self) -> None:
        """A page learns the address for its QR codes as it connects."""
        for table in self._campaigns.open_tables():
            for connection in table.broadcaster.connections:
                if connection.look is not None and (connection.seat.judge or connection.seat is TV):
                    connection.dismiss(MOVED)

    def waiting_at(self, table: LiveTable) -> list[tuple[Return, Seat, bool]]:
        """Each request with its seat, and whether a phone is connected to that seat."""
        waiting = self.returns.waiting(table.invite)
        seats = returning_seats(table) if waiting else {}
        return [
            (one, seats[one.seat], table.sockets[one.seat] > 0)
            for one in waiting
            if one.seat in seats
        ]

    def tell_all_judges(self) -> None:
        for table in self._campaigns.open_tables():
            self.tell_judges(table)

    def tell_judges(self, table: LiveTable) -> None:
        for connection in table.broadcaster.connections:
            self.tell(table, connection)

    def tell(self, table: LiveTable, connection: Connection, even_nothing: bool = True) -> None:
        """These notices are no part of the screen, so play never redraws them."""
        if not connection.seat.judge or connection.look is None:
            return
        waiting = self.waiting_at(table)
        news = self.tunnel.status if connection.host and self.tunnel.unseen else None
        if waiting or news or even_nothing:
            html = macro("start/notices.html", "notices")(table.campaign.id, waiting, news)
            connection.send(swap("at-the-door", "innerMorph", html))
