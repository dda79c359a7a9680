"""Prep's forms: a pasted creature, a magic gun, and every thing of the book's."""

import json

import pytest
from playwright.sync_api import expect

from app.rules.games import GAMES
from tests.browser.pages import LAPTOP, PHONE, picture, sees, tap
from tests.browser.prep.test_prep_page import accessible, prep, saved, stored

BULL = """Tallow bull: Init −1; Atk gore +4 melee (1d8+2) or trample +2 melee (2d4); AC 13; HD 5d8;
hp 26; MV 40’; Act 1d20; SV Fort +5, Ref +0, Will +2.

A steer poured from grave fat. Its blows stun for 1d3 rounds (DC 13 Fort). Lead sinks in for half \
damage, and it heals 1d4 a round until burnt. It bursts when slain, scalding all within 10 feet \
for 1d6 (DC 12 Ref)."""

# Draws each value, and has each control hand back what it shows. The first has every fold open.
# Long menus are most of the cost, so each keeps its first few options and those that the value has.
THROUGH_THE_FORM = """async ([id, json]) => {
  const form = await (await fetch(`${saving.url}/prep/forms/${id}`)).json();
  const values = JSON.parse(json);
  const shapes = (shape) => [shape, ...shape.parts.flatMap(shapes)];
  const menus = Object.values(form.records).flatMap(({ fields }) => Object.values(fields))
    .flatMap(({ shape }) => shapes(shape)).map((shape) => [shape, shape.options]);
  for (const value of values) {
    const named = new Set(JSON.stringify(value).split('"'));
    for (const [shape, options] of menus) {
      shape.options = options.filter(([key], at) => at < 3 || named.has(key));
    }
    const get = (place) => place.reduce((part, step) => part?.[step], value);
    const set = (place, part) => { get(place.slice(0, -1))[place.at(-1)] = part; };
    const unfolded = { has: () => value === values[0] };
    const draw = controls(form, { get, set, redraw() {}, unfolded });
    for (const [name, field] of Object.entries(form.records[form.root].fields)) {
      const inputs = draw.labelled([name], field).querySelectorAll("input, select, textarea");
      for (const input of inputs) input.dispatchEvent(new Event("input"));
    }
  }
  return JSON.stringify(values);
}"""


