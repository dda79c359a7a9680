"""Players who ask for their seat back from a new phone or address. Only a judge can say yes."""

import secrets
import time
from dataclasses import dataclass, field

from app.auth.rate_limit import Limit, TooMany
from app.auth.tokens import hashed, new_token
from app.rules.core.refusal import Missing

WAIT_SECONDS = 300
MOST_AT_A_TABLE, MOST_FROM_AN_ADDRESS, ASKS_A_MINUTE = 12, 4, 10
# No two sound alike over a bad line.
WORDS = (
    "anvil", "badger", "banjo", "biscuit", "buffalo", "cactus", "canyon", "copper",
    "coyote", "denim", "eagle", "fiddle", "gopher", "harness", "iron", "juniper",
    "kettle", "lantern", "lasso", "marshal", "mustang", "nugget", "outlaw", "prairie",
    "raven", "saloon", "thunder", "timber", "vulture", "wagon", "whiskey", "yucca",
)  # fmt: skip
GONE = "That request is over. Open the invite and pick your name again."


@dataclass(slots=True)
class Return:
    """A request for a seat. Its `word` is on both screens, so the judge can tell who is asking."""

    campaign: str
    invite: str  # a request lapses with the invite that it came by
    seat: str
    address: str
    word: str
    expires: float
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    answered: bool = False
    let_in_by: str | None = None  # a judge's seat


class Returns:
    """They are kept in memory, each under the hash of a secret that only the asking phone has."""

    def __init__(self) -> None:
        self._asked: dict[str, Return] = {}
        self._pace = Limit(ASKS_A_MINUTE, 60, "You have asked too often. Wait a minute.")

    def _current(self) -> dict[str, Return]:
        now = time.monotonic()
        self._asked = {key: one for key, one in self._asked.items() if one.expires > now}
        return self._asked

    def waiting(self, invite: str) -> list[Return]:
        return [
            one for one in self._current().values() if one.invite == invite and not one.answered
        ]

    def ask(self, campaign: str, invite: str, seat: str, address: str) -> str:
        """Gives the secret with which the phone learns the answer."""
        self._pace.count(address)
        waiting = self.waiting(invite)
        own = sum(one.address == address for one in waiting)
        if len(waiting) >= MOST_AT_A_TABLE or own >= MOST_FROM_AN_ADDRESS:
            raise TooMany("Too many are waiting to be let in. Ask the judge to answer them first.")
        word = secrets.choice(sorted(set(WORDS) - {one.word for one in waiting}))
        secret, expires = new_token(), time.monotonic() + WAIT_SECONDS
        self._asked[hashed(secret)] = Return(campaign, invite, seat, address, word, expires)
        return secret

    def held_by(self, secret: str) -> Return:
        if found := self._current().get(hashed(secret)):
            return found
        raise Missing(GONE)

    def answer(self, invite: str, request_id: str, let_in_by: str | None) -> None:
        found = next((one for one in self.waiting(invite) if one.id == request_id), None)
        if found is None:
            raise Missing("That request has been answered or has expired. They can ask again.")
        if let_in_by:  # a seat has one phone, so whoever else asked for it is turned away
            for rival in self._asked.values():
                if (rival.invite, rival.seat) == (invite, found.seat):
                    rival.answered, rival.let_in_by = True, None
        found.answered, found.let_in_by = True, let_in_by
        found.expires = time.monotonic() + WAIT_SECONDS  # the phone may be asleep

    def withdraw(self, secret: str) -> bool:
        """Whether it was still waiting. An answer is kept for the phone to collect."""
        found = self._current().get(hashed(secret))
        if found is None or found.answered:
            return False
        self.drop(secret)
        return True

    def drop(self, secret: str) -> None:
        self._asked.pop(hashed(secret), None)
