"""Every source of harm, crossed with every immunity and ward. The table is worked from the book."""

from random import Random
from typing import get_args

import pytest

from app.rules.dark_trails.calc.harms import Harm, Kind
from app.rules.dark_trails.engine import harm, protections
from app.rules.dark_trails.model.flags import Immunity
from app.rules.dark_trails.model.pieces.fighters import Fighter
from tests.dark_trails.judge.test_foes import bring
from tests.dark_trails.magic.casting import aim, asked, cast, cast_at, caster, elixirs

# Hit points and Stamina lost when every damage die shows its top face. X is death, and a dot is
# the same as with no protection. `SOURCES` and `WARDS` say what the rows and the columns are.
TABLE = """
        none dragon chitin lesser shield tommy elements extra soft cats friend back holy cut duster hover arm whiskey missile jack worm half
shot       8      0      0      5      0     .        .     4    7    4      4    0    .   .      .     .   .       .       .    .    .    .
spear      6      0      .      .      0     .        .     2    5    3      3    0    .   .      .     .   .       .       .    .    .    .
claw       6      0      3      3      3     .        .     2    5    3      3    0    .   0      .     .   .       .       .    .    .    .
crit      12      0      6      6      6     .        .     8   10    6      6    0    .   0      .     .   .       .       .    .    .    .
splash     6      0      0      3      0     .        .     2    .    .      .    .    .   .      .     .   .       .       .    .    .    .
crush      4      0      .      .      .     .        .     0    3    .      .    3    .   .      .     .   .       .       .    .    .    .
spell      8      .      0      5      0     .        .     4    7    4      4    0    .   .      .     .   .       .       0    0    .    .
dynamite  36      0      .      .      .     .        .    32   30    .      .   24    .   .      .     .   .       .       .    .    .    .
fall      12      .      .      .      .     .        .     8   10    .      .    8    .   .      6     0   0       .       .    .    .    .
plunge    66      .      .      .      .     .        .    62   55    .      .   44    .   .      .     0   0       .       .    .    .    .
fire       6      .      .      .      .     .        0     2    5    .      .    4    .   .      .     .   .      12       .    .    .    3
bomb       6      0      .      .      .     .        0     2    5    .      .    4    .   .      .     .   .      12       .    .    .    3
acid       5      0      .      .      .     .        0     1    4    .      .    3    .   .      .     .   .       .       .    .    .    3
lightning  6      .      .      .      .     .        0     2    5    3      .    4    .   .      .     .   .       .       .    .    .    3
venom      6      .      .      .      .     0        0     2    5    3      .    4    .   .      .     .   .       .       .    .    .    3
curse      6      .      .      .      .     .        .     2    5    3      .    4    .   .      .     .   .       .       .    .    .    .
bleeding   6      .      .      .      .     .        .     2    5    .      .    4    .   .      .     .   .       .       .    .    .    .
drowning   3      .      .      .      .     0        .     .    .    .      .    .    .   .      .     .   .       .       .    .    .    .
grave      6      .      .      .      .     0        .     .    .    .      .    .    .   .      .     .   .       .       .    .    .    .
thirst     3      .      .      .      .     0        .     .    .    .      .    .    .   .      .     .   .       .       .    .    .    .
price      6      .      .      .      .     .        .     2    .    .      .    .    .   .      .     .   .       .       .    .    .    .
judge      6      .      .      .      .     .        .     2    5    .      .    4    .   .      .     .   .       .       .    .    .    .
drain      X      .      .      .      .     .        .     .    .    .      .    .    .   .      .     .   .       .       .    .    9    .
death      X      .      .      .      .     .        .     .    .    .      .    .    .   .      .     .   .       .       .    .    0    .
"""  # noqa: E501
COLUMNS, *ROWS = (line.split() for line in TABLE.strip().splitlines())
FULL = 200

ABILITIES = {
    "lightning": [{"damage": "d6", "kind": "lightning"}],
    "venom": [{"damage": "d6", "kind": "poison"}],
    "curse": [{"damage": "d6"}],
    "bleeding": [{"gain": "bleeding", "bleed": "d6"}],
    "drain": [{"lose": "stamina", "points": 30, "fatal": True}],
    "death": [{"fall": "gone"}],
}


class TopFaces(Random):
    """Damage is the most it can be, a save fails, and anything left to percentile dice happens."""

    def choice(self, among):
        if isinstance(among, range) and among[0] == 1:
            return {20: 2, 100: 1}.get(len(among), len(among))
        return super().choice(among)


def creature(game, **fields):
    return game.do("add_creatures", creatures=[{"name": "Thing", **fields}], to="table").subject


