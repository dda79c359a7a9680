"""Things that are carried: "give amos a silver locket", "finn hands jose the key"."""

import re
from dataclasses import replace
from functools import partial

from app.rules.bar.clause import FIGURES, VERBS, WHO, Clause, Line
from app.rules.bar.grammar.money import parties, payment, price_in
from app.rules.bar.nouns import MATERIALS, NOT_THINGS, THINGS
from app.rules.bar.parts import Part
from app.rules.bar.roster import Member
from app.rules.bar.steps import Action, Step, Unclear, doing, names, run, sum_of
from app.rules.bar.tokens import keys
from app.rules.bar.vocabulary import Vocabulary
from app.rules.core.entry import Highlight
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import capital, folded, listed, singular

HAVING = ("gain", "raise", "lose", "spend", "give", "take", "buy", "sell")
NUMBERS = ("value", "money", "step", "test", "condition", "unit", "harm", "heal", "full", "arrive")
LONGEST_NAME = 8  # parts
# These have too many other uses to make a thing of whatever follows them.
LOOSE = re.compile(r"(?:get|got|tak|took|find|found|grab|keep|win|won|earn|claim)")


def things(see: Lens, game: Vocabulary) -> dict[tuple[str, ...], str]:
    return {keys(thing.name): thing.name for thing in game.things(see)}


def _prepared(see: Lens, game: Vocabulary) -> set[str]:
    return {folded(thing.name) for thing in game.things(see) if thing.note == "Prepared"}


def with_whole_names(line: Line, parts: list[Part]) -> list[Part]:
    """A prepared thing's name is one part, so that a "Wolf pelt" is not given to the wolf."""
    verb = next((at for at, part in enumerate(parts) if part.any(*HAVING)), len(parts))
    parts = [
        replace(part, tags={"unknown": True}) if _is_a_namesake(part, parts[verb:at]) else part
        for at, part in enumerate(parts)
    ]
    known = line.see(_prepared, line.game) if parts[verb + 2 :] else ()
    for start in range(verb + 1, len(parts)) if known else ():
        for stop in range(min(len(parts), start + LONGEST_NAME), start + 1, -1):
            begins, ends = parts[start].start, parts[stop - 1].end
            if folded(name := line.text[begins:ends]) in known:
                whole = Part({"unknown": True}, begins, ends, keys(name))
                return with_whole_names(line, [*parts[:start], whole, *parts[stop:]])
    return parts


def _is_name(part: Part) -> bool:
    return part.any(*WHO) and "unknown" not in part


def _is_a_namesake(part: Part, before: list[Part]) -> bool:
    """Whether it is like the end of "a medical kit", at a table where somebody is called Kit."""
    if "who" not in part or part["who"].members[0].kind or "".join(part.key) not in THINGS:
        return False
    for word in reversed(before):
        if "article" in word:
            return True
        if word.any(*WHO, "why", "and", "amount", "money") or "".join(word.key) in THINGS:
            break
    return False


def _thing(parts: list[Part]) -> tuple[int, int] | None:
    """Where the thing's name starts and stops: after the verb and whoever follows it."""
    start = next((at for at, part in enumerate(parts) if part.any(*HAVING)), len(parts))
    while start < len(parts) and parts[start].any(*HAVING) and not parts[start].any("who"):
        start += 1
    rest = start + (start < len(parts) and parts[start].key == ("the",))
    if rest < len(parts) - 1 and parts[rest].any(*WHO) and parts[start - 1].any("give", "raise"):
        start = rest + 1
        while start < len(parts) - 1 and (
            parts[start].any("hand", "all")
            or (parts[start].any("and", "but") and _is_name(parts[start + 1]))
            or (parts[start - 1].any("and", "but") and _is_name(parts[start]))
        ):
            start += 1
    stop = len(parts)
    for at in range(start + 1, len(parts) - 1):
        later = (part for part in parts[at + 1 :] if "article" not in part)
        if parts[at].any("to", "from") and next(later, parts[at]).any(*WHO):
            stop = at
            break
    if stop == len(parts) and start == 1 and parts[0].any("give"):  # "give fire bottle lena"
        while stop > start + 1 and _is_name(parts[stop - 1]):
            stop -= 1
            if parts[stop - 1].any("and") and _is_name(parts[stop - 2]):
                stop -= 1
    while stop > start + 1 and parts[stop - 1].any("filler", "all", "raise", "lose"):
        stop -= 1
    return (start, stop) if start < stop else None


