"""Conditions: "stun the wolf for 2 rounds", "finn stands up", "jose is no longer entangled"."""

from functools import partial

from app.rules.bar.clause import Clause, span_of
from app.rules.bar.parts import Amount
from app.rules.bar.roster import Member
from app.rules.bar.steps import Action, Step, counting, names
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted

ENDING = ("end", "lose", "heal", "from")
# "knock the wolf down" has its verb in two pieces.
KNOCKED = {"down": "Prone", "over": "Prone", "out": "Knocked out"}


def read_condition(clause: Clause) -> Step | None:
    spans, groups = clause.spans(), clause.groups()
    over = clause.one("recovery")
    text = clause.line.text
    struck = any(
        text[: p.start].endswith(" -") for p in clause.left if "condition" in p
    )  # "-prone"
    name: str = "" if over else clause.one("condition")
    last = clause.left[-1] if clause.left else None
    knocks = any(part.key[:1] in (("knock",), ("knocks",)) for part in clause.left)
    if not (name or over) and knocks and last and last.key[0] in KNOCKED:
        name = KNOCKED[clause.left.pop().key[0]]
    if not groups or not (name or over):
        return None
    follows = "condition" in clause.before(clause.place("amount") or 0)  # "stunned 2"
    if name and not spans and follows and (rounds := clause.one("amount")):
        spans = [(rounds, "rounds")]
    drops = any(part.key in (("drops",), ("falls",), ("goes", "down")) for part in clause.left)
    ends = bool(over) or struck or (clause.has(*ENDING) and not drops)
    idle = (*ENDING, "become", "is", "gain", "give", "set", "raise", "apply", "take", "pronoun")
    if not clause.done(*idle) or spans[1:] or groups[2:] or (spans and (ends or spans[0][0].sign)):
        return None
    passive = groups[-1].lead.any("by", "from")
    beside = "and" in groups[-1].lead or groups[-1].lead.key == ("with",)
    if groups[1:] and not passive and (beside or clause.has("is")):
        return None
    who = clause.who(groups[0] if passive else groups[-1])
    if ends:
        return _ended(clause, who, over or (name,))

    def afflict(one: Member, length: int) -> Action:
        return clause.game.afflict(clause.see, one, name, span_of(length, spans[0][1]))

    if not spans:
        actions = [clause.game.afflict(clause.see, one, name, None) for one in who]
        return Step(f"{names(who)}: {name}.", "condition", actions, who)
    actions = [counting(spans[0][0], partial(afflict, one), one) for one in who]
    return Step(f"{names(who)}: {name} for {lasting(*spans[0])}.", "condition", actions, who)


def read_bare_condition(clause: Clause) -> Step | None:
    """A line such as "stunned for 2 rounds", which a chip may be, asks who."""
    text = clause.line.text
    if "condition" not in clause.parts[0] or clause.typed(clause.parts) != text:
        return None
    clause.spans()
    if clause.one("condition") and clause.done():
        raise clause.ask_who(f"everyone is {text}", f"{{}} is {text}")
    return None


def lasting(amount: Amount, unit: str) -> str:
    return counted(int(amount.text), unit[:-1]) if amount.fixed else f"{amount.text} {unit}"


def _ended(clause: Clause, who: list[Member], any_of: tuple[str, ...]) -> Step:
    wanted = {name.lower() for name in any_of}
    found = [
        (one, name, cure)
        for one in who
        for name, cure in clause.game.cures(clause.see, one).items()
        if name.lower() in wanted
    ]
    if not found:
        raise Refusal(f"{names(who)} {'are' if who[1:] else 'is'} not {any_of[0].lower()}.")
    freed = list(dict.fromkeys(one for one, _, _ in found))
    says = f"{names(freed)}: no longer {found[0][1].lower()}."
    return Step(says, "condition", [cure for _, _, cure in found], freed)
