"""The Journal: its nights, its links and its search, as far as each seat may see."""

import time
from contextlib import nullcontext

from app.rules.adventures.shelf import key_for
from app.rules.core.lens import Look
from app.table import nights

LOOKS = [
    {"shelf": shelf} for shelf in ("nights", "notes", "handouts", "people", "boot-hill", "fund")
]


def read(game):
    found = game.wait(nights.read(game.table, nullcontext, earlier=True))
    game.table.broadcaster.refresh()
    return found


def titles(pages):
    return [page.title for page in pages]


def play(game, name, text="> It is quiet."):
    game.do("keep_scene", name=name, text=text)
    game.do("play_scene", scene=key_for(name))


def test_a_long_silence_ends_a_night_and_shopping_starts_none(either, monkeypatch):
    game, now = either, time.time()
    game.do("roll", expression="d6")
    monkeypatch.setattr(time, "time", lambda: now + 24 * 3600)
    game.do("stock_wagon", item="Rope")
    assert [night.recap.loot for night in read(game)] == [["Rope"]]

    monkeypatch.setattr(time, "time", lambda: now + 7 * 24 * 3600)
    game.do("roll", expression="d6")
    game.do("fund", dollars=5, why="A bounty")
    game.do("stock_wagon", item="Lamp")
    game.do("undo")
    loot = [night.recap.loot for night in read(game)]
    assert loot == [["$5.00 for the fund: A bounty"], ["Rope"]]


def test_two_nights_on_one_date_are_told_apart_by_their_hours(either, monkeypatch):
    for hour in (14, 19):
        began = time.mktime((2031, 3, 1, hour, 30, 0, 0, 0, -1))
        monkeypatch.setattr(time, "time", lambda began=began: began)
        either.do("new_night")
        either.do("say", text="Howdy.")
        either.do("roll", expression="d6")
    read(either)
    titles = [title for title, _ in either.audience().journal.nights().values()]
    assert titles == ["Saturday 1 March 2031, 19:30", "Saturday 1 March 2031, 14:30"]


def test_earlier_nights_are_read_a_few_at_a_time(either, monkeypatch):
    game = either
    monkeypatch.setattr(nights, "MOST_ENTRIES", 4)
    for _ in range(4):
        game.do("new_night")
        for _ in range(3):
            game.do("roll", expression="d6")
    assert [len(read(game)) for _ in range(3)] == [2, 3, 4]
    read(game)
    assert game.audience().journal.unread() == 0


def test_a_night_has_its_scenes_people_and_dead_as_far_as_each_may_know(either):
    game, mara = either, either.join("Mara")
    ada = game.character("Ada Crane", mara)
    play(game, "The ambush")
    play(game, "The saloon")
    game.do("show_passage", passage=0)
    game.do("add_person", name="Lucan Sayle", known=False)
    tansy = game.do("add_person", name="Tansy Orr", known=True).subject
    game.do("hurt", subject=ada, amount=99)
    game.do("advance_clock")
    read(game)
    judges, players = (game.audience(seat).journal for seat in ("judge", mara))
    ((_, whole),), ((_, told),) = judges.nights().values(), players.nights().values()
    assert (whole.scenes, told.scenes) == (["The ambush", "The saloon"], ["The saloon"])
    assert told.people == ["Tansy Orr"]
    for page in (tansy, ada):
        assert [one.shelf for one in players.links_to(mara, page)] == ["nights"]
    assert not players.search(mara, "ambush") and not players.search(mara, "lucan")
    assert titles(players.search(mara, "crane"))[0] == "Ada Crane"


def test_links_and_searches_stop_at_what_a_seat_may_see(either):
    game, mara, theo = either, either.join("Mara"), either.join("Theo")
    tansy = game.do("add_person", name="Tansy Orr", known=True).subject
    game.do("change_person", person=tansy, want="The zinc key", notes="Married to [[Lucan]].")
    lucan = game.do("add_person", name="Lucan Sayle", known=False).subject
    game.picture()
    game.do("write_note", title="The plot", text="[[Tansy Orr]] has the zinc key.")
    game.do("write_note", by=theo, title="My hunch", text="[[tansy]] wants zinc.")
    text = "Señora [[Tansy]], [[Lucan Sayle]], [[Poster]], [[The plot]], [[<b>x</b>]]"
    shared = game.do("write_note", by=mara, title="Clues", text=text, shared=True).subject

    def journal(seat):
        return game.audience(seat).journal

    assert titles(journal(mara).links_to(mara, tansy)) == ["Clues"]
    assert titles(journal(theo).links_to(theo, tansy)) == ["Clues", "My hunch"]
    assert titles(journal("judge").links_to("judge", tansy)) == ["Clues", "The plot"]
    assert titles(journal("judge").links_to("judge", lucan)) == ["Clues", "Tansy Orr"]
    assert list(journal(mara).links_from(mara, shared)) == ["Tansy"]
    assert journal(mara).search(mara, "zinc") == []
    assert titles(journal("judge").search("judge", "KEY zinc")) == ["The plot", "Tansy Orr"]
    assert titles(journal(mara).search(mara, "senora")) == ["Clues"]

    read(game)
    opened = [{"note": page.id} for page in journal("judge").pages("judge")]
    for look in (*LOOKS, *opened, {"find": "a"}, {"writing": "1", "note": "gone"}):
        sent = "".join(game.watch(mara, Look(look, tab="journal")).outbox)
        assert 'id="journal"' in sent
        assert "zinc" not in sent and "Married" not in sent and "<b>x" not in sent
        assert 'id="journal"' in game.screen(page="journal", **look)


def test_a_purchase_is_in_the_story_and_the_search_finds_it_in_the_ledger(either):
    mara = either.join()
    either.do("line", text="the fund pays $3 for a mule")
    assert "A mule" in read(either)[0].recap.story[-1]
    found = either.audience(mara).journal.search(mara, "mule")
    assert found[-1].title == "The ledger" and "$3.00" in found[-1].line
    assert "A mule" in either.screen(page="journal", note=found[-1].id)


def test_the_log_tells_what_a_wound_came_from(either):
    either.character()
    assert "(a falling beam)" in either.do("line", text="ada takes 2 from a falling beam").text
    assert "(" not in either.do("line", text="ada takes 1").text
