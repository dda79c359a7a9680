"""The Path: nine places from Damned to Righteous, and what each is worth with people (p. 17)."""

from collections.abc import Set

from app.rules.core.modifiers import Term
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter

END = 4  # of either Path, where +3 gives way to +1d
CROWDS = {Fact.TOWNSFOLK: 1, Fact.CRIMINALS: -1}


def path_words(path: int) -> str:
    if not path:
        return "Walking the line"
    return f"{'Righteous' if path > 0 else 'Damned'} +{'1d' if abs(path) == END else abs(path)}"


def terms(who: Fighter, facts: Set[Fact], penalty: bool) -> list[Term]:
    """A Path's bonus with like-minded people, and optionally its `penalty` with the others."""
    if not isinstance(who, Character) or Fact.SOCIAL not in facts:
        return []
    if not who.path:
        return [Term("Walking the line", 2, rule="balance")] if who.gifted(Gift.BALANCE) else []
    welcome = sum(side for crowd, side in CROWDS.items() if crowd in facts) * who.path
    if not welcome or (welcome < 0 and not penalty):
        return []
    label = "Righteous" if who.path > 0 else "Damned"
    return [
        Term(label, steps=welcome // END, rule="path")
        if abs(welcome) == END
        else Term(label, welcome, rule="path")
    ]
