"""Working out a chance with all that helps or hinders it (pp. 8, 12-15, 23-24), and rolling it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.rules.brp.calc import d100, sheet
from app.rules.brp.calc.acting import hindrance
from app.rules.brp.calc.sheet import Rating
from app.rules.brp.calc.turns import up_now
from app.rules.brp.engine import questions
from app.rules.brp.model.book import ARMOURS, SKILLS, Stat
from app.rules.brp.model.difficulty import Difficulty
from app.rules.brp.model.pieces import Carried, Character, Fighter, Foe, Options, Scene
from app.rules.common.acting import heed
from app.rules.core.command import Id, Name, Several
from app.rules.core.content import Frozen
from app.rules.core.dice import Purpose
from app.rules.core.entry import Offer, Outcome, Result, Roll
from app.rules.core.modifiers import Term, bonus
from app.rules.core.notation import parse
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import signed

EXPERT_CAP = 30
Percent = Annotated[int, Field(ge=0, le=500)]
Modifier = Annotated[int, Field(ge=-100, le=100)]


def spend_turn(play: Play, who: Fighter, rate: int = 1) -> None:
    """Count an action, of the `rate` that they may take in a round. Timing only warns."""
    scene = play.one(Scene)
    if not scene.fighting:
        return
    dex = who.score(Stat.DEX)  # those on one DEX rank act together
    quicker = play.all(Fighter, lambda other: other.score(Stat.DEX) > dex)
    if who.acted == scene.clock:
        play.warn(f"{who.called} has already acted this round")
    elif up_now(quicker, play.one(Options), scene.clock):
        play.warn(f"{who.called} acts out of turn")
    # A replay must not clear an action that was readied after the original one.
    if isinstance(who, Character) and play.recall(f"readied/{who.id}", int(bool(who.readied))):
        who.readied = ""
    who.attacks = who.attacks.more(scene.clock)
    if who.attacks.times >= rate:
        who.acted = scene.clock


class Ways(Frozen):
    """How somebody goes about a roll."""

    difficulty: Difficulty = Difficulty.NORMAL
    complements: Annotated[tuple[Id, ...], Field(max_length=3), Several] = ()
    surprise: bool = False
    expert: Name | None = None
    modifier: Modifier = 0


PLAIN = Ways()


@dataclass(frozen=True, slots=True)
class Chance:
    """The first term is the rating, and all of them add up to the number to roll under."""

    test: Rating
    terms: tuple[Term, ...]
    difficulty: Difficulty = Difficulty.NORMAL
    helped: bool = True  # it takes, and spends, any help that was asked for with this test

    @property
    def percent(self) -> int:
        return max(0, bonus(self.terms))


def card_of(test: Rating) -> str:
    """The id of the rule card for whatever is rolled."""
    if test.id in SKILLS:
        return f"skill:{test.id}"
    if test.nature:
        return "skill-rolls"
    return test.id if test.id in ("stress", "sanity") else "characteristics"


def chance_of(
    who: Fighter,
    test: Rating,
    options: Options,
    ways: Ways = PLAIN,
    shifts: Iterable[tuple[str, Difficulty]] = (),
    penalties: Iterable[Term] = (),
    helped: bool = True,
) -> Chance:
    """Augments come first, then doubling and halving, then the penalties at their full weight."""
    terms = [
        Term(test.name, test.percent, rule=card_of(test)),
        *_complements(who, test, options, ways),
    ]
    difficulty = ways.difficulty
    if ways.expert:
        if ways.expert not in who.expertise.get(test.id, ()):
            raise Refusal(f"{who.called} has no expert skill “{ways.expert}” in {test.name}.")
        extra = d100.fifth(test.percent)
        if not options.expert_cap or extra <= EXPERT_CAP:
            terms.append(Term(ways.expert, extra, rule="expert"))
        elif difficulty is Difficulty.EASY:  # there is no easier level left
            terms.append(Term(ways.expert, EXPERT_CAP, rule="expert"))
        else:
            difficulty = Difficulty.EASY if difficulty is Difficulty.NORMAL else Difficulty.NORMAL
            terms.append(Term(f"{ways.expert}: a level easier", 0, rule="expert"))
    terms += _help(who, test) if helped else []
    for label, shift in ((difficulty.capitalize(), difficulty), *shifts):
        if shift is not Difficulty.NORMAL:
            terms.append(Term(label, shift.of(bonus(terms)) - bonus(terms), rule="difficulty"))
    return Chance(
        test, (*terms, *penalties, *_burdens(who, test, options, ways)), difficulty, helped
    )


def unbidden(
    who: Fighter, test: Rating, options: Options, penalties: Iterable[Term] = ()
) -> Chance:
    """Their chance on a roll made for them, such as a parry, which uses up no help."""
    return chance_of(who, test, options, penalties=penalties, helped=False)


def _complements(who: Fighter, test: Rating, options: Options, ways: Ways) -> list[Term]:
    chosen = [sheet.rating(who, key) for key in dict.fromkeys(ways.complements)]
    for other in chosen:
        if other.nature is None or other.id == test.id:
            raise Refusal("Only another skill, a trait or an allegiance can complement a roll.")
    if options.complements == "each":
        if any(times > 1 for times in Counter(other.nature for other in chosen).values()):
            raise Refusal("A roll takes one skill, one trait and one allegiance at most.")
    elif len(chosen) > 1 + (options.complements == "surprise" and ways.surprise):
        second = ", or two with surprise" if options.complements == "surprise" else ""
        raise Refusal(f"A roll takes one complement{second} at this table.")
    return [Term(other.name, d100.fifth(other.percent), rule="complement") for other in chosen]


def _help(who: Fighter, test: Rating) -> list[Term]:
    if not isinstance(who, Character) or who.asking != test.id:
        return []
    given = sorted((aid.name, aid.bonus) for aid in who.aid if aid.bonus)
    terms = [Term(f"{name} helps", points, rule="help") for name, points in given]
    over = bonus(terms) - test.percent
    return [*terms, Term("Help is capped", -over, rule="help")] if over > 0 else terms


def _burdens(who: Fighter, test: Rating, options: Options, ways: Ways) -> list[Term]:
    terms = [Term("Circumstances", ways.modifier, rule="difficulty")]
    terms += [
        Term(condition.name, condition.bonus, rule=f"condition:{condition.id}")
        for condition in who.conditions
    ]
    if who.wears in ARMOURS and test.id in SKILLS and SKILLS[test.id].group == "physical":
        terms.append(Term(ARMOURS[who.wears].name, -ARMOURS[who.wears].hinders, rule="armour"))
    if options.stress and isinstance(who, Character):
        terms.append(Term("Negative Stress", min(0, who.stress), rule="shaken"))
    return [term for term in terms if term.bonus]


def veiled(who: Fighter | None) -> bool:
    return isinstance(who, Foe) and who.veiled


def require_unveiled(play: Play, *fighters: Fighter | None) -> None:
    """Before giving odds."""
    if not play.seat.judge and any(map(veiled, fighters)):
        raise Refusal("The judge keeps the odds against that foe veiled.")


def throw(
    play: Play,
    who: Fighter,
    chance: Chance,
    purpose: Purpose = Purpose.CHECK,
    veil: bool = False,
    held: Carried | None = None,
) -> Roll:
    """The roll's total is its face, and its modifiers are the working of its chance."""
    test = chance.test
    roll = play.roll(purpose, who, test.name, "d100", chance.terms, chance.percent, about=test.id)
    roll.total, roll.under = roll.die.face, True
    roll.outcome = level(roll)
    if veil or veiled(who):
        working = ", ".join(f"{term.label} {signed(term.bonus)}" for term in roll.modifiers)
        play.note(f"Veiled: {working}", secret=True)
        roll.veiled, roll.modifiers = True, []
    if roll.outcome is Outcome.FUMBLE and test.nature == "skill":
        questions.ask_about_fumble(play, who, test.name, held)
    if isinstance(who, Character):
        options = play.one(Options)
        if chance.helped and who.asking == chance.test.id:
            who.asking, who.aid = "", frozenset()
        if roll.outcome.good:
            easy = chance.difficulty is Difficulty.EASY
            if chance.test.nature == "skill" and not easy and chance.test.id != "cthulhu-mythos":
                who.ticks |= {chance.test.id}
        elif options.qi != "off" and who.qi_points >= options.reroll_cost and not roll.dice[1:]:
            odds = d100.good(d100.check_odds(roll.against or 0))
            roll.offer = Offer(reroll=True, reroll_odds=None if roll.veiled else odds)
    return roll