def read_item(clause: Clause) -> Step | None:
    parts = list(clause.parts)
    if each := parts[-1].key in (("each",), ("apiece",)) and "money" in parts[-2:][0]:
        parts.pop()
    each = each or [part.key for part in parts[-2:-1]] == [("at",)]  # "3 ropes at $2"
    price = price_in(parts)
    if (place := _thing(parts)) is None:
        return None
    words, frame = (
        parts[place[0] : place[1]],
        Clause(clause.line, parts[: place[0]] + parts[place[1] :]),
    )
    counted, count, bought = "article" in words[0], 1, clause.typed(words)
    if frame.has("buy") and words[2:] and _is_name(words[0]) and words[1].any("article", "amount"):
        raise Unclear(f"Buy it first, and then give it to “{clause.typed(words[:1])}”.")
    while words[1:] and "article" in words[0]:
        words = words[1:]
    if words[1:] and (amount := words[0].tags.get("amount")) and "feet" not in words[1]:
        if not amount.fixed or amount.sign or amount.text == "0":
            if _could_be_a_thing(words[1:]) and is_tangible(clause.typed(words[1:])):
                raise Unclear(f"Say how many with a plain number, not “{clause.typed(words[:1])}”.")
            return None
        if clause.typed(words[:1]).lower().endswith("pair"):
            counted = True
        else:
            counted, count, words = True, int(amount.text), words[1 + (words[1].key == ("of",)) :]
    if price and each:
        if not price.fixed:
            return None
        price = replace(price, text=str(int(price.text) * count))
    groups = frame.groups()
    if any(part.key[0].startswith(("eat", "suffer", "sustain")) for part in frame.left if part.key):
        return None
    if not words or not frame.done(*HAVING, "to", "from", "bag"):
        return None
    name = clause.typed(words).strip('"“”')
    known = clause.see(things, clause.game)
    spellings = (name, singular(name), f"the {name}")
    listed_as = next(filter(None, map(known.get, map(keys, spellings))), None)
    listed_as = listed_as or (capital(name) if clause.game.is_ammunition(name) else None)
    if not listed_as and not _could_be_a_thing(words):
        if not (price and frame.has("buy") and len(groups) == 1 and not words[1:]):
            return None
        if singular(name.lower()) in NOT_THINGS:  # a drink
            return payment(frame.who(groups[0]), [], price, f"for {bought}")
        if words[0].any(*WHO, *FIGURES, "value", "heal", "filler"):
            return None
    if not groups:
        if not frame.has("give") or price:
            return None
        raise clause.ask_who(f"give {{}} {count if count > 1 else 'the'} {name}")
    tags = frozenset(tag for part in frame.left for tag in part.tags)
    trade = {"gain"} if "buy" in tags else {"lose"} if "sell" in tags else set()
    sides = parties(frame, groups, tags | trade)
    if sides is None or (price and not trade) or (trade and groups[1:]):
        return None
    givers, takers = (frame.who(side) if side else [] for side in sides)
    if givers:
        step = _parted(clause, givers, takers, name, count)
    elif not (listed_as or trade or is_tangible(name) or _is_handed(frame, words, counted)):
        offer = f"give {frame.typed(groups[0].parts)} {count if count > 1 else 'a'} {name}"
        raise Unclear(f"Is “{name}” something to carry?", clause.reworded(offer))
    else:
        name = listed_as or capital(singular(name) if count > 1 else name)
        step = _got(clause, takers, name, count, "buy" in tags and not price)
    if price is None:
        return step
    paid = payment(takers, givers, price)
    goods = step.actions if givers else [partial(_bought, one, name) for one in step.actions]
    says = f"{step.says[:-1]} for {sum_of(price)}."
    return Step(says, "item", [*goods, *paid.actions], step.who)


