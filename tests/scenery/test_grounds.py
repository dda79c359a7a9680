"""The ready grounds, and the portraits that players send."""

from collections import Counter

import pytest

from app.pictures.tiles import FOG, ready_ground
from app.rules.scenery.grounds.plans import SQUARE, plans
from tests.scenery.pictures import addresses, opened, plain
from tests.scenery.test_pictures import drawn


@pytest.mark.parametrize("name", plans())
def test_a_ready_ground_fits_its_picture_and_shows_the_posse_part_of_itself(game, mara, name):
    hand = [game.character(f"Rider {number}", mara) for number in range(20)]
    game.do("add_ground", ground=name)
    [ground] = game.view(mara)["maps"]
    assert opened(ready_ground(name)).size == (ground["width"], ground["height"])
    assert {token["subject"] for token in ground["tokens"]} == set(hand)
    patches = Counter("".join(ground["fog"]))
    assert patches["."] > 100 and patches["#"] > 100
    assert ground["ready"] is None


def test_a_ready_ground_chosen_in_prep_waits_there_empty(game, ada):
    game.do("add_scenery", ground="saloon")
    [ground] = game.view()["maps"]
    assert (ground["name"], ground["shown"], ground["tokens"]) == ("The saloon", False, [])
    assert game.audience().scenery.blank_to_players(ground["id"])
    assert Counter(door.state for door in ground["doors"])["secret"] == 1


def test_players_get_only_what_they_have_seen_of_a_ready_ground(judge):
    mara = judge.join("Mara")
    judge.character("Ada", mara)
    judge.do("add_ground", ground="street")
    whole = f"{judge.page}/grounds/street"
    assert [seat.get(whole).status_code for seat in (judge, mara)] == [200, 403]
    html = drawn(mara, tab="map")
    assert "grounds/" not in html
    first = next(url for url in addresses(html) if f'id="tile-0-0" href="{url}"' in html)
    tile = opened(mara.get(first).content)
    assert tile.getpixel((2 * SQUARE, 3 * SQUARE)) == pytest.approx(FOG, abs=3)  # the storeroom
    assert tile.getpixel((SQUARE // 2, 5 * SQUARE))[0] > 150  # the alley beside it


def test_a_player_gives_their_own_character_a_portrait_and_a_second_replaces_it(judge):
    mara, cole = judge.join("Mara"), judge.join("Cole")
    ada, foe = judge.character("Ada", mara), judge.foe()

    def send(seat, subject, body):
        return seat.post(f"{seat.api}/portraits/{subject}", content=body)

    for seat, subject in ((cole, ada), (mara, foe), (mara, "nobody")):
        assert send(seat, subject, plain()).status_code == 403
    assert "no picture" in send(mara, ada, b"a letter").json()["detail"]
    first, second = (send(mara, ada, plain((900, 600))).json() for _ in range(2))
    assert opened(cole.get(second["url"]).content).size == (second["width"], 213) == (320, 213)
    assert judge.get(first["url"]).status_code == 404
    assert mara.send("set_portrait", subjects=[ada], image=second["id"]).status_code == 403
    assert cole.send("set_portrait", subjects=[ada]).status_code == 403
    mara.do("set_portrait", subjects=[ada])
    assert cole.view()["portraits"] == {}
