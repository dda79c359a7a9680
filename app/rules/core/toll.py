"""An entry's toll: who died, fell, was hurt or was healed in it. Every summary ends with it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from app.rules.core.words import some_of

MOST_NAMES = 12


@dataclass(slots=True)
class Casualty:
    """What one entry did to one character or foe."""

    id: str
    name: str
    status: str = ""  # what they have become, if that changed: "dead", "bleeding out"
    wound: Literal["hurt", "healed"] | None = None
    points: int = 0  # 0 where the number would give away a foe's hit points
    fate: str = ""  # what killed them
    secret: bool = False

    @property
    def dead(self) -> bool:
        return self.status == "dead"


def toll_words(toll: Iterable[Casualty], headline: str = "", most: int = MOST_NAMES) -> str:
    """All that the headline has not said, the dead first. A long list ends "and 9 more"."""
    statuses: dict[str, list[str]] = defaultdict(list, dead=[])
    wounds: dict[str, list[Casualty]] = {"hurt": [], "healed": []}
    for one in toll:
        if one.status and f" {one.name} is {one.status}" not in f" {headline}":
            statuses[one.status].append(one.name)
        if one.wound and not _gives_the_wound(headline, one):
            wounds[one.wound].append(one)
    sentences = [_are(names, status, most) for status, names in statuses.items() if names]
    for wound, folk in wounds.items():
        if len(folk) == 1 and folk[0].points:
            verb = "takes" if wound == "hurt" else "heals"
            sentences.append(f"{folk[0].name} {verb} {folk[0].points}.")
        elif folk:
            names = [f"{one.name} ({one.points})" if one.points else one.name for one in folk]
            sentences.append(_are(names, wound, most))
    return " ".join(sentences)


def toll_count(toll: Iterable[Casualty]) -> str:
    """As in "2 dead, 1 hurt". Each is counted once, and the dead come first."""
    counts = Counter(one.status or one.wound for one in sorted(toll, key=lambda one: not one.dead))
    return ", ".join(f"{count} {what}" for what, count in counts.items() if what)


def _gives_the_wound(headline: str, one: Casualty) -> bool:
    """As in "Ada hits Bandit for 5." A headline with another number has not told all of it."""
    if one.points:
        ways = (f"for {one.points}.", f"takes {one.points} damage")
    else:
        ways = ("for ", "takes ")
    return any(f" {one.name} {way}" in f" {headline}" for way in (*ways, f"is {one.wound}."))


def _are(names: list[str], state: str, most: int) -> str:
    return f"{some_of(names, most)} {'are' if names[1:] else 'is'} {state}."
