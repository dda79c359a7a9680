"""Every screen, empty and full of long names, at five widths, on its side and with large text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.rules.games import GAMES
from tests.adventures.test_reading import SAMPLES
from tests.browser.axe import serious_faults
from tests.browser.pages import HOST, picture, sees, tap, television
from tests.running import HOST_KEY

pytestmark = pytest.mark.long
# Width, height, and the browser's text size as a percentage.
SCREENS = [
    (320, 568, 100), (390, 844, 100), (390, 844, 200), (844, 390, 100),
    (768, 1024, 100), (1440, 900, 100), (1440, 900, 200), (1920, 1080, 100),
]  # fmt: skip
# A panel has a width of its own, so it is seen only where room is shortest.
PANEL = "#drawer:not([hidden]), #more, .errand, #roll-panel"
TIGHTEST = [(320, 568, 100), (844, 390, 100), (1440, 900, 200)]
WITH_AXE = [(320, 568, 100), (1440, 900, 100)]  # it is slow, so the two layouts that differ most
LAYOUT = (Path(__file__).parent.parent / "layout.js").read_text("utf-8")
LONG = "Maximiliana Featherstonehaugh-Cholmondeley of Perdición"
LOOK = """async (look) => {
    document.body.dataset.tab = look.tab ?? "act";
    const lasting = Object.keys(live.look()).filter((name) => !["seen", "wide"].includes(name));
    live.change({ ...Object.fromEntries(lasting.map((name) => [name, ""])), ...look });
    await live.drawing;
}"""
SETTLE = """async (text) => {
    document.documentElement.style.fontSize = `${text}%`;
    await new Promise(requestAnimationFrame);
    if (typeof live === "object") await live.drawing;
    const fetching = (link) => !link.sheet && new Promise((done) => (link.onload = done));
    await Promise.all([...document.querySelectorAll("[rel=stylesheet]")].map(fetching));
}"""

# Nobody scrolls a TV, so all of it must be in sight. Of an overlay, the way on must be.
OUT_OF_SIGHT = """(wanted) => [...document.querySelectorAll(wanted)].filter((one) => {
    const frame = one.closest(".spotlight, .survivors, .body, .call").getBoundingClientRect();
    const { top, bottom } = one.getBoundingClientRect();
    return top < frame.top - 1 || bottom > Math.min(frame.bottom, innerHeight) + 1;
}).map((one) => one.outerHTML.slice(0, 90)).slice(0, 1)"""
ON_THE_TV = ".spotlight > *, .survivor"


def fill(judge, system):
    players = [judge.join(f"{LONG[:38]} {number}") for number in range(6)]
    for player, career in zip(players, ("occultist", "gunslinger") * 3, strict=True):
        classed = {"class": career, "level": 2} if system == "dark-trails" else {}
        for number in range(4 if classed else 1):
            judge.do("add_character", name=f"{LONG} {number}", seat=player.seat, **classed)
    for count in (1, 3, 12):
        judge.do("add_foe", name=f"{LONG[:50]} {'x' * (count % 5)}", hp=9, count=count, ac=3)
    judge.do("add_map")
    judge.do("start_fight")
    players[0].do("say", text=LONG * 3)
    return players[0]


def faults_of(page, name, in_audience=None):
    panel = PANEL if page.locator(PANEL).count() else None
    for screen in TIGHTEST if panel else SCREENS:
        width, height, text = screen
        where = f"{name} {width}{' large' if text > 100 else ''}"
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLE, text)
        picture(page, where)
        found = page.evaluate(LAYOUT, panel or "body")
        if in_audience:
            found += [f"out of sight: {cut}" for cut in page.evaluate(OUT_OF_SIGHT, in_audience)]
        if screen in WITH_AXE:
            found += serious_faults(page, panel)
        yield from (f"{where}: {fault}" for fault in found)


def faults_with_look(page, name, look, awaited="body"):
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate(LOOK, look)
    expect(page.locator(awaited).first).to_be_attached()
    return list(faults_of(page, name))


@pytest.mark.parametrize("who", ["judge", "player"])
@pytest.mark.parametrize("state", ["empty", "full"])
@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_every_screen_fits_and_passes_axe(browsers, server, system, state, who):
    server.rig("")
    judge = server.campaign(LONG if state == "full" else "Dry Gulch", system)
    player = fill(judge, system) if state == "full" else judge.join("Mara")
    seat, faults, drawn = judge if who == "judge" else player, [], set()
    page = browsers.seat(seat, reduced_motion="reduce")
    for look, _ in list(seat.screens(each=1)):
        words = [value if value.isalpha() else name for name, value in look.items()]
        kind = "skills" if look.get("test") and "drawer" not in look else " ".join(words[:2])
        if kind not in drawn:
            drawn.add(kind)
            faults += faults_with_look(page, f"{system} {state} {who} {kind}", look)
    assert len(drawn) > 3
    papers = ("sheet/boot-hill", "sheet/reference", "forecast") if system == "dark-trails" else ()
    paths = [f"{judge.page}/{end}" for end in ("recap", *papers)] if who == "judge" else []
    if not paths:
        page.goto(f"http://{HOST}:{server.port}")
        page.get_by_text("I run this server").click()
        page.get_by_label("Host key").fill(HOST_KEY)
        tap(page, "Sign in")
    for path in paths or ("/", "/join"):
        page.goto(f"http://{HOST}:{server.port}{path}")
        faults += faults_of(page, f"{system} {state} page {path.rpartition('/')[2]}")
    assert not faults, "\n".join(faults)


def prepare(judge, system):
    """One thing of each kind, and a scene that is in play. Gives their ids, by kind."""
    check = "Listen" if system == "brp" else "Reflex 12"
    text = f"> {LONG * 3}\n\n## {LONG}\n[[{LONG}]] calls for [[{check}]], and [[3 bandits]] come."
    things = {}
    for kind in GAMES[system].catalogue.kinds:
        if kind.id != "scenes":
            things[kind.id] = judge.do("add_thing", kind=kind.id, name=LONG)["subject"]
    scene = {"name": LONG, "chapter": LONG, "text": text}
    judge.do("add_things", name=LONG, things=[{"kind": "scenes", "key": "long", "value": scene}])
    judge.do("play_scene", scene="long")
    judge.do("show_passage", passage=0)
    judge.do("add_person", name=LONG, trade=LONG, want=LONG, voice=LONG, known=True)
    return things


@pytest.mark.parametrize("system", GAMES)
def test_prep_fits_and_passes_axe(browsers, server, system):
    judge = server.campaign(LONG, system)
    things, laptop, faults = prepare(judge, system), browsers.seat(judge), []

    def look_at(name, awaited, **look):
        look |= {"page": "prep"}
        faults.extend(faults_with_look(laptop, f"{system} prep {name}", look, awaited))

    home = judge.get(f"{judge.api}/adventures").json()["adventures"]
    home = next(one["id"] for one in home if one["name"] == LONG)
    for pane in ("outline", "desk", "proof"):
        look_at(pane, "#scene-preview", adventure=home, pane=pane)
    look_at("adventures", "#prep .desk", desk="adventures")
    look_at("new", "#desk-new", adventure=home, desk="new")
    look_at("list", "#desk-list", adventure=home, list="creatures")
    for kind, thing in things.items():
        look_at(kind, ".thing-form input", thing=thing)
    laptop.evaluate(LOOK, {"page": "prep", "desk": "paste"})
    laptop.get_by_label("Its text").fill((SAMPLES / "cold-supper.md").read_text("utf-8"))
    laptop.locator("#paste-scenes summary").first.click()
    faults += faults_of(laptop, f"{system} prep paste")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("system", GAMES)
def test_a_scene_the_journal_and_the_map_fit_and_pass_axe(browsers, server, system):
    server.rig("")
    judge = server.campaign(LONG, system)
    mara, theo = judge.join(LONG[:38]), judge.join("Theo")
    classed = {"class": "gunslinger", "level": 2} if system == "dark-trails" else {}
    own = judge.do("add_character", name=LONG, seat=mara.seat)["subject"]
    friend = judge.do("add_character", name=LONG[12:], seat=theo.seat, **classed)["subject"]
    prepare(judge, system)
    pages = {"judge": browsers.seat(judge), "player": browsers.seat(mara, reduced_motion="reduce")}
    faults = []

    def look_at(who, name, awaited, **look):
        faults.extend(faults_with_look(pages[who], f"{system} {who} {name}", look, awaited))

    look_at("judge", "scene", "#on-show")
    look_at("player", "trail", "#trail")
    look_at("player", "try", "#roll-panel", roll="try")
    for who, opens in (("judge", {"page": "journal"}), ("player", {"tab": "journal"})):
        look_at(who, "journal", "#leaf", **opens)
        for shelf in ("nights", "people"):
            tap(pages[who], shelf.capitalize(), "#journal > nav")
            pages[who].locator("#journal-list li button").first.click()
            expect(pages[who].locator("#journal.reading")).to_be_visible()
            faults += faults_of(pages[who], f"{system} {who} journal {shelf}")
        look_at(who, "journal fund", "#whole-shelf", shelf="fund", **opens)

    foe = judge.do("add_foe", name=LONG[:50], hp=9, count=3, ac=3)["subject"]
    judge.do("add_ground", ground="street", unit="m" if system == "brp" else "ft")
    for who, x in ((own, 520), (foe, 840)):
        judge.do("move_token", subject=who, x=x, y=760)
    judge.do("start_fight")
    judge.do("mark_blast", x=840, y=760, radius=10)
    look_at("judge", "map", "#shoot", board="map", token=foe, mark=own)
    look_at("player", "map", "#shoot", tab="map", token=own, mark=foe)
    whose = "seat" if system == "brp" else "side"
    while any(one["state"] == "now" and one[whose] == mara.seat for one in judge.view()["order"]):
        judge.do("next_turn")
    judge.do("hurt", subject=friend, amount=99)
    look_at("player", "waiting", "#in-trouble")
    pages["player"].evaluate("() => document.querySelector('.rule-term').click()")
    expect(pages["player"].locator("#rule-card[open] h2")).to_be_visible()
    faults += faults_of(pages["player"], f"{system} player rule")
    pages["player"].keyboard.press("Escape")
    judge.do("hurt", subject=own, amount=99)
    if system == "brp":
        judge.do("new_round")
    look_at("player", "death", "#death .headstone")
    look_at("judge", "boot hill", ".gravestone", page="journal", shelf="boot-hill")
    assert not faults, "\n".join(faults)


def attack(judge, player, system, faces):
    """The player's first character attacks the first foe, with every second thought to spend."""
    view, weapon = judge.view(), "fist" if system == "brp" else "colt-navy"
    who = next(one["id"] for one in view["characters"] if one["seat"] == player.seat)
    if system == "dark-trails":
        judge.do("set_weapon", subject=who, add=weapon)
        judge.do("edit", subject=who, values={"boons": 2, "hexes": 1, "luck": 18})
    judge.server.rig(faces)
    player.do("attack", subject=who, target=view["foes"][0]["id"], weapon=weapon)


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_the_tv_fits_and_passes_axe(browsers, server, system):
    server.rig("")
    judge = server.campaign(LONG, system)
    tv = television(browsers, judge, reduced_motion="reduce")

    def faults_with(name, text, within):
        sees(tv, text, within)
        return list(faults_of(tv, f"{system} tv {name}", ON_THE_TV))

    faults = faults_with("empty", LONG, "#billing")
    judge.do("show_qr", on=True)
    faults += faults_with("join", judge.invite[:4], "#join-code")
    judge.do("show_qr", on=False)
    player = fill(judge, system)
    attack(judge, player, system, "KH d20=20 d100=1")
    faults += faults_with("map", "Maximiliana", "#last-roll")
    judge.do("show_map", map=None)
    player.do("roll", expression=f"20d20 # {LONG}")
    faults += faults_with("handful", "20d20", "#last-roll")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("state", ["empty", "full"])
