"""What magic costs its caster, and what rest and repair give back."""

from collections.abc import Mapping

from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import conditions, harm
from app.rules.dark_trails.engine.magic.casters import caster
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import Caster, Upkeep, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter


def burn(play: Play, who: Character, points: Mapping[Ability, int]) -> None:
    """Kept apart from other loss, since only rest brings it back (p. 79)."""
    held = caster(play, who)
    for ability, burned in points.items():
        if burned:
            before = who.score(ability)
            who.set_score(ability, before - burned)
            held.burned = {**held.burned, ability: held.burned.get(ability, 0) + burned}
            play.note(f"Spellburn: {ability.capitalize()} {before} to {before - burned}")


def pay_luck(play: Play, who: Character) -> None:
    if not who.luck:
        raise Refusal(f"{who.called} has no Luck to spend.")
    harm.deal(play, who, Harm(Kind.PRICE, "Spellburn", takes=Ability.LUCK, lasts="for good"))


def rest(play: Play, who: Character, days: int) -> None:
    """Give back a point of spellburn for each good night."""
    held = play.get(Caster, caster_id(who.id))
    if held is None:
        return
    owed = held.burned
    for _ in range(min(days, sum(owed.values()))):
        ability = max(held.burned, key=held.burned.__getitem__)
        left = {**held.burned, ability: held.burned[ability] - 1}
        held.burned = {a: points for a, points in left.items() if points}
        who.set_score(ability, who.score(ability) + 1)
    for ability, points in owed.items():
        if held.burned.get(ability) != points:
            play.note(f"{who.called}: {ability.capitalize()} back to {who.score(ability)}")


def write_off(play: Play, who: Fighter, ability: Ability, points: int) -> None:
    """Points that have come back some other way are not owed by rest as well."""
    held = play.get(Caster, caster_id(who.id))
    if held and ability in held.burned:
        left = {**held.burned, ability: held.burned[ability] - points}
        held.burned = {a: owed for a, owed in left.items() if owed > 0}


def make_ready(play: Play, who: Fighter, power_id: str) -> None:
    caster(play, who).revise(power_id, upkeep=Upkeep.READY, work_ends=None, lost_until=0)
    for fault in who.all_flagged(Flag.UNTIL_REPAIRED):
        if fault.casting and fault.casting.power == power_id:
            conditions.lift_aloud(play, who, fault.__eq__)
