"""The powers that a caster knows or has lost, and a revelator's fall-from-grace range."""

from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.dark_trails.calc import durations
from app.rules.dark_trails.engine import actions
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.magic import HEALING, Caster, Known, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.scene import DAY, Scene
from app.rules.dark_trails.model.powers import Kind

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
        play.note(f"{found.power.name} is lost for {durations.time_words(rounds)}")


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
