"""Every way to act, crossed with every condition that hinders, in both games.

A new command that a player can send counts as an action until it is listed in `NO_ACTION`, and a
new condition is judged by its flags.
"""

import json
from contextlib import closing
from copy import copy
from dataclasses import replace
from html.parser import HTMLParser
from random import Random

import pytest
from pydantic import ValidationError

from app.rules.brp.model import pieces as brp
from app.rules.core.command import Sender
from app.rules.core.dice import Dice
from app.rules.core.play import Play, Replay
from app.rules.core.refusal import Forbidden, Refusal
from app.rules.dark_trails.model.book import CONDITIONS
from app.rules.dark_trails.model.pieces.fighters import Condition, Status
from app.table.codec import codec_for
from tests.brp.party import Party
from tests.driver import Driver, command
from tests.examples import example

# What a player does with the sheet, and not the character with their hands.
SHEET = {"pay_in", "draw_out", "stow", "unstow", "describe", "move_token", "remove_token"}
SHEET |= {"set_light", "buy", "give"}
NO_ACTION = {
    "dark-trails": SHEET | {
        "add_item", "give_elixir", "pass_gear", "pass_on", "pour_out", "design",
        "learn", "level_up", "swap_signature", "retire", "pick_save", "reroll_sign", "name_madness",
        "spend_boon", "march", "hang_back", "delay", "unready", "resist", "roll_the_body",
    },
    "brp": SHEET | {
        "equip", "hold", "improve", "set_scores", "choose_profession", "spend_points", "step_back",
        "finish_character", "count_shots", "unready",
    },
}  # fmt: skip


def actions(system):
    kinds = codec_for(system).kinds
    owned = {name for name, kind in kinds.items() if kind.sender is Sender.OWNER}
    return sorted(owned - NO_ACTION[system])


def armed(*weapons, **fields):
    def scene(game, mara, ada, foe):
        who = game.character("Bo", mara, weapons=weapons, level=1, **{"class": "gunslinger"})
        return {"subject": who, "target": foe, "weapon": weapons[0], **fields}

    return "attack", scene


def check(**fields):
    return "check", lambda game, mara, ada, foe: {"subject": ada, **fields}


def self_aid(game, mara, ada, foe):
    game.do("add_condition", subject=ada, condition="bleeding")
    return {"subject": ada, "target": ada}


# The ways to act that a command's own example does not show.
VARIANTS = {
    "fan": armed("colt-navy", shots=2),
    "rifle": armed("sharps-rifle"),
    "two weapons": armed("colt-navy", "bowie-knife", off_hand="bowie-knife"),
    "charge": armed("bowie-knife", move="charge"),
    "check": check(test="strength"),
    "think": check(test="intelligence"),
    "self-aid": ("aid", self_aid),
}
WAYS = {*actions("dark-trails"), *VARIANTS}
BARS = {
    "no_actions": WAYS,
    "held": WAYS - {"grapple"},  # which is how they break free (p. 73)
    "must_recover": WAYS - {"recover"},
    "one_handed": {"fan", "rifle", "two weapons"},  # pp. 31, 64
    "no_speed": {"charge", "withdraw", "move"},
    "no_thought": {"think", "cast", "mix", "work_on", "repair_weapon"},  # p. 125
    "needs_help": {"self-aid"},  # p. 129
}


def changed(who, **fields):
    twin = copy(who)
    vars(twin).update(fields)
    return twin


def attempt(game, seat, sent, who=None):
    """The warnings that the command brings, tried on a copy of the state."""
    state = game.table.state | ({who.id: who} if who else {})
    play = Play(state, game[seat], Dice(Random(1)), game.table.game.hooks, Replay())
    game.table.codec.command(json.dumps(sent)).resolve(play)
    return [note.text for result in play.results for note in result.notes if note.warning]


def assert_barred(game, seat, sent, who, reason):
    with pytest.raises(Forbidden, match=reason) as refused:
        attempt(game, seat, sent, who)
    if sent["type"] != "ready_action":  # which is judged again when it goes off
        assert str(refused.value).removesuffix(".") in attempt(game, "judge", sent, who)


