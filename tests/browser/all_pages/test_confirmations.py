"""Buttons that would undo a night's work ask first, and a No sends nothing."""

from playwright.sync_api import expect

from tests.browser.pages import answered, button, sees, tap


def refuse_then_accept(page, judge, name, question, outcome):
    before = judge.view()["seq"]
    page.evaluate("window.answersItself = false")
    tap(page, name)
    sees(page, question, "#question")
    expect(button(page, "No", "#question")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#question")).to_be_hidden()
    answered(page)
    assert judge.view()["seq"] == before
    tap(page, name)
    tap(page, "Yes", "#question")
    sees(page, outcome, f"#entry-{before + 1}")  # an earlier entry may have the same words
    assert judge.view()["seq"] == before + 1


def test_repeated_loot_starting_over_and_drinking_past_the_dying_ask_first(browsers, judge):
    ada = judge.character("Ada", judge.join("Mara"))
    judge.do("begin_journey", journey="death-crawls-west")
    judge.do("play_scene", scene="wagon-cannon", opening=False)
    laptop = browsers.seat(judge)
    tap(laptop, "$30 in the saddlebags")
    sees(laptop, "$30", "#log")
    refuse_then_accept(laptop, judge, "$30 in the saddlebags", "Give it again?", "$30")

    laptop.keyboard.press("w")
    laptop.get_by_text("Start over", exact=True).click()
    refuse_then_accept(laptop, judge, "Wagons ho", "Start over?", "Death Crawls West")

    judge.do("add_condition", subject=ada, condition="on-fire")
    tap(laptop, "Tools")
    tap(laptop, "Trail rules")
    tap(laptop, "Drink")
    laptop.locator("#tool-drink").get_by_label("Ada").check()
    refuse_then_accept(laptop, judge, "Pour", "Ada may die without help.", "Drinks")
