"""The one list of steps. Each takes stored data from one version to the next.

Add a step at the end, and never change one that has been released. `docs/stored-data.md` says how.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import product

import yaml

from app.upgrades.data import Data, Json, rename
from app.upgrades.packs import as_yaml, lay_out

FIRST_VERSION = 1
PACK_VERSION = "data_version"  # the key that says which version a pack was written for


def give_strays_to_the_judge(data: Data) -> None:
    """An undo in Trailhand 0.1 could leave a character with a seat that had been removed."""
    removed = {seat["id"] for seat in data.pieces("Seat") if seat.get("gone")}
    for piece in data.pieces("Character", "Foe", "Draft"):
        if piece.get("seat") in removed:
            piece["seat"] = "judge"


def merge_one_offs_and_tests(data: Data) -> None:
    """`special` and `oddity` become `one_off`, and three tests of a number become comparisons."""
    comparisons: dict[str, Json] = {
        "has_stamina": {"when": "stamina", "at_least": 1},
        "frail": {"when": "stamina", "at_most": 1},
        "five": {"when": "tally", "at_least": 5, "at_most": 5},
    }
    for effect in data.effects() if data.system == "dark-trails" else ():
        if "special" in effect:
            effect.pop("to", None)  # it fell on the bearer, whatever this said
        rename(effect, "special", "one_off")
        rename(effect, "oddity", "one_off")
        effect.update(comparisons.get(effect.get("when", ""), {}))


def twists_to_flags(data: Data) -> None:
    """Each twist becomes an immunity, a modifier, or else a flag of the same name."""
    immunities = {"fireproof": "fire", "poisonproof": "poison", "bladeproof": "slashing"}
    immunities |= {"alert": "surprise", "sure_grip": "disarming"}
    penalties = {"same_power": {"steps": -1}, "jinxed": {"bonus": -1}}
    charms = [it["charm"] for it in data.mappings() if isinstance(it.get("charm"), dict)]
    for holder in [*data.effects(), *charms]:
        for twist in dict.fromkeys(holder.pop("twists", ())):
            if twist in immunities:
                holder.setdefault("immune_to", []).append(immunities[twist])
            elif twist in penalties:
                penalty = {"when": ["same_power"], **penalties[twist]}
                holder.setdefault("modifiers", []).append(penalty)
            else:
                holder.setdefault("flags", []).append(twist)


def offer_points(data: Data) -> None:
    """An offer's fields had Dark Trails' names in every game."""

    def change(entry: Json) -> None:
        for roll in (roll for result in entry["results"] for roll in result.get("rolls", ())):
            if offer := roll.get("offer"):
                rename(offer, "luck", "points")
                rename(offer, "luck_die", "point_die")
                rename(offer, "luck_odds", "points_odds")

    data.change_entries(change)


def pool_rounds(data: Data) -> None:
    """A character's spare rounds move from each gun to one supply for each calibre."""
    in_the_book = {
        "pistol": (
            "colt-navy", "colt-police", "remington-belt", "smith-wesson-pocket",
            "starr-army", "reids-knuckleduster", "colt-derringer",
        ),
        "rifle": ("springfield-musket", "sharps-rifle"),
        "shotgun": ("lefaucheux-shotgun", "roper-shotgun", "winchester-shotgun"),
    }  # fmt: skip

    def calibre(carried: Json) -> str | None:
        if not (own := carried.get("custom")):
            return next((name for name, ids in in_the_book.items() if carried["id"] in ids), None)
        traits = own.get("traits", ())
        if "firearms" not in own["damage"] or "heavy" in traits:
            return None
        return "shotgun" if own.get("spread") else "rifle" if "long" in traits else "pistol"

    for character in data.pieces("Character") if data.system == "dark-trails" else ():
        rounds = character.setdefault("rounds", {})
        for carried in character.get("weapons", ()):
            if carried.get("spare") and (fits := calibre(carried)):
                rounds[fits] = rounds.get(fits, 0) + carried.pop("spare")


