"""Making Explorers (pp. 36-41), Survivors (pp. 27-30) and everybody else."""

import pytest

from app.rules.brp.calc import new_character
from app.rules.brp.model.book import CONQUERORS, PROFESSIONS, SKILLS, SPELLS, WEAPONS, Setting
from tests.driver import rolls

STATS = ("str", "con", "siz", "int", "pow", "dex", "app")
ROLLED = (12, 13, 14, 15, 16, 17, 18)


def test_the_lists_are_whole():
    assert (len(SPELLS), len(CONQUERORS)) == (23, 5)
    keys = {key: one.key for key, one in PROFESSIONS.items() if one.key}
    assert keys == {
        "minstrel": "app",
        "priest": "pow",
        "thief": "dex",
        "warrior": "str",
        "wizard": "int",
    }
    assert {len(PROFESSIONS[key].skills + PROFESSIONS[key].picks) for key in keys} == {8}
    days = [skill.days for skill in SKILLS.values()]
    assert [days.count(use) for use in ("regular", "useful", "idle")] == [34, 11, 11]
    assert [skill.tombs for skill in SKILLS.values()].count("rare") == 16
    assert all(weapon.skill in SKILLS for weapon in WEAPONS.values())


class Maker:
    def __init__(self, game, seat, setting, faces):
        game.options(setting=setting)
        self.game, self.seat = game, seat
        self.first = game.do("begin_character", by=seat, name="Kessa", creation=faces)
        self.own = {"by": seat, "subject": self.first.subject}

    def do(self, kind, **fields):
        return self.game.do(kind, **self.own, **fields)

    def refuses(self, words, kind, **fields):
        self.game.refuses(words, kind, **self.own, **fields)

    @property
    def draft(self):
        return self.game[self.first.subject]


@pytest.fixture
def explorer(game, mara):
    return Maker(game, mara, "tombs", [3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6])


def dealt(*scores):
    return dict(zip(STATS, scores or ROLLED, strict=True))


def test_an_explorer_from_start_to_finish(game, explorer):
    assert [roll.total for roll in rolls(explorer.first, "creation")] == list(ROLLED)
    explorer.refuses(
        "each of the seven rolls once",
        "set_scores",
        characteristics=dealt(*[18] * 7),
        defining="str",
    )
    explorer.refuses("defining", "set_scores", characteristics=dealt())
    explorer.do("set_scores", characteristics=dealt(17, 18, 14, 15, 16, 12, 13), defining="con")
    explorer.refuses(
        "Bow is not a melee", "choose_profession", profession="warrior", skills="bow sling swim"
    )
    explorer.refuses(
        "Rifle is not", "choose_profession", profession="warrior", skills="axe rifle swim"
    )
    explorer.refuses("none twice", "choose_profession", profession="warrior", skills="axe bow ride")
    explorer.refuses("no soldier", "choose_profession", profession="soldier")
    explorer.do("choose_profession", profession="warrior", skills="axe bow swim", edu=21)
    points = {"axe": 84, "bow": 94, "ride": 94, "dodge": 68}
    explorer.refuses("341 points, and there are 340", "spend_points", points=points | {"kick": 1})
    explorer.refuses("above 99%", "spend_points", points={"axe": 85})
    explorer.refuses("cannot go to Occult", "spend_points", points={"occult": 5})
    explorer.do("spend_points", points=points)
    assert new_character.personal_pool(explorer.draft) == 21 * 20
    explorer.refuses("above 99%", "spend_points", points={"axe": 1})
    explorer.do("spend_points", points={"occult": 50, "dodge": 7})
    explorer.refuses("Nobody starts with", "finish_character", weapons="thread-sword")
    made = explorer.do(
        "finish_character", weapons="battle-axe", armour="chain", helmet=True, trait="Brave"
    )
    shown = game.shown(made.subject)
    assert (shown["max_hp"], shown["ac"], shown["profession"]) == (21 + 14, 9, "Warrior")
    assert {"axe": 99, "dodge": 99, "occult": 55, "brave": 50}.items() <= shown["skills"].items()
    assert "rifle" not in shown["skills"] and game.view()["drafts"] == []


