"""The spell Ricochet, with its corruptions and misfires."""

from dataclasses import replace

from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.attacks import ammunition, strike
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import charms, choices
from app.rules.dark_trails.model import cards
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.effects import Bolt, Damage, Effect, Pick
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.flags import OneOffFlag
from app.rules.dark_trails.model.magic import GunJinx
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.scene import Scene

JINX_FEET = 30  # the jinx's own side always counts as within reach


def cooked_cartridges(play: Play, moment: Moment) -> None:
    """Corruption 4: 1d4 for every five rounds carried."""
    who, rounds = moment.bearer, 0
    if isinstance(who, Character):
        rounds, who.rounds = sum(who.rounds.values()), {}
    for index, carried in enumerate(who.weapons):
        if carried.kind.gun:
            rounds += carried.loaded + carried.spare
            who.rearm(index, loaded=0, spare=0)
    play.note(f"Cartridges that go off: {rounds}", secret=not isinstance(who, Character))
    if rounds >= 5:
        apply_effects(play, moment, (Damage(damage=f"{min(100, rounds // 5)}d4"),))


def deflect(play: Play, blow: Blow) -> Outcome | None:
    """The ward turns its pool of bullets each round. The better results let the caster aim."""
    target, aim, clock = blow.target, blow.aim, play.one(Scene).clock
    ward = target.flagged("deflects")
    if not (blow.hits and aim.shot and ward and (charm := ward.charm)):
        return None
    if Trait.HEAVY in aim.weapon.traits and "deflects_heavy" not in charm.flags:
        return None
    if "deflects_surely" not in charm.flags:
        used = charm.used[1] if charm.used[0] == clock else 0
        if used >= charm.pool:
            return None
        charms.revise(target, ward, used=(clock, used + 1))
    play.note(f"The bullet glances off {target.called}")
    caster = play.get(Fighter, charm.casting.caster) if charm.casting else None
    if caster and charm.flags & {"deflects_aimed", "deflects_surely"}:
        dice = "+".join([str(replace(aim, barrels=1).dice)] * aim.barrels)
        then: Effect = Damage(damage=dice)
        if "deflects_aimed" in charm.flags:
            then = Bolt(bolt="Ricochet", damage=dice, wound="firearms", using=("intelligence",))
        steer = Pick(pick="foes", prompt="Where does the bullet go?", then=(then,))
        choices.ask(play, charms.moment_of(play, caster, ward), steer)
    elif around := play.all(Fighter, lambda f: f.standing and not f.secret and f.id != target.id):
        struck = replace(blow.moment("A ricochet"), bearer=play.pick(target, around))
        if blow.roll.total >= sheet.armor_class(struck.bearer, {Fact.RANGED}):
            apply_effects(play, struck, (Damage(damage="weapon"),))
        else:
            play.note(f"It whines past {struck.bearer.called}")
    return Outcome.MISS


def draw_the_bullet(play: Play, blow: Blow) -> Outcome | None:
    if not (blow.aim.shot and (crackle := blow.target.flagged("draws_a_bullet"))):
        return None
    conditions.lift_aloud(play, blow.target, crackle.__eq__)
    return blow.roll.outcome if blow.hits else Outcome.HIT


def swerve(play: Play, blow: Blow) -> Outcome | None:
    """A shot with an odd total is rolled again, at whoever attracts bullets."""
    odd = blow.aim.shot and blow.roll.total % 2 and not blow.depth
    for magnet in _jinxed(play, "attracts") if odd else ():
        if magnet.id not in (blow.attacker.id, blow.target.id):
            play.begin(f"The shot swerves at {magnet.called}", blow.attacker, magnet)
            strike.strike(play, blow.attacker, magnet, blow.aim.plain, None, 1, wanted=False)
            return Outcome.MISS
    return None


def second_card(play: Play, blow: Blow) -> None:
    """Near a jinx a shot misfires if either of two cards does, and otherwise keeps the first."""
    attacker, card = blow.attacker, blow.card
    if not (jinxes := card and _jinxed(play, "jinxes_guns")):
        return
    close = (play.one(Scene).distance or JINX_FEET + 1) <= JINX_FEET
    if close or any(who.allied(attacker) for who in jinxes):
        second = ammunition.flip(play, attacker)
        play.note(f"A jinx on the gun flips two cards, {card} and {second}", secret=attacker.secret)
        spoilt = second in cards.MISFIRES and card not in cards.MISFIRES
        blow.card = play.results[-1].card = second if spoilt else card


def _jinxed(play: Play, flag: OneOffFlag) -> list[Fighter]:
    jinx = play.get(GunJinx, GunJinx.id)
    found = [play.get(Fighter, bearer) for bearer in sorted(jinx.bearers)] if jinx else []
    return [who for who in found if who and who.alive and not who.secret and who.flagged(flag)]
