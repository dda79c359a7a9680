"""Starting a fight, with surprise and initiative, moving it on, and ending it (pp. 59-61)."""

from dataclasses import replace
from typing import Literal

from app.rules.common.turns import INITIATIVE, PassTurn
from app.rules.core.command import Act, Command
from app.rules.core.entry import Note, Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import State, every
from app.rules.core.words import listed
from app.rules.dark_trails.calc.acting import can_act, still_to_act
from app.rules.dark_trails.calc.check_plans import foregone
from app.rules.dark_trails.commands.combat import contests
from app.rules.dark_trails.commands.combat.readying import LooseReadied
from app.rules.dark_trails.engine import checks, conditions
from app.rules.dark_trails.engine.initiative import (
    able_members,
    all_join,
    end_encounter,
    members,
    pass_turn,
    passed_over,
    side_name,
)
from app.rules.dark_trails.engine.magic import charms, choices
from app.rules.dark_trails.engine.time import clock, tallies
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Check, Question
from app.rules.dark_trails.model.pieces.scene import END_OF_ROUND, TURN, Scene
from app.rules.scenery.handouts import clear_the_tv
from app.rules.scenery.setups import play_begins

SNEAKING = Check(Test.AGILITY, topic=Fact.STEALTH)


def _roll_off(play: Play) -> None:
    scene = play.one(Scene)
    scene.slots = frozenset(
        replace(slot, roll_off=play.dice.pick(play.key("roll-off"), range(10**6)))
        for slot in sorted(scene.slots, key=lambda slot: slot.side)
    )


def _surprise(play: Play, who: Fighter) -> None:
    conditions.gain(play, who, Condition("surprised", ends_after=END_OF_ROUND), rounds=0)


def _ambush(play: Play, sneaks: list[Fighter], marks: list[Fighter]) -> None:
    """The best sneak's Agility against each mark's Intelligence. A tie goes to the mark."""
    if not sneaks:
        raise Refusal("An ambush needs somebody in the open to spring it. Reveal a foe first.")
    sneak = max(sneaks, key=lambda who: (not foregone(who, SNEAKING), who.agility))
    play.begin(f"{sneak.called} springs the ambush", sneak)
    stealth = checks.roll_check(play, sneak, Check(Test.AGILITY, topic=Fact.STEALTH))
    if stealth.outcome is Outcome.FAILURE and foregone(sneak, SNEAKING):
        return
    for mark in marks:
        result = play.begin(f"{mark.called} looks sharp", mark)
        wits = checks.roll_check(play, mark, Check(Test.INTELLIGENCE, topic=Fact.SURPRISE))
        contests.settle(play, mark, wits, stealth, wins_ties=True)
        result.outcome = wits.outcome
        if contests.wins((stealth.die, stealth.total), (wits.die, wits.total), wins_ties=False):
            _surprise(play, mark)


def _whose_turn(play: Play) -> str:
    scene = play.one(Scene)
    folk = members(play, scene.turn or "")
    name = side_name(play, folk[0], len(folk)) if folk else "Nobody"
    return f"Round {scene.round}: {name} to act"


class StartFight(Command):
    """Roll initiative for every side. With `contested`, the `surprised` get a roll to notice."""

    type: Literal["start_fight"] = "start_fight"
    surprised: Literal["posse", "foes"] | None = None
    contested: bool = False

    def resolve(self, play: Play) -> None:
        scene = play.one(Scene)
        if scene.fighting:
            raise Refusal("A fight is already on. End it first.")
        seen = play.all(Fighter, lambda who: who.alive and not who.secret)
        if not seen:
            raise Refusal("There is nobody to fight. Add characters or foes first.")
        result = play.cache[INITIATIVE] = play.begin("Roll for initiative")
        play.deed, scene.began = "the start of the fight", scene.clock
        clear_the_tv(play)
        play_begins(play)
        scene.slots = frozenset()  # undoing a fight can leave a latecomer's slot behind
        marks: list[Fighter] = []
        if self.surprised:
            caught = Character if self.surprised == "posse" else Foe
            marks = [who for who in seen if isinstance(who, caught)]
            if self.contested:
                _ambush(play, [who for who in seen if not isinstance(who, caught)], marks)
            for who in () if self.contested else marks:
                _surprise(play, who)
        for who in seen:
            charms.set_off(play, who, "on_fight", apart=True)
        all_join(play, {who.side for who in marks})
        _roll_off(play)
        order = [slot.side for slot in scene.initiative if members(play, slot.side)]
        scene.turn = next((side for side in order if able_members(play, side)), order[0])
        for side in order[: order.index(scene.turn)]:
            result.notes += map(Note, passed_over(play, side))
        for question in play.all(Question, lambda q: q.check and not q.waiting):
            question.closed = True
        play.text = f"The fight is on. {_whose_turn(play)}."


class NextTurn(PassTurn):
    """Pass the turn. It also passes by itself once a side is done and no offer is open."""

    def resolve(self, play: Play) -> None:
        scene = play.one(Scene)
        if scene.turn is None:
            raise Refusal("There is no fight on. Start one first.")
        self.require_current(scene.round, scene.turn)
        result = play.begin("")
        skipped = pass_turn(play)
        result.notes += map(Note, skipped)
        result.title, play.deed = _whose_turn(play), "the turn"


class EndFight(Command):
    """End the encounter and all that lasts for it. The clock rounds up to a whole turn."""

    type: Literal["end_fight"] = "end_fight"
    settles = True

    def resolve(self, play: Play) -> None:
        scene = play.one(Scene)
        play.begin("The fight is over" if scene.fighting else "The encounter is over")
        play.deed = "the end of the fight"
        fought = scene.fighting
        end_encounter(play)
        if clock.anyone_worsening(play):
            play.warn("Somebody is still in danger, so the clock waits for you")
        elif fought:
            play.cache[tallies.ROUNDING_UP] = True
            clock.advance(play, TURN - (scene.clock - scene.began) % TURN)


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


def follow_up(state: State) -> Command | None:
    scene = state["scene"]
    assert isinstance(scene, Scene)
    if not scene.fighting:
        return None
    seen = every(state, Fighter, lambda who: not who.secret)
    side = [who for who in seen if who.side == scene.turn]
    waiting = [who for who in side if still_to_act(who, scene.clock)]
    if any(isinstance(who, Character) and who.readied for who in waiting):
        return LooseReadied()
    if waiting or choices.awaited(state, side):
        return None
    # With nobody able to act, rounds would run on for ever, so the judge passes them.
    acted = any(who.acted == scene.clock for who in side)
    return NextTurn() if acted or any(map(can_act, seen)) else None
