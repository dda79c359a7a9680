"""A night, summed up from its log."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from math import sqrt

from app.rules.common.pieces import BaseCharacter
from app.rules.core.dice import Purpose
from app.rules.core.entry import Die, Entry, Outcome, Result, Roll, Topic
from app.rules.core.state import State
from app.rules.core.toll import Casualty, toll_words
from app.rules.core.words import some_of

FIFTHS = 5
MOST_ROWS = 2  # of charts, in one line of the story
ACTION_ROLLS = (Purpose.ATTACK, Purpose.CHECK, Purpose.INITIATIVE)
CRITS = (Outcome.CRIT, Outcome.CRITICAL)
TOLD = (
    "say", "draw_on", "foe_yields", "hire", "dismiss", "days_in_town", "rule_on_attempt",
    "fund", "spend_fund", "level_up", "learn", "roll_the_body",
)  # fmt: skip
LEARNING = ("learn", "pray", "add_character", "import_characters")
EXPERIENCE = "improve"  # its rolls must beat the skill, so they would read as wrong results
BY_HAND = ("hurt", "heal", "line", "edit")
FIRST_TURN = re.compile(r"The fight is on\. Round \d+: .+? to act\.")
NEXT_TURN = re.compile(r"^Round \d+: .+? to act\. ?")
TALLY = re.compile(r"^[^.]+s: (\d+ of \d+ pass|\d+ rolled)\. ?")
FUMBLES = (Outcome.FUMBLE, Outcome.MISFIRE)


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
    deaths: list[tuple[str, str]]  # who, and of what
    best: list[str]
    worst: list[str]
    luck: list[Luck]
    story: list[str]
    scenes: list[str]
    people: list[str]  # who were first met
    loot: list[str]


def highlights(entries: Sequence[Entry], topic: Topic) -> list[str]:
    """A scene or a person comes once, and loot as often as it was found."""
    results = (result for entry in entries for result in entry.results)
    found = [one.text for result in results for one in result.highlights if one.topic == topic]
    return found if topic == "loot" else list(dict.fromkeys(found))


def _rank(roll: Roll) -> tuple[int, float]:
    """Orders rolls from the worst to the best."""
    rank = (roll.outcome in CRITS) - (roll.outcome in FUMBLES)
    share = (roll.die.face - 0.5) / roll.die.sides
    return rank, 1 - share if roll.under else share


def _foiled(roll: Roll) -> bool:
    """Whether it was good enough, and only another's roll made a miss of it."""
    return roll.under and roll.outcome is Outcome.MISS and roll.die.face <= (roll.against or 0)


def _roll_words(roll: Roll, state: State) -> str:
    who = state.get(roll.subject or "")
    called = who.called if isinstance(who, BaseCharacter) else ""
    whose = "" if called in roll.label else f"{called}’s "
    return f"{whose}{roll.label}: {roll.die.face} on the d{roll.die.sides}, {roll.outcome}"


def _turning_points(entry: Entry, state: State) -> list[Casualty]:
    """Each death, and each character who went down or got up again."""
    return [
        replace(one, wound=None)
        for one in entry.toll
        if one.dead or (one.status and isinstance(state.get(one.id), BaseCharacter))
    ]


def _rows(entry: Entry, result: Result) -> list[str]:
    """What charts made of a roll. A power's own rows are rules and looks, and tell no story."""
    if result.outcome is Outcome.SUCCESS or entry.type in LEARNING:
        return []
    lead = result.lead and result.lead.purpose == Purpose.CHECK and result.lead.key
    return [row.text for row in result.charts if row.roll != lead or not lead]


def _memorable(entry: Entry, state: State) -> bool:
    if entry.type in TOLD or _turning_points(entry, state) or highlights([entry], "story"):
        return True
    return any(
        result.slain
        or _rows(entry, result)
        or (result.charts and result.outcome is Outcome.SUCCESS)
        or result.outcome in (*CRITS, *FUMBLES)
        or any(roll.purpose == Purpose.INITIATIVE for roll in result.rolls)
        for result in entry.results
    )


def _fight(entry: Entry, state: State) -> str:
    """Whom it is against, in place of whose turn it is."""
    foes = [
        result.title
        for result in entry.results
        if any(roll.purpose == Purpose.INITIATIVE for roll in result.rolls)
        and not isinstance(state.get(result.subject or ""), BaseCharacter)
    ]
    return f"A fight begins{f' with {some_of(foes)}' * bool(foes)}."


