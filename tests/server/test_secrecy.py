"""Two campaigns differ only in a secret, and play alike. No player can tell them apart."""

import itertools
import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from app.rules.games import GAMES
from benchmarks.screens import draw, pages
from tests.running import Server
from tests.server.helpers import guesser_at, manage, recruit, send, share_out

# Times, and a page's fingerprints of its own text, which holds sequence numbers.
UNSTEADY = re.compile(r'\d{10}\.\d+|data-loaded="[0-9a-f ]+"')
TURNS = itertools.count()


def step(server, number):
    (server.data / "step.txt").write_text(f"{number} {next(TURNS)}")


@pytest.fixture(scope="module")
def steady(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("steady"), "tests.server.steady") as running:
        yield running


@pytest.fixture(scope="module", params=GAMES)
def start(request, steady, campaigns):
    step(steady, 0)
    judge = steady.demo(request.param)
    mara = judge.join("Mara")
    (hers,) = share_out(judge, mara)
    guesser = guesser_at(judge)
    recruit(judge, mara, guesser)
    return SimpleNamespace(
        pages=pages(campaigns, request.param), file=judge.export(), seat=mara.seat, hers=hers,
        foe=judge.view()["foes"][0]["id"], guesser=guesser,
        looks=[look for look, _ in mara.screens()],
    )  # fmt: skip


class Twins:
    """Each step is taken in both campaigns, with the same dice, and all that Mara gets is kept."""

    def __init__(self, server, start, stack):
        self.server, self.start, self.steps = server, start, itertools.count(1)
        self.judges = [server.imported(start.file) for _ in range(2)]
        self.players = [judge.take(start.seat) for judge in self.judges]
        self.sockets = [stack.enter_context(player.screen()) for player in self.players]
        self.bots = [stack.enter_context(player.entries()) for player in self.players]
        self.received, self.seqs = [], set()

    def each(self, act, seats):
        number, answers = next(self.steps), []
        for seat in seats:
            step(self.server, number)
            answers.append(act(seat))
        return answers

    def judge(self, name, /, *own, **given):
        """The same command in both, but for each one's `own` fields."""
        for _ in range(50):
            command, extras = self.start.guesser.guess(name, **given), iter(own or ({}, {}))
            sent = iter([command | extra for extra in extras])
            answers = self.each(lambda judge, sent=sent: send(judge, next(sent)), self.judges)
            if all(answer.is_success for answer in answers):
                return
        raise AssertionError(answers[0].text)

    def secretly(self, name, /, **given):
        """Only in the second campaign."""
        step(self.server, next(self.steps))
        return manage(self.judges[1], self.start.guesser, name, **given)

    def player(self, name, /, **given):
        command = self.start.guesser.guess(name, **given)

        def attempt(player):
            own = command | {"entry": player.log()[-1]["seq"]} if "entry" in command else command
            answers = player.post(f"{player.api}/odds", json=own), send(player, own)
            return " ".join(f"{answer.status_code} {answer.text}" for answer in answers)

        self.received.append((command, *self.each(attempt, self.players)))

    def look_around(self):
        for path in self.start.pages:
            read = (p.get(path.format(campaign=p.campaign)).text for p in self.players)
            self.received.append((path, *read))
        for look in self.start.looks:
            drawn = (draw(self.server.port, p.campaign, p.token, look) for p in self.players)
            self.received.append((look, *drawn))
        self.seqs.add(tuple(str(player.view()["seq"]) for player in self.players))

    def assert_alike(self):
        logs = [[str(entry["seq"]) for entry in player.log()] for player in self.players]
        self.each(lambda judge: judge.do("say", text="The end"), self.judges)
        self.received.append(("pushes", *("\n".join(live.frames()) for live in self.sockets)))
        self.received.append(("entries", *map(until_the_end, self.bots)))
        same_entry = {*zip(*logs, strict=False), *self.seqs}
        same_entry.add(tuple(str(player.view()["seq"]) for player in self.players))
        for what, *both in self.received:
            first, second = (
                re.split(r"(\d+)", UNSTEADY.sub("", text.replace(player.campaign, "")))
                for text, player in zip(both, self.players, strict=True)
            )
            for at, pair in enumerate(itertools.zip_longest(first, second)):
                near = slice(max(0, at - 8), at + 8)
                assert pair[0] == pair[1] or pair in same_entry, (
                    f"{what}\n{''.join(first[near])}\n{''.join(second[near])}"
                )


