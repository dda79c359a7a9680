"""What was tapped is what happens, and what was typed is kept: Enter, drafts, choices and Back."""

import pytest
from playwright.sync_api import expect

from tests.browser.flaky import Link
from tests.browser.pages import PHONE, button, caught_up, connected, picture, sees, tap

SHEET_TABS = {"dark-trails": "Folk", "brp": "Sheet"}


class Table:
    """Mara plays Ada and Cole, against a Bandit and a Lookout."""

    def __init__(self, server, system):
        server.rig("")
        self.system, self.judge = system, server.campaign(system=system)
        self.mara = self.judge.join("Mara")
        for dealt in self.judge.view()["characters"]:
            self.judge.do("remove_character", subject=dealt["id"])
        self.ada, self.cole = self.character("Ada"), self.character("Cole")
        self.bandit, self.lookout = (self.judge.foe(n, 1, 99) for n in ("Bandit", "Lookout"))

    def character(self, name, seat=None):
        seat = seat or self.mara
        if self.system == "brp":
            fields = {"name": name, "seat": seat.seat, "weapons": ["short-sword"], "hp": 30}
            return self.judge.do("add_character", **fields)["subject"]
        return self.judge.character(name, seat, hp=30)

    def sent(self, kind):
        return [entry for entry in self.judge.log() if entry["type"] == kind]

    def open_sheet(self, phone, name):
        tap(phone, SHEET_TABS[self.system], ".tabs")
        if self.system == "dark-trails" and button(phone, "Back to your folk").count():
            tap(phone, "Back to your folk")
        tap(phone, name, "#tab-folk")
        sees(phone, name, "#tab-folk .who")


@pytest.fixture(params=["dark-trails", "brp"])
def table(request, server):
    return Table(server, request.param)


@pytest.fixture
def posse(server):
    return Table(server, "dark-trails")


def commands_of(page):
    """Fills with each command that the page sends."""
    sent = {}

    def note(request):
        if request.url.endswith("/commands"):
            sent[request.post_data_json["id"]] = request.post_data_json

    page.on("request", note)
    return sent.values()


def reload(page):
    page.reload()
    connected(page)


def test_enter_hurts_nobody_and_still_presses_an_only_button(browsers, table):
    laptop = browsers.seat(table.judge)
    sent = commands_of(laptop)
    laptop.keyboard.press("h")
    expect(laptop.get_by_label("How much")).to_be_focused()
    laptop.keyboard.type("9\n")
    sees(laptop, "press the button for the one you mean", "#notice")
    tap(laptop, "Cole", "#drawer")
    expect(laptop.locator("#drawer")).to_be_hidden()
    assert [(one["subject"], one["amount"]) for one in sent] == [(table.cole, "9")]

    tap(laptop, "Ada", "#posse")
    if table.system == "dark-trails":
        laptop.get_by_text("Any other condition").click()
    name = laptop.get_by_label("A condition" if table.system == "brp" else "Its name")
    name.fill("Snakebit")
    name.press("Enter")
    sees(laptop, "Snakebit", "#conditions")
    assert "condition" not in list(sent)[-1]


