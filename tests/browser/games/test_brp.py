"""A night of Tombs & Tentacles on a laptop and two phones, and a tour of every BRP screen."""

from playwright.sync_api import expect

from tests.browser.all_pages.test_every_screen import MARKUP
from tests.browser.axe import serious_faults
from tests.browser.pages import (
    HOST,
    LAPTOP,
    PHONE,
    button,
    connected,
    first_tab,
    name_a_campaign,
    picture,
    sees,
    tap,
    type_line,
)
from tests.running import HOST_KEY


def back(phone):
    """Put away a result, unless it has gone by itself."""
    expect(phone.locator("#result .dismiss")).to_be_visible()
    first_tab(phone)
    expect(phone.locator("#result")).to_be_hidden()


def sit(browsers, invite, name):
    phone = browsers.open(PHONE)
    phone.goto(invite)
    phone.get_by_label("Your name").fill(name)
    phone.keyboard.press("Enter")
    return connected(phone)


def begin(server, phone, name):
    """The rolls are 12, 12, 12, 12, 12, 12 and 16, in the order of the sheet."""
    server.rig("d6=3 " * 12 + "d6=5 d6=5 d3=1 d3=1")
    phone.get_by_label("Name").fill(name)
    picture(phone, "brp begin")
    tap(phone, "Step by step")


def test_two_explorers_help_each_other_fight_an_occulis_and_one_breaks(browsers, server):
    laptop = browsers.open(LAPTOP)
    laptop.goto(f"http://{HOST}:{server.port}")
    laptop.get_by_text("I run this server").click()
    laptop.get_by_label("Host key").fill(HOST_KEY)
    tap(laptop, "Sign in")
    name_a_campaign(laptop, "The Astrologers’ Tomb")
    laptop.get_by_label("BRP").check()
    tap(laptop, "Open the table")
    tap(connected(laptop), "Tombs & Tentacles")
    picture(laptop, "brp empty table")
    invite = laptop.get_by_label("Invite link").input_value()
    mara, theo = sit(browsers, invite, "Mara"), sit(browsers, invite, "Theo")

    # A warrior, with every choice her player's own.
    begin(server, mara, "Kessa")
    for label in ("APP 16", "STR 12"):
        tap(mara, label)
    picture(mara, "brp scores")
    tap(mara, "Keep these")
    sees(mara, "STR × 20380", "#step-profession")
    picture(mara, "brp profession")
    mara.get_by_label("Age", exact=True).fill("19")
    for profession in ("Thief", "Warrior"):
        tap(mara, profession)
        expect(mara.locator(f"#calling-{profession.lower()} [name=age]")).to_have_value("19")
    tap(mara, "Take this profession")
    mara.get_by_label("Sword").fill("84")
    sees(mara, "296 of 380 points left", ".budget")
    picture(mara, "brp points")
    tap(mara, "Spread the rest")
    expect(mara.locator("#step-personal")).to_be_visible()
    tap(mara, "Just these")
    mara.get_by_label("A trait").fill("Brave")
    tap(mara, "Join the party")
    sees(mara, "24/24", "#who")

    # A wizard, who knows 2D3 spells.
    begin(server, theo, "Ysolde")
    for label in ("APP 16", "INT 12", "Keep these", "Take this profession"):
        tap(theo, label)
    for step in ("trade", "personal"):
        tap(theo, "Spread the rest", f"#step-{step}")
    tap(theo, "Join the party")
    sees(theo, "knows 2 spells", "#notice")
    for spell in ("Cloak of Fire", "Voorish Sign"):
        theo.get_by_label(spell).check()
    picture(theo, "brp gear")
    tap(theo, "Join the party")
    sees(laptop, "Theo · Wizard", "#posse")

    # Ysolde steadies the rope, and Kessa is brave: Climb 40 + 10 + 10.
    tap(mara, "All skills")
    mara.get_by_text("Skills at their base chance").click()
    for label in ("Climb", "Ask for help"):
        tap(mara, label)
    sees(theo, "Kessa needs help with Climb", "#pleas")
    theo.get_by_label("Help with").select_option("str")
    picture(theo, "brp plea")
    server.rig("d100=40")
    tap(theo, "Help Kessa")
    tap(mara, "Augment")
    tap(mara, "Brave", "#more")
    picture(mara, "brp augment")
    tap(mara, "Done")
    sees(mara, "Climb 40%, Brave +10, Ysolde helps +10 60%", "#fire")
    server.rig("d100=60")
    tap(mara, "Roll", "#fire-form")
    sees(laptop, "Kessa rolls Climb: a success.")
    picture(mara, "brp result")
    back(mara)

    # And Kessa returns the favour.
    first_tab(theo)
    for label in ("All skills", "Occult", "Ask for help"):
        tap(theo, label)
    server.rig("d100=1")
    tap(mara, "Help Ysolde")
    sees(theo, "Kessa helps +20", "#fire")
    back(mara)
    tap(theo, "Help: +20")

    # The door is SIZ 15, and then Kessa steals a march on Ysolde.
    for label in ("More", "Resistance table"):
        tap(mara, label)
    mara.get_by_label("The number").fill("15")
    sees(mara, "STR 19 against 15 70%70%", "#struggle")
    picture(mara, "brp resist")
    server.rig("d100=70")
    tap(mara, "Resist", "#struggle")
    sees(laptop, "Kessa pits STR 19 against 15: a success.")
    back(mara)
    for label in ("More", "Opposed roll"):
        tap(mara, label)
    mara.locator("[name=ours]").select_option("sneak")
    mara.locator("[name=rival]").select_option(label="Ysolde")
    mara.locator("[name=theirs]").select_option("listen")
    server.rig("d100=1 d100=20")
    tap(mara, "Contest")
    sees(laptop, "Kessa tries Sneak against Ysolde: wins.")
    back(mara)
    first_tab(theo)

    # The Occulis. Kessa misses, pays 5 Qi, and hits: 6 + 1 + 3, less 6 armour.
    for label in ("Add foes", "Stock Occulis", "Start a fight"):
        tap(laptop, label)
    tap(mara, "Fight")
    sees(mara, "Your turn", "#masthead")
    picture(mara, "brp fight")
    server.rig("d100=100 d100=50 d100=90 d8=6 d4=3")
    tap(mara, "Strike")
    picture(mara, "brp offer")
    tap(mara, "Spend 5 Qi")
    sees(laptop, "10/14 hp", "#foes")
    back(mara)
    tap(theo, "Pass")
    server.rig("d100=20 d100=1")
    tap(laptop, "At Ysolde")
    picture(laptop, "brp fight table")
    tap(laptop, "Bite")
    sees(theo, "Parried", "#result")
    sees(laptop, "Round 2", "#order")

    # What is behind it is worse. Ysolde goes from 24 to −26, and flees for 5 rounds.
    tap(laptop, "Stress")
    picture(laptop, "brp stress drawer")
    tap(laptop, "A god of Chaos")
    picture(mara, "brp call")
    server.rig("d100=1")
    tap(mara, "Roll for Kessa")
    sees(laptop, "Kessa holds steady")
    server.rig("d100=90 d100=50 d10=2 d10=1")
    tap(theo, "Roll for Ysolde")
    sees(theo, "They bolt", "#result")
    picture(theo, "brp trauma")
    tap(theo, "Let it stand")
    sees(theo, "Fleeing, 5 rounds", "#who")
    sees(laptop, "Stress −26/23 Traumatised", "#posse")
    picture(laptop, "brp trauma table")
    type_line(laptop, "5 rounds")
    expect(button(theo, "Fight for control")).to_be_visible()
    picture(theo, "brp rally")
    server.rig("d100=34 d6=4")
    tap(theo, "Fight for control")
    sees(laptop, "Stress −19/23 Shaken", "#posse")

    # The night ends with experience.
    for label in ("End the fight", "Day 1", "Experience rolls"):
        tap(laptop, label)
    first_tab(mara)
    picture(mara, "brp experience")
    server.rig("d100=80 d6=5")
    tap(mara, "Improve Climb")
    sees(mara, "Climb 40% to 45%", "#result")


