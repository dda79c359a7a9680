"""Elixirs and mundane compounds: making, carrying and using them (pp. 37-39)."""

from dataclasses import replace
from typing import Literal

from app.rules.core.command import Act, Id, Ids
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import counted
from app.rules.dark_trails.calc.acting import Action
from app.rules.dark_trails.commands.magic import healing
from app.rules.dark_trails.engine import actions, conditions, harm
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.magic import casters, choices, workings
from app.rules.dark_trails.model import cards, magic_tables
from app.rules.dark_trails.model.effects import (
    Ask,
    Damage,
    Effect,
    Effects,
    Gain,
    Heal,
    Pick,
    Until,
)
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.magic import Casting, Elixir, Known
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.powers import Band, Batch, Compound, Table
from app.rules.scenery.sight.aiming import heed_touch

MOST_CHARGED = 2
# The rows of a mundane recipe.
MISHAP, PLAIN, JACK, KING, QUEEN, JOKER = range(1, 7)


def recipe_of(elixir: Elixir) -> Table:
    if elixir.mundane:
        return magic_tables.compounds()[elixir.recipe]
    return Known(elixir.recipe, elixir.custom).power


def _make_room(play: Play, stock: list[Elixir], most: int) -> None:
    for oldest in stock[: max(0, len(stock) + 1 - most)]:
        play.put(oldest.id, None)
        play.warn(f"The oldest {recipe_of(oldest).name} goes flat, to make room")


def charge(play: Play, who: Character, known: Known, total: int, band: Band) -> None:
    charged = play.all(Elixir, lambda elixir: elixir.brewer == who.id and not elixir.mundane)
    _make_room(play, charged, MOST_CHARGED)
    # The judge may have moved the result a row.
    result = total if band.covers(total) else band.roll.low or total
    play.add(
        Elixir(
            id=play.new_id(), recipe=known.id, custom=known.custom, result=result,
            brewer=who.id, level=max(1, who.level), holder=who.id,
        )
    )  # fmt: skip
    play.note("It is bottled, for anybody to use")


def row_for(card: str) -> int:
    if card in (cards.RED_JOKER, cards.BLACK_JOKER):
        return JOKER
    return {"A": MISHAP, "8": MISHAP, "J": JACK, "K": KING, "Q": QUEEN}.get(card[0], PLAIN)


def _batch(play: Play, compound: Compound, who: Fighter, row: int) -> Batch:
    batch = workings.read(play, compound, who, row)
    assert isinstance(batch, Batch)
    return batch


def _moment(who: Fighter, table: Table, elixir: Elixir) -> Moment:
    casting = Casting(elixir.recipe, table.name, who.id, elixir.level, elixir.result)
    casting = replace(casting, source=elixir.brewer, mundane=elixir.mundane)
    return Moment(who, None, table.name, dc=elixir.result, casting=casting)


class Mix(Act):
    """Make a mundane recipe. A card from the Gun Deck says how good it is."""

    type: Literal["mix"] = "mix"
    recipe: Id

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        if self.recipe not in casters.caster(play, who).compounds:
            raise Missing(f"{who.called} knows no mundane recipe “{self.recipe}”.")
        compound, level = magic_tables.compounds()[self.recipe], max(1, who.level)
        result = play.begin(f"{who.called} mixes {compound.name.lower()}", who)
        play.deed = f"{who.called}’s {compound.name.lower()}"
        actions.take_action(play, who, Action.THOUGHT)
        batch = _batch(play, compound, who, row_for(ammunition.flip(play, who)))
        row = batch.roll.low or MISHAP
        clock, fighting = actions.when(play)
        made = Elixir(
            id=play.new_id(), recipe=compound.id, mundane=True, result=row, doses=batch.doses,
            brewer=who.id, level=level, holder=who.id,
        )  # fmt: skip
        if row == MISHAP:
            result.stamp, play.text = "Mishap", f"{result.title}, and it goes wrong."
            _mishap(play, who, compound, made)
            return
        rounds = harm.number(play, who, "d10", "Rounds to make")
        made.ready, made.spoils = clock + rounds * bool(fighting), clock + rounds + level * DAY
        stock = play.all(
            Elixir, lambda e: (e.brewer, e.recipe, e.mundane) == (who.id, made.recipe, True)
        )
        for spoilt in [old for old in stock if old.spoilt(clock)]:
            play.put(spoilt.id, None)
            stock.remove(spoilt)
        _make_room(play, stock, level)
        play.add(made)
        play.note(f"It keeps for {counted(level, 'day')}")
        if fighting and rounds > 1:  # this round is the first of them
            conditions.gain(play, who, "mixing", rounds=rounds - 1)


def _mishap(play: Play, who: Character, compound: Compound, made: Elixir) -> None:
    play.begin("The second card", who)
    row = row_for(ammunition.flip(play, who))
    effects = _batch(play, compound, who, QUEEN if row == MISHAP else row).effects
    turned = [worse for effect in effects for worse in _turned(effect)]
    if compound.up_to == "all":
        turned.insert(0, Ask(ask="who else is in the blast?", anybody=True, then=effects))
    apply_effects(play, _moment(who, compound, made), tuple(turned))


