"""Telling programmers' text from words for people."""

import re

VALIDATOR = re.compile(
    r"\b(Input|String|Value|Tuple|List|Dictionary|Decimal input) should\b|should match pattern"
    r"|valid (integer|number|boolean|string|list|tuple|dict)|unable to (parse|interpret)"
    r"|Field required|Value error|Extra inputs|validation error|in a way that can be read",
    re.IGNORECASE,
)
CODE = re.compile(
    r"\b[A-Za-z]+_[a-z_]+\b"  # a field's name
    r"|\b[a-z]+\.[a-z]+\.\d"  # a path to one
    r"|[a-z:] (True|False|None)\b(?! [a-z]{3}| to it)|\bundefined\b|\bNaN\b|\[object "
    r"|\b[0-9a-f]{12}\b"  # a piece's id
    r"|\ba (?!one|u[a-z][aeiou])[aeiou]"
)


def programmers_text(text):
    """The first of it with what stands around it, or "" if there is none."""
    text = re.sub(r"https?://\S+", "", text)
    found = VALIDATOR.search(text) or CODE.search(text)
    return text[max(0, found.start() - 40) : found.end() + 40] if found else ""
