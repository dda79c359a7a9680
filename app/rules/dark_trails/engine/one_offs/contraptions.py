"""One-offs of the bedlamite's contraptions (pp. 114-121)."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.dark_trails.engine import checks
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import choices
from app.rules.dark_trails.model.effects import Choose, Damage, End, Grant, Mishap, Until, Who
from app.rules.dark_trails.model.facts import Fact, Test


def servo_grip(play: Play, moment: Moment) -> None:
    """The Servo Arm's victim pits Strength against the arm's +2, and the arm wins ties."""
    who = moment.bearer
    grip = play.roll(Purpose.EFFECT, who, "The arm’s grip", "d20+2").total
    freed = checks.passes(play, who, Test.STRENGTH, grip + 1)
    apply_effects(play, moment, (End(end=moment.cause) if freed else Damage(damage="d4"),))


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
    armed = blow.attacker.weapons and blow.aim.facts.isdisjoint({Fact.RANGED, Fact.UNARMED})
    if armed and not blow.hits and blow.target.flagged("magnetic"):
        play.note("The weapon clangs onto the magnet")
        if not checks.passes(play, blow.attacker, Test.STRENGTH, 16):
            apply_effects(play, blow.moment(""), (Mishap(weapon="dropped", to=Who.OTHER),))
