"""The host's start page, which players look at to scan its code."""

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
