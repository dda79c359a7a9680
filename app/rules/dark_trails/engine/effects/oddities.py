"""Rows of magic too odd for the common effects. A row names one with `oddity`."""

from dataclasses import replace

from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.dark_trails.engine import checks, chips, harm
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import casters, choices, workings
from app.rules.dark_trails.model import cards
from app.rules.dark_trails.model.effects import (
    Choose,
    Damage,
    End,
    Fright,
    Gain,
    Grant,
    Lose,
    Until,
)
from app.rules.dark_trails.model.facts import Ability, Test
from app.rules.dark_trails.model.pieces import DAY, Character, Question, Repair, Scene


def exploding_guns(play: Play, moment: Moment) -> None:
    """Mercurial 2."""
    who = moment.bearer
    for index, carried in enumerate(who.weapons):
        if carried.kind.gun and carried.loaded and carried.state is not Repair.DROPPED:
            who.rearm(index, loaded=0, state=Repair.RUINED)
            play.note(f"{who.called}’s {carried.kind.name} blows apart")
            shot = next(iter(carried.kind.damage.values()))
            apply_effects(play, moment, (Damage(damage=shot, half=True),))


def cooked_cartridges(play: Play, moment: Moment) -> None:
    """Ricochet's corruption 4: 1d4 for every five rounds carried."""
    who, rounds = moment.bearer, 0
    for index, carried in enumerate(who.weapons):
        if carried.kind.gun:
            rounds += carried.loaded + carried.spare
            who.rearm(index, loaded=0, spare=0)
    play.note(f"Cartridges that go off: {rounds}", secret=not isinstance(who, Character))
    if rounds >= 5:
        apply_effects(play, moment, (Damage(damage=f"{min(100, rounds // 5)}d4"),))


def strength_drain(play: Play, moment: Moment) -> None:
    """Mercurial 37."""
    who = moment.bearer
    apply_effects(play, moment, (Lose(lose=Ability.STRENGTH, points="1", floor=1),))
    if who.strength <= 1 and moment.casting:
        casters.lose(play, who, moment.casting.power, DAY * harm.number(play, who, "d3", "Days"))


def sisters(play: Play, moment: Moment) -> None:
    """Mercurial 87. The card is from a poker deck of its own, not a Gun Deck."""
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
    """Mercurial 93. Only the judge hears of it."""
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
    """Mercurial 95. `casters.dawn` gives the Grit back."""
    who = moment.bearer
    if isinstance(who, Character):
        held = casters.caster(play, who)
        held.grit_owed += min(2, who.grit)
        held.revise(moment.casting.power if moment.casting else "", haunts=True)
        apply_effects(play, moment, (Fright(fright="2"),))


def devils_due(play: Play, moment: Moment) -> None:
    """Greater corruption 2: hit points, for good."""
    who = moment.bearer
    before, lost = who.max_hp, harm.number(play, who, "3d6", "Hit points lost")
    who.max_hp = max(1, before - lost)
    who.hp = min(who.hp, who.max_hp)
    play.note(f"{who.called}: full hit points {before} to {who.max_hp}", secret=who.secret)


def wasting(play: Play, moment: Moment) -> None:
    """Major corruption 1: each month that ends takes a point, and starts the next."""
    month: tuple[Gain, ...] = ()
    for _ in range(harm.number(play, moment.bearer, "d6", "Months")):
        toll = Lose(lose=Ability.STAMINA, points="1", permanent=True)
        text = "Loses 1 Stamina for good when the month is out."
        month = (Gain(gain="cursed", name="Wasting", text=text, days="30", at_end=(toll, *month)),)
    apply_effects(play, moment, month)


def due_date(play: Play, moment: Moment) -> None:
    """Major corruption 2. The day is the judge's secret."""
    who = moment.bearer
    days = play.dice.pick(play.key("due", who), range(1, 31))
    day = play.one(Scene).clock // DAY + 1 + days
    labour = Gain(gain="helpless", name="In labour", rounds="1d10")
    text = f"{who.called} bears the demon kitten on day {day}. Is it time?"
    then = (labour, End(end="Expecting"))
    play.add(Question(id=play.new_id(), text=text, then=then, bearer=who.id))


def servo_grip(play: Play, moment: Moment) -> None:
    """The Servo Arm's victim pits Strength against the arm's +2, and the arm wins ties."""
    who = moment.bearer
    grip = play.roll(Purpose.EFFECT, who, "The arm’s grip", "d20+2").total
    freed = checks.passes(play, who, Test.STRENGTH, grip + 1)
    apply_effects(play, moment, (End(end=moment.cause) if freed else Damage(damage="d4"),))


def rebuild(play: Play, moment: Moment) -> None:
    """The Wound Stitcher at its best mends one injury that would otherwise stay."""
    who = moment.bearer
    injuries = [c for c in who.suffers() if c.until in (Until.DOCTOR, Until.MAGIC)]
    if not injuries:
        play.note(f"{who.called} has no ruined limb or organ on their sheet")
        return
    options = tuple(Grant(name=c.label, effects=(End(end=c.key),)) for c in injuries)
    choices.ask(play, replace(moment, other=None), Choose(choose=options))
