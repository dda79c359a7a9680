"""Playing prepared scenes beat by beat."""

from dataclasses import replace
from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from app.rules.common.pieces import sharing
from app.rules.core.command import Command, Ids, Key
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import State
from app.rules.core.words import listed
from app.rules.dark_trails.calc.paths import END, path_words
from app.rules.dark_trails.commands.characters.levelling import AwardXp
from app.rules.dark_trails.commands.characters.receiving import receive
from app.rules.dark_trails.commands.combat.fights import EndFight, StartFight
from app.rules.dark_trails.commands.judge import calls, charts
from app.rules.dark_trails.commands.judge.command_bar import TypedLine
from app.rules.dark_trails.commands.judge.foes import ClearFoes, Reveal
from app.rules.dark_trails.commands.judge.passing_time import AdvanceClock
from app.rules.dark_trails.engine import conditions, creatures, grit
from app.rules.dark_trails.engine.attacks import ammunition
from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.engine.initiative import end_encounter
from app.rules.dark_trails.engine.time import tallies
from app.rules.dark_trails.model import trackers
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.encounters import MOST_BEATS, Beat, Encounter, Loot, PlannedCall
from app.rules.dark_trails.model.facts import Test
from app.rules.dark_trails.model.flags import Flag
from app.rules.dark_trails.model.library import key_for, library, library_in, named
from app.rules.dark_trails.model.pieces.fighters import Character, Condition, Foe
from app.rules.dark_trails.model.pieces.options import Options
from app.rules.dark_trails.model.pieces.questions import Check
from app.rules.dark_trails.model.pieces.scene import Scene
from app.rules.dark_trails.model.trackers import Chronicle
from app.rules.phone.moving import set_distance
from app.rules.posse.items import Item, item_words
from app.rules.posse.money import dollars
from app.rules.scenes import playing

BeatNumber = Annotated[int, Field(ge=0, lt=MOST_BEATS)]
MINUTES_A_TURN = 10


def stage(play: Play, wanted: str, with_grit: bool) -> None:
    """For a forecast: the foes of a scene's chips and first beats, and any Grit call."""
    scenes = library(play).scenes
    by_name = {key_for(scene.name): key for key, scene in scenes.items()}
    key = wanted if wanted in scenes else by_name.get(key_for(wanted), wanted)
    scene = named(scenes, key, "scene")
    # So that a name means the creature of its own adventure.
    play.one_or_new(Chronicle).showing = key
    end_encounter(play)
    for piece in (*play.all(Foe), *play.all(trackers.Clock)):
        play.put(piece.id, None)
    beats = [beat for beat in scene.beats if beat.foes]
    chips = list(playing.foes_in_chips(play.outcome(), scene, TypedLine))
    if not (beats or chips):
        raise Refusal(f"{scene.name} has no foes.")
    for beat in [beat for beat in beats if beat.opens] or beats[:1]:
        _enter(play, beat)
    for foes_come in chips:
        foes_come.resolve(play)
    if scene.distance:
        set_distance(play, scene.distance)
    dreads = [beat.call for beat in scene.beats if beat.call and beat.call.test is Test.GRIT]
    if dreads and with_grit:
        _call(play, scene, dreads[0], calls.called(play, "all", ()))


def with_foes(state: State) -> list[tuple[str, str]]:
    """The id and name of each scene that can be staged."""
    scenes = library_in(state).scenes
    return [
        (key, scene.name)
        for key, scene in scenes.items()
        if any(beat.foes for beat in scene.beats)
        or any(playing.foes_in_chips(state, scene, TypedLine))
    ]


def _enter(play: Play, beat: Beat) -> None:
    for entrance in beat.foes:
        creatures.bring(play, named(library(play).foes, entrance.foe, "foe"), entrance)
    if beat.distance:
        set_distance(play, beat.distance)


def _cast(play: Play, scene: Encounter) -> list[Foe]:
    """The standing foes of the kinds that this scene brings."""
    known = library(play).foes
    kinds = {known[e.foe].name for beat in scene.beats for e in beat.foes if e.foe in known}
    return play.all(Foe, lambda foe: foe.kind in kinds and foe.standing)


