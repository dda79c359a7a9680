"""BRP's part in playing a scene, and rolling the charts that it names."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.adventures.shelf import shelf_of
from app.rules.brp.commands.clock import AdvanceClock, EndFight, StartFight
from app.rules.brp.commands.command_bar import TypedLine
from app.rules.brp.model.catalogue import CHARTS
from app.rules.core.command import Command, Key
from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.refusal import Missing
from app.rules.scenes import playing


class PlayScene(playing.PlayScene):
    """Put a scene on the judge's Table, after any `clear_foes` and `minutes`, and open it."""

    line = TypedLine
    start_fight = StartFight()
    end_fight = EndFight()

    def let_pass(self, play: Play) -> None:
        if self.minutes % 60:
            AdvanceClock(length=self.minutes, unit="minutes").resolve(play)
        else:
            AdvanceClock(length=self.minutes // 60, unit="hours").resolve(play)


class RollChart(Command):
    """Roll on a chart. What its row says is the judge's to apply."""

    type: Literal["roll_chart"] = "roll_chart"
    chart: Key
    bonus: Annotated[int, Field(ge=-999, le=999)] = 0
    hidden: bool = False

    def resolve(self, play: Play) -> None:
        if (chart := shelf_of(play).all(CHARTS).get(self.chart)) is None:
            raise Missing(f"There is no chart “{self.chart}” in this campaign.")
        play.begin(chart.name, secret=self.hidden)
        terms = [Term("Modifier", self.bonus, rule="difficulty")] if self.bonus else []
        thrown = play.roll(Purpose.FREE, None, chart.name, chart.thrown(), terms)
        row = play.look_up(chart, play.seat, thrown.total, thrown)
        play.text, play.deed = f"{chart.name}: {row.text}", f"the roll on {chart.name}"
