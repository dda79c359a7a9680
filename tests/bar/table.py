"""The table that the lists of lines are written for, and all that a line can change at it."""

from app.rules.bar.whole_state import WholeState
from app.rules.common.pieces import BaseQuestion
from app.rules.core.state import every

NUMBERS = (
    "hp", "cents", "xp", "luck", "strength", "agility", "stamina", "personality", "intelligence",
    "grit", "boons", "hexes",
)  # fmt: skip


def lay(game):
    """Gives each fighter's id, by the name that the lists use."""
    ann, bob = game.join("Ann"), game.join("Bob")
    folk = {"Amos": ("Amos Crane", ann), "José": ("José Núñez", bob), "Finn": ("Finn O’Dell", bob)}
    ids = {short: game.character(name, seat, hp=30) for short, (name, seat) in folk.items()}
    for who in ids.values():
        game.edit(who, hp=20, cents=200, max_grit=10, grit=10, boons=0, hexes=0)
    ids["Bandit 1"], ids["Bandit 2"] = game.gang("Bandit", 2, hp=30)
    ids["Wolf"] = game.foe("Wolf", hp=30)
    for name in ("Bandit 1", "Bandit 2", "Wolf"):
        game.edit(ids[name], hp=20)
    return ids


def read(game, line):
    rules = game.table.game
    return rules.read_line(WholeState(game.table.state, rules.hooks.catalogue), line)


def changes(before, after, entry, ids):
    """In the shape of a list's `then`."""
    found = {}
    for name, key in ids.items():
        old, new = before[key], after[key]
        moved = {n: getattr(new, n) for n in NUMBERS if getattr(old, n, 0) != getattr(new, n, 0)}
        had, has = ({c.id for c in who.conditions} for who in (old, new))
        items = [*set(getattr(new, "items", ())) - set(getattr(old, "items", ()))]
        # The store's knife or shovel is carried as a weapon.
        items += [w.kind for w in new.weapons if w.id not in {held.id for held in old.weapons}]
        sets = {"has_condition": has - had, "lacks_condition": had - has}
        sets["has_item"] = {item.name.lower() for item in items}
        moved |= {what: ", ".join(sorted(some)) for what, some in sets.items() if some}
        found |= {name: moved} if moved else {}
    names = {key: name for name, key in ids.items()}
    for call in every(after, BaseQuestion, lambda call: call.id not in before):
        who = [name for key, name in names.items() if key in call.waiting]
        found["call"] = {"test": call.check.test, "dc": call.check.dc, "who": who}
    if rounds := after["scene"].clock - before["scene"].clock:
        found["minutes_pass"] = rounds / 6
    if foes := sum(piece.KIND == "Foe" for key, piece in after.items() if key not in before):
        found["new_foes"] = foes
    if entry.type == "roll":
        found["rolls"] = [die.sides for die in entry.rolls[0].dice]
    return found
