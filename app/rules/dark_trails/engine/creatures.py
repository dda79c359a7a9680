"""From a stat block to foes on the table."""

from dataclasses import replace

from app.rules.core.play import Play
from app.rules.dark_trails.engine import downfall, foes, harm, special_abilities
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.reach import reached
from app.rules.dark_trails.engine.time import tallies
from app.rules.dark_trails.model.book import WEAPONS, Trait, Weapon
from app.rules.dark_trails.model.creatures import MOST_IN_A_GANG, Creature, FoeAttack
from app.rules.dark_trails.model.encounters import Entrance
from app.rules.dark_trails.model.facts import Fact
from app.rules.dark_trails.model.library import key_for, library, named
from app.rules.dark_trails.model.pieces.fighters import Carried, Foe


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
        own = Weapon(name=attack.name, damage=damage, traits=traits, ranges=attack.ranges)
        own = own.model_copy(update=effects)
        return Carried(key_for(attack.name), 0, 999 * attack.ranged, bonus=attack.bonus, custom=own)
    held = replace(carried(play, attack.weapon), bonus=attack.bonus)
    weapon, wound = held.kind, attack.wound or next(iter(held.kind.damage))
    if attack.damage in (None, weapon.damage.get(wound)) and not any(effects.values()):
        return held
    if attack.damage not in (None, weapon.damage.get(wound)):
        weapon = weapon.dealing({wound: str(attack.damage)})
    changes = {name: its or getattr(weapon, name) for name, its in effects.items()}
    changes |= {"name": attack.name, "short_name": ""}
    return replace(held, id=key_for(attack.name), custom=weapon.model_copy(update=changes))


def model_of(play: Play, creature: Creature, entrance: Entrance) -> tuple[Foe, dict[str, int]]:
    """A foe with no id or hit points yet, and for each weapon the n in "one in n has it"."""
    arms: dict[str, Carried] = {}
    one_in: dict[str, int] = {}
    for attack in creature.attacks or (FoeAttack(name="Attack"),) * (not creature.specials):
        if attack.name in entrance.without:
            continue
        one = _armed(play, attack)
        if one.id in arms:  # two attacks of one name, such as a spear in hand and thrown
            one = replace(one, id=f"{one.id[:60]}-{len(arms)}", custom=one.kind)
        arms[one.id], one_in[one.id] = one, attack.one_in
    model = Foe(
        id="", name=creature.name, kind=creature.name, gang=play.new_id(), hp=1, max_hp=1,
        base_ac=creature.ac if entrance.ac is None else entrance.ac,
        hit_dice=creature.hit_dice, level=foes.hit_dice_level(creature.hit_dice),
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
        crit_die=creature.crit_die, fumble_die=creature.fumble_die,
        path=creature.path, leader=creature.leader,
        cover=entrance.cover, hidden=entrance.hidden, veiled=entrance.veiled,
        size=creature.size, notes=creature.notes, stat_block=creature.stat_block,
        gear=creature.gear,
    )  # fmt: skip
    return model, one_in


def bring(play: Play, creature: Creature, entrance: Entrance, join: bool = False) -> list[Foe]:
    """Put a gang of this creature on the table, or `join` them to one that is standing there."""
    count = entrance.count or creature.count
    if not count.isdigit():
        play.begin(f"{creature.name}: how many", secret=True)
    number = min(max(1, harm.number(play, None, count, "How many")), MOST_IN_A_GANG)
    model, one_in = model_of(play, creature, entrance)
    source = library(play).shelf.piece("creatures", entrance.foe)
    model.prepared = source.id if source and source.value == creature else ""
    hp = [str(points) for points in ((entrance.hp,) if entrance.hp else creature.hp)]
    first = 1
    kin = play.all(Foe, lambda foe: join and foe.kind == model.kind and not foe.hidden)
    if any(foe.standing for foe in kin):
        first = max(1, *(foe.number for foe in kin)) + 1
        model.gang = next(foe.gang for foe in kin if foe.standing)
    gang = foes.muster(play, model, hp or [creature.hit_dice], number, first)
    play.cache.pop(downfall.WATCHERS, None)
    for place, foe in enumerate(gang):
        foe.weapons = tuple(one for one in foe.weapons if place % one_in[one.id] == 0)
        apply_effects(play, Moment(foe, None, "Came to harm"), entrance.effects)
    for plan in entrance.clocks:
        clock = tallies.start(play, plan.model_copy(update={"hidden": plan.hidden or model.hidden}))
        clock.driver, clock.counts_damage = gang[-1].id, plan.counts_damage
        clock.sends_away, clock.needs = plan.sends_away, plan.needs
    for special in gang[0].working:
        if special.on_arrival and not model.hidden:
            special_abilities.use(play, gang[0], special, reached(play, gang[0], special))
    return gang


# What a foe takes from its stat block, and keeps to whatever befalls it.
FROM_THE_BLOCK = (
    "base_ac", "hit_dice", "level", "action_dice", "specials", "rulings", "last", "fearless",
    "spirit", "crit_die", "fumble_die", "leader", "size", "notes", "gear",
)  # fmt: skip


def update(play: Play, creature: Creature, gang: list[Foe]) -> None:
    """Give these foes the creature's new numbers. They keep wounds, conditions and rounds."""
    model, one_in = model_of(play, creature, Entrance(foe="updated"))
    play.cache.pop(downfall.WATCHERS, None)
    for place, foe in enumerate(gang):
        for name in FROM_THE_BLOCK:
            setattr(foe, name, getattr(model, name))
        had = {one.id: one for one in foe.weapons}
        foe.weapons = tuple(
            replace(had.get(one.id, one), bonus=one.bonus, custom=one.custom)
            for one in model.weapons
            if place % one_in[one.id] == 0
        )
        if creature.hp and foe.max_hp not in creature.hp:
            full = creature.hp[place % len(creature.hp)]
            foe.hp, foe.max_hp = max(1, foe.hp + full - foe.max_hp), full
