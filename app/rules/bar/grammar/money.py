"""Dollars and cents: "give amos $5", "jose pays finn a dime", "split $30", "the fund gets $12"."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from app.rules.bar.clause import VERBS, Clause, Group
from app.rules.bar.parts import Amount, Part
from app.rules.bar.roster import FUND, Member, person_called
from app.rules.bar.steps import Action, Step, Unclear, counting, doing, make, names, sum_of
from app.rules.common.pieces import BaseCharacter
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import capital
from app.rules.posse import fund, ledger
from app.rules.posse.money import dollars

IDLE = (
    "gain", "raise", "lose", "spend", "give", "take", "set", "is", "to", "from", "split", "apply",
    "deposit", "withdraw",
)  # fmt: skip


def parties(
    clause: Clause, groups: list[Group], tags: frozenset[str]
) -> tuple[Group | None, Group | None] | None:
    """Who parts with something, and who gets it. None if the line does not say which way."""
    first = groups[0]
    subject = first.at < (clause.place(*VERBS, "split", "deposit", "withdraw") or 0)
    if len(groups) == 2:
        second = groups[1]
        if "and" in second.lead:
            return None
        if second.lead.any("from", "by"):
            return None if tags & {"give", "spend"} and "gain" not in tags else (second, first)
        gives = "give" in tags and subject
        return (
            (first, second)
            if gives or "from" in first.lead or second.lead.any("to", "in")
            else None
        )
    if groups[2:]:
        return None
    if tags & {"lose", "spend"} or "from" in first.lead:
        return first, None
    if "give" in tags and subject and "gain" not in tags:
        return first, None
    if tags & {"gain", "raise", "give", "deposit"} or ("take" in tags and subject):
        return None, first
    return (None, first) if "to" in first.lead or first.lead.key == ("for",) else None


def read_money(clause: Clause) -> Step | None:
    amount: Amount | None = clause.one("money")
    purse = clause.take("purse")
    groups = clause.groups()
    common = any("fund" in part for group in groups for part in group.parts)
    if amount is None and (purse or common or clause.has("pay")):
        count = clause.one("amount")
        amount = count and count.fixed and Amount(f"{count.text}00", count.sign)
    signs = {part.sign for part in clause.parts}
    if (
        amount is None
        and clause.has("give")
        and -1 not in signs
        and (figure := clause.one("fraction"))
    ):
        amount = Amount(str(int(figure * 100))) if figure * 100 % 1 == 0 else None
    if len(groups) == 1 and groups[0].at < (clause.place("give") or 0):
        _pass_over_payee(clause)
    if not amount or not clause.done(*IDLE, *["in"] * common):
        return None
    tags = frozenset(tag for part in clause.left for tag in part.tags)
    tags |= {1: {"raise"}, -1: {"lose"}}.get(amount.sign, set())
    sum_, paying = sum_of(amount), bool(tags & {"lose", "spend", "pay"})
    if "split" in tags:
        return _split(clause, groups, amount, paying)
    if not groups:
        verb = "pays" if paying else "gets"
        fund_, each, one = (f"{whom} {verb} {sum_}" for whom in ("the fund", "everyone", "{}"))
        raise clause.ask_who(fund_, each, f"{each} split", one)
    lead = clause.before(clause.place("money", "amount") or 0)
    stated = (
        "to" in lead or tags & set(VERBS) == {"set"} or ("is" in tags and not tags & set(VERBS))
    )
    if stated and len(groups) == 1 and amount.fixed and not amount.sign and not common:
        who = clause.who(groups[0])
        sets = [clause.game.setting(one, "dollars", Decimal(amount.text) / 100) for one in who]
        return Step(f"Set the purse to {sum_} for {names(who)}.", "money", sets, who)
    if (sides := parties(clause, groups, tags)) is None:
        whom = clause.typed(groups[0].parts)
        ways = (f"{whom} gets {sum_}", f"{whom} pays {sum_}", f"{whom} has {sum_}")
        raise Unclear("Say who pays whom.", () if groups[1:] else clause.reworded(*ways))
    if (amount.sign > 0 and not sides[1]) or (amount.sign < 0 and sides[1]):
        raise Unclear(f"Leave out the “{'+' if amount.sign > 0 else '-'}”, and say who pays.")
    if any("posse" in part for part in groups[0].parts) and "all" not in clause.tags:
        verb = "pays" if sides[0] else "gets"
        ways = (
            f"the fund {verb} {sum_}",
            f"everyone {verb} {sum_}",
            f"everyone {verb} {sum_} split",
        )
        lines = () if groups[1:] else clause.reworded(*ways)
        raise Unclear("Is that each, between them, or the fund’s?", lines)
    payers, takers = (clause.sharing(clause.who(side, fund=True)) if side else [] for side in sides)
    if not common and tags & {"deposit", "withdraw"} and not tags & set(VERBS):
        return None
    return payment(payers, takers, amount, clause.reason)


def _pass_over_payee(clause: Clause) -> None:
    """Neither a person nor the barkeep in "finn pays the barkeep $2" keeps a purse here."""
    for last, part in zip(clause.parts, clause.parts[1:], strict=False):
        unknown = "unknown" in part and part in clause.left
        if unknown and (last.key == ("the",) or person_called(clause.see, part.key[0])):
            clause.left.remove(part)


def payment(
    payers: Sequence[Member], takers: Sequence[Member], amount: Amount, why: str = ""
) -> Step:
    sum_ = sum_of(amount)
    if amount.fixed and not 0 < int(amount.text) <= 10**9:
        raise Refusal("The sum must be from one cent to $10,000,000.")
    if foes := [one for one in (*payers, *takers) if one.kind]:
        payers, takers = ([one for one in side if not one.kind] for side in (payers, takers))
        if not payers and not takers:
            raise Refusal(f"{foes[0].name} has no purse.")
    if payers == takers:
        raise Refusal("It takes two.")
    if len(payers) == 1:  # "amos gives everyone $1"
        takers = [one for one in takers if one not in payers]
    payers = [one for one in payers if one not in takers]
    sources: Sequence[Member | None] = payers or [None]
    ends: Sequence[Member | None] = takers or [None]
    actions = [
        counting(amount, partial(_moving, payer, taker, why)) for payer in sources for taker in ends
    ]
    if payers and takers:
        says = f"{doing(payers, 'give')} {names(takers)} {sum_}{' each' * bool(takers[1:])}."
    else:
        says = f"{doing(payers, 'pay') if payers else doing(takers, 'get')} {sum_}."
    return Step(says.replace(" The fund", " the fund"), "money", actions, [*payers, *takers])


def _moving(payer: Member | None, taker: Member | None, why: str, cents: int) -> Action:
    sum_ = Decimal(cents) / 100
    if FUND in (payer, taker):
        if other := next((one for one in (payer, taker) if one and one is not FUND), None):
            return make(
                fund.PayIn if taker is FUND else fund.DrawOut, subject=other.id, dollars=sum_
            )
        return make(
            fund.ChangeFund,
            dollars=sum_ if taker else -sum_,
            why=capital(why.removeprefix("for ")) or None,
        )

    def move(play: Play) -> None:
        giver = play.find(BaseCharacter, payer.id) if payer else None
        heir = fund.taker(play, taker.id) if taker else None
        words = [f"{giver.called} pays"] if giver else []
        words += [heir.called if giver else f"{heir.called} gets"] if heir else []
        result = play.begin(" ".join([*words, dollars(cents), why]).rstrip(), giver or heir)
        if giver:
            ledger.pay(giver, cents)
        if heir:
            heir.cents += cents
            if not giver:
                result.highlight("loot", f"{dollars(cents)} for {heir.called}")

    return move


def _split(clause: Clause, groups: list[Group], amount: Amount, paying: bool) -> Step | None:
    """Odd cents go to the first named."""
    who = clause.who(groups[0], hands=True) if groups else clause.line.roster.posse
    who = clause.sharing(who) if who else []
    if groups[1:] or not who or not amount.fixed or int(amount.text) < len(who):
        return None
    share, odd = divmod(int(amount.text), len(who))
    actions: list[Action] = []
    for place, one in enumerate(who):
        sides = ([one], []) if paying else ([], [one])
        actions += payment(*sides, Amount(str(share + (place < odd)))).actions
    says = f"{names(who)} {'pay' if paying else 'share'} {sum_of(amount)} between them."
    return Step(says, "money", actions, who)


def price_in(parts: list[Part]) -> Amount | None:
    """Takes "for $2" from the end of these parts."""
    if len(parts) > 2 and "money" in parts[-1] and parts[-2].key in (("for",), ("at",)):
        price: Amount = parts[-1]["money"]
        if price.sign:
            raise Unclear(f"A price has no “{'+' if price.sign > 0 else '-'}”.")
        del parts[-2:]
        return price
    return None
