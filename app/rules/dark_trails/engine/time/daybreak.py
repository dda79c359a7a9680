"""What comes back with each new day, and with a night's sleep."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine.magic import casters
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.magic import Caster, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character


def dawn(play: Play, who: Character) -> None:
    who.sign_uses = 0
    casters.dawn(play, who)
    if who.gifted(Gift.MOJO) and (back := min(who.level, who.burned)):  # p. 29
        who.luck, who.burned = who.luck + back, who.burned - back
        play.note(f"{who.called}: Luck back to {who.luck}")


def owed(play: Play, who: Character) -> bool:
    """Whether they still have Luck or uses that another dawn would restore."""
    held = play.get(Caster, caster_id(who.id))
    luck = who.gifted(Gift.MOJO) and min(who.level, who.burned)
    return bool(luck or (held and held.grit_owed))


def slept(play: Play, who: Character) -> None:
    if who.spent:  # p. 21
        who.personality, who.spent = who.personality + who.spent, 0
        play.note(f"{who.called}: Personality back to {who.personality}")
