"""Where a play of Dark Trails calls back into these rules."""

from app.rules.core.play import Hooks
from app.rules.dark_trails.calc import acting, sheet
from app.rules.dark_trails.commands.judge.people import DarkTrailsPeople
from app.rules.dark_trails.engine import actions, second_thoughts
from app.rules.dark_trails.engine.effects import interpreter
from app.rules.dark_trails.model.catalogue import CATALOGUE
from app.rules.dark_trails.model.in_play import trinkets
from app.rules.dark_trails.model.pieces.fighters import Fighter

HOOKS = Hooks(
    pay=second_thoughts.pay,
    apply_effects=interpreter.apply,
    speed=lambda who: sheet.speed(who) if isinstance(who, Fighter) else None,
    stuck=lambda play, who: acting.stuck(who) if isinstance(who, Fighter) else "",
    catalogue=CATALOGUE,
    people=DarkTrailsPeople(),
    finish=(actions.offer_the_next_die, trinkets.follow_the_gear),
    new_item=trinkets.tied,
)
