"""Placing and moving tokens."""

from collections.abc import Iterator
from itertools import islice, pairwise, starmap
from math import dist
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.pieces import Actor, BaseCharacter, BaseScene
from app.rules.core.command import Act, Command, Id, Ids
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.scenery.lookups import the_actor, the_map
from app.rules.scenery.pieces import FEET, Map, Place, Point, Token, token_id
from app.rules.scenery.sight.layout import layout_of
from app.rules.scenery.sight.seen import as_explored, seen_at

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
    """Put a character's or foe's token at a place on the map, in pixels from its top left.

    It goes in straight lines, by way of any points in `via`.
    """

    type: Literal["move_token"] = "move_token"
    map: Id | None = None
    x: Place
    y: Place
    snap: bool = True
    via: Annotated[tuple[tuple[Place, Place], ...], Field(max_length=50)] = ()

    def resolve(self, play: Play) -> None:
        (ground, shown), who = the_map(play, self.map), the_actor(play, self.subject)
        to = spot(ground, self.x, self.y, self.snap)
        way = [*(spot(ground, x, y, snap=False) for x, y in self.via), to]
        if not play.seat.judge:
            _require_clear(play, ground, way)
        before = _put(play, ground, who.id, to)
        legs = list(pairwise([before, *way])) if before else []
        length, deed = sum(starmap(ground.distance, legs)), "comes onto the map"
        told = before and not ground.covers(*before)  # a distance would reveal a place under fog
        if told:
            deed = f"moves {round(length)} {ground.unit}"
        # Whether the posse sees a stranger at the new place is not yet worked out.
        unseen = ground.covers(*to) or (ground.sighted and not isinstance(who, BaseCharacter))
        play.begin(f"{who.name} {deed}", who, secret=unseen or not shown)
        play.deed = f"{who.name}’s move"
        if ground.sighted:
            _heed_walls(play, ground, who, legs, to)
        if told and shown:
            _heed_speed(play, ground, who, length)


def _require_clear(play: Play, ground: Map, way: list[Point]) -> None:
    known = as_explored(play, ground)
    if any(ground.covers(*at) for at in way):
        raise Refusal("That ground is under fog. Ask the judge to lift it.")
    if any(known.covers(*at) for at in way):
        raise Refusal("The posse has not seen that ground. Move to where it can be seen first.")


def _heed_walls(
    play: Play, ground: Map, who: Actor, legs: list[tuple[Point, Point]], to: Point
) -> None:
    layout = layout_of(play, ground)
    if not all(starmap(layout.walkable, legs)):
        if not play.seat.judge:
            raise Forbidden(f"A wall is in {who.called}’s way. Go round it, a stretch at a time.")
        play.warn("That is through a wall", secret=True)
    elif not legs and not play.seat.judge:  # or leaving the map would be a way through walls
        others = play.all(BaseCharacter, lambda other: other.alive and other.id != who.id)
        posse = [at for other in others if (at := seen_at(play, ground, other.id))]
        if not ground.reveals(*to) and not any(layout.walkable(at, to) for at in posse):
            raise Forbidden(f"Set {who.called} down near the posse, or ask the judge to.")


def _heed_speed(play: Play, ground: Map, who: Actor, length: float) -> None:
    scene, token = play.one(BaseScene), play.find(Token, token_id(ground.id, who.id))
    if scene.fighting and (feet := play.hooks.speed(who)) is not None:
        gone = length + (token.moved[1] if token.moved[0] == scene.clock else 0)
        token.moved, speed = (scene.clock, round(gone, 2)), round(feet / FEET[ground.unit])
        if round(gone) > speed:
            # A stranger's sum may hold moves that the posse did not see.
            text = f"{round(gone)} {ground.unit} this round, at a speed of {speed}"
            play.warn(text, secret=not isinstance(who, BaseCharacter))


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
        centre, layout = spot(ground, self.x, self.y), layout_of(play, ground)
        near = (at for at in _around(ground, centre) if at not in taken)
        free = list(islice((at for at in near if layout.walkable(centre, at)), len(moving)))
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
        fogged = not seen_at(play, ground, who.id)
        if token is None or (fogged and not play.seat.judge):
            raise Missing(f"{who.name} is not on the map.")
        play.put(token.id, None)
        play.begin(f"{who.name} leaves the map", who, secret=fogged or not shown)
        play.deed = f"{who.name}’s move"
