"""Who can fetch which picture from a real server, and where pictures travel."""

import re
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

from PIL import Image

from app.store.backups import back_up
from tests.running import bearer
from tests.scenery.pictures import (
    MAGENTA,
    addresses,
    has_magenta,
    opened,
    plain,
    saved,
    street,
    upload,
)
from tests.server.helpers import refused


def drawn(seat, **look):
    with seat.screen(**look) as live:
        return "".join(live.frames())


def tv_link(judge):
    return re.search(r"/tv/[\w-]+", judge.post(f"{judge.page}/tv").text)[0]


def test_a_fogged_regions_pixels_are_in_nothing_that_a_player_or_the_tv_can_fetch(server, judge):
    mara = judge.join("Mara")
    ada, image = judge.character("Ada", mara), upload(judge, street())
    # The worst case: the same picture has been a handout and a portrait, and had no fog at first.
    judge.do("show_handout", image=image["id"])
    judge.do("set_portrait", subjects=[ada], image=image["id"])
    judge.do("add_map", image=image["id"], columns=20)
    known = addresses(drawn(mara, tab="map")) | {image["url"], f"{image['url']}?small=1"}

    def fetched():
        """Every address that they are given or once had, and each that the judge has."""
        with server.browser() as tv:
            pages = [tv.get(tv_link(judge)).text, mara.get(mara.page).text, drawn(mara, wide="1")]
            for board in ("map", "maps", "pictures"):
                pages += [drawn(seat, tab="map", board=board) for seat in (mara, judge)]
            known.update(*map(addresses, pages))
            answers = [get(address) for address in known for get in (mara.get, tv.get)]
        assert "data:" not in "".join(pages)
        return [a.content for a in answers if a.headers["content-type"].startswith("image/")]

    assert any(map(has_magenta, fetched()))
    # The fog is laid on the cellar's own patches and no others, so its edge is put to the test.
    for y in range(112, 300, 25):
        judge.do("brush_fog", points=[[712, y], [887, y]], radius=0.25, cover=True)
    assert "".join(judge.view()["maps"][0]["fog"]).count("#") == 8 * 8
    pictures = fetched()
    assert len(pictures) == 2 * 4 and not any(map(has_magenta, pictures))
    refused(judge.send("show_handout", image=image["id"]), 422, "under the fog")
    judge.do("set_fog", cover=True)
    assert fetched() == []
    judge.do("set_fog", cover=False)
    assert any(map(has_magenta, fetched()))


def test_a_handout_cannot_be_fetched_until_it_is_shown_and_then_only_by_those_shown(server, judge):
    mara, cole = judge.join("Mara"), judge.join("Cole")
    image = upload(judge, plain(), name="the_killer_is_the_mayor")
    with server.browser() as tv:
        link = tv_link(judge)
        tv.get(link)

        def who():
            return [seat.get(image["url"]).status_code for seat in (judge, mara, cole, tv)]

        assert who() == [200, 404, 404, 404]
        assert mara.get(image["url"]).text == mara.get(f"{mara.page}/images/none").text
        before = cole.view(), cole.log(), drawn(cole, wide="1")
        judge.do("show_handout", image=image["id"], seats=[mara.seat])
        assert who() == [200, 200, 404, 404]
        assert (
            cole.view() | {"seq": before[0]["seq"]},
            cole.log(),
            drawn(cole, wide="1"),
        ) == before
        judge.do("undo")
        assert who() == [200, 404, 404, 404]
        judge.do("show_handout", image=image["id"])
        assert who() == [200] * 4 and image["url"] in tv.get(link).text
        assert "mayor" not in f"{mara.view()}{mara.log()}{drawn(mara, tab='map', board='pictures')}"
        judge.do("withdraw_handout", image=image["id"])
        assert who() == [200, 404, 404, 404]
        assert server.http.delete(
            f"{judge.api}/images/{image['id']}", headers=judge.headers
        ).is_success
        assert who() == [404] * 4
    refused(server.http.get(image["url"]), 401)


def test_a_hidden_foes_portrait_waits_for_the_foe(judge):
    mara, lurker, image = judge.join("Mara"), judge.foe(hidden=True), upload(judge, plain())
    judge.do("set_portrait", subjects=[lurker], image=image["id"])
    assert mara.get(image["url"]).status_code == 404
    judge.do("reveal", subject=lurker)
    assert mara.get(image["url"]).status_code == 200


