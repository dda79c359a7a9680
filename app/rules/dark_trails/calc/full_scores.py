"""Ability scores as they will be once all that is temporary has passed."""

from dataclasses import replace

from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.magic import Caster
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Fighter


def lasts(condition: Condition) -> bool:
    return condition.until in (Until.FOREVER, Until.MAGIC) and condition.ends is None


def full_score(who: Fighter, ability: Ability, held: Caster | None = None) -> int:
    """What anything permanent is worked out from. `held` has their spellburn, which is bodily."""
    score = who.score(ability) + (held.burned.get(ability, 0) if held else 0)
    if ability is not Ability.LUCK:  # no rest brings Luck back
        score += who.sapped.get(ability, 0)
    if isinstance(who, Character):
        score += who.spent if ability is Ability.PERSONALITY else 0
        score += who.burned if ability is Ability.LUCK and who.gifted(Gift.MOJO) else 0
    passing = (c.charm for c in who.conditions if c.charm and not lasts(c))
    return max(0, score - sum(n for charm in passing for a, n in charm.boosts if a == ability))


def lowered(who: Fighter, held: Caster | None) -> dict[Ability, int]:
    """The full score of each ability that is down for now."""
    return {a: full for a in Ability if (full := full_score(who, a, held)) > who.score(a)}


def rested(now: Character, held: Caster | None = None) -> Character:
    """A copy to read from, with full scores and only the conditions that last."""
    who = replace(now, conditions=frozenset(filter(lasts, now.conditions)))
    for ability in Ability:
        who.set_score(ability, full_score(now, ability, held))
    return who
