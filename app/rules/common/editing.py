"""The judge's say over any number, and the players' over their own names and notes."""

from typing import Any, Literal

from app.rules.common.pieces import Actor, BaseCharacter, BaseFoe
from app.rules.common.rewriting import Rewrite
from app.rules.core.command import Act, Command, Id, Name, Text
from app.rules.core.content import Frozen
from app.rules.core.mistakes import label_at
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import set_to
from app.rules.posse.money import DollarsOrNothing, in_cents


def _fighter(play: Play, subject: str) -> Actor:
    """The character or foe. A person is refused, having no sheet to edit."""
    who = play.find(Actor, subject)
    if not isinstance(who, BaseCharacter | BaseFoe):
        raise Missing("There is no such fighter at this table.")
    return who


class Values(Frozen):
    name: Name | None = None
    notes: Text | None = None
    dollars: DollarsOrNothing | None = None


class Edit(Command):
    """A game lists its own `Values`, and says how to set those that are derived."""

    type: Literal["edit"] = "edit"
    subject: Id
    values: Values

    def resolve(self, play: Play) -> None:
        who = _fighter(play, self.subject)
        values = self.values.model_dump(exclude_none=True, by_alias=True)
        if not values:
            raise Refusal("Give a value to set.")
        was_hidden, was_alive = who.secret, who.alive
        # What a foe's numbers are, and that they were touched, is the judge's business.
        secret = isinstance(who, BaseFoe) or values.keys() == {"notes"}
        result = play.begin(f"The judge edits {who.called}", who, secret=secret)
        play.deed = f"the edit of {who.called}"
        before = self.pools(play, who)
        for name, value in values.items():
            old, label = self.set_value(play, who, name, value), label_at(type(self.values), [name])
            too_long = name == "notes" or isinstance(value, tuple)
            play.note(f"{label} changed" if too_long else set_to(label, value, old))
        self.settle(play, who)
        for name, now in self.pools(play, who).items():
            if name not in values and now != before[name]:
                play.note(set_to(label_at(type(self.values), [name]), now, before[name]))
        told = (note.text for note in result.notes if secret or not note.secret)
        play.text = f"{result.title}: {', '.join(told)}."
        if was_hidden and not who.secret:
            play.begin(f"{who.name} appears", who)
        elif isinstance(who, BaseFoe) and was_alive != who.alive:
            play.begin(f"{who.name} {'rises' if who.alive else 'is dead'}", who)

    def set_value(self, play: Play, who: Any, name: str, value: Any) -> object:
        """Set one value of the game's own fighter, and give the old one."""
        if name == "dollars" and isinstance(who, BaseCharacter):
            held, who.cents = who.cents, in_cents(value)
            return f"{held / 100:.2f}"
        if name not in vars(who):
            raise Refusal(f"{who.called} has no “{label_at(type(self.values), [name])}” to set.")
        old = getattr(who, name)
        setattr(who, name, value)
        return old

    def pools(self, play: Play, who: Any) -> dict[str, int]:
        """Hit points and the like, and their maximums. Setting one can move the other."""
        raise NotImplementedError

    def settle(self, play: Play, who: Any) -> None:
        """Bring the rest of the sheet into step with the new values."""


class Describe(Act, Rewrite):
    """Change a name or notes. The table is told of a new name, and not of notes."""

    type: Literal["describe"] = "describe"
    name: Name | None = None
    notes: Text | None = None

    def resolve(self, play: Play) -> None:
        who = _fighter(play, self.subject)
        result = play.begin(f"{who.called}’s notes change", who, secret=True)
        play.private, play.deed = True, f"the change to {who.called}"
        who.notes = self.rewritten("notes", who.notes)
        news = self.set_own_fields(play, who)
        if self.name:
            name = self.rewritten("name", who.name)
            news, who.name = f"{who.name} now goes by {name}", name
        if news:
            result.title, result.secret = news, who.secret

    def set_own_fields(self, play: Play, who: Any) -> str | None:
        """Set what the game adds to this command, and give what the table is told, if anything."""
