"""Rule cards on a phone and on the judge's laptop, in both games."""

from playwright.sync_api import expect

from tests.browser.pages import picture, sees, tap


def opens(page, term, name, within="body"):
    """One tap on a dotted term."""
    page.locator(within).get_by_role("link", name=term, exact=True).first.click()
    expect(page.locator("#rule-card[open] h2")).to_have_text(name)


def looks_up(page, typed, name):
    page.get_by_label("Look up a rule").fill(typed)
    page.keyboard.press("Enter")
    expect(page.locator("#rule-card[open] h2")).to_have_text(name)


def swipe_down(page):
    box, session = page.locator("#rule-card").bounding_box(), page.context.new_cdp_session(page)
    for kind, down in (("touchStart", 40), ("touchMove", 200), ("touchEnd", None)):
        points = [{"x": 150, "y": box["y"] + down}] if down else []
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_gunslinger_reads_cards_and_a_call_outranks_them(browsers, judge, server):
    mara = judge.join("Mara")
    more = {"class": "gunslinger", "level": 2}
    hattie = judge.character("Hattie Crane", mara, more=more, agility=16)
    judge.foe("Candleman", ac=13)
    phone = browsers.seat(mara)
    card = phone.locator("#rule-card")
    assert not phone.evaluate("() => !!document.querySelector('[href*=rule-cards]')")
    picture(phone, "rule act")

    opens(phone, "Fan the hammer", "Fan the hammer")
    for words in ("For Hattie: to hit Candleman", "d14", "+2 Agility", "Dark Trails, page 63"):
        expect(card).to_contain_text(words)
    picture(phone, "rule card")
    opens(phone, "Misfire", "Misfire", "#rule-card")
    for typed, name in (
        ("burn luck", "Burn Luck"),
        ("fanning", "Fan the hammer"),
        ("cover", "Cover"),
    ):
        looks_up(phone, typed, name)
    phone.keyboard.press("Escape")
    expect(card).to_be_hidden()

    tap(phone, "Folk")
    picture(phone, "rule sheet")
    for close in (phone.go_back, lambda: swipe_down(phone)):
        opens(phone, "Deadeye d4", "Deadeye die", "#standing")
        close()
        expect(card).to_be_hidden()
        expect(phone.locator("#standing")).to_be_visible()

    opens(phone, "Path", "Paths")
    judge.do("call", test="will", dc=1)
    expect(card).to_be_hidden()
    server.rig("d20=10")
    phone.locator("#call .btn.lamp").click()
    opens(phone, "Gunslinger", "Gunslinger", "#result")

    laptop = browsers.seat(judge)
    judge.do("check", subject=hattie, test="agility")
    opens(laptop, "Agility", "Agility", "#log")
    sees(laptop, "16 (+2)", "#rule-card")
    picture(laptop, "rule judge")


def test_a_brp_player_reads_a_skill_and_finds_stress(browsers, server):
    judge = server.campaign(system="brp")
    mara = judge.join("Mara")
    judge.do("add_character", name="Edith", seat=mara.seat)
    phone = browsers.seat(mara)
    picture(phone, "rule brp act")
    opens(phone, "Rules…", "The rules")
    looks_up(phone, "dodge", "Dodge")
    sees(phone, "For Edith", "#rule-card")
    looks_up(phone, "stress roll", "Stress")
    sees(phone, "Uncounted Worlds 2, page 6", "#rule-card")
    picture(phone, "rule brp")
