"""Surprise, initiative, and the passing of turns (pp. 59-61)."""

from dataclasses import replace
from typing import Literal

from app.rules.core.command import Command
from app.rules.core.dice import Purpose
from app.rules.core.modifiers import Term, bonus, steps
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import JUDGE, Seat
from app.rules.core.turns import PassTurn
from app.rules.core.words import plural
from app.rules.dark_trails import action_die, checks, clock, conditions, contests, sheet
from app.rules.dark_trails.book import Trait
from app.rules.dark_trails.facts import Ability, Fact, Test
from app.rules.dark_trails.pieces import (
    END_OF_ROUND,
    TURN,
    Character,
    Check,
    Condition,
    Cover,
    Fighter,
    Foe,
    Options,
    Question,
    Scene,
    Slot,
)

FACTS = frozenset({Fact.ROLL, Fact.INITIATIVE})


def initiative_terms(who: Fighter, options: Options) -> list[Term]:
    held = who.held.kind if who.held else None
    facts = FACTS | {Fact.GUN} if held and held.gun else FACTS
    terms = sheet.ability(who, Ability.AGILITY) + sheet.terms(who, facts)
    terms += sheet.unfamiliar(who, who.held)
    slow = {Trait.TWO_HANDED, Trait.LONG} if options.long_guns_slow else {Trait.TWO_HANDED}
    if held and held.traits & slow:
        terms.append(Term("Two-handed", steps=-1))
    return terms


def side_name(first: Fighter, count: int, seat: Seat | None) -> str:
    if isinstance(first, Foe):
        return plural(first.kind) if count > 1 else first.name
    return "The posse" if seat is None or seat.id == JUDGE else seat.name


def members(play: Play, side: str) -> list[Fighter]:
    """Those who take the side's turn. Hidden foes take none, so the order never betrays them."""
    return play.all(Fighter, lambda who: who.side == side and who.alive and not who.secret)


def join_fight(play: Play, side: str) -> None:
    """Roll a side's initiative, once, on its best modifier."""
    scene, options = play.one(Scene), play.one(Options)
    folk = members(play, side) or play.all(Fighter, lambda who: who.side == side and who.alive)
    if not folk or any(slot.side == side for slot in scene.slots):
        return
    plans = [(who, initiative_terms(who, options)) for who in folk]
    who, terms = max(plans, key=lambda plan: (bonus(plan[1]), steps(plan[1]), plan[0].agility))
    name = side_name(who, len(folk), play.get(Seat, side))
    play.begin(name if name == who.name or isinstance(who, Foe) else f"{name} ({who.called})", who)
    roll = play.roll(Purpose.INITIATIVE, who, "Initiative", "d20", terms)
    conditions.use_up(who, FACTS)
    action_die.earn_chips(play, who, roll)
    scene.slots |= {Slot(side, roll.total, who.agility, last=isinstance(who, Foe) and who.last)}


def _all_join(play: Play) -> None:
    """Every side that lacks a place in the order rolls for one: characters first, hidden last."""
    placed = {slot.side for slot in play.one(Scene).slots}
    missing = play.all(Fighter, lambda who: who.alive and who.side not in placed)
    missing.sort(key=lambda who: (who.secret, isinstance(who, Foe)))
    for side in dict.fromkeys(who.side for who in missing):
        join_fight(play, side)


def _roll_off(play: Play) -> None:
    scene = play.one(Scene)
    scene.slots = frozenset(
        replace(slot, roll_off=play.dice.pick(play.key("roll-off"), range(10**6)))
        for slot in sorted(scene.slots, key=lambda slot: slot.side)
    )


def _surprise(play: Play, who: Fighter) -> None:
    conditions.gain(play, who, Condition("surprised", ends_after=END_OF_ROUND), rounds=0)


def _ambush(play: Play, sneaks: list[Fighter], marks: list[Fighter]) -> None:
    """The best sneak's Agility against each mark's Intelligence. A tie goes to the mark."""
    if not sneaks:
        raise Refusal("An ambush needs somebody in the open to spring it. Reveal a foe first.")
    sneak = max(sneaks, key=lambda who: who.agility)
    play.begin(f"{sneak.called} springs the ambush", sneak)
    stealth = checks.roll_check(play, sneak, Check(Test.AGILITY, topic=Fact.STEALTH))
    for mark in marks:
        result = play.begin(f"{mark.called} looks sharp", mark)
        wits = checks.roll_check(play, mark, Check(Test.INTELLIGENCE, topic=Fact.SURPRISE))
        contests.settle(play, mark, wits, stealth, wins_ties=True)
        result.outcome = wits.outcome
        if contests.wins((stealth.die, stealth.total), (wits.die, wits.total), wins_ties=False):
            _surprise(play, mark)


