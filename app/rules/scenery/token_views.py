"""What the map's tools need to know about its tokens."""

from math import dist
from typing import Literal

from app.rules.common.pieces import Actor
from app.rules.core.lens import Lens
from app.rules.scenery.map_views import posse, spot, stored, waiting
from app.rules.scenery.pieces import Token, token_id
from app.rules.scenery.sight.seen import as_explored

MOST_COMPARED = 8  # of a horde, only the nearest get their odds
Blank = Literal["nobody", "under fog", "all fog"]


def size(see: Lens, map_id: str, subject: str) -> int:
    token = see.get(Token, token_id(map_id, subject)) if see(spot, map_id, subject) else None
    return token.size if token else 1


def _living(see: Lens, subject: str) -> tuple[str, str] | None:
    """Their seat and short name, or None if dead. A wound changes neither, so redraws nothing."""
    who = see.get(Actor, subject)
    return (who.seat, who.called) if who and who.alive else None


def hand(see: Lens, map_id: str, seat: str, among: tuple[str, ...]) -> list[str]:
    """Those of one seat who are yet to be set down."""
    unplaced = (subject for subject, _ in see(waiting, map_id, seat, among))
    return [subject for subject in unplaced if (who := see(_living, subject)) and who[0] == seat]


def nearest(see: Lens, map_id: str, subject: str, among: tuple[str, ...]) -> list[str]:
    """The few of the living who are closest, in the order given."""
    here = see(spot, map_id, subject)
    gaps = {
        other: dist(here, at)
        for other in among
        if here and (at := see(spot, map_id, other)) and see(_living, other)
    }
    closest = sorted(gaps, key=gaps.__getitem__)[:MOST_COMPARED]
    return [other for other in gaps if other in closest]


def _under_fog(see: Lens, map_id: str, subject: str) -> bool:
    placed = stored(see, map_id) and see.get(Token, token_id(map_id, subject))
    return bool(placed and not see(spot, map_id, subject))


def under_fog(see: Lens, map_id: str, seat: str) -> list[str]:
    """The names of a seat's characters whose tokens the judge's fog hides."""
    hidden = (see(_living, one) for one in see(posse) if see(_under_fog, map_id, one))
    return [name for owner, name in filter(None, hidden) if owner == seat]


def blank_to_players(see: Lens, map_id: str) -> Blank | None:
    """Why they would see none of it, if it were on the table."""
    ground = stored(see, map_id)
    fog = as_explored(see, ground).fog if ground else ()
    if not ground or not fog or any("." in row for row in fog):
        return None
    # Sight may not have been worked out yet for a map that is off the table.
    tokens = (see.get(Token, token_id(map_id, one)) for one in see(posse) if see(_living, one))
    placed = [token for token in tokens if token]
    if not all(ground.covers(token.x, token.y) for token in placed):
        return None
    if ground.fog and not any("." in row for row in ground.fog):
        return "all fog"
    return "under fog" if placed else "nobody"


VIEWS = (size, hand, nearest, under_fog, blank_to_players)
