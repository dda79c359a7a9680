"""Looking after weapons: reloading, cleaning and repair (pp. 63, 75, 146-147)."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.acting import heed
from app.rules.core.command import Act, Command, Id
from app.rules.core.dice import Purpose
from app.rules.core.entry import Outcome
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.rehearsal import Rehearsed
from app.rules.core.words import an, counted, set_to
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.calc.acting import Action, hindrance
from app.rules.dark_trails.calc.weapons import fault, index_of, named
from app.rules.dark_trails.engine import checks, conditions
from app.rules.dark_trails.engine.actions import living, take_action, when
from app.rules.dark_trails.engine.attacks.ammunition import arm, deck_of, draw, one
from app.rules.dark_trails.model.book import Trait
from app.rules.dark_trails.model.facts import Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Condition, Fighter, Foe, Repair
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.pieces.scene import END_OF_ROUND, Scene
from app.rules.posse.items import Item, item_words


def reload(play: Play, who: Fighter, index: int, under_fire: bool, boons: int = 0) -> None:
    carried = who.weapons[index]
    weapon = carried.kind
    if not weapon.load:
        raise Refusal(f"The {weapon.name} needs no reloading.")
    if carried.state is not Repair.READY:
        raise Refusal(str(fault(who, carried)))
    wanted = min(weapon.load - carried.loaded, who.spare(carried))
    if not wanted:
        problem = "is already full" if carried.loaded >= weapon.load else "has no spare rounds"
        raise Refusal(f"{who.called}’s {weapon.name} {problem}.")
    result = play.begin(f"{who.called} reloads the {weapon.name}", who)
    take_action(play, who)
    if under_fire and weapon.gun:
        roll = checks.roll_check(play, who, Check(Test.AGILITY, 10, topic=Fact.HANDLING), boons)
        if roll.outcome is Outcome.FAILURE:
            result.title = f"{who.called} fails to reload the {weapon.name}"
            spilt = play.roll(
                Purpose.EFFECT, who, "Rounds dropped", f"d{max(6, weapon.load)}"
            ).total
            spilt = min(spilt, wanted)
            who.rearm(index, scattered=carried.scattered + spilt)
            who.set_spare(index, who.spare(carried) - spilt)
            play.note(f"{counted(spilt, 'round')} dropped in the dirt")
            return
    if under_fire and carried.reloading + 1 < weapon.reload:
        who.rearm(index, reloading=carried.reloading + 1)
        play.note(f"{counted(weapon.reload - carried.reloading - 1, 'more round')} of reloading")
        return
    who.rearm(index, loaded=carried.loaded + wanted, reloading=0)
    who.set_spare(index, who.spare(carried) - wanted)
    play.note(f"{carried.loaded + wanted} of {weapon.load} loaded")


def _keep_in_hand(play: Play, who: Fighter, index: int) -> None:
    """Whoever spends a turn on a weapon begins the next one with it."""
    if play.one(Scene).fighting:
        who.barehanded = False
        draw(who, index)


class Draw(Act):
    """Take a weapon in hand, or with `unarmed` put all away. Initiative uses the weapon in hand."""

    type: Literal["draw"] = "draw"
    weapon: Id

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        who.barehanded = self.weapon == "unarmed"
        if not who.barehanded:
            draw(who, index_of(who, self.weapon))
        deed = f"draws the {who.held.kind.name}" if who.held else "goes bare-handed"
        play.begin(f"{who.called} {deed}", who)
        heed(play, who, hindrance(who))


class Reload(Act, Rehearsed):
    """Reload: at once in peace, and in a fight a round at a time on a DC 10 Agility check."""

    type: Literal["reload"] = "reload"
    weapon: Id
    boons: check_plans.Boons = 0

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        index_of(who, self.weapon)
        alike = named(who, self.weapon)
        ready = [i for i in alike if who.weapons[i].state is Repair.READY]
        fit = [i for i in ready if who.spare(who.weapons[i])]
        emptiest = min(fit or alike, key=lambda index: who.weapons[index].loaded)
        _, fighting = when(play)
        reload(play, who, emptiest, bool(fighting), self.boons)
        _keep_in_hand(play, who, emptiest)
        play.deed = f"{who.called}’s reload"


class PickUp(Act):
    """Pick up weapons and rounds, or pull a stuck weapon free. Half of all arrows are broken."""

    type: Literal["pick_up"] = "pick_up"

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        for index, carried in enumerate(who.weapons):
            if carried.state is Repair.STUCK:
                _pull_free(play, who, index)
                return
        if not any(c.scattered or c.state is Repair.DROPPED for c in who.weapons):
            raise Refusal(f"{who.called} has dropped nothing.")
        play.begin(f"{who.called} picks up what fell", who)
        take_action(play, who)
        for index, carried in enumerate(who.weapons):
            found = carried.scattered
            if found and Trait.MISSILE in carried.kind.traits:
                tried = 0 if carried.kind.bursts else min(found, 100)
                dice = f"{tried}d2-{tried}"  # which counts the twos
                found = tried and play.roll(Purpose.EFFECT, who, "Unbroken", dice).total
            if carried.scattered:
                play.note(f"{carried.kind.name}: {found} of {carried.scattered} recovered")
            state = Repair.READY if carried.state is Repair.DROPPED else carried.state
            who.rearm(index, scattered=0, state=state)
            who.set_spare(index, who.spare(carried) + found)


def _pull_free(play: Play, who: Fighter, index: int) -> None:
    carried = who.weapons[index]
    play.begin(f"{who.called} pulls at the {carried.kind.name}", who)
    take_action(play, who)
    if checks.passes(play, who, Test.STRENGTH, carried.repair_dc):
        who.rearm(index, state=Repair.READY, repair_dc=0)
        play.note("It comes free")


class CleanGuns(Act):
    """Clear fouled guns. In downtime it also reshuffles the Gun Deck."""

    type: Literal["clean_guns"] = "clean_guns"

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        if not any(carried.kind.gun for carried in who.weapons):
            raise Refusal(f"{who.called} has no gun to clean.")
        play.begin(f"{who.called} cleans their guns", who)
        take_action(play, who)
        fouled = [at for at, carried in enumerate(who.weapons) if carried.state is Repair.FOULED]
        for index in fouled:
            who.rearm(index, state=Repair.READY)
        if fouled:
            _keep_in_hand(play, who, fouled[0])
        if play.one(Scene).fighting:
            play.warn("No reshuffle in the middle of a fight, short of a Boon")
        else:
            deck_of(play, who).out = frozenset()
            play.note("The Gun Deck is reshuffled")


class RepairWeapon(Act, Rehearsed):
    """An Intelligence skill check to mend a broken weapon."""

    type: Literal["repair_weapon"] = "repair_weapon"
    weapon: Id
    trained: bool = False

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        for index, carried in enumerate(who.weapons):
            if carried.id == self.weapon and carried.state is Repair.BROKEN:
                play.begin(f"{who.called} works on the {carried.kind.name}", who)
                take_action(play, who, Action.THOUGHT)
                handy = bool(who.career and any(who.career.applying({Fact.REPAIR})))
                trained = self.trained or handy
                check = Check(Test.INTELLIGENCE, carried.repair_dc, trained, Fact.REPAIR)
                roll = checks.roll_check(play, who, check, chips=play.seat.judge)
                if roll.outcome is Outcome.SUCCESS:
                    who.rearm(index, state=Repair.READY, repair_dc=0)
                    play.note("It works again")
                    _keep_in_hand(play, who, index)
                return
        raise Refusal(f"{who.called} has no such broken weapon.")


class Guard(Act):
    """Use a Defensive weapon for +2 AC this round, at −2 to attack. It takes no action."""

    type: Literal["guard"] = "guard"

    def resolve(self, play: Play) -> None:
        who = living(play, self.subject)
        if not any(Trait.DEFENSIVE in c.kind.traits and not fault(who, c) for c in who.weapons):
            raise Refusal(f"{who.called} holds no Defensive weapon.")
        play.begin(f"{who.called} goes on guard", who)
        heed(play, who, hindrance(who))
        scene = play.one(Scene)
        if scene.fighting and who.acted == scene.clock:
            play.warn("Already attacked this round")
        conditions.gain(play, who, Condition("on-guard", ends_after=END_OF_ROUND), rounds=0)


class SetWeapon(Command):
    """Give a weapon, take one away, or set its ammunition and state.

    `spare` is all the rounds that fit it, or with `add` those that come with it.
    """

    type: Literal["set_weapon"] = "set_weapon"
    subject: Id
    add: Id | None = None
    weapon: Id | None = None
    loaded: Annotated[int, Field(ge=0, le=99)] | None = None
    spare: Annotated[int, Field(ge=0, le=9999)] | None = None
    bonus: Annotated[int, Field(ge=-30, le=30)] | None = None
    state: Repair | None = None
    bonded: bool | None = None  # a ghost iron or a soul-aegis
    remove: bool = False

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        result = play.begin(f"The judge changes {who.called}’s weapons", who)
        if self.add:
            new = one(play, who, self.add)
            index = arm(who, new if self.spare is None else replace(new, spare=0))
            named = new.custom and new.custom.plus and not new.custom.sold  # one of a kind
            name, count = new.kind.name, (self.spare or 1) if new.kind.counted else 1
            several = item_words(Item(name, count)) if count > 1 else ""
            result.title = f"{who.called} gets {several or (name if named else an(name))}"
            if not isinstance(who, Foe):
                result.highlight("loot", f"{several or name}, to {who.called}")
        else:
            index = index_of(who, self.weapon or "")
        carried = who.weapons[index]
        if self.loaded is not None and self.loaded > carried.kind.load:
            raise Refusal(f"The {carried.kind.name} holds {carried.kind.load} at most.")
        fields = {"loaded", "spare", "bonus", "state", "bonded"}
        values = self.model_dump(include=fields, exclude_none=True)
        for name, value in values.items():
            if name == "spare":
                old = who.spare(carried)
                value += old if self.add else 0
                who.set_spare(index, value)
            else:
                old = getattr(carried, name)
                who.rearm(index, **{name: value})
            if name == "spare" and carried.kind.counted:
                play.note(f"{carried.kind.name}: {value} in all" + f", from {old}" * bool(old))
            else:
                change = set_to("haunted" if name == "bonded" else name, value, old)
                play.note(f"{carried.kind.name}, {change}")
        if self.remove:
            who.weapons = who.weapons[:index] + who.weapons[index + 1 :]
            result.title = f"{who.called} loses the {carried.kind.name}"
        result.secret = isinstance(who, Foe)
