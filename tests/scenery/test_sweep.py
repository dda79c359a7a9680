"""The sweep and the cells, against a plain test of every ray on every wall, in exact arithmetic."""

from itertools import pairwise, product
from random import Random

import pytest

from app.rules.scenery.pieces import Map
from app.rules.scenery.sight.layout import layout_of
from app.rules.scenery.sight.masks import Patches
from app.rules.scenery.sight.pieces import Wall, WallSet
from app.rules.scenery.sight.sweep import Sweep

WIDTH, HEIGHT = 640, 480
GROUND = Map(
    id="m", name="", picture=None, width=WIDTH, height=HEIGHT, columns=16, scale=5, unit="ft",
    patch=20, wall_sets=1,
)  # fmt: skip


class Only:
    def __init__(self, walls):
        self.walls = WallSet(id="m-walls-0", walls=frozenset(walls))

    def get(self, kind, piece_id):
        return self.walls


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def slowly(walls, eye, point):
    """Whether it is seen, and whether the ray only just meets a wall."""
    seen, grazes = True, False
    for wall in walls:
        if wall.kind == "wall" or (wall.kind == "door" and wall.state != "open"):
            for a, b in pairwise(wall.points):
                sides, ends = (
                    turn(a, b, eye) * turn(a, b, point),
                    turn(eye, point, a) * turn(eye, point, b),
                )
                seen &= not (sides < 0 and ends <= 0)
                grazes |= sides <= 0 and ends <= 0 and not (ends and turn(a, b, point))
    return seen, grazes


def random_walls(random, step):
    """On a coarse `step`, many meet end to end, overlap, or pass through the eye."""
    for number in range(random.choice([3, 15, 50])):
        points = [(random.randrange(0, WIDTH + 1, step), random.randrange(0, HEIGHT + 1, step))]
        reach = random.choice([40, 80, 400])
        for _ in range(random.randint(1, 3)):
            x, y = (at + random.randrange(-reach, reach + 1, step) for at in points[-1])
            points.append((min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)))
        kind = random.choice(["wall", "wall", "wall", "door", "window", "low"])
        state = random.choice(["shut", "open", "locked", "secret"]) if kind == "door" else "shut"
        yield Wall(str(number), tuple(points), kind, state)


@pytest.mark.parametrize("seed", range(30))
def test_sight_agrees_with_a_plain_ray_test(seed):
    random, step = Random(seed), 40 if seed % 2 else 1
    walls = list(random_walls(random, step))
    layout, patches = layout_of(Only(walls), GROUND), Patches.of(GROUND)
    eye = tuple(random.randrange(0, side + 1, 20 if step > 1 else 1) for side in (WIDTH, HEIGHT))
    sweep = Sweep(layout, eye, WIDTH + 1)
    mask = patches.inside(sweep.outline())
    for point in product(range(10, WIDTH, 20), range(10, HEIGHT, 20)):
        seen, grazes = slowly(walls, eye, point)
        assert sweep.sees(point) == (not layout.wall_between(eye, point)) == seen, (eye, point)
        assert grazes or bool(mask >> patches.at(*point) & 1) == seen, (eye, point)


def test_a_sweep_is_kept_until_a_wall_that_it_could_see_changes():
    room = Wall("room", ((40, 40), (200, 40), (200, 200), (40, 200), (40, 40)))
    sweep = Sweep(layout_of(Only([room]), GROUND), (100, 100), WIDTH)
    outside, inside = Wall("a", ((400, 0), (400, 480))), Wall("b", ((150, 60), (150, 120)))
    assert sweep.holds_for(layout_of(Only([room, outside]), GROUND))
    assert not sweep.holds_for(layout_of(Only([room, inside]), GROUND))
