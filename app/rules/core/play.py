"""One command in progress: working copies of what it touches, its dice, and its entry so far."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NoReturn, cast

from app.rules.core import budget, modifiers
from app.rules.core.charts import Chart, Effect, Row
from app.rules.core.dice import Dice, Drawn, Purpose, Tape
from app.rules.core.entry import Entry, Note, Reading, Result, Roll
from app.rules.core.modifiers import Term
from app.rules.core.notation import Expression, parse
from app.rules.core.refusal import Missing, OverBudget
from app.rules.core.state import Change, Kind, Owned, Piece, Seat, State, differ, every
from app.rules.core.words import CHIP, counted

ORDERS_PER_ENTRY = 100_000  # more pieces than any command adds
NOT_BEGUN = "every command must call play.begin(title), and before it rolls or notes anything"


@dataclass(frozen=True, slots=True)
class Tweak:
    """One second thought about the roll or chart reading with this key."""

    key: str
    payer: str | None = None  # nobody pays for the judge's rulings
    points: int = 0  # spent to raise the total
    reroll: bool = False
    face: int | None = None
    rows: int = 0
    lender: str | None = None  # who pays in the payer's place
    free: bool = False
    waive: bool = False  # do without what the roll would bring


@dataclass(frozen=True, slots=True)
class Inputs:
    """The modifiers and target number that a roll first had, which its replay keeps."""

    about: str
    terms: tuple[Term, ...]
    against: int | None


@dataclass(frozen=True, slots=True)
class Wound:
    """Damage or healing as it was dealt, even if that is more than there was to lose or regain."""

    who: str
    points: int
    healed: bool
    secret: bool


@dataclass(slots=True)
class Replay:
    """What it takes to run a command again with second thoughts, and all else the same."""

    tape: Tape = field(default_factory=dict)
    inputs: dict[str, Inputs] = field(default_factory=dict)
    tweaks: list[Tweak] = field(default_factory=list)
    unused: dict[str, list[int | str]] = field(default_factory=dict)  # table dice


@dataclass(frozen=True, slots=True)
class Hooks:
    """The places where a play calls back into its game."""

    # Charge for a second thought, and give what it adds to the roll.
    pay: Callable[["Play", Tweak], list[Term]]
    # Carry out a chart row's effects, in a game that has them.
    apply_effects: Callable[["Play", Any, Any], None] = lambda play, moment, effects: None
    finish: Sequence[Callable[["Play"], None]] = ()  # in order, once a command has been resolved
    speed: Callable[[Any], float | None] = lambda who: None  # feet in a round, if they fight
    stuck: Callable[["Play", Any], str] = lambda play, who: ""  # why they cannot stir, if so
    catalogue: Any = None  # what can be prepared for it. See `adventures/kinds.py`
    people: Any = None  # how it makes fighters of people. See `people/particulars.py`
    new_item: Callable[["Play", Any], Any] = lambda play, item: item  # as it is written down
    wagon: str = "wagon"  # its word for where the party keeps what it shares


class Play:
    def __init__(self, state: State, seat: Seat, dice: Dice, hooks: Hooks, earlier: Replay) -> None:
        self.seat = seat
        self.dice = dice
        self.hooks = hooks
        self.replay = Replay(dice.tape, dict(earlier.inputs), list(earlier.tweaks), dice.unused)
        self.results: list[Result] = []
        self.wounds: list[Wound] = []
        # These six go to the `Entry`, which explains them. The first result fills in for a blank.
        self.actors: list[str] = []
        self.subject: str | None = None
        self.text = ""
        self.deed = ""
        self.private = False
        self.to: tuple[str, ...] = ()
        self.seq = 0  # of the entry that this will be, if it is to be stored
        self._state = state
        self._working: dict[str, Piece | None] = {}
        self._rewound: dict[str, Piece | None] = {}
        self._occurrences: dict[str, int] = defaultdict(int)
        self.cache: dict[str, Any] = {}  # what a rule need search for only once in a command
        self._spent, self._allowed = 0, budget.COMMAND
        self._depth = self._before_chain = 0

    # The budget

    def spend(self, steps: int) -> None:
        """Count work, and refuse the whole command once it has done too much."""
        self._spent += steps
        if self._spent > self._allowed:
            fighters = sum(isinstance(piece, Owned) for piece in self.outcome().values())
            self._allowed = budget.COMMAND + budget.COMMAND_A_FIGHTER * fighters
            if self._depth:
                chain = budget.CHAIN + budget.CHAIN_A_FIGHTER * fighters
                self._allowed = min(self._allowed, self._before_chain + chain)
            if self._spent > self._allowed:
                self._refuse()

    @contextmanager
    def nested(self) -> Iterator[None]:
        """For effects that can set off further effects. The whole chain shares one budget."""
        if not self._depth:
            self._before_chain = self._spent
            self._allowed = min(self._allowed, self._spent + budget.CHAIN)
        if self._depth >= budget.DEEPEST:
            self._refuse()
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def _refuse(self) -> NoReturn:
        said = "That sets off more than can be worked out at once, so nothing was done."
        if not self.seat.judge or not self.results:  # the result in hand may be a secret one
            raise OverBudget(said)
        raise OverBudget(
            f"{said} It got as far as “{self.results[-1].title}”. "
            "Do less at a time, or take away the condition or foe that is behind it."
        )

    # The state

    def get(self, kind: type[Kind], piece_id: str | None) -> Kind | None:
        """The working copy of a piece. Change it freely."""
        if piece_id is None:
            return None
        if piece_id not in self._working and piece_id in self._state:
            self._working[piece_id] = copy(self._state[piece_id])
        piece = self._working.get(piece_id)
        return piece if isinstance(piece, kind) else None

    def find(self, kind: type[Kind], piece_id: str) -> Kind:
        """A piece that the command names. To a player, a secret one does not exist."""
        piece = self.get(kind, piece_id)
        if piece is None or (piece.secret and not self.seat.judge):
            raise Missing(f"There is no such {kind.NOUN} at this table.")
        return piece

    def one(self, kind: type[Kind]) -> Kind:
        """A piece that every campaign has exactly one of. Its id is that field's default."""
        return self.find(kind, kind.id)  # type: ignore[misc]

    def one_or_new(self, kind: type[Kind]) -> Kind:
        """Likewise, for one that a campaign has only from the first time that it is needed."""
        return self.get(kind, kind.id) or self.add(kind())  # type: ignore[call-arg, misc]

    def all(
        self,
        kind: type[Kind],
        where: Callable[[Kind], object] | None = None,
        absent_too: bool = False,
    ) -> list[Kind]:
        """Working copies of the pieces of a kind that are in play tonight, oldest first."""
        now: dict[str, Any] = {**self._state, **self._working}
        self.spend(len(now) // budget.PIECES_A_STEP)
        found = every(now, kind, where, absent_too)
        return [piece for one in found if (piece := self.get(kind, one.id))]

    def add(self, piece: Kind) -> Kind:
        pieces = (*self._state.values(), *self._working.values())
        last = max((other.order for other in pieces if other), default=0)
        # Counted from the entry too, since an undo may bring back a piece that is not here.
        piece.order = 1 + max(last, self.seq * ORDERS_PER_ENTRY)
        self._working[piece.id] = piece
        return piece

    def put(self, piece_id: str, piece: Piece | None) -> None:
        """Replace a piece whole, or take it away with None."""
        self._working[piece_id] = copy(piece)

    def rewind(self, pieces: dict[str, Piece | None]) -> None:
        """Start from these pieces, as they were before the entries that are taken back."""
        self._rewound = pieces
        for piece_id, piece in pieces.items():
            self.put(piece_id, piece)

    def touched(self) -> Iterator[tuple[Piece, Piece]]:
        """Each piece that the command has fetched, before and after, changed or not."""
        for piece_id, after in self._working.items():
            before = self._rewound.get(piece_id, self._state.get(piece_id))
            if before and after:
                yield before, after

    def removed(self) -> Iterator[Piece]:
        """Each piece that the command has taken away, as it was."""
        for piece_id, after in self._working.items():
            if after is None and (before := self._state.get(piece_id)):
                yield before

    def new_id(self) -> str:
        return self.dice.new_id(self.key("id"))

    def recall(self, name: str, value: Drawn) -> Drawn:
        """The value as it was when the command first ran, however late a replay comes."""
        return cast(Drawn, self.replay.tape.setdefault(f"then/{name}", value))

    def outcome(self) -> State:
        """The state as this leaves it, for play that is never stored."""
        now = {**self._state, **self._working}
        return {piece_id: piece for piece_id, piece in now.items() if piece}

    def changes(self) -> list[Change]:
        return [
            Change(piece_id, before, after)
            for piece_id, after in self._working.items()
            if differ(before := self._state.get(piece_id), after)
        ]

    # The entry

    def begin(
        self,
        title: str,
        subject: Piece | None = None,
        target: Piece | None = None,
        secret: bool = False,
    ) -> Result:
        """Open a result. Rolls and notes go to it until the next is opened."""
        secret = secret or any(piece.secret for piece in (subject, target) if piece)
        result = Result(title, subject.id if subject else None, target.id if target else None)
        result.secret = secret
        self.results.append(result)
        self.spend(budget.LINE)
        return result

    def put_open_first(self) -> None:
        """An entry is as secret as its first result, so this gives players its headline."""
        self.results.sort(key=lambda result: result.secret)

    def _open_result(self) -> Result:
        assert self.results, NOT_BEGUN
        return self.results[-1]

    def note(self, text: str, secret: bool = False) -> None:
        self.spend(budget.LINE)
        self._open_result().notes.append(Note(text, secret))

    def count_wound(self, who: Piece, points: int, healed: bool = False) -> None:
        """For the entry's toll. Give 0 points where players may not know how many."""
        self.wounds.append(Wound(who.id, points, healed, self._open_result().secret))

    def warn(self, text: str, secret: bool = False) -> None:
        self._open_result().notes.append(Note(text, secret, warning=True))

    def entry(self, seq: int, kind: str) -> Entry:
        assert self.results, NOT_BEGUN
        first = self.results[0]
        for fault in self.dice.overruled:
            first.notes.append(Note(fault, warning=True))
        return Entry(
            seq=seq,
            type=kind,
            seat=self.seat.id,
            text=self.text or first.title + "." * (not first.title.endswith((".”", "!”", "?”"))),
            deed=self.deed or f"“{first.title}”",
            results=self.results,
            subject=self.subject or first.subject,
            secret=first.secret,
            private=self.private and first.secret,
            to=self.to,
            actors=self.actors,
            table_dice=self.dice.used_table,
        )

    # The dice

    def key(self, purpose: str, who: Piece | None = None) -> str:
        """The name by which a replay finds this draw again.

        It is counted for each roller, so that amending one character's roll shifts nobody else's.
        """
        stem = f"{purpose}/{who.id if who else ''}"
        self._occurrences[stem] += 1
        return f"{stem}/{self._occurrences[stem]}"

    def pick(self, who: Piece, among: Sequence[Kind]) -> Kind:
        picked = self.dice.pick(self.key("pick", who), [piece.id for piece in among])
        return next(piece for piece in among if piece.id == picked)

    def roll(
        self,
        purpose: str,
        who: Piece | None,
        label: str,
        dice: str | Expression,
        terms: Sequence[Term] = (),
        against: int | None = None,
        again: Callable[[int], bool] | None = None,
        about: str = "",
    ) -> Roll:
        """Roll into the open result. `again` is given the first throw, and may call for another.

        A replay keeps the first `terms` and `against`, unless the roll is `about` something else.
        """
        key = self.key(purpose, who)
        if purpose in (Purpose.ATTACK, Purpose.CHECK):
            # Cover or wounds that have come since must not change a replay's odds.
            inputs = self.replay.inputs.get(key)
            if inputs is None or inputs.about != about:
                inputs = self.replay.inputs[key] = Inputs(about, tuple(terms), against)
            terms, against = inputs.terms, inputs.against
        roll = Roll(key, purpose, label, [], list(terms), 0, who.id if who else None)
        roll.against, roll.about = against, about
        self._open_result().rolls.append(roll)
        expression = (parse(dice) if isinstance(dice, str) else dice).stepped(
            modifiers.steps(terms)
        )
        self._throw(roll, expression)
        if again and again(roll.total):
            self._throw(roll, expression)
        for tweak in self.tweaks(key):
            roll.modifiers += self.hooks.pay(self, tweak)
            if tweak.reroll:
                self.dice.forget_earlier(purpose)
            if tweak.reroll or tweak.face:
                self._throw(roll, expression, tweak.face)
        roll.total += modifiers.bonus(roll.modifiers)
        return roll

    def tweaks(self, key: str) -> list[Tweak]:
        return [tweak for tweak in self.replay.tweaks if tweak.key == key]

    def _throw(self, roll: Roll, expression: Expression, face: int | None = None) -> None:
        for die in roll.dice:
            die.dropped = True
        thrown = len(roll.dice)

        def throw(sides: int) -> int:
            nonlocal thrown
            thrown += 1
            if face:
                return min(face, sides)
            return self.dice.throw(roll.purpose, f"{roll.key}/{thrown}", sides)

        roll.total, dice = expression.roll(throw)
        roll.dice += dice
        self.spend(budget.ROLL + budget.DIE * len(dice))

    def look_up(
        self, chart: Chart[Effect], who: Piece, total: int, roll: Roll | None = None
    ) -> Row[Effect]:
        key, moved = self.key(chart.id, who), 0
        for tweak in self.replay.tweaks:
            if tweak.key == key:
                moved += tweak.rows
            elif roll and tweak.key == roll.key:  # a new roll is read where it falls
                moved = 0
        if moved:
            way = "higher" if moved > 0 else "lower"
            self.note(f"The judge reads {chart.name} {counted(abs(moved), 'row')} {way}")
        self.spend(budget.READING)
        row = chart.row(total, moved)
        if chips := CHIP.findall(row.text):
            row = row.model_copy(update={"text": CHIP.sub(r"\1", row.text)})
        reading = Reading(key, chart.id, chart.name, row.page, total, *row.roll, row.text)
        reading.chips = chips
        reading.roll = roll.key if roll else None
        self._open_result().charts.append(reading)
        return row
