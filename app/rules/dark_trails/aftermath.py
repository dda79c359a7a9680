"""The one interpreter of effects, for every chart row and every condition."""

from dataclasses import replace
from typing import assert_never

from app.rules.core import budget
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.dark_trails import (
    action_die,
    checks,
    conditions,
    harm,
    mishaps,
    one_offs,
    sheet,
    strike,
    weapons,
)
from app.rules.dark_trails import effects as fx
from app.rules.dark_trails.aiming import Aim
from app.rules.dark_trails.book import CONDITIONS, Flag, Trait
from app.rules.dark_trails.effects import Twist, Who
from app.rules.dark_trails.facts import Ability, Fact
from app.rules.dark_trails.magic import charms, choices, conjuring, oddities, workings
from app.rules.dark_trails.magic.state import HEALING
from app.rules.dark_trails.moment import Moment, chance, duration, number, scaled
from app.rules.dark_trails.pieces import (
    Character,
    Check,
    Condition,
    Fighter,
    Foe,
    Question,
)
from app.rules.dark_trails.sides import allies, in_melee_with

FOR_THE_LIVING = (
    fx.Gain, fx.Save, fx.Lose, fx.Chips, fx.FreeAttack, fx.Crit, fx.Ask, fx.Heal, fx.Fright,
    fx.Choose, fx.Bolt,
)  # fmt: skip


def apply(play: Play, moment: Moment, effects: fx.Effects) -> None:
    if not effects:
        return
    with play.nested():
        for effect in effects:
            for who in _named(play, moment, effect.to):
                play.spend(budget.EFFECT)
                if who.alive or not isinstance(effect, FOR_THE_LIVING):
                    _apply(play, moment, effect, who)


def _apply(play: Play, moment: Moment, effect: fx.Effect, who: Fighter) -> None:
    match effect:
        case fx.Tally():
            moment.tally = harm.number(play, who, effect.tally, effect.of.capitalize())
        case fx.Damage():
            _damage(play, moment, effect, who)
        case fx.Gain():
            _gain(play, moment, effect, who)
        case fx.Save():
            _save(play, moment, effect, who)
        case fx.Lose():
            _lose(play, moment, effect, who)
        case fx.Chips():
            # Foes hold no chips, apart from the Boons that a fumble hands them.
            if effect.chips == "boons" or isinstance(who, Character):
                count = number(play, moment, who, effect.count, effect.chips.capitalize())
                action_die.give(play, who, effect.chips, count)
        case fx.Mishap():
            mishaps.mishap(play, moment, effect, who)
        case fx.FreeAttack():
            for attacker in _named(play, moment, effect.attack):
                mishaps.free_attack(play, moment, effect, attacker, who)
        case fx.Crit():
            die = None if effect.crit == "own" else effect.crit
            struck = replace(moment, bearer=who, other=moment.wielder, picked={})
            struck.short_of_full = moment.shortfalls.pop(who.id, 0)
            strike.crit(play, replace(struck, dc=moment.dc or 10), die)
        case fx.Fall():
            if effect.fall == "dying":
                harm.drop(play, who, moment.cause)
            else:
                harm.kill(play, who, moment.cause, body=effect.fall == "dead")
        case fx.Branch():
            met = holds(play, moment, effect, who)
            apply(play, moment, effect.then if met else effect.otherwise)
        case fx.Ask():
            other = moment.other.id if moment.other else None
            text, bearer = f"{who.called}: {effect.ask}", None if effect.anybody else who.id
            play.add(
                Question(id=play.new_id(), text=text, then=effect.then, bearer=bearer, other=other)
            )
            play.note("The judge has a ruling to make")
        case fx.Special():
            getattr(one_offs, effect.special)(play, moment)
        case fx.Heal():
            _heal(play, moment, effect, who)
        case fx.End():
            conditions.lift_aloud(play, who, lambda c: effect.end in (c.id, c.key, c.name))
        case fx.Fright():
            _fright(play, effect, who)
        case fx.Pick() | fx.Choose():
            choices.ask(play, _about(moment, who), effect)
        case fx.Bolt():
            conjuring.bolt(play, _about(moment, who), effect)
        case fx.Summon():
            conjuring.summon(play, _about(moment, who), effect)
        case fx.Consult():
            workings.consult(play, _about(moment, who), effect)
        case fx.Oddity():
            getattr(oddities, effect.oddity)(play, _about(moment, who))
        case _:
            assert_never(effect)


