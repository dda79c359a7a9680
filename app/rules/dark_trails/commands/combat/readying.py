"""Keeping a big table moving: readied attacks, hanging back, and turns that pass by themselves."""

from typing import Literal

from app.rules.core.command import Act, Command
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import State
from app.rules.core.words import listed
from app.rules.dark_trails.calc.acting import can_act
from app.rules.dark_trails.calc.ranges import distance_to
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.commands.combat.fights import NextTurn
from app.rules.dark_trails.engine.actions import when
from app.rules.dark_trails.engine.initiative import members
from app.rules.dark_trails.engine.magic import choices
from app.rules.dark_trails.model.pieces import Character, Fighter, Foe, Readied, Scene


def still_to_act(who: Fighter, clock: int) -> bool:
    return who.acted != clock and not who.secret and can_act(who)


class Ready(Attack):
    """Line up an attack, to be made when the character's turn comes."""

    type: Literal["ready"] = "ready"  # type: ignore[assignment]

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        if not play.one(Scene).fighting:
            raise Refusal("There is no turn to wait for outside a fight.")
        _, target, _ = self._lined_up(play)
        who.readied = Readied(target.id, self.model_dump_json(exclude={"id", "type", "table"}))
        play.begin(f"{who.called} draws a bead on {target.called}", who, target)


class Unready(Act):
    """Call off a readied attack."""

    type: Literal["unready"] = "unready"

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        who.readied = None
        play.begin(f"{who.called} thinks again", who)


class LooseReadied(Command):
    """Make the attacks that the side whose turn it is has lined up."""

    type: Literal["loose_readied"] = "loose_readied"

    def resolve(self, play: Play) -> None:
        (clock, turn), texts = when(play), []
        for who in members(play, turn):
            if not isinstance(who, Character) or not who.readied:
                continue
            if still_to_act(who, clock):
                attack = _as_things_stand(play, who, who.readied)
                if attack and attack.possible(who, distance_to(play, who.id, attack.target)):
                    attack.resolve(play)
                    texts.append(play.text)
                else:
                    who.readied = None
                    texts.append(play.begin(f"{who.called} has to choose again", who).title + ".")
        if not texts:
            raise Refusal("Nobody has an attack lined up.")
        play.text = " ".join(texts)
        play.deed = "the readied attacks" if len(texts) > 1 else play.deed


def _as_things_stand(play: Play, who: Character, readied: Readied) -> Attack | None:
    """If the target has fallen, the attack goes to another of its gang."""
    target = play.get(Fighter, readied.target)
    if isinstance(target, Foe) and (not target.standing or target.secret):
        target = next((foe for foe in members(play, target.gang) if foe.standing), None)
    if target is None or not target.standing:
        return None
    attack = Attack.model_validate_json(readied.attack)
    return attack.model_copy(update={"target": target.id, "boons": min(attack.boons, who.boons)})


class HangBack(Act):
    """Give up this round's action, for the subject and all on its side who have yet to act."""

    type: Literal["hang_back"] = "hang_back"
    alone: bool = False

    def resolve(self, play: Play) -> None:
        first, scene = play.find(Fighter, self.subject), play.one(Scene)
        if not scene.fighting:
            raise Refusal("There is no fight to hang back from.")
        side = members(play, first.side)
        waiting = [who for who in side if still_to_act(who, scene.clock)]
        if not waiting and scene.turn == first.side:
            _end_turn(play, first, side)
            return
        folk = [who for who in waiting if who is first or not self.alone]
        if not folk:
            raise Refusal("They have all acted this round.")
        verb = "hangs" if len(folk) == 1 else "hang"
        play.begin(f"{listed(who.called for who in folk)} {verb} back", folk[0])
        play.deed = "hanging back"
        for who in folk:
            who.acted = scene.clock


def _end_turn(play: Play, first: Fighter, side: list[Fighter]) -> None:
    """None of the side is left to act, and yet the turn is still theirs."""
    if not any(who.acted == play.one(Scene).clock for who in side):
        raise Refusal(f"{first.called} cannot act this round. The judge moves the fight on.")
    if choices.awaited(play.outcome(), side):
        raise Refusal("A power is waiting to be aimed. Aim it, or let it go.")
    play.begin(f"{first.called} has no more to do", first)
    play.actors += [who.id for who in side]


class March(Act):
    """Put a character at the front of their player's marching order (p. 59)."""

    type: Literal["march"] = "march"

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        who.rank = (
            min(other.rank for other in play.all(Character, lambda c: c.seat == who.seat)) - 1
        )
        play.begin(f"{who.called} takes the lead", who)


def follow_up(state: State) -> Command | None:
    scene = state["scene"]
    assert isinstance(scene, Scene)
    if not scene.fighting:
        return None
    seen = [who for who in state.values() if isinstance(who, Fighter) and not who.secret]
    side = [who for who in seen if who.side == scene.turn]
    waiting = [who for who in side if still_to_act(who, scene.clock)]
    if any(isinstance(who, Character) and who.readied for who in waiting):
        return LooseReadied()
    if waiting or choices.awaited(state, side):
        return None
    # With nobody able to act, rounds would run on for ever, so the judge passes them.
    acted = any(who.acted == scene.clock for who in side)
    return NextTurn() if acted or any(map(can_act, seen)) else None
