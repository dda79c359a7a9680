"""No seat can take more than its share of the server's time or disk."""

import pytest

from app.auth.rate_limit import TooMany
from app.live.markdown import rendered
from app.rules.core.state import Seat
from app.table import allowance
from app.table.allowance import Allowance
from tests.running import Server
from tests.server.helpers import refused


def test_an_allowance_is_overdrawn_once_and_comes_back(monkeypatch):
    monkeypatch.setattr(allowance.time, "monotonic", lambda: now)
    now, bytes_ = 1000, Allowance(100, 10, "Wait.")
    mara, theo, judge = (Seat(id=name, name=name, judge=name == "j") for name in "mtj")
    for seat in (mara, judge):
        bytes_.use(seat, 150)
    assert [bytes_.wait(seat) for seat in (mara, theo, judge)] == [5, 0, 0]
    with pytest.raises(TooMany):
        bytes_.check(mara)
    now += 5
    bytes_.check(mara)


def test_a_seat_that_has_used_its_share_is_refused_and_no_other_is(tmp_path):
    def until_refused(send):
        """Past the limit on how often, which is not the one in question."""
        for _ in range(5000):
            if not (answer := send()).is_success and "Slow down" not in answer.text:
                return answer
        raise AssertionError("It was never refused.")

    with Server(tmp_path, commands_per_second=50) as server:
        judge = server.campaign()
        mara, theo = judge.join("Mara"), judge.join("Theo")
        ada = judge.character("Ada", mara)
        notes = (f"{number:04}" + "\x01" * 9996 for number in range(5000))
        answer = until_refused(lambda: mara.send("describe", subject=ada, notes=next(notes)))
        refused(answer, 429, "stored a great deal")
        assert mara.get(mara.page).is_success
        theo.do("say", text="Hi")


def test_dice_in_talk_gear_and_a_page_of_the_log(judge):
    refused(judge.send("say", text="[[100d2!]] " * 10), 422, "100 dice")
    for _ in range(150):
        last = judge.do("say", text="[[10d2!]] " * 10)["seq"]
    page = judge.get(f"{judge.api}/log", params={"limit": 500})
    assert len(page.json()["entries"]) < 150 and len(page.content) < 1_200_000
    assert [entry["seq"] for entry in judge.log()] == list(range(1, last + 1))
    older = judge.get(f"{judge.page}/log").json()
    assert last - 30 < older["before"] < last
    ada = judge.character("Ada")
    for number in range(24):
        judge.do("add_item", subject=ada, name=f"{number:0200}", note="x" * 200)
    refused(judge.send("add_item", subject=ada, name="y" * 200, note="x" * 200), 422, "10,000")


@pytest.mark.parametrize(
    "text",
    [
        "[" * 9990,
        "a|" * 900 + "\n" + "-|" * 900 + "\na" * 900,
        f"[a]: {'b' * 5000}\n\n" + "[a]" * 99,
    ],
    ids=["brackets", "table", "references"],
)
def test_a_note_too_intricate_to_read_quickly_is_shown_as_typed(text):
    lines = [*text.split("\n"), "&lt;b&gt;"]
    assert rendered(f"{text}\n<b>") == f"<p>{'<br>'.join(lines)}</p>"
