"""The two pure halves of a check (pp. 10, 58-59, 75): what goes into the roll, and the verdict."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from app.rules.core.dice import step
from app.rules.core.entry import Die, Outcome, Roll
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.odds import Odds
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import action_die, birth_signs, paths, sheet
from app.rules.dark_trails.model.facts import SAVES, Ability, Fact, Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check

Dc = Annotated[int, Field(ge=1, le=100)]
MOST_BOONS = 12
Boons = Annotated[int, Field(ge=0, le=MOST_BOONS)]
Helpers = Annotated[int, Field(ge=0, le=4)]
Topic = Literal[
    "social", "search", "stealth", "traps", "mimicry", "riding", "surprise", "poison", "alcohol",
    "healing", "townsfolk", "criminals", "crime", "investigation", "navigation", "repair",
    "construction", "dead_speak", "showmanship", "climbing", "magic", "cactus", "handling",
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
    if check.topic in (Fact.REPAIR, Fact.CONSTRUCTION, Fact.TRAPS, Fact.CHEATING):
        facts.add(Fact.HANDLING)
    if check.topic is Fact.UNDAMNED:
        facts.add(Fact.MAGIC)
    if check.test is Test.GRIT:
        return {*facts, Fact.GRIT, *sheet.SAVE_FACTS[Test.WILL]}
    if check.test in SAVES:
        return facts | sheet.SAVE_FACTS[check.test]
    return {*facts, Fact.ROLL, Fact.ACTION, Fact.CHECK, *ABILITY_FACTS.get(check.test, ())}


def _facts_for(who: Fighter, check: Check) -> set[Fact]:
    return facts_of(check) | ({Fact.DARK} if who.flagged(Flag.IN_THE_DARK) else set())


def foregone(who: Fighter, check: Check) -> tuple[Outcome, str] | None:
    """How a condition of theirs settles this check whatever the die shows, and its name."""
    sources = [(condition.label, condition.kind.modifiers) for condition in who.suffers()]
    if isinstance(who, Character):
        sources += [(trinket.name, trinket.modifiers) for trinket in who.trinkets]
    for name, modifiers in sources:
        for modifier in modifiers:
            if modifier.always and modifier.applies(_facts_for(who, check)):
                passes = modifier.always == "passes"
                return Outcome.SUCCESS if passes else Outcome.FAILURE, name
    return None


def plan(
    who: Fighter, check: Check, options: Options | None = None, boons: int = 0
) -> tuple[str, list[Term], int | None]:
    """What goes into a check: its die, its modifiers, and the number to reach."""
    if check.test is Test.LUCK:
        # A Luck check rolls under, so a larger die is the worse one.
        leeched = None if who.alive else who.flagged("hard_to_revive")
        harder = [Term(leeched.label, steps=1, rule=f"condition:{leeched.id}")] if leeched else []
        return "d20", action_die.boon_steps(-boons) + harder, who.luck
    ability = SAVES.get(Test.WILL if check.test is Test.GRIT else check.test)
    facts = _facts_for(who, check)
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


def is_immune(who: Fighter, check: Check) -> bool:
    resisting = check.test in SAVES or check.test in (Test.LUCK, Test.STAMINA)
    return resisting and check.topic is Fact.POISON and who.immunity("poison") is not None


def is_save(check: Check) -> bool:
    return check.test in SAVES or check.test is Test.GRIT


def was_save(roll: Roll) -> bool:
    return roll.about in (*SAVES, Test.GRIT)


class Throw(NamedTuple):
    """A check that is about to be rolled."""

    sides: int
    added: int
    against: int | None
    meddled: frozenset[int]  # the faces that are thrown again, once

    def ways(self, face: int) -> int:
        """The chance of ending on this face, as a count out of `sides` squared."""
        return len(self.meddled) + self.sides * (face not in self.meddled)


def throw(
    who: Fighter, check: Check, options: Options, boons: int = 0, extra: Sequence[Term] = ()
) -> Throw:
    die, terms, against = plan(who, check, options, boons)
    terms += () if check.test is Test.LUCK else extra
    sides = step(int(die[1:]), steps(terms))
    faces = range(1, sides + 1) if is_save(check) and birth_signs.angel(who) else ()
    meddled = frozenset(face for face in faces if birth_signs.devil_meddles(who, face))
    return Throw(sides, bonus(terms), against, meddled)


def chance(
    who: Fighter, check: Check, options: Options, boons: int = 0, extra: Sequence[Term] = ()
) -> float | None:
    """The chance of passing, or None where there is no DC."""
    own = throw(who, check, options, boons, extra)
    if own.against is None:
        return None
    if is_immune(who, check):
        return 1
    if settled := foregone(who, check):
        return float(settled[0].good)
    passing = passing_faces(own.sides, own.added, own.against, check.test is Test.LUCK)
    return sum(map(own.ways, passing)) / own.sides**2


def odds_of_check(passing: float | None) -> Odds:
    if passing is None:
        raise Refusal("A check with no DC has no odds.")
    return {Outcome.SUCCESS.value: passing, Outcome.FAILURE.value: 1 - passing}


@lru_cache(maxsize=4096)
def passing_faces(sides: int, added: int, against: int, under: bool) -> frozenset[int]:
    return frozenset(
        face
        for face in range(1, sides + 1)
        if verdict(Die(sides, face), face + added, against, under) is Outcome.SUCCESS
    )


def help_from(helpers: int) -> list[Term]:
    return [Term("Helpers", helpers, rule="checks")] if helpers else []
