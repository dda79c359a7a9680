"""The common abilities in a stat block's words, as effects for the judge to accept."""

import re
from collections.abc import Iterator
from itertools import pairwise

from app.rules.adventures.forms.pasted import Mark, Suggestion
from app.rules.adventures.kinds import Json, as_written
from app.rules.common.pasted_text import masked, one_line, rollable, tight
from app.rules.dark_trails.model.creatures import Creature
from app.rules.dark_trails.model.effects import Ask, nested
from app.rules.dark_trails.model.special_abilities import SpecialAbility

DICE = r"\d{0,2}d\d{1,3}(?: ?[+-] ?\d{1,2}\b)?"
AMOUNT = rf"\b(?:{DICE}|\d{{1,3}})"
TEST = r"(fort|ref|will)(?:itude|lex|power)?\b"
SAVE = rf"DC ?(\d{{1,2}}),? {TEST}|\b{TEST}[^.;\d]{{0,24}}DC ?(\d{{1,2}})"
SCORES = "strength|agility|stamina|personality|intelligence|luck"
CONDITIONS = {
    "stunned": r"\bstun", "paralysed": r"paraly[sz]|petrif|to stone",
    "blinded": r"\bblind(?!s[ie])",
    "prone": r"\bprone|knock\w* (?:\w+ )?down", "entangled": r"entangl|\bwebbed|ensnar",
    "pinned": r"\bpinned|\bgrappled", "unconscious": r"unconscious|\basleep|\bsleeps? for",
    "fleeing": r"\bflees?\b", "deafened": r"\bdeafen", "dazed": r"\bdazed?\b",
    "on-fire": r"catch(?:es)? (?:on )?fire|set (?:on fire|alight)",
}  # fmt: skip
KINDS = {
    "fire": r"fire|flame|fiery|scald", "lightning": r"lightning|electric|shock",
    "acid": r"acid", "poison": r"poison|venom",
}  # fmt: skip
WOUNDS = {
    "firearms": r"bullet|firearm|\bguns?\b|gunfire|\blead\b", "slashing": r"slash|edged|blade",
    "piercing": r"pierc|arrow", "blunt": r"blunt|bludgeon",
}  # fmt: skip
IMMUNITIES = KINDS | {
    "suffocation": r"suffocat|drown",
    "spells": r"\bspells",
    "surprise": "surpris",
}
EXCEPTION = re.compile(r"(?i)\bbut\b|except|vulnerab|double")
MUNDANE = r"(?:non-? ?magic\w*|normal|mundane|ordinary) (?:weapon|attack)"
ACTIONS = {"Breath": r"breath(?:es?)?\b|\bspits?\b", "Gaze": r"\bgaze|\bstare|\bglare"}
BLOWS = r"\bhits?\b(?! [pd])|\bblows?\b|\bstruck|\bstrikes|\bbit(?:e|ten)|\bsting|\btouch|\bclaw"
# A field of the block, as far as its numbers go.
FIELD = re.compile(
    r"\b(?:Init(?:iative)?|AC|Armou?r Class|HD|hp|MV|Move|Act|Fort|Ref|Will):?\s*"
    r"(?:always\s+last|[+−–-]?\s?d?\d[\dd+’']*(?:,\s*\d+\b(?!d))*)",
    re.IGNORECASE,
)
PRINTED_ATTACK = r"\s*[+−–-]\s?[\dd+-]+\s*(?:melee|ranged|missile(?:\s+fire)?)?(?:\s*\(([^()]*)\))?"
NEXT_ABILITY = r"immun|half|regenerat|heals|it heals|breath|gaze|takes half|resist"
NEXT_NAMED = rf"(?<=\)),\s+(?!{TEST}|save)(?=[a-z-]+(?:\s[a-z-]+)?\s\()"  # "a (…), b (…)"
BREAK = re.compile(
    rf"(?i);|\.(?=\s|$)|\n\n|\bSP\b:?|(?:,|,? and)\s+(?=(?:{NEXT_ABILITY}))|{NEXT_NAMED}"
)
HALVED = r"half (?:damage|from)|resistan(?:t|ce)|\bresists"


def _has(pattern: str, words: str) -> re.Match[str] | None:
    return re.search(pattern, words, re.IGNORECASE)


