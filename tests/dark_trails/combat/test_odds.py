"""Odds against counting: every card and face, played through the real commands."""

import json
import re
from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from app.rules.core.dice import Dice
from app.rules.core.lens import Look
from app.rules.core.notation import parse
from app.rules.core.odds import percent
from app.rules.core.play import Play, Replay
from app.rules.core.refusal import Refusal
from app.rules.core.spread import spread
from app.rules.dark_trails.calc import attack_odds
from app.rules.dark_trails.commands.combat.attack import Attack
from app.rules.dark_trails.model.cards import CARDS
from tests.driver import rolls, sides


def played(game, kind, thrown, **fields):
    """The entry that these faces would make. Nothing is stored."""
    play = Play(
        game.table.state, game["judge"], Dice(Random(1865), thrown), game.table.game.hooks, Replay()
    )
    game.table.codec.command(json.dumps({"type": kind, **fields})).resolve(play)
    return play.entry(0, kind)


def shares(outcomes):
    counted = Counter(outcomes)
    return pytest.approx({key: count / counted.total() for key, count in counted.items()})


def possible(odds):
    return {outcome: chance for outcome, chance in odds.items() if chance}


def leave(game, seat, cards):
    game[f"deck-{seat}"].out = frozenset(CARDS) - frozenset(cards)


def faces(count):
    return range(1, count + 1)


def test_the_deck_in_the_pictures(game, mara):
    """27 plain, 3 jacks, 4 queens, 4 kings, the red joker and 8 misfires, at +1 against AC 14."""
    game[f"deck-{mara}"].out = frozenset({"2S", "3S", "4S", "5S", "6S", "JS", "AS"})
    who, foe = game.character(seat=mara, agility=13), game.foe(ac=14)
    odds = game.odds("attack", by=mara, subject=who, target=foe, weapon="colt-navy")
    assert odds["hit"] + odds["crit"] == pytest.approx(
        (27 * 8 + 3 * 9 + 4 * 10 + 4 * 11 + 20) / 940
    )
    assert odds["misfire"] == pytest.approx(8 / 47)
    screen = game.screen(mara)
    assert ">37%<" in screen and "<b>17%</b> misfire" in screen


@pytest.mark.parametrize("seed", range(16))
def test_attacks(game, mara, seed):
    random = Random(seed)
    class_id = random.choice(
        [None, "gunslinger", "mystic-monk", "luchador", "sin-eater", "gambler"]
    )
    weapon = random.choice(["colt-navy", "colt-navy", "sharps-rifle", "club", "longbow"])
    scores = {name: random.randint(3, 18) for name in ("strength", "agility", "luck")}
    who = game.character(
        seat=mara,
        weapons=[weapon],
        birth_sign=random.choice([1, 10, 20]),
        **scores,
        **{"class": class_id},
    )
    foe = game.foe(ac=random.randint(5, 24), cover=random.choice(["none", "half"]))
    game.edit(who, boons=2), game.edit(foe, spirit=True)
    for subject in random.sample([who, foe], random.randint(0, 2)):
        game.do("add_condition", subject=subject, condition=random.choice(["prone", "blinded"]))
    left = random.sample(CARDS, 9)
    leave(game, mara, left)
    fields = {"subject": who, "target": foe, "boons": random.randint(0, 2)}
    fields["weapon"] = random.choice([weapon, weapon, "unarmed"])
    safe = played(game, "attack", {"cards": [c for c in left if c[0] in "234567"][:1]}, **fields)
    cases = product(
        left if safe.cards else [None],
        faces(sides(safe, "attack")[0]),
        faces(max([1, *sides(safe, "class_die")])),
    )
    assert possible(game.odds("attack", by=mara, **fields)) == shares(
        played(
            game, "attack", {"cards": [card], "attack": [face], "class_die": [die]}, **fields
        ).outcome
        for card, face, die in cases
    )


