"""Lining up an attack or First Aid while waiting, to go off on the character's turn."""

from typing import Literal

from pydantic import TypeAdapter

from app.rules.brp.calc.turns import up_now
from app.rules.brp.commands.combat import Attack
from app.rules.brp.commands.wounds import FirstAid
from app.rules.brp.engine import rolls
from app.rules.brp.model.pieces import Character, Fighter, Options, Scene
from app.rules.core.command import Act, Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import try_out
from app.rules.core.state import Seat

READIED: TypeAdapter[Attack | FirstAid] = TypeAdapter(Attack | FirstAid)


def _line_up(play: Play, command: Attack | FirstAid, verb: str) -> None:
    who, target = rolls.character(play, command.subject), rolls.living(play, command.target)
    if not play.one(Scene).fighting:
        raise Refusal("There is no turn to wait for outside a fight.")
    try_out(play, command, play.seat)
    who.readied = command.model_dump_json(exclude={"id", "table"})
    rolls.begin_deed(play, who, f"{who.called} gets ready to {verb} {target.called}", target)
    play.actors.remove(who.id)  # they have yet to act, so an open offer stands


class Ready(Attack):
    """Line up an attack, to be made when the character's turn comes."""

    type: Literal["ready"] = "ready"  # type: ignore[assignment]

    def resolve(self, play: Play) -> None:
        attack = Attack.model_validate(self.model_dump(exclude={"type", "table"}))
        _line_up(play, attack, "attack")


class ReadyFirstAid(Act):
    """Line up First Aid, to be given when the character's turn comes."""

    type: Literal["ready_first_aid"] = "ready_first_aid"
    target: Id
    gives_way = True

    def resolve(self, play: Play) -> None:
        _line_up(play, FirstAid(subject=self.subject, target=self.target), "give First Aid to")


class Unready(Act):
    """Call off a readied action."""

    type: Literal["unready"] = "unready"
    gives_way = True

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        who.readied = ""
        play.begin(f"{who.called} thinks again", who)


class LooseReadied(Command):
    """Take the action that the character who is up has lined up."""

    type: Literal["loose_readied"] = "loose_readied"
    gives_way = True

    def resolve(self, play: Play) -> None:
        up = up_now(play.all(Fighter), play.one(Options), play.one(Scene).clock)
        who = play.get(Character, play.recall("up", up.id if up else ""))
        if who is None or not who.readied:
            raise Refusal("Nobody has an action lined up.")
        command, who.readied = READIED.validate_json(who.readied), ""
        try:
            try_out(play, command, Seat(id=who.seat, name=""))
        except Refusal:
            play.begin(f"{who.called} has to choose again", who)
        else:
            command.resolve(play)
