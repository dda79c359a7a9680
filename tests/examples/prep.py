"""Examples of Prep's commands, which both games have."""

from app.rules.adventures.pieces import Adventure
from app.rules.core.state import every


def _adventure(game):
    return game.do("add_adventure", name="Dry Bones").subject


def _item(game, name="A brass key"):
    return game.do("add_thing", kind="items", name=name).subject


def add_adventure(game, mara, ada, foe):
    for old in every(game.table.state, Adventure)[5:]:  # a campaign holds only so many
        game.do("remove_adventure", adventure=old.id, anyway=True)
    return {"name": "Dry Bones"}


def rename_adventure(game, mara, ada, foe):
    return {"adventure": _adventure(game), "name": "Wet Bones"}


def remove_adventure(game, mara, ada, foe):
    return {"adventure": _adventure(game)}


def add_thing(game, mara, ada, foe):
    return {"kind": "creatures", "name": "Dust wolf"}


def add_things(game, mara, ada, foe):
    things = [("people", "Sexton Pruitt"), ("items", "A shovel")]
    return {"things": [{"kind": kind, "value": {"name": name}} for kind, name in things]}


def add_adventures(game, mara, ada, foe):
    return {"items": [{"name": "Dry Bones", "scenes": [{"name": "The Well", "text": "> Dust."}]}]}


def save_thing(game, mara, ada, foe):
    return {"thing": _item(game), "revision": 1, "value": {"text": "It opens the vestry."}}


def move_thing(game, mara, ada, foe):
    return {"before": _item(game), "thing": _item(game, "A shovel")}


def copy_thing(game, mara, ada, foe):
    return {"kind": "items", "key": game[_item(game)].key}


def remove_thing(game, mara, ada, foe):
    return {"thing": _item(game)}


def undo_prep(game, mara, ada, foe):
    _item(game)
    return {}


def redo_prep(game, mara, ada, foe):
    _item(game)
    game.do("undo_prep")
    return {}


def change_chapter(game, mara, ada, foe):
    home = _adventure(game)
    game.do("add_thing", kind="scenes", name="Noon", value={"chapter": "Town"}, adventure=home)
    return {"adventure": home, "chapter": "Town", "name": "Mercy Flats"}


def add_scenery(game, mara, ada, foe):
    return {"adventure": _adventure(game), "image": game.picture()}


def remove_scenery(game, mara, ada, foe):
    added = add_scenery(game, mara, ada, foe)
    game.do("add_scenery", **added)
    return {"adventure": added["adventure"], "piece": added["image"]}


def update_foes(game, mara, ada, foe):
    made = game.do(
        "add_thing",
        kind="creatures",
        name=game[foe].kind,
        value={"spells": ["Pox"]} if game.table.game.id == "brp" else {"ac": 17},
    )
    return {"foe": game[made.subject].key}
