"""Ready grounds, and tokens' sizes and formations."""


def add_ground(game, mara, ada, foe):
    return {"ground": "street"}


def _placed(game, *subjects):
    ground = game.do("add_map").subject
    game.do("place_tokens", map=ground, subjects=subjects, x=300, y=300)
    return ground


def move_tokens(game, mara, ada, foe):
    return {"map": _placed(game, ada, foe), "subjects": [ada, foe], "x": 600, "y": 600}


def size_token(game, mara, ada, foe):
    return {"map": _placed(game, foe), "subject": foe, "size": 2}


def forget_setup(game, mara, ada, foe):
    return {"map": _placed(game, foe, ada)}
