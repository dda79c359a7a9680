"""Typed lines about a skill or a characteristic: calls, opposed rolls and new ratings."""

from functools import partial
from typing import Any

from app.rules.bar.clause import WHO, Clause
from app.rules.bar.grammar.people import person_in
from app.rules.bar.roster import Member
from app.rules.bar.steps import Action, Step, Unclear, counting, doing, make, names, run
from app.rules.brp.calc import sheet
from app.rules.brp.commands.checks import ANSWERS, Contest, Resist
from app.rules.brp.commands.editing.sheets import SetSkill
from app.rules.brp.model.book import SKILLS
from app.rules.brp.model.pieces import Fighter
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import label, signed

TESTS = {key: label(key).title() for key in (*SKILLS, *sheet.RESERVED)} | {
    str(key): f"{name} ({key.upper()}×5)" for key, name in sheet.ROLLS.items()
}
# "gets 10% on climb" and "climb minus 10%" may be about one roll.
PASSING = frozenset(("get", "gets", "got", "plus", "minus", "bonus", "off", "on"))


def _ways(clause: Clause) -> tuple[dict[str, Any], str]:
    """Takes a difficulty and a signed modifier. "str +2" has none, as it is a gain."""
    fields = {"difficulty": clause.one("difficulty")}
    words = f", {fields['difficulty']}" if fields["difficulty"] else ""
    score = any("test" in part and "value" in part for part in clause.parts)
    rolled = not score or clause.tags & {"check", "loss", "difficulty", "dc"}
    for part in clause.left:
        figure = part.tags.get("percent") or (rolled and part.tags.get("amount"))
        lead = clause.before(clause.parts.index(part))
        if figure and figure.sign and figure.fixed and not (lead.opposes or "to" in lead):
            clause.left.remove(part)
            fields["modifier"] = figure.sign * int(figure.text)
            return fields, f"{words}, at {signed(fields['modifier'])}%"
    return fields, words


def call_fields(clause: Clause, test: str) -> tuple[dict[str, Any], str]:
    fields, details = _ways(clause)
    if test in ("stress", "sanity") and (loss := clause.one("loss")):
        clause.take("lose", "take")
        fields["loss"], details = loss, f"{details}, {loss}"
    opposed = any(part.opposes for part in clause.parts)
    if test in sheet.ROLLS and opposed and (force := clause.one("amount")):
        if any(part.tags.get("test") in sheet.ROLLS for part in clause.left):
            clause.one("test")  # "str vs siz 14"
        fields["test"] = f"{test}-vs-{force.text}"
        if force.sign or not sheet.VARIED.fullmatch(fields["test"]):
            raise Refusal("Resist a plain number up to 999, as in “con vs 12”.")
    return fields, details


def read_opposed(clause: Clause) -> Step | None:
    """For example "bo sneak vs ada listen", "ada pow vs grell" or "ada sneak vs 60%"."""
    at = next((at for at, part in enumerate(clause.parts) if part.opposes), 0)
    ours, other = Clause(clause.line, clause.parts[:at]), clause.parts[at + 1 :]
    late = [p for n, p in enumerate(other) if (n and p.sign) or "difficulty" in p]
    theirs = Clause(clause.line, [part for part in other if part not in late])
    groups, test, answer = ours.groups(), ours.one("test"), theirs.one("test")
    ours.tags |= {"dc"}
    fields, details = _ways(ours)
    rolled = (*SKILLS, *sheet.ROLLS)
    if test not in rolled or answer not in (None, *rolled) or groups[1:] or not ours.done("check"):
        return None
    resists = test in sheet.ROLLS and answer in (None, *sheet.ROLLS)
    answer = answer or ANSWERS.get(test, test)
    if rival := _rival(theirs):
        fields |= {"target": rival.id, "theirs": answer}
        against = f"{rival.name}’s {answer.upper() if resists else TESTS[answer]}"
    else:
        figure = theirs.one("percent") or (not resists and theirs.one("amount"))
        if not figure or figure.sign or not figure.fixed or not theirs.done():
            return None
        fields["against"], against, resists = figure.text, f"{figure.text}%", False
    if late:
        raise Refusal(
            f"“{clause.typed(late[:1])}” can only go to the side that is named first. "
            f"Put it before “{clause.typed([clause.parts[at]])}”, or swap the sides."
        )
    if not groups:
        raise clause.ask_who(f"{{}} {clause.typed(clause.parts)}")
    who = [one for one in clause.who(groups[0]) if one != rival or not groups[0].everyone]
    if not who or rival in who:
        raise Refusal("It takes two.")
    kind, field = (Resist, "characteristic") if resists else (Contest, "test")
    rolls = [make(kind, subject=one.id, **fields, **{field: test}) for one in who]
    name = test.upper() if resists else TESTS[test]
    says = f"{doing(who, 'roll')} {name}{details}{',' * bool(details)} against {against}."
    return Step(says, "check", rolls, who)


def _rival(side: Clause) -> Member | None:
    """The one fighter or person that all these words name."""
    side.take("check")
    if person := person_in(side):
        return person
    if not side.has(*WHO) or (groups := side.groups())[1:] or not side.done():
        return None
    first, *more = side.who(groups[0])
    if more:
        raise Unclear(f"“{side.typed(groups[0].parts)}” are several. Name the one who opposes it.")
    return first


def read_rating(clause: Clause) -> Step | None:
    """For example "kessa climb 60%" or "raise kessa's climb by 5". A sign alone is for a call."""
    groups, skill = clause.groups(), clause.one("test")
    ways = {1} if clause.has("raise", "gain") else set()
    ways |= {-1} if clause.has("lose") else set()
    verb = bool(ways) or clause.has("set", "is")
    figure = clause.one("percent") or (verb and clause.one("amount"))
    if len(groups) != 1 or skill not in SKILLS or not figure:
        return None
    if not clause.done("set", "is", "raise", "gain", "lose"):
        return None
    at = clause.place("percent", "amount") or 0
    lead, name = clause.before(at), TESTS[skill]
    if "by" in lead and clause.has("set") and figure.sign:
        ways.add(figure.sign)
    if ways and "to" not in lead:
        aimed = "to" in clause.before(clause.place("test") or 0) and not clause.has("raise")
        passing = aimed or any(PASSING & set(part.key) for part in clause.parts)
        if passing or len(ways | {figure.sign} - {0}) > 1:
            return None
        who, way = clause.who(groups[0]), ways.pop()
        shifts = [counting(figure, partial(_shifting, one, skill, way), one) for one in who]
        says = f"{doing(who, 'gain' if way > 0 else 'lose')} {figure.text}% in {name}."
        return Step(says, "number", shifts, who)
    if figure.sign or not figure.fixed or "by" in lead:
        return None
    who = clause.who(groups[0])
    if who[1:] and not clause.has("set"):
        offers = clause.reworded(f"set {clause.typed(clause.parts)}")
        raise Unclear(f"To make “{figure.text}%” the rating of them all, say “set”.", offers)
    sets = [make(SetSkill, subject=one.id, name=name, percent=figure.text) for one in who]
    return Step(f"Set {name} to {figure.text}% for {names(who)}.", "number", sets, who)


def _shifting(who: Member, skill: str, way: int, points: int) -> Action:
    def shift(play: Play) -> None:
        new = sheet.rating(play.find(Fighter, who.id), skill).percent + way * points
        run(make(SetSkill, subject=who.id, name=TESTS[skill], percent=max(0, new)), play)

    return shift
