"""The scene as a whole: the clock, the order, who is there, and what is waiting."""

from dataclasses import dataclass, replace

from app.rules.brp.calc import acting, new_character, sheet, turns
from app.rules.brp.calc.reach import speed_in_feet
from app.rules.brp.commands import calls, checks
from app.rules.brp.model import book
from app.rules.brp.model.book import CONQUERORS, WORLDS, Conqueror, Setting, Stat, World
from app.rules.brp.model.pieces import (
    DAY,
    HOUR,
    MINUTE,
    Character,
    Fighter,
    Foe,
    Ill,
    JudgeQuestion,
    Options,
    Question,
    Scene,
)
from app.rules.brp.views.fighters import Brief, brief, lessons
from app.rules.common.views import call_finder
from app.rules.core.lens import Lens
from app.rules.core.state import JUDGE
from app.rules.people import views as people_views
from app.rules.scenery.troupe import Billing, Figure, figure_of


def tables(see: Lens) -> dict[str, object]:
    """The game's lists, for the choices on forms."""
    setting = see.one(Options).setting
    return {
        "weapons": book.WEAPONS, "armours": book.ARMOURS, "situations": book.SITUATIONS,
        "worlds": WORLDS, "conquerors": CONQUERORS, "creatures": book.CREATURES, "eyes": book.EYES,
        "spells": book.SPELLS, "rolls": sheet.ROLLS, "skills": book.skills_of(setting),
        "professions": new_character.professions(setting),
    }  # fmt: skip


def armoury(see: Lens) -> list[str]:
    """The ids of the setting's own weapons and armour. The judge can also hand out a creature's."""
    setting = see.one(Options).setting
    own = [*new_character.weapons_for(setting), *new_character.armours_for(setting)]
    alien = [key for key, one in book.WEAPONS.items() if one.silk]
    alien += [key for key, one in book.ARMOURS.items() if one.alien]
    return own + alien * see.judge


def world(see: Lens) -> World:
    return WORLDS[see.one(Options).setting]


def conqueror(see: Lens) -> Conqueror | None:
    chosen = see.one(Options)
    return CONQUERORS[chosen.conqueror] if chosen.setting is Setting.END_OF_DAYS else None


@dataclass(slots=True)
class Now:
    time: str
    fighting: bool
    round: int
    ley: str


def scene(see: Lens) -> Now:
    now = see.one(Scene)
    time = f"Day {now.clock // DAY + 1}, {now.clock % DAY // HOUR}:{now.clock % HOUR // MINUTE:02}"
    return Now(time, now.fighting, now.round, now.ley)


def party(see: Lens, absent_too: bool = False) -> list[Brief]:
    return see.each(brief, Character, absent_too)


def foes(see: Lens) -> list[Brief]:
    return see.each(brief, Foe)


def hand(see: Lens, seat: str) -> list[str]:
    return [who.id for who in see(party) if who.seat == seat]


@dataclass(slots=True)
class Slot:
    """One fighter's place in the round, or that of several like foes."""

    ids: list[str]
    name: str
    dex: int | None
    state: str
    foe: bool
    seat: str


def _place(see: Lens, fighter_id: str) -> tuple[tuple[int, bool, int], str, Slot] | None:
    """Where they come in the round, what they can share a slot with, and a slot of their own."""
    who, clock = see.get(Fighter, fighter_id), see.one(Scene).clock
    if who is None or not turns.takes_part(who):
        return None
    idle = "done" if who.acted == clock else "out"
    state = "waiting" if turns.has_a_turn(who, see.one(Options), clock) else idle
    kind = who.kind if isinstance(who, Foe) else ""
    dex = who.score(Stat.DEX) if see.judge or not kind else None
    seat = JUDGE if acting.in_judges_hands(who, see.one(Options)) else who.seat
    return turns.precedence(who), kind, Slot([who.id], who.called, dex, state, bool(kind), seat)


def order(see: Lens) -> list[Slot]:
    if not see(scene).fighting:
        return []
    slots, last, begun = list[Slot](), None, False
    for precedence, kind, own in sorted(see.each(_place, Fighter), key=lambda place: place[0]):
        state = own.state if begun or own.state != "waiting" else "now"
        begun |= state == "now"
        if kind and (kind, precedence[0], state) == last:
            slots[-1].ids += own.ids
            slots[-1].name = f"{kind} ×{len(slots[-1].ids)}"
        else:
            slots.append(replace(own, ids=[*own.ids], state=state))
        last = kind, precedence[0], state
    return slots


