"""One fight, played to its end by plain tactics through the real commands."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from app.rules.common.forecast import Forecaster, Fought, Wanted
from app.rules.core.command import Act, Command
from app.rules.core.dice import Dice
from app.rules.core.play import Play, Replay
from app.rules.core.refusal import OverBudget, Refusal
from app.rules.core.state import JUDGE, Seat, State, every
from app.rules.core.words import listed, plural
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.calc.acting import still_to_act
from app.rules.dark_trails.calc.aiming import Aim
from app.rules.dark_trails.commands.characters.recovery import Aid, Recover
from app.rules.dark_trails.commands.combat import steps, weapon_care
from app.rules.dark_trails.commands.combat.attack import Attack, is_ranged, most_shots
from app.rules.dark_trails.commands.combat.fights import NextTurn, StartFight
from app.rules.dark_trails.commands.combat.volley import Volley
from app.rules.dark_trails.commands.hooks import HOOKS
from app.rules.dark_trails.commands.judge import scenes
from app.rules.dark_trails.commands.judge.calls import Call, Reply
from app.rules.dark_trails.commands.judge.foes import Reinforce
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.effects import Until
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe, Repair, Status
from app.rules.dark_trails.model.pieces.questions import Question
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.scenery.pieces import Token

MOST_ROUNDS = 50
TACTICS = (
    "Each character attacks the first foe still standing, with the hardest-hitting weapon that "
    "is loaded and in range, and fans the hammer if they can.",
    "With no such weapon they pick one up, reload, or use their fists.",
    "They get up or clear their eyes first, and stabilise a friend who is bleeding out.",
    "Foes attack as a volley does: each keeps its target, and the rest spread over the front rank.",
    "Everyone uses all of their action dice.",
    f"Both sides fight to the end, or for {MOST_ROUNDS} rounds. Those who are down when the posse "
    "loses count as dead.",
)
LEFT_OUT = (
    "Burning Luck, spending Boons, declared moves, and all powers",
    "The map, and the time it takes to close in: anyone can attack anyone at once",
    "Morale, flight, surprise, and rolling the body",
    "Chart rows that ask the judge for a ruling, and abilities that a foe chooses to use",
)

PLAYER = Seat(id="player", name="Player")


class _Fight:
    def __init__(self, state: State, random: Random) -> None:
        self.state, self.random = state, random
        self.judge = Seat(id=JUDGE, name="Judge", judge=True)

    def run(self, step: Callable[[Play], object], seat: Seat | None = None) -> None:
        play = Play(self.state, seat or self.judge, Dice(self.random), HOOKS, Replay())
        step(play)
        for finish in HOOKS.finish:
            finish(play)
        self.state = play.outcome()

    def tries(self, command: Command) -> bool:
        """A character's action is sent as a player's, so that what is barred is refused."""
        try:
            self.run(command.resolve, PLAYER if isinstance(command, Act) else None)
        except OverBudget:  # playing on without it would give false figures
            raise
        except Refusal:
            return False
        return True

    @property
    def scene(self) -> Scene:
        scene = self.state["scene"]
        assert isinstance(scene, Scene)
        return scene

    def up(self, kind: type[Fighter]) -> Fighter | None:
        return next(
            (who for who in self.state.values() if isinstance(who, kind) and who.standing), None
        )

    def take_turn(self) -> None:
        turn = self.scene.turn
        side = [who for who in every(self.state, Fighter) if who.side == turn]
        # A character has a go for each action die. A volley uses all of a foe's.
        for first in (who for who in side for _ in _action_dice(who)):
            who, foe = self.state[first.id], self.up(Foe)
            if not isinstance(who, Fighter) or not foe or not still_to_act(who, self.scene.clock):
                continue
            if isinstance(who, Foe):
                self.tries(Volley(subject=who.id))
                return
            any(map(self.tries, self.choices(who, foe)))

    def choices(self, who: Fighter, foe: Fighter) -> Iterator[Command]:
        """What they would do, best first."""
        if who.flagged(Flag.HELD) and (out := steps.way_out(who, foe)) and out.command:
            yield out.command
        for friend in self.state.values():
            if isinstance(friend, Character) and friend.status is Status.BLEEDING:
                yield Aid(subject=who.id, target=friend.id)
        for condition in who.suffers():
            if condition.until is Until.EFFORT:
                yield Recover(subject=who.id, condition=condition.key)
        fists = weapons.fists(who)
        arms = [*who.weapons, fists] if fists.custom else who.weapons
        for carried in sorted(arms, key=lambda carried: -Aim(carried).dice.most):
            fans = is_ranged(carried.kind, False) and Trait.DOUBLE_BARREL not in carried.kind.traits
            shots = most_shots(who, carried) if fans else 1
            if not weapons.fault(who, carried):
                yield Attack(subject=who.id, target=foe.id, weapon=carried.id, shots=shots)
                yield Attack(subject=who.id, target=foe.id, weapon=carried.id)
        for carried in who.weapons:
            if carried.state in (Repair.DROPPED, Repair.STUCK):
                yield weapon_care.PickUp(subject=who.id)
            if weapons.needs_reloading(who, carried):
                yield weapon_care.Reload(subject=who.id, weapon=carried.id)
        yield Attack(subject=who.id, target=foe.id, weapon="unarmed")


def _action_dice(who: Fighter) -> tuple[int, ...]:
    return who.attainment.action_dice if who.attainment else (20,)


def _set_up(play: Play, wanted: Wanted) -> None:
    play.begin("A forecast")
    for piece in (*play.all(Question), *play.all(Token)):
        play.put(piece.id, None)
    if wanted.scene:
        scenes.stage(play, wanted.scene, wanted.grit)
    for who in play.all(Fighter):
        who.acted = -1
        if isinstance(who, Foe):
            who.hidden = False
        if not who.alive:
            play.put(who.id, None)
    foes = play.all(Foe)
    if not foes or not play.all(Character):
        raise Refusal(f"There {'is no posse' if foes else 'are no foes'} to forecast a fight with.")
    [(largest, count)] = Counter(foe.gang for foe in foes).most_common(1)
    gang = [foe for foe in foes if foe.gang == largest]
    if wanted.foes and wanted.foes > count:
        Reinforce(subject=gang[0].id, count=wanted.foes - count).resolve(play)
    for spare in gang[wanted.foes or count :]:
        play.put(spare.id, None)
    play.one(Scene).turn = None


def fight(state: State, wanted: Wanted, random: Random) -> Fought:
    table = _Fight(state, random)
    table.run(lambda play: _set_up(play, wanted))
    posse, foes = every(table.state, Character), every(table.state, Foe)
    if wanted.grit and not every(table.state, Question):  # a scene may have made its own call
        table.tries(Call(test=Test.GRIT, source=max(foes, key=lambda foe: foe.level).id))
    for question in every(table.state, Question):
        table.tries(Reply(question=question.id))
    table.tries(StartFight())
    while table.scene.fighting and table.scene.round <= MOST_ROUNDS:
        table.take_turn()
        if not (table.up(Foe) and table.up(Character)):
            break
        table.run(NextTurn().resolve)
    lost, after = not table.up(Character), every(table.state, Character)
    kinds = Counter(foe.kind for foe in foes)
    return Fought(
        posse={who.id: who.name for who in posse},
        against=listed(f"{n} {plural(kind)}" if n > 1 else kind for kind, n in kinds.items()),
        dead=[who.id for who in after if lost or not who.alive],
        wiped_out=lost,
        rounds=min(table.scene.round, MOST_ROUNDS) if table.scene.fighting else 0,
        grit_lost=sum(max(0, a.grit - b.grit) for a, b in zip(posse, after, strict=True)),
        unfinished=not lost and bool(table.up(Foe)),
    )


FORECASTER = Forecaster(fight, scenes.with_foes, TACTICS, LEFT_OUT)