class Perils:
    """One method for each row."""

    def __init__(self, game, victim):
        self.game, self.victim = game, victim
        self.gunner = game.character("Bo", weapons=["colt-navy", "roper-shotgun"])
        self.occultist = caster(game, "lead-spitter", name="Di")
        self.brewer = caster(game, "bomb", "acid", name="Ed")
        self.hag, self.bystander = bring(game, "minerva"), game.foe()
        self.beast = creature(
            game,
            hp=FULL,
            attacks=[
                {"name": "Claw", "damage": "d6"},
                {"name": "Spear", "damage": "d6", "ranged": True},
            ],
            specials=[{"name": name, "effects": effects} for name, effects in ABILITIES.items()],
        )

    def hazard(self, kind, **fields):
        self.game.do(kind, subjects=[self.victim], **fields)

    def ability(self, name):
        self.game.do("use_special", subject=self.beast, special=name, targets=[self.victim])

    def throw(self, recipe):
        self.game.do("mix", subject=self.brewer, recipe=recipe, cards=["2S"])
        flask = {"subject": self.brewer, "elixir": elixirs(self.game)[0].id}
        self.game.do("use_elixir", **flask, targets=[self.victim], attack=[19])

    def shot(self):
        self.game.attack(self.gunner, self.victim, "colt-navy", cards=["5H"], attack=[19])

    def spear(self):
        self.game.attack(self.beast, self.victim, "spear", attack=[19])

    def claw(self):
        self.game.attack(self.beast, self.victim, "claw", attack=[19])

    def crit(self):  # slashing 4 adds 1d6
        self.game.attack(self.beast, self.victim, "claw", attack=[20], crit=[4])

    def splash(self):
        shot = {"cards": ["5H"], "attack": [19], "range": "short"}
        self.game.attack(self.gunner, self.bystander, "roper-shotgun", **shot)
        aim(self.game, self.victim)

    def crush(self):
        self.game.do("grapple", subject=self.beast, target=self.victim, check=[20, 1])
        self.game.do("grapple", subject=self.beast, target=self.victim)

    def spell(self):
        cast(self.game, self.occultist, "lead-spitter", 12)
        aim(self.game, self.victim, attack=[19])

    def dynamite(self):
        self.hazard("dynamite", cover=False)

    def fall(self):
        self.hazard("fall", feet=20)

    def plunge(self):
        self.hazard("fall", feet=110)

    def fire(self):
        self.hazard("set_fire")

    def bomb(self):
        self.throw("bomb")

    def acid(self):
        self.throw("acid")
        self.game.do("advance_clock")

    def bleeding(self):
        self.ability("bleeding")
        self.game.do("advance_clock")

    def drowning(self):
        self.game.do("add_condition", subject=self.victim, condition="drowning")
        self.game.do("advance_clock")

    def grave(self):
        self.game.do("use_special", subject=self.hag, special="Watery grave", targets=[self.victim])

    def thirst(self):
        self.hazard("expose", to="heat")
        self.game.do("advance_clock", length=1, unit="days")

    def price(self):  # only a caster's side pays one, so it is dealt by hand
        def pay(play):
            play.begin("A price")
            harm.deal(play, play.find(Fighter, self.victim), Harm(Kind.PRICE, "A price", 6))

        self.game.wait(self.game.table.arrange("price", pay))

    def judge(self):
        self.game.do("hurt", subject=self.victim, amount="d6")

    def suffer(self, row):
        """What the victim loses. The table is then put back as it was."""
        table, before = self.game.table, dict(self.game.table.state)
        getattr(self, row)() if hasattr(self, row) else self.ability(row)
        who = self.game[self.victim]

        def put_back(play):
            play.begin("As it was")
            for key in before.keys() | table.state.keys():
                if before.get(key) is not table.state.get(key):
                    play.put(key, before.get(key))

        self.game.wait(table.arrange("put back", put_back))
        return str(FULL - who.hp + who.sapped.get("stamina", 0)) if who.alive else "X"


SOURCES = {
    Kind.BLOW: ("shot", "spear", "claw", "spell"),
    Kind.AFTERMATH: ("crit",),
    Kind.IMPACT: ("splash", "crush"),
    Kind.BLAST: ("dynamite",),
    Kind.FALL: ("fall", "plunge"),
    Kind.FIRE: ("fire", "bomb"),
    Kind.LIGHTNING: ("lightning",),
    Kind.ACID: ("acid",),
    Kind.POISON: ("venom",),
    Kind.SUFFOCATION: ("drowning", "grave"),
    Kind.EXPOSURE: ("thirst",),
    Kind.BLEEDING: ("bleeding",),
    Kind.EFFECT: ("curse", "drain", "death"),
    Kind.PRICE: ("price",),
    Kind.JUDGE: ("judge",),
}


def foe(key):
    return lambda game: bring(game, key, count=1)


def warded(power, total, **dice):
    def make(game):
        who = caster(game, power)
        cast_at(game, who, power, total, **dice)
        for question in asked(game):  # nobody shares it
            game.do("answer", question=question.id)
        return who

    return make


