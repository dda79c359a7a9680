"""One-offs of the crit and fumble charts (pp. 124-139)."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.dark_trails.calc import aiming, weapons
from app.rules.dark_trails.calc.acting import can_act
from app.rules.dark_trails.calc.harms import Kind
from app.rules.dark_trails.calc.sides import allies, in_melee_with
from app.rules.dark_trails.engine import checks, harm
from app.rules.dark_trails.engine.actions import leave_melee
from app.rules.dark_trails.engine.attacks import strike
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.effects import Crit, Damage, Save
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe, Repair
from app.rules.dark_trails.model.pieces.questions import Question


def full_damage(play: Play, moment: Moment) -> None:
    """Bring the damage already dealt up to the most it could have been."""
    if moment.short_of_full:
        harm.deal(play, moment.bearer, harm.of(moment, moment.short_of_full))


def stray(play: Play, moment: Moment) -> None:
    """The attack goes astray, as a miss into a melee does."""
    if moment.aim and moment.other:
        friends = allies(play, moment.bearer)
        close = [who for who in in_melee_with(play, moment.other) if who in friends]
        strike.stray(play, moment.bearer, close or friends, moment.aim, None, moment.depth)


def parted(play: Play, moment: Moment) -> None:
    """The bearer is shoved out of the melee, or runs from it."""
    who = moment.bearer
    leave_melee(play, who)
    play.note(f"{who.called} is out of the melee", secret=who.secret)


def _rounds_left(who: Fighter) -> int:
    return who.weapons[0].loaded if weapons.in_hand(who) is not None else 0


def cook_off(play: Play, moment: Moment) -> None:
    """Firearm fumble 17: some of the rounds left go off, for 1d4 each."""
    who, left = moment.bearer, _rounds_left(moment.bearer)
    if left:
        moment.tally = play.roll(Purpose.EFFECT, who, "Rounds that go off", f"d{left}").total
        who.rearm(0, loaded=left - moment.tally)
        apply_effects(play, moment, (Damage(damage="d4", times="tally", kind="fire"),))


def chain_fire(play: Play, moment: Moment) -> None:
    """Firearm fumble 24: every round left explodes. The judge says who else is within 10 ft."""
    who, left = moment.bearer, _rounds_left(moment.bearer)
    if not left or not moment.aim:
        return
    who.rearm(0, loaded=0)
    dice = "+".join([str(moment.aim.dice)] * left)
    blast = play.roll(Purpose.EFFECT, who, "The blast", dice).total
    halved = max(1, blast // 2)
    taken = halved if checks.passes(play, who, Test.REF, 12) else blast
    harm.deal(play, who, harm.of(moment, taken, kind=Kind.BLAST))
    if allies(play, who):
        save = Save(
            save=Test.REF,
            dc=12,
            failed=(Damage(damage=str(blast), kind="blast"),),
            passed=(Damage(damage=str(halved), kind="blast"),),
        )
        text = f"Who stands within 10 ft of {who.called}? They take {blast}, or half on a save."
        play.add(Question(id=play.new_id(), text=text, then=(save,)))


def calamity_fans(play: Play, moment: Moment) -> None:
    """Firearm fumble 23: the gun is emptied at its owner, then at their friends."""
    who, aim = moment.bearer, moment.aim
    if aim is None:
        return
    for shot in range(_rounds_left(who)):
        friends = allies(play, who)
        if not _rounds_left(who) or (shot and not friends):  # a crit can drop or fire the gun
            break
        target = play.pick(who, friends) if shot else who
        who.rearm(0, loaded=who.weapons[0].loaded - 1)
        result = play.begin(f"Lady Calamity fires at {target.called}", None, target, who.secret)
        ac = aiming.plan(who, target, aim).ac
        roll = play.roll(Purpose.ATTACK, None, result.title, "d20", (), ac, about=target.id)
        roll.target, roll.veiled = target.id, getattr(target, "veiled", False)
        hit = roll.die.face == 20 or roll.total >= max(2, ac)
        result.outcome = roll.outcome = Outcome.CRIT if hit else Outcome.MISS
        if hit:
            struck = replace(moment, bearer=target, picked={}, kind=Kind.AFTERMATH)
            apply_effects(play, struck, (Damage(damage="weapon"), Crit(crit=8)))
    if weapons.in_hand(who) is not None:
        who.rearm(0, state=Repair.DROPPED)


def turned_weapon(play: Play, moment: Moment) -> None:
    """Melee fumble 15: the defender strikes with the weapon, or for want of hands flings it."""
    who, thief, aim = moment.bearer, moment.other, moment.aim
    if thief is None or aim is None or not thief.standing:
        return
    if weapons.in_hand(who) is None or who.weapons[0].id != aim.carried.id:
        # There is nothing to take, so the book rolls again.
        strike.fumble(play, who, thief, aim, "fumble-melee", moment.depth)
        return
    taken = replace(who.rearm(0, state=Repair.DROPPED), bonus=0)
    play.note(f"{who.called} loses hold of the {taken.kind.name}")
    handless = isinstance(thief, Foe) and all(Trait.NATURAL in c.kind.traits for c in thief.weapons)
    if handless or not can_act(thief):
        play.roll(Purpose.EFFECT, who, "Feet away", "d20")
        return
    play.begin(f"{thief.called} turns it on {who.called}", thief, who)
    strike.strike(play, thief, who, replace(aim, carried=taken), None, moment.depth + 1)
