def add_levels(game, mara, ada, foe):
    return {"class": "gambler", "items": [{"level": 3, "attack": 3}]}


def set_level(game, mara, ada, foe):
    return {"class": "calavera", "row": {"level": 3, "title": "Pallbearer"}}


def extend_levels(game, mara, ada, foe):
    known = game.do("add_levels", name="Dowser", items=[{"level": 1}]).subject
    return {"class": game[known].key}


def set_thresholds(game, mara, ada, foe):
    return {"class": "luchador", "xp": {2: 40}}