class LiveButtons(HTMLParser):
    """The commands that a screen's enabled buttons send."""

    def __init__(self, html):
        super().__init__()
        self.form, self.found = None, []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        sent = json.loads(attrs.get("data-do", "null"))
        if tag == "form":
            self.form = sent
        elif tag == "button" and "disabled" not in attrs:
            if sent is None and self.form and attrs.get("type") != "button":
                sent = self.form | ({attrs["name"]: attrs["value"]} if "name" in attrs else {})
            self.found += [sent] if sent else []

    def handle_endtag(self, tag):
        self.form = None if tag == "form" else self.form


def assert_nothing_barred_is_offered(game, seat, who, looks):
    for look in looks:
        for sent in LiveButtons(game.screen(seat, who=who, of=who, sheet=who, **look)).found:
            try:
                sent.get("type") in actions(game.table.game.id) and attempt(game, seat, sent)
            except Forbidden as refusal:
                pytest.fail(f"{sent} is offered at {look}, but: {refusal}")
            except (Refusal, ValidationError):  # a form that is not filled in
                pass


@pytest.mark.parametrize("way", sorted(WAYS))
def test_dark_trails(campaigns, way):
    with closing(Driver(campaigns, 1)) as game:
        mara = game.join()
        cast = (mara, game.character("Ada", mara), game.foe())
        kind, scene = VARIANTS.get(way, (way, lambda game, *cast: example(game, way, *cast)))
        sent = command(kind, **scene(game, *cast))
        if game[sent["subject"]].seat != mara:
            game.do("give_character", subject=sent["subject"], seat=mara)
        who = game[sent["subject"]]
        for key, condition in CONDITIONS.items():
            hindered = changed(who, conditions=who.conditions | {Condition(key, serial=99)})
            if any(way in BARS.get(flag, ()) for flag in condition.flags):
                assert_barred(game, mara, sent, hindered, condition.name.lower())
            elif condition.flags:
                attempt(game, mara, sent, hindered)
        assert_barred(game, mara, sent, changed(who, status=Status.BLEEDING), "bleeding")
        assert_barred(game, mara, sent, changed(who, agility=0), "a score at 0")

        looks = [{"more": "all"}, {"tab": "folk"}, {"drawer": "satchel"}, {"drawer": "powers"}]
        if pick := sent.get("power") or sent.get("feat"):
            looks.append({"drawer": "feat" if kind == "feat" else "cast", "pick": pick})
        for flag in BARS:
            if way in BARS[flag] and flag != "held":
                key = next(key for key, kind in CONDITIONS.items() if flag in kind.flags)
                added = game.do("add_condition", subject=who.id, condition=key)
                assert_nothing_barred_is_offered(game, mara, who.id, looks)
                game.do("undo", entry=added.seq)


def test_a_condition_that_says_it_stops_all_action_does():
    for kind in CONDITIONS.values():
        assert "no_actions" in kind.flags or "cannot act" not in kind.text.lower(), kind.name


BRP_STATES = {"dying": {"hp": 0}, "unconscious": {"power": 0}, "fractured": {"fractured": True}}
BRP_STATES |= {"insane": {"sanity": 0}, "traumatised|episode": {"episode_ends": 10**6}}
BRP_BARS = {"unconscious", "stunned", "helpless", "insane", "controlled"}


@pytest.mark.parametrize("kind", actions("brp"))
def test_brp(campaigns, kind):
    with closing(Party(campaigns, 1)) as game:
        mara = game.join()
        sent = command(kind, **example(game, kind, mara, game.character("Ada", mara), game.foe()))
        if kind == "rally":
            game.wait_out(14)  # the longest episode (p. 9)
        who = game[sent["subject"]]
        for ill in brp.Ill:
            hindered = replace(who, conditions=(brp.Condition(ill, ill.capitalize()),))
            if ill in BRP_BARS:
                assert_barred(game, mara, sent, hindered, ill)
            else:
                attempt(game, mara, sent, hindered)
        for reason, fields in BRP_STATES.items():
            # These two are refused to everybody, for want of an episode or of power points.
            if (kind, reason) not in (("rally", "fractured"), ("cast", "unconscious")):
                assert_barred(game, mara, sent, replace(who, **fields), reason)
        game.do("add_condition", subject=who.id, name="Stunned")
        assert_nothing_barred_is_offered(game, mara, who.id, [{}, {"more": "other"}])
