"""Writing a scene of the judge's own, and its beats."""

from typing import Literal

from app.rules.adventures import keeping
from app.rules.core.command import Command, Key, Line, Text
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.words import listed, plural
from app.rules.dark_trails.calc import check_plans
from app.rules.dark_trails.commands.judge import own_content
from app.rules.dark_trails.commands.judge.scenes import BeatNumber
from app.rules.dark_trails.model.encounters import MOST_BEATS, Beat
from app.rules.dark_trails.model.library import library
from app.rules.dark_trails.model.trackers import Chronicle
from app.rules.scenes import writing


class KeepScene(writing.KeepScene):
    """Start a scene of one's own, or change the words of the one named in `scene`."""

    notes: Text | None = None
    words = (*writing.KeepScene.words, "notes")


class AddBeat(Beat, Command):
    """Add a beat to a scene of one's own. With no name, it is named for what it does."""

    type: Literal["add_beat"] = "add_beat"
    scene: Key
    name: Line = "Beat"

    def resolve(self, play: Play) -> None:
        scene = writing.own_scene(play, self.scene).value
        if len(scene.beats) >= MOST_BEATS:
            raise Refusal(f"A scene has {MOST_BEATS} beats at most.")
        own_content.require_sound(self, library(play))
        beat = Beat(**{name: getattr(self, name) for name in Beat.model_fields})
        if not (words := self._words(play)):
            raise Refusal("That beat would do nothing. Fill in what it brings.")
        if "name" not in self.model_fields_set:
            beat = beat.model_copy(update={"name": listed(words)[:200]})
        _set_beats(play, self.scene, (*scene.beats, beat))

    def _words(self, play: Play) -> list[str]:
        words = []
        for entrance in self.foes:
            creature = library(play).foes[entrance.foe]
            count = entrance.count or creature.count
            words.append(creature.name if count == "1" else f"{count} {plural(creature.name)}")
        if call := self.call:
            words.append(check_plans.name_of(call.test) + (f", DC {call.dc}" if call.dc else ""))
        if loot := self.loot:
            words += [f"${loot.dollars:,.2f}"] * bool(loot.dollars)
            words += [*(library(play).weapons[key].name for key in loot.weapons), *loot.items]
        others = {
            self.clock.name if self.clock else "": self.clock,
            library(play).charts[self.chart].name if self.chart else "a chart": self.chart,
            "Initiative": self.fight,
            f"{self.xp} XP": self.xp,
            "Effects": self.effects or self.path or self.weird or self.distance,
        }
        return words + [word for word, given in others.items() if given]


class RemoveBeat(Command):
    """Take a beat out of a scene of one's own."""

    type: Literal["remove_beat"] = "remove_beat"
    scene: Key
    beat: BeatNumber

    def resolve(self, play: Play) -> None:
        scene, record = writing.own_scene(play, self.scene).value, play.one_or_new(Chronicle)
        if self.beat >= len(scene.beats):
            raise Missing(f"{scene.name} has no such beat.")
        if record.showing == self.scene:
            record.beats = frozenset(n - (n > self.beat) for n in record.beats - {self.beat})
        beats = scene.beats[: self.beat] + scene.beats[self.beat + 1 :]
        _set_beats(play, self.scene, beats)


def _set_beats(play: Play, key: str, beats: tuple[Beat, ...]) -> None:
    scene = writing.own_scene(play, key)
    keeping.change(play, scene, scene.value.model_copy(update={"beats": beats}))
    writing.say_saved(play, scene.name)
