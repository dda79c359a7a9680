"""A player who sits out has no turn, calls, shares or bullets, and one with no phone has all."""

from contextlib import closing
from random import Random

import pytest

from app.rules.common.forecast import Wanted, forecast
from app.rules.dark_trails.forecast import FORECASTER
from tests.brp.party import Party
from tests.driver import Driver
from tests.examples import example
from tests.test_taking_back import miss, start_fight


def volleys(game):
    wolf = game.foe("Wolf", count=6)
    return [game.do("volley", subject=wolf) for _ in range(2)]


def blast(game):
    ground = game.do("add_map").subject
    for who in game.view()["characters"]:
        game.do("move_token", map=ground, subject=who["id"], x=100, y=100)
    game.do("mark_blast", x=100, y=100, radius=30)
    caught = game.view()["maps"][0]["blast"].caught
    return [game.do("dynamite", subjects=caught)]


def stray(game):
    foe, bo = game.foe(), game.character("Bo")
    shot = {"into_melee": True, "attack": [2], "effect": [1]}
    return [game.attack(bo, foe, cards=[f"{rank}H"], **shot) for rank in range(3, 9)]


def loot(game):
    everyone = [who["id"] for who in game.view()["characters"]]
    return [game.do("give_loot", subjects=everyone, loot={"dollars": 9, "items": ["Rope", "Lamp"]})]


def sends(kind, **fields):
    return lambda game: [game.do(kind, **fields)]


def share_out(game):
    game.do("fund", dollars=9)
    return [game.do("share_out")]


def town_on_their_purses(game):
    return [game.do("days_in_town", days=7, lodging="0.10", short="purses")]


BOTH = {
    "a volley": volleys,
    "a share of the fund": share_out,
    "days in town": town_on_their_purses,
    "a week": sends("advance_clock", length=7, unit="days"),
}
DARK_TRAILS = {
    "a call on all": sends("call", test="fort", dc=30, now=True),
    "lowest Luck": sends("call", test="luck", who="lowest_luck", now=True),
    "the front rank": sends("call", test="ref", dc=12, who="front_rank", now=True),
    "Grit": sends("call", test="grit", dc=30, now=True),
    "a typed everyone": sends("line", text="grit 12 all"),
    "XP": sends("award_xp", points=2),
    "the night’s end": sends("end_night", xp=3),
    "loot": loot,
    "a rest": sends("rest"),
    "initiative": sends("start_fight", surprised="posse"),
    "a blast on the map": blast,
    "a stray": stray,
}
BRP = {
    "a call on all": sends("call", test="listen", now=True),
    "Stress": sends("call", test="stress", loss="1/1D6", now=True),
    "an open call": sends("call", test="listen"),
}
WAYS = [
    pytest.param(driver, way, id=f"{driver.__name__}: {name}")
    for driver, own in ((Driver, DARK_TRAILS), (Party, BRP))
    for name, way in (BOTH | own).items()
]


def touched(game, who, way):
    """Whether this changes them, names them in the log, or leaves them owing a roll."""
    before, entries = game[who], way(game)
    results = [result for entry in entries for result in entry.results]
    owing = any(who in getattr(piece, "waiting", ()) for piece in game.table.state.values())
    return game[who] != before or owing or any(who in (r.subject, r.target) for r in results)


@pytest.mark.parametrize(("driver", "way"), WAYS)
@pytest.mark.parametrize("away", [False, True], ids=["in play", "sitting out"])
def test_every_way_to_pick_the_posse_passes_over_the_absent(campaigns, driver, way, away):
    with closing(driver(campaigns, 1)) as game:
        walt = game.join("Walt")
        jo = game.character("Jo", walt, hp=90)
        game.edit(game.character("Ada", game.join("Mara"), hp=90), dollars=5)
        game.edit(jo, dollars=5, hp=80)
        if driver is Driver:
            game.do("add_condition", subject=jo, name="Sore", length=2, unit="days")
        if away:
            game.do("sit_out", seat=walt)
        assert touched(game, jo, way) != away


def test_the_forecast_leaves_them_out(game, ada, foe):
    walt = game.join("Walt")
    game.character("Jo", walt)
    game.do("sit_out", seat=walt)
    *_, last = forecast(FORECASTER, game.table.state, Wanted(fights=4), Random(1))
    assert [who.name for who in last.at_risk] == ["Ada"]


def test_in_mid_fight_their_turn_passes_and_they_can_come_back(either):
    game, walt, mara = either, either.join("Walt"), either.join("Mara")
    jo, _, foe = game.character("Jo", walt), game.character("Ada", mara), game.foe()
    game.do("start_fight", **({"initiative": [20, 10, 1]} if type(game) is Driver else {}))
    game.do("call", test="luck" if type(game) is Driver else "listen")
    assert game.audience().billing().seat == walt

    game.do("sit_out", seat=walt)
    assert game.audience().billing().seat == mara
    assert len(game.audience().order()) == 2
    assert game.audience().call_on(walt) is None
    weapon = game[jo].weapons[0].id
    game.refuses("Jo is sitting out", "attack", by=walt, subject=jo, target=foe, weapon=weapon)
    bite = game[foe].weapons[0].id
    game.refuses("Jo is sitting out", "attack", subject=foe, target=jo, weapon=bite)

    game.do("sit_out", seat=walt, away=False)
    assert len(game.audience().order()) == 3
    game.do("undo")
    assert game[jo].sitting_out


