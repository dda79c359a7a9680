"""Skill and characteristic rolls: plain, opposed, on the resistance table, and in aid of others."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.brp.calc import d100, sheet
from app.rules.brp.calc.sheet import Rating
from app.rules.brp.engine import rolls
from app.rules.brp.engine.rolls import Chance, Percent, Ways
from app.rules.brp.model.book import CREATURES, Stat
from app.rules.brp.model.pieces import Aid, Character, Fighter, Foe, Options
from app.rules.core.command import Act, Id, Line
from app.rules.core.entry import Outcome
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.people.fighters import as_foe
from app.rules.people.model import Person
from app.rules.phone import attempts

AID = {Outcome.SUCCESS: 10, Outcome.SPECIAL: 15, Outcome.CRITICAL: 20}  # p. 15
# What a rival answers with if nobody says. Any other skill meets itself.
ANSWERS = {"sneak": "listen", "listen": "sneak", "hide": "spot-hidden", "spot-hidden": "hide"}


class Rolled(Act, Ways):
    """Something done with one d100 roll, which may be augmented."""

    judges_fields = frozenset({"modifier"})

    def chance(self, play: Play) -> Chance:
        raise NotImplementedError

    def odds(self, play: Play) -> Odds:
        return d100.check_odds(self.chance(play).percent)

    def rated(self, play: Play, test: str) -> Chance:
        who = rolls.living(play, self.subject)
        return rolls.chance_of(who, sheet.rating(who, test), play.one(Options), self)

    def attempt(
        self, play: Play, title: str, target: Fighter | None = None, veil: bool = False
    ) -> Outcome:
        who, chance = rolls.living(play, self.subject), self.chance(play)
        result = rolls.begin_deed(play, who, f"{who.called} {title}", target)
        result.outcome = outcome = rolls.level(rolls.throw(play, who, chance, veil=veil))
        play.deed = f"{who.called}’s roll"
        rolls.sum_up(play, outcome)
        return outcome


class Check(Rolled):
    """Roll a skill, a trait, an allegiance, or a characteristic × 5."""

    type: Literal["check"] = "check"
    test: Id

    def chance(self, play: Play) -> Chance:
        return self.rated(play, self.test)

    def resolve(self, play: Play) -> None:
        self.attempt(play, f"rolls {self.chance(play).test.name}")


class TrySomething(Check):
    """Say in `words` what a character does, and roll for it. In a fight it is their action."""

    type: Literal["try_something"] = "try_something"  # type: ignore[assignment]
    words: Line

    def resolve(self, play: Play) -> None:
        who, chance = rolls.character(play, self.subject), self.chance(play)
        result = rolls.begin_deed(play, who, attempts.title(who, self.words))
        rolls.spend_turn(play, who)
        roll = rolls.throw(play, who, chance)
        result.outcome = rolls.level(roll)
        attempts.pin(play, who, self.words, chance.test.name, roll)


def resisting(
    who: Fighter, ours: Stat, force: int | tuple[Fighter, Stat], worn: int = 0, poison: bool = False
) -> Rating:
    """Their chance on the resistance table, against a number or somebody's characteristic."""
    score, name = who.score(ours) - worn, str(force)
    if poison and ours is Stat.CON and isinstance(who, Foe) and who.creature:
        score += CREATURES[who.creature].against_poison
    if not isinstance(force, int):
        rival, theirs = force
        force, name = rival.score(theirs), f"{rival.called}’s {theirs.upper()}"
    label = f"{ours.upper()} {score} against {name}"
    return Rating("resistance", label, d100.resistance(score, force))


def rival_called(play: Play, rival_id: str) -> Fighter:
    """A fighter, or a person, who answers with the numbers that they would fight with, veiled."""
    if play.get(Person, rival_id) is None:
        return rolls.living(play, rival_id)
    person = play.find(Person, rival_id)
    if person.fighter:
        return rolls.living(play, person.fighter)
    if not (person.here and person.alive):
        raise Refusal(f"{person.name} is not here.")
    foe = as_foe(play, person)
    assert isinstance(foe, Foe)
    return replace(foe, id=person.id, hidden=person.secret, veiled=True)


class Resist(Rolled):
    """Pit a characteristic against a number, or against one of a target's."""

    type: Literal["resist"] = "resist"
    characteristic: Stat
    against: Annotated[int, Field(ge=0, le=500)] | None = None
    target: Id | None = None
    theirs: Stat | None = None
    poison: bool = False  # some creatures resist it better

    def rival(self, play: Play) -> Fighter | None:
        if (self.target is None) == (self.against is None):
            raise Refusal("Give either a number to resist or somebody to resist.")
        return rival_called(play, self.target) if self.target is not None else None

    def chance(self, play: Play) -> Chance:
        who, rival = rolls.living(play, self.subject), self.rival(play)
        force = (rival, self.theirs or self.characteristic) if rival else self.against or 0
        test = resisting(who, self.characteristic, force, poison=self.poison)
        return rolls.chance_of(who, test, play.one(Options), self)

    def odds(self, play: Play) -> Odds:
        rolls.require_unveiled(play, self.rival(play))
        return super().odds(play)

    def resolve(self, play: Play) -> None:
        rival = self.rival(play)
        self.attempt(play, f"pits {self.chance(play).test.name}", rival, rolls.veiled(rival))


