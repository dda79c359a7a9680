"""Rolling on a chart by its name: "roll on fear", "roll on salt storm for amos"."""

import re

from app.rules.adventures.shelf import Found, shelf
from app.rules.bar.clause import Clause
from app.rules.bar.steps import Step, make, names


def _chart(clause: Clause, words: str) -> Found | None:
    named = re.fullmatch(r"(?i)roll (?:on )?(?:the )?(.+?)(?: table| chart)?", words)
    return clause.see(shelf).find(named[1], ["charts"]) if named else None


def read_chart(clause: Clause) -> Step | None:
    text, rolling = clause.line.text, clause.game.roll_chart
    if not re.match(r"(?i)roll ", text) or clause.typed(clause.parts) != text:
        return None
    if chart := _chart(clause, text):
        return Step(f"Roll on {chart.value.name}.", "dice", [make(rolling, chart=chart.key)])
    aimed = re.match(r"(?i)(.+) for ", text)
    if not (aimed and "subject" in rolling.model_fields and (chart := _chart(clause, aimed[1]))):
        return None
    rest = Clause(clause.line, [part for part in clause.parts if part.start >= aimed.end()])
    groups = rest.groups()
    if len(groups) != 1 or not rest.done():
        return None
    who = rest.who(groups[0])
    rolls = [make(rolling, chart=chart.key, subject=one.id) for one in who]
    each = ", once each" if who[1:] else ""
    return Step(f"Roll on {chart.value.name} for {names(who)}{each}.", "dice", rolls, who)
