"""Dark Trails' words for the command bar, and the commands that they come to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from app.rules.adventures.shelf import shelf
from app.rules.bar import line
from app.rules.bar.clause import Clause
from app.rules.bar.parts import Amount
from app.rules.bar.roster import Member
from app.rules.bar.steps import Action, Step, Unclear, make, names, run
from app.rules.bar.tokens import keys
from app.rules.bar.vocabulary import Span, Thing, Value, Vocabulary, by_type, values_of
from app.rules.core.command import Command
from app.rules.core.lens import Lens
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import counted
from app.rules.dark_trails.calc.check_plans import name_of
from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.commands.bar import foes, readers
from app.rules.dark_trails.commands.characters import receiving
from app.rules.dark_trails.commands.characters.boons import GiveChips
from app.rules.dark_trails.commands.characters.gear import AddItem, Give
from app.rules.dark_trails.commands.characters.general_store import GOODS, Buy
from app.rules.dark_trails.commands.characters.levelling import AwardXp
from app.rules.dark_trails.commands.characters.posse import DaysInTown, SitOut
from app.rules.dark_trails.commands.characters.recovery import Rest
from app.rules.dark_trails.commands.combat.fights import EndFight, NextTurn, StartFight
from app.rules.dark_trails.commands.judge.afflictions import AddCondition, RemoveCondition
from app.rules.dark_trails.commands.judge.calls import Call
from app.rules.dark_trails.commands.judge.charts import RollChart
from app.rules.dark_trails.commands.judge.editing import Edit, Values, derived_value
from app.rules.dark_trails.commands.judge.foes import ClearFoes
from app.rules.dark_trails.commands.judge.passing_time import AdvanceClock
from app.rules.dark_trails.commands.judge.wounds import Heal, Hurt, SapAbility
from app.rules.dark_trails.engine import grit, harm
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.catalogue import CATALOGUE
from app.rules.dark_trails.model.facts import Ability, Test
from app.rules.dark_trails.model.in_play.trinkets import note_of
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter
from app.rules.dark_trails.model.pieces.scene import HOUR
from app.rules.people import sides
from app.rules.posse.items import Item
from app.rules.posse.money import dollars

VALUES = {key: value for key, value in values_of(Values).items() if key != "cents"}
VALUES |= {
    key: replace(VALUES[key], signed=True) for key in ("fort", "ref", "will", "initiative", "path")
}
VALUES |= {
    "xp": Value("xp", "XP", awarded=True),
    "grit": Value("grit", "Grit", suffered=True),
    "boons": Value("boons", "Boons", awarded=True, one="Boon"),
    "hexes": Value("hexes", "Hexes", awarded=True, one="Hex"),
}
# Other words for a number, which also name its check if it has one.
ALSO = {
    "strength": "str", "agility": "agi, agl, dex, dexterity", "stamina": "sta, stam, con",
    "personality": "per, pers, cha, charisma", "intelligence": "int, intl, intel",
    "luck": "lck, lk",
    "xp": "exp, experience, xps", "boons": "boon, boon chip/s", "hexes": "hex, hexed, hex chip/s",
    "ac": "armor class, armour class", "initiative": "init", "max_grit": "max grit, maximum grit",
}  # fmt: skip
SAVES = {"fort": "fortitude, frt", "ref": "reflex, reflexes, rfx, refl", "will": "willpower, wil"}
WORDS = (
    ("hit dice", True, "hd, hit dice, hit die"),
    ("chosen", "lowest_luck", "lowest, unluckiest"),
    ("chosen", "front_rank", "front, front rank, front row"),
    ("untrained", True, "untrained"),
    ("test", "agility", "sneak, stealth"),
    ("stealth", True, "sneak, stealth"),
    ("care", "bed", "bed, in bed"),
    ("care", "doctor", "doctor, under a doctor, doctors care"),
    ("behind", True, "behind, in, into, ducks, dives"),
)
# Where two conditions share a name, it means the first.
CONDITION_IDS = {kind.name.lower(): key for key, kind in reversed(CONDITIONS.items())}
GOOD_IDS = {keys(good.name): key for key, good in GOODS.items()}


class DarkTrails(Vocabulary):
    hint = "Try “grit 12 all”, “cole takes 2”, “20 zombies” or “3d6”."
    catalogue, values = CATALOGUE, VALUES
    tests: ClassVar = {test.value: name_of(test) for test in Test}
    saves: ClassVar = ("fort", "ref", "will", "grit", "luck", "stamina")
    orders: ClassVar = {
        "fight": ("Start a fight, and roll initiative.", StartFight),
        "next": ("Pass to the next turn.", NextTurn),
        "end": ("End the fight.", EndFight),
    }
    edit, hurt, heal, calling, clear_foes = Edit, Hurt, Heal, Call, ClearFoes
    roll_chart = RollChart
    company = by_type(*sides.COMMANDS, SitOut, DaysInTown)
    rounds_a_minute = HOUR // 60
    own_readers = readers.READERS
    foe_numbers, foes = staticmethod(foes.numbers_in), staticmethod(foes.bring)

    def words(self) -> Iterator[tuple[str, Any, str]]:
        yield from (*WORDS, *readers.WORDS)
        yield from (("value", VALUES[key], words) for key, words in ALSO.items())
        yield "test", "grit", "fear"
        for test in self.tests:
            yield "test", test, f"{test}, {ALSO.get(test) or SAVES.get(test, test)}"
        for key, kind in reversed(CONDITIONS.items()):
            if key not in ("custom", "step-up", "step-down"):
                yield "condition", kind.name, f"{key}, {kind.name.replace(',', '')}"

    def number(self, play: Play, who: Any, key: str) -> int | None:
        derived = derived_value(play, who, key)
        return getattr(who, key, None) if derived is None else derived

    def shift(self, who: Member, value: Value, points: int, how: frozenset[str]) -> Action:
        key, plainly = value.key, super().shift(who, value, points, how)
        if points > 0 and (award := self.award([who], value, points)):
            return award
        if points > 0 and value.one:
            return make(GiveChips, subject=who.id, chip=key, count=points)
        if points < 0 and key in tuple(Ability) and key != "luck":
            lasting = "permanent" in how
            return make(SapAbility, subject=who.id, ability=key, points=-points, permanent=lasting)

        def shifted(play: Play) -> None:
            sheet = play.find(Fighter, who.id)
            if key == "grit" and points < 0 and isinstance(sheet, Character):
                play.begin(f"{sheet.called} loses {-points} Grit", sheet)
                grit.lose_grit(play, sheet, -points)
                return
            owed = {a: lost - max(0, points) * (a == key) for a, lost in sheet.sapped.items()}
            run(plainly, play)
            sheet.sapped = {ability: lost for ability, lost in owed.items() if lost > 0}
            if key == "luck" and points < 0 and "spend" in how and isinstance(sheet, Character):
                sheet.burned -= points

        return shifted

    def filling(self, who: Member, value: Value) -> Command | None:
        heals = value.key == "hp" and not who.kind
        return make(Heal, subject=who.id, full=True) if heals else None

    def award(self, who: Sequence[Member], value: Value, points: int) -> Command | None:
        ids = [one.id for one in who]
        return make(AwardXp, points=points, subjects=ids) if value.key == "xp" else None

    def wound(self, who: Member, amount: Amount, how: frozenset[str], cause: str | None) -> Command:
        subdual = "subdual" in how
        return make(Hurt, subject=who.id, amount=amount.text, subdual=subdual, cause=cause)

    def kill(self, play: Play, who: Any, cause: str) -> None:
        harm.deal(play, who, Harm(Kind.JUDGE, cause, takes="gone"))

    def things(self, see: Lens) -> Iterable[Thing]:
        yield from super().things(see)
        if see.judge:
            yield from (Thing(it.name, "Prepared") for it in see(shelf).prepared("weapons"))
        for good in GOODS.values():
            if not good.fits:
                yield Thing(good.name, f"In the store · {dollars(good.cents)}")

    def carried(self, see: Lens, who: Member) -> list[str]:
        sheet = see.get(Fighter, who.id)
        items = [item.name for item in sheet.items] if isinstance(sheet, Character) else []
        return items + [carried.kind.name for carried in (sheet.weapons if sheet else ())]

    def is_ammunition(self, name: str) -> bool:
        return receiving.ROUNDS.fullmatch(name) is not None

    def add_item(self, see: Lens, who: Member, name: str, count: int) -> Action:
        if self.is_ammunition(name) and receiving.uncounted(Item(name, count)):
            raise Refusal(f"Say how many, as in “12 {name.lower()}”.")
        prepared = see(shelf).find(name, ["items"])
        note = prepared and note_of(prepared.value)
        return make(AddItem, subject=who.id, name=name, count=count, note=note or None)

    def move_item(self, see: Lens, who: Member, name: str, count: int, to: Member | None) -> Action:
        sheet = see.get(Fighter, who.id)
        weapon = next((c.id for c in (sheet.weapons if sheet else ()) if c.kind.name == name), None)
        what = {"weapon": weapon} if weapon else {"item": name}
        return make(Give, subject=who.id, to=to and to.id, count=count, **what)

    def buy(self, who: Member, name: str, count: int) -> Action | None:
        good = GOOD_IDS.get(keys(name))
        return make(Buy, subject=who.id, item=good, count=count) if good else None

    def afflict(self, see: Lens, who: Member, name: str, span: Span | None) -> Action:
        own = see(shelf).find(name, ["conditions"])
        known = own.key if own and own.piece else CONDITION_IDS.get(name.lower())
        length, unit = span or (None, None)
        what = {"condition": known} if known else {"name": name}
        return make(AddCondition, subject=who.id, length=length, unit=unit, **what)

    def cures(self, see: Lens, who: Member) -> dict[str, Action]:
        sheet = see.get(Fighter, who.id)
        return {
            condition.label: make(RemoveCondition, subject=who.id, condition=condition.key)
            for condition in (sheet.suffers() if sheet else ())
        }

    def call(self, clause: Clause, test: str) -> tuple[dict[str, Any], str]:
        fields: dict[str, Any] = {"who": clause.one("chosen")}
        fields["trained"] = not clause.take("untrained")
        for part, after in zip(clause.parts, [*clause.parts[1:], clause.parts[-1]], strict=True):
            key = "hit_dice" if "hit dice" in after else "dc"
            amount = part.tags.get("amount")
            wanted = key not in fields and (key == "dc" or test == "grit")
            if amount and amount.fixed and not amount.sign and wanted:
                fields[key] = amount.text
                clause.left = [p for p in clause.left if p is not part and "hit dice" not in p]
        dc = f", DC {fields['dc']}" if "dc" in fields else ""
        if dc and test == "luck":  # adventures print one, so it is named and not refused
            dc = f", which is rolled under Luck and not against {fields['dc']}"
        horror = f", against {fields['hit_dice']} Hit Dice" if "hit_dice" in fields else ""
        if sneaking := "stealth" in clause.tags:
            fields["topic"] = "stealth"
        return fields, " to sneak" * sneaking + dc + horror + ", untrained" * (
            not fields["trained"]
        )

    def wait(self, span: Span) -> Command:
        return make(AdvanceClock, length=span[0], unit=span[1])

    def rest(self, clause: Clause, spans: list[Span], who: Sequence[Member]) -> Step:
        if any(0 < part.tags.get("hour", 0) <= 8 * 60 for part in clause.parts):  # "until dawn"
            spans = []
        if spans[1:] or (spans and spans[0][1] != "days"):
            waits = " ".join(f"{length} {unit}" for length, unit in spans)
            raise Unclear("Rest goes by whole nights.", clause.reworded("rest", waits))
        days, care = spans[0][0] if spans else 1, clause.one("care") or "night"
        rest = make(Rest, days=days, care=care, subjects=[one.id for one in who])
        manner = {"night": "of sleep", "bed": "in bed", "doctor": "under a doctor"}[care]
        length = counted(days, "night" if care == "night" else "day")
        says = f"{length} {manner} for {names(who) or 'everyone'}."
        return Step(says, "time", [rest], who, passes_time=True)


class TypedLine(line.TypedLine):
    """A line from the judge's command bar. However much it does, it is one entry and one undo."""

    vocabulary = DarkTrails()
