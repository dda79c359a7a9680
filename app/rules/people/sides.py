"""People taking sides: drawn on, yielding, hired and dismissed."""

from copy import copy
from typing import Annotated, Literal, cast

from pydantic import Field

from app.rules.adventures.shelf import shelf_of
from app.rules.common.casualties import Health
from app.rules.common.pieces import BaseCharacter, BaseFoe
from app.rules.core.command import Command, Id
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.people import commands, fighters, presence
from app.rules.people.model import Attitude, Numbers, Person, Phrase, Profile
from app.rules.people.particulars import BaseKeptFoe, creature_called, kept_id, particulars
from app.rules.posse.money import DollarsOrNothing, dollars, in_cents


class AboutPerson(Command):
    person: Id

    def living(self, play: Play) -> Person:
        person = play.find(Person, self.person)
        if person.dead:
            raise Refusal(f"{person.name} is dead.")
        return person

    def hireling(self, play: Play, person: Person) -> BaseCharacter:
        if who := play.get(BaseCharacter, person.fighter):
            return who
        raise Refusal(f"{person.name} is not hired.")

    def let_go(self, play: Play, person: Person) -> None:
        who = self.hireling(play, person)
        if who.dying:
            raise Refusal(f"{person.name} is dying. See to that first.")
        particulars(play).release(play, who)
        fighters.put_sheet_away(play, person, who)
        fighters.step_out(play, person, who)


class SetNumbers(AboutPerson):
    """Give somebody a creature's numbers, with any `numbers` of their own in place of those."""

    type: Literal["set_numbers"] = "set_numbers"
    creature: Phrase = ""
    numbers: Numbers = Numbers()
    hp: Annotated[int, Field(ge=1, le=999, title="HP now")] | None = None

    def resolve(self, play: Play) -> None:
        person = self.living(play)
        commands.require_no_fighter(person)
        creature = fighters.creature_of(play, self.creature).value.name if self.creature else ""
        kept = play.get(BaseKeptFoe, kept_id(person.id))
        dropped = any(
            new is None and getattr(person.numbers, k) is not None for k, new in self.numbers
        )
        if kept and creature == person.creature and not dropped:
            foe = copy(kept.foe)
            particulars(play).set_numbers(foe, self.numbers)
            fighters.keep(play, person, foe)
        else:
            play.put(kept_id(person.id), None)
        person.creature, person.numbers, person.hp = creature, self.numbers, self.hp
        if self.hp or (kept and kept.hand):
            fighters.as_foe(play, person)  # stores the foe, whose full hit points they heal to
            fresh = play.find(BaseKeptFoe, kept_id(person.id))
            fresh.hand, fresh.renumbered = kept and kept.hand, True
        play.begin(f"The judge sets {person.name}’s numbers", person, secret=True)


class DrawOn(AboutPerson):
    """Make a foe of a person. Its id is the entry's `subject`."""

    type: Literal["draw_on"] = "draw_on"

    def resolve(self, play: Play) -> None:
        person = self.living(play)
        result = play.begin(f"It comes to blows with {person.name}")
        if person.hired:
            self.let_go(play, person)
        commands.require_no_fighter(person)
        foe = play.add(fighters.as_foe(play, person))
        fighters.step_in(play, person, foe)
        particulars(play).enter(play, foe)
        person.attitude, result.subject = Attitude.HOSTILE, foe.id
        play.deed = f"drawing on {person.name}"


class FoeYields(Command):
    """Make a person of a foe. Their id is the entry's `subject`."""

    type: Literal["foe_yields"] = "foe_yields"
    subject: Id

    def resolve(self, play: Play) -> None:
        foe = play.find(BaseFoe, self.subject)
        if not foe.alive:
            raise Refusal(f"{foe.name} is past yielding.")
        result = play.begin(f"{foe.name} yields", foe)
        numbers = particulars(play).stand_down(play, foe)
        before = play.all(Person, lambda person: person.fighter == foe.id)
        person = before[0] if before else self._stranger(play, foe)
        person.numbers = person.numbers.model_copy(update={"ac": numbers.ac, "hp": numbers.hp})
        person.attitude, result.subject = Attitude.COLD, person.id
        if not foe.hidden:
            presence.meet(play, person)
        fighters.keep(play, person, foe)
        fighters.step_out(play, person, foe)
        play.deed = f"{foe.name}’s yielding"

    def _stranger(self, play: Play, foe: BaseFoe) -> Person:
        creature = creature_called(shelf_of(play), foe.kind)
        profile = Profile(
            name=foe.name[:60],
            trade=foe.kind if foe.number else "",
            notes=foe.notes,
            creature=creature.value.name if creature else "",
        )
        return presence.add_person(play, profile)


class Hire(AboutPerson):
    """Take somebody on, for a `wage` in dollars a day. Their character is the entry's `subject`."""

    type: Literal["hire"] = "hire"
    wage: DollarsOrNothing | None = None

    def resolve(self, play: Play) -> None:
        person = self.living(play)
        commands.require_no_fighter(person)
        person.wage = person.wage if self.wage is None else in_cents(self.wage)
        terms = f" at {dollars(person.wage)} a day" if person.wage else ""
        result = play.begin(f"{person.name} is hired{terms}")
        foe = fighters.as_foe(play, person)
        who = particulars(play).make_hireling(play, foe, person.trade or "Hired hand")
        fighters.take_sheet_out(play, person, who)
        fighters.step_in(play, person, who)
        result.subject, play.deed = who.id, f"hiring {person.name}"


class Dismiss(AboutPerson):
    """A hireling is a person again, and keeps their wounds and their sheet."""

    type: Literal["dismiss"] = "dismiss"

    def resolve(self, play: Play) -> None:
        person = self.living(play)
        play.begin(f"{person.name} is paid off", person)
        self.let_go(play, person)


class HirelingMorale(AboutPerson):
    """A hireling who fails quits and runs. It is due at their first taste of danger (p. 74)."""

    type: Literal["hireling_morale"] = "hireling_morale"

    def resolve(self, play: Play) -> None:
        person = self.living(play)
        who = self.hireling(play, person)
        if cast(Health, who).status != "up":
            raise Refusal(f"{person.name} is in no state to run.")
        play.begin(f"{person.name}: morale", who)
        person.tested = particulars(play).keeps_nerve(play, who)
        play.text = f"{person.name} {'stands fast' if person.tested else 'quits and runs'}."
        play.deed = f"{person.name}’s morale"
        if not person.tested:
            self.let_go(play, person)
            presence.leave(play, person)


COMMANDS: tuple[type[Command], ...] = (
    commands.AddPerson, commands.SomebodyNew, commands.BringPerson, commands.ChangePerson,
    commands.ForgetPerson, SetNumbers, DrawOn, FoeYields, Hire, Dismiss, HirelingMorale,
)  # fmt: skip
