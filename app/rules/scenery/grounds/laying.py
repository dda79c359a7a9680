"""Making a map of a ready ground."""

from collections.abc import Iterator
from typing import Literal

from app.rules.common.pieces import BaseCharacter
from app.rules.core.command import Command
from app.rules.core.play import Play
from app.rules.scenery.formations import set_down
from app.rules.scenery.grounds.plans import SQUARE, Plan, Ready, Runs, plans
from app.rules.scenery.maps import AddMap, ShowMap
from app.rules.scenery.sight.lights import hang
from app.rules.scenery.sight.pieces import DoorState, Lamp, Wall, WallKind
from app.rules.scenery.sight.walls import build
from app.rules.scenery.troupe import Unit


def _walls(play: Play, plan: Plan) -> Iterator[Wall]:
    kinds: list[tuple[WallKind, DoorState, Runs]] = [
        ("wall", "shut", plan.wall + plan.rock + plan.canvas),
        ("low", "shut", plan.low + plan.boulders + plan.cover),
        ("window", "shut", plan.window),
        ("door", "shut", plan.door),
        ("door", "locked", plan.locked),
        ("door", "secret", plan.secret),
    ]
    for kind, state, runs in kinds:
        for run in runs:
            yield Wall(play.new_id(), tuple((x * SQUARE, y * SQUARE) for x, y in run), kind, state)


class AddGround(Command):
    """Make a map of a ready `ground`. With `posse`, the characters are set down at its way in."""

    type: Literal["add_ground"] = "add_ground"
    ground: Ready
    unit: Unit = "ft"
    posse: bool = True
    show: bool = True

    def resolve(self, play: Play) -> None:
        plan = plans()[self.ground]
        blank = AddMap(name=plan.name, columns=plan.columns, rows=plan.rows, unit=self.unit)
        ground = blank.make(play, SQUARE)
        ground.ready, ground.dark = self.ground, plan.dark
        ground.patch = SQUARE / 4  # fine enough for the light through a window
        build(play, ground, list(_walls(play, plan)))
        lamps = [(x * SQUARE, y * SQUARE, reach * ground.scale) for x, y, reach in plan.lamps]
        hang(play, ground, [Lamp(play.new_id(), *lamp) for lamp in lamps])
        if self.posse:
            living = play.all(BaseCharacter, lambda who: who.alive)
            set_down(play, ground, living, (plan.start[0] * SQUARE, plan.start[1] * SQUARE))
        if self.show:
            ShowMap(map=ground.id).resolve(play)
        else:
            play.begin(f"The judge prepares a map: {ground.name}", secret=True)
