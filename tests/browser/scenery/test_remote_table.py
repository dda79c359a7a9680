"""The map, handouts, talk and the TV, played from the pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.pages import HOST, LAPTOP, button, connected, picture, sees, tap
from tests.scenery.pictures import has_magenta, plain, street, universal_vtt, upload

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
MARKUP = "<i>x</i>'\"><b id=injected hx-get=/>{{7*7}}<!--part-->"


def at(page, x, y):
    """Where a place on the map is on the screen."""
    script = "(map, [x, y]) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON()"
    point = page.locator(".map").evaluate(script, [x, y])
    return {"x": point["x"], "y": point["y"]}


def touch(page, *fingers):
    """Each finger goes from one point of the screen to another."""
    session = page.context.new_cdp_session(page)
    for step in range(6):
        points = [
            {axis: start[axis] + (end[axis] - start[axis]) * step / 5 for axis in "xy"} | {"id": n}
            for n, (start, end) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_timeout(120)  # at rest, so that the browser sees no fling
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drag(page, start, end):
    page.mouse.move(**at(page, *start))
    page.mouse.down()
    page.mouse.move(**at(page, *end), steps=5)
    page.mouse.up()


def open_map(page):
    tap(page, "Map")
    expect(page.locator("body")).to_have_attribute("data-tool", "move")
    return page


def stands(page, who, x, y):
    expect(page.locator(f"#token-{who}")).to_have_attribute("x", f"{x}.0")
    expect(page.locator(f"#token-{who}")).to_have_attribute("y", f"{y}.0")


def choose_file(page, name, body):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": body}
    page.locator("[data-upload]").set_input_files(file)


def television(browsers, laptop):
    tap(laptop, "TV", "#board")
    tap(laptop, "Make a TV link")
    path = laptop.get_by_role("link", name="Open it in a new window").get_attribute("href")
    tap(laptop, "This map", "#board")
    tv = browsers.open(TELEVISION)
    tv.goto(laptop.url.partition("/campaigns")[0] + path)
    return connected(tv)


@pytest.fixture
def town(judge):
    """Ada and a bandit on a map of 50-pixel squares."""
    mara = judge.join("Mara")
    ada, bandit = judge.character("Ada Quill", mara), judge.foe()
    judge.do("add_map", image=upload(judge, street())["id"], columns=20)
    judge.do("move_token", subject=ada, x=125, y=225)
    judge.do("move_token", subject=bandit, x=475, y=225)
    return judge, mara, ada, bandit


def test_a_player_moves_by_touch_and_shoots_at_the_measured_range_while_the_tv_follows(
    browsers, server, judge
):
    mara = judge.join("Mara")
    ada = judge.character("Ada Quill", mara)
    bandit, ghoul = judge.foe(), judge.foe("Cellar Ghoul")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    tap(laptop, "Map")
    tv = television(browsers, laptop)
    fetched = []
    for page in (phone, tv):
        page.on("response", lambda r: "/maps/" in r.url and r.ok and fetched.append(r))

    # The judge uploads a map, which starts under fog, clears the street and sets tokens down.
    picture(laptop, "new map")
    choose_file(laptop, "Coldwater.dd2vtt", universal_vtt().encode())
    expect(laptop.locator("body")).to_have_attribute("data-tool", "move")
    tap(laptop, "Fog")
    laptop.locator("#brush").fill("4")
    drag(laptop, (100, 280), (450, 280))
    tap(laptop, "Move")
    for name, place in (("Ada", (125, 225)), ("Bandit", (475, 225)), ("Cellar", (775, 175))):
        tap(laptop, name, "#in-hand")
        laptop.mouse.click(**at(laptop, *place))
    stands(laptop, ghoul, 775, 175)
    stands(tv, bandit, 475, 225)
    expect(tv.locator(".token")).to_have_count(2)

    # Seven squares is 35 ft: long for a Colt Navy. Ada closes to three squares.
    server.rig("d20=19 d20=2 d20=2")
    judge.do("start_fight")
    sees(tv, "Mara", "#billing h1")
    expect(phone).to_have_title("▶ Your turn · Test · Trailhand")
    sees(phone, "35 ft off, long range", "#range")
    open_map(phone)
    touch(phone, (at(phone, 125, 225), at(phone, 320, 230)))
    stands(tv, ada, 325, 225)
    stands(laptop, ada, 325, 225)
    phone.touchscreen.tap(**at(phone, 475, 225))
    sees(phone, "15 ft medium range", "#line-of-fire")
    picture(phone, "phone map")
    phone.touchscreen.tap(**at(phone, 475, 225))
    tap(phone, "Aim", "#in-hand")
    sees(phone, "15 ft off, medium range", "#range")
    server.rig("QH d20=15 d8=3")
    tap(phone, "Fire")
    sees(tv, "Ada hits Bandit for 5.", "#last-roll")
    expect(tv.get_by_role("img", name="Queen of hearts")).to_be_visible()
    expect(tv.get_by_role("img", name="d20: 15")).to_be_visible()
    shot = next(entry for entry in judge.log() if entry["type"] == "attack")
    assert [term["label"] for term in shot["rolls"][0]["modifiers"]] == ["Queen"]
    picture(tv, "tv map")

    # Nothing of the cellar has reached them, until the judge lifts its fog.
    assert fetched and not any(has_magenta(response.body()) for response in fetched)
    tap(laptop, "Fog")
    picture(laptop, "judge map")
    with tv.expect_response(lambda r: "/maps/" in r.url and has_magenta(r.body())):
        laptop.mouse.click(**at(laptop, 800, 200))
    stands(tv, ghoul, 775, 175)

    tap(laptop, "Pictures")
    expect(laptop.locator("#pictures")).to_be_visible()
    choose_file(laptop, "wanted.jpg", plain((600, 800), kind="JPEG"))
    tap(laptop, "Show everyone", ".gallery figure:has-text('wanted')")
    for shown in (tv.locator(".handout img"), phone.locator("#viewer img")):
        expect(shown).to_have_js_property("naturalWidth", 600)
    picture(laptop, "pictures")
    picture(phone, "handout")
    tap(phone, "Put it down")
    connected(phone.reload() and phone)
    expect(phone.locator("#viewer")).to_be_hidden()
    tap(laptop, "Put the handout away")
    expect(tv.locator(".map")).to_be_visible()

    expect(tv.locator("#join-code")).to_have_count(0)
    tap(laptop, "TV", "#board")
    tap(laptop, "Show the join code")
    sees(tv, judge.invite[:4], "#join-code")
    picture(tv, "tv join")
    tap(laptop, "Switch all links off")
    sees(tv, "switched off", "body")


def test_pan_and_pinch_outlast_pushes_and_a_refused_or_undone_move_goes_back(browsers, town):
    judge, mara, ada, bandit = town
    phone = open_map(browsers.seat(mara))

    def square():
        return at(phone, 50, 0)["x"] - at(phone, 0, 0)["x"]

    for who, marks in ((ada, 1), (bandit, 0)):  # hers is told by more than its colour
        expect(phone.locator(f"#token-{who} .brand-pin")).to_have_count(marks)
    tap(phone, "Fit")
    before = square()
    touch(phone, *(({"x": 195 + d, "y": 450}, {"x": 195 + 2 * d, "y": 450}) for d in (-40, 40)))
    assert square() == pytest.approx(2 * before, rel=0.02)
    start = at(phone, 475, 225)  # a foe's token is not hers, so this pans
    touch(phone, (start, {"x": start["x"] + 150, "y": start["y"]}))
    judge.do("brush_fog", points=[[225, 375]], cover=True)
    expect(phone.locator("#fog path")).to_have_count(1)
    assert at(phone, 475, 225)["x"] == pytest.approx(start["x"] + 150, abs=2)
    stands(phone, bandit, 475, 225)

    touch(phone, (at(phone, 125, 225), at(phone, 225, 375)))
    sees(phone, "under fog", "#notice")
    assert float(phone.locator(f"#token-{ada}").get_attribute("y")) == 225
    phone.locator(f"#token-{ada} .token").press("ArrowUp")
    laptop = open_map(browsers.seat(judge))
    stands(laptop, ada, 125, 175)
    tap(laptop, "Undo Ada Quill’s move")
    stands(phone, ada, 125, 225)


def test_the_ruler_pings_drawing_and_a_blast_circle_beside_a_wide_players_controls(browsers, town):
    judge, mara, ada, _ = town
    far = judge.character("Far Away", mara)
    judge.do("move_token", subject=far, x=925, y=525)
    mara.do("roll", expression="2d6")
    laptop, remote = open_map(browsers.seat(judge)), browsers.seat(mara, LAPTOP)
    expect(remote.locator("body")).to_have_attribute("data-tool", "move")
    expect(remote.locator("#fire")).to_be_visible()
    sees(remote, "Mara rolls 2d6", "#last-roll")
    sees(remote, "2 of 2 alive", "#survivors")

    tap(remote, "Ruler")
    drag(remote, (125, 225), (275, 425))
    sees(remote, "25 ft", "#sketch")
    tap(remote, "Ping")
    remote.mouse.click(**at(remote, 600, 300))
    sees(laptop, "Mara", ".ping")
    tap(remote, "Draw")
    drag(remote, (100, 100), (300, 120))
    expect(laptop.locator("#lines path")).to_have_count(1)
    tap(laptop, "Blast")
    drag(laptop, (300, 225), (500, 225))
    sees(remote, "Caught in 20 ft: Ada Quill, Bandit", "#caught")
    picture(remote, "wide player")
    tap(remote, "Rub out")
    expect(laptop.locator("#lines path")).to_have_count(0)

    tap(laptop, "Call a roll")
    expect(laptop.locator(f"#drawer [value='{ada}']")).to_be_checked()
    tap(laptop, "Call for it")
    assert judge.view()["questions"][0]["waiting"] == [ada]


def test_the_judge_fits_a_grid_gives_a_portrait_shows_one_player_and_deletes(browsers, town):
    judge, mara, _, bandit = town
    laptop, phone = open_map(browsers.seat(judge)), open_map(browsers.seat(mara))
    laptop.get_by_text("Grid: 5 ft").click()
    laptop.get_by_label("A square is").fill("2")
    laptop.keyboard.press("Tab")
    sees(phone, "14 ft off", "#range")

    tap(laptop, "Pictures")
    choose_file(laptop, "notes.txt", b"no picture")
    sees(laptop, "notes.txt: That is no picture.", "#notice")
    choose_file(laptop, "face.png", plain())
    card = ".gallery figure:has-text('face')"
    laptop.locator(f"{card} summary").click()
    laptop.locator(card).get_by_label("Portrait of").select_option(label="Bandit")
    tap(laptop, "Set", card)
    expect(phone.locator(f"#token-{bandit} image")).to_have_count(1)
    tap(laptop, "Show only them", card)
    sees(laptop, "Tick who is to see it.", "#notice")
    laptop.locator(card).get_by_label("Mara").check()
    tap(laptop, "Show only them", card)
    sees(laptop, "Shown to Mara", card)
    expect(phone.locator("#viewer img")).to_be_visible()
    picture(laptop, "one picture")
    tap(laptop, "Delete", card)
    expect(phone.locator("#viewer, .token image").filter(visible=True)).to_have_count(0)
    laptop.locator("#board").get_by_role("button", name="This map").press("m")
    expect(laptop.locator("#board")).to_have_count(0)


def say(page, words):
    page.get_by_label("Say something").fill(words)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Say something")).to_have_value("")


def test_chat_whispers_paging_search_and_sounds(browsers, server, judge):
    mara, cole = judge.join("Mara"), judge.join("Cole")
    for number in range(70):
        judge.do("say", text=f"Telegram number {number}.")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    expect(phone.locator("#log .entry")).to_have_count(30)
    tap(phone, "Log")
    assert "sounds.js" not in " ".join(
        phone.eval_on_selector_all("script", "s => s.map(x => x.src)")
    )
    phone.evaluate("""() => {
        window.started = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (at) { started++; start.call(this, at); };
    }""")
    tap(phone, "Sounds")
    server.rig("d6=4 d6=5")
    say(phone, "I find [[2d6]] dollars")
    sees(laptop, "Mara: I find [9] dollars")
    phone.wait_for_function("() => started > 0")
    laptop.get_by_label("Say it to").select_option(label="Mara")
    say(laptop, "The preacher lies")
    say(laptop, "So does Cole")
    sees(phone, "The judge whispers to Mara: So does Cole")
    assert "whispers" not in str(cole.log())
    picture(phone, "chat")

    tap(phone, "Older")
    sees(phone, "Telegram number 39.", "#archive")
    tap(phone, "Further back")
    sees(phone, "Mara takes a seat", "#archive")
    sees(phone, "start of the log", "#archive")
    phone.get_by_label("Search the log").fill("PREACHER")
    phone.keyboard.press("Enter")
    expect(phone.locator("#archive .entry")).to_have_text(
        ["The judge whispers to Mara: The preacher lies"]
    )

    # What is said meanwhile shows above what was found, and on the other tabs.
    judge.do("say", text="Riders coming", to=mara.seat)
    for page_tab in ("Log", phone.text_content(".tabs [data-open-tab=act]")):
        tap(phone, page_tab, ".tabs")
        expect(phone.locator("#log .entry:visible")).to_have_text(
            ["The judge whispers to Mara: Riders coming"]
        )
        picture(phone, f"news on {page_tab}")
    tap(phone, "Log", ".tabs")
    expect(phone.locator("#archive .entry")).to_be_visible()
    tap(phone, "Newest")
    expect(phone.locator("#log")).to_be_visible()


def test_a_note_being_written_survives_another_persons_edit(browsers, judge):
    mara = judge.join("Mara")
    phone = browsers.seat(mara)
    for label in ("Journal", "Notes", "Write a note"):
        tap(phone, label)
    phone.get_by_label("Title").fill("Clues")
    phone.locator("#notes textarea").fill("- a **brass** key")
    phone.get_by_label("Shared with the table").check()
    tap(phone, "Save")
    tap(phone, "Clues")
    expect(phone.locator("#leaf li strong")).to_have_text("brass")
    picture(phone, "note")
    tap(phone, "Edit")
    phone.locator("#notes textarea").fill("my long theory")
    phone.get_by_label("Title").focus()
    judge.do("write_note", note=judge.view()["notes"][0]["id"], title="Clues", text="the judge’s")
    judge.do("say", text="Done")
    sees(phone, "Done")
    tap(phone, "Save")
    sees(phone, "Somebody changed this note", "#notice")
    expect(phone.locator("#notes textarea")).to_have_value("my long theory")


def test_markup_comes_out_as_text_on_every_pane_and_each_passes_axe(browsers, server):
    judge = server.campaign(MARKUP)
    mara = judge.join(MARKUP)
    ada, image = judge.character(MARKUP, mara), upload(judge, plain(), name=MARKUP)["id"]
    judge.foe(MARKUP, count=2)
    judge.do("add_map", name=MARKUP)
    judge.do("move_token", subject=ada, x=99, y=99)
    judge.do("mark_blast", x=99, y=99, radius=5)
    judge.do("set_portrait", subjects=[ada], image=image)
    judge.do("name_picture", image=image, name=MARKUP)
    judge.do("write_note", title=MARKUP, text=MARKUP, shared=True)
    mara.do("say", text=f"{MARKUP} [[d6]]")
    laptop, phone = open_map(browsers.seat(judge)), browsers.seat(mara)
    tv = television(browsers, laptop)

    def panes():
        yield tv
        for label in ("This map", "All maps", "Pictures", "TV"):
            button(laptop, label, "#board").click()
            expect(button(laptop, label, "#board")).to_have_attribute("aria-pressed", "true")
            yield laptop
        yield open_map(phone)
        for page in (laptop, phone):
            tap(page, "Journal")
            for label in ("Handouts", "Boot Hill", "Fund", "Nights", "Notes", "<i>", "Edit"):
                tap(page, label, "#journal")
                yield page
        judge.do("show_handout", image=image)
        sees(phone, MARKUP, "#viewer")
        yield phone

    faults = []
    for page in panes():
        assert page.locator("#injected, [hx-get], i:not(.pips i, #rest-of-word i)").count() == 0
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
        faults += serious_faults(page, "#board, #viewer, #tv, #talk, #journal")
    assert faults == []


def test_a_players_first_load_is_within_140_kb_until_the_map_is_opened(browsers, town):
    judge, mara, *_ = town
    judge.do("deal", seat=mara.seat)
    for _ in range(30):
        mara.do("roll", expression="3d6")
    phone = browsers.seat(mara)
    phone.wait_for_load_state("networkidle")
    loaded = phone.evaluate(
        "() => performance.getEntries().map((e) => [e.name, e.transferSize ?? 0])"
    )
    print("First load:", sum(size for _, size in loaded))
    assert 50_000 < sum(size for _, size in loaded) <= 140_000
    assert not [name for name, _ in loaded if "map" in name.partition(HOST)[2]]
