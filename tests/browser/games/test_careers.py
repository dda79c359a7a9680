"""From joining to level 2, and every class's own screen."""

import re

from playwright.sync_api import expect

from app.rules.dark_trails.model.careers import CAREERS
from tests.browser.pages import (
    HOST,
    PHONE,
    budget,
    button,
    connected,
    first_tab,
    picture,
    sees,
    tap,
)


def test_from_joining_to_a_gunslinger_who_fans_three_shots(browsers, judge):
    laptop, phone = browsers.seat(judge), browsers.open(PHONE)
    phone.goto(f"http://{HOST}:{judge.server.port}/join/{judge.invite}")
    phone.get_by_label("Your name").fill("Mara")
    with budget(phone, 1):
        tap(phone, "Deal me in")
    expect(connected(phone).locator(".switcher button")).to_have_count(4)
    hero, *doomed = judge.view()["characters"]
    for who in doomed:
        judge.do("hurt", subject=who["id"], amount=99)
    tap(phone, "Folk")
    with budget(phone, 2):
        tap(phone, "Pass on gear")
        tap(phone, hero["name"], "#errand")
    sees(laptop, "gear")
    assert judge.find(hero["id"])["cents"] == hero["cents"] + doomed[0]["cents"]

    tap(laptop, "XP and night’s end")
    laptop.get_by_label("The funnel is over").check()
    laptop.get_by_label("Righteous").check()
    picture(laptop, "night")
    tap(laptop, "End the night")
    expect(phone.locator("#tab-folk")).to_contain_text("Righteous +1")
    first_tab(phone)
    tap(phone, "Take level 1")
    picture(phone, "classes")
    expect(button(phone, "Tommyknocker")).to_have_count(0)
    phone.locator("#level .choice").last.scroll_into_view_if_needed()
    expect(phone.locator("#level .scores")).to_be_in_viewport(ratio=1)
    picture(phone, "last class")
    tap(phone, "Gunslinger")
    for part in (".scores", "h3"):
        expect(phone.locator(f"#level {part}")).to_be_in_viewport(ratio=1)
    phone.get_by_label("The ghost iron").select_option("colt-navy")
    picture(phone, "level")
    tap(phone, "Become a gunslinger")
    judge.do("award_xp", points=36)
    tap(laptop, "XP and night’s end")
    tap(laptop, "4 XP")
    tap(phone, "Take level 2")
    tap(phone, "Roll hit points")
    sees(phone, "Gunslinger 2", "#who")
    expect(phone.locator(".switcher")).to_have_count(0)

    judge.do("edit", subject=hero["id"], values={"cents": 500, "agility": 10})
    tap(phone, "Folk")
    picture(phone, "sheet")
    tap(phone, "The store")
    phone.get_by_label("Shelf").select_option("Ammunition")
    tap(phone, "Buy Pistol rounds")
    sees(phone, "$3.00", "#purse")
    picture(phone, "store")
    tap(phone, "Close")
    first_tab(phone)

    judge.foe(ac=5, hp=99)
    judge.server.rig("2H 3H 4H d20=15 d16=12 d14=11 d4=3")
    tap(phone, "Trick shot")
    tap(phone, "Cut the rope")
    with budget(phone, 3):
        tap(phone, "Fan 3")
        expect(phone.locator("#fire")).to_contain_text(
            re.compile(r"d20, d16, d14.*then \d+%, \d+%", re.S)
        )
        picture(phone, "fan")
        tap(phone, "Fire")
    sees(phone, "It comes off: Cut the rope", "#result")
    picture(phone, "fanned")
    dice = [(roll["purpose"], roll["dice"][0]["sides"]) for roll in judge.log()[-1]["rolls"]]
    assert [die for die in dice if die[0] != "damage"] == [
        ("attack", 20), ("class_die", 4), ("attack", 16), ("attack", 14),
    ]  # fmt: skip

    tap(phone, "Folk")
    tap(phone, "Come back")
    tap(phone, "Sin-eater")
    tap(phone, "Come back as a sin-eater")
    sees(laptop, "is now a sin-eater 1")
    phone.goto(f"{phone.url}/sheet/boot-hill")
    expect(phone.locator(".stone")).to_have_count(3)
    sees(phone, "Did not stay", ".hill")
    picture(phone, "boot-hill")


def test_every_feat_of_every_class_works_from_the_phone(browsers, judge):
    mara, theo = judge.join("Mara"), judge.join("Theo")
    friend, foe = judge.character("Bo", theo), judge.foe(ac=12)
    phone = browsers.seat(mara, reduced_motion="reduce")
    for class_id, career in CAREERS.items():
        made = {"name": f"Cy {career.name}", "seat": mara.seat, "class": class_id, "level": 2}
        who = judge.do("add_character", hp=20, birth_sign=3, **made)["subject"]
        judge.do("edit", subject=who, values={"hp": 9, "luck": 10, "personality": 10})
        sees(phone, made["name"], "#who")
        picture(phone, f"class-{class_id}")
        for feat in career.feats.values():
            button(phone, feat.name, "#moves").press("Enter")
            if (
                feat.against
                or feat.passengers
                or feat.special in ("tinker", "stitch", "last_rites", "fame")
            ):
                button(phone, feat.name, "#errand").press("Enter")
            sees(phone, f": {feat.name.lower()}")
            expect(phone.locator("#errand")).to_be_hidden()
            mara.do("decline", subjects=[who])  # an open offer would stay on Act
            button(phone, "Act", ".tabs").press("Enter")
            expect(phone.locator("#result")).to_be_hidden()
        if class_id == "gambler":
            judge.server.rig("5H d20=11 d4=1")
            theo.do("attack", subject=friend, target=foe, weapon="colt-navy")
            tap(phone, "Lend Luck")
            sees(phone, "short by 1", "#lend")
            tap(phone, "Lend", "#lend")
            sees(phone, "Bo hits Bandit")
        mara.do("retire", subject=who)
