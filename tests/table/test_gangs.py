"""Telling foes apart, and what their cards, their volleys and a defender's phone say."""

import re

from app.rules.dark_trails.engine.effects.entry import apply_effects
from app.rules.dark_trails.engine.effects.moment import Moment
from app.rules.dark_trails.model.effects import Gain
from app.rules.dark_trails.model.pieces.fighters import Fighter
from tests.driver import rolls


def suffer(game, who, condition):
    return game.do("add_condition", subject=who, condition=condition)


def names(game, gang):
    return [game[foe].name for foe in gang]


def test_a_second_gang_of_one_kind_has_its_own_names(game, ada):
    first, second = game.gang("Bandit", 2), game.gang("Bandit", 6)
    assert names(game, first + second) == [f"Bandit {n}" for n in range(1, 9)]
    assert game[game.do("reinforce", subject=first[0]).subject].name == "Bandit 9"
    assert game[game.foe("Bandit")].name == "Bandit 10"
    game.fight(20, 15, 10, 5)
    order = [slot.name for slot in game.audience().order()]
    assert order == ["Mara", "Bandits", "Bandits (gang 2)", "Bandit 10"]
    screen = game.screen()
    assert screen.count("up next") == 1
    assert re.search(r'aria-label="Bandit 8, 50 hp"[^>]*><small>8<', screen)
    assert game.do("volley", subject=second[0]).text.startswith("Bandits (gang 2): ")


def test_a_hidden_gang_shows_in_no_number_until_it_is_revealed(game):
    hidden, seen = game.gang("Bandit", 2, hidden=True), game.gang("Bandit", 2)
    assert names(game, seen) == ["Bandit 1", "Bandit 2"]
    game.do("reveal", subject=hidden[0])
    assert names(game, hidden) == ["Bandit 3", "Bandit 4"]


def test_a_horde_s_card_says_who_has_which_condition_and_the_log_says_it_once(game, ada):
    horde = game.gang("Bandit", 6)
    for place, condition in ((1, "prone"), (2, "pinned"), (4, "prone")):
        suffer(game, horde[place], condition)
    assert "Prone: 2, 5 · Pinned: 3" in game.screen()
    assert game.table.broadcaster.log_html(game["judge"]).count("Bandit 3: Pinned.") == 1


def test_a_volley_counts_only_attacks_as_attacks(game, ada):
    gang = game.gang("Bandit", 3, weapons=["colt-navy"])
    game.do("grapple", subject=ada, target=gang[0], check=[19, 2])
    suffer(game, gang[1], "sprawled")
    game.do("set_weapon", subject=gang[2], weapon="colt-navy", loaded=0)
    entry = game.do("volley", subject=gang[0], check=[19, 2])
    assert entry.text == "Bandits: no attacks. Other actions: break free, stand up, reload."


def test_one_pinned_by_the_judge_wrestles_no_bystander(game, ada, foe):
    suffer(game, foe, "pinned")
    for _ in range(2):
        assert not game.do("volley", subject=foe).rolls and not game.offers
    [asked] = game.audience().questions()
    assert game[asked].text == "Does Bandit break free?"
    game.do("answer", question=asked)
    assert not game.conditions(foe)


def test_a_defender_s_phone_shows_their_own_roll_and_no_other_foe_s(game, mara, ada):
    gang = game.gang("Bandit", 2, weapons=["colt-navy"])
    game.do("grapple", subject=ada, target=gang[0], check=[19, 2])
    game.do("set_weapon", subject=gang[1], weapon="colt-navy", loaded=0)
    game.fight(1, 20)
    entry = game.do("volley", subject=gang[0], check=[8, 5, 9])
    assert len(rolls(entry, "check")) == 3
    [shown] = entry.results_for([ada])
    assert (shown.lead.subject, shown.lead.total, shown.outcome) == (ada, 5, "failure")
    screen = game.screen(mara)
    tally = re.search(r'<section class="tally.*?</section>', screen, re.DOTALL)[0]
    assert "Fail" in tally and "Pass" not in tally and "Bandit 1 tries to break free" in tally
    assert "Burn 3 Luck" in screen  # the defender wins a tie


def rise(play, subject):
    who = play.find(Fighter, subject)
    play.begin("Holy Symbol", who)
    aloft = Gain(gain="enchanted", name="Aloft", text="20 ft up.", flags={"aloft"})
    apply_effects(play, Moment(who, None, "Holy Symbol"), (aloft,))


def test_a_foe_s_card_says_why_it_cannot_attack(game, ada, foe):
    assert "anyway<" not in game.screen()
    game.wait(game.table.arrange("rise", lambda play: rise(play, ada)))
    screen = game.screen()
    assert '<p class="harm">Bandit cannot reach Ada' in screen and "Strike Ada anyway" in screen
