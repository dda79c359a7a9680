"""The effects that act through a weapon: it comes to harm, or gets a free attack."""

from dataclasses import replace

from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.calc.acting import can_act
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.weapons import has_a_shot
from app.rules.dark_trails.engine.attacks import ammunition, strike
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model import effects as fx
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.pieces.fighters import Band, Fighter, Repair


def mishap(play: Play, moment: Moment, effect: fx.Mishap, who: Fighter) -> None:
    if effect.weapon == "fired":
        if who.held and has_a_shot(who):
            ammunition.let_fly(who, 0)
            play.note(f"{who.called}’s {who.held.kind.name} goes off", secret=who.secret)
        return
    state = Repair(effect.weapon)
    repair_dc = max(1, effect.repair - weapons.plus(who) * effect.less_plus)
    if state is Repair.DROPPED and who.immunity("disarming"):
        return
    if who is moment.wielder and moment.aim:  # the weapon in use, even if it has been thrown
        if Trait.NATURAL in moment.aim.weapon.traits or not who.weapons:
            return
        if who.weapons[0].id != moment.aim.carried.id or who.weapons[0].state is Repair.RUINED:
            return
        thrown = moment.aim.band and Trait.THROWN in moment.aim.weapon.traits
        if thrown and who.weapons[0].scattered:  # one of several, and the rest come to no harm
            if state is not Repair.DROPPED:
                carried = who.rearm(0, scattered=who.weapons[0].scattered - 1)
                if state is Repair.BROKEN and len(who.weapons) < ammunition.MOST_WEAPONS:
                    broken = replace(carried, spare=0, scattered=0, state=state)
                    who.weapons += (replace(broken, repair_dc=repair_dc),)
                    play.note(f"{who.called} has one {carried.kind.name} to repair", who.secret)
                else:
                    play.note(f"{who.called} has one {carried.kind.name} fewer", who.secret)
            return
    elif weapons.in_hand(who) is None:
        return
    carried = who.rearm(0, state=state, reloading=0)
    if state in (Repair.BROKEN, Repair.STUCK):
        who.rearm(0, repair_dc=repair_dc)
    elif state is Repair.FOULED:
        who.rearm(0, loaded=0)
    play.note(f"{who.called}’s {carried.kind.name} is {state}", secret=who.secret)


def free_attack(
    play: Play, moment: Moment, effect: fx.FreeAttack, attacker: Fighter, target: Fighter
) -> None:
    extra = (Term("Opening", effect.bonus, rule="chart-result"),) if effect.bonus else ()
    if attacker is not moment.bearer and attacker is not moment.wielder and not can_act(attacker):
        return
    if effect.deadliest and (index := weapons.deadliest(attacker)) is not None:
        ammunition.draw(attacker, index)
        attacker.barehanded = False
    rebound, discharge = attacker is target, False
    if rebound and moment.aim:
        aim = replace(moment.aim, band=moment.aim.band and Band.MEDIUM)
    elif attacker is moment.wielder and moment.aim and moment.aim.conjured:
        aim = replace(moment.aim, extra=extra)
    elif attacker is moment.wielder and moment.aim:
        # A second attack is made as the first was, and at range it takes another missile.
        aim, discharge = replace(moment.aim.plain, extra=extra), moment.aim.band is not None
        held = attacker.held
        if discharge and not (
            held and held.id == aim.carried.id and not weapons.fault(attacker, held)
        ):
            play.note(f"{attacker.called} has nothing ready for a second shot", attacker.secret)
            return
    elif attacker.allied(target) and has_a_shot(attacker):
        aim, discharge = Aim(attacker.weapons[0], Band.MEDIUM), True
    else:
        aim = Aim(weapons.for_melee(attacker), extra=extra)
    # The title could name a hidden foe, so then the whole attack is secret.
    secret = any(who and who.secret for who in (moment.bearer, moment.other))
    for _ in range(1 if discharge else effect.up_to):
        if not (attacker.standing and target.alive) or moment.depth > strike.DEEPEST:
            return
        title = f"{attacker.called} gets a free attack on {target.called}"
        play.begin(
            f"It rebounds on {target.called}" if rebound else title, attacker, target, secret
        )
        if discharge:
            ammunition.let_fly(attacker, 0)
        card = ammunition.flip(play, attacker) if discharge and aim.shot else None
        wanted = not attacker.allied(target)
        outcome = strike.strike(play, attacker, target, aim, card, moment.depth + 1, wanted).outcome
        if not (outcome and outcome.good):
            return