def until_the_end(bot):
    frames = [bot.next()]
    while "The end" not in frames[-1]:
        frames.append(bot.next())
    return "\n".join(frames)


@pytest.fixture
def twins(steady, start):
    with ExitStack() as stack:
        yield Twins(steady, start, stack)


def play_a_fight(twins, *targets, meanwhile=lambda: None):
    start = twins.start
    twins.judge("start_fight")
    for target in targets * 3:
        twins.player("attack", subject=start.hers, target=target)
        meanwhile()
        for name in {"burn_luck"} & start.guesser.kinds.keys():
            twins.player(name, points=1)
        twins.judge("next_turn")
    twins.look_around()


def try_everything(twins, *targets):
    guesser = twins.start.guesser
    for name, kind in guesser.kinds.items():
        for button in guesser.buttons[name][-3:]:
            twins.player(name, **button | {"target": targets[0]})
        for target in targets if {"target", "targets"} & kind.model_fields.keys() else targets[:1]:
            twins.player(name, subject=twins.start.hers, target=target, targets=[target])


def test_a_hidden_foe_roll_or_note_leaves_no_trace(twins, start):
    lurker = twins.secretly("add_foe", name="Lurker", hidden=True)["subject"]

    def scheme():
        twins.secretly("roll", expression="d20", hidden=True)
        twins.secretly("hurt", subject=lurker, amount="1")
        twins.secretly("write_note", title="Plans", text="An ambush", shared=False, note=None)
        twins.secretly("undo", entry=None)
        twins.secretly("edit", subject=start.foe, values={"notes": f"Plan {next(TURNS)}"})

    play_a_fight(twins, start.foe, lurker, meanwhile=scheme)
    try_everything(twins, start.foe, lurker)
    for name in start.guesser.kinds:
        if "subject" in start.guesser.kinds[name].model_fields:
            twins.player(name, subject=lurker)
    twins.look_around()
    twins.assert_alike()
    assert "Lurker" in twins.judges[1].get(twins.judges[1].page).text


def test_a_scene_leaves_no_trace_but_the_passages_that_are_shown(twins, start):
    pages = [
        {"text": f"> The street is empty.\n{who} waits: [[{dice}]].\n\n> {who} steps out."}
        for who, dice in (("Sayle", "d4"), ("Pruitt", "2d6"))
    ]
    twins.judge("keep_scene", *pages, name="Noon", scene=None, was={})
    twins.judge("play_scene", scene="noon", minutes=0, clear_foes=False, fight=False)
    twins.look_around()
    twins.judge("show_passage", scene="noon", passage=0, shown=True)
    twins.look_around()
    twins.assert_alike()
    assert twins.players[0].view()["read_aloud"]["passages"] == ["The street is empty."]


def secrets(*fields):
    """The same fields for each campaign, with words that differ."""
    return [dict.fromkeys(fields, words) for words in ("Wax bodies", "A tunnel under the bank")]


def ask_around(twins, *words):
    """The Journal and its search, the rule cards and theirs, and the judge's preview."""
    for word in words:
        looks = [{"tab": "journal", "find": word}, {"tab": "journal", "note": word}]
        for look in looks:
            drawn = (draw(twins.server.port, p.campaign, p.token, look) for p in twins.players)
            twins.received.append((look, *drawn))
        asked = {"find": word, "card": word, "of": word, "target": word, "line": f"{word} takes 3"}
        for path in ("rules", "rules/search", "bar"):
            answers = [p.get(f"{p.page}/{path}", params=asked) for p in twins.players]
            assert {answer.status_code for answer in answers} == {403 if path == "bar" else 200}
            twins.received.append((path, *(answer.text for answer in answers)))
    twins.look_around()


