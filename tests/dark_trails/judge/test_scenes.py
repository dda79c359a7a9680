"""Scenes, clocks, charts, and Death Crawls West (pp. 150-185)."""

import html
from collections import Counter
from random import Random

import pytest

from app.rules.common.forecast import Wanted
from app.rules.dark_trails.commands.judge import own_content
from app.rules.dark_trails.forecast import fight
from app.rules.dark_trails.model import packs
from app.rules.dark_trails.model.catalogue import built_in
from app.rules.dark_trails.model.library import Library
from app.rules.dark_trails.model.pieces.fighters import Foe
from app.rules.dark_trails.model.trackers import Clock
from tests.driver import rolls, terms

BOOK = Library(())
ADVENTURE = {"journey": "death-crawls-west"}


def all_of(game, kind):
    return [piece for piece in game.table.state.values() if isinstance(piece, kind)]


def beat(game, name, **more):
    scene = BOOK.scenes[game["chronicle"].showing]
    number = next(n for n, one in enumerate(scene.beats) if one.name.startswith(name))
    return game.do("play_beat", beat=number, **more)


def answer(game, **more):
    return game.do("answer", question=game.view()["questions"][-1]["id"], **more)


def all_seen_by(game, seat):
    shown = [game.screen(seat), game.screen(seat, tab="folk"), repr(game.view(seat))]
    return html.unescape(" ".join([*shown, *map(repr, game.log(seat))]))


def test_the_built_in_packs_are_sound():
    for pack in built_in():
        assert packs.faults(pack) + own_content.loose_ends(pack, BOOK) == []


def test_there_are_27_encounters_and_8_are_for_conventions():
    groups = Counter(scene.group for scene in BOOK.scenes.values())
    del groups["Setting out"]
    assert groups == {"Camp": 6, "Trail": 6, "Monsters": 6, "Set places": 8, "Finale": 1}
    draws = BOOK.journeys["death-crawls-west"].draws.values()
    starred = [
        [n for n, key in enumerate(keys, 1) if BOOK.scenes[key].convention] for keys in draws
    ]
    assert starred == [[1, 3], [1, 5, 6], [1, 5, 6]]
    assert {len(BOOK.charts[key].rows) for key in ("rumours", "trail-days", "trail-nights")} == {20}


@pytest.mark.parametrize("key", BOOK.scenes)
def test_every_beat_of_every_scene_plays_and_keeps_its_secrets(game, mara, key):
    scene = BOOK.scenes[key]
    assert scene.page and scene.cue
    game.character("Ada", mara, hp=900, stamina=18, luck=18)
    game.do("play_scene", scene=key)
    for number, one in enumerate(scene.beats):
        if not one.opens:
            hero = game.character(f"Hero{number}", mara, hp=900)
            before = dict(game.table.state)
            game.do("play_beat", beat=number, subjects=[hero])
            if one.call:
                assert answer(game, by=mara).rolls
            assert {i for i, now in game.table.state.items() if before.get(i) != now} or one.fight
    assert scene.cue in html.unescape(game.screen(drawer="page"))
    seen = all_seen_by(game, mara)
    assert not any(
        secret in seen for secret in (scene.cue, scene.text[:40], f"Scene: {scene.name}")
    )


def test_preparing_leaves_no_trace_for_players(game, mara, ada):
    before, log = game.screen(mara), game.log(mara)
    game.do("begin_journey", **ADVENTURE)
    game.do("play_scene", scene="adobe-home")
    game.do("keep_scene", name="Betrayal", notes="Doc did it")
    game.do("add_beat", scene="betrayal", foes={"foe": "halpern"})
    game.do("roll_chart", chart="trail-days", hidden=True)
    game.do("add_clock", name="Doom", size=3, hidden=True)
    assert game.log(mara) == log
    seen = all_seen_by(game, mara)
    assert not any(word in seen for word in ("Lazarro", "Betrayal", "Doom", "Halpern", "Crawls"))
    assert game.screen(mara) == before
    for drawer in ("scenes", "trail", "bestiary", "charts", "hand-out"):
        assert game.screen(mara, drawer=drawer) == game.screen(mara)
    game.refuses("Only the judge", "play_beat", by=mara, beat=1)


def test_one_click_sets_out_the_jackals(game):
    game.do("play_scene", scene="wagon-cannon")
    assert [foe.hp for foe in all_of(game, Foe)] == [14, 8, 3, 2, 7, 8]
    assert [foe.weapons[0].id for foe in all_of(game, Foe)[:2]] == ["starr-army", "colt-police"]
    fight = beat(game, "Roll initiative", initiative=[20, 1])
    assert fight.text == "The fight is on. Round 1: Jackson Doyle to act."


