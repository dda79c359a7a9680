"""Making a character: step by step on a phone, or all at once by the dice."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from app.rules.brp.calc import new_character, sheet
from app.rules.brp.engine.rolls import Percent
from app.rules.brp.model.book import (
    PROFESSIONS,
    SKILLS,
    SPELLS,
    WEAPONS,
    WORLDS,
    ArmourId,
    ProfessionId,
    Setting,
    SkillId,
    SpellName,
    Stat,
    WeaponId,
)
from app.rules.brp.model.pieces import Character, Draft, Options, Scores, Step
from app.rules.common.characters import open_seat, require_room
from app.rules.core.command import Act, Command, Id, Line, Name, Sender, Several
from app.rules.core.dice import Purpose
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat
from app.rules.core.words import an, counted

STEPS: tuple[Step, ...] = get_args(Step)
MOST_A_SEAT = 4
FIRST_TRAIT = 50
Score = Annotated[int, Field(ge=1, le=200)]
Weapons = Annotated[tuple[WeaponId, ...], Field(max_length=20), Several]
# A spell's name has spaces in it, so one on its own is not split.
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


def _draft(play: Play, seat: Seat, name: str | None, given: dict[Stat, int]) -> Draft:
    """Roll the characteristics, in a result of its own."""
    folk: list[Character | Draft] = [*play.all(Character, absent_too=True), *play.all(Draft)]
    require_room(folk, play.seat)
    if (
        not play.seat.judge
        and sum(who.seat == seat.id and who.alive for who in folk) >= MOST_A_SEAT
    ):
        raise Refusal(f"A player runs {MOST_A_SEAT} characters at most.")
    setting = play.one(Options).setting
    if name is None:
        names, taken = WORLDS[setting].names, {who.name for who in folk}
        name = play.dice.pick(play.key("name"), [n for n in names if n not in taken] or names)
    draft = Draft(id=play.new_id(), seat=seat.id, name=name, setting=setting, rolled={}, scores={})
    play.begin(f"{seat.name} rolls up {name}", draft)
    draft.scores = draft.rolled = {
        stat: given.get(stat)
        or play.roll(
            Purpose.CREATION, draft, stat.upper(), new_character.dice_for(setting, stat)
        ).total
        for stat in Stat
    }
    return draft


def _take_up(play: Play, draft: Draft, picks: list[str] | None) -> None:
    """Settle the skills of the draft's profession, and how many spells go with it."""
    profession = new_character.profession_of(draft)
    picks = picks or new_character.suggested_picks(draft.setting, profession)
    draft.trade = (*profession.skills, *picks)
    if len(picks) != len(profession.picks) or len(set(draft.trade)) != len(draft.trade):
        wanted = counted(len(profession.picks), "skill")
        raise Refusal(f"Choose {wanted}, with none twice and none that the profession has.")
    for pick, skill in zip(profession.picks, picks, strict=True):
        if skill not in new_character.choices(draft.setting, pick):
            what = "a skill to start with" if pick == "any" else an(f"{pick} weapon skill")
            raise Refusal(f"{SKILLS[skill].name} is not {what} here.")
    if new_character.casts(draft) and not draft.spells:
        draft.spells = play.roll(Purpose.CREATION, draft, "Spells known", "2d3").total


def _bring_to_life(play: Play, draft: Draft, weapons: tuple[str, ...]) -> Character:
    who = Character(
        id=play.new_id(), seat=draft.seat, name=draft.name, scores=draft.scores, age=draft.age,
        edu=draft.edu, skills=new_character.ratings(draft), weapons=sheet.issued(weapons),
        heroic=draft.setting is Setting.TOMBS,
    )  # fmt: skip
    listed = PROFESSIONS.get(draft.profession)
    who.profession = draft.title or (listed.name if listed else WORLDS[draft.setting].folk)
    who.hp, who.power, who.stress = sheet.max_hp(who), sheet.max_power(who), sheet.max_stress(who)
    who.sanity = min(sheet.max_sanity(who), 5 * who.scores[Stat.POW])
    who.qi_points = sheet.full_qi(who, play.one(Options).qi)
    play.subject, play.deed = who.id, f"the making of {who.called}"
    play.text = f"{who.name}, {who.profession.lower()}, joins the party."
    return play.add(who)


