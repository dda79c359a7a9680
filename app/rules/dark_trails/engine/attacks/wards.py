"""What magic does to an attack, between the card and the wound. `strike.py` calls these."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome, Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet, twists
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.sides import allies
from app.rules.dark_trails.engine import checks, conditions, harm
from app.rules.dark_trails.engine.attacks import gun_deck, strike
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, chance
from app.rules.dark_trails.engine.magic import charms, choices
from app.rules.dark_trails.model import cards
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.effects import (
    Bolt,
    Damage,
    Effect,
    FreeAttack,
    Mishap,
    Pick,
    Twist,
    Who,
)
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.magic import GunJinx
from app.rules.dark_trails.model.pieces import Condition, Fighter, Scene

JINX_FEET = 30  # of the other side; their own is taken to be that near


def _jinxed(play: Play, twist: Twist) -> list[Fighter]:
    jinx = play.get(GunJinx, GunJinx.id)
    found = [play.get(Fighter, bearer) for bearer in sorted(jinx.bearers)] if jinx else []
    return [
        who for who in found if who and who.alive and not who.secret and twists.twisted(who, twist)
    ]


def second_card(play: Play, attacker: Fighter, card: str | None) -> str | None:
    """Near a jinx a shot misfires if either of two cards does, and otherwise keeps the first."""
    if not (jinxes := card and _jinxed(play, Twist.JINXES_GUNS)):
        return card
    close = (play.one(Scene).distance or JINX_FEET + 1) <= JINX_FEET
    if not close and all(not who.allied(attacker) for who in jinxes):
        return card
    second = gun_deck.flip(play, attacker)
    play.note(f"A jinx on the gun flips two cards, {card} and {second}", secret=attacker.secret)
    spoilt = second in cards.MISFIRES and card not in cards.MISFIRES
    play.results[-1].card = second if spoilt else card
    return play.results[-1].card


def intervene(
    play: Play, attacker: Fighter, target: Fighter, aim: Aim, roll: Roll, depth: int
) -> bool:
    """Change the outcome of a roll. True if the attack is then over and done with."""
    if not (attacker.conditions or target.conditions or play.get(GunJinx, GunJinx.id)):
        return False
    moment = Moment(target, attacker, "A ricochet", attacker, aim, roll.total, depth)
    if attacker.conditions:
        _attackers_own(play, moment, attacker, aim, roll)
    result = play.results[-1]
    if aim.shot and (crackle := twists.twisted(target, Twist.DRAWS_A_BULLET)):
        conditions.lift_aloud(play, target, crackle.__eq__)
        if not (roll.outcome and roll.outcome.good):
            result.outcome, roll.outcome, roll.offer = Outcome.HIT, Outcome.HIT, None
    elif _turned_aside(play, moment, attacker, aim, roll):
        result.outcome, roll.outcome, roll.offer = Outcome.MISS, Outcome.MISS, None
        return True
    return False


def _attackers_own(play: Play, moment: Moment, attacker: Fighter, aim: Aim, roll: Roll) -> None:
    own = replace(moment, bearer=attacker, other=moment.bearer)
    in_hand = bool(attacker.weapons) and attacker.weapons[0].id == aim.carried.id
    if in_hand and aim.band and twists.twisted(attacker, Twist.ENDLESS_ROUNDS) and not moment.depth:
        held = attacker.weapons[0]
        if held.kind.load:
            attacker.rearm(0, loaded=min(held.kind.load, held.loaded + aim.barrels))
        elif held.scattered:
            attacker.rearm(0, spare=held.spare + 1, scattered=held.scattered - 1)
    slippery = twists.all_twisted(attacker, Twist.SLIPPERY)
    if in_hand and any(roll.die.face <= twists.of(hands).pool for hands in slippery):
        apply_effects(play, own, (Mishap(weapon="dropped"),))
    hidden = twists.twisted(attacker, Twist.UNSEEN)
    if (
        hidden
        and twists.twisted(moment.bearer, Twist.UNFAITHFUL)
        and not twists.twisted(attacker, Twist.BOLD)
    ):
        _end_for_all(play, hidden, Twist.UNSEEN)


def _end_for_all(play: Play, ward: Condition, twist: Twist) -> None:
    for who in _sharing(play, ward):
        gone = [c for c in twists.all_twisted(who, twist) if _same_casting(c, ward)]
        conditions.lift_aloud(play, who, gone.__contains__)


def _same_casting(one: Condition, other: Condition) -> bool:
    first, second = one.charm and one.charm.casting, other.charm and other.charm.casting
    return bool(first and second and (first.power, first.caster) == (second.power, second.caster))


def _sharing(play: Play, condition: Condition) -> list[Fighter]:
    return play.all(Fighter, lambda who: any(_same_casting(c, condition) for c in who.conditions))


def _turned_aside(play: Play, moment: Moment, attacker: Fighter, aim: Aim, roll: Roll) -> bool:
    target, hit = moment.bearer, bool(roll.outcome and roll.outcome.good)
    if aim.shot and roll.total % 2 and not moment.depth:
        for magnet in _jinxed(play, Twist.ATTRACTS):
            if magnet.id not in (attacker.id, target.id):
                play.begin(f"The shot swerves at {magnet.called}", attacker, magnet)
                strike.strike(play, attacker, magnet, aim.plain, None, 1, wanted=False)
                return True
    if aim.shot and twists.twisted(target, Twist.BULLETPROOF):
        play.note(f"The bullet skips off {target.called}")
        if roll.die.face == 1:
            apply_effects(play, moment, (Damage(damage="weapon", to=Who.OTHER),))
        return True
    if not hit:
        if not aim.band and twists.twisted(target, Twist.MAGNETIC) and attacker.weapons:
            _stick(play, moment, attacker)
        return False
    unseen = twists.twisted(target, Twist.UNSEEN) and twists.twisted(attacker, Twist.UNFAITHFUL)
    if unseen and chance(play, target, of="Unseen"):
        play.note(f"It strikes where {target.called} is not")
        return True
    ward = twists.twisted(target, Twist.DEFLECTS) if aim.shot else None
    return ward is not None and _deflect(play, moment, ward, aim)


def _stick(play: Play, moment: Moment, attacker: Fighter) -> None:
    if moment.aim and Fact.UNARMED not in moment.aim.facts:
        play.note("The weapon clangs onto the magnet")
        if not checks.passes(play, attacker, Test.STRENGTH, 16):
            apply_effects(play, moment, (Mishap(weapon="dropped", to=Who.OTHER),))


def _deflect(play: Play, moment: Moment, ward: Condition, aim: Aim) -> bool:
    target, charm, clock = moment.bearer, twists.of(ward), play.one(Scene).clock
    if Twist.DEFLECTS_SURELY not in charm.twists:
        used = charm.used[1] if charm.used[0] == clock else 0
        if used >= charm.pool:
            return False
        charms.revise(target, ward, used=(clock, used + 1))
    play.note(f"The bullet glances off {target.called}")
    caster = play.get(Fighter, charm.casting.caster) if charm.casting else None
    if caster and charm.twists & {Twist.DEFLECTS_AIMED, Twist.DEFLECTS_SURELY}:
        dice = "+".join([str(replace(aim, barrels=1).dice)] * aim.barrels)
        then: Effect = Damage(damage=dice)
        if Twist.DEFLECTS_AIMED in charm.twists:
            then = Bolt(bolt="Ricochet", damage=dice, wound="firearms", using=("intelligence",))
        steer = Pick(pick="foes", prompt="Where does the bullet go?", then=(then,))
        choices.ask(play, charms.moment_of(play, caster, ward), steer)
    elif around := play.all(Fighter, lambda f: f.standing and not f.secret and f.id != target.id):
        struck = play.pick(target, around)
        if moment.dc >= sheet.armor_class(struck):
            apply_effects(play, replace(moment, bearer=struck), (Damage(damage="weapon"),))
        else:
            play.note(f"It whines past {struck.called}")
    return True


def soften(play: Play, moment: Moment, roll: Roll) -> None:
    """Take off a hit's damage all that the target's wards stop."""
    target, attacker, aim = moment.bearer, moment.other, moment.aim
    if not target.conditions or attacker is None or aim is None or not roll.total:
        return

    def cut_to(ward: Condition, damage: int) -> None:
        roll.modifiers.append(Term(ward.label, damage - roll.total))
        roll.total = damage

    if _thorny(play, target):
        apply_effects(
            play, replace(moment, cause="Holy fire"), (Damage(damage="d3", to=Who.OTHER),)
        )
    if aim.chart is Wound.SLASHING and (ward := twists.twisted(target, Twist.BLADEPROOF)):
        cut_to(ward, 0)
        return
    if (ward := twists.twisted(target, Twist.REBOUNDS)) and chance(play, target, of="Rebound"):
        strength = sum(term.bonus for term in roll.modifiers if term.label == "Strength")
        spared = 0 if Twist.CATS in twists.of(ward).twists else strength  # only the Shield says so
        harm.hurt(play, attacker, max(1, roll.total - spared), "Their own blow")
        cut_to(ward, 0)
        return
    ward, half = twists.twisted(target, Twist.PASSES_ON), roll.total // 2
    if ward and half and (friends := allies(play, target)):
        harm.hurt(play, play.pick(target, friends), half, "A friend’s ward")
        cut_to(ward, roll.total - half)
    cheats = twists.twisted(target, Twist.CHEATS_DEATH)
    if (ward := twists.twisted(target, Twist.CATS)) and _spend_a_cat(play, ward):
        cut_to(ward, max(1, roll.total // 2))
    spare = target.hp + sum(twists.of(c).pool for c in twists.all_twisted(target, Twist.SOAKS))
    if cheats and 0 < spare <= roll.total:
        cut_to(cheats, spare - 1)
        feet = play.roll(Purpose.EFFECT, target, "Feet", "d100").total
        play.note(f"{target.called} cheats death, and is suddenly {feet} ft away")
        target.engaged = None


def _thorny(play: Play, who: Fighter) -> bool:
    """The fire about a caster is about all whom the same casting shields."""
    for shield in who.conditions:
        casting = shield.charm.casting if shield.charm and shield.id == "enchanted" else None
        caster = play.get(Fighter, casting.caster) if casting else None
        if caster and any(
            _same_casting(shield, c) for c in twists.all_twisted(caster, Twist.THORNS)
        ):
            return True
    return False


def _spend_a_cat(play: Play, ward: Condition) -> bool:
    """The nine are the caster's, and all whom they guard draw on them."""
    for who in _sharing(play, ward):
        for cats in twists.all_twisted(who, Twist.CATS):
            if _same_casting(cats, ward) and (left := twists.of(cats).pool):
                charms.revise(who, cats, pool=left - 1)
                if left == 1:
                    _end_for_all(play, ward, Twist.CATS)
                return True
    return False


def strike_back(play: Play, attacker: Fighter, target: Fighter) -> None:
    """Under the greatest Blind Faith, each attack earns one in return (p. 99)."""
    if (
        attacker.conditions
        and twists.twisted(attacker, Twist.BOLD)
        and twists.twisted(target, Twist.UNFAITHFUL)
    ):
        retort = FreeAttack(attack=Who.OTHER, bonus=-4)
        apply_effects(play, Moment(attacker, target, "Struck back"), (retort,))