def nameless_opposition(play: Play, percent: int) -> tuple[Fighter, Chance]:
    rival = Fighter(id="", name="the opposition", scores={})
    return rival, rolls.unbidden(rival, Rating("", "Opposition", percent), play.one(Options))


def oppose(play: Play, rival: Fighter, theirs: Chance) -> bool:
    """Answer the roll just made with the rival's, and say whether the first one wins."""
    result = play.results[0]
    answer = rolls.throw(play, rival, theirs)
    answer.subject = rival.id or None
    ours, rivals = (d100.standing(roll.against or 0, roll.total) for roll in result.rolls)
    result.outcome = Outcome.SUCCESS if ours > rivals else Outcome.FAILURE
    result.stamp = "Wins" if ours > rivals else "Loses" if ours < rivals else "Stalemate"
    result.triumph = ours > rivals
    play.text = f"{result.title}: {result.stamp.lower()}."
    return result.triumph


class Contest(Rolled):
    """An opposed roll, against a target's rating or a bare percentage. Success is winning it."""

    type: Literal["contest"] = "contest"
    test: Id
    target: Id | None = None
    theirs: Id | None = None
    against: Percent | None = None

    def chance(self, play: Play) -> Chance:
        return self.rated(play, self.test)

    def opposition(self, play: Play) -> tuple[Fighter, Chance]:
        if (self.target is None) == (self.against is None) or self.target == self.subject:
            raise Refusal("Give either somebody else to oppose the roll, or a percentage.")
        if self.target is None:
            return nameless_opposition(play, self.against or 0)
        rival = rival_called(play, self.target)
        test = sheet.rating(rival, self.theirs or self.test)
        return rival, rolls.unbidden(rival, test, play.one(Options))

    def odds(self, play: Play) -> Odds:
        rival, theirs = self.opposition(play)
        rolls.require_unveiled(play, rival)
        return d100.opposed_odds(self.chance(play).percent, theirs.percent)

    def resolve(self, play: Play) -> None:
        rival, theirs = self.opposition(play)
        title = f"tries {self.chance(play).test.name} against {rival.called}"
        self.attempt(play, title, rival if rival.id else None)
        oppose(play, rival, theirs)


class AskHelp(Act):
    """Ask the others for cooperative rolls towards one's next roll of `test`. None withdraws."""

    type: Literal["ask_help"] = "ask_help"
    test: Id | None = None

    def resolve(self, play: Play) -> None:
        who = rolls.character(play, self.subject)
        wanted = sheet.rating(who, self.test) if self.test else None
        title = f"asks for help with {wanted.name}" if wanted else "needs no more help"
        rolls.begin_deed(play, who, f"{who.called} {title}")
        if who.asking != (self.test or ""):
            who.asking, who.aid = self.test or "", frozenset()
        play.deed = f"{who.called}’s call for help"


def why_no_help(helper: Fighter, asker: Character, options: Options) -> str:
    if not asker.asking or helper.id == asker.id:
        return f"{asker.called} is not asking {helper.called} for help."
    if any(aid.helper == helper.id for aid in asker.aid):
        return f"{helper.called} has already tried to help with that."
    if len(asker.aid) >= options.most_helpers:
        return f"{asker.called} has as many helpers as the judge allows."
    return ""


class Help(Rolled):
    """A cooperative roll: +10, +15 or +20 to the roll that `target` has asked help with."""

    type: Literal["help"] = "help"
    target: Id
    test: Id
    against: Percent | None = None  # if the help is opposed, it must win (p. 15)

    def odds(self, play: Play) -> Odds:
        if self.against is None:
            return super().odds(play)
        return d100.opposed_odds(self.chance(play).percent, self.against)

    def chance(self, play: Play) -> Chance:
        helper, asker = rolls.living(play, self.subject), rolls.character(play, self.target)
        if why := why_no_help(helper, asker, play.one(Options)):
            raise Refusal(why)
        if helper.secret:
            raise Refusal(f"Reveal {helper.called} first, as help is given in the open.")
        return self.rated(play, self.test)

    def resolve(self, play: Play) -> None:
        helper, asker = rolls.living(play, self.subject), rolls.character(play, self.target)
        title = f"helps {asker.called} with {self.chance(play).test.name}"
        points = AID.get(self.attempt(play, title, asker), 0)
        if self.against is not None and not oppose(play, *nameless_opposition(play, self.against)):
            points = 0
        asker.aid |= {Aid(helper.id, helper.called, points)}
        wanted = sheet.rating(asker, asker.asking)
        play.note(f"+{points} to {asker.called}’s {wanted.name}" if points else "It is no help")
        if sum(aid.bonus for aid in asker.aid) > wanted.percent:
            play.note(f"Help can add no more than their own {wanted.percent}%")
