"""From the start page to a player at home, through a stand-in for cloudflared."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.pages import HOST, LAPTOP, PHONE, button, connected, picture, sees, sign_in, tap
from tests.reach.outside import Outside, needs_a_shell

COPIED = (
    """() => document.addEventListener("copy", ({ target }) => (window.copied = target.value))"""
)


def copy_the_link(laptop):
    laptop.evaluate(COPIED)
    tap(laptop, "Copy the link")
    sees(laptop, "Copied", "#said")
    return laptop.evaluate("() => window.copied")


@needs_a_shell
def test_a_player_at_home_is_seated_and_is_back_in_two_taps_under_a_new_name(browsers, tmp_path):
    with closing(Outside(tmp_path)) as outside, outside.server() as server:
        outside.install()
        laptop = browsers.open(LAPTOP)
        sign_in(laptop, f"http://{HOST}:{server.port}", server)
        expect(button(laptop, "Try a gunfight")).to_have_class("way gold")
        expect(laptop.locator("#invitation")).to_have_count(0)
        picture(laptop, "start-first-run")
        server.campaign("Snow on the Divide")
        judge = server.campaign("Thursday Posse")
        mara = judge.join("Mara")
        judge.character("Hattie", mara)
        laptop.reload()
        advice = laptop.get_by_text("No phone yet?")
        expect(advice).to_be_hidden()
        laptop.evaluate("() => document.getAnimations().forEach((wait) => wait.finish())")
        advice.click()
        sees(laptop, "firewall", "#no-phone")
        in_the_room = browsers.seat(mara)
        expect(advice).to_have_count(0)

        laptop.get_by_role("switch", name="Open to the internet").click()
        laptop.taps += 1
        sees(laptop, "It works from outside", "#progress")
        first_link = copy_the_link(laptop)
        assert first_link.startswith("https://red-mesa.") and laptop.taps == 2

        june = browsers.open(PHONE, ignore_https_errors=True)
        june.goto(first_link)
        june.get_by_label("Your name").fill("June")
        tap(june, "Deal me in")
        connected(june)
        seat = next(one["id"] for one in judge.view()["seats"] if one["name"] == "June")
        judge.do("add_character", name="Calamity", seat=seat)
        sees(laptop, "Here, over the internet", "#arrivals")
        picture(laptop, "start-open")
        laptop.set_viewport_size(PHONE["viewport"])
        picture(laptop, "start-narrow", full_page=True)
        assert laptop.evaluate("() => document.documentElement.scrollWidth") == 390
        laptop.set_viewport_size(LAPTOP["viewport"])
        tap(laptop, "Resume")
        connected(laptop)

        outside.behave("drops")
        sees(laptop, "The internet link is down", "#at-the-door")
        tap(laptop, "Got it")
        expect(laptop.locator("#at-the-door")).to_be_empty()
        outside.behave("dies")
        sees(laptop, "The internet link has changed", "#at-the-door")
        laptop.get_by_text("See the link").click()
        sees(laptop, "This is a new link", "#progress")
        second_link = copy_the_link(laptop)
        assert second_link.startswith("https://dry-gulch.")
        laptop.get_by_role("link", name="Resume").click()
        connected(laptop)

        expect(june.locator("#cut-off")).to_be_visible()
        june.evaluate("() => document.getAnimations().forEach((wait) => wait.finish())")
        expect(june.get_by_text("Ask the judge for the new link")).to_be_visible()
        picture(june, "stale-link")
        june.goto(second_link)
        june.taps, laptop.taps = 1, 0  # the first is on the link
        picture(june, "join-returning")
        tap(june, "June")
        sees(laptop, june.locator("#word").text_content(), "#at-the-door")
        picture(june, "returning-word")
        picture(laptop, "returning-asked")
        tap(laptop, "Let June in")
        sees(connected(june), "Calamity", "#screen")
        assert (june.taps, laptop.taps) == (2, 1)
        expect(laptop.locator("#at-the-door")).to_be_empty()
        assert connected(in_the_room).url.startswith(f"http://{HOST}")