def test_money_is_split_to_the_cent_and_things_need_a_taker(game, mara, ada):
    folk = [ada, *(game.character(name, mara) for name in ("Bo", "Cy"))]
    before = [game[who].cents for who in folk]
    game.do("play_scene", scene="brush-spiders")
    game.refuses("Tick who", "play_beat", beat=3)
    beat(game, "The cocoons", subjects=folk)
    beat(game, "2 XP")
    assert [game[w].cents - had for w, had in zip(folk, before, strict=True)] == [434, 433, 433]
    assert (game[ada].weapons[-1].id, game[folk[1]].items[-1].name) == (
        "pocket-knife",
        "Gold ring ($25)",
    )
    assert [game[who].xp for who in folk] == [2, 2, 2]


def test_a_rumour_reaches_its_owner_alone(game, mara, ada):
    theo = game.join("Theo")
    unlucky = game.character("Bo", theo)
    game.do("play_scene", scene="fort-fallow")
    beat(game, "Rumours")
    answer(game, by=theo, check=[11])
    game.do("answer", question=game.view()["questions"][0]["id"], check=[10], free=[19])
    assert "Dusty Roberts" in game.screen(mara)
    assert "Dusty Roberts" not in all_seen_by(game, theo)
    game.do("take_note", by=theo)
    assert "Dusty Roberts" in game.screen(mara)
    game.do("take_note", by=mara)
    assert "Dusty Roberts" not in game.screen(mara)
    assert ("Dusty Roberts" in game[ada].notes, game[unlucky].notes) == (True, "")


def test_each_week_draws_three_encounters_and_only_the_worm_comes_twice(game):
    game.do("begin_journey", **ADVENTURE, effect=[2, 7, 1, 1, 6, 3])
    game.do("draw_week", effect=[2, 4, 1, 1, 1, 5, 2, 6, 7])
    assert [(drawn.day, drawn.scene) for drawn in game["calendar"].drawn] == [
        (7, "immolation"), (1, "alien-meteor-shower"), (3, "worm-attack"),
        (8, "lookee-here"), (9, "skywagon"), (14, "worm-attack"),
    ]  # fmt: skip
    game.do("draw_week")
    game.refuses("Every week", "draw_week")
    game.do("rest", days=6)
    assert "day 7" in game.screen(drawer="trail")


def test_a_convention_draws_from_the_short_list_while_it_lasts(game):
    game.do("begin_journey", **ADVENTURE, convention=True)
    game.do("draw_week")
    game.do("draw_week")
    picks = [BOOK.scenes[drawn.scene].convention for drawn in game["calendar"].drawn]
    assert picks == [True] * 6 + [False, True, True]


def test_the_worm_on_the_trail_leaves_after_six_rounds(game, ada):
    game.do("play_scene", scene="worm-attack")
    [worm] = all_of(game, Foe)
    game.do("advance_clock", length=5)
    assert game.shown(worm.id)["ac"] == 12
    game.do("advance_clock")
    assert (all_of(game, Foe), all_of(game, Clock), game[ada].alive) == ([], [], True)


def test_or_after_100_damage(game, ada):
    game.do("play_scene", scene="worm-attack")
    [worm] = all_of(game, Foe)
    game.fight(20, 1)
    game.do("hurt", subject=worm.id, amount=99)
    assert "99 of 100" in game.screen()
    game.do("hurt", subject=worm.id, amount=1)
    game.do("next_turn")
    game.do("next_turn")
    assert all_of(game, Foe) == []


def test_each_meeting_with_the_worm_eases_the_next_grit_check(game, ada):
    bonuses = []
    for key in ("worm-attack", "worm-attack", "return-of-snake-mouth"):
        game.do("play_scene", scene=key)
        beat(game, "Grit DC 15")
        [roll] = rolls(answer(game, check=[16]), "check")
        bonuses.append((roll.against, terms(roll).get("Seen it before")))
    assert bonuses == [(15, None), (15, 1), (15, 2)]
    assert "Tuupe Kwasinabo Attack" in {where for _, where in game["chronicle"].exposed}


def test_the_ritual_stops_when_halpern_dies(game):
    game.do("play_scene", scene="return-of-snake-mouth")
    game.do("advance_clock", length=3)
    game.do("hurt", subject=all_of(game, Foe)[1].id, amount=16)
    game.do("advance_clock", length=10)
    assert [clock.reading() for clock in all_of(game, Clock)] == ["3 of 10"]


def test_wasting_saps_each_day_until_a_save_gives_it_all_back(game, ada):
    game.do("play_scene", scene="bad-medicine")
    beat(game, "Lowest Luck")
    answer(game, check=[11], effect=[3])
    game.do("advance_clock", unit="days", check=[11], effect=[2])
    assert game[ada].stamina == 5
    game.do("advance_clock", unit="days", check=[14])
    assert (game[ada].stamina, game.conditions(ada)) == (10, set())


