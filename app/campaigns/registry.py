"""All the campaigns on this server: creating, opening, joining and closing them."""

import asyncio
import logging
import secrets
import time
from random import Random
from typing import Any

from sqlmodel import Session, col, delete, select, update

from app.auth.credentials import SPENT_LINK, Credentials, token_row
from app.auth.rate_limit import Limit
from app.auth.tokens import hashed, maker_of, new_token
from app.campaigns.creation import CampaignData
from app.live.audience import TV
from app.live.connection import UNSEATED
from app.live.live_table import LiveTable
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.core.state import JUDGE, Seat, still_judges
from app.rules.posse.seats import new_seat
from app.settings import USUAL_COMMANDS_A_SECOND, Settings
from app.store import backups
from app.store.database import StoreError
from app.store.store import Store
from app.store.tables import CampaignRow, TokenRow
from app.upgrades.steps import current_version

IDLE_SECONDS = 30 * 60

log = logging.getLogger(__name__)


class Campaigns:
    def __init__(self, settings: Settings, host_key: str, random: Random) -> None:
        self.settings, self.random = settings, random
        self.store = Store(settings.data)
        self.credentials = Credentials(self.store, host_key)
        self.commands = Limit(settings.commands_per_second, 1, "Too many commands. Slow down.")
        self._backed_up = 0
        self._tables: dict[str, LiveTable] = {}

    def rows(self) -> list[CampaignRow]:
        with self.store.session() as session:
            return list(session.exec(select(CampaignRow).order_by(col(CampaignRow.created).desc())))

    def exists(self, campaign_id: str) -> bool:
        with self.store.session() as session:
            return session.get(CampaignRow, campaign_id) is not None

    def open_tables(self) -> list[LiveTable]:
        return list(self._tables.values())

    def table(self, campaign_id: str) -> LiveTable:
        table = self._tables.get(campaign_id)
        if table is None:
            with self.store.session() as session:
                row = session.get(CampaignRow, campaign_id)
            if row is None:
                raise Missing("There is no such campaign on this server.")
            if row.version != current_version():
                raise StoreError(
                    "This campaign is damaged, so it could not be upgraded. It is as it was. "
                    "Bring back an earlier backup with `trailhand restore`."
                )
            try:
                scale = max(1, self.settings.commands_per_second / USUAL_COMMANDS_A_SECOND)
                table = LiveTable(self.store, row, self.credentials.invite(row), self.random, scale)
            except (ValueError, LookupError) as error:
                log.error("Campaign %s cannot be read: %r", row.id, error)
                raise StoreError(
                    "This campaign is damaged, or is from a newer Trailhand. "
                    "Upgrade, or bring back a backup with `trailhand restore`."
                ) from error
            self._tables[row.id] = table
        table.used = time.monotonic()
        return table

    def players_connected(self) -> int:
        """Seats with a page open, judges aside. It only reads, so any thread may ask."""
        return len(
            {
                (table.campaign.id, connection.seat.id)
                for table in list(self._tables.values())
                for connection in list(table.broadcaster.connections)
                if connection.look is not None
                and not (
                    connection.seat.judge or connection.seat.id == TV.id or connection.dismissed
                )
            }
        )

    async def create(self, made: CampaignData) -> tuple[LiveTable, str]:
        """Store a new campaign, and give its table and the judge's token."""
        token, campaign = new_token(), made.campaign.id

        def write(session: Session) -> None:
            made.write(session)
            session.add(TokenRow(**token_row(token, campaign, JUDGE)))

        await self.store.change(write)
        return self.table(campaign), token

    def has_joined(self, table: LiveTable, form_key: str) -> bool:
        return bool(self.credentials.seat_of(_join_token(table, form_key)))

    async def join(self, table: LiveTable, name: str, form_key: str = "") -> tuple[str, str]:
        """A new seat and its token. A name never leads to a seat that exists.

        Each join form has its own secret `form_key`, so that sending it twice makes one seat.
        """
        token = _join_token(table, form_key)
        seat = Seat(id=secrets.token_hex(6), name=name)

        def sit_down(play: Play) -> None:
            if self.credentials.seat_of(token):
                raise Refusal("You have a seat already.")
            if not table.campaign.door_open:
                raise Forbidden("The judge has closed the door to this table.")
            table.game.seated(play, new_seat(play, seat))
            play.begin(f"{seat.name} takes a seat")

        try:
            await table.arrange("join", sit_down, token_row(token, table.campaign.id, seat.id))
        except Refusal:
            if held := self.credentials.seat_of(token):
                return table.seat(held[1]).id, token
            raise
        return seat.id, token

    def linked_seat(self, link: str) -> tuple[LiveTable, Seat]:
        """The seat that a link hands over."""
        campaign, seat = self.credentials.link(link)
        table = self.table(campaign)
        if not still_judges(table.state, maker_of(link)):
            raise Missing(SPENT_LINK)
        return table, table.seat(seat)

    async def hand_over(self, link: str) -> tuple[LiveTable, str]:
        table, seat = self.linked_seat(link)
        token = await self.credentials.use_link(link)
        for connection in table.broadcaster.connections_of(seat.id):
            connection.dismiss(UNSEATED)

        def take_phone(play: Play) -> None:
            play.find(Seat, seat.id).phoneless = False
            play.begin(f"{seat.name} plays with a phone")

        if seat.phoneless and not table.campaign.archived:
            await table.arrange("join", take_phone)
        return table, token

    async def change(self, table: LiveTable, **values: Any) -> None:
        """Set a campaign's name, salt, door or archive mark."""
        statement = update(CampaignRow).where(col(CampaignRow.id) == table.campaign.id)
        async with table.lock:
            await self.store.change(lambda session: session.exec(statement.values(values)))
            table.campaign.sqlmodel_update(values)
            table.invite = self.credentials.invite(table.campaign)
            table.broadcaster.refresh()

    async def delete(self, table: LiveTable) -> None:
        """After one last backup, so that a mistake can still be mended."""
        statement = delete(CampaignRow).where(col(CampaignRow.id) == table.campaign.id)
        async with table.lock:
            await asyncio.to_thread(backups.back_up, self.store.folder, "auto")
            await self.store.change(lambda session: session.exec(statement))
            self._close(table)
        self.credentials.forget()

    def _close(self, table: LiveTable) -> None:
        table.closed = True
        self._tables.pop(table.campaign.id, None)
        for connection in table.broadcaster.connections:
            connection.dismiss(UNSEATED)

    async def back_up_and_close_idle(self) -> None:
        if await asyncio.to_thread(backups.missed, self.store.folder):
            self._backed_up = -1
            await self.back_up()
        while True:
            await asyncio.sleep(self.settings.backup_minutes * 60)
            for table in list(self._tables.values()):
                idle = time.monotonic() - table.used > IDLE_SECONDS
                if idle and not table.broadcaster.connections and not table.lock.locked():
                    self._close(table)
            await self.back_up()

    async def decline_for_absent_players(self) -> None:
        while True:
            await asyncio.sleep(1)
            for table in list(self._tables.values()):
                try:
                    await table.absences.decline_overdue(time.monotonic())
                except (Refusal, StoreError):  # archived, or a full disk: the offer stays open
                    continue
                except Exception:  # the other tables must still be looked after
                    log.exception("Could not decline an offer.")

    async def back_up(self) -> None:
        writes = self.store.writes
        if writes == self._backed_up:
            return
        try:
            await asyncio.to_thread(backups.back_up, self.store.folder, "auto")
            await asyncio.to_thread(backups.prune, self.store.folder)
            self._backed_up = writes
        except (StoreError, OSError) as error:
            log.error("The scheduled backup failed. %s", error)
        except Exception:  # whatever it was, the next one must still be tried
            log.exception("The scheduled backup failed.")


def _join_token(table: LiveTable, form_key: str) -> str:
    return hashed(f"{form_key}/{table.campaign.id}") if form_key else new_token()
