"""Plays a campaign through the real write path, without a server."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from app.campaigns.creation import new_campaign
from app.live.audience import TV, Audience, TableReader
from app.live.connection import Connection
from app.live.live_table import LiveTable
from app.live.table_views import views_for
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.scenery.handouts import keep_picture
from app.rules.scenery.pieces import Picture
from tests.running import AVERAGE

PURPOSES = ("cards", "free", "creation", "initiative", "attack", "damage", "class_die", "crit")
PURPOSES += ("fumble", "chips", "effect", "check", "madness", "atonement", "stress_loss")


class Frames(list):
    def push(self, frame):
        self.append(frame)
        return True

    def close(self, code):
        self.append(code)


def command(kind, /, **fields):
    """As it is sent. Lists named after a purpose, such as attack=[15], are its faces."""
    thrown = {name: fields.pop(name) for name in PURPOSES if isinstance(fields.get(name), list)}
    return {"type": kind, **fields} | ({"table": thrown} if thrown else {})


class Driver:
    def __init__(self, campaigns, seed, system="dark-trails"):
        self.campaigns, self.loop = campaigns, asyncio.new_event_loop()
        # Playwright leaves an event loop running on the main thread.
        self.thread = ThreadPoolExecutor(1)
        self.table, _ = self.wait(campaigns.create(new_campaign("Test", system)))
        self.table.random = Random(seed)
        self.do("set_options", values={"table_dice": True})

    def wait(self, work):
        return self.thread.submit(self.loop.run_until_complete, work).result()

    def close(self):
        self.thread.shutdown()
        self.loop.close()

    def join(self, name="Mara"):
        return self.wait(self.campaigns.join(self.table, name))[0]

    def do(self, kind, /, by="judge", **fields):
        return self.send(by, command(kind, **fields))

    def send(self, by, sent):
        return self.wait(self.table.perform(by, self.table.codec.command(json.dumps(sent))))

    def picture(self):
        """An upload, without its bytes."""
        kept = Picture(id="poster", name="Poster", width=1000, height=600, weight=1)
        self.wait(self.table.arrange("upload", lambda play: keep_picture(play, kept)))
        return kept.id

    def odds(self, kind, /, by="judge", **fields):
        return self.table.odds(by, self.table.codec.command(json.dumps(command(kind, **fields))))

    def refuses(self, words, kind, /, **fields):
        """The command is refused with these words, and nothing changes."""
        before = dict(self.table.state), self.table.history.head
        with pytest.raises(Refusal, match=words):
            self.do(kind, **fields)
        assert (self.table.state, self.table.history.head) == before

    def __getitem__(self, piece_id):
        return self.table.state[piece_id]

    def character(self, name="Ada", seat=None, weapons=("colt-navy",), hp=10, **more):
        """Average scores, unless given. The birth sign touches nothing but mimicry."""
        scores = AVERAGE | {name: more.pop(name) for name in AVERAGE if name in more}
        fields = {"name": name, "seat": seat, "weapons": weapons, "hp": hp, "birth_sign": 3}
        return self.do("add_character", abilities=scores, **fields | more).subject

    def foe(self, name="Bandit", ac=10, hp=50, **more):
        return self.do("add_foe", name=name, ac=ac, hp=hp, **more).subject

    def edit(self, subject, **values):
        return self.do("edit", subject=subject, values=values)

    def attack(self, subject, target, weapon=None, **more):
        weapon = weapon or self[subject].weapons[0].id
        return self.do("attack", subject=subject, target=target, weapon=weapon, **more)

    def shoot(self, subject, target, face, damage=1, card="5H", **more):
        """A shot whose card does nothing, unless another is given."""
        return self.attack(subject, target, cards=[card], attack=[face], damage=[damage], **more)

    def fight(self, *initiative, **more):
        """Characters' sides roll first, and then the gangs, each in the order they came."""
        return self.do("start_fight", initiative=list(initiative), **more)

    def gang(self, name="Zombie", count=3, **more):
        first = self.foe(name, count=count, **more)
        pieces = self.table.state.values()
        return [foe.id for foe in pieces if getattr(foe, "gang", None) == self[first].gang]

    def reopen(self):
        """Forget all that is in memory, as a restart does."""
        old = self.table
        self.table = LiveTable(old.store, old.campaign, old.invite, old.random)

    @property
    def turn(self):
        return self["scene"].turn

    @property
    def offers(self):
        return {who for offer in self.table.offers.open.values() for who in offer.subjects}

    def log(self, seat="judge"):
        return [entry for entry, _ in self.table.broadcaster.entries(self[seat], 500, 0)]

    def conditions(self, subject):
        return {condition.id for condition in self[subject].conditions}

    def view(self, seat="judge"):
        return self.table.broadcaster.view(self[seat])

    def shown(self, subject, seat="judge"):
        view = self.view(seat)
        return next(one for one in view["characters"] + view["foes"] if one["id"] == subject)

    def audience(self, seat="judge"):
        """The views that this seat's templates are given."""
        return views_for(self.table, Audience(TableReader(self.table), self[seat].judge), None)

    def watch(self, seat, look, broadcaster=None):
        """An open socket, whose frames pile up in its `outbox`."""
        connection = Connection(
            Frames(), TV if seat == TV.id else self[seat], look, "http://table.test"
        )
        (broadcaster or self.table.broadcaster).admit(connection)
        return connection

    def screen(self, seat="judge", **look):
        return self.table.broadcaster.screen(self[seat], Look(look), "http://table.test").whole()


def terms(roll):
    """A roll's modifiers by label: the bonus, or the steps as "+1d"."""
    return {term.label: term.bonus or f"{term.steps:+}d" for term in roll.modifiers}


def rolls(entry, purpose):
    return [roll for roll in entry.rolls if roll.purpose == purpose]


def notes(entry):
    return " | ".join(note.text for result in entry.results for note in result.notes)


def sides(entry, purpose):
    """The size of the die that counted, for each roll with this purpose."""
    return [roll.die.sides for roll in rolls(entry, purpose)]
