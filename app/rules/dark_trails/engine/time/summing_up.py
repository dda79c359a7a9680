"""A long stretch of time in a few lines: who died, and how the others are changed by it."""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy

from app.rules.core.entry import Note, Result
from app.rules.core.play import Play
from app.rules.core.words import counted, some_of
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter

MOST_RESULTS = 12  # up to this many are left as they are
HEADINGS = ("Died as time passed", "Hurt", "Healed", "Changed", "Come on", "Over")
DEAD, HURT, HEALED, CHANGED, GAINED, ENDED = HEADINGS
COUNTS = {ability.value: ability.capitalize() for ability in Ability}
COUNTS |= {"grit": "Grit", "boons": "Boons", "hexes": "Hexes"}


class Summary:
    """Compares fighters before and after a stretch of time. Hidden foes are told of apart."""

    def __init__(self, play: Play) -> None:
        self._play, self._first = play, len(play.results)
        self._before = {who.id: copy(who) for who in play.all(Fighter, lambda who: who.alive)}
        self.in_bulk: set[str] = set()  # fighters whose rounds were not all rolled singly

    def write(self) -> None:
        play = self._play
        told = play.results[self._first :]
        del play.results[self._first :]
        for secret in (False, True):
            own = [result for result in told if result.secret is secret]
            folk = [who for who in self._before.values() if who.secret is secret]
            if len(own) > MOST_RESULTS or any(who.id in self.in_bulk for who in folk):
                self._sum_up(folk, secret)
                own = self._beyond_the_sum(own)
            play.results += own

    def _beyond_the_sum(self, results: list[Result]) -> list[Result]:
        """The results to keep beside the summary, such as a full clock or a chart's row."""
        charts = [result for result in results if result.subject in self._before and result.charts]
        for result in charts:
            result.slain = []  # the summary has them
        if left_out := len(charts[MOST_RESULTS:]):
            charts[MOST_RESULTS - 1].notes.append(
                Note(f"And {counted(left_out, 'more roll')} on charts")
            )
        return [r for r in results if r.subject not in self._before] + charts[:MOST_RESULTS]

    def _sum_up(self, folk: list[Fighter], secret: bool) -> None:
        lines: dict[str, list[str]] = defaultdict(list)
        slain = []
        for before in sorted(folk, key=lambda who: not isinstance(who, Character)):
            if who := self._play.get(Fighter, before.id):
                slain += [] if who.alive or secret else [who.id]
                for heading, words in _changes(before, who):
                    lines[heading].append(f"{who.called} ({words})")
        for heading in filter(lines.__contains__, HEADINGS):
            result = self._play.begin(heading, secret=secret)
            result.slain = slain if heading == DEAD else []
            self._play.note(some_of(lines[heading]))


def _changes(before: Fighter, who: Fighter) -> Iterator[tuple[str, str]]:
    if not who.alive:
        yield DEAD, who.fate
        return
    if lost := before.hp - who.hp:
        # Players learn how hard a foe was hit, and never what it has left.
        words = f"HP {before.hp} to {who.hp}" if isinstance(who, Character) else str(abs(lost))
        yield HURT if lost > 0 else HEALED, words
    old, new = vars(before), vars(who)
    if moved := [name for name in COUNTS if old.get(name) != new.get(name)]:
        yield CHANGED, ", ".join(f"{COUNTS[name]} {old[name]} to {new[name]}" for name in moved)
    had, has = ({condition.label for condition in one.conditions} for one in (before, who))
    for heading, labels in ((GAINED, has - had), (ENDED, had - has)):
        if labels:
            yield heading, some_of(sorted(labels))
