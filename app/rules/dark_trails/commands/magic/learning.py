"""Learning and forgetting powers, and choosing the day's miracles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id, Several
from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.core.refusal import Forbidden, Missing, Refusal
from app.rules.core.words import counted, listed
from app.rules.dark_trails.calc import full_scores
from app.rules.dark_trails.engine import actions
from app.rules.dark_trails.engine.magic import casters, spellburn
from app.rules.dark_trails.engine.one_offs.mercurial import roll_quirks
from app.rules.dark_trails.model import library, magic_tables
from app.rules.dark_trails.model.facts import Ability
from app.rules.dark_trails.model.magic import HEALING, Caster, Known, Upkeep
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.powers import Kind, Power

MOST_POWERS = 60
PowerIds = Annotated[tuple[Id, ...], Field(max_length=MOST_POWERS), Several]


def on_offer(play: Play) -> dict[str, Power]:
    return magic_tables.powers() | library.library(play).powers


def allowance(who: Character) -> int:
    """How many powers their level gives them. A grimoire goes by Intelligence too (p. 43)."""
    count = who.attainment.powers if who.attainment else 0
    if casters.kind_of(who) is Kind.SPELL:
        return max(1, count + full_scores.rested(who).modifier(Ability.INTELLIGENCE))
    return count


def mundane_allowance(who: Character) -> int:
    return who.attainment.mundane if who.attainment else 0


def unlearned(who: Character, held: Caster, offered: dict[str, Power]) -> list[Power]:
    """Those of their class's kind that they could still take up by themselves."""
    kind = casters.kind_of(who)
    return [p for p in offered.values() if p.kind is kind and p.level == 1 and not held.knows(p.id)]


def _named(play: Play, power_id: str) -> Power:
    if power_id == HEALING or (power := on_offer(play).get(power_id)) is None:
        raise Missing(f"There is no power “{power_id}”.")
    return power


def learn(play: Play, who: Character, power: Power, mercurial: int | None = None) -> None:
    held = casters.caster(play, who)
    if held.knows(power.id):
        raise Refusal(f"{who.called} already has {power.name}.")
    if len(held.known) >= MOST_POWERS:
        raise Refusal(f"A character can hold {MOST_POWERS} powers at most.")
    result = play.begin(f"{who.called} learns {power.name}", who)
    looks = []
    for key, table in power.manifestations.items():
        if table.kept:
            roll = play.roll(Purpose.CREATION, who, table.name, table.die)
            play.look_up(table, who, roll.total, roll)
            if not table.rows[1:]:  # the number is all that it says
                result.charts[-1].text = f"{roll.total}."
            looks.append((key, roll.total))
    marks = roll_quirks(play, who, mercurial) if power.kind is Kind.SPELL else ()
    custom = None if magic_tables.powers().get(power.id) is power else power
    held.known += (Known(power.id, custom, quirks=marks, looks=tuple(looks)),)


def _draw(play: Play, who: Character, held: Caster, offered: dict[str, Power]) -> list[str]:
    """Fill their allowance at random."""
    drawn = []
    while held.learned < allowance(who) and (left := unlearned(who, held, offered)):
        power = offered[play.dice.pick(play.key("power", who), [power.id for power in left])]
        learn(play, who, power)
        held.learned += 1
        drawn.append(power.name)
    return drawn


def endow(play: Play, who: Character, given: Sequence[str] | None) -> None:
    """A new character's powers and mundane recipes. Those of each that are not given are drawn."""
    if not given and not casters.kind_of(who):
        return
    held, compounds = casters.caster(play, who), magic_tables.compounds()
    named = list(dict.fromkeys(given or ()))
    held.compounds = tuple(name for name in named if name in compounds)
    for power_id in named:
        if power_id not in compounds:
            learn(play, who, _named(play, power_id))
    if given is None:
        _draw(play, who, held, magic_tables.powers())
        while casters.kind_of(who) is Kind.RECIPE and len(held.compounds) < mundane_allowance(who):
            if not (left := [name for name in compounds if name not in held.compounds]):
                break
            held.compounds += (play.dice.pick(play.key("compound", who), left),)
    held.learned = allowance(who)


