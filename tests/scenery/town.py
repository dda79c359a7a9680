"""A wall down the map with a door in it, Ada beside the door, and a foe 30 feet beyond."""

import re

from app.rules.core.lens import Look
from tests.brp.party import Party
from tests.driver import Driver

DRIVERS = {"dark-trails": Driver, "brp": Party}
SQUARE = 64


def at(column, row):
    return [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE]


class Town:
    def __init__(self, game):
        self.game, self.mara, self.brp = game, game.join(), game.table.game.id == "brp"
        gun, self.blade = ("bow", "short-sword") if self.brp else ("colt-navy", "bowie-knife")
        skills = {"skills": {"bow": 60}} if self.brp else {}
        self.ada = game.character("Ada", self.mara, weapons=(gun, self.blade), **skills)
        self.foe = game.foe()
        self.shot = {"subject": self.ada, "target": self.foe, "weapon": gun}
        self.a_miss = {"attack": [90]} if self.brp else {"attack": [3], "cards": ["5H"]}
        game.do("add_map")
        self.wall((10, 0), (10, 5))
        self.door = self.wall((10, 5), (10, 6), kind="door")
        self.wall((10, 6), (10, 20))
        self.move(self.ada, 9, 5)
        self.move(self.foe, 15, 5)

    def wall(self, *corners, **more):
        points = [[x * SQUARE, y * SQUARE] for x, y in corners]
        return self.game.do("add_wall", points=points, **more).subject

    def move(self, subject, column, row, **more):
        x, y = at(column, row)
        return self.game.do("move_token", subject=subject, x=x, y=y, **more)

    def open(self, wide=True, **more):
        return self.game.do("open_door", wall=self.door, open=wide, **more)

    @property
    def map(self):
        """As Mara gets it."""
        return self.game.view(self.mara)["maps"][0]

    @property
    def tokens(self):
        return {token["subject"] for token in self.map["tokens"]}

    def clear(self, column, row):
        fog = self.map["fog"]
        return not fog or fog[2 * row][2 * column] == "."

    def shaded(self, column, row):
        runs = re.findall(rf"M(\d+) {2 * row}h(\d+)", self.map["shade"])
        return any(int(start) <= 2 * column < int(start) + int(length) for start, length in runs)

    def to_beat(self, **more):
        """The AC or the percentage of Ada's shot."""
        entry = self.game.do("attack", **self.shot, **self.a_miss, **more)
        if not self.brp:  # to put the card back. A miss in BRP changes nothing
            self.game.do("undo", entry=entry.seq)
        return entry.rolls[0].against

    def shown(self, **chosen):
        """The same number on Mara's button, and its chance in a hundred."""
        see, look = self.game.audience(self.mara), Look(chosen)
        if self.brp:
            plan = see.attack_plan(self.ada, self.foe, self.shot["weapon"], look)
            return plan.percent, round(100 * plan.good)
        act = see.act(self.ada, look)
        return act.ac, int(act.odds[0].rstrip("%"))
