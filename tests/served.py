"""The test drivers at a real server's table, so that the benchmarks can play the examples there.

Commands go by the API. The state is read from the server's database.
"""

from contextlib import suppress
from random import Random
from types import SimpleNamespace

import httpx2 as httpx

from app.live.live_table import LiveTable
from app.rules.core.refusal import Refusal
from app.rules.core.state import every
from app.rules.scenery.pieces import Picture
from app.table.codec import ENTRY
from tests.brp.party import Party
from tests.driver import Driver
from tests.running import bearer


class Served(Driver):
    def __init__(self, campaigns, url, campaign, tokens):
        self.store, self.tokens, self._table = campaigns.store, tokens, campaigns.table(campaign)
        self.campaign, self.kinds = self._table.campaign, self._table.codec.kinds
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=None)
        self._prepared = False  # since the copy was made. Prep leaves the log's head where it was

    def close(self):
        self.http.close()

    @property
    def head(self):
        return self.store.head(self.campaign.id)

    @property
    def table(self):
        """A copy of the server's, only to read."""
        if self._prepared or self._table.history.head != self.head:
            self._table, self._prepared = LiveTable(self.store, self.campaign, "", Random()), False
        return self._table

    def send(self, by, sent):
        path = f"/api/campaigns/{self.campaign.id}/commands"
        answer = self.http.post(path, json=sent, headers=bearer(self.tokens[by]))
        if answer.is_client_error:
            raise Refusal(f"{sent['type']}: {answer.json()['detail']}")
        if not (seq := answer.raise_for_status().json()["seq"]):
            self._prepared = True
            return SimpleNamespace(**answer.json())
        return ENTRY.validate_json(self.store.history(self.campaign.id, seq, seq)[0].body)

    def picture(self):
        """The campaign must have one already."""
        return next(picture.id for picture in every(self.table.state, Picture) if not picture.gone)

    def rewind(self, head):
        """Undo all that can be undone since."""
        while (row := self.store.latest_undoable(self.campaign.id, self.head)) and row.seq > head:
            self.do("undo")

    def rewind_prep(self):
        with suppress(Refusal):  # there is no more to undo
            while True:
                self.do("undo_prep", anyway=True)


class ServedParty(Served, Party):
    pass


SERVED = {"dark-trails": Served, "brp": ServedParty}
