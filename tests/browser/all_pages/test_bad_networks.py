"""Phones that sleep, links that fail, and thumbs that tap twice."""

import re
from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.all_pages.test_twice import ONE_MOMENT
from tests.browser.flaky import Link
from tests.browser.pages import (
    HOST,
    PHONE,
    answered,
    budget,
    button,
    caught_up,
    connected,
    picture,
    seen_state,
    sees,
    settles,
    tap,
)
from tests.running import Server

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def shooter(judge):
    mara = judge.join("Mara")
    judge.character("Ada", mara)
    judge.foe(ac=1, hp=999)
    judge.server.rig("2S 3S 4S " + "d20=10 " * 3)
    return mara


def shots(judge):
    return sum(entry["type"] == "attack" for entry in judge.log())


def test_seven_clients_on_bad_links_end_as_a_fresh_load_does(browsers, judge):
    random = Random(7)
    seats = [judge, *(judge.join(f"Player {number}") for number in range(6))]
    folk = [judge.character(f"Hand{n}", seat, hp=500) for n, seat in enumerate(seats[1:])]
    foes = [judge.foe(f"Foe{number}", hp=500) for number in range(3)]
    with ExitStack() as stack:
        links = [stack.enter_context(Link(judge.server.port)) for _ in seats]
        pages = [
            browsers.seat(seat, port=link.port) for seat, link in zip(seats, links, strict=True)
        ]
        judge.do("start_fight")
        for _ in range(80):
            link, trouble = random.choice(links), random.randrange(5)
            link.delay, link.stalled, link.down = (trouble == 0) * 0.3, trouble == 1, trouble == 2
            if trouble in (2, 3):
                link.cut()
            foe, who = random.choice(foes), random.choice(folk)
            kind, fields = random.choice(
                [
                    ("attack", {"subject": foe, "target": who, "weapon": "attack"}),
                    ("hurt", {"subject": foe, "amount": 3}),
                    ("add_condition", {"subject": who, "condition": "blinded", "length": 1}),
                    ("add_foe", {"name": "Straggler", "ac": 9, "hp": 4}),
                    ("next_turn", {}),
                    ("undo", {}),
                ]
            )
            judge.server.rig("d20=12")
            judge.send(kind, **fields)
            pages[0].wait_for_timeout(60)
        for link in links:
            link.mend()
        fresh = [browsers.seat(seat) for seat in seats]
        sees(fresh[0], "6 seated, 6 here", "#topbar")
        for page, fresh_page in zip(pages, fresh, strict=True):
            settles(page, seen_state(fresh_page))


def test_a_silently_dead_link_is_shown_and_mends_itself(browsers, judge):
    mara = shooter(judge)
    with Link(judge.server.port) as link:
        phone = browsers.seat(mara, port=link.port)
        link.stalled = True
        judge.do("say", text="Are you there?")
        expect(phone.locator("#cut-off")).to_be_visible()
        link.cut()
        link.mend()
        sees(phone, "Are you there?")
        expect(phone.locator("#cut-off")).to_be_hidden()


def test_a_phone_that_slept_wakes_up_right(browsers, judge):
    with Link(judge.server.port) as link:
        phone, laptop = browsers.seat(shooter(judge), port=link.port), browsers.seat(judge)
        phone.evaluate(HIDE, True)
        link.down = True
        link.cut()
        sees(laptop, "1 seated, 0 here", "#topbar")
        judge.foe("Latecomer")
        link.mend()
        with budget(phone, 0):
            phone.evaluate(HIDE, False)
            sees(phone, "Latecomer", "#targets")
        sees(laptop, "1 seated, 1 here", "#topbar")
        judge.do("say", text="Only once")
        expect(phone.locator("#log .entry", has_text="Only once")).to_have_count(1)


def test_a_hidden_tab_is_told_of_its_turn_and_outlasts_a_cut(browsers, judge):
    with Link(judge.server.port) as link:
        phone = browsers.seat(shooter(judge), port=link.port)
        phone.evaluate(HIDE, True)
        judge.server.rig("d20=19 d20=2")
        judge.do("start_fight")
        expect(phone).to_have_title("▶ Your turn · Test · Trailhand")
        link.cut()
        judge.do("next_turn")
        expect(phone).to_have_title("Test · Trailhand")


