"""Who stands with whom. Chance never picks a hidden foe, which would give it away."""

from collections.abc import Iterable

from app.rules.core.play import Play
from app.rules.dark_trails.model.pieces import Character, Fighter


def allies(play: Play, who: Fighter) -> list[Fighter]:
    return play.all(
        Fighter, lambda f: f.allied(who) and f.id != who.id and f.standing and not f.secret
    )


def in_melee_with(play: Play, who: Fighter) -> list[Fighter]:
    return play.all(
        Fighter,
        lambda f: (f.engaged == who.id or who.engaged == f.id) and f.standing and not f.secret,
    )


def front_rank(standing: Iterable[Character]) -> list[Character]:
    """Each player's foremost character (p. 59)."""
    front: dict[str, Character] = {}
    for who in standing:
        if who.seat not in front or who.rank < front[who.seat].rank:
            front[who.seat] = who
    return list(front.values())
