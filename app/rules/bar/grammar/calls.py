"""Calls: "reflex 12", "everybody make a DC 14 fort save", "luck check for finn"."""

from app.rules.bar.clause import Clause
from app.rules.bar.steps import Step, Unclear, make, names
from app.rules.core.refusal import Refusal

LEAST_DC = 8  # under this, "amos will 3" can only be a bonus


def read_call(clause: Clause) -> Step | None:
    at = clause.place("test")
    if at is None:
        return None
    word, asked = clause.parts[at], clause.has("check", "dc", "loss")
    groups, test = clause.groups(), clause.one("test")
    numbered, now = clause.has("amount"), "at once" in clause.parts[-1]
    clause.take("at once")
    stated = clause.has("is", "to", "set") and "value" in word and numbered
    fields, details = clause.game.call(clause, test)
    test = fields.pop("test", test)
    if not clause.done("check", "dc", "from", "pronoun", *(["give", "gain"] if asked else [])):
        return None
    only_make = not clause.has("dc") and all("set" in p for p in clause.parts if "check" in p)
    if groups[1:] or (stated and not asked) or (not asked and "one" in clause.before(at)):
        return None
    if _only_tells(clause, at, asked):
        return None
    if only_make and asked and numbered and groups and groups[0].parts[-1].owns:
        return None  # "make amos's luck 12"
    if not asked and numbered and "value" in word and groups and groups[0].at < at:
        group, number = groups[0], clause.parts[clause.place("amount") or 0]["amount"].text
        doubtful = word["value"].signed and int(number) >= LEAST_DC
        if not group.everyone:
            if not doubtful and len(clause.who(group)) == 1:
                return None
            whom, what = clause.typed(group.parts), clause.typed([word])
            ways = (f"{whom} {what} check {number}", f"set {whom} {what} to {number}")
            raise Unclear("Is that a check, or a new score?", clause.reworded(*ways))
    named = bool(groups) and not groups[0].everyone
    if named and fields.get("who"):
        return None  # "amos luck lowest"
    who = clause.who(groups[0], hands=True) if named else clause.line.roster.posse
    if foes := [one for one in who if one.kind]:
        raise Refusal(f"Calls are for characters. Roll for {foes[0].name} from its sheet.")
    subjects = [one.id for one in who] if named else []
    call = make(clause.game.calling, test=test, subjects=subjects, now=now, **fields)
    whom = names(who) if named else "everyone"
    if chosen := not named and fields.get("who"):
        whom, who = f"the {chosen.replace('_', ' ')}", ()
    says = f"{'Roll' if now else 'Call for'} {clause.game.test_name(test)}{details}: {whom}."
    return Step(says, "check", [call], who)


def _only_tells(clause: Clause, at: int, asked: bool) -> bool:
    """For example "amos has grit", "amos's luck", "3 luck" or "finn makes his save"."""
    words = [word for part in clause.parts for word in part.key]
    if asked:
        return "makes" in words and not {"his", "her"}.isdisjoint(words) and "dc" not in clause.tags
    lead = clause.before(at)
    counted = "amount" in lead and clause.parts[0] is lead and not clause.parts[at + 1 :]
    had = "amount" not in clause.tags and (lead.owns or "has" in words)
    return "value" in clause.parts[at] and (had or counted)
