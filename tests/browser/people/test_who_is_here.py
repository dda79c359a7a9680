"""The judge's cards for people, from a stranger to a foe and back."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import budget, button, picture, sees, tap
from tests.scenery.pictures import plain

TANSY = '.person[aria-label="Tansy Orr"]'


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_a_stranger_is_met_drawn_on_spared_and_hired(server, browsers, system):
    judge = server.campaign(system=system)
    mara = judge.join("Mara")
    judge.do("add_character", seat=mara.seat)
    judge.do("add_person", name="Lucan Sayle", trade="Owns the candle works", known=False,
             want="Six more bodies by Friday", voice="Warm, slow, and never blinks")  # fmt: skip
    laptop = browsers.seat(judge)

    def known():
        return [who["name"] for who in mara.view()["people"]]

    laptop.keyboard.press("p")
    sees(laptop, "1 of 2 known", "#people")
    tap(laptop, known()[0], "#people")
    for label, words in (("Name", "Tansy Orr"), ("Wants", "To find a grave"), ("Voice", "")):
        laptop.locator("#drawer").get_by_label(label).first.fill(words)
        laptop.keyboard.press("Tab")
        sees(laptop, words, TANSY)
    expect(laptop.locator(TANSY)).not_to_contain_text("Voice")
    laptop.get_by_label("Fights as").select_option("Sheriff")
    expect(laptop.get_by_label("Damage")).to_have_attribute("placeholder", "d8")
    laptop.get_by_label("Hit points", exact=True).fill("21")
    laptop.keyboard.press("Tab")
    face = {"name": "tansy.png", "mimeType": "image/png", "buffer": plain()}
    laptop.get_by_label("Upload a portrait").set_input_files(face)
    expect(laptop.locator(f"{TANSY} img")).to_have_count(1)
    picture(laptop, f"person-{system}")
    tap(laptop, "Close")

    with budget(laptop, 1):
        tap(laptop, "Friendly", TANSY)
    sees(laptop, "Friendly", TANSY)
    tap(laptop, "Somebody new")
    sees(laptop, "2 of 3 known", "#people")
    picture(laptop, f"people-{system}")
    tap(laptop, "Not met")
    sees(laptop, f"The {'party' if system == 'brp' else 'posse'} meets Lucan Sayle")

    with budget(laptop, 1):
        tap(laptop, "Draw on them", TANSY)
    sees(laptop, "21/21", "#foes")
    picture(laptop, f"drawn-{system}")
    tap(laptop, "Roll initiative", TANSY)
    tap(laptop, "Yields", "#foes")
    sees(laptop, "Tansy Orr yields")
    tap(laptop, "Tansy Orr", "#bystanders")
    laptop.get_by_label("Wage").fill("2")
    tap(laptop, "Hire")
    sees(laptop, "Tansy Orr is hired at $2.00 a day")
    tap(laptop, "Close")
    sees(laptop, "First taste of danger", "#bystanders")
    picture(laptop, f"hired-{system}")
    tap(laptop, "Morale", "#bystanders")
    sees(laptop, "Tansy Orr")
    expect(laptop.locator("#bystanders")).not_to_contain_text("First taste of danger")

    judge.do("end_fight")
    tap(laptop, "Lucan Sayle", "#people")
    tap(laptop, "Leaves")
    tap(laptop, "Close")
    expect(laptop.locator("#people")).not_to_contain_text("Lucan")
    tap(laptop, "Call somebody back")
    button(laptop, "Call back", '#drawer [aria-label="Lucan Sayle"]').click()
    sees(laptop, "Lucan Sayle", "#people")
    laptop.set_viewport_size({"width": 390, "height": 844})
    laptop.locator("#people").scroll_into_view_if_needed()
    picture(laptop, f"people-narrow-{system}")
