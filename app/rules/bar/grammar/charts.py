"""Rolling on a chart by its name: "roll on fear"."""

import re

from app.rules.adventures.shelf import shelf
from app.rules.bar.clause import Clause
from app.rules.bar.steps import Step, make


def read_chart(clause: Clause) -> Step | None:
    named = re.fullmatch(r"(?i)roll (?:on )?(?:the )?(.+?)(?: table| chart)?", clause.line.text)
    if not named or not (chart := clause.see(shelf).find(named[1], ["charts"])):
        return None
    if clause.typed(clause.parts) != clause.line.text:
        return None
    rolled = make(clause.game.roll_chart, chart=chart.key)
    return Step(f"Roll on {chart.value.name}.", "dice", [rolled])
