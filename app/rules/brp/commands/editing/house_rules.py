"""The campaign's setting and optional rules."""

from typing import Annotated

from pydantic import Field

from app.rules.brp.calc import sheet
from app.rules.brp.model.book import CONQUERORS, WORLDS, ConquerorId, Setting
from app.rules.brp.model.pieces import Character, Complements, Options, QiRule
from app.rules.common import options
from app.rules.core.play import Play

CHOICES = {  # of Qi and of complements
    "table": "by the table",
    "formula": "by the formula",
    "surprise": "two by surprise",
    "each": "one of each kind",
}


class OptionValues(options.OptionValues):
    setting: Setting | None = None
    conqueror: ConquerorId | None = None
    stress: bool | None = None
    sanity: bool | None = None
    qi: QiRule | None = None
    reroll_cost: Annotated[int, Field(ge=1, le=50)] | None = Field(None, title="Qi for a reroll")
    complements: Complements | None = None
    most_helpers: Annotated[int, Field(ge=0, le=50)] | None = Field(None, title="Helpers on a roll")
    expert_cap: bool | None = Field(None, title="Cap expert skills")
    heroic_fumble: bool | None = Field(None, title="Explorers fumble Sanity in full")


class SetOptions(options.SetOptions):
    """Change the campaign's options. A new setting applies to characters made from then on."""

    values: OptionValues

    def resolve(self, play: Play) -> None:
        before, had_stress = play.one(Options).qi, play.one(Options).stress
        super().resolve(play)
        if play.one(Options).stress != had_stress:
            for who in play.all(Character, lambda who: who.alive):
                level = sheet.stress_level(who)
                if level is not sheet.StressLevel.CALM:
                    news = f"no longer {level}" if had_stress else f"{level} again"
                    play.note(f"{who.called} is {news}")
        for who in play.all(Character, absent_too=True) if self.values.qi else ():
            # Each keeps what they have spent or earned, under the new rule.
            gain = sheet.qi(who, play.one(Options).qi) - sheet.qi(who, before)
            who.qi_points = max(0, who.qi_points + gain)

    def worded(self, name: str, value: object) -> object:
        if name == "setting":
            return WORLDS[Setting(str(value))].name
        if name == "conqueror":
            return CONQUERORS[str(value)].name
        return CHOICES.get(str(value), value)
