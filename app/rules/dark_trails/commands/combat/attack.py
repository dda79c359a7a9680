"""The attack action: one blow, a fan of shots, both barrels or two weapons (pp. 61-64)."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from app.rules.core.command import Act, Id, Name
from app.rules.core.entry import Outcome, Result
from app.rules.core.modifiers import Term
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.dark_trails.calc import attack_odds, class_die, weapons
from app.rules.dark_trails.calc.acting import attack_with
from app.rules.dark_trails.calc.aiming import Aim, Move, at_mount, band_at
from app.rules.dark_trails.calc.check_plans import Boons
from app.rules.dark_trails.calc.sheet import can_be_tripped
from app.rules.dark_trails.calc.sides import ARMS_REACH, attack_distance, stride
from app.rules.dark_trails.engine import chips, conditions, riding
from app.rules.dark_trails.engine.actions import living, spend_action_die, take_action, when
from app.rules.dark_trails.engine.attacks import ammunition, soul_aegis
from app.rules.dark_trails.engine.attacks.strike import strike
from app.rules.dark_trails.engine.checks import passes
from app.rules.dark_trails.model.book import Trait, Weapon, Wound
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.pieces.fighters import (
    Band,
    Carried,
    Character,
    Condition,
    Fighter,
    Foe,
)
from app.rules.dark_trails.model.pieces.scene import END_OF_ROUND, Scene
from app.rules.dark_trails.model.trackers import ON_THE_RUN, Distance, Lead
from app.rules.phone import moving
from app.rules.scenery.sight.aiming import heed_unseen_range, require_line, shelter
from app.rules.scenery.sight.lines import CLEAR, Degree, Obstacle

# p. 64: the highest Agility of each row, then the steps for the primary and the off hand.
TWO_WEAPONS = ((8, -3, -4), (11, -2, -3), (15, -1, -2), (17, -1, -1), (99, 0, -1))
NEEDS = {Move.TRIP: Trait.TRIP, Move.DISARM: Trait.DISARM, Move.PAIRED: Trait.PAIRED}


class Attack(Act):
    """Attack with a weapon, or with `unarmed`. `shots` fans the hammer or fires both barrels."""

    type: Literal["attack"] = "attack"
    target: Id
    weapon: Id
    range: Band | None = None  # left out: by the map or the scene's distance, else medium
    boons: Boons = 0
    shots: Annotated[int, Field(ge=1, le=12)] = 1
    off_hand: Id | None = None
    thrown: bool = False
    move: Move | None = None
    damage_type: Wound | None = None
    into_melee: bool | None = None
    stunt: Name | None = None  # a trick shot, signature move or martial art
    cover: Degree | None = None  # in place of the map's, and of the target's own
    judges_fields = frozenset({"cover"})

    def _checked_aims(self, play: Play) -> tuple[Fighter, Fighter, list[tuple[int | None, Aim]]]:
        """The attacker, the target and each attack to make, or a refusal."""
        attacker, target = living(play, self.subject), living(play, self.target)
        if attacker is target:
            raise Refusal(f"{attacker.called} cannot be their own target.")
        self.require_fit(target)
        if self.boons and not chips.boons_serve(attacker, target):
            raise Refusal(f"{attacker.called}’s Boons serve only against the one who fumbled.")
        met = shelter(play, attacker.id, target.id)
        aims = self.aims(attacker, *_ground(play, attacker, target), met)
        if self.move is Move.AT_MOUNT:
            saddle = riding.saddle_of(play, target)
            aims = [(index, at_mount(aim, saddle.ac)) for index, aim in aims]
        return attacker, target, aims

    def require_fit(self, target: Fighter) -> None:
        if self.move is Move.TRIP and not can_be_tripped(target):
            raise Refusal(f"{target.called} is too big to trip.")

    def odds(self, play: Play) -> Odds:
        """The odds of the first shot or blow, since the entry takes its outcome from that."""
        attacker, target, aims = self._checked_aims(play)
        require_line(play, attacker, target)
        if isinstance(target, Foe) and target.veiled and not play.seat.judge:
            raise Refusal(f"There is no telling how hard {target.called} is to hit.")
        scene, out = play.one(Scene), ammunition.deck_of(play, attacker).out
        face = class_die.standing_face(attacker, scene.clock, scene.fighting)
        [odds] = attack_odds.of_attacks(
            attacker, target, [aims[0][1]], attack_odds.cards_left(out), face
        )
        return odds

    def resolve(self, play: Play) -> None:
        attacker, target, aims = self._checked_aims(play)
        way = self.approach(attacker, *_ground(play, attacker, target))
        if isinstance(attacker, Foe) and attacker.spirit:
            target, dread = soul_aegis.dare(play, attacker, target)
            if dread:
                aims = [(i, a if a.band else replace(a, extra=(*a.extra, dread))) for i, a in aims]
        hp, first, earlier = target.hp, len(play.results), len(play.wounds)
        riders = [who for who in (target, attacker) if who.bears("mounted")]
        index, aim = aims[0]
        ranges = aim.band and index is not None and attacker.weapons[index].kind.ranges
        closed = self._make_attacks(play, attacker, target, aims, way)
        if ranges and self.range is None:
            heed_unseen_range(play, attacker, target, ranges[-1])
        spend_action_die(attacker)
        dealt = [w.points for w in play.wounds[earlier:] if w.who == target.id and not w.healed]
        whom = f"{target.called}’s mount" if self.move is Move.AT_MOUNT else target.called
        play.text = closed + _headline(attacker, target, whom, play.results[first:], sum(dealt))
        if riders:
            if any(result.card for result in play.results[first:] if result.subject == attacker.id):
                riding.gunfire(play, attacker)
            play.text += riding.thrown_words(riders)
        play.deed = f"{attacker.called}’s {'shot' if aims[0][1].shot else 'attack'}"
        if attacker.secret and target.hp < hp and isinstance(target, Character):
            play.begin(f"Something unseen hurts {target.called}", target)
            play.note(f"hp {hp} to {target.hp}" if target.alive else f"{target.name} is dead")

    def approach(self, who: Fighter, feet: Distance, stride: int | None) -> moving.Approach | None:
        """With no map, an attack from out of reach first closes in, by up to `stride` (p. 61)."""
        if stride is None or not isinstance(feet, int):
            return None
        reach = min(self._reach(who, key, feet) for key in (self.weapon, self.off_hand) if key)
        return moving.approach(feet, reach, stride)

    def _reach(self, who: Fighter, key: str, feet: int) -> int:
        weapon = None if key == "unarmed" else who.weapons[weapons.index_of(who, key)].kind
        if not weapon or not is_ranged(weapon, self.thrown or self.range is not None, self.move):
            return ARMS_REACH
        return weapon.ranges[-1] if weapon.ranges and self.range is None else feet

    def aims(
        self, who: Fighter, distance: Distance, stride: int | None = None, met: Obstacle = CLEAR
    ) -> list[tuple[int | None, Aim]]:
        """Each attack that this action makes, with its weapon's index in `who.weapons`."""
        if way := self.approach(who, distance, stride):
            distance = way.reach
        index = None if self.weapon == "unarmed" else weapons.index_of(who, self.weapon)
        aim = self._aim(who, index, distance)
        if self.off_hand:
            off = (
                None if self.off_hand == "unarmed" else weapons.index_of(who, self.off_hand, index)
            )
            plain = self.model_copy(
                update={"damage_type": None, "boons": 0, "move": None, "stunt": None}
            )
            pair = _two_weapons(who, aim, plain._aim(who, off, distance), self.shots)
            aims = list(zip((index, off), pair, strict=True))
        else:
            aims = [(index, shot) for shot in _fan_or_barrels(who, aim, self.shots)]
        if (met := met.overruled(self.cover)) is not CLEAR:
            aims = [(i, replace(one, shelter=met)) for i, one in aims]
        if isinstance(distance, Lead):
            return [(i, replace(one, extra=(*one.extra, ON_THE_RUN))) for i, one in aims]
        return aims

    def _aim(self, who: Fighter, index: int | None, distance: Distance) -> Aim:
        carried = weapons.fists(who) if index is None else who.weapons[index]
        weapon = carried.kind
        ranged = is_ranged(weapon, self.thrown or self.range is not None, self.move)
        if problem := weapons.fault(who, carried, ranged):
            raise Refusal(problem)
        if self.move and (problem := move_fault(who, carried, self.move, ranged)):
            raise Refusal(problem)
        if self.thrown and not ranged:
            raise Refusal(f"The {weapon.name} is not made for throwing.")
        if self.damage_type and self.damage_type not in weapon.damage:
            raise Refusal(f"The {weapon.name} does no {self.damage_type} damage.")
        band, feet = None, None
        if isinstance(distance, Lead):
            band = (self.range or distance.band) if ranged else None
            if not band and (ranged or distance.band is not Band.SHORT):
                lead = counted(distance.dice, "die", "dice")
                raise Refusal(f"A lead of {lead} is too far for the {weapon.name}.")
        elif ranged:
            band = self.range or Band.MEDIUM
            if self.range is None and distance is not None and weapon.ranges:
                band, feet = band_at(weapon, distance), distance
                if band is None:
                    reach = f"{weapon.ranges[-1]} ft"
                    raise Refusal(f"{distance} ft is too far: the {weapon.name} reaches {reach}.")
        way = (carried, band, self.damage_type, self.move, self.boons)
        aim = Aim(*way, stunt=self.stunt, into_melee=self.into_melee, feet=feet)
        if self.stunt and not ((die := aim.class_die(who)) and die.stunt):
            raise Refusal(f"{who.called} has no special move to make with the {weapon.name}.")
        return aim

    def _make_attacks(
        self,
        play: Play,
        attacker: Fighter,
        target: Fighter,
        aims: list[tuple[int | None, Aim]],
        way: moving.Approach | None,
    ) -> str:
        """Make each attack, until one cannot go on. Gives the words for closing in, if they did."""
        (_, fighting), closed = when(play), ""
        for number, (index, aim) in enumerate(aims):
            if number and index is not None:
                # Drawing the first weapon moved it to index 0, and those before it down by one.
                drawn = aims[0][0] or 0
                index = index + (index < drawn) if self.off_hand else 0
                if weapons.fault(attacker, attacker.weapons[index], aim.band is not None):
                    break
            verb = "fires at" if aim.shot else "lets fly at" if aim.band else "strikes at"
            play.begin(f"{attacker.called} {verb} {target.called}", attacker, target)
            if not number:
                take_action(play, attacker, attack_with([aim for _, aim in aims]), target)
                closed = moving.close_in(play, attacker, target, way, "ft")
                chips.spend_boons(play, attacker, self.boons)
                attacker.aim, attacker.barehanded = target.id, index is None
                attacker.engaged = target.id if fighting and not aim.band else None
                if self.move is Move.CHARGE:
                    exposed = Condition("charging", ends_after=END_OF_ROUND)
                    conditions.gain(play, attacker, exposed, rounds=1)
            knack = aim.weapon.knack
            if knack and not passes(play, attacker, Test.INTELLIGENCE, knack):
                play.note(f"{attacker.called} cannot get the {aim.weapon.name} to work")
                break
            if index is not None:
                ammunition.draw(attacker, index)
                if aim.band:
                    ammunition.let_fly(attacker, 0, aim.barrels)
            card = ammunition.flip(play, attacker) if aim.shot else None
            outcome = strike(play, attacker, target, aim, card).outcome
            if number and self.off_hand and None not in (index, aims[0][0]):
                ammunition.draw(attacker, 1)  # the primary stays the weapon in hand
            jammed = outcome is Outcome.MISFIRE and not self.off_hand
            if jammed or not target.alive or not attacker.standing:
                break
        return closed


