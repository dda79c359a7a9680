def _fight(game):
    game.do("start_fight")
    return {}


def _missed(game, ada, foe):
    return {"entry": game.attack(ada, foe, attack=[90]).seq}


def _traumatised(game, ada):
    return {"entry": game.stress(ada, "0/51", madness=[2], effect=[3]).seq}


def _feverish(game, ada):
    game.do("add_condition", subject=ada, name="Fever", bonus=-20)
    return {"subject": ada, "name": "Fever"}


def _draft(game, steps):
    """A character in the making, so many steps along."""
    who = game.do("begin_character", creation=[3] * 19).subject
    way = [
        ("set_scores", {"characteristics": dict(game[who].rolled)}),
        ("choose_profession", {"profession": "custom"}),
        ("spend_points", {"spread": True}),
        ("spend_points", {"spread": True}),
        ("finish_character", {}),
    ]
    for kind, fields in way[:steps]:
        game.do(kind, subject=who, **fields)
    return {"subject": who} | way[steps][1]


def add_condition(game, mara, ada, foe):
    return {"subject": ada, "name": "Fever", "bonus": -20}


def add_creature(game, mara, ada, foe):
    return {"creature": "occulis", "rolled": True}


def add_foe(game, mara, ada, foe):
    return {"name": "Rat", "hp": 4, "count": 3}


def answer(game, mara, ada, foe):
    game.do("call", test="stress")
    return {"question": game.view()["questions"][0]["id"]}


def ask_help(game, mara, ada, foe):
    return {"subject": ada, "test": "climb"}


def attack(game, mara, ada, foe):
    return {"subject": ada, "target": foe, "weapon": "short-sword", "attack": [30]}


def award_qi(game, mara, ada, foe):
    return {"subject": ada, "points": 3}


def begin_character(game, mara, ada, foe):
    return {}


def call(game, mara, ada, foe):
    return {"test": "stress"}


def call_experience(game, mara, ada, foe):
    game.check(ada, "sword", 30)
    return {}


def cast(game, mara, ada, foe):
    game.do("set_spell", subject=ada, name="Heal")
    return {"subject": ada, "power": "Heal", "points": 3}


def check(game, mara, ada, foe):
    return {"subject": ada, "test": "climb", "check": [6]}


def choose_profession(game, mara, ada, foe):
    return _draft(game, 1)


def clear_foes(game, mara, ada, foe):
    return {"subjects": [foe]}


def contest(game, mara, ada, foe):
    return {"subject": ada, "test": "sword", "against": 10, "check": [6, 90]}


def count_shots(game, mara, ada, foe):
    game.do("equip", subject=ada, take="bow")
    return {"subject": ada, "weapon": "bow", "shots": 12}


def counsel(game, mara, ada, foe):
    _traumatised(game, ada)
    game.wait_out(27, "hours", safe=True)
    doctor = game.character("Doc", skills={"psychology": 60})
    return {"subject": doctor, "target": ada, "check": [30]}


def cure(game, mara, ada, foe):
    return _feverish(game, ada) | {"points": 7}


def disorder_check(game, mara, ada, foe):
    return {"subject": ada, "check": [90]}


def edit(game, mara, ada, foe):
    return {"subject": ada, "values": {"hp": 3}}


def end_fight(game, mara, ada, foe):
    return _fight(game)


def equip(game, mara, ada, foe):
    return {"subject": ada, "take": "shield"}


def eye_ray(game, mara, ada, foe):
    return {"subject": game.creature("occulis"), "power": "blast", "target": ada, "attack": [30]}


def finish_character(game, mara, ada, foe):
    return _draft(game, 4)


def first_aid(game, mara, ada, foe):
    game.do("hurt", subject=ada, amount=2)
    return {"subject": ada, "target": ada, "check": [20]}


def help(game, mara, ada, foe):
    game.do("ask_help", subject=ada, test="climb")
    return {"subject": game.character("Bo"), "target": ada, "test": "str", "check": [20]}


def hold(game, mara, ada, foe):
    return _fight(game) | {"subject": ada}


def improve(game, mara, ada, foe):
    game.do("call_experience", subjects=[ada], skill="sword")
    return {"subject": ada}


