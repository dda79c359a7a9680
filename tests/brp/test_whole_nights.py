"""The command bar, and random nights in which nothing may crash and everything can be undone."""

from contextlib import suppress
from random import Random

import pytest

from app.rules.brp.calc import turns
from app.rules.brp.model.book import EYES, WEAPONS
from app.rules.brp.model.pieces import Fighter
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.core.state import every


@pytest.mark.parametrize(
    ("line", "said"),
    [("stress 1/1d4+1 ada", "The judge calls for Stress."),
     ("Spot hidden difficult", "The judge calls for Spot Hidden, difficult."),
     ("luck all", "The judge calls for Luck (POW×5)."),
     ("ada −2", "Ada takes 2 damage."),
     ("ada stress -8", "The judge edits Ada: Stress 25 to -8."),
     ("ada stress 250", "The judge edits Ada: Stress 25 to 250, Max Stress 25 to 250."),
     ("ada pow 9",
      "The judge edits Ada: POW 13 to 9, Power 13 to 9, Full power 13 to 9, "
      "Stress 25 to 21, Max Stress 25 to 21."),
     ("occulis rolled", "Occulis appears."),
     ("2 rh'knaus silk", "2 Rh’knaus appear."),
     ("3 deep ones hp 15 armour 1 dex 11 25% 1d6", "3 Deep ones appear."),
     ("rest 8 hours", "8 hours pass in safety."),
     ("rest 2 weeks", "14 days pass in safety."),
     ("2 ghouls 45% 1d8+1d4", "2 Ghouls appear."),
     ("fight", "A fight begins.")],
)  # fmt: skip
def test_the_command_bar(game, ada, line, said):
    assert game.do("line", text=line).text == said


def test_a_typed_foe_gets_its_numbers_and_nonsense_gets_a_hint(game):
    shown = game.shown(game.do("line", text="1 guard spear hp 15 ac 2 dodge 30 55%").subject)
    assert (shown["hp"], shown["ac"], shown["skills"]["spear"], shown["skills"]["dodge"]) == (
        15,
        2,
        55,
        30,
    )
    game.refuses("Try “stress", "line", text="frobnicate")
    game.refuses("Could not read “quickly”", "line", text="2 guards hp 5 quickly")
    game.refuses("Could not read “armour two”", "line", text="2 guards armour two")
    game.refuses("“Sanity” must be 99 or less", "line", text="guard san 150")


ALONE = ("rally", "treat", "improve", "hold", "volley", "disorder_check", "remove_character")
BARE = ("start_fight", "next_turn", "end_fight", "call_experience", "add_character", "clear_foes")
EDITS = ({"hp": 9}, {"shielded": False}, {"hidden": True}, {"con": 3})


def watch(game, seat, **look):
    """An open screen, which is redrawn part by part as a browser's is."""
    return game.watch(seat, Look(look))


