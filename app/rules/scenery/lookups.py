"""Looking up what a command names."""

from app.rules.common.pieces import Actor
from app.rules.core.play import Play
from app.rules.core.refusal import Missing
from app.rules.scenery.measuring import shown_map
from app.rules.scenery.pieces import Map, Picture


def the_map(play: Play, map_id: str | None) -> tuple[Map, bool]:
    """The map named, else the one on the table, and whether the players see it."""
    shown = shown_map(play)
    if shown and map_id in (None, shown.id):
        return shown, True
    if map_id is None:
        raise Missing("There is no map on the table.")
    if play.seat.judge and (prepared := play.get(Map, map_id)):
        return prepared, False
    raise Missing("There is no such map on the table.")


def the_picture(play: Play, picture_id: str) -> Picture:
    picture = play.get(Picture, picture_id)
    if picture is None or picture.gone:
        raise Missing("There is no such picture in this campaign.")
    return picture


def the_actor(play: Play, subject: str) -> Actor:
    who = play.get(Actor, subject)
    if who is None or (who.secret and not play.seat.judge):
        raise Missing("There is no such character or foe at this table.")
    return who
