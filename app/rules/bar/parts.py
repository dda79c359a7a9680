"""A line's tokens, gathered into parts that are each tagged with all that they could mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from app.rules.bar import english
from app.rules.bar.roster import Key, Named, Roster
from app.rules.bar.slips import keyword
from app.rules.bar.tokens import Token, keys, tokens

Lexicon = Mapping[Key, Mapping[str, Any]]
LONGEST_PHRASE = 6
SHORTEST_START = 3  # of a name, unless a signed number follows it
MARKS: dict[str, dict[str, Any]] = {
    **{mark: {"and": True} for mark in ",;&.+"},
    "=": {"is": True, "set": True}, "(": {"why": True, "filler": True}, "'": {"feet": True},
    "-": {"why": True, "filler": True}, "$": {"coin": 100}, "¢": {"coin": 1},
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Amount:
    text: str  # a number or dice
    sign: int = 0
    each: int = 1  # the cents in each, for money that is rolled

    @property
    def fixed(self) -> bool:
        return self.text.isdecimal()


@dataclass(frozen=True, eq=False, slots=True)
class Part:
    tags: Mapping[str, Any]
    start: int
    end: int
    key: Key = ()
    owns: bool = False

    def __contains__(self, tag: str) -> bool:
        return tag in self.tags

    def __getitem__(self, tag: str) -> Any:
        return self.tags[tag]

    def any(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    @property
    def sign(self) -> int:
        figure = next((self[tag] for tag in ("amount", "percent", "money") if tag in self), None)
        return int(figure.sign if figure else self.tags.get("sign", 0))

    @property
    def opposes(self) -> bool:
        return self.key[:1] in (("vs",), ("versus",), ("against",), ("opposed",))


def lexicon(entries: Iterable[tuple[str, Any, str]]) -> Lexicon:
    """From each tag, its value and its phrases. The shared English comes with them."""
    valued = {
        "unit": english.UNITS, "minutes": english.SPANS, "coin": english.COINS,
        "hour": {60 * hour: words for hour, words in english.HOURS.items()},
        "money": {Amount(str(cents)): words for cents, words in english.SUMS.items()},
        "condition": {name: f"{name}, {words}" for name, words in english.CONDITIONS.items()},
        "recovery": english.RECOVERIES,
    }  # fmt: skip
    shared: list[tuple[str, Any, str]] = [(tag, True, words) for tag, words in english.TAGS.items()]
    for tag, table in valued.items():
        shared += [(tag, value, words) for value, words in table.items()]  # type: ignore[attr-defined]
    found: dict[Key, dict[str, Any]] = defaultdict(dict)
    for tag, value, words in (*shared, *entries):
        for phrase in english.phrases(words):
            found[keys(phrase)][tag] = value
    for key, tags in list(found.items()):
        if tags.keys() <= {"approach", "direction"}:  # these mean nothing but in a line of foes
            tags["unknown"] = True
        # "unstun"
        if "condition" in tags and len(key) == 1:
            found[(f"un{key[0]}",)] = found[(f"un{key[0]}",)] or {"recovery": (tags["condition"],)}
    return dict(found)


def parts_of(line: str, known: Lexicon, roster: Roster, mend: bool = False) -> list[Part]:
    """The longest phrase wins. A word that is in no phrase is tagged "unknown"."""
    cut, found, at = tokens(line), list[Part](), 0
    cut = [_mended(token, known, roster) for token in cut] if mend else cut
    while at < len(cut):
        token, size = cut[at], 1
        tags = _figure(token)
        for length in range(min(LONGEST_PHRASE, len(cut) - at), 0, -1):
            run = cut[at : at + length]
            key = tuple(one.key for one in run)
            if any(one.sign for one in run) or (length == 1 and tags):
                continue
            meant, named = dict(known.get(key, {})), roster.names.get(key)
            if named and not ("filler" in meant and key != ("will",)):
                meant = ({} if "unknown" in meant else meant) | {"who": named}
            if meant:
                tags, size = meant, length
                break
        if size == 1 and (foe := _short_name(cut[at : at + 2], tags, roster)):
            tags, size = {"who": foe}, 2
        if not tags:
            signed = any(one.sign for one in cut[at + 1 : at + 2])
            long_enough = len(token.key) >= SHORTEST_START or signed
            named = roster.beginning(token.key) if long_enough else None
            tags = {"unknown": True} | ({"who": named} if named else {})
        run = cut[at : at + size]
        found.append(Part(tags, token.start, run[-1].end, tuple(t.key for t in run), run[-1].owns))
        at += size
    return _numbered_foes(_sums(found), roster)


def _mended(token: Token, known: Lexicon, roster: Roster) -> Token:
    word = token.kind == "word" and (token.key,) not in known and keyword(token.key)
    if not word or (token.key,) in roster.names or roster.beginning(token.key):
        return token
    return replace(token, key=word)


def _short_name(pair: list[Token], tags: dict[str, Any], roster: Roster) -> Named | None:
    """For example "b1", "zom 3", or "moth 1" for Moth swarm 1."""
    if [token.kind for token in pair] != ["word", "number"] or pair[1].sign or pair[1].spelt:
        return None
    start, number = pair
    of_a_gang = set(tags) == {"who"} and all(who.number for who in tags["who"].members)
    if tags and not of_a_gang and (start.key[1:] or start.end < number.start):
        return None
    return roster.beginning(start.key, number.key)


def _figure(token: Token) -> dict[str, Any]:
    key = token.key
    match token.kind:
        case "word":
            return {}
        case "mark":
            return MARKS.get(key, {"hedge": True})
        case "money":
            return _money(Decimal(key) * 100, token.sign)
        case "number" if "." in key:
            return {"fraction": Decimal(key), "sign": token.sign}
        case "number" | "dice":
            return {"amount": Amount(str(int(key)) if key.isdecimal() else key, token.sign)}
        case "percent":
            return {"percent": Amount(str(int(key)), token.sign)}
        case "hour":
            hour, minute = (int(n) for n in [*re.findall(r"\d+", key), 0][:2])
            if "clock" in key:
                return {"o'clock": hour % 12 * 60}
            if minute > 59 or hour > (12 if "m" in key else 24):
                return {"hedge": True}
            return {"hour": (hour % 12 + 12 * ("p" in key) if "m" in key else hour) * 60 + minute}
    return {token.kind: key}


def _money(cents: Decimal, sign: int) -> dict[str, Any]:
    return {"money": Amount(str(int(cents)), sign)} if cents == int(cents) else {"hedge": True}


def _sums(parts: list[Part]) -> list[Part]:
    """Joins "5 dollars", "a dime", "2 dollars and 50 cents" and "a dollar fifty"."""
    found: list[Part] = []
    for part in parts:
        last = found[-1] if found else Part({}, 0, 0)
        if "coin" in part and last.any("amount", "fraction", "one"):
            count = last.tags.get("amount", Amount("1", last.tags.get("sign", 0)))
            tags: dict[str, Any] = {"money": replace(count, each=part["coin"])}
            if count.fixed:
                number = Decimal(last.tags.get("fraction", count.text))
                tags = _money(number * part["coin"], count.sign)
            part = Part(tags, found.pop().start, part.end)
        found.append(part)
    for at in range(len(found) - 1, 0, -1):
        first = at - 2 if at > 1 and found[at - 1].key == ("and",) else at - 1
        small = found[at].tags.get("money") if at < len(found) else None
        if first == at - 1 and at < len(found) and all("why" in p for p in found[at + 1 : at + 2]):
            small = small or found[at].tags.get("amount")
        big = found[first].tags.get("money") if small else None
        whole = big and big.fixed and int(big.text) % 100 == 0
        if big and small and whole and small.fixed and not small.sign and 9 < int(small.text) < 100:
            total = Amount(str(int(big.text) + int(small.text)), big.sign)
            found[first : at + 1] = [Part({"money": total}, found[first].start, found[at].end)]
    return found


def _numbered_foes(parts: list[Part], roster: Roster) -> list[Part]:
    """Joins "bandits 1 and 2", "bandit 1, 3 and 4" and "bandits 1-3"."""
    found, at = [], 0
    while at < len(parts):
        part, after = parts[at], at + 1
        named: Named | None = part.tags.get("who")
        if named and named.members[0].kind:
            numbers = [int(part.key[-1])] if part.key[-1].isdecimal() else []
            more, stop = _numbers(parts, after, joined=bool(numbers))
            gang = [roster.numbered(named.members[0].kind, n) for n in (*numbers, *more)]
            if len(gang) > 1 and all(gang):
                chosen = Named(tuple(filter(None, gang)), group=True)
                part, after = Part({"who": chosen}, part.start, parts[stop - 1].end), stop
        found.append(part)
        at = after
    return found


def _numbers(parts: list[Part], at: int, joined: bool) -> tuple[list[int], int]:
    """The numbers listed from here, and where they stop. "and 2 to Amos" is not one of them."""
    numbers: list[int] = []
    while True:
        step = at + (joined or bool(numbers))
        if step >= len(parts) or (step > at and "and" not in parts[at]):
            return numbers, at
        part, rest = parts[step], parts[step + 1 : step + 2]
        amount = part.tags.get("amount")
        if "range" in part:
            low, high = map(int, part["range"].split("-"))
            numbers += range(low, min(high, low + 999) + 1)
        elif amount and amount.fixed and not amount.sign:
            if rest and rest[0].any("to", "value", "unit", "harm", "more", "who"):
                return numbers, at
            numbers.append(int(amount.text))
        else:
            return numbers, at
        at = step + 1
