"""No summary leaves out a death or a wound, or tells players of a hidden foe."""

import os
import re
from contextlib import closing, suppress
from html import unescape
from random import Random

import pytest

from app.live.audience import TV
from app.rules.common.pieces import Actor, BaseFoe
from app.rules.common.recap import recap
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.core.toll import Casualty, toll_words
from app.table.codec import entry_json
from tests.brp.party import Party
from tests.driver import Driver

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou", "Mo")


def words(html):
    """What is in sight: not what is folded away."""
    html = re.sub(r"(?s)<details.*?</details>", "", html)
    if "entry roll" in html:  # whose one-line form is only for a phone's ticker
        html = re.sub(r'(?s)<p class="said">.*?</p>', "", html)
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def part(html, start, end):
    return words(re.search(f"(?s){start}.*?{end}", html)[0])


def row(game, entry, seat="judge"):
    return words(game.table.broadcaster.entry_html(entry.seen_by(game[seat])))


def on_tv(game):
    html = game.table.broadcaster.screen(TV, Look(), "http://table.test").whole()
    return part(html, '<section id="last-roll"', "</section>")


def test_a_long_list_says_how_many_more():
    toll = [Casualty(name, name, "dead") for name in NAMES[:5]]
    toll += [Casualty("f", "Flo", "bleeding out", "hurt", 4), Casualty("g", "Ghoul", wound="hurt")]
    assert toll_words(toll, most=3) == (
        "Ada, Bo, Cy and 2 more are dead. Flo is bleeding out. Flo (4) and Ghoul are hurt."
    )


def test_a_volley_names_all_seven_that_it_killed(game, mara):
    for name in NAMES[:7]:
        game.character(name, mara, hp=1)
    entry = game.do("volley", subject=game.gang(count=7)[0], attack=[19] * 7)
    dead = "Ada, Bo, Cy, Dee, Eli, Flo and Gus are dead."
    assert entry_json(entry)["text"] == f"Zombies: 7 attacks, 7 hits. {dead}"
    assert dead in row(game, entry, mara)
    assert dead in on_tv(game)


def test_the_tv_says_whose_die_it_shows_of_several(game, ada, foe):
    game.fight(15, 5)
    assert re.search(r"\d+ Mara \(Ada\) .*The fight is on|\d+ Ada .*The fight is on", on_tv(game))


def test_a_crit_is_told_with_the_chart_s_damage(game, ada, foe):
    for face in range(1, 7):
        game.edit(foe, hp=50)
        entry = game.shoot(ada, foe, 20, damage=2, card=f"{face + 1}H", crit=[face])
        assert entry.summary == f"Ada crits Bandit for {50 - game[foe].hp}."
        if game[foe].hp < 48:
            return
    pytest.fail("No row added damage.")


def test_a_stray_bullet_s_death_is_in_the_summary_and_on_the_phone(game, mara, ada, foe):
    game.character("Bo", mara, hp=1)
    miss = {"cards": ["5H"], "attack": [2, 19], "effect": [1], "into_melee": True}
    entry = game.attack(ada, foe, **miss)
    assert entry.summary == "Ada misses Bandit. Bo is dead."
    assert entry.summary in part(game.screen(mara), '<section id="result"', 'class="offers"')


def test_a_second_thought_has_the_toll_of_the_whole_shot(game, mara, ada):
    rat = game.foe("Rat", hp=1)
    entry = game.shoot(ada, rat, 9)
    amended = game.do("burn_luck", by=mara, entry=entry.seq, roll=0, points=1)
    assert [(one.name, one.status) for one in amended.toll] == [("Rat", "dead")]
    assert game.do("undo").toll == []


def test_a_rest_names_all_that_it_healed_and_what_ended(game, mara):
    folk = [game.character(name, mara) for name in NAMES[:4]]
    for who in folk:
        game.do("hurt", subject=who, amount=5)
    game.do("add_condition", subject=folk[0], condition="stunned", length=3, unit="hours")
    entry = game.do("rest", days=3)
    assert entry.summary == "3 nights of sleep. Ada (3), Bo (3), Cy (3) and Dee (3) are healed."
    assert "Ada: Stunned ends." in row(game, entry, mara)


def test_the_judge_reads_every_rumour(game, mara):
    for name in NAMES:
        game.character(name, mara)
    game.do("play_scene", scene="fort-fallow")
    game.do("play_beat", beat=0)
    [call] = game.view()["questions"]
    entry = game.do("answer", question=call["id"], check=[2] * len(NAMES))
    shown = row(game, entry)
    assert len(entry.charts) == len(NAMES)
    assert all(
        f"{name}. {heard.text}" in shown for name, heard in zip(NAMES, entry.charts, strict=True)
    )


def test_a_hidden_foe_s_victim_is_told_without_it(game, mara, ada):
    lurker = game.foe("Lurker", hidden=True)
    game.attack(lurker, ada, attack=[19], damage=[3])
    assert game.log(mara)[-1].summary == "Something unseen hurts Ada. Ada takes 3."


def test_a_foe_s_hit_points_cannot_be_read_off_a_summary(game, mara, ada):
    def told(hp):
        rat = game.foe("Rat", hp=hp)
        game.shoot(ada, rat, 15, damage=2, card=f"{hp}H")
        game.do("heal", subject=rat, amount=6)
        game.do("hurt", subject=rat, amount=20)
        summaries = [entry.summary for entry in game.log(mara)[-3:]]
        game.do("clear_foes")
        return summaries

    assert told(3) == told(7)


