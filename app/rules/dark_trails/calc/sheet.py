"""A sheet's totals, derived on reading from labelled modifiers (pp. 9-11, 61-62)."""

from collections.abc import Iterator, Set

from app.rules.core.dice import CHAIN
from app.rules.core.modifiers import Term, bonus
from app.rules.dark_trails.calc.rule_cards import class_card
from app.rules.dark_trails.model.book import BIRTH_SIGNS, Size, Special, Trait
from app.rules.dark_trails.model.careers import Gift
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import SAVES, Ability, Fact, Source, Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import (
    Carried,
    Character,
    Condition,
    Cover,
    Fighter,
    Foe,
)

COVER = {Cover.NONE: 0, Cover.PARTIAL: 1, Cover.HALF: 2, Cover.FULL: 4}
SORTS_OF_ATTACK = {
    Fact.MELEE: ("in melee", ()),
    Fact.RANGED: ("at range", ()),
    Fact.GUN: ("against guns", (Fact.RANGED, Fact.METAL)),
    Fact.UNARMED: ("against the unarmed", (Fact.MELEE,)),
    Fact.METAL: ("against metal", ()),
    Fact.MAGIC: ("against magic", ()),
    Fact.BONDED: ("against a bound weapon", ()),
}
SAVE_FACTS = {
    Test.FORT: frozenset({Fact.ROLL, Fact.SAVE, Fact.FORT}),
    Test.REF: frozenset({Fact.ROLL, Fact.SAVE, Fact.REF, Fact.PHYSICAL}),
    Test.WILL: frozenset({Fact.ROLL, Fact.SAVE, Fact.WILL}),
}


def ability(who: Fighter, which: Ability, sign: int = 1) -> list[Term]:
    modifier = who.modifier(which)
    if not modifier:
        return []
    score = str(who.score(which)) if isinstance(who, Character) else ""
    name = which.capitalize()
    return [Term(name, sign * modifier, source=Source.ABILITY, rule=which.value, note=score)]


def terms(who: Fighter, facts: Set[Fact], other: Fighter | None = None) -> list[Term]:
    """All that their birth, class and conditions and the judge add to a roll with these facts."""
    found = []
    if isinstance(who, Character):
        found += _class_terms(who, facts) + _sign_terms(who, facts) + item_terms(who, facts)
        if who.hexes and Fact.SOCIAL in facts:
            found.append(Term("Hexes", steps=-who.hexes, rule="hex"))
    if who.hexes and Fact.FUMBLE in facts:
        found.append(Term("Hexes", steps=who.hexes, rule="hex"))
    for fact, amount in who.rulings.items():
        if amount and fact in facts:
            # A foe's and a hireling's own numbers are kept as rulings.
            ruled = isinstance(who, Character) and not who.hireling
            found.append(Term("Judge" if ruled else fact.capitalize(), amount, rule="ruling"))
    if who.suffers():
        found += [term for _, term in condition_terms(who, facts, other)]
    return found


def item_terms(who: Fighter, facts: Set[Fact]) -> list[Term]:
    return [
        modifier.term(trinket.name, rule="ruling")
        for trinket in (who.trinkets if isinstance(who, Character) else ())
        for modifier in trinket.modifiers
        if modifier.applies(facts) and not modifier.always
    ]


def _class_terms(who: Character, facts: Set[Fact]) -> list[Term]:
    career = who.career
    if career is None:
        return []
    row = career.at(who.level)
    table = {
        Fact.ATTACK: row.attack,
        Fact.FORT: row.fort,
        Fact.REF: row.ref,
        Fact.WILL: row.will,
    }
    found = [
        Term(career.name, table[fact], source=Source.CLASS, rule=f"class:{who.class_id}")
        for fact in table
        if fact in facts
    ]
    if row.action_dice[0] != 20 and Fact.ACTION in facts:
        steps = CHAIN.index(row.action_dice[0]) - CHAIN.index(20)
        found.append(Term("Action die", steps=steps, rule="action-die"))
    for modifier in career.applying(facts):
        times = {"luck": who.modifier(Ability.LUCK), "level": who.level, None: 1}[modifier.times]
        label = modifier.label or (modifier.times or career.name).capitalize()
        found.append(modifier.term(label, times, class_card(who.class_id, modifier.when)))
    return [term for term in dict.fromkeys(found) if term.bonus or term.steps]


