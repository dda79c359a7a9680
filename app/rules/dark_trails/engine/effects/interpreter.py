"""The one interpreter of effects, for every chart row and every condition."""

from dataclasses import replace
from typing import assert_never

from app.rules.core import budget
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.dark_trails.calc import check_plans, sheet, weapons
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.harms import Kind
from app.rules.dark_trails.calc.sides import within
from app.rules.dark_trails.engine import (
    checks,
    chips,
    conditions,
    creatures,
    falling,
    harm,
    protections,
    riding,
)
from app.rules.dark_trails.engine.attacks import strike
from app.rules.dark_trails.engine.effects import conjuring, mishaps
from app.rules.dark_trails.engine.effects.moment import Moment, duration, number, scaled
from app.rules.dark_trails.engine.effects.targets import holds, named, needs_the_living
from app.rules.dark_trails.engine.grit import lose_grit
from app.rules.dark_trails.engine.magic import charms, choices, workings
from app.rules.dark_trails.engine.one_offs import (
    cactus,
    combat_charts,
    comings_and_goings,
    contraptions,
    corruption,
    mercurial,
    recipes,
    ricochet,
)
from app.rules.dark_trails.model import effects as fx
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.encounters import Entrance
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.library import library
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.questions import Check, Question

# The function behind each `{one_off: name}` in the content.
ONE_OFFS = {
    "unhorsed": riding.unhorsed,
    "din": riding.din,
    "leaves": comings_and_goings.leaves,
    "parted": combat_charts.parted,
    "gang_leaves": comings_and_goings.gang_leaves,
    "rises_again": comings_and_goings.rises_again,
    "full_damage": combat_charts.full_damage,
    "stray": combat_charts.stray,
    "turned_weapon": combat_charts.turned_weapon,
    "cook_off": combat_charts.cook_off,
    "calamity_fans": combat_charts.calamity_fans,
    "chain_fire": combat_charts.chain_fire,
    "exploding_guns": mercurial.exploding_guns,
    "strength_drain": mercurial.strength_drain,
    "sisters": mercurial.sisters,
    "cultists": mercurial.cultists,
    "cthulhu": mercurial.cthulhu,
    "no_life_to_steal": mercurial.no_life_to_steal,
    "double_escapes": mercurial.double_escapes,
    "double_returns": mercurial.double_returns,
    "horns": corruption.horns,
    "bullet_teeth": corruption.bullet_teeth,
    "wasting": corruption.wasting,
    "due_date": corruption.due_date,
    "devils_due": corruption.devils_due,
    "cooked_cartridges": ricochet.cooked_cartridges,
    "servo_grip": contraptions.servo_grip,
    "rebuild": contraptions.rebuild,
    "wound_closed": contraptions.wound_closed,
    "old_wounds": contraptions.old_wounds,
    "lightning_rod": recipes.lightning_rod,
    "maze": cactus.maze,
}


