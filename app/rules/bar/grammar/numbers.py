"""Hit points and every other number: "wolf takes 4", "2 xp everyone", "set amos's luck to 9"."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from app.rules.bar.clause import VERBS, Clause, Group
from app.rules.bar.nouns import THINGS
from app.rules.bar.parts import Amount, Part
from app.rules.bar.readings import Sort
from app.rules.bar.roster import Member
from app.rules.bar.steps import Action, Step, Unclear, counting, doing, make, names, run
from app.rules.bar.tokens import sign_before
from app.rules.bar.vocabulary import Value, Vocabulary
from app.rules.common.pieces import Actor
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import signed, singular

IDLE = (*VERBS, "is", "to", "from", "apply", "pronoun")
LONGEST_CAUSE = 60


def counted_things(parts: list[Part]) -> list[Part]:
    """The verbs that are nouns here: "2 clubs" club nobody, and "3 bandages" heal nobody."""
    return [
        thing
        for count, thing in pairwise(parts)
        if "amount" in count and thing.any("attack", "heal")
        if singular("".join(thing.key)) in THINGS
    ]


def _hands_over_things(clause: Clause) -> bool:
    handing = clause.has("give", "lose", "sell", "gain", "spend")
    return any(handing or "heal" in thing for thing in counted_things(clause.parts))


def read_number(clause: Clause) -> Step | None:
    if _hands_over_things(clause):
        return None
    if _is_two_deeds(clause.parts):
        return None
    if any("amount" in one and word.key == ("minus",) for one, word in pairwise(clause.parts)):
        return None  # "4 minus armour"
    groups, amount = clause.groups(), clause.one("amount")
    value: Value | None = clause.one("value")
    how = frozenset(tag for part in clause.left for tag in part.tags)
    full = clause.take("full")
    hp = clause.game.values["hp"]
    if value and value.key.startswith("max_") and amount is None:  # "heal amos to full hp"
        value, full = clause.game.values.get(value.key[4:]), clause.parts
    wounding = (value or hp) is hp
    clause.take("subdual" if wounding else "permanent")
    if how & {"harm", "take", "attack", "lose"}:
        clause.take("kind of harm")
    if not clause.done(*IDLE) or "kill" in how:
        return None
    whole = "heal" in how or ("all" in clause.tags and "raise" in how)
    if whole and amount is None and value and not value.one and "one" not in how:
        full = clause.parts
    if full:
        if amount or how & {"lose", "harm", "attack", "take", "spend"}:
            return None
        who = _target(clause, groups, how | {"heal"})
        return _filled(clause.game, who, value or hp) if who else None
    if amount is None and value and (value.one or "one" in how or "point" in _words(clause)):
        named = clause.parts[clause.place("value") or 0]
        amount, how = Amount("1", sign_before(clause.line.text, named.start)), how - {"is"}
    if amount is None:
        return None
    if value is None and not how & {"harm", "attack", "heal", "take", "lose"}:
        aimed = amount.sign or any("to" in group.lead for group in groups)
        if _counts_foes(clause, amount) or not (amount.fixed or aimed):
            return None
    said = _words(clause)
    if said & {"attack", "attacks", "atk"} and not (value or "for" in said or "harm" in how):
        return None  # the number in "the wolf attacks amos 15" may be its roll
    way = _way(clause, groups, amount, value, how)
    if not groups:
        if value and value.key == "xp" and way == 1 and clause.line.roster.posse:
            return _shifted(
                clause.game, clause.sharing(clause.line.roster.posse), value, amount, 1, how
            )
        if way is None or not (value or how & set(VERBS)) or not amount.fixed:
            return None
        raise clause.ask_who(f"{{}} {clause.typed(clause.parts)}")
    if value and value.one and way == 1 and len(groups) == 2 and "give" in how:
        return _passed(clause, groups, value, amount)
    who = _target(clause, groups, how)
    if who is None:
        return None
    if way is None:
        whom, what = clause.typed(groups[-1].parts), f"{amount.text} {(value or hp).label}"
        new = f"set {whom} to {'-' * (amount.sign < 0)}{what}"
        shifts = (f"{whom} loses {what}", f"{whom} gains {what}")
        ways = (*(reversed(shifts) if amount.sign > 0 else shifts), new)
        raise Unclear(
            "Say whether that is a loss, a gain or the new number.", clause.reworded(*ways)
        )
    if value and value.awarded and not value.one and way == 1:
        who = clause.sharing(who)
    if way:
        return _shifted(
            clause.game, who, value or hp, amount, way, how, _cause(clause, groups, who)
        )
    return _set(clause, who, value or hp, amount, how)


def _is_two_deeds(parts: list[Part]) -> bool:
    """In "takes 2 and gets a hex", the 2 is not a number of Hexes."""
    for at in (at for at, part in enumerate(parts) if "and" in part):
        left, right = (
            {tag for part in side for tag in part.tags} for side in (parts[:at], parts[at:])
        )
        if "amount" in left and "value" in right:
            return True
        if left & {"amount", "value"} and right & {"amount", "value"} and right & set(VERBS):
            return True
    return False


def _cause(clause: Clause, groups: list[Group], victims: Sequence[Member]) -> str | None:
    """What a headstone would say: "Killed by a falling beam", "Died in the fire"."""
    lead, _, rest = clause.reason.rstrip(").").partition(" ")
    if lead.lower() in ("from", "by"):
        return f"Killed by {rest}"[:LONGEST_CAUSE]
    if lead.lower() in ("of", "in", "at", "under", "during", "while", "after"):
        return f"Died {lead} {rest}"[:LONGEST_CAUSE]
    named = (part["who"].members for group in groups for part in group.parts if "who" in part)
    others = [one for found in named if not found[1:] for one in found if one not in victims]
    if len(groups) == 2 and len(others) == 1 and not others[0].hidden:
        return f"Killed by {others[0].name}"[:LONGEST_CAUSE]
    return None


def _counts_foes(clause: Clause, amount: Amount) -> bool:
    """Whether the number is how many there are, as in "+2 zombies" or "two more bandits"."""
    after = [
        part for part in clause.parts[(clause.place("amount") or 0) + 1 :] if "more" not in part
    ]
    named = after[0].tags.get("who") if after else None
    return bool(named and named.members[0].kind and (amount.sign >= 0 or named.group))


def _words(clause: Clause) -> set[str]:
    return {word for part in clause.parts for word in part.key}


def _way(
    clause: Clause, groups: list[Group], amount: Amount, value: Value | None, how: frozenset[str]
) -> int | None:
    """1 for a gain, -1 for a loss, 0 to set the number, and None if the line does not say."""
    at, verbs = clause.place("amount"), how & set(VERBS)
    lead = clause.before(at or 0)
    value_first = value is not None and at is not None and (clause.place("value") or 0) < at
    laid_on = value is None and any(group.lead.key == ("on",) for group in groups)
    stated = "to" in lead or lead.key == ("at",)
    if value and verbs == {"set"} and not stated:
        if "by" in lead:  # "change amos's luck by -2"
            return amount.sign or None
        if amount.sign > 0 and not value.signed:
            return None
    if stated or (verbs == {"set"} and not laid_on):
        return 0 if value or verbs & {"heal", "lose"} else None
    if not verbs and value and value.signed and (value_first or "is" in how):
        if "is" in how or not amount.sign:
            return 0
        if not value.suffered:
            return None  # a save is written with its sign, so "will +2" could be either
        # A pool has no plus. "kessa stress -8" sets it, but for everyone that is seldom meant.
        return 1 if amount.sign > 0 else None if groups and groups[0].everyone else 0
    if "take" in verbs and amount.sign > 0 and value is None:
        return None
    subject = bool(groups) and groups[0].at < (clause.place("take", "give") or 0)
    suffered = value is None or value.key == "hp" or value.suffered
    ways = {amount.sign} - {0}
    if "heal" in verbs:
        ways.add(1)
    elif verbs & {"harm", "attack"}:
        ways.add(1 if verbs & {"lose"} and not value else -1)  # "remove 3 damage" is unclear
        ways.add(-1)
    elif "raise" in verbs and not amount.sign:
        ways.add(1)
    if verbs & {"lose", "spend"}:
        ways.add(-1)
    if "take" in verbs and not amount.sign and "heal" not in verbs:
        gift = subject and value is not None and value.awarded
        if gift or (subject and suffered) or any("from" in group.lead for group in groups):
            ways.add(1 if gift else -1)
    if value is None and not verbs & {"harm", "attack", "heal", "take", "lose"}:
        if "kind of harm" in how or "subdual" in how:
            return -1
        onto = groups and ("to" in groups[0].lead or groups[0].lead.key == ("on",))
        if verbs <= {"set"} and not amount.sign and onto and amount.fixed:
            return -1  # "5 to amos"
        return amount.sign or None if not verbs else None
    if not ways and value and verbs & {"gain", "give"}:
        return -1 if "give" in verbs and subject and len(groups) == 1 else 1
    if not ways and value and not verbs:
        owned = (
            bool(groups) and not groups[0].everyone and groups[0].at < (clause.place("value") or 0)
        )
        if "is" in how or (value_first and (owned or not value.awarded)):
            return 0
        return 1 if value.awarded else None
    return ways.pop() if len(ways) == 1 else None


def _target(clause: Clause, groups: list[Group], how: frozenset[str]) -> list[Member] | None:
    """Whom it befalls: Amos in "the wolf bites amos" and in "amos is hit by the wolf"."""
    verb = clause.place("harm", "attack", "heal")
    if len(groups) == 1:
        acting = "attack" in how and groups[0].at < (clause.place("attack") or 0)
        return None if acting or "by" in groups[0].lead else clause.who(groups[0])
    if len(groups) != 2 or "and" in groups[1].lead:
        return None
    if groups[1].lead.any("by", "from"):
        return clause.who(groups[0]) if how & {"harm", "take", "heal", "lose"} else None
    acts = verb is not None and groups[0].at < verb and not how & {"take", "gain"}
    return clause.who(groups[1]) if acts or "give" in how else None


def _shifted(
    game: Vocabulary,
    who: Sequence[Member],
    value: Value,
    amount: Amount,
    way: int,
    how: frozenset[str],
    cause: str | None = None,
) -> Step:
    if amount.text == "0":
        raise Refusal("The amount must be 1 or more.")
    apart = ", rolled for each" if who[1:] and not amount.fixed else ""
    if value.key == "hp" and way < 0:
        says = f"{doing(who, 'take')} {amount.text}{' subdual' * ('subdual' in how)} damage{apart}."
        return Step(says, "harm", [game.wound(one, amount, how, cause) for one in who], who)
    if value.key == "hp":
        heals = [make(game.heal, subject=one.id, amount=amount.text) for one in who]
        return Step(f"{doing(who, 'heal')} {amount.text}{apart}.", "healing", heals, who)

    def shift(one: Member, points: int) -> Action:
        return game.shift(one, value, way * points, how)

    actions = [counting(amount, partial(shift, one), one) for one in who]
    if way > 0 and amount.fixed and (together := game.award(who, value, int(amount.text))):
        actions = [together]
    verb = "gain" if way > 0 else "spend" if "spend" in how else "lose"
    label = value.one if value.one and amount.text == "1" else value.label
    lasting = " for good" * ("permanent" in how)
    sort: Sort = "xp" if value.key == "xp" else "number"
    return Step(f"{doing(who, verb)} {amount.text} {label}{lasting}{apart}.", sort, actions, who)


def _passed(clause: Clause, groups: list[Group], value: Value, amount: Amount) -> Step | None:
    givers, takers = map(clause.who, groups)
    if givers[1:] or takers[1:] or not amount.fixed or "and" in groups[1].lead:
        return None
    shift, points = clause.game.shift, int(amount.text)
    spent = shift(givers[0], value, -points, frozenset({"spend"}))
    label = value.one if points == 1 else value.label
    says = f"{names(givers)} gives {names(takers)} {points} {label}."
    got = shift(takers[0], value, points, frozenset())
    return Step(says, "number", [spent, got], givers + takers)


def _set(
    clause: Clause, who: list[Member], value: Value, amount: Amount, how: frozenset[str]
) -> Step | None:
    if not amount.fixed:
        return None
    number = int(amount.text) * (amount.sign or 1)
    shown = signed(number) if amount.sign else number
    actions = [clause.game.setting(one, value.key, number) for one in who]
    no_roll = " No check is called." * ("test" in clause.tags and not how & set(VERBS))
    return Step(f"Set {value.label} to {shown} for {names(who)}.{no_roll}", "number", actions, who)


def _filled(game: Vocabulary, who: list[Member], value: Value) -> Step:
    def fill(one: Member, play: Play) -> None:
        sheet = play.find(Actor, one.id)
        now, most = (game.number(play, sheet, key) for key in (value.key, f"max_{value.key}"))
        if now is None or most is None:
            raise Refusal(f"{one.name} has no full {value.label} to go back to. Give a number.")
        # A foe's number is set, since the amount of its healing would tell players what it had.
        if value.key == "hp" and now < most and not one.kind:
            run(make(game.heal, subject=one.id, amount=most - now), play)
        elif now == most:
            play.begin(f"{one.called} has full {value.label} already", secret=bool(one.kind))
        else:
            run(game.setting(one, value.key, most), play)

    says = f"{names(who)}: back to full {value.label}."
    return Step(
        says, "healing", [game.filling(one, value) or partial(fill, one) for one in who], who
    )


def read_death(clause: Clause) -> Step | None:
    """For example "kill the wolf", "bandit 2 is dead", "amos kills the wolf"."""
    groups, verb = clause.groups(), clause.place("kill")
    if verb is None or not groups or groups[2:] or not clause.done("kill", "gain", "is"):
        return None
    if groups[1:] and not (groups[0].at < verb < groups[1].at and "and" not in groups[1].lead):
        return None
    if not groups[1:] and groups[0].at < verb and clause.parts[verb].key[0] in ("kills", "slays"):
        return None
    who = clause.who(groups[0] if "by" in groups[-1].lead else groups[-1])

    def kill(one: Member, play: Play) -> None:
        sheet = play.find(Actor, one.id)
        if not sheet.alive:
            raise Refusal(f"{one.name} is past that already.")
        play.begin(f"{sheet.called} is dead", sheet)
        clause.game.kill(play, sheet, _cause(clause, groups, who) or "Killed")

    return Step(f"{doing(who, 'die')}.", "harm", [partial(kill, one) for one in who], who)