def _turned(effect: Effect) -> Effects:
    """In a mishap healing hurts, glue takes the hands, and acid burns once before any remedy."""
    if isinstance(effect, Heal):
        return (Damage(damage=effect.heal),)
    if isinstance(effect, Gain) and effect.each_round:
        rest = {"until": Until.EFFORT, "remedy": "Neutralise it", "flags": frozenset({Flag.WAITS})}
        return (*effect.each_round, effect.model_copy(update=rest))
    if isinstance(effect, Gain):
        hands = {
            "gain": "weapon-stuck",
            "name": "Hands glued",
            "text": "Both hands are stuck fast.",
        }
        return (effect.model_copy(update=hands),)
    return (effect,)


def _carried(play: Play, who: Character, elixir_id: str) -> Elixir:
    elixir = play.get(Elixir, elixir_id)
    if elixir is None or elixir.holder != who.id:
        raise Missing(f"{who.called} carries no such elixir.")
    return elixir


class UseElixir(Act):
    """Drink an elixir or give it to a `target` to drink; apply a poultice; or throw a compound,
    which asks for any `targets` that are not given."""

    type: Literal["use_elixir"] = "use_elixir"
    elixir: Id
    target: Id | None = None
    targets: Ids = ()
    cure: Id | None = None  # a condition, for the best poultice

    def resolve(self, play: Play) -> None:
        who = casters.able(play, self.subject)
        elixir, clock = _carried(play, who, self.elixir), actions.when(play)[0]
        recipe, patient = recipe_of(elixir), actions.living(play, self.target or who.id)
        if elixir.spoilt(clock):
            raise Refusal(f"That {recipe.name.lower()} has spoiled.")
        if clock < elixir.ready and actions.when(play)[1]:
            raise Refusal(f"It needs {counted(elixir.ready - clock, 'more round')} to make.")
        whom = "" if patient is who else f" on {patient.called}"
        play.begin(
            f"{who.called} uses {recipe.name}{whom}", who, None if patient is who else patient
        )
        play.deed = f"{who.called}’s {recipe.name}"
        choices.drop_open(play, who)
        actions.take_action(play, who)
        heed_touch(play, who, patient)
        if isinstance(recipe, Compound):
            elixir.doses -= self._apply(play, who, patient, elixir, recipe)
        else:
            _drink(play, patient, elixir)
            elixir.doses = 0
        if not elixir.doses:
            play.put(elixir.id, None)
        choices.answer_at_once(play, who, self.targets)

    def _apply(
        self, play: Play, who: Character, patient: Fighter, elixir: Elixir, compound: Compound
    ) -> int:
        """Gives the doses used."""
        batch = _batch(play, compound, who, elixir.result)
        if compound.prompt:
            side: Literal["anyone", "foes"] = "anyone" if compound.up_to == "all" else "foes"
            aim = Pick(
                pick=side,
                prompt=compound.prompt,
                up_to=compound.up_to,
                thrown=compound.ranges,
                then=batch.effects,
            )
            choices.ask(play, _moment(who, compound, elixir), aim)
            return 1
        healing.require_living_flesh(patient)
        if self.cure:
            ailment, condition = healing.diagnose(patient, self.cure)
            if not batch.cures:
                raise Refusal("Only a joker’s poultice cures a condition.")
            if elixir.doses < ailment.dice:
                raise Refusal(
                    f"{ailment.name} takes {ailment.dice} doses, and {elixir.doses} remain."
                )
            healing.cure(play, patient, ailment, condition)
            return ailment.dice
        if patient.bears("poulticed"):
            raise Refusal(f"{patient.called} has had a poultice in the last day.")
        if isinstance(patient, Character) and patient.hp == patient.max_hp:
            raise Refusal(f"{patient.called} is not hurt.")
        apply_effects(play, _moment(patient, compound, elixir), batch.effects)
        conditions.gain(play, patient, "poulticed", DAY)
        return 1


def _drink(play: Play, drinker: Fighter, elixir: Elixir) -> None:
    if not isinstance(drinker, Character):
        raise Refusal("An elixir is for one of the posse.")
    if queasy := drinker.flagged(Flag.NO_ELIXIRS):
        raise Refusal(f"{drinker.called} cannot keep an elixir down: {queasy.label}.")
    known = Known(elixir.recipe, elixir.custom)
    band = workings.read(play, known.power, drinker, elixir.result)
    workings.work(play, _moment(drinker, known.power, elixir), known, band)


class GiveElixir(Act):
    """Hand an elixir or a compound to another character. The dead can be relieved of theirs."""

    type: Literal["give_elixir"] = "give_elixir"
    elixir: Id
    target: Id

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        elixir, friend = _carried(play, who, self.elixir), actions.living(play, self.target)
        if friend is who or not isinstance(friend, Character):
            raise Refusal("Give it to another of the posse.")
        elixir.holder = friend.id
        play.begin(f"{who.called} hands {recipe_of(elixir).name} to {friend.called}", who, friend)
        actions.hand_to(play, who, friend)


class PourOut(Act):
    """Throw an elixir or a compound away."""

    type: Literal["pour_out"] = "pour_out"
    elixir: Id

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        elixir = _carried(play, who, self.elixir)
        play.put(elixir.id, None)
        play.begin(f"{who.called} pours out {recipe_of(elixir).name}", who)
