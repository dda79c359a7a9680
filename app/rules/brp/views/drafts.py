"""A character in the making, one step at a time."""

from dataclasses import dataclass, replace

from app.rules.brp.calc import new_character, sheet
from app.rules.brp.commands.creation import STEPS
from app.rules.brp.model.book import SKILLS, WORLDS, Profession, Setting, Stat
from app.rules.brp.model.pieces import Character, Draft
from app.rules.brp.views.fighters import skill_note
from app.rules.core.lens import Lens, Look
from app.rules.core.words import minus

AVERAGE = dict.fromkeys(Stat, 10)
GONE = Draft(id="", name="", setting=Setting.CLASSIC, rolled=AVERAGE, scores=AVERAGE)


@dataclass(slots=True)
class Begun:
    id: str
    name: str
    seat: str
    step: str
    number: int
    setting: str
    folk: str


def drafts(see: Lens) -> list[Begun]:
    return [
        Begun(
            d.id, d.name, d.seat, d.step, STEPS.index(d.step) + 1, d.setting, WORLDS[d.setting].folk
        )
        for d in see.all(Draft)
    ]


def _draft(see: Lens, draft_id: str) -> Draft:
    """A stand-in if the draft has just been removed, when its views run one last time unseen."""
    return see.get(Draft, draft_id) or GONE


@dataclass(slots=True)
class Dealing:
    scores: dict[str, int]
    taps: dict[str, dict[str, str] | None]  # the look after tapping each, where that is allowed
    defining: str | None
    hp: int
    stress: int
    damage_bonus: str


def _as_dealt(draft: Draft) -> tuple[dict[Stat, int], Stat | None]:
    """The scores as they were last kept, less an Explorer's bonus, and which of them had it."""
    for stat in Stat if draft.setting is Setting.TOMBS else ():
        plain = draft.scores | {stat: draft.scores[stat] - new_character.DEFINING_BONUS}
        if new_character.fairly_dealt(draft, plain):
            return plain, stat
    return draft.scores, None


def dealing(see: Lens, draft_id: str, look: Look) -> Dealing:
    """Tapping two scores swaps them for an Explorer, and for others moves a point across."""
    draft, typed = _draft(see, draft_id), look.get("scores", "").split(",")
    explorer, (scores, kept) = draft.setting is Setting.TOMBS, _as_dealt(draft)
    if len(typed) == len(Stat) and all(word.isdecimal() for word in typed):
        wanted = dict(zip(Stat, map(int, typed), strict=True))
        scores = wanted if new_character.fairly_dealt(draft, wanted) else scores
    held = next((stat for stat in Stat if stat == look.get("held")), None)
    taps: dict[str, dict[str, str] | None] = {}
    for stat in Stat:
        if held is None or held is stat:
            taps[stat] = {"held": "" if held else stat}
            continue
        gives, gets = (
            (scores[stat], scores[held]) if explorer else (scores[held] - 1, scores[stat] + 1)
        )
        after = scores | {held: gives, stat: gets}
        written = ",".join(str(after[key]) for key in Stat)
        taps[stat] = (
            {"held": "", "scores": written} if new_character.fairly_dealt(draft, after) else None
        )
    best = next((stat for stat in Stat if stat == look.get("defining")), kept)
    defining = (best or max(Stat, key=scores.__getitem__)) if explorer else None
    final = scores | (
        {defining: scores[defining] + new_character.DEFINING_BONUS} if defining else {}
    )
    who = Character(id="", name=draft.name, scores=final, heroic=explorer)
    return Dealing(
        {stat.value: scores[stat] for stat in Stat}, taps, defining, sheet.max_hp(who),
        sheet.max_stress(who), minus(sheet.damage_bonus(who)),
    )  # fmt: skip


@dataclass(slots=True)
class Calling:
    id: str
    kind: Profession
    skills: list[str]
    points: int
    casts: bool


def callings(see: Lens, draft_id: str) -> list[Calling]:
    """The professions on offer. An Explorer's best comes first."""
    draft, found = _draft(see, draft_id), []
    for key, kind in new_character.professions(draft.setting).items():
        trial = replace(draft, profession=key, age=None)
        names = [SKILLS[skill].name for skill in kind.skills]
        found.append(
            Calling(key, kind, names, new_character.trade_pool(trial), new_character.casts(trial))
        )
    return sorted(found, key=lambda calling: (calling.id == "custom", -calling.points))


@dataclass(slots=True)
class TakenUp:
    profession: str | None
    title: str
    age: int | None
    edu: int | None


def taken_up(see: Lens, draft_id: str) -> TakenUp:
    """What was chosen at the profession's step, for whoever comes back to it."""
    draft = _draft(see, draft_id)
    return TakenUp(draft.profession if draft.trade else None, draft.title, draft.age, draft.edu)


def picks(see: Lens, draft_id: str, calling: str) -> list[tuple[str, list[tuple[str, str]], str]]:
    """Each skill that a profession leaves open: its sort, the choices, and the present one."""
    draft = _draft(see, draft_id)
    setting = draft.setting
    kind = new_character.professions(setting).get(calling) or Profession(name="", picks=())
    taken = draft.trade[len(kind.skills) :] if calling == draft.profession else ()
    return [
        (
            pick,
            [
                (key, SKILLS[key].name)
                for key in new_character.choices(setting, pick)
                if key not in kind.skills
            ],
            suggested,
        )
        for pick, suggested in zip(
            kind.picks, taken or new_character.suggested_picks(setting, kind), strict=True
        )
    ]


@dataclass(slots=True)
class Study:
    id: str
    name: str
    group: str
    start: int
    room: int
    spent: int
    note: str


def studies(see: Lens, draft_id: str) -> tuple[int, int, list[Study]]:
    """The pool being spent, the most that a skill may reach, and the skills open to it."""
    draft = _draft(see, draft_id)
    personal = draft.step == "personal"
    spent = draft.personal_points if personal else draft.trade_points
    rows = [
        Study(
            key, SKILLS[key].name, SKILLS[key].group, new_character.start_of(draft, key, personal),
            new_character.room(draft, key, personal), spent.get(key, 0),
            skill_note(key, draft.setting),
        )
        for key in (new_character.learnable(draft.setting) if personal else draft.trade)
    ]  # fmt: skip
    pool = new_character.personal_pool(draft) if personal else new_character.trade_pool(draft)
    return pool, new_character.cap(draft), rows


@dataclass(slots=True)
class Outfit:
    weapons: list[str]
    suggested: tuple[str, ...]
    armours: list[str]
    spells: int


def outfit(see: Lens, draft_id: str) -> Outfit:
    draft = _draft(see, draft_id)
    return Outfit(
        new_character.weapons_for(draft.setting), new_character.suggested_weapons(draft),
        new_character.armours_for(draft.setting), draft.spells if new_character.casts(draft) else 0,
    )  # fmt: skip
