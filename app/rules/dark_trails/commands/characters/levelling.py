"""Experience, levels and signature weapons (pp. 15, 20-21)."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Command, Id, Ids, Several
from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import an, capital, listed
from app.rules.dark_trails.calc import full_scores, levels, sheet, weapons
from app.rules.dark_trails.engine import harm
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.model import library
from app.rules.dark_trails.model.book import WEAPONS, Trait, Weapon
from app.rules.dark_trails.model.careers import CAREERS, Bond, Career, Gift
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.magic import Caster, caster_id
from app.rules.dark_trails.model.pieces.fighters import Character, Status

Award = Annotated[int, Field(ge=0, le=1000)]
Signature = Annotated[tuple[Id, ...], Field(max_length=20), Several]


def career_named(play: Play, class_id: str) -> Career:
    return library.named(library.library(play).classes, class_id, "class")


def xp_for(career: Career | None, level: int) -> int | None:
    """The XP that a level takes, or None past the end of the class's table."""
    if career is None:
        return levels.BOOK_XP.get(level)
    return levels.xp_at(career.levels, level) if level in career.levels else None


def due_a_level(who: Character) -> bool:
    """Dead townsfolk count too, if they can come back as a tommyknocker."""
    needed = xp_for(who.career, who.level + 1)
    able = who.alive or (who.status is Status.DEAD and not who.career)
    return able and needed is not None and who.xp >= needed


def barred(who: Character, career: Career) -> str | None:
    """Why they cannot take up this class, if they cannot."""
    if not who.alive and Gift.FROM_THE_DEAD not in career.gifts:
        return f"The dead cannot come back as {an(career.name.lower())}."
    if who.alive and Gift.FROM_THE_DEAD in career.gifts and not who.newcomer:
        return f"Only one who died in the funnel can become {an(career.name.lower())}."
    return None


def roll_hit_points(play: Play, who: Character, die: int) -> int:
    whole = full_scores.rested(who, play.get(Caster, caster_id(who.id)))
    terms = sheet.ability(whole, Ability.STAMINA) + sheet.terms(who, {Fact.HIT_POINTS})
    return play.roll(Purpose.CREATION, who, "Hit points", f"d{die}", terms).at_least(1)


def take_class(play: Play, who: Character, class_id: str) -> Career:
    career = career_named(play, class_id)
    who.class_id, who.house_class = class_id, None if CAREERS.get(class_id) is career else career
    who.burned = 0  # a gambler regains only what they burn as one
    who.fans = who.fans or Gift.FANS in career.gifts
    who.barehanded = Gift.BODY_ONLY in career.gifts
    return career


def take_level(play: Play, who: Character) -> None:
    assert who.career
    who.level += 1
    row = who.career.at(who.level)
    gained = roll_hit_points(play, who, who.career.hit_die)
    who.max_hp, who.crit_die, who.fumble_die = who.max_hp + gained, row.crit_die, row.fumble_die
    who.hp += gained if who.standing else 0
    who.xp = max(who.xp, xp_for(who.career, who.level) or 0)
    house = " (a house rule)" if row.house else ""
    play.note(f"Level {who.level}{house}, {row.title.lower()}: {who.max_hp} hit points")
    if who.signature and slots_at(who.level) > slots_at(who.level - 1):
        play.note("There is room for one more signature weapon")


def roll_wealth(play: Play, who: Character) -> None:
    """Starting money for a character made above level 0. Funnel survivors get none."""
    assert who.career
    dollars = harm.number(play, who, who.career.money, "Dollars a level", Purpose.CREATION)
    who.cents, who.newcomer = 100 * dollars * who.level, False


def slots_at(level: int) -> int:
    """Two signature weapons, and one more at each odd level after the first (p. 21)."""
    return 2 + max(0, level - 1) // 2


def signature_fault(career: Career, level: int, chosen: Sequence[Weapon]) -> str | None:
    if chosen and Gift.BODY_ONLY in career.gifts:
        return f"{capital(an(career.name.lower()))}’s only signature weapon is their own body."
    for weapon in chosen:
        if Trait.NATURAL in weapon.traits:
            return "Bare hands need no signature slot."
        if weapon.exotic and Gift.EXOTIC_WEAPONS not in career.gifts:
            return f"The {weapon.name} is too exotic for {an(career.name.lower())}."
    slots = slots_at(level)
    guns = sum(weapon.gun for weapon in chosen) if Gift.GUN_FILLS_BOTH in career.gifts else 0
    if len(chosen) + guns > slots:
        why = f", and a gun takes two of {an(career.name.lower())}’s" if guns else ""
        return f"There are {slots} signature slots{why}."
    return None


def had_by(who: Character) -> frozenset[str]:
    return frozenset((*who.signature, *(carried.id for carried in who.weapons)))


def within_reach(known: library.Library, had: frozenset[str]) -> dict[str, Weapon]:
    """What can be a signature weapon: the book's, the store's, and prepared ones that are had."""
    own = {key: it for key, it in known.weapons.items() if key in had and key not in WEAPONS}
    return WEAPONS | known.for_sale | own


def adopt_signature(play: Play, who: Character, wanted: Sequence[str]) -> None:
    """Take as signature weapons as many of these as the class allows, and get any not carried."""
    career = who.career
    assert career
    arms = within_reach(library.library(play), had_by(who))
    if career.bond is Bond.GHOST_IRON:  # a ghost iron must be a signature weapon
        iron = next((weapon for weapon in wanted if arms[weapon].gun), "colt-navy")
        wanted = (iron, *wanted)
    who.signature = ()
    for weapon in dict.fromkeys(wanted):
        if not signature_fault(career, who.level, [arms[w] for w in (*who.signature, weapon)]):
            who.signature += (weapon,)
    for weapon in who.signature:
        if all(carried.id != weapon for carried in who.weapons):
            ammunition.arm(who, ammunition.issue(play, who, weapon))
    if career.bond and who.signature:
        who.rearm(weapons.index_of(who, who.signature[0]), bonded=True)
    if who.signature:
        play.note(f"Signature: {listed(arms[weapon].name for weapon in who.signature)}")