def test_the_judges_forms_and_a_quick_character(browsers, server):
    judge = server.demo("brp")
    laptop, phone = browsers.seat(judge), browsers.seat(judge.join("Mara"))
    picture(laptop, "brp demo")

    def fill(page, within, **fields):
        for name, value in fields.items():
            page.locator(f"{within} [name={name}]").first.fill(value)

    def open_sheet(name):
        laptop.keyboard.press("Escape")
        tap(laptop, name, "#columns")
        expect(laptop.locator("#rulings")).to_be_visible()

    phone.get_by_label("Name").fill("Bo")
    tap(phone, "Let the dice decide")
    tap(laptop, "Add foes")
    fill(laptop, "#foe-form", count="2", name="Ghoul", hp="13", attack="Claws")
    tap(laptop, "Add to the table")
    server.rig("d100=99 d100=99")
    tap(laptop, "All attack")
    sees(laptop, "The Ghouls attack: 0 hits in 2.")
    server.rig("d100=99")
    laptop.locator(".many-eyed footer button").last.click()
    sees(laptop, "eye on Kessa, and misses.")

    open_sheet("Bo")
    fill(laptop, "#rulings", name="Fever")
    for label in ("Add", "Cure with Qi"):
        tap(laptop, label, "#drawer")
    sees(laptop, "is rid of: Fever")
    laptop.get_by_text("Skills, traits").click()
    laptop.get_by_label("A spell").fill("Levitate")
    for label in ("Teach", "Close", "Day 1", "Yin"):
        tap(laptop, label)
    first_tab(phone)
    for label in ("More", "Levitate"):
        tap(phone, label)
    sees(laptop, "On the yin line, 1 becomes 2")

    open_sheet("Rh’knaus")
    tap(laptop, "Shielded")
    server.rig("d100=99")
    laptop.locator("#powers select").select_option(index=1)
    tap(laptop, "Infuse")
    sees(laptop, "Became a Rh’knaus", "#posse")
    sees(laptop, "endures hour 1 unshielded")


