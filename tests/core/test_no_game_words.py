import re
from pathlib import Path

import pytest

from app.rules import core

WORDS = re.compile(
    r"(?i)(?<![a-z])(luck|boons?|hex(es)?|jokers?|mojo|grit|posse|gangs?|guns?|dollars?|cents"
    r"|class_die|madness|atonement|misfires?|stress|sanity|qi|brp|dark.trails|pp?\. \d+)(?![a-z])"
)
DOCUMENTED = {"entry.py": {"misfire"}}  # an outcome that docs/api.md lists


@pytest.mark.parametrize(
    "path", sorted(Path(core.__file__).parent.glob("*.py")), ids=lambda p: p.name
)
def test_core_names_nothing_of_either_game(path):
    found = {word[0].lower() for word in WORDS.finditer(path.read_text(encoding="utf-8"))}
    assert found == DOCUMENTED.get(path.name, set())
