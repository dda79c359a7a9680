"""The questions that a power puts to its caster: at whom, and which."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from app.rules.core.command import require_own
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import State
from app.rules.core.words import counted, listed
from app.rules.dark_trails.calc.sides import distance_to
from app.rules.dark_trails.engine import actions
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment, number
from app.rules.dark_trails.engine.one_offs import miracles
from app.rules.dark_trails.model.effects import Ask, Bolt, Choose, Damage, Pick, nested
from app.rules.dark_trails.model.magic import Casting, Choice
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.scenery.measuring import gap
from app.rules.scenery.sight.aiming import heed_ground, require_line
from app.rules.scenery.sight.lines import out_of_sight

EVERYBODY = 1000


def ask(play: Play, moment: Moment, effect: Pick | Choose) -> None:
    who = moment.bearer
    casting = moment.casting or Casting("", moment.cause, who.id, max(1, who.level), moment.dc)
    most, prompt = 1, "Which?"
    if isinstance(effect, Pick):
        prompt, most = effect.prompt, EVERYBODY
        if effect.up_to != "all":
            most = max(1, number(play, moment, who, effect.up_to, "How many"))
    choice = Choice(effect, replace(casting, caster=who.id), actions.when(play)[0], most)
    if isinstance(effect, Pick) and effect.by_chance:
        _strike(play, who, choice, effect, _by_chance(play, who, effect, most))
    elif isinstance(effect, Pick) and casting.astray:
        # A stray spell hits the ally that it strayed to. A miracle that strays to a foe is wasted.
        caster = play.get(Fighter, casting.caster)
        if caster and isinstance(who, Character):
            _strike(play, caster, replace(choice, casting=casting), effect, [who])
    elif isinstance(who, Character) and who.alive:
        text = f"{who.called}’s {casting.name}: {prompt}"
        play.add(Question(id=play.new_id(), text=text, bearer=who.id, choice=choice))


def _by_chance(play: Play, who: Fighter, effect: Pick, most: int) -> list[Fighter]:
    def fits(other: Fighter) -> bool:
        side = "allies" if other.allied(who) else "foes"
        seen = other.standing and not other.secret and other.id != who.id
        return seen and effect.pick in (side, "anyone")

    among, picked = play.all(Fighter, fits), list[Fighter]()
    while among and len(picked) < most:
        picked.append(play.pick(who, among))
        among.remove(picked[-1])
    return picked


def drop_open(play: Play, who: Fighter) -> None:
    """Drop their unanswered choices, as when they start on another power."""
    for question in play.all(Question, lambda asked: asked.choice and asked.bearer == who.id):
        play.put(question.id, None)


def awaited(state: State, side: Sequence[Fighter]) -> bool:
    """Whether the turn should wait for one of this side to aim what they have just cast."""
    acted = {who.id: who.acted for who in side if who.standing}
    return any(
        isinstance(q, Question)
        and q.choice
        and not q.closed
        and acted.get(q.bearer or "") == q.choice.asked
        for q in state.values()
    )


def answer(play: Play, question: Question, subjects: Sequence[str], option: int | None) -> None:
    """With no subjects and no option, the power is used on nobody."""
    choice = question.choice
    assert choice and question.bearer
    require_own(play, question.bearer)
    who = play.find(Character, question.bearer)
    play.put(question.id, None)
    play.actors.append(who.id)
    play.deed = whose = f"{who.called}’s {choice.casting.name}"
    if not subjects and option is None:
        play.begin(f"{whose} touches nobody", who)
    elif isinstance(choice.effect, Pick):
        aim_at(play, who, choice, subjects)
    elif option is None or option >= len(choice.effect.choose):
        names = listed((grant.name for grant in choice.effect.choose), "or")
        raise Refusal(f"Give the number of an option, counting from 0: {names}.")
    else:
        chosen, casting = choice.effect.choose[option], choice.casting
        play.begin(f"{whose}: {chosen.name}", who)
        moment = Moment(who, None, casting.name, dc=casting.total, casting=casting)
        apply_effects(play, moment, chosen.effects)


def answer_at_once(play: Play, who: Fighter, targets: Sequence[str]) -> None:
    """For a command that names its targets, and so need not be asked."""
    asked = play.all(Question, lambda q: q.choice and q.bearer == who.id) if targets else []
    if asked:
        opening = play.results[0]
        answer(play, asked[0], targets, None)
        if not (opening.rolls or opening.notes or opening.charts):
            play.results.remove(opening)


def aim_at(play: Play, who: Character, choice: Choice, subjects: Sequence[str]) -> None:
    effect, name = choice.effect, choice.casting.name
    assert isinstance(effect, Pick)
    named = subjects if effect.repeat else list(dict.fromkeys(subjects))
    targets = [actions.living(play, subject) for subject in named]
    if not 0 < len(targets) <= choice.most:
        raise Refusal(f"{name} can take {counted(choice.most, 'target')}, not {len(targets)}.")
    if who in targets and effect.pick != "anyone":
        raise Refusal(f"{who.called} cannot be their own target.")
    if effect.pick == "foes" and isinstance(targets[0], Foe) and not targets[0].secret:
        who.aim = targets[0].id
    # A blast spreads from where it lands, so it may catch those to whom the caster has no line.
    aimed = targets[:1] if effect.thrown else targets
    for target in targets:
        if target in aimed or out_of_sight(play, target.id):
            require_line(play, who, target)
    first = len(play.results)
    _strike(play, who, choice, effect, targets)
    for target in aimed if play.seat.judge and play.results[first:] else ():
        if not target.secret:
            heed_ground(play, who, target)
    seen = list(dict.fromkeys(target.called for target in targets if not target.secret))
    whom = listed(seen) if len(seen) <= 3 else f"{len(seen)} targets"
    play.text = f"{who.called} turns {name} on {whom or 'something unseen'}."
    if effect.thrown and not targets[0].secret:
        more = f", and catches {counted(len(seen) - 1, 'other')}" if seen[1:] else ""
        play.text = f"{who.called}’s {name.lower()} hits {seen[0]}{more}."
        whom = seen[0]
    if effect.thrown and play.results[first].outcome is Outcome.MISS:
        play.text = f"{who.called}’s {name.lower()} misses {whom or 'something unseen'}."


def _check_reach(play: Play, who: Fighter, effect: Pick, target: Fighter) -> None:
    """The distance between the sides says nothing of a friend, so only the map does."""
    if effect.within and (not who.allied(target) or gap(play, who.id, target.id)):
        feet = distance_to(play, who.id, target.id) or 0
        if feet > effect.within:
            play.warn(f"{feet} ft is past its reach of {effect.within} ft")


def _strike(play: Play, who: Fighter, choice: Choice, effect: Pick, targets: list[Fighter]) -> None:
    casting, shots = choice.casting, targets
    if effect.repeat and choice.most < EVERYBODY:
        shots = list(islice(cycle(targets), choice.most))
    if effect.thrown and shots and not _lands(play, who, casting, effect, shots[0]):
        return
    for place, aimed_at in enumerate(shots):
        # A repeat that was meant for a dead target goes to another of those picked.
        others = targets if effect.repeat else []
        target = next((one for one in (aimed_at, *others) if one.alive), None)
        if target is None:
            continue
        play.begin(f"{casting.name}: {target.called}", who, target)
        _check_reach(play, who, effect, target)
        harms = {type(inner) for inner in nested(effect.then)} & {Damage, Bolt}
        if harms:
            miracles.give_themselves_away(play, who, target)
        if effect.hit_dice is not None and target.level > effect.hit_dice:
            play.note(f"{target.called} is too great to be moved")
            continue
        moment = Moment(target, who, casting.name, dc=casting.total, casting=casting)
        moment.steps = -place if effect.fading else 0
        apply_effects(play, moment, effect.then)
        if harms == {Damage}:  # a bolt is answered as any attack is
            miracles.provoke(play, who, target)


def _lands(play: Play, who: Fighter, casting: Casting, effect: Pick, target: Fighter) -> bool:
    """One throw at the first target. A blast that misses still goes off somewhere."""
    throw = play.begin(f"{casting.name}: {target.called}", who, target)
    moment = Moment(target, who, casting.name, casting=casting)
    apply_effects(play, moment, (Bolt(bolt=casting.name, ranges=effect.thrown),))
    if throw.outcome and throw.outcome.good:
        return True
    if effect.up_to == "all":
        wide = Ask(ask="the throw lands wide. Whom does it catch?", anybody=True, then=effect.then)
        apply_effects(play, replace(moment, bearer=who, other=who), (wide,))
    return False
