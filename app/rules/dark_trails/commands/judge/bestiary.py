"""From a stat block to foes on the table."""

from dataclasses import replace
from typing import Literal

from pydantic import AliasChoices, Field

from app.rules.core.command import Command, Key
from app.rules.core.notation import Amount, parse
from app.rules.core.play import Play
from app.rules.core.words import counted
from app.rules.dark_trails.calc.printed_blocks import MOST_BLOCKS, CreatureOrBlock
from app.rules.dark_trails.commands.judge import own_content
from app.rules.dark_trails.engine import foes, harm
from app.rules.dark_trails.engine.time import tallies
from app.rules.dark_trails.model.book import WEAPONS, Trait, Weapon
from app.rules.dark_trails.model.creatures import MOST_IN_A_GANG, Creature, FoeAttack
from app.rules.dark_trails.model.encounters import Entrance
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.library import key_for, library, named
from app.rules.dark_trails.model.pieces import Carried, Foe


def carried(play: Play, key: str, spare: int | None = None) -> Carried:
    """A weapon of the book's or of a pack's, loaded."""
    weapon = named(library(play).weapons, key, "weapon")
    full = foes.spares(weapon)
    custom = None if WEAPONS.get(key) is weapon else weapon
    return Carried(key, weapon.load, full if spare is None or not full else spare, custom=custom)


def _armed(play: Play, attack: FoeAttack) -> Carried:
    effects = {"on_hit": attack.on_hit, "on_crit": attack.on_crit, "deed_die": attack.deed_die}
    if attack.weapon is None:
        traits = frozenset({Trait.NATURAL, Trait.MISSILE} if attack.ranged else {Trait.NATURAL})
        damage = {attack.wound or foes.wound_of(attack.name): attack.damage or "0"}
        own = Weapon(name=attack.name, damage=damage, traits=traits).model_copy(update=effects)
        return Carried(key_for(attack.name), 0, 999 * attack.ranged, bonus=attack.bonus, custom=own)
    held = replace(carried(play, attack.weapon), bonus=attack.bonus)
    weapon, wound = held.kind, attack.wound or next(iter(held.kind.damage))
    if attack.damage in (None, weapon.damage.get(wound)) and not any(effects.values()):
        return held
    changes: dict[str, object] = {"name": attack.name, "short_name": "", "spread": None, **effects}
    changes["damage"] = {wound: attack.damage} if attack.damage else weapon.damage
    return replace(held, id=key_for(attack.name), custom=weapon.model_copy(update=changes))


def bring(play: Play, creature: Creature, entrance: Entrance) -> list[Foe]:
    """Put a gang of this creature on the table."""
    count = entrance.count or creature.count
    if not count.isdigit():
        play.begin(f"{creature.name}: how many", secret=True)
    number = min(max(1, harm.number(play, None, count, "How many")), MOST_IN_A_GANG)
    dice = parse(creature.hit_dice)
    arms: dict[str, Carried] = {}
    for attack in creature.attacks or (FoeAttack(name="Attack"),) * (not creature.specials):
        one = _armed(play, attack)
        if one.id in arms:  # two attacks of one name, such as a spear in hand and thrown
            one = replace(one, id=f"{one.id[:60]}-{len(arms)}", custom=one.kind)
        arms[one.id] = one
    model = Foe(
        id="", name=creature.name, kind=creature.name, gang=play.new_id(), hp=1, max_hp=1,
        base_ac=creature.ac if entrance.ac is None else entrance.ac,
        hit_dice=creature.hit_dice, level=dice.pools[0].count if dice.pools else dice.most,
        weapons=tuple(arms.values()), action_dice=creature.action_dice,
        specials=tuple(
            special.model_copy(update={"off": special.off or special.name in entrance.without})
            for special in (*creature.specials, *entrance.plus)
        ),
        rulings={
            Fact.INITIATIVE: 0 if creature.init == "last" else creature.init,
            Fact.FORT: creature.fort, Fact.REF: creature.ref, Fact.WILL: creature.will,
            Fact.SPEED: creature.feet - 30,
        },
        last=creature.init == "last", fearless=creature.fearless, spirit=creature.spirit,
        cover=entrance.cover, hidden=entrance.hidden, veiled=entrance.veiled,
        size=creature.size, notes=creature.notes, stat_block=creature.stat_block,
    )  # fmt: skip
    hp = [str(points) for points in ((entrance.hp,) if entrance.hp else creature.hp)]
    numbers = range(1, number + 1) if number > 1 else range(1)
    gang = foes.muster(play, model, hp or [creature.hit_dice], numbers)
    for plan in entrance.clocks:
        clock = tallies.start(play, plan.model_copy(update={"hidden": plan.hidden or model.hidden}))
        clock.driver, clock.counts_damage = gang[0].id, plan.counts_damage
        clock.sends_away = plan.sends_away
    return gang


def headline(play: Play) -> None:
    """Players get the entry whole if any of it is open, and not if the secret part comes first."""
    play.results.sort(key=lambda result: result.secret)


class BringFoes(Command):
    """Put foes from the bestiary on the table."""

    type: Literal["bring_foes"] = "bring_foes"
    foe: Key
    count: Amount | None = None  # left out: as many as its stat block says
    hidden: bool = False
    veiled: bool = False

    def resolve(self, play: Play) -> None:
        entrance = Entrance(foe=self.foe, count=self.count, hidden=self.hidden, veiled=self.veiled)
        gang = bring(play, named(library(play).foes, self.foe, "foe"), entrance)
        play.subject = gang[0].id
        headline(play)


class AddCreatures(Command):
    """Put stat blocks on the table, keep them in the campaign's bestiary, or both."""

    type: Literal["add_creatures"] = "add_creatures"
    creatures: tuple[CreatureOrBlock, ...] = Field(
        min_length=1, max_length=MOST_BLOCKS, validation_alias=AliasChoices("creatures", "items")
    )
    to: Literal["table", "bestiary", "both"] = "both"
    hidden: bool = False

    def resolve(self, play: Play) -> None:
        own_content.require_sound(self, library(play))
        for creature in self.creatures if self.to != "bestiary" else ():
            gang = bring(play, creature, Entrance(foe="pasted", hidden=self.hidden))
            play.subject = play.subject or gang[0].id
        if self.to != "table":
            kept: dict[str, Creature] = {}
            known = library(play).foes
            for creature in self.creatures:
                keys = own_content.keys_for(play, "foes", creature.name)
                free = (key for key in keys if kept.get(key, known.get(key)) in (None, creature))
                kept[next(free)] = creature
            own_content.keep(play, "foes", {**kept})
            play.begin(f"{counted(len(kept), 'stat block')} kept in the bestiary", secret=True)
        play.deed = f"adding {counted(len(self.creatures), 'stat block')}"
        headline(play)
