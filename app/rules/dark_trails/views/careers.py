"""A character's class, standing and belongings, the store, and Boot Hill."""

from dataclasses import dataclass

from app.rules.adventures.shelf import key_for, keys_of
from app.rules.core.lens import Lens
from app.rules.core.modifiers import bonus
from app.rules.core.words import label, signed
from app.rules.dark_trails.calc import birth_signs, class_die, full_scores, levels, sheet
from app.rules.dark_trails.calc.action_die import luck_die
from app.rules.dark_trails.calc.durations import time_of_day
from app.rules.dark_trails.calc.paths import path_words
from app.rules.dark_trails.calc.weapons import key_of
from app.rules.dark_trails.commands.characters import gear, levelling
from app.rules.dark_trails.commands.characters.general_store import SHELVES, price, stocked
from app.rules.dark_trails.commands.characters.nights_end import epitaph
from app.rules.dark_trails.model.book import WEAPONS, Calibre, Special, Trait
from app.rules.dark_trails.model.careers import Career, Feat
from app.rules.dark_trails.model.facts import Ability, Fact, Modifier, Test
from app.rules.dark_trails.model.goods import Good
from app.rules.dark_trails.model.library import shelved
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Status
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.views.belongings import satchel
from app.rules.dark_trails.views.fighters import steady_sheet
from app.rules.journal.graves import Grave
from app.rules.posse.items import Item


@dataclass(slots=True)
class Standing:
    """A character's class, level, XP and Path. The class's fields are empty at level 0."""

    career: Career | None
    class_id: str | None
    title: str
    level: int
    xp: int
    next_xp: int | None
    path: int
    path_words: str
    attack: int
    die: str
    fame: int
    signature: dict[str, str]
    slots: int  # for signature weapons
    learning: list[str]
    spent: int
    languages: str
    tongues: int
    sign: Special | None
    angel: int
    picked_save: Test
    epitaph: str


def standing(see: Lens, character_id: str) -> Standing | None:
    who = see.get(Character, character_id)
    if who is None:
        return None
    career, row = who.career, who.attainment
    die = career.class_die if career else None
    learnt = max(0, full_scores.rested(who).modifier(Ability.INTELLIGENCE))
    return Standing(
        career=career,
        class_id=who.class_id,
        title=row.title if row else "",
        level=who.level,
        xp=who.xp,
        next_xp=levelling.xp_for(career, who.level + 1),
        path=who.path,
        path_words=path_words(who.path),
        attack=row.attack if row else 0,
        die=f"{die.name} d{class_die.sides(who)}" if die else "",
        fame=row.fame if row else 0,
        signature={weapon: _weapon_name(see, weapon) for weapon in who.signature},
        slots=levelling.slots_at(who.level),
        learning=[_weapon_name(see, weapon) for weapon in who.learning],
        spent=who.spent,
        languages=who.languages,
        tongues=1 + max(0, learnt + bonus(sheet.terms(who, {Fact.LANGUAGES}))),
        sign=birth_signs.special(who),
        angel=birth_signs.angel(who),
        picked_save=who.picked_save,
        epitaph=epitaph(who),
    )


def due(see: Lens, character_id: str) -> int:
    """The level that they can take now, or 0."""
    who = see(steady_sheet, character_id)
    return who.level + 1 if who and levelling.due_a_level(who) else 0


def outgrown(see: Lens, character_id: str) -> int:
    """The level that they have the XP for and their class's table lacks, or 0."""
    who = see(steady_sheet, character_id)
    return who.level + 1 if who and levelling.outgrown(who) else 0


def feats(see: Lens, character_id: str) -> dict[str, Feat]:
    who = see(steady_sheet, character_id)
    return who.feats if isinstance(who, Character) else {}


def mojo(see: Lens, character_id: str) -> int:
    who = see(steady_sheet, character_id)
    return luck_die(who) if who and who.standing and who.luck else 0


def classes(see: Lens) -> dict[str, Career]:
    return see(shelved).classes


def class_table(see: Lens, class_id: str) -> tuple[list[levels.Row], list[levels.Row]]:
    """A class's rows, each with its XP, and those that its pattern would carry on with."""
    table = see(classes)[class_id].levels
    rows = [levels.row_at(table, level) for level in table]
    return rows, levels.by_the_pattern(table) if see.judge else []


def open_classes(see: Lens, character_id: str) -> dict[str, Career]:
    who = see.get(Character, character_id)
    return {
        class_id: career
        for class_id, career in see(classes).items()
        if who and ((see.judge and who.alive) or not levelling.barred(who, career))
    }


