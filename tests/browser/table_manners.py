"""A judge and players who play from their pages alone, pressing what the screen suggests."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    HOST,
    LAPTOP,
    PHONE,
    button,
    connected,
    name_a_campaign,
    sign_in,
    tap,
)

# Presses the first of these that is on show and can be pressed, and waits for the answer.
PRESS = """async (selectors) => {
    const usable = (one) => one.checkVisibility() && !one.disabled && !one.closest("[inert]");
    const found = selectors.flatMap((one) => [...document.querySelectorAll(one)]).find(usable);
    if (!found) return null;
    const words = found.innerText;
    found.click();
    await live.drawing;
    do await new Promise((resolve) => setTimeout(resolve, 15));
    while (document.querySelector("[aria-busy=true]"));
    await live.drawing;
    return [words, document.getElementById("notice").textContent];
}"""
OWED = (
    "#call .lamp",
    "#result .asked .lamp",
    "#result .asked footer .btn",
    "#result .offer",
    "#result .offers > .btn:last-child",
    "#onward",
    "#aiming .lamp",
    "#aiming footer .btn",
    "#heard .btn",
    "#rally",
)
RULINGS = ("#pins form footer .btn:last-child", "#pins .pinned:has(.summary) .btn:last-child")
FOES = (
    ".gang .btn:first-child",
    ".horde form .btn",
    '#foes [data-do*=\'"type":"attack"\']',
)


class Night:
    def __init__(self, browsers, server, game, random):
        """From the link that the server prints to a campaign's empty table."""
        self.browsers, self.random, self.phones, self.refusals = browsers, random, [], []
        self.laptop = browsers.open(LAPTOP, reduced_motion="reduce")
        sign_in(self.laptop, f"http://{HOST}:{server.port}", server)
        name_a_campaign(self.laptop, "A whole night")
        self.laptop.get_by_label(game).check()
        tap(self.laptop, "Open the table")
        self.invite = connected(self.laptop).get_by_label("Invite link").input_value()

    def join(self, name):
        phone = self.browsers.open(PHONE, reduced_motion="reduce")
        phone.goto(self.invite)
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
        self.phones.append(connected(phone))
        return phone

    def press(self, page, *selectors):
        """Whether there was something to press, and the table took it."""
        pressed = page.evaluate(PRESS, selectors)
        if pressed and pressed[1]:
            assert not re.search("server failed|did not answer", pressed[1]), pressed
            self.refusals.append(pressed)
            page.evaluate("commands.say('')")
            return False
        return bool(pressed)

    def settle(self):
        """Answer every call, offer and question."""
        for _ in range(40):
            pressed = [self.press(phone, *OWED) for phone in self.phones]
            if not any(pressed) and not self.press(self.laptop, *RULINGS):
                return
        raise AssertionError(f"Something will not go away: {self.refusals[-3:]}")

    def standing(self):
        return int(re.search(r"(\d+) of \d+ standing", self.laptop.inner_text("#foes"))[1])

    def turn(self):
        return self.laptop.evaluate(
            "[...document.querySelectorAll('#order :is(h2, .now)')].map((one) => one.innerText)"
        )

    def fight(self, rounds, act=None):
        """Until the foes are down. If they outlast the rounds, the judge has them run."""
        laptop = self.laptop
        self.press(laptop, "#order [data-key=i]")
        expect(laptop.locator("#order ol")).to_be_visible()
        self.settle()
        while self.standing() and int(re.search(r"\d+", (turn := self.turn())[0])[0]) <= rounds:
            if laptop.locator("#order .now.enemy").count():
                self.press(laptop, *FOES)
            for phone in self.phones:
                for _ in range(4):
                    if "your turn" not in phone.text_content("#masthead").lower():
                        break
                    if not (act and act(phone)) and not self.press(phone, "#fire.lamp"):
                        self.press(phone, '#act [data-do*="hang_back"]')
                    self.settle()
            self.settle()
            if self.turn() == turn:
                self.press(laptop, "#order [data-key=n]")
        button(laptop, "End the fight").press("Enter")
        expect(laptop.locator("#order ol")).to_have_count(0)
        self.settle()

    def replace_the_dead(self):
        """Timing decides who gets which dice, so any fight may wipe the posse out."""
        while self.press(self.laptop, '#posse [data-do*="deal"]'):
            self.settle()

    def recap(self):
        recap = self.laptop.context.new_page()
        recap.goto(f"{self.laptop.url}/recap")
        return recap.inner_text("body")
