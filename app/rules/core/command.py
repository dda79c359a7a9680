"""A command is a typed model that knows who may send it and how to resolve itself."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    create_model,
)

from app.rules.core.content import Frozen
from app.rules.core.dice import Purpose
from app.rules.core.entry import Entry
from app.rules.core.mistakes import must_be
from app.rules.core.odds import Odds
from app.rules.core.play import Play, Tweak
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.core.state import Options, Owned, State


def _one_line(text: str) -> str:
    line = " ".join("".join(c if c >= " " else " " for c in text).split())
    if not line:
        raise ValueError("it cannot be blank")
    return line


def _as_list(value: object) -> object:
    """A form sends one value or several, and a person types "9, 4"."""
    if isinstance(value, str):
        return value.replace(",", " ").split()
    return [value] if isinstance(value, int) else value


Id = Annotated[str, StringConstraints(max_length=64)]
Key = Annotated[
    str,
    StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=64),
    must_be("up to 64 lower-case letters and digits, joined by hyphens"),
]
Name = Annotated[str, StringConstraints(max_length=60), AfterValidator(_one_line)]
Line = Annotated[str, StringConstraints(max_length=200), AfterValidator(_one_line)]
Text = Annotated[str, StringConstraints(max_length=10_000)]
Seq = Annotated[int, Field(ge=0, lt=2**53)]
Several = BeforeValidator(_as_list)
Ids = Annotated[tuple[Id, ...], Field(max_length=1000), Several]
Faces = Annotated[tuple[int, ...], Field(max_length=500), Several]


def table_dice(own: Iterable[str], **decks: Any) -> type[Frozen]:
    """The shape of a command's `table`: faces for each purpose, and draws from a game's decks."""
    kinds = dict.fromkeys((*Purpose, *own), Faces) | decks
    kinds[Purpose.FREE] = Annotated[Faces, Field(title="Faces")]
    fields: dict[str, Any] = {str(name): (kind, ()) for name, kind in kinds.items()}
    return create_model("TableDice", __base__=Frozen, **fields)


class Sender(Enum):
    JUDGE = auto()
    OWNER = auto()  # of the `subject`, or the judge
    ANYONE = auto()


class Command(Frozen):
    # There are hundreds, and a night uses few, so each builds its validator when it is first sent.
    model_config = ConfigDict(defer_build=True)

    id: Annotated[str, StringConstraints(max_length=200)] = ""
    type: str
    table: dict[str, Any] | None = None  # real dice, in the shape of the game's `table_dice`

    sender: ClassVar[Sender] = Sender.JUDGE
    judges_fields: ClassVar[frozenset[str]] = frozenset()
    undoable: ClassVar[bool] = True
    # Whether the game's `follow_up` may pass the turn afterwards. It is false for talk, and for
    # undo, which would otherwise be cancelled at once by the turn passing again.
    moves_on: ClassVar[bool] = True
    # Whether offers still open are given up, as when the turn passes.
    settles: ClassVar[bool] = False
    # Whether it leaves open an offer whose entry it builds on. If that offer is taken, this is
    # taken back and played again afterwards, with the same dice.
    gives_way: ClassVar[bool] = False

    def authorize(self, play: Play) -> None:
        if play.seat.judge:
            return
        if self.sender is Sender.JUDGE:
            raise Forbidden("Only the judge can do that.")
        if self.sender is Sender.OWNER:
            require_own(play, vars(self)["subject"])
        if reserved := sorted(self.judges_fields & self.model_fields_set):
            raise Forbidden(f"Only the judge can set {reserved[0].rstrip('_').replace('_', ' ')}.")

    def meant(self, state: State) -> "Command":
        """The command that this stands for, if it is shorthand."""
        return self

    def resolve(self, play: Play) -> None:
        raise NotImplementedError

    def odds(self, play: Play) -> Odds:
        """The chance of each outcome, by the verdict that `resolve` uses. It draws nothing."""
        raise Refusal("There are no odds to give for that.")


def require_own(play: Play, piece_id: str) -> None:
    piece = play.get(Owned, piece_id)
    if piece is None or (piece.secret and not play.seat.judge):
        raise Missing("There is no such character at this table.")
    if piece.owner != play.seat.id and not play.seat.judge:
        name = getattr(piece, "name", "That")
        raise Forbidden(f"{name} is not yours to play. Ask the judge.")


class Act(Command):
    """Something that one character or foe does."""

    sender = Sender.OWNER
    subject: Id


class Amend(Command):
    """A second thought: the table restores the entry and replays it with one more tweak."""

    entry: Seq

    def tweak(self, play: Play, named: Entry, latest: Entry) -> Tweak:
        """`named` is the entry that the sender saw, whose rolls their indexes refer to.

        `latest` is the same entry after any amendments since.
        """
        raise NotImplementedError


class Undo(Command):
    """Take back an entry: the one named, else the latest that changed the game and stands."""

    type: Literal["undo"] = "undo"
    entry: Seq | None = None
    undoable = False
    moves_on = False


def odds_of(command: Command, play: Play) -> Odds:
    """A player may ask about any roll of their own characters, whoever would send it."""
    if not play.one(Options).odds:
        raise Refusal("Odds are switched off at this table.")
    if subject := vars(command).get("subject"):
        require_own(play, subject)
    else:
        command.authorize(play)
    # Shorthand is read only after that check, since its refusals can name hidden foes.
    return command.meant(play.outcome()).odds(play)
