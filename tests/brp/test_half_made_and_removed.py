"""Screens around a character who is not yet at the table, or has left it."""

from app.rules.core.lens import Look
from app.rules.scenery.pieces import Token, token_id


def test_a_character_still_being_made_can_have_no_token(game, mara):
    game.do("add_map")
    draft = game.do("begin_character", by=mara).subject
    game.refuses("no such character", "move_token", by=mara, subject=draft, x=100, y=100)
    game.refuses("no such character", "place_tokens", subjects=[draft], x=100, y=100)
    game.refuses("no such character", "set_portrait", subjects=[draft], image=game.picture())


def test_a_blast_passes_over_the_stored_token_of_a_character_still_being_made(game, mara, ada):
    ground, draft = game.do("add_map").subject, game.do("begin_character", by=mara).subject
    token = Token(id=token_id(ground, draft), x=96, y=96)
    game.wait(game.table.arrange("token", lambda play: (play.add(token), play.begin("Placed"))))
    game.do("move_token", subject=ada, x=100, y=100)
    assert game.do("mark_blast", x=100, y=100, radius=5).text.endswith("would catch Ada.")
    game.reopen()
    assert "Caught in 5 ft:</b>\nAda</p>" in game.watch(mara, Look(tab="map")).outbox[0]


def test_removing_a_character_closes_their_offer_on_the_players_screen(game, mara, ada, foe):
    phone = game.watch(mara, Look())
    game.attack(ada, foe, attack=[90])
    assert "Qi to reroll" in phone.page.whole()
    game.do("remove_character", subject=ada)
    assert not game.offers and not phone.dismissed
    assert "Qi to reroll" not in phone.page.whole() and "Let it stand" not in phone.page.whole()