def enchanted(**charm):
    """For a ward that comes of a misfire or a mercurial row, or that would spoil the attacks."""

    def make(game):
        who, gain = game.character(), {"gain": "enchanted", "name": "Ward", **charm}
        giver = creature(game, specials=[{"name": "Ward", "effects": [gain]}])
        game.do("use_special", subject=giver, special="Ward", targets=[who])
        return who

    return make


def shielded(game):
    bring(game, "cultist")
    return bring(game, "halpern")


def elemental(game):
    who = warded("fortitude", 26)(game)
    game.do("hurt", subject=who, amount=16)  # the temporary hit points
    return who


def three_armed(game):
    who = caster(game, "servo-arm")
    game.edit(who, ref=14)
    return who


HIDE = {"name": "Hide", "resists": ["fire", "lightning", "acid", "poison"]}
# Each column: how to come by it, and the protection that must be seen at work.
WARDS = {
    "none": (lambda game: game.character(), None),
    "dragon": (foe("shenlong"), "armor"),  # p. 179
    "chitin": (foe("halpern"), "armor"),  # p. 151
    "lesser": (foe("rawlings"), "armor"),  # p. 152
    "shield": (shielded, "bullet_shield"),  # p. 152
    "tommy": (lambda game: game.character(**{"class": "tommyknocker"}), "immunity"),  # p. 55
    "elements": (elemental, "immunity"),  # p. 100
    "extra": (warded("fortitude", 12), "temporary_hit_points"),  # 4 of them
    "soft": (warded("nine-lives", 12), None),  # −1d, p. 109
    "cats": (warded("nine-lives", 18), "cats"),
    "friend": (enchanted(flags=["passes_on"]), "pass_to_a_friend"),
    "back": (warded("divine-shield", 32), "rebound"),  # and −2d, p. 99
    "holy": (warded("divine-shield", 12, effect=[8, 2]), "holy_fire"),
    "cut": (enchanted(immune_to=["slashing"]), "weapon_immunity"),  # mercurial 35
    "duster": (warded("bulletproof-duster", 14), "broken_fall"),  # p. 116
    "hover": (enchanted(flags=["stops_falls"]), "broken_fall"),  # mercurial 22
    "arm": (three_armed, "broken_fall"),  # p. 118
    "whiskey": (enchanted(flags=["flammable"]), "flammable"),  # mercurial 62, and p. 72
    "missile": (enchanted(immune_to=["magic missiles"]), None),  # Duster 30+
    "jack": (foe("jackalope"), None),  # p. 82
    "worm": (
        lambda game: creature(game, specials=[{"name": "Cannot die", "immune_to": ["death"]}]),
        "cannot_die",
    ),
    "half": (lambda game: creature(game, specials=[HIDE]), "resistance"),
}
IMMUNITIES = {
    "fire": "elements", "lightning": "elements", "acid": "elements", "poison": "tommy",
    "suffocation": "tommy", "slashing": "cut", "magic missiles": "missile", "spells": "jack",
    "death": "worm",
}  # fmt: skip
NOT_HARM = {"surprise", "disarming"}


def test_the_table_leaves_out_no_kind_of_harm_and_no_protection():
    assert set(SOURCES) == set(Kind)
    assert sorted(row for rows in SOURCES.values() for row in rows) == sorted(r[0] for r in ROWS)
    assert list(WARDS) == COLUMNS
    listed = {protect.__name__ for protect, _ in protections.PROTECTIONS}
    assert {name for _, name in WARDS.values() if name} == listed
    assert IMMUNITIES.keys() | NOT_HARM == set(get_args(Immunity))
    assert set(IMMUNITIES.values()) <= set(WARDS)


@pytest.mark.parametrize("column", COLUMNS)
def test_what_each_source_of_harm_takes(game, monkeypatch, column):
    make, protection = WARDS[column]
    game.table.random = TopFaces(1)
    victim = make(game)
    game.edit(victim, max_hp=FULL, hp=FULL)
    perils, at_work, kinds = Perils(game, victim), set(), set()

    def watched(protect):
        def watch(play, who, hurt):
            before = hurt.points, len(play.results[-1].notes)
            protect(play, who, hurt)
            kinds.add(hurt.kind)
            if before != (hurt.points, len(play.results[-1].notes)):
                at_work.add(protect.__name__)

        return watch

    watching = [(watched(protect), harms) for protect, harms in protections.PROTECTIONS]
    monkeypatch.setattr(protections, "PROTECTIONS", watching)
    expected = {row: cells[COLUMNS.index(column)].replace(".", cells[0]) for row, *cells in ROWS}
    assert {row: perils.suffer(row) for row in expected} == expected
    assert protection is None or protection in at_work
    if column == "extra":  # which lets some of everything through
        assert kinds == set(Kind)
