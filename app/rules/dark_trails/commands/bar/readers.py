"""Steps on the dice chain, cover, distance, falls, morale and clocks."""

import re

from app.rules.bar.clause import Clause
from app.rules.bar.grammar.charts import read_chart
from app.rules.bar.steps import Step, Unclear, make, names
from app.rules.bar.tokens import AMOUNT, keys
from app.rules.core.lens import Lens
from app.rules.core.words import capital, signed
from app.rules.dark_trails.commands.combat.morale import Morale
from app.rules.dark_trails.commands.combat.moving import SetDistance
from app.rules.dark_trails.commands.judge.afflictions import AddCondition
from app.rules.dark_trails.commands.judge.clocks import AddClock, MoveClock
from app.rules.dark_trails.commands.judge.editing import Describe
from app.rules.dark_trails.commands.judge.hazards import TakeAFall
from app.rules.dark_trails.model.trackers import Clock

WORDS = (
    ("cover", "none", "no cover, in the open, out of cover, leaves cover, loses cover"),
    *(("cover", kind, f"{kind} cover, in {kind} cover") for kind in ("partial", "half", "full")),
    ("distance", True, "distance, range, apart, away, sides, they, close, closes, out"),
    ("next roll", True, "next roll, next check, next action, bonus, penalty, die, step"),
    ("next roll", True, "to hit, to attack, next attack, next shot"),
    ("morale", True, "morale"),
    ("tumble", True, "fall/s, fell, drop/s, plummet/s"),
)  # fmt: skip
GIVING = ("gain", "give", "take", "is", "set", "raise")
LENGTH = rf"(?P<size>{AMOUNT})(?: (?:(?P<pace>round|hour|day)|segment|step|tick)s?)?"
NEW_CLOCK = (
    rf"(?P<name>.+): ?{LENGTH}",
    rf"(?:(?:start|add|new|set) )?(?:a )?(?:clock|timer|countdown) (?:called |for )?(?:the )?"
    rf"(?P<name>\D+?),? (?:of |at |for )?{LENGTH}",
    rf"(?:start|add|new|set) (?:an? )?{LENGTH}[ -](?:clock|timer|countdown) (?:called |for )?"
    r"(?:the )?(?P<name>.+)",
)


def read_edge(clause: Clause) -> Step | None:
    """A step or a bonus on the next roll, or cover."""
    groups, step, cover = clause.groups(), clause.one("step"), clause.one("cover")
    bonus = clause.one("amount") if clause.has("next roll") else None
    given = [one for one in (step, cover, bonus) if one]
    if len(groups) != 1 or len(given) != 1 or not clause.done(*GIVING, "next roll", "behind"):
        return None
    who = clause.who(groups[0])
    if cover:
        shelters = [make(Describe, subject=one.id, cover=cover) for one in who]
        return Step(
            f"{names(who)}: {cover.replace('none', 'no')} cover.", "condition", shelters, who
        )
    if bonus and not (bonus.fixed and bonus.sign):
        return None
    points = int(bonus.text) * bonus.sign if bonus else 0
    name, fields = step or signed(points), {"steps": step[:-1]} if step else {"bonus": points}
    edges = [make(AddCondition, subject=one.id, name=name, until="used", **fields) for one in who]
    return Step(f"{names(who)}: {name} on the next roll.", "condition", edges, who)


def read_feet(clause: Clause) -> Step | None:
    groups, feet, length = clause.groups(), clause.one("feet"), clause.one("amount")
    if not feet or not length or not length.fixed or length.sign:
        return None
    if len(groups) == 1 and clause.take("tumble") and clause.done("lose"):
        who = clause.who(groups[0])
        fall = make(TakeAFall, subjects=[one.id for one in who], feet=length.text)
        return Step(f"{names(who)}: a fall of {length.text} ft.", "harm", [fall], who)
    if groups or not clause.done("distance", "set", "is"):
        return None
    if "to" not in clause.tags and any(p.key in (("close",), ("closes",)) for p in clause.parts):
        raise Unclear(f"Say how far apart they “close” to, as in “close to {length.text} ft”.")
    distance = make(SetDistance, feet=length.text)
    return Step(f"Set the sides {length.text} ft apart.", "fight", [distance])


def read_morale(clause: Clause) -> Step | None:
    groups = clause.groups()
    if not clause.take("morale") or groups[1:] or not clause.done("check"):
        return None
    who = clause.who(groups[0]) if groups else clause.line.roster.foes
    gangs = {one.kind: one for one in who if one.kind}
    if not gangs or (not groups and len(gangs) > 1):
        return None
    checks = [make(Morale, subject=one.id) for one in gangs.values()]
    return Step(f"Roll morale for {names(who)}.", "check", checks, who)


def _clocks(see: Lens) -> dict[tuple[str, ...], tuple[str, str]]:
    return {_bare(clock.name): (clock.id, clock.name) for clock in see.all(Clock)}


def _bare(name: str) -> tuple[str, ...]:
    return tuple(word for word in keys(name) if word not in ("the", "clock", "by"))


def read_clock(clause: Clause) -> Step | None:
    text = clause.typed(clause.parts)
    for pattern in NEW_CLOCK:
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            head = [part for part in clause.parts if part.end <= found.end("name")]
            about = any(part.any("who", "everyone", "value", "test", "harm") for part in head[-1:])
            if pattern is NEW_CLOCK[0] and (about or not head or "unknown" not in clause.tags):
                return None  # "amos: 4" and "damage: 5" name no clock
            name, pace = capital(found["name"]), found["pace"] and f"{found['pace'].lower()}s"
            clock = make(AddClock, name=name, size=found["size"], pace=pace)
            says = f"Start the clock “{name}”, of {found['size']} {pace or 'steps'}."
            return Step(says, "time", [clock])
    moved = re.fullmatch(r"(?i)(tick |advance )?(\D+?)(?: ([+-]?\d+))?", text)
    if not moved or not (moved[1] or (moved[3] or " ")[0] in "+-"):
        return None
    if not (known := clause.see(_clocks).get(_bare(moved[2]))):
        return None
    move = make(MoveClock, clock=known[0], steps=moved[3] or 1)
    return Step(f"Move the clock “{known[1]}” by {moved[3] or 1}.", "time", [move])


READERS = (read_clock, read_chart, read_edge, read_feet, read_morale)
