"""The trail, Try something, waiting and a death, in each game."""

import re
from types import SimpleNamespace

from app.live.audience import TV
from app.rules.core.toll import Casualty, toll_count
from app.table import deaths


def is_brp(game):
    return game.table.game.id == "brp"


def tv(game):
    return game.table.broadcaster.screen(TV, {}, "http://table.test").whole()


def stones(html):
    return re.findall(r'id="stone-([^"]+)"', html)


def kill(game, *folk):
    for who in folk:
        game.do("hurt", subject=who, amount=99)
    if is_brp(game):
        game.do("advance_clock", length=1, unit="rounds")


def wait_for_a_foe(game):
    if is_brp(game):
        quick = game.foe("Stalker", characteristics={"dex": 21})
        game.do("start_fight")
        return quick
    quick = game.foe("Stalker")
    game.fight(2, 1, 20)
    return quick


def test_the_trail_shows_each_roll_with_its_modifier(game, mara):
    game.character("Ada", mara, agility=16, intelligence=8)
    screen = game.screen(mara)
    for roll in ("Agility +2", "Intelligence −1", "Reflex +2", "Luck ≤10"):
        assert f'aria-label="{roll}"' in screen
    assert 'id="fire"' not in screen and 'id="fire"' in game.screen(mara, armed="act")


def test_something_tried_is_pinned_until_the_judge_rules(either):
    game, mara, ada, _ = either
    test = "dex" if is_brp(game) else "agility"
    game.do("try_something", by=mara, subject=ada, words="<b>Leap</b>", test=test, check=[14])
    assert "tries “&lt;b&gt;Leap&lt;/b&gt;”" in game.screen()
    game.refuses("Only the judge", "rule_on_attempt", by=mara, subject=ada, verdict="works")
    game.do("rule_on_attempt", subject=ada, verdict="costs")
    assert game.log(mara)[-1].text == "It works, at a cost: Ada tries “<b>Leap</b>”."
    assert "rule_on_attempt" not in game.screen()


def test_a_ruling_shows_on_its_own_attempt_and_no_other_with_like_words(either):
    game, mara, ada, _ = either
    fields = {"by": mara, "subject": ada, "test": "dex" if is_brp(game) else "agility"}
    first = game.do("try_something", words="Leap the gap", check=[14], **fields)
    second = game.do("try_something", words="Leap", check=[14], **fields)
    game.do("rule_on_attempt", subject=ada, verdict="fails")
    assert ">It fails<" in game.screen(mara, entry=str(second.seq))
    assert ">It fails<" not in game.screen(mara, entry=str(first.seq))


def test_in_a_fight_something_tried_is_the_action(either):
    game, mara, ada, _ = either
    game.do("start_fight") if is_brp(game) else game.fight(20, 1)
    assert "Your turn" in game.screen(mara)
    test = "dex" if is_brp(game) else "agility"
    game.do("try_something", by=mara, subject=ada, words="Leap", test=test, check=[14])
    assert "You go again next round" in game.screen(mara)


def test_a_waiting_phone_readies_an_attack_and_has_odds_only_for_that(either):
    game, mara, ada, foe = either
    wait_for_a_foe(game)
    game.do("hurt", subject=ada, amount=2)
    screen = game.screen(mara)
    assert "Your turn follows Stalker" in screen and "Ada is hurt" in screen and "Mara · " in screen
    assert "%" not in re.search(r'id="targets".*?</div>', screen, re.S)[0]
    weapon = game[ada].weapons[0].id
    game.do("ready", by=mara, subject=ada, target=foe, weapon=weapon)
    assert re.search(rf"Readied.*?{game[foe].name}.*?\d+%", game.screen(mara), re.S)
    game.do("next_turn")
    [shot] = [entry for entry in game.log() if entry.type == "loose_readied"]
    assert shot.results[0].target == foe and not game[ada].readied


def test_the_dead_get_their_stones_in_turn_and_undo_takes_them_away(either):
    game, mara, ada, foe = either
    bo, theo = game.character("Bo", mara), game.join("Theo")
    game.do("hurt", subject=foe, amount=99)
    kill(game, ada, bo)
    assert stones(tv(game)) == [ada, bo] and stones(game.screen(theo)) == []
    assert stones(game.screen(mara)) == [ada] and "1 of 2 dead" in game.screen(mara)
    assert stones(game.screen(mara, grave=bo)) == [bo]
    assert stones(game.screen(mara, mourned=str(game.table.history.head))) == []
    game.do("undo")
    assert bo not in stones(tv(game) + game.screen(mara, grave=bo))


def test_an_epitaph_is_carved_for_all_to_read(either):
    game, mara, ada, _ = either
    kill(game, ada)
    game.do("describe", by=mara, subject=ada, epitaph="<i>Oops</i>")
    assert "&lt;i&gt;Oops&lt;/i&gt;" in tv(game)


def test_a_hidden_killer_is_not_named(game, mara):
    ada, lurker = game.character("Ada", mara, hp=1), game.foe("Lurker", hidden=True)
    game.attack(lurker, ada, attack=[15], damage=[4])
    seen = game.screen(mara) + tv(game)
    assert stones(seen) == [ada, ada] and "Lurker" not in seen and lurker not in seen


def test_a_stone_waits_for_the_offer_that_could_undo_the_death(game, mara):
    ada = game.character("Ada", mara, hp=1)
    game.do("dynamite", subjects=[ada], check=[9])
    assert not game[ada].alive and game.offers == {ada}
    assert stones(game.screen(mara) + tv(game)) == []
    game.do("decline", by=mara, subjects=[ada])
    assert stones(game.screen(mara) + tv(game)) == [ada, ada]


def test_the_dying_are_told_what_comes_next(either):
    game, mara, ada, _ = either
    if not is_brp(game):
        ada = game.character("Cy", mara, level=1, **{"class": "gunslinger"})
    wait_for_a_foe(game)
    game.do("hurt", subject=ada, amount=99)
    coming = "Dies when the round ends" if is_brp(game) else "Bleeds out in 1 round"
    assert re.search(f'id="dying".*is dying.*{coming}', game.screen(mara, who=ada), re.S)


def test_rolling_the_body_says_alive_or_dead(game, mara, hero):
    cy = hero("gunslinger", level=1)
    game.do("hurt", subject=cy, amount=99)
    game.do("advance_clock", length=3, unit="rounds")
    assert "Roll the body" in re.search(r'id="death".*', game.screen(mara), re.S)[0]
    assert game.do("roll_the_body", by=mara, subject=cy, check=[20]).results[0].stamp == "Dead"
    game.do("undo")
    assert game.do("roll_the_body", by=mara, subject=cy, check=[2]).results[0].stamp == "Alive"
    assert stones(game.screen(mara) + tv(game)) == []


def test_the_tv_keeps_a_stone_for_ten_seconds_whatever_happens(game, ada):
    kill(game, ada)
    dead = game.table.latest_rolls.deaths
    for seconds, shown in ((9, True), (11, False)):
        later = SimpleNamespace(toll=[], actors=[], public=True, at=dead[0].at + seconds)
        assert deaths.after(dead, later, game.table.state)[0].on_tv is shown


def test_the_ticker_counts_the_toll_with_the_dead_first():
    toll = [Casualty("a", "Ada", wound="hurt"), Casualty("b", "Bo", "dead")]
    assert toll_count([*toll, Casualty("c", "Cy", wound="hurt")]) == "1 dead, 2 hurt"
