"""Every command of every game has an example that works, and that undo takes back."""

from contextlib import closing, suppress

import pytest

from app.rules.adventures.commands import PrepCommand
from app.rules.core.refusal import Refusal
from app.rules.games import GAMES
from app.table.codec import codec_for
from tests.brp.party import Party
from tests.driver import Driver, notes
from tests.examples import example
from tests.wording import programmers_text

DRIVERS = {"dark-trails": Driver, "brp": Party}
TALK = {"roll", "say", "decline"}


def unrevised(state):
    return {key: vars(piece) | {"revision": 0} for key, piece in state.items()}


@pytest.mark.parametrize(
    ("system", "kind"), [(system, kind) for system in GAMES for kind in codec_for(system).kinds]
)
def test_every_command_works_and_can_be_undone_even_after_a_restart(campaigns, system, kind):
    with closing(DRIVERS[system](campaigns, 1)) as game:
        mara = game.join("Mara")
        fields = example(game, kind, mara, game.character("Ada", mara), game.foe())
        before = dict(game.table.state)
        entry = game.do(kind, **fields)
        assert not programmers_text(f"{entry.text} {entry.deed} {notes(entry)}")
        changes = kind not in TALK and (system, kind) not in (
            ("brp", "new_night"),
            ("brp", "resist"),
            ("brp", "roll_chart"),
        )
        assert (game.table.state != before) == changes
        if issubclass(game.table.codec.kinds[kind], PrepCommand):
            if kind != "undo_prep":
                after = dict(game.table.state)
                for command, state in (("undo_prep", before), ("redo_prep", after)):
                    game.do(command)
                    assert unrevised(game.table.state) == unrevised(state)
        elif changes and game.table.codec.kinds[kind].undoable:
            game.reopen()
            while game.do("undo").undoes != entry.seq:  # the turn may have passed by itself
                pass
            assert game.table.state == before


@pytest.mark.parametrize(
    ("system", "kind"), [(system, kind) for system in GAMES for kind in codec_for(system).kinds]
)
def test_every_command_is_done_or_refused_while_the_player_sits_out(campaigns, system, kind):
    with closing(DRIVERS[system](campaigns, 1)) as game:
        mara = game.join("Mara")
        fields = example(game, kind, mara, game.character("Ada", mara), game.foe())
        with suppress(Refusal):  # some examples begin by sitting them out
            game.do("sit_out", seat=mara)
        before = dict(game.table.state)
        try:
            assert game.do(kind, **fields).text
        except Refusal:
            assert game.table.state == before