def some_command(game, random):
    view, pick = game.view(), random.choice
    everybody = [one["id"] for one in view["characters"] + view["foes"]]
    one, other, test = pick(everybody), pick(everybody), pick(["climb", "pow", "sword", "brave"])
    pair, weapon = {"subject": one, "target": other}, pick(game.shown(one)["weapons"])["id"]
    recent = view["seq"] - random.randrange(2)
    return pick([
        *[("attack", pair | {"weapon": weapon})] * 5,
        ("eye_ray", {"subject": pick(everybody), "target": other, "power": pick([*EYES])}),
        ("stress_check", {"subject": one, "loss": "1D10/1D100"}),
        ("sanity_check", {"subject": one, "loss": "1D10/1D100"}),
        ("call", {"test": pick([test, "stress"])}),
        *[("answer", {"question": asked["id"]}) for asked in view["questions"]],
        *[(kind, {"subject": one}) for kind in ALONE],
        *[(kind, pair) for kind in ("first_aid", "counsel", "transform")],
        *[(kind, pair | {"test": test}) for kind in ("help", "contest")],
        *[(kind, {"subject": one, "test": test}) for kind in ("check", "ask_help")],
        *[(kind, {}) for kind in BARE],
        ("set_skill", {"subject": one, "name": "Brave", "percent": pick([None, 40])}),
        ("equip", {"subject": one, pick(["take", "drop"]): pick([*WEAPONS])}),
        ("edit", {"subject": one, "values": pick(EDITS)}),
        ("advance_clock", {"length": 3, "unit": pick(["rounds", "hours"])}),
        ("reroll", {"entry": recent}),
        ("overrule", {"entry": recent, "face": 1}),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(4))
def test_a_random_night(new_game, seed):
    game, random = new_game(seed), Random(seed)
    mara = game.join()
    game.wait(game.table.arrange("demo", game.table.game.demo))
    ada = game.character("Ada", mara)
    start, first = dict(game.table.state), game.table.history.head
    eye = game.view()["foes"][0]["id"]
    looks = [(mara, {"more": "augment"}), (mara, {"tab": "folk"}), (mara, {"more": "other"})]
    looks += [("judge", {"drawer": "sheet", "who": who}) for who in (ada, eye)]
    connections = [watch(game, seat, **look) for seat, look in looks]
    for _ in range(150):
        kind, fields = some_command(game, random)
        with suppress(Refusal):
            game.do(kind, **fields)
    for connection in connections:
        assert not connection.dismissed
        assert connection.page.inner[0].whole() == game.screen(
            connection.seat.id, **connection.look
        )
    played = game.view()
    game.reopen()
    assert game.view() == played
    while game.table.undoable.seq > first:
        game.do("undo")
    assert game.table.state == start


@pytest.mark.parametrize("seed", range(4))
def test_the_judge_need_not_end_a_round_unless_somebody_is_dying_or_deciding(new_game, seed):
    game, random = new_game(seed), Random(seed)
    game.wait(game.table.arrange("demo", game.table.game.demo))
    for _ in range(250):
        kind, fields = some_command(game, random)
        up = turns.up_now(every(game.table.state, Fighter), game["options"], game["scene"].clock)
        if not game["scene"].fighting:
            kind, fields = "start_fight", {}
        elif up and random.random() < 0.5:
            stun = ("add_condition", {"subject": up.id, "name": "Unconscious", "rounds": 1})
            kind, fields = random.choice([stun, ("hold", {"subject": up.id})])
        try:
            game.do(kind, **fields)
        except Refusal:
            continue
        scene, fighters = game["scene"], every(game.table.state, Fighter)
        waits = game.offers or kind == "undo" or any(who.status == "dying" for who in fighters)
        if scene.fighting and not waits and any(who.acted == scene.clock for who in fighters):
            assert turns.up_now(fighters, game["options"], scene.clock), kind


@pytest.mark.parametrize("value", ["", "nonsense", "²", "1,2,3,4,5,6,7", "sword"])
def test_no_look_breaks_a_screen(game, mara, ada, foe, value):
    theo = game.join("Theo")
    draft = game.do("begin_character", by=theo, name="Bo").subject
    game.do("call", test="stress")
    names = "test weapon target friend difficulty complements second expert range"
    look = dict.fromkeys(f"{names} scores held defining calling aim entry".split(), value)
    look |= dict.fromkeys(("ours", "theirs", "against", "helping"), value) | {
        "rival": foe * bool(value)
    }
    for mode in ("fight", "skills"):
        for more in ("augment", "other", "resist", "contest"):
            assert "Ada" in game.screen(mara, mode=mode, more=more, who=value, **look)
    assert "Keep these" in game.screen(theo, **look)
    for drawer in ("call", "entry", "sheet", "draft"):
        assert "Ghoul" in game.screen(
            drawer=drawer, who=draft if drawer == "draft" else foe, **look
        )


def test_the_api_serves_brp_and_its_export_comes_back_the_same(server):
    judge = server.demo("brp")
    mara = judge.join("Mara")
    ada = judge.do(
        "add_character", seat=mara.seat, characteristics={"pow": 18, "str": 16, "con": 17}
    )["subject"]
    mara.do("begin_character")
    judge.do("call", test="sanity")
    server.rig("d100=80 d6=4")
    entry = judge.do("stress_check", subject=ada, loss="0/1D6")
    assert [(roll["purpose"], roll["total"]) for roll in entry["rolls"]] == [
        ("check", 80),
        ("stress_loss", 4),
    ]
    wanted = {"stress": 31, "max_stress": 35, "stress_level": "calm", "qi": 35, "qi_points": 50}
    assert wanted.items() <= mara.find(ada).items()
    odds = mara.post(
        f"{mara.api}/odds", json={"type": "stress_check", "subject": ada, "loss": "0/1"}
    )
    assert odds.json()["outcomes"] == {
        "critical": 0.04,
        "special": 0.1,
        "success": 0.56,
        "failure": 0.28,
        "fumble": 0.02,
    }
    assert mara.send("stress_check", subject=ada, loss="0/1").status_code == 403
    assert server.imported(judge.export()).view() | {"seq": 0} == judge.view() | {"seq": 0}