def _save(play: Play, moment: Moment, effect: fx.Save, who: Fighter) -> None:
    dc = moment.dc if effect.dc == "same" else effect.dc
    if effect.topic is Fact.POISON and charms.twisted(who, Twist.POISONPROOF):
        play.note(f"Poison does nothing to {who.called}", secret=who.secret)
        return
    if effect.save == "object":
        passed = play.roll(Purpose.EFFECT, who, "Weapon’s save", "d20", (), dc).total >= dc
    else:
        outcome = checks.roll_check(play, who, Check(effect.save, dc, topic=effect.topic)).outcome
        passed = outcome is Outcome.SUCCESS
    apply(play, _about(moment, who), effect.passed if passed else effect.failed)


def _about(moment: Moment, who: Fighter) -> Moment:
    """Inside a save aimed at somebody else, they are the bearer."""
    if who is moment.bearer:
        return moment
    other = moment.bearer if who is moment.other else moment.other
    return replace(moment, bearer=who, other=other, picked={})


def reaches_anyone(play: Play, bearer: Fighter, who: Who) -> bool:
    """Whether a condition's effect with this aim has somebody besides its bearer to fall on."""
    return who is Who.EVERYONE or (who in (Who.ALLY, Who.ALLIES) and bool(allies(play, bearer)))


def _named(play: Play, moment: Moment, who: Who) -> list[Fighter]:
    if who is Who.BEARER:
        return [moment.bearer]
    if who is Who.OTHER:
        return [moment.other] if moment.other else []
    if who is Who.EVERYONE:
        return play.all(Fighter, lambda anyone: anyone.standing and not anyone.secret)
    if who is Who.ALLIES:
        return allies(play, moment.bearer)
    if who not in moment.picked:
        friend = moment.other if who is Who.OTHERS_ALLY else moment.bearer
        enemy = moment.bearer if who is Who.OTHERS_ALLY else moment.other
        among = allies(play, friend) if friend else []
        among = [ally for ally in among if ally is not enemy]
        # In a known melee, it is somebody who is in it.
        close = [ally for ally in in_melee_with(play, enemy) if ally in among] if enemy else []
        moment.picked[who] = [play.pick(moment.bearer, close or among)] if among else []
        if not among:
            play.note("Nobody else is near enough to suffer for it")
    return moment.picked[who]


