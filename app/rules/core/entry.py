"""A log entry: what one command did, frozen with all its working."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from enum import StrEnum
from textwrap import shorten
from typing import Literal

from pydantic import ConfigDict

from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term
from app.rules.core.state import Seat
from app.rules.core.toll import Casualty, toll_count, toll_words


class Outcome(StrEnum):
    HIT = "hit"
    CRIT = "crit"
    MISS = "miss"
    FUMBLE = "fumble"
    MISFIRE = "misfire"
    SUCCESS = "success"
    FAILURE = "failure"
    SPECIAL = "special"
    CRITICAL = "critical"

    @property
    def good(self) -> bool:
        return self not in (Outcome.MISS, Outcome.FUMBLE, Outcome.MISFIRE, Outcome.FAILURE)


@dataclass(slots=True)
class Die:
    sides: int
    face: int
    dropped: bool = False


@dataclass(slots=True)
class Offer:
    """The second thoughts that could change a roll's outcome."""

    points: int = 0  # that would have to be spent
    reroll: bool = False
    blind: bool = False  # the number to beat is veiled, so any points spent are a guess
    point_die: int = 0  # each point buys a die of this size, in place of +1
    free: bool = False  # the reroll costs nothing
    waive: bool = False  # a chart's row may be passed up for something else
    points_odds: float | None = None
    reroll_odds: float | None = None


@dataclass(slots=True)
class Roll:
    key: str  # purpose, roller and occurrence: the same roll has the same key in a replay
    purpose: str
    label: str
    dice: list[Die]
    modifiers: list[Term]
    total: int
    subject: str | None = None
    target: str | None = None
    against: int | None = None
    veiled: bool = False
    under: bool = False
    outcome: Outcome | None = None
    offer: Offer | None = None
    about: str = ""  # the id of what is rolled. Rules read this, and never the label.

    @property
    def die(self) -> Die:
        """The die that counts, for a roll of one die."""
        return self.dice[-1]

    def at_least(self, least: int) -> int:
        """Raise the total to a rule's minimum, with a term that says so."""
        if self.total < least:
            self.modifiers.append(Term(f"At least {least}", least - self.total))
            self.total = least
        return self.total

    @property
    def flat(self) -> int:
        """What neither dice nor modifiers account for, such as the 2 of d4+2."""
        faces = sum(die.face for die in self.dice if not die.dropped)
        return self.total - faces - sum(term.bonus for term in self.modifiers)


@dataclass(slots=True)
class Reading:
    """One row looked up on a chart."""

    key: str
    chart: str
    name: str
    page: int
    total: int
    low: int | None
    high: int | None
    text: str
    roll: str | None = None  # the key of the roll that chose the row, if one did
    chips: list[str] = field(default_factory=list)  # its words that were written in [[ and ]]


@dataclass(slots=True)
class Note:
    text: str
    secret: bool = False
    warning: bool = False


Topic = Literal["scene", "person", "loot", "purchase", "story"]


@dataclass(slots=True)
class Highlight:
    """Something for the night's recap. It is as secret as its result."""

    topic: Topic
    text: str


@dataclass(slots=True)
class Result:
    """One shot, blow, check or happening. An entry holds many for a volley or a call."""

    title: str
    subject: str | None = None
    target: str | None = None
    secret: bool = False
    outcome: Outcome | None = None
    stamp: str = ""  # a word that says more than the outcome, such as "Killed"
    card: str | None = None
    rolls: list[Roll] = field(default_factory=list)
    charts: list[Reading] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    triumph: bool = False  # the stamp is good news for whoever rolled
    slain: list[str] = field(default_factory=list)  # never anyone hidden
    slayers: dict[str, str] = field(default_factory=dict)  # of each that its subject did not kill
    highlights: tuple[Highlight, ...] = ()

    def highlight(self, topic: Topic, text: str) -> None:
        self.highlights += (Highlight(topic, text),)

    @property
    def lead(self) -> Roll | None:
        """The roll that the result is about."""
        return self.rolls[0] if self.rolls and self.rolls[0].purpose in LEADS else None

    @property
    def verdict(self) -> str:
        """Its stamp or its outcome. A stamp does not hide that the roll was a great one."""
        level = "critical" if self.outcome is Outcome.CRIT else str(self.outcome or "")
        if self.stamp and level in (Outcome.CRITICAL, Outcome.SPECIAL):
            return f"{level.capitalize()}: {self.stamp}"
        return self.stamp or level

    def from_side_of(self, own: Container[str]) -> "Result":
        """A contest that another began, led by the defender's roll if the defender is in `own`."""
        checks = [roll for roll in self.rolls[:2] if roll.purpose == Purpose.CHECK and roll.outcome]
        if [roll.subject in own for roll in checks] != [False, True]:
            return self
        theirs, ours, *rest = self.rolls
        return replace(
            self, title=ours.label, subject=ours.subject, target=theirs.subject,
            outcome=ours.outcome, stamp="", rolls=[ours, theirs, *rest],
            notes=[Note(self.title), *self.notes],
        )  # fmt: skip

    @property
    def partly_secret(self) -> bool:
        return any(roll.veiled for roll in self.rolls) or any(note.secret for note in self.notes)

    def for_players(self) -> "Result":
        if not self.partly_secret:
            return self
        return replace(
            self,
            rolls=[replace(roll, against=None) if roll.veiled else roll for roll in self.rolls],
            notes=[note for note in self.notes if not note.secret],
        )


