"""The Occulis and the Rh'knaus (pp. 44-52)."""

import pytest

from app.rules.brp.model.book import EYES
from tests.driver import notes, rolls


@pytest.mark.parametrize(
    ("creature", "printed"),
    [("occulis", {"max_hp": 14, "major_wound": 7, "ac": 6, "damage_bonus": "", "power": 23}),
     ("rhknaus", {"max_hp": 10, "major_wound": 4, "ac": 2, "damage_bonus": "-d4", "power": 17})],
)  # fmt: skip
def test_the_stock_specimens(game, creature, printed):
    assert printed.items() <= game.shown(game.creature(creature)).items()


def test_rolled_ones_use_the_printed_dice(game):
    least = game.shown(game.creature("occulis", rolled=True, creation=[1] * 21))
    assert (list(least["characteristics"].values()), len(least["eyes"])) == (
        [3, 3, 9, 9, 9, 3, 2],
        3,
    )
    most = game.shown(game.creature("occulis", rolled=True, creation=[6] * 18 + [3, 4, 4]))
    assert (len(set(most["eyes"])), most["max_hp"], most["damage_bonus"]) == (9, 21, "")
    spider = game.shown(game.creature("rhknaus", rolled=True, silk=True, creation=[3] * 17))
    assert list(spider["characteristics"].values()) == [6, 9, 10, 12, 15, 12, 4]
    assert (spider["major_wound"], spider["ac"]) == (5, 6)


@pytest.fixture
def occulis(game):
    eye = game.creature("occulis")
    assert len(set(game[eye].eyes)) == 6
    game.edit(eye, eyes=[key for key, power in EYES.items() if not power.greater])
    return eye


def ray(game, occulis, target, power, check=(90,), **more):
    fields = {"subject": occulis, "target": target, "power": power}
    return game.do("eye_ray", attack=[80], check=list(check), **fields, **more)


@pytest.mark.parametrize(("power", "lost"), [("blast", 3), ("wound", 5)])
def test_blast_and_wound(game, ada, occulis, power, lost):
    game.do("equip", subject=ada, armour="hard-leather")
    entry = ray(game, occulis, ada, power, damage=[1, 2, 2])
    assert (entry.rolls[0].against, game[ada].hp) == (80, 12 - lost)


def test_diminish_takes_9_until_it_is_dispelled(game, ada, occulis):
    ray(game, occulis, ada, "diminish", characteristic="dex")
    assert game.chance(ada, "dex") == 25
    ray(game, occulis, game.character("Bo"), "dispel")
    assert game.chance(ada, "dex") == 70


def test_control_is_resisted_and_lasts_15_minutes(game, occulis):
    sage = game.character(pow=18)
    assert rolls(ray(game, occulis, sage, "control", check=[90, 25]), "check")[1].against == 25
    assert game.troubles(sage) == []
    ray(game, occulis, sage, "control", check=[90, 26])
    ray(game, occulis, sage, "control", check=[90, 26])
    game.wait_out(74)
    assert game.troubles(sage) == ["Controlled"]
    assert [asked.title for asked in game.audience().for_the_judge()] == ["Ada: Controlled"]
    game.wait_out(1)
    assert game.troubles(sage) == game.audience().for_the_judge() == []


@pytest.mark.parametrize(("size", "troubles"), [(27, ["Lifted", "Changed"]), (28, [])])
def test_lift_and_change_manage_siz_27(game, occulis, size, troubles):
    giant = game.character(siz=size)
    for power in ("lift", "change"):
        ray(game, occulis, giant, power)
    assert game.troubles(giant) == troubles


def test_changed_it_keeps_only_the_greater_eye(game, ada, occulis):
    ray(game, occulis, occulis, "change")
    game.refuses("only its greater eye", "eye_ray", subject=occulis, target=ada, power="blast")
    assert game.do("eye_ray", subject=occulis, power="vision", check=[80]).outcome == "success"


def test_three_rays_make_its_turn(game, occulis):
    slow = game.character("Slow", dex=5)
    game.do("start_fight")
    for _ in range(3):
        assert game.up == "Occulis"
        ray(game, occulis, slow, "illusion")
    assert game.up == "Slow"
    assert "already acted" in notes(ray(game, occulis, slow, "speak-to-mind"))


def test_its_body_has_no_armour(game, ada, occulis):
    game.attack(ada, occulis, attack=[50], check=[90], damage=[6])
    entry = game.attack(ada, occulis, weak_spot=True, attack=[30], check=[90], damage=[3])
    assert (entry.rolls[0].against, game[occulis].hp) == (30, 14 - 1 - 4)


@pytest.fixture
def spider(game):
    return game.creature("rhknaus")


@pytest.mark.parametrize("weapon", ["thread-dagger", "thread-sword", "thread-dart"])
def test_silk_halves_armour_adds_no_bonus_and_breaks_on_91_even_as_it_hits(game, weapon):
    foe, hero = game.foe(ac=3), game.character(str=18, weapons=[weapon], skills={weapon: 95})
    game.attack(hero, foe, attack=[90], damage=[3])
    game.attack(hero, foe, attack=[91], damage=[3])
    assert game[foe].hp == 50 - 2 * (3 + (weapon == "thread-sword") - 2)
    game.refuses("is broken", "attack", subject=hero, target=foe, weapon=weapon)


def test_a_thread_blades_special_bleeds_until_first_aid(game, ada, spider):
    game.attack(spider, ada, attack=[9], check=[90], damage=[2])
    game.wait_out(3)
    assert game[ada].hp == 12 - 2 - 3
    game.do("first_aid", subject=ada, target=ada, check=[20], effect=[1])
    game.wait_out(3)
    assert game[ada].hp == 8


def test_exposure_burns_power_and_then_flesh(game, mara, spider):
    game.wait_out(2, "hours")
    game.edit(spider, shielded=False)
    entry = game.wait_out(6, "hours", check=[85, 69, 52, 35, 11, 10], effect=[6, 6, 6, 4])
    assert [roll.against for roll in rolls(entry, "check")] == [85, 68, 51, 34, 10, 10]
    assert (game[spider].power, game[spider].hp, game[spider].status) == (0, 6, "unconscious")
    assert game.log(mara)[-1].rolls == []
    game.edit(spider, shielded=True)
    game.wait_out(1, "days")
    assert game[spider].power == 17
    game.refuses("Magic cannot heal", "heal", subject=spider, amount=2, magic=True)


def test_a_year_unshielded_is_one_line(game, spider):
    game.edit(spider, shielded=False)
    entry = game.wait_out(365, "days", check=[99] * 12, effect=[1] * 12)
    assert [result.stamp for result in entry.results] == ["", "Slain"] and not entry.rolls


def test_transformation_wears_the_victim_down(game, ada, spider):
    tries = [game.do("transform", subject=spider, target=ada, check=[face]) for face in (25, 21)]
    assert [entry.rolls[0].against for entry in tries] == [25, 20]
    view = game.view()
    assert (game[ada].status, view["time"]) == ("transformed", "Day 2, 0:00")
    assert [foe["name"] for foe in view["foes"]] == ["Rh’knaus", "What was Ada"]
