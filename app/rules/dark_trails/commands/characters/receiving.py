"""What a name comes to when it reaches a character: a weapon, ammunition, or a line of gear."""

import re
from dataclasses import replace

from app.rules.adventures.shelf import key_for, keys_of, shelf_of
from app.rules.core.play import Play
from app.rules.core.words import capital, counted, singular
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.model.book import Calibre, Trait, Weapon
from app.rules.dark_trails.model.goods import identified
from app.rules.dark_trails.model.in_play.trinkets import tied
from app.rules.dark_trails.model.pieces.fighters import Character, Repair
from app.rules.posse.items import Item, item_words, with_item

ROUNDS = re.compile(
    rf"(?i)({'|'.join(Calibre)}) (?:round|bullet|cartridge|shell)s?"
    r"|bullets|cartridges|(shells)|rounds of ammo|ammo"
)
SHAFTS = re.compile(r"(?i)(arrow)s?|(?:crossbow )?(?:bolt|quarrel)s?")
SO_MANY = re.compile(r"(?i)(?:(?:an? )?(?:quiver|box) of )?([1-9]\d{0,2}) (.+)")


def uncounted(item: Item) -> bool:
    """Whether it is "bullets" or "arrows", with no number."""
    return item.count == 1 and item.name.lower().endswith(("s", "ammo"))


def _spelt_out(item: Item) -> Item:
    """With the number of "12 arrows" taken out of its name."""
    several = SO_MANY.fullmatch(item.name)
    return Item(several[2], item.count * int(several[1])) if several else item


def feeds(item: Item, weapon: Weapon) -> bool:
    """Whether it is a stated number of what this weapon shoots, or of what is thrown."""
    item = _spelt_out(item)
    if uncounted(item):
        return False
    if said := ROUNDS.fullmatch(item.name):
        named = Calibre.SHOTGUN if said[2] else said[1] and Calibre(said[1].lower())
        return weapon.calibre is not None and named in (None, weapon.calibre)
    if said := SHAFTS.fullmatch(item.name):
        bow = Trait.MISSILE in weapon.traits and not (weapon.gun or weapon.counted)
        return bow and bool(said[1]) != bool(weapon.load)
    return Trait.THROWN in weapon.traits and is_called(item, weapon)


def is_called(item: Item, weapon: Weapon) -> bool:
    return key_for(item.name) in keys_of(weapon.name)


def _as_ammunition(who: Character, item: Item) -> str | None:
    """Plain bullets are for the first gun that they carry. Arrows need a bow."""
    fed = next((at for at, held in enumerate(who.weapons) if feeds(item, held.kind)), None)
    if (said := ROUNDS.fullmatch(item.name)) and not uncounted(item):
        usual = Calibre((said[1] or ("shotgun" if said[2] else "pistol")).lower())
        calibre = (fed is not None and who.weapons[fed].kind.calibre) or usual
        who.add_rounds(calibre, item.count)
        return counted(item.count, calibre.round)
    if fed is None:
        return None
    held = who.weapons[fed]
    if not (held.kind.counted or held.state is Repair.READY or SHAFTS.fullmatch(item.name)):
        return None  # a new knife is not added to one that lies on the ground
    who.rearm(fed, spare=held.spare + item.count)
    if shafts := SHAFTS.fullmatch(item.name):
        return counted(item.count, "arrow" if shafts[1] else "bolt")
    return item_words(Item(held.kind.name, item.count))


def _as_weapons(play: Play, who: Character, item: Item) -> str | None:
    """More than anybody could wield stay as gear, and so does a prepared item of that name."""
    known = shelf_of(play)
    found = known.find(item.name, ["weapons"]) or known.find(singular(item.name), ["weapons"])
    if not found or Trait.NATURAL in found.value.traits or (item.prepared and not found.piece):
        return None
    kind: Weapon = found.value
    stacks = Trait.THROWN in kind.traits and not kind.load
    if len(who.weapons) + (1 if stacks else item.count) > ammunition.MOST_WEAPONS:
        return None
    for _ in range(1 if stacks else item.count):
        new = ammunition.one(play, who, found.key)
        ammunition.arm(who, replace(new, spare=new.spare + item.count - 1) if stacks else new)
    return item_words(Item(kind.name, item.count))


def stow(who: Character, item: Item) -> str:
    if SHAFTS.fullmatch(item.name) and item.count > 1 and not item.prepared:
        item = replace(item, name=f"{capital(singular(item.name))}s")  # so that they make one pile
    who.items = with_item(who.items, identified(item))
    return item_words(item)


def receive(play: Play, who: Character, item: Item, new: bool = True) -> str:
    """Give it to them, and say what they got. What is not `new` to the table keeps its tie."""
    item = tied(play, item) if new else item
    plain = _spelt_out(item)
    fed = None if item.prepared else _as_ammunition(who, plain)
    return fed or _as_weapons(play, who, plain) or stow(who, item)
