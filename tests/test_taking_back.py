"""Undo, second thoughts and offers, in every game: what they restore, refuse and tell."""

import html
import json
import re
from contextlib import closing
from io import BytesIO

import pytest

from app.campaigns.creation import imported_campaign
from app.rules.core.lens import Look
from app.rules.core.refusal import Forbidden
from app.store.export import write_export
from tests.brp.party import Party
from tests.driver import Driver


@pytest.fixture(params=[Driver, Party], ids=["dark-trails", "brp"])
def game(request, campaigns):
    with closing(request.param(campaigns, 1)) as driver:
        yield driver


def start_fight(game):
    """Ada is first."""
    return game.do("start_fight") if isinstance(game, Party) else game.fight(15, 5)


def miss(game, who, foe):
    """One that Luck or Qi could mend."""
    if isinstance(game, Party):
        return game.attack(who, foe, attack=[70])
    return game.shoot(who, foe, 8)


def assert_imports(game):
    file = BytesIO()
    write_export(game.table.store.folder, game.table.campaign.id, file)
    pieces = imported_campaign(file.getvalue()).pieces
    assert {piece.id: piece for piece in pieces} == game.table.state


def test_asking_for_odds_looks_up_no_name_before_the_seat_is_checked(game, mara):
    game.foe("Wendigo", hidden=True)
    game.foe("Werewolf", hidden=True)
    for text in ("w -1", "wendigo -1", "nobody -1"):
        with pytest.raises(Forbidden, match=r"^Only the judge can do that\.$"):
            game.odds("line", by=mara, text=text)
    assert game.odds("line", text="d2") == {"1": 0.5, "2": 0.5}


def test_an_undo_quotes_to_players_the_line_that_they_read(game, mara, ada):
    wound = game.do("hurt", subject=ada, amount=1).seen_by(game[mara])
    game.do("undo")
    assert game.log(mara)[-1].text == f"The judge undoes “{wound.text[:-1]}”."


def test_the_undo_of_a_private_entry_is_told_to_those_who_saw_it(game, mara):
    theo = game.join("Theo")
    game.do("show_handout", image=game.picture(), seats=[mara])
    undo = game.do("undo")
    assert game.log(mara)[-1].text == "The judge undoes “The judge shows Mara a handout”."
    assert game.log(theo)[-1].seq < undo.undoes


def test_no_undo_gives_a_character_to_a_removed_seat_or_is_jammed_by_one(game, mara, ada):
    theo = game.join("Theo")
    game.do("give_character", subject=ada, seat=theo)
    game.do("change_seat", seat=mara, gone=True)
    game.do("undo")
    assert game[ada].seat == "judge"
    assert_imports(game)
    game.do("undo")
    assert ada not in game.table.state


def test_no_amendment_makes_a_character_for_a_removed_seat(game, mara):
    made = game.do("add_character", by=mara, name="Bo")
    game.do("change_seat", seat=mara, gone=True)
    game.refuses("no such seat|has left", "overrule", entry=made.seq, roll=0, face=2)


def test_an_undo_removes_nothing_that_a_later_entry_refers_to(game, foe):
    added = game.table.undoable.seq
    portrait = game.do("set_portrait", subjects=[foe], image=game.picture())
    game.refuses(f"before “{portrait.text[:-1]}”", "undo", entry=added)
    game.do("undo")
    game.do("undo", entry=added)


def test_an_undo_brings_back_no_reference_to_what_a_later_entry_removed(game, foe):
    game.do("set_portrait", subjects=[foe], image=game.picture())
    taken_off = game.do("set_portrait", subjects=[foe])
    cleared = game.do("clear_foes", subjects=[foe])
    game.refuses(f"before “{cleared.text[:-1]}”", "undo", entry=taken_off.seq)


def test_a_field_that_was_changed_and_changed_back_stops_an_undo(game, ada):
    first, second, third = (game.edit(ada, hp=hp) for hp in (5, 6, 5))
    game.refuses(f"“{second.text[:-1]}” and “{third.text[:-1]}”", "undo", entry=first.seq)
    game.do("undo")
    game.do("undo")
    game.do("undo", entry=first.seq)


