"""The spell Ricochet, with its corruptions and misfires."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Damage
from app.rules.dark_trails.model.pieces import Character


def cooked_cartridges(play: Play, moment: Moment) -> None:
    """Corruption 4: 1d4 for every five rounds carried."""
    who, rounds = moment.bearer, 0
    for index, carried in enumerate(who.weapons):
        if carried.kind.gun:
            rounds += carried.loaded + carried.spare
            who.rearm(index, loaded=0, spare=0)
    play.note(f"Cartridges that go off: {rounds}", secret=not isinstance(who, Character))
    if rounds >= 5:
        apply_effects(play, moment, (Damage(damage=f"{min(100, rounds // 5)}d4"),))
