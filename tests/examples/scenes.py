"""The scenes' commands, in either game."""

TEXT = "> Every shutter is closed.\n\nThe porch gives way: [[1d6]]."


def _written(game):
    game.do("add_thing", kind="scenes", name="Main Street", value={"text": TEXT})
    return "main-street"


def keep_scene(game, mara, ada, foe):
    return {"name": "Ambush", "text": TEXT}


def play_scene(game, mara, ada, foe):
    return {"scene": "worm-attack" if game.table.game.id == "dark-trails" else _written(game)}


def show_passage(game, mara, ada, foe):
    game.do("play_scene", scene=_written(game))
    return {"passage": 0}


def close_scene(game, mara, ada, foe):
    game.do("show_passage", **show_passage(game, mara, ada, foe))
    return {}
