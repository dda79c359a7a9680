"""A whole line: its clauses, their reasons, and what each borrows from the one before."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from app.rules.bar.clause import FIGURES, VERBS, WHO, Clause, Line
from app.rules.bar.grammar import calls, conditions, foes, items, money, numbers, people, talk, time
from app.rules.bar.parts import Part, parts_of
from app.rules.bar.reasons import is_reason
from app.rules.bar.rewording import rewordings
from app.rules.bar.roster import person_called
from app.rules.bar.steps import Step, Unclear
from app.rules.core.refusal import Refusal

READERS = (
    people.read_person, people.read_seat, people.read_yielding, talk.read_order, time.read_town,
    time.read_time, calls.read_call, money.read_money, numbers.read_number,
    numbers.read_death, conditions.read_condition, foes.read_going, items.read_item, foes.read_foes,
    conditions.read_bare_condition,
)  # fmt: skip
ACTING = (*VERBS, "buy", "sell", "check", "recovery", "arrive", "flee", "is", "become")
MOST_DOUBTS = 2
MOST_JOINTS = 12
MOST_REWORDINGS = 2
MOST_LEFT_OVER = 6
ASKING = ("is", "are", "was", "were", "does", "did", "has", "should", "can")


def steps_of(line: Line) -> list[Step]:
    """Raises `Unclear` or another refusal, unless the line means exactly one thing."""
    if said := talk.read_talk(line):
        return [said]
    parts = parts_of(line.text, line.lexicon, line.roster)
    whole = Clause(line, parts)
    mended = Clause(line, parts_of(line.text, line.lexicon, line.roster, mend=True))
    dice_first = talk.DICE_FIRST.match(line.text)
    # "2d6 fire" is a roll with a comment, and "2d6 fire to amos" is damage.
    aimed = whole.has("arrive", "wait") or any(p.any(*WHO) and "unknown" not in p for p in parts)
    aimed = aimed or (bool(dice_first) and foes.counts_creatures(whole))
    only_dice = dice_first and (not aimed or line.text[0] in "/![" or "#" in line.text)
    if not only_dice and (found := _meaning(line, MOST_REWORDINGS)):
        return found
    stray = _stray_target(parts)
    if not stray and (dice_first or parts) and (rolled := talk.read_dice(mended)):
        return [rolled]
    unknown = [part for part in parts if "unknown" in part and "who" not in part]
    if whole.has("attack") and not whole.has(*FIGURES) and sum("who" in p for p in parts) > 1:
        raise Unclear("Roll an attack from its card. To deal damage, add it, as in “for 4”.")
    words = line.text
    if unknown and len(unknown) < 3 and whole.has(*FIGURES, *VERBS, "test", "condition"):
        words = whole.typed(unknown[:1])
        person = person_called(line.see, unknown[0].key[0])
        if person and not any(part.opposes for part in parts):
            raise Unclear(f"{person} is not in a fight, and has no sheet.", [f"draw on {person}"])
        if stray or (unknown[0] is parts[0] and not whole.has(*WHO)):
            raise Unclear(f"Nobody here is called “{words}”.")
    raise Unclear(f"Could not make out “{_left_over(line, parts) or words}”. {line.game.hint}")


def _left_over(line: Line, parts: list[Part]) -> str:
    """The last words of a line that could be read without them."""
    for at in range(len(parts) - 1, 0, -1)[:MOST_LEFT_OVER]:
        with suppress(Refusal):
            if not parts[at - 1].any("why", "and", "article") and _read(line, parts[:at]):
                return line.text[parts[at].start :]
    return ""


def _meaning(line: Line, tries: int) -> list[Step] | None:
    """With its slips mended, or else as typed, or else in plainer words."""
    cuts = (parts_of(line.text, line.lexicon, line.roster, mend) for mend in (False, True))
    parts, mended = (items.with_whole_names(line, cut) for cut in cuts)
    if _is_question(parts):
        return None
    slipped = [part.key for part in mended] != [part.key for part in parts]
    if found := (slipped and _one_meaning(line, mended)) or _one_meaning(line, parts):
        return found
    plainer = (replace(line, text=text) for text in (rewordings(line, parts) if tries else ()))
    return next(filter(None, (_meaning(other, tries - 1) for other in plainer)), None)


def _is_question(parts: list[Part]) -> bool:
    """Whether it starts like "is amos prone". "Can everyone roll luck" is a request."""
    words = [part for part in parts if "article" not in part]
    if not words[1:] or words[0].key[:1] not in [(word,) for word in ASKING] or "who" in words[0]:
        return False
    request = words[0].key == ("can",) and any("test" in part for part in words)
    return words[1].any(*WHO) and not request


def _stray_target(parts: list[Part]) -> bool:
    """Whether it ends like "damage to gideon", with a name that nobody has."""
    ends = zip(parts[-3:], (("harm", "heal"), ("to",), ("unknown",)), strict=False)
    return len(parts) > 3 and all(part.any(*tags) for part, tags in ends)


def _one_meaning(line: Line, parts: list[Part]) -> list[Step] | None:
    """A word such as "Will" may be a name or not, so the line is read each way."""
    doubts = [p for p in parts if "who" in p and p.tags.keys() - {"who", "unknown"}][:MOST_DOUBTS]
    found: dict[str, list[Step]] = {}
    refusals = []
    for as_names in product((True, False), repeat=len(doubts)):
        settled = {
            part: replace(part, tags={"who": part["who"]} if name else _as_a_word(part))
            for part, name in zip(doubts, as_names, strict=True)
        }
        try:
            if steps := _clauses(line, [settled.get(part, part) for part in parts]):
                found[" ".join(step.says for step in steps)] = steps
        except Refusal as refusal:
            refusals.append(refusal)
    if len(found) > 1:
        word = line.text[doubts[0].start : doubts[0].end]
        raise Unclear(f"“{word}” is a name here too. Type more of the name, or more of the line.")
    if refusals and not found:
        raise refusals[0]
    return next(iter(found.values()), None)


def _as_a_word(part: Part) -> dict[str, Any]:
    return {tag: value for tag, value in part.tags.items() if tag not in ("who", "filler")}


def _is_story(parts: list[Part], after: list[Part]) -> bool:
    """Whether these are like "amos slips on the ice" before "and takes 3", and only say who."""
    told = parts[1:]
    plain = not any(p.any(*FIGURES, "hedge", "value", "kill") or "who" in p for p in told)
    named = any(part.any(*WHO) and "unknown" not in part for part in after)
    acts = any(part.any(*VERBS, "is") for part in after[:1]) or _is_a_change(after)
    return (
        parts[0].any(*WHO)
        and any(p.any("unknown", "harm") for p in told)
        and plain
        and acts
        and not named
    )


def _is_a_change(parts: list[Part]) -> bool:
    """Whether they start like "+4 hp" or "4 damage"."""
    amount = parts[0].tags.get("amount") if parts else None
    return bool(amount and (amount.sign or any("harm" in part for part in parts[1:2])))


def _clauses(line: Line, parts: list[Part]) -> list[Step] | None:
    """Each clause is the longest that can be read."""
    steps: list[Step] = []
    earlier: list[Part] = []
    while parts[1:] and parts[0].tags.keys() <= {"filler", "and"} and parts[1].any(*WHO, "and"):
        parts = parts[1:]  # "ok, amos slips and takes 2"
    while parts:
        joints = [at for at, part in enumerate(parts) if at and "and" in part][:MOST_JOINTS]
        tries = (
            (stop, whole, step)
            for stop in (len(parts), *reversed(joints))
            for whole in _completed(parts[:stop], earlier)
            if (step := _with_reason(line, whole))
        )
        if found := next(tries, None):
            stop, earlier, step = found
            if _restates(step, parts[:stop], steps):
                once = line.text[: parts[0].start].rstrip(" ,;.&+").removesuffix(" and")
                rest = line.text[parts[stop].start :] if parts[stop:] else ""
                alone = f"{line.text[parts[0].start : parts[stop - 1].end]}{rest}"
                raise Unclear("That seems to say one thing twice.", [once + rest, alone])
            steps.append(step)
        elif joints and not earlier and _is_story(parts[: joints[0]], parts[joints[0] + 1 :]):
            stop, earlier = joints[0], parts[:1]
        else:
            return None
        parts = parts[stop:]
        while parts and "and" in parts[0]:
            parts = parts[1:]
    return steps


def _restates(step: Step, parts: list[Part], steps: list[Step]) -> bool:
    """Whether it may be an earlier deed in other words: "boons all round, one for everyone".

    It is not if it says "another", or names who does it: "and bandit 2 hits amos for 3".
    """
    again = any(part.key in (("another",), ("again",), ("more",)) for part in parts)
    named = (one for part in parts if "who" in part for one in part["who"].members)
    by_another = step.who and any(one not in step.who for one in named)
    return not (again or by_another) and any(step.says == other.says for other in steps)


def _completed(parts: list[Part], earlier: list[Part]) -> Iterator[list[Part]]:
    """The clause with what it leaves unsaid, and then as it stands."""
    named = [at for at, part in enumerate(earlier) if part.any(*WHO)]
    own_names = [at for at, part in enumerate(parts) if part.any(*WHO) and "unknown" not in part]
    nouns = numbers.counted_things(parts) if any(p.any("give", "gain") for p in earlier) else []
    acts = any(part.any(*ACTING) and "filler" not in part for part in parts if part not in nouns)
    acts = acts or any(part.key in (("is",), ("are",)) for part in parts)
    signed = any(
        part.tags[tag].sign for part in parts for tag in ("amount", "money") if tag in part
    )
    if named and not signed and all(part.any("amount", "filler") for part in parts):
        return  # "bandits 1 and 2 take 3 and 4"
    if named:
        who = earlier[named[0] : named[-1] + 1]
        one_group = all(part.any(*WHO, "and", "but", "article") for part in who)
        verbs = [part for part in earlier if part.any(*VERBS, "buy", "sell", "check", "dc")]
        verb_first = bool(verbs) and earlier.index(verbs[0]) < named[0]
        if not own_names and any("pronoun" in part for part in parts):  # "and knocks him down"
            target = who if one_group else who[-1:]
            yield [p for part in parts for p in (target if "pronoun" in part else [part])]
        elif not own_names and (acts or signed):  # "amos takes 3 and is prone"
            if one_group:
                yield who + parts
        elif not own_names:  # "give amos $5 and a locket"
            yield [part for part in earlier if part in who or part in verbs] + parts
        elif not acts and not signed:  # "heal amos 3 and finn 2"
            rest = [p for p in earlier if p in verbs or p.any("value", "test", "condition")]
            if all(part.any(*WHO, "filler") for part in parts) and one_group:  # "and finn too"
                yield earlier[: named[0]] + parts + earlier[named[-1] + 1 :]
            elif one_group:
                rest = verbs if any(p.any("value", "test", "condition") for p in parts) else rest
                cut = 0 if verb_first else own_names[-1] + 1
                yield parts[:cut] + rest + parts[cut:]
        apart = own_names or any(part.any("unit", "arrive", "summon", "hour") for part in parts)
        if not apart and any(part.any(*FIGURES, "test") for part in parts):
            return  # on its own it would be for everyone, or bring foes
    yield parts


def _with_reason(line: Line, parts: list[Part]) -> Step | None:
    """A clause may end with words that change nothing: "from the fall", "to jump the gap"."""
    if step := _read(line, parts):
        return step
    end = len(parts)
    if parts[2:] and "dc" in parts[-2]:  # "agility to jump the gap, dc 12"
        end -= 2 + ("and" in parts[-3])
    for at in range(end - 1, 0, -1):
        head, reason = parts[:at] + parts[end:], parts[at:end]
        why = line.text[reason[0].start : reason[-1].end].lstrip("(- ")
        if is_reason(line, reason, head) and (step := _read(line, head, why)):
            bare = reason[0].key in (("to",), ("for",), ("from",)) and "unknown" in reason[1]
            bare = bare and not reason[1].key[0].endswith("ing")
            # A bare word there may be the name of somebody who is not at the table.
            handing = any(part.any("give", "heal", "attack") for part in head)
            if bare and handing and reason[0].key == ("to",) and not reason[2:]:
                return None
            if bare and not any(part.any(*WHO, "all") for part in head) and step.who:
                return step if step.sort == "check" and reason[0].key == ("to",) else None
            return step
    return None


def _read(line: Line, parts: list[Part], reason: str = "") -> Step | None:
    readers = (*line.game.own_readers, *READERS)
    return next(filter(None, (read(Clause(line, parts, reason)) for read in readers)), None)
