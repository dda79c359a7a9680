"""Qi points, and spells cast on the veins of the Dragon (pp. 18-21)."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.brp.calc import d100, sheet
from app.rules.brp.commands import wounds
from app.rules.brp.engine import questions, rolls
from app.rules.brp.engine.rolls import spend_turn
from app.rules.brp.model.pieces import Character, Fighter, Ley, Options, Scene
from app.rules.common.amending import Index, chosen_roll, note_ruling
from app.rules.core.command import Act, Amend, Command, Id, Line, Name, Sender, require_own
from app.rules.core.entry import Entry, Roll
from app.rules.core.modifiers import Term
from app.rules.core.play import Play, Tweak
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted


def _in_play(play: Play) -> Options:
    options = play.one(Options)
    if options.qi == "off":
        raise Refusal("Qi is switched off in this campaign.")
    return options


def _spend(play: Play, who: Fighter, points: int) -> None:
    _in_play(play)
    if points > who.qi_points:
        raise Refusal(f"{who.called} has only {counted(who.qi_points, 'Qi point')}.")
    rolls.tell(play, who, f"Qi points {who.qi_points} to {who.qi_points - points}")
    who.qi_points -= points


def can_reroll(roll: Roll) -> bool:
    return roll.under and not roll.dice[1:]


class Reroll(Amend):
    """Spend Qi to throw one's own d100 again, once. The new result stands."""

    type: Literal["reroll"] = "reroll"
    roll: Index | None = None
    sender = Sender.ANYONE

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        _in_play(play)
        roll = chosen_roll(named, latest, self.roll)
        require_own(play, roll.subject or "")
        if not can_reroll(roll):
            raise Refusal("Qi buys one reroll of a d100 check or attack, and of nothing else.")
        return Tweak(roll.key, roll.subject, reroll=True)


def pay(play: Play, tweak: Tweak) -> list[Term]:
    """Take what a second thought costs, as its roll comes round in the replay."""
    if who := play.get(Fighter, tweak.payer):
        _spend(play, who, play.recall(f"cost/{tweak.key}", play.one(Options).reroll_cost))
    else:
        note_ruling(play, tweak)
    return []


class SpendQi(Act):
    """Spend Qi on a feat, at the price that the judge has named."""

    type: Literal["spend_qi"] = "spend_qi"
    points: Annotated[int, Field(ge=1, le=99)]
    text: Line | None = None

    def resolve(self, play: Play) -> None:
        who = rolls.living(play, self.subject)
        title = f"{who.called} spends {self.points} Qi{f': {self.text}' if self.text else ''}"
        rolls.begin_deed(play, who, title)
        _spend(play, who, self.points)


class Cure(Command):
    """The judge lets a character cure an illness of their own, for 3 to 10 Qi."""

    type: Literal["cure"] = "cure"
    subject: Id
    name: Name
    points: Annotated[int, Field(ge=3, le=10)]

    def resolve(self, play: Play) -> None:
        who = rolls.living(play, self.subject)
        play.begin(f"{who.called} sets their Qi flowing, and is rid of: {self.name}", who)
        wounds.shed(play, who, self.name)
        _spend(play, who, self.points)


class AwardQi(Command):
    """From 1 to 5 Qi for a selfless or heroic deed. Only this goes past the starting points."""

    type: Literal["award_qi"] = "award_qi"
    subject: Id
    points: Annotated[int, Field(ge=1, le=5)]

    def resolve(self, play: Play) -> None:
        _in_play(play)
        who = rolls.character(play, self.subject)
        who.qi_points += self.points
        play.begin(f"{who.called}’s heroism earns {self.points} Qi", who)


class RefillQi(Command):
    """Top every character up to their starting Qi points."""

    type: Literal["refill_qi"] = "refill_qi"

    def resolve(self, play: Play) -> None:
        rule = _in_play(play).qi
        play.begin("Qi flows back")
        for who in play.all(Character, lambda who: who.takes_a_share):
            if who.qi_points < (full := sheet.full_qi(who, rule)):
                play.note(f"{who.called}: {who.qi_points} to {full}")
                who.qi_points = full


def spell_cost(points: int, ley: Ley) -> int:
    return {"yang": d100.half_up(points), "yin": 2 * points}.get(ley, points)


class SetLey(Command):
    """Say whether the scene lies on a ley line: yang halves the cost of spells, yin doubles it."""

    type: Literal["set_ley"] = "set_ley"
    ley: Ley

    def resolve(self, play: Play) -> None:
        play.one(Scene).ley = self.ley
        line = "No ley line" if self.ley == "none" else f"A {self.ley} ley line"
        play.begin(f"{line} runs underfoot")


class Cast(Act):
    """Pay the power points for a spell. What it does is for the judge to say."""

    type: Literal["cast"] = "cast"
    power: Name
    points: Annotated[int, Field(ge=1, le=99)] = 1

    def resolve(self, play: Play) -> None:
        who, ley = rolls.living(play, self.subject), play.one(Scene).ley
        spell = next((s for s in who.spells if sheet.id_of(s) == sheet.id_of(self.power)), None)
        if spell is None:
            raise Refusal(f"{who.called} does not know “{self.power}”.")
        cost = spell_cost(self.points, ley)
        if cost > who.power:
            raise Refusal(f"That costs {cost} power points here, and {who.called} has {who.power}.")
        rolls.begin_deed(play, who, f"{who.called} casts {spell}")
        spend_turn(play, who)
        if ley != "none":
            play.note(f"On the {ley} line, {self.points} becomes {cost}")
        rolls.tell(play, who, f"Power points {who.power} to {who.power - cost}")
        who.power -= cost
        if isinstance(who, Character):  # the fanzine gives only the names of spells
            questions.ask_judge(play, who, f"{who.called} casts {spell}", "What does it do?")
        if not who.power:
            play.note(f"{who.called} is drained, and falls unconscious")
