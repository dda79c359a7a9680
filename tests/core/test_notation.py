"""Dice as people type them."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from tests.running import ROOT

CASES = json.loads((ROOT / "tests/inputs/dice.json").read_text("utf-8"))
GOOD = [pytest.param(case, id=case["why"]) for case in CASES if not case.get("error")]
BAD = [pytest.param(case["text"], id=case["why"]) for case in CASES if case.get("error")]


def rolled(text, *faces):
    thrown = iter(faces)
    return parse(text).roll(lambda sides: next(thrown))


def dice_of(text):
    return [die.sides for die in parse(text).roll(lambda sides: 1)[1]]


@pytest.mark.parametrize("case", GOOD)
def test_typed_dice_throw_the_right_dice_within_the_right_bounds(case):
    assert dice_of(case["text"]) == case["sides"]
    # Each size of die at either end, since a subtracted die is best when it is low.
    sizes = sorted(set(case["sides"]))
    totals = [
        parse(case["text"]).roll(lambda sides, high=high: sides if sides in high else 1)[0]
        for high in ([], sizes[:1], sizes[1:], sizes)
    ]
    assert min(totals) == case["min"]
    assert case["max"] in (None, max(totals))


@pytest.mark.parametrize("text", BAD)
def test_bad_dice_are_refused_in_a_sentence_and_change_nothing(game, text):
    game.refuses(r"^[A-Z“].*\.$", "roll", expression=text)


@pytest.mark.parametrize(
    ("text", "ways"), [("5d10x10", r"5d10\*10.*5d10!"), ("d20+2d 5", r"d20\+2d5.*d20\+2d\+5")]
)
def test_dice_that_read_two_ways_are_refused_with_both(text, ways):
    with pytest.raises(Refusal, match=ways):
        parse(text)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2d6+1d", [7, 7]),
        ("d20+2+1d", [24]),
        ("d20+1d+1d", [30]),
        ("d30+1d-1d", [30]),
        ("d30+1d+2-1d", [30]),
        ("d4-3d", [3]),
        ("d20+1d4+1d", [24, 4]),
    ],
)
def test_steps_add_up_before_they_move_the_first_die(text, dice):
    assert dice_of(text) == dice


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6 x 10", (1, 2), 30),
        ("d6+-3", (1,), -2),
        ("d6\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}1", (4,), 5),
        ("d6\N{EM DASH}1", (1,), 0),
        ("[[/r 2d6]]", (3, 4), 7),
        ("4d6dh1", (6, 1, 2, 3), 6),
        ("2d20kl", (17, 4), 4),
        ("d6!", (6, 6, 2), 14),
        ("d6x", (6, 2), 8),
        ("d00", (100,), 100),
        ("4d6-L", (6, 1, 2, 3), 11),
        ("4d6 - H + 1", (6, 1, 2, 3), 7),
        ("4d6 drop lowest", (6, 1, 2, 3), 11),
        ("2d20 keep highest", (4, 17), 17),
        ("4d6 kh3", (6, 1, 2, 3), 11),
    ],
)
def test_the_conventions_of_other_tools_hold(text, faces, total):
    assert rolled(text, *faces)[0] == total


def test_dropped_dice_are_listed_too():
    total, dice = rolled("4d6kh3", 5, 1, 4, 6)
    assert (total, [die.face for die in dice if die.dropped]) == (15, [1])


def test_words_after_a_roll_are_a_comment_but_a_word_after_an_operator_is_an_error():
    assert parse("d20+3 shoot the Lantern").comment == "shoot the Lantern"
    with pytest.raises(Refusal, match="horse"):
        parse("d20+horse")


@pytest.mark.parametrize(
    ("text", "dice", "comment"),
    [
        ("d20 to hit +4", "d20+4", "to hit"),
        ("1d8 slashing + 2d6 sneak", "d8+2d6", "slashing sneak"),
        ("2d6+2 plus 1d6 cold", "(2d6+2)+d6", "cold"),
        ("(1d8 lead + 2) x 2 # close", "(d8+2)*2", "lead  close"),
        ("d20 (to hit) -1d", "d16", "(to hit)"),
        ("1d10[lead] + 2d4 [hot oil]", "d10+2d4", "lead hot oil"),
        ("d20, at Bandit-2 for 2-3 days :)", "d20", "at Bandit-2 for 2-3 days :)"),
        ("d20 - 1 Luck", "d20-1", "Luck"),
    ],
)
def test_terms_after_a_word_still_count(text, dice, comment):
    assert (parse(text).root, parse(text).comment.split()) == (parse(dice).root, comment.split())


@pytest.mark.parametrize("text", ["d20 to hit, 1d8 damage", "d20 (aimed +2)"])
def test_dice_among_the_words_are_not_passed_over(text):
    with pytest.raises(Refusal, match="would not count"):
        parse(text)


TERMS = st.tuples(
    st.sampled_from([" + ", " +", " - ", " -", "+"]),
    st.sampled_from(["d20", "2d6", "4", "17", "4d6kh3", "d%"]),
    st.lists(st.sampled_from(["to", "hit", "Dread", "día", "x", "(aimed)", "[hot]"]), max_size=3),
)


@given(st.lists(TERMS, min_size=1, max_size=5))
def test_every_term_is_rolled_and_every_word_is_in_the_comment(terms):
    read = parse("d8" + "".join(sign + " ".join([term, *words]) for sign, term, words in terms))
    assert read.root == parse("d8" + "".join(sign + term for sign, term, _ in terms)).root
    said = [word.strip("[]") for *_, words in terms for word in words]
    assert [word.strip("[]") for word in read.comment.split()] == said


@pytest.mark.parametrize(
    "text", ["d6" + "+1d+1" * 39, "(" * 35 + "d6" + "+1d)" * 35, "-" * 190 + "d6"]
)
def test_the_longest_rolls_are_read_at_once(text):
    assert len(dice_of(text)) == 1


PARTS = [*"d+-*/()[]!x%#k 0129", "kh", "dl", "e", "d6", "2d20", "+1d", "99999", "−", "/r", "٣", "²"]


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PARTS), max_size=14).map("".join))
def test_any_text_gives_a_result_or_a_refusal(text):
    random = Random(1)
    with suppress(Refusal):
        dice = parse(text)
        assert isinstance(dice.roll(lambda sides: random.randint(1, sides))[0], int)
        assert str(dice)


def test_a_hidden_roll_is_seen_by_its_roller_and_the_judge_alone(game, mara):
    other = game.join("Theo")
    entry = game.do("roll", by=mara, expression="2d6+1", hidden=True, free=[3, 4])
    assert entry.rolls[0].total == 8
    seen = [seat for seat in ("judge", mara, other) if game.log(seat)[-1].seq == entry.seq]
    assert seen == ["judge", mara]
