"""Looking up creatures and charts. All that is prepared is the judge's alone."""

from dataclasses import dataclass

from app.rules.adventures.shelf import shelf
from app.rules.adventures.views import thing
from app.rules.core.charts import Chart, printed
from app.rules.core.lens import Lens
from app.rules.core.words import has_words, plural, signed
from app.rules.dark_trails.calc import attack_odds
from app.rules.dark_trails.commands.judge.charts import die_of
from app.rules.dark_trails.model.book import Size, Trait, Weapon
from app.rules.dark_trails.model.catalogue import KIND_OF
from app.rules.dark_trails.model.creatures import Creature, FoeAttack
from app.rules.dark_trails.model.effects import Effect
from app.rules.dark_trails.model.library import Library, shelved
from app.rules.people.particulars import creature_called


def prepared(see: Lens) -> Library:
    return see(shelved)


def own_keys(see: Lens, section: str) -> list[str]:
    return [it.key for it in see(shelved).shelf.prepared(KIND_OF[section].id)] if see.judge else []


def _damage(attack: FoeAttack, weapon: Weapon | None) -> str:
    return attack.damage or (next(iter(weapon.damage.values())) if weapon else "special")


def creature_attacks(see: Lens, thing_id: str, ac: int) -> list[tuple[str, str, float]]:
    """For a creature in Prep: each attack's name, its numbers, and its chance against this AC."""
    found, attacks = see(thing, thing_id), []
    creature: Creature | None = found.value if found else None
    if creature is None:
        return []
    for attack in creature.attacks:
        weapon = see(shelved).weapons.get(attack.weapon or "")
        gun = bool(weapon and weapon.gun)
        ranged = gun or Trait.MISSILE in weapon.traits if weapon else attack.ranged
        deed = attack.deed_die or (weapon.deed_die if weapon else None)
        plus = signed(attack.bonus) + (f"+d{deed}" if deed else "")
        numbers = f"{plus} {'ranged' if ranged else 'melee'}, {_damage(attack, weapon)}"
        odds = attack_odds.on_paper(creature.action_dice[0], attack.bonus, deed, gun, ac)
        attacks.append((attack.name, numbers, odds))
    return attacks


def stat_line(see: Lens, key: str) -> str:
    """A creature's numbers, in the order that the book prints them."""
    known = see(shelved)
    foe, attacks = known.foes[key], []
    for attack in foe.attacks:
        damage = _damage(attack, known.weapons.get(attack.weapon or ""))
        attacks.append(f"{attack.name.lower()} {signed(attack.bonus)} ({damage})")
    parts = (
        f"Init {foe.init if foe.init == 'last' else signed(foe.init)}",
        ", ".join(attacks),
        f"AC {foe.ac}",
        f"HD {foe.hit_dice}",
        "" if foe.size is Size.MAN_SIZED else foe.size.capitalize(),
        f"Act {', '.join(f'd{sides}' for sides in foe.action_dice)}",
        f"Fort {signed(foe.fort)}, Ref {signed(foe.ref)}, Will {signed(foe.will)}",
    )
    return " · ".join(filter(None, parts))


def found_foes(see: Lens, query: str) -> list[tuple[str, Creature]]:
    """The creatures that match a search, with the campaign's own before the book's."""
    mine, foes = set(see(own_keys, "foes")), see(shelved).foes
    found = [
        (key, foe)
        for key, foe in foes.items()
        if has_words(query, foe.name, plural(foe.name), foe.notes, *(s.name for s in foe.specials))
    ]
    return sorted(found, key=lambda pair: (pair[0] not in mine, pair[1].name.casefold()))


@dataclass(slots=True)
class ChartView:
    id: str
    name: str
    die: str
    rows: list[tuple[str, str]]  # those that fit the search, or all of an opened chart


def _chart_view(key: str, chart: Chart[Effect], rows: list[tuple[str, str]]) -> ChartView:
    return ChartView(key, chart.name, die_of(chart), rows)


def found_charts(see: Lens, query: str) -> list[ChartView]:
    found = []
    for key, chart in see(shelved).charts.items():
        if has_words(query, chart.name, key):
            found.append(_chart_view(key, chart, []))
        elif rows := [(printed(r.roll), r.text) for r in chart.rows if has_words(query, r.text)]:
            found.append(_chart_view(key, chart, rows[:3]))
    return sorted(found, key=lambda chart: (bool(chart.rows), chart.name.casefold()))


def whole_chart(see: Lens, key: str) -> ChartView | None:
    chart = see(shelved).charts.get(key)
    if chart is None:
        return None
    return _chart_view(key, chart, [(printed(row.roll), row.text) for row in chart.rows])


def usual_numbers(see: Lens, name: str) -> dict[str, tuple[str, object]]:
    """For each of a person's `Numbers`, its label and what it is if left blank."""
    found = creature_called(see(shelf), name) or creature_called(see(shelf), "")
    if found is None:
        return {}
    creature: Creature = found.value
    attack = next(iter(creature.attacks), FoeAttack(name="Attack"))
    weapon = see(shelf).all("weapons").get(attack.weapon or "")
    damage = attack.damage or (next(iter(weapon.damage.values()), "") if weapon else "")
    return {
        "ac": ("AC", creature.ac),
        "hp": ("Hit points", creature.usual_hp),
        "attack": ("Attack", weapon.name if weapon else attack.name),
        "to_hit": ("To hit", attack.bonus),
        "damage": ("Damage", damage),
    }