def _checked(play: Play, who: Character, career: Career, keys: Sequence[str]) -> dict[str, Weapon]:
    arms = within_reach(library.library(play), had_by(who))
    if strange := [key for key in keys if key not in arms]:
        raise Refusal(f"There is no weapon “{strange[0]}” that {who.called} has or could buy.")
    chosen = {key: arms[key] for key in keys}
    if fault := signature_fault(career, max(1, who.level), list(chosen.values())):
        raise Refusal(fault)
    return chosen


class LevelUp(Act):
    """Take the next level. The first takes a class, and signature weapons, which are supplied."""

    type: Literal["level_up"] = "level_up"
    class_: Annotated[Id | None, Field(alias="class")] = None
    weapons: Signature = ()  # a sin-eater's first is the soul-aegis

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        needed = xp_for(who.career, who.level + 1)
        if needed is None:
            way_on = (
                "Add the next from their sheet" if play.seat.judge else "Ask the judge for more"
            )
            table = "the book" if who.level == max(levels.BOOK_XP) else "their class’s table"
            raise Refusal(f"{who.called} has reached the last level in {table}. {way_on}.")
        if who.xp < needed and not play.seat.judge:
            raise Refusal(f"{who.called} has {who.xp} XP of the {needed} needed.")
        if not who.alive and (who.career or who.status is not Status.DEAD):
            raise Refusal(f"{who.name} is {who.status}.")
        result = play.begin("", who)
        if who.career is None:
            self._first_level(play, who)
        elif self.class_ or self.weapons:
            raise Refusal(f"{who.called} already has a class, and swaps weapons between nights.")
        else:
            take_level(play, who)
        result.title = f"{who.name} is now {an(who.trade.lower())}"
        play.deed = f"{who.called}’s new level"

    def _first_level(self, play: Play, who: Character) -> None:
        if self.class_ is None:
            raise Refusal(f"Pick a class for {who.called}.")
        career = take_class(play, who, self.class_)
        if (fault := barred(who, career)) and not (play.seat.judge and who.alive):
            raise Refusal(fault)
        chosen = _checked(play, who, career, self.weapons)
        if chosen and career.bond is Bond.GHOST_IRON and not any(w.gun for w in chosen.values()):
            raise Refusal("One signature weapon must be a gun, for the ghost to haunt.")
        if not who.alive:
            who.first_death = who.fate
            harm.revive(play, who, who.max_hp)
            if not who.stamina and Ability.STAMINA in who.sapped:
                harm.restore(play, who, Ability.STAMINA, 1)
            who.stamina = max(1, who.stamina)
        take_level(play, who)
        while who.newcomer and due_a_level(who):
            take_level(play, who)
        if who.newcomer:
            roll_wealth(play, who)
        adopt_signature(play, who, list(chosen) or [c.id for c in who.weapons if not c.custom])
        if who.signature:
            ammunition.draw(who, weapons.index_of(who, who.signature[0]))


class SwapSignature(Act):
    """Name new signature weapons. A player's swap takes effect after a night's rest."""

    type: Literal["swap_signature"] = "swap_signature"
    weapons: Signature

    def resolve(self, play: Play) -> None:
        who = play.find(Character, self.subject)
        if who.career is None:
            raise Refusal(f"{who.called} has no class, and uses any weapon freely.")
        arms = _checked(play, who, who.career, self.weapons)
        chosen = tuple(arms)
        for carried in who.weapons:
            if (
                carried.bonded
                and (not carried.custom or carried.id in who.signature)
                and carried.id not in chosen
            ):
                raise Refusal(
                    f"The {carried.kind.name} is bound to {who.called}, and keeps its slot."
                )
        names = listed(weapon.name for weapon in arms.values()) or "no weapon"
        play.begin(f"{who.called} takes to the {names}", who)
        if play.seat.judge or set(chosen) >= set(who.signature):  # an empty slot fills at once
            who.signature, who.learning = chosen, ()
        else:
            who.learning = chosen
            play.note("The penalty lifts when the judge ends the night")


def outgrown(who: Character) -> bool:
    """Whether only the end of the class's table keeps them from their next level."""
    if not (who.alive and who.career) or who.level + 1 in who.career.levels:
        return False
    return who.xp >= levels.xp_at(who.career.levels, who.level + 1)


def award(play: Play, who: Character, points: int) -> None:
    was_due, had_outgrown = due_a_level(who), outgrown(who)
    who.xp += points
    if due_a_level(who) and not was_due and who.alive:
        play.note(f"{who.called} can take level {who.level + 1}")
    if outgrown(who) and not had_outgrown:
        play.warn(
            f"{who.called} has the XP for level {who.level + 1}, which their class’s table lacks."
            f" The judge can add it on their sheet, under Go past level {who.level}"
        )


class AwardXp(Command):
    """Give experience to the `subjects`, or to all the living. An encounter is worth 0 to 4."""

    type: Literal["award_xp"] = "award_xp"
    points: Award
    subjects: Ids = ()

    def resolve(self, play: Play) -> None:
        named = [play.find(Character, subject) for subject in dict.fromkeys(self.subjects)]
        whom = listed(who.called for who in named) or "the posse"
        play.begin(f"{self.points} XP to {whom}")
        play.deed = "the XP award"
        for who in named or play.all(Character, lambda who: who.takes_a_share):
            award(play, who, self.points)
