PACK = "name: Extras\nfoes: {rat: {name: Rat}}"


def _beast(game, key):
    return game.do("bring_foes", foe=key).subject


def _own_scene(game):
    game.do("keep_scene", name="Ambush")
    game.do("add_beat", scene="ambush", xp=1)
    return {"scene": "ambush"}


def _rider(game, ada):
    game.do("mount_up", subjects=[ada], horseman=True, war_trained=True)
    return {"subject": ada}


def _hand(game, ada):
    game.do("deal_poker", subjects=[ada], others=["Doc"])


def add_beat(game, mara, ada, foe):
    return _own_scene(game) | {"foes": {"foe": "jackal"}}


def add_clock(game, mara, ada, foe):
    return {"name": "Ritual", "size": 10}


def add_creatures(game, mara, ada, foe):
    return {"creatures": [{"name": "Rat"}]}


def add_pack(game, mara, ada, foe):
    return {"text": PACK}


def begin_journey(game, mara, ada, foe):
    return {"journey": "death-crawls-west"}


def bring_foes(game, mara, ada, foe):
    return {"foe": "halpern"}


def cheat_at_poker(game, mara, ada, foe):
    _hand(game, ada)
    return {"subject": ada, "die": 0}


def deal_poker(game, mara, ada, foe):
    return {"subjects": [ada, foe]}


def dismount(game, mara, ada, foe):
    return _rider(game, ada)


def draw_week(game, mara, ada, foe):
    game.do("begin_journey", journey="death-crawls-west")
    return {}


def drink(game, mara, ada, foe):
    return {"subjects": [ada]}


def dynamite(game, mara, ada, foe):
    return {"subjects": [foe]}


def end_chase(game, mara, ada, foe):
    game.do("start_chase")
    return {}


def end_poker(game, mara, ada, foe):
    _hand(game, ada)
    return {}


def expose(game, mara, ada, foe):
    return {"subjects": [ada], "to": "water"}


def fall(game, mara, ada, foe):
    return {"subjects": [ada], "feet": 10}


def throw_out(game, mara, ada, foe):
    return {"section": "scenes", "key": _own_scene(game)["scene"]}


def give_loot(game, mara, ada, foe):
    return {"subjects": [ada], "loot": {"weapons": ["thundermaker"]}}


def hit_in_chase(game, mara, ada, foe):
    game.do("start_chase")
    return {"side": "pursuer"}


def import_characters(game, mara, ada, foe):
    return {
        "characters": [{"abilities": {}, "hp": 3, "weapons": [{"name": "Awl", "damage": "d3"}]}]
    }


def keep_chart(game, mara, ada, foe):
    return {"chart": {"id": "new", "name": "Weather", "rows": ["Dry.", "Wet."]}}


def mount(game, mara, ada, foe):
    game.do("add_item", subject=ada, name="Horse, average")
    return {"subject": ada, "item": "Horse, average"}


def mount_up(game, mara, ada, foe):
    return {"subjects": [ada]}


def move_clock(game, mara, ada, foe):
    game.do("add_clock", name="Gong")
    return {"clock": max(game.table.state.values(), key=lambda piece: piece.order).id, "steps": 1}


def play_beat(game, mara, ada, foe):
    game.do("play_scene", scene="river-crossing")
    return {"beat": 0}


def take_note(game, mara, ada, foe):
    hearer = game.character("Cy")
    game.do("play_scene", scene="fort-fallow")
    game.do("play_beat", beat=0, subjects=[hearer])
    game.do("answer", question=game.view()["questions"][0]["id"], check=[5])
    return {}


def remove_beat(game, mara, ada, foe):
    return _own_scene(game) | {"beat": 0}


def remove_pack(game, mara, ada, foe):
    _own_scene(game)
    return {"pack": "own-pack"}


def ride(game, mara, ada, foe):
    return _rider(game, ada) | {"feat": "low", "check": [15]}


def roll_chart(game, mara, ada, foe):
    return {"chart": "madness", "subject": ada}


def run_chase(game, mara, ada, foe):
    game.do("start_chase")
    return {"effect": [9, 2]}


def set_fire(game, mara, ada, foe):
    return {"subjects": [foe]}


def start_blaze(game, mara, ada, foe):
    return {}


def start_chase(game, mara, ada, foe):
    return {}


def switch_special(game, mara, ada, foe):
    return {"subject": _beast(game, "halpern"), "special": "Chitin", "off": True}


def trample(game, mara, ada, foe):
    return _rider(game, ada) | {"target": foe, "attack": [15]}


def use_special(game, mara, ada, foe):
    return {"subject": _beast(game, "halpern"), "special": "Crawling vomit", "targets": [ada]}