class AddCharacter(Command):
    """A whole character at once. What is left out is rolled, and skill points are spread evenly."""

    type: Literal["add_character"] = "add_character"
    name: Name | None = None
    seat: Id | None = None
    characteristics: dict[Stat, Score] = Field(default_factory=dict)
    profession: ProfessionId | None = None
    skills: dict[SkillId, Percent] | None = None  # in place of any skill points
    weapons: Weapons | None = None
    hp: Annotated[int, Field(ge=1, le=999)] | None = None
    sender = Sender.ANYONE
    judges_fields = frozenset({"seat", "characteristics", "profession", "skills", "weapons", "hp"})

    def resolve(self, play: Play) -> None:
        self.roll_up(play)

    def roll_up(self, play: Play) -> Character:
        draft = _draft(play, open_seat(play, self.seat), self.name, self.characteristics)
        listed = [key for key in new_character.professions(draft.setting) if key != "custom"]
        draft.profession = self.profession or play.dice.pick(play.key("profession"), listed)
        key = new_character.profession_of(draft).key
        if key and not self.characteristics:  # an Explorer's best roll goes where it counts
            best = max(Stat, key=draft.rolled.__getitem__)
            swapped = {
                best: draft.rolled[key],
                key: draft.rolled[best] + new_character.DEFINING_BONUS,
            }
            draft.scores = draft.rolled | swapped
        _take_up(play, draft, None)
        if self.skills is None:
            draft.trade_points = new_character.spread(draft, {}, personal=False)
            draft.personal_points = new_character.spread(draft, {}, personal=True)
        weapons = new_character.suggested_weapons(draft) if self.weapons is None else self.weapons
        who = _bring_to_life(play, draft, weapons)
        who.skills = who.skills | (self.skills or {})
        for _ in range(draft.spells):
            unknown = [spell for spell in SPELLS if spell not in who.spells]
            who.spells += (play.dice.pick(play.key("spell", who), unknown),)
        if self.hp:
            sheet.set_total(who, "max_hp", lambda: sheet.max_hp(who), self.hp)
            who.hp = self.hp
        sheet.within_maxima(who)
        return who


class BeginCharacter(Command):
    """Roll the characteristics of a character to be made step by step. Its id is the `subject`."""

    type: Literal["begin_character"] = "begin_character"
    name: Name | None = None
    sender = Sender.ANYONE

    def resolve(self, play: Play) -> None:
        if play.all(Draft, lambda draft: draft.seat == play.seat.id):
            raise Refusal("Finish the character that you have begun first.")
        play.add(_draft(play, play.seat, self.name, {}))


def _at_step(play: Play, draft_id: str, doing: str, *steps: Step) -> Draft:
    """The draft, moved on to its next step."""
    draft = play.find(Draft, draft_id)
    if draft.step not in steps:
        raise Refusal(f"{draft.name} is at another step: {draft.step}.")
    draft.step = STEPS[min(STEPS.index(draft.step) + 1, len(STEPS) - 1)]
    play.begin(f"{draft.name} {doing}", draft)
    return draft


class SetScores(Act):
    """An Explorer deals the rolls out at will and adds 3 to one. Others move up to 3 points."""

    type: Literal["set_scores"] = "set_scores"
    characteristics: Scores
    defining: Stat | None = None

    def resolve(self, play: Play) -> None:
        draft = _at_step(play, self.subject, "settles their characteristics", "scores")
        scores = dict(self.characteristics)
        if draft.setting is Setting.TOMBS:
            if not new_character.fairly_dealt(draft, scores):
                raise Refusal("Use each of the seven rolls once.")
            if self.defining is None:
                raise Refusal("Choose the defining characteristic, which gains 3.")
            scores[self.defining] += new_character.DEFINING_BONUS
        elif not new_character.fairly_dealt(draft, scores) or self.defining:
            raise Refusal("Move up to 3 points in all, and keep every score from 3 to 21.")
        if scores != draft.scores:
            draft.scores, draft.trade_points, draft.personal_points = scores, {}, {}


