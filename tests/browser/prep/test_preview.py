"""A scene's preview follows the keys, whether or not they have been saved."""

from playwright.sync_api import expect

from tests.browser.pages import sees, tap
from tests.browser.prep.test_prep_page import prep, prepared, saved, stored


def test_the_preview_shows_what_is_typed_before_it_is_saved(browsers, judge):
    prepared(judge)
    page, held = prep(browsers, judge), []
    tap(page, "The ford")
    page.route("**/prep", lambda route: held.append(route))
    page.locator("#source").press_sequentially("> Cold <b>water</b>, and [[Grit 12]]")
    sees(page, "Cold <b>water</b>, and Grit 12", "#scene-preview .aloud")
    expect(page.locator("#scene-preview .ref.rolls")).to_have_text("Grit 12")
    assert not stored(judge)["The ford"].get("text")

    page.unroute("**/prep")
    saved(page)
    expect(page.locator("#scene-preview:not([data-typed])")).to_contain_text("Cold")
    page.get_by_text("2. Mercy Flats").click()
    tap(page, "A quiet funeral")
    sees(page, "A quiet funeral", "#scene-preview")
    expect(page.locator("#scene-preview")).not_to_contain_text("Cold")
