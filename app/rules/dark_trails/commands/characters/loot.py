"""What a foe's body yields: the weapons behind its attacks, and the gear in its stat block."""

import re
from dataclasses import dataclass, field, replace

from app.rules.core.words import capital
from app.rules.dark_trails.calc.lookalikes import BY_NAME, is_made, patterned_on, ranged_like
from app.rules.dark_trails.engine.foes import spares
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.pieces.fighters import Carried, Fighter, Foe
from app.rules.posse.items import Item

MONEY = re.compile(
    r"(?i)(?:\$|(?=[\d,.]+ dollars?\b))(\d{1,3},\d{3}|\d{1,6})(?:\.(\d\d))?"
    r"(?: dollars?)?(?: (?:in )?(?:cash|coins?|bills|notes|silver|gold))?"
)
COUNTED = re.compile(r"(?i)([1-9]\d{0,2}) (?!(?:ft|feet|foot|lbs?|pounds?|yards?|oz)\b)(.*s\b.*)")


def as_a_thing(who: Fighter, carried: Carried) -> Carried:
    """A stat block's own attack cannot be dropped. One named for a weapon is that, once taken."""
    own = carried.kind
    if not (isinstance(who, Foe) and Trait.NATURAL in own.traits and is_made(own.name)):
        return carried
    damage, effects = next(iter(own.damage.values())), own.on_hit or own.on_crit
    book = BY_NAME.get(own.name.lower())
    if book and not effects:
        thing = Carried(book)
    elif like := book or ranged_like(own.name):
        kept = {"on_hit": own.on_hit, "on_crit": own.on_crit}
        weapon = patterned_on(like, own.name, damage).model_copy(update=kept)
        thing = Carried(carried.id, custom=weapon)
    else:
        thrown = {Trait.THROWN} if Trait.MISSILE in own.traits else set()
        traits = frozenset(thrown | ({Trait.METAL} if own.metal else set()))
        thing = Carried(carried.id, custom=own.model_copy(update={"traits": traits}))
    return replace(thing, loaded=thing.kind.load, spare=spares(thing.kind))


@dataclass(slots=True)
class Pockets:
    items: list[Item] = field(default_factory=list)
    cents: int = 0


def pockets(gear: str) -> Pockets:
    """From a list such as "ring of keys, 3 candles and $11"."""
    found = Pockets()
    for part in re.split(r"[,;] (?![^()]*\))(?:and )?| and (?=[$\d])", gear):
        words = re.sub(r"(?i)^an? ", "", part.strip(" ."))
        several = COUNTED.fullmatch(words)
        name, count = (several[2], int(several[1])) if several else (words, 1)
        if money := MONEY.fullmatch(words):
            found.cents += 100 * int(money[1].replace(",", "")) + int(money[2] or 0)
        elif name:
            found.items.append(Item(capital(name), count))
    return found