def apply(play: Play, moment: Moment, effects: fx.Effects) -> None:
    if not effects:
        return
    with play.nested():
        for effect in effects:
            for who in named(play, moment, effect.to):
                play.spend(budget.EFFECT)
                if moment.casting and who.working and protections.spellproof(play, who, moment):
                    continue
                if who.alive or not needs_the_living(effect):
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
                chips.give(play, who, effect.chips, count)
        case fx.Mishap():
            mishaps.mishap(play, moment, effect, who)
        case fx.FreeAttack():
            for attacker in named(play, moment, effect.attack):
                mishaps.free_attack(play, moment, effect, attacker, who)
        case fx.Crit():
            die = None if effect.crit == "own" else effect.crit
            dealer = next(iter(named(play, moment, effect.by)), None)
            struck = replace(moment, bearer=who, other=dealer, picked={})
            struck.short_of_full = moment.shortfalls.pop(who.id, 0)
            strike.crit(play, replace(struck, dc=moment.dc or 10), die)
        case fx.Fall():
            harm.deal(play, who, harm.of(moment, takes=effect.fall))
        case fx.Drop():
            falling.drop(play, who, effect.drop)
        case fx.Bring():
            if creature := library(play).foes.get(effect.bring):
                entrance = Entrance(foe=effect.bring, count=effect.count)
                creatures.bring(play, creature, entrance, join=True)
        case fx.Branch():
            met = holds(play, moment, effect, who)
            apply(play, moment, effect.then if met else effect.otherwise)
        case fx.Ask():
            _ask(play, moment, effect, who)
        case fx.Heal():
            _heal(play, moment, effect, who)
        case fx.End():
            conditions.lift_aloud(play, who, lambda c: c.goes_by(effect.end))
        case fx.Fright():
            if isinstance(who, Character):
                lose_grit(play, who, harm.number(play, who, effect.fright, "Grit lost"))
        case fx.Pick() | fx.Choose():
            choices.ask(play, _about(moment, who), effect)
        case fx.Bolt():
            conjuring.bolt(play, _about(moment, who), effect)
        case fx.Summon():
            conjuring.summon(play, _about(moment, who), effect)
        case fx.Consult():
            workings.consult(play, _about(moment, who), effect)
        case fx.OneOff():
            ONE_OFFS[effect.one_off](play, _about(moment, who))
        case _:
            assert_never(effect)


def _ask(play: Play, moment: Moment, effect: fx.Ask, who: Fighter) -> None:
    text = f"{who.called}: {effect.ask}"
    # One that only tells the judge something is pinned once, however many days bring it.
    if effect.then or not play.all(Question, lambda old: old.text == text and not old.closed):
        asked = Question(id=play.new_id(), text=text, then=effect.then, casting=moment.casting)
        asked.bearer = None if effect.anybody else who.id
        asked.other = moment.other.id if moment.other else None
        play.add(asked)
    told = "The judge has a ruling to make"
    if all(note.text != told for note in play.results[-1].notes):
        play.note(told)


def _save(play: Play, moment: Moment, effect: fx.Save, who: Fighter) -> None:
    dc = moment.dc if effect.dc == "same" else effect.dc
    if effect.topic is Fact.POISON and who.immunity(Kind.POISON):
        play.note(f"Poison does nothing to {who.called}", secret=who.secret)
        return
    topic = _topic(moment, effect.topic)
    if effect.save == "object":
        plus = (
            [Term("Magical", weapons.plus(who), rule="chart-result")] if weapons.plus(who) else []
        )
        passed = play.roll(Purpose.EFFECT, who, "Weapon’s save", "d20", plus, dc).total >= dc
    else:
        outcome = checks.roll_check(play, who, Check(effect.save, dc, topic=topic)).outcome
        passed = outcome is Outcome.SUCCESS
    apply(play, _about(moment, who), effect.passed if passed else effect.failed)
    if passed and topic in (Fact.MAGIC, Fact.UNDAMNED):
        contraptions.reflect(play, _about(moment, who), effect)


def _topic(moment: Moment, written: Fact | None) -> Fact | None:
    """What a save is against. Divine Shield cares whose magic it is (p. 99)."""
    topic = written or (Fact.MAGIC if moment.foes_magic else None)
    undamned = moment.other is not None and moment.other.path >= 0
    return Fact.UNDAMNED if topic is Fact.MAGIC and undamned else topic


def _about(moment: Moment, who: Fighter) -> Moment:
    """The moment with `who` as its bearer, for the effects inside one that is aimed at them."""
    if who is moment.bearer:
        return moment
    other = moment.bearer if who is moment.other else moment.other
    return replace(moment, bearer=who, other=other, picked={})


