"""What the bar shows after each key. A reading is tried out on a copy of the table."""

import re
from copy import copy
from dataclasses import dataclass
from random import Random

from app.rules.bar.completion import Completion, completions
from app.rules.bar.line import TypedLine
from app.rules.bar.readings import Reading
from app.rules.bar.vocabulary import Vocabulary
from app.rules.bar.whole_state import WholeState
from app.rules.common.pieces import Actor
from app.rules.core.dice import Dice
from app.rules.core.play import Hooks, Play, Replay
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat, State
from app.rules.posse.money import dollars

# Time, fights and new foes can take long to work out, and their sentences say all there is.
TRIED = ("check", "harm", "healing", "money", "item", "xp", "number", "condition")
MOST_TRIED = 12
MOST_CHANGES = 4


@dataclass(frozen=True)
class Verdict:
    """What Enter does with one line, or why it does nothing."""

    reading: Reading | None
    words: str
    names: tuple[str, ...] = ()

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """The words in pieces, and whether each is a name or a sum, to be set in bold."""
        names = map(re.escape, sorted(self.names, key=len, reverse=True))
        pieces = re.split("(" + "|".join([*names, r"\$[\d,]+(?:\.\d\d)?"]) + ")", self.words)
        return [(piece, bool(at % 2)) for at, piece in enumerate(pieces)]


@dataclass(frozen=True)
class Preview:
    verdict: Verdict
    offers: list[Verdict]
    completions: list[tuple[Completion, Verdict]]


def preview(kind: type[TypedLine], state: State, seat: Seat, hooks: Hooks, text: str) -> Preview:
    see = WholeState(state, hooks.catalogue)

    def tried(reading: Reading | None, problem: str = "") -> Verdict:
        if reading is None:
            return Verdict(None, problem)
        names = tuple(who.name for key in reading.affects if (who := see.get(Actor, key)))
        if reading.sort not in TRIED or len(reading.affects) > MOST_TRIED:
            return Verdict(reading, reading.preview, names)
        play = Play(state, seat, Dice(Random(0)), hooks, Replay())
        try:
            reading.command.resolve(play)
        except Refusal as refusal:
            return Verdict(None, str(refusal))
        return Verdict(
            reading, f"{reading.preview} {_changes(kind.vocabulary, play)}".strip(), names
        )

    def judged(line: str) -> Verdict:
        found = kind.readings(see, line, offer=False)
        return tried(found.sure, found.problem)

    found, line = kind.readings(see, text), kind.line(see, text)
    talk = found.sort in ("talk", "dice") and found.sure
    begun = [] if talk or text.endswith(" ") else completions(line)
    offers = [verdict for offer in found.offers if not begun and (verdict := tried(offer)).reading]
    return Preview(tried(found.sure, found.problem), offers, [(c, judged(c.line)) for c in begun])


def _changes(game: Vocabulary, play: Play) -> str:
    """For example "HP 20 to 16". Nothing is promised that a die decides."""
    if any(result.rolls for result in play.results):
        return ""
    told: dict[str, str] = {}
    for old, new in list(play.touched()):
        if not (isinstance(old, Actor) and isinstance(new, Actor)):
            continue
        status, alike = getattr(new, "status", ""), copy(new)
        if status != getattr(old, "status", ""):  # leave out what the end of their conditions does
            vars(alike)["conditions"] = getattr(old, "conditions", ())
        moved = [
            f"{value.label} {before} to {after}"
            for key, value in game.values.items()
            if (before := game.number(play, old, key)) != (after := game.number(play, alike, key))
        ]
        ills = [
            getattr(one, "label", "")
            for one in getattr(new, "conditions", ())
            if one not in getattr(old, "conditions", ())
        ]
        if any(ills):  # what a condition does to their numbers is not the line's doing
            moved = [*moved[:1], *filter(None, ills)] if moved else []
        if (purse := getattr(new, "cents", 0)) != getattr(old, "cents", 0):
            moved.append(f"purse to {dollars(purse)}")
        if status != getattr(old, "status", ""):
            moved.append(str(status))
        if moved:
            told[new.called] = ", ".join(moved[:MOST_CHANGES])
    if len(told) > MOST_CHANGES:
        return ""
    return " ".join(f"{name}: {words}." for name, words in told.items())
