"""One against another: contests, concealment, grappling and withdrawal (pp. 59-75)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from statistics import fmean
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Id
from app.rules.core.dice import Purpose
from app.rules.core.entry import Die, Outcome, Roll
from app.rules.core.modifiers import Term
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import Rehearsed, foresee
from app.rules.dark_trails.calc import check_plans, sheet, weapons
from app.rules.dark_trails.calc.acting import Action, can_act
from app.rules.dark_trails.calc.action_die import is_top
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.calc.sides import in_melee_with
from app.rules.dark_trails.engine import checks, harm, protections
from app.rules.dark_trails.engine.actions import attempt, living, take_action, when
from app.rules.dark_trails.engine.attacks.strike import strike
from app.rules.dark_trails.engine.chips import make_offer
from app.rules.dark_trails.engine.one_offs import recipes
from app.rules.dark_trails.model.book import Wound
from app.rules.dark_trails.model.effects import Gain
from app.rules.dark_trails.model.facts import Ability, Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Condition, Fighter, Foe
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check, Question

Side = tuple[Fighter, Check, Sequence[Term]]
Rolled = tuple[Die, int]  # the die, and the roll's total
Contested = Literal[
    "strength", "agility", "stamina", "personality", "intelligence", "fort", "ref", "will"
]


def _natural(die: Die) -> int:
    return -1 if die.face == 1 else is_top(die)


def wins(ours: Rolled, theirs: Rolled, wins_ties: bool, dc: int | None = None) -> bool:
    """The more successful check wins (p. 59), and naturals count before totals (p. 8)."""
    (die, total), (rivals_die, rivals_total) = ours, theirs
    if check_plans.verdict(die, total, dc, False) is Outcome.FAILURE:
        return False
    return (_natural(die), total + wins_ties) > (_natural(rivals_die), rivals_total)


def _falls(sides: int, added: int) -> list[Rolled]:
    return [(Die(sides, face), face + added) for face in range(1, sides + 1)]


@lru_cache(maxsize=4096)
def _chance(
    ours: check_plans.Throw, theirs: check_plans.Throw, wins_ties: bool, dc: int | None
) -> float:
    pairs = product(_falls(ours.sides, ours.added), _falls(theirs.sides, theirs.added))
    won = sum(
        ours.ways(own[0].face) * theirs.ways(other[0].face)
        for own, other in pairs
        if wins(own, other, wins_ties, dc)
    )
    return won / (ours.sides * theirs.sides) ** 2


def settle(
    play: Play, who: Fighter, roll: Roll, rival: Roll, wins_ties: bool, dc: int | None = None
) -> None:
    """Mark a roll as won or lost against the rival's. A loser is offered Luck or a reroll."""
    theirs = rival.die, rival.total
    won = wins((roll.die, roll.total), theirs, wins_ties, dc)
    roll.outcome, roll.offer = Outcome.SUCCESS if won else Outcome.FAILURE, None
    # Against a natural 1, only the DC is left to reach.
    beaten = 0 if rival.die.face == 1 else rival.total + (not wins_ties)
    roll.against = max(beaten, dc or 0) or None
    if won and roll.total < beaten:
        play.note(f"{who.called}’s natural {roll.die.face} wins", secret=who.secret)
    if not won:
        falls = _falls(roll.die.sides, roll.total - roll.die.face)
        again = fmean(wins(fall, theirs, wins_ties, dc) for fall in falls)
        make_offer(play, who, roll, again, luck=is_top(roll.die) or not is_top(rival.die))


def contest(
    play: Play,
    challenger: Side,
    defender: Side,
    wins_ties: bool = False,
    chips: bool = True,
    dc: int | None = None,
) -> tuple[Roll, Roll]:
    """Roll for the challenger and the defender. The result takes the challenger's outcome."""
    result, sides, rival = play.results[-1], (challenger, defender), defender[0]
    settled = check_plans.foregone(*challenger[:2])

    def odds() -> Odds:
        if isinstance(rival, Foe) and rival.veiled and not play.seat.judge:
            raise Refusal(f"There is no telling how hard {rival.called} is to beat.")
        if settled:
            return check_plans.odds_of_check(float(settled[0].good))
        options = play.one(Options)
        ours, theirs = (
            check_plans.throw(who, check, options, 0, extra) for who, check, extra in sides
        )
        return check_plans.odds_of_check(_chance(ours, theirs, wins_ties, dc))

    foresee(play, odds)
    first, second = (
        checks.roll_check(play, who, check, extra=extra, chips=chips) for who, check, extra in sides
    )
    settle(play, challenger[0], first, second, wins_ties, dc)
    settle(play, rival, second, first, not wins_ties, dc)
    if settled:
        first.outcome, first.offer, second.offer = settled[0], None, None
        second.outcome = Outcome.FAILURE if settled[0].good else Outcome.SUCCESS
    result.outcome = first.outcome
    return first, second


def _pair(play: Play, subject: str, target: str) -> tuple[Fighter, Fighter]:
    if subject == target:
        raise Refusal("It takes two.")
    return living(play, subject), living(play, target)


