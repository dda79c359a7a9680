"""People and players: "meet tansy", "draw on lem", "bandit 2 yields", "bob sits out"."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from app.rules.adventures.shelf import shelf
from app.rules.bar.clause import Clause
from app.rules.bar.english import phrases
from app.rules.bar.grammar.money import price_in
from app.rules.bar.parts import Part
from app.rules.bar.roster import Key, Member, persons
from app.rules.bar.steps import Step, Unclear, make, names, sum_of
from app.rules.bar.tokens import keys
from app.rules.core.state import Seat
from app.rules.core.words import listed
from app.rules.people.model import Attitude

# Each has a command's type, its fields, what is said of it, and its wordings. X is the name.
Wording = tuple[str, dict[str, Any], str, str]
MOODS = {
    Attitude.FRIENDLY: "warm grateful helpful", Attitude.CIVIL: "polite neutral calm",
    Attitude.WARY: "suspicious nervous", Attitude.COLD: "unfriendly offended",
    Attitude.HOSTILE: "angry furious mad",
}  # fmt: skip
FEELING = ("X {}", "X is {}", "X is now {}", "X turns {}", "X becomes {}", "X gets {}", "make X {}")
PERSONS: tuple[Wording, ...] = (
    ("bring_person", {}, "Meet {}.",
     "meet X, posse meets X, they meet X, introduce X, bring in X, X arrives, X enters, X appears, "
     "X is here, X comes in, X walks in, X shows up"),
    ("change_person", {"here": False}, "{} leaves.", "X leaves, X goes, X walks out, X is gone"),
    ("change_person", {"dead": True}, "{} dies.", "X dies, X is dead, kill X"),
    ("draw_on", {}, "{} becomes a foe.", "draw on X, X draws, X attacks, fight X"),
    ("hire", {}, "Hire {}.", "hire X, posse hires X, they hire X, X is hired"),
    ("dismiss", {}, "Let {} go.", "dismiss X, fire X, X quits"),
    *(
        ("change_person", {"attitude": mood}, f"{{}} is {mood}.",
         ", ".join(way.format(word) for way in FEELING for word in (mood, *MOODS[mood].split())))
        for mood in Attitude
    ),
)  # fmt: skip
PLAYERS: tuple[Wording, ...] = (
    ("sit_out", {"away": True}, "{} sits out.",
     "X sits out, X is sitting out, sit X out, sit out X, X is away, X is absent, "
     "X is out tonight, X sits out tonight"),
    ("sit_out", {"away": False}, "{} is dealt back in.",
     "deal X in, deal in X, deal X back in, X is back, X sits in"),
)  # fmt: skip
STRANGER = "somebody new, someone new, new person, new npc, stranger, random npc, roll npc"


def _words(parts: Sequence[Part]) -> Key:
    return tuple(word for part in parts for word in part.key if word not in ("the", "a", "please"))


def _fitting(words: Key, wordings: Sequence[Wording]) -> tuple[Wording, set[str]] | None:
    """The longest wording that fits, and the words in the place of its X."""
    fits = []
    for wording in wordings:
        for phrase in phrases(wording[3]):
            before, after = (tuple(side.split()) for side in phrase.split("X"))
            end = len(words) - len(after)
            if len(before) < end and (words[: len(before)], words[end:]) == (before, after):
                fits.append((wording, set(words[len(before) : end])))
    return min(fits, key=lambda fit: len(fit[1]), default=None)


def _only(words: set[str], among: dict[str, str]) -> str | None:
    fits = [key for key, name in among.items() if words <= set(keys(name))]
    if fits[1:]:
        raise Unclear(f"That could be {listed([among[key] for key in fits[:5]], 'or')}.")
    return next(iter(fits), None)


def person_in(clause: Clause) -> Member | None:
    """The person whom all that is left of it names, unless it names a fighter."""
    words, here = set(_words(clause.left)), clause.see(persons)
    fighters = any("who" in part and "unknown" not in part for part in clause.left)
    key = _only(words, here) if words and not fighters else None
    return Member(key, here[key], here[key], alive=True) if key else None


def read_person(clause: Clause) -> Step | None:
    parts, kinds = list(clause.parts), clause.game.company
    if [part.key for part in parts[-2:]] in ([("a",), ("day",)], [("per",), ("day",)]):
        del parts[-2:]
    wage = price_in(parts)
    words = _words(parts)
    if not wage and " ".join(words) in phrases(STRANGER):
        return Step("Roll somebody new.", "other", [make(kinds["somebody_new"])])
    if not (fit := _fitting(words, PERSONS)):
        return None
    (kind, fields, says, _), name = fit
    fighters = any("who" in part and "unknown" not in part for part in parts)
    if (wage and (kind != "hire" or not wage.fixed)) or (fighters and kind != "dismiss"):
        return None
    if wage:
        fields, says = {"wage": Decimal(wage.text) / 100}, f"{says[:-1]} for {sum_of(wage)} a day."
    here = clause.see(persons)
    if key := _only(name, here):
        who = Member(key, here[key], here[key], alive=True)
        return Step(
            says.format(who.name), "other", [make(kinds[kind], person=key, **fields)], [who]
        )
    prepared = {key: one.name for key, one in clause.see(shelf).nearest("people").items()}
    if kind == "bring_person" and (key := _only(name, prepared)):
        return Step(says.format(prepared[key]), "other", [make(kinds[kind], prepared=key)])
    return None


def read_yielding(clause: Clause) -> Step | None:
    groups = clause.groups()
    if len(groups) != 1 or not clause.take("yield") or not clause.done():
        return None
    who = clause.who(groups[0])
    if not all(one.kind for one in who):
        return None
    yields = [make(clause.game.company["foe_yields"], subject=one.id) for one in who]
    return Step(f"{names(who)}: out of the fight, to be talked to.", "fight", yields, who)


def read_seat(clause: Clause) -> Step | None:
    if not (fit := _fitting(_words(clause.parts), PLAYERS)):
        return None
    (kind, fields, says, _), name = fit
    seats = clause.see.all(Seat)
    players = {seat.id: seat.name for seat in seats if not seat.gone and not seat.judge}
    if not (key := _only(name, players)):
        return None
    hand = [who for who in clause.line.roster.members if who.player == players[key]]
    command = make(clause.game.company[kind], seat=key, **fields)
    return Step(says.format(players[key]), "other", [command], hand)
