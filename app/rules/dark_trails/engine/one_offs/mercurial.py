"""One-offs of the mercurial table (pp. 79-85)."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine import chips, harm
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import casters, workings
from app.rules.dark_trails.model import cards
from app.rules.dark_trails.model.effects import Damage, Fright, Lose
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces import DAY, Character, Question, Repair


def exploding_guns(play: Play, moment: Moment) -> None:
    """Row 2: each loaded gun is ruined, and deals half a shot."""
    who = moment.bearer
    for index, carried in enumerate(who.weapons):
        if carried.kind.gun and carried.loaded and carried.state is not Repair.DROPPED:
            who.rearm(index, loaded=0, state=Repair.RUINED)
            play.note(f"{who.called}’s {carried.kind.name} blows apart")
            shot = next(iter(carried.kind.damage.values()))
            apply_effects(play, moment, (Damage(damage=shot, half=True),))


def strength_drain(play: Play, moment: Moment) -> None:
    """Row 37: a point of Strength for each casting, and at 1 the spell is lost."""
    who = moment.bearer
    apply_effects(play, moment, (Lose(lose=Ability.STRENGTH, points="1", floor=1),))
    if who.strength <= 1 and moment.casting:
        casters.lose(play, who, moment.casting.power, DAY * harm.number(play, who, "d3", "Days"))


def sisters(play: Play, moment: Moment) -> None:
    """Row 87: Boons or Hexes for all. The card is from a fresh deck, not a Gun Deck."""
    who, lucky = moment.bearer, True
    known = workings.known_by(play, moment.casting) if moment.casting else None
    if known and known.casts > 1:
        poker = [card for card in cards.CARDS if not card.endswith("J")]
        card = play.dice.flip(play.key("sisters", who), poker)
        play.results[-1].card, lucky = card, card[-1] in "HD"
    play.note("Lady Luck calls" if lucky else "Lady Calamity comes instead")
    for friend in play.all(Character, lambda one: one.alive):
        chips.give(play, friend, "boons" if lucky else "hexes")


def cultists(play: Play, moment: Moment) -> None:
    """Row 93: a cult counts the castings, which only the judge is told."""
    known = workings.known_by(play, moment.casting) if moment.casting else None
    if known is None:
        return
    who = moment.bearer
    hunted_at = known.hunted_at or play.dice.pick(play.key("cult", who), range(1, 13))
    casters.caster(play, who).revise(known.id, hunted_at=hunted_at)
    play.note(f"The cult has felt {known.casts} of {hunted_at} castings", secret=True)
    if known.casts == hunted_at:
        text = f"The cult has found {who.called}, and waits in the next town."
        play.add(Question(id=play.new_id(), text=text, bearer=who.id))


def cthulhu(play: Play, moment: Moment) -> None:
    """Row 95: each casting costs 2 Grit, which `casters.dawn` gives back."""
    who = moment.bearer
    if isinstance(who, Character):
        held = casters.caster(play, who)
        held.grit_owed += min(2, who.grit)
        held.revise(moment.casting.power if moment.casting else "", haunts=True)
        apply_effects(play, moment, (Fright(fright="2"),))
