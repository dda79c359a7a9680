"""A gunfight in Firefox, by WebDriver."""

import os
import re
import shutil
import time
from contextlib import ExitStack

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import DOUBLE_TAP_MS, HOST
from tests.browser.test_gunfight import DROVERS
from tests.running import Server

FIREFOX, DRIVER = shutil.which("firefox"), shutil.which("geckodriver")
pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not (FIREFOX and DRIVER), reason="needs firefox and geckodriver on PATH"),
]


def launch(width, height):
    options = FirefoxOptions()
    options.binary_location = os.path.realpath(FIREFOX)
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    page = Firefox(options, FirefoxService(DRIVER))
    page.set_window_size(width, height)
    return page


def until(page, check):
    return WebDriverWait(page, 20, 0.1, [WebDriverException]).until(lambda _: check())


def tap(page, words):
    def click():
        found = page.find_elements("xpath", f"//button[starts-with(normalize-space(), '{words}')]")
        return any(one.is_displayed() and not one.click() for one in found)

    until(page, click)
    time.sleep(DOUBLE_TAP_MS / 1000)


def sees(page, words, within="#log"):
    def text():
        return page.find_element("css selector", within).get_attribute("textContent")

    until(page, lambda: words in text())


def type_line(page, selector, line):
    until(page, lambda: page.find_element("css selector", selector)).send_keys(line + Keys.ENTER)


def test_a_gunfight_and_a_restart(tmp_path):
    with Server(tmp_path) as server, ExitStack() as stack:
        laptop, phone = (stack.enter_context(launch(*size)) for size in ((1440, 980), (450, 920)))
        laptop.get(f"http://{HOST}:{server.port}" + re.search(r"/host/\S+", server.log)[0])
        laptop.find_element("id", "sign-in").click()
        type_line(laptop, "[name=name]", "High noon")
        link = until(laptop, lambda: laptop.find_element("css selector", "#first-invite input"))
        server.rig(DROVERS)
        phone.get(link.get_attribute("value"))
        type_line(phone, "[name=name]", "Mara")
        sees(laptop, "4 of 4 alive", "#posse")
        type_line(laptop, "#line", "1 bandit ac 12 hp 9 knife +1 1d6")
        sees(phone, "Bandit", "#targets")

        server.rig("d20=18 d20=5")
        tap(laptop, "Roll initiative")
        sees(phone, "Your turn", "#masthead")
        server.rig("QH d20=8 d8=3")
        tap(phone, "Fire")
        sees(phone, "Miss by 2", "#result")
        if folder := os.environ.get("TRAILHAND_TEST_PICTURES"):
            phone.save_screenshot(f"{folder}/firefox phone.png")
            laptop.save_screenshot(f"{folder}/firefox laptop.png")
        tap(phone, "Burn 2 Luck")
        sees(laptop, "hits Bandit for 5.")
        tap(phone, "Hang back")
        server.rig("d20=15 d6=6")
        tap(laptop, "Strike")
        sees(laptop, "3 of 4 alive", "#posse")
        tap(laptop, "Undo")

        server.kill()
        server.start()
        until(laptop, lambda: laptop.find_element("css selector", "body[data-link=up]"))
        type_line(laptop, "#line", "bandit -4")
        sees(phone, "Bandit is dead")
