"""The commands with which one fighter, or a whole gang, attacks."""

from typing import Literal

from app.rules.brp.calc import reach, sheet
from app.rules.brp.calc.acting import quarry
from app.rules.brp.calc.turns import has_a_turn
from app.rules.brp.commands.checks import Rolled
from app.rules.brp.engine import blows, harm, rolls
from app.rules.brp.engine.blows import Aim, Band
from app.rules.brp.engine.rolls import spend_turn
from app.rules.brp.model.pieces import (
    Carried,
    Character,
    Condition,
    Fighter,
    Foe,
    Ill,
    Options,
    Scene,
)
from app.rules.core.command import Command, Id
from app.rules.core.entry import Outcome
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted, plural
from app.rules.phone import moving
from app.rules.scenery.sight.aiming import (
    heed_ground,
    heed_unseen_range,
    in_range,
    require_line,
    shelter,
    too_far_from,
    walled_from,
    with_a_line,
)
from app.rules.scenery.sight.lines import Degree


class Attack(Rolled):
    """Strike or shoot. The target defends by itself, and damage is applied."""

    type: Literal["attack"] = "attack"
    target: Id
    weapon: Id
    range: Band | None = None  # left out, the map gives it, or else it is medium
    weak_spot: bool = False
    cover: Degree | None = None  # in place of the map's
    judges_fields = Rolled.judges_fields | {"cover"}
    gives_way = True

    def held(self, who: Fighter) -> Carried:
        held = next((held for held in sheet.arms(who) if held.id == self.weapon), None)
        if held is None:
            raise Refusal(f"{who.called} does not carry that weapon.")
        if held.broken:
            raise Refusal(f"{who.called}’s {held.kind.name.lower()} is broken.")
        if held.shots == 0:
            raise Refusal(f"{who.called} has no shots left for the {held.kind.name.lower()}.")
        return held

    def aimed(self, play: Play) -> Aim:
        who, target = blows.opponents(play, self.subject, self.target)
        weapon = self.held(who).kind
        band = self.range or blows.measured(play, who, target, weapon)
        options, clock = play.one(Options), play.one(Scene).clock
        met = shelter(play, who.id, target.id).overruled(self.cover)
        return blows.aim(who, target, weapon, options, clock, self, band, self.weak_spot, met)

    def odds(self, play: Play) -> Odds:
        aimed = self.aimed(play)
        require_line(play, aimed.who, aimed.target)
        rolls.require_unveiled(play, aimed.target)
        return aimed.odds

    def resolve(self, play: Play) -> None:
        aimed = self.aimed(play)
        who, target, weapon = aimed.who, aimed.target, aimed.weapon
        title = f"{who.called} {'shoots' if weapon.ranged else 'strikes'} at {target.called}"
        result = rolls.begin_deed(play, who, title, target)
        heed_ground(play, who, target, melee=not weapon.ranged)
        heed_unseen_range(play, who, target, 0 if self.range else reach.range_in_feet(weapon))
        spend_turn(play, who, weapon.rate)
        way = None if self.range else reach.approach(play, who, target, weapon)
        closed = moving.close_in(play, who, target, way, "m")
        landed, points = blows.exchange(play, aimed, self.held(who)), 0
        blows.spend_shot(play, who, self.weapon)
        if landed.good:
            points = blows.roll_damage(play, aimed, landed)
            through = blows.land(play, aimed, points, pierces=landed is Outcome.CRIT)
            if through and weapon.bleeds and landed is not Outcome.HIT and target.alive:
                harm.afflict(play, target, Condition(Ill.BLEEDING, "Bleeding"))
                play.note(f"{target.called} bleeds 1 hit point a round until given First Aid")
            points = points if rolls.veiled(target) else through
        play.text = closed + blows.tell_of(aimed, landed, result.stamp, points)
        play.deed = f"{who.called}’s attack"


class Volley(Command):
    """Every foe of one kind that has yet to act attacks the `target`, or else its own quarry."""

    type: Literal["volley"] = "volley"
    subject: Id
    target: Id | None = None
    gives_way = True

    def resolve(self, play: Play) -> None:
        first, clock = play.find(Foe, self.subject), play.one(Scene).clock
        gang = play.all(Foe, lambda foe: (foe.kind, foe.hidden) == (first.kind, first.hidden))
        aim, made = self.target and rolls.character(play, self.target), 0
        ready = [foe for foe in gang if has_a_turn(foe, play.one(Options), clock)]
        marks = [aim] if aim else play.all(Character, lambda who: who.standing)
        able = in_range(play, with_a_line(play, ready, marks), marks, reach.range_on_a_map)
        for foe in (foe for foe in able if has_a_turn(foe, play.one(Options), clock)):
            # Once the aim has been felled, the rest turn on those still standing.
            picked = aim.id if aim and (aim.standing or not made) else None
            far = too_far_from(play, foe, reach.range_on_a_map(foe))
            target = quarry(foe, play.all(Character), picked, walled_from(play, foe), far)
            if target and target.id not in far and (picked or target.standing):
                held = next(held for held in sheet.arms(foe) if not held.broken)
                Attack(subject=foe.id, target=target.id, weapon=held.id).resolve(play)
                made += 1
        if not made:
            raise Refusal(f"No {first.kind} is able to attack anybody now.")
        hits = sum(bool(result.outcome and result.outcome.good) for result in play.results)
        play.text = f"The {plural(first.kind)} attack: {counted(hits, 'hit')} in {made}."
        play.deed = f"the attack of the {plural(first.kind)}"
