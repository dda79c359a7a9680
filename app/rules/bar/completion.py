"""What the last words of a line may be the start of."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.rules.adventures.shelf import shelf
from app.rules.bar.clause import Line
from app.rules.bar.grammar.items import things
from app.rules.bar.parts import Part, parts_of
from app.rules.bar.readings import Sort
from app.rules.bar.tokens import keys, tokens
from app.rules.core.words import plural
from app.rules.people.model import Person

MOST_COMPLETIONS = 3
MOST_WORDS = 4


@dataclass(frozen=True)
class Completion:
    name: str
    note: str
    sort: Sort
    typed: int  # how many letters of the name
    line: str  # with the whole name in it


def completions(line: Line) -> list[Completion]:
    """Those that fit the most words come first."""
    cut = tokens(line.text)
    parts = parts_of(line.text, line.lexicon, line.roster)
    if not cut or cut[-1].kind != "word" or cut[-1].end < len(line.text):
        return []
    whole_word = "unknown" not in parts[-1]
    found: dict[str, Completion] = {}
    known = line.see(things, line.game)
    for at in range(max(0, len(cut) - MOST_WORDS), len(cut)):
        begun, start = " ".join(token.key for token in cut[at:]), cut[at].start
        if len(begun) < 2 or cut[at].kind != "word":
            continue
        for name, note, sort in _names(line, [part for part in parts if part.end <= start]):
            full = " ".join(keys(name))
            fits = full.startswith(begun) and full != begun
            # A word that means something as it stands goes on only into a longer name.
            if fits and not (whole_word and (full[len(begun)] != " " or sort == "other")):
                typed, longer = len(line.text) - start, line.text[:start] + name
                found.setdefault(full, Completion(name, note, sort, typed, longer))
        if tuple(begun.split()) in known:  # a "fire bottle" is not the start of a bottle of beer
            break
    return list(found.values())[:MOST_COMPLETIONS]


def _names(line: Line, before: list[Part]) -> Iterator[tuple[str, str, Sort]]:
    game, last = line.game, before[-1] if before else Part({}, 0, 0)
    for who in line.roster.members:
        if who.alive and not who.away:
            yield who.typed, who.player or ("Foe" if who.kind else ""), "other"
    for kind in dict.fromkeys(who.kind for who in line.roster.foes if who.number):
        yield plural(kind), "All of them", "other"
    yield "everyone", "The whole posse", "other"
    for person in line.see.all(Person):
        if person.alive and not person.fighter:
            yield person.name, person.trade, "other"
    if any(part.any("gain", "give", "raise", "buy", "take") for part in before):
        yield from ((thing.name, thing.note, "item") for thing in game.things(line.see))
    if any(part.any("lose", "spend", "give", "sell") for part in before):
        owners = (who for part in before if "who" in part for who in part["who"].members[:1])
        for who in owners:
            yield from (
                (name, f"{who.called} has it", "item") for name in game.carried(line.see, who)
            )
    if last.any("amount", "one", "summon", "more") and not any("who" in part for part in before):
        several = "amount" in last and last["amount"].text != "1"
        for creature in line.see(shelf).all("creatures").values():
            yield plural(creature.name) if several else creature.name, "In the bestiary", "foes"
    yield from ((name.partition(" (")[0], "", "check") for name in game.tests.values())
    yield from ((value.label, "", "number") for value in game.values.values())
    if before:
        ills = dict.fromkeys(
            tags["condition"] for tags in line.lexicon.values() if "condition" in tags
        )
        yield from ((name, "Condition", "condition") for name in ills)
