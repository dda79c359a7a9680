"""Rolling any chart, and telling a character a row of one in private."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.charts import Chart
from app.rules.core.command import Command, Id, Key, Sender
from app.rules.core.dice import CHAIN, Purpose
from app.rules.core.modifiers import Term
from app.rules.core.notation import Amount
from app.rules.core.play import Play
from app.rules.dark_trails.engine import actions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Effect
from app.rules.dark_trails.model.library import library, named
from app.rules.dark_trails.model.pieces import Character, Fighter
from app.rules.dark_trails.model.powers import Table
from app.rules.dark_trails.model.trackers import Whisper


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
) -> str:
    chart = named(library(play).charts, chart_id, "chart")
    play.begin(f"{chart.name}: {who.called}" if who else chart.name, who, secret=hidden)
    terms = [Term("Modifier", bonus)] if bonus else []
    dice = chart.thrown(dice) if isinstance(chart, Table) else dice or die_of(chart)
    thrown = play.roll(Purpose.FREE, None, chart.name, dice, terms)
    row = play.look_up(chart, who or play.seat, thrown.total, thrown)
    if who:
        apply_effects(play, Moment(who, None, chart.name), row.effects)
    return row.text


class RollChart(Command):
    """Roll on any chart. With a `subject`, the row's effects befall them."""

    type: Literal["roll_chart"] = "roll_chart"
    chart: Key
    dice: Amount | None = None  # in place of the chart's own
    bonus: Annotated[int, Field(ge=-999, le=999)] = 0
    subject: Id | None = None
    hidden: bool = False

    def resolve(self, play: Play) -> None:
        who = actions.living(play, self.subject) if self.subject else None
        text = roll(play, self.chart, self.hidden, self.dice, self.bonus, who)
        play.text = f"{play.results[0].title}: {text}"
        play.deed = f"the roll on {play.results[0].charts[0].name}"


def tell(play: Play, who: Character, chart_id: str) -> None:
    """The log has it for the judge alone, and the owner reads it on the phone and in the notes."""
    play.note(f"{who.called} hears something")
    text = roll(play, chart_id, hidden=True)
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