class ChooseProfession(Act):
    """`skills` fill the profession's open places, in order. `custom` has nothing but those."""

    type: Literal["choose_profession"] = "choose_profession"
    profession: ProfessionId
    skills: Annotated[tuple[SkillId, ...], Field(max_length=10), Several] = ()
    title: Name | None = None
    age: Annotated[int, Field(ge=12, le=90)] | None = None
    edu: Annotated[int, Field(ge=3, le=21)] | None = None

    def resolve(self, play: Play) -> None:
        draft = _at_step(play, self.subject, "takes up a profession", "profession")
        before = (draft.profession, draft.trade, draft.age, draft.edu)
        draft.profession, draft.title = self.profession, self.title or ""
        draft.age, draft.edu = self.age, self.edu
        _take_up(play, draft, list(self.skills))
        if before != (draft.profession, draft.trade, draft.age, draft.edu):
            draft.trade_points, draft.personal_points = {}, {}


class SpendPoints(Act):
    """Spend the professional points, and next time the personal. `spread` deals out the rest."""

    type: Literal["spend_points"] = "spend_points"
    points: dict[SkillId, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)
    spread: bool = False

    def resolve(self, play: Play) -> None:
        draft = _at_step(play, self.subject, "spends skill points", "trade", "personal")
        personal = draft.step == "gear"
        points = {skill: spent for skill, spent in self.points.items() if spent}
        new_character.check_points(draft, points, personal)
        if self.spread:
            points = new_character.spread(draft, points, personal)
        if personal:
            draft.personal_points = points
        elif points != draft.trade_points:
            draft.trade_points, draft.personal_points = points, {}


class StepBack(Act):
    """Go back one step. Points already spent stay, unless a choice before them is changed."""

    type: Literal["step_back"] = "step_back"

    def resolve(self, play: Play) -> None:
        earlier = STEPS[STEPS.index(play.find(Draft, self.subject).step) - 1]
        _at_step(play, self.subject, "thinks again", *STEPS[1:]).step = earlier


class FinishCharacter(Act):
    """Choose gear and spells, name a trait and an allegiance, and join the party."""

    type: Literal["finish_character"] = "finish_character"
    weapons: Weapons = ()
    armour: ArmourId = "none"
    helmet: bool = False
    spells: Annotated[tuple[SpellName, ...], Field(max_length=30), OneOrMore] = ()
    trait: Name | None = None
    allegiance: Name | None = None
    gear: Line | None = None

    def resolve(self, play: Play) -> None:
        draft = _at_step(play, self.subject, "is ready", "gear")
        known = draft.spells if new_character.casts(draft) else 0
        if len(set(self.spells)) != known:
            raise Refusal(f"{draft.name} knows {counted(known, 'spell')}. Choose just that many.")
        at_hand = (
            *new_character.weapons_for(draft.setting),
            *new_character.armours_for(draft.setting),
            "none",
        )
        if strange := [key for key in (*self.weapons, self.armour) if key not in at_hand]:
            raise Refusal(f"Nobody starts with “{strange[0]}” in this setting.")
        # The first is the one in hand.
        best = sorted(
            self.weapons, key=lambda key: -new_character.rating(draft, WEAPONS[key].skill)
        )
        who = _bring_to_life(play, draft, tuple(best))
        play.put(draft.id, None)
        who.wears, who.helmet, who.gear = self.armour, self.helmet, self.gear or ""
        who.spells = tuple(dict.fromkeys(self.spells))
        if self.trait:
            sheet.learn(who, self.trait, FIRST_TRAIT, "trait")
        if self.allegiance:
            sheet.learn(who, self.allegiance, FIRST_TRAIT, "allegiance")
