"""Rolling a chart that the judge has prepared."""

from typing import Annotated, Literal

from pydantic import Field

from app.rules.adventures.shelf import shelf_of
from app.rules.brp.model.catalogue import CHARTS
from app.rules.core.command import Command, Key
from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term
from app.rules.core.play import Play
from app.rules.core.refusal import Missing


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
        terms = [Term("Modifier", self.bonus)] if self.bonus else []
        thrown = play.roll(Purpose.FREE, None, chart.name, chart.thrown(), terms)
        row = play.look_up(chart, play.seat, thrown.total, thrown)
        play.text, play.deed = f"{chart.name}: {row.text}", f"the roll on {chart.name}"
