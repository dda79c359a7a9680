"""Rolling any chart, and telling a character a row of one in private."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.charts import Chart, Row
from app.rules.core.command import Command, Id, Key, Sender
from app.rules.core.dice import CHAIN, Purpose
from app.rules.core.modifiers import Term
from app.rules.core.notation import Amount
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.calc.check_plans import Dc
from app.rules.dark_trails.engine import actions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.book import CHARTS
from app.rules.dark_trails.model.effects import Effect, Effects, FreeAttack, OneOff, Who, nested
from app.rules.dark_trails.model.library import library, named
from app.rules.dark_trails.model.pieces import fighters
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.powers import Band, Table
from app.rules.dark_trails.model.trackers import Whisper
from app.rules.scenes.text import gist

USUAL_DC = 10
NEEDS_A_TARGET = ("stray", "turned_weapon")


def die_of(chart: Chart[Effect]) -> str:
    """Its own die, or for a chart that has none the least that reaches its last row."""
    if isinstance(chart, Table):
        return chart.die
    top = chart.rows[-1].roll.low or 1
    return f"d{next((sides for sides in CHAIN if sides >= top), 100)}"


def roll(
    play: Play,
    chart_id: str,
    hidden: bool,
    dice: str | None = None,
    bonus: int = 0,
    who: Fighter | None = None,
    other: Fighter | None = None,
    dc: int = USUAL_DC,
) -> Row[Effect]:
    chart = named(library(play).charts, chart_id, "chart")
    play.begin(f"{chart.name}: {who.called}" if who else chart.name, who, secret=hidden)
    terms = [Term("Modifier", bonus, rule="ruling")] if bonus else []
    dice = chart.thrown(dice) if isinstance(chart, Table) else dice or die_of(chart)
    thrown = play.roll(Purpose.FREE, None, chart.name, dice, terms)
    row = play.look_up(chart, who or play.seat, thrown.total, thrown)
    if who:
        befall(play, chart_id, row, who, other, dc)
    if isinstance(row, Band) and row.tells and (folk := play.all(Character, lambda c: c.alive)):
        if row.tells == "unluckiest":
            _whisper(play, min(folk, key=lambda one: (one.luck, one.rank)), row.text)
        else:
            _whisper(play, min(folk, key=lambda one: (-one.intelligence, one.rank)), row.text)
    return row


def befall(
    play: Play,
    chart_id: str,
    row: Row[Effect],
    who: Fighter,
    other: Fighter | None = None,
    dc: int = USUAL_DC,
) -> None:
    moment = Moment(who, other, library(play).charts[chart_id].name, dc=dc)
    _arm(moment, chart_id)
    if missing := _missing(moment, row.effects):
        text = f"{who.called}: this row needs {missing}, so apply that part by hand. {row.text}"
        play.add(Question(id=play.new_id(), text=text, bearer=who.id))
    apply_effects(play, moment, row.effects)


def _arm(moment: Moment, chart_id: str) -> None:
    """A crit is dealt with the other's weapon, and a fumble made with the bearer's own."""
    kind, _, which = chart_id.partition("-")
    wielder = {"crit": moment.other, "fumble": moment.bearer}.get(kind)
    if wielder and chart_id in CHARTS:
        ranged = fighters.Band.MEDIUM if which in ("ranged", "firearms") else None
        moment.wielder, moment.aim = wielder, Aim(weapons.at_the_ready(wielder), ranged)


def _missing(moment: Moment, effects: Effects) -> str:
    """What the effects call for that a roll by hand does not have."""
    for effect in nested(effects):
        one_off = effect.one_off if isinstance(effect, OneOff) else None
        aims = {effect.to, effect.attack if isinstance(effect, FreeAttack) else effect.to}
        if one_off == "full_damage":
            return "the attack’s damage roll"
        if not moment.other and (aims & {Who.OTHER, Who.WIELDER} or one_off in NEEDS_A_TARGET):
            return "an opponent"
    return ""


class RollChart(Command):
    """Roll on any chart. The row's effects befall the `subject`, or else whom the judge picks."""

    type: Literal["roll_chart"] = "roll_chart"
    chart: Key
    dice: Amount | None = None  # in place of the chart's own
    bonus: Annotated[int, Field(ge=-999, le=999)] = 0
    subject: Id | None = None
    other: Id | None = None  # who dealt the crit, the fumbler's target, or what frightens
    dc: Dc = USUAL_DC  # for a row that saves against the attack's total or the failed check
    hidden: bool = False

    def resolve(self, play: Play) -> None:
        who = actions.living(play, self.subject) if self.subject else None
        other = actions.living(play, self.other) if self.other else None
        if who and who is other:
            raise Refusal(f"{who.called} cannot be their own opponent.")
        hidden = self.hidden or bool(other and other.secret)
        row = roll(play, self.chart, hidden, self.dice, self.bonus, who, other, self.dc)
        play.text = f"{play.results[0].title}: {row.text}"
        # A crit, a fumble or a fright needs more than a bearer, which a ruling cannot give it.
        if row.effects and not who and self.chart not in CHARTS:
            text = f"Whom does this befall? {play.results[0].title}: {gist(row.text)}"
            play.add(Question(id=play.new_id(), text=text, then=row.effects, other=self.other))
        play.deed = f"the roll on {play.results[0].charts[0].name}"


def tell(play: Play, who: Character, chart_id: str) -> None:
    """The log has it for the judge alone, and the owner reads it on the phone and in the notes."""
    play.note(f"{who.called} hears something")
    _whisper(play, who, roll(play, chart_id, hidden=True).text)


def _whisper(play: Play, who: Character, text: str) -> None:
    play.results[-1].title += f": {who.called}"
    play.add(Whisper(id=play.new_id(), hearer=who.id, text=text))
    who.notes = f"{who.notes}\nHeard: {text}".strip()[:10_000]


class TakeNote(Command):
    """Clear what one's own characters have heard off the screen. It stays in their notes."""

    type: Literal["take_note"] = "take_note"
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        for whisper in play.all(Whisper):
            who = play.get(Character, whisper.hearer)
            if who is None or who.seat == play.seat.id:
                play.put(whisper.id, None)
        play.begin(f"{play.seat.name} takes note", secret=True)
        play.private = True