def test_each_shot_of_a_fan(game, mara, hero):
    who, foe, left = hero("gunslinger"), game.foe(ac=13, hp=999), ["AS", "KH", "5D", "6D"]
    leave(game, mara, left)
    fields = {"subject": who, "target": foe, "weapon": "colt-navy", "shots": 3}
    landed = [0, 0, 0]
    for shot, size in enumerate((20, 16, 14)):
        cases = list(product(permutations(left, shot + 1), faces(size), faces(3)))
        for cards, face, die in cases:
            thrown = {"cards": cards, "attack": [2] * shot + [face], "class_die": [die]}
            entry = played(game, "attack", thrown | {"crit": [1], "fumble": [1]}, **fields)
            own = [roll for roll in rolls(entry, "attack") if roll.subject == who]
            landed[shot] += (len(own) > shot and own[shot].outcome.good) / len(cases)
    shooter, target = game.table.state[who], game.table.state[foe]
    aims = [aim for _, aim in Attack(**fields).aims(shooter, None)]
    odds = attack_odds.of_attacks(
        shooter, target, aims, attack_odds.cards_left(set(CARDS) - set(left))
    )
    assert list(map(attack_odds.landing, odds)) == pytest.approx(landed)
    assert game.audience(mara).act(who, Look(shots="3")).odds == list(map(percent, landed))


@pytest.mark.parametrize("seed", range(12))
def test_checks(game, seed):
    random = Random(seed)
    test = random.choice(["strength", "luck", "fort", "will", "grit"])
    who = game.character(
        birth_sign=random.choice([14, 14, 17]),
        **{name: random.randint(3, 18) for name in ("strength", "stamina", "luck")},
        **{"class": random.choice([None, "gambler", "tommyknocker"])},
    )
    game.edit(who, boons=1, hexes=random.randint(0, 2))
    kind, fields = "grit_check", {"subject": who, "hit_dice": random.randint(1, 12)}
    if test != "grit":
        kind, fields = "check", {"subject": who, "test": test, "dc": random.randint(1, 25)}
        fields |= {"boons": seed % 2, "trained": seed % 3 > 0, "helpers": seed % 4}
        fields["topic"] = random.choice([None, "poison", "alcohol"])
    size = sides(played(game, kind, {}, **fields), "check")[0]
    assert possible(game.odds(kind, **fields)) == shares(
        played(game, kind, {"check": pair}, **fields).outcome
        for pair in product(faces(size), repeat=2)
    )


def test_what_a_boon_and_a_reroll_would_buy(game, mara, ada):
    foe = game.foe(ac=14)
    game.edit(ada, boons=1)
    leave(game, mara, ["QH", "QD"])
    act = game.audience(mara).act(ada, Look())
    assert (act.odds, act.boon_odds) == (["45%"], "54%")  # 9 in 20, and 13 in 24
    assert game.shoot(ada, foe, 5, card="QH").rolls[0].offer.reroll_odds == 9 / 20


def test_a_veiled_or_hidden_foe_gives_nothing_away_and_odds_can_be_switched_off(game, mara, ada):
    def refusal(**fields):
        with pytest.raises(Refusal) as refused:
            game.odds("attack", by=mara, weapon="colt-navy", **{"subject": ada} | fields)
        return str(refused.value)

    veiled, hidden = game.foe(veiled=True), game.foe("Lurker", hidden=True)
    game.edit(ada, boons=1)
    assert "no telling" in refusal(target=veiled)
    assert refusal(target=hidden) == refusal(target="nobody")
    assert "not yours" in refusal(subject=veiled, target=ada)
    act = game.audience(mara).act(ada, Look())
    assert (act.odds, act.boon_odds, act.crit) == ([], "", "")
    assert game.shoot(ada, veiled, 5).rolls[0].offer.reroll_odds is None
    assert game.odds("grit_check", by=mara, subject=ada, hit_dice=3)["success"] == 0.5
    game.do("set_options", values={"odds": False})
    game.edit(veiled, veiled=False)
    assert "switched off" in refusal(target=veiled)
    assert "%" not in game.screen(mara, expression="2d6").replace("d%", "")


@pytest.mark.parametrize(
    "text",
    ["d20", "3d6+2", "4d6kh3", "2d20kl1", "5d3dh2", "2d4*d3", "(2d6-7)/2", "d8-d8", "d20+1d", "7"],
)
def test_typed_dice(text):
    dice = parse(text)
    sizes = [pool.sides for pool in dice.pools for _ in range(pool.count)]
    assert spread(text) == shares(
        dice.roll(lambda _, rest=iter(thrown): next(rest))[0]  # noqa: B008
        for thrown in product(*map(faces, sizes))
    )