def test_a_scene_of_ones_own_is_built_played_and_kept(game, ada):
    game.do("keep_scene", name="Ford", notes="Deep in the middle")
    mine = {"scene": "ford"}
    game.do("add_beat", **mine, opens=True, foes={"foe": "broken-wolf", "count": "2"}, fight="even")
    game.do("add_beat", **mine, call={"test": "ref", "dc": "12"})
    game.do("add_beat", **mine, loot={"dollars": "2.50", "items": "Map, Key"})
    game.refuses("no foe “yeti”", "add_beat", **mine, foes={"foe": "yeti"})
    game.refuses("do nothing", "add_beat", **mine)
    game.refuses("needs a dc", "add_beat", **mine, call={"test": "grit"})
    game.refuses("already have", "keep_scene", name="Ford")
    game.refuses("of your own", "add_beat", scene="skywagon", xp=1)
    game.reopen()
    game.do("play_scene", **mine)
    assert (len(all_of(game, Foe)), game["scene"].fighting) == (2, True)
    for words in ("2 Broken wolves and Initiative", "Reflex save, DC 12", "$2.50, Map and Key"):
        assert words in game.screen()


def test_a_typed_clock_runs_with_the_rounds(game, mara):
    game.do("line", text="Ritual: 10 rounds")
    game.do("advance_clock", length=9)
    assert "9 of 10" in game.screen(mara)
    assert "Ritual: 10 of 10" in [r.title for r in game.do("advance_clock", length=5).results]


def test_a_tally_moves_by_hand_and_stops_at_nothing(game):
    game.do("add_clock", name="Water")
    [water] = all_of(game, Clock)
    game.do("advance_clock", unit="days")
    game.do("move_clock", clock=water.id, steps=7)
    assert game[water.id].count == 7
    game.do("move_clock", clock=water.id, steps=-9)
    assert game[water.id].count == 0


@pytest.mark.parametrize("key", BOOK.charts)
def test_every_row_of_every_chart_can_befall_somebody(game, mara, foe, key):
    for row in BOOK.charts[key].rows:
        total = row.roll.low or row.roll.high
        if row.effects or row is BOOK.charts[key].rows[0]:
            who = game.character("Ada", mara)
            entry = game.do("roll_chart", chart=key, dice="0", bonus=total, subject=who)
            assert entry.charts[0].text == row.text


def test_charts_are_searched_by_their_rows(game):
    found = game.screen(drawer="charts", q="dusty gold")
    assert "Rumours at Fort Fallow" in found and "Madness" not in found


def test_a_forecast_stages_a_scene_by_its_name(game, ada, foe):
    fought = fight(game.table.state, Wanted(scene="the river crossing"), Random(1))
    assert fought.against == "Minerva Worley and 20 River zombies"


def clocks(game):
    return [(clock.name, clock.count) for clock in all_of(game, Clock)]


@pytest.mark.parametrize(
    ("kind", "fields"), [("close_scene", {}), ("play_scene", {"scene": "wagon-cannon"})]
)
def test_a_scenes_clock_starts_afresh_and_goes_with_the_scene(game, kind, fields):
    game.do("add_clock", name="Water", size="12")
    for _ in range(2):
        game.do("play_scene", scene="locust-plague")
        game.do("advance_clock", length=3)
        beat(game, "The swarm")
    assert clocks(game) == [("Water", 0), ("Locusts", 0)]
    game.do(kind, **fields)
    assert clocks(game) == [("Water", 0)]


def test_a_clock_outlasts_its_scene_in_a_fight_or_if_it_counts_days(game, ada):
    game.do("play_scene", scene="deliver-us-from-evil")
    beat(game, "She is healed")
    game.do("play_scene", scene="hasenfeffer")
    game.fight(15, 5)
    game.do("close_scene")
    assert [name for name, _ in clocks(game)] == ["Dorothy", "They scatter"]


def test_a_foes_clock_is_cleared_with_it(game):
    game.do("play_scene", scene="return-of-snake-mouth")
    game.do("close_scene")
    assert clocks(game) == [("The ritual", 0)]
    game.do("clear_foes", all=True)
    assert clocks(game) == []


def test_the_finale_is_listed_after_the_last_weeks_draws(game):
    """It is met on reaching the valley, at the end of the trail (p. 181)."""
    game.do("begin_journey", **ADVENTURE)
    game.do("draw_week"), game.do("draw_week")
    rows = game.audience().calendar().weeks[-1]
    assert (len(rows), rows[-1]) == (6, (None, "return-of-snake-mouth"))


def test_undoing_a_scene_or_a_beat_tells_players_no_name_that_they_had_not_seen(game, mara, ada):
    lurker = {"foe": next(iter(BOOK.foes)), "hidden": True}
    game.do("keep_scene", name="Ambuscade")
    game.do("add_beat", scene="ambuscade", name="Opener", xp=1, opens=True)
    game.do("add_beat", scene="ambuscade", foes=[lurker], xp=1)
    game.do("play_scene", scene="ambuscade")
    game.do("play_beat", beat=1)
    [foe] = all_of(game, Foe)
    assert foe.kind[:4] in game.do("undo").text
    assert game.do("undo").text == "The judge undoes the scene “Ambuscade”."
    assert [entry.type for entry in game.log(mara)[-2:]] == ["undo", "undo"]
    seen = all_seen_by(game, mara)
    assert "Ambuscade" not in seen
    assert foe.kind[:4] not in seen
