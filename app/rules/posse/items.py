"""A list of things, as a character carries or the wagon holds."""

from dataclasses import dataclass, replace

from app.rules.core.refusal import Missing, Refusal

MOST_ITEMS = 200
MOST_LETTERS = 10_000  # over all the names and notes, which undo stores whole


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    count: int = 1
    note: str = ""
    id: str = ""  # in the game's book, for the few things that its rules know
    prepared: str = ""  # the id of the item in Prep that it is one of


Items = tuple[Item, ...]


def item_words(item: Item) -> str:
    return item.name if item.count == 1 else f"{item.name} × {item.count}"


def with_item(items: Items, item: Item) -> Items:
    for index, old in enumerate(items):
        if replace(old, count=item.count) == item:
            more = replace(old, count=old.count + item.count)
            return (*items[:index], more, *items[index + 1 :])
    if len(items) >= MOST_ITEMS:
        raise Refusal(f"Nobody can carry more than {MOST_ITEMS} different things.")
    if sum(len(one.name) + len(one.note) for one in (*items, item)) > MOST_LETTERS:
        raise Refusal(f"Nobody’s list of gear can run past {MOST_LETTERS:,} letters.")
    return (*items, item)


def without_item(items: Items, name: str, count: int | None, holder: str) -> tuple[Items, Item]:
    """What is left, and what is taken: `count` of the item, or all of it if that is None."""
    for index, old in enumerate(items):
        if old.name == name:
            taken = min(count or old.count, old.count)
            rest = (replace(old, count=old.count - taken),) if taken < old.count else ()
            return (*items[:index], *rest, *items[index + 1 :]), replace(old, count=taken)
    raise Missing(f"{holder} has no “{name}”.")
