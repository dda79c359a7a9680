"""Lines drawn on a map."""

from math import dist
from typing import Literal

from app.rules.core.command import Command, Id, Sender
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.scenery.fog import Stroke, inside
from app.rules.scenery.lookups import the_map
from app.rules.scenery.pieces import Colour, Drawing, Map

MOST_LINES = 100  # for each seat on each map
LONGEST_LINE = 3  # times the way around the map


class DrawLine(Command):
    """Draw a line on the map."""

    type: Literal["draw_line"] = "draw_line"
    map: Id | None = None
    points: Stroke
    colour: Colour = "chalk"
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        if len(_lines(play, ground, play.seat.id)) >= MOST_LINES:
            raise Refusal(f"You have drawn {MOST_LINES} lines on this map. Rub some out first.")
        points = inside(ground, self.points)
        if sum(map(dist, points, points[1:])) > LONGEST_LINE * 2 * (ground.width + ground.height):
            raise Refusal("That line is too long. Draw it in several strokes.")
        line = Drawing(
            id=play.new_id(), map=ground.id, author=play.seat.id, colour=self.colour, points=points
        )
        play.subject = play.add(line).id
        _report(play, "draws on the map", "drawing", shown)


class EraseLines(Command):
    """Rub out one's last line, or with `everything` all of them. The judge's takes everybody's."""

    type: Literal["erase_lines"] = "erase_lines"
    map: Id | None = None
    everything: bool = False
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        lines = _lines(play, ground, None if self.everything and play.seat.judge else play.seat.id)
        if not lines:
            raise Refusal("You have no line to rub out.")
        for line in lines if self.everything else lines[-1:]:
            play.put(line.id, None)
        _report(play, "rubs something out", "rubbing out", shown)


def _lines(play: Play, ground: Map, author: str | None) -> list[Drawing]:
    return play.all(Drawing, lambda line: line.map == ground.id and author in (None, line.author))


def _report(play: Play, does: str, deed: str, shown: bool) -> None:
    # Secret, since the judge may be drawing under the fog.
    play.begin(f"{play.seat.name} {does}", secret=play.seat.judge or not shown)
    play.deed = f"{play.seat.name}’s {deed}"
