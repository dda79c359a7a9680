"""People in BRP: how they fight, and a hireling's morale, which is POW×5."""

from dataclasses import dataclass, fields, replace

from app.rules.adventures.shelf import Found
from app.rules.brp.calc import sheet
from app.rules.brp.calc.own_attacks import arm, attack_called
from app.rules.brp.commands.foes import MOST_FOES, hatch
from app.rules.brp.engine import rolls
from app.rules.brp.model.book import CONTENT, Setting, Stat
from app.rules.brp.model.pieces import (
    WEEK,
    Character,
    Count,
    Fighter,
    Foe,
    Options,
    Scene,
    Status,
)
from app.rules.common.foes import require_room
from app.rules.common.pieces import BaseCharacter
from app.rules.core.content import load
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.people.model import Numbers
from app.rules.people.particulars import BaseKeptFoe, Particulars
from app.rules.people.strangers import Strangers

STRANGERS = load(CONTENT / "strangers.yaml", dict[Setting, Strangers])


@dataclass(kw_only=True)
class KeptFoe(BaseKeptFoe):
    KIND = "KeptFoe"
    HEALS_IN = WEEK // 2  # 1D3 a week, on average

    foe: Foe
    hand: Character | None = None


def _set_attack(foe: Foe, numbers: Numbers) -> None:
    """The first is the one that `numbers` are about. A new name makes a new attack."""
    first, *rest = sheet.arms(foe)
    percent = sheet.rating(foe, first.kind.skill).percent
    if numbers.attack and numbers.attack.casefold() != first.kind.name.casefold():
        foe.weapons = tuple(one for one in foe.weapons if one.id != "fist")
        arm(foe, (attack_called(numbers.attack, percent, "d6"),))
        first, *rest = foe.weapons
    if numbers.to_hit is not None:
        foe.skills = foe.skills | {first.kind.skill: max(0, numbers.to_hit)}
    if numbers.damage:
        first = replace(first, custom=first.kind.model_copy(update={"damage": numbers.damage}))
    foe.weapons = (first, *rest)


class BrpPeople(Particulars[Foe]):
    kept, belongings = KeptFoe, ("gear", "cents")

    def strangers(self, play: Play) -> Strangers:
        return STRANGERS[play.one(Options).setting]

    def make_foe(self, play: Play, creature: Found) -> Foe:
        foe = hatch(play, creature.key, creature.value.name, rolled=False)
        play.put(foe.id, None)
        return foe

    def set_numbers(self, foe: Foe, numbers: Numbers) -> None:
        if numbers.hp:
            sheet.set_total(foe, "max_hp", lambda: sheet.max_hp(foe), numbers.hp)
        if numbers.ac is not None:
            sheet.set_total(foe, "ac", lambda: sheet.armour(foe), numbers.ac)
        if numbers.attack or numbers.damage or numbers.to_hit is not None:
            _set_attack(foe, numbers)
        foe.hp, foe.power = sheet.max_hp(foe), sheet.max_power(foe)

    def enter(self, play: Play, foe: Foe) -> None:
        require_room(play, 0, MOST_FOES)

    def stand_down(self, play: Play, foe: Foe) -> Numbers:
        if foe.status is Status.DYING:
            raise Refusal(f"{foe.name} is dying. See to that first.")
        foe.conditions, foe.quarry, foe.attacks, foe.defences = (), "", Count(), Count()
        if (scene := play.one(Scene)).fighting:  # so that the fight's story names them
            foe.acted = scene.clock
        return Numbers(ac=min(sheet.armour(foe), 99), hp=min(sheet.max_hp(foe), 999))

    def make_hireling(self, play: Play, foe: Foe, trade: str) -> Character:
        shared = {field.name: getattr(foe, field.name) for field in fields(Fighter)}
        who = Character(**shared, profession=trade, hireling=True)
        who.notes, who.qi_points, who.stress = "", 0, sheet.max_stress(who)
        who.sanity = min(sheet.max_sanity(who), 5 * who.scores[Stat.POW])
        return play.add(who)

    def take_back(self, foe: Foe, who: Character) -> None:
        for name in ("scores", "skills", "knacks", "weapons", "wears", "helmet", "rulings"):
            setattr(foe, name, getattr(who, name))

    def keeps_nerve(self, play: Play, who: BaseCharacter) -> bool:
        outcome = rolls.check(play, play.find(Character, who.id), Stat.POW, helped=False)
        play.results[-1].rolls[-1].offer = None
        return outcome not in (Outcome.FAILURE, Outcome.FUMBLE)
