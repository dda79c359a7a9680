"""Opening the released samples in this process."""

import asyncio
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from io import BytesIO
from random import Random

from pydantic_core import to_jsonable_python

from app.campaigns.creation import imported_campaign
from app.campaigns.registry import Campaigns
from app.settings import Settings
from app.store import folder
from app.store.database import DATABASE
from app.store.export import write_export
from tests.driver import Driver
from tests.running import ROOT

FIXTURES = ROOT / "tests/fixtures"


class Reopened(Driver):
    """At a stored campaign, given by its id, or at an imported one."""

    def __init__(self, campaigns, campaign):
        self.campaigns, self.loop, self.thread = (
            campaigns,
            asyncio.new_event_loop(),
            ThreadPoolExecutor(1),
        )
        stored = isinstance(campaign, str)
        self.table = (
            campaigns.table(campaign) if stored else self.wait(campaigns.create(campaign))[0]
        )

    def view(self, seat="judge"):
        """As the API sends it."""
        return to_jsonable_python(super().view(seat))

    def named(self, name):
        view = self.view()
        return next(who for who in view["characters"] + view["foes"] if who["name"] == name)


def released_folder(data):
    shutil.copy(FIXTURES / "every-kind-0.1.sqlite", data / DATABASE)
    return data


def run_sql(data, statement, *values):
    with closing(sqlite3.connect(data / DATABASE)) as database, database:
        return database.execute(statement, values).fetchall()


def campaign_of(data, system):
    return run_sql(data, "SELECT id FROM campaign WHERE system = ? ORDER BY created", system)[0][0]


def exported(data, system):
    write_export(data, campaign_of(data, system), file := BytesIO())
    return file.getvalue()


@contextmanager
def opened(data, system="dark-trails", export=None):
    """The folder's campaign of this game, or else the export, as after a start."""
    folder.prepare(data)
    # With the seed that made the samples, new pieces would get the ids of old ones.
    campaigns = Campaigns(Settings(data=data), "host key", Random(2))
    with closing(campaigns.store):
        campaign = imported_campaign(export) if export else campaign_of(data, system)
        with closing(Reopened(campaigns, campaign)) as game:
            yield game
