"""Foes coming and going: "3 bandits", "a grizzly appears, ac 14 hp 32", "the wolf runs off"."""

import re

from app.rules.adventures.shelf import shelf
from app.rules.bar.clause import FIGURES, VERBS, Clause
from app.rules.bar.grammar.items import is_tangible, things
from app.rules.bar.nouns import CREATURE_ENDINGS, CREATURES, NOT_THINGS, PEACEABLE
from app.rules.bar.parts import Amount, Part, parts_of
from app.rules.bar.steps import Step, Unclear, counting, make, names
from app.rules.bar.tokens import MARKS, keys
from app.rules.bar.vocabulary import NewFoes
from app.rules.core.command import Command
from app.rules.core.lens import Lens
from app.rules.core.refusal import Refusal
from app.rules.core.words import an, capital, plural, singular

# These bring a creature, but as often something else.
LOOSE = (("bring",), ("create",), ("place",))
# Left in a foe's name, these are a number that was mistyped.
SLIP = re.compile(r"(?i) (?:(?:ac|hp|hd|armou?r|dex|dodge|init)(?![a-z])|[+-]\d|\d*d\d|\d+%).*")
NO_NAME = (
    *VERBS, "value", "unit", "money", "coin", "amount", "everyone", "posse", "all", "check",
    "hedge", "and", "is", "to", "flee", "feet", "pronoun", "why", "dc", "percent", "fraction",
)  # fmt: skip


def read_foes(clause: Clause) -> Step | None:
    parts, line = clause.parts, clause.line
    at = 0
    while at < len(parts) - 1 and parts[at].any("summon", "arrive", "filler", "and"):
        if "one" in parts[at] and "summon" not in parts[at + 1]:
            break
        at += 1
    if at and keys(clause.typed(parts[at - 1 :])) in clause.see(_bestiary):
        at -= 1  # "The Cider Beast"
    lead, counted = parts[:at], parts[at].any("amount", "one")
    count: Amount = parts[at].tags.get("amount", Amount("1"))
    figured = count.fixed and counted and "amount" in parts[at]
    more = count.sign > 0 or "more" in parts[at]
    at += counted
    while at < len(parts) - 1 and (parts[at].any("more") or parts[at].key in (("of",), ("new",))):
        more, at = more or "more" in parts[at], at + 1
    if at >= len(parts) or count.sign < 0 or _changes_a_number(parts):
        return None
    end = parts[-1].end + line.text[parts[-1].end :].startswith(")")
    numbers, text = clause.game.foe_numbers(line.text[parts[at].start : end].translate(MARKS))
    name, verb, unread = _name(clause, text)
    if not name:
        return None
    words = parts_of(SLIP.sub("", name), clause.line.lexicon, line.roster)
    name = capital(singular(name) if count.text != "1" else name)
    key, kept = clause.see(_bestiary).get(keys(name), (None, None))
    if [part.key for part in lead[-1:]] == [("the",)] and not kept:  # it may be part of the name
        key, kept = clause.see(_bestiary).get(keys(f"the {name}"), (None, None))
        name, lead = (kept, lead[:-1]) if kept else (name, lead)
    like = [who for who in line.roster.members if who.kind and keys(who.kind) == keys(name)]
    listed = bool(kept or like)
    name = kept if kept and not numbers else name
    if not listed and not _could_be_a_name(words):
        return None
    stems = [singular(word) for word in keys(name.partition(" of ")[0])]
    creature = listed or stems[-1] in CREATURES or stems[-1].endswith(CREATURE_ENDINGS)
    the = any(part.key == ("the",) for part in lead)
    summoned = any("summon" in part for part in lead)
    arrives = bool(verb) or any("arrive" in part for part in lead)
    alone = bool(kept) and not lead and not counted
    plainly = bool(kept) and counted and not lead and not verb  # "a dog"
    if not (
        summoned or arrives or figured or alone or plainly or (count.fixed and (more or numbers))
    ):
        return None
    if like and not more and not summoned and (verb == "approach" or clause.has("attack", "spend")):
        return None  # "2 bandits attack" may be about those who are here
    if unread and "why" in parts_of(unread, clause.line.lexicon, line.roster)[0]:
        return None
    if unread := unread or "".join(SLIP.findall(name)).strip():
        foe = creature or any(stem in CREATURES for stem in stems) or numbers
        if foe and (counted or summoned or numbers) and not the:
            raise Refusal(f"Could not read “{unread}”. {clause.game.hint}")
        return None
    if not counted and (singular(name) != name and not listed):
        raise Refusal(f"Say how many, as in “3 {name.lower()}”.")
    if the and not counted and like and not summoned:
        return None  # "the wolf appears" is about one that is here
    sure = clause.reworded(f"add {count.text} {clause.line.text[parts[at].start : end]}")
    stats = [key for key, number in numbers.items() if number is not True]
    block = bool(stats[1:]) and any(key in stats for key in ("hp", "hit_dice"))
    if not (counted or summoned or arrives):
        # "wyatt hp 5" is about somebody who is not here, and "wolf" is the start of a line.
        common = stems[0] in CREATURES and not stems[1:] and not numbers
        if like or common or not (block or (kept and not stats)):
            raise Unclear(f"Is that a new foe? Say “add {an(name.lower())}”.", sure)
    if not (summoned or numbers or more or figured or plainly) and (the or stems[-1] in PEACEABLE):
        raise Unclear(f"Is that a foe? Say “add {an(name.lower())}”.", sure)
    if not creature and not block and not (stats and (summoned or arrives or figured)):
        if keys(name) in clause.see(things, clause.game) or stems[-1] in NOT_THINGS:
            return None
        if not summoned or any(p.key in LOOSE for p in lead) or (is_tangible(name) and not figured):
            raise Unclear(f"“{name}” is not in the bestiary. Is it a foe?", sure)

    model = like[-1] if like and more else None

    def bring(many: int) -> tuple[Command, str]:
        return clause.game.foes(clause.see, NewFoes(name, many, numbers, key, model))

    details = bring(int(count.text) if count.fixed else 1)[1]
    action = counting(count, lambda many: bring(many)[0])
    gang = name if count.text == "1" else plural(name)
    return Step(f"Bring on {count.text} {gang}{details}.", "foes", [action])