def _bought(getting: Action, name: str, play: Play) -> None:
    """What is paid for is no loot."""
    run(getting, play)
    play.results[0].highlights = (Highlight("purchase", name),)


def is_tangible(name: str) -> bool:
    first, *more = (keys(side) for side in name.lower().split(" of "))
    heads = {form for side in (first, *more) for form in (side[-1], singular(side[-1]))}
    return bool(heads & THINGS or set(first[:-1]) & MATERIALS)


def _is_handed(frame: Clause, words: list[Part], counted: bool) -> bool:
    """Whether the verb leaves no doubt that these words are a thing."""
    verbs = [part for part in frame.left if part.any(*HAVING)]
    if frame.has("bag") or not verbs:
        return frame.has("bag")
    # The verb may be an earlier clause's, as in "give 2 xp to amos and gideon".
    borrowed = frame.line.text[: words[0].start].rstrip().lower().endswith((" and", ","))
    loose = all(LOOSE.match(verb.key[0]) for verb in verbs if verb.key)
    return not loose and (counted or not borrowed)


def _is_why(part: Part) -> bool:
    return "why" in part and part.key != ("of",)


def _could_be_a_thing(words: list[Part]) -> bool:
    if any(
        part.any("and", "hedge", "money", "step", "fraction", "loss", "percent") for part in words
    ):
        return False
    if any(part.any("amount") for part in words[1:]) or any(_is_why(p) for p in words):
        return False
    head = words[-1]
    noun = "".join(head.key[-1:])
    if {noun, singular(noun)} & THINGS and "value" not in head and not _is_name(head):
        return True  # "a club" is no blow
    if head.any(*NUMBERS, *VERBS, "amount", "filler", "pronoun", "check") and "unknown" not in head:
        return False
    scored = any(part.any("value", "harm") for part in words[:1]) and not words[2:]
    return not (scored or _is_name(head) or {noun, singular(noun)} & NOT_THINGS)


def _many(name: str, count: int) -> str:
    return name if count == 1 else f"{name} × {count}"


def _got(clause: Clause, who: list[Member], name: str, count: int, bought: bool) -> Step:
    game = clause.game
    if foes := [one for one in who if one.kind]:
        raise Refusal(f"Only characters keep a list of gear, and {foes[0].name} is a foe.")
    if not bought:
        actions = [game.add_item(clause.see, one, name, count) for one in who]
        return Step(f"{doing(who, 'get')} {_many(name, count)}.", "item", actions, who)
    purchases = [purchase for one in who if (purchase := game.buy(one, name, count))]
    if not purchases:
        raise Refusal(f"The store has no price for “{name}”. Add one, as in “for $2”.")
    return Step(f"{doing(who, 'buy')} {_many(name, count)}.", "item", purchases, who)


def _parted(clause: Clause, who: list[Member], to: list[Member], name: str, count: int) -> Step:
    if to[1:]:
        raise Refusal("Hand it to one of them at a time.")
    actions: list[Action] = []
    for one in who:
        held = _held(clause, one, name)
        actions.append(clause.game.move_item(clause.see, one, held, count, to[0] if to else None))
    verb = f"{doing(who, 'give')} {names(to)}" if to else f"{doing(who, 'part')} with"
    return Step(f"{verb} {_many(held, count)}.", "item", actions, who + to)


def _held(clause: Clause, who: Member, name: str) -> str:
    """The one thing on their sheet that has this name, or else these words in its name."""

    def stems(text: str) -> set[str]:
        return {singular(word) for word in keys(text)}

    carried = list(dict.fromkeys(clause.game.carried(clause.see, who)))
    fits = [held for held in carried if stems(held) == stems(name)]
    fits = fits or [held for held in carried if stems(held) >= stems(name)]
    if not fits:
        raise Refusal(f"{who.name} has no “{name}”.")
    if fits[1:]:
        lines = (clause.line.text.replace(name, held) for held in fits)
        raise Unclear(f"“{name}” could be {listed(fits, 'or')}.", lines)
    return fits[0]