def test_round_one_cannot_be_undone_in_round_two(game, ada, foe):
    before = dict(game.table.state)
    start = start_fight(game)
    game.do("next_turn")
    game.do("next_turn")
    assert game["scene"].round == 2
    game.refuses(f"“{game.table.undoable.text[:-1]}”", "undo", entry=start.seq)
    while game.do("undo").undoes != start.seq:
        pass
    assert game.table.state == before


def test_undoing_next_brings_back_the_offer_that_it_closed(game, mara, ada, foe):
    start_fight(game)
    miss(game, ada, foe)
    passed = game.do("next_turn")
    assert game.offers == set()
    while game.do("undo").undoes != passed.seq:
        pass
    assert game.offers == {ada}
    game.reopen()
    assert game.offers == {ada}


def test_undoing_next_brings_back_no_offer_that_was_declined(game, mara, ada, foe):
    start_fight(game)
    miss(game, ada, foe)
    game.do("decline", by=mara, subjects=[ada])
    game.do("next_turn")
    game.do("undo")
    assert game.offers == set()


def test_an_offer_closes_when_its_character_is_gone(campaigns):
    with closing(Party(campaigns, 1)) as game:
        ada = game.character("Ada", game.join("Mara"))
        miss(game, ada, game.foe())
        game.do("remove_character", subject=ada)
        assert game.offers == set()
        game.do("undo")
        assert game.offers == {ada}


def offered(page):
    return "Take the miss" in page or "Let it stand" in page


def test_an_open_offer_goes_with_a_character_who_is_given_away(game, mara, ada, foe):
    theo = game.join("Theo")
    phones = [game.watch(seat, Look()) for seat in (mara, theo)]
    miss(game, ada, foe)
    assert [offered(phone.page.whole()) for phone in phones] == [True, False]
    game.do("give_character", subject=ada, seat=theo)
    assert [offered(phone.page.whole()) for phone in phones] == [False, True]
    assert "Theo is deciding" in game.screen()
    pushed = [game.screen(seat) for seat in (mara, theo)]
    game.reopen()
    assert [game.screen(seat) for seat in (mara, theo)] == pushed


def test_an_offer_that_a_later_result_covered_comes_back_on_act(game, mara, ada, foe):
    miss(game, ada, foe)
    later = str(game.do("roll", by=mara, expression="d6").seq)
    assert not offered(game.screen(mara))
    assert offered(game.screen(mara, seen=later))
    assert not offered(game.screen(mara, seen=later, tab="log"))


def test_two_taps_on_the_same_next_button_pass_one_turn(game, ada, foe):
    start_fight(game)
    for _ in range(4):
        button = re.search(r"data-key=\"n\" data-do=([\"'])(.*?)\1", game.screen())
        tap = json.loads(html.unescape(button[2]))
        game.send("judge", tap)
        game.refuses("had already passed", tap.pop("type"), **tap)
    assert game["scene"].round == 3


def test_an_offer_is_declined_once_its_player_has_been_cut_off_for_a_minute(game, mara, ada, foe):
    def offers_at(second):
        game.wait(game.table.absences.decline_overdue(second))
        return game.offers

    start_fight(game)
    phone = game.watch(mara, Look())
    missed = miss(game, ada, foe)
    assert offers_at(0) == offers_at(100) == {ada}
    game.table.broadcaster.release(phone)
    assert offers_at(101) == offers_at(160) == {ada}
    phone = game.watch(mara, Look())
    assert offers_at(161) == {ada}
    game.table.broadcaster.release(phone)
    assert offers_at(162) == offers_at(221) == {ada}
    assert offers_at(222) == set()
    said = [entry.text for entry in game.log(mara) if entry.seq > missed.seq]
    assert said[0] == "Mara has been away for a minute, so the roll stands."
    assert game.audience().billing().seat != mara


def test_the_judges_own_offer_is_never_declined(game, foe):
    own = game.character("Bo")
    miss(game, own, foe)
    for second in (0, 1000):
        game.wait(game.table.absences.decline_overdue(second))
    assert game.offers == {own}
