"""Finding a card by what somebody would call its rule."""

import re
from difflib import get_close_matches
from functools import lru_cache

from app.rules.core.words import folded
from app.rules.rule_cards.cards import Card, Cards

MOST_FOUND = 8
FILLER = frozenset(
    {"a", "an", "the", "my", "i", "to", "of", "do", "does", "how", "what", "is", "can", "work"}
)


def _stem(word: str) -> str:
    """The same for "fan", "fans" and "fanning", or for "charge" and "charging"."""
    bare = re.sub(r"(?<=...)(ing|ed|es|s|e)$", "", word)
    return re.sub(r"(.)\1$", r"\1", bare).replace("our", "or").replace("iz", "is")


@lru_cache(4096)
def _words(text: str) -> tuple[str, ...]:
    return tuple(_stem(word) for word in re.findall(r"\w+", folded(text)) if word not in FILLER)


def _rank(card: Card, typed: tuple[str, ...]) -> int | None:
    """Lower is better: its very name, another name for it, part of either, then its text."""
    name, others = _words(card.name), [_words(other) for other in card.words]
    names = [word for one in (name, *others) for word in one]

    def among(words: list[str] | tuple[str, ...]) -> bool:
        return all(any(word.startswith(one) for word in words) for one in typed)

    tests = (
        set(typed) == set(name),
        any(set(typed) == set(other) for other in others),
        among(name),
        among(names),
        among([*names, *_words(card.kind), *_words(card.text)]),
    )
    return tests.index(True) if any(tests) else None


def _ranked(cards: Cards, typed: tuple[str, ...]) -> list[str]:
    ranks = {key: rank for key, card in cards.items() if (rank := _rank(card, typed)) is not None}
    return sorted(ranks, key=ranks.__getitem__)[:MOST_FOUND]


def search(cards: Cards, text: str) -> list[str]:
    """The ids of the best cards, best first. If none fits, the nearest spellings are tried."""
    listed, typed = {key: card for key, card in cards.items() if card.listed}, _words(text)
    if not typed:
        return []
    if found := _ranked(listed, typed):
        return found
    known = {w for card in listed.values() for one in (card.name, *card.words) for w in _words(one)}
    mended = tuple(near for word in typed for near in get_close_matches(word, known, 1, 0.8))
    return _ranked(listed, mended) if mended else []
