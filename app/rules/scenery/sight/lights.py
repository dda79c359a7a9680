"""Lamps, carried lanterns and night sight, which matter only on a dark map."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.scenery.lookups import the_actor, the_map
from app.rules.scenery.pieces import FEET, Map, Place, Scale
from app.rules.scenery.sight.pieces import MOST_LAMPS, Lamp, Lamps, lamps_id

LAMP, LANTERN = 20, 30  # feet. The books give no figures
Feet = Annotated[float, Field(ge=0, le=1000)]


def hang(play: Play, ground: Map, lamps: Sequence[Lamp]) -> None:
    hung = play.get(Lamps, lamps_id(ground.id)) or play.add(Lamps(id=lamps_id(ground.id)))
    hung.lamps |= set(lamps)
    if len(hung.lamps) > MOST_LAMPS:
        raise Refusal(f"A map can have {MOST_LAMPS} lamps. Take some down first.")


class AddLamp(Command):
    """Hang a lamp. `radius` is in the map's unit, and is 20 feet if left out."""

    type: Literal["add_lamp"] = "add_lamp"
    map: Id | None = None
    x: Place
    y: Place
    radius: Scale | None = None

    def resolve(self, play: Play) -> None:
        ground, _ = the_map(play, self.map)
        if self.x > ground.width or self.y > ground.height:
            raise Refusal("That is off the edge of the map.")
        lamp = Lamp(play.new_id(), self.x, self.y, self.radius or round(LAMP / FEET[ground.unit]))
        hang(play, ground, [lamp])
        play.begin("The judge hangs a lamp", secret=True)
        play.subject, play.deed = lamp.id, "the lamp"


class RemoveLamp(Command):
    """Take a lamp down."""

    type: Literal["remove_lamp"] = "remove_lamp"
    map: Id | None = None
    lamp: Id

    def resolve(self, play: Play) -> None:
        hung = play.get(Lamps, lamps_id(the_map(play, self.map)[0].id))
        gone = {lamp for lamp in hung.lamps if lamp.id == self.lamp} if hung else set()
        if not hung or not gone:
            raise Missing("There is no such lamp on this map.")
        hung.lamps -= gone
        play.begin("The judge takes down a lamp", secret=True)
        play.deed = "taking down the lamp"


class SetLight(Act):
    """How many feet somebody's `lantern` shines, or their `night_sight` reaches. 0 is none."""

    type: Literal["set_light"] = "set_light"
    lantern: Feet | None = None
    night_sight: Feet | None = None
    judges_fields = frozenset({"night_sight"})

    def resolve(self, play: Play) -> None:
        who, deeds = the_actor(play, self.subject), []
        if self.lantern is not None:
            if self.lantern > LANTERN and not play.seat.judge:
                raise Forbidden(f"A lantern shines {LANTERN} ft. Ask the judge for a brighter one.")
            who.lantern = self.lantern
            deeds.append("lights a lantern" if self.lantern else "puts out a lantern")
        if self.night_sight is not None:
            who.night_sight = feet = self.night_sight
            deeds.append(f"sees {feet:g} ft in the dark" if feet else "has no night sight")
        if not deeds:
            raise Refusal("Give a lantern or night sight, in feet.")
        play.begin(f"{who.called} {' and '.join(deeds)}", who, secret=play.seat.judge)
        play.deed = f"{who.called}’s light"
