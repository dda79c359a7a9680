"""Death Crawls West for a full table, and a judge's own content, from the pages."""

import re

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.pages import PHONE, open_tool, picture, play_scene, sees, tap, type_line
from tests.running import ROOT

INPUTS = ROOT / "tests/inputs"
PLAYERS = ("Mara", "Theo", "June", "Ike", "Rosa", "Walt")
MARKUP = "<b id=injected hx-get=/>{{7*7}}"


def find_and_play(laptop, name):
    open_tool(laptop, "Scenes")
    laptop.get_by_label("Search", exact=True).fill(name)
    expect(laptop.locator("#found-scenes li")).to_have_count(1)
    play_scene(laptop, "Play", "#drawer")
    sees(laptop, name, "#on-show")


def back_to_the_table(phone):
    phone.locator("#result .offers > .btn").last.click()
    expect(phone.locator("#result")).to_be_hidden()


def everyone_rolls(phones):
    for phone in phones:
        tap(phone, "Roll for", "#call")
        back_to_the_table(phone)


def play_out_the_round(judge):
    now = judge.do("next_turn")["text"].partition(":")[0]
    while judge.do("next_turn")["text"].startswith(now):
        pass


def finish_off(judge, laptop):
    """The fighting itself is played in other tests."""
    for _ in judge.view()["foes"]:  # some leave the table when their leader falls
        if standing := [foe for foe in judge.view()["foes"] if foe["status"] == "up"]:
            judge.do("hurt", subject=standing[0]["id"], amount=999)
    tap(laptop, "Clear the fallen")


def check_a_pack(laptop):
    tap(laptop, "Prep", "#pages")
    tap(laptop, "Adventure")
    laptop.get_by_text("Check a pack as you write it").click()


def test_six_players_meet_the_jackals_the_river_and_the_finale(server, judge, browsers):
    seats = [judge.join(name) for name in PLAYERS]
    for name, seat in zip(PLAYERS, seats, strict=True):
        for number in range(4):
            judge.character(f"{name}’s{number}", seat, hp=30, luck=10 + number)
    laptop, phones = browsers.seat(judge), [browsers.seat(seat) for seat in seats]

    open_tool(laptop, "The trail")
    tap(laptop, "Wagons ho")
    sees(laptop, "Draw week 2", "#trail")
    tap(laptop, "Play Leaving Fort Fallow")
    tap(laptop, "Rumours", "#on-show")
    server.rig("d20=5 d20=19 " + "d20=18 " * 23)
    everyone_rolls(phones)
    sees(phones[0], "Dusty Roberts", "#heard")
    assert not any(
        "Dusty" in phone.content() or "Jackal" in phone.content() for phone in phones[1:]
    )

    find_and_play(laptop, "The Wagon-Cannon")
    sees(laptop, "6 of 6 standing", "#foes")
    server.rig("d20=19 " + "d20=3 " * 5 + "d20=2 d20=2")
    tap(laptop, "Roll initiative", "#on-show")
    sees(phones[0], "Your turn", "#masthead")
    server.rig("5H d20=18 d8=8")
    tap(phones[0], "Keep it in my notes")
    phones[0].locator(".target", has_text="Jackal 2").click()
    tap(phones[0], "Fire")
    sees(laptop, "5 of 6 standing", "#foes")
    server.rig("2C 3C 4C 6C " + "d20=5 " * 4)
    tap(laptop, "Volley")
    sees(laptop, "Juarez Jackals: 4 attacks")
    finish_off(judge, laptop)
    tap(laptop, "End the fight")
    laptop.locator("#on-show .ticks input").first.check()
    tap(laptop, "The Thundermaker", "#on-show")
    tap(laptop, "2 XP", "#on-show")
    sees(phones[5], "2 XP to the posse")
    assert judge.view()["characters"][0]["weapons"][-1]["id"] == "thundermaker"

    find_and_play(laptop, "The River Crossing")
    assert "Minerva" not in phones[0].content()
    tap(laptop, "The dead rise", "#on-show")
    sees(phones[3], "DC 12", "#call")
    server.rig("d20=16 " * 24)
    everyone_rolls(phones)
    sees(laptop, "24 of 24 passed", "#pins")
    tap(laptop, "Roll initiative", "#on-show")
    expect(laptop.locator("#order li").last).to_contain_text("River zombies")
    laptop.get_by_label("How many can reach the posse").fill("8")
    server.rig("d20=12 " * 8)
    tap(laptop, "Attack the front rank")
    sees(laptop, "River zombies: 8 attacks")
    server.rig("d20=4 d6=2")
    tap(laptop, "Watery grave")
    sees(laptop, "Going under", "#posse")
    tap(laptop, "+1", ".horde")
    sees(laptop, "/21 standing", ".horde")
    finish_off(judge, laptop)
    tap(laptop, "End the fight")

    find_and_play(laptop, "Return of Ole")
    sees(phones[2], "The ritual 0 of 10", "#trackers")
    for name, faces in (("Grit DC 15", "d20=17 " * 24), ("The trance", "d20=4 " + "d20=15 " * 23)):
        tap(laptop, name, "#on-show")
        server.rig(faces)
        everyone_rolls(phones)
    sees(laptop, "Entranced", "#posse")
    tap(laptop, "Roll initiative", "#on-show")
    tap(laptop, "His people", "#on-show")
    sees(laptop, "Wagon train cultists", "#foes")
    server.rig("d20=20 " * 2)
    play_out_the_round(judge)
    sees(phones[2], "The ritual 1 of 10", "#trackers")
    sees(laptop, "23 of 24 alive", "#posse")
    type_line(laptop, "halpern -16")
    play_out_the_round(judge)
    tap(laptop, "The ley line", "#on-show")
    sees(laptop, "The ritual 1 of 10", "#trackers")
    assert all(who["hp"] == 30 for who in judge.view()["characters"] if who["status"] == "up")


