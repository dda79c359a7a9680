"""A thing pressed twice in haste happens once."""

from playwright.sync_api import expect

from tests.browser.pages import HOST, LAPTOP, button, caught_up, connected, name_a_campaign, sign_in
from tests.reach.test_returning import asks
from tests.running import Server

# The page's own clock would make the gap between two real clicks depend on the machine's load.
ONE_MOMENT = """() => Object.defineProperty(Event.prototype, "timeStamp", { value: 1 })"""


def test_a_double_click_does_not_let_in_whoever_is_next_at_the_door(browsers, judge):
    mara, cole = judge.join("Mara"), judge.join("Cole")
    (first, _), (second, _) = asks(judge, mara.seat), asks(judge, cole.seat)
    laptop = browsers.seat(judge)
    laptop.evaluate(ONE_MOMENT)
    spot = {"clientX": 1100, "clientY": 170}
    button(laptop, "Let Mara in").dispatch_event("click", spot | {"detail": 1})
    expect(laptop.locator(".door-notice")).to_have_count(1)
    button(laptop, "Let Cole in").dispatch_event("click", spot | {"detail": 2})
    caught_up(laptop)
    assert second.post("/returning").status_code == 204
    assert first.post("/returning").json() == {"table": judge.page}


def test_a_new_campaign_sent_twice_on_a_slow_link_is_made_once(browsers, tmp_path):
    with Server(tmp_path) as server:
        laptop = browsers.open(LAPTOP)
        sign_in(laptop, f"http://{HOST}:{server.port}", server)
        name_a_campaign(laptop, "Thursday Posse")
        laptop.wait_for_load_state()
        sent = laptop.get_by_label("Name", exact=True).evaluate(
            """({ form }) => {
                let sent = 0;
                form.addEventListener("submit", () => sent++);
                form.requestSubmit(), form.requestSubmit();
                return sent;
            }"""
        )
        connected(laptop)
        assert sent == len(server.campaigns()) == 1
