"""The spell Nine Lives, and its misfire."""

from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.calc.sides import allies
from app.rules.dark_trails.engine.actions import leave_melee
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Fighter


def cats(play: Play, who: Fighter, harm: Harm) -> None:
    """Each cat halves one hit. Everybody whom one casting guards shares the caster's nine."""
    if harm.kind not in (Kind.BLOW, Kind.AFTERMATH) and not harm.aimed:
        return
    cheats = who.flagged("cheats_death")  # read first, as the last cat ends the spell
    ward = who.flagged("cats") if harm.takes == "hp" else None
    if ward and harm.kind is Kind.AFTERMATH:  # the cat that took the hit takes its crit too
        if harm.wound and harm.source is not who:
            harm.cut(play, who, ward.label, harm.points - max(1, harm.points // 2))
    elif ward:
        for keeper, own in charms.sharing(play, ward, "cats"):
            if own.pool:
                charms.revise(keeper, own, pool=own.pool - 1)
                if own.pool == 1:
                    charms.end_for_all(play, ward, "cats")
                harm.cut(play, who, ward.label, harm.points - max(1, harm.points // 2))
                break
    spare = who.hp + sum(c.pool for c in who.all_flagged(Flag.SOAKS))
    if cheats and harm.takes == "hp" and 0 < spare <= harm.points:
        harm.cut(play, who, cheats.label, harm.points - spare + 1)
        feet = play.roll(Purpose.EFFECT, who, "Feet", "d100").total
        hour = play.roll(Purpose.EFFECT, who, "Direction", "d12").total
        play.note(f"{who.called} cheats death, and is suddenly {feet} ft away, at {hour} o’clock")
        leave_melee(play, who)


def pass_to_a_friend(play: Play, who: Fighter, harm: Harm) -> None:
    ward, half = who.flagged("passes_on"), harm.points // 2
    if ward and half and (friends := allies(play, who)):
        share = Harm(Kind.EFFECT, "A friend’s ward", half, who, magic=True)
        harm.passed_on.append((play.pick(who, friends), share))
        harm.cut(play, who, ward.label, half)
