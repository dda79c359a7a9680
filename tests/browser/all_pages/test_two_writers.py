"""Two people in the same text: the later save is refused, and nobody's words are lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.all_pages.test_forms import Table, reload
from tests.browser.pages import sees, tap


def saves(page, box):
    with page.expect_response("**/commands") as answer:
        box.evaluate("(box) => box.form.requestSubmit()")
    page.wait_for_function("() => !document.querySelector('form[aria-busy=true]')")
    return answer.value.ok


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_a_characters_notes(browsers, server, system):
    table = Table(server, system)
    laptop, phone = browsers.seat(table.judge), browsers.seat(table.mara)
    tap(laptop, "Ada", "#posse")
    laptop.get_by_text("Sheet, gear and notes").click()
    table.open_sheet(phone, "Ada")
    judges, maras = (page.get_by_label("Notes, seen by") for page in (laptop, phone))

    judges.fill("Cursed")
    for words in ("Owes", "Owes Gus"):  # one's own earlier save is no conflict
        maras.fill(words)
        assert saves(phone, maras)
    reload(laptop)
    laptop.get_by_text("Sheet, gear and notes").click()
    assert not saves(laptop, judges)
    sees(laptop, "Somebody else changed “Notes”", "#notice")
    expect(judges).to_have_value("Owes Gus\n\nCursed")
    expect(maras).to_have_value("Owes Gus")
    assert saves(laptop, judges)
    expect(maras).to_have_value("Owes Gus\n\nCursed")


def test_a_scenes_name_and_text(browsers, server):
    judge = server.campaign()
    judge.do("keep_scene", name="Mine")
    laptop = browsers.seat(judge)
    laptop.evaluate("live.change({drawer: 'write-scene', scene: 'mine'})")
    name, text = (laptop.locator(f"#scene-words [name={one}]") for one in ("name", "text"))

    text.fill("Bats")
    judge.do("keep_scene", scene="mine", name="Old mine", text="Gas")
    expect(name).to_have_value("Old mine")
    text.blur()
    expect(text).to_have_value("Gas\n\nBats")
    assert saves(laptop, text)

    name.fill("Deep mine")
    judge.do("keep_scene", scene="mine", name="Dry mine", text="Dust")
    expect(text).to_have_value("Dust")
    name.blur()
    sees(laptop, "It reads “Dry mine”", "#notice")
    expect(name).to_have_value("Deep mine")
    assert saves(laptop, name)
    reload(laptop)
    expect(name).to_have_value("Deep mine")
    expect(text).to_have_value("Dust")
