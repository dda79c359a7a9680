"""Sides and distances. Chance never picks a hidden foe, which would give it away."""

from collections.abc import Iterable

from app.rules.core.play import Play
from app.rules.dark_trails.calc.sheet import speed
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.dark_trails.model.trackers import Chase, Distance, Lead
from app.rules.phone.moving import off_the_map, stride_left
from app.rules.scenery.measuring import gap, shown_map, within_reach
from app.rules.scenery.sight.lines import between

ARMS_REACH = 5  # feet (p. 61)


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


def at_half(standing: int, members: int, hp: int, max_hp: int) -> bool:
    """Whether half a gang is down, or a lone foe has lost half its hit points (p. 74)."""
    return 2 * hp <= max_hp if members == 1 else 2 * standing <= members


def distance_to(play: Play, attacker: str, target: str) -> int | None:
    """In feet. A replay keeps what it had, wherever the tokens have gone since."""
    measured = gap(play, attacker, target)
    feet = measured.feet if measured else play.one(Scene).distance
    if (one := play.get(Fighter, attacker)) and (other := play.get(Fighter, target)):
        feet = off_the_map(play, one, other) or feet
    return play.recall(f"distance/{attacker}/{target}", feet or 0) or None


def stride(play: Play, who: Fighter, target: Fighter) -> int | None:
    """How far an attack may close in. None on a map, where it is the token that moves."""
    free = off_the_map(play, who, target)
    left = stride_left(who, speed(who), play.one(Scene)) if free else -1
    left = play.recall(play.key("stride", who), left)
    return left if left >= 0 else None


def within(play: Play, one: Fighter, other: Fighter, feet: int) -> bool:
    """Whether they may be this near. Off the map, friends always are."""
    if one is other or (one.allied(other) and not gap(play, one.id, other.id)):
        return True
    return (distance_to(play, one.id, other.id) or 0) <= feet


def chase_lead(play: Play, attacker: str) -> Lead | None:
    """For one who is running in a chase. A replay keeps what it had."""
    if (chase := play.get(Chase, "chase")) is None:
        return None
    dice = play.recall(f"lead/{attacker}", max(0, chase.lead.dice) if chase.runs(attacker) else -1)
    return Lead(dice) if dice >= 0 else None


def attack_distance(play: Play, attacker: str, target: str) -> Distance:
    return chase_lead(play, attacker) or distance_to(play, attacker, target)


def friends_in_melee(play: Play, attacker: Fighter, target: Fighter) -> list[Fighter]:
    """The attacker's allies beside the target on the map, or else trading blows with it."""
    on_a_map = allies(play, attacker) if shown_map(play) else ()
    found = within_reach(play, target.id, (friend.id for friend in on_a_map))
    found += [who.id for who in in_melee_with(play, target) if not gap(play, target.id, who.id)]
    then = play.recall(f"melee/{attacker.id}/{target.id}", " ".join(found)).split()
    return [friend for friend in allies(play, attacker) if friend.id in then] if then else []


def within_five_feet(play: Play, target: Fighter) -> tuple[list[Fighter], bool]:
    """Those beside the target, and whether it has allies of whom no map can say."""

    def measured(other: Fighter) -> bool:
        return gap(play, target.id, other.id) is not None

    near = [who.id for who in in_melee_with(play, target) if not measured(who)]
    if shown_map(play):
        others = play.all(Fighter, lambda f: f.standing and not f.secret and f.id != target.id)
        beside = within_reach(play, target.id, (who.id for who in others))
        near += [key for key in beside if not between(play, target.id, key).blocked]
        near = play.recall(play.key("beside", target), " ".join(near)).split()
    found = [who for key in near if (who := play.get(Fighter, key)) and who.standing]
    return found, not all(map(measured, allies(play, target)))
