"""Every card: those written out, and those drawn from classes, weapons, signs and powers."""

from functools import cache

from app.rules.core.lens import Lens
from app.rules.core.words import an, capital, counted, listed
from app.rules.dark_trails.calc.rule_cards import ABILITIES, GENERAL, TRAITS
from app.rules.dark_trails.model import magic_tables
from app.rules.dark_trails.model.book import BIRTH_SIGNS, WEAPONS, BirthSign, Special, Trait, Weapon
from app.rules.dark_trails.model.careers import CAREERS, Career
from app.rules.dark_trails.model.library import shelved
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.powers import Kind, Power
from app.rules.dark_trails.views.belongings import powers_to_read
from app.rules.dark_trails.views.fighters import steady_sheet
from app.rules.dark_trails.views.rule_cards import conditions
from app.rules.rule_cards.cards import Card, Cards, in_brief

SIGNS = {
    Special.ANGEL: "Each point of good Luck at birth lets you reroll one save a day. "
    "Each point of bad Luck makes you reroll one that came up odd.",
    Special.INERT: "It would change Turn Back the Night, an ability that this edition lacks. "
    "Your sheet offers a fresh roll for a sign that works.",
    Special.PICKED_SAVE: "Each morning, pick Fortitude, Reflex or Will. "
    "The Luck modifier that you were born with goes on that save for the day.",
}
POWER_CARDS = {
    Kind.SPELL: "spells", Kind.MIRACLE: "miracles", Kind.RECIPE: "recipes",
    Kind.CONTRAPTION: "contraptions",
}  # fmt: skip


def _sign(sign: BirthSign) -> Card:
    usual = (
        f"The Luck modifier that you were born with, good or bad, goes on {sign.text}. "
        "It stays the same for life, whatever becomes of your Luck."
    )
    return Card(
        name=sign.name, kind="A birth sign", text=SIGNS[sign.special] if sign.special else usual,
        page=11, see=("birth-sign", "luck"), shows=("sign",),
    )  # fmt: skip


def weapon_card(key: str, weapon: Weapon) -> Card:
    wounds = listed((f"{dice} {wound}" for wound, dice in weapon.damage.items()), "or")
    damage = f"{listed(weapon.spread, 'or')} by range" if weapon.spread else wounds
    said = [f"A hit does {damage.replace(' firearms', '')}."]
    if weapon.ranges:
        said.append(
            "Its short, medium and long ranges end at {}, {} and {} feet.".format(*weapon.ranges)
        )
    else:
        said.append("It is for melee, so Strength goes on the attack and the damage.")
    if weapon.gun:
        shots, rounds = counted(weapon.load, "shot"), counted(weapon.reload, "round")
        said.append(f"It holds {shots}, and takes {rounds} to reload.")
    traits = [f"trait:{trait}" for trait in Trait if trait in weapon.traits - {Trait.METAL}]
    if weapon.cents is None and not weapon.exotic:  # it is only in the list of occupations
        page = 14 if weapon.gun else 12
    else:
        page = 146 if weapon.gun else 145 if weapon.exotic else 144
    return Card(
        name=weapon.name, kind="A gun" if weapon.gun else "A weapon", text=" ".join(said),
        page=(75 if Trait.NATURAL in weapon.traits else page) if WEAPONS.get(key) == weapon else 0,
        see=(*traits, *(("gun-deck", "reload") if weapon.gun else ("attack",))), shows=("aim",),
    )  # fmt: skip


def _power(power: Power) -> Card:
    ability = "Personality" if power.kind is Kind.MIRACLE else "Intelligence"
    how = f"Roll with {ability} and your level, and its chart says how well it works."
    return Card(
        name=power.name, kind=f"A level {power.level} {power.kind}", page=power.page,
        text=in_brief(power.text, how), see=(POWER_CARDS[power.kind], "casting"),
        shows=("casting",),
    )  # fmt: skip


