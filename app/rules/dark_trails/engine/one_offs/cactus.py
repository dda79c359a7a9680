"""The maze of the spell Instant Cactus (p. 107)."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine import checks
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.facts import Fact, Test


def maze(play: Play, moment: Moment) -> None:
    who, maker = moment.bearer, moment.other or moment.bearer
    found = checks.passes(play, who, Test.INTELLIGENCE, maker.intelligence + 5, Fact.NAVIGATION)
    play.note(f"{who.called} {'finds the way' if found else 'takes a wrong turn'}", who.secret)