def _sign_terms(who: Character, facts: Set[Fact]) -> list[Term]:
    """A birth sign keeps for life the Luck modifier that it was rolled with (p. 11)."""
    if not (who.birth_sign and who.birth_luck):
        return []
    sign = BIRTH_SIGNS[who.birth_sign]
    if sign.special is Special.PICKED_SAVE and Fact(who.picked_save) in facts:
        return [Term(sign.name, who.birth_luck, rule=f"sign:{who.birth_sign}")]
    return [
        m.term(sign.name, who.birth_luck, rule=f"sign:{who.birth_sign}")
        for m in sign.modifiers
        if m.applies(facts)
    ]


def unfamiliar(who: Fighter, carried: Carried | None) -> list[Term]:
    """What a weapon that is not a signature one takes off attacks and initiative (p. 21)."""
    if not isinstance(who, Character) or not who.career or not carried:
        return []
    if carried.id in who.signature or carried.kind.traits & {Trait.NATURAL, Trait.OWN}:
        return []
    if who.gifted(Gift.BODY_ONLY):
        return [Term("A coward’s weapon", steps=-1, rule="living-weapon")]
    return [Term("Not signature", -2, rule="signature")]


def condition_terms(
    who: Fighter, facts: Set[Fact], other: Fighter | None
) -> Iterator[tuple[Condition, Term]]:
    conditions = who.suffers()
    for condition in conditions:
        if condition.id == "invisible" and other and other.flagged(Flag.SEES_INVISIBLE):
            continue
        modifiers = condition.kind.modifiers if condition.modifiers is None else condition.modifiers
        for modifier in modifiers:
            if modifier.always or not modifier.applies(facts) or not condition.concerns(other):
                continue
            if not any(calm.holds_off and calm.holds_off == condition.key for calm in conditions):
                rule = f"condition:{condition.id}"
                yield condition, modifier.term(condition.label, condition.count, rule=rule)


def used_up(who: Fighter, facts: Set[Fact], other: Fighter | None) -> set[Condition]:
    """The one-roll conditions that a roll with these facts takes."""
    applied = condition_terms(who, facts, other)
    return {condition for condition, _ in applied if condition.until is Until.USED}


def armor_class(who: Fighter, facts: Set[Fact] | None = None, other: Fighter | None = None) -> int:
    """Against an attack with these facts. With none, as it is shown: the plain AC, and cover."""
    if facts is None:
        return armor_class(who, frozenset(), other) + COVER[who.cover]
    agility = who.modifier(Ability.AGILITY)
    if who.flagged(Flag.FLAT_FOOTED):
        agility = min(agility, 0)
    base = who.base_ac if isinstance(who, Foe) else 10 + who.level
    cover = COVER[who.cover] if Fact.RANGED in facts else 0
    if Fact.UNARMED in facts and not who.held and who.flagged("oiled"):
        base += max(0, bonus(save_terms(who, Test.REF)))
    return base + agility + cover + bonus(terms(who, {Fact.AC, *facts}, other))


def other_armor_classes(who: Fighter) -> dict[str, int]:
    """For each sort of attack that some modifier of their AC is kept for, or leaves out."""
    modifiers = [it for thing in getattr(who, "trinkets", ()) for it in thing.modifiers]
    for condition in who.suffers():
        modifiers += (
            condition.kind.modifiers if condition.modifiers is None else condition.modifiers
        )
    named = {fact for it in modifiers if Fact.AC in it.when for fact in it.when | it.unless}
    return {
        words: armor_class(who, {fact, *implied})
        for fact, (words, implied) in SORTS_OF_ATTACK.items()
        if fact in named
    }


def save_terms(who: Fighter, save: Test, facts: Set[Fact] = frozenset()) -> list[Term]:
    return ability(who, SAVES[save]) + terms(who, SAVE_FACTS[save] | facts)


def size(who: Fighter) -> Size:
    return who.size if isinstance(who, Foe) else Size.MAN_SIZED


def can_be_tripped(who: Fighter) -> bool:
    """A weapon trips nothing bigger than a man (p. 147)."""
    return not size(who).steps_over(Size.MAN_SIZED)


def speed(who: Fighter) -> int:
    if who.flagged(Flag.NO_SPEED):
        return 0
    feet = max(0, 30 + bonus(terms(who, {Fact.SPEED})))
    return feet // 2 if who.flagged(Flag.HALF_SPEED) else feet