def _named_in(words: str, patterns: dict[str, str]) -> list[str]:
    return [name for name, pattern in patterns.items() if _has(pattern, words)]


def _kinds_in(words: str, patterns: dict[str, str]) -> list[str]:
    """Those that are named before any exception."""
    return _named_in(re.sub("(?i)firearm|gunfire", "", EXCEPTION.split(words)[0]), patterns)


def _amount(pattern: str, words: str) -> re.Match[str] | None:
    """The first match whose first group can be rolled."""
    found = re.finditer(pattern, words, re.IGNORECASE)
    return next((it for it in found if rollable(it[1])), None)


def _effects(words: str) -> list[Json]:
    """What the words say befalls somebody, behind any save that they give."""
    effects: list[Json] = []
    lasting = _amount(rf"({AMOUNT}) (round|turn|hour|day)s?\b", words)
    lost = _amount(rf"({AMOUNT}) (?:points? of )?({SCORES})", words)
    dealt = _amount(
        rf"\b({DICE})(?!\d| ?[+-]\d| (?:round|turn|hour|day|points? of [sapil]|{SCORES}))", words
    )
    if dealt:
        kinds = _named_in(words, KINDS)
        effects.append({"damage": tight(dealt[1])} | ({"kind": kinds[0]} if kinds else {}))
    if lost:
        effects.append({"lose": lost[2].lower(), "points": tight(lost[1])})
    time = {f"{lasting[2].lower()}s": tight(lasting[1])} if lasting else {}
    effects += [{"gain": key} | time for key in _named_in(words, CONDITIONS)[:1]]
    if not (save := _has(SAVE, words)):
        return effects
    if _has(r"\bor (?:die|death|be slain)\b", words):
        effects.append({"fall": "dead"})
    halved = [it | {"half": True} for it in effects if "damage" in it and _has(r"\bhalf", words)]
    ruling = [{"ask": f"failed the save: {words[:200]}"}]
    test, dc = (save[2] or save[3]).lower(), int(save[1] or save[4])
    return [{"save": test, "dc": dc, "failed": effects or ruling, "passed": halved}]


def _defence(words: str) -> Json | None:
    if _has(r"regenerat|\bheals\b|\bregains\b", words) and _has(r"regenerat|round", words):
        healed = _amount(rf"({AMOUNT})", words)
        points, always = tight(healed[1]) if healed else "1", not _has(r"fire|flame|burn", words)
        return {"name": "Regeneration", "regenerates": points, "despite_fire": always}
    wounds, mundane = _named_in(words, WOUNDS), bool(_has(MUNDANE, words))
    armor: Json = {"unless_magic": mundane} | ({"against": wounds} if wounds else {})
    if _has(HALVED, words) and not _has(rf"{SAVE}|{DICE}", words):
        kinds = _kinds_in(words, KINDS)
        armors = [armor | {"half": True}] * bool(wounds or mundane)
        if kinds or armors:
            return {"name": "Half damage", "resists": kinds, "armor": armors}
    if _has(r"only .{0,30}\bmagic\w* weapons|magic\w* weapons? to hit", words):
        return {"name": "Proof against plain weapons", "armor": [{"unless_magic": True}]}
    if immune := _has(r"(?<!not )(?:immun\w+ to|unharmed by|no damage from) (.*)", words):
        rest, kinds = EXCEPTION.split(immune[1])[0], _kinds_in(immune[1], IMMUNITIES)
        armors = [armor] * bool(_named_in(rest, WOUNDS) or mundane)
        return (
            {"name": "Immunity", "immune_to": kinds, "armor": armors} if kinds or armors else None
        )
    return None


def _ability(words: str) -> Json | None:
    if defence := _defence(words):
        return defence
    if not (effects := _effects(words)):
        return None
    feet = _has(r"within ([1-9]\d{0,2}) ?(?:feet|ft|[’'])", words)
    around = {"reach": "everyone", "within": int(feet[1]) if feet else 10, "effects": effects}
    if _has(
        r"when (?:it is )?(?:slain|killed|destroyed)|when it dies|on death|death throes", words
    ):
        return {"name": "Death throes", "when_falls": "itself", **around}
    if actions := _named_in(words, ACTIONS):
        return {"name": actions[0], "effects": effects}
    # Dice alone are most likely the blow's own damage.
    if _has(BLOWS, words) and not all("damage" in effect for effect in effects):
        return {"name": "On a hit", "on_hit": effects}
    if "save" in effects[0]:
        name = re.match(r"([^\W\d][^:(\d]{2,30}?) ?[:(]", words)
        return {"name": name[1].capitalize() if name else "Special attack", "effects": effects}
    return None


