"""One-offs of the miracles Blind Faith and Divine Shield."""

from app.rules.core.entry import Outcome
from app.rules.core.modifiers import bonus
from app.rules.core.play import Play
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, chance
from app.rules.dark_trails.engine.magic import charms
from app.rules.dark_trails.model.effects import Damage, FreeAttack, Who
from app.rules.dark_trails.model.facts import Source
from app.rules.dark_trails.model.pieces.fighters import Fighter


def unseen(play: Play, blow: Blow) -> Outcome | None:
    """Half of the unfaithful's hits miss those whom Blind Faith hides."""
    target, blind = blow.target, blow.attacker.flagged("unfaithful")
    hidden = blind and target.flagged("unseen")
    if not (blow.hits and hidden and chance(play, target, of="Unseen")):
        return None
    play.note(f"It strikes where {target.called} is not")
    return Outcome.MISS


def come_into_sight(play: Play, blow: Blow) -> None:
    give_themselves_away(play, blow.attacker, blow.target)


def give_themselves_away(play: Play, attacker: Fighter, target: Fighter) -> None:
    """Blind Faith ends when one whom it hides attacks the unfaithful, by weapon or by power."""
    hidden = attacker.flagged("unseen")
    if hidden and not attacker.flagged("bold") and target.flagged("unfaithful"):
        charms.end_for_all(play, hidden, "unseen")


def strike_back(play: Play, blow: Blow) -> None:
    provoke(play, blow.attacker, blow.target)


def provoke(play: Play, attacker: Fighter, target: Fighter) -> None:
    """Under the greatest Blind Faith, each attack, by weapon or power, earns one back (p. 99)."""
    if attacker.flagged("bold") and target.flagged("unfaithful"):
        retort = FreeAttack(attack=Who.OTHER, bonus=-4)
        apply_effects(play, Moment(attacker, target, "Struck back"), (retort,))


def holy_fire(play: Play, who: Fighter, harm: Harm) -> None:
    """Divine Shield's flames also guard everybody whom the same casting shields."""
    for shield in who.conditions:
        casting = shield.casting if shield.id == "enchanted" else None
        caster = play.get(Fighter, casting.caster) if casting else None
        flames = caster.all_flagged("thorns") if caster else []
        if any(charms.same_casting(casting, flame.casting) for flame in flames):
            burn = Damage(damage="d3", to=Who.OTHER)
            apply_effects(play, Moment(who, harm.source, "Holy fire"), (burn,))
            return


def rebound(play: Play, who: Fighter, harm: Harm) -> None:
    ward = who.flagged("rebounds")
    if ward and harm.source and harm.roll and chance(play, who, of="Rebound"):
        points = harm.points
        if "cats" not in ward.kind.flags:  # only Divine Shield leaves Strength out
            points -= bonus(term for term in harm.roll.modifiers if term.source == Source.ABILITY)
        back = Harm(Kind.EFFECT, "Their own blow", max(1, points), who, magic=True)
        harm.passed_on.append((harm.source, back))
        harm.cut(play, who, ward.label, harm.points)
