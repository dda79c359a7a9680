"""Who is at the table, the fund and the wagon, in every game."""


def sit_out(game, mara, ada, foe):
    return {"seat": mara}


def add_seat(game, mara, ada, foe):
    return {"name": "Omar"}


def fund(game, mara, ada, foe):
    return {"dollars": "41.50", "why": "A bounty"}


def spend_fund(game, mara, ada, foe):
    game.do("fund", dollars=5)
    return {"dollars": 2, "why": "Stabling"}


def pay_in(game, mara, ada, foe):
    game.edit(ada, dollars=3)
    return {"subject": ada, "dollars": 2}


def draw_out(game, mara, ada, foe):
    game.do("fund", dollars=5)
    return {"subject": ada, "dollars": 2}


def share_out(game, mara, ada, foe):
    game.do("fund", dollars=50)
    return {}


def stock_wagon(game, mara, ada, foe):
    return {"item": "Rope"}


def unstow(game, mara, ada, foe):
    game.do("stock_wagon", item="Rope")
    return {"subject": ada, "item": "Rope"}


def stow(game, mara, ada, foe):
    game.do("unstow", **(rope := unstow(game, mara, ada, foe)))
    return rope


def days_in_town(game, mara, ada, foe):
    if game["scene"].fighting:
        game.do("end_fight")
    return {"days": 2, "lodging": "0.50", "short": "owe"}