def test_people_leave_no_trace_but_the_faces_that_are_met(twins, start):
    def do(judge, name, /, **fields):
        return judge.do(name, **fields)["subject"]

    told = iter(secrets("want", "voice", "notes"))
    moods = iter(("friendly", "hostile"))
    met, _ = twins.each(
        lambda judge: do(judge, "add_person", name="Tansy", attitude=next(moods), **next(told)),
        twins.judges,
    )
    step(twins.server, next(twins.steps))
    unmet = do(twins.judges[1], "add_person", name="Sayle", trade="Chandler", known=False)
    do(twins.judges[1], "set_numbers", person=unmet, creature="sheriff")
    do(twins.judges[1], "set_numbers", person=met, numbers={"hp": 33})
    ask_around(twins, "tansy", "wax", "tunnel", "hostile", "sayle", met, unmet)
    for name in ("attack", "move", "give"):
        if name in start.guesser.kinds:
            twins.player(name, subject=start.hers, target=unmet, to=unmet)
    twins.assert_alike()
    found = {"page": "journal", "find": "tunnel"}
    judge, mara = twins.judges[1], twins.players[1]
    assert f"page-{met}" in draw(twins.server.port, judge.campaign, judge.token, found)
    assert "Tansy" in [one["name"] for one in mara.view()["people"]]


def test_what_is_prepared_or_written_in_private_leaves_no_trace(twins, start):
    judge = twins.judges[1]
    step(twins.server, next(twins.steps))
    home = judge.do("add_adventure", name="Tallow")["subject"]
    for kind in ("scenes", "people", "creatures", "items", "charts"):
        step(twins.server, next(twins.steps))
        judge.do("add_thing", adventure=home, kind=kind, name=f"Tallow {kind}")
    twins.secretly("write_note", title="Tallow", text="[[Tallow people]]", shared=False, note=None)
    lurker = twins.secretly("add_foe", name="Tallow lurker", hidden=True)["subject"]
    ask_around(twins, "tallow", "tallow-creatures", "tallow-items", lurker)
    found = twins.players[0].get(f"{twins.players[0].page}/rules/search?find=attack").text
    cards = re.findall(r'data-rule="([^"]+)', found)
    assert cards
    for card in cards:
        asked = {"card": card, "of": lurker, "target": lurker}
        answers = (p.get(f"{p.page}/rules", params=asked).text for p in twins.players)
        twins.received.append((card, *answers))
    twins.assert_alike()
    assert "Tallow lurker" in judge.get(f"{judge.page}/bar", params={"line": "lurker -1"}).text


def test_a_foes_remaining_hit_points_leave_no_trace(twins, start):
    values = ({"values": {"max_hp": 999, "hp": hp}} for hp in (300, 900))
    twins.judge("edit", *values, subject=start.foe)
    play_a_fight(twins, start.foe)
    try_everything(twins, start.foe)
    twins.judge("hurt", subject=start.foe, amount="3")
    twins.judge("heal", subject=start.foe, amount="2")
    twins.look_around()
    twins.assert_alike()


@pytest.mark.parametrize("start", ["dark-trails"], indirect=True)
@pytest.mark.parametrize("classes", [(1, 2), (60, 90)], ids=["always hit", "always missed"])
def test_a_veiled_ac_leaves_no_trace_until_a_result_differs(twins, start, classes):
    twins.judge("edit", subject=start.foe, values={"veiled": True, "max_hp": 999, "hp": 999})
    twins.judge("edit", *({"values": {"ac": ac}} for ac in classes), subject=start.foe)
    play_a_fight(twins, start.foe)
    twins.assert_alike()


@pytest.mark.parametrize("start", ["dark-trails"], indirect=True)
def test_an_open_ac_is_told_apart(twins, start):
    twins.judge("edit", *({"values": {"ac": ac}} for ac in (60, 90)), subject=start.foe)
    with pytest.raises(AssertionError, match="90"):
        twins.assert_alike()
