"""What can go into and come out of the posse's wagon."""

from app.rules.core.lens import Lens
from app.rules.dark_trails.commands.characters.gear import portable
from app.rules.dark_trails.model.book import Calibre
from app.rules.dark_trails.model.pieces.fighters import Carried, Character
from app.rules.dark_trails.model.pieces.wagon import Rack
from app.rules.dark_trails.views.fighters import arms
from app.rules.posse.views import Load, loads
from app.rules.posse.wagon import rack_keys


def _weapon(carried: Carried, key: str) -> Load:
    note = f"{carried.loaded} of {carried.kind.load} loaded" if carried.kind.load else ""
    return Load(carried.kind.name, {"weapon": key}, note=note)


def _rounds(held: dict[Calibre, int]) -> list[Load]:
    return [Load(f"{kind.capitalize()} rounds", {"rounds": kind}, n) for kind, n in held.items()]


def stowable(see: Lens, character_id: str) -> list[Load]:
    who = see.get(Character, character_id)
    if who is None:
        return []
    keyed = zip(who.weapons, see(arms, who.id)[not who.held :], strict=True)  # less bare hands
    weapons = [_weapon(carried, arm.key) for carried, arm in keyed if portable(who, carried)]
    return weapons + _rounds(who.rounds) + loads(who.items)


def racked(see: Lens) -> list[Load]:
    rack = see.get(Rack, Rack.id) or Rack()
    return [*map(_weapon, rack.weapons, rack_keys(rack.weapons)), *_rounds(rack.rounds)]
