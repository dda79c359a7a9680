"""The moves of a random walk through one campaign."""

import json
from collections import deque
from contextlib import suppress
from copy import copy
from io import BytesIO
from itertools import count
from random import Random

from PIL import Image

from app.pictures import uploads
from app.rules.common.pieces import Actor
from app.rules.core.command import Amend, Sender
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE, Owned, Seat, every
from app.rules.scenery.handouts import keep_picture
from app.rules.scenery.pieces import Picture
from app.store import pictures
from benchmarks.screens import buttons
from tests.examples import example
from tests.server.guesses import Guesser
from tests.walk.screens import next_look
from tests.walk.twins import Twins

SECRET = "Lurker"  # in the name or text of every secret
REMOVALS = ("remove_", "clear_", "delete_", "withdraw_", "throw_out", "retire", "give_character")
ON_HIDDEN_FOES = ("hurt", "heal", "add_condition", "move_token", "set_portrait", "clear_foes")
LONGEST_EXAMPLE = 30  # commands
CROWD = 8  # of characters, or of foes


def _in_order(found):
    """A set is stored in an order that differs from run to run, and a seed must not."""
    if isinstance(found, dict):
        return {key: _in_order(value) for key, value in sorted(found.items())}
    return sorted(map(_in_order, found), key=repr) if isinstance(found, list) else found


def _upload(game, name):
    """As the route would leave it, without the process that converts a picture."""
    table, file = game.table, BytesIO()
    kept = Picture(
        id=f"{table.random.getrandbits(64):016x}", name=name, width=900, height=600, weight=1
    )
    Image.new("RGB", (9, 6)).save(file, "WEBP")
    files = {pictures.file_name(kept.id, small): file.getvalue() for small in (False, True)}
    game.wait(table.store.change(lambda session: pictures.add(session, table.campaign.id, files)))
    game.wait(table.arrange("upload", lambda play: keep_picture(play, kept)))
    return kept.id