def _able(play: Play, side: str) -> bool:
    return any(sheet.can_act(who) for who in members(play, side))


def _ambusher(play: Play, order: list[str]) -> str | None:
    """Who has come out of hiding while the turn rested with the surprised, and gets the round."""
    scene = play.one(Scene)
    marks = members(play, scene.turn or "")
    if not marks or not all(any(c.id == "surprised" for c in who.conditions) for who in marks):
        return None
    rested = (s for s in order if all(who.acted != scene.clock for who in members(play, s)))
    return next((side for side in rested if _able(play, side)), None)


def pass_turn(play: Play) -> None:
    """On to the next side that can act, going round once at most."""
    scene = play.one(Scene)
    _all_join(play)  # as when the dead rise, or a seat's characters fall to the judge
    order = [slot.side for slot in scene.initiative]
    if ambusher := _ambusher(play, order):
        scene.turn = ambusher
        return
    # An undo can take away the very side that is up, and then a new round begins.
    place = order.index(scene.turn) if scene.turn in order else len(order) - 1
    for _ in order:
        left = order[place]
        clock.expire(play, lambda c: c.ends_after == left and (c.ends or 0) <= scene.clock)  # noqa: B023
        place = (place + 1) % len(order)
        if not place:
            clock.end_round(play)
        scene.turn = order[place]
        if _able(play, scene.turn):
            return


def _whose_turn(play: Play) -> str:
    scene = play.one(Scene)
    folk = members(play, scene.turn or "")
    name = side_name(folk[0], len(folk), play.get(Seat, scene.turn)) if folk else "Nobody"
    return f"Round {scene.round}: {name} to act"


class StartFight(Command):
    """Roll initiative for every side. With `contested`, the `surprised` get a roll to notice."""

    type: Literal["start_fight"] = "start_fight"
    surprised: Literal["posse", "foes"] | None = None
    contested: bool = False

    def resolve(self, play: Play) -> None:
        scene = play.one(Scene)
        if scene.fighting:
            raise Refusal("A fight is already on. End it first.")
        seen = play.all(Fighter, lambda who: who.alive and not who.secret)
        if not seen:
            raise Refusal("There is nobody to fight. Add characters or foes first.")
        play.begin("Roll for initiative")
        play.deed, scene.began = "the start of the fight", scene.clock
        scene.slots = frozenset()  # an undone fight can leave a latecomer's behind
        if self.surprised:
            caught = Character if self.surprised == "posse" else Foe
            marks: list[Fighter] = [who for who in seen if isinstance(who, caught)]
            if self.contested:
                _ambush(play, [who for who in seen if not isinstance(who, caught)], marks)
            for who in () if self.contested else marks:
                _surprise(play, who)
        _all_join(play)
        _roll_off(play)
        order = [slot.side for slot in scene.initiative if members(play, slot.side)]
        scene.turn = next((side for side in order if _able(play, side)), order[0])
        for question in play.all(Question, lambda q: q.check and not q.waiting):
            question.closed = True
        play.text = f"The fight is on. {_whose_turn(play)}."


class NextTurn(PassTurn):
    """Pass the turn. It also passes by itself once a side is done and no offer is open."""

    def resolve(self, play: Play) -> None:
        scene = play.one(Scene)
        if scene.turn is None:
            raise Refusal("There is no fight on. Start one first.")
        self.require_current(scene.round, scene.turn)
        result = play.begin("")
        pass_turn(play)
        result.title, play.deed = _whose_turn(play), "the turn"


def end_encounter(play: Play) -> None:
    clock.lift_passing(play)
    for who in play.all(Fighter):
        who.engaged, who.cover, who.acted = None, Cover.NONE, -1
        if isinstance(who, Character):
            who.readied = who.class_roll = None
        else:
            who.boons = 0
        if isinstance(who, Foe):
            who.spent = 0
    scene = play.one(Scene)
    scene.slots, scene.turn, scene.distance = frozenset(), None, None


class EndFight(Command):
    """End the encounter and all that lasts for it. The clock rounds up to a whole turn."""

    type: Literal["end_fight"] = "end_fight"
    settles = True

    def resolve(self, play: Play) -> None:
        scene = play.one(Scene)
        play.begin("The fight is over" if scene.fighting else "The encounter is over")
        play.deed = "the end of the fight"
        fought = scene.fighting
        end_encounter(play)
        if clock.anyone_worsening(play):
            play.warn("Somebody is still in danger, so the clock waits for you")
        elif fought:
            clock.advance(play, TURN - (scene.clock - scene.began) % TURN)
