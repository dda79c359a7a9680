"""One-offs of the bedlamite's contraptions (pp. 114-121)."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.engine import checks
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, chance
from app.rules.dark_trails.engine.magic import charms, choices
from app.rules.dark_trails.model.effects import (
    Choose,
    Damage,
    End,
    Grant,
    Heal,
    Lose,
    Save,
    Until,
    nested,
)
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character, Repair


def servo_grip(play: Play, moment: Moment) -> None:
    """The Servo Arm's victim pits Strength against the arm's +2, and the arm wins ties."""
    who = moment.bearer
    grip = play.roll(Purpose.EFFECT, who, "The arm’s grip", "d20+2").total
    freed = checks.passes(play, who, Test.STRENGTH, grip + 1)
    apply_effects(play, moment, (End(end=moment.condition) if freed else Damage(damage="d4"),))


def rebuild(play: Play, moment: Moment) -> None:
    """The Wound Stitcher at its best mends one injury that would otherwise stay."""
    who = moment.bearer
    injuries = [c for c in who.suffers() if c.until in (Until.DOCTOR, Until.MAGIC)]
    if not injuries:
        play.note(f"{who.called} has no ruined limb or organ on their sheet")
        return
    options = tuple(Grant(name=c.label, effects=(End(end=c.key),)) for c in injuries)
    choices.ask(play, replace(moment, other=None), Choose(choose=options))


def magnet(play: Play, blow: Blow) -> None:
    """A metal weapon that misses in melee stays on the Servo Arm until it is pulled free."""
    if blow.hits or not (blow.aim.facts >= {Fact.MELEE, Fact.METAL}):
        return
    for index, carried in enumerate(blow.attacker.weapons):
        swung = carried.id == blow.aim.carried.id and carried.state is Repair.READY
        if swung and blow.target.flagged("magnetic"):
            blow.attacker.rearm(index, state=Repair.STUCK, repair_dc=16)
            play.note(f"The {carried.kind.name} clangs onto the magnet, and is stuck")
            return


def reflect(play: Play, moment: Moment, save: Save) -> None:
    """After a passed save, the Duster may send harmful magic back at its caster."""
    who, caster = moment.bearer, moment.other
    if caster is None or caster is who:
        return
    ward = who.flagged("reflects")
    if not (ward and any(isinstance(effect, Damage | Lose) for effect in nested(save.failed))):
        return
    if who.flagged("reflects_surely") or chance(play, who, of="Sent back"):
        play.note(f"{ward.label} sends it back at {caster.called}", secret=caster.secret)
        apply_effects(play, replace(moment, bearer=caster, other=who, picked={}), save.failed)


def wound_closed(play: Play, moment: Moment) -> None:
    """At its weakest the Wound Stitcher works on any one wound only once."""
    if isinstance(moment.bearer, Character):
        moment.bearer.wound = 0


def old_wounds(play: Play, moment: Moment) -> None:
    """The Wound Stitcher heals 1d4 of its pool, which is the damage that it found at the start."""
    who = moment.bearer
    for stitcher in [c for c in who.conditions if c.key == moment.condition]:
        roll = play.roll(Purpose.EFFECT, who, "Healing", "d4", sheet.terms(who, {Fact.HEALED}))
        if points := min(max(1, roll.total), stitcher.pool):
            apply_effects(play, moment, (Heal(heal=str(points)),))
        if points < stitcher.pool and who.hp < who.max_hp:
            charms.revise(who, stitcher, pool=stitcher.pool - points)
        else:
            apply_effects(play, moment, (End(end=stitcher.key),))
