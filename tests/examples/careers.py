def _of_class(game, class_id):
    return game.character("Cy", **{"class": class_id})


def add_item(game, mara, ada, foe):
    return {"subject": ada, "name": "A gold tooth"}


def award_xp(game, mara, ada, foe):
    return {"points": 2}


def buy(game, mara, ada, foe):
    return {"subject": ada, "item": "soap"}


def draw(game, mara, ada, foe):
    return {"subject": ada, "weapon": "unarmed"}


def end_night(game, mara, ada, foe):
    return {"funnel_over": True, "paths": {ada: 1}, "deeds": [ada]}


def feat(game, mara, ada, foe):
    return {"subject": _of_class(game, "sin-eater"), "feat": "soul-sense"}


def apply_poultice(game, mara, ada, foe):
    game.do("add_item", subject=ada, name="Poultice that heals d2 ($0.50 each)")
    return {"subject": ada, "target": ada}


def give(game, mara, ada, foe):
    return {"subject": ada, "to": game.character("Bo"), "weapon": "colt-navy"}


def pass_gear(game, mara, ada, foe):
    return {"subject": ada, "to": game.character("Bo")}


def keep_move(game, mara, ada, foe):
    slam = {"stunt": "Body slam", "attack": [20], "class_die": [3], "crit": [1]}
    return {"entry": game.attack(_of_class(game, "luchador"), foe, "unarmed", **slam).seq}


def level_up(game, mara, ada, foe):
    return {"subject": ada, "class": "gunslinger"}


def swap_signature(game, mara, ada, foe):
    return {"subject": _of_class(game, "gambler"), "weapons": ["sap"]}


def pick_save(game, mara, ada, foe):
    return {"subject": game.character("Bo", birth_sign=22, luck=13), "save": "will"}


def reroll_sign(game, mara, ada, foe):
    return {"subject": game.character("Bo", birth_sign=16, luck=13), "creation": [2]}


def remove_retired(game, mara, ada, foe):
    game.do("retire", subject=ada)
    return {"seat": mara}


def retire(game, mara, ada, foe):
    return {"subject": ada}
