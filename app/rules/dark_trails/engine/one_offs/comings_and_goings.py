"""Foes that leave the table, or get up again (pp. 165, 176, 181, 183)."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine import harm
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.time import tallies
from app.rules.dark_trails.model.pieces.fighters import Foe


def leaves(play: Play, moment: Moment) -> None:
    if isinstance(foe := moment.bearer, Foe):
        play.note(tallies.send_away(play, [foe]), secret=foe.hidden)


def gang_leaves(play: Play, moment: Moment) -> None:
    if isinstance(foe := moment.bearer, Foe) and (gang := tallies.gang_of(play, foe)):
        play.note(tallies.send_away(play, gang), secret=foe.hidden)


def rises_again(play: Play, moment: Moment) -> None:
    """A slain foe waits to return: hidden, at full hit points, with a point of Stamina less."""
    if isinstance(foe := moment.bearer, Foe) and not foe.alive:
        harm.revive(play, foe, foe.max_hp)
        foe.hidden, foe.stamina = True, max(1, foe.stamina - 1)
        play.results[-1].secret = True
        play.note(f"{foe.name} is up again, and hidden until you reveal him", secret=True)
