"""Foes' special abilities at work, and their several action dice."""

from collections.abc import Iterator

from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome, Roll
from app.rules.core.modifiers import Term
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.dark_trails.calc import check_plans, class_die
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.engine import actions, harm
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Damage, Effect, Effects, Heal, Lose, Save
from app.rules.dark_trails.model.pieces import Character, Check, Fighter, Foe, Scene
from app.rules.dark_trails.model.special_abilities import Reach, SpecialAbility

BURNING = ("on-fire", "alight", "tinder")


def working(who: Fighter) -> list[SpecialAbility]:
    return [special for special in who.specials if not special.off] if isinstance(who, Foe) else []


def soften(play: Play, target: Fighter, aim: Aim, hit: Roll, damage: Roll) -> None:
    """Take off a damage roll all that the target's abilities stop."""

    def stop(special: SpecialAbility, points: int) -> None:
        if points := min(points, damage.total):
            damage.modifiers.append(Term(special.name, -points))
            damage.total -= points

    for special in working(target):
        if aim.band and (shields := _shields(play, special)):
            shield = play.pick(target, shields)
            play.note(f"It swerves into {shield.called}")
            harm.hurt(play, shield, damage.total, "Took another’s bullet")
            stop(special, damage.total)
    for special in working(target):
        for armor in special.armor:
            pierced = armor.unless_crit and hit.outcome is Outcome.CRIT
            attacker = play.get(Fighter, hit.subject)
            pierced |= bool(armor.unless_magic and attacker and class_die.enchanted(attacker, aim))
            if aim.chart not in armor.against or pierced or not damage.total:
                continue
            if armor.less:
                stop(special, max(0, harm.number(play, target, armor.less, special.name)))
            else:
                stop(special, damage.total // 2 if armor.half else damage.total)


def _shields(play: Play, special: SpecialAbility) -> list[Foe]:
    if not special.shielded_by:
        return []
    return play.all(Foe, lambda f: f.kind == special.shielded_by and f.standing and not f.hidden)


def worsened(effects: Effects, steps: int) -> Effects:
    """The same harm, with its dice so many steps up the chain."""

    def worse(effect: Effect) -> Effect:
        match effect:
            case Damage():
                return effect.model_copy(update={"steps": effect.steps + steps})
            case Lose() if effect.points != "half":
                points = str(parse(effect.points).stepped(steps))
                return effect.model_copy(update={"points": points})
            case Save():
                return effect.model_copy(update={"failed": worsened(effect.failed, steps)})
        return effect

    return tuple(map(worse, effects))


def spend_action_die(who: Fighter) -> None:
    """A foe has not had its turn until it has used every action die."""
    if isinstance(who, Foe):
        who.spent = (who.spent + 1) % len(who.action_dice)
        if who.spent:
            who.acted = -1


def regenerating(who: Fighter) -> bool:
    burnt = any(condition.id in (*BURNING, "scorched") for condition in who.conditions)
    return not burnt and any(special.regenerates for special in working(who))


def unprompted(who: Fighter) -> Iterator[tuple[str, Effect]]:
    """What `end_round` does to a foe itself, as effects with their causes."""
    for special in working(who) if who.standing else ():
        if special.burns and any(condition.id in BURNING for condition in who.conditions):
            yield "Burned", Damage(damage=special.burns)
        if special.regenerates and regenerating(who):
            yield special.name, Heal(heal=special.regenerates)


def has_aura(play: Play, who: Fighter) -> bool:
    """Whether an ability of theirs falls on somebody unasked as each round of the fight ends."""
    auras = [special for special in working(who) if special.each_round]
    if not (auras and isinstance(who, Foe) and who.standing and not who.hidden):
        return False
    return play.one(Scene).fighting and any(reached(play, who, aura) for aura in auras)


def end_round(play: Play) -> None:
    for foe in play.all(Foe, lambda foe: foe.standing and (foe.spent or foe.specials)):
        foe.spent = 0
        for special in working(foe):
            borne = {condition.id for condition in foe.conditions}
            if special.burns and not borne.isdisjoint(BURNING):
                play.begin(f"{foe.called}: {special.name}", foe)
                harm.hurt(play, foe, harm.number(play, foe, special.burns, "Damage"), "Burned")
            if not foe.standing:
                break
            burnt = not borne.isdisjoint((*BURNING, "scorched"))
            if special.regenerates and foe.hp < foe.max_hp and not burnt:
                play.begin(f"{foe.called}: {special.name}", foe)
                harm.heal(play, foe, harm.number(play, foe, special.regenerates, special.name))
            if special.each_round and not foe.hidden and actions.when(play)[1]:
                use(play, foe, special, reached(play, foe, special))


def reached(play: Play, foe: Foe, special: SpecialAbility) -> list[Fighter]:
    if special.reach is Reach.ITSELF:
        return [foe]
    folk: list[Fighter] = [*play.all(Character, lambda who: who.standing)]
    if special.among:
        folk = [who for who in folk if any(c.id == special.among for c in who.conditions)]
    return sorted(folk, key=lambda who: who.luck)[:1] if special.reach is Reach.UNLUCKIEST else folk


def use(play: Play, foe: Foe, special: SpecialAbility, victims: list[Fighter]) -> None:
    for who in victims:
        play.begin(f"{special.name}: {who.called}", foe, who)
        foe.aim = who.id if special.reach is Reach.PICKED else foe.aim
        moment = Moment(who, foe, special.name)
        if special.opposed:
            _, terms, _ = check_plans.plan(foe, Check(special.opposed))
            moment.dc = play.roll(Purpose.EFFECT, foe, foe.called, "d20", terms).total
        apply_effects(play, moment, special.effects)
