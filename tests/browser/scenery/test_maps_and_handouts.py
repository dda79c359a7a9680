"""Maps and handouts off the tidy path: changed, taken back, and on a link that fails."""

import pytest
from playwright.sync_api import expect

from tests.browser.flaky import Link
from tests.browser.pages import button, connected, picture, sees, tap, television
from tests.browser.scenery.test_remote_table import at, open_map, stands, touch
from tests.scenery.pictures import plain, street, upload

HTML_IN_SVG = """() => [...document.querySelectorAll("svg, svg *")]
    .filter((element) => !(element instanceof SVGElement)).map((element) => element.tagName)"""


def lay_map(judge, who, x=125, y=225):
    judge.do("add_map", image=upload(judge, street())["id"], columns=20)
    judge.do("move_token", subject=who, x=x, y=y)


@pytest.fixture
def party(judge):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara)
    lay_map(judge, ada)
    return judge, mara, ada


def test_the_tv_survives_its_scene_moving_aside_for_a_handout(browsers, judge):
    judge.do("add_thing", kind="scenes", name="Main Street", value={"text": "> It is quiet."})
    judge.do("play_scene", scene="main-street")
    judge.do("show_passage", passage=0)
    tv = television(browsers, judge)
    sees(tv, "It is quiet.", ".tv > #tv-scene")
    judge.do("show_handout", image=upload(judge, street())["id"])
    expect(tv.locator(".handout img")).to_be_visible()
    sees(tv, "It is quiet.", ".spotlight")


def test_a_second_map_is_drawn_whole_on_every_screen_and_can_be_played_on(browsers, party):
    judge, mara, ada = party
    phone, laptop = open_map(browsers.seat(mara)), open_map(browsers.seat(judge))
    pages, first = (phone, laptop, television(browsers, judge)), judge.view()["maps"][0]["id"]

    def all_show(x, y):
        for page in pages:
            stands(page, ada, x, y)
            expect(page.locator(f"#token-{ada} .disc")).to_be_in_viewport()
            expect(page.locator(".map")).to_have_count(1)
            assert page.evaluate(HTML_IN_SVG) == []

    lay_map(judge, ada, 325, 125)
    all_show(325, 125)
    touch(phone, (at(phone, 325, 125), at(phone, 375, 175)))
    # Each of these is swapped in as a part of its own.
    judge.do("brush_fog", points=[[925, 525]], cover=True)
    judge.do("draw_line", points=[[10, 10], [90, 90]])
    judge.do("mark_blast", x=300, y=300, radius=5)
    judge.do("hurt", subject=ada, amount=1)
    for page in pages:
        expect(page.locator(".wound")).to_have_count(1)
    all_show(375, 175)
    judge.do("show_map", map=first)
    all_show(125, 225)


def test_a_handout_that_is_taken_back_closes_and_cannot_be_looked_at_again(browsers, judge):
    phone, viewer = browsers.seat(judge.join("Mara")), "#viewer"
    letter, poster = (upload(judge, plain((size, size)))["id"] for size in (60, 70))

    def looks_in_vain(image):
        phone.locator(f"#log [data-picture='{image}']").click()
        sees(phone, "The judge has taken that picture back.", "#notice")
        expect(phone.locator(viewer)).to_be_hidden()
        expect(phone.locator(f"{viewer} img")).to_have_count(0)
        phone.locator("#notice").click()

    tap(phone, "Log")
    for image, size in ((letter, 60), (poster, 70)):
        judge.do("show_handout", image=image)
        expect(phone.locator(f"{viewer} img")).to_have_js_property("naturalWidth", size)
        tap(phone, "Put it down")
    phone.locator(f"#log [data-picture='{letter}']").click()  # not the one that is held up
    expect(phone.locator(f"{viewer} img")).to_have_js_property("naturalWidth", 60)
    judge.do("withdraw_handout", image=letter)
    expect(phone.locator(viewer)).to_be_hidden()
    phone.locator("#notice").click()
    looks_in_vain(letter)

    judge.server.http.delete(f"{judge.api}/images/{poster}", headers=judge.headers)
    phone.reload()
    tap(connected(phone), "Log")
    for image in (letter, poster):
        looks_in_vain(image)
        status = "async (url) => (await fetch(url)).status"
        assert phone.evaluate(status, f"{judge.page}/images/{image}") == 404  # not from its cache


