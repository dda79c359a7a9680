def _at(ada, foe):
    return {"subject": ada, "target": foe, "weapon": "colt-navy"}


def _bo(game, mara):
    return game.character("Bo", mara, weapons=["tonfa"], level=1)


def _dying(game, mara):
    game.edit(bo := _bo(game, mara), hp=0)
    return bo


def _crit(game, ada, foe):
    game.edit(ada, boons=2)
    return {"entry": game.shoot(ada, foe, 20, crit=[2]).seq}


def _suffering(game, ada, condition):
    game.do("add_condition", subject=ada, condition=condition)
    return {"subject": ada, "condition": condition}


def _gun_is(game, ada, state):
    game.do("set_weapon", subject=ada, weapon="colt-navy", state=state)
    return {"subject": ada}


def _readied(game, ada, foe):
    game.fight(5, 15)
    game.do("ready", **_at(ada, foe))


def add_condition(game, mara, ada, foe):
    return {"subject": ada, "condition": "prone"}


def add_foe(game, mara, ada, foe):
    return {"name": "Rat", "ac": 9, "hp": "d4", "count": 3}


def aid(game, mara, ada, foe):
    return {"subject": ada, "target": _dying(game, mara)}


def answer(game, mara, ada, foe):
    game.do("call", test="ref")
    return {"question": game.view()["questions"][0]["id"]}


def attack(game, mara, ada, foe):
    return _at(ada, foe)


def burn_luck(game, mara, ada, foe):
    return _crit(game, ada, foe) | {"points": 1}


def call(game, mara, ada, foe):
    return {"test": "ref"}


def check(game, mara, ada, foe):
    return {"subject": ada, "test": "ref", "check": [20]}


def clean_guns(game, mara, ada, foe):
    game.shoot(ada, foe, 15)
    return {"subject": ada}


def clear_foes(game, mara, ada, foe):
    return {"all": True}


def conceal(game, mara, ada, foe):
    return _at(ada, foe) | {"check": [20]}


def contest(game, mara, ada, foe):
    return {"subject": ada, "target": foe, "test": "strength", "check": [20]}


def deal(game, mara, ada, foe):
    return {}


def edit(game, mara, ada, foe):
    return {"subject": ada, "values": {"hp": 0, "ac": 15}}


def end_adventure(game, mara, ada, foe):
    game.edit(ada, boons=2, grit=8)
    return {}


def end_fight(game, mara, ada, foe):
    game.fight(5, 15)
    return {}


def give_chips(game, mara, ada, foe):
    return {"subject": ada, "chip": "hexes"}


def grapple(game, mara, ada, foe):
    return {"subject": ada, "target": foe}


def grit_check(game, mara, ada, foe):
    return {"subject": ada, "hit_dice": 9, "check": [3]}


def guard(game, mara, ada, foe):
    return {"subject": _bo(game, mara)}


def hang_back(game, mara, ada, foe):
    game.fight(5, 15)
    return {"subject": ada}


def loose_readied(game, mara, ada, foe):
    _readied(game, ada, foe)
    while game[ada].readied:
        game.do("next_turn")
    while not game[ada].readied:  # the table looses it by itself, so take that back
        game.do("undo")
    return {}


def march(game, mara, ada, foe):
    return {"subject": _bo(game, mara)}


def morale(game, mara, ada, foe):
    return {"subject": foe}


def move_row(game, mara, ada, foe):
    return _crit(game, ada, foe) | {"rows": 1}


def name_madness(game, mara, ada, foe):
    return _suffering(game, ada, "minor-phobia") | {"name": "Snakes"}


def new_night(game, mara, ada, foe):
    game.shoot(ada, foe, 15)
    return {}


def next_turn(game, mara, ada, foe):
    game.fight(5, 15)
    return {}


def overrule(game, mara, ada, foe):
    return _crit(game, ada, foe) | {"face": 2}


def pick_up(game, mara, ada, foe):
    return _gun_is(game, ada, "dropped")


def ready(game, mara, ada, foe):
    game.fight(5, 15)
    return _at(ada, foe)


def ready_action(game, mara, ada, foe):
    game.fight(5, 15)
    game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0, spare=6)
    return {"subject": ada, "action": "reload", "weapon": "colt-navy"}


def delay(game, mara, ada, foe):
    game.fight(19, 2)
    return {"subject": ada}


def move_side(game, mara, ada, foe):
    game.fight(19, 2)
    return {"side": game.turn, "to": "later"}


def recover(game, mara, ada, foe):
    return _suffering(game, ada, "prone")


def reinforce(game, mara, ada, foe):
    return {"subject": foe}


def reload(game, mara, ada, foe):
    game.shoot(ada, foe, 15)
    return {"subject": ada, "weapon": "colt-navy"}


def remove_condition(game, mara, ada, foe):
    return _suffering(game, ada, "prone")


def repair_weapon(game, mara, ada, foe):
    return _gun_is(game, ada, "broken") | {"weapon": "colt-navy", "check": [10]}


def reroll(game, mara, ada, foe):
    return _crit(game, ada, foe)


def reroll_chart(game, mara, ada, foe):
    return _crit(game, ada, foe) | {"crit": [4]}


def resist(game, mara, ada, foe):
    return _suffering(game, ada, "minor-phobia") | {"check": [2]}


def rest(game, mara, ada, foe):
    game.edit(ada, hp=8)
    return {}


def reveal(game, mara, ada, foe):
    return {"subject": game.foe("Lurker", hidden=True)}


def roll_the_body(game, mara, ada, foe):
    bo = _dying(game, mara)
    game.do("advance_clock", length=2)
    return {"subject": bo}


def sap(game, mara, ada, foe):
    return {"subject": ada, "ability": "stamina", "points": 3}


def set_distance(game, mara, ada, foe):
    return {"feet": 30}


def set_options(game, mara, ada, foe):
    return {"values": {"folk_limit": 2}}


def set_weapon(game, mara, ada, foe):
    return {"subject": ada, "add": "club"}


def spend_boon(game, mara, ada, foe):
    _crit(game, ada, foe)
    return {"subject": ada, "use": "reshuffle"}


def start_fight(game, mara, ada, foe):
    return {}


def treat(game, mara, ada, foe):
    _suffering(game, ada, "lame")
    return {"subject": ada}


def unready(game, mara, ada, foe):
    _readied(game, ada, foe)
    return {"subject": ada}


def volley(game, mara, ada, foe):
    return {"subject": game.foe("Wolf")}


def withdraw(game, mara, ada, foe):
    game.fight(5, 15)
    return {"subject": ada}
