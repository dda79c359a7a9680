"""The odds of an attack: `aiming.verdict`, counted over every card left and every face."""

from collections import Counter
from collections.abc import Sequence, Set
from copy import copy
from functools import lru_cache
from operator import mul

from app.rules.core.dice import step
from app.rules.core.entry import Die, Outcome, Roll
from app.rules.core.modifiers import bonus, steps
from app.rules.core.odds import Odds
from app.rules.dark_trails.calc import aiming, class_die, sheet
from app.rules.dark_trails.calc.aiming import Aim, Plan
from app.rules.dark_trails.model.cards import BLACK_JOKER, CARDS, MISFIRES, RED_JOKER, face_bonus
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.pieces.fighters import Fighter

OUTCOMES = (Outcome.HIT, Outcome.CRIT, Outcome.MISS, Outcome.FUMBLE, Outcome.MISFIRE)
# Cards that do the same thing are counted together, under one of them.
ALIKE = {
    stand_in: frozenset(cards)
    for stand_in, cards in (
        (BLACK_JOKER, MISFIRES),
        (RED_JOKER, {RED_JOKER}),
        *((f"{rank}S", {card for card in CARDS if card[0] == rank}) for rank in "JQK"),
        ("2S", {c for c in CARDS if c not in {*MISFIRES, RED_JOKER} and not face_bonus(c)}),
    )
}
Left = tuple[int, ...]  # how many of each of those are in the deck
FULL: Left = tuple(map(len, ALIKE.values()))
NO_CARD = (*[0] * len(ALIKE), 1)


def cards_left(out: Set[str]) -> Left:
    return tuple(len(cards - out) for cards in ALIKE.values())


def landing(odds: Odds) -> float:
    return odds[Outcome.HIT] + odds[Outcome.CRIT]


@lru_cache(maxsize=4096)
def _faces(plan: Plan, sides: int, flat: int, added: Sequence[int]) -> dict[str, list[int]]:
    """On how many faces each outcome comes: with each kind of card, and last with none."""
    counts = [
        Counter(
            aiming.verdict(plan, card, Die(sides, face), face + flat + extra + more)
            for face in range(1, sides + 1)
            for more in added
        )
        for card in (*ALIKE, None)
        for extra in [bonus(face_bonus(card))]
    ]
    return {str(outcome): [count[outcome] for count in counts] for outcome in OUTCOMES}


def of_one(who: Fighter, aim: Aim, plan: Plan, left: Left, face: int | None) -> Odds:
    """`face` is the class die's, if it has been thrown this round."""
    die = aim.class_die(who)
    added: Sequence[int] = (0,)
    if die and Fact.ATTACK in die.adds_to:
        added = (face,) if face else range(1, class_die.sides(who) + 1)
    if deed_die := aim.weapon.deed_die:
        added = tuple(more + deed for more in added for deed in range(1, deed_die + 1))
    # Only the terms' sum matters, so dropping them lets many plans share one cached count.
    sides, bare = step(20, steps(plan.terms)), Plan((), *plan[1:])
    cards = (left if any(left) else FULL) if aim.shot else NO_CARD
    cases = sum(cards) * sides * len(added)
    return {
        outcome: sum(map(mul, cards, ways)) / cases
        for outcome, ways in _faces(bare, sides, bonus(plan.terms), added).items()
    }


def on_paper(sides: int, plus: int, deed_die: int | None, gun: bool, ac: int) -> float:
    """The chance that a stat block's attack lands, from a full deck and with no modifiers."""
    cards, added = FULL if gun else NO_CARD, range(1, deed_die + 1) if deed_die else (0,)
    ways = _faces(Plan((), ac, 1, 1, False), sides, plus, added)
    cases = sum(cards) * sides * len(added)
    return landing({outcome: sum(map(mul, cards, n)) / cases for outcome, n in ways.items()})


def _flipped(decks: dict[Left, float], stops: bool) -> dict[Left, float]:
    """The chance of each deck after one more card. If a misfire `stops` the shots, skip those."""
    after: dict[Left, float] = {}
    for left, chance in decks.items():
        for index, (card, count) in enumerate(zip(ALIKE, left, strict=True)):
            if count and not (stops and card in MISFIRES):
                rest = (*left[:index], count - 1, *left[index + 1 :])
                rest = rest if any(rest) else FULL
                after[rest] = after.get(rest, 0) + chance * count / sum(left)
    return after


def of_attacks(
    who: Fighter,
    target: Fighter,
    aims: Sequence[Aim],
    left: Left,
    face: int | None = None,
    fanned: bool = True,
    first: Plan | None = None,
) -> list[Odds]:
    """For each attack of one action, the chance that it is made and comes out each way.

    Later attacks take it that the target is still standing and that no chart has intervened.
    `first` is the first attack's plan, if the caller has it already.
    """
    decks, found = {left if any(left) else FULL: 1.0}, []
    for number, aim in enumerate(aims):
        if not number:
            found.append(of_one(who, aim, first or aiming.plan(who, target, aim), left, face))
            continue
        last, who, target = aims[number - 1], copy(who), copy(target)
        who.conditions -= sheet.used_up(who, aiming.ATTACK | last.facts, target)
        target.conditions -= sheet.used_up(target, {Fact.ATTACKED, *last.facts}, who)
        decks = _flipped(decks, fanned) if last.shot else decks
        plan, odds = aiming.plan(who, target, aim), dict.fromkeys(found[0], 0.0)
        for deck, chance in decks.items():
            for outcome, share in of_one(who, aim, plan, deck, face).items():
                odds[outcome] += chance * share
        found.append(odds)
    return found


def of_a_reroll(plan: Plan, card: str | None, roll: Roll) -> float:
    """The chance that a new face lands the attack, with the same card and modifiers."""
    sides, added = roll.die.sides, roll.total - roll.die.face
    faces = range(1, sides + 1)
    return sum(aiming.verdict(plan, card, Die(sides, f), f + added).good for f in faces) / sides
