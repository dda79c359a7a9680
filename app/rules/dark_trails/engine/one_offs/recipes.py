"""One-offs of the mountebank's recipes (pp. 90-97)."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, chance
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.model.effects import Damage, Gain, Save
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import Condition, Fighter
from app.rules.dark_trails.model.pieces.scene import Scene

COILS = Gain(
    gain="pinned",
    versus=True,
    name="In the coils",
    text="Held fast, and crushed for 1d6 each round.",
    each_round=(Damage(damage="d6", kind="impact"),),
)
STRIKE = Damage(damage="3d8", kind="lightning")
LIGHTNING = Save(
    save=Test.REF, dc=15, failed=(STRIKE,), passed=(STRIKE.model_copy(update={"half": True}),)
)


def pin(play: Play, who: Fighter, rival: Fighter) -> None:
    """The Ophidian Tonic's coils go on crushing whomever they pin."""
    if coils := who.flagged("constricts"):
        apply_effects(play, Moment(rival, who, coils.label), (COILS,))
    else:
        conditions.gain(play, rival, Condition("pinned", versus=who.id))


def lightning_rod(play: Play, moment: Moment) -> None:
    """The chance grows by 10 in 100 for each round in the storm, and starts again at a strike."""
    who, clock = moment.bearer, play.one(Scene).clock
    for storm in [c for c in who.conditions if c.key == moment.condition]:
        assert storm.charm
        if chance(play, who, min(100, 10 * (clock - storm.charm.since + 1)), "Lightning"):
            charms.revise(who, storm, since=clock + 1)
            apply_effects(play, moment, (LIGHTNING,))
