"""A gunfight with a change of map and a restart, in Firefox and in WebKit."""

import os
import re
from contextlib import suppress

import pytest
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.engines import ENGINES
from tests.browser.games.test_gunfight import DROVERS
from tests.running import PATIENCE, Server
from tests.scenery.pictures import plain, street, upload

pytestmark = pytest.mark.long

# WebKit's driver has no console log, and its own clicks can stall.
COLLECT_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
CLICK = """
    const button = [...document.querySelectorAll("button:enabled")].find(
        (one) => one.textContent.trim().startsWith(arguments[0]) && one.getClientRects().length);
    button?.click();
    return Boolean(button);
"""
ON_SCREEN = """
    const point = new DOMPoint(...arguments);
    const { x, y } = point.matrixTransform(document.querySelector(".map").getScreenCTM());
    return [Math.round(x), Math.round(y)];
"""


def until(page, check):
    return WebDriverWait(page, PATIENCE, 0.2, [WebDriverException]).until(lambda _: check())


def find(page, selector):
    return until(page, lambda: page.find_element("css selector", selector))


def tap(page, words):
    until(page, lambda: page.execute_script(CLICK, words))


def sees(page, words, within="#log"):
    def text():
        return page.find_element("css selector", within).get_property("textContent")

    with suppress(TimeoutException):
        until(page, lambda: words in text())
    assert words in text()


def type_line(page, selector, line):
    find(page, selector).send_keys(line + Keys.ENTER)


def connected(page):
    find(page, "body[data-link=up]")
    page.execute_script(COLLECT_ERRORS)


def shows_token(page, who, x, y):
    """Drawn at that place, and not merely said to be there."""
    disc = find(page, f"#token-{who}[x='{x}.0'][y='{y}.0'] .disc")
    box = page.execute_script("return arguments[0].getBoundingClientRect().toJSON()", disc)
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert box["width"] > 10
    assert middle == pytest.approx(page.execute_script(ON_SCREEN, x, y), abs=2)


def drag(page, start, end):
    start, end = (page.execute_script(ON_SCREEN, *place) for place in (start, end))
    actions = ActionChains(page)
    pointer = actions.w3c_actions.pointer_action
    pointer.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
    actions.perform()


def picture(page, name):
    if folder := os.environ.get("TRAILHAND_TEST_PICTURES"):
        page.save_screenshot(f"{folder}/{page.name} {name}.png")


def sit_down(server, laptop, phone):
    laptop.get(server.url + re.search(r"/host/\S+", server.log)[0])
    tap(laptop, "Sign in")
    type_line(laptop, "[name=name]", "High noon")
    connected(laptop)
    server.rig(DROVERS)
    phone.get(find(laptop, "#first-invite input").get_property("value"))
    type_line(phone, "[name=name]", "Mara")
    connected(phone)
    sees(laptop, "4 of 4 alive", "#posse")


def exchange_shots(server, laptop, phone):
    type_line(laptop, "#line", "1 bandit ac 12 hp 9 knife +1 1d6")
    sees(phone, "Bandit", "#targets")
    server.rig("d20=18 d20=5")
    tap(laptop, "Roll initiative")
    sees(phone, "Your turn", "#masthead")
    server.rig("QH d20=8 d8=3")
    tap(phone, "Fire")
    sees(phone, "Miss by 2", "#result")
    picture(phone, "phone")
    picture(laptop, "laptop")
    tap(phone, "Burn 2 Luck")
    sees(laptop, "hits Bandit for 5.")
    tap(phone, "Hang back")
    server.rig("d20=15 d6=6")
    tap(laptop, "Strike")
    sees(laptop, "3 of 4 alive", "#posse")
    tap(laptop, "Undo the turn")
    sees(phone, "The judge undoes")


def change_maps(judge, laptop, phone):
    who = judge.view()["characters"][-1]["id"]
    for page in (laptop, phone):
        tap(page, "Map")
    for ground, x in ((street(), 125), (plain((1000, 600), "olive"), 325)):
        judge.do("add_map", image=upload(judge, ground)["id"], columns=20)
        judge.do("move_token", subject=who, x=x, y=225)
        for page in (laptop, phone):
            shows_token(page, who, x, 225)
    find(phone, "body[data-tool=move]")
    drag(phone, (325, 225), (425, 275))
    for page in (laptop, phone):
        shows_token(page, who, 425, 275)
    picture(phone, "second map")


@pytest.mark.parametrize("engine", ENGINES)
def test_a_gunfight_a_change_of_map_and_a_restart(tmp_path, engine):
    with Server(tmp_path) as server, engine(1440, 980) as laptop, engine(450, 920) as phone:
        sit_down(server, laptop, phone)
        exchange_shots(server, laptop, phone)
        change_maps(server.judge_of(server.campaigns()[0]["id"]), laptop, phone)

        server.kill()
        find(laptop, "body[data-link=down]")
        server.start()
        find(laptop, "body[data-link=up]")
        type_line(laptop, "#line", "bandit -4")
        sees(phone, "Bandit is dead")
        assert [page.execute_script("return errors") for page in (laptop, phone)] == [[], []]
