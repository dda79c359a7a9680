"""Playing a scene: moving on to it, showing its passages, and putting it away."""

import builtins
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from app.rules.adventures.shelf import shelf_of
from app.rules.common.casualties import take_toll
from app.rules.common.foes import ClearFoes
from app.rules.common.pieces import BaseCharacter, BaseFoe, BaseScene
from app.rules.common.turns import INITIATIVE
from app.rules.core.command import Command, Key
from app.rules.core.play import Play
from app.rules.core.refusal import Missing, Refusal
from app.rules.core.state import State
from app.rules.core.toll import toll_words
from app.rules.core.words import some_of
from app.rules.people import presence
from app.rules.people.model import Person
from app.rules.phone.moving import set_distance
from app.rules.scenery.handouts import clear_the_tv
from app.rules.scenery.maps import ShowMap
from app.rules.scenery.pieces import Map
from app.rules.scenes import text
from app.rules.scenes.model import Chronicle, ReadAloud, ScenePage

BRINGS_FOES = ("add_foe", "add_creature", "bring_foes")


def scene_called(play: Play, key: str) -> Any:
    """The scene with this key, as the game's own model."""
    if (scene := shelf_of(play).all("scenes").get(key)) is None:
        raise Missing(f"There is no scene “{key}” in this campaign.")
    return scene


def on_show(play: Play, expected: str | None = None) -> Any:
    record = play.get(Chronicle, Chronicle.id)
    if record is None or record.showing is None or expected not in (None, record.showing):
        raise Refusal("That scene is not on show. Play it first.")
    return scene_called(play, record.showing)


def foes_in_chips(state: State, scene: ScenePage, line: type[Command]) -> Iterator[Command]:
    """What brings the foes of each chip that names some. `line` is the game's typed line."""
    beats = {beat.name.casefold() for beat in scene.beat_chips}
    for words in text.chips(scene.markdown):
        try:
            command = line.model_validate({"text": words}).meant(state)
        except Refusal:
            continue  # the name of something else
        if command.type in BRINGS_FOES and words.casefold() not in beats:
            yield command


def sum_up(play: Play, deed: str) -> None:
    """A scene's name is the judge's. Players get only what happens in the open."""
    play.put_open_first()
    news = []
    for result in (result for result in play.results if not result.secret):
        if result is play.cache.get(INITIATIVE):  # the fight's own headline stands for the rest
            news.append(play.text.rstrip("."))
            break
        if not play.get(BaseCharacter, result.subject):
            news.append(result.title)
    play.text, play.deed = ". ".join(news or [_what_befell(play)]) + ".", deed


def _what_befell(play: Play) -> str:
    """A headline where all the news is of characters, whose results bear only their names."""
    if play.results[0].secret:
        return play.results[0].title
    toll = toll_words(one for one in take_toll(play, edited=False) if not one.secret)
    folk = (play.get(BaseCharacter, result.subject) for result in play.results if not result.secret)
    names = list(dict.fromkeys(who.called for who in folk if who))
    return toll.removesuffix(".") or f"Something happens to {some_of(names)}"


def _leave(play: Play) -> None:
    if play.get(ReadAloud, ReadAloud.id):
        play.put(ReadAloud.id, None)
    presence.leave_with_scene(play)


def _lay_out(play: Play, wanted: str, shown: bool) -> None:
    found = play.all(Map, lambda one: wanted.casefold() in (one.id.casefold(), one.name.casefold()))
    if found and shown:
        ShowMap(map=found[0].id).resolve(play)
    elif found:
        play.begin(f"{found[0].name} is kept back, on the Map page under All maps", secret=True)
    else:
        play.begin(f"There is no map called {wanted}", secret=True)


def _seat_strangers(play: Play, scene: ScenePage) -> None:
    """Bring in, unseen, the people whom the scene names. Those already met are left as they are."""
    known = shelf_of(play)
    for words in text.chips(scene.markdown):
        if (found := known.find(words, ["people"])) and found.piece:
            source = found.piece.id
            come = [who for who in play.all(Person) if who.source == source]
            who = come[0] if come else presence.add_person(play, found.value, source)
            who.here = who.here or not (who.known or who.dead)


