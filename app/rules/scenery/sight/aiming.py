"""How the map bears on whatever one fighter aims at another, in any game."""

from collections.abc import Callable, Iterable, Sequence
from typing import cast

from app.rules.common.acting import Hindrance, heed, refusal
from app.rules.common.pieces import Actor, BaseCharacter, BaseFoe, Who
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Refusal
from app.rules.scenery.measuring import Gap, gap, gaps, shown_map, true_gap
from app.rules.scenery.pieces import Map, Reader, Token, token_id
from app.rules.scenery.sight import lines
from app.rules.scenery.sight.lines import CLEAR, Degree, Obstacle

OUT_OF_REACH = "out of reach"


def sighted(state: Reader) -> bool:
    ground = shown_map(state)
    return bool(ground and ground.sighted)


def in_the_way(met: Obstacle, who: Actor, target: Actor) -> Hindrance | None:
    if met.unseen and isinstance(who, BaseCharacter):
        return Hindrance(f"{target.called} is out of sight")
    if met.blocked:
        return Hindrance(f"A wall is between {who.called} and {target.called}")
    return None


def _too_far_off(ground: Map, target: Actor, apart: Gap, why: str = OUT_OF_REACH) -> str:
    length = f"{apart.feet} ft" if ground.unit == "ft" else f"{apart.metres:g} m"
    return f"{target.called} is {length} off, and {why}"


def _unseen_gap(state: Reader, one: str, other: str) -> Gap | None:
    """The distance that an attack does not count, as it would tell players where somebody is."""
    return None if gap(state, one, other) else true_gap(state, one, other)


def heed_ground(play: Play, who: Actor, target: Actor, melee: bool = False) -> None:
    """Refuse a player what a wall or the dark stops, and warn of that or of too long a reach."""
    if not (ground := shown_map(play)):
        return
    found = in_the_way(lines.between(play, who.id, target.id), who, target)
    apart = gap(play, who.id, target.id)
    if melee and apart and not (found or apart.in_reach):
        found = Hindrance(_too_far_off(ground, target, apart), bars=False)
    if not found and isinstance(who, BaseCharacter) and lines.left_off(play, target.id, who.id):
        found = Hindrance(f"{who.called} is not on the map, so no wall counts", bars=False)
    heed(play, who, found)
    if not play.seat.judge or found or not (unseen := _unseen_gap(play, who.id, target.id)):
        return
    if lines.walled_off(play, who.id, target.id):
        play.warn(f"A wall is between {who.called} and {target.called}", secret=True)
    elif melee and not unseen.in_reach:
        play.warn(_too_far_off(ground, target, unseen), secret=True)


def heed_unseen_range(play: Play, who: Actor, target: Actor, feet: float) -> None:
    """Tell the judge alone of a shot past this range, where the posse cannot see an end of it."""
    ground = shown_map(play) if play.seat.judge and feet else None
    if ground and (apart := _unseen_gap(play, who.id, target.id)) and apart.feet > feet:
        play.warn(_too_far_off(ground, target, apart, "past its range"), secret=True)


def heed_touch(play: Play, who: Actor, other: Actor) -> None:
    """A hand reaches as far as a blow does, and a wall stops it too."""
    if who.id != other.id:
        heed_ground(play, who, other, melee=True)


def require_line(play: Play, who: Actor, target: Actor) -> None:
    """Refuse what `heed_ground` would, where there is no result to warn in."""
    found = in_the_way(lines.between(play, who.id, target.id), who, target)
    if said := refusal(found, play.seat.judge):
        raise Forbidden(said)


def shelter(play: Play, one: str, other: str) -> Obstacle:
    """The cover that the map gives the other. A replay keeps what it had."""
    if not sighted(play):
        return CLEAR
    met = lines.between(play, one, other)
    cover, behind = play.recall(f"cover/{one}/{other}", f"{met.cover}/{met.behind}").split("/")
    return Obstacle(cast(Degree, cover), behind)


def walled_from(play: Play, foe: Actor) -> frozenset[str]:
    """The characters behind a wall from this foe, or off its map. A replay keeps what it had."""
    if not sighted(play):
        return frozenset()
    found = play.all(BaseCharacter, lambda who: lines.cut_off(play, foe.id, who.id))
    return frozenset(play.recall(f"walled/{foe.id}", " ".join(who.id for who in found)).split())


def with_a_line(play: Play, gang: list[Who], posse: Sequence[Actor]) -> list[Who]:
    """Those of a gang who have somebody to shoot at. If none has, the judge means all of them."""
    marks = {who.id for who in posse}
    return [foe for foe in gang if marks - walled_from(play, foe)] or gang