def move_row(game, mara, ada, foe):
    return _traumatised(game, ada) | {"rows": 1}


def new_round(game, mara, ada, foe):
    return _fight(game)


def next_turn(game, mara, ada, foe):
    return _fight(game)


def overrule(game, mara, ada, foe):
    return _missed(game, ada, foe) | {"face": 30}


def rally(game, mara, ada, foe):
    _traumatised(game, ada)
    return {"subject": ada, "check": [20]}


def refill_qi(game, mara, ada, foe):
    game.do("spend_qi", subject=ada, points=3)
    return {}


def remove_condition(game, mara, ada, foe):
    return _feverish(game, ada)


def reroll(game, mara, ada, foe):
    return _missed(game, ada, foe)


def reroll_chart(game, mara, ada, foe):
    return _traumatised(game, ada) | {"madness": [5]}


def resist(game, mara, ada, foe):
    return {"subject": ada, "characteristic": "pow", "target": foe}


def restore_sanity(game, mara, ada, foe):
    game.do("sanity_check", subject=ada, loss="0/4", check=[90])
    return {"subject": ada}


def rule(game, mara, ada, foe):
    game.attack(ada, foe, attack=[100])
    return {"question": game.view()["for_the_judge"][0]["id"], "choice": "breaks"}


def sanity_check(game, mara, ada, foe):
    return {"subject": ada, "loss": "1/1D6"}


def set_expert(game, mara, ada, foe):
    return {"subject": ada, "skill": "sword", "name": "Duelling"}


def set_ley(game, mara, ada, foe):
    return {"ley": "yang"}


def set_options(game, mara, ada, foe):
    return {"values": {"most_helpers": 2}}


def set_scores(game, mara, ada, foe):
    return _draft(game, 0)


def set_skill(game, mara, ada, foe):
    return {"subject": ada, "name": "Climb", "percent": 70}


def set_spell(game, mara, ada, foe):
    return {"subject": ada, "name": "Heal"}


def spend_points(game, mara, ada, foe):
    return _draft(game, 2)


def spend_qi(game, mara, ada, foe):
    return {"subject": ada, "points": 3}


def start_fight(game, mara, ada, foe):
    return {}


def step_back(game, mara, ada, foe):
    return {"subject": _draft(game, 1)["subject"]}


def stress_check(game, mara, ada, foe):
    return {"subject": ada, "loss": "1/1D6"}


def transform(game, mara, ada, foe):
    return {"subject": game.creature("rhknaus"), "target": ada}


def treat(game, mara, ada, foe):
    _traumatised(game, ada)
    return {"subject": ada}


def volley(game, mara, ada, foe):
    return {"subject": game.foe("Wolf", count=3), "attack": [30]}


def set_distance(game, mara, ada, foe):
    return {"metres": 20}


def ready(game, mara, ada, foe):
    game.foe("Stalker", characteristics={"dex": 21})
    return _fight(game) | {"subject": ada, "target": foe, "weapon": "short-sword"}


def ready_first_aid(game, mara, ada, foe):
    game.do("hurt", subject=ada, amount=2)
    return {"subject": ready(game, mara, ada, foe)["subject"], "target": ada}


def unready(game, mara, ada, foe):
    game.do("ready", **ready(game, mara, ada, foe))
    return {"subject": ada}


def loose_readied(game, mara, ada, foe):
    game.do("ready", **ready(game, mara, ada, foe))
    while game[ada].readied:
        game.do("next_turn")
    while not game[ada].readied:  # the table looses it by itself, so take that back
        game.do("undo")
    return {}


def roll_chart(game, mara, ada, foe):
    game.do("add_thing", kind="charts", name="Weather")
    return {"chart": "weather"}


def new_night(game, mara, ada, foe):
    return {}


def give(game, mara, ada, foe):
    game.do("describe", subject=ada, gear="Rope")
    return {"subject": ada, "item": "Rope", "to": game.character("Bo")}


def buy(game, mara, ada, foe):
    game.do("fund", dollars=20)
    return {"subject": ada, "item": "Rifle", "dollars": 20, "fund": True}
