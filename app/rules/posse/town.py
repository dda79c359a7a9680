"""Days in town: lodging and wages are paid, and the game's own rules of rest do the healing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.pieces import BaseCharacter, BaseScene
from app.rules.core.command import Command
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.people.model import Person
from app.rules.posse import ledger
from app.rules.posse.ledger import Fund
from app.rules.posse.money import DollarsOrNothing, dollars, in_cents
from app.rules.posse.seats import sharers


@dataclass(frozen=True, slots=True)
class Bill:
    """All sums are in cents. The preview and the command both go by this."""

    days: int
    heads: int
    lodging: int  # a head a day
    wages: tuple[tuple[str, int], ...]  # each hireling's, a day
    fund: int
    purses: int

    @property
    def daily(self) -> int:
        return self.heads * self.lodging + sum(wage for _, wage in self.wages)

    @property
    def total(self) -> int:
        return self.days * self.daily

    @property
    def short(self) -> int:
        return max(0, self.total - max(0, self.fund))

    @property
    def shortfall(self) -> str:
        covers = counted(max(0, self.fund) // self.daily, "day")
        return (
            f"That comes to {dollars(self.total)}, and the fund has {dollars(self.fund)}: "
            f"{dollars(self.short)} short. It covers {covers}."
        )


def bill(
    days: int, lodging: int, fund: int, folk: Sequence[BaseCharacter], people: Sequence[Person]
) -> Bill:
    """`folk` are those who take a share. A hireling finds a bed out of their wage."""
    wages = tuple((who.name, who.wage) for who in people if who.hired and who.alive and who.wage)
    return Bill(days, len(folk), lodging, wages, fund, sum(who.cents for who in folk))


def _chip_in(play: Play, folk: Sequence[BaseCharacter], cents: int) -> None:
    """Evenly, with the richer making up for those who have too little."""
    for place, who in enumerate(sorted(folk, key=lambda who: who.cents)):
        if part := min(who.cents, cents // (len(folk) - place)):
            who.cents, cents = who.cents - part, cents - part
            ledger.record(play, f"{who.called} chips in", part)
            play.note(f"{who.called} chips in {dollars(part)}")


class DaysInTown(Command):
    """The fund pays. If it is `short`, the rest comes from their purses, or is owed."""

    type: Literal["days_in_town"] = "days_in_town"
    days: Annotated[int, Field(ge=1, le=365)] = 1
    lodging: DollarsOrNothing | None = None  # a head a day. Left out, it is as last time
    short: Literal["refuse", "purses", "owe"] = "refuse"
    settles = True

    def resolve(self, play: Play) -> None:
        if play.one(BaseScene).fighting:
            raise Refusal("End the fight first.")
        fund, folk, span = play.one_or_new(Fund), sharers(play), counted(self.days, "day")
        fund.lodging = fund.lodging if self.lodging is None else in_cents(self.lodging)
        due = bill(self.days, fund.lodging, fund.cents, folk, play.all(Person))
        title = f"{span} in town" + f", for {dollars(due.total)}" * bool(due.total)
        play.begin(title)
        if due.short and self.short == "refuse":
            raise Refusal(f"{due.shortfall} Stay fewer days, use their purses, or let them owe it.")
        if due.short and self.short == "purses":
            if due.short > due.purses:
                raise Refusal(f"{due.shortfall} Their purses hold only {dollars(due.purses)}.")
            _chip_in(play, folk, due.short)
        if lodging := self.days * due.heads * due.lodging:
            ledger.record(play, f"Lodging for {due.heads}, {span}", -lodging)
        for name, wage in due.wages:
            ledger.record(play, f"{name}’s wage, {span}", -self.days * wage)
        if due.total:
            play.note(f"The fund has {dollars(fund.cents)}")
        self.rest(play)
        play.text, play.deed = f"{title}.", "the days in town"

    def rest(self, play: Play) -> None:
        """Let the days pass, by the game's rules."""
        raise NotImplementedError
