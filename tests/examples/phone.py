"""The commands of a player's phone that are sent alike in every game."""


def try_something(game, mara, ada, foe):
    test = "dex" if game.table.game.id == "brp" else "agility"
    return {"subject": ada, "words": "Swing from the lamp", "test": test}


def rule_on_attempt(game, mara, ada, foe):
    game.do("try_something", **try_something(game, mara, ada, foe))
    return {"subject": ada, "verdict": "works"}


def move(game, mara, ada, foe):
    game.do("set_distance", **{"metres" if game.table.game.id == "brp" else "feet": 60})
    return {"subject": ada, "target": foe, "way": "in"}
