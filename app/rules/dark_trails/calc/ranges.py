"""How far off a target is, and who is in melee with it: by the map, when both are on it."""

from app.rules.core.play import Play
from app.rules.dark_trails.calc.sides import allies, in_melee_with
from app.rules.dark_trails.model.pieces import Fighter, Scene
from app.rules.scenery.measuring import gap, shown_map, within_reach


def distance_to(play: Play, attacker: str, target: str) -> int | None:
    """In feet. A replay keeps what it had, wherever the tokens have gone since."""
    measured = gap(play, attacker, target)
    feet = measured.feet if measured else play.one(Scene).distance
    return play.recall(f"distance/{attacker}/{target}", feet or 0) or None


def friends_in_melee(play: Play, attacker: Fighter, target: Fighter) -> list[Fighter]:
    """The attacker's allies beside the target on the map, or else trading blows with it."""
    on_a_map = allies(play, attacker) if shown_map(play) else ()
    found = within_reach(play, target.id, (friend.id for friend in on_a_map))
    found += [who.id for who in in_melee_with(play, target) if not gap(play, target.id, who.id)]
    then = play.recall(f"melee/{attacker.id}/{target.id}", " ".join(found)).split()
    return [friend for friend in allies(play, attacker) if friend.id in then] if then else []