def _spring_ambush(play: Play, scene: Encounter) -> None:
    """Hidden foes get no turn, so if the scene has none in the open, they come out."""
    cast = _cast(play, scene)
    if all(foe.hidden for foe in cast):
        for member in {foe.gang: foe.id for foe in cast}.values():
            Reveal(subject=member).resolve(play)


def _set_prices(play: Play, record: Chronicle, times: int) -> None:
    if times != record.prices:
        play.one(Options).price_multiplier *= times / record.prices
        record.prices = times


def _next_draw(play: Play, key: str) -> None:
    """End the conditions that wait for a random encounter, if this scene is one."""
    journeys = library(play).journeys.values()
    if any(key in keys for journey in journeys for keys in journey.draws.values()):
        for who in play.all(Character, lambda who: who.alive and who.flagged(Flag.UNTIL_NEXT_DRAW)):
            play.begin(who.name, who)
            conditions.lift_aloud(play, who, lambda c: Flag.UNTIL_NEXT_DRAW in c.kind.flags)


def _play_beat(play: Play, scene: Encounter, beat: Beat, ticked: Ids) -> None:
    _enter(play, beat)
    if beat.clock:
        tallies.start_in_scene(play, beat.clock, scene.name)
    if beat.stops:
        tallies.put_away(play, lambda clock: clock.name == beat.stops)
    if beat.fight and not play.one(Scene).fighting:
        if beat.fight == "posse surprised":
            _spring_ambush(play, scene)
        surprised = None if beat.fight == "even" else beat.fight.split()[0]
        StartFight.model_validate({"surprised": surprised}).resolve(play)
    row = charts.roll(play, beat.chart, hidden=True) if beat.chart else None
    befalls = beat.effects or beat.path or (row and row.effects)
    if not (befalls or beat.call or beat.loot or beat.xp or beat.weird):
        return
    if not ticked and beat.needs_ticks:
        raise Refusal(f"Tick who that is for, then press “{beat.name}” again.")
    folk = calls.called(play, "all" if beat.who == "ticked" else beat.who, ticked)
    if beat.unluckiest_of and not ticked:
        marked = [w for w in folk if any(c.id == beat.unluckiest_of for c in w.conditions)]
        if not (folk := sorted(marked, key=lambda who: who.luck)[:1]) and not beat.opens:
            label = CONDITIONS[beat.unluckiest_of].name
            raise Refusal(f"Nobody has the condition “{label}”. Tick who that is for.")
    if not folk:
        if beat.opens:  # a judge may set a scene out before anybody sits down
            return
        raise Refusal("There is nobody alive for that to happen to.")
    if beat.call:
        _call(play, scene, beat.call, folk)
    sharers = sharing(folk, ticked)
    for who in folk if befalls else ():
        result = play.begin(who.name, who)
        apply_effects(play, Moment(who, None, "Came to harm"), beat.effects)
        if beat.chart and row:
            charts.befall(play, beat.chart, row, who)
        if beat.path and who in sharers:
            who.path = max(-END, min(who.path + beat.path, END))
            play.note(f"{who.called}’s Path: {path_words(who.path)}")
        if not (result.notes or result.rolls or result.charts):
            play.results = [other for other in play.results if other is not result]
    if (beat.loot or beat.xp) and not (sharers or beat.opens):
        raise Refusal("A hireling takes no share unless ticked. Tick who that is for.")
    if beat.loot and sharers:
        hand_out(play, beat.loot, sharers)
    if beat.xp and sharers:
        whom = [who.id for who in sharers] if ticked or beat.who != "all" else ()
        AwardXp(points=beat.xp, subjects=tuple(whom)).resolve(play)
    if beat.weird:
        play.one_or_new(Chronicle).exposed |= {(who.id, scene.name) for who in folk}


