"""What lies between two tokens on the map on the table, for a game's rules and views alike."""

from dataclasses import dataclass, field
from math import dist
from typing import Literal

from app.rules.common.pieces import BaseCharacter
from app.rules.scenery.measuring import shown_map
from app.rules.scenery.pieces import Map, Point, Reader, Token, token_id
from app.rules.scenery.sight.layout import Layout, layout_of
from app.rules.scenery.sight.seen import seen_at

Degree = Literal["none", "partial", "half", "full"]
DEGREES: tuple[Degree, ...] = ("none", "partial", "half", "full")
SHOULDER = 0.4  # squares to each side of a token's centre
LEANING = 1.5  # squares. A shooter this near a low wall or a window fires over it


@dataclass(frozen=True, slots=True)
class Obstacle:
    cover: Degree = "none"
    behind: str = ""  # what gives the cover, as in "behind a low wall"
    blocked: bool = False
    unseen: bool = False  # the far token is out of the posse's sight
    ruled: bool = False  # the judge gave the cover, in place of any other
    at: Point | None = field(default=None, compare=False)  # so that a step redraws no odds

    @property
    def words(self) -> str:
        degree = f"{self.cover.replace('none', 'no').capitalize()} cover"
        return (
            f"{degree}, by the judge’s ruling" if self.ruled else f"{degree} behind a {self.behind}"
        )

    def overruled(self, cover: Degree | None) -> "Obstacle":
        return Obstacle(cover, ruled=True) if cover else self


CLEAR = Obstacle()


def obstacle(layout: Layout, ground: Map, start: Point, end: Point) -> Obstacle:
    """A wall blocks. A low wall or a window is half cover, and each hidden shoulder a step."""
    length = dist(start, end)
    if not length:
        return CLEAR

    def at(share: float, to: Point = end) -> Point:
        return round(start[0] + (to[0] - start[0]) * share), round(
            start[1] + (to[1] - start[1]) * share
        )

    def shelters(share: float) -> bool:
        return share >= 0.5 or share * length > LEANING * ground.square

    crossings = layout.crossings(start, end)
    if wall := next((one for one in crossings if one.kind == "wall"), None):
        return Obstacle(blocked=True, at=at(wall.share))
    if crossings and shelters((last := crossings[-1]).share):
        return Obstacle("half", "low wall" if last.kind == "low" else "window", at=at(last.share))
    reach = SHOULDER * ground.square / length
    dx, dy = (start[1] - end[1]) * reach, (end[0] - start[0]) * reach
    corners = [
        at(wall.share, shoulder)
        for shoulder in ((end[0] + dx, end[1] + dy), (end[0] - dx, end[1] - dy))
        if (wall := layout.wall_between(start, shoulder)) and shelters(wall.share)
    ]
    if corners:
        return Obstacle("half" if corners[1:] else "partial", "corner", at=corners[0])
    return CLEAR


def between(state: Reader, one: str, other: str) -> Obstacle:
    """Nothing, unless the posse sees both: cover would tell where the other is."""
    ground = shown_map(state)
    if not (ground and ground.sighted):
        return CLEAR
    start, end = seen_at(state, ground, one), seen_at(state, ground, other)
    if start and end:
        return obstacle(layout_of(state, ground), ground, start, end)
    return Obstacle(unseen=out_of_sight(state, other))


def out_of_sight(state: Reader, subject: str) -> bool:
    """Whether sight is on, and they are a stranger on the map whom none of the posse can see."""
    ground = shown_map(state)
    if not (ground and ground.sighted and state.get(Token, token_id(ground.id, subject))):
        return False
    return not seen_at(state, ground, subject) and not state.get(BaseCharacter, subject)


def walled_off(state: Reader, one: str, other: str) -> bool:
    """By their true places, seen or not. Players must not learn the answer."""
    ground = shown_map(state)
    if not (ground and ground.sighted):
        return False
    here, there = (state.get(Token, token_id(ground.id, who)) for who in (one, other))
    layout = layout_of(state, ground)
    return bool(here and there and layout.wall_between((here.x, here.y), (there.x, there.y)))


def left_off(state: Reader, one: str, other: str) -> bool:
    """Whether sight is on, and the one has a token and the other has none."""
    ground = shown_map(state)
    if not (ground and ground.sighted):
        return False
    here, there = (state.get(Token, token_id(ground.id, who)) for who in (one, other))
    return bool(here and not there)


def cut_off(state: Reader, foe: str, character: str) -> bool:
    return walled_off(state, foe, character) or left_off(state, foe, character)
