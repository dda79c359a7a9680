"""The host's start page, which players look at to scan its code."""

import re

from tests.running import HOST_KEY


def test_the_last_played_comes_first_with_its_invite_and_no_secret(server):
    older, newer = server.campaign("Older"), server.campaign("Newer")
    older.do("add_foe", name="Lurker", ac=10, hp=5, hidden=True)
    with server.browser() as laptop:
        start = laptop.post("/host", data={"key": HOST_KEY}, follow_redirects=True).text
        assert f"/invitation/{older.campaign}" in start and "Lurker" not in start
        assert f"{older.invite[:4]}-{older.invite[4:]}" in start
        chosen = laptop.get("/", params={"invite": newer.campaign}).text
        assert f"{newer.invite[:4]}-{newer.invite[4:]}" in chosen


def test_campaigns_of_one_name_have_their_numbers_when_deleted_or_brought_back(server):
    first, second, third = (server.campaign("Twins") for _ in range(3))
    second.join("Mara")
    with server.browser() as laptop:
        laptop.post("/host", data={"key": HOST_KEY})
        for judge in (second, third):
            laptop.post(f"{judge.page}/judge")
        asked = laptop.get(f"{second.page}/delete").text
        assert "Delete Twins (2)?" in asked and "Played by Mara" in asked
        assert laptop.post(f"{third.page}/delete", data={"name": "Twins (2)"}).status_code == 422
        assert laptop.post(f"{third.page}/delete", data={"name": "Twins (3)"}).status_code == 303
        titles = re.findall(r"<h2>(Twins.*?)</h2>", laptop.get("/backups").text)
        assert titles == ["Twins", "Twins (2)", "Twins (3) <small>deleted</small>"]
        laptop.post(f"{first.page}/judge")
        assert "Delete Twins?" in first.get(f"{first.page}/delete").text
        laptop.post(f"{first.page}/delete", data={"name": "Twins"})
        assert "Delete Twins (2)?" in laptop.get(f"{second.page}/delete").text
        laptop.cookies.set(f"trailhand-seat-{first.campaign}", first.token)
        assert "has been deleted" in laptop.get(first.page).text