def test_exploding_dice_and_dice_too_many_to_chart(game):
    chances = spread("d6!")
    assert (chances[5], chances.get(6), chances[8]) == pytest.approx((1 / 6, None, 1 / 36))
    assert sum(total * chance for total, chance in chances.items()) == pytest.approx(4.2)
    assert game.odds("roll", expression="2d6")["7"] == pytest.approx(1 / 6)
    for text in ("100d1000", "100d1000kh50", "d1000*d1000", "100d2!"):
        with pytest.raises(Refusal, match="too many ways"):
            spread(text)


def test_each_target_shows_its_own_chance(game, mara, ada):
    easy, hard = game.foe(ac=11), game.foe("Boss", ac=16)
    game.foe("Stranger", veiled=True)
    leave(game, mara, ["2H"])  # a plain card: 11 to 20 hits the one, and 16 to 20 the other
    assert game.audience(mara).target_odds(ada, Look()) == {easy: "50%", hard: "25%"}


def test_one_of_a_gang_who_takes_cover_is_harder_to_hit_than_the_rest(game, mara, ada):
    game.foe(ac=11, count=3)
    first, second, third = (foe["id"] for foe in game.view()["foes"])
    game.do("describe", subject=second, cover="half")
    leave(game, mara, ["2H"])
    odds = game.audience(mara).target_odds(ada, Look())
    assert odds == {first: "50%", second: "40%", third: "50%"}  # half cover is +2 AC


def counted(game, kind, **fields):
    """The outcome of every way that the command's checks can fall."""
    thrown = [roll.die.sides for roll in rolls(played(game, kind, {}, **fields), "check")]
    return shares(
        played(game, kind, {"check": case}, **fields).outcome
        for case in product(*map(faces, thrown))
    )


@pytest.mark.parametrize("seed", range(14))
def test_contests(game, mara, hero, seed):
    random = Random(seed)
    scores = {name: random.randint(3, 18) for name in ("strength", "agility", "intelligence")}
    kind, class_id, fields = [
        ("feat", "gambler", {"feat": "cheat"}),
        ("feat", "gambler", {"feat": "cheat", "target": None, "boons": 1}),
        ("feat", "mountebank", {"feat": "patter", "boons": 2}),
        ("feat", "mountebank", {"feat": "read-crowd"}),
        ("grapple", "luchador", {"target_size": 2}),
        ("conceal", "gunslinger", {"weapon": "colt-navy"}),
        ("contest", "calavera", {"test": "strength", "against": "ref", "dc": 14}),
    ][seed % 7]
    who = hero(class_id, **scores)
    rival = game.foe(ref=3) if seed < 7 else game.character("Bo", intelligence=16, luck=3)
    game.edit(who, boons=2, hexes=seed % 2)
    game.do("add_condition", subject=random.choice([who, rival]), condition="step-down")
    game.do("add_condition", subject=who, name="Gone by then", bonus=5, until="next_action")
    fields = {"subject": who, "target": rival} | fields
    assert possible(game.odds(kind, by=mara, **fields)) == counted(game, kind, **fields)


def test_a_contest_in_which_a_devil_throws_odd_saves_again(game, foe):
    who = game.character(birth_sign=14, luck=3)
    fields = {"subject": foe, "target": who, "test": "will"}
    assert len(played(game, "contest", {"check": [2, 3]}, **fields).rolls[1].dice) == 2
    assert game.odds("contest", **fields) == shares(
        played(game, "contest", {"check": case}, **fields).outcome
        for case in product(faces(20), repeat=3)
    )


def test_a_side_step_is_paid_for_before_it_is_rolled(game, hero):
    fields = {"subject": hero("sin-eater", personality=13), "feat": "side-step", "passengers": 2}
    assert game.odds("feat", **fields) == counted(game, "feat", **fields)
    assert game[fields["subject"]].personality == 13


