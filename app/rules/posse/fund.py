"""Money into and out of the posse's fund."""

from typing import Literal

from app.rules.common.pieces import BaseCharacter
from app.rules.core.command import Act, Command, Line, Sender
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.posse import ledger
from app.rules.posse.items import Item, with_item
from app.rules.posse.ledger import Fund
from app.rules.posse.money import Dollars, SignedDollars, dollars, in_cents
from app.rules.posse.seats import sharers


def _balance(play: Play) -> None:
    play.note(f"The fund has {dollars(play.one_or_new(Fund).cents)}")


class ChangeFund(Command):
    """Money that the world gives the posse, or under 0 takes from it. It may leave a debt."""

    type: Literal["fund"] = "fund"
    dollars: SignedDollars
    why: Line | None = None

    def resolve(self, play: Play) -> None:
        if not (cents := in_cents(self.dollars)):
            raise Refusal("Give a sum other than 0.")
        why = f": {self.why}" if self.why else ""
        result = play.begin(
            f"The fund {'gains' if cents > 0 else 'loses'} {dollars(abs(cents))}{why}"
        )
        ledger.record(play, self.why or ("Came in" if cents > 0 else "Went out"), cents)
        if cents > 0:
            result.highlight("loot", f"{dollars(cents)} for the fund{why}")
        _balance(play)


class SpendFund(Command):
    """Pay for something out of the fund. With `keep`, it goes into the wagon."""

    type: Literal["spend_fund"] = "spend_fund"
    dollars: Dollars
    why: Line
    keep: bool = False
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        cents, fund = in_cents(self.dollars), play.one_or_new(Fund)
        play.begin(f"{play.seat.name} spends {dollars(cents)} of the fund: {self.why}")
        ledger.spend(play, f"{self.why} ({play.seat.name})", cents)
        if self.keep:
            fund.wagon = with_item(fund.wagon, play.hooks.new_item(play, Item(self.why)))
        _balance(play)


class PayIn(Act):
    """From a character's purse to the fund."""

    type: Literal["pay_in"] = "pay_in"
    dollars: Dollars

    def resolve(self, play: Play) -> None:
        who, cents = play.find(BaseCharacter, self.subject), in_cents(self.dollars)
        play.begin(f"{who.called} pays {dollars(cents)} into the fund", who)
        ledger.pay(who, cents)
        ledger.record(play, f"{who.called} pays in", cents)
        _balance(play)


class DrawOut(Act):
    """From the fund to a character's purse."""

    type: Literal["draw_out"] = "draw_out"
    dollars: Dollars

    def resolve(self, play: Play) -> None:
        who, cents = taker(play, self.subject), in_cents(self.dollars)
        play.begin(f"{who.called} draws {dollars(cents)} from the fund", who)
        ledger.spend(play, f"{who.called} draws out", cents)
        who.cents += cents
        _balance(play)


def taker(play: Play, subject: str) -> BaseCharacter:
    """A character who can be handed what the posse holds."""
    who = play.find(BaseCharacter, subject)
    if not who.alive:
        raise Refusal(f"{who.name} is past needing that.")
    who.require_in_play()
    return who


class ShareOut(Command):
    """Split a sum, or the whole fund, evenly among those in play. Odd cents stay in the fund."""

    type: Literal["share_out"] = "share_out"
    dollars: Dollars | None = None

    def resolve(self, play: Play) -> None:
        if not (folk := sharers(play)):
            raise Refusal("There is nobody to share it among.")
        whole = in_cents(self.dollars) if self.dollars else play.one_or_new(Fund).cents
        if (share := whole // len(folk)) <= 0:
            raise Refusal(f"{dollars(whole)} is too little to share out.")
        play.begin(f"The fund is shared out: {dollars(share)} each")
        ledger.spend(play, f"{counted(len(folk), 'share')} of {dollars(share)}", share * len(folk))
        for who in folk:
            who.cents += share
        _balance(play)
