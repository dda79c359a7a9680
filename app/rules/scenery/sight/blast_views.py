"""A blast as each audience sees it."""

from dataclasses import dataclass

from app.rules.common.pieces import Actor
from app.rules.core.lens import Lens
from app.rules.scenery import blasts
from app.rules.scenery.map_views import fogged, living, spot
from app.rules.scenery.pieces import BlastCircle, Map, Shape, blast_id
from app.rules.scenery.sight import known_walls, views
from app.rules.scenery.sight.layout import Layout, cell_size, layout_of, sort_into_cells
from app.rules.scenery.sight.pieces import Wall


@dataclass(slots=True)
class Blast:
    x: float
    y: float
    radius: float
    caught: list[str]
    shape: Shape
    heading: float
    path: str  # for SVG, cut short by the walls that this audience knows of


def _known_layout(see: Lens, ground: Map) -> Layout:
    """Of only the walls and shut doors that players are sent, so an outline tells them no more."""
    drawn = known_walls.ends_in(see(views.wall_paths, ground.id)["wall"])
    shut = [door.points for door in see(views.doors, ground.id) if door.state != "open"]
    walls = frozenset(Wall("", points) for points in (*drawn, *shut))
    return Layout(cell_size(ground), sort_into_cells(walls, cell_size(ground)))


def blast(see: Lens, map_id: str) -> Blast | None:
    circle = see.get(BlastCircle, blast_id(map_id))
    found = fogged(see, map_id) if circle else None
    if found is None or circle is None or (found.covers(circle.x, circle.y) and not see.judge):
        return None
    layout = layout_of(see, found)
    caught = [
        subject
        for subject in see.ids(Actor)
        if (at := see(spot, map_id, subject)) and blasts.catches(found, layout, circle, at)
        if living(see, (subject,))
    ]
    known = _known_layout(see, found) if found.sighted and not see.judge else layout
    path = "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in blasts.outline(found, known, circle)) + "z"
    return Blast(circle.x, circle.y, circle.radius, caught, circle.shape, circle.heading, path)
