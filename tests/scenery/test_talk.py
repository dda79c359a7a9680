"""Chat, notes, and looking back through the log."""

import pytest

from app.live.audience import TV
from app.live.markdown import rendered
from app.rules.core.lens import Look
from app.table import log_search
from app.table import log_search as archive


def look_back(game, seat, query="", before=None):
    table = game.table
    before = before or table.history.head + 1
    found = log_search.look_back(table.store.folder, table.campaign.id, game[seat], before, query)
    return [entry.text for entry, _ in found.entries], found.before


def test_inline_rolls_are_thrown_by_the_server_and_bad_dice_say_nothing(game, mara):
    entry = game.do("say", by=mara, text="[[d6]] rats, [[2d4+1]] ft [away]", free=[6, 1, 2])
    assert entry.text == "Mara: [6] rats, [4] ft [away]"
    assert [roll.total for roll in entry.rolls] == [6, 4]
    game.refuses("Cannot roll", "say", text="[[banana]]")
    game.refuses("10 rolls", "say", text="[[d6]]" * 11)
    assert game.do("say", by=mara, text="/r d20", free=[7]).text == "Mara rolls d20: 7."


@pytest.mark.parametrize("typed", [False, True])
def test_a_whisper_reaches_its_hearer_its_sender_and_the_judge_alone(game, mara, typed):
    cole, cole_jr = game.join("Cole"), game.join("Cole Jr")
    connections = [game.watch(seat, Look()) for seat in (cole_jr, cole, TV.id)]
    words = {"text": "/W cole jr: run [[d6]]"} if typed else {"text": "run [[d6]]", "to": [cole_jr]}
    game.do("say", by=mara, free=[3], **words)
    for seat in (mara, cole_jr, "judge"):
        assert game.log(seat)[-1].text == "Mara whispers to Cole Jr: run [3]"
    assert "whispers" not in repr(game.log(cole)) and look_back(game, cole, "run")[0] == []
    assert [len(connection.outbox) for connection in connections] == [2, 1, 1]


@pytest.mark.parametrize("text", ["/w Nobody run", "/w Mara", "/w", "/whisper", "/wNobody run"])
def test_a_whisper_that_goes_wrong_is_not_said_aloud(game, mara, text):
    game.refuses("Nothing was said", "say", text=text)


def test_a_whisper_that_could_be_for_two_seats_asks_which(game, mara):
    other = game.join("Mara")
    game.refuses("for Mara or Mara 2", "say", text="/w Mara 2 guards are asleep")
    assert game.do("say", text="/w Mara: 2 guards are asleep").to == (mara,)
    assert game.do("say", text="/w Mara 2: guards are asleep").to == (other,)
    assert game.do("say", text="/w Mara the guards are asleep").to == (mara,)


def test_a_whisper_to_somebody_who_has_left_is_not_said(game, mara):
    game.do("change_seat", seat=mara, gone=True)
    game.refuses("Mara left the table", "say", text="run", to=[mara])


def test_the_log_pages_back_to_its_start_with_nothing_missed_or_repeated(game, mara, ada, ground):
    for number in range(40):
        game.do("say", text=str(number))
        game.do("move_token", subject=ada, x=number * 40, y=1)
    first, before = look_back(game, mara)
    second, before = look_back(game, mara, before=before)
    assert (first + second)[:40] == [f"The judge: {number}" for number in range(39, -1, -1)]
    assert (len(first), before) == (30, None) and "Mara takes a seat." in second


def test_a_search_matches_all_its_words_in_what_the_seat_may_see(game, mara, ada, monkeypatch):
    game.do("say", text='“Él’s ÁNGEL” said "100%"')
    game.shoot(game.foe("Lurker", hidden=True, weapons=["colt-navy"]), ada, 15)
    for query in ("ángel él's", '"100%"', "SAID ángel"):
        assert len(look_back(game, mara, query)[0]) == 1, query
    for query in ("lurker", "ángel devil", "secret", "1_0"):
        assert look_back(game, mara, query)[0] == [], query
    assert len(look_back(game, "judge", "lurker")[0]) == 2
    monkeypatch.setattr(archive, "STRETCH", 2)
    found, before = look_back(game, mara, "ángel")
    assert (found, len(look_back(game, mara, "ángel", before)[0])) == ([], 1)


def test_a_private_note_is_its_authors_alone(game, mara):
    note = game.do("write_note", by=mara, title="Diary", text="I shot him").subject
    assert [one.text for one in game.view(mara)["notes"]] == ["I shot him"]
    assert game.view()["notes"] == [] and "Diary" not in repr(game.log())
    game.refuses("no such note", "write_note", note=note, title="Mine")
    game.refuses("no such note", "delete_note", by=game.join("Cole"), note=note)


def test_anyone_edits_a_shared_note_but_none_over_a_newer_version(game, mara):
    note = game.do("write_note", title="Clues", shared=True).subject
    game.do("write_note", by=mara, note=note, title="Clues", text="A key", version=1)
    game.refuses("changed this note", "write_note", note=note, title="Clues", version=1)
    game.refuses("author", "write_note", by=mara, note=note, title="Clues", shared=False)
    game.refuses("author", "delete_note", by=mara, note=note)
    assert game.view(mara)["notes"][0].text == "A key"
    game.do("delete_note", note=note)
    assert game.view(mara)["notes"] == []


def test_markdown_gives_no_raw_html_script_link_picture_or_style():
    html = rendered(
        '<b hx-post="/">x</b> [a](javascript:alert(1)) ![p](http://far.example/p.png) **bold**\n\n'
        "| a |\n|--:|\n| 1 |"
    )
    assert "<strong>bold</strong>" in html and "<td>1</td>" in html
    assert not [bad for bad in ("<b ", 'href="javascript', "<img", "style=") if bad in html]


def test_a_search_finds_a_name_without_its_accents(judge):
    judge.do("add_character", name="Ælfrida Núñez")
    for query in ("aelfrida nunez", "ælfrida"):
        assert "Ælfrida" in judge.get(f"{judge.page}/log", params={"q": query}).text
