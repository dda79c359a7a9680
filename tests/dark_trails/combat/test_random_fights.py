"""Seeded fights of random commands. Set FIGHTS in the environment to play more of them."""

import os
from random import Random

import pytest

from app.rules.core.refusal import Refusal
from app.rules.core.state import every
from app.rules.dark_trails.calc.aiming import Move
from app.rules.dark_trails.model.book import CONDITIONS, WEAPONS
from app.rules.dark_trails.model.cards import CARDS, Deck
from app.rules.dark_trails.model.pieces.fighters import Character, Fighter, Foe
from app.rules.dark_trails.model.pieces.questions import Question
from tests.dark_trails.soundness import assert_sound
from tests.driver import notes

STEPS = 120
ARMS = ["colt-navy", "winchester-shotgun", "longbow", "tomahawk", "whip", "tonfa", "sharps-rifle"]
SECRET = "Lurker"  # never revealed, so no player may ever read the word
REWINDS = ("undo", "burn_luck", "reroll", "reroll_chart", "move_row", "overrule")


def muster(game, random):
    seats = [game.join("Mara"), game.join("Theo")]
    for number, seat in enumerate(seats * 2):
        weapons = [random.choice(ARMS), random.choice(list(WEAPONS))]
        who = game.character(
            f"Folk{number}", seat, weapons, 25, level=number % 3, luck=random.randint(3, 18)
        )
        game.edit(who, boons=3, crit_die=30, fumble_die=20)
    game.gang("Outlaw", 2, hp=30, weapons=["colt-navy", "saber"], fans=True, veiled=True)
    game.gang("Zombie", 6, hp=6, attack="Bite", damage="2")
    for lurker in game.gang(SECRET, 2, hp=60, weapons=[random.choice(ARMS)], hidden=True):
        game.edit(lurker, crit_die=30, fumble_die=24)
    return seats


def any_command(game, random):
    pick, state = random.choice, game.table.state
    fighters = every(state, Fighter)
    who = pick([one for one in fighters if one.alive] or fighters)
    enemies = [one for one in fighters if type(one) is not type(who) and one.alive]
    rival = pick(enemies if enemies and random.random() < 0.9 else fighters)
    foe = pick([one.id for one in every(state, Foe) if SECRET not in one.name] or ["gone"])
    me, at = {"subject": who.id}, {"subject": who.id, "target": rival.id}
    weapon = {"weapon": pick([carried.id for carried in who.weapons] * 3 + ["unarmed"])}
    borne = {"condition": pick([condition.key for condition in who.suffers()] or ["prone"])}
    recent = {"entry": game.table.history.head - pick([0, 0, 0, 1, 2])}
    style = pick([{}] * 6 + [
        {"shots": 2}, {"boons": 1}, {"range": "short"}, {"into_melee": True},
        {"move": pick(list(Move))}, {"off_hand": who.weapons[-1].id},
    ])  # fmt: skip
    natural = pick([{}, {"table": {"attack": [20]}}, {"table": {"attack": [1]}}])
    questions = [q.id for q in every(state, Question) if not q.closed] or ["none"]
    commands = [
        *[("attack", at | weapon | style | natural)] * 14,
        *[("next_turn", {}), ("start_fight", {"surprised": pick([None, "posse", "foes"])})] * 2,
        *[("answer", {"question": pick(questions), "subjects": pick([[], [who.id]])})] * 2,
        *[("ready", at | weapon), ("volley", me), ("undo", {}), ("reroll", recent)] * 2,
        *[("burn_luck", recent | {"points": pick([1, 4]), "roll": pick([None, 1])})] * 2,
        *[(kind, me) for kind in ("pick_up", "clean_guns", "withdraw", "hang_back", "guard")],
        *[(kind, me) for kind in ("roll_the_body", "morale", "march", "treat", "unready")],
        *[(kind, me | borne) for kind in ("recover", "resist", "remove_condition")],
        *[(kind, me | weapon) for kind in ("reload", "repair_weapon")],
        *[(kind, at) for kind in ("aid", "grapple")],
        ("conceal", at | weapon),
        ("contest", at | {"test": "strength"}),
        ("check", me | {"test": pick(["luck", "ref"])}),
        ("call", {"test": pick(["grit", "luck"]), "dc": 14, "now": pick([True, False])}),
        ("grit_check", me | {"hit_dice": pick([2, 20]), "source": pick([foe, rival.id])}),
        ("spend_boon", me | {"use": pick(["reshuffle", "cancel_hex", "help"]), "ally": rival.id}),
        ("add_condition", me | {"condition": pick(list(CONDITIONS)), "length": pick([None, 2])}),
        (pick(["hurt", "heal"]), me | {"amount": "3d6"}),
        ("sap", me | {"ability": "agility", "points": 6}),
        ("edit", {"subject": rival.id, "values": {"hp": pick([0, 20])}}),
        ("edit", {"subject": foe, "values": {"hidden": pick([True, False])}}),
        (pick(["reveal", "reinforce"]), {"subject": foe}),
        ("clear_foes", {"subjects": pick([[], [foe]])}),
        ("give_character", me | {"seat": pick(every(state, Character)).seat}),
        ("decline", {"subjects": sorted(game.offers)}),
        ("reroll_chart", recent),
        ("move_row", recent | {"rows": pick([-1, 1])}),
        ("overrule", recent | {"face": pick([1, 20])}),
        ("set_distance", {"feet": pick([None, 5, 40])}),
        ("advance_clock", {"unit": pick(["rounds", "rounds", "hours"])}),
        (pick(["end_fight", "rest", "new_night", "end_adventure", "add_character"]), {}),
    ]
    kind, fields = pick(commands)
    own = kind in ("attack", "ready", "check", "reload", "burn_luck", "reroll", "answer")
    return kind, fields | {"by": who.seat if own and random.random() < 0.8 else "judge"}


