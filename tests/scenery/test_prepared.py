"""What the judge has only prepared is nobody's character, and no refusal tells of it."""


def test_naming_a_prepared_map_picture_or_note_as_a_character_tells_nothing(game, mara):
    ground = game.do("add_map", name="The lair", show=False).subject
    note = game.do("write_note", title="Plans").subject
    for secret in (ground, note, game.picture(), "never-was"):
        game.refuses("^There is no such character", "check", by=mara, subject=secret, test="ref")
