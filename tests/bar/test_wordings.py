"""Ways of saying one thing, and talk that must do nothing at all."""

from contextlib import closing
from pathlib import Path

import pytest

from app.rules.bar.slips import is_slip
from tests.bar.table import lay, read
from tests.driver import Driver

IDLE = (Path(__file__).parent.parent / "inputs" / "idle-lines.txt").read_text("utf-8").splitlines()
# A plain line, and others that mean the same.
ALIKE = {
    "bandit 1 takes 5": "b1 -5; ban 1 -5; 5 to b1; that's 5 on bandit 1; put 5 on b1",
    "bandits take 3": "b1 b2 take 3",
    "amos takes 3": "amos tkaes 3; amos taks 3 damge; amos looses 3 hp; amos is taking 3; "
    "a beam falls on amos for 3 damage; the trap deals 3 damage to amos; "
    "a rattler bites amos for 3; amos is shot in the arm for 3; amos catches a bullet, 3 damage; "
    "the roof caves in and amos takes 3; nice shot! amos takes 3",
    "heal amos 4": "amos hael 4; the preacher heals amos for 4; amos drinks a tonic, +4 hp",
    "amos takes 2, amos hex": "amos takes 2 and gets a hex; amos takes 2 and a hex",
    "heal everyone 1d4, everyone boon": "everyone heals 1d4 and gets a boon",
    "amos +2 luck": "amos gets 2 lcuk",
    "set amos's hp to 12": "amos hp -> 12",
    "give amos $5": "give amos 5 dolars; $5 -> amos; amos is $5 richer; tansy gives amos $5",
    "amos pays $2": "the barkeep charges amos $2; amos pays tansy $2; amos pays $2 to tansy orr",
    "give amos 3 torches": "give amos torch x3; give amos 3x torch",
    "give amos a rope": "rope to amos; amos + rope",
    "add 3 zombies": "zombie x3; 3x zombie; zombies x 3; 3 zombies shamble out of the mine; "
    "three zombies claw their way out of the ground; 3 zombies come over the ridge",
    "add 1 dog": "a dog",
    "amos is prone": "the blast knocks amos prone; amos +prone",
    "finn stands up": "finn -prone; finn is back on his feet",
    "reflex 12 amos": "amos relfex 12; amos ref sv 12; amos reflex save 12 or take 1d6; "
    "can I get a reflex save from amos, dc 12?",
    "amos +2 on the next roll": "amos +2 to hit",
    "1 hour": "they spend an hour searching the room; the trip takes an hour",
    "d20+5": "d20 plus 5; rol d20+5; rolling a d20+5",
    "tansy is hostile": "tansy is angry",
    "hire tansy for 50 cents": "hire tansy for 50 cents a day",
}


@pytest.fixture(scope="module")
def table(campaigns):
    with closing(Driver(campaigns, 1)) as game:
        lay(game)
        game.do("add_person", name="Tansy Orr")
        game.do("line", text="finn prone")
        yield game


def test_talk_does_nothing(table):
    assert {line: done.preview for line in IDLE if (done := read(table, line).sure)} == {}


@pytest.mark.parametrize("plain", ALIKE)
def test_wordings_that_mean_the_same(table, plain):
    meant, others = read(table, plain).sure.preview, ALIKE[plain].split("; ")
    found = {line: read(table, line) for line in others}
    said = {line: one.sure.preview if one.sure else one.problem for line, one in found.items()}
    assert said == dict.fromkeys(others, meant)


def test_a_person_who_is_hurt_is_offered_as_a_foe(table):
    assert [offer.preview for offer in read(table, "tansy takes 3").offers] == [
        "Tansy Orr becomes a foe."
    ]


def test_a_wrong_letter_in_a_short_word_is_a_slip_only_from_the_next_key():
    assert is_slip("tales", "takes") and not is_slip("hears", "heals")
    assert not is_slip("bakes", "takes")


def test_a_deed_that_is_said_twice_is_never_done_twice(table):
    for line in ("boons all round, one for everyone", "amos takes 3, 3 damage to amos"):
        found = read(table, line)
        assert not found.sure and len(found.offers) == 1
    for line in ("b1 hits amos for 3, b2 hits amos for 3", "amos takes 3, amos takes another 3"):
        assert read(table, line).sure.preview.count("takes 3 damage") == 2