def _story(entry: Entry, state: State) -> str:
    if entry.type in BY_HAND and (turns := _turning_points(entry, state)):
        return toll_words(turns)  # the judge is no part of the story
    summary = NEXT_TURN.sub("", FIRST_TURN.sub(lambda _: _fight(entry, state), entry.summary))
    rows = [
        f"{result.title}: {text}" if entry.results[1:] and _needs_title(result, summary) else text
        for result in entry.results
        for text in [row for row in _rows(entry, result) if row not in entry.text][:MOST_ROWS]
    ]
    if tally := TALLY.match(summary):  # it counts one phone's answers, and not the whole call's
        checks = [result.lead for result in entry.results if result.lead]
        great = [f"{_roll_words(r, state)}." for r in checks if r.outcome in (*CRITS, *FUMBLES)]
        summary = " ".join([*great, summary[tally.end() :]]).strip()
    rows = rows if tally else rows[:MOST_ROWS]
    untold = [text for text in highlights([entry], "story") if text not in summary]
    return " ".join([summary, *untold, *rows]).strip()


def _needs_title(result: Result, summary: str) -> bool:
    return result.title not in summary and not NEXT_TURN.match(f"{result.title}.")


def _shopping(entry: Entry) -> bool:
    return entry.type == "buy" or bool(highlights([entry], "purchase"))


def _occasion(entry: Entry) -> object:
    """What entries in a row have in common if they are told in one line."""
    lead = entry.type == "answer" and entry.results[0].lead
    if lead:
        return lead.label.rpartition("’s ")[2]  # the check, whoever rolls it
    return "shopping" if _shopping(entry) else entry.seq


def _told(entries: Sequence[Entry], state: State) -> list[str]:
    """One trip to the store is one line, and so are the answers to a call."""
    story: list[str] = []
    worth_telling = (entry for entry in entries if _shopping(entry) or _memorable(entry, state))
    for _, run in groupby(worth_telling, _occasion):
        story += filter(None, [" ".join(_story(entry, state) for entry in run).strip()])
    return story


def _deaths(entry: Entry, state: State) -> list[tuple[str, str]]:
    """Each character who died in it, and of what. An entry of version 0.1 has no toll."""
    fates = {slain: "" for result in entry.results for slain in result.slain}
    fates |= {one.id: one.fate for one in entry.toll if one.dead}
    folk = ((state.get(piece_id), fate) for piece_id, fate in fates.items())
    return [
        (who.name, fate or who.fate or entry.text)
        for who, fate in folk
        if isinstance(who, BaseCharacter)
    ]


def recap(entries: Sequence[Entry], state: State) -> Recap:
    """Give it no entry that was undone or amended, and each only as the players saw it."""

    def name(piece_id: str) -> str:
        return str(getattr(state.get(piece_id), "name", "Somebody"))

    def player(piece_id: str | None) -> str | None:
        piece = state.get(piece_id or "")
        return piece.owner if isinstance(piece, BaseCharacter) else None

    kills: Counter[str] = Counter()
    rolls = []
    dice: dict[str, list[Roll]] = defaultdict(list)
    for kind, result in ((entry.type, result) for entry in entries for result in entry.results):
        for slain in result.slain:
            slayer = result.slayers.get(slain, result.subject)
            if slayer and player(slayer) and not player(slain):
                kills[slayer] += 1
        for roll in result.rolls:
            if roll.purpose in ACTION_ROLLS and roll.dice and (seat := player(roll.subject)):
                dice[seat].append(roll)
                if roll.outcome and kind != EXPERIENCE and not _foiled(roll):
                    rolls.append((_rank(roll), roll.outcome.good, _roll_words(roll, state)))
    rolls.sort(key=lambda found: found[0])
    luck = []
    for seat, thrown in dice.items():
        luck.append(Luck(name(seat)))
        for roll in thrown:
            for die in roll.dice:
                luck[-1].add(die, roll.under)
    return Recap(
        kills=[(name(who), count) for who, count in kills.most_common()],
        deaths=[death for entry in entries for death in _deaths(entry, state)],
        best=[said for _, good, said in reversed(rolls) if good][:3],
        worst=[said for _, good, said in rolls if not good][:3],
        luck=sorted(luck, key=lambda one: -one.deviations),
        story=_told(entries, state),
        scenes=highlights(entries, "scene"),
        people=highlights(entries, "person"),
        loot=highlights(entries, "loot"),
    )