@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_results_and_calls_fit_and_pass_axe(browsers, server, system, state):
    server.rig("")
    judge, full = server.campaign("Dry Gulch", system), state == "full"
    player = fill(judge, system) if full else judge.join("Mara")
    if not full:
        judge.do("add_character", name="Ada", seat=player.seat)
        judge.do("add_foe", name="Rat", hp=99, ac=3)
    phone = browsers.seat(player, reduced_motion="reduce")
    # A plain result would step aside before every width had been seen.
    phone.evaluate("() => addEventListener('animationend', (e) => e.stopPropagation(), true)")

    def faults_with(name, text, within, way_on):
        sees(phone, text, within)
        return list(faults_of(phone, f"{system} {state} overlay {name}", way_on))

    way_out, test = ".offers > :last-child", "grit" if system == "dark-trails" else "listen"
    attack(judge, player, system, "2H d20=2 d100=90" if full else "5H d20=15 d100=20")
    faults = faults_with("attack", "against", "#result", way_out)
    dc = {"dc": 25} if test == "grit" else {}
    judge.do("call", test=test, text=LONG * 3 if full else None, **dc)
    faults += faults_with("call", "The judge calls for", "#call", "#call .big")
    server.rig("d20=9 d100=95 " * 4)
    tap(phone, "Roll for", "#call")
    faults += faults_with("answer", test.capitalize(), "#result", way_out)
    assert not faults, "\n".join(faults)