class PlayScene(Command):
    """Put a scene on the judge's Table, after any `clear_foes` and `minutes`, and open it."""

    type: Literal["play_scene"] = "play_scene"
    scene: Key
    clear_foes: bool = False
    minutes: Annotated[int, Field(ge=0, le=960)] = 0
    opening: bool = True  # false leaves out the foes and the beats that it opens with
    fight: bool = False  # start one, unless its opening does
    show_map: bool = True  # false leaves the table as it is

    # Each game gives its own.
    record: ClassVar[builtins.type[Chronicle]] = Chronicle
    line: ClassVar[builtins.type[Command]]
    start_fight: ClassVar[Command]
    end_fight: ClassVar[Command]
    clearing: ClassVar[builtins.type[ClearFoes]] = ClearFoes

    def let_pass(self, play: Play) -> None:
        raise NotImplementedError

    def set_out(self, play: Play, scene: Any) -> None:
        """The rest of the game's own rules for a scene, once its foes have come."""

    def resolve(self, play: Play) -> None:
        scene: ScenePage = scene_called(play, self.scene)
        record = play.get(Chronicle, Chronicle.id) or play.add(self.record())
        if (self.clear_foes or self.minutes) and play.one(BaseScene).fighting:
            self.end_fight.resolve(play)
        if self.clear_foes and (foes := play.all(BaseFoe)):
            first = len(play.results)
            self.clearing(subjects=tuple(foe.id for foe in foes)).resolve(play)
            play.results[first].title = "The story moves on"
        if self.minutes:
            self.let_pass(play)
        if record.showing not in (None, self.scene):
            _leave(play)
            clear_the_tv(play)
        record.showing, record.beats = self.scene, frozenset()
        record.played |= {self.scene}
        if scene.map:
            _lay_out(play, scene.map, self.show_map)
        if scene.distance:
            set_distance(play, scene.distance)
        _seat_strangers(play, scene)
        if self.opening and scene.foes_come != "on a click":
            for foes_come in list(foes_in_chips(play.outcome(), scene, self.line)):
                hidden = scene.foes_come == "hidden" or vars(foes_come)["hidden"]
                foes_come.model_copy(update={"hidden": hidden}).resolve(play)
        self.set_out(play, scene)
        if self.fight and not play.one(BaseScene).fighting:
            self.start_fight.resolve(play)
        play.begin(f"Scene: {scene.name}", secret=True).highlight("scene", scene.name)
        sum_up(play, f"the scene “{scene.name}”")


class CloseScene(Command):
    """Take the scene off the judge's Table and the players' screens."""

    type: Literal["close_scene"] = "close_scene"

    def resolve(self, play: Play) -> None:
        if (record := play.get(Chronicle, Chronicle.id)) and record.showing:
            record.showing = None
            _leave(play)
        play.begin("The scene is put away", secret=True)


class ShowPassage(Command):
    """Show the players the scene's name and one passage to read aloud, or take that back."""

    type: Literal["show_passage"] = "show_passage"
    passage: Annotated[int, Field(ge=0, le=10_000)] = 0
    scene: Key | None = None  # refused unless this is the one on show
    shown: bool = True
    moves_on = False

    def resolve(self, play: Play) -> None:
        scene: ScenePage = on_show(play, self.scene)
        written = text.passages(scene.markdown)
        if self.passage >= len(written):
            raise Missing(f"{scene.name} has no such passage to read aloud.")
        words, before = written[self.passage], play.get(ReadAloud, ReadAloud.id)
        # One that has been rewritten since has no button of its own, so it goes too.
        kept = tuple(p for p in (before.passages if before else ()) if p != words and p in written)
        if self.shown:
            now = before or play.add(ReadAloud(title=scene.name, passages=(), seq=0))
            now.title, now.passages, now.seq = scene.name, (*kept, words), play.seq
            result = play.begin(f"The judge reads aloud: {scene.name}")
            if not before:
                result.highlight("scene", scene.name)
                presence.tell_where(play, scene.name)
        else:
            if before:
                before.passages = kept
                play.put(before.id, before if kept else None)
            play.begin("The judge takes back a passage", secret=True)
        play.deed = "reading aloud" if self.shown else "taking back a passage"