def up(see: Lens) -> Slot | None:
    return next((slot for slot in see(order) if slot.state == "now"), None)


def is_up(see: Lens, fighter_id: str) -> bool:
    slot = see(up)
    return slot is not None and fighter_id in slot.ids


def billing(see: Lens) -> Billing:
    now, slot = see(scene), see(up)
    if not now.fighting:
        return Billing(now.time)
    coming = next((slot.name for slot in see(order) if slot.state == "waiting"), "A new round")
    name, seat = (slot.name, slot.seat) if slot else ("", None)
    return Billing(now.time, now.round, name, coming, seat)


def figure(see: Lens, fighter_id: str) -> Figure | None:
    who, listed = see.get(Fighter, fighter_id), see(brief, fighter_id)
    if who is None or listed is None:
        return people_views.figure(see, fighter_id)
    hp = who.hp if who.alive else max(0, who.hp)
    shown = figure_of(
        see,
        who,
        who.standing,
        (hp, sheet.max_hp(who)),
        {"mode": "fight"},
    )
    shown.troubles, shown.acting = (listed.troubles,) if listed.troubles else (), see(is_up, who.id)
    shown.speed = speed_in_feet(who)
    return shown


def playing(see: Lens, seat: str, wanted: str | None) -> str | None:
    """The character on a phone: the one chosen, else the one who is up, else the first living."""
    own = [who for who in see(party, True) if who.seat == seat]
    own.sort(key=lambda who: (who.id != wanted, not see(is_up, who.id), not who.alive))
    return own[0].id if own else None


def may_rally(see: Lens, character_id: str) -> bool:
    who = see.get(Character, character_id)
    return who is not None and acting.may_rally(who, see.one(Options), see.one(Scene).clock)


@dataclass(slots=True)
class Asked:
    id: str
    test: str
    name: str
    difficulty: str
    modifier: int
    loss: str | None
    text: str
    waiting: list[Brief]


def questions(see: Lens) -> list[Asked]:
    found = []
    for asked in see.all(Question):
        folk = see.all(Character) if asked.waiting else ()
        owing = [who.id for who in folk if calls.owed_by(who, asked, see.one(Options))]
        if waiting := [who for key in owing if (who := see(brief, key))]:
            fields = (asked.test, asked.name, asked.difficulty, asked.modifier, asked.loss)
            found.append(Asked(asked.id, *fields, asked.text, waiting))
    return found


def for_the_judge(see: Lens) -> list[JudgeQuestion]:
    """Those about somebody who has died or left have lapsed, as have those on a past reaction."""
    return [
        asked
        for asked in see.all(JudgeQuestion)
        if (who := see(brief, asked.subject)) and who.alive
        if not asked.of_reaction or see(_reacting, asked.subject)
    ]


def _reacting(see: Lens, character_id: str) -> bool:
    who, rules = see.get(Character, character_id), see.one(Options)
    return bool(who and ((rules.stress and who.reaction) or (rules.sanity and who.has(Ill.INSANE))))


def owing_experience(see: Lens) -> list[tuple[Brief, int]]:
    """Who has experience rolls still to make, and how many."""
    return [(who, len(owed)) for who in see(party) if (owed := see(lessons, who.id))]


call_on = call_finder(questions)


@dataclass(slots=True)
class Plea:
    asker: str
    called: str
    test: str
    name: str
    bonus: int
    cap: int


def plea(see: Lens, character_id: str) -> Plea | None:
    who = see.get(Character, character_id)
    wanted = sheet.find_rating(who, who.asking) if who and who.alive else None
    if who is None or wanted is None:
        return None
    given = min(wanted.percent, sum(aid.bonus for aid in who.aid))
    return Plea(who.id, who.called, wanted.id, wanted.name, given, wanted.percent)


def pleas_to(see: Lens, helper_id: str) -> list[Plea]:
    """The calls for help that this fighter could still answer."""
    found = []
    for asking in see.each(plea, Character):
        helper, asker = see.get(Fighter, helper_id), see.get(Character, asking.asker)
        if helper and asker and not checks.why_no_help(helper, asker, see.one(Options)):
            found.append(asking)
    return found
