"""Every word of a paste is used, kept as a note, or shown as unread.

What counts is what would be kept, less a foe's copy of the paste. Dice are in `test_notation.py`.
"""

import json
import re

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from app.routers.imports import decoded
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.importers.characters import read_characters
from app.rules.dark_trails.importers.stat_blocks import read_stat_blocks
from app.rules.importers.tables.reader import read_tables
from tests.dark_trails.judge import test_layouts, test_readers


def of_blocks(text):
    return [
        [block.name, block.path, block.unread, block.creature().model_dump(exclude={"stat_block"})]
        for block in read_stat_blocks(text)
    ]


def of_tables(text):
    return [[table.unread, table.chart().model_dump()] for table in read_tables(text)]


def of_characters(text):
    return [[who.unread, who.arrival().model_dump()] for who in read_characters(text)]


def texts(folder):
    return [decoded(path.read_bytes()) for path in test_readers.samples(folder)]


BLOCKS = [case["text"] for case in test_readers.BLOCKS if case["expect"] != "error"]
# How each kind is read, its samples, and the words that only say what a value is.
KINDS = {
    "stat blocks": (
        of_blocks,
        BLOCKS + [text for text, _ in test_layouts.BLOCKS],
        "init initiative atk dmg armor class hit points dice act spd saves path name always "
        "melee lee missile fire point each none and deed die special",
    ),
    "tables": (
        of_tables,
        texts("tables") + [text for text, _ in test_layouts.TABLES],
        "roll result less",
    ),
    "characters": (
        of_characters,
        texts("characters"),
        "level equipment trade good main secondary weapon melee dmg",
    ),
}
# Words and numbers that no sample has, with the marks that readers look for.
STRANGERS = st.tuples(
    st.floats(0, 1),
    st.sampled_from(["", "", "(", "\n", "\n\n", "; ", ", ", ". ", "| ", "# "]),
    st.sampled_from(["zq{}x", "Zq{}x", "ZQ{}X", "{}7"]),
    st.sampled_from(["", "", ")", "\n", "\n\n", ";", ",", ".", ":"]),
)


def places(text):
    """Between words. In JSON, only the values that people write count."""
    if not text.lstrip().startswith("{"):
        return [0, *(found.start() for found in re.finditer(r"\s", text)), len(text)]
    written = r'"(?:name|text|description|occTitle|weapon|equipment|luckySign|speed)": "'
    return [found.end() for found in re.finditer(written, text)]


def squashed(kept):
    return re.sub(r"\\n|\W", "", json.dumps(kept, ensure_ascii=False, default=str).lower())


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=200)
@given(data=st.data())
def test_every_word_is_used_noted_or_unread(kind, data):
    read, samples, labels = KINDS[kind]
    text = data.draw(st.sampled_from(samples))
    is_json = text.lstrip().startswith("{")
    words = set() if is_json else set(re.findall(r"\b[^\W\d_]{3,}\b", text.lower()))
    words -= set(labels.split())
    for number, (where, before, word, after) in enumerate(
        data.draw(st.lists(STRANGERS, max_size=4))
    ):
        spots, word = places(text), word.format(83 + number)
        at, put = spots[int(where * (len(spots) - 1))], f" {before}{word}{after} "
        text = text[:at] + (put.replace("\n", " ") if is_json else put) + text[at:]
        words.add(word.lower())
    try:
        kept = squashed(read(text))
    except Refusal:
        reject()
    assert [word for word in sorted(words) if word not in kept] == [], text
