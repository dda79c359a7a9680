"""BRP's rule cards, and what each comes to for one character."""

from collections.abc import Callable, Iterable
from functools import cache

from app.rules.brp.calc import d100, sheet
from app.rules.brp.engine import rolls
from app.rules.brp.model.book import CONTENT, SKILLS, WEAPONS, Skill, Stat, Weapon
from app.rules.brp.model.pieces import Character, Ill, Options
from app.rules.core.content import load
from app.rules.core.lens import Lens, Look
from app.rules.core.words import minus, signed
from app.rules.rule_cards.cards import Card, Cards, Figure, Numbers, Rulebook

CORE = "the core rules of Basic Roleplaying"
# Players read these only once a character suffers them, since they tell what a foe can do.
FROM_FOES = (Ill.CONTROLLED, Ill.CHANGED, Ill.LIFTED, Ill.DIMINISHED)
GROUPS = {
    "combat": "A fighting skill, rolled to attack",
    "physical": "A physical skill, which heavy armour hinders",
    "senses": "A skill of noticing",
    "social": "A skill for dealing with people",
    "craft": "A skill of the hands",
    "lore": "A field of knowledge",
    "alien": "A skill that no human is born to",
}


def _rated(who: Character, test: str) -> Figure:
    rating = sheet.rating(who, test)
    return Figure(rating.name, f"{rating.percent}%")


def _stress(who: Character) -> Iterable[Figure]:
    most = sheet.max_stress(who)
    yield Figure("Stress", f"{minus(who.stress)} of {most}")
    yield Figure("Stress roll", f"{max(0, 2 * most + min(0, who.stress))}%")
    yield from (Figure("Trauma at", signed(-most - 1)), Figure("Fractured at", signed(-2 * most)))


FIGURES: dict[str, Callable[[Character], Iterable[Figure]]] = {
    "armour": lambda who: [Figure("Armour", str(sheet.armour(who)))],
    "arms": lambda who: [_rated(who, held.kind.skill) for held in sheet.arms(who)],
    "damage-bonus": lambda who: [Figure("Damage bonus", sheet.damage_bonus(who) or "None")],
    "dodge": lambda who: [_rated(who, "dodge")],
    "first-aid": lambda who: [_rated(who, "first-aid")],
    "hp": lambda who: [Figure("Hit points", f"{who.hp} of {sheet.max_hp(who)}")],
    "major-wound": lambda who: [Figure("Major wound", f"{sheet.major_wound(who)} or more")],
    "power": lambda who: [Figure("Power points", f"{who.power} of {sheet.max_power(who)}")],
    "qi": lambda who: [Figure("Qi points", str(who.qi_points))],
    "sanity": lambda who: [Figure("Sanity", f"{who.sanity} of {sheet.max_sanity(who)}")],
    "scores": lambda who: [
        Figure(f"{s.upper()} {who.score(s)}", f"{5 * who.score(s)}%") for s in Stat
    ],
    "stress": _stress,
}


def _skill(skill: Skill) -> Card:
    base = f"{skill.base} times their {skill.times.upper()}" if skill.times else f"{skill.base}%"
    text = f"{GROUPS[skill.group]}. Anybody starts at {base}, and gains by training or by use."
    see = ("skill-rolls", "complement", "experience")
    return Card(name=skill.name, kind="A skill", text=text, source=CORE, see=see)


def _weapon(weapon: Weapon) -> Card:
    parry = f"It can parry, until it has taken {weapon.hp} damage." * bool(weapon.hp)
    reach = f"Its range is {weapon.range} metres." if weapon.range else parry or "It cannot parry."
    skill = SKILLS[weapon.skill].name if weapon.skill in SKILLS else weapon.skill
    return Card(
        name=weapon.name, kind="A weapon", page=52 * weapon.silk, source=CORE,
        text=f"It is rolled with {skill}, and a hit does {weapon.damage}. {reach}",
        see=("silk",) * weapon.silk + ("attack", "range" if weapon.ranged else "defence"),
    )  # fmt: skip


@cache
def from_the_book() -> dict[str, Card]:
    cards = {}
    for key, card in load(CONTENT / "rules.yaml", dict[str, Card]).items():
        kind = "A condition" if key.startswith("condition:") else card.kind
        cards[key] = card.model_copy(update={"kind": kind, "source": card.source or CORE})
    cards |= {f"skill:{key}": _skill(skill) for key, skill in SKILLS.items()}
    return cards | {f"weapon:{key}": _weapon(weapon) for key, weapon in WEAPONS.items()}


@cache
def _of_foes() -> frozenset[str]:
    alien = {key for key, skill in SKILLS.items() if skill.group == "alien"}
    arms = (f"weapon:{key}" for key, weapon in WEAPONS.items() if weapon.skill in alien)
    ills = (f"condition:{ill}" for ill in FROM_FOES)
    return frozenset({"silk", *arms, *ills, *(f"skill:{key}" for key in alien)})


def all_cards(see: Lens) -> Cards:
    cards, met = dict(from_the_book()), set()
    for who in see.all(Character):
        met |= {f"condition:{condition.id}" for condition in who.conditions}
        for held in who.weapons:
            cards.setdefault(f"weapon:{held.id}", _weapon(held.kind))
            met |= {f"weapon:{held.id}", f"skill:{held.kind.skill}", "silk" * held.kind.silk}
    kept_back = frozenset() if see.judge else _of_foes() - met
    return {key: card for key, card in cards.items() if key not in kept_back}


def _chance(see: Lens, who: Character, test: str) -> Numbers:
    chance = rolls.chance_of(who, sheet.rating(who, test), see.one(Options))
    bands = d100.bands(chance.percent)
    figures = (
        Figure("Success", f"{chance.percent}%"), Figure("Special to", str(bands.special)),
        Figure("Critical to", str(bands.critical)), Figure("Fumble from", str(bands.fumble)),
    )  # fmt: skip
    return Numbers(f"For {who.called}", figures, chance.terms[1:])


def applied(see: Lens, key: str, card: Card, of: str, look: Look) -> tuple[Card, Numbers | None]:
    """Only a character has numbers here, so no card can tell of a foe's."""
    who, (sort, _, which) = see.get(Character, of), key.partition(":")
    if who is None:
        return card, None
    if sort == "skill":
        return card, _chance(see, who, which)
    if sort == "weapon":
        held = next((held.kind for held in sheet.arms(who) if held.id == which), None)
        return (_weapon(held), _chance(see, who, held.skill)) if held else (card, None)
    figures = tuple(figure for name in card.shows for figure in FIGURES[name](who))
    return card, Numbers(f"For {who.called}", figures) if figures else None


RULEBOOK = Rulebook(
    title="Uncounted Worlds 2", hint="dodge, Stress, Qi", cards=all_cards, applied=applied
)
