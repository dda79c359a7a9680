"""One clause of a line, as a reader takes it apart. A reading counts only if it uses every word."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.rules.bar.parts import Amount, Lexicon, Part
from app.rules.bar.roster import FUND, Member, Named, Roster
from app.rules.bar.steps import Unclear
from app.rules.bar.vocabulary import Span, Vocabulary, own_conditions
from app.rules.common.pieces import sharing
from app.rules.core.lens import Lens
from app.rules.core.refusal import Refusal
from app.rules.core.words import listed, plural

WHO = ("who", "everyone", "posse", "foes", "fund")
VERBS = ("gain", "raise", "lose", "spend", "give", "take", "harm", "attack", "heal", "set", "kill")
FIGURES = ("amount", "money", "loss", "step", "fraction", "percent", "hour", "minutes", "range")
MOST_OFFERS = 6
MOST_NAMED = 24  # of the posse, when a line leaves out who


@dataclass(frozen=True)
class Line:
    text: str
    see: Lens
    roster: Roster
    game: Vocabulary

    @property
    def lexicon(self) -> Lexicon:
        return self.game.lexicon_with(self.see(own_conditions))

    def with_(self, start: int, end: int, words: str) -> str:
        return " ".join(f"{self.text[:start]} {words} {self.text[end:]}".split())


@dataclass
class Group:
    """Names that stand together, as in "amos, finn and the wolf" or "all but jose"."""

    parts: list[Part]
    at: int  # the place in the clause of the first
    lead: Part  # the word before them

    @property
    def everyone(self) -> bool:
        return not any(part.any("who", "foes", "but", "fund") for part in self.parts)


class Clause:
    def __init__(self, line: Line, parts: Sequence[Part], reason: str = "") -> None:
        self.reason = reason  # the words after it, as typed
        self.line, self.game, self.see = line, line.game, line.see
        self.parts, self.left = list(parts), list(parts)
        self.tags = frozenset(tag for part in parts for tag in part.tags)

    def has(self, *tags: str) -> bool:
        return any(part.any(*tags) for part in self.left)

    def take(self, *tags: str) -> list[Part]:
        taken = [part for part in self.left if part.any(*tags)]
        self.left = [part for part in self.left if not part.any(*tags)]
        return taken

    def one(self, tag: str) -> Any:
        """The value of the first part with this tag. A second is left, and spoils the reading."""
        part = next((part for part in self.left if tag in part), None)
        if part:
            self.left.remove(part)
        return part and part[tag]

    def done(self, *idle: str) -> bool:
        """Whether all that is left is filler, or has one of these tags."""
        return all(part.any("filler", "and", *idle) for part in self.left)

    def place(self, *tags: str) -> int | None:
        return next((at for at, part in enumerate(self.parts) if part.any(*tags)), None)

    def before(self, at: int) -> Part:
        """The part before this place, passing over articles."""
        earlier = (part for part in reversed(self.parts[:at]) if "article" not in part)
        return next(earlier, Part({}, 0, 0))

    def typed(self, parts: Sequence[Part]) -> str:
        return self.line.text[parts[0].start : parts[-1].end]

    def reworded(self, *wordings: str) -> list[str]:
        """The line, with each of these in the place of this clause."""
        start, end = min(p.start for p in self.parts), max(p.end for p in self.parts)
        return [self.line.with_(start, end, words) for words in wordings]

    def spans(self) -> list[tuple[Amount, str]]:
        """Takes each length of time: "2 hours", "a week", "half an hour"."""
        found = []
        for last, part in zip([Part({}, 0, 0), *self.parts], self.parts, strict=False):
            if "minutes" in part:
                found.append((Amount(str(part["minutes"])), "minutes"))
            elif "unit" not in part:
                continue
            elif "fraction" in last and last.sign >= 0 and part["unit"] in ("hours", "days"):
                hours = last["fraction"] * (24 if part["unit"] == "days" else 1)
                found.append((Amount(str(round(hours * 60))), "minutes"))
                self.left.remove(last)
            elif "amount" in last and last["amount"].sign >= 0 and last in self.left:
                found.append((last["amount"], part["unit"]))
                self.left.remove(last)
            elif "one" in last or last.key in (("the",), ("next",)):
                found.append((Amount("1"), part["unit"]))
            else:
                continue
            self.left = [other for other in self.left if other is not part]
        return found

    def groups(self) -> list[Group]:
        """Takes everybody who is named. "all" or "each" is everyone, unless it goes with a name."""
        found: list[Group] = []
        named = [part for part in self.left if part.any(*WHO)]
        but = self.place("but")
        alone = not any(but is None or self.parts.index(part) < but for part in named)
        run: list[Part] = []
        for at, part in enumerate(self.parts):
            hand = "hand" in part and at > 0 and "who" in self.parts[at - 1]
            if part in named or hand or (alone and "all" in part and part in self.left):
                if not run:
                    found.append(Group([], at, self.before(at)))
                found[-1].parts += [*(p for p in run[1:] if "but" in p), part]
                run = [part]
            elif run and part.any("and", "but", "article", "all"):
                run.append(part)
            else:
                run = []
        for group in found:
            self.left = [part for part in self.left if part not in group.parts]
        if found:
            self.take("all")
        return found

    def who(self, group: Group, hands: bool = False, fund: bool = False) -> list[Member]:
        """With `hands`, a player's name is all of their characters."""
        chosen: dict[Member, None] = {}
        leaving_out = False
        for at, part in enumerate(group.parts):
            if "but" in part:
                leaving_out = True
            elif not (at and "hand" in part and "who" in group.parts[at - 1]):
                after = group.parts[at + 1] if group.parts[at + 1 :] else None
                for member in self._members(part, after, hands or leaving_out):
                    if leaving_out:
                        chosen.pop(member, None)
                    else:
                        chosen[member] = None
        if not chosen:
            raise Refusal("That leaves nobody.")
        if FUND in chosen and not fund:
            raise Refusal("Only money goes into the fund.")
        if away := [who for who in chosen if who.away and who.alive]:
            raise Refusal(f"{away[0].called} is sitting out. Deal them back in first.")
        if len(chosen) != 2 and any(part.key[:1] == ("both",) for part in self.parts):
            raise Unclear(f"“Both” is two, and that is {len(chosen)}. Name them.")
        return list(chosen)

    def sharing(self, who: Sequence[Member]) -> list[Member]:
        """A hireling takes no share of an award or a sum, unless the line names them."""
        named = {one.id for part in self.parts if "who" in part for one in part["who"].members}
        if found := sharing(who, named):
            return found
        raise Refusal("That leaves nobody.")

    def _members(self, part: Part, after: Part | None, hands: bool) -> Sequence[Member]:
        roster = self.line.roster
        if "fund" in part:
            return [FUND]
        if "who" not in part:
            return roster.foes if "foes" in part else roster.posse
        named: Named = part["who"]
        noun = after.key[-1] if after and "hand" in after else ""
        every = "all" in self.before(self.parts.index(part))
        several = noun.endswith("s") or noun in ("folk", "people", "hand", "crew", "men")
        if named.hand and (hands or several or every):
            return named.hand
        found = named.hand if noun and named.hand else named.members
        if named.group or len(found) == 1 or (every and found[0].kind):
            return found
        kinds = {who.kind for who in found}
        together = plural(found[0].kind) if len(kinds) == 1 and found[0].kind else ""
        choices = [who.typed for who in found[: MOST_OFFERS - 1]]
        choices += [together or " and ".join(who.typed for who in found)]
        raise Unclear(
            f"“{self.typed([part])}” could be {listed([who.name for who in found[:5]], 'or')}.",
            (self.line.with_(part.start, part.end, choice) for choice in choices),
        )

    def ask_who(self, *wordings: str) -> Unclear:
        """Offers each wording, and the last for each of the posse in turn, in the place of {}."""
        *first, last = wordings
        each = [last.replace("{}", who.typed) for who in self.line.roster.posse[:MOST_NAMED]]
        return Unclear("Say who.", self.reworded(*first, *each), offers_all=True)


def span_of(length: int, unit: str) -> Span:
    """The clocks count weeks in days."""
    if unit in ("seconds", "months", "years"):
        raise Refusal(f"The clock does not count “{unit}”. Try rounds, minutes, hours or days.")
    return (7 * length, "days") if unit == "weeks" else (length, unit)