class Contest(Rehearsed):
    """A contested check. A tie goes to the target, and with a DC the winner must also reach it."""

    type: Literal["contest"] = "contest"
    subject: Id
    target: Id
    test: Contested
    against: Contested | None = None
    dc: check_plans.Dc | None = None

    def resolve(self, play: Play) -> None:
        who, rival = _pair(play, self.subject, self.target)
        result = play.begin(f"{who.called} against {rival.called}", who, rival)
        play.actors += [who.id, rival.id]
        first, second = contest(
            play,
            (who, Check(Test(self.test)), ()),
            (rival, Check(Test(self.against or self.test)), ()),
            dc=self.dc,
        )
        neither = f"neither reaches DC {self.dc}" if self.dc else "both fail"
        play.text = f"{result.title}: {neither}."
        for winner, own, other in ((who, first, second), (rival, second, first)):
            if own.outcome is Outcome.SUCCESS:
                play.text = f"{result.title}: {winner.called} wins, {own.total} to {other.total}."


class Conceal(Act, Rehearsed):
    """Hide a weapon from a `target`: Intelligence against Intelligence, ties to the luckier."""

    type: Literal["conceal"] = "conceal"
    weapon: Id
    target: Id

    def resolve(self, play: Play) -> None:
        who, watcher = _pair(play, self.subject, self.target)
        weapon = who.weapons[weapons.index_of(who, self.weapon)].kind
        play.begin(f"{who.called} hides the {weapon.name} from {watcher.called}", who, watcher)
        attempt(play, who)
        size = [Term(weapon.name, weapon.conceal, weapon.conceal_steps, rule="concealment")]
        wins_ties = isinstance(watcher, Foe) or (
            who.luck > watcher.luck and not isinstance(who, Foe)
        )
        hiding, _ = contest(
            play,
            (who, Check(Test.INTELLIGENCE), size if weapon.conceal or weapon.conceal_steps else ()),
            (watcher, Check(Test.INTELLIGENCE, topic=Fact.SEARCH), ()),
            wins_ties,
            chips=play.seat.judge,
        )
        play.note("It stays hidden" if hiding.outcome is Outcome.SUCCESS else "It is spotted")


def _wrestler(who: Fighter, rival: Fighter, times: int, topic: Fact) -> Side:
    """Twice the rival's size is +4, and triple or more is +8 (p. 73)."""
    size = max(times, min(3, 1 + sheet.size(who).steps_over(sheet.size(rival))))
    better = Test.STRENGTH if who.strength >= who.agility else Test.AGILITY
    bulk = [Term("Size", 4 * (size - 1), rule="grapple")] if size > 1 else []
    return who, Check(Test.REF if isinstance(who, Foe) else better, topic=topic), bulk


def _hold(held: Fighter, holder: Fighter) -> Condition | None:
    return next((c for c in held.conditions if c.id == "pinned" and c.concerns(holder)), None)


class Grapple(Act, Rehearsed):
    """Pin the target, break its hold, or crush one already pinned.

    A creature's size counts by itself. `size` and `target_size` make one 2 or 3 times the other.
    """

    type: Literal["grapple"] = "grapple"
    target: Id
    size: Annotated[int, Field(ge=1, le=3)] = 1
    target_size: Annotated[int, Field(ge=1, le=3)] = 1
    judges_fields = frozenset({"size"})

    def resolve(self, play: Play) -> None:
        who, rival = _pair(play, self.subject, self.target)
        play.deed = f"{who.called}’s grapple"
        if _hold(rival, who):
            play.begin(f"{who.called} crushes {rival.called}", who, rival)
            take_action(play, who, Action.ATTACK, rival)
            terms = sheet.ability(who, Ability.STRENGTH) + protections.softer_dice(rival)
            roll = play.roll(Purpose.DAMAGE, who, "Crush", "d4", terms)
            crush = Harm(Kind.IMPACT, "Crushed", max(1, roll.total), who, wound=Wound.WRESTLING)
            harm.deal(play, rival, crush)
            return
        pinned = _hold(who, rival)
        verb = "tries to break free of" if pinned else "grapples"
        play.begin(f"{who.called} {verb} {rival.called}", who, rival)
        take_action(play, who, Action.BREAK_FREE if pinned else Action.ATTACK | Action.MELEE, rival)
        who.engaged = rival.id if when(play)[1] else None
        ours, theirs = (Fact.GRAPPLED, Fact.GRAPPLE) if pinned else (Fact.GRAPPLE, Fact.GRAPPLED)
        roll, _ = contest(
            play,
            _wrestler(who, rival, self.size, ours),
            _wrestler(rival, who, self.target_size, theirs),
        )
        won = roll.outcome is Outcome.SUCCESS
        if pinned and won:
            who.conditions -= {pinned}
            play.note(f"{who.called} is free")
        elif won:
            recipes.pin(play, who, rival)
        elif not pinned:
            reversal = Gain(gain="pinned", versus=True)
            text = f"Does {rival.called} turn the grapple and pin {who.called}?"
            play.add(
                Question(
                    id=play.new_id(), text=text, then=(reversal,), bearer=who.id, other=rival.id
                )
            )


class Withdraw(Act):
    """Leave a melee. Each enemy in it gets one free attack."""

    type: Literal["withdraw"] = "withdraw"

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        play.begin(f"{who.called} withdraws", who)
        take_action(play, who, Action.WITHDRAW)
        for enemy in in_melee_with(play, who):
            if enemy.engaged == who.id:
                enemy.engaged = None
            if not enemy.allied(who) and can_act(enemy) and who.standing:
                play.begin(f"{enemy.called} gets a parting blow at {who.called}", enemy, who)
                strike(play, enemy, who, Aim(weapons.for_melee(enemy)))
        who.engaged = None
