"""One-offs of the corruption tables."""

from app.rules.core.play import Play
from app.rules.dark_trails.engine import harm
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import End, Gain, Lose, Mishap, Who
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.pieces import DAY, Question, Scene


def wasting(play: Play, moment: Moment) -> None:
    """Major corruption 1: each month that ends takes a point, and starts the next."""
    month: tuple[Gain, ...] = ()
    for _ in range(harm.number(play, moment.bearer, "d6", "Months")):
        toll = Lose(lose=Ability.STAMINA, points="1", permanent=True)
        text = "Loses 1 Stamina for good when the month is out."
        month = (Gain(gain="cursed", name="Wasting", text=text, days="30", at_end=(toll, *month)),)
    apply_effects(play, moment, month)


def due_date(play: Play, moment: Moment) -> None:
    """Major corruption 2: only the judge is told on which day the birth comes."""
    who = moment.bearer
    days = play.dice.pick(play.key("due", who), range(1, 31))
    day = play.one(Scene).clock // DAY + 1 + days
    labour = Gain(gain="helpless", name="In labour", rounds="1d10")
    text = f"{who.called} bears the demon kitten on day {day}. Is it time?"
    then = (labour, End(end="Expecting"))
    play.add(Question(id=play.new_id(), text=text, then=then, bearer=who.id))


def devils_due(play: Play, moment: Moment) -> None:
    """Greater corruption 2: 3d6 hit points are lost for good."""
    lost = harm.number(play, moment.bearer, "3d6", "Hit points lost")
    harm.deal(play, moment.bearer, harm.of(moment, lost, takes="max_hp"))


def slippery_hands(play: Play, blow: Blow) -> None:
    slippery = blow.attacker.all_flagged("slippery")
    if blow.in_hand and any(blow.roll.die.face <= hands.pool for hands in slippery):
        apply_effects(play, blow.moment(""), (Mishap(weapon="dropped", to=Who.OTHER),))
