"""The command that carries a typed line, and the view that says what a line can mean."""

import hashlib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import ClassVar, Literal

from app.rules.bar.clause import MOST_OFFERS, Line
from app.rules.bar.grammar.items import things
from app.rules.bar.parts import parts_of
from app.rules.bar.readings import Reading, Readings
from app.rules.bar.roster import Member, members, roster_of
from app.rules.bar.sentence import steps_of
from app.rules.bar.steps import Step, Unclear, make, run
from app.rules.bar.tokens import keys
from app.rules.bar.vocabulary import Vocabulary
from app.rules.bar.whole_state import WholeState
from app.rules.common.views import danger
from app.rules.core import command
from app.rules.core.command import Command, Undo
from app.rules.core.entry import Result, quoted
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import State

MOST_TOLD = 6
STAND_IN = Member("stand-in", "Stand-in", "Stand-in", alive=True)


class TypedLine(Command):
    """A line from the judge's command bar. However much it does, it is one entry and one undo."""

    type: Literal["line"] = "line"
    text: command.Line
    vocabulary: ClassVar[Vocabulary]

    @classmethod
    def line(cls, see: Lens, text: str, *extra: Member) -> Line:
        text = " ".join(unicodedata.normalize("NFKC", text).split())
        return Line(text, see, roster_of(see(members) + extra), cls.vocabulary)

    @classmethod
    def readings(cls, see: Lens, text: str, offer: bool = True) -> Readings:
        """The game's `read_line`."""
        if not see.judge:
            return Readings(problem="Only the judge can do that.")
        found = cls._readings(see, text, offer)
        found = replace(found, a_thing=keys(text) in see(things, cls.vocabulary))
        if found.sort or roster_of(see(members)).posse:
            return found
        return replace(found, with_a_posse=cls._readings(see, text, offer, STAND_IN).sort)

    @classmethod
    def _readings(cls, see: Lens, text: str, offer: bool, *extra: Member) -> Readings:
        try:
            return Readings(cls._reading(see, text, *extra))
        except Unclear as unclear:
            offers: dict[str, Reading] = {}
            for other in (unclear.lines or _respelt(cls.line(see, text))) if offer else ():
                with suppress(Refusal):
                    reading = cls._reading(see, other, *extra)
                    offers.setdefault(reading.preview, reading)
            most = None if unclear.offers_all else MOST_OFFERS + 1
            return Readings(None, tuple(offers.values())[:most], str(unclear))
        except Refusal as refusal:
            return Readings(problem=str(refusal))

    @classmethod
    def _reading(cls, see: Lens, text: str, *extra: Member) -> Reading:
        typed = make(cls, text=text)
        assert isinstance(typed, TypedLine)
        steps = typed._steps(see, *extra)
        affects = tuple(dict.fromkeys(who.id for step in steps for who in step.who))
        says = " ".join(step.says for step in steps)
        return Reading(typed._shortest(steps), says, steps[0].sort, affects, typed.text)

    def _steps(self, see: Lens, *extra: Member) -> list[Step]:
        line = self.line(see, self.text, *extra)
        bare = line.text.removesuffix(" anyway")
        steps = steps_of(replace(line, text=bare))
        if steps[0].sort == "talk":
            return steps_of(line)
        if steps[1:] and any(isinstance(step.actions[0], Undo) for step in steps):
            raise Refusal("Undo needs a line to itself.")
        asks = bare == line.text and any(step.passes_time for step in steps)
        if asks and (dying := see(danger)):
            anyway = f"{bare} anyway"
            raise Unclear(f"{dying} Tend to them first, or type “{anyway}”.", [anyway])
        return steps

    def _shortest(self, steps: list[Step]) -> Command:
        """The one command that the line stands for, or else the line itself."""
        first, *more = (action for step in steps for action in step.actions)
        if more or not isinstance(first, Command):
            return self
        return first.model_copy(update={"table": self.table})

    def meant(self, state: State) -> Command:
        return self._shortest(self._steps(WholeState(state, self.vocabulary.catalogue)))

    def resolve(self, play: Play) -> None:
        steps = self._steps(WholeState(play.outcome(), self.vocabulary.catalogue))
        # A replay reads the line again, and "everyone" may be other people by then.
        read = repr([(step.says, [who.id for who in step.who]) for step in steps])
        digest = hashlib.blake2s(read.encode(), digest_size=8).hexdigest()
        if play.recall("reading", digest) != digest:
            raise Refusal("It is too late to change that entry.")
        done: list[tuple[list[Result], str]] = []
        for action in (action for step in steps for action in step.actions):
            play.results, play.text, play.deed = [], "", ""
            run(action, play)
            done.append((play.results, play.text or f"{play.results[0].title}."))
        # Players read the headline, so it tells nothing secret unless it all is.
        done.sort(key=lambda one: one[0][0].secret)
        told = [text for results, text in done if results[0].secret == done[0][0][0].secret]
        more = [f"And {len(told) - MOST_TOLD} more."] if told[MOST_TOLD:] else []
        play.results = [result for results, _ in done for result in results]
        play.text = " ".join(told[:MOST_TOLD] + more)
        if done[1:]:
            play.deed, play.subject, play.private = quoted(self.text), None, False


def _respelt(line: Line) -> Iterator[str]:
    """The line with a slip of the fingers mended: "amso takes 3"."""
    known = [key[0] for key in (*line.roster.names, *line.lexicon) if len(key) == 1]
    unknown = [p for p in parts_of(line.text, line.lexicon, line.roster) if "unknown" in p]
    for part in unknown if len(unknown) < 3 else ():
        word = part.key[0]
        near = [other for other in known if other[:1] == word[:1] and len(other) > 2]
        for other in get_close_matches(word, near, 2, 0.74):
            yield line.with_(part.start, part.end, other)
