"""The only words that a line may leave unused: a reason at the end, such as "from the fall"."""

from collections.abc import Sequence

from app.rules.bar.clause import FIGURES, WHO, Line
from app.rules.bar.parts import Part
from app.rules.bar.roster import person_called

# After a call, these say how it is to be rolled.
EDGES = frozenset(("bonus", "penalty", "advantage", "disadvantage", "modifier", "chance", "boon"))
STRETCHES = frozenset(("fight", "combat", "encounter", "battle", "scene", "session"))


def is_reason(line: Line, reason: Sequence[Part], head: Sequence[Part]) -> bool:
    if "why" not in reason[0] or _changes_it(line, reason, head):
        return False
    words = [part for part in reason[1:] if "article" not in part]
    if not words or any(part.any("hedge", "permanent", "subdual", "full") for part in words):
        return False
    for part, after in zip(words, [*words[1:], words[-1]], strict=True):
        if part.any(*FIGURES) and "feet" not in after:
            return False
    joint = next((at for at, part in enumerate(words) if "and" in part), len(words))
    if not all(
        part.any("unknown", "filler", "and") and "who" not in part for part in words[joint:]
    ):
        return False
    names = [part for part in words if part.any(*WHO) and "unknown" not in part]
    if names and not any(part.any(*WHO, "all", "arrive", "approach") for part in head):
        return False
    aimed = names and words[0] is names[0] and not names[0].owns
    if aimed and reason[0].key[0] in ("to", "for", "on") and not words[1:]:
        return False
    return not (words[0].any("value", "unit") and "unknown" not in words[0] and not words[1:])


def _changes_it(line: Line, reason: Sequence[Part], head: Sequence[Part]) -> bool:
    """Whether these words would make it another deed, so that it must not be done without them."""
    lead, *words = reason
    said = "".join(lead.key[:1])
    named = any(
        (part.any(*WHO) and "unknown" not in part) or person_called(line.see, "".join(part.key))
        for part in words
        if not (part.owns or "filler" in part)
    )
    if named and said == "with" and not any("money" in part for part in head):
        return True  # "amos takes 3 with finn"
    if said == "at" and "feet" in reason[-1]:
        return True  # "2 bandits at 40 ft"
    bare = not any(part.any("value", "harm", "heal", "money") for part in head)
    edge = bare and any(part.sign or "step" in part for part in head)
    if edge and said not in ("from", "by"):
        rolled = any(part.any("test", "check", "value", "next roll", "attack") for part in words)
        if rolled or lead.opposes or (said == "for" and any(part.sign > 0 for part in head)):
            return True  # "amos +2 on reflex" is no healing
    lasting = edge or any("value" in part and not part["value"].awarded for part in head)
    if lasting and said == "for" and ("unit" in reason[-1] or STRETCHES & set(reason[-1].key)):
        return True  # "+2 ac for the fight" would never wear off
    test = next((part["test"] for part in head if "test" in part), None)
    if test is None or any(part.any("lose", "gain", "take", "spend", "raise") for part in head):
        return False
    if any(part.any("difficulty", "untrained") or EDGES & set(part.key) for part in words):
        return True
    rival = named or any("test" in part for part in words) or test not in line.game.saves
    return (lead.opposes and rival) or (named and said == "from" and test not in line.game.saves)
