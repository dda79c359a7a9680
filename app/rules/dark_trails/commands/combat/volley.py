"""A whole gang or horde attacks in one command."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted, plural
from app.rules.dark_trails.calc.acting import can_act, quarry
from app.rules.dark_trails.calc.sides import attack_distance
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.commands.combat.steps import foe_steps
from app.rules.dark_trails.engine.actions import when
from app.rules.dark_trails.model.pieces import Character, Foe


class Volley(Command):
    """A gang attacks. Each that has yet to act does the first thing on its card that it may."""

    type: Literal["volley"] = "volley"
    subject: Id  # any member of the gang
    count: Annotated[int, Field(ge=1, le=1000)] | None = None  # how many can reach the posse
    weapon: Id | None = None

    def resolve(self, play: Play) -> None:
        leader = play.find(Foe, self.subject)
        gang = play.all(Foe, lambda f: f.gang == leader.gang and f.hidden == leader.hidden)
        able = [foe for foe in gang if can_act(foe)]
        if not able or not play.all(Character, lambda who: who.standing):
            raise Refusal("Nobody is left to attack." if able else "None of them is able to act.")
        (clock, fighting), tally = when(play), play.begin("", leader)
        fresh = [foe for foe in able if not fighting or foe.acted != clock]
        if not fresh:
            play.warn("They have all acted this round already")
        for foe in (fresh or able)[: self.count]:
            self._take_turn(play, foe)
        for foe in able if fighting else ():
            foe.acted, foe.spent = clock, 0
        attacks = [r for r in play.results if r.target and r.subject in {foe.id for foe in able}]
        hits = sum(bool(result.outcome and result.outcome.good) for result in attacks)
        again = "" if fresh else ", a second time this round"
        tally.title = f"{plural(leader.kind)}{again}: {counted(len(attacks), 'attack')}"
        play.text = f"{tally.title}, {counted(hits, 'hit')}."
        play.deed = f"the {leader.kind} volley"

    def _take_turn(self, play: Play, foe: Foe) -> None:
        while can_act(foe) and (target := quarry(foe, play.all(Character))):
            steps = foe_steps(foe, target, attack_distance(play, foe.id, target.id))
            steps = [s for s in steps if not s.carried or self.weapon in (None, s.carried.id)]
            command = next((step.command for step in steps if not step.problem), None)
            if command is None:
                cause = ", ".join(condition.label.lower() for condition in foe.suffers())
                play.begin(f"{foe.called} has no way to attack{cause and f' ({cause})'}", foe)
                return
            command.resolve(play)
            if not (isinstance(command, Attack) and foe.spent):
                return