def test_enter_gives_nothing_away_and_back_leaves_the_store_for_the_sheet(browsers, posse):
    posse.judge.do("set_options", values={"table_dice": True})
    posse.judge.do("edit", subject=posse.ada, values={"cents": 900})
    phone = browsers.seat(posse.mara)
    sent = commands_of(phone)
    posse.open_sheet(phone, "Ada")
    phone.locator("#checks").get_by_label("Check die").press_sequentially("12\n")
    tap(phone, "Give or spend")
    phone.get_by_label("Dollars, of").press_sequentially("1\n")
    tap(phone, "Close")
    tap(phone, "The store")
    expect(phone.locator("#store")).to_be_visible()
    assert not sent

    reload(phone)
    expect(phone.locator("#store")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#errand")).to_be_hidden()  # and not Give, which was closed
    expect(phone.locator("#full-sheet")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#tab-folk .four")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#fire")).to_be_visible()


def test_choices_show_at_once_offline_and_are_what_is_sent(browsers, table):
    with Link(table.judge.server.port) as link:
        phone = browsers.seat(table.mara, port=link.port)
        sent = commands_of(phone)
        link.down = True
        link.cut()
        expect(phone.locator("#cut-off")).to_be_visible()
        for name in ("Cole", "Lookout"):
            button(phone, name, "#tab-act").click()
        chosen = phone.locator(":is(.switcher, #targets) [aria-pressed=true]")
        expect(chosen).to_contain_text(["Cole", "Lookout"])
        expect(chosen).to_have_count(2)
        sees(phone, "Cole", "#who")
        picture(phone, f"chosen offline {table.system}")
        phone.locator("#fire").click()
        link.mend()
        phone.evaluate("dispatchEvent(new Event('online'))")
        expect(phone.locator("#result")).to_be_visible()
    assert [(one["subject"], one["target"]) for one in sent] == [(table.cole, table.lookout)]


def test_a_shot_at_a_target_that_fell_meanwhile_goes_to_nobody_else(browsers, table):
    with Link(table.judge.server.port) as link:
        phone = browsers.seat(table.mara, port=link.port)
        sent = commands_of(phone)
        link.stalled = True
        button(phone, "Lookout").click()
        phone.locator("#fire").click()
        table.judge.do("hurt", subject=table.lookout, amount=200)
        link.mend()
        sees(phone, "The screen changed", "#notice")
        expect(phone.locator("#targets [aria-pressed=true]")).to_contain_text(["Bandit"])
    assert not sent


def test_the_judges_choice_of_target_and_weapon_is_what_is_sent(browsers, table):
    with Link(table.judge.server.port) as link:
        laptop = browsers.seat(table.judge, port=link.port)
        sent = commands_of(laptop)
        tap(laptop, "Ada", "#posse")
        if table.system == "dark-trails":
            tap(laptop, "Other actions")
            link.stalled = True
            button(laptop, "Fists").click()
            expect(laptop.locator("#more .wrap").first.locator("[aria-pressed=true]")).to_have_text(
                "Fists"
            )
            link.mend()
            expect(laptop.locator("#more")).to_be_hidden()
        link.stalled = True
        if table.system == "brp":
            laptop.locator("#arms button").last.click()
            expect(laptop.locator("#arms [aria-pressed=true]")).to_contain_text(["Fist"])
        button(laptop, "Lookout", "#targets").click()
        expect(laptop.locator("#targets [aria-pressed=true]")).to_contain_text(["Lookout"])
        laptop.locator("#fire").click()
        link.mend()
        sees(laptop, "Ada", "#log .entry:first-child:has-text('Lookout')")
        [shot] = sent
        assert (shot["subject"], shot["target"]) == (table.ada, table.lookout)
        assert shot["weapon"] == {"brp": "fist", "dark-trails": "unarmed"}[table.system]
        laptop.go_back()
        expect(laptop.locator("#drawer")).to_be_hidden()


def test_drafts_outlive_tabs_pushes_and_reloads_and_stay_on_their_own_sheet(browsers, table):
    phone = browsers.seat(table.mara)
    notes = phone.locator("#tab-folk textarea[name=notes]")
    table.open_sheet(phone, "Ada")
    notes.fill("Owes the barber")
    table.open_sheet(phone, "Cole")
    expect(notes).to_have_value("")
    for label in ("Journal", "Notes", "Write a note"):
        tap(phone, label)
    phone.get_by_label("Title").fill("The mine")
    phone.get_by_label("Shared with the table").check()
    table.open_sheet(phone, "Ada")
    table.judge.do("hurt", subject=table.ada, amount=1)
    sees(phone, "29/30", "#tab-folk .who")
    expect(notes).to_have_value("Owes the barber")
    tap(phone, "Save notes")
    tap(phone, "Journal")
    reload(phone)
    expect(phone.get_by_label("Title")).to_have_value("The mine")
    tap(phone, "Save")
    sees(phone, "Shared by Mara", "#journal-list")
    assert phone.evaluate("Object.values(sessionStorage)") == ["{}"]

    # A draft that was begun before somebody else's change does not write over it.
    for label in ("The mine", "Edit"):
        tap(phone, label)
    phone.get_by_label("Markdown").fill("Flooded")
    [note] = [key for key, one in table.judge.pieces().items() if one.get("title") == "The mine"]
    table.judge.do("write_note", note=note, title="The mine", text="Haunted")
    reload(phone)
    tap(phone, "Save")
    sees(phone, "changed this note meanwhile", "#notice")
    for label in ("Cancel", "Edit"):
        tap(phone, label)
    expect(phone.get_by_label("Markdown")).to_have_value("Haunted")


def test_lines_on_a_slow_link_go_once_each_and_a_refused_one_comes_back(browsers, table):
    with Link(table.judge.server.port) as link:
        phone = browsers.seat(table.mara, port=link.port)
        tap(phone, "Log")
        box = phone.get_by_label("Say something")
        link.delay = 0.2
        box.press_sequentially("I roll [[d6]]\nok\nok\n")
        expect(phone.locator("#log .chat")).to_have_count(3)
        said = [entry["text"] for entry in table.sent("say")]
        assert said[0].startswith("Mara: I roll") and said[1:] == ["Mara: ok"] * 2

        link.stalled = True
        box.press_sequentially("[[d0]]\nnext")
        link.mend()
        expect(phone.locator("#notice")).not_to_be_empty()
        expect(box).to_have_value("next")
        box.press("Enter")
        expect(box).to_have_value("[[d0]]")
        sees(phone, "Mara: next")
        reload(phone)
        expect(box).to_have_value("[[d0]]")


def test_the_grid_keeps_a_change_made_while_another_is_on_its_way(browsers, table):
    table.judge.do("add_map")
    with Link(table.judge.server.port) as link:
        laptop = browsers.seat(table.judge, port=link.port)
        tap(laptop, "Map")
        laptop.get_by_text("Grid:").click()
        link.stalled = True
        for label, value in (("Squares across", "17"), ("A square is", "3")):
            laptop.get_by_label(label).fill(value)
            laptop.keyboard.press("Tab")
        expect(laptop.locator("[data-unsaved]")).to_have_count(2)
        picture(laptop, f"unsaved grid {table.system}")
        link.mend()
        sees(laptop, "Grid: 3", "#board")
        expect(laptop.locator("[data-unsaved]")).to_have_count(0)
    [ground] = [piece for piece in table.judge.pieces().values() if "columns" in piece]
    assert (ground["columns"], ground["scale"], len(table.sent("change_map"))) == (17, 3, 2)


def test_back_in_creation_keeps_the_choices_and_each_step_starts_in_sight(browsers, server):
    judge = server.campaign(system="brp")
    judge.do("set_options", values={"setting": "tombs"})
    mara = judge.join("Mara")
    server.rig("d6=3 " * 12 + "d6=5 d6=5")
    mara.do("begin_character", name="Kessa")
    phone = browsers.seat(mara, PHONE | {"viewport": {"width": 390, "height": 560}})
    for label in ("APP 16", "STR 12", "Defining DEX", "Keep these"):
        tap(phone, label)
    profession = phone.locator("#step-profession .picks button").nth(1)
    profession.click()
    caught_up(phone).get_by_role("spinbutton", name="Age").fill("31")  # in that profession's form
    tap(phone, "Take this profession")
    points = phone.locator(".study input").first
    points.fill("7")
    tap(phone, "Just these")
    phone.locator("#step-personal .study input").last.fill("5")
    tap(phone, "Just these")
    expect(phone.locator("#step-gear")).to_be_visible()
    expect(phone.locator("#making h2").first).to_be_in_viewport()
    phone.get_by_label("Helmet").check()

    for step in ("personal", "trade", "profession", "scores"):
        tap(phone, "Back")
        expect(phone.locator(f"#step-{step}")).to_be_visible()
    expect(button(phone, "STR 16")).to_be_visible()
    expect(button(phone, "Defining DEX")).to_have_attribute("aria-pressed", "true")
    tap(phone, "Keep these")
    expect(profession).to_have_attribute("aria-pressed", "true")
    expect(phone.get_by_role("spinbutton", name="Age")).to_have_value("31")
    tap(phone, "Take this profession")
    expect(points).to_have_value("7")
    tap(phone, "Just these")
    expect(phone.locator("#step-personal .study input").last).to_have_value("5")
    tap(phone, "Just these")
    expect(phone.get_by_label("Helmet")).to_be_checked()


def test_a_call_for_help_is_scrolled_into_sight(browsers, server):
    table = Table(server, "brp")
    theo = table.judge.join("Theo")
    wren = table.character("Wren", theo)
    phone = browsers.seat(table.mara)
    tap(phone, "Skills")
    phone.get_by_text("Skills at their base chance").click()
    phone.locator("#base-skills button").last.scroll_into_view_if_needed()
    expect(phone.locator(".modes")).not_to_be_in_viewport()
    theo.do("ask_help", subject=wren, test="listen")
    expect(phone.locator(".plea")).to_be_in_viewport(ratio=1)


def test_a_paste_outlives_a_reload_until_it_is_added(browsers, posse):
    laptop = browsers.seat(posse.judge)
    block = "Coyote: Init +2; Atk bite +2 melee (1d4); AC 12; HD 1d6; MV 40; Act 1d20; AL N."
    for label in ("Add foes", "Paste stat blocks"):
        tap(laptop, label)
    laptop.locator("#drawer textarea").fill(block)
    reload(laptop)
    expect(laptop.locator("#drawer textarea")).to_have_value(block)
    tap(laptop, "Add 1 stat block")
    sees(laptop, "Coyote", "#foes")
    for label in ("Add foes", "Paste stat blocks"):
        tap(laptop, label)
    expect(laptop.locator("#drawer textarea")).to_have_value("")


def test_an_emptied_number_is_refused_by_name(browsers, table):
    laptop = browsers.seat(table.judge)
    tap(laptop, "Ada", "#posse")
    laptop.get_by_text("Edit any number").click()
    points = laptop.get_by_label("HP", exact=True)
    points.fill("")
    points.press("Enter")
    sees(laptop, "“HP” must be a whole number", "#notice")
    expect(points).to_have_value("30")


def test_the_rest_preview_counts_the_nights_and_the_judges_name_fits(browsers, posse):
    posse.judge.do("hurt", subject=posse.ada, amount=20)
    posse.character("Flora", posse.judge)
    posse.judge.do("start_fight")
    laptop = browsers.seat(posse.judge)
    heading = laptop.locator("#hand-head-judge h3")
    assert heading.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    laptop.evaluate("live.change({drawer: 'time'})")
    laptop.get_by_label("Nights or days").fill("5")
    sees(laptop, "Ada +10 hp", "#time li:has-text('Bed rest')")
    picture(laptop, "five days of rest")
    tap(laptop, "Bed rest")
    sees(laptop, "Ada heals 10")
