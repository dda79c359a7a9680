"""A whole gang or horde attacks in one command."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Id
from app.rules.core.entry import Result
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.dark_trails.calc.acting import can_act, quarry
from app.rules.dark_trails.calc.sides import attack_distance, stride
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.commands.combat.steps import Step, foe_steps, longest_range, way_out
from app.rules.dark_trails.engine import riding
from app.rules.dark_trails.engine.actions import when
from app.rules.dark_trails.engine.initiative import name_of_gang
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe
from app.rules.scenery.sight.aiming import in_range, too_far_from, walled_from, with_a_line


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
        standing = play.all(Character, lambda who: who.standing)
        if not able or not standing:
            raise Refusal("Nobody is left to attack." if able else "None of them is able to act.")
        (clock, fighting), tally = when(play), play.begin("", leader)
        fresh = [foe for foe in able if not fighting or foe.acted != clock]
        if not fresh:
            play.warn("They have all acted this round already")
        name, attacks, others = name_of_gang(play, leader), [], Counter[str]()
        riders = play.all(Fighter, riding.mounted)
        lined_up = with_a_line(play, fresh or able, standing)
        near = in_range(play, lined_up, standing, _range_for_its_turn)
        unmoved = {foe.id for foe in lined_up} - {foe.id for foe in near}
        if unmoved:
            left_out = f"{counted(len(unmoved), 'foe')} too far off to attack, and yet to act"
            play.warn(left_out, secret=True)  # the posse may not see them
        for foe in near[: self.count]:
            for step, results in self._take_turn(play, foe):
                if isinstance(step.command, Attack):
                    attacks += [r for r in results if r.target and r.subject == foe.id]
                else:
                    others[step.verb.lower()] += 1
        for foe in able if fighting else ():
            if foe.id not in unmoved:
                foe.acted, foe.spent = clock, 0
        hits = sum(bool(result.outcome and result.outcome.good) for result in attacks)
        again = "" if fresh else ", a second time this round"
        made = counted(len(attacks), "attack") if attacks else "no attacks"
        tally.title = f"{name}{again}: {made}"
        play.text = f"{tally.title}, {counted(hits, 'hit')}." if attacks else f"{tally.title}."
        play.text += riding.thrown_words(riders)
        if others:
            done = ", ".join(verb if n == 1 else f"{verb} ({n})" for verb, n in others.items())
            play.text += f" Other actions: {done}."
        play.deed = f"the {leader.kind} volley"

    def _take_turn(self, play: Play, foe: Foe) -> Iterator[tuple[Step, list[Result]]]:
        """Carry out each step of its turn, and give it with its results."""
        unreached = walled_from(play, foe), too_far_from(play, foe, longest_range(foe))
        while can_act(foe) and (target := quarry(foe, play.all(Character), *unreached)):
            feet = attack_distance(play, foe.id, target.id)
            steps = foe_steps(foe, target, feet, stride(play, foe, target))
            steps = [
                step
                for step in steps
                if not isinstance(step.command, Attack)
                or target.id not in too_far_from(play, foe, step.feet)
            ]
            steps.sort(key=lambda step: step.short)
            steps = [s for s in steps if not s.carried or self.weapon in (None, s.carried.id)]
            step = next((step for step in steps if not step.problem), None)
            if step is None or step.command is None:
                cause = ", ".join(condition.label.lower() for condition in foe.suffers())
                play.begin(f"{foe.called} has no way to attack{cause and f' ({cause})'}", foe)
                return
            first = len(play.results)
            step.command.resolve(play)
            yield step, play.results[first:]
            if not (isinstance(step.command, Attack) and foe.spent):
                return


def _range_for_its_turn(foe: Foe) -> float:
    """How near a target must be. One that must stand up or run needs none in range."""
    return inf if way_out(foe, None) else longest_range(foe)