def counts_creatures(clause: Clause) -> bool:
    """Whether it is like "1d4 wolves", which as "1d4 wolf" would be a roll with a comment."""
    name = clause.typed(clause.parts[1:]) if clause.parts[1:] else ""
    _, kept = clause.see(_bestiary).get(keys(name), ("", ""))
    return bool(kept) and keys(name) == keys(plural(kept))


def _changes_a_number(parts: list[Part]) -> bool:
    """Whether it has the like of "-5 hp" or "luck +2", which is no part of a foe's numbers."""
    signs = [part["amount"].sign if "amount" in part else None for part in parts]
    beside = zip(parts, [None, *signs], [*signs[1:], None], strict=False)
    return any(
        (part.any("value") or part.key in (("damage",), ("dmg",)))
        and (after or (before and after is None))
        for part, before, after in beside
    )


def _bestiary(see: Lens) -> dict[tuple[str, ...], tuple[str, str]]:
    """Each creature's key and name, to look up by key, plural or name. A name wins a clash."""
    known = [(key, one.name) for key, one in see(shelf).nearest("creatures").items()]
    found = {keys(typed): (key, name) for key, name in known for typed in (key, plural(name))}
    return found | {keys(name): (key, name) for key, name in known}


def _name(clause: Clause, text: str) -> tuple[str, str, str]:
    """The name, the tag of any verb that brings them, and any words after their numbers."""
    head, _, tail = text.partition(";")
    known, roster = clause.line.lexicon, clause.line.roster
    words = parts_of(head, known, roster)
    verbs = (at for at, part in enumerate(words) if at and _brings(part, words[at - 1]))
    stop = next(verbs, len(words))
    after, words = words[stop:], words[:stop]
    while words[1:] and words[-1].any("filler", "and") and not words[-1].any("who"):
        words.pop()
    if words[2:] and words[-1].key == ("fight",):  # "add 2 rats to the fight"
        words = words[: next((at for at, p in enumerate(words) if "to" in p), len(words))]
    rest = [(part, head) for part in after] + [(p, tail) for p in parts_of(tail, known, roster)]
    unread = [source[p.start : p.end] for p, source in rest if not _idle(p)]
    whence = any(part.any("direction", "why", "to") or part.key[1:] for part in after)
    story = after[:-1] if tail and after and "and" in after[-1] else after
    if whence and not any(p.any(*FIGURES, "hedge", "flee", "and") for p in story):
        # "come over the ridge"
        unread = [tail[p.start : p.end] for p in parts_of(tail, known, roster) if not _idle(p)]
    name = head[: words[-1].end] if words else ""
    verb = next((tag for tag in ("arrive", "approach") if any(tag in p for p, _ in rest)), "")
    return name, verb, " ".join(unread)


def _brings(part: Part, before: Part) -> bool:
    """Whether it is a verb of arriving, as in "3 crawlers creep in" but not "3 cave creeps"."""
    noun = singular("".join(before.key[-1:]))
    after_a_creature = noun in CREATURES or noun.endswith(CREATURE_ENDINGS) or "who" in before
    return "arrive" in part or ("approach" in part and after_a_creature)


def _idle(part: Part) -> bool:
    return part.any("filler", "and", "arrive", "approach", "direction")


def _could_be_a_name(words: list[Part]) -> bool:
    """No line about damage, time or one of the posse is taken for a foe's name."""
    for part in words:
        named = part.tags.get("who")
        if named and "unknown" not in part and not named.members[0].kind:
            return False
    last = words[-1] if words else None
    if last is None or (last.any("test", "condition", "filler") and "unknown" not in last):
        return False
    # "night riders" and "fire beetles" are names.
    head = words[: next((at for at, p in enumerate(words) if at and p.key == ("of",)), len(words))]
    fine = [p for p in head[:-1] if p.any("unit", "kind of harm") and "harm" not in p]
    doubtful = [part for part in words if part not in fine and part.key != ("of",)]
    return not any(part.any(*NO_NAME) for part in doubtful)


def read_going(clause: Clause) -> Step | None:
    """For example "remove bandit 2", "the wolves run off", "reveal the wolf", "hide bandit 1"."""
    groups = clause.groups()
    verb = next((tag for tag in ("flee", "reveal", "hide") if clause.take(tag)), None)
    if len(groups) != 1 or verb is None or not clause.done():
        return None
    who = clause.who(groups[0])
    if not all(one.kind for one in who):
        return None
    if verb == "flee":
        clear = make(clause.game.clear_foes, subjects=[one.id for one in who])
        return Step(f"Take {names(who)} off the table.", "fight", [clear], who)
    if verb == "reveal":
        kinds = {one.kind for one in who} if who[1:] else set()
        everybody = clause.line.roster.members
        who = [one for one in everybody if one.hidden and (one in who or one.kind in kinds)]
        if not who:
            raise Refusal("They are in the open already.")
    edits = [clause.game.setting(one, "hidden", verb == "hide") for one in who]
    return Step(f"{capital(verb)} {names(who)}.", "fight", edits, who)
