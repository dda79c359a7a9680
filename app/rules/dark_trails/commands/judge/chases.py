"""A chase, run on the dice chain (p. 72)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Command, Ids, Name
from app.rules.core.dice import Purpose, step
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.engine.actions import living
from app.rules.dark_trails.model.careers import OnTheChain
from app.rules.dark_trails.model.trackers import Chase

Edge = Annotated[int, Field(ge=-20, le=20)]


def _chase(play: Play) -> Chase:
    chase = play.get(Chase, "chase")
    if chase is None or chase.ending:
        raise Refusal("There is no chase on. Start one first.")
    return chase


class StartChase(Command):
    """Start a chase. A head start puts the quarry one die up."""

    type: Literal["start_chase"] = "start_chase"
    posse_flees: bool = False
    subjects: Ids = ()  # those who run, on either side. With none, everybody does
    quarry: Name | None = None
    pursuer: Name | None = None
    die: Annotated[OnTheChain, Field(le=20)] = 10
    head_start: bool = False
    to_escape: Annotated[int, Field(ge=1, le=12)] = 3  # the lead, in dice

    def resolve(self, play: Play) -> None:
        chase = Chase(
            quarry=self.quarry or ("The posse" if self.posse_flees else "The quarry"),
            pursuer=self.pursuer or ("The pursuers" if self.posse_flees else "The posse"),
            posse_flees=self.posse_flees, to_escape=self.to_escape,
            runners=frozenset(living(play, subject).id for subject in self.subjects),
            quarry_die=step(self.die, self.head_start), pursuer_die=self.die,
        )  # fmt: skip
        play.begin(f"The chase is on. {play.add(chase).standing}")
        play.deed = "the start of the chase"


class RunChase(Command):
    """A round of the chase. The higher roll goes up a die, and a natural 1 drops one."""

    type: Literal["run_chase"] = "run_chase"
    quarry_bonus: Edge = 0
    pursuer_bonus: Edge = 0

    def resolve(self, play: Play) -> None:
        chase = _chase(play)
        result = play.begin("The chase")
        fleeing, following = (
            play.roll(
                Purpose.EFFECT,
                None,
                name,
                f"d{die}",
                [Term("Edge", edge, rule="chase")] if edge else [],
            )
            for name, die, edge in (
                (chase.quarry, chase.quarry_die, self.quarry_bonus),
                (chase.pursuer, chase.pursuer_die, self.pursuer_bonus),
            )
        )
        before = chase.quarry_die, chase.pursuer_die
        chase.quarry_die, chase.pursuer_die = (
            step(own.die.sides, -1 if own.die.face == 1 else own.total > other.total)
            for own, other in ((fleeing, following), (following, fleeing))
        )
        after = chase.quarry_die, chase.pursuer_die
        for name, old, new in zip((chase.quarry, chase.pursuer), before, after, strict=True):
            if new != old:
                play.note(
                    f"{name}: {'gaining' if new > old else 'losing'} ground, d{old} to d{new}"
                )
        if after == before:
            play.note("Neither side gains")
        result.title, play.deed = chase.standing, "that round of the chase"


class HitInChase(Command):
    """Drop a side a die, for a hit that was not rolled here."""

    type: Literal["hit_in_chase"] = "hit_in_chase"
    side: Literal["quarry", "pursuer"]

    def resolve(self, play: Play) -> None:
        chase = _chase(play)
        chase.slow(self.side == "quarry")
        play.begin(f"A hit on the run. {chase.standing}")
        play.deed = "the hit on the run"


class EndChase(Command):
    """Put the chase away, with the quarry `caught` or not."""

    type: Literal["end_chase"] = "end_chase"
    caught: bool = False

    def resolve(self, play: Play) -> None:
        chase = play.find(Chase, "chase")
        play.put(chase.id, None)
        play.begin(f"Caught: {chase.quarry}" if self.caught else "The chase is over")
