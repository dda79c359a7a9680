"""Sheets and drawers open with the link stalled, are freshened, and send only what they showed."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.all_pages.test_forms import SHEET_TABS, Table, commands_of
from tests.browser.flaky import Link
from tests.browser.pages import button, caught_up, connected, seen_state, sees, settles, tap

FETCHED = "() => performance.getEntries().filter((it) => it.name.includes('/copies?')).length"


@pytest.fixture(params=["dark-trails", "brp"])
def table(request, server):
    return Table(server, request.param)


def idle(page):
    """Wait until the page has stopped fetching copies, and give the number of its requests."""
    caught_up(page).wait_for_function("() => copies.isIdle()")
    requests = page.evaluate(FETCHED)
    assert requests
    return requests


@contextmanager
def stalled(link, page):
    link.stalled = True
    yield
    link.mend()
    expect(page.locator("[data-copy], .choosing, [aria-busy=true]")).to_have_count(0)


def test_a_phone_opens_its_sheets_at_once_and_they_catch_up(browsers, table):
    with Link(table.judge.server.port) as link:
        phone = browsers.seat(table.mara, port=link.port)
        requests = idle(phone)
        table.judge.do("hurt", subject=table.cole, amount=7)
        assert idle(phone) == requests
        with stalled(link, phone):
            button(phone, SHEET_TABS[table.system], ".tabs").click()
            button(phone, "Cole", "#tab-folk").click()
            expect(phone.locator("#tab-folk .who")).to_contain_text("Cole")
            phone.locator("#tab-folk textarea[name=notes]").fill("Owes the barber")
        sees(phone, "23/30", "#tab-folk .who")
        expect(phone.locator("#tab-folk textarea[name=notes]")).to_be_focused()
        expect(phone.locator("#tab-folk textarea[name=notes]")).to_have_value("Owes the barber")
        shown = seen_state(phone)
        phone.reload()
        table.open_sheet(connected(phone), "Cole")
        settles(phone, shown)


def test_a_phone_changes_weapon_and_attacks_before_any_answer(browsers, table):
    with Link(table.judge.server.port) as link:
        phone = browsers.seat(table.mara, port=link.port)
        sent = commands_of(phone)
        idle(phone)
        with stalled(link, phone):
            if table.system == "brp":
                button(phone, "More").click()
                button(phone, "Done", "#more").click()
                phone.locator("#arms button").last.click()
            else:
                button(phone, "Other actions").click()
                button(phone, "Fists").click()
                sees(phone, "Fists", "#kit-weapon")
            phone.locator("#fire").click()
    weapon = {"brp": "fist", "dark-trails": "unarmed"}[table.system]
    assert [(one["subject"], one["weapon"]) for one in sent] == [(table.ada, weapon)]


def test_the_judge_opens_closes_and_acts_before_any_answer(browsers, table):
    with Link(table.judge.server.port) as link:
        laptop = browsers.seat(table.judge, port=link.port)
        sent = commands_of(laptop)
        idle(laptop)
        with stalled(link, laptop):
            button(laptop, "Ada", "#posse").click()
            sees(laptop, "Ada", "#drawer .who")
            laptop.keyboard.press("Escape")
            expect(laptop.locator("#drawer")).to_be_hidden()
            laptop.keyboard.type("h9")
        expect(laptop.get_by_label("How much")).to_be_focused()
        tap(laptop, "Ada", "#drawer")
        expect(laptop.locator("#drawer")).to_be_hidden()
        with stalled(link, laptop):
            button(laptop, "Cole", "#posse").click()
            button(laptop, "Lookout", "#targets").click()
            laptop.locator("#fire").click()
        hurt, shot = sent
        assert (hurt["subject"], hurt["amount"]) == (table.ada, "9")
        assert (shot["subject"], shot["target"]) == (table.cole, table.lookout)


def test_an_old_copy_sends_nothing_that_it_did_not_show(browsers, table):
    with Link(table.judge.server.port) as link:
        laptop = browsers.seat(table.judge, port=link.port)
        sent = commands_of(laptop)
        idle(laptop)
        table.judge.do("hurt", subject=table.bandit, amount=200)
        with stalled(link, laptop):
            button(laptop, "Ada", "#posse").click()
            sees(laptop, "Bandit", "#targets [aria-pressed=true]")
            laptop.locator("#fire").click()
        sees(laptop, "The screen changed", "#notice")
        sees(laptop, "Lookout", "#targets [aria-pressed=true]")
        assert not sent

        laptop.keyboard.press("Escape")
        with stalled(link, laptop):
            table.judge.do("remove_character", subject=table.cole)
            button(laptop, "Cole", "#posse").click()
            sees(laptop, "Cole", "#drawer .who")
        expect(laptop.locator("#drawer")).to_be_hidden()


def test_a_player_is_given_copies_of_their_own_screen_only(table):
    table.judge.do("edit", subject=table.lookout, values={"hidden": True})
    other = table.character("Zeke", table.judge.join("Walt"))
    names = [
        f"drawer?drawer=sheet&who={table.lookout}",
        f"tab-folk?tab=folk&sheet={table.lookout}&who={table.lookout}",
        f"tab-folk?tab=folk&sheet={other}&who={other}",
        f"screen?armed=act&target={table.lookout}",
    ]
    query = {"params": {"name": names}}
    drawn = table.mara.get(f"{table.mara.page}/copies", **query).json()
    assert drawn[0] == "" and "Bandit" in drawn[3]
    assert not any("Lookout" in html for html in drawn)
    assert "Zeke" not in drawn[2].replace("To Zeke", "")  # gear can be handed to him
    assert "Lookout" in table.judge.get(f"{table.judge.page}/copies", **query).json()[0]