def test_the_tv_link_only_watches_and_shows_the_invite_only_while_switched_on(server, judge):
    judge.foe("Lurker", hidden=True)
    judge.do("roll", expression="d20 # ambush", hidden=True)
    link = tv_link(judge)
    token = bearer(link.removeprefix("/tv/"))
    for path in (judge.api, f"{judge.api}/log", judge.page):
        refused(server.http.get(path, headers=token), 403)
    refused(server.http.post(f"{judge.api}/commands", json={"type": "undo"}, headers=token), 403)
    refused(server.http.get(f"/tv/{judge.token}"), 404)
    with server.socket(f"{link}/live", {}) as tv:
        shown = "".join(tv.frames({"drawer": "seats", "board": "tv"}))
        assert not [word for word in ("Lurker", "ambush", judge.invite[:4]) if word in shown]
        judge.do("show_qr", on=True)
        assert judge.invite[:4] in "".join(tv.frames())
        judge.post(f"{judge.page}/settings", data={"door_open": False})
        assert "last-roll" in "".join(tv.frames())
        judge.post(f"{judge.page}/tv/off")
        assert tv.close_code() == 4001
    refused(server.http.get(link), 404, "switched off")


def test_a_map_of_over_50_mb_is_taken_and_a_bad_file_changes_nothing(judge):
    file = saved(Image.new("RGB", (16_400, 1_100), MAGENTA), "BMP")
    assert len(file) > 50 * 2**20 and upload(judge, file)["width"] == 4096
    before = judge.view()
    refused(judge.post(f"{judge.api}/images", content=b"%PDF-1.7"), 422, "no picture")
    assert judge.view() == before


def test_pictures_travel_in_backups_and_exports(server, judge, tmp_path):
    mara, image = judge.join("Mara"), upload(judge, street())
    judge.do("add_map", image=image["id"], fog=True)
    judge.do("brush_fog", points=[[50, 50]])
    mara.do("say", text="/w judge psst")
    body, export = judge.get(image["url"]).content, judge.export()
    copy = server.imported(export)
    assert copy.get(f"{copy.page}/images/{image['id']}").content == body
    player = copy.take(mara.seat)
    assert (player.view()["maps"], player.log()) == (mara.view()["maps"], mara.log())
    (tile,) = addresses(drawn(player, tab="map"))
    assert opened(player.get(tile).content).size == (514, 514)
    with closing(sqlite3.connect(back_up(server.data, "test", tmp_path / "b.sqlite"))) as backup:
        assert (body,) in backup.execute("SELECT body FROM picture").fetchall()

    forged, whole = BytesIO(), ZipFile(BytesIO(export))
    with ZipFile(forged, "w") as archive:
        for name in whole.namelist():
            archive.writestr(name, b"<script>" if name.endswith(".webp") else whole.read(name))
    refused(server.import_file(forged.getvalue()), 422, "damaged")


def test_a_handout_that_is_put_away_leaves_the_tv_and_stays_with_the_players(server, judge):
    mara, image, link = judge.join("Mara"), upload(judge, street()), tv_link(judge)
    judge.do("show_handout", image=image["id"])
    with server.browser() as tv:
        assert image["url"] in tv.get(link).text
        judge.do("put_away")
        assert image["url"] not in tv.get(link).text
        judge.character("Ada")
        for moving_on in ("add_map", "start_fight"):
            judge.do("show_handout", image=image["id"])
            assert ("A handout covers the map" in judge.get(judge.page).text) is (
                moving_on == "start_fight"
            )
            judge.do(moving_on)
            assert image["url"] not in tv.get(link).text
        for scene in ("porch", "crypt"):
            judge.do("keep_scene", name=scene, text="It is quiet.")
            judge.do("show_handout", image=image["id"])
            judge.do("play_scene", scene=scene)
        assert image["url"] not in tv.get(link).text
    assert mara.get(image["url"]).status_code == 200


def test_a_browser_must_ask_again_for_a_picture_and_hears_304_only_while_it_may_see_it(judge):
    mara, handout = judge.join("Mara"), upload(judge, plain())
    judge.do("show_handout", image=handout["id"])
    judge.do("add_map", image=upload(judge, street())["id"])
    tile = min(url for url in addresses(drawn(mara, tab="map")) if "/maps/" in url)
    tags = {url: mara.get(url).headers["etag"] for url in (handout["url"], tile)}

    def asked_again():
        for url, tag in tags.items():
            yield judge.server.http.get(url, headers=mara.headers | {"If-None-Match": tag})

    for answer in (*map(mara.get, tags), *asked_again()):
        assert answer.headers["cache-control"] == "private, no-cache"
    assert [(answer.status_code, answer.content) for answer in asked_again()] == [(304, b"")] * 2
    judge.do("withdraw_handout", image=handout["id"])
    judge.do("show_map")
    assert [answer.status_code for answer in asked_again()] == [404, 404]
