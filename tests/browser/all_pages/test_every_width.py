"""The TV, the overlays and every screen that buttons lead to, empty and full, at five widths."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.pages import HOST, picture, sees, tap, television
from tests.running import HOST_KEY

pytestmark = pytest.mark.long
WIDTHS = {320: 568, 390: 844, 768: 1024, 1440: 900, 1920: 1080}
LONG = "Maximiliana Featherstonehaugh-Cholmondeley of Perdición"
LOOK = """async (look) => {
    document.body.dataset.tab = look.tab ?? "act";
    live.change({ reset: 1, board: "", map: "", note: "", writing: "", ...look });
    await live.drawing;
}"""
# Whatever can be read or pressed must be on the screen, or in a row that is made to scroll.
OFF_THE_SIDE = """() => [...document.querySelectorAll(":is(button, a, input, select, h2, p), .num")]
    .filter((one) => one.checkVisibility() && !one.closest("svg, #order ol, .switcher, #in-hand"))
    .filter((one) => {
        const { left, right, width } = one.getBoundingClientRect();
        return width && (left < -1 || right > innerWidth + 1);
    })
    .map((one) => one.outerHTML.slice(0, 90)).slice(0, 1)"""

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
    for width, height in WIDTHS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("async () => { await new Promise(requestAnimationFrame) }")
        page.evaluate("() => typeof live === 'object' && live.drawing")
        picture(page, f"{name} {width}")
        yield from ((name, width, found) for found in page.evaluate(OFF_THE_SIDE))
        if in_audience:
            yield from (
                (name, width, "cut", cut) for cut in page.evaluate(OUT_OF_SIGHT, in_audience)
            )
        for found in Axe().run(page).response["violations"]:
            if found["impact"] in ("serious", "critical"):
                yield name, width, found["id"], found["nodes"][0]["html"][:90]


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
            page.set_viewport_size({"width": 390, "height": 844})
            page.evaluate(LOOK, look)
            faults += faults_of(page, f"{system} {state} {who} {kind}")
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
    assert not faults, "\n".join(map(str, faults))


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
    assert not faults, "\n".join(map(str, faults))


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
    # A plain result would step aside before all five widths had been seen.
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
    assert not faults, "\n".join(map(str, faults))