def test_a_pasted_creature_gets_its_abilities_and_a_gun_is_made_from_menus(browsers, judge):
    judge.do("add_adventure", name="Candles")
    page = prep(browsers, judge)
    tap(page, "Creature", "#desk-new")
    page.get_by_label("Or paste a stat block").fill(BULL)
    tap(page, "Read it")
    form, offers = page.locator(".thing-form"), page.locator(".suggested")
    expect(form.get_by_label("AC", exact=True)).to_have_value("13")
    expect(page.locator(".pasted p u").first).to_have_text("Init -1")
    expect(offers).to_have_count(4)
    assert "specials" not in stored(judge, "creatures")["Tallow bull"]
    for left in (3, 2, 1):
        offers.first.get_by_role("button", name="Accept").click()
        expect(offers).to_have_count(left)

    damage = form.get_by_label("Damage", exact=True).nth(1)
    damage.fill("2d")
    sees(page, "Saved, all but one field", ".saved")
    expect(damage).to_be_focused()
    expect(form.locator(".fault")).to_have_count(0)
    form.get_by_label("AC", exact=True).fill("15")
    sees(page, "Damage: Dice of what size? Try 2d6.", ".fault")
    sees(page, "AC 15", "#proof .foe")
    sees(page, "+4 melee, d8+275%", "#proof .attacks")  # a 6 or better
    sees(page, "Heals d4 a round until burnt", "#proof")
    bull = stored(judge, "creatures")["Tallow bull"]
    assert (bull["attacks"][1]["damage"], len(bull["specials"])) == ("2d4", 3)
    picture(page, "prep-creature")
    accessible(page)
    page.set_viewport_size(PHONE["viewport"])
    picture(page, "prep-creature-phone")
    page.set_viewport_size(LAPTOP["viewport"])
    tap(page, "Undo the change")
    expect(form.get_by_label("AC", exact=True)).to_have_value("13")

    page.keyboard.press("n")
    tap(page, "Weapon", "#desk-new")
    expect(page.locator("#name-it")).to_have_attribute("data-focus", "weapons")
    page.locator("#name-it input").fill("Widowmaker")
    page.keyboard.press("Enter")
    form.get_by_label("Damage: which").select_option(label="Firearms")
    expect(form.get_by_label("Load", exact=True)).to_have_value("6")
    form.get_by_label("Load", exact=True).fill("0")
    form.get_by_label("Magic bonus").focus()
    sees(page, "A gun needs a load", ".fault")
    sees(page, "1 to fix", "#tree [aria-current]")
    form.get_by_label("Load", exact=True).fill("6")
    form.get_by_label("Magic bonus").fill("+2")
    form.get_by_role("button", name="Add an effect: On a hit").press("Enter")
    expect(form.get_by_label("What happens")).to_be_focused()
    form.get_by_label("What happens").select_option(label="Save")
    form.get_by_label("Condition").select_option(label="Blinded")
    sees(page, "Fortitude DC 12 or Blinded for d3 rounds", "#proof")
    saved(page)
    picture(page, "prep-weapon")
    blinds = {"save": "fort", "dc": 12, "failed": [{"gain": "blinded", "rounds": "d3"}]}
    gun = {"damage": {"firearms": "d6"}, "load": 6, "plus": 2, "on_hit": [blinds]}
    assert stored(judge, "weapons")["Widowmaker"] == {"name": "Widowmaker"} | gun

    page.keyboard.press("Escape")
    expect(page.locator("#tree [aria-current]")).to_be_focused()
    tap(page, "Tallow bull", "#tree")
    burst = offers.filter(has_text="When it dies")
    burst.get_by_role("button", name="Dismiss").click()
    expect(burst).to_have_count(0)
    form.get_by_label("HP", exact=True).fill("31")
    tap(page, "Bring it on")
    sees(page, "31", "#foes")


def test_a_creature_is_made_by_keyboard_and_its_foes_are_updated(browsers, server):
    judge = server.campaign(system="brp")
    judge.do("add_adventure", name="Salt")
    page = prep(browsers, judge)
    form, keys = page.locator(".thing-form"), page.keyboard
    tap(page, "Map", "#desk-new")
    expect(page.locator("#desk-list select").first).to_be_focused()
    tap(page, "New", "#outline")
    tap(page, "Creature", "#desk-new")
    expect(page.locator("#name-it")).to_have_attribute("data-focus", "creatures")
    page.locator("#name-it input").fill("Drowned")
    keys.press("Enter")
    expect(form.get_by_label("STR", exact=True).first).to_be_focused()
    keys.type("15")
    form.get_by_role("button", name="Add an attack").press("Enter")
    keys.type("Boathook")
    form.get_by_role("button", name="Add one: Skills").press("Enter")
    keys.type("Dodge")
    keys.press("Tab")
    expect(form.locator("[id='field-skills.Dodge']")).to_be_focused()
    keys.type("20")
    form.locator("select.adds").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    expect(form.locator(".chosen button")).to_have_count(1)
    saved(page)
    it = stored(judge, "creatures")["Drowned"]
    assert (it["stock"]["str"], it["skills"]) == (15, {"Dodge": 20})
    assert it["attacks"][0]["name"] == "Boathook"

    tap(page, "Bring it on")
    sees(page, "Armour 0", "#foes")
    tap(page, "Prep", "#pages")
    expect(page.locator("#tree [aria-current]")).to_be_visible()
    form.get_by_label("Armour", exact=True).fill("3")
    picture(page, "prep-brp-creature")
    page.set_viewport_size(PHONE["viewport"])
    picture(page, "prep-brp-creature-phone")
    page.set_viewport_size(LAPTOP["viewport"])
    tap(page, "Update those already at the Table")
    sees(page, "Armour 3", "#foes")


