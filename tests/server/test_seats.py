import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.store.database import DATABASE
from tests.running import HOST_KEY, eventually
from tests.server.helpers import refused

UNSEATED = 4001


def change(judge, **form):
    assert judge.post(f"{judge.page}/settings", data=form).status_code == 204


def knock(judge, name="Mara"):
    return judge.server.http.post("/api/join", json={"invite": judge.invite, "name": name})


def names(judge):
    return [seat["name"] for seat in judge.view()["seats"]]


def test_a_phone_joins_by_the_link_is_dealt_a_hand_and_keeps_its_seat(server, judge):
    form = {"invite": judge.invite, "name": "Mara"}
    with server.browser() as phone:
        assert "Test" in phone.get(f"/join/{judge.invite}").text
        assert phone.post("/join", data=form, follow_redirects=True).url.path == judge.page
        assert phone.get(f"/join/{judge.invite}").headers["location"] == judge.page
        assert phone.post("/join", data=form).headers["location"] == judge.page
    assert names(judge) == ["The judge", "Mara"]
    assert len(judge.view()["characters"]) == 4


def test_a_name_that_has_a_seat_is_asked_about_before_it_gets_another(server, judge):
    judge.join("Zoë")
    form = {"invite": judge.invite, "name": "zoe"}
    with server.browser() as phone:
        assert "Are you Zoë?" in phone.post("/join", data=form).text
        assert names(judge) == ["The judge", "Zoë"]
        phone.post("/join", data=form | {"newcomer": "true"})
    assert names(judge) == ["The judge", "Zoë", "zoe"]


def test_a_join_form_sent_twice_makes_one_seat(server, judge):
    def send(_):
        with server.browser() as phone:  # the first answer, with its cookie, never arrived
            return phone.post("/join", data=form, follow_redirects=True).url.path

    page = server.http.get(f"/join/{judge.invite}").text
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page), name="Mara")
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(send, range(3))) == {judge.page}
    assert names(judge) == ["The judge", "Mara"]
    assert len(judge.view()["characters"]) == 4


def test_a_name_that_is_taken_gives_a_new_seat_and_never_the_old_one(judge):
    first, second, pretender = judge.join("Mara"), judge.join("mara"), judge.join("The judge")
    assert names(judge) == ["The judge", "Mara", "mara 2", "The judge 2"]
    refused(second.send("march", subject=judge.character("Ada", first)), 403)
    refused(pretender.send("new_night"), 403)


def test_a_closed_door_keeps_newcomers_out_and_the_seated_in(judge):
    mara = judge.join("Mara")
    change(judge, door_open=False)
    refused(knock(judge), 403, "closed the door")
    mara.do("say", text="Still here")
    change(judge, door_open=True)
    judge.join("Cole")


def test_a_new_invite_ends_the_old_one_and_reaches_the_judges_screen(judge):
    mara = judge.join("Mara")
    with judge.screen(drawer="seats") as live:
        live.frames()
        change(judge, new_invite=True)
        new = re.search(r"/join/(\w+)", "".join(live.frames()))[1]
    refused(knock(judge), 404, "invite")
    judge.invite = new
    judge.join("Cole")
    assert new not in mara.get(mara.page).text


def test_the_judge_sees_who_is_connected(judge):
    def connected():
        with judge.screen(drawer="seats") as live:
            return "Not connected" not in live.frames()[0]

    mara = judge.join("Mara")
    assert not connected()
    with mara.screen():
        assert connected()
    eventually(lambda: not connected())


def test_a_removed_seat_loses_its_sockets_its_token_and_its_link(server, judge):
    mara = judge.join("Mara")
    ada, link = judge.character("Ada", mara), judge.link_to(mara.seat)
    with mara.screen() as page, mara.entries() as bot:
        judge.do("change_seat", seat=mara.seat, gone=True)
        assert page.close_code() == bot.close_code() == UNSEATED
    for answer in (mara.get(mara.api), mara.send("say", text="Hi"), server.http.post(link)):
        refused(answer, 403, "no longer")
    with mara.screen() as page:
        assert page.close_code() == UNSEATED
    refused(judge.post(f"{judge.page}/seats/{mara.seat}/link"), 404, "no such seat")
    assert judge.find(ada)["seat"] == "judge"
    judge.send("undo")
    refused(mara.get(mara.api), 403)


def test_a_seat_link_moves_the_seat_once_and_signs_the_old_phone_out(server, judge):
    mara = judge.join("Mara")
    link = judge.link_to(mara.seat)
    with server.browser() as new, server.browser() as late, mara.screen() as old:
        assert "Mara" in late.get(link).text and not late.cookies  # as a chat app's preview does
        mara.do("say", text="Still mine")
        assert "Mara" in new.post(link, follow_redirects=True).text
        assert old.close_code() == UNSEATED
        assert late.get(link).status_code == late.post(link).status_code == 404
    refused(mara.get(mara.api), 401)


def test_of_many_who_open_a_link_at_once_one_gets_the_seat(server, judge):
    def take(_):
        with server.browser() as phone:
            return phone.post(link).status_code

    link = judge.link_to(judge.join("Mara").seat)
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(take, range(6))) == [303, *[404] * 5]


def test_a_link_ends_with_a_newer_link_and_after_a_day(server, judge):
    mara = judge.join("Mara")
    older, newer = judge.link_to(mara.seat), judge.link_to(mara.seat)
    refused(server.http.post(older), 404)
    with closing(sqlite3.connect(server.data / DATABASE)) as database, database:
        database.execute("UPDATE token SET expires = expires - 86401 WHERE seat = ?", [mara.seat])
    refused(server.http.post(newer), 404, "expired")
    mara.view()


