"""Whatever is pressed, in whatever order and on whatever link, the pages stay right.

TRAILHAND_TEST_MONKEY="2-9:500" plays seeds 2 to 9 for 500 steps each.
"""

import os

import pytest

from app.rules.games import GAMES
from tests.browser.monkey import monkey_at
from tests.running import Server

SEEDS, _, STEPS = os.environ.get("TRAILHAND_TEST_MONKEY", "1").partition(":")
FIRST, _, LAST = SEEDS.partition("-")


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
@pytest.mark.parametrize("system", GAMES)
def test_a_monkey_breaks_nothing(browsers, tmp_path, system, seed):
    # A server of its own throws the same dice each time, and must log no traceback.
    with Server(tmp_path) as server, monkey_at(browsers, server, system, seed) as monkey:
        monkey.play(int(STEPS or 120))


def test_each_of_the_monkeys_checks_can_fail(browsers, server):
    with monkey_at(browsers, server, "dark-trails", 7) as monkey:
        phone = monkey.screens[1]
        page = phone.page

        def fails(words, check):
            with pytest.raises(AssertionError, match=f"(?s){words}.*Seed 7. The last steps"):
                check(phone)
            browsers.errors.clear()

        with page.expect_event("pageerror"):
            page.evaluate("() => void setTimeout(() => missing())")
        fails("missing is not defined", monkey.check)

        page.route("**/broken", lambda route: route.fulfill(status=500))
        with page.expect_response("**/broken"):
            page.evaluate("() => void fetch('/broken')")
        fails("500 from", monkey.check)

        page.evaluate("() => commands.say('count: Input should be greater than 0')")
        fails("programmers' text", monkey.check)

        page.evaluate("() => document.querySelector('#screen h1').append(' and a stale word')")
        monkey.patience = 0
        fails("differs from its reload.*-and a stale word", monkey.compare_with_reload)

        page.get_by_role("button", name="Log", exact=True).click()
        page.evaluate("() => live.afterPush(() => document.getElementById('chat').reset())")
        monkey.detours = [monkey.go_back]
        fails("The draft .* is lost", monkey.leave_draft)
