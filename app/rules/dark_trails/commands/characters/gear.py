"""What is carried: adding to it, dropping it, and handing it on."""

from dataclasses import replace
from typing import Literal

from app.rules.core.command import Act, Id, Line
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import an, counted, listed, some_of
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.commands.characters import loot, receiving
from app.rules.dark_trails.commands.characters.receiving import receive
from app.rules.dark_trails.commands.magic.brewing import recipe_of
from app.rules.dark_trails.engine import riding
from app.rules.dark_trails.engine.actions import hand_to, living
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.model.book import Calibre, Trait
from app.rules.dark_trails.model.careers import Bond
from app.rules.dark_trails.model.in_play.trinkets import tied
from app.rules.dark_trails.model.magic import Elixir
from app.rules.dark_trails.model.pieces.fighters import Carried, Character, Fighter, Foe, Repair
from app.rules.posse.items import Item, item_words, without_item
from app.rules.posse.ledger import pay
from app.rules.posse.money import Dollars, dollars, in_cents
from app.rules.posse.wagon import Count


def take_out(who: Fighter, name: str, count: int | None) -> Item:
    """Remove `count` of an item from their sheet, or all of it if that is None."""
    if not isinstance(who, Character):
        raise Missing(f"{who.called} has no “{name}”.")
    who.items, item = without_item(who.items, name, count, who.called)
    return item


def rounds_words(calibre: Calibre, count: int) -> str:
    return counted(count, calibre.round)


def has_gun_for(who: Fighter, calibre: Calibre) -> bool:
    return any(carried.kind.calibre is calibre for carried in who.weapons)


def hand_rounds(who: Fighter, heir: Character | None, calibre: Calibre, count: int | None) -> str:
    """Hand over so many, or all if `count` is None."""
    if not isinstance(who, Character) or calibre not in who.rounds:
        raise Missing(f"{who.called} has no spare {calibre.round}s.")
    taken = min(count or who.rounds[calibre], who.rounds[calibre])
    who.add_rounds(calibre, -taken)
    if heir:
        heir.add_rounds(calibre, taken)
    return rounds_words(calibre, taken)


def portable(who: Fighter, carried: Carried) -> bool:
    """A soul-aegis cannot be lost for good (p. 52), so it stays with a living sin-eater."""
    if carried.bonded and who.bond is Bond.SOUL_AEGIS and who.alive:
        return False
    return not loot.as_a_thing(who, carried).kind.traits & {Trait.NATURAL, Trait.OWN}


def disarm(who: Fighter, index: int) -> Carried:
    carried = who.weapons[index]
    if not portable(who, carried):
        why = ": a soul-aegis always comes back" * carried.bonded
        raise Refusal(f"{who.called} cannot part with that{why}.")
    who.weapons = who.weapons[:index] + who.weapons[index + 1 :]
    return _let_go(who, carried)


def _let_go(who: Fighter, carried: Carried) -> Carried:
    carried = loot.as_a_thing(who, carried)
    state = Repair.READY if carried.state is Repair.DROPPED else carried.state
    # A foe's attack bonus and a ghost iron's bond do not pass with the weapon.
    bonus = carried.bonus if isinstance(who, Character) else 0
    owner = who.id if carried.bonded else carried.bound_to
    return replace(carried, state=state, bonus=bonus, bonded=False, bound_to=owner, reloading=0)


class AddItem(Act):
    """Write something onto the sheet. From the judge, a weapon or ammunition is that."""

    type: Literal["add_item"] = "add_item"
    name: Line
    count: Count = 1
    note: Line | None = None

    def resolve(self, play: Play) -> None:
        who, item = play.find(Character, self.subject), Item(self.name, self.count, self.note or "")
        result = play.begin(f"{who.called} gets {item_words(item)}", who)
        if play.seat.judge:
            words = receive(play, who, item)
        else:
            words = receiving.stow(who, tied(play, item))
        weapon = next((held.kind for held in who.weapons if held.kind.name == words), None)
        common = weapon and (weapon.sold or not weapon.plus)
        result.title = f"{who.called} gets {an(words) if common else words}"
        result.highlight("loot", f"{words}, to {who.called}")


class Give(Act):
    """Hand an item, a weapon, rounds or money `to` a character. With no `to`, it is used up.

    Spare rounds go with a gun that is handed over if the giver has no other that they fit.
    """

    type: Literal["give"] = "give"
    to: Id | None = None
    item: Line | None = None  # by name
    rounds: Calibre | None = None
    count: Count | None = None  # of the item, the rounds or things to throw; left out: all
    weapon: Id | None = None
    dollars: Dollars | None = None

    def resolve(self, play: Play) -> None:
        who, told = play.find(Fighter, self.subject), []
        heir = _heir(play, who, self.to) if self.to else None
        result = play.begin(who.called, who)
        items = [take_out(who, self.item, self.count)] if self.item else []
        for item in items:
            told.append(receive(play, heir, item, new=False) if heir else item_words(item))
        if self.weapon:
            index = weapons.index_of(who, self.weapon)
            carried = who.weapons[index]
            in_hand = not carried.kind.counted  # one knife of several is not among the spares
            stacked = Trait.THROWN in carried.kind.traits and not carried.kind.load
            if stacked and self.count and self.count < carried.spare + in_hand:
                who.rearm(index, spare=carried.spare - self.count)
                spare, state = self.count - in_hand, Repair.READY
                carried = replace(carried, spare=spare, scattered=0, state=state, bonded=False)
                told.append(item_words(Item(carried.kind.name, self.count)))
            else:
                carried = disarm(who, index)
                told.append(f"the {carried.kind.name}")
            if heir:
                ammunition.arm(heir, carried)
                calibre = carried.kind.calibre
                useless = calibre and who.spare(carried) and not has_gun_for(who, calibre)
                if calibre and useless and isinstance(who, Character) and not self.rounds:
                    told.append(hand_rounds(who, heir, calibre, None))
        if self.rounds:
            told.append(hand_rounds(who, heir, self.rounds, self.count))
        if self.dollars:
            if not isinstance(who, Character):
                raise Refusal(f"{who.called} has no money.")
            pay(who, cents := in_cents(self.dollars))
            told.append(dollars(cents))
            if heir:
                heir.cents += cents
        if not told:
            raise Refusal("Name an item, a weapon, rounds or a sum.")
        verb = f"gives {heir.called}" if heir else "parts with"
        result.title = f"{who.called} {verb} {listed(told)}"
        if heir:
            hand_to(play, who, heir)
        riding.give_up(play, who, items)