def test_a_link_is_no_token_and_a_token_is_no_link(server, judge):
    mara = judge.join("Mara")
    refused(server.http.post(f"/seat/{mara.token}"), 404)
    link = judge.link_to(mara.seat).removeprefix("/seat/")
    refused(server.http.get(mara.api, headers={"Authorization": f"Bearer {link}"}), 401)


def test_a_co_judge_sees_and_does_as_a_judge_until_made_a_player_again(judge):
    cole = judge.join("Cole")
    judge.foe("Lurker", hidden=True)
    for promoted in (True, False):
        with cole.screen() as page:
            judge.do("change_seat", seat=cole.seat, judge=promoted)
            assert page.close_code() == UNSEATED  # which makes the page load again
        assert bool(cole.view()["foes"]) is promoted
        assert ("Lurker" in cole.get(cole.page).text) is promoted
        assert cole.send("new_night").is_success is promoted


def test_a_co_judge_cannot_unseat_the_first_judge(judge):
    cole = judge.join("Cole")
    judge.do("change_seat", seat=cole.seat, judge=True)
    refused(cole.send("change_seat", seat="judge", gone=True), 422)
    refused(cole.send("change_seat", seat="judge", judge=False), 422)
    refused(cole.post(f"{cole.page}/seats/judge/link"), 403, "first judge")


@pytest.mark.parametrize("fall", [{"gone": True}, {"judge": False}])
def test_a_co_judges_links_end_with_their_office(server, judge, fall):
    cole, mara, theo = (judge.join(name) for name in ("Cole", "Mara", "Theo"))
    judge.do("change_seat", seat=cole.seat, judge=True)
    theirs, the_judges = cole.link_to(mara.seat), judge.link_to(theo.seat)
    tv = re.search(r"/tv/[\w-]+", cole.post(f"{cole.page}/tv").text)[0]
    assert server.http.get(theirs).is_success
    with server.socket(f"{tv}/live", {}) as screen:
        screen.frames()
        judge.do("change_seat", seat=cole.seat, **fall)
        assert screen.close_code() == UNSEATED
    for link in (theirs, theirs.replace(cole.seat, "judge"), theirs.removesuffix(cole.seat)):
        refused(server.http.post(link), 404)
    refused(server.http.get(tv), 404)
    assert mara.view()["seat"] == mara.seat and server.http.post(the_judges).status_code == 303


def test_only_the_first_judge_may_delete_the_campaign(judge):
    cole = judge.join("Cole")
    judge.do("change_seat", seat=cole.seat, judge=True)
    for seat in (judge, cole):
        with seat.screen(drawer="options") as page:
            assert ("Delete this campaign" in "".join(page.frames())) is (seat is judge)
    refused(cole.post(f"{cole.page}/delete", data={"name": "Test"}), 403, "first judge")


def test_a_character_can_be_given_to_another_player(judge):
    mara, cole = judge.join("Mara"), judge.join("Cole")
    ada = judge.character("Ada", mara)
    judge.do("give_character", subject=ada, seat=cole.seat)
    cole.do("check", subject=ada, test="luck")
    refused(mara.send("check", subject=ada, test="luck"), 403)


def test_the_host_key_recovers_the_judges_seat(server, judge):
    with server.browser() as laptop:
        assert laptop.post("/host", data={"key": "wrong"}).status_code == 401
        assert judge.campaign not in laptop.get("/").text
        start = laptop.post("/host", data={"key": f" {HOST_KEY}\n"}, follow_redirects=True)
        assert f"{judge.page}/judge" in start.text
        assert judge.invite in laptop.post(f"{judge.page}/judge", follow_redirects=True).text


def test_one_browser_sits_at_several_campaigns(server):
    judges = [server.campaign(name) for name in ("Dry Gulch", "Wet Gulch", "Not ours")]
    with server.browser() as phone:
        for judge, name in zip(judges, ("Mara", "Cole"), strict=False):
            phone.post("/join", data={"invite": judge.invite, "name": name})
        start = phone.get("/").text
        assert "Dry Gulch" in start and "Wet Gulch" in start and "Not ours" not in start
        assert [phone.get(judge.page).status_code for judge in judges] == [200, 200, 401]


def test_a_campaign_is_renamed(judge):
    change(judge, name="Dry Gulch")
    refused(judge.post(f"{judge.page}/settings", data={"name": " "}), 422, "blank")
    assert judge.view()["name"] == "Dry Gulch"


def test_an_archived_campaign_can_be_read_and_exported_but_not_played(judge):
    mara = judge.join("Mara")
    change(judge, archived=True)
    for answer in (mara.send("say", text="Hi"), judge.send("new_night"), knock(judge)):
        refused(answer, 422, "archived")
    assert mara.log() and judge.export()
    change(judge, archived=False)
    mara.do("say", text="Hi")


def test_deleting_takes_the_name_makes_a_backup_and_leaves_no_row(server, judge):
    def rows(path):
        with closing(sqlite3.connect(path)) as database:
            return [line for line in database.iterdump() if judge.campaign in line]

    mara = judge.join("Mara")
    judge.foe()
    refused(judge.post(f"{judge.page}/delete", data={"name": "Tset"}), 422, "Nothing was deleted")
    with mara.screen() as page:
        assert judge.post(f"{judge.page}/delete", data={"name": "test"}).status_code == 303
        assert page.close_code() == UNSEATED
    refused(mara.get(mara.api), 401)
    refused(knock(judge), 404)
    assert not rows(server.data / DATABASE)
    assert rows(max((server.data / "backups").glob("*.sqlite")))
