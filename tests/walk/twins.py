"""A campaign, and its twin without the latest secrets. Mara must not be able to tell them apart."""

import json
from collections import Counter
from copy import copy
from io import BytesIO
from random import Random

from pydantic_core import to_json

from app.campaigns.creation import imported_campaign
from app.campaigns.registry import Campaigns
from app.live.audience import TV
from app.live.printable import printable, printable_pages
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat, every
from app.settings import Settings
from app.store import backups
from app.store.database import DATABASE
from app.store.export import write_export
from app.table.codec import entry_json
from tests.walk.screens import assert_fresh, assert_fresh_log, assert_same


class Steady(Random):
    """Within a step, like dice fall alike, however many more of them one campaign throws.

    They change after a long run, since some rules roll until they get something else.
    """

    def seed(self, step=None):
        super().seed(step)
        self.step, self.thrown = step, Counter()

    def choice(self, among):
        sides = len(among)
        self.thrown[sides] += 1
        return Random(f"{self.step}/{sides}/{self.thrown[sides] // 30}").choice(among)


def _views(table):
    seats = every(table.state, Seat, lambda seat: not seat.gone)
    return to_json([table.broadcaster.view(seat) for seat in seats]).decode()


def _offers(table):
    return [(seq, one.entry.text, sorted(one.subjects)) for seq, one in table.offers.open.items()]


def _answer(ask, *args):
    try:
        return ask(*args)
    except Refusal as refusal:
        return refusal
    except Exception as error:
        raise AssertionError("The server would have answered 500.") from error


def _as_sent(answer):
    return repr(answer) if isinstance(answer, Refusal | dict) else to_json(entry_json(answer))


class Twins:
    """`real` and `twin` are drivers. Only `real` has screens for others than Mara and the TV."""

    def __init__(self, real, mara, dice, folder):
        self.real, self.mara, self.dice, self.folder = real, mara, dice, folder
        self.twin, self.pairs, self.others = None, [], []
        self.steps = 0
        self.restart()

    def close(self):
        if self.twin:
            self.twin.campaigns.store.close()

    def restart(self):
        """Start again from what is on disk, with a new twin that has all the secrets so far."""
        real, looks = self.real, [(one.seat.id, one.look) for one in self.others]
        own = [(one.seat.id, one.look) for one, _ in self.pairs]
        for connection in self.seated:
            assert_fresh_log(real, connection)
        views, offers = _views(real.table), _offers(real.table)
        self.close()
        real.reopen()
        assert_same("The views before and after a restart", views, _views(real.table))
        assert_same("The open offers before and after a restart", offers, _offers(real.table))

        data = self.folder / f"twin-{self.steps}"
        data.mkdir()
        backups.back_up(real.campaigns.store.folder, "twin", data / DATABASE)
        self.twin = twin = copy(real)
        twin.campaigns = Campaigns(Settings(data=data), "host key", self.dice)
        twin.table = twin.campaigns.table(real.table.campaign.id)

        self._step()
        write_export(data, twin.table.campaign.id, file := BytesIO())
        imported, _ = twin.wait(twin.campaigns.create(imported_campaign(file.getvalue())))
        assert_same("The views before and after an export's import", views, _views(imported))

        mara = [(self.mara, look) for look in (Look(), Look(tab="map"), None)]
        own = own or [*mara, (TV.id, Look())]
        self.pairs = [(real.watch(*one), twin.watch(*one)) for one in own]
        self.others = [real.watch(*one) for one in looks if not real[one[0]].gone]
        self.secret_entries = set()

    def _step(self):
        self.steps += 1
        self.dice.seed(f"{self.folder.name}/{self.steps}")

    def _each(self, act, games):
        """What each campaign answers, with the same dice and the same new ids."""
        self._step()
        for game in games:
            self.dice.seed(self.dice.step)
            yield _answer(act, game)

    # Three ways to take a step. Each gives what the real campaign answered.

    def by_mara(self, command):
        """Whatever she names, both campaigns must give the same odds, entry or refusal."""
        both, asked = (self.real, self.twin), self.real.table.codec.command(json.dumps(command))
        odds = self._each(lambda game: game.table.odds(self.mara, asked), both)
        assert_same("Mara's odds, and the twin's", *map(_as_sent, odds))
        answers = list(
            self._each(lambda game: game.wait(game.table.perform(self.mara, asked)), both)
        )
        assert_same("Mara's answer, and the twin's", *map(_as_sent, answers))
        self._compare_pushes()
        return answers[0]

    def openly(self, act):
        """In both. The judge may find that only one allows it, and then the twins have parted."""
        answers = self._each(act, (self.real, self.twin))
        answer = next(answers)
        if isinstance(answer, Refusal) or not isinstance(next(answers), Refusal):
            self._compare_pushes()
        else:
            self.restart()
        return answer

    def secretly(self, act, may_show=False):
        """Only in the real campaign. With `may_show`, an entry that Mara sees parts the twins."""
        head = self.real.table.history.head
        (answer,) = self._each(act, [self.real])
        self.secret_entries.update(range(head + 1, self.real.table.history.head + 1))
        if may_show and not isinstance(answer, Refusal) and answer.seen_by(self.real[self.mara]):
            self.restart()
        else:
            self._compare_pushes()
        return answer

    # The checks

    def _compare_pushes(self):
        for real, twin in self.pairs:
            start = getattr(real, "compared", 0)
            what = f"The pushes to {real.seat.name} at {real.look}, and the twin's"
            assert_same(what, *("\n".join(map(str, one.outbox[start:])) for one in (real, twin)))
            real.compared = len(real.outbox)
        # Sequence numbers may give a secret entry away, so blank entries keep them level.
        behind, ahead = sorted((self.twin, self.real), key=lambda game: game.table.history.head)
        while behind.table.history.head < ahead.table.history.head:
            behind.wait(behind.table.arrange("blank", lambda play: play.begin("", secret=True)))

    def change_look(self, connection, look):
        self.real.table.broadcaster.change_look(connection, look)
        if twin := dict(self.pairs).get(connection):
            self.twin.table.broadcaster.change_look(twin, look)
            self._compare_pushes()

    @property
    def screens(self):
        connections = [real for real, _ in self.pairs] + self.others
        return [one for one in connections if one.page and not one.dismissed]

    @property
    def seated(self):
        return [one for one in self.screens if one.seat is not TV]

    def check_screens(self):
        assert_fresh(self.real, self.screens)
        views = (to_json(game.view(self.mara)).decode() for game in (self.real, self.twin))
        assert_same("Mara's view, and the twin's", *views)

    def check_papers(self):
        for name in printable_pages(self.real.table.game.templates):
            both = (printable(g.table, g[self.mara], name, Look()) for g in (self.real, self.twin))
            assert_same(f"Mara's page {name}, and the twin's", *both)
