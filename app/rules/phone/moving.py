"""Moving with no map. Everybody stands on one line, on which the two sides began a distance apart.

Lengths are in the game's own unit.
"""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from app.rules.common.pieces import Actor, BaseCharacter, BaseFoe, BaseScene
from app.rules.core.command import Act, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.scenery.measuring import Reader, gap


@dataclass(frozen=True, slots=True)
class Approach:
    """How an attack from out of reach closes in."""

    length: int
    reach: int  # the attack is made from here
    short: int  # by how much their speed fails to bring them there

    def words(self, unit: str) -> str:
        """For the button, beforehand."""
        closing = [f"Closes in {self.length} {unit}"] * bool(self.length)
        return ", ".join(closing + [f"{self.short} {unit} out of reach"] * bool(self.short))


def approach(apart: int, reach: int, stride: int) -> Approach | None:
    """Closing in only as far as the weapon needs. None if it reaches already."""
    needed = apart - reach
    return Approach(min(needed, stride), reach, max(0, needed - stride)) if needed > 0 else None


def running(who: str, target: str) -> dict[str, Any]:
    """The command to send in place of an attack that would fall short."""
    return {"type": "move", "subject": who, "target": target, "run": True}


def _place(who: Actor, distance: int) -> int:
    return distance - who.advanced if isinstance(who, BaseFoe) else who.advanced


def off_the_map(state: Reader, one: Actor, other: Actor) -> int | None:
    """How far apart two enemies are, if the judge has set a distance and no map measures it."""
    scene = state.get(BaseScene, BaseScene.id)
    if not (scene and scene.distance) or one.allied(other) or gap(state, one.id, other.id):
        return None
    return max(1, abs(_place(one, scene.distance) - _place(other, scene.distance)))


def stride_left(who: Actor, speed: int, scene: BaseScene) -> int:
    """What is left of this round's move. Outside a fight nobody is counting."""
    clock, length = who.moved
    return max(0, speed - length) if scene.fighting and clock == scene.clock else speed


def _go(play: Play, who: Actor, other: Actor, length: int) -> None:
    """Towards the other, or with a negative length away."""
    scene = play.one(BaseScene)
    passed = who.advanced + other.advanced > (scene.distance or 0)
    who.advanced += length * play.recall(play.key("facing", who), -1 if passed else 1)
    if scene.fighting:
        clock = play.recall("clock", scene.clock)
        who.moved = (clock, abs(length) + (who.moved[1] if who.moved[0] == clock else 0))


def close_in(play: Play, who: Actor, target: Actor, way: Approach | None, unit: str) -> str:
    """Make an attack's approach, in its open result. Gives the sentence that leads its headline."""
    if way is None:
        return ""
    said = f"{who.called} closes in {way.length} {unit}"
    if way.length:
        _go(play, who, target, way.length)
        play.note(said)
    if way.short:
        play.warn(f"{target.called} is still {way.short} {unit} out of reach")
    return f"{said}. " if way.length else ""


def set_distance(play: Play, distance: int | None) -> None:
    """Stand the sides this far apart, each in one rank."""
    play.one(BaseScene).distance = distance
    for who in play.all(Actor, lambda who: who.advanced or who.moved[1], absent_too=True):
        who.advanced, who.moved = 0, (0, 0)


def announce_distance(play: Play, distance: int | None, unit: str) -> None:
    """Set it as a deed of its own, and not as part of a scene or a fight."""
    set_distance(play, distance)
    play.begin(f"The sides are {distance} {unit} apart" if distance else "No distance is set")
    play.deed = "the distance"


class Move(Act):
    """With no map, close in on a `target` or fall back from it. A second move takes the action."""

    type: Literal["move"] = "move"
    target: Id
    way: Literal["in", "back"] = "in"
    run: bool = False  # close in by both moves at once

    UNIT: ClassVar[str]
    REACH: ClassVar[int]

    def speed(self, play: Play) -> int:
        """The subject's, for one round. It refuses one who is not alive."""
        raise NotImplementedError

    def set_off(self, play: Play, who: Any, second: bool) -> None:
        """Check that they may move, and take their action for a `second` move."""
        raise NotImplementedError

    def resolve(self, play: Play) -> None:
        speed, scene = self.speed(play), play.one(BaseScene)
        who, target = play.find(Actor, self.subject), play.find(Actor, self.target)
        if who.allied(target) or not isinstance(target, BaseCharacter | BaseFoe):
            raise Refusal("Choose an enemy to close in on, or to fall back from.")
        if gap(play, who.id, target.id):
            raise Refusal(f"{who.called} is on the map. Move the token there.")
        if (apart := off_the_map(play, who, target)) is None:
            raise Refusal("The judge has set no distance between the sides.")
        if self.way == "in" and apart <= self.REACH:
            raise Refusal(f"{who.called} is within arm’s reach of {target.called} already.")
        left = stride_left(who, speed, scene)
        most = left + speed if self.run else left or speed
        length = min(most, apart - self.REACH) if self.way == "in" else -most
        verb = "closes in" if self.way == "in" else "falls back"
        now = f"{apart - length} {self.UNIT} from {target.called}"
        play.begin(f"{who.called} {verb} {abs(length)} {self.UNIT}, to {now}", who, target)
        self.set_off(play, who, second=abs(length) > left)
        _go(play, who, target, length)
        play.deed = f"{who.called}’s move"