def _tokens(state: Reader, folk: Iterable[str]) -> dict[str, Token]:
    """Those of theirs that are on the map on the table."""
    ground = shown_map(state)
    found = {who: state.get(Token, token_id(ground.id, who)) for who in folk} if ground else {}
    return {who: token for who, token in found.items() if token}


def _far_off(state: Reader, foe_id: str, posse: dict[str, Token], feet: float) -> tuple[str, ...]:
    ground = shown_map(state)
    if not (ground and (own := state.get(Token, token_id(ground.id, foe_id)))):
        return ()
    apart = zip(posse, gaps(ground, own, posse.values()), strict=True)
    far = {who: it.exact_feet for who, it in apart if not it.in_reach and it.feet > feet}
    return tuple(sorted(far, key=far.__getitem__))


def too_far_from(play: Play, foe: Actor, feet: float = 0) -> tuple[str, ...]:
    """The characters on the map past this range and a blow's reach, the nearest first.

    It goes by true places, seen or not. A replay keeps what it had.
    """
    if not shown_map(play):
        return ()
    ids = _far_off(play, foe.id, _tokens(play, (who.id for who in play.all(BaseCharacter))), feet)
    return tuple(play.recall(f"far/{foe.id}/{feet}", " ".join(ids)).split())


def in_range(
    play: Play, gang: list[Who], posse: Sequence[Actor], range_of: Callable[[Who], float]
) -> list[Who]:
    """Those of a gang who need not be moved on the map before they attack."""
    marks = {who.id for who in posse}

    def has_a_mark(foe: Who) -> bool:
        in_view = marks - walled_from(play, foe) or marks
        return bool(in_view.difference(too_far_from(play, foe, range_of(foe))))

    near = [foe for foe in gang if has_a_mark(foe)]
    if gang and marks and not near:
        raise Refusal("They are too far off to attack. Move them on the map first.")
    return near


# Views. With sight off they read one cached answer, and no token.


def met(see: Lens, one: str, other: str) -> Obstacle:
    return see(lines.between, one, other) if see(sighted) else CLEAR


def lost_to_view(see: Lens, subject: str) -> bool:
    """Whether this audience is not to be offered them as a target."""
    return not see.judge and see(sighted) and see(lines.out_of_sight, subject)


def walled(see: Lens, foe_id: str) -> frozenset[str]:
    """The characters to whom this foe has no line. It is empty for players."""
    posse = see.ids(BaseCharacter) if see.judge and see(sighted) else ()
    return frozenset(who for who in posse if see(lines.cut_off, foe_id, who))


def _posse_tokens(see: Lens) -> dict[str, Token]:
    return _tokens(see, see.ids(BaseCharacter))


def too_far(see: Lens, foe_id: str, feet: float) -> tuple[str, ...]:
    """As `too_far_from`. It is empty for players."""
    return _far_off(see, foe_id, see(_posse_tokens), feet) if see.judge else ()


def _out_of_reach(see: Lens, one: str, other: str) -> bool:
    apart = (true_gap if see.judge else gap)(see, one, other)
    return bool(apart and not apart.in_reach)


def past_unseen_range(see: Lens, one: str, other: str, feet: float) -> bool:
    """Whether `heed_unseen_range` would warn this audience."""
    apart = _unseen_gap(see, one, other) if see.judge and feet else None
    return bool(apart and apart.feet > feet)


def caution(see: Lens, one: str, other: str, melee: bool = False, feet: float = 0) -> str:
    """What the map has against an attack with this range, short enough for its button."""
    if see(sighted) and (
        see(lines.walled_off, one, other) if see.judge else met(see, one, other).blocked
    ):
        return "no line"
    if melee:
        return OUT_OF_REACH if see(_out_of_reach, one, other) else ""
    return "out of range" if feet and see(past_unseen_range, one, other, feet) else ""


def can_strike(see: Lens, one: str, other: str) -> bool:
    """Whether a blow needs no `caution`. Reach is asked first, as it spares most lines of sight."""
    return not (see(_out_of_reach, one, other) or caution(see, one, other))


def alive(see: Lens, subject: str) -> bool:
    who = see.get(Actor, subject)
    return bool(who and who.alive)


def walled_in(see: Lens, foe_id: str) -> bool:
    """Whether walls keep a foe from all of the posse who are on the map."""
    if not (cut_off := see(walled, foe_id)):
        return False
    posse = {who for who in see.ids(BaseCharacter) if see(alive, who)}
    return posse <= cut_off and any(see(lines.walled_off, foe_id, who) for who in posse)


def foes_out_of_sight(see: Lens) -> int:
    """How many this audience knows of, and is not offered."""
    foes = see.ids(BaseFoe) if not see.judge and see(sighted) else ()
    return sum(see(alive, foe) and lost_to_view(see, foe) for foe in foes)


VIEWS = (caution, walled_in, foes_out_of_sight)
