"""The judge takes a character out of the campaign, and no player can fill it."""

from app.rules.core.lens import Look
from tests.dark_trails.magic.casting import cast, caster


def test_all_that_hung_on_a_character_goes_and_undo_brings_it_back(game, mara, ada, foe):
    cy = caster(game, "lead-spitter", seat=mara)
    game.do("add_map", image=game.picture())
    game.do("place_tokens", subjects=[ada, cy], x=100, y=100)
    game.fight(15, 5)
    game.attack(foe, cy, attack=[2])
    cast(game, cy, "lead-spitter", 11)
    game.do("call", test="will", dc=10)
    connections = [game.watch("judge", Look(fighter=cy)), game.watch(mara, Look(sheet=cy))]
    before = dict(game.table.state)
    game.refuses("Only the judge", "remove_character", by=mara, subject=cy)
    game.do("remove_character", subject=cy)
    assert cy not in repr(game.table.state) and ada in game.table.state
    assert not any(connection.dismissed for connection in connections)
    game.do("undo")
    assert game.table.state == before


def test_the_fight_goes_on_when_the_side_that_is_up_is_removed(game, ada, foe):
    game.character("Bo")
    game.fight(15, 2, 10)
    game.do("remove_character", subject=ada)
    assert game.turn == game[foe].gang


def test_retiring_gives_no_free_reroll(game, mara):
    for _ in range(4):
        game.do("retire", by=mara, subject=game.do("add_character", by=mara).subject)
    game.refuses("makes no room", "add_character", by=mara)
    assert "Remove all the retired" in game.screen(drawer="folk")
    game.do("remove_retired", seat=mara)
    game.refuses("no retired", "remove_retired", seat=mara)
    game.do("add_character", by=mara)


def test_a_player_makes_40_characters_in_all_and_the_judge_makes_more(game, mara):
    for _ in range(40):
        game.edit(game.do("add_character", by=mara).subject, hp=0)
    game.refuses("40 characters", "add_character", by=mara)
    game.do("add_character", seat=mara)