def _weapons_had(see: Lens, character_id: str) -> frozenset[str]:
    """A view of its own, so that a shot does not work out the signature choices again."""
    who = see.get(Character, character_id)
    return levelling.had_by(who) if who else frozenset()


def _weapon_name(see: Lens, key: str) -> str:
    weapon = WEAPONS.get(key) or see(shelved).weapons.get(key)
    return weapon.name if weapon else label(key)


def signature_choices(
    see: Lens, class_id: str, fighter_id: str, guns_only: bool = False
) -> list[tuple[str, str]]:
    """The weapons that somebody of this class may take, as (id, label)."""
    career = see(classes).get(class_id)
    arms = levelling.within_reach(see(shelved), see(_weapons_had, fighter_id))
    return [
        (weapon_id, f"{weapon.name}, {next(iter(weapon.damage.values()))}")
        for weapon_id, weapon in arms.items()
        if career and Trait.NATURAL not in weapon.traits and (weapon.gun or not guns_only)
        if not levelling.signature_fault(career, 1, [weapon])
    ]


@dataclass(slots=True)
class Pack:
    items: tuple[Item, ...]
    rounds: dict[Calibre, int]
    cents: int
    estate: bool
    portable: list[str]  # the keys of the weapons that they can part with
    effects: dict[str, str]  # what carrying an item does, by its name


def _modifier_words(modifier: Modifier) -> str:
    amounts = [signed(modifier.bonus)] * bool(modifier.bonus)
    amounts += [f"{signed(modifier.steps)}d"] * bool(modifier.steps)
    when, unless = (
        ", ".join(map(label, sorted(facts))) for facts in (modifier.when, modifier.unless)
    )
    lead = f"Always {modifier.always}:" if modifier.always else f"{' '.join(amounts)} to"
    return f"{lead} {when}" + f" (not {unless})" * bool(unless)


def _effects(who: Character) -> dict[str, str]:
    words = {
        key: "; ".join(
            [*map(_modifier_words, it.modifiers), *(f"Immune to {x}" for x in sorted(it.immune_to))]
        )
        for it in who.trinkets
        for key in keys_of(it.name)
    }
    tied = ((item.name, words.get(key_for(item.name))) for item in who.items if item.prepared)
    return {name: said for name, said in tied if said}


def gift(see: Lens, fighter_id: str, key: str) -> tuple[str, str] | None:
    """The name of the weapon with this key, and the spare rounds that would go with it."""
    who = see.get(Fighter if see.judge else Character, fighter_id)
    carried = next((one for one in who.weapons if key_of(who, one) == key), None) if who else None
    if who is None or carried is None:
        return None
    calibre = carried.kind.calibre
    last = sum(one.kind.calibre is calibre for one in who.weapons) == 1
    spare = who.spare(carried) if last and isinstance(who, Character) else 0
    return carried.kind.name, gear.rounds_words(calibre, spare) if calibre and spare else ""


def haul(see: Lens, fighter_id: str) -> str:
    who = see.get(Fighter if see.judge else Character, fighter_id)
    return gear.haul(who) if who else ""


def pack(see: Lens, fighter_id: str) -> Pack | None:
    who = see.get(Fighter if see.judge else Character, fighter_id)
    if who is None:
        return None
    portable = [key_of(who, carried) for carried in who.weapons if gear.portable(who, carried)]
    if isinstance(who, Character):
        estate = gear.estate(who) or bool(see(satchel, who.id))
        return Pack(who.items, who.rounds, who.cents, estate, portable, _effects(who))
    return Pack((), {}, 0, gear.estate(who), portable, {})


def shelves(see: Lens) -> list[tuple[str, str]]:
    return [(name, name) for name in SHELVES]


def shelf(see: Lens, name: str) -> list[tuple[str, Good, int]]:
    """The goods on one shelf, each with its price here."""
    goods, options = stocked(see(shelved)).get(name, {}), see.one(Options)
    return [(good_id, good, price(good, options)) for good_id, good in goods.items()]


def _grave(see: Lens, character_id: str) -> tuple[int, Grave] | None:
    who = see.get(Character, character_id)
    if who is None or not (who.status is Status.DEAD or who.first_death):
        return None
    dead = who.status is Status.DEAD
    trade, fate = (who.trade, who.fate) if dead else (who.occupation, who.first_death)
    day = time_of_day(who.died)
    return who.died, Grave(who.id, who.name, who.seat, trade, fate, day, epitaph(who), not dead)


def boot_hill(see: Lens) -> list[Grave]:
    """Every death, earliest first."""
    return [grave for _, grave in sorted(see.each(_grave, Character), key=lambda found: found[0])]
