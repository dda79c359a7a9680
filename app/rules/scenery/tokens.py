"""Placing and moving tokens."""

from itertools import pairwise, starmap
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.pieces import Actor, BaseCharacter, BaseScene
from app.rules.core.command import Act, Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.scenery.lookups import the_actor, the_map
from app.rules.scenery.measuring import shown_map
from app.rules.scenery.pieces import FEET, Map, Place, Point, Token, TokenSize, token_id
from app.rules.scenery.setups import play_begins
from app.rules.scenery.sight.layout import layout_of
from app.rules.scenery.sight.seen import as_explored, seen_at

Via = Annotated[tuple[tuple[Place, Place], ...], Field(max_length=50)]


def spot(ground: Map, x: float, y: float, snap: bool = True, size: int = 1) -> Point:
    """Where a token of this size stands, if there is a grid."""
    if x > ground.width or y > ground.height:
        raise Refusal("That is off the edge of the map.")
    if snap and ground.grid:
        x, y = ground.lattice.snapped((x, y), size)
    return round(max(0.0, min(ground.width, x)), 2), round(max(0.0, min(ground.height, y)), 2)


def size_of(play: Play, ground: Map, who: Actor) -> int:
    token = play.get(Token, token_id(ground.id, who.id))
    return token.size if token else who.squares


def put(play: Play, ground: Map, who: Actor, at: Point) -> Point | None:
    """Put the token there, and return its old place, if it had one."""
    if isinstance(who, BaseCharacter) and ground is shown_map(play):
        play_begins(play)
    token = play.get(Token, token_id(ground.id, who.id))
    if token is None:
        play.add(Token(id=token_id(ground.id, who.id), x=at[0], y=at[1], size=who.squares))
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
    via: Via = ()

    def resolve(self, play: Play) -> None:
        (ground, shown), who = the_map(play, self.map), the_actor(play, self.subject)
        to = spot(ground, self.x, self.y, self.snap, size_of(play, ground, who))
        way = [*(spot(ground, x, y, snap=False) for x, y in self.via), to]
        if not play.seat.judge:
            _require_clear(play, ground, way)
        if before := put(play, ground, who, to):
            _require_able(play, who)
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


def _require_able(play: Play, who: Actor) -> None:
    if not play.seat.judge and (why := play.hooks.stuck(play, who)):
        raise Forbidden(f"{why}. The judge can move the token.")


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


class SizeToken(Command):
    """Make a token `size` squares across, whatever the size of whom it stands for."""

    type: Literal["size_token"] = "size_token"
    map: Id | None = None
    subject: Id
    size: TokenSize

    def resolve(self, play: Play) -> None:
        (ground, _), who = the_map(play, self.map), the_actor(play, self.subject)
        token = play.get(Token, token_id(ground.id, who.id))
        if token is None:
            raise Missing(f"{who.name} is not on the map.")
        token.size, (token.x, token.y) = self.size, spot(ground, token.x, token.y, size=self.size)
        play.begin(f"The judge resizes {who.name}’s token", secret=True)
        play.deed = "resizing the token"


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
        if ground.sighted and play.one(BaseScene).fighting and not play.seat.judge:
            raise Forbidden(f"In a fight among walls, ask the judge to take {who.called} off.")
        _require_able(play, who)
        play.put(token.id, None)
        play.begin(f"{who.name} leaves the map", who, secret=fogged or not shown)
        play.deed = f"{who.name}’s move"