def test_a_modifier_does_what_it_reads(browsers, judge):
    judge.do("add_thing", kind="conditions", name="Waterlogged")
    page = prep(browsers, judge)
    form = page.locator(".thing-form")
    tap(page, "Add a modifier")
    form.get_by_label("Bonus").fill("-2")
    form.get_by_label("Also to").select_option(label="AC")
    narrowing = form.get_by_label("Only if").first
    narrowing.select_option(label="At range")
    expect(narrowing.get_by_role("option", name="With a gun")).to_have_count(1)
    for never in ("AC", "In melee", "Poison"):
        expect(narrowing.get_by_role("option", name=never, exact=True)).to_have_count(0)
    lines = page.locator("#proof li")
    expect(lines).to_have_text(["−2 to Attacks, only if: At range", "−2 to AC"])
    saved(page)
    made = stored(judge, "conditions")["Waterlogged"]["modifiers"]
    assert [(set(it["when"]), it["bonus"]) for it in made] == [
        ({"attack", "ranged"}, -2),
        ({"ac"}, -2),
    ]
    form.get_by_label("Bonus").last.fill("-1d")
    sees(page, "That has no die", ".is-caution")
    expect(lines.last).to_have_text("−1d to AC")
    saved(page)
    tap(page, "Undo the change")
    expect(form.locator(".is-caution")).to_have_count(0)
    page.keyboard.press("Control+Shift+Z")
    sees(page, "That has no die", ".is-caution")
    picture(page, "prep-condition")
    accessible(page)
    page.set_viewport_size(PHONE["viewport"])
    picture(page, "prep-condition-phone")


def test_a_powers_damage_goes_to_a_foe_and_each_effect_says_whom_it_befalls(browsers, judge):
    judge.do("add_thing", kind="powers", name="Brine Bolt")
    page = prep(browsers, judge)
    fails, works = (page.locator(".thing-form .is-row").nth(row) for row in (0, 1))
    for row in (fails, works):
        row.get_by_role("button", name="More").click()
        row.get_by_role("button", name="Add an effect").click()
    works.get_by_label("Damage", exact=True).fill("10")
    aimed = "The caster picks up to 1 of the foes then to each one picked: 10 damage"
    sees(page, "Failure. (Effects, to the caster: d6 damage)", "#proof")
    sees(page, aimed, "#proof")
    saved(page)
    [pick] = stored(judge, "powers")["Brine Bolt"]["rows"][1]["effects"]
    assert (pick["pick"], pick["then"]) == ("foes", [{"damage": "10"}])
    picture(page, "prep-power")
    kind = works.get_by_role("combobox", name="What happens").first
    kind.select_option(label="Damage")
    works.get_by_label("Damage", exact=True).fill("10")
    sees(page, "This hurts the caster", ".is-caution")
    kind.select_option(label="The caster picks")
    sees(page, aimed, "#proof")


@pytest.mark.parametrize("system", GAMES)
def test_every_thing_of_the_books_goes_through_its_form_unchanged(browsers, server, system):
    judge, kinds = server.campaign(system=system), GAMES[system].catalogue.kinds
    ids = {kind.id: judge.do("add_thing", kind=kind.id, name="It")["subject"] for kind in kinds}
    page = prep(browsers, judge)
    page.wait_for_function("() => typeof controls === 'function'")
    for kind in kinds:
        written = {key: kind.to_copy(it) for key, it in kind.book().items()}
        written["it"] = kind.blank | {"name": "It"}
        things = {key: kind.read(key, value) for key, value in written.items()}
        values = [it.model_dump(mode="json") for it in things.values()]
        back = json.loads(page.evaluate(THROUGH_THE_FORM, [ids[kind.id], json.dumps(values)]))
        for (key, thing), value in zip(things.items(), back, strict=True):
            assert kind.read(key, value) == thing, key
