"""The chance of every total that typed dice can come to."""

import operator
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from math import comb

from app.rules.core.notation import MOST_DICE, Node, Pool, parse
from app.rules.core.odds import sums
from app.rules.core.refusal import Refusal

Spread = dict[int, float]
# The work is capped, since this runs at each keystroke on the thread that all tables share.
MOST_STEPS = 25_000
NEGLIGIBLE = 1e-12  # where an exploding die's tail is cut
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv,
}  # fmt: skip


@lru_cache(maxsize=64)
def spread(text: str) -> Spread:
    return dict(sorted(_Counting().node(parse(text).root).items()))


class _Counting:
    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise Refusal("Those dice can fall in too many ways to chart.")

    def node(self, node: Node) -> Spread:
        if isinstance(node, int):
            return {node: 1}
        if isinstance(node, Pool):
            return self.pool(node)
        left, right = self.node(node.left), self.node(node.right)
        if node.operator == "/" and 0 in right:
            raise Refusal("That roll can divide by zero.")
        return self.combined(left, right, OPERATORS[node.operator])

    def combined(self, left: Spread, right: Spread, join: Callable[[int, int], int]) -> Spread:
        self.spend(len(left) * len(right))
        found: Spread = defaultdict(float)
        for one, chance in left.items():
            for other, also in right.items():
                found[join(one, other)] += chance * also
        return found

    def pool(self, pool: Pool) -> Spread:
        if pool.keep < pool.count:
            return self.kept(pool)
        if not pool.explodes_on:
            self.spend(pool.count**2 * pool.sides // 6)  # these steps are quicker ones
            cases = pool.sides**pool.count
            return {total: ways / cases for total, ways in sums(pool.count, pool.sides).items()}
        one: Spread = defaultdict(float)
        for bangs in range(MOST_DICE):
            if (chance := pool.sides ** -(bangs + 1)) > NEGLIGIBLE:
                for face in set(range(1, pool.sides + 1)) - {pool.explodes_on}:
                    one[bangs * pool.explodes_on + face] += chance
        found: Spread = {0: 1}
        for _ in range(pool.count):
            found = self.combined(found, one, operator.add)
        return found

    def kept(self, pool: Pool) -> Spread:
        """Deal the dice out to the faces, best face first. The first `keep` dealt are kept."""
        ways = {(0, 0): 1}  # by dice dealt, and the sum kept
        for face in sorted(range(1, pool.sides + 1), reverse=pool.highest):
            self.spend(len(ways) * pool.count)
            after: dict[tuple[int, int], int] = defaultdict(int)
            for (dealt, total), count in ways.items():
                for more in range(pool.count - dealt + 1):
                    kept = max(0, min(more, pool.keep - dealt))
                    after[dealt + more, total + kept * face] += count * comb(
                        pool.count - dealt, more
                    )
            ways = after
        cases = pool.sides**pool.count
        return {total: n / cases for (dealt, total), n in ways.items() if dealt == pool.count}