def test_the_recap_has_the_judge_s_characters_and_the_cause_of_death(game, mara, foe):
    doc = game.character("Holt", hp=2, **{"class": "gambler"})
    game.shoot(doc, game.foe("Rat", hp=1), 15)
    game.fight(1, 20)
    game.attack(foe, doc, attack=[19], damage=[4])
    while game[doc].alive:
        game.do("next_turn")
    night = recap(game.log(mara), game.table.state)
    [(name, cause)] = night.deaths
    assert (name, night.kills) == ("Holt", [("Holt", 1)])
    assert cause.startswith("Beaten by Bandit, round ")
    assert night.story[-1].endswith("Holt is dead.")


def test_a_percentile_collapse_is_told_though_they_wake_within_the_rest(campaigns):
    with closing(Party(campaigns, 1)) as game:
        game.do("hurt", subject=game.character(), amount=7)
        assert "Ada collapses" in row(game, game.wait_out(8, "hours"))


def fighters(state):
    return {piece.id: piece for piece in state.values() if isinstance(piece, Actor)}


def accounted_for(summary, names, state):
    """Whether each is named as being so, or is among the "9 more" who are."""
    sentences = [s for s in summary.split(". ") if re.search(rf"\b(is|are) {state}", s)]
    missing = [n for n in names if not any(re.search(rf"\b{n}\b", s) for s in sentences)]
    return len(missing) == sum(int(n) for s in sentences for n in re.findall(r"(\d+) more", s))


def check(summary, pairs):
    """A summary, against each fighter as they really were before and after."""
    dead = [new.called for old, new in pairs if old.alive and not new.alive]
    assert accounted_for(summary, dead, "(dead|insane)"), dead
    for state, verb, sign in (("hurt", "takes", -1), ("healed", "heals", 1)):
        unnumbered = []
        for old, new in pairs:
            if new.alive and (change := sign * (new.hp - old.hp)) > 0:
                told = re.search(rf"\b{new.called} (?:\(|{verb} |for )(\d+)", summary)
                if told and new.hp > 0:
                    capped = sign > 0 and isinstance(new, BaseFoe)  # the dice, not what it lacked
                    assert int(told[1]) == change or capped, new.called
                if not told or told[0].count("("):
                    unnumbered.append(new.called)
        assert accounted_for(summary, unnumbered, state), unnumbered


def a_move(game, random):
    living = [who for who in fighters(game.table.state).values() if who.alive]
    who, other = random.sample(living, 2)
    foe = random.choice([one for one in living if isinstance(one, BaseFoe)] or living)
    attack = {"subject": who.id, "target": other.id, "weapon": (who.weapons or foe.weapons)[0].id}
    moves = [("attack", attack)] * 6 + [("volley", {"subject": foe.id}), ("next_turn", {})] * 2
    moves += [(kind, {"subject": who.id, "amount": "d8"}) for kind in ("hurt", "heal")]
    moves += [("advance_clock", {"length": random.choice((2, 30)), "unit": "rounds"})]
    if isinstance(game, Party):
        moves += [("add_condition", {"subject": who.id, "name": "Bleeding"})]
    else:
        moves += [
            ("attack", attack | {"attack": [random.choice((1, 20))], "into_melee": True}),
            ("add_condition", {"subject": who.id, "condition": "on-fire"}),
            ("roll_chart", {"subject": who.id, "chart": "crit-slashing"}),
        ]
    return random.choice(moves)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TRAILHAND_TEST_WALKS", 2))))
@pytest.mark.parametrize("table", [Driver, Party])
def test_every_summary_of_a_random_fight_matches_what_changed(campaigns, table, seed):
    random, tolls = Random(seed), 0
    with closing(table(campaigns, seed)) as game:
        mara = game.join()
        for number, name in enumerate(NAMES):
            levelled = {"class": "gambler"} if table is Driver and number % 2 else {}
            game.character(name, mara if number else None, hp=random.randint(4, 30), **levelled)
        game.foe("Zombie", count=9, hp=12)
        game.foe("Brute", hp=40, veiled=True)
        game.foe("Lurker", count=2, hp=20, hidden=True)
        game.do("start_fight")
        # One command can lead to others, such as a new round, so each entry is caught as it lands.
        landed, show = [], game.table.broadcaster.show

        def keep(record, *more):
            landed.append((record.entry, fighters(game.table.state)))
            show(record, *more)

        before, game.table.broadcaster.show = fighters(game.table.state), keep
        for _ in range(60):
            if sum(who.alive for who in fighters(game.table.state).values()) < 4:
                break
            kind, fields = a_move(game, random)
            with suppress(Refusal):
                game.do(kind, **fields)
        for entry, after in landed:
            pairs = [(before[key], who) for key, who in after.items() if key in before]
            check(entry.summary, pairs)
            seen = entry.seen_by(game[mara])
            pairs = [(old, new) for old, new in pairs if not new.secret]
            if entry.secret:  # one foe's unseen scratch on another is the judge's to know
                pairs = [(o, n) for o, n in pairs if not (isinstance(n, BaseFoe) and n.alive)]
            check(seen.summary if seen else "", pairs)
            if seen and seen.toll:
                check(seen.short_summary, pairs)
                assert "Lurker" not in repr(seen)
                assert seen.untold in row(game, entry, mara)
                tolls += 1
            before = after
    assert tolls > 10
