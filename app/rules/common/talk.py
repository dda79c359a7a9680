"""Free rolls, talk and whispers."""

import re
from typing import Annotated, Literal

from pydantic import StringConstraints

from app.rules.core.command import Command, Ids, Sender
from app.rules.core.dice import Purpose
from app.rules.core.notation import MOST_DICE, parse
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.spread import spread
from app.rules.core.state import JUDGE, Seat, State
from app.rules.core.words import listed

INLINE, MOST_INLINE = re.compile(r"\[\[([^\[\]]+)\]\]"), 10


class RollDice(Command):
    """Roll typed dice. A hidden roll is seen by the judge alone."""

    type: Literal["roll"] = "roll"
    expression: Annotated[str, StringConstraints(max_length=1000)]
    hidden: bool = False
    sender = Sender.ANYONE
    moves_on = False

    def resolve(self, play: Play) -> None:
        dice = parse(self.expression)
        title = f"{play.seat.name} rolls {dice}" + (f" ({dice.comment})" if dice.comment else "")
        play.begin(title, secret=self.hidden)
        play.private = True
        play.text = f"{title}: {play.roll(Purpose.FREE, None, str(dice), dice).total}."

    def odds(self, play: Play) -> Odds:
        return {str(total): chance for total, chance in spread(self.expression).items()}


class Say(Command):
    """Put a line in the log. Dice in double brackets are rolled: "I find [[2d6]] dollars".

    A whisper, `to` some seats or begun "/w Name", is seen by them, its sender and the judges.
    """

    type: Literal["say"] = "say"
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
    to: Ids = ()
    sender = Sender.ANYONE
    moves_on = False

    def meant(self, state: State) -> Command:
        typed = re.fullmatch(r"(?i)/(r|roll|h|hidden)\s+(.{1,1000})", self.text)
        if typed is None:
            return self
        if self.to:
            return self.model_copy(update={"text": f"[[{typed[2]}]]"})
        return RollDice(expression=typed[2], hidden=typed[1][0] in "hH", table=self.table)

    def resolve(self, play: Play) -> None:
        hearers, text = [play.find(Seat, seat) for seat in dict.fromkeys(self.to)], self.text
        if whisper := re.fullmatch(r"(?is)/(?:whisper|w)(.*)", text):
            hearer, text = _whispered(play, whisper[1].strip())
            hearers = [hearer]
        if gone := [seat.name for seat in hearers if seat.gone]:
            raise Refusal(f"Nothing was said, since {listed(gone)} left the table.")
        if len(INLINE.findall(text)) > MOST_INLINE:
            raise Refusal(f"One line can have {MOST_INLINE} rolls at most.")
        pools = [pool for typed in INLINE.findall(text) for pool in parse(typed).pools]
        if sum(pool.count for pool in pools) > MOST_DICE:
            raise Refusal(f"One line can have {MOST_DICE} dice at most.")
        result = play.begin("", secret=bool(hearers))
        play.private, play.to = True, tuple(seat.id for seat in hearers)

        def rolled(found: re.Match[str]) -> str:
            dice = parse(found[1])
            return f"[{play.roll(Purpose.FREE, None, str(dice), dice).total}]"

        whispers = f" whispers to {listed(seat.name for seat in hearers)}" if hearers else ""
        play.text = result.title = f"{play.seat.name}{whispers}: {INLINE.sub(rolled, text)}"


def _whispered(play: Play, text: str) -> tuple[Seat, str]:
    """The seat whose name the text begins with, and the rest of the text.

    "Mara 2 guards" may be for Mara or for Mara 2. A colon or a comma after the name settles it.
    """
    named = [(seat.name, seat) for seat in play.all(Seat, lambda seat: not seat.gone)]
    named += [(title, play.find(Seat, JUDGE)) for title in ("judge", "gm")]
    for after_name in (r"[:,]\s*", r"\s+"):
        readings = {
            seat.id: (seat, found[1])
            for name, seat in named
            if (found := re.fullmatch(rf"(?is){re.escape(name)}{after_name}(.+)", text))
        }
        if len(readings) > 1:
            names = [seat.name for seat, _ in readings.values()]
            raise Refusal(
                f"Nothing was said. Is that for {listed(names, 'or')}? Choose them in the list, "
                f"or put a colon after the name, as in “/w {names[0]}: …”."
            )
        if readings:
            return readings.popitem()[1]
    raise Refusal("Nothing was said. To whisper, type /w, a player’s name, and then your words.")
