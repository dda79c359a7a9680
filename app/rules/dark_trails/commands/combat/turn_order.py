"""Changing who goes first. The book has no rule for it in a fight, so a side moves one place."""

from dataclasses import replace
from typing import Literal

from app.rules.core.command import Act, Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.dark_trails.calc.acting import still_to_act
from app.rules.dark_trails.engine.initiative import members, side_name
from app.rules.dark_trails.engine.time import clock, passing
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.scene import Scene


class Delay(Act):
    """On its own turn, the subject's side lets the next go first, for the rest of the fight."""

    type: Literal["delay"] = "delay"

    def resolve(self, play: Play) -> None:
        who, scene = play.find(Fighter, self.subject), play.one(Scene)
        if scene.turn != who.side:
            raise Refusal("A side can delay only on its own turn.")
        if not any(still_to_act(one, scene.clock) for one in members(play, who.side)):
            raise Refusal("Nobody on that side has an action left to delay.")
        _move(play, who.side, 1)


class MoveSide(Command):
    """Move a side one place in the order. `side` is a seat's id, or a gang's."""

    type: Literal["move_side"] = "move_side"
    side: Id
    to: Literal["earlier", "later"]

    def resolve(self, play: Play) -> None:
        _move(play, self.side, 1 if self.to == "later" else -1)


def _name(play: Play, side: str) -> str:
    folk = members(play, side)
    return side_name(play, folk[0], len(folk))


def _move(play: Play, side: str, by: int) -> None:
    scene = play.one(Scene)
    order = scene.initiative
    shown = [slot for slot in order if members(play, slot.side)]
    place = next((place for place, slot in enumerate(shown) if slot.side == side), None)
    if place is None:
        raise Missing("That side has no place in the order.")
    if not 0 <= place + by < len(shown):
        raise Refusal(f"That side is {'last' if by > 0 else 'first'} in the order already.")
    own, other = shown[place], shown[place + by]
    order.remove(own)
    order.insert(order.index(other) + (by > 0), replace(other, side=side))
    # The two now tie, so the tie-break is what holds the new order.
    scene.slots = frozenset(replace(slot, roll_off=-n) for n, slot in enumerate(order))
    where = "after" if by > 0 else "before"
    play.begin(f"The order changes: {_name(play, side)} {where} {_name(play, other.side)}")
    play.deed = "the change of order"
    first, second = (side, other.side) if by > 0 else (other.side, side)
    if scene.turn == first:
        scene.turn = second
    _keep_lost_turns(play, first, after=second, rounds=0)
    _keep_lost_turns(play, second, after=first, rounds=-1)
    clock.expire(play, passing.over_by(scene.clock))


def _keep_lost_turns(play: Play, side: str, after: str, rounds: int) -> None:
    """Time a stun by its bearer's own turn, so that the swap neither adds nor spares an action."""
    for who in members(play, side):
        who.conditions = frozenset(
            replace(c, ends=c.ends + rounds, ends_after=side)
            if c.ends and c.ends_after == after and Flag.NO_ACTIONS in c.kind.flags
            else c
            for c in who.conditions
        )


class March(Act):
    """Put a character at the front of their player's marching order (p. 59)."""

    type: Literal["march"] = "march"

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        hand = play.all(Character, lambda c: c.seat == who.seat)  # empty while they sit out
        who.rank = min(other.rank for other in (who, *hand)) - 1
        play.begin(f"{who.called} takes the lead", who)