def _clauses(text: str) -> Iterator[tuple[int, int]]:
    breaks = [(0, 0), *(it.span() for it in BREAK.finditer(masked(text))), (len(text), 0)]
    for (_, start), (end, _) in pairwise(breaks):
        clause = text[start:end]
        yield start + len(clause) - len(clause.lstrip()), start + len(clause.rstrip())


def _unique(name: str, creature: Creature) -> str:
    taken = {special.name for special in creature.specials}
    return next(it for it in (name, *(f"{name} {n}" for n in range(2, 99))) if it not in taken)


def _explanation(rider: str, others: str) -> tuple[int, int] | None:
    """The place of "paralysis (DC 14 Will or…)", for an attack that says only "plus paralysis"."""
    name = re.fullmatch(r"(?i)([a-z][a-z -]{2,30}?)(?:\W+see \w+\W*)?", rider)
    for start, end in _clauses(others) if name else ():
        clause = others[start:end]
        named = name and _has(r"\b" + r"\s+".join(name[1].split()) + r"\b", masked(clause))
        if named and not _defence(clause) and _effects(one_line(clause)):
            # In a list of abilities, it begins at its own name.
            listed = clause[: named.start()].rstrip().endswith(",")
            return start + named.start() * listed, end
    return None


def _is_more_than_damage(words: str, effect: Json) -> bool:
    if "ask" in effect.get("failed", [{}])[0]:
        return False
    return bool(_has(SAVE, words) or _named_in(words, CONDITIONS | KINDS) or "lose" in effect)


def _attack_marks(creature: Creature) -> Iterator[Mark]:
    noted = {special.text for special in creature.specials} | set(creature.dismissed)
    others = text = creature.stat_block
    names = (r"\s+".join(map(re.escape, attack.name.split())) for attack in creature.attacks)
    printed = [_has(name + PRINTED_ATTACK, text) for name in names]
    for it in filter(None, printed):
        others = others[: it.start()] + " " * len(it[0]) + others[it.end() :]
    for number, (attack, found) in enumerate(zip(creature.attacks, printed, strict=True)):
        if not found:
            continue
        yield Mark(*found.span())
        rider = re.match(rf"\s*(?:{AMOUNT})?[\s,;]*(?:plus|and|\+)?\s*(.*)", found[1] or "", re.S)
        words = one_line(rider[1]) if rider else ""
        if explained := _explanation(words, others):
            words = one_line(text[slice(*explained)])
        # The reader leaves a save as a question for the judge, which a suggestion improves on.
        open_yet = not attack.on_hit or any(isinstance(it, Ask) for it in nested(attack.on_hit))
        effects = _effects(words) if open_yet and words not in noted else []
        if explained:
            yield Mark(*explained, waits=bool(effects))
        if rider and effects and (explained or _is_more_than_damage(words, effects[0])):
            note = {"name": _unique(attack.name[:56], creature), "text": words}
            shown = {"name": attack.name, "on_hit": effects}
            suggestion = Suggestion(("attacks", number, "on_hit"), effects, shown, note, True)
            yield Mark(found.start(1) + rider.start(1), found.end(1), suggestion)


def marks(creature: Creature) -> list[Mark]:
    text, attacks = creature.stat_block, list(_attack_marks(creature))
    found = [*(Mark(*field.span()) for field in FIELD.finditer(masked(text))), *attacks]
    if creature.gear and (gear := _has(r"\s+".join(map(re.escape, creature.gear.split())), text)):
        found.append(Mark(*gear.span()))
    kept = {special.text: special for special in creature.specials}
    for start, end in _clauses(text):
        words = one_line(text[start:end])
        if words in creature.dismissed or any(start < it.end and it.start < end for it in attacks):
            continue
        if words in kept and words:
            found.append(Mark(start, end))
        elif written := _ability(words):
            note = {"name": _unique(written["name"], creature), "text": words}
            ability = as_written(SpecialAbility.model_validate(written | note))
            found.append(Mark(start, end, Suggestion(("specials",), ability, ability, note)))
    return found
