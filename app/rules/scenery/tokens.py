"""Placing and moving tokens."""

from collections.abc import Iterator
from math import dist
from typing import Literal

from app.rules.core.command import Act, Command, Id, Ids
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.scenery.fog import Point
from app.rules.scenery.lookups import the_actor, the_map
from app.rules.scenery.pieces import Map, Place, Token, token_id

CROWD = 20  # squares to each side in which a group looks for room


def spot(ground: Map, x: float, y: float, snap: bool = True) -> Point:
    """The middle of the square, if there is a grid."""
    if x > ground.width or y > ground.height:
        raise Refusal("That is off the edge of the map.")
    if snap and ground.grid:
        side = ground.square
        x = max(0, min(ground.width, ground.left + ((x - ground.left) // side + 0.5) * side))
        y = max(0, min(ground.height, ground.top + ((y - ground.top) // side + 0.5) * side))
    return round(x, 2), round(y, 2)


def _put(play: Play, ground: Map, subject: str, at: Point) -> Point | None:
    """Put the token there, and return its old place, if it had one."""
    token = play.get(Token, token_id(ground.id, subject))
    if token is None:
        play.add(Token(id=token_id(ground.id, subject), x=at[0], y=at[1]))
        return None
    before, (token.x, token.y) = (token.x, token.y), at
    return before


class MoveToken(Act):
    """Put a character's or foe's token at a place on the map, in pixels from its top left."""

    type: Literal["move_token"] = "move_token"
    map: Id | None = None
    x: Place
    y: Place
    snap: bool = True

    def resolve(self, play: Play) -> None:
        (ground, shown), who = the_map(play, self.map), the_actor(play, self.subject)
        to = spot(ground, self.x, self.y, self.snap)
        fogged = ground.covers(*to)
        if fogged and not play.seat.judge:
            raise Refusal("That ground is under fog. Ask the judge to lift it.")
        before = _put(play, ground, who.id, to)
        deed = "comes onto the map"
        if before and not ground.covers(*before):  # a distance would reveal a place under fog
            deed = f"moves {round(dist(before, to) / ground.square * ground.scale)} {ground.unit}"
        play.begin(f"{who.name} {deed}", who, secret=fogged or not shown)
        play.deed = f"{who.name}’s move"


class PlaceTokens(Command):
    """Set several down on the free squares around a place."""

    type: Literal["place_tokens"] = "place_tokens"
    map: Id | None = None
    subjects: Ids
    x: Place
    y: Place

    def resolve(self, play: Play) -> None:
        ground, _ = the_map(play, self.map)
        moving = [the_actor(play, subject).id for subject in dict.fromkeys(self.subjects)]
        own = {token_id(ground.id, subject) for subject in moving}
        others = play.all(Token, lambda t: t.id.startswith(ground.id) and t.id not in own)
        taken = {spot(ground, token.x, token.y) for token in others}
        free = [at for at in _around(ground, spot(ground, self.x, self.y)) if at not in taken]
        if not moving or len(free) < len(moving):
            raise Refusal("There is no room for them all there." if moving else "Name somebody.")
        for subject, at in zip(moving, free, strict=False):
            _put(play, ground, subject, at)
        play.begin("The judge sets tokens down", secret=True)  # some may be hidden
        play.deed = "setting tokens down"


def _around(ground: Map, centre: Point) -> Iterator[Point]:
    """Nearest first. They are all under fog or all clear, as the centre is, to keep an ambush."""
    steps = [(x, y) for y in range(-CROWD, CROWD + 1) for x in range(-CROWD, CROWD + 1)]
    for across, down in sorted(steps, key=lambda step: dist(step, (0, 0))):
        x, y = centre[0] + across * ground.square, centre[1] + down * ground.square
        on_map = 0 <= x <= ground.width and 0 <= y <= ground.height
        if on_map and ground.covers(x, y) == ground.covers(*centre):
            yield spot(ground, x, y)


class RemoveToken(Act):
    """Take a token off the map."""

    type: Literal["remove_token"] = "remove_token"
    map: Id | None = None

    def resolve(self, play: Play) -> None:
        (ground, shown), who = the_map(play, self.map), the_actor(play, self.subject)
        token = play.get(Token, token_id(ground.id, who.id))
        fogged = bool(token and ground.covers(token.x, token.y))
        if token is None or (fogged and not play.seat.judge):
            raise Missing(f"{who.name} is not on the map.")
        play.put(token.id, None)
        play.begin(f"{who.name} leaves the map", who, secret=fogged or not shown)
        play.deed = f"{who.name}’s move"