def tour(browsers, server):
    """Yields each screen, at a table where every name, note and line is markup."""
    judge = server.campaign(MARKUP, "brp", setting="end-of-days")
    mara, theo = judge.join(MARKUP), judge.join(MARKUP)
    ada, bo = (judge.do("add_character", name=MARKUP, seat=mara.seat)["subject"] for _ in "ab")
    for kind, fields in (
        ("set_skill", {"name": MARKUP, "percent": 60, "nature": "trait"}),
        ("set_expert", {"skill": "spot-hidden", "name": MARKUP}),
        ("set_spell", {"name": MARKUP}),
        ("add_condition", {"name": MARKUP, "bonus": -5}),
        ("describe", {"notes": MARKUP, "gear": MARKUP}),
    ):
        judge.do(kind, subject=ada, **fields)
    judge.do("add_foe", name=MARKUP, attack=MARKUP, notes=MARKUP, count=2)
    for creature in ("occulis", "rhknaus"):
        judge.do("add_creature", creature=creature)
    judge.do("ask_help", subject=bo, test="climb")
    laptop, phone, maker = map(browsers.seat, (judge, mara, theo))
    yield "table", laptop
    for label in ("Sanity", "Call a roll", "Hurt or heal", "Add foes", "Day 1", "Campaign"):
        tap(laptop, label)
        yield label, laptop
    for name, opener in (("character", "#posse .whole"), ("foe", ".many-eyed h3 button")):
        laptop.keyboard.press("Escape")
        laptop.locator(opener).first.click()
        expect(laptop.locator("#rulings")).to_be_visible()
        picture(laptop, f"brp {name} drawer")
        laptop.locator("#drawer details").evaluate_all(
            "(all) => all.forEach((d) => (d.open = true))"
        )
        yield name, laptop
    yield "act", phone
    for label in ("Skills", "Augment", "Done", "More", "Done", "Sheet"):
        tap(phone, label)
        if label != "Done":
            yield f"phone {label}", phone
    judge.do("call", test="stress", text=MARKUP)
    sees(phone, MARKUP, "#call")
    yield "called", phone
    tap(phone, "Roll for both")
    yield "results", phone
    theo.do("begin_character", name=MARKUP)
    for label in ("Keep these", "Take this", "Spread", "Spread", "Join"):
        expect(button(maker, label)).to_be_visible()
        yield f"making {label}", maker
        tap(maker, label)
    laptop.goto(f"{laptop.url}/sheet/print")
    expect(laptop.locator(".leaf")).to_have_count(3)
    assert laptop.pdf(format="Letter").count(b"/Type /Page\n") == 3
    yield "print", laptop


def test_markup_comes_out_as_text_and_every_screen_fits_and_passes_axe(browsers, server):
    server.rig("")
    faults = []
    for name, page in tour(browsers, server):
        injected = page.locator("#injected, [hx-get], i:not(.pips i, #rest-of-word i)")
        assert injected.count() == 0, name
        assert MARKUP in page.locator("body").text_content(), name
        assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), name
        picture(page, f"brp {name}")
        faults += [(name, fault) for fault in serious_faults(page)]
    assert faults == []


def test_a_phone_buys_a_weapon_and_hands_it_over(server, browsers):
    judge = server.campaign(system="brp")
    mara = judge.join("Mara")
    ada = mara.do("add_character", name="Ada")["subject"]
    mara.do("describe", subject=ada, gear="Rope, lamp")
    judge.do("add_character", name="Bo")
    judge.do("fund", dollars=50)
    phone = browsers.seat(mara)
    sees(phone, "Rope, lamp", "#purses")
    tap(phone, "Sheet", ".tabs")
    phone.get_by_text("Buy something").click()
    phone.get_by_label("What to buy").fill("shotgun")
    phone.get_by_label("Price for all").fill("20")
    tap(phone, "The fund pays")
    sees(phone, "out of $30.00", "#trade")
    phone.get_by_text("Hand something over").click()
    phone.get_by_label("What to give").select_option("Shotgun")
    picture(phone, "trade")
    tap(phone, "To Bo")
    sees(phone, "Ada gives the shotgun to Bo")
