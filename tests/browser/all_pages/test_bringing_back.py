"""A judge with no terminal gets a campaign back from a backup."""

import shutil

from playwright.sync_api import expect

from app.desktop.instance import link_in
from tests.browser.pages import HOST, LAPTOP, connected, picture
from tests.running import HOST_KEY, ROOT, Server, bearer


def bring_back(laptop, server, name):
    laptop.goto(f"http://{HOST}:{server.port}/")
    laptop.get_by_role("link", name="Bring back a campaign").click()
    picture(laptop, "backups")
    laptop.get_by_role("form", name=name).get_by_role("button").click()
    return connected(laptop)


def test_a_deleted_campaign_and_one_from_the_last_release_come_back_as_copies(browsers, tmp_path):
    with Server(tmp_path) as server:
        kept, gone = server.campaign("Kept"), server.campaign("<b>Dry</b> Gulch")
        mara = kept.join("Mara")
        gone.character("Ada Quill", gone.join("Cole"))
        gone.post(f"{gone.page}/delete", data={"name": "<b>Dry</b> Gulch"})
        kept.do("say", text="Said after the backup")
        before = kept.pieces()
        backups = server.data / "backups"
        (backups / "2026-12-02-090000-000000-auto.sqlite").write_text("damaged")
        old = backups / "2026-12-01-090000-000000-before-upgrade.sqlite"
        shutil.copy(ROOT / "tests/fixtures/sample-0.1.sqlite", old)
        untouched = old.read_bytes()

        laptop = browsers.open(LAPTOP)
        laptop.goto(link_in(server.data).replace("127.0.0.1", HOST))
        bring_back(laptop, server, "<b>Dry</b> Gulch")
        expect(laptop.get_by_text("Ada Quill").first).to_be_visible()
        laptop.goto(f"http://{HOST}:{server.port}/backups")
        expect(laptop.get_by_role("heading", name="<b>Dry</b> Gulch deleted")).to_be_visible()
        released = laptop.get_by_role("form").last.get_attribute("aria-label")
        bring_back(laptop, server, released)

        names = sorted(one["name"].partition(" (of ")[0] for one in server.campaigns())
        assert names == sorted(["<b>Dry</b> Gulch", "Kept", released])
        assert kept.pieces() == before
        assert old.read_bytes() == untouched

        wanted = {"campaign": kept.campaign, "backup": "../trailhand.sqlite"}
        answer = server.http.post("/backups", data=wanted, headers=bearer(HOST_KEY))
        assert (answer.status_code, "no longer kept" in answer.text) == (404, True)
        wanted["backup"] = old.name
        assert mara.get("/backups").status_code == 401
        assert mara.post("/backups", data=wanted).status_code == 401