def quoted(text: str) -> str:
    """What players call an entry: the start of the line that they read."""
    line = text.rstrip(".")
    return f"“{line[:LONGEST_QUOTE]}{'…' * (len(line) > LONGEST_QUOTE)}”"


LONGEST_QUOTE = 80
LONGEST_SUMMARY = 160
LEADS = frozenset({Purpose.ATTACK, Purpose.CHECK, Purpose.FREE, Purpose.INITIATIVE, Purpose.FUMBLE})


@dataclass(slots=True)
class Entry:
    __pydantic_config__ = ConfigDict(extra="forbid")  # which reaches the dataclasses inside too

    seq: int
    type: str
    seat: str
    text: str  # the headline. Show `summary`, which has the toll too
    deed: str  # what the judge's undo calls it: "Hattie’s shot". It may name secrets.
    results: list[Result]
    subject: str | None = None
    secret: bool = False
    private: bool = False  # secret, but its sender sees it too
    actors: list[str] = field(default_factory=list)  # who acted, and so gave up older offers
    table_dice: bool = False
    undoes: int | None = None
    amends: int | None = None
    at: float = 0
    to: tuple[str, ...] = ()  # the seats that see a private entry besides its sender's
    toll: list[Casualty] = field(default_factory=list)

    @property
    def untold(self) -> str:
        """The deaths, wounds and healing that the headline leaves out."""
        words = toll_words(self.toll, self.text) if self.toll else ""
        return "" if f" {words}" in f" {self.text}" else words

    @property
    def summary(self) -> str:
        return f"{self.text} {self.untold}".rstrip()

    @property
    def short_summary(self) -> str:
        """For a screen that cannot scroll. The headline is cut, and the toll only counted."""
        if len(self.summary) <= LONGEST_SUMMARY:
            return self.summary
        headline = shorten(self.text, LONGEST_SUMMARY, placeholder="…")
        return f"{headline} {toll_words(self.toll, headline, most=3)}".rstrip()

    @property
    def toll_count(self) -> str:
        """For the end of a line whose summary may be cut short."""
        return toll_count(self.toll) if self.toll else ""

    @property
    def confidants(self) -> tuple[str, ...]:
        """The seats that see all of it, secrets too."""
        return (self.seat, *self.to) if self.private else ()

    @property
    def rolls(self) -> list[Roll]:
        return [roll for result in self.results for roll in result.rolls]

    @property
    def charts(self) -> list[Reading]:
        return [reading for result in self.results for reading in result.charts]

    @property
    def cards(self) -> list[str]:
        return [result.card for result in self.results if result.card]

    @property
    def outcome(self) -> Outcome | None:
        return next((result.outcome for result in self.results if result.outcome), None)

    @property
    def has_secrets(self) -> bool:
        if self.undoes or any(one.secret for one in self.toll):
            return True
        return any(result.secret or result.partly_secret for result in self.results)

    @property
    def public(self) -> bool:
        return not self.secret or any(not result.secret for result in self.results)

    def results_for(self, own: Container[str]) -> list[Result]:
        """What to show the player of these characters. Of another's action, only their part."""
        if self.subject in own:
            return self.results
        theirs = [
            result.from_side_of(own)
            for result in self.results
            if result.subject in own or any(roll.subject in own for roll in result.rolls)
        ]
        return theirs if any(result.rolls for result in theirs) else self.results

    def seen_by(self, seat: Seat) -> "Entry | None":
        """All that leaves the server of an entry passes through here."""
        if seat.judge:
            return self
        if seat.id in self.confidants:
            return self._in_players_words(self.results)
        results = [result.for_players() for result in self.results if not result.secret]
        if not self.secret:
            return self._in_players_words(results)
        if not results:
            return None
        # A secret deed with open consequences: players get the consequences alone.
        text = " ".join(f"{result.title}." for result in results)
        return Entry(
            self.seq, "event", self.seat, text, "what happened", results,
            undoes=self.undoes, amends=self.amends, at=self.at, toll=self._open_toll,
        )  # fmt: skip

    def _in_players_words(self, results: list[Result]) -> "Entry":
        """Without the deed, or an undo's text, which repeats one."""
        text = f"{results[0].title}." if self.undoes else self.text
        return replace(self, results=results, text=text, deed=quoted(text), toll=self._open_toll)

    @property
    def _open_toll(self) -> list[Casualty]:
        return [one for one in self.toll if not one.secret]