def tell_namesakes_apart(data: Data) -> None:
    """Characters with one given name go by their whole names, numbered if those are alike too."""
    folk = sorted(data.pieces("Character"), key=lambda who: (who.get("order", 0), who["id"]))
    names = [who["name"].casefold() for who in folk]
    given, so_far = Counter(name.split()[0] for name in names), Counter[str]()
    for who, name in zip(folk, names, strict=True):
        so_far[name] += 1
        if given[name.split()[0]] > 1:
            who["namesake"] = so_far[name]


def fire_to_a_kind(data: Data) -> None:
    """Fire is one of the kinds of damage."""
    for damage in data.effects("damage"):
        if damage.pop("fire", False):
            damage["kind"] = "fire"


def packs_to_adventures(data: Data) -> None:
    """A pack was stored as its text. Each thing in it becomes a piece, which Prep can change."""
    for shelved in data.pieces("Shelved"):
        pack = yaml.load(as_yaml(shelved["text"]), yaml.CSafeLoader)
        written_for = pack.get(PACK_VERSION, FIRST_VERSION)
        for step in STEPS[written_for - FIRST_VERSION : STEPS.index(packs_to_adventures)]:
            step(Data(data.system, pack=pack))
        data.remove(shelved)
        lay_out(data, shelved, pack)


def side_step_to_a_flag(data: Data) -> None:
    """A flag lends the sin-eater's own side-step, in place of a one-off that rolled it."""
    for effect in data.effects("one_off"):
        if effect["one_off"] == "side_step":
            del effect["one_off"]
            effect.update(gain="enchanted", name="Side-step", rounds="2", flags=["side_steps"])


def composure_by_key(data: Data) -> None:
    """Being composed holds off the disorder with a key, and not the one with a name."""
    for who in data.pieces("Character") if data.system == "dark-trails" else ():
        borne = who.get("conditions", ())
        for calm, held in product(borne, borne):
            named = held.get("name") or held["id"].replace("-", " ").capitalize()
            if calm["id"] == "composed" != held["id"] and calm.get("name") == named:
                calm["holds_off"] = f"{held['id']}.{held.get('serial', 0)}"


def mark_reaction_questions(data: Data) -> None:
    """A question about a reaction to Stress was known by its text."""
    texts = {
        "Do they scream, or faint?",
        "Where do they run to?",
        "What is it that they dread, and are they rooted to the spot?",
        "Whom do they turn on? Click their name to strike for them.",
        "What do they see, and what do they do about it?",
    }
    for asked in data.pieces("JudgeQuestion"):
        if asked.get("text") in texts:
            asked["of_reaction"] = True


def mark_corruptions_medics_and_mounts(data: Data) -> None:
    """Each was known by its name, and now has a flag, a field or an id."""
    if data.system != "dark-trails":
        return
    flags = {"Expecting": "expecting", "Grown horns": "horns", "Teeth turned": "bullet_teeth"}
    medics = {"Midwife", "Dentist", "Doctor", "Medical assistant", "Veterinarian"}
    breeds = ("Camel", "Horse", "Draft horse", "Mule or donkey", "Ox", "Pony")
    qualities = ("crow bait", "aging", "average", "quality", "charger")
    mounts = {
        f"{breed}, {quality}": "-".join(f"{breed.split(' or ')[0]} {quality}".lower().split())
        for breed, quality in product(breeds, qualities)
    }
    kept = [it[role] for it in data.pieces("KeptFoe") for role in ("foe", "hand") if it.get(role)]
    for piece in data.pieces("Character", "Foe", "Fund") + kept:
        if piece.get("occupation") in medics:
            piece["medic"] = True
        for item in (*piece.get("items", ()), *piece.get("wagon", ())):
            if item["name"] in mounts:
                item["id"] = mounts[item["name"]]
        for condition in piece.get("conditions", ()):
            charm, flag = condition.get("charm"), flags.get(condition.get("name"))
            if charm and flag and condition["id"] == "changed":
                charm["flags"] = [*charm.get("flags", ()), flag]


