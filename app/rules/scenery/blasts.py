"""Blasts, cones and lines, and whom they catch. With sight on, they stop at walls."""

from math import cos, dist, radians, sin
from typing import Literal

from app.rules.common.pieces import Actor
from app.rules.core.command import Command, Id, Sender
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import listed
from app.rules.scenery.lookups import the_map
from app.rules.scenery.pieces import (
    BlastCircle,
    Heading,
    Map,
    Place,
    Point,
    Scale,
    Shape,
    Token,
    blast_id,
    token_id,
)
from app.rules.scenery.sight.layout import Layout, layout_of
from app.rules.scenery.sight.seen import as_explored, seen_at
from app.rules.scenery.tokens import spot

ROUNDING = 0.05  # pixels
STEPS = 90  # along each edge of an outline


def _far_width(ground: Map, blast: BlastCircle) -> float:
    """Unless it is given, a cone ends as wide as it is long, and a line is a square wide."""
    return ground.pixels(blast.width or (blast.radius if blast.shape == "cone" else ground.scale))


def catches(ground: Map, layout: Layout, blast: BlastCircle, at: Point) -> bool:
    """Whether a token's centre is in it. A cone or a line spares whoever it starts from."""
    origin, length = (blast.x, blast.y), ground.pixels(blast.radius)
    if blast.shape == "circle":
        inside = dist(origin, at) <= length + ROUNDING
    else:
        east, south = cos(radians(blast.heading)), sin(radians(blast.heading))
        dx, dy = at[0] - blast.x, at[1] - blast.y
        along, aside = dx * east + dy * south, abs(dy * east - dx * south)
        width = _far_width(ground, blast) * (along / length if blast.shape == "cone" else 1)
        inside = ROUNDING < along <= length + ROUNDING and aside <= width / 2 + ROUNDING
    return inside and not layout.wall_between(origin, at)


def outline(ground: Map, layout: Layout, blast: BlastCircle) -> list[Point]:
    """Cut short by the layout's walls."""
    length, half = ground.pixels(blast.radius), _far_width(ground, blast) / 2
    if blast.shape == "circle":
        turns = (radians(360 * step / STEPS) for step in range(STEPS))
        edge = [(length * cos(turn), length * sin(turn)) for turn in turns]
    else:
        edge = [(length, half * (2 * step / STEPS - 1)) for step in range(STEPS + 1)]
        edge = [(0, 0), *edge] if blast.shape == "cone" else [(0, -half), *edge, (0, half)]
    east, south = cos(radians(blast.heading)), sin(radians(blast.heading))
    corners, across = [], dist((0, 0), (ground.width, ground.height))
    for along, aside in edge:
        dx, dy = along * east - aside * south, along * south + aside * east
        share = min(1, across / (dist((0, 0), (dx, dy)) or 1))  # no wall is further off
        end = (blast.x + dx * share, blast.y + dy * share)
        wall = layout.wall_between((blast.x, blast.y), end)
        share = share * wall.share if wall else 1
        corners.append((blast.x + dx * share, blast.y + dy * share))
    return corners


def _caught(play: Play, ground: Map, blast: BlastCircle) -> list[Actor]:
    layout, found = layout_of(play, ground), []
    for who in play.all(Actor, lambda who: who.alive):
        token = play.get(Token, token_id(ground.id, who.id))
        if token and catches(ground, layout, blast, (token.x, token.y)):
            found.append(who)
    return found


def caught_on_the_table(play: Play) -> list[str]:
    """Seen or not. A replay keeps what it had."""
    ground, _ = the_map(play, None)
    blast = play.get(BlastCircle, blast_id(ground.id))
    found = " ".join(who.id for who in _caught(play, ground, blast)) if blast else "none"
    if (found := play.recall("caught", found)) == "none":
        raise Refusal("There is no blast on the map. Lay one first.")
    return found.split()


class MarkBlast(Command):
    """Lay a blast, a cone or a line, and say who is caught. With no `radius`, clear it.

    `radius` is a cone's or a line's length, and `width` is at its far end, in the map's unit.
    `heading` is in degrees, clockwise from the east.
    """

    type: Literal["mark_blast"] = "mark_blast"
    map: Id | None = None
    x: Place = 0
    y: Place = 0
    radius: Scale | None = None
    shape: Shape = "circle"
    heading: Heading = 0
    width: Scale | None = None
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        ground, shown = the_map(play, self.map)
        old, known = play.get(BlastCircle, blast_id(ground.id)), as_explored(play, ground)
        if self.radius is None:
            if old and (play.seat.judge or not known.covers(old.x, old.y)):
                play.put(old.id, None)
            # Secret, since the judge's may be under the fog.
            play.begin(
                f"{play.seat.name} clears the blast circle", secret=play.seat.judge or not shown
            )
            play.deed = f"{play.seat.name}’s clearing the blast circle"
            return
        x, y = spot(ground, self.x, self.y, snap=False)
        if known.covers(x, y) and not play.seat.judge:
            raise Refusal("That ground is under fog. Ask the judge to lift it.")
        blast = BlastCircle(id=blast_id(ground.id), x=x, y=y, radius=self.radius)
        blast.shape, blast.heading, blast.width = self.shape, self.heading, self.width
        play.put(blast.id, blast)
        seen, unseen = list[str](), list[str]()
        for who in _caught(play, ground, blast):
            hidden = who.secret or not seen_at(play, ground, who.id)
            (unseen if hidden else seen).append(who.name)
        noun, caught = self.shape.replace("circle", "blast"), listed(seen) or "nobody in sight"
        title = f"A {noun} of {self.radius:g} {ground.unit} would catch {caught}"
        play.begin(title, secret=not shown or known.covers(x, y))
        if unseen:
            play.note(f"Unseen, it would also catch {listed(unseen)}", secret=True)
        play.deed = "the blast circle" if self.shape == "circle" else f"the {noun}"
