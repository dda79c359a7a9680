"""What the phone's shared screens are told of Dark Trails."""

import json

from app.rules.core.dice import step
from app.rules.core.lens import Lens, Look
from app.rules.core.modifiers import bonus, steps
from app.rules.core.words import signed
from app.rules.dark_trails.calc import check_plans, full_scores
from app.rules.dark_trails.calc.durations import time_words
from app.rules.dark_trails.commands.characters.nights_end import epitaph
from app.rules.dark_trails.commands.combat.readying import READIABLE
from app.rules.dark_trails.model.facts import SAVES, Ability, Test
from app.rules.dark_trails.model.pieces.fighters import Character
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.views.act import CHOICES, act, barred
from app.rules.dark_trails.views.casting import holdings
from app.rules.dark_trails.views.field import gangs, options
from app.rules.dark_trails.views.fighters import brief, clock, steady_sheet
from app.rules.phone.shown import Ally, Headstone, QuickRoll, ReadiedAction, trouble_finder

SAVE_NAMES = {Test.FORT: "Fortitude", Test.REF: "Reflex", Test.WILL: "Will"}


def quick_rolls(see: Lens, character_id: str) -> list[QuickRoll]:
    """The six abilities and the three saves, each with all that its roll would add."""
    who = see(steady_sheet, character_id)
    if who is None:
        return []

    def modifier(test: Test) -> str:
        _, terms, _ = check_plans.plan(who, Check(test), see(options))
        die = f"d{step(20, steps(terms))}" if steps(terms) else ""
        return f"≤{who.luck}" if test is Test.LUCK else die + signed(bonus(terms))

    found, full = [], full_scores.lowered(who, see(holdings, who.id))
    for ability in Ability:
        roll = QuickRoll(ability, ability.capitalize(), modifier(Test(ability)), who.score(ability))
        action = "thought" if ability is Ability.INTELLIGENCE else "plain"
        roll.barred = ability is not Ability.LUCK and bool(see(barred, who.id, action))
        roll.full = full.get(ability)
        found.append(roll)
    return found + [QuickRoll(save, SAVE_NAMES[Test(save)], modifier(Test(save))) for save in SAVES]


def ally(see: Lens, character_id: str) -> Ally | None:
    who = see.get(Character, character_id)
    if who is None or not who.alive:
        return None
    troubles = ", ".join(condition.label for condition in who.suffers())
    found = Ally(who.id, who.called, who.seat, who.hp, who.max_hp, not who.standing, troubles)
    for condition in who.conditions:
        if condition.id == "bleeding-out" and condition.ends is not None:
            left = condition.ends - see(clock)
            found.dying = f"Bleeds out {f'in {time_words(left)}' if left > 0 else 'this round'}"
    return found


def readied(see: Lens, character_id: str) -> ReadiedAction | None:
    who = see.get(Character, character_id)
    if who is None or who.readied is None:
        return None
    fields, target = json.loads(who.readied.attack), see(brief, who.readied.target)
    if "type" in fields:
        other = target.name if target and target.id != who.id else ""
        return ReadiedAction(who.readied.name or READIABLE[fields["type"]][1].capitalize(), other)
    chosen = {name: str(fields[name]) for name in ("weapon", *CHOICES) if fields.get(name)}
    plan = see(act, who.id, Look(chosen | {"friend": who.readied.target}))
    if not (plan and plan.dice and plan.target and plan.target.id == who.readied.target):
        return ReadiedAction("Attack", "Things have changed since it was readied")
    detail = filter(None, (plan.weapon, plan.band and f"{plan.band} range", plan.closing.lower()))
    odds = plan.odds[0] if plan.odds else ""
    return ReadiedAction(f"{plan.verb} at {plan.target.name}", ", ".join(detail), odds)


def headstone(see: Lens, character_id: str) -> Headstone | None:
    who = see.get(Character, character_id)
    return Headstone(who.name, who.called, who.trade, who.fate, epitaph(who)) if who else None


def standoff(see: Lens) -> bool:
    """Whether foes are in sight, so that a shot may come before any initiative."""
    return any(gang.standing for gang in see(gangs))


VIEWS = (quick_rolls, ally, trouble_finder(ally), readied, headstone, standoff)
