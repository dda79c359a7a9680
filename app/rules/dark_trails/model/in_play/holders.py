"""Who at the table has a prepared thing, and how a change to one reaches them.

Characters carry their own copy of a weapon, a power or a class, so removing one takes nothing away.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from app.rules.adventures.pieces import Prepared
from app.rules.core.play import Play
from app.rules.core.state import State, every
from app.rules.dark_trails.model.book import ConditionKind, Weapon
from app.rules.dark_trails.model.careers import CAREERS, Career, carried_over
from app.rules.dark_trails.model.effects import Gain, nested
from app.rules.dark_trails.model.in_play import trinkets
from app.rules.dark_trails.model.magic import Caster, caster_id
from app.rules.dark_trails.model.pieces.fighters import Carried, Character, Condition, Fighter, Foe
from app.rules.dark_trails.model.powers import Power
from app.rules.dark_trails.model.trackers import Calendar


def _with_levels_of(career: Career, earlier: Career | None) -> Career:
    if earlier is None or earlier.levels.keys() <= career.levels.keys():
        return career
    return career.model_copy(update={"levels": carried_over(earlier.levels | career.levels)})


def classes_among(things: Iterable[Prepared]) -> dict[str, Career]:
    """The book's and the prepared. A class has the levels of every adventure that gives it any."""
    classes = dict(CAREERS)
    for thing in things:
        if thing.SECTION == "classes":
            classes[thing.key] = _with_levels_of(thing.value, classes.get(thing.key))
    return classes


def holders(state: State, kind: str, key: str) -> Iterator[str]:
    calendar = state.get("calendar")
    if kind == "journeys" and isinstance(calendar, Calendar) and calendar.journey == key:
        yield "the trail’s calendar"
    if kind not in ("classes", "weapons", "items", "powers", "conditions"):
        return
    if kind == "items":  # which are carried by the id of their piece
        named = every(state, Prepared, lambda it: (kind, key) == (it.SECTION, it.key))
        key = named[-1].id if named else key
    for who in every(state, Character, lambda who: who.alive, absent_too=True):
        caster = state.get(caster_id(who.id))
        has: dict[str, list[str | None]] = {
            "classes": [who.class_id],
            "weapons": [carried.id for carried in who.weapons],
            "items": [item.prepared for item in who.items],
            "powers": [known.id for known in caster.known] if isinstance(caster, Caster) else [],
            "conditions": _conditions(who),
        }
        if key in has[kind]:
            yield who.name
    if kind == "conditions":
        yield from (foe.name for foe in every(state, Foe) if foe.alive and key in _conditions(foe))


def _conditions(who: Fighter) -> list[str | None]:
    """Those that they have, and those that their own weapons give."""
    hits = (it for held in who.weapons if held.custom for it in nested(held.custom.on_hit))
    given = [it.gain for it in hits if isinstance(it, Gain)]
    return [*given, *(it.charm.prepared if it.charm else it.id for it in who.conditions)]


def retrain(play: Play, thing: Prepared) -> None:
    """Update the characters of a saved class. One whose level it lacks keeps their old row."""
    if thing.SECTION != "classes":
        return
    career = classes_among(every(play.outcome(), Prepared))[thing.key]
    for who in play.all(Character, lambda who: who.class_id == thing.key, absent_too=True):
        theirs = career if who.level in career.levels else _with_levels_of(career, who.career)
        if theirs != who.career:
            old, new, who.house_class = who.attainment, theirs.at(who.level), theirs
            for die in ("crit_die", "fumble_die"):  # unless the judge has set it by hand
                if old and getattr(who, die) == getattr(old, die):
                    setattr(who, die, getattr(new, die))
            play.note(f"{who.name} follows the changed {career.name} class")


def _reforge(play: Play, key: str, weapon: Weapon) -> None:
    def is_one(carried: Carried) -> bool:
        return carried.id == key and carried.custom not in (None, weapon)

    for who in play.all(Character, lambda who: any(map(is_one, who.weapons)), absent_too=True):
        for index, carried in enumerate(who.weapons):
            if is_one(carried):
                who.rearm(index, custom=weapon, loaded=min(carried.loaded, weapon.load))
        play.note(f"{who.name} has the changed {weapon.name}")


def _rebased(borne: Any, old: Any, new: Any) -> Any:
    """A field of a condition with the judge's change, and whatever an effect added to it."""
    if isinstance(borne, frozenset):
        return borne - old | new
    if isinstance(borne, tuple):
        return new + (borne[len(old) :] if borne[: len(old)] == old else ())
    return new if borne == old else borne


def _reafflict(play: Play, key: str, old: ConditionKind, new: ConditionKind) -> None:
    def changed(borne: Condition) -> Condition:
        if not borne.charm or borne.charm.prepared != key:
            return borne
        fields = {
            name: _rebased(getattr(borne.charm, name), it, getattr(new, name)) for name, it in old
        }
        return replace(
            borne,
            charm=borne.charm.model_copy(update=fields),
            name=_rebased(borne.name, old.name, new.name),
            until=borne.until if borne.ends else _rebased(borne.until, old.until, new.until),
            beneath=borne.beneath and changed(borne.beneath),
        )

    def has_it(who: Fighter) -> bool:
        return any(changed(it) != it for it in who.conditions)

    for who in play.all(Fighter, has_it, absent_too=True):
        who.conditions = frozenset(map(changed, who.conditions))
        play.note(f"{who.name} has the changed {new.name}")


def _reteach(play: Play, key: str, power: Power) -> None:
    def has_it(caster: Caster) -> bool:
        return any(it.id == key and it.custom not in (None, power) for it in caster.known)

    for caster in play.all(Caster, has_it, absent_too=True):
        caster.revise(key, custom=power)


def saved(play: Play, thing: Prepared) -> None:
    retrain(play, thing)
    if thing.SECTION == "weapons" and thing.revision > 1:  # a new one is nobody's yet
        _reforge(play, thing.key, thing.value)
    if thing.SECTION == "powers" and thing.revision > 1:
        _reteach(play, thing.key, thing.value)
    if thing.SECTION in ("conditions", "items"):
        before = next((before for before, after in play.touched() if after is thing), None)
        was = before.value if isinstance(before, Prepared) else None
        if thing.SECTION == "items":
            trinkets.saved(play, thing, was)
        elif was:
            _reafflict(play, thing.key, was, thing.value)
