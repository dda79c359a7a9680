"""A seeded monkey at a whole table: a judge, two phones and the TV, each on a bad link."""

import difflib
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from playwright.sync_api import Error, Page

from tests.browser.flaky import Link
from tests.browser.pages import television
from tests.running import PATIENCE
from tests.scenery.pictures import plain, upload
from tests.server.helpers import share_out
from tests.wording import programmers_text

EYES = Path(__file__).with_name("monkey.js")
NUMBERS = ("0", "1", "2", "3", "9", "12", "40", "-1", "2.5", "99999")
WORDS = ("Dust", "2d6+1", "d", "QH", "7", "0", " ", "ゾンビ", "I find [[2d6]]", "/w judge psst")
WORDS += ("3 wolves hp 5", "0 rats", "undo", "<b>it’s</b> & “so”", "Long " * 20)


@dataclass
class Screen:
    name: str
    page: Page
    link: Link


class Monkey:
    def __init__(self, judge, screens, errors, seed):
        self.judge, self.screens, self.errors, self.seed = judge, screens, errors, seed
        self.random, self.steps, self.patience = Random(seed), [], PATIENCE
        self.detours = [self.change_tab, self.change_tab, self.go_back, self.reload]
        for screen in screens:
            screen.page.set_default_timeout(1000 * PATIENCE)
            screen.page.context.add_init_script(path=EYES)
            screen.page.evaluate(f"() => {{ {EYES.read_text(encoding='utf-8')} }}")
            screen.page.on("response", self._note_server_error)

    def _note_server_error(self, response):
        if response.status >= 500:
            self.errors.append(f"{response.status} from {response.url}")

    def play(self, steps):
        moves = {self.press: 30, self.act: 25, self.type_and_enter: 14, self.drag_on_map: 6}
        moves |= {self.change_tab: 8, self.go_back: 5, self.upset_link: 7}
        moves |= {self.leave_draft: 3, self.compare_with_reload: 2}
        for _ in range(steps):
            (move,) = self.random.choices(list(moves), list(moves.values()))
            watches_too = move in (self.upset_link, self.compare_with_reload)
            (screen,) = self.random.choices(self.screens, (2, 1, 1, watches_too))
            move(screen)
            if screen.link.is_sound:
                self.rest(screen)
            self.check(screen)
        for screen in self.screens:
            self.compare_with_reload(screen)
            self.check(screen)

    # Moves

    def press(self, screen, selector=None):
        page = screen.page
        found = page.evaluate("(both) => monkey.pressable(...both)", [self.draws(), selector])
        if not found:
            return
        self.note(screen, f"presses {found['name']}")
        page.mouse.click(found["x"], found["y"])
        if found.get("type") == "select-one":
            for key in ("ArrowDown",) * self.random.randint(1, 4) + ("Enter",):
                page.keyboard.press(key)

    def act(self, screen):
        """Most buttons only look at things, so those that send a command get more turns."""
        self.press(screen, "button[data-do], #screen form[data-do] button, #board form button")

    def drag_on_map(self, screen):
        page = screen.page
        start = page.evaluate(
            "(draws) => monkey.pressable(draws, '.map, .map .token')", self.draws()
        )
        across, down = self.random.randint(-90, 90), self.random.randint(-90, 90)
        if start:
            self.note(screen, f"drags {start['name']} by {across}, {down}")
            page.mouse.move(start["x"], start["y"])
            page.mouse.down()
            page.mouse.move(start["x"] + across, start["y"] + down, steps=2)
            page.mouse.up()

    def type_and_enter(self, screen):
        number, words = self.random.choice(NUMBERS), self.random.choice(WORDS)
        if found := screen.page.evaluate("(draws) => monkey.focusField(draws)", self.draws()):
            text = number if found["type"] == "number" else words
            self.note(screen, f"types {text!r} and Enter in {found['name']}")
            screen.page.keyboard.insert_text(text)
            screen.page.keyboard.press("Enter")

    def change_tab(self, screen):
        """The judge's tabs are the drawers and the board."""
        self.press(screen, "[data-open-tab], [data-look*=drawer], [data-look*=board]")

    def go_back(self, screen):
        self.note(screen, "goes Back")
        screen.page.evaluate("() => navigation.canGoBack && history.back()")

    def upset_link(self, screen):
        link = screen.link
        trouble = self.random.choice(("lags", "lags", "drops", "is down", "loses answers", "mends"))
        self.note(screen, f"has a link that {trouble}")
        link.mend()
        link.delay = 0.2 * (trouble == "lags")
        link.down, link.loses_answers = trouble == "is down", trouble == "loses answers"
        if trouble in ("drops", "is down"):
            link.cut()

    def leave_draft(self, screen):
        """Half write something, let other things happen, and come back to it."""
        page, words = screen.page, f"Draft{len(self.steps)}"
        self.settle()
        found = page.evaluate("(draws) => monkey.focusDraft(draws)", self.draws())
        if not found:
            return
        self.note(screen, f"leaves {words!r} in {found['name']}")
        page.keyboard.insert_text(words)
        look = page.evaluate("() => ({...live.look()})")
        self.judge.do("say", text="Meanwhile")
        self.random.choice(self.detours)(screen)
        self.settle()
        page.evaluate("(look) => monkey.lookAt(look)", look)
        self.rest(screen)
        self.until(screen, f"monkey.holds('{words}')", f"The draft {words} is lost.", self.patience)

    def reload(self, screen):
        self.note(screen, "reloads")
        try:
            screen.page.reload()
        except Error as error:  # a step through the history that is under way cancels a reload
            if "ERR_ABORTED" not in error.message:
                raise
            screen.page.reload()
        self.rest(screen)

    # Checks

    def compare_with_reload(self, screen):
        page = screen.page
        page.evaluate("() => document.activeElement.blur()")  # some fields save when they are left
        self.settle()
        self.judge.post(f"{self.judge.page}/nights")  # an open Journal does so only now and then
        self.settle()
        before = self.picture(screen)
        self.require(len(before["lines"]) > 20, f"{screen.name} shows next to nothing.")
        seq = self.judge.view()["seq"]
        self.reload(screen)
        deadline = time.monotonic() + self.patience
        # The table may move on by itself, as when an offer lapses, and then nothing is proved.
        while self.judge.view()["seq"] == seq:
            page.evaluate("(look) => monkey.lookAt(look)", before["look"])
            after = self.picture(screen)
            if after == before:
                return
            lines = difflib.unified_diff(
                before["lines"], after["lines"], "live", "reloaded", lineterm=""
            )
            self.require(
                time.monotonic() < deadline,
                f"{screen.name}: The page differs from its reload.\n" + "\n".join(lines),
            )
            page.wait_for_timeout(200)

    def check(self, screen):
        text = programmers_text(screen.page.evaluate("() => document.body.innerText"))
        self.require(not text, f"{screen.name} shows programmers' text: {text!r}")
        self.require(not self.errors, f"A script or the server failed: {self.errors}")

    def require(self, holds, otherwise):
        last = "\n".join(self.steps[-25:])
        assert holds, f"{otherwise}\n\nSeed {self.seed}. The last steps:\n{last}"

    # Waiting

    def picture(self, screen):
        """What the page looks at and shows, at a moment when it is at rest."""
        found = screen.page.wait_for_function("() => monkey.picture()")
        return found.json_value()

    def until(self, screen, script, otherwise, seconds):
        deadline = time.monotonic() + seconds
        while not screen.page.evaluate(f"() => {script}"):
            self.require(time.monotonic() < deadline, f"{screen.name}: {otherwise} {self.errors}")
            screen.page.wait_for_timeout(20)

    def rest(self, screen):
        self.until(screen, "monkey.isQuiet()", "The page never came to rest.", PATIENCE)

    def settle(self):
        """Mend the links, and wait until all is sent and then until all is drawn."""
        for screen in self.screens:
            screen.link.mend()
            screen.page.evaluate("() => monkey.isQuiet() || dispatchEvent(new Event('online'))")
        for screen in self.screens:
            self.rest(screen)
        for screen in self.screens:
            screen.page.evaluate("() => monkey.lookAt()")  # its answer follows every earlier push
        for screen in self.screens:
            self.rest(screen)

    def draws(self):
        return [self.random.random() for _ in range(60)]

    def note(self, screen, step):
        self.steps.append(f"{len(self.steps) + 1}. {screen.name} {step}")


@contextmanager
def monkey_at(browsers, server, system, seed):
    """The game's ready-made fight, with a map on the table, a second one and a handout."""
    judge = server.demo(system)
    seats = {"The judge": judge, "Mara": judge.join("Mara"), "Cole": judge.join("Cole")}
    folk = share_out(judge, seats["Mara"], seats["Cole"])
    judge.do("set_options", values={"table_dice": seed % 2 == 1})
    upload(judge, plain(), name="Poster")
    for name in ("Cellar", "Street"):
        judge.do("add_map", name=name, columns=12, rows=8)
        judge.do("place_tokens", subjects=folk, x=100, y=100)
    with ExitStack() as stack:
        screens = []
        for name in (*seats, "The TV"):
            link = stack.enter_context(Link(server.port))
            if name in seats:
                page = browsers.seat(seats[name], port=link.port, reduced_motion="reduce")
            else:
                page = television(browsers, judge, port=link.port, reduced_motion="reduce")
            screens.append(Screen(name, page, link))
        yield Monkey(judge, screens, browsers.errors, seed)
