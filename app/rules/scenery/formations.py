"""Setting down or moving several tokens at once."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, starmap
from typing import Literal

from app.rules.common.pieces import Actor
from app.rules.core.command import Command, Id, Ids, Sender, require_own
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.scenery.lookups import the_actor, the_map
from app.rules.scenery.pieces import Map, Place, Point, Token, token_id
from app.rules.scenery.sight.layout import doorways, layout_of
from app.rules.scenery.sight.seen import as_explored, seen_at
from app.rules.scenery.tokens import MoveToken, Via, put, size_of, spot

CROWD = 20  # tokens to each side among which a group looks for room
SLACK = 0.4  # squares of a token's width that may overlap something
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))


def free_places(play: Play, ground: Map, group: Sequence[Actor], place: Point) -> list[Point]:
    """One for each, nearest first, in the same room while it has space, and clear of its walls.

    They are all under fog or all clear, as the place is, to keep an ambush.
    """
    middle, layout, doors = spot(ground, *place), layout_of(play, ground), doorways(play, ground)
    # A little way into its square, since a place on a wall is on both sides of it.
    start = (0.9 * place[0] + 0.1 * middle[0], 0.9 * place[1] + 0.1 * middle[1])
    known = ground if play.seat.judge else as_explored(play, ground)
    # To a player, a square that somebody is hiding on must look free.
    others = [
        (token.x, token.y, token.size)
        for who in play.all(Actor, lambda who: all(who.id != one.id for one in group))
        if (token := play.get(Token, token_id(ground.id, who.id)))
        and (play.seat.judge or (not who.secret and seen_at(play, ground, who.id)))
    ]

    def is_free(at: Point, size: int) -> bool:
        x, y = at
        on_map = 0 <= x <= ground.width and 0 <= y <= ground.height
        alike = on_map and known.covers(x, y) == known.covers(*middle)
        return (
            alike
            and layout.walkable(start, at)
            and all(
                max(abs(x - other_x), abs(y - other_y))
                > (size + across - SLACK) / 2 * ground.square
                for other_x, other_y, across in others
            )
        )

    def fits(at: Point, size: int) -> bool:
        half = (size - SLACK) / 2 * ground.square
        edge = [(at[0] + x * half, at[1] + y * half) for x, y in CORNERS] if size > 1 else []
        return doors.walkable(start, at) and all(starmap(layout.walkable, pairwise(edge)))

    def places(size: int) -> Iterator[Point]:
        centre = spot(ground, *place, size=size)
        near = ground.lattice.around(centre, size) if size > 1 else []
        centre = next((at for at in near if is_free(at, size) and fits(at, size)), centre)
        cramped = []
        for at in ground.lattice.around(centre, CROWD, size):
            if is_free(at, size):
                if fits(at, size):
                    yield at
                else:
                    cramped.append(at)
        yield from cramped

    sizes, found = {who.id: size_of(play, ground, who) for who in group}, dict[str, Point]()
    for size in sorted(set(sizes.values()), reverse=True):  # the small fill in round the large
        alike = [key for key in sizes if sizes[key] == size]
        taken = list(islice(places(size), len(alike)))
        if len(taken) < len(alike):
            raise Refusal("There is no room for them all there.")
        found.update(zip(alike, taken, strict=True))
        others += [(x, y, size) for x, y in taken]
    return [found[who.id] for who in group]


def set_down(play: Play, ground: Map, group: Sequence[Actor], place: Point) -> None:
    for who, at in zip(group, free_places(play, ground, group, place), strict=True):
        put(play, ground, who, spot(ground, *at, size=size_of(play, ground, who)))


class _Several(Command):
    map: Id | None = None
    subjects: Ids
    x: Place
    y: Place
    sender = Sender.ANYONE

    def authorize(self, play: Play) -> None:
        for subject in () if play.seat.judge else self.subjects:
            require_own(play, subject)

    def group(self, play: Play) -> list[Actor]:
        if not self.subjects:
            raise Refusal("Name somebody.")
        return [the_actor(play, subject) for subject in dict.fromkeys(self.subjects)]


class PlaceTokens(_Several):
    """Set several down on the free squares around a place. A player sets down their own."""

    type: Literal["place_tokens"] = "place_tokens"

    def resolve(self, play: Play) -> None:
        (ground, _), group = the_map(play, self.map), self.group(play)
        if play.seat.judge:
            set_down(play, ground, group, (self.x, self.y))
            play.begin("The judge sets tokens down", secret=True)  # some may be hidden
        elif as_explored(play, ground).covers(*spot(ground, self.x, self.y)):
            raise Forbidden("That ground is out of sight. Ask the judge to set them down.")
        else:
            places = free_places(play, ground, group, (self.x, self.y))
            for who, (x, y) in zip(group, places, strict=True):
                MoveToken(subject=who.id, map=ground.id, x=x, y=y).resolve(play)
        play.deed = "setting tokens down"


class MoveTokens(_Several):
    """Move the first of the `subjects` to a place. The others keep their places beside it."""

    type: Literal["move_tokens"] = "move_tokens"
    via: Via = ()

    def resolve(self, play: Play) -> None:
        (ground, _), group = the_map(play, self.map), self.group(play)
        starts = [self._place_of(play, ground, who) for who in group]
        first, layout = starts[0], layout_of(play, ground)
        to = spot(ground, self.x, self.y, size=size_of(play, ground, group[0]))
        known = ground if play.seat.judge else as_explored(play, ground)
        stragglers = []
        for who, start in zip(group, starts, strict=True):
            x, y = to[0] + start[0] - first[0], to[1] + start[1] - first[1]
            fits = 0 <= x <= ground.width and 0 <= y <= ground.height
            fits = fits and known.covers(x, y) == known.covers(*to)
            if who is group[0] or (fits and layout.walkable(to, (x, y))):
                self._follow(play, ground, who, start, (x, y), [first, *self.via, to])
            else:
                stragglers.append((who, start))
        for who, start in stragglers:  # as through a door, where the rank does not fit
            [end] = free_places(play, ground, [who], to)
            self._follow(play, ground, who, start, end, [first, *self.via, to])
        play.deed = "moving several tokens"

    def _place_of(self, play: Play, ground: Map, who: Actor) -> Point:
        token = play.get(Token, token_id(ground.id, who.id))
        if token is None or not (play.seat.judge or seen_at(play, ground, who.id)):
            raise Missing(f"{who.name} is not on the map.")
        return token.x, token.y

    def _follow(
        self, play: Play, ground: Map, who: Actor, start: Point, end: Point, trail: list[Point]
    ) -> None:
        """Straight there if the way is clear, and otherwise along the first one's trail."""
        straight = layout_of(play, ground).walkable(start, end)
        via = () if straight else tuple(trail[-50:])
        MoveToken(subject=who.id, map=ground.id, x=end[0], y=end[1], via=via).resolve(play)
