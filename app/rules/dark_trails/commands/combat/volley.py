"""A whole gang or horde attacks in one command."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted, plural
from app.rules.dark_trails.calc import sheet, weapons
from app.rules.dark_trails.calc.ranges import distance_to
from app.rules.dark_trails.calc.sides import front_rank
from app.rules.dark_trails.commands.combat import weapon_care
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.engine.actions import when
from app.rules.dark_trails.model.pieces import Character, Foe


class Volley(Command):
    """A gang attacks. Each keeps its last target, and the rest spread over the front rank."""

    type: Literal["volley"] = "volley"
    subject: Id  # any member of the gang
    count: Annotated[int, Field(ge=1, le=1000)] | None = None  # how many can reach the posse
    weapon: Id | None = None

    def resolve(self, play: Play) -> None:
        leader = play.find(Foe, self.subject)
        gang = play.all(Foe, lambda f: f.gang == leader.gang and f.hidden == leader.hidden)
        able = [foe for foe in gang if sheet.can_act(foe)]
        if not able or not front_rank(play):
            raise Refusal("Nobody is left to attack." if able else "None of them is able to act.")
        (clock, fighting), tally = when(play), play.begin("", leader)
        swings = [foe for foe in able[: self.count] for _ in foe.action_dice[foe.spent :]]
        for number, foe in enumerate(swings):
            if not (front := front_rank(play)) or not sheet.can_act(foe):
                continue
            last = play.get(Character, foe.aim)
            target = last if last and last.standing else front[number % len(front)]
            self._attack(play, foe, target, bool(fighting))
        for foe in able if fighting else ():
            foe.acted, foe.spent = clock, 0
        attacks = [r for r in play.results if r.target and r.subject in {foe.id for foe in able}]
        hits = sum(bool(result.outcome and result.outcome.good) for result in attacks)
        tally.title = f"{plural(leader.kind)}: {counted(len(attacks), 'attack')}"
        play.text = f"{tally.title}, {counted(hits, 'hit')}."
        play.deed = f"the {leader.kind} volley"

    def _attack(self, play: Play, foe: Foe, target: Character, fighting: bool) -> None:
        """With the first weapon that will serve, reloading it if it is empty."""
        for index, carried in enumerate(foe.weapons):
            if self.weapon not in (None, carried.id):
                continue
            if weapons.needs_reloading(carried):
                weapon_care.reload(play, foe, index, fighting)
                return
            attack = Attack(subject=foe.id, target=target.id, weapon=carried.id)
            if attack.possible(foe, distance_to(play, foe.id, target.id)):
                attack.resolve(play)
                return
        play.begin(f"{foe.called} has no way to attack", foe)