def tie_items_by_id(data: Data) -> None:
    """A carried item had the effects of the newest prepared one of its name, or of its old copy."""

    def key(thing: Json) -> str:
        letters = unicodedata.normalize("NFKD", thing["name"].casefold())
        bare = re.sub("['’‘\u02bb\u02bc\u0300-\u036f]", "", letters).translate(respelt)
        return "-".join(re.findall(r"[a-z0-9]+|[^\W_]", bare))

    spelt = ("ae", "oe", "th", "ng", *"olddhite")
    respelt = dict(zip(map(ord, "æœþŋøłðđħ\u0131ŧə"), spelt, strict=True))
    things = sorted(data.pieces("PreparedItem"), key=lambda it: (it.get("order", 0), it["id"]))
    prepared = {key(it["value"]): it["id"] for it in things}
    hands = [it["hand"] for it in data.pieces("KeptFoe") if it.get("hand")]
    for piece in data.pieces("Character", "Fund") + hands if data.system == "dark-trails" else ():
        # An id that no piece has leaves an item with its copy.
        ids = {key(it): key(it) for it in piece.get("trinkets", ())} | prepared
        for item in (*piece.get("items", ()), *piece.get("wagon", ())):
            if key(item) in ids:
                item["prepared"] = ids[key(item)]


def shells_for_shotguns(data: Data) -> None:
    """A shotgun with a stat block's damage had lost its spread, and so took rifle rounds."""

    def long_guns(weapons: Iterable[Json]) -> list[Json]:
        guns = (it.get("custom") or {} for it in weapons)
        return [it for it in guns if "long" in it.get("traits", ()) and "firearms" in it["damage"]]

    def mended(weapons: Iterable[Json]) -> bool:
        flat = [
            gun
            for gun in long_guns(weapons)
            if gun.get("ranges") in ([15, 30, 60], [5, 10, 15]) and not gun.get("spread")
            if "double_barrel" in gun["traits"] or gun.get("load") == 4
        ]
        for gun in flat:
            gun["spread"] = [gun["damage"]["firearms"]] * 3
        return bool(flat)

    for who in _holders(data):
        weapons, rounds = who.get("weapons", ()), who.get("rounds", {})
        if mended(weapons) and "rifle" in rounds:
            rifles = [it for it in weapons if it["id"] in ("springfield-musket", "sharps-rifle")]
            if not rifles and all(gun.get("spread") for gun in long_guns(weapons)):
                rounds["shotgun"] = rounds.get("shotgun", 0) + rounds.pop("rifle")


def _holders(data: Data) -> list[Json]:
    """Whatever has weapons in Dark Trails: fighters, people who are off the table, the wagon."""
    if data.system != "dark-trails":
        return []
    kept = [it.get(part) for it in data.pieces("KeptFoe") for part in ("foe", "hand")]
    others = [it for kind in ("Character", "Foe", "Rack") for it in data.pieces(kind)]
    return [*filter(None, kept), *others]


STEPS: list[Callable[[Data], None]] = [
    give_strays_to_the_judge,  # to version 2
    merge_one_offs_and_tests,  # 3
    twists_to_flags,  # 4
    offer_points,  # 5
    pool_rounds,  # 6
    tell_namesakes_apart,  # 7
    fire_to_a_kind,  # 8
    packs_to_adventures,  # 9
    side_step_to_a_flag,  # 10
    composure_by_key,  # 11
    mark_reaction_questions,  # 12
    mark_corruptions_medics_and_mounts,  # 13
    tie_items_by_id,  # 14
    shells_for_shotguns,  # 15
]


def current_version() -> int:
    return FIRST_VERSION + len(STEPS)


def _upgraded(data: Data, version: int) -> Data:
    if not FIRST_VERSION <= version <= current_version():
        raise ValueError(f"There is no data version {version}.")
    for step in STEPS[version - FIRST_VERSION :]:
        step(data)
    return data


def upgraded_campaign(system: str, version: int, pieces: Iterable[tuple[str, Json]]) -> Data:
    """Pass each of its log entries through the result's `upgraded_entry`."""
    return _upgraded(Data(system, pieces), version)


def upgraded_pack(system: str, version: int, written: Json) -> Json:
    """One with mistakes that trip a step comes back as it was, for its reader to name them."""
    try:
        (pack,) = _upgraded(Data(system, pack=deepcopy(written)), version).packs
    except (AttributeError, LookupError, TypeError, ValueError):
        return written
    return pack | {PACK_VERSION: current_version()}