def level(roll: Roll) -> Outcome:
    """For an attack, this is its level before any defence."""
    return d100.level(roll.against or 0, roll.die.face)


def check(play: Play, who: Fighter, test: str, ways: Ways = PLAIN, helped: bool = True) -> Outcome:
    """Roll one of somebody's ratings. The first check in a result gives it its outcome."""
    outcome = level(
        throw(
            play,
            who,
            chance_of(who, sheet.rating(who, test), play.one(Options), ways, helped=helped),
        )
    )
    result = play.results[-1]
    result.outcome = result.outcome or outcome
    return outcome


def number(play: Play, who: Fighter, dice: str, label: str, purpose: str = Purpose.EFFECT) -> int:
    """Dice are rolled for all to see, and a plain number is just that."""
    expression = parse(dice)
    rolled = play.roll(purpose, who, label, expression).total if expression.pools else None
    return max(0, expression.most if rolled is None else rolled)


def living(play: Play, fighter_id: str) -> Fighter:
    who = play.find(Fighter, fighter_id)
    if not who.alive:
        raise Refusal(f"{who.called} is {who.status}.")
    who.require_in_play()
    return who


def character(play: Play, character_id: str) -> Character:
    who = living(play, character_id)
    if not isinstance(who, Character):
        raise Refusal(f"That is for characters, and {who.called} is a foe.")
    return who


def begin_deed(play: Play, who: Fighter, title: str, target: Fighter | None = None) -> Result:
    """Open the result of something that they choose to do."""
    result = play.begin(title, who, target)
    play.actors.append(who.id)
    heed(play, who, hindrance(who, play.one(Options)))
    return result


def tell(play: Play, who: Fighter, text: str) -> None:
    """A note with numbers from their sheet, which for a foe are the judge's alone."""
    play.note(text, secret=isinstance(who, Foe))


def sum_up(play: Play, outcome: Outcome) -> None:
    words = {Outcome.SPECIAL: "a special success", Outcome.CRITICAL: "a critical success"}
    play.text = f"{play.results[0].title}: {words.get(outcome, f'a {outcome}')}."
