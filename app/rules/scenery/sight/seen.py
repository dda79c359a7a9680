"""What the players know of a map, for rules and views alike."""

from dataclasses import replace

from app.rules.common.pieces import Actor, BaseCharacter
from app.rules.scenery.pieces import Map, Point, Reader, Token, token_id
from app.rules.scenery.sight.masks import Patches, brushed
from app.rules.scenery.sight.pieces import Sight, Wall, sight_id


def sight_of(state: Reader, ground: Map) -> Sight:
    return state.get(Sight, sight_id(ground.id)) or Sight(id=sight_id(ground.id))


def as_explored(state: Reader, ground: Map) -> Map:
    """The map with fog on all the ground that the posse has never seen."""
    if not ground.sighted:
        return ground
    clear = brushed(ground, int(sight_of(state, ground).ever, 16))
    return replace(ground, fog=Patches.of(ground).fog_but_for(clear))


def seen_at(state: Reader, ground: Map, subject: str) -> Point | None:
    """Where a token is, if the posse can see that. They always know where their own are."""
    token = state.get(Token, token_id(ground.id, subject))
    if token is None or ground.covers(token.x, token.y):
        return None
    if ground.sighted and subject not in sight_of(state, ground).seen:
        own = isinstance(state.get(Actor, subject), BaseCharacter)
        if not own and not ground.reveals(token.x, token.y):
            return None
    return token.x, token.y


def unnoticed(state: Reader, ground: Map, door: Wall) -> bool:
    """Whether it is a secret door, shut or else opened out of the posse's sight."""
    if door.was_secret and ground.sighted:
        return door.id not in sight_of(state, ground).open_doors
    return door.state == "secret"
