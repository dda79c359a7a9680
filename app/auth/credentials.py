"""Who is who: the host key, invites, seats' tokens, and one-time links. Never an address."""

import time
from typing import Any

from sqlmodel import Session, col, delete, select

from app.auth.rate_limit import Limit
from app.auth.tokens import Unknown, hashed, invite_for, new_token, same_secret, tidy_invite
from app.rules.core.refusal import Missing
from app.store.store import Store
from app.store.tables import CampaignRow, TokenRow

# For each address. A room full of people mistyping an invite must not lock its host out.
WRONG_KEYS_A_MINUTE, WRONG_INVITES_A_MINUTE = 30, 100
WAIT = "Too many wrong guesses. Wait a minute."
LINK_SECONDS = 24 * 3600
SPENT_LINK = "That link has been used or has expired. Ask the judge for another."


def token_row(token: str, campaign: str, seat: str) -> dict[str, Any]:
    return {"hash": hashed(token), "campaign": campaign, "seat": seat, "expires": None}


class Credentials:
    def __init__(self, store: Store, host_key: str) -> None:
        self._store, self._host_key = store, host_key
        self._known: dict[str, tuple[str, str]] = {}
        self._wrong_keys = Limit(WRONG_KEYS_A_MINUTE, 60, WAIT)
        self._wrong_invites = Limit(WRONG_INVITES_A_MINUTE, 60, WAIT)
        # The first is printed, and may be pasted anywhere. The second goes only to the browser
        # that the server opens. Using either spends both.
        self.host_link, self.own_browser_link = new_token(), new_token()
        self._host_links_spent = False

    # The host

    def check_host_key(self, key: str, address: str) -> None:
        self._wrong_keys.check(address)
        if not same_secret(key.strip(), self._host_key):
            self._wrong_keys.count(address)
            raise Unknown("That is not the host key.")

    def check_host_link(self, token: str) -> None:
        links = (self.host_link, self.own_browser_link)
        if self._host_links_spent or not any(same_secret(token, link) for link in links):
            raise Unknown("That link has been used. Type the host key, or restart for a new link.")

    def use_host_link(self, token: str) -> None:
        self.check_host_link(token)
        self._host_links_spent = True

    async def new_host_session(self) -> str:
        token = new_token()
        await self._store.change(lambda session: session.add(TokenRow(hash=self._as_host(token))))
        return token

    def is_host(self, token: str | None) -> bool:
        with self._store.session() as session:
            return bool(token and session.get(TokenRow, self._as_host(token)))

    def _as_host(self, token: str) -> str:
        """A new host key ends the old one's sessions."""
        return hashed(f"{self._host_key}/{token}")

    # Invites

    def invite(self, campaign: CampaignRow) -> str:
        return invite_for(self._host_key, campaign.salt)

    def invited_to(self, typed: str, address: str) -> str:
        self._wrong_invites.check(address)
        code = tidy_invite(typed)
        with self._store.session() as session:
            for campaign, salt in session.exec(select(CampaignRow.id, CampaignRow.salt)):
                if invite_for(self._host_key, salt) == code:
                    return campaign
        self._wrong_invites.count(address)
        raise Missing("No table has that invite. Check the code with the judge.")

    # Seats

    def seat_of(self, token: str | None) -> tuple[str, str] | None:
        """The campaign and seat that a token holds."""
        digest = hashed(token or "")
        if digest not in self._known:
            with self._store.session() as session:
                row = session.get(TokenRow, digest)
            if row is None or row.expires or not row.campaign or not row.seat:
                return None
            self._known[digest] = row.campaign, row.seat
        return self._known[digest]

    async def grant(self, campaign: str, seat: str, token: str) -> str:
        row = TokenRow(**token_row(token, campaign, seat))
        await self._store.change(lambda session: session.add(row))
        return token

    async def offer_seat(self, campaign: str, seat: str, token: str) -> str:
        """A link that hands the seat to whoever opens it first. It replaces any earlier link."""
        row = TokenRow(**token_row(token, campaign, seat))
        row.expires = time.time() + LINK_SECONDS

        def replace(session: Session) -> None:
            session.exec(_tokens_of(campaign, seat).where(col(TokenRow.expires).is_not(None)))
            session.add(row)

        await self._store.change(replace)
        return token

    def link(self, token: str) -> tuple[str, str]:
        with self._store.session() as session:
            return _linked(session, token)

    async def use_link(self, link: str) -> str:
        """The new token is the seat's only one: the phone that had it is signed out."""
        token = new_token()

        def hand_over(session: Session) -> None:
            campaign, seat = _linked(session, link)
            session.exec(_tokens_of(campaign, seat))
            session.add(TokenRow(**token_row(token, campaign, seat)))

        await self._store.change(hand_over)
        self.forget()
        return token

    def forget(self) -> None:
        self._known.clear()


def _tokens_of(campaign: str, seat: str) -> Any:
    return delete(TokenRow).where(col(TokenRow.campaign) == campaign, col(TokenRow.seat) == seat)


def _linked(session: Session, token: str) -> tuple[str, str]:
    row = session.get(TokenRow, hashed(token))
    if row is None or (row.expires or 0) < time.time() or not row.campaign or not row.seat:
        raise Missing(SPENT_LINK)
    return row.campaign, row.seat
