"""Laptops and phones in Chromium, on a plain-http name that is not localhost."""

import os
import re
import shutil
import time
from contextlib import contextmanager
from difflib import unified_diff

from playwright.sync_api import Error, expect

from tests.running import PATIENCE

HOST = "table.test"
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SHELL = "chromium-headless-shell"  # Chromium without its windows, which takes a quarter less CPU
BROWSERS = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
NAMES = f"MAP {HOST} 127.0.0.1, MAP *.tunnel.test 127.0.0.1, MAP * ~NOTFOUND"
PATIENCE_MS = 1000 * PATIENCE
# The address bar's pop-ups cost half a second of CPU for each window. Chromium reads only one such
# list, so the rest repeats what Playwright switches off.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,AimEnabled,"
    "AvoidCorsURLLoaderRestartOnRedirect,NetworkTimeServiceQuerying,PreconnectToSearch"
)

# A result that closes by itself would do so before a test on a busy machine had read it.
IN_EVERY_PAGE = """
addEventListener("animationstart", ({ animationName, target }) => {
    if (animationName !== "drain") return;
    for (const timer of target.getAnimations({ subtree: true })) timer.playbackRate = 0.1;
});
addEventListener("click", ({ target, timeStamp }) => {
    const button = target.closest("button");
    const acts = button?.matches("[data-do], [hx-post], #question *") || button?.form?.dataset.do;
    if (acts) window.lastCommand = timeStamp;
}, true);
// A question gets a yes, unless the test turns that off.
window.answersItself = true;
new MutationObserver(() => {
    if (answersItself) document.querySelector("#question[open] [value=yes]")?.click();
}).observe(document, { subtree: true, attributeFilter: ["open"] });
"""
# For 350 ms after a command, the page takes a tap on the same spot for half of a double tap.
ANSWERED = """async () => {
    const waiting = () => document.querySelector("[data-do][aria-busy=true]") || !live.isDrawn();
    const tooSoon = () => performance.now() - window.lastCommand < 360;
    while (tooSoon() || (document.body?.dataset.link === "up" && waiting()))
        await new Promise((resolve) => setTimeout(resolve, 15));
}"""
# Timers and endless animations are not waited for.
AT_REST = """() => document.getAnimations().every(
    (one) => one.playState !== "running" || one.effect.getComputedTiming().endTime > 2000)"""

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
        args=[
            f"--host-resolver-rules={NAMES}",
            f"--disable-features={FEATURES_OFF}",
            "--no-proxy-server",
            "--font-render-hinting=none",  # the shell would round letters to whole pixels
        ],
    )


class Browsers:
    """Each page is a browser of its own, with its own cookies."""

    def __init__(self, chromium):
        self.chromium, self.contexts, self.errors = chromium, [], []

    def open(self, device, **options):
        self.contexts.append(self.chromium.new_context(**device | options))
        self.contexts[-1].add_init_script(IN_EVERY_PAGE)
        page = self.contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_breach)
        page.on("dialog", lambda dialog: dialog.accept())
        page.taps = 0
        return page

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def seat(self, client, device=None, port=None, **options):
        """A browser that already holds a seat made by the API."""
        page = self.open(device or (LAPTOP if client.seat == "judge" else PHONE), **options)
        origin = f"http://{HOST}:{port or client.server.port}"
        cookie = {"name": f"trailhand-seat-{client.campaign}", "value": client.token, "url": origin}
        page.context.add_cookies([cookie])
        page.goto(origin + client.page)
        return connected(page)

    def close(self):
        for context in self.contexts:
            context.close()


def connected(page):
    expect(page.locator("body")).to_have_attribute("data-link", "up")
    return page


def sign_in(page, origin, server):
    """Follow the link that the server printed for the judge."""
    page.goto(origin + re.search(r"/host/\S+", server.log)[0])
    button(page, "Sign in").click()


def name_a_campaign(page, name):
    """On the host's start page."""
    page.get_by_text("New campaign", exact=True).click()
    page.get_by_label("Name", exact=True).fill(name)


def television(browsers, judge, port=None, **options):
    """The TV view, by a link made through the API."""
    link = re.search(r'href="(/tv/[^"]+)', judge.post(f"{judge.page}/tv").text)[1]
    page = browsers.open(LAPTOP, **options)
    page.goto(f"http://{HOST}:{port or judge.server.port}{link}")
    return connected(page)


def button(page, name, within="body"):
    """The first visible button whose name starts so."""
    return page.locator(within).get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first


def tap(page, name, within="body"):
    """One tap on a button, counted in `page.taps`, and the wait for its answer."""
    button(page, name, within).click()
    page.taps += 1
    answered(page)


def answered(page):
    """Wait until the server has taken every command and drawn every choice of this page."""
    try:
        page.evaluate(ANSWERED)
    except Error as error:
        if "navigation" not in error.message:
            raise
    page.wait_for_load_state()


def caught_up(page):
    """Wait for all that the server has pushed so far, by asking for an answer after it."""
    page.evaluate("live.change({}), live.drawing")
    return page


def closes_by_itself(phone):
    """Run out the timer of the result that is showing."""
    phone.locator("#result .timed").evaluate(
        "(button) => button.getAnimations({ subtree: true }).forEach((timer) => timer.finish())"
    )
    expect(phone.locator("#result")).to_be_hidden()


def open_tool(page, name):
    """A drawer from the judge's Tools menu."""
    tap(page, "Tools")
    tap(page, name, "#tools")


def play_scene(page, label, within="body"):
    """Press a scene's Play, and accept the offers if there is something to move on from."""
    moving_on = "move-on" in (button(page, label, within).get_attribute("data-look") or "")
    tap(page, label, within)
    if moving_on:
        tap(page, "Play it", "#move-on")


def first_tab(page):
    """A phone's first tab is Act with a foe in sight, and otherwise Trail."""
    tap(page, page.locator(".tabs [data-open-tab=act]").text_content(), ".tabs")


def tick(page, label):
    page.get_by_label(label).check()
    page.taps += 1


@contextmanager
def budget(page, taps):
    before = page.taps
    yield
    assert page.taps - before <= taps


def picture(page, name, **how):
    """A screenshot, where TRAILHAND_TEST_PICTURES names a folder for them."""
    if folder := os.environ.get("TRAILHAND_TEST_PICTURES"):
        page.wait_for_function(AT_REST)
        page.screenshot(path=f"{folder}/{name}.png", **how)


def type_line(page, line):
    page.locator("#line").fill(line)
    page.keyboard.press("Enter")
    expect(page.locator("#command-bar[aria-busy=true]")).to_have_count(0)
    expect(page.locator("#line"), page.inner_text("#notice")).to_have_value("")


def sees(page, text, within="#log"):
    expect(page.locator(within)).to_contain_text(text)


def seen_state(page):
    """All the text of the live screen and the log, hidden tabs too."""
    return page.evaluate(
        """() => ["screen", "log"].map((id) => {
            const copy = document.getElementById(id).cloneNode(true);
            [...copy.querySelectorAll(".entry")].slice(30).forEach((old) => old.remove());
            return copy.textContent.replace(/\\s+/g, " ");
        })"""
    )


def settles(page, expected):
    """Wait until the page shows this state."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if seen_state(page) == expected:
            return
        page.wait_for_timeout(100)
    words = (" ".join(state).split() for state in (expected, seen_state(page)))
    raise AssertionError(" ".join(unified_diff(*words, lineterm="", n=12)))