def test_pasted_foes_attack_with_one_click_and_stay_in_the_bestiary(server, judge, browsers):
    judge.character("Ada", judge.join("Mara"))
    laptop = browsers.seat(judge)
    tap(laptop, "Add foes")
    tap(laptop, "Paste stat blocks")
    box = laptop.locator("#drawer textarea")
    box.fill("No numbers here.")
    sees(laptop, "No stat block was found", "#drawer")
    box.fill("Gulch lurker: Init +2; Atk bite +4 melee (1d6+2), or by weapon; AC 14; hp 9; AL C.")
    sees(laptop, "Not read: Atk by weapon", "#drawer")
    picture(laptop, "stat-block-preview")
    tap(laptop, "Add 1 stat block")
    server.rig("d20=10 d6=3")
    tap(laptop, "Strike Ada")
    sees(laptop, "Gulch lurker hits Ada for 5")
    tap(laptop, "Stat block")
    sees(laptop, "AL C.", "#drawer")
    tap(laptop, "Close")
    open_tool(laptop, "Bestiary")
    laptop.get_by_label("Search", exact=True).fill("lurker")
    expect(laptop.locator("#found-foes li")).to_have_count(1)
    laptop.get_by_label("How many: Gulch lurker").fill("2")
    tap(laptop, "Add Gulch lurker")
    sees(laptop, "3 of 3 standing", "#foes")


