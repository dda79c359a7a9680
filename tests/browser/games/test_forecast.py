"""Odds on the pages, the forecast and the recap."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.pages import picture, sees, tap


def test_a_forecast_shows_progress_can_be_stopped_and_changes_nothing(browsers, judge):
    judge.do("deal", seat=judge.join("Mara").seat)
    judge.foe("Rustler", count=2, hp=5, weapons=["colt-police"])
    before, laptop = judge.view(), browsers.seat(judge)
    laptop.goto(f"{laptop.url}/forecast")
    tap(laptop, "Play it")
    sees(laptop, "4 against 2 Rustlers", "#forecast")
    laptop.get_by_label("In the largest gang").fill("40")
    tap(laptop, "Play it")
    sees(laptop, "4 against 40 Rustlers", "#forecast")
    expect(laptop.get_by_role("progressbar")).to_be_visible()
    tap(laptop, "Stop")
    sees(laptop, "and stopped", "#forecast")
    picture(laptop, "forecast")
    assert judge.view() == before


def test_the_api_and_the_command_line_give_the_same_forecast(judge):
    judge.character("Ada")
    judge.foe(hp=8)
    report = judge.post(f"{judge.api}/forecast", json={"fights": 30, "seed": 7}).json()
    while report["running"]:
        report = judge.get(f"{judge.api}/forecast").json()
    command = [sys.executable, "-c", "from app.cli import cli; cli()", "forecast", judge.campaign]
    command += ["--fights", "30", "--seed", "7", "--data", judge.server.data]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert f"Rounds: {report['rounds']['value']:.2f} ±" in printed
    assert "Ada: " in printed and "What is left out" in printed


def test_typed_dice_are_charted_and_the_recap_holds_no_secrets(browsers, judge):
    mara = judge.join("Mara")
    ada, rat = judge.character("Ada *Bold*", mara), judge.foe("Rat", hp=1)
    phone = browsers.seat(mara)
    tap(phone, "Dice")
    phone.get_by_label("Any dice").fill("2d6")
    sees(phone, "7.0 on average", "#dice-chart")
    picture(phone, "dice-chart")
    judge.do("hurt", subject=judge.foe("Lurker", hidden=True), amount=99)
    judge.do("hurt", subject=ada, amount=99)
    judge.do("undo")
    judge.server.rig("5H d20=18")
    mara.do("attack", subject=ada, target=rat, weapon="colt-navy")
    laptop = browsers.seat(judge)
    laptop.goto(f"{laptop.url}/recap")
    sees(laptop, "Ada *Bold*: 1", "main")
    picture(laptop, "recap")
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Markdown").click()
    story = download.value.path().read_text()
    assert "- Ada \\*Bold\\*: 1" in story and "Rat is dead" in story
    assert "Lurker" not in story and "The dead" not in story