def _damage(play: Play, moment: Moment, effect: fx.Damage, who: Fighter) -> None:
    if effect.fire and charms.twisted(who, Twist.FIREPROOF):
        play.note(f"Fire does nothing to {who.called}", secret=who.secret)
        return
    terms: list[Term] = []
    if effect.damage in ("weapon", "maximum"):
        dice = (moment.aim or Aim(who.weapons[0] if who.weapons else weapons.FISTS)).dice
    else:
        plain, terms = scaled(moment, effect.damage)
        dice = parse(plain)
    terms += charms.damage_terms(moment, who) + (
        sheet.ability(who, effect.plus) if effect.plus else []
    )
    dice = dice.stepped(effect.steps + moment.steps)
    if not (times := number(play, moment, who, effect.times, "Times")):
        return
    if effect.damage == "maximum" or not dice.pools:
        damage = dice.stepped(steps(terms)).most * times + bonus(terms)
    else:
        dice = parse("+".join([str(dice)] * times)) if times > 1 else dice
        damage = play.roll(Purpose.EFFECT, who, "Damage", dice, terms).total
        if effect.damage == "weapon" and not effect.half:
            moment.shortfalls[who.id] = dice.stepped(steps(terms)).most + bonus(terms) - damage
    damage = max(1, damage // 2 if effect.half else damage)
    harm.hurt(play, who, damage, moment.cause, moment.subdual)
    if effect.fire and isinstance(who, Foe) and any(s.regenerates for s in who.specials):
        conditions.gain(play, who, "scorched")


def _heal(play: Play, moment: Moment, effect: fx.Heal, who: Fighter) -> None:
    ability = effect.ability
    if not (missing := who.sapped.get(ability, 0) if ability else who.max_hp - who.hp):
        return
    if effect.wound and isinstance(who, Character) and not who.wound:
        return
    if effect.heal in ("half", "all"):
        points = missing if effect.heal == "all" else max(1, missing // 2)
    else:
        dice, terms = scaled(moment, effect.heal)
        terms += [] if ability else sheet.terms(who, {Fact.HEALED})
        rolled = None if dice.isdigit() else play.roll(Purpose.EFFECT, who, "Healing", dice, terms)
        points = max(1, rolled.total if rolled else int(dice) + bonus(terms))
    if effect.wound and isinstance(who, Character):
        points = min(points, who.wound)
        who.wound -= points
    if ability:
        harm.restore(play, who, ability, points)
    else:
        harm.heal(play, who, points)


def _gain(play: Play, moment: Moment, effect: fx.Gain, who: Fighter) -> None:
    rounds = duration(play, moment, who, effect)
    if rounds is None and charms.lasts_with_the_power(moment, effect):
        rounds = number(play, moment, who, "power", "Rounds")
    if effect.begun and rounds and not (rounds := rounds - 1):
        return
    versus = None
    if effect.versus:
        rival = moment.bearer if who is moment.other else moment.other
        versus = rival.id if rival else moment.versus
    shake = effect.shake
    if shake and shake.dc == "same":
        shake = fx.Shake(test=shake.test, dc=moment.dc)
    count = number(play, moment, who, effect.count, "Count")
    condition = Condition(effect.gain, versus=versus, bleed=effect.bleed, shake=shake, count=count)
    if charm := charms.spelt_out(play, moment, effect, who):
        condition = replace(condition, name=charm.name, charm=charm)
    conditions.gain(play, who, condition, rounds, effect.until)


def _lose(play: Play, moment: Moment, effect: fx.Lose, who: Fighter) -> None:
    rolled = 0 if effect.points == "half" else harm.number(play, who, effect.points, "Points lost")
    for ability in list(Ability) if effect.lose == "all" else [effect.lose]:
        points = rolled or who.score(ability) - who.score(ability) // 2
        points = max(0, min(points, who.score(ability) - effect.floor))
        if effect.held_by:
            name, loss = CONDITIONS[effect.held_by].name, ((ability, -points),)
            play.note(f"{who.called} loses {points} {ability.capitalize()}", secret=who.secret)
            _gain(
                play, moment, fx.Gain(gain=effect.held_by, name=name, stacks=True, boosts=loss), who
            )
        else:
            harm.sap(play, who, ability, points, effect.permanent)
        if effect.fatal and not who.score(ability):
            harm.kill(play, who, moment.cause)


def _fright(play: Play, effect: fx.Fright, who: Fighter) -> None:
    from app.rules.dark_trails.grit import lose_grit  # which needs all the rules that need this

    if isinstance(who, Character):
        lose_grit(play, who, harm.number(play, who, effect.fright, "Grit lost"))


def holds(play: Play, moment: Moment, branch: fx.Branch, who: Fighter) -> bool:
    armed = weapons.in_hand(who) is not None
    if who is moment.wielder and moment.aim:
        armed = Trait.NATURAL not in moment.aim.weapon.traits
    match branch.when:
        case "coin":
            return chance(play, who, branch.chance)
        case "armed":
            return armed
        case "shooter":
            if who is moment.wielder and moment.aim:
                return moment.aim.band is not None
            return mishaps.has_a_shot(who)
        case "has_ally":
            return bool(allies(play, who))
        case "thrown":
            return moment.aim is not None and Trait.THROWN in moment.aim.weapon.traits
        case "has_stamina":
            return who.stamina > 0
        case "five":
            return moment.tally == 5
        case "upright":
            return not who.flagged(Flag.NO_SPEED)
        case "gun":
            return armed and who.weapons[0].kind.gun and who.weapons[0].loaded > 0
        case "hurt":
            return who.hp < who.max_hp
        case "sapped":
            return Ability.STAMINA in who.sapped
        case "frail":
            return who.stamina <= 1
        case "success":
            return moment.casting is not None and moment.casting.success
        case "healing":
            return moment.casting is not None and moment.casting.power == HEALING
