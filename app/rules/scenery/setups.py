"""How a map stood as play began on it, which is how an adventure's file has it."""

from copy import copy
from typing import Literal

from app.rules.common.pieces import BaseCharacter, BaseFoe
from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Piece
from app.rules.scenery.lookups import the_map
from app.rules.scenery.measuring import shown_map
from app.rules.scenery.pieces import Setup, Token, setup_id


def play_begins(play: Play) -> None:
    """On the map that is on the table. Until there are characters, all is preparation."""
    ground = shown_map(play)
    if not ground or play.get(Setup, key := setup_id(ground.id)) or not play.all(BaseCharacter):
        return
    tokens = []
    for token in play.all(Token, lambda it: it.id.startswith(f"{ground.id}-")):
        who = play.get(Piece, token.id.removeprefix(f"{ground.id}-"))
        if who and not isinstance(who, BaseCharacter):
            tokens.append(copy(token))
        if isinstance(who, BaseFoe):  # only the game's own piece can store one
            play.put(kept := f"{key}-{who.id}", play.hooks.people.kept(id=kept, foe=copy(who)))
    marks = {name: getattr(ground, name) for name in Setup.OF_THE_MAP}
    play.add(Setup(id=key, tokens=tuple(tokens), **marks))


class ForgetSetup(Command):
    """Count a played map as prepared again, so that an adventure's file has it as it stands."""

    type: Literal["forget_setup"] = "forget_setup"
    map: Id | None = None

    def resolve(self, play: Play) -> None:
        ground, _ = the_map(play, self.map)
        if not (kept := play.all(Piece, lambda it: it.id.startswith(setup_id(ground.id)))):
            raise Refusal(f"{ground.name} has not been played on, so it is saved as it stands.")
        for piece in kept:
            play.put(piece.id, None)
        play.begin(f"{ground.name} will be saved as it stands", secret=True)
