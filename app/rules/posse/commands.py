"""The posse's commands that are the same in every game. Each game lists the rest itself."""

from app.rules.core.command import Command
from app.rules.posse import fund, wagon

COMMANDS: tuple[type[Command], ...] = (
    fund.ChangeFund, fund.SpendFund, fund.PayIn, fund.DrawOut, fund.ShareOut, wagon.StockWagon,
)  # fmt: skip
