"""What the judge keeps track of: a journey, clocks, a chase, poker, whispers and mounts."""

from dataclasses import dataclass

from app.rules.core.lens import Lens
from app.rules.dark_trails.commands.characters.recovery import MORNING
from app.rules.dark_trails.commands.judge.journeys import WEEK
from app.rules.dark_trails.engine import riding
from app.rules.dark_trails.model import trackers
from app.rules.dark_trails.model.encounters import Journey
from app.rules.dark_trails.model.goods import LIVERY, STOCK
from app.rules.dark_trails.model.library import shelved
from app.rules.dark_trails.model.pieces.fighters import Fighter, Foe
from app.rules.dark_trails.model.pieces.scene import DAY
from app.rules.dark_trails.model.poker import Poker
from app.rules.dark_trails.model.trackers import Calendar, Chase, Chronicle, Clock, Whisper
from app.rules.dark_trails.views.field import hand, posse
from app.rules.dark_trails.views.fighters import Brief, brief, clock


def chronicle(see: Lens) -> Chronicle:
    return see.get(Chronicle, "chronicle") or Chronicle()


def exposures(see: Lens) -> list[tuple[Brief, list[str]]]:
    exposed = sorted(see(chronicle).exposed)
    found = ((see(brief, who), who) for who in dict.fromkeys(who for who, _ in exposed))
    return [(one, [where for who, where in exposed if who == key]) for one, key in found if one]


@dataclass(slots=True)
class CalendarView:
    journey: Journey
    today: int
    before_morning: bool  # so the first night of rest ends today
    weeks_drawn: int
    convention: bool
    weeks: list[list[tuple[int | None, str]]]  # a day, or None for a set scene; and the scene


def calendar(see: Lens) -> CalendarView | None:
    kept = see.get(Calendar, "calendar")
    journey = see(shelved).journeys.get(kept.journey) if kept else None
    if kept is None or journey is None:
        return None
    weeks = []
    for number, week in enumerate(journey.weeks):
        drawn = sorted((d.day, d.scene) for d in kept.drawn if (d.day - 1) // WEEK == number)
        rows: list[tuple[int | None, str]] = [*((None, key) for key in week.scenes), *drawn]
        if week.scenes and number == len(journey.weeks) - 1:  # its last set scene is the finale
            rows.append(rows.pop(len(week.scenes) - 1))
        weeks.append([row for row in rows if row[1] in see(shelved).scenes])
    today = see(clock) // DAY - kept.began + 1
    return CalendarView(
        journey, today, see(clock) % DAY < MORNING, kept.weeks, kept.convention, weeks
    )


def planned_scenes(see: Lens) -> tuple[str, ...]:
    """The keys of the scenes of the journey under way."""
    plan = see(calendar)
    return tuple(key for week in plan.weeks for _, key in week) if plan else ()


@dataclass(slots=True)
class ClockView:
    id: str
    name: str
    reading: str
    pace: str
    full: bool
    hidden: bool


def clocks(see: Lens) -> list[ClockView]:
    found = []
    for one in see.all(Clock):
        foe = see.get(Foe, one.driver) if one.counts_damage else None
        full, pace = one.counted(foe) == one.size, "" if one.blaze else one.pace or ""
        found.append(ClockView(one.id, one.name, one.reading(foe), pace, full, one.hidden))
    return found


def chase(see: Lens) -> Chase | None:
    return see.get(Chase, "chase")


def poker(see: Lens) -> Poker | None:
    return see.get(Poker, "poker")


def whispers(see: Lens, seat: str) -> list[tuple[str, str]]:
    """What this seat's own characters have heard, each with who heard it."""
    told = see.all(Whisper)
    own = {who.id: who.called for who in see(hand, seat)} if told else {}
    return [(own[whisper.hearer], whisper.text) for whisper in told if whisper.hearer in own]


@dataclass(slots=True)
class SaddleView:
    tramples: bool
    bolting: bool
    gait: str
    mount: str  # its figures, with its hit points for those who may know them


def saddle(see: Lens, fighter_id: str) -> SaddleView | None:
    kept = see.get(trackers.Saddle, trackers.saddle_id(fighter_id))
    who = see.get(Fighter, fighter_id) if kept else None
    if not (kept and who and who.standing and riding.mounted(who)):
        return None
    words = [f"{STOCK.mounts[kept.breed].name}: AC {kept.ac}"]
    if see.judge or not isinstance(who, Foe):
        words.append(f"{kept.hp_on(see(clock) // DAY)} of {kept.max_hp} hp")
    words += ["trained for war"] * kept.war_trained + ["a trained rider"] * kept.horseman
    bolting = any(condition.id == "bolting" for condition in who.conditions)
    return SaddleView(kept.horseman and kept.war_trained, bolting, kept.gait, ", ".join(words))


def riders(see: Lens) -> list[Brief]:
    riding_ids = (key.removeprefix("saddle-") for key in see.ids(trackers.Saddle))
    found = (see(brief, rider) for rider in riding_ids if see(saddle, rider))
    return [rider for rider in found if rider]


def horsemanship(see: Lens) -> dict[str, object]:
    moves = {"manoeuvres": riding.MANOEUVRES, "mishaps": riding.MISHAPS}
    return {"breeds": STOCK.mounts, "qualities": STOCK.qualities, "livery": LIVERY, **moves}


def the_living(see: Lens) -> list[Brief]:
    return [who for who in see(posse) if who.alive]


VIEWS = (
    exposures, calendar, clocks, chase, poker, whispers, saddle, riders, horsemanship, the_living,
)  # fmt: skip
