"""The posse's fund and wagon, and the ledger of both."""

from dataclasses import dataclass

from app.rules.common.pieces import BaseCharacter, BaseScene
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Piece
from app.rules.posse.items import Item, Items, item_words
from app.rules.posse.money import dollars

MOST_LINES = 300  # the log keeps the older ones


@dataclass(frozen=True, slots=True)
class LedgerLine:
    clock: int
    text: str
    cents: int  # in or out. 0 for a line about the wagon
    balance: int


@dataclass(kw_only=True)
class Fund(Piece):
    """A campaign has none until it is first used."""

    KIND = "Fund"
    LINKED = frozenset({"cents", "ledger"})

    id: str = "fund"
    cents: int = 0  # under 0 while the posse is in debt
    wagon: Items = ()
    ledger: tuple[LedgerLine, ...] = ()
    lodging: int = 0  # cents a head a day, as the judge last set it


def record(play: Play, text: str, cents: int = 0) -> None:
    """Change the fund by this much, and write that in the ledger."""
    fund = play.one_or_new(Fund)
    fund.cents += cents
    line = LedgerLine(play.one(BaseScene).clock, text, cents, fund.cents)
    fund.ledger = (*fund.ledger, line)[-MOST_LINES:]


def spend(play: Play, text: str, cents: int) -> None:
    if cents > (held := play.one_or_new(Fund).cents):
        raise Refusal(f"That is {dollars(cents)}, and the fund has {dollars(held)}.")
    record(play, text, -cents)


def pay(who: BaseCharacter, cents: int) -> None:
    """Out of a character's own purse."""
    if cents > who.cents:
        raise Refusal(f"That is {dollars(cents)}, and {who.called} has {dollars(who.cents)}.")
    who.cents -= cents


def buy(play: Play, who: BaseCharacter, item: Item, cents: int, from_fund: bool) -> None:
    """Pay for it, and open the result that says so."""
    if from_fund:
        spend(play, f"{item_words(item)}, for {who.called}", cents)
    else:
        pay(who, cents)
    cost = dollars(cents) + " from the fund" * from_fund
    play.begin(f"{who.called} buys {item_words(item)} for {cost}", who)
