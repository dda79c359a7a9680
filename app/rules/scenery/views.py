"""The scenery's views: `see.scenery` in templates, and its share of the API's view."""

from dataclasses import asdict
from typing import Any

from app.rules.common.pieces import Actor
from app.rules.core.lens import Lens
from app.rules.scenery import handout_views, map_views, token_views
from app.rules.scenery.sight import aiming, blast_views
from app.rules.scenery.sight import views as sight_views

VIEWS = (
    map_views.on_table, map_views.ground, map_views.maps, map_views.map_in_view, map_views.tiles,
    map_views.fog, map_views.frame, map_views.spot, map_views.waiting, map_views.living,
    map_views.lines, blast_views.blast, *sight_views.VIEWS, *token_views.VIEWS, *aiming.VIEWS,
    handout_views.pictures, handout_views.held_up, handout_views.holding_up, handout_views.portrait,
    handout_views.portrayed_by, handout_views.portrait_choices,
    handout_views.fetchable, handout_views.qr_on, handout_views.qr_for_judge,
    handout_views.notes,
)  # fmt: skip


def _map(see: Lens, ground: map_views.Ground) -> dict[str, Any]:
    spots = {subject: see(map_views.spot, ground.id, subject) for subject in see.ids(Actor)}
    stored = map_views.fogged(see, ground.id)
    assert stored
    return asdict(ground) | {
        "tokens": [
            {"subject": who, "x": at[0], "y": at[1], "size": see(token_views.size, ground.id, who)}
            for who, at in spots.items()
            if at
        ],
        "fog": stored.fog,
        "patch": stored.patch,
        "lines": [{"colour": c, "path": path} for c, path in see(map_views.lines, ground.id)],
        "blast": see(blast_views.blast, ground.id),
        "shade": see(sight_views.shade, ground.id)[1],
        "wall_paths": see(sight_views.wall_paths, ground.id),
        "doors": see(sight_views.doors, ground.id),
        "walls": see(sight_views.walls, ground.id),
        "lamps": see(sight_views.lamps, ground.id),
    }


def api_view(see: Lens, seat: str) -> dict[str, Any]:
    faces = {subject: see(handout_views.portrait, subject) for subject in see.ids(Actor)}
    return {
        "maps": [_map(see, ground) for ground in see(map_views.maps)],
        "images": see(handout_views.pictures, seat),
        "portraits": {subject: image for subject, image in faces.items() if image},
        "notes": see(handout_views.notes, seat),
    }
