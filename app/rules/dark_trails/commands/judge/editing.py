"""The judge's say over any number, and the players' over their own names and notes."""

from typing import Annotated

from pydantic import Field

from app.rules.common import editing, options
from app.rules.core.command import Line
from app.rules.core.modifiers import bonus
from app.rules.core.play import Play
from app.rules.dark_trails.calc import sheet
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.commands.characters.creation import HitPoints, Score
from app.rules.dark_trails.commands.judge.foes import ArmorClass, Bonus
from app.rules.dark_trails.engine import harm
from app.rules.dark_trails.engine.initiative import initiative_terms
from app.rules.dark_trails.engine.magic import spellburn
from app.rules.dark_trails.model.book import Size
from app.rules.dark_trails.model.facts import SAVES, Ability, Fact, Test
from app.rules.dark_trails.model.pieces.fighters import Character, Cover, Fighter, Status
from app.rules.dark_trails.model.pieces.options import Options

Count = Annotated[int, Field(ge=0, le=999)]
Die = Annotated[int, Field(ge=2, le=100)]


class Values(editing.Values):
    level: Annotated[int, Field(ge=0, le=99)] | None = None
    strength: Score | None = None
    agility: Score | None = None
    stamina: Score | None = None
    personality: Score | None = None
    intelligence: Score | None = None
    luck: Score | None = None
    max_hp: HitPoints | None = None
    hp: Count | None = None
    max_grit: Count | None = Field(None, title="Full Grit")
    grit: Count | None = None
    boons: Count | None = None
    hexes: Count | None = None
    cents: Annotated[int, Field(ge=0, le=10**9)] | None = None
    xp: Annotated[int, Field(ge=0, le=10**6)] | None = None
    path: Annotated[int, Field(ge=-4, le=4)] | None = None
    crit_die: Die | None = None
    fumble_die: Die | None = None
    cover: Cover | None = None
    size: Size | None = None
    ac: ArmorClass | None = None
    fort: Bonus | None = None
    ref: Bonus | None = None
    will: Bonus | None = None
    initiative: Bonus | None = None
    speed: Count | None = None
    fans: bool | None = Field(None, title="Fans the hammer")
    hidden: bool | None = None
    veiled: bool | None = Field(None, title="AC veiled")
    fearless: bool | None = Field(None, title="No morale")
    leader: bool | None = None
    spirit: bool | None = Field(None, title="Un-dead or spirit")


def derived_value(play: Play, who: Fighter, name: str) -> int | None:
    """The present value of a total that is worked out and not stored."""
    if name in SAVES:
        return bonus(sheet.save_terms(who, Test(name)))
    if name == "initiative":
        return bonus(initiative_terms(who, play.one(Options)))
    return sheet.armor_class(who) if name == "ac" else sheet.speed(who) if name == "speed" else None


class Edit(editing.Edit):
    """Set any number. A derived total, such as AC, is set by one more labelled modifier."""

    values: Values

    def set_value(self, play: Play, who: Fighter, name: str, value: object) -> object:
        old = derived_value(play, who, name)
        if old is not None and isinstance(value, int):
            fact = Fact(name)
            who.rulings = {**who.rulings, fact: who.rulings.get(fact, 0) + value - old}
            return old
        stored = super().set_value(play, who, name, value)
        if name == "personality" and isinstance(who, Character):
            who.spent = 0
        if name in tuple(Ability) and isinstance(value, int) and isinstance(stored, int):
            raised = max(0, value - stored)
            spellburn.write_off(play, who, Ability(name), raised)
            if name == Ability.LUCK and isinstance(who, Character):
                who.burned = max(0, who.burned - raised)
        who.sapped = {ability: lost for ability, lost in who.sapped.items() if ability != name}
        return stored

    def pools(self, play: Play, who: Fighter) -> dict[str, int]:
        names = ("hp", "max_hp", "grit", "max_grit")
        return {name: getattr(who, name) for name in names if name in vars(who)}

    def settle(self, play: Play, who: Fighter) -> None:
        """Keep each pool within its maximum, and status in step with hit points."""
        values = self.values.model_dump(exclude_none=True)
        pools = ("hp", "grit") if isinstance(who, Character) else ("hp",)
        for pool in pools:
            now, most = getattr(who, pool), getattr(who, f"max_{pool}")
            if now > most:
                setattr(who, *((f"max_{pool}", now) if pool in values else (pool, most)))
        if "hp" in values and not who.hp:
            harm.deal(play, who, Harm(Kind.JUDGE, "The judge’s word", takes="dying"))
        elif "hp" in values or (values.get("max_grit") and who.status is Status.INSANE):
            harm.revive(play, who, who.hp)


class Describe(editing.Describe):
    """Rename one's own character, keep their notes and epitaph, or say what cover they have."""

    languages: Line | None = None
    epitaph: Line | None = None
    cover: Cover | None = None

    def set_own_fields(self, play: Play, who: Fighter) -> str | None:
        news = None
        if self.languages:
            person = play.find(Character, who.id)
            person.languages = self.rewritten("languages", person.languages)
        if self.epitaph:
            person = play.find(Character, who.id)
            person.epitaph = self.rewritten("epitaph", person.epitaph)
            news = f"{who.called}’s stone reads “{person.epitaph}”"
        if self.cover:
            who.cover = self.cover
            shelter = "is in the open" if self.cover is Cover.NONE else f"takes {self.cover} cover"
            news = f"{who.called} {shelter}"
        return news


class OptionValues(options.OptionValues):
    boon_on_top_face: bool | None = Field(None, title="A Boon on any top face")
    long_guns_slow: bool | None = Field(None, title="Long guns are slow")
    folk_limit: Annotated[int, Field(ge=1, le=12)] | None = Field(None, title="Characters a player")
    start_level: Annotated[int, Field(ge=0, le=2)] | None = Field(None, title="Starting level")
    path_penalty: bool | None = Field(None, title="A Path cuts both ways")
    daily_grace: bool | None = Field(None, title="Grace returns each day")
    price_multiplier: Annotated[float, Field(ge=0, le=100)] | None = Field(
        None, title="Store price multiplier"
    )


class SetOptions(options.SetOptions):
    """Change the campaign's options."""

    values: OptionValues
