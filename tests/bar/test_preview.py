"""What the bar shows before Enter, and the manual that the app serves."""

import re
from urllib.parse import urljoin

import pytest

from app.live import manual


@pytest.mark.parametrize("system", ["dark-trails", "brp"])
def test_a_preview_changes_nothing_and_is_the_judges_alone(server, system):
    judge = server.campaign(system=system)
    mara = judge.join("Mara")
    ada = judge.do("add_character", name="Ada <i>Vance</i>", seat=mara.seat, hp=10)["subject"]
    before = judge.log()

    def shown(line, seat=judge):
        return seat.get(f"{judge.page}/bar", params={"line": line})

    hurt = shown("ada takes 3").text
    assert "takes 3 damage" in hurt and "HP 10 to 7" in hurt and f'data-affects="{ada}"' in hurt
    assert "<i>" not in hurt
    assert " to " not in re.sub("<.*?>", "", shown("ada takes d4").text)  # no roll is foretold
    assert 'class="sure"' not in shown("ada pays $9000").text
    assert 'data-line="heal everyone"' in shown("heal ev").text
    assert shown("ada takes 3", mara).status_code == 403
    assert judge.log() == before
    judge.do("add_foe", name="Bandit", hp=3, ac=10)
    judge.do("line", text="bandit is stunned")
    assert re.search(r": (HP 3 to 0, )?dead\.", shown("kill all foes").text)


def test_the_whole_posse_is_offered_and_a_long_name_goes_by_its_start_and_number(judge):
    names = ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]
    for name in names:
        judge.do("add_character", name=name)
    offered = judge.get(f"{judge.page}/bar", params={"line": "give bowie knife"}).text
    assert [name for name in names if f"<b>{name}</b>" in offered] == names
    judge.do("add_thing", kind="creatures", name="Mud Nun of Señora Peña")
    judge.do("bring_foes", foe="mud-nun-of-senora-pena", count=2)
    assert "Mud Nun of Señora Peña 2" in judge.do("line", text="mud nun 2 prone")["text"]


def test_every_link_and_picture_in_the_manual_leads_somewhere(server):
    names = [name for name in manual.files() if name.endswith(".md")]
    pages = {f"/manual/{name}": server.http.get(f"/manual/{name}").text for name in names}
    for address, html in pages.items():
        text = html[html.index("<main") : html.index("</main>")]
        for link in re.findall(r'(?:href|src)="(?!https?:)([^"]+)"', text):
            path, _, anchor = urljoin(address, link).partition("#")
            assert path in pages or server.http.get(path).status_code == 200, (address, link)
            assert not anchor or f'id="{anchor}"' in pages[path], (address, link)
    assert server.http.get("/manual/no-such-page.md").status_code == 404