def _ground(play: Play, attacker: Fighter, target: Fighter) -> tuple[Distance, int | None]:
    return attack_distance(play, attacker.id, target.id), stride(play, attacker, target)


def is_ranged(weapon: Weapon, thrown: bool, move: Move | None = None) -> bool:
    if weapon.gun:
        return move is not Move.PISTOL_WHIP
    return Trait.MISSILE in weapon.traits or (thrown and Trait.THROWN in weapon.traits)


def move_fault(who: Fighter, carried: Carried, move: Move, ranged: bool) -> str | None:
    weapon = carried.kind
    if move is Move.AT_MOUNT:
        return None
    if move is Move.PISTOL_WHIP:
        return None if weapon.as_club else f"The {weapon.name} is not made for clubbing."
    if ranged:
        return f"To {move} takes a melee weapon." if move is not Move.PAIRED else "That is no pair."
    if move in NEEDS and NEEDS[move] not in weapon.traits:
        return f"The {weapon.name} lacks the {NEEDS[move].capitalize()} trait."
    if move is Move.PAIRED and sum(other.id == carried.id for other in who.weapons) < 2:
        return f"{who.called} has only one {weapon.name}."
    return None


def most_shots(who: Fighter, carried: Carried) -> int:
    weapon = carried.kind
    fans = who.fans and Trait.SINGLE_ACTION in weapon.traits
    able = fans or Trait.DOUBLE_BARREL in weapon.traits
    loaded = weapon.load if weapons.needs_no_rounds(who, carried) else carried.loaded
    return max(1, min(weapon.rate_of_fire, loaded)) if able else 1


