"""A journey's calendar, and its weekly draws (p. 160)."""

from typing import Literal

from app.rules.core.command import Command, Key
from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.commands.judge.foes import ClearFoes
from app.rules.dark_trails.commands.judge.scenes import CloseScene
from app.rules.dark_trails.model.library import library, named
from app.rules.dark_trails.model.pieces.fighters import Foe
from app.rules.dark_trails.model.pieces.scene import DAY, Scene
from app.rules.dark_trails.model.trackers import Calendar, Chronicle, Drawn

WEEK = 7


def _draw_week(play: Play, calendar: Calendar) -> None:
    """Duplicates are rolled again. A short list that runs out gives way to the whole list."""
    known = library(play)
    journey = named(known.journeys, calendar.journey, "journey")
    if calendar.weeks >= len(journey.weeks):
        raise Refusal("Every week of the journey has been drawn.")
    play.begin(f"{journey.name}: week {calendar.weeks + 1} is drawn", secret=True)
    for among, listed in journey.draws.items():
        had = {drawn.scene for drawn in calendar.drawn}
        scenes = {key: named(known.scenes, key, "scene") for key in listed}
        fresh = [key for key, scene in scenes.items() if scene.repeats or key not in had]
        short = [key for key in fresh if scenes[key].convention and calendar.convention]
        key = None
        while fresh and key not in (short or fresh):
            key = listed[play.roll(Purpose.EFFECT, None, among, f"d{len(listed)}").total - 1]
        if key:
            day = WEEK * calendar.weeks + play.roll(Purpose.EFFECT, None, "Day", f"d{WEEK}").total
            calendar.drawn += (Drawn(day, among, key),)
            play.note(f"Day {day}: {scenes[key].name}")
    calendar.weeks += 1


def _start_over(play: Play, record: Chronicle, journey_id: str) -> None:
    """Forget the journey's scenes, and clear away the one on show and the foes that they left."""
    known = library(play)
    journey = named(known.journeys, journey_id, "journey")
    lists = (*journey.draws.values(), *(week.scenes for week in journey.weeks))
    played = record.played & {key for keys in lists for key in keys}
    beats = [beat for key in played if key in known.scenes for beat in known.scenes[key].beats]
    kinds = {known.foes[e.foe].name for beat in beats for e in beat.foes if e.foe in known.foes}
    if left := play.all(Foe, lambda foe: foe.kind in kinds):
        ClearFoes(subjects=tuple(foe.id for foe in left)).resolve(play)
    if record.showing in played:
        CloseScene().resolve(play)
    record.played -= played
    record.met = frozenset()


class BeginJourney(Command):
    """Start a journey's calendar today, and draw its first week."""

    type: Literal["begin_journey"] = "begin_journey"
    journey: Key
    convention: bool = False  # draw from the short list

    def resolve(self, play: Play) -> None:
        record = play.get(Chronicle, "chronicle")
        if record and play.get(Calendar, "calendar"):  # starting over
            _start_over(play, record, self.journey)
        today = play.one(Scene).clock // DAY
        calendar = Calendar(journey=self.journey, began=today, convention=self.convention)
        _draw_week(play, play.add(calendar))
        play.deed = "the start of the journey"


class DrawWeek(Command):
    """Draw the journey's next week."""

    type: Literal["draw_week"] = "draw_week"

    def resolve(self, play: Play) -> None:
        if (calendar := play.get(Calendar, "calendar")) is None:
            raise Refusal("No journey has begun.")
        _draw_week(play, calendar)
        play.deed = "the week’s draw"