def _heir(play: Play, who: Fighter, to: str) -> Character:
    if to == who.id:
        raise Refusal("It takes two.")
    return play.find(Character, living(play, to).id)


def estate(who: Fighter) -> bool:
    """Whether there is anything to pass on, apart from a satchel."""
    if any(portable(who, carried) for carried in who.weapons):
        return True
    if isinstance(who, Character):
        return bool(who.items or who.cents or who.rounds)
    return isinstance(who, Foe) and bool(who.gear)


def _with_spares(carried: Carried) -> list[str]:
    kind, spare = carried.kind, carried.spare
    if kind.counted:
        return [item_words(Item(kind.name, spare))]
    if kind.calibre and spare:
        return [kind.name, rounds_words(kind.calibre, spare)]
    return [kind.name + f" ({spare} spare)" * bool(spare)]


def _body(foe: Foe) -> tuple[list[Carried], loot.Pockets]:
    """Its weapons and its pockets. What the stat block lists is not had twice."""
    found, arms = loot.pockets(foe.gear), list[Carried]()
    for carried in foe.weapons:
        taken = _let_go(foe, carried)
        # A stat block's two attacks of one name are made with one weapon.
        again = carried.custom and any(taken.kind.name == one.kind.name for one in arms)
        if again or not portable(foe, carried):
            continue
        if any(receiving.feeds(item, taken.kind) for item in found.items):
            taken = replace(taken, spare=0)
        arms.append(taken)
        same = [item for item in found.items if receiving.is_called(item, taken.kind)]
        for item in same[:1] if not taken.kind.counted else ():
            at = found.items.index(item)
            found.items[at : at + 1] = [replace(item, count=item.count - 1)] * (item.count > 1)
    return arms, found


def haul(who: Fighter) -> str:
    """All that `PassGear` would hand on, apart from a satchel."""
    if isinstance(who, Foe):
        arms, found = _body(who)
        things, cents = list(map(item_words, found.items)), found.cents
    else:
        assert isinstance(who, Character)
        arms = [carried for carried in who.weapons if portable(who, carried)]
        things = [rounds_words(*some) for some in who.rounds.items()]
        things, cents = things + list(map(item_words, who.items)), who.cents
    told = [words for carried in arms for words in _with_spares(carried)]
    return some_of(told + things + [dollars(cents)] * bool(cents), 30)


def _rifle_through(play: Play, foe: Foe, heir: Character) -> list[str]:
    (arms, found), told = _body(foe), []
    foe.weapons, foe.gear = tuple(one for one in foe.weapons if not portable(foe, one)), ""
    for carried in arms:
        ammunition.arm(heir, carried)
        told += _with_spares(carried) if carried.spare or not carried.kind.counted else []
    told += [receive(play, heir, item) for item in found.items]
    heir.cents += found.cents
    return told + [dollars(found.cents)] * bool(found.cents)


class PassGear(Act):
    """Hand on all that a character has, or loot a foe."""

    type: Literal["pass_gear"] = "pass_gear"
    to: Id

    def resolve(self, play: Play) -> None:
        who = play.find(Fighter, self.subject)
        heir, told = _heir(play, who, self.to), []
        items = who.items if isinstance(who, Character) else ()
        satchel = play.all(Elixir, lambda elixir: elixir.holder == who.id)
        if not estate(who) and not satchel:
            raise Refusal(f"{who.called} has nothing to pass on.")
        result = play.begin(f"{heir.called} takes {who.called}’s gear", who)
        if isinstance(who, Foe):
            told = _rifle_through(play, who, heir)
            result.highlight("loot", f"{listed(told)}, to {heir.called}")
        if isinstance(who, Character):
            for carried in [carried for carried in who.weapons if portable(who, carried)]:
                ammunition.arm(heir, disarm(who, who.weapons.index(carried)))
                told += _with_spares(carried)
            told += [hand_rounds(who, heir, calibre, None) for calibre in who.rounds]
            for elixir in satchel:
                elixir.holder = heir.id
                told.append(recipe_of(elixir).name)
            told += [receive(play, heir, item, new=False) for item in who.items]
            told += [dollars(who.cents)] if who.cents else []
            heir.cents, who.cents, who.items = heir.cents + who.cents, 0, ()
        play.note(some_of(told, 30))
        riding.give_up(play, who, items)
