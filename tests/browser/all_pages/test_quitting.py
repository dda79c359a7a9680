"""The host comes back by a second double-click, and quits from the start page."""

from playwright.sync_api import expect

from app.desktop.instance import link_in
from tests.browser.pages import HOST, LAPTOP, PHONE, button, connected, picture, sees
from tests.running import PATIENCE, Server


def test_only_the_host_can_quit_and_is_asked_first_while_a_player_is_there(browsers, tmp_path):
    with Server(tmp_path) as server:
        phone = browsers.seat(server.demo("dark-trails").join("Mara"))
        start = phone.context.new_page()
        start.goto(f"http://{HOST}:{server.port}/")
        expect(start.get_by_role("link", name="Resume")).to_be_visible()
        expect(start.get_by_role("button", name="Quit")).to_have_count(0)

        laptop = browsers.open(LAPTOP)
        laptop.goto(link_in(server.data).replace("127.0.0.1", HOST))
        button(laptop, "Quit").click()
        expect(laptop.get_by_text("A player is still at the table")).to_be_visible()
        picture(laptop, "quit-asks")
        laptop.get_by_role("link", name="Keep playing").click()
        laptop.set_viewport_size(PHONE["viewport"])
        button(laptop, "Quit").click()
        button(laptop, "Quit anyway").click()
        expect(laptop.get_by_role("heading", name="Trailhand has stopped")).to_be_visible()
        assert server.process.wait(PATIENCE) == 0
        picture(laptop, "quit-stopped")

        with phone.expect_request("**/healthz"):  # it has tried again, and failed
            sees(phone, "The judge has stopped the game", "#cut-off")
        expect(phone.locator("#cut-off")).to_be_visible()
        picture(phone, "quit-phone")
        sees(phone, "If it does not, scan the judge’s code again", "#cut-off span")
        server.start()
        connected(phone)
        server.kill()
        sees(phone, "Reconnecting…", "#cut-off")