def test_one_dealt_in_after_the_start_rolls_initiative(game, mara, ada, foe):
    game.character("Bo")
    game.do("sit_out", seat=mara)
    game.fight(10, 5)
    entry = game.do("sit_out", seat=mara, away=False, initiative=[17])
    assert [roll.total for roll in entry.rolls] == [17]


def test_sitting_out_gives_up_an_open_offer(game, mara, ada, foe):
    start_fight(game)
    miss(game, ada, foe)
    game.do("sit_out", seat=mara)
    assert game.offers == set()


def test_nobody_bleeds_to_death_at_home(game, mara, hero):
    cy = hero("gunslinger", level=2)
    game.do("hurt", subject=cy, amount=99)
    game.do("sit_out", seat=mara)
    game.do("advance_clock", length=3, unit="days")
    game.do("sit_out", seat=mara, away=False)
    game.do("advance_clock")
    assert game[cy].status == "bleeding"
    game.do("advance_clock", length=3)
    assert game[cy].status == "dead"


def test_characters_follow_the_seat_that_they_are_given_to(either):
    game, walt, mara = either, either.join("Walt"), either.join("Mara")
    game.do("sit_out", seat=walt)
    jo = game.character("Jo", walt)
    assert game.shown(jo)["name"] == "Jo" and game[jo].sitting_out
    game.do("give_character", subject=jo, seat=mara)
    assert not game[jo].sitting_out
    game.refuses("sitting out already", "sit_out", seat=walt)
    game.refuses("Only the judge", "sit_out", by=walt, seat=walt, away=False)


def test_a_removed_players_whole_hand_goes_to_their_heir(either):
    game, walt, mara = either, either.join("Walt"), either.join("Mara")
    hand = [game.character(name, walt) for name in ("Jo", "Bo")]
    game.do("sit_out", seat=walt)
    game.refuses("Choose somebody else", "change_seat", seat=walt, gone=True, heir=walt)
    entry = game.do("change_seat", seat=walt, gone=True, heir=mara)
    assert entry.text == "Walt leaves the table, and Mara takes their hand."
    assert [(game[who].seat, game[who].sitting_out) for who in hand] == [(mara, False)] * 2


def test_the_judge_rolls_for_one_seat_alone(either):
    game, omar = either, either.do("add_seat", name="Omar").subject
    ruth, _ = game.character("Ruth", omar), game.character("Ada", game.join("Mara"))
    game.do("call", test="luck" if type(game) is Driver else "listen")
    assert "Roll for Omar" in game.screen() and "Roll for Mara" not in game.screen()
    entry = game.do("answer", question=game.audience().call_on(omar)[0].id, seat=omar)
    assert {roll.subject for roll in entry.rolls} == {ruth}


def test_a_seat_with_no_phone_has_its_own_deck_and_is_never_timed_out(game, foe):
    omar = game.do("add_seat", name="Omar").subject
    ruth = game.character("Ruth", omar)
    miss(game, ruth, foe)
    assert len(game[f"deck-{omar}"].out) == 1 and not game["deck-judge"].out
    for second in (0, 1000):
        game.wait(game.table.absences.decline_overdue(second))
    assert game.offers == {ruth}


def test_marks_stay_put_and_a_leavers_is_dealt_again(game):
    def marks(*seats):
        return [game.audience().mark(seat).number for seat in seats]

    def forget(play):  # as an older campaign has none stored
        for seat in seats:
            play.find(type(game[seat]), seat).mark = 0
        play.begin("Long ago")

    seats = [game.join(name) for name in ("Mara", "Theo", "June")]
    game.wait(game.table.arrange("join", forget))
    assert marks(*seats) == [1, 2, 3]
    game.do("change_seat", seat=seats[1], gone=True)
    assert marks(seats[0], seats[2], game.join("Walt"), game.join("Priya")) == [1, 3, 2, 4]
    assert game.audience().mark("judge") is None


def test_a_player_who_sits_out_can_still_use_the_fund(either):
    game, walt = either, either.join("Walt")
    fields = example(game, "pay_in", walt, game.character("Jo", walt), None)
    game.do("sit_out", seat=walt)
    assert game.do("pay_in", by=walt, **fields).text == "Jo pays $2.00 into the fund."


def test_a_seat_with_no_phone_can_be_dealt_a_hand_at_once(game):
    entry = game.do("add_seat", name="Omar", deal=True)
    assert [who["seat"] for who in game.view()["characters"]] == [entry.subject] * 4
    assert entry.text.startswith("Omar takes a seat, with no phone. Omar is dealt")
