"""One-offs of the corruption tables."""

from app.rules.core.play import Play
from app.rules.core.words import counted
from app.rules.dark_trails.engine import harm
from app.rules.dark_trails.engine.attacks.blow import Blow
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import End, Gain, Lose, Mishap, OneOff, Save, Who
from app.rules.dark_trails.model.facts import Ability, Test
from app.rules.dark_trails.model.flags import OneOffFlag
from app.rules.dark_trails.model.pieces.scene import DAY, Scene

BIRTH = (End(end="Due"), Gain(gain="prone"), Gain(gain="helpless", name="In labour", rounds="1d10"))
DUE = Gain(
    gain="changed",
    name="Due",
    text="The kitten comes tonight, or in a fight unless they make a DC 12 Fortitude save.",
    on_fight=(Save(save=Test.FORT, dc=12, failed=BIRTH),),
    each_day=BIRTH,
)
EXPECTING = Gain(
    gain="changed",
    name="Expecting",
    flags=frozenset({"expecting"}),
    each_day=(OneOff(one_off="due_date"),),
)


def wasting(play: Play, moment: Moment) -> None:
    """Major corruption 1: each month that ends takes a point, and starts the next."""
    month: tuple[Gain, ...] = ()
    for _ in range(harm.number(play, moment.bearer, "d6", "Months")):
        toll = Lose(lose=Ability.STAMINA, points="1", permanent=True)
        text = "Loses 1 Stamina for good when the month is out."
        month = (Gain(gain="cursed", name="Wasting", text=text, days="30", at_end=(toll, *month)),)
    apply_effects(play, moment, month)


def due_date(play: Play, moment: Moment) -> None:
    """Major corruption 2. Each midnight draws among the days left, so no timer gives it away."""
    who = moment.bearer
    expecting = who.flagged("expecting")
    if expecting is None or expecting.charm is None:
        apply_effects(play, moment, (EXPECTING,))
    else:
        gone = play.one(Scene).clock // DAY - expecting.charm.since // DAY
        if not play.dice.pick(play.key("due", who), range(max(1, 31 - gone))):
            apply_effects(play, moment, (End(end=expecting.key), DUE))


def _counting(flag: OneOffFlag, name: str, text: str, count: int) -> Gain:
    return Gain(gain="changed", name=name, text=text, flags=frozenset({flag}), pool=str(count))


def horns(play: Play, moment: Moment) -> None:
    """Major corruption 6: an inch for each spell, up to 18."""
    grown = max((c.pool for c in moment.bearer.all_flagged("horns")), default=0)
    if grown < 18:
        text = f"{counted(grown + 1, 'inch', 'inches')} long."
        apply_effects(play, moment, (_counting("horns", "Grown horns", text, grown + 1),))


def bullet_teeth(play: Play, moment: Moment) -> None:
    """Lead Spitter's corruption 3: each casting turns 1d2 more, until none is left."""
    who = moment.bearer
    turned = max((c.pool for c in who.all_flagged("bullet_teeth")), default=0)
    turned = min(32, turned + harm.number(play, who, "d2", "Teeth"))
    text = f"{counted(turned, 'bullet')} where teeth were."
    apply_effects(play, moment, (_counting("bullet_teeth", "Teeth turned", text, turned),))


def devils_due(play: Play, moment: Moment) -> None:
    """Greater corruption 2: 3d6 hit points are lost for good."""
    lost = harm.number(play, moment.bearer, "3d6", "Hit points lost")
    harm.deal(play, moment.bearer, harm.of(moment, lost, takes="max_hp"))


def slippery_hands(play: Play, blow: Blow) -> None:
    slippery = blow.attacker.all_flagged("slippery")
    if blow.in_hand and any(blow.roll.die.face <= hands.pool for hands in slippery):
        apply_effects(play, blow.moment(""), (Mishap(weapon="dropped", to=Who.OTHER),))