def bullets(state):
    return {
        who.id: sum(gun.loaded + gun.spare + gun.scattered for gun in who.weapons if gun.kind.gun)
        + sum(getattr(who, "rounds", {}).values())
        for who in every(state, Fighter)
    }


def assert_accounted_for(before, after, entries):
    """Each card flipped left its own deck and spent a round, and nothing else did."""
    results = [result for entry in entries for result in entry.results if result.card]
    said = " ".join(entry.text + notes(entry) for entry in entries)
    for deck in every(after, Deck) if "shuffle" not in said else ():
        flipped = [result.card for result in results if after[result.subject].seat == deck.seat]
        assert sorted(deck.out) == sorted([*before[deck.id].out, *flipped])
    spoilt = any(row.chart == "fumble-firearms" for entry in entries for row in entry.charts)
    had = bullets(before)
    for who, left in bullets(after).items():
        shots = sum(result.subject == who for result in results)
        spent = had.get(who, left) - left
        barrels = 2 if any(gun.id.endswith("shotgun") for gun in after[who].weapons) else 1
        assert shots <= spent and (spoilt or spent <= shots * barrels)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FIGHTS", 8))))
def test_a_random_fight_stays_sound_and_undoes_to_its_start(new_game, seed):
    game, random = new_game(seed), Random(seed)
    seats = muster(game, random)
    start, first = dict(game.table.state), game.table.history.head
    for _ in range(STEPS):
        before, head = dict(game.table.state), game.table.history.head
        kind, fields = any_command(game, random)
        if kind == "undo" and game.table.undoable.seq <= first:
            continue
        try:
            game.do(kind, **fields)
        except Refusal:
            assert (game.table.state, game.table.history.head) == (before, head)
            continue
        state = game.table.state
        entries = [record.entry for record in game.table.history.since(head)]
        assert_sound(every(state, Fighter))
        assert all(deck.out <= set(CARDS) for deck in every(state, Deck))
        if kind not in REWINDS:
            assert_accounted_for(before, state, entries)
        assert game.view() and game.screen() and game.screen(entry=str(head + 1))
        for seat in seats:
            seen = [entry.seen_by(game[seat]) for entry in entries]
            assert SECRET not in game.screen(seat) + repr((game.view(seat), seen))
    assert game.table.broadcaster.log_html(game["judge"])
    state, view = dict(game.table.state), game.view(seats[0])
    game.reopen()
    assert (game.table.state, game.view(seats[0])) == (state, view)
    while game.table.undoable.seq > first:
        game.do("undo")
    assert game.table.state == start
