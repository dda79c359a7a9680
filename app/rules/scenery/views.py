"""The scenery's views: `see.scenery` in templates, and its share of the API's view."""

from dataclasses import asdict
from typing import Any

from app.rules.core.game import Lens, views_in
from app.rules.core.state import Actor
from app.rules.scenery import map_views, paper_views
from app.rules.scenery.pieces import Map

VIEWS = views_in(map_views, paper_views)


def _map(see: Lens, ground: map_views.Ground) -> dict[str, Any]:
    spots = {subject: see(map_views.spot, ground.id, subject) for subject in see.ids(Actor)}
    stored = see.get(Map, ground.id)
    assert stored
    return asdict(ground) | {
        "tokens": [{"subject": who, "x": at[0], "y": at[1]} for who, at in spots.items() if at],
        "fog": stored.fog,
        "patch": stored.patch,
        "lines": [{"colour": c, "path": path} for c, path in see(map_views.lines, ground.id)],
        "blast": see(map_views.blast, ground.id),
    }


def api_view(see: Lens, seat: str) -> dict[str, Any]:
    faces = {subject: see(paper_views.portrait, subject) for subject in see.ids(Actor)}
    return {
        "maps": [_map(see, ground) for ground in see(map_views.maps)],
        "images": see(paper_views.pictures, seat),
        "portraits": {subject: image for subject, image in faces.items() if image},
        "notes": see(paper_views.notes, seat),
    }