class Learn(Act):
    """Take up a power or a mundane recipe that the character's level allows. With no `power`,
    all that are owed are drawn at random, as spells must be. The judge can teach anybody anything.
    """

    type: Literal["learn"] = "learn"
    power: Id | None = None
    mercurial: Annotated[int, Field(ge=1, le=100)] | None = None  # in place of the roll
    inherited: bool = False  # a contraption of another's making, to be studied and attuned
    judges_fields = frozenset({"mercurial", "inherited"})

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        held = casters.caster(play, who)
        play.deed = f"{who.called}’s learning"
        if self.power is None:
            if not (drawn := _draw(play, who, held, on_offer(play))):
                raise Refusal(f"{who.called} has nothing more to learn at this level.")
            play.text = f"{who.called} learns {listed(drawn)}."
        elif self.power in magic_tables.compounds():
            self._compound(play, who, held, self.power)
        else:
            self._power(play, who, held, _named(play, self.power))

    def _compound(self, play: Play, who: Character, held: Caster, recipe: str) -> None:
        name = magic_tables.compounds()[recipe].name.lower()
        if recipe in held.compounds:
            raise Refusal(f"{who.called} already knows how to make {name}.")
        owed = casters.kind_of(who) is Kind.RECIPE and len(held.compounds) < mundane_allowance(who)
        if not owed and not play.seat.judge:
            raise Forbidden(f"{who.called} has no mundane recipe to choose. Ask the judge.")
        held.compounds += (recipe,)
        play.begin(f"{who.called} learns to make {name}", who)

    def _power(self, play: Play, who: Character, held: Caster, power: Power) -> None:
        if self.mercurial and power.kind is not Kind.SPELL:
            raise Refusal("Only a spell has a mercurial effect.")
        if self.inherited and power.kind is not Kind.CONTRAPTION:
            raise Refusal("Only a contraption can be inherited.")
        if self.mercurial and held.knows(power.id):
            play.begin(f"{who.called}’s {power.name} changes its ways", who)
            held.revise(power.id, quirks=roll_quirks(play, who, self.mercurial))
            return
        owed = held.learned < allowance(who) and power in unlearned(who, held, on_offer(play))
        if not play.seat.judge and power.kind is Kind.SPELL:
            raise Forbidden("Spells come at random, unless the judge picks.")
        if not play.seat.judge and (not owed or power.kind is Kind.MIRACLE):
            raise Forbidden(f"{who.called} cannot take up {power.name} now. Ask the judge.")
        learn(play, who, power, self.mercurial)
        if self.inherited:
            held.revise(power.id, upkeep=Upkeep.FOREIGN)
        else:
            held.learned += owed


class Forget(Command):
    """Take a power or a mundane recipe away. A power of their class's may then be replaced."""

    type: Literal["forget"] = "forget"
    subject: Id
    power: Id

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        held = casters.caster(play, who)
        if self.power in held.compounds:
            name = magic_tables.compounds()[self.power].name
            held.compounds = tuple(other for other in held.compounds if other != self.power)
        elif known := held.knows(self.power):
            name, held.known = known.power.name, tuple(k for k in held.known if k is not known)
            held.learned = min(held.learned, len(held.known))
        else:
            raise Missing(f"{who.called} has no such power.")
        play.begin(f"{who.called} no longer has {name}", who)


class RestorePower(Command):
    """Make a lost, broken or foreign power ready at once."""

    type: Literal["restore_power"] = "restore_power"
    subject: Id
    power: Id

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        known = casters.known(who, casters.caster(play, who), self.power)
        play.begin(f"{who.called}’s {known.power.name} is ready again", who)
        spellburn.make_ready(play, who, known.id)


class Pray(Act):
    """Choose the day's miracles. A player does so once a day."""

    type: Literal["pray"] = "pray"
    powers: PowerIds = ()

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        held, today = casters.caster(play, who), actions.when(play)[0] // DAY
        if casters.kind_of(who) is not Kind.MIRACLE:
            raise Refusal(f"{who.called} works no miracles.")
        if held.prayed == today and not play.seat.judge:
            raise Refusal(f"{who.called} has already prayed for today’s miracles.")
        chosen = [
            k.power if (k := held.knows(i)) else _named(play, i) for i in dict.fromkeys(self.powers)
        ]
        if not 0 < len(chosen) <= allowance(who):
            raise Refusal(f"Choose up to {counted(allowance(who), 'miracle')}, not {len(chosen)}.")
        result = play.begin(f"{who.called} prays for {listed(power.name for power in chosen)}", who)
        play.text, play.deed = f"{result.title}.", f"{who.called}’s prayers"
        actions.attempt(play, who)
        for power in chosen:
            if power.kind is not Kind.MIRACLE:
                raise Refusal(f"{power.name} is not a miracle.")
            if not held.knows(power.id):
                learn(play, who, power)
        held.known = tuple(
            replace(known, upkeep=Upkeep.READY if known.id in self.powers else Upkeep.IDLE)
            if known.power.kind is Kind.MIRACLE
            else known
            for known in held.known
        )
        held.prayed, held.learned = today, allowance(who)