def _fan_or_barrels(who: Fighter, aim: Aim, shots: int) -> list[Aim]:
    if shots == 1:
        return [aim]
    weapon, most = aim.weapon, most_shots(who, aim.carried) if aim.shot else 1
    if shots > most:
        if Trait.DOUBLE_BARREL not in weapon.traits and not who.fans:
            raise Refusal(f"{who.called} cannot fan the hammer.")
        if Trait.DOUBLE_BARREL not in weapon.traits and Trait.SINGLE_ACTION not in weapon.traits:
            raise Refusal(f"Fanning takes a single-action gun, which the {weapon.name} is not.")
        raise Refusal(f"The {weapon.name} can fire {counted(most, 'shot')} now, not {shots}.")
    if Trait.DOUBLE_BARREL in weapon.traits:
        return [replace(aim, barrels=shots)]
    later = replace(aim, boons=0, can_crit=False, stunt=None)
    return [
        aim,
        *(
            replace(later, extra=(Term("Fanning", steps=-n, rule="fan-the-hammer"),))
            for n in range(1, shots)
        ),
    ]


def _two_weapons(who: Fighter, primary: Aim, off: Aim, shots: int) -> tuple[Aim, Aim]:
    if shots > 1:
        raise Refusal("Fanning takes a free hand.")
    if primary.move is Move.PAIRED:
        raise Refusal("A pair gives either two attacks or one at +1d, not both.")
    for aim in (primary, off):
        if aim.weapon.traits & {Trait.TWO_HANDED, Trait.LONG}:
            raise Refusal(f"The {aim.weapon.name} takes both hands.")
    _, first, second = next(row for row in TWO_WEAPONS if who.agility <= row[0])
    return (
        replace(
            primary,
            extra=(Term("Two weapons", steps=first, rule="two-weapons"),) * bool(first),
            can_crit=not first,
        ),
        replace(
            off,
            extra=(Term("Off hand", steps=second, rule="two-weapons"),),
            can_crit=False,
            off_hand=True,
        ),
    )


def _headline(
    attacker: Fighter, target: Fighter, whom: str, results: list[Result], damage: int
) -> str:
    own = [r for r in results if (r.subject, r.target) == (attacker.id, target.id)]
    hits = [result for result in own if result.outcome in (Outcome.HIT, Outcome.CRIT)]
    who = attacker.called
    if not hits:
        verb = {Outcome.MISFIRE: "misfires at", Outcome.FUMBLE: "fumbles against"}
        return f"{who} {verb.get(own[0].outcome or Outcome.MISS, 'misses')} {whom}."
    verb_hit = "crits" if any(hit.outcome is Outcome.CRIT for hit in hits) else "hits"
    text = f"{who} {verb_hit} {whom}" + (f" for {damage}." if damage else ".")
    return text if target.alive else f"{text} {target.called} is dead."
