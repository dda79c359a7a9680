"""People in Dark Trails: how they fight, and a hired hand's morale (p. 74)."""

from dataclasses import dataclass, fields, replace

from app.rules.adventures.shelf import Found
from app.rules.common.foes import require_room
from app.rules.common.pieces import BaseCharacter
from app.rules.core.content import load
from app.rules.core.play import Play
from app.rules.dark_trails.calc import full_scores
from app.rules.dark_trails.commands.combat.morale import roll_morale
from app.rules.dark_trails.engine import conditions, downfall
from app.rules.dark_trails.engine.attacks.ammunition import arm
from app.rules.dark_trails.engine.creatures import model_of
from app.rules.dark_trails.engine.foes import MOST_FOES, natural_attack
from app.rules.dark_trails.engine.initiative import join_fight
from app.rules.dark_trails.engine.time import tallies
from app.rules.dark_trails.model.book import CONTENT, OCCUPATIONS
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.encounters import Entrance
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.pieces.fighters import (
    Carried,
    Character,
    Cover,
    Fighter,
    Foe,
    Status,
)
from app.rules.dark_trails.model.pieces.scene import HOUR, Scene
from app.rules.people.model import Numbers
from app.rules.people.particulars import BaseKeptFoe, Particulars
from app.rules.people.strangers import Strangers

STRANGERS = load(CONTENT / "strangers.yaml", Strangers)


@dataclass(kw_only=True)
class KeptFoe(BaseKeptFoe):
    KIND = "KeptFoe"
    HEALS_IN = 24 * HOUR  # a night's sleep (p. 65)

    foe: Foe
    hand: Character | None = None


def _with_attack(weapons: tuple[Carried, ...], numbers: Numbers) -> tuple[Carried, ...]:
    """The first is the one that `numbers` are about. A new name makes a new attack."""
    first = weapons[0] if weapons else None
    if first is None or (numbers.attack or "").casefold() not in ("", first.kind.name.casefold()):
        first = natural_attack(numbers.attack or "Attack", "d4", first.bonus if first else 0)
        weapons = (first, *(one for one in weapons if one.id != first.id))
    if numbers.to_hit is not None:
        first = replace(first, bonus=numbers.to_hit)
    if numbers.damage:
        damage = dict.fromkeys(first.kind.damage, numbers.damage)
        first = replace(first, custom=first.kind.dealing(damage))
    return (first, *weapons[1:])


class DarkTrailsPeople(Particulars[Foe]):
    kept, belongings = KeptFoe, ("items", "cents", "rounds")

    def strangers(self, play: Play) -> Strangers:
        return STRANGERS

    def make_foe(self, play: Play, creature: Found) -> Foe:
        foe, _ = model_of(play, creature.value, Entrance(foe=creature.key))
        foe.hp = foe.max_hp = creature.value.usual_hp
        return foe

    def set_numbers(self, foe: Foe, numbers: Numbers) -> None:
        foe.hp = foe.max_hp = numbers.hp or foe.max_hp
        foe.base_ac = foe.base_ac if numbers.ac is None else numbers.ac
        if numbers.attack or numbers.damage or numbers.to_hit is not None:
            foe.weapons = _with_attack(foe.weapons, numbers)

    def enter(self, play: Play, foe: Foe) -> None:
        require_room(play, 0, MOST_FOES)
        foe.gang = play.new_id()
        play.cache.pop(downfall.WATCHERS, None)
        if play.one(Scene).fighting:
            join_fight(play, foe.gang)

    def stand_down(self, play: Play, foe: Foe) -> Numbers:
        tallies.put_away(play, lambda clock: clock.driver == foe.id)
        conditions.release(play, foe.id)
        conditions.lift(play, foe, lambda one: one.until not in (Until.MAGIC, Until.FOREVER))
        foe.status, foe.cover, foe.aim, foe.engaged = Status.UP, Cover.NONE, None, None
        foe.spent, foe.boons, foe.morale_tested, foe.leaderless = 0, 0, False, False
        return Numbers(ac=min(foe.base_ac, 99), hp=min(foe.max_hp, 999))

    def make_hireling(self, play: Play, foe: Foe, trade: str) -> Character:
        """Townsfolk, with rulings that bring them up to the foe's numbers."""
        shared = {field.name: getattr(foe, field.name) for field in fields(Fighter)}
        grit = full_scores.full_score(foe, Ability.STAMINA)
        who = Character(**shared, occupation=trade, grit=grit, max_grit=grit, hireling=True)
        who.level, who.notes, who.weapons = 0, "", ()
        who.medic = any(one.medical and one.name == trade for one in OCCUPATIONS.values())
        to_hit = foe.weapons[0].bonus if foe.weapons else 0
        who.rulings = foe.rulings | {Fact.AC: foe.base_ac - 10, Fact.ATTACK: to_hit}
        for carried in foe.weapons:
            arm(who, replace(carried, bonus=0))  # on a character, a bonus counts as magic
        play.add(who)
        if play.one(Scene).fighting:
            join_fight(play, who.side)
        return who

    def take_back(self, foe: Foe, who: Character) -> None:
        to_hit = who.rulings.get(Fact.ATTACK, 0)
        foe.max_hp = who.max_hp
        foe.weapons = tuple(
            replace(one, bonus=one.bonus + to_hit, spare=who.spare(one)) for one in who.weapons
        )

    def release(self, play: Play, who: BaseCharacter) -> None:
        conditions.release(play, who.id)

    def keeps_nerve(self, play: Play, who: BaseCharacter) -> bool:
        return roll_morale(play, play.find(Character, who.id))