def test_the_odds_of_other_checks(game, mara, ada, foe, hero):
    def chance(kind, subject=ada, **fields):
        return game.odds(kind, by=mara, subject=subject, **fields)["success"]

    assert chance("feat", hero("luchador"), feat="fame") == 0.3
    game.do("add_condition", subject=ada, condition="minor-phobia")
    assert chance("resist", condition="minor-phobia") == 9 / 20  # DC 12
    game.do("set_weapon", subject=ada, weapon="colt-navy", loaded=0, spare=6)
    with pytest.raises(Refusal, match="no odds"):  # it takes no check in peace
        chance("reload", weapon="colt-navy")
    game.do("deal_poker", subjects=[ada, foe])
    assert chance("cheat_at_poker", die=0) == 10 / 20  # Luck 10 or under
    game.fight(15, 5)
    assert chance("reload", weapon="colt-navy") == 11 / 20  # DC 10
    screen = game.screen(mara, who=ada)
    for words in (">55%<", "50% to cheat"):
        assert words in screen
    assert "Will save <small>45%" in game.screen(mara, tab="folk", sheet=ada)


def test_the_odds_of_riding(game, mara, ada, foe):
    game.do("mount_up", subjects=[ada], horseman=True, war_trained=True)
    for kind, fields in (("ride", {"feat": "low"}), ("trample", {"target": foe})):
        assert game.odds(kind, by=mara, subject=ada, **fields) == shares(
            played(game, kind, {"check": [f], "attack": [f]}, subject=ada, **fields).outcome
            for f in faces(20)
        )
    game.edit(foe, veiled=True)
    with pytest.raises(Refusal, match="no telling"):
        game.odds("trample", by=mara, subject=ada, target=foe)


def test_a_contest_gives_nothing_away_about_a_veiled_or_hidden_foe(game, mara, hero):
    def refusal(target):
        with pytest.raises(Refusal) as refused:
            game.odds("feat", by=mara, subject=who, feat="cheat", target=target)
        return str(refused.value)

    def marks(seat):
        screen = game.screen(seat, drawer="feat", of=who, pick="cheat")
        return re.findall(r"<option[^>]*>(\w+): \d+%", screen)

    who, _ = hero("gambler"), game.foe()
    veiled, hidden = game.foe("Stranger", veiled=True), game.foe("Lurker", hidden=True)
    assert "no telling" in refusal(veiled)
    assert refusal(hidden) == refusal("nobody")
    assert marks(mara) == ["Bandit"]
    assert "Stranger" in marks("judge")
    assert game.audience(mara).chance("grapple", who, ("target", veiled)) == ""
    assert game.audience(mara).chance("grapple", veiled, ("target", who)) == ""
    game.do("set_options", values={"odds": False})
    assert marks(mara) == marks("judge") == []
    assert "switched off" in refusal(veiled)


@pytest.mark.parametrize("seed", range(8))
def test_the_chances_on_targets_and_foe_cards_are_those_of_the_attacks(game, mara, ada, seed):
    random = Random(seed)
    foes = [game.foe(ac=random.randint(8, 16), weapons=["colt-navy"]) for _ in range(4)]
    for who in (*foes, *foes, ada):
        game.do("describe", subject=who, cover=random.choice(["none", "half"]))
        game.do(
            "add_condition", subject=who, condition=random.choice(["prone", "oiled", "stunned"])
        )
    weapon = random.choice(["colt-navy", "unarmed"])

    def landing(**attack):
        return percent(attack_odds.landing(game.odds("attack", **attack)))

    assert game.audience(mara).target_odds(ada, Look(weapon=weapon)) == {
        foe: landing(subject=ada, target=foe, weapon=weapon) for foe in foes
    }
    for foe in foes:
        assert game.audience().foe_odds(foe) == landing(subject=foe, target=ada, weapon="colt-navy")


def test_oil_spoils_the_odds_of_a_punch_only_while_the_hands_are_empty(game, mara, ada):
    armed, bare = game.character("Bo", agility=16), game.character("Cy", weapons=(), agility=16)
    for who, odds in ((armed, "45%"), (bare, "35%")):  # AC 12, and then Reflex +2 on top
        game.do("add_condition", subject=who, condition="oiled")
        assert game.audience(mara).act(ada, Look(friend=who, weapon="unarmed")).odds == [odds]
