"""What follows when somebody falls: holds end, morale wavers, and foes' abilities go off."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine import conditions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.reach import reached
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe
from app.rules.dark_trails.model.special_abilities import Reach

WATCHERS = "watchers"  # in `Play.cache`, since one command can fell hundreds


def follow(play: Play, fallen: Fighter) -> None:
    conditions.release(play, fallen.id)
    if isinstance(fallen, Foe):
        _shake_the_rest(play, fallen)
    if WATCHERS not in play.cache:
        play.cache[WATCHERS] = play.all(Foe, lambda foe: any(s.when_falls for s in foe.specials))
    for foe in play.cache[WATCHERS]:
        for special in foe.working:
            if play.get(Foe, foe.id) and special.when_falls == _name_to(foe, fallen):
                victims = [fallen] if special.reach is Reach.PICKED else reached(play, foe, special)
                for who in victims:
                    apply_effects(play, Moment(who, foe, special.name), special.effects)


def _name_to(watcher: Foe, fallen: Fighter) -> str:
    """What the watcher's `when_falls` must name to be set off by this fall. Blank if nothing."""
    if watcher.id == fallen.id:
        return "itself"
    if not watcher.standing or watcher.hidden:
        return ""
    if isinstance(fallen, Foe):
        return fallen.kind
    return "" if fallen.alive else "a character"


def _shake_the_rest(play: Play, fallen: Foe) -> None:
    """A leader's fall calls for morale (p. 74), and some packs run at half (pp. 169, 175)."""
    if fallen.leader:
        for foe in play.all(Foe, lambda foe: foe.standing and foe.hidden == fallen.hidden):
            foe.leaderless = True
    if not any(special.breaks_at_half for special in fallen.working):
        return
    gang = play.all(Foe, lambda foe: foe.gang == fallen.gang)
    left = [foe for foe in gang if foe.standing]
    if 2 * len(left) <= max(len(gang), *(foe.number for foe in gang)):  # some may be cleared
        for foe in left:
            if not foe.bears("routed"):
                foe.morale_tested = True
                conditions.gain(play, foe, "routed")
