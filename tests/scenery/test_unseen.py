"""Nothing that the posse cannot see reaches a player or the TV, and walls come and go by file."""

import json
from contextlib import closing

import pytest

from app.campaigns.registry import Campaigns
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.settings import Settings
from app.store import folder
from tests.driver import command
from tests.scenery.pictures import addresses, has_magenta, universal_vtt, upload
from tests.scenery.test_pictures import drawn, tv_link
from tests.scenery.town import DRIVERS, Town, at
from tests.server.helpers import refused
from tests.walk.twins import Steady, Twins


@pytest.mark.parametrize("system", DRIVERS)
def test_moving_an_unseen_foe_changes_nothing_that_a_player_can_fetch(tmp_path, system):
    dice, data = Steady(), tmp_path / "real"
    data.mkdir()
    folder.prepare(data)
    campaigns = Campaigns(Settings(data=data), "host key", dice)
    with closing(campaigns.store), closing(DRIVERS[system](campaigns, 1)) as game:
        town, (x, y) = Town(game), at(9, 5)
        seen = game.foe("Lookout")
        town.move(seen, 8, 6)
        game.do("change_map", dark=True)
        game.do("set_light", subject=town.foe, lantern=60)
        town.wall((10.2, 4), (10.2, 7), kind="low")
        game.do("start_fight")
        game.table.random = dice
        with closing(Twins(game, town.mara, dice, tmp_path)) as twins:
            for real, _ in twins.pairs[:2]:
                twins.change_look(real, Look(real.look, target=town.foe, friend=town.foe))
            for column, row in ((10, 5), (29, 19), (11, 12)):
                twins.secretly(lambda game: town.move(town.foe, column, row))  # noqa: B023
                twins.check_screens()
                for weapon in (town.shot["weapon"], town.blade):
                    for kind in ("attack", "ready"):
                        sent = command(kind, **town.shot | {"weapon": weapon})
                        assert isinstance(twins.by_mara(sent), Refusal)
                for sent in (
                    command("mark_blast", x=x, y=y, radius=30),
                    command("move", subject=town.ada, target=town.foe),
                    command(
                        "move_token", subject=town.ada, x=at(column, row)[0], y=at(column, row)[1]
                    ),
                    command("attack", **town.shot | {"target": seen}),
                ):
                    twins.by_mara(sent)
                twins.openly(
                    lambda game: game.do(
                        "attack",
                        subject=town.foe,
                        target=town.ada,
                        weapon=game[town.foe].weapons[0].id,
                    )
                )
                twins.check_screens()
            twins.check_papers()


def corners(*points):
    return [{"x": x, "y": y} for x, y in points]


# The magenta cellar of `street`, with a door in its west wall.
CELLAR = {
    "line_of_sight": [corners((14, 3), (14, 2), (18, 2), (18, 6), (14, 6), (14, 4))],
    "portals": [{"bounds": corners((14, 3), (14, 4)), "closed": True}],
    "lights": [{"position": {"x": 16, "y": 4}, "range": 3}],
}


def test_a_files_walls_keep_the_cellars_pixels_from_players_until_its_door_opens(server, judge):
    mara = judge.join("Mara")
    ada, image = judge.character("Ada", mara), upload(judge, universal_vtt(**CELLAR))
    judge.do("add_map", image=image["id"], fog=True)
    judge.do("move_token", subject=ada, x=675, y=175)
    [ground] = judge.view()["maps"]
    [door], [lamp] = ground["doors"], ground["lamps"]
    assert (door["points"], door["state"]) == ([[700, 150], [700, 200]], "shut")
    assert (lamp["x"], lamp["y"], lamp["radius"], ground["dark"]) == (800, 200, 15, False)

    def fetched():
        with server.browser() as tv:
            pages = [tv.get(tv_link(judge)).text, drawn(mara, tab="map"), drawn(judge, board="map")]
            known = {image["url"]}.union(*map(addresses, pages))
            answers = [get(address) for address in known for get in (mara.get, tv.get)]
        return [a.content for a in answers if a.headers["content-type"].startswith("image/")]

    assert (pictures := fetched()) and not any(map(has_magenta, pictures))
    refused(judge.send("show_handout", image=image["id"]), 422, "under the fog")
    mara.do("open_door", wall=door["id"], open=True)
    assert any(map(has_magenta, fetched()))


def test_a_cropped_files_walls_are_moved_and_cut_and_a_dim_one_is_dark(judge):
    file = json.loads(universal_vtt(environment={"ambient_light": "ff202030"}, **CELLAR))
    file["resolution"]["map_origin"] = {"x": 15, "y": 1}
    judge.do("add_map", image=upload(judge, json.dumps(file))["id"])
    [ground] = judge.view()["maps"]
    assert [wall["points"] for wall in ground["walls"]] == [
        [[0, 50], [150, 50], [150, 250], [0, 250]]
    ]
    assert ground["dark"]


def test_a_file_with_damaged_walls_or_too_many_is_refused_by_name(judge):
    damaged = judge.post(f"{judge.api}/images", content=universal_vtt(line_of_sight=[[{"x": 1}]]))
    refused(damaged, 422, "walls, doors or lights of that Universal VTT file are damaged")
    zigzag = corners(*((n / 1000, n % 2) for n in range(10_002)))
    image = upload(judge, universal_vtt(line_of_sight=[zigzag]))["id"]
    refused(judge.send("add_map", image=image), 422, "would make 10,001")
    judge.do("add_map", image=image, walls=False)


def test_walls_travel_in_an_adventures_file_and_what_was_seen_does_not(server, judge):
    other, image = server.campaign(), upload(judge, universal_vtt(**CELLAR))["id"]
    home = judge.do("add_adventure", name="The cellar")["subject"]
    ground = judge.do("add_scenery", adventure=home, image=image, as_map=True)["subject"]
    judge.do("show_map", map=ground)
    judge.do("move_token", subject=judge.character("Ada"), x=675, y=175)
    file = judge.get(f"{judge.api}/adventures/{home}").content
    other.post(f"{other.api}/adventures", content=file).raise_for_status()
    [theirs], [ours] = other.view()["maps"], judge.view()["maps"]
    assert (
        theirs["wall_paths"] == ours["wall_paths"] and len(theirs["doors"] + theirs["lamps"]) == 2
    )
    other.do("show_map", map=theirs["id"])
    assert "." not in "".join(other.join("Mara").view()["maps"][0]["fog"])
