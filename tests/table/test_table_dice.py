"""Dice and cards that were thrown on a real table."""

from tests.driver import notes


def test_table_dice_are_refused_while_they_are_off(game):
    game.do("set_options", values={"table_dice": False})
    game.refuses("Table dice are off", "roll", expression="d6", free=[6])
    game.refuses("Table dice are off", "line", text="d6", free=[6])


def test_faces_are_used_in_order_and_the_server_throws_the_rest(game):
    entry = game.do("roll", expression="3d6", free=[6, 2], damage=[99])
    assert [die.face for die in entry.rolls[0].dice][:2] == [6, 2]
    assert (len(entry.rolls[0].dice), entry.table_dice) == (3, True)
    assert not game.do("roll", expression="d6").table_dice


def test_an_impossible_face_or_card_is_refused_before_the_server_has_drawn(game, ada, foe):
    shot = {"subject": ada, "target": foe, "weapon": "colt-navy"}
    game.refuses("d20, which has no 21", "attack", **shot, cards=["5H"], attack=[21])
    game.shoot(ada, foe, 5)
    game.refuses("5H is already out", "attack", **shot, cards=["5H"])


def test_once_the_server_has_drawn_it_throws_an_impossible_face_itself(game, ada):
    entry = game.attack(ada, game.foe(ac=1), attack=[15], cards=["5H"], damage=[8])
    assert "drew instead" not in notes(entry)
    entry = game.do("add_character", creation=[7])  # the server picks the name first
    assert "no 7, so the server drew instead" in notes(entry)
