"""Paste a whole adventure, from the Table and back to it."""

from playwright.sync_api import expect

from tests.adventures.test_reading import SAMPLES
from tests.browser.pages import LAPTOP, PHONE, budget, button, connected, picture, sees, tap
from tests.browser.prep.test_prep_page import accessible, stored


def test_an_adventure_is_pasted_and_played_and_a_pdf_is_changed_first(browsers, judge):
    page = browsers.seat(judge, LAPTOP)
    with budget(page, 4):
        tap(page, "Prep", "#pages")
        tap(page, "Paste a whole adventure")
        page.get_by_label("Its text").fill((SAMPLES / "cold-supper.md").read_text("utf-8"))
        tap(page, "Keep it")
        tap(page, "Play this scene")
    sees(page, "Eleven years ago the ferry", "#scene-column")
    [kept] = judge.get(f"{judge.api}/adventures").json()["adventures"]
    judge.do("remove_adventure", adventure=kept["id"], anyway=True)

    tap(page, "Prep", "#pages")
    tap(page, "Paste a whole adventure")
    upload = page.get_by_label("Upload a PDF")
    upload.set_input_files({"name": "a.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4"})
    sees(page, "damaged or cut short", "#paste-status")
    upload.set_input_files(SAMPLES / "last-wire.pdf")
    sees(page, "Sounder crow, Wire effigy", "#paste-things")
    scenes = page.locator("#paste-scenes > li")
    scenes.nth(5).get_by_role("button", name="Join").click()
    scenes.nth(3).locator("summary").click()
    scenes.nth(3).get_by_role("button", name="Split here").last.click()
    scenes.nth(4).get_by_role("button", name="Join").click()
    scenes.nth(3).locator("summary").click()
    expect(scenes.nth(3)).not_to_contain_text("continued")
    scenes.nth(3).get_by_role("button", name="Split here").last.click()
    page.keyboard.type("Otis talks")
    page.reload()
    connected(page)
    expect(scenes.nth(4).get_by_label("Scene")).to_have_value("Otis talks")
    scenes.nth(1).locator("summary").click()
    accessible(page)
    picture(page, "prep-paste")
    page.set_viewport_size(PHONE["viewport"])
    picture(page, "prep-paste-phone")
    button(page, "Keep it").click()
    expect(page.locator("#desk-paste")).to_have_count(0)
    found = stored(judge)
    assert list(found)[3:] == ["Battery Room", "Otis talks", "The Key Room"]
    assert found["Otis talks"]["text"].startswith("Development: If he is calmed")
    assert "## Closing the Line\n\nRelieved or destroyed" in found["The Key Room"]["text"]
