"""A chase on horseback, from the pages."""

from tests.browser.pages import open_tool, picture, sees, tap


def test_a_bought_horse_is_ridden_in_a_chase_and_shot_at(server, judge, browsers):
    mara = judge.join("Mara")
    ada = judge.character("Ada", mara, hp=90)
    judge.do("add_item", subject=ada, name="Horse, average")
    judge.do("bring_foes", foe="doyle")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    tap(phone, "Folk")
    phone.get_by_role("button", name="Ride Horse, average").scroll_into_view_if_needed()
    picture(phone, "ride-button")
    server.rig("d8=4 d8=4 d8=4")
    tap(phone, "Ride Horse, average")
    sees(laptop, "Ada mounts")
    open_tool(laptop, "Trail rules")
    laptop.get_by_label("The posse is fleeing").check()
    tap(laptop, "Start the chase")
    sees(phone, "The posse d10, The pursuers d10: short range", "#trackers")
    picture(laptop, "chase")
    tap(laptop, "Jackson Doyle", "#foes")
    tap(laptop, "Other actions", "#drawer")
    tap(laptop, "Bowie", "#more")
    tap(laptop, "Other actions", "#drawer")
    tap(laptop, "At the mount", "#more")
    picture(laptop, "at-the-mount")
    server.rig("d14=14 d6=1 d10=10")
    tap(laptop, "Done", "#more")
    tap(laptop, "Strike", "#drawer")
    sees(phone, "The posse d8", "#trackers")
    sees(laptop, "Ada’s mount takes")