def test_tiles_and_handouts_that_failed_come_by_themselves(browsers, party):
    judge, mara, _ = party
    phone, tv = browsers.seat(mara), television(browsers, judge)

    def is_tile(answer):
        return "/maps/" in answer.url and answer.ok

    for page, show in ((phone, lambda: open_map(phone)), (tv, tv.reload)):
        page.route("**/maps/**", lambda route: route.abort())
        with page.expect_event("requestfailed"):
            show()
        with page.expect_response(is_tile):
            page.unroute("**/maps/**")
            judge.do("roll", expression="d6")

    phone.route("**/images/*", lambda route: route.abort())
    judge.do("show_handout", image=upload(judge, plain())["id"])
    sees(phone, "has not come through", "#viewer")
    picture(phone, "handout on its way")
    expect(phone.locator("#notice")).to_be_empty()
    phone.unroute("**/images/*")
    expect(phone.locator("#viewer img")).to_have_js_property("naturalWidth", 64)
    expect(phone.locator("#viewer img")).to_be_visible()
    expect(phone.locator("#viewer p")).to_have_count(0)


def test_a_move_whose_answer_is_lost_stays_where_the_server_has_it(browsers, party):
    judge, mara, ada = party
    with Link(judge.server.port) as link:
        phone = open_map(browsers.seat(mara, port=link.port))
        link.loses_answers = True
        phone.evaluate("() => commands.say('Waiting', Infinity)")  # until the move gives up
        touch(phone, (at(phone, 125, 225), at(phone, 175, 275)))
        expect(phone.locator("#notice")).to_be_empty()
        stands(phone, ada, 175, 275)


def test_a_phone_on_its_side_gives_the_map_its_whole_height(browsers, party):
    _, mara, ada = party
    phone = open_map(browsers.seat(mara))
    for width, height in ((568, 320), (932, 430), (844, 390)):
        phone.set_viewport_size({"width": width, "height": height})
        picture(phone, f"map on its side {width}")
        box = phone.locator(".map").bounding_box()
        assert box["height"] == height and box["width"] >= 290
        for name in ("Ruler", "Blast", "Fit", "Journal", "Dice"):
            button(phone, name).click(trial=True)
    assert at(phone, 50, 0)["x"] - at(phone, 0, 0)["x"] >= 29  # a square is still a finger wide
    touch(phone, (at(phone, 125, 225), at(phone, 175, 275)))
    stands(phone, ada, 175, 275)
    mara.do("roll", expression="d6")
    expect(phone.locator("#result")).to_be_in_viewport(ratio=1)
    picture(phone, "result on its side")


def test_back_puts_a_handout_down_and_keeps_the_tab_beneath(browsers, judge):
    phone = browsers.seat(judge.join("Mara"))
    viewer, body = phone.locator("#viewer"), phone.locator("body")
    for tab in ("Dice", "Log"):
        tap(phone, tab, ".tabs")
    judge.do("show_handout", image=upload(judge, plain((60, 60)))["id"])
    expect(viewer).to_be_visible()
    phone.go_back()
    expect(viewer).to_be_hidden()
    expect(body).to_have_attribute("data-tab", "log")

    tap(phone, "Look", "#log")
    tap(phone, "Put it down")
    phone.wait_for_function("() => !history.state.trail.at(-1).dialog")
    phone.go_back()
    expect(body).to_have_attribute("data-tab", "dice")
