"""The clock: "two hours pass", "skip to noon", "the posse rests for 3 days"."""

from app.rules.bar.clause import Clause, span_of
from app.rules.bar.grammar.conditions import lasting
from app.rules.bar.parts import Amount
from app.rules.bar.steps import Step, counting, make
from app.rules.common.pieces import BaseScene
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted, listed

DAY = 24 * 60
GREETINGS = ("morning", "afternoon", "evening", "tonight", "dark")
TABLE_TALK = (
    "i", "im", "me", "we have", "we got", "you have", "they have", "left", "remaining", "the rest",
    "wait a minute", "just a minute", "take 5 minutes", "sorry", "thanks",
)  # fmt: skip


def read_town(clause: Clause) -> Step | None:
    """For example "3 days in town"."""
    spans, groups = clause.spans(), clause.groups()
    if not clause.take("town") or len(spans) != 1 or not clause.done("wait", "rest", "pronoun"):
        return None
    amount, unit = spans[0]
    if not (amount.fixed and unit in ("days", "weeks") and all(one.everyone for one in groups)):
        return None
    days = span_of(int(amount.text), unit)[0]
    stay = make(clause.game.company["days_in_town"], days=days)
    says = f"{counted(days, 'day')} in town. The fund pays the wages, and lodging as last time."
    return Step(says, "time", [stay], passes_time=True)


def read_time(clause: Clause) -> Step | None:
    spans, groups = clause.spans(), clause.groups()
    resting, hour = clause.take("rest"), clause.one("hour")
    if hour is None and (face := clause.one("o'clock")) is not None:
        hour = min((face, face + DAY // 2), key=lambda minute: (minute - _now(clause) - 1) % DAY)
    if groups[1:] or not clause.done("wait", "is", "pronoun", "care"):
        return None
    if _is_table_talk(clause):
        return None
    until = ""
    if hour is not None:
        if spans:
            return None
        spans = _until(clause, hour)
        until = (
            f", until {hour // 60 % 12 or 12}:{hour % 60:02} {'am' if hour % DAY < 720 else 'pm'}"
        )
    everyone = not groups or groups[0].everyone
    if resting:
        if not all(amount.fixed for amount, _ in spans):
            return None
        lengths = [span_of(int(amount.text), unit) for amount, unit in spans]
        return clause.game.rest(clause, lengths, () if everyone else clause.who(groups[0]))
    if not spans or not everyone or clause.has("care"):
        return None
    wait = clause.game.wait
    actions = [
        counting(amount, lambda length, unit=unit: wait(span_of(length, unit)))  # type: ignore[misc]
        for amount, unit in spans
    ]
    says = f"Let {listed(lasting(*span) for span in spans)} pass{until}."
    return Step(says, "time", actions, passes_time=True)


def _is_table_talk(clause: Clause) -> bool:
    """For example "wait a minute", "i need sleep", "we have 2 hours" or "morning everyone"."""
    words = [word for part in clause.parts for word in part.key]
    said = f" {' '.join(words)} "
    if set(words) & set(GREETINGS) and not clause.tags & {"wait", "rest", "to"}:
        return True
    return any(f" {phrase} " in said for phrase in TABLE_TALK)


def _now(clause: Clause) -> int:
    return clause.see.one(BaseScene).clock // clause.game.rounds_a_minute % DAY


def _until(clause: Clause, minute: int) -> list[tuple[Amount, str]]:
    now = _now(clause)
    words = {word for part in clause.parts for word in part.key}
    ahead = (minute - now) % DAY
    if "tomorrow" in words or ("next" in words and not ahead):
        ahead = DAY - now + minute
    if not ahead and "rest" in clause.tags:
        ahead = DAY
    if not ahead:
        raise Refusal("It is that time already.")
    lengths = zip(divmod(ahead, 60), ("hours", "minutes"), strict=True)
    return [(Amount(str(length)), unit) for length, unit in lengths if length]