def _damage(play: Play, moment: Moment, effect: fx.Damage, who: Fighter) -> None:
    hurt = harm.of(moment, kind=Kind(effect.kind or moment.kind))
    hurt.wound = Wound(effect.wound) if effect.wound else hurt.wound
    hurt.magic |= effect.magic
    if hurt.kind is Kind.BLAST:
        hurt.wound = Wound.BLUNT
    terms: list[Term] = []
    if effect.damage in ("weapon", "maximum"):
        aim = moment.aim or Aim(weapons.at_the_ready(who))
        dice, hurt.wound = aim.dice, aim.chart
        hurt.kind = Kind.IMPACT if hurt.kind is Kind.EFFECT else hurt.kind
    else:
        plain, terms = scaled(moment, effect.damage)
        dice = parse(plain)
    terms += protections.softer_dice(who, moment.magic) + charms.casters_damage(play, moment, who)
    terms += sheet.ability(who, effect.plus) if effect.plus else []
    if effect.strong and moment.wielder and moment.aim and not moment.aim.band:
        terms += sheet.ability(moment.wielder, Ability.STRENGTH)
    terms += moment.raised
    dice = dice.stepped(effect.steps + moment.steps)
    if not (times := number(play, moment, who, effect.times, "Times")):
        return
    if effect.damage == "maximum" or not dice.pools:
        damage = dice.stepped(steps(terms)).most * times + bonus(terms)
    else:
        dice = parse("+".join([str(dice)] * times)) if times > 1 else dice
        name = f"{effect.kind.capitalize()} damage" if effect.kind else "Damage"
        damage = play.roll(Purpose.EFFECT, who, name, dice, terms).total
        if effect.damage == "weapon" and not effect.half:
            moment.shortfalls[who.id] = dice.stepped(steps(terms)).most + bonus(terms) - damage
    hurt.points = max(1, damage // 2 if effect.half else damage)
    harm.deal(play, who, hurt)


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
    if effect.within and not within(play, moment.bearer, who, effect.within):
        return
    rounds = duration(play, moment, who, effect)
    if rounds is None and charms.lasts_with_the_power(moment, effect):
        rounds = number(play, moment, who, "power", "Rounds")
    if effect.begun and rounds and not (rounds := rounds - 1):
        return
    versus = None
    if effect.versus:
        rival = moment.bearer if who is moment.other else moment.other
        versus = rival.id if rival else moment.versus
    shake = effect.shake and _shake(moment, effect.shake, who)
    count = number(play, moment, who, effect.count, "Count")
    plain = charms.condition_of(play, effect.gain)
    condition = replace(plain, versus=versus, bleed=effect.bleed, shake=shake, count=count)
    if effect.while_other and moment.other:
        if not moment.other.standing:
            return
        condition = replace(condition, source=moment.other.id)
    if charm := charms.variant(play, moment, effect, who, plain.kind):
        condition = replace(condition, name=charm.name, charm=charm)
    conditions.gain(
        play, who, harm.credited(play, who, condition, moment.doer), rounds, effect.until
    )


def _shake(moment: Moment, shake: fx.Shake, who: Fighter) -> fx.Shake:
    """The roll that will shake a condition off: the bearer's best test, at a fixed DC."""
    tests = [test for test in (shake.test, shake.or_test) if test]
    best = max(tests, key=lambda test: bonus(check_plans.plan(who, Check(test))[1]))
    topic = _topic(moment, shake.topic)
    return fx.Shake(test=best, dc=moment.dc if shake.dc == "same" else shake.dc, topic=topic)


def _lose(play: Play, moment: Moment, effect: fx.Lose, who: Fighter) -> None:
    rolled = 0 if effect.points == "half" else harm.number(play, who, effect.points, "Points lost")
    for ability in list(Ability) if effect.lose == "all" else [effect.lose]:
        points = rolled or who.score(ability) - who.score(ability) // 2
        points = max(0, min(points, who.score(ability) - effect.floor))
        lasts = "for good" if effect.permanent else "until rest"
        loss = harm.of(
            moment, points, takes=ability, lasts=lasts, kind=Kind(effect.kind or moment.kind)
        )
        loss.lasts = "with a condition" if effect.held_by else loss.lasts
        harm.deal(play, who, loss)
        if held_by := effect.held_by:
            name, lost = charms.condition_of(play, held_by).label, ((ability, -loss.points),)
            _gain(play, moment, fx.Gain(gain=held_by, name=name, stacks=True, boosts=lost), who)
        if effect.fatal and not who.score(ability):
            harm.deal(play, who, harm.of(moment, takes="gone"))
