"""The judge carries a class past level 2 from a sheet, in each of the three ways."""

from playwright.sync_api import expect

from tests.browser.pages import picture, sees, tap

PASTED = "Level Attack Crit Die/Table Ref Fort Will Title\n3 +1 1d12/III +2 +2 +1 Long rider"


def test_pasting_typing_and_the_pattern_take_a_gunslinger_past_the_book(browsers, judge):
    mara = judge.join("Mara")
    judge.character("Hattie Crane", mara, more={"class": "gunslinger", "level": 2})
    phone, laptop = browsers.seat(mara), browsers.seat(judge)
    tap(phone, "Folk")
    sees(phone, "The book stops at level 2. XP still counts. To go on, ask the judge.", "#standing")

    hattie = judge.find("Hattie Crane")["id"]
    judge.do("edit", subject=hattie, values={"xp": 110})
    tap(phone, "Trail")
    tap(phone, "Level 3 is due")
    sees(phone, "Hattie has the XP for level 3. The book stops at level 2.", "#level")
    picture(phone, "level due phone")
    tap(phone, "Folk")
    picture(laptop, "level due")
    tap(laptop, "Level 3 is due", "#posse")
    sees(laptop, "carry it on as a house rule", "#level")
    judge.do("edit", subject=hattie, values={"xp": 50})
    tap(laptop, "Go past level 2")
    tap(laptop, "Paste a table")
    laptop.get_by_label("The class’s table, from any book").fill(PASTED)
    sees(laptop, "Long rider", "#preview-levels")
    picture(laptop, "levels pasted")
    tap(laptop, "Keep 1 level")

    tap(laptop, "Type level 4")
    laptop.get_by_label("Title", exact=True).fill("Regulator")
    laptop.get_by_label("Class die").fill("6")
    picture(laptop, "levels typed")
    tap(laptop, "Keep level 4")
    sees(laptop, "Regulator", "#class-table")

    tap(laptop, "Carry on to level 10")
    sees(laptop, "10†", "#class-table")
    picture(laptop, "levels pattern")
    tap(laptop, "Accept these as a house rule")
    tap(laptop, "XP thresholds")
    laptop.get_by_label("Level 3", exact=True).fill("60")
    tap(laptop, "Keep the thresholds")

    sees(phone, "50 of 60", "#standing")
    judge.do("award_xp", points=10)
    tap(phone, "Take level 3")
    tap(phone, "Roll hit points")
    sees(phone, "Level 3, long rider, Deadeye d4", "#standing")
    expect(phone.get_by_label("Another signature weapon")).to_have_count(1)
    tap(phone, "The class’s table")
    sees(phone, "A house rule", "#class-table")
    picture(phone, "levels phone")
