"""A restart neither opens nor closes an offer."""


def test_an_offer_that_closed_when_its_target_hid_stays_closed(game, ada, foe):
    game.attack(ada, foe, attack=[90])
    game.edit(foe, hidden=True)
    game.edit(foe, hidden=False)
    assert not game.offers
    game.reopen()
    assert not game.offers


def test_an_offer_stays_open_however_much_was_said_since(game, ada, foe):
    game.attack(ada, foe, attack=[90])
    for _ in range(70):
        game.do("say", text="Well?")
    game.reopen()
    assert game.offers == {ada}
    game.edit(foe, hidden=True)
    game.do("undo")
    assert game.offers == {ada}
