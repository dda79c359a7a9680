"""What magic does to an attack. `strike.py` lists these steps by phase."""

from dataclasses import replace

from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet, twists
from app.rules.dark_trails.engine import checks, conditions
from app.rules.dark_trails.engine.attacks import gun_deck, strike
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, chance
from app.rules.dark_trails.engine.magic import charms, choices
from app.rules.dark_trails.model import cards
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
from app.rules.dark_trails.model.pieces import Fighter, Scene

JINX_FEET = 30  # the jinx's own side always counts as within reach


def _jinxed(play: Play, twist: Twist) -> list[Fighter]:
    jinx = play.get(GunJinx, GunJinx.id)
    found = [play.get(Fighter, bearer) for bearer in sorted(jinx.bearers)] if jinx else []
    return [
        who for who in found if who and who.alive and not who.secret and twists.twisted(who, twist)
    ]


def second_card(play: Play, blow: Blow) -> None:
    """Near a jinx a shot misfires if either of two cards does, and otherwise keeps the first."""
    attacker, card = blow.attacker, blow.card
    if not (jinxes := card and _jinxed(play, Twist.JINXES_GUNS)):
        return
    close = (play.one(Scene).distance or JINX_FEET + 1) <= JINX_FEET
    if close or any(who.allied(attacker) for who in jinxes):
        second = gun_deck.flip(play, attacker)
        play.note(f"A jinx on the gun flips two cards, {card} and {second}", secret=attacker.secret)
        spoilt = second in cards.MISFIRES and card not in cards.MISFIRES
        blow.card = play.results[-1].card = second if spoilt else card


def _in_hand(blow: Blow) -> bool:
    return bool(blow.attacker.weapons) and blow.attacker.weapons[0].id == blow.aim.carried.id


def endless_rounds(play: Play, blow: Blow) -> None:
    who, aim = blow.attacker, blow.aim
    if _in_hand(blow) and aim.band and twists.twisted(who, Twist.ENDLESS_ROUNDS) and not blow.depth:
        held = who.weapons[0]
        if held.kind.load:
            who.rearm(0, loaded=min(held.kind.load, held.loaded + aim.barrels))
        elif held.scattered:
            who.rearm(0, spare=held.spare + 1, scattered=held.scattered - 1)


def slippery_hands(play: Play, blow: Blow) -> None:
    slippery = twists.all_twisted(blow.attacker, Twist.SLIPPERY)
    if _in_hand(blow) and any(blow.roll.die.face <= twists.of(hands).pool for hands in slippery):
        apply_effects(play, blow.moment(""), (Mishap(weapon="dropped", to=Who.OTHER),))


def come_into_sight(play: Play, blow: Blow) -> None:
    """Blind Faith ends when one whom it hides attacks the unfaithful."""
    hidden = twists.twisted(blow.attacker, Twist.UNSEEN)
    bold = twists.twisted(blow.attacker, Twist.BOLD)
    if hidden and not bold and twists.twisted(blow.target, Twist.UNFAITHFUL):
        charms.end_for_all(play, hidden, Twist.UNSEEN)


def unseen(play: Play, blow: Blow) -> Outcome | None:
    target, blind = blow.target, twists.twisted(blow.attacker, Twist.UNFAITHFUL)
    hidden = blind and twists.twisted(target, Twist.UNSEEN)
    if not (blow.hits and hidden and chance(play, target, of="Unseen")):
        return None
    play.note(f"It strikes where {target.called} is not")
    return Outcome.MISS


def strike_back(play: Play, blow: Blow) -> None:
    """Under the greatest Blind Faith, each attack earns one in return (p. 99)."""
    if twists.twisted(blow.attacker, Twist.BOLD) and twists.twisted(blow.target, Twist.UNFAITHFUL):
        retort = FreeAttack(attack=Who.OTHER, bonus=-4)
        apply_effects(play, Moment(blow.attacker, blow.target, "Struck back"), (retort,))


def draw_the_bullet(play: Play, blow: Blow) -> Outcome | None:
    if not (blow.aim.shot and (crackle := twists.twisted(blow.target, Twist.DRAWS_A_BULLET))):
        return None
    conditions.lift_aloud(play, blow.target, crackle.__eq__)
    return blow.roll.outcome if blow.hits else Outcome.HIT


def swerve(play: Play, blow: Blow) -> Outcome | None:
    odd = blow.aim.shot and blow.roll.total % 2 and not blow.depth
    for magnet in _jinxed(play, Twist.ATTRACTS) if odd else ():
        if magnet.id not in (blow.attacker.id, blow.target.id):
            play.begin(f"The shot swerves at {magnet.called}", blow.attacker, magnet)
            strike.strike(play, blow.attacker, magnet, blow.aim.plain, None, 1, wanted=False)
            return Outcome.MISS
    return None


def chrome_skin(play: Play, blow: Blow) -> Outcome | None:
    if not (blow.aim.shot and twists.twisted(blow.target, Twist.BULLETPROOF)):
        return None
    play.note(f"The bullet skips off {blow.target.called}")
    if blow.roll.die.face == 1:
        apply_effects(play, blow.moment("A ricochet"), (Damage(damage="weapon", to=Who.OTHER),))
    return Outcome.MISS


def magnet(play: Play, blow: Blow) -> None:
    armed = blow.attacker.weapons and blow.aim.facts.isdisjoint({Fact.RANGED, Fact.UNARMED})
    if armed and not blow.hits and twists.twisted(blow.target, Twist.MAGNETIC):
        play.note("The weapon clangs onto the magnet")
        if not checks.passes(play, blow.attacker, Test.STRENGTH, 16):
            apply_effects(play, blow.moment(""), (Mishap(weapon="dropped", to=Who.OTHER),))


def ricochet(play: Play, blow: Blow) -> Outcome | None:
    target, aim, clock = blow.target, blow.aim, play.one(Scene).clock
    if not (blow.hits and aim.shot and (ward := twists.twisted(target, Twist.DEFLECTS))):
        return None
    charm = twists.of(ward)
    if Twist.DEFLECTS_SURELY not in charm.twists:
        used = charm.used[1] if charm.used[0] == clock else 0
        if used >= charm.pool:
            return None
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
        struck = replace(blow.moment("A ricochet"), bearer=play.pick(target, around))
        if blow.roll.total >= sheet.armor_class(struck.bearer):
            apply_effects(play, struck, (Damage(damage="weapon"),))
        else:
            play.note(f"It whines past {struck.bearer.called}")
    return Outcome.MISS
