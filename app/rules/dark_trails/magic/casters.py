"""A caster's standing: lost powers, spellburn and grace, and what rest does for them."""

from collections.abc import Mapping

from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.dark_trails import actions, checks, conditions, harm
from app.rules.dark_trails.effects import Twist
from app.rules.dark_trails.facts import Ability, Test
from app.rules.dark_trails.magic import charms
from app.rules.dark_trails.magic.powers import Kind
from app.rules.dark_trails.magic.state import HEALING, Caster, Known, Upkeep, caster_id
from app.rules.dark_trails.pieces import DAY, Character, Fighter, Options, Scene

BODILY = (Ability.STRENGTH, Ability.AGILITY, Ability.STAMINA)


def able(play: Play, character_id: str) -> Character:
    who = actions.living(play, character_id)
    if not isinstance(who, Character):
        raise Refusal("Foes have no powers. Give them a special ability instead.")
    return who


def caster(play: Play, who: Fighter) -> Caster:
    return play.get(Caster, caster_id(who.id)) or play.add(Caster(id=caster_id(who.id)))


def kind_of(who: Fighter) -> Kind | None:
    """What their class casts."""
    return Kind(who.career.powers[:-1]) if who.career and who.career.powers else None


def repertoire(who: Fighter, held: Caster) -> tuple[Known, ...]:
    return (Known(HEALING), *held.known) if kind_of(who) is Kind.MIRACLE else held.known


def known(who: Fighter, held: Caster, power_id: str) -> Known:
    for found in repertoire(who, held):
        if found.id == power_id:
            return found
    raise Missing(f"{who.called} has no such power.")


def lose(play: Play, who: Fighter, power_id: str, rounds: int) -> None:
    held = caster(play, who)
    if found := held.knows(power_id):
        held.revise(power_id, lost_until=max(found.lost_until, actions.when(play)[0] + rounds))
        play.note(f"{found.power.name} is lost for {conditions.time_words(rounds)}")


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
    harm.sap(play, who, Ability.LUCK, 1, permanent=True)


def range_words(top: int) -> str:
    return "1" if top == 1 else f"1-{top}"


def move_fall_range(play: Play, who: Fighter, by: int) -> None:
    held = caster(play, who)
    held.fall_range = max(1, min(held.fall_range + by, 30))
    play.note(f"{who.called} now falls from grace on {range_words(held.fall_range)}")


def restore_grace(play: Play, who: Fighter) -> None:
    held = play.get(Caster, caster_id(who.id))
    if held and held.fall_range > 1:
        move_fall_range(play, who, -held.fall_range)


def dawn(play: Play, who: Character) -> None:
    if (held := play.get(Caster, caster_id(who.id))) is None:
        return
    if play.one(Options).daily_grace:
        restore_grace(play, who)
    yesterday = play.one(Scene).clock - DAY
    haunted = any(k.haunts and (k.last_cast or 0) > yesterday for k in held.known)
    if held.grit_owed and not haunted:
        held.grit_owed, who.grit = held.grit_owed - 1, min(who.max_grit, who.grit + 1)
        play.note(f"{who.called}: Grit back to {who.grit}")


def rest(play: Play, who: Character, days: int) -> int:
    """Give back a point of spellburn for each good night, and say how many nights were good."""
    if charms.twisted(who, Twist.BAD_DREAMS):
        days = sum(checks.passes(play, who, Test.WILL, 8) for _ in range(min(days, 30)))
        if not days:
            play.note(f"{who.called} dreams of red sand, and wakes no better")
    held = play.get(Caster, caster_id(who.id))
    for _ in range(days):
        if held is None or not held.burned:
            break
        ability = max(held.burned, key=held.burned.__getitem__)
        left = {**held.burned, ability: held.burned[ability] - 1}
        held.burned = {a: points for a, points in left.items() if points}
        who.set_score(ability, who.score(ability) + 1)
        play.note(f"{who.called}: {ability.capitalize()} back to {who.score(ability)}")
    return days


def make_ready(play: Play, who: Fighter, power_id: str) -> None:
    caster(play, who).revise(power_id, upkeep=Upkeep.READY, work_ends=None, lost_until=0)
    for fault in charms.all_twisted(who, Twist.UNTIL_REPAIRED):
        if (casting := charms.of(fault).casting) and casting.power == power_id:
            conditions.lift_aloud(play, who, fault.__eq__)
