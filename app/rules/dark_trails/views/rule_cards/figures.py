"""What a card's rule comes to for one character. A card's `shows` names the figures."""

from collections.abc import Callable, Iterable, Iterator

from app.rules.core.dice import step
from app.rules.core.lens import Lens, Look
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.odds import percent
from app.rules.core.words import counted, listed, signed
from app.rules.dark_trails.calc import check_plans, class_die, sheet
from app.rules.dark_trails.calc.paths import path_words
from app.rules.dark_trails.calc.rule_cards import GENERAL, class_card
from app.rules.dark_trails.commands.characters.levelling import xp_for
from app.rules.dark_trails.commands.combat.attack import TWO_WEAPONS, most_shots
from app.rules.dark_trails.commands.magic import learning
from app.rules.dark_trails.engine.initiative import initiative_terms
from app.rules.dark_trails.model.book import BIRTH_SIGNS, Trait
from app.rules.dark_trails.model.facts import SAVES, Ability, Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.views import fighters
from app.rules.dark_trails.views.act import act
from app.rules.dark_trails.views.rule_cards import conditions
from app.rules.dark_trails.views.rule_cards.cards import all_cards, own_terms, weapon_card
from app.rules.rule_cards.cards import Card, Figure, Numbers, Rulebook

ORDINALS = ("First shot", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")
Figures = Iterable[Figure]


def _roll(label: str, terms: list[Term], sides: int = 20) -> Figure:
    return Figure(label, signed(bonus(terms)), step(sides, steps(terms)))


def _score(ability: Ability) -> Callable[[Character], Figures]:
    name = ability.capitalize()
    return lambda who: [Figure(name, f"{who.score(ability)} ({signed(who.modifier(ability))})")]


def _save(who: Character, save: Test) -> Figure:
    return Figure(check_plans.SAVE_NAMES[save], signed(bonus(sheet.save_terms(who, save))))


def _luck_check(who: Character) -> Figures:
    passing = check_plans.passing_faces(20, 0, who.luck, True)
    return [Figure(f"To roll {who.luck} or under", percent(len(passing) / 20), 20)]


def _casting(who: Character) -> Iterator[Figure]:
    if who.career and who.career.powers:
        ability = Ability.PERSONALITY if who.career.powers == "miracles" else Ability.INTELLIGENCE
        own = sheet.terms(who, {Fact.ROLL, Fact.ACTION, Fact.CASTING})
        yield _roll("The check", [*sheet.ability(who, ability), Term("", who.level), *own])


def _class_die(who: Character) -> Iterator[Figure]:
    if who.career and who.career.class_die and (sides := class_die.sides(who)):
        yield Figure(f"{who.career.class_die.name} die", die=sides)


def _stunt(who: Character) -> Iterator[Figure]:
    if sides := class_die.sides(who):
        faces = max(0, sides + 1 - class_die.STUNT_FACE)
        yield Figure("To come off, on a hit", percent(faces / sides), sides)


def _class_row(who: Character) -> Iterator[Figure]:
    if row := who.attainment:
        given = {"Attack": row.attack, "Fort": row.fort, "Ref": row.ref, "Will": row.will}
        yield from (Figure(name, signed(number)) for name, number in given.items())


def _in_hand(who: Character) -> Iterator[Figure]:
    if who.held and (reach := who.held.kind.ranges):
        bands = ("Short, +1", "Medium", "Long, −1")
        yield from (Figure(band, f"{feet} ft") for band, feet in zip(bands, reach, strict=True))


def _load(who: Character) -> Iterator[Figure]:
    if gun := next((one for one in who.weapons if one.kind.gun), None):
        yield Figure(gun.kind.name, f"{gun.loaded} of {gun.kind.load}")
        yield Figure("To reload", counted(gun.kind.reload, "round"))


def _two_weapons(who: Character) -> Figures:
    _, first, second = next(row for row in TWO_WEAPONS if who.agility <= row[0])
    return [Figure("First hand", die=step(20, first)), Figure("Off hand", die=step(20, second))]


def _xp(who: Character) -> Figures:
    needed = xp_for(who.career, who.level + 1)
    return [Figure("XP", f"{who.xp} of {needed}" if needed else str(who.xp))]


def _some(label: str, value: object) -> Figures:
    return [Figure(label, str(value))] if value else []


OF_THE_SHEET: dict[str, Callable[[Character], Figures]] = {
    **{ability.value: _score(ability) for ability in Ability},
    "ac": lambda who: [
        Figure("AC", str(sheet.armor_class(who))),
        *(Figure(f"AC {sort}", str(ac)) for sort, ac in sheet.other_armor_classes(who).items()),
    ],
    "action-die": lambda who: [
        Figure("Action die", die=sides)
        for sides in (who.attainment.action_dice if who.attainment else (20,))
    ],
    "bond": lambda who: _some("Bound weapon", listed(c.kind.name for c in who.weapons if c.bonded)),
    "boons": lambda who: [Figure("Boons", str(who.boons))],
    "casting": _casting,
    "class-die": _class_die,
    "class-row": _class_row,
    "cover": lambda who: [Figure("Cover", who.cover.capitalize())],
    "crit-die": lambda who: [Figure("Crit die", die=who.crit_die)],
    "fame": lambda who: _some("Fame", who.attainment and f"{who.attainment.fame}%"),
    "fumble-die": lambda who: [Figure("Fumble die now", die=step(who.fumble_die, who.hexes))],
    "grit": lambda who: [Figure("Grit", f"{who.grit} of {who.max_grit}")],
    "hexes": lambda who: [Figure("Hexes", str(who.hexes))],
    "hit-die": lambda who: [Figure("Hit Die", die=who.career.hit_die if who.career else 4)],
    "hp": lambda who: [Figure("Hit points", f"{who.hp} of {who.max_hp}")],
    "level": lambda who: [Figure("Level", str(who.level))],
    "load": _load,
    "luck-check": _luck_check,
    "mundane": lambda who: _some("Recipes", who.attainment and who.attainment.mundane),
    "occupation": lambda who: _some("Trained as", who.occupation),
    "path": lambda who: [Figure("Path", path_words(who.path))],
    "powers": lambda who: _some("Known at this level", learning.allowance(who)),
    "ranges": _in_hand,
    "rest": lambda who: [Figure("Mended in a night", str(max(1, who.level)))],
    "rounds-to-live": lambda who: [Figure("Rounds to be saved in", str(who.level))],
    "saves": lambda who: [_save(who, save) for save in SAVES],
    "sign": lambda who: (
        [Figure(BIRTH_SIGNS[who.birth_sign].name, signed(who.birth_luck))] if who.birth_sign else []
    ),
    "signature": lambda who: _some("Signature", listed(map(who.weapon_name, who.signature))),
    "speed": lambda who: [Figure("Speed", f"{sheet.speed(who)} ft")],
    "stunt": _stunt,
    "two-weapons": _two_weapons,
    "will": lambda who: [_save(who, Test.WILL)],
    "xp": _xp,
}


def _figures(see: Lens, name: str, key: str, who: Character) -> Iterator[Figure]:
    if name == "deck":
        if deck := fighters.deck(see, who.seat):
            yield from (Figure("Cards left", str(deck[0])), Figure("Misfires", str(deck[1])))
    elif name == "initiative":
        yield _roll("Initiative", list(initiative_terms(who, see.one(Options))))
    elif name == "feats":
        for feat_id, feat in who.career.feats.items() if who.career else ():
            if feat.test and class_card(who.class_id, [feat_id]) == key:
                yield _roll(feat.name, check_plans.plan(who, Check(feat.test, topic=feat.topic))[1])
    else:
        yield from OF_THE_SHEET[name](who)


def _attack(see: Lens, who: Character, look: Look, note: str = "") -> Numbers | None:
    """The dice and odds that the Act screen would show, which keeps a veiled foe's AC back."""
    now = act(see, who.id, look)
    if not (now and now.dice and now.target):
        return None
    labels = ORDINALS if now.dice[1:] else (now.weapon,)
    odds = now.odds or [""] * len(now.dice)
    figures = tuple(Figure(*one) for one in zip(labels, odds, now.dice, strict=False))
    die = f"The {now.class_die} is added too. " if now.class_die else ""
    title = f"For {who.called}: to hit {now.target.name}"
    return Numbers(title, figures, tuple(now.terms), die + note)


def _fanning(see: Lens, who: Character, look: Look) -> Numbers | None:
    guns = (one for one in who.weapons if Trait.SINGLE_ACTION in one.kind.traits)
    gun = next((one for one in guns if Trait.DOUBLE_BARREL not in one.kind.traits), None)
    if gun is None or not who.fans:
        return None
    shots = most_shots(who, gun)
    note = f"The {gun.kind.name} fans up to {gun.kind.rate_of_fire}, and has {gun.loaded} loaded."
    fanned = Look(look.only("target", "range") | {"weapon": gun.id, "shots": str(shots)})
    dice = tuple(Figure(label, die=step(20, -n)) for n, label in enumerate(ORDINALS[:shots]))
    return _attack(see, who, fanned, note) or Numbers(f"For {who.called}", dice, note=note)


def _weapon(
    see: Lens, key: str, card: Card, who: Character, look: Look
) -> tuple[Card, Numbers | None]:
    carried = next((one for one in who.weapons if one.id == key), None)
    if carried is None:
        return card, None
    view = fighters.weapon_view(who, carried)
    loaded = view.load and f"{view.loaded} of {view.load}"
    held = (Figure("Damage", view.damage), *_some("Loaded", loaded), *_some("Spare", view.spare))
    aimed = _attack(see, who, Look(look.only("target") | {"weapon": key}))
    penalty = tuple(sheet.unfamiliar(who, carried))
    return weapon_card(key, carried.kind), aimed or Numbers(f"For {who.called}", held, penalty)


def _condition(see: Lens, key: str, card: Card, who: Character) -> tuple[Card, Numbers | None]:
    """One that a power or the judge made has a name and a text of its own."""
    view = fighters.fighter(see, who.id)
    assert view
    borne = [pair for pair in zip(who.suffers(), view.conditions, strict=True) if pair[0].id == key]
    if len(borne) == 1 and ((one := borne[0][0]).charm or one.name):
        text = conditions.wording(one.kind, one.until)
        card = card.model_copy(update={"name": one.label, "text": text})
    figures = tuple(Figure(shown.label, shown.left or "Now") for _, shown in borne)
    return card, Numbers(f"For {who.called}", figures) if figures else None


def applied(see: Lens, key: str, card: Card, of: str, look: Look) -> tuple[Card, Numbers | None]:
    """Only a character has numbers here, so no card can tell of a foe's."""
    who, (sort, _, which) = see.get(Character, of), key.partition(":")
    if who is None:
        return card, None
    if sort == "weapon":
        return _weapon(see, which, card, who, look)
    if sort == "condition":
        return _condition(see, which, card, who)
    if card.shows == ("fanning",):
        return card, _fanning(see, who, look)
    if card.shows == ("aim",):
        return card, _attack(see, who, look.only("target", "weapon", "range"))
    if not _concerns(see, key, who):
        return card, None
    figures = tuple(figure for name in card.shows for figure in _figures(see, name, key, who))
    return card, Numbers(f"For {who.called}", figures) if figures else None


def _concerns(see: Lens, key: str, who: Character) -> bool:
    """Another class's ability, or another's sign, comes to nothing for them."""
    sort, _, which = key.partition(":")
    if sort in ("class", "sign"):
        return which == str(who.class_id if sort == "class" else who.birth_sign)
    if sort in ("trait", "power") or key in GENERAL:
        return True
    return key in dict(own_terms(see, who.id))


RULEBOOK = Rulebook(
    title="Dark Trails", hint="cover, Grit, prone", cards=all_cards, applied=applied
)
