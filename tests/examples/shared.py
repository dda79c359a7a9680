"""The commands that are sent alike in every game."""

from app.rules.scenery.pieces import OnTable

STROKE = [[100, 100], [300, 200], [500, 150]]


def _ground(game):
    """The map on the table, or else a new one."""
    on_table = game.table.state.get(OnTable.id)
    return on_table.map if on_table else game.do("add_map").subject


def _placed(game, ada):
    game.do("move_token", map=_ground(game), subject=ada, x=100, y=100)
    return {"subject": ada}


def _held_up(game):
    game.do("show_handout", image=(image := game.picture()))
    return {"image": image}


def add_character(game, mara, ada, foe):
    return {}


def add_map(game, mara, ada, foe):
    return {"image": game.picture(), "fog": True}


def advance_clock(game, mara, ada, foe):
    return {}


def brush_fog(game, mara, ada, foe):
    return {"map": _ground(game), "points": STROKE, "cover": True}


def change_map(game, mara, ada, foe):
    return {"map": _ground(game), "columns": 40}


def change_seat(game, mara, ada, foe):
    return {"seat": mara, "name": "Marabel"}


def decline(game, mara, ada, foe):
    return {"subjects": [ada]}


def delete_note(game, mara, ada, foe):
    return {"note": game.do("write_note", title="Clues", shared=True).subject}


def describe(game, mara, ada, foe):
    return {"subject": ada, "name": "Adelaide"}


def draw_line(game, mara, ada, foe):
    return {"map": _ground(game), "points": STROKE}


def erase_lines(game, mara, ada, foe):
    game.do("draw_line", map=_ground(game), points=STROKE)
    return {}


def give_character(game, mara, ada, foe):
    return {"subject": ada, "seat": "judge"}


def heal(game, mara, ada, foe):
    game.do("hurt", subject=ada, amount=2)
    return {"subject": ada, "amount": "2d6+6"}


def hurt(game, mara, ada, foe):
    return {"subject": ada, "amount": "2d6+6"}


def line(game, mara, ada, foe):
    return {"text": "ada -3"}


def mark_blast(game, mara, ada, foe):
    _placed(game, ada)
    return {"x": 100, "y": 100, "radius": 20}


def move_token(game, mara, ada, foe):
    return _placed(game, ada) | {"x": 400, "y": 300}


def name_picture(game, mara, ada, foe):
    return {"image": game.picture(), "name": "Wanted"}


def place_tokens(game, mara, ada, foe):
    return {"map": _ground(game), "subjects": [ada, foe], "x": 100, "y": 100}


def put_away(game, mara, ada, foe):
    _held_up(game)
    return {}


def remove_map(game, mara, ada, foe):
    _placed(game, ada)
    return {"map": _ground(game)}


def remove_token(game, mara, ada, foe):
    return _placed(game, ada)


def remove_character(game, mara, ada, foe):
    return {"subject": ada}


def roll(game, mara, ada, foe):
    return {"expression": "2d6+1"}


def say(game, mara, ada, foe):
    return {"text": "I find [[2d6]] dollars."}


def set_fog(game, mara, ada, foe):
    return {"map": _ground(game), "cover": True}


def set_portrait(game, mara, ada, foe):
    return {"subjects": [ada], "image": game.picture()}


def show_handout(game, mara, ada, foe):
    return {"image": game.picture()}


def show_map(game, mara, ada, foe):
    _ground(game)
    return {"map": game.do("add_map", show=False).subject}


def show_qr(game, mara, ada, foe):
    game.do("show_qr", on=True)
    return {"on": False}


def undo(game, mara, ada, foe):
    game.do("hurt", subject=ada, amount=1)
    return {}


def withdraw_handout(game, mara, ada, foe):
    return _held_up(game)


def write_note(game, mara, ada, foe):
    return {"title": "Clues", "text": "The *well* is dry.", "shared": True}
