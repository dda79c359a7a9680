"""Ability, skill and Luck checks, and saving throws (pp. 10, 58-59, 75)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from app.rules.core.command import Act
from app.rules.core.dice import Purpose, step
from app.rules.core.entry import Die, Outcome, Roll
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import foresee
from app.rules.dark_trails import action_die, birth_signs, conditions, paths, sheet
from app.rules.dark_trails.actions import living
from app.rules.dark_trails.careers import Gift
from app.rules.dark_trails.facts import SAVES, Ability, Fact, Test
from app.rules.dark_trails.pieces import Check, Fighter, Options

Dc = Annotated[int, Field(ge=1, le=100)]
Boons = Annotated[int, Field(ge=0, le=12)]
Helpers = Annotated[int, Field(ge=0, le=4)]
Topic = Literal[
    "social", "search", "stealth", "traps", "mimicry", "riding", "surprise", "poison", "alcohol",
    "healing", "townsfolk", "criminals", "crime", "investigation", "navigation", "repair",
    "construction", "dead_speak", "showmanship", "climbing", "magic",
]  # fmt: skip

SAVE_NAMES = {Test.FORT: "Fortitude save", Test.REF: "Reflex save", Test.WILL: "Will save"}
ABILITY_FACTS = {
    Test.STRENGTH: {Fact.PHYSICAL, Fact.STRENGTH},
    Test.AGILITY: {Fact.PHYSICAL},
    Test.STAMINA: {Fact.PHYSICAL},
    Test.PERSONALITY: {Fact.PERSONALITY},
}


def name_of(test: Test) -> str:
    return SAVE_NAMES.get(test, f"{test.capitalize()} check")


def facts_of(check: Check) -> set[Fact]:
    facts = {check.topic} if check.topic else set()
    if check.topic in (Fact.SEARCH, Fact.SURPRISE, Fact.TRAPS):
        facts.add(Fact.SIGHT)
    if check.topic in (*paths.CROWDS, Fact.SHOWMANSHIP):
        facts.add(Fact.SOCIAL)
    if check.test is Test.GRIT:
        return {*facts, Fact.GRIT, *sheet.SAVE_FACTS[Test.WILL]}
    if check.test in SAVES:
        return facts | sheet.SAVE_FACTS[check.test]
    return {*facts, Fact.ROLL, Fact.ACTION, Fact.CHECK, *ABILITY_FACTS.get(check.test, ())}


def plan(
    who: Fighter, check: Check, options: Options | None = None, boons: int = 0
) -> tuple[str, list[Term], int | None]:
    """What goes into a check: its die, its modifiers, and the number to reach."""
    if check.test is Test.LUCK:
        return "d20", action_die.boon_steps(-boons), who.luck
    ability = SAVES.get(Test.WILL if check.test is Test.GRIT else check.test)
    facts = facts_of(check)
    terms = sheet.ability(who, ability or Ability(check.test)) + sheet.terms(who, facts)
    terms += paths.terms(who, facts, bool(options and options.path_penalty))
    terms += action_die.boon_steps(boons)
    dc = check.dc + who.hexes if check.dc and check.test is Test.GRIT else check.dc
    return "d20" if check.trained or ability else "d10", terms, dc


def verdict(die: Die, total: int, against: int | None, under: bool) -> Outcome | None:
    if under:
        passed = die.face == 1 or (die.face != 20 and total <= (against or 0))
    elif die.face == 1 or action_die.is_top(die):
        passed = die.face != 1
    elif against is None:
        return None
    else:
        passed = total >= against
    return Outcome.SUCCESS if passed else Outcome.FAILURE


def _immune(who: Fighter, check: Check) -> bool:
    return check.topic is Fact.POISON and check.test in SAVES and who.gifted(Gift.DEAD_HEAD)


def _is_save(check: Check) -> bool:
    return check.test in SAVES or check.test is Test.GRIT


class Throw(NamedTuple):
    """A check that is about to be rolled."""

    sides: int
    added: int
    against: int | None
    meddled: frozenset[int]  # the faces that are thrown again, once

    def ways(self, face: int) -> int:
        """How often the face stands, in `sides` squared."""
        return len(self.meddled) + self.sides * (face not in self.meddled)


def throw(
    who: Fighter, check: Check, options: Options, boons: int = 0, extra: Sequence[Term] = ()
) -> Throw:
    die, terms, against = plan(who, check, options, boons)
    terms += () if check.test is Test.LUCK else extra
    sides = step(int(die[1:]), steps(terms))
    faces = range(1, sides + 1) if _is_save(check) and birth_signs.angel(who) else ()
    meddled = frozenset(face for face in faces if birth_signs.devil_meddles(who, face))
    return Throw(sides, bonus(terms), against, meddled)


def chance(
    who: Fighter, check: Check, options: Options, boons: int = 0, extra: Sequence[Term] = ()
) -> float | None:
    """Of passing, or None where there is no DC."""
    own = throw(who, check, options, boons, extra)
    if own.against is None:
        return None
    if _immune(who, check):
        return 1
    passing = _passing(own.sides, own.added, own.against, check.test is Test.LUCK)
    return sum(map(own.ways, passing)) / own.sides**2


def odds_of_check(passing: float | None) -> Odds:
    if passing is None:
        raise Refusal("A check with no DC has no odds.")
    return {Outcome.SUCCESS.value: passing, Outcome.FAILURE.value: 1 - passing}


@lru_cache(maxsize=4096)
def _passing(sides: int, added: int, against: int, under: bool) -> frozenset[int]:
    return frozenset(
        face
        for face in range(1, sides + 1)
        if verdict(Die(sides, face), face + added, against, under) is Outcome.SUCCESS
    )


def roll_check(
    play: Play,
    who: Fighter,
    check: Check,
    boons: int = 0,
    extra: Sequence[Term] = (),
    chips: bool = True,
) -> Roll:
    under, save = check.test is Test.LUCK, _is_save(check)
    action_die.spend_boons(play, who, boons)
    foresee(play, lambda: odds_of_check(chance(who, check, play.one(Options), boons, extra)))
    die, terms, against = plan(who, check, play.one(Options), boons)
    terms += () if under else extra  # nobody can help with Luck, where a bonus would do harm

    def meddled(face: int) -> bool:
        if meddles := save and birth_signs.devil_meddles(who, face):
            birth_signs.use_angel(play, who)
        return meddles

    label = f"{who.called}’s {name_of(check.test)}"
    roll = play.roll(Purpose.CHECK, who, label, die, terms, against, meddled)
    roll.under = under
    roll.outcome = verdict(roll.die, roll.total, roll.against, under)
    if _immune(who, check):
        roll.outcome, chips = Outcome.SUCCESS, False
        play.note("Poison is wasted on the dead")
    if not under:
        conditions.use_up(who, facts_of(check))
    if roll.outcome is Outcome.FAILURE and roll.against is not None:
        sides = roll.die.sides
        passing = _passing(sides, roll.total - roll.die.face, roll.against, under)
        action_die.make_offer(
            play, who, roll, len(passing) / sides, free=save and birth_signs.angel(who) > 0
        )
    if chips:
        action_die.earn_chips(play, who, roll)
    if play.results[-1].lead is roll:
        play.results[-1].outcome = roll.outcome
    return roll


def passes(play: Play, who: Fighter, test: Test, dc: int) -> bool:
    return roll_check(play, who, Check(test, dc)).outcome is Outcome.SUCCESS


def summary(who: Fighter, check: Check, roll: Roll) -> str:
    name = name_of(check.test)
    if roll.outcome is None:
        return f"{who.called}’s {name} comes to {roll.total}."
    verb = "passes" if roll.outcome is Outcome.SUCCESS else "fails"
    return f"{who.called} {verb} the {name} with {roll.total}."


class MakeCheck(Act):
    """Roll a check or a save. One that the judge did not send or call for earns no chips."""

    type: Literal["check"] = "check"
    test: Test
    dc: Dc | None = None
    trained: bool = True
    topic: Topic | None = None
    boons: Boons = 0
    helpers: Helpers = 0
    judges_fields = frozenset({"dc"})

    def _check(self) -> Check:
        if self.test is Test.GRIT:
            raise Refusal("A Grit check needs a horror to face, so the judge calls for it.")
        return Check(self.test, self.dc, self.trained, Fact(self.topic) if self.topic else None)

    def odds(self, play: Play) -> Odds:
        who, helped = living(play, self.subject), help_from(self.helpers)
        return odds_of_check(chance(who, self._check(), play.one(Options), self.boons, helped))

    def resolve(self, play: Play) -> None:
        check, who = self._check(), living(play, self.subject)
        play.begin(f"{who.called}’s {name_of(self.test)}", who)
        play.actors.append(who.id)
        roll = roll_check(play, who, check, self.boons, help_from(self.helpers), play.seat.judge)
        play.text, play.deed = summary(who, check, roll), roll.label


def help_from(helpers: int) -> list[Term]:
    return [Term("Helpers", helpers)] if helpers else []
