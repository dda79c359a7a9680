"""Giving a new map the walls and lamps that came with its picture."""

from dataclasses import replace

from app.rules.core.play import Play
from app.rules.scenery.pieces import Map
from app.rules.scenery.sight.lights import hang
from app.rules.scenery.sight.pieces import FloorPlan
from app.rules.scenery.sight.walls import build, require_room


def follow_plan(play: Play, ground: Map, plan: FloorPlan, square: float) -> None:
    """`square` is the side of the file's own squares, in pixels."""
    require_room(plan.stretches, "Export it with fewer, or make the map without its walls.")
    stem = play.new_id()
    build(play, ground, [replace(wall, id=f"{stem}-{n}") for n, wall in enumerate(plan.walls)])
    scale = square / ground.square * ground.scale
    lamps = [
        replace(lamp, id=f"{stem}-lamp-{n}", radius=min(100_000, max(0.1, lamp.radius * scale)))
        for n, lamp in enumerate(plan.lamps)
    ]
    if lamps:
        hang(play, ground, lamps)
    ground.dark = plan.dark
