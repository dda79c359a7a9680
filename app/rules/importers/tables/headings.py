"""A table from its rows and the lines above them, which give its name and its die."""

import re
from itertools import pairwise

from app.rules.adventures.charts import digit_dice, skipped_by
from app.rules.common.pasted_text import one_line, rollable, says_more, tight
from app.rules.core.charts import Span, printed
from app.rules.core.dice import CHAIN
from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from app.rules.importers.tables.printed import MOST_ROWS, ReadRow, ReadTable
from app.rules.importers.tables.rolls import gaps, read_after

DIE = re.compile(
    r"(?<![a-z\d])\d{0,2}d(?:\d{1,3}(?!\d)|%)(?: ?[+-] ?(?:\d?d)?\d{1,2}\b){0,2}", re.IGNORECASE
)
# The words round a die, and those that head a column.
BY_THE_DIE = r"(?i)\(\s*(?:roll )?\0\s*\)|(?:\b(?:roll(?: an?)?|dice|die):? ?)?\0(?: roll\b)?"
COLUMNS = re.compile(r"(?i)(?:(?:^|[ :])(?:roll|results?|die|low|high|text))+\s*$")


def table_of(heading: list[str], rows: list[ReadRow], formula: str = "") -> ReadTable:
    if not rows:
        raise Refusal("No table was found: it needs rows such as “1-2 Nothing but wind”.")
    if len(rows) > MOST_ROWS:
        raise Refusal(f"A table has {MOST_ROWS:,} rows at most.")
    if rows[0].low == 1:
        highest = max(rows, key=lambda row: row.top)
        rows[-1].low, rows[-1].high = read_after(rows[-1].span, highest.span)
    rows.sort(key=lambda row: row.bottom)
    if backwards := [row for row in rows if row.bottom > row.top]:
        raise Refusal(f"The row {printed(backwards[0].span)} runs backwards.")
    spans = [row.span for row in rows]
    die = _plain(formula) or _best_fit(heading, spans) or _die_for(spans)
    lines = [line for line in (_without_die(line, die) for line in heading) if says_more(line)]
    name = lines[0] if lines else "New chart"
    unread = lines if len(name) > 60 else [line for line in lines[1:] if says_more(line, name)]
    name = name.capitalize() if name.isupper() else name
    table = ReadTable(name[:60].strip(), die, rows, _warnings(die, rows), unread)
    table.chart()  # so that a preview refuses all that its command would
    return table


def _plain(dice: str) -> str:
    """As "1d100", or blank if they cannot be rolled."""
    dice = re.sub(r"%|(?<=d)00", "100", tight(dice).lower())
    return "" if not rollable(dice) else f"1{dice}" if dice[0] == "d" else dice


def _best_fit(heading: list[str], spans: list[Span]) -> str:
    """Of the dice in the heading, the first that comes nearest to the last row."""
    top = max(number for span in spans for number in span if number is not None)
    dice = [_plain(die) for die in DIE.findall(" ".join(heading))[:20]]
    # A modifier can take a roll past its die, but a heading's "1d4 hours" is no d20 table's die.
    fitting = [die for die in dice if die and (spans[-1].high is None or 2 * parse(die).most > top)]
    return min(fitting, key=lambda die: abs(parse(die).most - top), default="")


def _die_for(spans: list[Span]) -> str:
    """The dice that a table's numbers suggest: 2 to 12 is 2d6."""
    numbers = [number for span in spans for number in span if number is not None]
    least, most = min(numbers), max(1, *numbers)
    if any(span.high is None for span in spans):
        return f"1d{next((sides for sides in CHAIN if sides >= most), 100)}"
    if 1 < least <= 10 and most % least == 0 and least < most < 1000 and spans[0].low:
        return f"{least}d{most // least}"
    if least < 1 and spans[0].low is not None and most - least < 999:
        return f"1d{most - least + 1}{least - 1}"
    return f"1d{min(most, 999)}"


def _without_die(line: str, die: str) -> str:
    line = DIE.sub(lambda found: "\0" if _plain(found[0]) == die else found[0], line)
    words = one_line(re.sub(r"[#*|`]", " ", re.sub(BY_THE_DIE, " ", line))).strip(" :,-–—")
    return (words if len(words) > 200 else COLUMNS.sub("", words)).strip(" :,-–—")


def _warnings(die: str, rows: list[ReadRow]) -> list[str]:
    digits = digit_dice(die, rows[0].low)
    missing = [
        gap
        for gap in gaps([row.span for row in rows])
        if not skipped_by(digits, range(gap.low or 0, (gap.high or 0) + 1))
    ]
    warnings = [f"No row covers {printed(gap)}, so it reads “Nothing.”" for gap in missing[:20]]
    if blank := [printed(row.span) for row in rows if not row.text]:
        warnings.append(f"These rows have no words: {', '.join(blank[:20])}.")
    if any(row.top >= after.bottom for row, after in pairwise(rows)):
        warnings.append("Some rows overlap, and are read together.")
    if parse(die).most > rows[-1].top:
        warnings.append(f"The last row also takes the totals from there to {parse(die).most}.")
    return warnings
