"""The commands that every game has, beside those of the map, Prep and people."""

from app.rules.common import amending, seats, talk
from app.rules.core.command import Command, Undo
from app.rules.phone.attempts import RuleOnAttempt
from app.rules.posse import fund, wagon
from app.rules.scenes.playing import ShowPassage

COMMON: tuple[type[Command], ...] = (
    talk.RollDice, talk.Say, seats.Decline, seats.ChangeSeat, Undo,
    amending.RerollChart, amending.MoveRow, amending.Overrule,
    fund.ChangeFund, fund.SpendFund, fund.PayIn, fund.DrawOut, fund.ShareOut, wagon.StockWagon,
    RuleOnAttempt, ShowPassage,
)  # fmt: skip
