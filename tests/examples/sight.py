"""Walls, doors and lights."""

from tests.examples.shared import _ground

POINTS = [[640, 320], [640, 384]]


def add_wall(game, mara, ada, foe):
    return {"map": _ground(game), "points": POINTS, "kind": "low"}


def _door(game):
    return game.do("add_wall", map=_ground(game), points=POINTS, kind="door").subject


def change_wall(game, mara, ada, foe):
    return {"wall": _door(game), "state": "locked"}


def erase_walls(game, mara, ada, foe):
    return {"walls": [_door(game)]}


def open_door(game, mara, ada, foe):
    door = _door(game)
    game.do("move_token", subject=ada, x=608, y=352)
    return {"wall": door, "open": True}


def forget_ground(game, mara, ada, foe):
    _door(game)
    for x in (608, 672):
        game.do("move_token", subject=ada, x=x, y=352)
    return {}


def add_lamp(game, mara, ada, foe):
    return {"map": _ground(game), "x": 200, "y": 200}


def remove_lamp(game, mara, ada, foe):
    return {"lamp": game.do("add_lamp", **add_lamp(game, mara, ada, foe)).subject}


def set_light(game, mara, ada, foe):
    return {"subject": ada, "lantern": 0 if game[ada].lantern else 30}
