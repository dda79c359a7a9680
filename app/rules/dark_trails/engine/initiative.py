"""Places in the order, and the passing of turns (pp. 59-61)."""

from collections.abc import Set

from app.rules.common.foes import gang_name
from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.play import Play
from app.rules.core.state import JUDGE, Seat
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.acting import can_act, hindrance
from app.rules.dark_trails.engine import chips, conditions
from app.rules.dark_trails.engine.time import clock
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.facts import Ability, Fact
from app.rules.dark_trails.model.pieces.fighters import Character, Cover, Fighter, Foe, Repair
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import Scene, Slot
from app.rules.phone.moving import set_distance

FACTS = frozenset({Fact.ROLL, Fact.INITIATIVE})


def initiative_terms(who: Fighter, options: Options, ambushed: bool = False) -> list[Term]:
    held = who.held.kind if who.held else None
    facts = FACTS | {Fact.GUN} if held and held.gun else FACTS
    facts |= {Fact.AMBUSHED} if ambushed else set()
    terms = sheet.ability(who, Ability.AGILITY) + sheet.terms(who, facts)
    terms += sheet.unfamiliar(who, who.held)
    slow = {Trait.TWO_HANDED, Trait.LONG} if options.long_guns_slow else {Trait.TWO_HANDED}
    if held and held.traits & slow:
        terms.append(Term("Two-handed", steps=-1, rule="trait:two_handed"))
    return terms


def name_of_gang(play: Play, member: Foe) -> str:
    like = play.all(Foe, lambda foe: foe.kind == member.kind and foe.alive and not foe.hidden)
    return gang_name(member.kind, member.gang, (foe.gang for foe in like))


def side_name(play: Play, first: Fighter, count: int) -> str:
    if isinstance(first, Foe):
        return name_of_gang(play, first) if count > 1 else first.name
    if isinstance(first, Character) and first.hireling:
        return "Hired hands" if count > 1 else first.name
    seat = play.get(Seat, first.side)
    return "The posse" if seat is None or seat.id == JUDGE else seat.name


def members(play: Play, side: str) -> list[Fighter]:
    """Those who act on this side's turn. Hidden foes are left out, or the order would show them."""
    return play.all(Fighter, lambda who: who.side == side and who.alive and not who.secret)


def join_fight(play: Play, side: str, ambushed: bool = False) -> None:
    """Roll a side's initiative, once, on its best modifier."""
    scene, options = play.one(Scene), play.one(Options)
    folk = members(play, side) or play.all(Fighter, lambda who: who.side == side and who.alive)
    if not folk or any(slot.side == side for slot in scene.slots):
        return
    plans = [(who, initiative_terms(who, options, ambushed)) for who in folk]
    who, terms = max(plans, key=lambda plan: (bonus(plan[1]), steps(plan[1]), plan[0].agility))
    name = side_name(play, who, len(folk))
    play.begin(name if name == who.name or isinstance(who, Foe) else f"{name} ({who.called})", who)
    roll = play.roll(Purpose.INITIATIVE, who, "Initiative", "d20", terms)
    conditions.use_up(who, FACTS)
    chips.earn_chips(play, who, roll)
    scene.slots |= {Slot(side, roll.total, who.agility, last=isinstance(who, Foe) and who.last)}


def all_join(play: Play, ambushed: Set[str] = frozenset()) -> None:
    """Every side that lacks a place in the order rolls for one: characters first, hidden last."""
    placed = {slot.side for slot in play.one(Scene).slots}
    missing = play.all(Fighter, lambda who: who.alive and who.side not in placed)
    missing.sort(key=lambda who: (who.secret, isinstance(who, Foe)))
    for side in dict.fromkeys(who.side for who in missing):
        join_fight(play, side, side in ambushed)


def able_members(play: Play, side: str) -> bool:
    return any(can_act(who) for who in members(play, side))


def passed_over(play: Play, side: str) -> list[str]:
    """Why a side that cannot act has no turn, for the log. A gang has one line."""
    folk = members(play, side)
    if folk[1:] and isinstance(folk[0], Foe):
        return [f"{name_of_gang(play, folk[0])} cannot act"]
    return [why.text for who in folk if (why := hindrance(who))]


def _ambusher(play: Play, order: list[str]) -> str | None:
    """If the side that is up is surprised, the first side that can act and has not done so."""
    scene = play.one(Scene)
    marks = members(play, scene.turn or "")
    if not marks or not all(who.bears("surprised") for who in marks):
        return None
    rested = (s for s in order if all(who.acted != scene.clock for who in members(play, s)))
    return next((side for side in rested if able_members(play, side)), None)


def pass_turn(play: Play) -> list[str]:
    """On to the next side that can act, going round once at most. Gives who was passed over."""
    scene = play.one(Scene)
    skipped: list[str] = []
    play.cache[conditions.BETWEEN_TURNS] = True
    all_join(play)  # a side can appear mid-fight, as when somebody is revived
    order = [slot.side for slot in scene.initiative]
    if ambusher := _ambusher(play, order):
        scene.turn = ambusher
        return skipped
    # If an undo removed the side whose turn it is, a new round begins.
    place = order.index(scene.turn) if scene.turn in order else len(order) - 1
    for _ in order:
        left = order[place]
        clock.expire(play, lambda c: c.ends_after == left and (c.ends or 0) <= scene.clock)  # noqa: B023
        place = (place + 1) % len(order)
        if not place:
            clock.end_round(play)
        scene.turn = order[place]
        if able_members(play, scene.turn):
            break
        skipped += passed_over(play, scene.turn)
    return skipped


def _lapses(asked: Question) -> bool:
    """Whether it is an open ruling on a power's victims, and not on its caster."""
    return bool(asked.casting and asked.bearer != asked.casting.caster and not asked.closed)


def end_encounter(play: Play) -> None:
    for asked in play.all(Question, _lapses):
        asked.closed = True
    clock.lift_passing(play)
    for who in play.all(Fighter, absent_too=True):
        who.engaged, who.cover, who.acted = None, Cover.NONE, -1
        for index, carried in enumerate(who.weapons):
            if carried.state is Repair.STUCK:
                who.rearm(index, state=Repair.READY, repair_dc=0)
        if isinstance(who, Character):
            who.readied = who.class_roll = None
        else:
            who.boons = 0
        if isinstance(who, Foe):
            who.spent, who.leaderless = 0, False
    scene = play.one(Scene)
    scene.slots, scene.turn = frozenset(), None
    set_distance(play, None)