def abilities_of(class_id: str, career: Career) -> dict[str, Card]:
    """A class of the judge's own gets the book's card for a gift, and else one from its fields."""
    kind = f"{capital(an(career.name.lower()))}’s ability"
    written = ABILITIES.get(class_id, {})
    found: dict[str, Card] = {k: c.model_copy(update={"kind": kind}) for k, c in written.items()}
    covered = {feature for card in written.values() for feature in card.covers}
    for book_id, like in CAREERS.items():
        shared = {gift.value for gift in career.gifts & like.gifts} - covered
        shared |= {
            name for name in ("bond", "powers") if getattr(career, name) == getattr(like, name)
        } - covered
        for key, card in ABILITIES[book_id].items():
            if card.covers & shared:
                found[key], covered = card, covered | card.covers
    if (die := career.class_die) and "die" not in covered:
        use = f"It adds to the {listed(sorted(die.adds_to))}" if die.adds_to else "It is rolled"
        text = f"This die grows with your level. {use} when its class says, once a round."
        name = f"{die.name} die"
        found[f"die:{class_id}"] = Card(name=name, kind=kind, text=text, shows=("class-die",))
    for key, feat in career.feats.items():
        if key not in covered:
            text = f"{feat.text} Its button is on the Act screen."
            found[f"feat:{class_id}:{key}"] = Card(name=feat.name, kind=kind, text=text)
    return found


def _class(class_id: str, career: Career) -> Card:
    luck = f", and the Luck modifier goes on {career.luck}" if career.luck else ""
    text = (
        f"{career.pitch} Each level brings a d{career.hit_die} of hit points{luck}. "
        "Its table gives the attack bonus, the saves, and the crit and fumble dice."
    )
    return Card(
        name=career.name, kind="A class", text=in_brief(text), page=career.page,
        see=tuple(abilities_of(class_id, career)), shows=("level", "class-row"),
    )  # fmt: skip


@cache
def _from_the_book() -> dict[str, Card]:
    cards = dict(GENERAL)
    for class_id, career in CAREERS.items():
        cards |= abilities_of(class_id, career)
    for trait, card in TRAITS.items():
        cards[f"trait:{trait}"] = card.model_copy(update={"kind": "A weapon’s trait"})
    cards |= {f"condition:{k}": conditions.condition_card(k) for k in conditions.in_the_rules()}
    cards |= {f"sign:{number}": _sign(sign) for number, sign in BIRTH_SIGNS.items()}
    cards |= {f"weapon:{key}": weapon_card(key, weapon) for key, weapon in WEAPONS.items()}
    return cards | {f"power:{magic_tables.healing().id}": cards["divine-healing"].model_copy(
        update={"listed": False}
    )}  # fmt: skip


def all_cards(see: Lens) -> Cards:
    """Of what foes and adventures bring, players get only what they have come across."""
    cards = dict(_from_the_book())
    for class_id, career in see(shelved).classes.items():
        cards |= abilities_of(class_id, career) | cards
        cards[f"class:{class_id}"] = _class(class_id, career)
    cards |= {f"power:{key}": _power(power) for key, power in see(powers_to_read).items()}
    seen = see.all(Fighter, absent_too=True)
    for who in seen:
        for carried in who.weapons if see.judge or isinstance(who, Character) else ():
            cards.setdefault(f"weapon:{carried.id}", weapon_card(carried.id, carried.kind))
    borne = {condition.id for who in seen for condition in who.conditions}
    for key in conditions.in_the_adventure():
        if see.judge or key in borne:
            cards[f"condition:{key}"] = conditions.condition_card(key)
    return cards


def class_terms(see: Lens, class_id: str) -> list[tuple[str, str, str]]:
    """Each of a class's abilities, for whoever is choosing one: its card's id, name and text."""
    found = abilities_of(class_id, see(shelved).classes[class_id])
    return [(key, card.name, card.text) for key, card in found.items()]


def own_terms(see: Lens, character_id: str) -> list[tuple[str, str]]:
    """A character's abilities, as a card's id and the words for it."""
    who = see(steady_sheet, character_id)
    if not (who and who.career and who.class_id and who.attainment):
        return []
    die = who.career.class_die
    with_size = f"{die.name} d{who.attainment.die}" if die and who.attainment.die else ""
    return [
        (key, with_size if with_size and card.shows[:1] == ("class-die",) else card.name)
        for key, card in abilities_of(who.class_id, who.career).items()
    ]