class Walk:
    def __init__(self, game, seed, dice, folder):
        self.game, self.random = game, Random(seed)
        self.trail, self.accepted = deque(maxlen=20), set()
        self.mara = game.join("Mara")
        self.guesser = Guesser(game.table.game.id, seed)
        self.kinds = self.guesser.kinds
        self.twins = Twins(game, self.mara, dice, folder)
        self.twins.others += [game.watch(JUDGE, look) for look in (Look(), Look(board="map"))]
        for who in game.view()["characters"][:2]:
            self.send(JUDGE, {"type": "give_character", "subject": who["id"], "seat": self.mara})

    # Sending

    def send(self, by, command, secret=False):
        twins = self.twins
        self.trail.append(f"{self.game[by].name}{' secretly' * secret}: {json.dumps(command)}")
        if by == self.mara:
            answer = twins.by_mara(command)
        elif secret or self._names_a_secret(command):
            answer = twins.secretly(lambda game: game.send(by, command), may_show=not secret)
        else:
            answer = twins.openly(lambda game: game.send(by, command))
        if isinstance(answer, Refusal):
            self.trail.pop()
            raise answer
        self.trail[-1] += f" -> {answer.seq}: {answer.text:.80}"
        self.accepted.add(command["type"])
        return answer

    def _names_a_secret(self, command):
        text, twins = json.dumps(command).lower(), self.twins
        secrets = {SECRET.lower(), *self.game.table.state.keys() - twins.twin.table.state.keys()}
        entry, latest = command.get("entry"), self.game.table.undoable
        if command["type"] == "undo" and entry is None and latest:
            entry = latest.seq
        return entry in twins.secret_entries or any(s in text for s in secrets)

    def guess(self, by, kind, /, secret=False, **given):
        table = self.game.table
        pieces = {
            piece.id: _in_order(json.loads(table.codec.dump(piece)))
            | {"_kind": type(piece).__name__}
            for piece in table.state.values()
        }
        self.guesser.read_table(self.game.view(), pieces)
        return self.send(by, self.guesser.guess(kind, **given), secret)

    def upload(self):
        self.trail.append("An upload")
        return self.twins.openly(lambda game: _upload(game, "Poster"))

    def driver(self):
        """For an example to set its scene with, so that each of its steps is the walk's."""
        driver, steps = copy(self.game), count()

        def send(by, command):
            if next(steps) > LONGEST_EXAMPLE:
                raise Refusal("The example waits for something that will not happen here.")
            try:
                return self.send(by, command)
            finally:
                driver.table = self.game.table  # a new one, after a restart

        driver.send, driver.picture = send, self.upload
        return driver

    # Choosing

    def any(self, among):
        if not (among := list(among)):
            raise Refusal("There is nothing to choose from.")
        return self.random.choice(among)

    def ids(self, kind, where=None):
        return [piece.id for piece in every(self.game.table.state, kind, where)]

    def guests(self):
        return self.ids(Seat, lambda seat: not seat.gone and seat.id not in (JUDGE, self.mara))

    def anyone(self):
        return self.any([JUDGE, JUDGE, self.mara, self.mara, *self.guests()])

    def lurker(self):
        twin = self.twins.twin.table.state
        return self.any(self.ids(Actor, lambda who: who.secret and who.id not in twin))

    def recent_entry(self, reach):
        return max(1, self.game.table.history.head - self.random.randrange(reach))

    # The moves. Any may be refused.

    def play_example(self, kind, afresh):
        """With whoever is there, or `afresh` with a character and a foe that it is sure to suit."""
        driver = self.driver()
        if not self.game["options"].table_dice:
            driver.do("set_options", values={"table_dice": True})
        adas = self.ids(Actor, lambda who: who.name == "Ada" and who.seat == self.mara)
        foes = [foe["id"] for foe in self.game.view(self.mara)["foes"] if foe["status"] == "up"]
        if afresh:
            with suppress(Refusal):
                driver.do("end_fight")
            adas += self.ids(Owned, lambda piece: not isinstance(piece, Actor))  # the half made
        while adas and (afresh or not self.game[adas[-1]].alive):
            driver.do("remove_character", subject=adas.pop())
        ada = adas[-1] if adas else driver.character("Ada", self.mara)
        foe = foes[-1] if foes and not afresh else driver.foe()
        fields = example(driver, kind, self.mara, ada, foe)
        if self.kinds[kind].sender is not Sender.JUDGE:
            with suppress(Refusal):
                return driver.do(kind, by=self.mara, **fields)
        return driver.do(kind, **fields)

    def send_anything(self):
        self.guess(self.anyone(), self.any(kind for kind in self.kinds if kind != "change_seat"))

    def press_a_button(self):
        connection = self.any(self.twins.seated)
        button = self.any(
            b for b in buttons(connection.page.whole(), "do") if b.get("type") in self.kinds
        )
        if button["type"] != "change_seat":
            self.guess(connection.seat.id, button["type"], **button)

    def look_elsewhere(self):
        for connection in self.twins.seated:
            if self.random.random() < 0.6:
                look = next_look(connection, self.random, self.recent_entry(4))
                self.trail.append(f"{connection.seat.name} looks at {look}")
                self.twins.change_look(connection, look)
                self.guesser.read_screens([connection.page.whole()])

    def fight(self):
        own = self.any(self.ids(Actor, lambda who: who.seat == self.mara and who.alive))
        kind = self.any(["start_fight", "next_turn", "attack", "attack", "check"])
        self.guess(self.mara if kind in ("attack", "check") else JUDGE, kind, subject=own)

    def undo(self):
        try:
            self.send(JUDGE, {"type": "undo"})
        except Refusal as refusal:
            assert "nothing to undo" in str(refusal), "Undo is jammed"

    def undo_an_old_entry(self):
        self.send(JUDGE, {"type": "undo", "entry": self.recent_entry(self.any([5, 40]))})

    def think_again(self):
        kind = self.any(name for name, kind in self.kinds.items() if issubclass(kind, Amend))
        rolled = [
            entry.seq
            for entry, _ in self.game.table.broadcaster.entries(self.game[JUDGE], 12)
            if entry.rolls
        ]
        by = JUDGE if self.kinds[kind].sender is Sender.JUDGE else self.mara
        self.guess(by, kind, entry=self.any(sorted(rolled)[-3:]))

    def remove_something(self):
        if self.random.random() < 0.15:
            picture = self.any(self.ids(Picture, lambda picture: SECRET not in picture.name))
            self.trail.append(f"The picture {picture} is deleted")
            self.twins.openly(lambda game: game.wait(uploads.delete(game.table, picture)))
        else:
            self.guess(JUDGE, self.any(kind for kind in self.kinds if kind.startswith(REMOVALS)))

    def thin_the_crowd(self):
        view = self.game.view(self.mara)
        if foes := [foe["id"] for foe in view["foes"][: -CROWD // 2]]:
            self.send(JUDGE, {"type": "clear_foes", "subjects": foes})
        for who in view["characters"][:-CROWD]:
            self.send(JUDGE, {"type": "remove_character", "subject": who["id"]})

    def change_seats(self):
        if len(self.guests()) < 2:
            self.trail.append("Theo joins")
            seat = self.twins.openly(lambda game: game.join("Theo"))
            self.twins.others.append(self.game.watch(seat, Look()))
            self.guess(JUDGE, "give_character", seat=seat)
        else:
            change = self.any([{"gone": True}, {"gone": True}, {"judge": True}, {"judge": False}])
            self.send(JUDGE, {"type": "change_seat", "seat": self.any(self.guests()), **change})

    def hide_a_foe(self):
        fields = example(self.game, "add_foe", self.mara, None, None)
        name = f"{SECRET}{self.twins.steps}"  # foes of one name act together
        self.send(JUDGE, {"type": "add_foe", **fields, "name": name, "hidden": True}, True)

    def keep_a_secret(self):
        guest, foe = self.any(self.guests()), self.any(self.game.view()["foes"])["id"]
        secrets = [
            (JUDGE, {"type": "roll", "expression": "d20", "hidden": True}),
            (guest, {"type": "roll", "expression": "d20", "hidden": True}),
            (JUDGE, {"type": "say", "text": f"{SECRET} [[d6]]", "to": [guest]}),
            (guest, {"type": "say", "text": f"/w judge {SECRET}"}),
            (self.any([JUDGE, guest]), {"type": "write_note", "title": SECRET}),
            (JUDGE, {"type": "edit", "subject": foe, "values": {"notes": SECRET}}),
            (JUDGE, {"type": "add_map", "name": SECRET, "show": False}),
        ]
        self.send(*self.any(secrets), secret=True)

    def prepare_a_scene(self):
        if "keep_scene" in self.kinds:
            with suppress(Refusal):
                self.send(JUDGE, {"type": "keep_scene", "name": SECRET, "notes": SECRET}, True)
            beat = {"scene": SECRET.lower(), "foes": {"foe": "jackal"}}
            self.send(JUDGE, {"type": "add_beat", **beat}, secret=True)

    def prepare_a_handout(self):
        self.trail.append("A secret upload")
        image = self.twins.secretly(lambda game: _upload(game, SECRET))
        shown = {"type": "show_handout", "image": image, "seats": [self.any(self.guests())]}
        self.send(JUDGE, shown, secret=True)

    def use_a_hidden_foe(self):
        lurker = self.lurker()
        self.guess(JUDGE, self.any(ON_HIDDEN_FOES), subject=lurker, subjects=[lurker])

    def pry(self):
        """Mara names what she cannot know of."""
        twins, own = self.twins, self.any(self.ids(Actor, lambda who: who.seat == self.mara))
        others = sorted(self.game.table.state.keys() - twins.twin.table.state.keys())
        secret = self.any([self.lurker(), self.any(others)])
        names = dict.fromkeys(("target", "map", "image", "note", "to", "question"), secret)
        names |= {
            "subject": self.any([own, own, secret]),
            "subjects": [secret],
            "targets": [secret],
        }
        names |= {"entry": self.any(sorted(twins.secret_entries))}
        typed = self.any(["lurker -1", "l -1", "ada attacks lur", "/w lurker hello"])
        self.guess(
            self.mara,
            self.any(["line", *self.random.sample(list(self.kinds), 3)]),
            text=typed,
            **names,
        )

    def wander(self, moves):
        weights = {
            self.send_anything: 5, self.press_a_button: 5, self.look_elsewhere: 4, self.fight: 4,
            self.undo: 1.5, self.undo_an_old_entry: 3,
            self.think_again: 3, self.remove_something: 3, self.change_seats: 1,
            self.hide_a_foe: 0.3, self.keep_a_secret: 2, self.prepare_a_scene: 0.3,
            self.prepare_a_handout: 0.3, self.use_a_hidden_foe: 1, self.pry: 3,
        }  # fmt: skip
        for move in self.random.choices(list(weights), list(weights.values()), k=moves):
            with suppress(Refusal):
                move()