def test_characters_tables_and_packs_come_in_from_files(server, judge, browsers):
    mara = judge.join("Mara")
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    tap(laptop, "Add a character")
    tap(laptop, "Import")
    laptop.locator("#drawer textarea").fill("Strength: 12")
    sees(laptop, "has no Agility", "#drawer")
    laptop.get_by_label("or a file").set_input_files(INPUTS / "characters/zero-edited-crlf.txt")
    laptop.get_by_label("Played by").select_option(label="Mara")
    tap(laptop, "Add 2 characters")
    sees(phone, "Tobin Ash", "#tab-act")

    open_tool(laptop, "Charts")
    tap(laptop, "Bring in a table")
    laptop.get_by_label("or a file").set_input_files(INPUTS / "tables/weather-d100.csv")
    tap(laptop, "Keep it")
    laptop.get_by_label("Roll hidden").uncheck()
    server.rig("d100=95")
    tap(laptop, "Roll Weather")
    sees(phone, "Rain of small frogs")
    tap(laptop, "Close")

    check_a_pack(laptop)
    bad = {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": f"name: x\n{MARKUP}: 1".encode()}
    laptop.get_by_label("or a file").set_input_files(bad)
    sees(laptop, f"mine.yaml, row 2 ({MARKUP})", "#preview-packs")
    laptop.get_by_label("or a file").set_input_files(
        INPUTS.parent.parent / "docs/example-pack.yaml"
    )
    tap(laptop, "Add this pack")
    sees(laptop, "The judge’s own", "#desk-adventures")
    laptop.locator("#desk-adventures li").last.get_by_role("button", name="Open").click()
    sees(laptop, "Dust Devil", "#kind-powers")


def test_several_tables_are_kept_and_one_is_rolled_on_somebody(server, judge, browsers):
    judge.character("Ada")
    laptop = browsers.seat(judge)
    open_tool(laptop, "Charts")
    tap(laptop, "Bring in a table")
    faces = (INPUTS / "readers/table-d66.txt").read_text("utf-8")
    laptop.locator("#drawer textarea").fill(f"Sky\nAt dusk only\n1 Dust\n2 Rain\n\n{faces}")
    sees(laptop, "Not read: At dusk only", "#drawer")
    picture(laptop, "table-preview")
    tap(laptop, "Keep all 2 as charts")
    tap(laptop, "Open Saloon faces")
    laptop.get_by_label("It befalls").select_option(label="Ada")
    server.rig("d6=3 d6=5")
    tap(laptop, "Roll", "#drawer")
    sees(laptop, "Saloon faces: Ada")
    sees(laptop, "Stranger Ce")
    picture(laptop, "chart-on-somebody")


def test_a_crit_is_rolled_on_somebody_with_an_opponent_and_a_dc(server, judge, browsers):
    judge.character("Ada", hp=90)
    judge.character("Bo", hp=90)
    laptop = browsers.seat(judge)
    open_tool(laptop, "Charts")
    tap(laptop, "Open Firearm crit")
    laptop.get_by_label("Dice", exact=True).fill("6")
    laptop.get_by_label("It befalls").select_option(label="Ada")
    laptop.get_by_label("Opponent").select_option(label="Bo")
    laptop.get_by_label("Attack total or DC").fill("40")
    server.rig("d20=19")
    tap(laptop, "Roll", "#drawer")
    sees(laptop, "Ada: Stunned")
    picture(laptop, "crit-on-somebody")
    laptop.set_viewport_size({"width": 390, "height": 844})
    picture(laptop, "crit-on-somebody-narrow")


def test_a_scene_is_prepared_and_the_trail_rules_are_used(server, judge, browsers):
    mara = judge.join("Mara")
    judge.character("Ada", mara, hp=90)
    laptop, phone = browsers.seat(judge), browsers.seat(mara)
    open_tool(laptop, "Scenes")
    tap(laptop, "Write a scene", "#drawer")
    laptop.get_by_label("Name", exact=True).fill(MARKUP)
    tap(laptop, "Keep it")
    tap(laptop, "Open <b")
    tap(laptop, "Add or change beats in Prep")
    laptop.locator(".scene-beats > summary").click()
    tap(laptop, "Add a beat")
    laptop.get_by_role("checkbox", name="As the scene opens").check()
    tap(laptop, "Add foes", ".thing-form")
    laptop.get_by_label("Creature", exact=True).select_option(label="Oil ooze")
    sees(laptop, "Saved just now", ".saved")
    tap(laptop, "Play this scene")
    sees(laptop, "Oil ooze", "#foes")
    expect(laptop.locator("#injected")).to_have_count(0)

    def use(tool, verb, **fields):
        open_tool(laptop, "Trail rules")
        tap(laptop, tool, "#drawer")
        for name, value in fields.items():
            laptop.locator(f"#drawer [name={name}]").fill(value)
        if tool != "Chase":
            laptop.locator("#drawer").get_by_label("Ada").check()
        tap(laptop, verb, "#drawer")
        expect(laptop.locator("#drawer")).to_be_hidden()

    use("Chase", "Start the chase")
    server.rig("d10=9 d10=2")
    tap(laptop, "Run a round")
    sees(phone, "medium range", "#trackers")
    tap(laptop, "End the chase")
    use("Dynamite", "Fire in the hole", sticks="2")
    sees(phone, "2 sticks of dynamite, 70 ft across")
    back_to_the_table(phone)
    use("Drink", "Pour")
    sees(laptop, "Tipsy", "#posse")
    use("Riding", "Mount up")
    use("Poker", "Deal", others="Daggett")
    phone.locator("button.poker-card").first.click()
    sees(laptop, "Ada palms a card")
    back_to_the_table(phone)
    phone.get_by_text("Ada in the saddle").click()
    tap(phone, "Gallop")
    sees(laptop, "Ada rides at a gallop")
    tap(phone, "Ride low")
    sees(laptop, "Ada: ride low")


def test_the_kits_screens_are_accessible_and_fit_a_phone(judge, browsers):
    judge.character("Ada", judge.join("Mara"))
    judge.do("begin_journey", journey="death-crawls-west")
    judge.do("play_scene", scene="return-of-snake-mouth")
    judge.do("start_chase")
    page = browsers.seat(judge, PHONE)
    for name in ("Scenes", "The trail", "Bestiary", "Charts", "Trail rules", "Clocks", "Hand out"):
        open_tool(page, name)
        expect(page.locator("#drawer")).to_be_visible()
        assert page.evaluate("drawer.scrollWidth <= drawer.clientWidth"), name
        assert serious_faults(page, "#drawer, #kit") == [], name
        tap(page, "Close")


def test_a_file_that_is_chosen_again_is_read_again(judge, browsers, tmp_path):
    laptop, file = browsers.seat(judge), tmp_path / "mine.yaml"
    check_a_pack(laptop)
    for name in ("First draft", "Second draft"):
        file.write_text(f"name: {name}")
        laptop.get_by_label("or a file").set_input_files(file)
        sees(laptop, name, "#preview-packs")
    expect(laptop.get_by_label("or a file")).to_have_value(re.compile("mine.yaml$"))
    tap(laptop, "Add this pack")
    sees(laptop, "Second draft", "#adventure")
