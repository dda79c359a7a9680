"""BRP's part in playing a scene."""

from app.rules.brp.commands.clock import AdvanceClock, EndFight, StartFight
from app.rules.brp.commands.command_bar import TypedLine
from app.rules.core.play import Play
from app.rules.scenes import playing


class PlayScene(playing.PlayScene):
    """Put a scene on the judge's Table, after any `clear_foes` and `minutes`, and open it."""

    line = TypedLine
    start_fight = StartFight()
    end_fight = EndFight()

    def let_pass(self, play: Play) -> None:
        if self.minutes % 60:
            AdvanceClock(length=self.minutes, unit="minutes").resolve(play)
        else:
            AdvanceClock(length=self.minutes // 60, unit="hours").resolve(play)
