"""A RollTable exported from Foundry."""

import html
import re
from typing import Any

from pydantic import TypeAdapter, ValidationError

from app.rules.common.pasted_text import one_line, rollable
from app.rules.core.refusal import Refusal
from app.rules.importers.tables.headings import table_of
from app.rules.importers.tables.printed import MOST_ROWS, ReadRow, ReadTable, Total

SPAN = TypeAdapter(tuple[Total, Total])


def from_foundry(table: Any) -> ReadTable:
    results = table.get("results") if isinstance(table, dict) else None
    if not isinstance(results, list):
        raise Refusal("That JSON is no Foundry table: it has no list of “results”.")
    rows = []
    for number, result in enumerate(results[: MOST_ROWS + 1], 1):
        if isinstance(result, str):
            result = {"text": result}
        try:
            span = SPAN.validate_python(result.get("range", [number, number]))
        except (ValidationError, AttributeError):
            raise Refusal(
                f"Result {number} needs a range of two whole numbers, such as [1, 4]."
            ) from None
        parts = (_words(result.get(key)) for key in ("name", "text", "description"))
        rows.append(ReadRow(span[0], span[1], ": ".join(dict.fromkeys(filter(None, parts)))))
    name, formula = _words(table.get("name")), _words(table.get("formula"))
    read = table_of([], rows, formula)
    read.name = name[:60].strip() or read.name
    left = (name[60:] and name, not rollable(formula) and formula, _words(table.get("description")))
    read.unread += [words for words in left if words]
    return read


def _words(markup: object) -> str:
    """Foundry's HTML as plain text, with a roll as its formula and a link as its label."""
    text = str(markup) if isinstance(markup, str | int | float) else ""
    text = re.sub(r"(?i)</?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>", " ", text)
    text = re.sub(r"</?[a-zA-Z][^<>]*>", "", text)
    text = re.sub(r"\[\[(?:/[a-z]{1,12} )?([^\[\]]*)\]\](?:\{([^{}]*)\})?", _roll, text)
    text = re.sub(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}", r"\1", text)
    return one_line(html.unescape(re.sub(r"&#(\d{8})\d+", r"&#\1", text)))


def _roll(found: re.Match[str]) -> str:
    formula, label = found[1], found[2] or ""
    return label if formula in label else f"{formula} {label}".strip()
