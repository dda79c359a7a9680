"""The rule cards that are written out in `content/rules`."""

from collections.abc import Iterable

from app.rules.core.content import Frozen, load
from app.rules.dark_trails.model.book import CONTENT, ConditionId, Trait
from app.rules.rule_cards.cards import Card


class AbilityCard(Card):
    covers: frozenset[str] = frozenset()


class Origin(Frozen):
    """Where some conditions come from."""

    page: int
    text: str
    see: tuple[str, ...]
    ids: tuple[ConditionId, ...] = ()


GENERAL = load(CONTENT / "rules/general.yaml", dict[str, Card])
TRAITS = load(CONTENT / "rules/traits.yaml", dict[Trait, Card])
ABILITIES = load(CONTENT / "rules/abilities.yaml", dict[str, dict[str, AbilityCard]])
ORIGINS = load(CONTENT / "rules/conditions.yaml", tuple[Origin, ...])


def class_card(class_id: str | None, features: Iterable[str] = ()) -> str:
    """The id of the card that explains one of these features of a class, or else the class's."""
    written = ABILITIES.get(class_id or "", {})
    found = (key for key, card in written.items() if not card.covers.isdisjoint(features))
    return next(found, f"class:{class_id}")