def test_a_warrior_who_chose_the_spear_studies_it_and_holds_it(game, explorer):
    explorer.do("set_scores", characteristics=dealt(), defining="str")
    explorer.do("choose_profession", profession="warrior", skills=["spear", "sling", "listen"])
    for _ in range(2):
        explorer.do("spend_points", spread=True)
    assert not {"sword", "bow"} & set(new_character.ratings(explorer.draft))
    assert set(new_character.suggested_weapons(explorer.draft)) == {"spear", "sling"}
    kessa = explorer.do("finish_character", weapons=["dagger", "spear"]).subject
    assert game[kessa].weapons[0].id == "spear"
    game.do("equip", subject=kessa, defence="parry")
    blow = game.attack(game.foe(), kessa, attack=[10])
    assert "Kessa’s spear parry" in [roll.label for roll in blow.rolls]


@pytest.mark.parametrize(
    ("profession", "defining", "spells"),
    [("wizard", "str", 0), ("wizard", "int", 5), ("priest", "str", 5), ("thief", "int", 0)],
)
def test_spells_need_16_and_their_number_is_rolled_once(
    game, explorer, profession, defining, spells
):
    explorer.do("set_scores", characteristics=dealt(), defining=defining)
    explorer.do("choose_profession", profession=profession, creation=[2, 3])
    explorer.do("step_back")
    explorer.do("choose_profession", profession=profession, creation=[3, 3])
    for _ in range(2):
        explorer.do("spend_points", spread=True)
    explorer.refuses(f"knows {spells} spells", "finish_character", spells=SPELLS[:6])
    assert (
        game[explorer.do("finish_character", spells=SPELLS[:spells]).subject].spells
        == SPELLS[:spells]
    )


@pytest.mark.parametrize(
    ("setting", "profession", "pool"),
    [("classic", "doctor", 340), ("end-of-days", "doctor", 380), ("end-of-days", "custom", 300)],
)
def test_a_survivors_age_points_are_doubled_or_disallowed(game, mara, setting, profession, pool):
    maker = Maker(game, mara, setting, [4] * 19)
    maker.refuses("up to 3 points", "set_scores", characteristics=dealt(16, 8, 14, 14, 12, 12, 12))
    maker.do("set_scores", characteristics=dealt(9, 12, 14, 17, 12, 12, 12))
    maker.do("choose_profession", profession=profession, age=45)
    assert (new_character.trade_pool(maker.draft), new_character.personal_pool(maker.draft)) == (
        pool,
        170,
    )


def test_a_draft_is_its_players_own(game, mara, explorer):
    game.refuses("not yours", "step_back", by=game.join("Theo"), subject=explorer.draft.id)
    explorer.refuses("another step", "finish_character")
    game.refuses("Finish the character", "begin_character", by=mara)


@pytest.mark.parametrize("setting", list(Setting))
def test_the_dice_make_whole_characters(game, mara, setting):
    game.options(setting=setting)
    for profession in new_character.professions(setting):
        who = game[game.do("add_character", profession=profession).subject]
        spent = sum(
            percent - SKILLS[key].base * who.scores.get(SKILLS[key].times, 1)
            for key, percent in who.skills.items()
        )
        best = max(who.scores.values())
        assert spent == (40 * best if setting == "tombs" else 300 + 10 * who.scores["int"])
        assert max(who.skills.values()) <= 99
    for _ in range(4):
        game.do("add_character", by=mara)
    game.refuses("4 characters at most", "add_character", by=mara)
    game.refuses(
        "Only the judge can set characteristics",
        "add_character",
        by=mara,
        characteristics={"str": 18},
    )
