"""The commands about people, which are sent alike in every game."""


def _person(game):
    return {"person": game.do("add_person", name="Tansy Orr").subject}


def _hired(game):
    game.do("hire", **(person := _person(game)))
    return person


def somebody_new(game, mara, ada, foe):
    return {}


def add_person(game, mara, ada, foe):
    return {"name": "Lem Haskett", "trade": "Deputy", "want": "The posse gone by sundown"}


def bring_person(game, mara, ada, foe):
    game.do("change_person", here=False, **(person := _person(game)))
    return person


def change_person(game, mara, ada, foe):
    return _person(game) | {"attitude": "friendly", "voice": "Low and quick"}


def forget_person(game, mara, ada, foe):
    return _person(game)


def set_numbers(game, mara, ada, foe):
    return _person(game) | {"creature": "Sheriff", "numbers": {"hp": 20}}


def draw_on(game, mara, ada, foe):
    return _person(game)


def foe_yields(game, mara, ada, foe):
    return {"subject": game.foe("Rustler")}


def hire(game, mara, ada, foe):
    return _person(game) | {"wage": "1.50"}


def dismiss(game, mara, ada, foe):
    return _hired(game)


def hireling_morale(game, mara, ada, foe):
    return _hired(game)
