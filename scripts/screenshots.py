"""Retake the pictures in docs/screenshots: `uv run python -m scripts.screenshots`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.pages import Browsers, launch, tap
from tests.running import AVERAGE, ROOT, Server


def gunfight(server, browsers, shoot):
    judge = server.campaign("The Coldwater job")
    players = [judge.join(name) for name in ("Theo", "June", "Mara", "Omar", "Priya", "Walt")]
    mara = players[2]
    scores = AVERAGE | {"agility": 16, "luck": 11, "stamina": 12}
    hattie = judge.do(
        "add_character", name="Hattie Crane", seat=mara.seat, occupation=21, abilities=scores, hp=3
    )["subject"]
    for player in players:
        judge.do("deal", seat=player.seat)
    judge.do("edit", subject=hattie, values={"boons": 1})
    gun = {"weapons": ["colt-navy", "bowie-knife"], "bonus": 2}
    boss = judge.foe("Deacon Coldwater", 12, 14, cover="half", **gun)
    rustler = judge.foe("Rustler", 10, "2d4+2", count=3, weapons=["colt-police", "club"], bonus=1)
    judge.do("set_distance", feet=40)
    server.rig("d20=19 d20=17 d20=14 d20=9 d20=7 d20=4 d20=16 d20=8")
    judge.do("start_fight")
    folk = judge.view()["characters"]
    server.rig("5D d20=14 d8=6")
    judge.do("attack", subject=boss, target=folk[2]["id"], weapon="colt-navy")
    judge.do("hurt", subject=boss, amount=5)
    server.rig("8S d14=9")
    judge.do("attack", subject=rustler, target=folk[5]["id"], weapon="colt-police")
    while [slot["side"] for slot in judge.view()["order"] if slot["state"] == "now"] != [mara.seat]:
        judge.do("next_turn")

    phones = [browsers.seat(player, device_scale_factor=2) for player in players]
    laptop, phone = browsers.seat(judge), phones[2]

    shoot(phone, "phone-act")
    server.rig("QH d20=9")
    tap(phone, "Fire")
    shoot(phone, "phone-result")
    shoot(laptop, "judge")
    tap(phone, "Take the miss")
    tap(phone, "Folk")
    judge.do("call", test="grit", hit_dice=4, text="The dead rustler is getting up again.")
    shoot(phone, "phone-call")


def evening(server, browsers, shoot):
    judge = server.campaign("Thursday Posse")
    posse = {
        "Mara": ("Hattie Crane", "gunslinger"),
        "Theo": ("Amos Dray", "revelator"),
        "June": ("Nell Vargas", "occultist"),
        "Priya": ("Inez Baca", "luchador"),
    }
    players = [judge.join(name) for name in posse]
    for player, (name, calling) in zip(players, posse.values(), strict=True):
        judge.do("add_character", name=name, seat=player.seat, level=1, **{"class": calling})
    for player in players:
        browsers.seat(player)
    laptop = browsers.seat(judge)
    tap(laptop, "Prep", "#pages")
    tap(laptop, "Open Candles for Mercy")
    laptop.get_by_label("Search the adventure").fill("Last Drop")
    tap(laptop, "The Last Drop", "#tree")
    laptop.get_by_label("Search the adventure").fill("")
    laptop.keyboard.press("Escape")
    shoot(laptop, "prep")
    tap(laptop, "Play this scene")
    tap(laptop, "Show", "#on-show")
    shoot(laptop, "scene")
    judge.do("play_scene", scene="trouble-on-main-street")
    tap(laptop, "Map", "#pages")
    judge.do("line", text="3 candlemen")
    for group, x, y in (("All the characters", 520, 470), ("All the foes", 900, 470)):
        tap(laptop, group)
        laptop.mouse.click(x, y)
    places = {
        "Inez Baca": (627, 759), "Amos Dray": (429, 429), "Hattie Crane": (363, 693),
        "Candleman 1": (957, 627), "Candleman 2": (1023, 429), "Candleman 3": (825, 429),
    }  # fmt: skip
    ids = {name: judge.find(name)["id"] for name in places}
    for name, (x, y) in places.items():
        judge.do("move_token", subject=ids[name], x=x, y=y)
    server.rig("d20=15 d20=12 d20=9 d20=4 d20=19")
    tap(laptop, "Roll initiative")
    for foe, target, faces in ((3, "Inez Baca", "4S d20=6"), (2, "Amos Dray", "QH d20=14 d6=2")):
        server.rig(faces)
        judge.do(
            "attack", subject=ids[f"Candleman {foe}"], target=ids[target], weapon="colt-police"
        )
    for page in ("Table", "Map"):  # it opens close on the fight
        tap(laptop, page, "#pages")
    laptop.locator("#map-pane .token").first.wait_for()
    laptop.get_by_role("button", name="Candleman 1:").click()
    laptop.get_by_role("button", name="Hattie Crane:").click()
    shoot(laptop, "map")


def main():
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "screenshots"
    folder.mkdir(parents=True, exist_ok=True)

    def shoot(page, name):
        page.wait_for_timeout(1500)
        page.screenshot(path=folder / f"{name}.png")

    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch)) as server,
        sync_playwright() as playwright,
    ):
        browsers = Browsers(launch(playwright))
        gunfight(server, browsers, shoot)
        evening(server, browsers, shoot)


if __name__ == "__main__":
    main()
