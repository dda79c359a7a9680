"""A night, summed up from its log."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from math import sqrt

from app.rules.core.dice import Purpose
from app.rules.core.entry import Die, Entry, Outcome, Roll
from app.rules.core.state import JUDGE, State

FIFTHS = 5
FATEFUL = (Purpose.ATTACK, Purpose.CHECK, Purpose.INITIATIVE)
GLORIES = (Outcome.CRIT, Outcome.CRITICAL)
DISASTERS = (Outcome.FUMBLE, Outcome.MISFIRE)


@cache
def _shares(sides: int) -> tuple[float, ...]:
    """How much of a die falls in each fifth."""
    faces = Counter(face * FIFTHS // sides for face in range(sides))
    return tuple(faces[fifth] / sides for fifth in range(FIFTHS))


@dataclass(slots=True)
class Luck:
    """One player's action dice, by fifths of each die from the worst faces to the best."""

    name: str
    count: int = 0
    thrown: list[int] = field(default_factory=lambda: [0] * FIFTHS)
    expected: list[float] = field(default_factory=lambda: [0.0] * FIFTHS)
    surplus: float = 0
    variance: float = 0

    def add(self, die: Die, under: bool) -> None:
        face = die.sides + 1 - die.face if under else die.face
        self.count += 1
        self.thrown[(face - 1) * FIFTHS // die.sides] += 1
        for fifth, share in enumerate(_shares(die.sides)):
            self.expected[fifth] += share
        self.surplus += (face - (die.sides + 1) / 2) / die.sides
        self.variance += (1 - die.sides**-2) / 12

    @property
    def deviations(self) -> float:
        """How far the whole night lies from fair dice's average, in standard deviations."""
        return self.surplus / sqrt(self.variance) if self.variance else 0

    @property
    def verdict(self) -> str:
        size, lean = abs(self.deviations), "lucky" if self.deviations > 0 else "unlucky"
        return "about fair" if size < 1 else lean if size < 2 else f"uncannily {lean}"


@dataclass(slots=True)
class Recap:
    kills: list[tuple[str, int]]
    deaths: list[tuple[str, str]]  # who, and in what
    best: list[str]
    worst: list[str]
    luck: list[Luck]
    story: list[str]


def _height(roll: Roll) -> tuple[int, float]:
    """Orders rolls from the worst to the best."""
    rank = (roll.outcome in GLORIES) - (roll.outcome in DISASTERS)
    share = (roll.die.face - 0.5) / roll.die.sides
    return rank, 1 - share if roll.under else share


def _memorable(entry: Entry) -> bool:
    return entry.type == "say" or any(
        result.slain
        or result.charts
        or result.outcome in (*GLORIES, *DISASTERS)
        or any(roll.purpose is Purpose.INITIATIVE for roll in result.rolls)
        for result in entry.results
    )


def recap(entries: Sequence[Entry], state: State) -> Recap:
    """Give it only entries that stand, and only as the players saw them."""

    def name(piece_id: str) -> str:
        return str(getattr(state.get(piece_id), "name", "Somebody"))

    def player(piece_id: str | None) -> str | None:
        piece = state.get(piece_id or "")
        return piece.owner if piece and piece.owner != JUDGE else None

    kills: Counter[str] = Counter()
    deaths, rolls = [], []
    dice: dict[str, list[Roll]] = defaultdict(list)
    for result in (result for entry in entries for result in entry.results):
        for slain in result.slain:
            if player(slain):
                deaths.append((name(slain), result.title))
            elif result.subject and player(result.subject):
                kills[result.subject] += 1
        for roll in result.rolls:
            if roll.purpose in FATEFUL and roll.dice and (seat := player(roll.subject)):
                dice[seat].append(roll)
                if roll.outcome:
                    said = f"{roll.label}: {roll.die.face} on the d{roll.die.sides}, {roll.outcome}"
                    rolls.append((_height(roll), roll.outcome.good, said))
    rolls.sort(key=lambda found: found[0])
    luck = []
    for seat, thrown in dice.items():
        luck.append(Luck(name(seat)))
        for roll in thrown:
            for die in roll.dice:
                luck[-1].add(die, roll.under)
    return Recap(
        kills=[(name(who), count) for who, count in kills.most_common()],
        deaths=deaths,
        best=[said for _, good, said in reversed(rolls) if good][:3],
        worst=[said for _, good, said in rolls if not good][:3],
        luck=sorted(luck, key=lambda one: -one.deviations),
        story=[
            " ".join([entry.text, *(row.text for row in entry.charts[:2])])
            for entry in entries
            if _memorable(entry)
        ],
    )
