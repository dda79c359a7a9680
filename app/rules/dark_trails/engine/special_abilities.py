"""Foes' special abilities at work, and their several action dice."""

from collections.abc import Iterator

from app.rules.core.dice import Purpose
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.calc.acting import can_act
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import actions, harm
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.protections import BURNING
from app.rules.dark_trails.engine.reach import reached
from app.rules.dark_trails.model.effects import Damage, Effect, Effects, Heal, Lose, Save
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.dark_trails.model.special_abilities import Reach, SpecialAbility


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


def regenerating(who: Fighter) -> bool:
    return any(_regenerates(who, special) for special in who.working)


def _regenerates(who: Fighter, special: SpecialAbility) -> bool:
    stopped = not special.despite_fire and who.bears(*BURNING, "scorched")
    return bool(special.regenerates) and not stopped


def unprompted(who: Fighter) -> Iterator[tuple[str, Effect]]:
    """What `end_round` does to a foe itself, as effects with their causes."""
    for special in who.working if who.standing else ():
        if special.burns and who.bears(*BURNING):
            yield "Burned", Damage(damage=special.burns, kind="fire")
        if special.regenerates and _regenerates(who, special):
            yield special.name, Heal(heal=special.regenerates)


def has_aura(play: Play, who: Fighter) -> bool:
    """Whether one of their abilities will affect somebody at the end of each round."""
    auras = [special for special in who.working if special.each_round]
    if not (auras and isinstance(who, Foe) and can_act(who) and not who.hidden):
        return False
    return play.one(Scene).fighting and any(reached(play, who, aura) for aura in auras)


def end_round(play: Play) -> None:
    for foe in play.all(Foe, lambda foe: foe.standing and (foe.spent or foe.specials)):
        foe.spent = 0
        for special in foe.working:
            if special.burns and foe.bears(*BURNING):
                play.begin(f"{foe.called}: {special.name}", foe)
                burn = harm.number(play, foe, special.burns, "Damage")
                by = next((c.by for c in foe.suffers() if c.id in BURNING and c.by), "")
                harm.deal(play, foe, Harm(Kind.FIRE, "Burned", burn, by=by))
            if not foe.standing:
                break
            if special.regenerates and foe.hp < foe.max_hp and _regenerates(foe, special):
                play.begin(f"{foe.called}: {special.name}", foe)
                harm.heal(play, foe, harm.number(play, foe, special.regenerates, special.name))
            if special.each_round and can_act(foe) and not foe.hidden and actions.when(play)[1]:
                use(play, foe, special, reached(play, foe, special))


def use(play: Play, foe: Foe, special: SpecialAbility, victims: list[Fighter]) -> None:
    for who in victims:
        play.begin(f"{special.name}: {who.called}", foe, who)
        foe.aim = who.id if special.reach is Reach.PICKED else foe.aim
        moment = Moment(who, foe, special.name, foes_magic=special.magic)
        moment.aimed = special.reach in (Reach.PICKED, Reach.UNLUCKIEST)
        if special.opposed:
            _, terms, _ = check_plans.plan(foe, Check(special.opposed))
            moment.dc = play.roll(Purpose.EFFECT, foe, foe.called, "d20", terms).total
        apply_effects(play, moment, special.effects)