def test_a_proxy_that_drops_websockets_is_named_but_a_plain_outage_is_not(browsers, judge):
    with Link(judge.server.port) as link:
        phone = browsers.seat(judge.join("Mara"), port=link.port)
        link.rewrite = lambda data: data.replace(b"Upgrade: websocket\r\n", b"")
        link.cut()
        sees(phone, "is dropping WebSockets. Have it pass them on", "#cut-off")
        expect(phone.locator("#cut-off")).to_be_visible()
        picture(phone, "no websockets")
        link.down = True
        link.cut()
        sees(phone, "Reconnecting…", "#cut-off")
        link.mend()
        connected(phone)


def test_a_proxy_that_rewrites_host_is_named_on_a_table_and_after_a_form(browsers, judge):
    with Link(judge.server.port) as link:
        phone = browsers.seat(judge.join("Mara"), port=link.port)
        link.rewrite = lambda data: data.replace(f"Host: {HOST}".encode(), b"Host: 127.0.0.1")
        link.cut()
        sees(phone, "changing the Host header", "#cut-off")
        picture(phone, "wrong host")
        newcomer = browsers.open(PHONE)
        newcomer.goto(f"http://{HOST}:{link.port}/join/{judge.invite}")
        newcomer.get_by_label("Your name").fill("Cole")
        button(newcomer, "Deal me in").click()
        sees(newcomer, "start Trailhand with --public-url", "main [role=alert]")


def test_a_double_tap_fires_once(browsers, judge):
    phone = browsers.seat(shooter(judge))
    phone.evaluate(ONE_MOMENT)
    button(phone, "Fire").dblclick(delay=40)
    sees(phone, "2 of spades", "#result")
    answered(phone)
    expect(caught_up(phone).locator("#result")).to_be_visible()
    assert shots(judge) == 1


def test_a_tap_straight_after_a_new_target_goes_to_that_target(browsers, judge):
    mara = shooter(judge)
    judge.foe("Lookout", ac=1)
    with Link(judge.server.port) as link:
        phone = browsers.seat(mara, port=link.port)
        link.delay = 0.4
        button(phone, "Lookout").click()
        button(phone, "Fire").click()
        sees(phone, "Ada hits Lookout")


def test_a_retry_across_a_restart_fires_once(browsers, tmp_path):
    with Server(tmp_path) as server, Link(server.port) as link:
        judge = server.campaign()
        phone = browsers.seat(shooter(judge), port=link.port)
        link.loses_answers = True
        button(phone, "Fire").click()
        sees(phone, "Ada hits")
        server.kill()
        link.mend()
        server.start()
        expect(phone.locator("[aria-busy=true]")).to_have_count(0)
        connected(phone)
        assert shots(judge) == 1


def test_a_tap_that_cannot_get_through_is_given_up_and_never_fires(browsers, judge):
    mara = shooter(judge)
    with Link(judge.server.port) as link:
        phone = browsers.seat(mara, port=link.port)
        link.stalled = True  # the requests wait in the link, and arrive when it clears
        tap(phone, "Fire")
        sees(phone, "given up", "#notice")
        link.mend()
        judge.do("say", text="Back again")
        sees(phone, "Back again")
        assert shots(judge) == 0


@pytest.mark.parametrize("script", ["hx-ws.min.js", "live.js"])
def test_a_script_that_comes_late_does_not_leave_the_page_deaf(browsers, judge, script):
    phone, held = browsers.seat(shooter(judge)), []
    phone.add_init_script("window.setInterval = () => {}")  # or silence would bring a new socket
    phone.route(re.compile(script), lambda route: held.append(route))
    phone.reload(wait_until="commit")
    while not held:
        phone.wait_for_timeout(50)
    phone.wait_for_function("() => document.readyState === 'interactive'")
    if script == "live.js":  # htmx starts without it
        phone.wait_for_function("() => window.htmx && new Promise((go) => setTimeout(go, 0, true))")
    held[0].continue_()
    tap(connected(phone), "Folk")
    sees(phone, "Ada", "#tab-folk")


def test_a_new_page_is_sent_again_only_what_changed_while_it_loaded(browsers, judge):
    phone, frames, held = browsers.seat(shooter(judge)), [], []
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    phone.reload()
    sees(connected(phone), "Bandit", "#targets")
    assert 'id="scenery"' in frames[0]
    assert "Bandit" not in frames[0]

    phone.route(re.compile("live.js"), lambda route: held.append(route))
    phone.reload(wait_until="commit")
    while not held:
        phone.wait_for_timeout(50)
    judge.foe("Latecomer")
    held[0].continue_()
    sees(phone, "Latecomer", "#targets")
    sees(phone, "Latecomer")
