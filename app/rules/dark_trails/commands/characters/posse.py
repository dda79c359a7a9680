"""What Dark Trails adds to sitting out, the wagon and days in town."""

from collections.abc import Sequence

from app.rules.common.pieces import BaseCharacter
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import Seat
from app.rules.dark_trails.calc import weapons
from app.rules.dark_trails.commands.characters import gear
from app.rules.dark_trails.commands.characters.creation import Deal
from app.rules.dark_trails.commands.characters.receiving import receive
from app.rules.dark_trails.commands.characters.recovery import Care, Rest
from app.rules.dark_trails.engine import conditions, riding
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.engine.initiative import join_fight
from app.rules.dark_trails.engine.time import daybreak
from app.rules.dark_trails.model.book import Calibre
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.scene import DAY, Scene
from app.rules.dark_trails.model.pieces.wagon import Rack
from app.rules.posse import seats, town, wagon

NAME_IT = "Name an item, a weapon or rounds."


class SitOut(seats.SitOut):
    """Take a player's characters out of play, or deal them back in, in mid-fight too."""

    def settle(self, play: Play, hand: Sequence[BaseCharacter]) -> None:
        scene, folk = play.one(Scene), [play.find(Character, who.id) for who in hand]
        if self.away:
            _disengage(play, folk)
            return
        for who in folk:
            if who.left // DAY < scene.clock // DAY:
                daybreak.dawn(play, who)
        if scene.fighting:
            join_fight(play, self.seat)


def _disengage(play: Play, folk: list[Character]) -> None:
    gone = {who.id for who in folk}
    for who in folk:
        who.engaged = who.readied = None
        conditions.lift(play, who, lambda condition: condition.id == "pinned")
        conditions.release(play, who.id)
    for other in play.all(Fighter, lambda other: other.engaged in gone):
        other.engaged = None


class AddSeat(seats.AddSeat):
    """A seat for a player with no phone, with a Gun Deck of its own."""

    deal: bool = False  # a hand, as a phone gets on joining

    def equip(self, play: Play, seat: Seat) -> None:
        ammunition.deal_deck(play, seat)
        if self.deal:
            Deal(seat=seat.id).resolve(play)
            play.text = f"{play.results[0].title}. {play.text}"


def _add_rounds(rack: Rack, calibre: Calibre, count: int) -> None:
    now = {**rack.rounds, calibre: rack.rounds.get(calibre, 0) + count}
    rack.rounds = {kind: held for kind, held in now.items() if held}


class Stow(wagon.Stow):
    """An item, a weapon or rounds, from a character to the wagon."""

    rounds: Calibre | None = None

    def move(self, play: Play, who: BaseCharacter) -> str:
        assert isinstance(who, Character)
        if self.item:
            item = gear.take_out(who, self.item, self.count)
            riding.give_up(play, who, [item])
            return wagon.load(play, item)
        rack = play.one_or_new(Rack)
        if self.weapon:
            if len(rack.weapons) >= wagon.MOST_WEAPONS:
                raise Refusal(f"The wagon holds {wagon.MOST_WEAPONS} weapons at most.")
            rack.weapons += (gear.disarm(who, weapons.index_of(who, self.weapon)),)
            return f"the {rack.weapons[-1].kind.name}"
        if not self.rounds:
            raise Refusal(NAME_IT)
        held = who.rounds.get(self.rounds, 0)
        said = gear.hand_rounds(who, None, self.rounds, self.count)
        _add_rounds(rack, self.rounds, held - who.rounds.get(self.rounds, 0))
        return said


class Unstow(wagon.Unstow):
    """An item, a weapon or rounds, from the wagon to a character."""

    rounds: Calibre | None = None

    def move(self, play: Play, who: BaseCharacter) -> str:
        assert isinstance(who, Character)
        if self.item:
            return receive(play, who, wagon.unload(play, self.item, self.count), new=False)
        rack = play.one_or_new(Rack)
        if self.weapon:
            carried, rack.weapons = wagon.off_the_rack(rack.weapons, self.weapon)
            ammunition.arm(who, carried)
            return f"the {carried.kind.name}"
        if not self.rounds:
            raise Refusal(NAME_IT)
        if not (held := rack.rounds.get(self.rounds)):
            raise Missing(f"The wagon has no {self.rounds.round}s.")
        taken = min(self.count or held, held)
        _add_rounds(rack, self.rounds, -taken)
        who.add_rounds(self.rounds, taken)
        return gear.rounds_words(self.rounds, taken)


class DaysInTown(town.DaysInTown):
    """Days in town, up and about, in bed or under a doctor. The fund pays."""

    care: Care = "night"

    def rest(self, play: Play) -> None:
        Rest(care=self.care, days=self.days).resolve(play)
