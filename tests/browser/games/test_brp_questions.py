"""What waits on somebody at a BRP table: a late reroll, a fumble, experience and the last arrow."""

from playwright.sync_api import expect

from tests.browser.pages import button, picture, sees, tap


def test_a_late_reroll_a_fumble_and_experience_rolls(browsers, server):
    server.rig("")
    judge = server.campaign(system="brp")
    mara = judge.join("Mara")
    sheet = {"weapons": ["bow", "short-sword"], "skills": {"sword": 60, "bow": 60}, "hp": 12}
    ada = judge.do("add_character", name="Ada", seat=mara.seat, **sheet)["subject"]
    ghoul = judge.do("add_foe", name="Ghoul", hp=50)["subject"]
    laptop, phone = map(browsers.seat, (judge, mara))

    tap(phone, "Sheet", ".tabs")
    phone.get_by_label("Shots").fill("1")
    phone.keyboard.press("Enter")
    sees(laptop, "Ada’s bow: 1 shot")
    picture(phone, "brp shots")
    tap(phone, "Act", ".tabs")

    judge.do("start_fight")
    for faces in ("d100=30 d100=100 d6=3", "d100=30 d100=20"):
        server.rig(faces)
        judge.do("attack", subject=ghoul, target=ada, weapon="fist")
    sees(laptop, "Ada fumbles: Sword", "#pins")
    phone.locator("#result .dismiss").click()
    expect(button(phone, "Spend 5 Qi")).to_be_visible()
    server.rig("d100=20 d100=20")  # it is tried out before the later blow is taken back
    tap(phone, "Spend 5 Qi")
    expect(laptop.locator("#pins")).not_to_contain_text("fumbles")
    sees(laptop, "An earlier roll is rerolled")
    sees(laptop, "12/12", "#posse")

    server.rig("d100=100")
    judge.do("attack", subject=ada, target=ghoul, weapon="bow")
    tap(phone, "Map", ".tabs")
    judge.do("call_experience")
    expect(phone.locator("body")).to_have_attribute("data-tab", "act")
    sees(laptop, "Roll 1 for Ada", "#pins")
    picture(laptop, "brp pinned questions")
    tap(laptop, "The weapon breaks")
    sees(laptop, "Ada’s bow breaks")
    tap(laptop, "Roll 1 for Ada")
    expect(laptop.locator("#owing-experience")).to_have_count(0)

    judge.do("ask_help", subject=judge.do("add_character", name="Bo")["subject"], test="climb")
    phone.reload()
    tap(phone, "Act", ".tabs")
    unopposed = button(phone, "Help Bo").locator(".odds").inner_text()
    phone.get_by_label("Opposed at").fill("40")
    expect(button(phone, "Help Bo")).not_to_contain_text(unopposed)
    picture(phone, "brp opposed help")
    tap(phone, "Help Bo")
    sees(laptop, "Opposition")

    tap(laptop, "Call a roll")
    laptop.get_by_label("Modifier %").fill("-20")
    picture(laptop, "brp call with a modifier")
    tap(laptop, "Listen", "#call-skills")
    sees(laptop, "Listen, −20%", "#pins")
    sees(phone, "−20%", "#call")
    picture(phone, "brp called with a modifier")
    server.rig("d100=90")
    judge.do("check", subject=ada, test="climb")
    sees(phone, "Climb", "#result")
    for width, height in ((844, 390), (320, 568), (1440, 900), (390, 844)):
        phone.set_viewport_size({"width": width, "height": height})
        for words in ("Spend 5 Qi", "Let it stand", "Roll for Ada"):
            button(phone, words).hover()  # neither panel covers the other
    server.rig("d100=3")
    tap(phone, "Roll for Ada")
    sees(laptop, "Circumstances")

    judge.do("set_options", values={"table_dice": True})
    judge.do("hurt", subject=judge.do("add_character", name="Cy", hp=4)["subject"], amount=4)
    phone.reload()
    aid = phone.locator("form", has_text="First Aid: Cy").filter(visible=True).first
    aid.get_by_label("Check die").fill("97")
    picture(phone, "brp first aid with table dice")
    aid.get_by_role("button").click()
    sees(laptop, "Table dice")