def _call(play: Play, scene: Encounter, plan: PlannedCall, folk: list[Character]) -> None:
    check = Check(plan.test, plan.dc, plan.trained, plan.topic)
    if plan.test is Test.GRIT:
        # With no foe to blame, the source is one that no gang matches.
        horror = max(_cast(play, scene), key=lambda foe: foe.level, default=None)
        source = horror.gang if horror else "the scene"
        check = replace(grit.grit_check(plan.hit_dice, plan.dc), source=source)
    call = calls.ask(play, check, folk, plan.text or "", plan.tells)
    call.failed, call.passed = plan.failed, plan.passed
    record = play.one_or_new(Chronicle)
    for who in folk if plan.familiar else ():
        if times := sum(met[:2] == (who.id, plan.familiar) for met in record.met):
            conditions.gain(play, who, Condition("inured", count=times))
        record.met |= {(who.id, plan.familiar or "", times)}


def hand_out(play: Play, loot: Loot, folk: list[Character]) -> None:
    """Things are dealt round like cards, and money is split to the cent."""
    takers = "the posse" if folk[4:] else listed(who.called for who in folk)
    result = play.begin(f"Loot for {takers}")
    for number, thing in enumerate(loot.things):
        who = folk[number % len(folk)]
        if number < len(loot.weapons):
            found = creatures.carried(play, thing, loot.rounds)
            count = (found.spare or 1) if found.kind.counted else 1
            ammunition.arm(who, replace(found, spare=count) if found.kind.counted else found)
            thing = item_words(Item(found.kind.name, count))
        else:
            thing = receive(play, who, Item(thing))
        play.note(f"{who.called}: {thing}")
        result.highlight("loot", f"{thing}, to {who.called}")
    if cents := round(loot.dollars * 100):
        result.highlight("loot", f"{dollars(cents)}, to {takers}")
        share, left = divmod(cents, len(folk))
        for number, who in enumerate(folk):
            who.cents += share + (number < left)
        play.note(dollars(cents) + (f", split {len(folk)} ways" if folk[1:] else ""))


class PlayScene(playing.PlayScene):
    """Put a scene on the judge's Table, after any `clear_foes` and `minutes`, and open it."""

    record = Chronicle
    line = TypedLine
    start_fight = StartFight()
    end_fight = EndFight()
    clearing = ClearFoes

    def let_pass(self, play: Play) -> None:
        if self.minutes % 60:
            AdvanceClock(length=ceil(self.minutes / MINUTES_A_TURN), unit="turns").resolve(play)
        else:
            AdvanceClock(length=self.minutes // 60, unit="hours").resolve(play)

    def set_out(self, play: Play, scene: Encounter) -> None:
        record = play.one_or_new(Chronicle)
        opening = {number: beat for number, beat in enumerate(scene.beats) if beat.opens}
        tallies.end_scene(play)
        _set_prices(play, record, scene.prices)
        if self.opening:
            record.beats = frozenset(opening)
            _next_draw(play, self.scene)
            for beat in opening.values():
                _play_beat(play, scene, beat, ())


class PlayBeat(Command):
    """Play one beat of the scene on show, for the `subjects` if any are given."""

    type: Literal["play_beat"] = "play_beat"
    beat: BeatNumber
    scene: Key | None = None  # refused unless this is the one on show
    subjects: Ids = ()

    def resolve(self, play: Play) -> None:
        scene: Encounter = playing.on_show(play, self.scene)
        if self.beat >= len(scene.beats):
            raise Missing(f"{scene.name} has no such beat.")
        beat = scene.beats[self.beat]
        play.one_or_new(Chronicle).beats |= {self.beat}
        _play_beat(play, scene, beat, self.subjects)
        play.begin(beat.name, secret=True)
        playing.sum_up(play, f"“{beat.name}”")


class CloseScene(playing.CloseScene):
    """Take the scene off the judge's Table and the players' screens, and put its clocks away."""

    def resolve(self, play: Play) -> None:
        _set_prices(play, play.one_or_new(Chronicle), 1)
        tallies.end_scene(play)
        super().resolve(play)


class GiveLoot(Command):
    """Hand out money, things, and weapons of the book's or of a pack's."""

    type: Literal["give_loot"] = "give_loot"
    loot: Loot
    subjects: Annotated[Ids, Field(min_length=1)]

    def resolve(self, play: Play) -> None:
        if not (folk := calls.called(play, "all", self.subjects)):
            raise Refusal("The dead have no use for it.")
        hand_out(play, self.loot, folk)
